//! A boss that has lost enough health transforms, and rests until the fight goes on.

use arena_protocol::Tone;
use bevy_ecs::prelude::*;

use super::aspects::arena_abilities;
use super::stagger::Stagger;
use super::tactics::{Tactics, start_cooldown};
use super::twins::Twin;
use crate::rules::combat::warnings::Canceller;
use crate::rules::components::{Body, Boss, Brain, Fighter, Rune};
use crate::rules::messages::{Announcer, PhaseBegan};
use crate::rules::resources::{Clock, LevelRules, Progress, Roster, RunConfig};
use crate::rules::spawning::monster_stats;

type Transforming<'a> = (
    &'a mut Boss,
    &'a mut Body,
    &'a mut Fighter,
    &'a mut Tactics,
    &'a mut Stagger,
    Option<&'a Twin>,
);

pub(crate) fn advance_phases(
    mut commands: Commands,
    config: Res<RunConfig>,
    mut bosses: Query<Transforming>,
    runes: Query<(Entity, &Rune)>,
    mut canceller: Canceller,
    mut phases: MessageWriter<PhaseBegan>,
    mut announcer: Announcer,
) {
    let content = config.content();
    let spent = bosses.iter_mut().filter(|(boss, _, fighter, .., twin)| {
        boss.is_spent(content, fighter)
            && boss.has_next_phase(content)
            && twin.is_none_or(|twin| twin.are_both_spent)
    });
    let mut spent: Vec<_> = spent.collect();
    spent.sort_unstable_by_key(|(_, body, ..)| body.id);
    for (mut boss, mut body, mut fighter, mut tactics, mut stagger, _) in spent {
        boss.phase += 1;
        let phase = boss.phase_def(content);
        (body.kind, *stagger) = (phase.actor, Stagger::default());
        tactics.restart_pause();
        fighter.end_statuses(content, |active| active.status != content.builtin.enraged);
        fighter.set_base(content, monster_stats(&config, phase.actor));
        for (rune, _) in runes.iter().filter(|(_, rune)| rune.boss == body.id) {
            commands.entity(rune).despawn();
        }
        canceller.cancel_threats();
        announcer.cue("phase", body.middle());
        if !phase.text.is_empty() {
            announcer.log(Tone::Bad, &phase.text, &[]);
        }
        phases.write(PhaseBegan(*boss));
    }
}

/// A boss cannot be hurt during a lull. As it wakes, the arena's own dangers start their cooldowns.
pub(crate) fn rest_bosses(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (progress, roster, rules): (Res<Progress>, Res<Roster>, Res<LevelRules>),
    mut bosses: Query<(&Boss, &mut Fighter, &mut Brain, &mut Tactics)>,
) {
    let (content, rests) = (config.content(), progress.is_lull());
    for (boss, mut fighter, mut brain, mut tactics) in &mut bosses {
        if std::mem::replace(&mut tactics.is_resting, rests) == rests {
            continue;
        }
        fighter.set_status(content, content.builtin.recovering, rests);
        for ability in arena_abilities(*boss, &config, &rules).filter(|_| !rests) {
            start_cooldown(&config, roster.party_size(), clock.now, &fighter, &mut brain, ability);
        }
    }
}
