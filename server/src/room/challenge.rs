//! The next run that suits a party, which the end screen offers beside a rematch.

use arena_protocol::{
    BossId, Catalogue, Challenge, Difficulty, Gauges, MemberId, Mode, Outcome, Report, RoomOptions,
    SeedChoice, filled,
};

use super::Room;
use super::commands::CommandResult;

/// A defeat that leaves the boss with no more than this is worth another try as it was.
const CLOSE: u8 = Gauges::FULL / 5 * 2;

/// The end screen's offer, and who has taken it up.
pub(super) struct Offered {
    pub challenge: Challenge,
    options: RoomOptions,
    /// The options of a rematch, while the challenge's are in their place.
    pub rematch: Option<RoomOptions>,
    pub wanted_by: Vec<MemberId>,
}

/// What the choice of a challenge depends on.
struct Party<'a> {
    report: &'a Report,
    catalogue: &'a Catalogue,
    /// A descent has no boss.
    has_beaten: &'a dyn Fn(Option<BossId>, Difficulty) -> bool,
    /// The next descent would resume it, and so be no new one.
    has_saved_descent: bool,
}

#[derive(Debug, PartialEq, Eq)]
struct Suggestion {
    /// None for a descent.
    boss: Option<BossId>,
    difficulty: Difficulty,
    keeps_handicaps: bool,
    reason: String,
}

impl Room {
    pub(super) fn offer_challenge(&mut self) {
        let Some(run) = &mut self.run else { return };
        let Some(report) = run.sim.report() else { return };
        let catalogue = self.content.catalogue();
        let has_beaten = |boss: Option<BossId>, difficulty| {
            let key = boss.map(|boss| &catalogue.bosses[boss.index()].key);
            let mut beaten = self.party.logbook.beaten();
            beaten.any(|record| record.boss.as_ref() == key && record.difficulty == difficulty)
        };
        let has_saved_descent = self.descent.progress.is_some();
        let party = Party { report, catalogue, has_beaten: &has_beaten, has_saved_descent };
        let Suggestion { boss, difficulty, keeps_handicaps, reason } = party.suggestion();
        let name = boss.map_or("A descent", |boss| &catalogue.bosses[boss.index()].name);
        let options = RoomOptions {
            mode: if boss.is_some() { Mode::Arena } else { Mode::Descent },
            boss,
            difficulty,
            oaths: if keeps_handicaps { report.oaths.clone() } else { Vec::new() },
            seed: SeedChoice::Random,
            ..RoomOptions::default()
        };
        let challenge =
            filled!(Challenge { title: format!("{name} on {difficulty:?}"), text: reason });
        run.offered = Some(Offered { challenge, options, rematch: None, wanted_by: Vec::new() });
    }

    pub(super) fn offered(&self) -> Option<&Offered> {
        self.run.as_ref()?.offered.as_ref()
    }

    pub(super) fn offered_mut(&mut self) -> Option<&mut Offered> {
        self.run.as_mut()?.offered.as_mut()
    }

    pub(super) fn take_challenge(&mut self, id: MemberId, take: bool) -> CommandResult {
        // Without an offer, the message has crossed the start of the next run on its way.
        let Some(offered) = self.offered() else { return Ok(()) };
        let (is_host, current) = (self.host == Some(id), self.options.clone());
        let (listed, locked) = (current.listed, current.locked);
        let challenge = RoomOptions { listed, locked, ..offered.options.clone() };
        self.check_can_get_ready(id)?;
        let Some(offered) = self.offered_mut() else { return Ok(()) };
        offered.wanted_by.retain(|&other| other != id);
        offered.wanted_by.extend(take.then_some(id));
        let next = match (is_host, take) {
            (false, _) => current.clone(),
            (true, false) => offered.rematch.take().unwrap_or(current.clone()),
            (true, true) => {
                offered.rematch.get_or_insert(current.clone());
                challenge.clone()
            }
        };
        let wanted_by = offered.wanted_by.clone();
        self.options = RoomOptions { listed, locked, ..next };
        self.edit(id, |member| member.ready = false);
        if self.options != current {
            self.ask_to_get_ready_again(id);
        }
        for id in wanted_by.into_iter().filter(|_| self.options == challenge).collect::<Vec<_>>() {
            self.edit(id, |member| member.ready = member.is_player());
        }
        Ok(())
    }
}

