//! Health, stats and statuses.

use arena_protocol::{ActorId, SeatId, StatusId, Tick};
use bevy_ecs::prelude::Component;

use super::body::Body;
use super::source::Source;
use crate::content::Rulebook;
use crate::content::schema::Flag;
use crate::content::stats::{Stat, Stats, percent};

/// Whatever has this can bear statuses, and can be hit while it has any health.
#[derive(Component, Clone, Debug, Default, Hash)]
pub(crate) struct Fighter {
    pub hp: u32,
    pub max_hp: u32,
    pub shield: u32,
    /// The percentage of its damage that difficulty and depth let it deal.
    pub damage_scale: i32,
    /// Without statuses.
    base: Stats,
    stats: Stats,
    statuses: Vec<ActiveStatus>,
    /// A bit for each [`Flag`] of its statuses.
    flags: u16,
}

#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct ActiveStatus {
    pub status: StatusId,
    pub since: Tick,
    pub until: Tick,
    pub source: Source,
    /// The prop whose `Binding` keeps it up.
    pub prop: Option<ActorId>,
}

impl ActiveStatus {
    pub fn new(status: StatusId, now: Tick, ticks: Tick, source: &Source) -> Self {
        let until = now.saturating_add(ticks);
        Self { status, since: now, until, source: source.secondary(), prop: None }
    }

    /// One that the rules give, and that lasts until they end it.
    pub fn permanent(status: StatusId) -> Self {
        Self::new(status, 0, Tick::MAX, &Source::default())
    }
}

impl Fighter {
    pub fn new(base: Stats, hp: u32, damage_scale: i32) -> Self {
        Self { hp, max_hp: hp, damage_scale, base, stats: base, ..Self::default() }
    }

    pub fn base(&self) -> &Stats {
        &self.base
    }

    /// With statuses.
    pub fn stats(&self) -> &Stats {
        &self.stats
    }

    pub fn statuses(&self) -> &[ActiveStatus] {
        &self.statuses
    }

    pub fn is(&self, flag: Flag) -> bool {
        self.flags >> flag as u8 & 1 == 1
    }

    pub fn has(&self, status: StatusId) -> bool {
        self.statuses.iter().any(|active| active.status == status)
    }

    /// Whether attacks can find it.
    pub fn is_target(&self) -> bool {
        self.hp > 0 && !self.is(Flag::Hidden)
    }

    pub fn health_percent(&self) -> u64 {
        u64::from(self.hp) * 100 / u64::from(self.max_hp.max(1))
    }

    /// Ticks of a straight step, or 0 while it cannot move.
    pub fn stride(&self, content: &Rulebook, body: &Body) -> u8 {
        if self.is(Flag::Holds) { 0 } else { content[body.kind].stride_with(&self.stats) }
    }

    pub fn source(&self, body: &Body, seat: Option<SeatId>) -> Source {
        let stats = &self.stats;
        let attack = percent(stats[Stat::Attack].max(1) as u32 * 100, self.damage_scale);
        Source {
            id: body.id,
            kind: Some(body.kind),
            side: Some(body.side),
            seat,
            pos: body.pos,
            size: body.size,
            attack: stats.scale(Stat::Damage, attack),
            spell_power: stats[Stat::SpellPower],
            critical: stats.count(Stat::Critical),
            healing: stats[Stat::Healing],
            reach: stats.count(Stat::Reach).min(Source::MAX_REACH),
            from_hiding: self.is(Flag::Unseen),
            ..Source::default()
        }
    }

    /// Gives the health that was really restored. The fallen are not healed.
    pub fn heal(&mut self, amount: u32) -> u32 {
        let healed = if self.hp == 0 { 0 } else { amount.min(self.max_hp - self.hp) };
        self.hp += healed;
        healed
    }

    /// Keeps the share of health that is left.
    pub fn resize(&mut self, max_hp: u32) {
        let max_hp = max_hp.max(1);
        let scaled = u64::from(self.hp) * u64::from(max_hp);
        let rounded = (scaled + u64::from(self.max_hp / 2)) / u64::from(self.max_hp.max(1));
        self.hp = (rounded as u32).max(self.hp.min(1));
        self.max_hp = max_hp;
    }

    pub fn set_base(&mut self, content: &Rulebook, base: Stats) {
        self.base = base;
        self.sum_statuses(content);
    }

    /// A status that it already has only lasts longer.
    pub fn add_status(&mut self, content: &Rulebook, new: ActiveStatus) {
        match self.statuses.iter_mut().find(|active| active.status == new.status) {
            Some(active) => active.until = active.until.max(new.until),
            None => {
                self.statuses.push(new);
                self.sum_statuses(content);
            }
        }
    }

    pub fn end_statuses(&mut self, content: &Rulebook, ends: impl Fn(&ActiveStatus) -> bool) {
        self.statuses.retain(|active| !ends(active));
        if !self.has(content.builtin.shielded) {
            self.shield = 0;
        }
        self.sum_statuses(content);
    }

    /// Gives it a status without an end, or takes that status away.
    pub fn set_status(&mut self, content: &Rulebook, status: StatusId, is_on: bool) {
        if is_on {
            self.add_status(content, ActiveStatus::permanent(status));
        } else {
            self.end_statuses(content, |active| active.status == status);
        }
    }

    fn sum_statuses(&mut self, content: &Rulebook) {
        (self.stats, self.flags) = (self.base, 0);
        for def in self.statuses.iter().map(|active| &content[active.status]) {
            self.stats.add(&def.stats);
            self.flags |= def.flags.iter().fold(0, |bits, &flag| bits | 1 << flag as u8);
        }
    }
}
