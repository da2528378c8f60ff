//! Putting things into heroes' packs.

use arena_protocol::{Pos, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::supplies::gain_potions;
use crate::content::primitives::Effect;
use crate::rules::components::{Gear, Loadout, OwnState, Seat};
use crate::rules::messages::{Announcer, Hint};
use crate::rules::resources::{Ids, RunConfig};

#[derive(SystemParam)]
pub(crate) struct Packs<'w, 's> {
    config: Res<'w, RunConfig>,
    pub heroes: Query<'w, 's, (&'static Seat, &'static mut Loadout, &'static mut OwnState)>,
}

impl Packs<'_, '_> {
    /// Returns false if the pack is full.
    pub fn stow(&mut self, hero: Entity, gear: Gear, ids: &mut Ids) -> bool {
        let content = self.config.content();
        let Ok((_, mut loadout, mut own)) = self.heroes.get_mut(hero) else { return false };
        if gear.def(content).effects == [Effect::Potion] {
            gain_potions(&self.config, &mut own, 1);
        } else if loadout.is_full() {
            return false;
        } else {
            loadout.add(content, ids.item(), gear);
        }
        true
    }

    /// Stows something that the hero has found at `pos`, and says so.
    pub fn take(
        &mut self,
        hero: Entity,
        gear: Gear,
        pos: Pos,
        ids: &mut Ids,
        announcer: &mut Announcer,
    ) -> bool {
        let is_taken = self.stow(hero, gear, ids);
        if let Some((seat, ..)) = self.heroes.get(hero).ok().filter(|_| is_taken) {
            let text = format!("{{hero}} finds {}.", gear.name(self.config.content()));
            announcer.cue("pickup", pos);
            announcer.log(Tone::Plain, text, &[seat.0]);
        }
        announcer.hint(Hint::Rule(if is_taken { "loot" } else { "full_pack" }));
        is_taken
    }
}
