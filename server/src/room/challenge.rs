//! The next run that suits a party, which the end screen offers beside a rematch.

use arena_protocol::{
    BossId, Catalogue, Challenge, Difficulty, Gauges, MemberId, Mode, Outcome, Report, RoomOptions,
    SeedChoice, filled,
};

use super::commands::CommandResult;
use super::records::AspectChoice;
use super::{Room, keys};
use crate::words::{gauge_percent, with_aspects};

/// A defeat that leaves the boss with no more than this is worth another try as it was.
const CLOSE: u8 = Gauges::FULL / 5 * 2;

/// The end screen's offer, and who has taken it up.
pub(super) struct Offered {
    pub challenge: Challenge,
    choices: RunChoices,
    /// Those of a rematch, while the challenge's are in their place.
    pub rematch: Option<RunChoices>,
    pub wanted_by: Vec<MemberId>,
}

/// What the host has chosen for the next run. Listing and locking are left at their defaults.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct RunChoices {
    options: RoomOptions,
    aspects: AspectChoice,
}

/// What the choice of a challenge depends on.
struct Party<'a> {
    report: &'a Report,
    catalogue: &'a Catalogue,
    had_aspects: bool,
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
    handicaps: Handicaps,
    reason: String,
}

/// What becomes of the last run's oaths and aspects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Handicaps {
    Kept,
    Dropped,
    /// The oaths are kept, and the seed rolls new aspects.
    Rolled,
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
        let last_aspects = run.aspects(&self.content.content);
        let had_aspects = !last_aspects.is_empty();
        let party =
            Party { report, catalogue, had_aspects, has_beaten: &has_beaten, has_saved_descent };
        let Suggestion { boss, difficulty, handicaps, reason } = party.suggestion();
        let name = boss.map_or("A descent", |boss| &catalogue.bosses[boss.index()].name);
        let options = RoomOptions {
            mode: if boss.is_some() { Mode::Arena } else { Mode::Descent },
            boss,
            difficulty,
            oaths: if handicaps == Handicaps::Dropped { Vec::new() } else { report.oaths.clone() },
            seed: SeedChoice::Random,
            ..RoomOptions::default()
        };
        let (twist, aspects) = match handicaps {
            Handicaps::Kept => {
                let named = keys::named_aspects(catalogue, &last_aspects);
                (with_aspects(named.iter().map(|it| &*it.name)), AspectChoice::Picked(last_aspects))
            }
            Handicaps::Dropped => (String::new(), AspectChoice::default()),
            Handicaps::Rolled => (with_aspects(["surprise aspects"]), AspectChoice::Rolled),
        };
        let title = format!("{name} on {difficulty:?}{twist}");
        let challenge = filled!(Challenge { title, text: reason });
        let choices = RunChoices { options, aspects };
        run.offered = Some(Offered { challenge, choices, rematch: None, wanted_by: Vec::new() });
    }

    /// The host has set up a run by hand, which is now what getting ready starts.
    pub(super) fn forget_rematch(&mut self) {
        if let Some(offered) = self.offered_mut() {
            offered.rematch = None;
        }
    }

    fn run_choices(&self) -> RunChoices {
        let options = RoomOptions { listed: false, locked: false, ..self.options.clone() };
        RunChoices { options, aspects: self.aspects.clone() }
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
        let (is_host, current) = (self.host == Some(id), self.run_choices());
        let challenge = offered.choices.clone();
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
        let RoomOptions { listed, locked, .. } = self.options;
        self.options = RoomOptions { listed, locked, ..next.options.clone() };
        self.aspects.clone_from(&next.aspects);
        self.edit(id, |member| member.ready = false);
        if next != current {
            self.ask_to_get_ready_again(id);
        }
        for id in wanted_by.into_iter().filter(|_| next == challenge) {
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
            _ if unbeaten.is_none() => "You have beaten every boss. Aspects make them new.",
            _ if first != *difficulty => "Nobody went down, so you are ready for more.",
            _ if next != *difficulty => "You have beaten every boss on this difficulty.",
            Some(_) => "Your party has not beaten this boss on this difficulty yet.",
            None => "Every boss has fallen in its arena. Now meet them in one run.",
        };
        let handicaps = if unbeaten.is_some() { Handicaps::Kept } else { Handicaps::Rolled };
        Suggestion { boss, difficulty: next, handicaps, reason: reason.into() }
    }

    fn after_defeat(&self) -> Suggestion {
        let Report { mode, difficulty, boss, boss_health, oaths, .. } = self.report;
        let again = |reason: &str| Suggestion {
            boss: Some(*boss),
            difficulty: *difficulty,
            handicaps: Handicaps::Dropped,
            reason: reason.into(),
        };
        let left = gauge_percent(*boss_health);
        match easier(*difficulty) {
            _ if *mode == Mode::Descent => again("Learn the boss of that depth in a short fight."),
            _ if *boss_health <= CLOSE => Suggestion {
                handicaps: Handicaps::Kept,
                ..again(&format!("It had only {left}% left, and now you know its tricks."))
            },
            _ if self.had_aspects => again("Beat it once with no aspects."),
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

    use super::Handicaps::*;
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
    ) -> (Option<u16>, Difficulty, Handicaps) {
        let catalogue = &Catalogue { bosses: vec![Entry::default(); 3], ..Catalogue::default() };
        let party = Party {
            report,
            catalogue,
            had_aspects: false,
            has_beaten: &has_beaten,
            has_saved_descent: false,
        };
        let Suggestion { boss, difficulty, handicaps, .. } = party.suggestion();
        (boss.map(|boss| boss.0), difficulty, handicaps)
    }

    #[test]
    fn a_victory_leads_through_the_unbeaten_bosses_and_a_descent_to_the_next_difficulty() {
        let won = report(0, Easy);
        assert_eq!(next(&won, |boss, _| boss == Some(BossId(1))), (Some(2), Easy, Kept));
        assert_eq!(next(&won, |boss, _| boss > Some(BossId(0))), (Some(0), Easy, Kept));
        assert_eq!(next(&won, |boss, _| boss.is_some()), (None, Easy, Kept));
        assert_eq!(next(&won, |_, difficulty| difficulty == Easy), (Some(2), Normal, Kept));
        assert_eq!(next(&report(0, Hard), |_, _| true), (Some(2), Hard, Rolled));
        let flawless = Report { heroes: vec![HeroReport::default()], ..won };
        assert_eq!(next(&flawless, |_, _| false), (Some(2), Normal, Kept));
    }

    #[test]
    fn a_close_defeat_is_tried_again_and_a_clear_one_is_made_easier() {
        let never = |_, _| false;
        assert_eq!(next(&report(30, Hard), never), (Some(1), Hard, Kept));
        assert_eq!(next(&report(150, Hard), never), (Some(1), Normal, Dropped));
        assert_eq!(next(&report(150, Easy), never), (Some(1), Easy, Dropped));
        let sworn = Report { oaths: vec![OathId(0)], ..report(150, Hard) };
        assert_eq!(next(&sworn, never), (Some(1), Hard, Dropped));
    }
}
