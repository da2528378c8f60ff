//! A fight that drags on makes the boss hit harder and sooner with every step, until it ends.

use arena_protocol::{Tick, Tone};
use bevy_ecs::prelude::*;

use crate::rules::components::{Body, Boss, Fighter};
use crate::rules::messages::Announcer;
use crate::rules::resources::{Clock, RunConfig};

const MAX_STEPS: Tick = 1000;

#[derive(Component, Hash)]
pub(crate) struct Enrage {
    fight_began: Tick,
    fury: i32,
}

impl Enrage {
    pub fn since(fight_began: Tick) -> Self {
        Self { fight_began, fury: 0 }
    }

    /// Percent more damage, and percent shorter pauses.
    pub fn fury(&self) -> i32 {
        self.fury
    }
}

pub(crate) fn enrage_bosses(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut bosses: Query<(&Body, &Boss, &mut Enrage, &mut Fighter)>,
    mut announcer: Announcer,
) {
    let content = config.content();
    for (body, boss, mut enrage, mut fighter) in &mut bosses {
        let rules = boss.rules(content).enrage;
        let Some(overtime) = clock.now.checked_sub(enrage.fight_began + rules.after.0) else {
            continue;
        };
        enrage.fury = (overtime / rules.every.0.max(1) + 1).min(MAX_STEPS) as i32 * rules.percent.0;
        if !fighter.has(content.builtin.enraged) {
            fighter.set_status(content, content.builtin.enraged, true);
            announcer.cue("enrage", body.middle());
            announcer.log(Tone::Bad, format!("{} is enraged!", content[body.kind].name), &[]);
        }
    }
}
