//! What a finished run adds to a player's feats.

use arena_protocol::{Report, SeatId, TICKS_PER_SECOND};

use crate::content::feats::{Conditions, Doer, FeatDef};
use crate::rules::chronicle::ledger::Ledger;
use crate::rules::deeds::Subject;
use crate::rules::run::Run;

/// What one run did for one feat. It holds all that is needed to bring stored progress up to date.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FeatGain {
    pub key: String,
    pub amount: u32,
    pub goal: u32,
    /// Whether runs add up. If not, the best one counts.
    pub adds_up: bool,
}

impl FeatGain {
    /// The progress after this run, given that before it.
    pub fn apply(&self, progress: u32) -> u32 {
        match self.adds_up {
            true => progress.saturating_add(self.amount).min(self.goal),
            false => progress.max(self.amount).min(self.goal),
        }
    }
}

impl Run {
    pub fn feat_gains(&self, seat: SeatId) -> Vec<FeatGain> {
        let Some(report) = self.report() else { return Vec::new() };
        let ledger = self.world.resource::<Ledger>();
        let feats = self.config().content().feats.iter();
        let gains = feats.filter(|(_, feat)| self.meets(&feat.when, report)).map(|(key, feat)| {
            let (goal, adds_up) = (feat.goal.0 as u32, feat.adds_up);
            FeatGain { key: key.into(), amount: amount(feat, ledger, seat), goal, adds_up }
        });
        gains.filter(|gain| gain.amount > 0).collect()
    }

    fn meets(&self, when: &Conditions, report: &Report) -> bool {
        let ledger = self.world.resource::<Ledger>();
        // Friends who fought and then left still helped.
        let heroes = ledger.fighters().max(report.heroes.len());
        when.mode.is_none_or(|mode| mode == report.mode)
            && report.difficulty as u8 >= when.difficulty as u8
            && report.heroes.len() >= when.least_heroes
            && when.most_heroes.is_none_or(|most| heroes <= most)
            && report.oaths.len() >= when.oaths
            && when.seconds.is_none_or(|most| report.ticks / TICKS_PER_SECOND <= most)
            && ledger.total(&when.without) == 0
    }
}

fn amount(feat: &FeatDef, ledger: &Ledger, seat: SeatId) -> u32 {
    let (kinds, subject) =
        ([feat.deed], feat.tile.map(Subject::Tile).or(feat.boss.map(Subject::Boss)));
    let counts = ledger.counts(&kinds).filter(|(key, _)| {
        (feat.by == Doer::Party || key.seat.is_none_or(|doer| doer == seat))
            && (subject.is_none() || key.subject == subject)
    });
    let new = counts.map(|(_, count)| count.total - if feat.adds_up { count.credited } else { 0 });
    new.fold(0, u32::saturating_add)
}
