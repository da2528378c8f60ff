//! The components of monsters and bosses.

use arena_protocol::{AbilityId, ActorId, BossId, Pos, Tick};
use bevy_ecs::prelude::Component;

use super::fighter::Fighter;
use super::loadout::Gear;
use crate::content::Rulebook;
use crate::content::boss::{BossRules, PhaseDef};
use crate::content::stats::percent;

/// Whatever has this decides for itself.
#[derive(Component, Clone, Debug, Default, Hash)]
pub(crate) struct Brain {
    pub thinks_at: Tick,
    /// Where it last knew a hero to be.
    pub last_known: Option<Pos>,
    cooldowns: Vec<(AbilityId, Tick)>,
}

impl Brain {
    pub fn new(thinks_at: Tick) -> Self {
        Self { thinks_at, ..Self::default() }
    }

    /// One that never decides anything.
    pub fn dormant() -> Self {
        Self::new(Tick::MAX)
    }

    pub fn is_ready(&self, ability: AbilityId, now: Tick) -> bool {
        !self.cooldowns.iter().any(|&(own, ready)| own == ability && ready > now)
    }

    pub fn start_cooldown(&mut self, ability: AbilityId, ready: Tick) {
        self.cooldowns.retain(|&(own, _)| own != ability);
        self.cooldowns.push((ability, ready));
    }
}

/// It always knows where the heroes are, as a boss's summons do.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Relentless;

/// Killing it gives experience and a chance of loot.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Bounty;

/// The gear that a monster has picked up.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Wielded(pub Gear);

/// The fight is won when none of these is left.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Boss {
    pub id: BossId,
    /// From 0.
    pub phase: u8,
    /// Whether it is the second of twins.
    pub is_partner: bool,
}

impl Boss {
    pub fn phase_def(self, content: &Rulebook) -> &PhaseDef {
        let def = &content[self.id];
        let partner = def.partner.as_ref().filter(|_| self.is_partner);
        &partner.map_or(&def.phases, |partner| &partner.phases).0[usize::from(self.phase)]
    }

    pub fn has_next_phase(self, content: &Rulebook) -> bool {
        usize::from(self.phase) + 1 < content[self.id].phases.0.len()
    }

    /// Whether it has lost all the health that it can in this phase.
    pub fn is_spent(self, content: &Rulebook, fighter: &Fighter) -> bool {
        fighter.hp <= self.health_floor(content, fighter.max_hp)
    }

    pub fn rules(self, content: &Rulebook) -> &BossRules {
        &content[content[self.id].rules]
    }

    /// The health at which the next phase begins, or 0 in the last. No blow takes it lower. Twins
    /// keep 1 until both have lost.
    pub fn health_floor(self, content: &Rulebook, max_hp: u32) -> u32 {
        let next = content[self.id].phases.0.get(usize::from(self.phase) + 1);
        next.map_or(content[self.id].partner.is_some().into(), |next| {
            percent(max_hp, next.at.0).max(1)
        })
    }
}

/// A part of a boss's body. A blow to it hurts the boss.
#[derive(Component, Clone, Copy, Debug, Hash)]
pub(crate) struct Segment {
    pub boss: ActorId,
    /// From 0, behind the head.
    pub index: u8,
}
