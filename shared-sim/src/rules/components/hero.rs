//! The components of a hero that other parts of the rules read.

use arena_protocol::{Life, Own, PerkId, SeatId, Tally, Tick};
use bevy_ecs::prelude::Component;

use super::marker::TradeOffer;

#[derive(Component, Clone, Copy, Debug, Hash)]
#[require(TradeOffer)]
pub(crate) struct Seat(pub SeatId);

#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(crate) struct Hero {
    pub life: Life,
    pub second_winds_used: u8,
    pub used_solo_revive: bool,
    /// Since the hero last returned from the dead or began a depth.
    pub times_revived: u8,
    /// Hundredths of a tick of reviving done on this hero.
    pub revival: u32,
    /// However much its ghost works, a dead hero does not return before this.
    pub earliest_return: Tick,
}

impl Hero {
    pub fn is_dead(&self) -> bool {
        matches!(self.life, Life::Dead { .. })
    }
}

#[derive(Component, Clone, Copy, Debug, Default, Hash)]
pub(crate) struct HeroTally(pub Tally);

/// Friends' duo perks that this hero completes, and so has the friend's triggers of.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct DuoHalves(pub Vec<PerkId>);

/// What only this seat is sent. Cooldowns, mana, stone and potions are kept here and nowhere else.
#[derive(Component, Clone, Debug, Default)]
pub(crate) struct OwnState(pub Own);

impl OwnState {
    pub fn gain_mana(&mut self, amount: i32) {
        let mana = i32::from(self.0.vitals.mana) + amount;
        self.0.vitals.mana = mana.clamp(0, self.0.kit.max_mana.into()) as u16;
    }
}
