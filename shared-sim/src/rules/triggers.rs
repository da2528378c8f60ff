//! Perks, traits, gear and statuses that answer to what happens. Answers wait for one point in the
//! tick, and what they cause sets off no hits of its own, so they cannot loop.

use arena_protocol::Pos;
use bevy_ecs::prelude::Entity;

use super::game::{Game, Source};
use crate::content::primitives::{Trigger, TriggerKind};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Happening {
    bearer: Entity,
    moment: TriggerKind,
    other: Option<Entity>,
    place: Pos,
}

pub(super) fn fire_triggers(game: &mut Game) {
    for happening in std::mem::take(&mut game.pending.happenings) {
        game.answer(happening);
    }
}

impl<'w> Game<'w, '_> {
    pub fn happen(
        &mut self,
        bearer: Entity,
        moment: TriggerKind,
        other: Option<Entity>,
        place: Pos,
    ) {
        self.pending.happenings.push(Happening { bearer, moment, other, place });
    }

    /// For a bearer who will not be there later in the tick.
    pub fn happen_now(
        &mut self,
        bearer: Entity,
        moment: TriggerKind,
        other: Option<Entity>,
        place: Pos,
    ) {
        self.answer(Happening { bearer, moment, other, place });
    }

    fn answer(&mut self, Happening { bearer, moment, other, place }: Happening) {
        for trigger in self.triggers_of(bearer, moment) {
            if !self.run.rng.combat.percent(trigger.chance.into()) {
                continue;
            }
            let source = self.source(bearer).echoed();
            self.affect(bearer, &trigger.user, &source);
            if let Some(other) = other {
                self.affect(other, &trigger.other, &source);
            }
            if let Some(ability) = trigger.cast {
                // Without the entity, it does not keep its bearer busy or end with them.
                self.cast_soon(Source { entity: None, ..source }, ability, place.centre(1));
            }
        }
    }

    fn triggers_of(&self, bearer: Entity, moment: TriggerKind) -> Vec<&'w Trigger> {
        let content = self.content();
        let mut found = Vec::new();
        let (Ok(body), Ok(fighter)) = (self.bodies.get(bearer), self.fighters.get(bearer)) else {
            return found;
        };
        let mut search = |triggers: &'w [Trigger]| {
            found.extend(triggers.iter().filter(|trigger| trigger.when == moment));
        };
        search(&content[body.kind].triggers);
        fighter.statuses.iter().for_each(|active| search(&content[active.status].triggers));
        match self.heroes.get(bearer) {
            Ok(hero) => hero.build.triggers(content).for_each(search),
            Err(_) => body.gear.iter().for_each(|gear| search(&gear.def(content).triggers)),
        }
        found
    }
}
