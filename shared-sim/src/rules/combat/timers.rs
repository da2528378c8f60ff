//! What happens to actors as time passes: a pulse each second, and fuses that burn down.

use arena_protocol::{Event, TICKS_PER_SECOND};
use bevy_ecs::prelude::*;

use crate::content::primitives::TriggerKind;
use crate::content::schema::Side;
use crate::content::stats::{Stat, percent};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Body, Boss, Fighter, Fuse, Source};
use crate::rules::messages::{Announcer, Effects, Pulsed, TriggerEvent};
use crate::rules::resources::{Clock, LevelRules, RunConfig};

/// Applies regeneration and what statuses do each second.
pub(crate) fn pulse(
    (config, clock, rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    mut fighters: Query<(Entity, &Body, &mut Fighter, Has<Boss>)>,
    mut effects: Effects,
    (mut pulses, mut triggers): (MessageWriter<Pulsed>, MessageWriter<TriggerEvent>),
) {
    // Spread by id, so that the work and the bytes do not come all at once.
    let is_due = |body: &Body| (clock.now + body.id.0 * 7).is_multiple_of(TICKS_PER_SECOND);
    let due = fighters.iter_mut().filter(|(_, body, fighter, _)| is_due(body) && fighter.hp > 0);
    let mut due: Vec<_> = due.collect();
    due.sort_unstable_by_key(|(_, body, ..)| body.id);
    for (entity, body, mut fighter, is_boss) in due {
        for active in fighter.statuses() {
            let each_second = &config.content()[active.status].each_second;
            effects.on_body(each_second, active.source, entity, body);
        }
        let scale = if body.side == Side::Heroes { 100 } else { rules.monster_health };
        let regeneration = percent(fighter.stats().count(Stat::Regeneration).into(), scale);
        if regeneration > 0 && !is_boss {
            fighter.heal(regeneration);
        }
        pulses.write(Pulsed(entity));
        triggers.write(TriggerEvent::new(entity, TriggerKind::Pulse, body.middle()));
    }
}

pub(crate) fn burn_fuses(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    fuses: Query<(Entity, &Body, &Fuse, Option<&Fighter>)>,
    mut casts: ResMut<CastQueue>,
    mut announcer: Announcer,
) {
    let mut due: Vec<_> = fuses.iter().filter(|(_, _, fuse, _)| fuse.0 <= clock.now).collect();
    due.sort_unstable_by_key(|(_, body, ..)| body.id);
    for (entity, body, _, fighter) in due {
        commands.entity(entity).despawn();
        if fighter.is_some() {
            let slain = Event::Slain { actor: body.id, kind: body.kind, pos: body.pos };
            announcer.if_seen(slain, body);
        }
        if let Some(ability) = config.content()[body.kind].fuse.and_then(|fuse| fuse.cast) {
            let place = Source { pos: body.pos, size: body.size, ..Source::default() };
            let source = fighter.map_or(place, |fighter| fighter.source(body, None));
            casts.push(Cast::detached(source, ability, body.centre()));
        }
    }
}
