//! How often each hero has done each deed.

use std::collections::BTreeMap;

use arena_protocol::{BossId, SeatId, Tick, TileId};
use bevy_ecs::prelude::Resource;
use serde::{Deserialize, Serialize};

use crate::content::Rulebook;
use crate::rules::deeds::{Deed, DeedKind, Subject};

#[derive(Resource, Clone, Debug, Default, Hash)]
pub(crate) struct Ledger(BTreeMap<Key, Count>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Key {
    pub kind: DeedKind,
    pub seat: Option<SeatId>,
    pub subject: Option<Subject>,
}

#[derive(Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Count {
    pub total: u32,
    /// The part of the total that an earlier result of this run has counted toward feats.
    pub credited: u32,
    /// The amount and tick of the largest deed, or of the latest among equals. A resumed run has
    /// none of earlier depths, which are in another replay.
    pub best: Option<(u32, Tick)>,
}

/// A count in a checkpoint, which names content by key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedCount {
    deed: DeedKind,
    seat: Option<SeatId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tile: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<String>,
    total: u32,
    credited: u32,
}

impl Ledger {
    pub fn add(&mut self, Deed { kind, seat, subject, amount, .. }: Deed, now: Tick) {
        let count = self.0.entry(Key { kind, seat, subject }).or_default();
        count.total = count.total.saturating_add(amount);
        count.best = count.best.max(Some((amount, now)));
    }

    pub fn counts(&self, kinds: &[DeedKind]) -> impl Iterator<Item = (Key, Count)> {
        self.0
            .iter()
            .filter(|(key, _)| kinds.contains(&key.kind))
            .map(|(key, count)| (*key, *count))
    }

    /// Of the whole party.
    pub fn total(&self, kinds: &[DeedKind]) -> u32 {
        self.counts(kinds).fold(0, |sum, (_, count)| sum.saturating_add(count.total))
    }

    /// How many seats have dealt any damage.
    pub fn fighters(&self) -> usize {
        self.counts(&[DeedKind::Damage]).count()
    }

    /// When the same deed was last done. It holds only for deeds that always have one amount.
    pub fn last_time(&self, Deed { kind, seat, subject, .. }: Deed) -> Option<Tick> {
        Some(self.0.get(&Key { kind, seat, subject })?.best?.1)
    }

    /// Called when the party goes on from a result.
    pub fn mark_credited(&mut self) {
        self.0.values_mut().for_each(|count| count.credited = count.total);
    }

    pub fn save(&self, content: &Rulebook) -> Vec<SavedCount> {
        let saved = self.0.iter().map(|(key, &Count { total, credited, .. })| {
            let (tile, boss) = match key.subject {
                Some(Subject::Tile(id)) => (Some(content.tiles.keys[id.index()].clone()), None),
                Some(Subject::Boss(id)) => (None, Some(content.bosses.keys[id.index()].clone())),
                None => (None, None),
            };
            SavedCount { deed: key.kind, seat: key.seat, tile, boss, total, credited }
        });
        saved.collect()
    }

    /// A deed with content that is gone still counts, but no longer for that content.
    pub fn open(saved: &[SavedCount], content: &Rulebook) -> Self {
        let mut ledger = Self::default();
        for SavedCount { deed, seat, tile, boss, total, credited } in saved {
            let tile = tile.as_ref().and_then(|key| content.tiles.find(key));
            let boss = boss.as_ref().and_then(|key| content.bosses.find(key));
            let subject = (tile.map(|index| Subject::Tile(TileId(index as u8))))
                .or(boss.map(|index| Subject::Boss(BossId(index as u16))));
            let count = ledger.0.entry(Key { kind: *deed, seat: *seat, subject }).or_default();
            count.total = count.total.saturating_add(*total);
            count.credited = count.credited.saturating_add(*credited).min(count.total);
        }
        ledger
    }
}