impl Party<'_> {
    fn suggestion(&self) -> Suggestion {
        match self.report.outcome {
            Outcome::Victory => self.after_victory(),
            Outcome::Defeat => self.after_defeat(),
        }
    }

    /// Every boss, then a descent, then the same on the next difficulty.
    fn after_victory(&self) -> Suggestion {
        let Report { difficulty, boss, heroes, .. } = self.report;
        let is_flawless = heroes.iter().all(|hero| hero.tally.downs == 0);
        let first = harder(*difficulty).filter(|_| is_flawless).unwrap_or(*difficulty);
        let count = self.catalogue.bosses.len() as u16;
        let bosses = (1..=count).map(|step| Some(BossId((boss.0 + step) % count)));
        let runs = bosses.chain((!self.has_saved_descent).then_some(None));
        let unbeaten = std::iter::successors(Some(first), |&it| harder(it))
            .flat_map(|difficulty| runs.clone().map(move |boss| (boss, difficulty)))
            .find(|&(boss, difficulty)| !(self.has_beaten)(boss, difficulty));
        let (boss, next) = unbeaten.unwrap_or((Some(BossId((boss.0 + 1) % count)), first));
        let reason = match boss {
            _ if unbeaten.is_none() => "You have beaten every boss. Try for a better time.",
            _ if first != *difficulty => "Nobody went down, so you are ready for more.",
            _ if next != *difficulty => "You have beaten every boss on this difficulty.",
            Some(_) => "Your party has not beaten this boss on this difficulty yet.",
            None => "Every boss has fallen in its arena. Now meet them in one run.",
        };
        Suggestion { boss, difficulty: next, keeps_handicaps: true, reason: reason.into() }
    }

    fn after_defeat(&self) -> Suggestion {
        let Report { mode, difficulty, boss, boss_health, oaths, .. } = self.report;
        let again = |reason: &str| Suggestion {
            boss: Some(*boss),
            difficulty: *difficulty,
            keeps_handicaps: false,
            reason: reason.into(),
        };
        let left = (u32::from(*boss_health) * 100).div_ceil(Gauges::FULL.into());
        match easier(*difficulty) {
            _ if *mode == Mode::Descent => again("Learn the boss of that depth in a short fight."),
            _ if *boss_health <= CLOSE => Suggestion {
                keeps_handicaps: true,
                ..again(&format!("It had only {left}% left, and now you know its tricks."))
            },
            _ if !oaths.is_empty() => again("Beat it once with no oaths."),
            Some(difficulty) => {
                Suggestion { difficulty, ..again("Learn its attacks where they hurt less.") }
            }
            None => again("Answer what hurt most. A bot or the assist can help too."),
        }
    }
}

fn harder(difficulty: Difficulty) -> Option<Difficulty> {
    match difficulty {
        Difficulty::Easy => Some(Difficulty::Normal),
        Difficulty::Normal => Some(Difficulty::Hard),
        Difficulty::Hard => None,
    }
}

fn easier(difficulty: Difficulty) -> Option<Difficulty> {
    [Difficulty::Easy, Difficulty::Normal].into_iter().find(|&it| harder(it) == Some(difficulty))
}

#[cfg(test)]
mod tests {
    use arena_protocol::Difficulty::{Easy, Hard, Normal};
    use arena_protocol::{Entry, HeroReport, OathId, Tally};

    use super::*;

    /// Against the second of three bosses, with one fall.
    fn report(boss_health: u8, difficulty: Difficulty) -> Report {
        let tally = Tally { downs: 1, ..Tally::default() };
        Report {
            outcome: if boss_health == 0 { Outcome::Victory } else { Outcome::Defeat },
            seed: 0,
            mode: Mode::Arena,
            difficulty,
            oaths: Vec::new(),
            boss: BossId(1),
            boss_health,
            depth: 1,
            ticks: 0,
            score: 0,
            can_descend: false,
            heroes: vec![HeroReport { tally, ..HeroReport::default() }],
            falls: Vec::new(),
        }
    }

    fn next(
        report: &Report,
        has_beaten: impl Fn(Option<BossId>, Difficulty) -> bool,
    ) -> (Option<u16>, Difficulty, bool) {
        let catalogue = &Catalogue { bosses: vec![Entry::default(); 3], ..Catalogue::default() };
        let party = Party { report, catalogue, has_beaten: &has_beaten, has_saved_descent: false };
        let Suggestion { boss, difficulty, keeps_handicaps, .. } = party.suggestion();
        (boss.map(|boss| boss.0), difficulty, keeps_handicaps)
    }

    #[test]
    fn a_victory_leads_through_the_unbeaten_bosses_and_a_descent_to_the_next_difficulty() {
        let won = report(0, Easy);
        assert_eq!(next(&won, |boss, _| boss == Some(BossId(1))), (Some(2), Easy, true));
        assert_eq!(next(&won, |boss, _| boss > Some(BossId(0))), (Some(0), Easy, true));
        assert_eq!(next(&won, |boss, _| boss.is_some()), (None, Easy, true));
        assert_eq!(next(&won, |_, difficulty| difficulty == Easy), (Some(2), Normal, true));
        assert_eq!(next(&report(0, Hard), |_, _| true), (Some(2), Hard, true));
        let flawless = Report { heroes: vec![HeroReport::default()], ..won };
        assert_eq!(next(&flawless, |_, _| false), (Some(2), Normal, true));
    }

    #[test]
    fn a_close_defeat_is_tried_again_and_a_clear_one_is_made_easier() {
        let never = |_, _| false;
        assert_eq!(next(&report(30, Hard), never), (Some(1), Hard, true));
        assert_eq!(next(&report(150, Hard), never), (Some(1), Normal, false));
        assert_eq!(next(&report(150, Easy), never), (Some(1), Easy, false));
        let sworn = Report { oaths: vec![OathId(0)], ..report(150, Hard) };
        assert_eq!(next(&sworn, never), (Some(1), Hard, false));
    }
}
