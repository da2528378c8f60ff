//! A party's logbook as it is stored: what a run adds to it, and its bounds.

use std::cmp::Reverse;

use arena_protocol::{Logbook, LoggedRun, MemberTally, Mode, PartyRecord, Tally, filled};
use arena_sim::RULES_VERSION;
use serde::{Deserialize, Serialize};

use super::text::{UNNAMED, is_blocked, is_same_name};
use crate::words::{capitalized, clock_time, difficulty_word};

const MAX_HISTORY: usize = 30;
const MAX_MEMBERS: usize = 24;
const MAX_RECORDS: usize = 100;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct SavedLogbook {
    pub runs: u32,
    victories: u32,
    deepest: u16,
    /// The latest victory last.
    records: Vec<SavedRecord>,
    /// Newest first.
    history: Vec<LoggedRun>,
    /// Whoever played last is last.
    members: Vec<SavedTally>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SavedRecord {
    record: PartyRecord,
    /// The run with the best time, and the version of the rules that it was played under.
    best_run: Option<String>,
    rules: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SavedTally {
    member: MemberTally,
    device: Option<String>,
    /// Their latest run and their place among its names, which is where their own name is from.
    last_run: Option<(String, usize)>,
}

/// What one person adds to their tally.
pub(super) struct Contribution {
    /// Among the run's names.
    pub place: usize,
    pub device: Option<String>,
    pub tally: Tally,
}

/// A logged run as the hall of fame now has it, after any corrections by the operator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RunStatus {
    pub id: String,
    /// None if the result has been removed.
    pub names: Option<Vec<String>>,
    pub has_replay: bool,
}

impl SavedLogbook {
    /// Returns a line for each new record. A descent that goes on after its victory is added twice
    /// under one id, and counts once.
    pub(super) fn add(&mut self, mut run: LoggedRun, people: Vec<Contribution>) -> Vec<String> {
        let earlier = self.history.first().is_some_and(|latest| latest.id == run.id);
        let earlier = earlier.then(|| self.history.remove(0));
        let is_new_victory = run.won && earlier.as_ref().is_none_or(|earlier| !earlier.won);
        self.runs = self.runs.saturating_add(earlier.is_none().into());
        self.victories = self.victories.saturating_add(is_new_victory.into());

        let mut news = Vec::new();
        // Bots alone set no records.
        if !people.is_empty() {
            news.extend(is_new_victory.then(|| self.add_victory(&run)).flatten());
            if run.mode == Mode::Descent && run.depth > self.deepest {
                self.deepest = run.depth;
                news.extend(
                    (run.depth > 1).then(|| format!("Deepest descent: depth {}", run.depth)),
                );
            }
        }
        self.add_tallies(&run, people, is_new_victory);

        if let Some(earlier) = earlier {
            (run.won, run.score) = (run.won || earlier.won, run.score.max(earlier.score));
        }
        self.history.insert(0, run);
        self.history.truncate(MAX_HISTORY);
        news
    }

    /// Every run that the logbook takes a name, a time or a replay from.
    pub fn run_ids(&self) -> Vec<String> {
        let logged = self.history.iter().map(|run| &run.id);
        let best = self.records.iter().flat_map(|saved| &saved.best_run);
        let last = self.members.iter().flat_map(|saved| &saved.last_run).map(|(id, _)| id);
        let mut ids: Vec<_> = logged.chain(best).chain(last).cloned().collect();
        ids.sort();
        ids.dedup();
        ids
    }

    /// A removed run leaves no entry, best time or name behind. The counts stay.
    pub(super) fn correct(&mut self, status: &RunStatus) {
        let RunStatus { id, names, has_replay } = status;
        let replay = has_replay.then(|| id.clone());
        self.history.retain(|run| run.id != *id || names.is_some());
        for run in self.history.iter_mut().filter(|run| run.id == *id) {
            (run.names, run.replay) = (names.clone().unwrap_or_default(), replay.clone());
        }
        for saved in self.records.iter_mut().filter(|saved| saved.best_run.as_ref() == Some(id)) {
            saved.record.replay.clone_from(&replay);
            if names.is_none() {
                saved.forget_best();
            }
        }
        for saved in &mut self.members {
            if let Some((_, place)) = saved.last_run.as_ref().filter(|(run, _)| run == id) {
                let name = names.as_ref().and_then(|names| names.get(*place));
                saved.member.name = name.map_or(UNNAMED, String::as_str).to_owned();
            }
        }
    }

    pub(super) fn beaten(&self) -> impl Iterator<Item = &PartyRecord> {
        self.records.iter().map(|saved| &saved.record)
    }

    /// As members are sent it.
    pub(super) fn message(&self, blocked_names: &[String]) -> Logbook {
        let records = self.records.iter().cloned().map(|mut saved| {
            saved.forget_best_of_other_rules();
            saved.record
        });
        let mut logbook = filled!(Logbook {
            runs: self.runs,
            victories: self.victories,
            deepest: self.deepest,
            records: records.collect(),
            history: self.history.clone(),
            members: self.members.iter().map(|saved| saved.member.clone()).collect(),
        });
        logbook.members.sort_by_key(|member| Reverse(member.runs));
        let logged_names = logbook.history.iter_mut().flat_map(|run| &mut run.names);
        for name in logged_names.chain(logbook.members.iter_mut().map(|member| &mut member.name)) {
            if !blocked_names.is_empty() && is_blocked(name, blocked_names) {
                *name = UNNAMED.into();
            }
        }
        logbook
    }

    fn add_victory(&mut self, run: &LoggedRun) -> Option<String> {
        let boss = (run.mode == Mode::Arena).then(|| run.boss.clone());
        let is_same_foe =
            |record: &PartyRecord| record.boss == boss && record.difficulty == run.difficulty;
        let has_beaten_foe = self.beaten().any(is_same_foe);
        let known = self.beaten().position(|it| is_same_foe(it) && it.aspects == run.aspects);
        let mut saved = known.map(|index| self.records.remove(index)).unwrap_or_default();
        saved.forget_best_of_other_rules();

        let record = &mut saved.record;
        let difficulty = capitalized(difficulty_word(run.difficulty));
        let foe = match &boss {
            Some(_) => format!("over {} on {difficulty}", run.boss_name),
            None => format!("in a descent on {difficulty}"),
        };
        let news = match record.best_ticks {
            _ if !has_beaten_foe => Some(format!("First victory {foe}")),
            _ if known.is_none() && run.aspects.is_empty() => None,
            _ if known.is_none() => Some(format!("First victory {foe} with these aspects")),
            best => best.filter(|best| run.ticks < *best).map(|best| {
                format!("Best time: {}, was {}", clock_time(run.ticks), clock_time(best))
            }),
        };
        record.name = boss.as_ref().map_or("Descent", |_| &run.boss_name).to_owned();
        (record.mode, record.boss, record.difficulty) = (run.mode, boss, run.difficulty);
        (record.aspects, record.victories) =
            (run.aspects.clone(), record.victories.saturating_add(1));
        if record.best_ticks.is_none_or(|best| run.ticks < best) {
            (record.best_ticks, record.replay) = (Some(run.ticks), None);
            (saved.best_run, saved.rules) = (Some(run.id.clone()), RULES_VERSION);
        }
        self.records.push(saved);
        self.bound_records();
        news
    }

    /// The oldest record makes way whose boss and difficulty would still show as beaten.
    fn bound_records(&mut self) {
        if self.records.len() > MAX_RECORDS {
            let same_foe = |one: &PartyRecord| {
                let foe = (one.boss.clone(), one.difficulty);
                self.beaten().filter(move |other| other.boss == foe.0 && other.difficulty == foe.1)
            };
            let spare =
                self.beaten().position(|it| !it.aspects.is_empty() && same_foe(it).count() > 1);
            self.records.remove(spare.unwrap_or(0));
        }
    }

    /// People are known by device, and else by name: friends change phones, and some clients name no
    /// device. No tally goes to two people of one run.
    fn add_tallies(&mut self, run: &LoggedRun, people: Vec<Contribution>, is_new_victory: bool) {
        let mut found: Vec<Option<SavedTally>> = vec![None; people.len()];
        for (by_device, by_name) in [(true, true), (true, false), (false, true)] {
            for (person, found) in people.iter().zip(&mut found).filter(|(_, it)| it.is_none()) {
                let is_them = |saved: &SavedTally| {
                    (!by_device || person.device.is_some() && person.device == saved.device)
                        && (!by_name || is_same_name(&saved.member.name, &run.names[person.place]))
                };
                *found = self.members.iter().position(is_them).map(|at| self.members.remove(at));
            }
        }
        // Whoever counted only at a descent's first end has no place among its names any more.
        for other in &mut self.members {
            other.last_run.take_if(|(id, _)| *id == run.id);
        }
        while self.members.len() + people.len() > MAX_MEMBERS {
            let fewest_runs =
                (0..self.members.len()).min_by_key(|&at| self.members[at].member.runs);
            self.members.remove(fewest_runs.expect("a party is smaller than the bound"));
        }
        for (Contribution { place, device, tally }, saved) in people.into_iter().zip(found) {
            let SavedTally { mut member, last_run, .. } = saved.unwrap_or_default();
            let is_new_run = last_run.is_none_or(|(id, _)| id != run.id);
            member.name.clone_from(&run.names[place]);
            member.runs = member.runs.saturating_add(is_new_run.into());
            member.victories = member.victories.saturating_add(is_new_victory.into());
            member.tally = combine(member.tally, tally, u32::saturating_add);
            self.members.push(SavedTally {
                member,
                device,
                last_run: Some((run.id.clone(), place)),
            });
        }
    }
}

impl SavedRecord {
    fn forget_best(&mut self) {
        (self.best_run, self.record.best_ticks, self.record.replay) = (None, None, None);
    }

    /// Times under different rules cannot be compared.
    fn forget_best_of_other_rules(&mut self) {
        if self.rules != RULES_VERSION {
            self.forget_best();
        }
    }
}

/// Applies `operation` to each pair of counts.
pub(super) fn combine(a: Tally, b: Tally, operation: fn(u32, u32) -> u32) -> Tally {
    Tally {
        damage: operation(a.damage, b.damage),
        taken: operation(a.taken, b.taken),
        healing: operation(a.healing, b.healing),
        revives: operation(a.revives, b.revives),
        blocked: operation(a.blocked, b.blocked),
        kills: operation(a.kills, b.kills),
        downs: operation(a.downs, b.downs),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn victory(id: u32, ticks: u32, names: &[&str]) -> LoggedRun {
        filled!(LoggedRun {
            id: id.to_string(),
            boss: "tyrant".into(),
            boss_name: "The Tyrant".into(),
            won: true,
            ticks,
            names: names.iter().map(|name| name.to_string()).collect(),
        })
    }

    /// Each person, with a device unless it is empty, deals one damage.
    fn people(devices: &[&str]) -> Vec<Contribution> {
        let person = |(place, device): (usize, &&str)| Contribution {
            place,
            device: (!device.is_empty()).then(|| device.to_string()),
            tally: Tally { damage: 1, ..Tally::default() },
        };
        devices.iter().enumerate().map(person).collect()
    }

    fn tallies(logbook: &SavedLogbook) -> Vec<(String, u32)> {
        logbook.message(&[]).members.into_iter().map(|it| (it.name, it.tally.damage)).collect()
    }

    #[test]
    fn only_a_first_or_a_quicker_victory_of_people_is_a_record() {
        let mut logbook = SavedLogbook::default();
        assert!(logbook.add(victory(0, 30, &["Moss"]), Vec::new()).is_empty());
        let mut win = |id, ticks, aspects: &[&str]| {
            let mut run = victory(id, ticks, &["Al"]);
            run.aspects = aspects.iter().map(|key| key.to_string()).collect();
            logbook.add(run, people(&["a"])).concat()
        };
        assert_eq!(win(1, 3000, &[]), "First victory over The Tyrant on Easy");
        assert_eq!(win(2, 3300, &[]), "");
        assert_eq!(win(3, 2700, &[]), "Best time: 1:30, was 1:40");
        assert_eq!(
            win(4, 60, &["swift"]),
            "First victory over The Tyrant on Easy with these aspects"
        );
        let records = logbook.message(&[]).records;
        assert_eq!((records[0].victories, records[0].best_ticks), (3, Some(2700)));
    }

    #[test]
    fn a_descent_that_falls_after_its_victory_is_one_run_which_stays_won() {
        let mut logbook = SavedLogbook::default();
        let mut run = victory(1, 900, &["Al"]);
        (run.mode, run.depth) = (Mode::Descent, 3);
        logbook.add(run.clone(), people(&["a"]));
        (run.won, run.depth, run.ticks) = (false, 5, 2000);
        assert_eq!(logbook.add(run, people(&["a"])), ["Deepest descent: depth 5"]);
        let Logbook { runs, victories, history, members, records, .. } = logbook.message(&[]);
        assert_eq!((runs, victories, members[0].runs, members[0].tally.damage), (1, 1, 1, 2));
        assert_eq!((history[0].won, history[0].depth, records[0].best_ticks), (true, 5, Some(900)));
    }

    #[test]
    fn a_best_time_under_other_rules_is_neither_shown_nor_to_be_beaten() {
        let mut logbook = SavedLogbook::default();
        logbook.add(victory(1, 30, &["Al"]), people(&["a"]));
        logbook.records[0].rules -= 1;
        assert_eq!(logbook.message(&[]).records[0].best_ticks, None);
        logbook.add(victory(2, 900, &["Al"]), people(&["a"]));
        assert_eq!(logbook.message(&[]).records[0].best_ticks, Some(900));
    }

    #[test]
    fn a_tally_follows_its_person_through_a_new_name_or_a_new_device() {
        let mut logbook = SavedLogbook::default();
        logbook.add(victory(1, 30, &["Al", "Bo"]), people(&["a", "b"]));
        logbook.add(victory(2, 30, &["Al", "Alma"]), people(&["c", "a"]));
        logbook.add(victory(3, 30, &["bo", "Alma", "Tab"]), people(&["", "a", "a"]));
        let expected = [("Alma", 3), ("bo", 2), ("Al", 1), ("Tab", 1)];
        assert_eq!(tallies(&logbook), expected.map(|(name, count)| (name.to_owned(), count)));
    }

    #[test]
    fn a_full_logbook_keeps_its_regulars_and_every_boss_beaten() {
        let mut logbook = SavedLogbook::default();
        let mut rare = victory(0, 30, &["Al"]);
        (rare.boss, rare.aspects) = ("rare".into(), vec!["swift".into()]);
        logbook.add(rare, people(&["a"]));
        logbook.add(victory(1, 30, &["Al"]), people(&["a"]));
        for id in 2..300 {
            let mut run = victory(id, 30, &[&format!("Guest {id}")]);
            run.aspects = vec![id.to_string()];
            logbook.add(run, people(&[""]));
        }
        let Logbook { runs, records, history, members, .. } = logbook.message(&[]);
        assert_eq!((runs, records.len(), history.len(), members.len()), (300, 100, 30, 24));
        assert_eq!((records[0].boss.as_deref(), records[1].aspects.len()), (Some("rare"), 0));
        assert_eq!((&*members[0].name, &*history[0].id), ("Al", "299"));
    }

    #[test]
    fn corrections_and_blocked_names_reach_runs_records_and_tallies() {
        let mut logbook = SavedLogbook::default();
        logbook.add(victory(1, 30, &["Al", "Rude"]), people(&["a", "b"]));
        assert!(!format!("{:?}", logbook.message(&["rude".into()])).contains("Rude"));

        let names = Some(vec!["Al".into(), "Polite".into()]);
        logbook.correct(&RunStatus { id: "1".into(), names, has_replay: true });
        assert!(!format!("{logbook:?}").contains("Rude") && tallies(&logbook)[1].0 == "Polite");
        assert_eq!(logbook.message(&[]).records[0].replay.as_deref(), Some("1"));

        logbook.correct(&RunStatus { id: "1".into(), names: None, has_replay: false });
        let Logbook { records, history, .. } = logbook.message(&[]);
        assert_eq!((records[0].best_ticks, history.len()), (None, 0));
        assert!(!format!("{logbook:?}").contains("Polite"));
    }
}
