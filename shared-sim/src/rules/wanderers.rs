//! Who lives in a descent's level: the stocked monsters, their elites, and those who wander in.

use arena_protocol::{KindId, Pos, StatusId, Tick};

use super::SECOND;
use super::actors::Active;
use super::game::{Game, Source};
use crate::content::stats::{Stat, percent};

/// Slow enough, with no reward for them, that waiting for more never pays.
const WANDERER_EVERY: Tick = 50 * SECOND;
/// Steps from the nearest hero at which one appears.
const WANDERER_DISTANCE: std::ops::RangeInclusive<u8> = 14..=26;
const MOST_MONSTERS: usize = 120;
const ELITE_HEALTH: i32 = 220;
/// One in this many monsters that can wield has gear lying beside it.
const GEAR_ODDS: u32 = 8;

impl Game<'_, '_> {
    pub fn populate(&mut self, monsters: &[(Pos, KindId)]) {
        let Some((depth, _)) = self.depth() else { return };
        for &(pos, kind) in monsters {
            let is_elite = self.run.rng.monsters.percent(depth.elites.into());
            self.spawn_dweller(kind, pos, is_elite, None);
            if self.content()[kind].wields
                && self.run.rng.loot.below(GEAR_ODDS) == 0
                && let Some(spot) = self.free_spot(pos, 1, 2)
            {
                self.scatter_gear(spot);
            }
        }
    }

    /// Those who come hunting carry no bounty.
    fn spawn_dweller(&mut self, kind: KindId, pos: Pos, is_elite: bool, hunts: Option<Pos>) {
        let content = self.content();
        let mut affixes: Vec<_> = (0..)
            .zip(&content.catalogue().statuses)
            .filter(|(_, entry)| is_elite && entry.has_tag("affix"))
            .map(|(status, _)| StatusId(status))
            .collect();
        self.run.rng.monsters.shuffle(&mut affixes);
        affixes.truncate(1 + usize::from(self.run.depth / 3));
        // A level's monsters meet a larger party with half the growth of a boss.
        let crowd_share = 50 + self.party_size().health.0 / 2;
        let Some(arrival) = self.spawn(kind, pos) else { return };
        let (Some(fighter), Some(brain)) = (&mut arrival.fighter, &mut arrival.brain) else {
            return;
        };
        (brain.bounty, brain.last_known) = (hunts.is_none(), hunts);
        for status in affixes {
            fighter.stats.add(&content[status].stats);
            fighter.statuses.push(Active {
                status,
                until: Tick::MAX,
                source: Source::default(),
                prop: None,
            });
        }
        let extra = (fighter.stats[Stat::HitPoints] - fighter.base[Stat::HitPoints]).max(0) as u32;
        let shares = [crowd_share, if is_elite { ELITE_HEALTH } else { 100 }];
        fighter.resize(shares.into_iter().fold(fighter.max_hp + extra, percent));
    }

    pub fn let_wanderer_in(&mut self) {
        let Some((depth, _)) = self.depth() else { return };
        if !self.now().is_multiple_of(WANDERER_EVERY) || self.roster.all.len() >= MOST_MONSTERS {
            return;
        }
        let heroes: Vec<_> = self.standing().map(|(_, body)| body.pos).collect();
        let suits = |&pos: &Pos| {
            let nearest = heroes.iter().map(|hero| hero.steps_to(pos)).min();
            self.level.tile(pos) == self.content().builtin.floor
                && nearest.is_some_and(|steps| WANDERER_DISTANCE.contains(&steps))
                && !pos.offset(-4, -4).body(10).any(|near| self.level.is_lit(near))
        };
        let places: Vec<_> = self.level.tiles.positions().filter(suits).collect();
        let rng = &mut self.run.rng.monsters;
        if let (Some(&pos), Some(&kind)) = (rng.pick(&places), rng.pick(&depth.wanderers.0)) {
            self.spawn_dweller(kind, pos, false, heroes.first().copied());
        }
    }
}
