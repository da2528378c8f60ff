//! Giving, ending and keeping up statuses.

use arena_protocol::{KindId, Role, StatusId, Tick, Tone};
use bevy_ecs::prelude::*;

use crate::content::schema::Flag;
use crate::content::stats::percent;
use crate::rules::components::{
    ActiveStatus, Binding, Body, Boss, Brain, Fighter, Footprint, Prop, Seat, Source,
};
use crate::rules::messages::{Announcer, Impact};
use crate::rules::resources::{Clock, Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// Whether a harmless effect, like a status or a push, takes hold. The immune accept those only
/// from their own side.
pub(crate) fn accepts(fighter: &Fighter, body: &Body, source: &Source) -> bool {
    fighter.hp > 0 && (source.side == Some(body.side) || !fighter.is(Flag::Immune))
}

/// Handles `Effect::Status`.
pub(crate) fn add_status(
    (InRef(impact), In((status, ticks))): (InRef<Impact>, In<(StatusId, Tick)>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut fighters: Query<(&Body, &mut Fighter, Has<Boss>)>,
) {
    let content = config.content();
    let is_minor = content[status].flags.contains(&Flag::Minor);
    for &target in &impact.bodies {
        if let Ok((body, mut fighter, is_boss)) = fighters.get_mut(target)
            && accepts(&fighter, body, &impact.source)
            && !(is_boss && is_minor)
        {
            fighter
                .add_status(content, ActiveStatus::new(status, clock.now, ticks, &impact.source));
        }
    }
}

/// Handles `Effect::Shield`.
pub(crate) fn add_shield(
    (InRef(impact), In((amount, ticks))): (InRef<Impact>, In<(u16, Tick)>),
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut fighters: Query<&mut Fighter>,
) {
    let (content, source) = (config.content(), &impact.source);
    let status = ActiveStatus::new(content.builtin.shielded, clock.now, ticks, source);
    for &target in &impact.bodies {
        if let Some(mut fighter) = fighters.get_mut(target).ok().filter(|fighter| fighter.hp > 0) {
            fighter.add_status(content, status);
            fighter.shield = fighter.shield.max(percent(amount.into(), 100 + source.healing));
        }
    }
}

/// Handles `Effect::Cleanse`.
pub(crate) fn cleanse(
    InRef(impact): InRef<Impact>,
    config: Res<RunConfig>,
    mut fighters: Query<&mut Fighter>,
) {
    let content = config.content();
    let is_curable = |active: &ActiveStatus| active.prop.is_none() && content.is_bad(active.status);
    for &target in &impact.bodies {
        if let Ok(mut fighter) = fighters.get_mut(target) {
            fighter.end_statuses(content, is_curable);
        }
    }
}

/// Handles `Effect::Bind`.
pub(crate) fn bind(
    (InRef(impact), In((prop, status, ticks))): (InRef<Impact>, In<(KindId, StatusId, Tick)>),
    (config, clock, roster): (Res<RunConfig>, Res<Clock>, Res<Roster>),
    mut fighters: Query<(&Body, &mut Fighter, Option<&Seat>)>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    let (content, source) = (config.content(), &impact.source);
    for &target in impact.bodies.iter().filter(|_| content[prop].role == Role::Prop) {
        let Ok((body, mut fighter, seat)) = fighters.get_mut(target) else { continue };
        if !accepts(&fighter, body, source) || fighter.has(status) || body.size > 1 {
            continue;
        }
        let prop = spawner.spawn(&mut level, prop, body.pos, Binding { target: body.id, status });
        let active = ActiveStatus::new(status, clock.now, ticks, source);
        fighter.add_status(content, ActiveStatus { prop: Some(prop.id), ..active });
        if let Some(seat) = seat.filter(|_| roster.party_size() > 1) {
            announcer.log(Tone::Bad, "{hero} is caught. Cut them free!", &[seat.0]);
        }
    }
}

pub(crate) fn end_expired(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut fighters: Query<&mut Fighter, With<Body>>,
) {
    let is_expired = |active: &ActiveStatus| active.until <= clock.now;
    for mut fighter in &mut fighters {
        if fighter.statuses().iter().any(is_expired) {
            fighter.end_statuses(config.content(), is_expired);
        }
    }
}

/// A binding status ends with its prop, and the prop with its status or when its target leaves.
pub(crate) fn release_bindings(
    mut commands: Commands,
    (config, roster): (Res<RunConfig>, Res<Roster>),
    props: Query<(Entity, &Binding)>,
    mut fighters: Query<&mut Fighter, With<Body>>,
) {
    let has_lost_prop =
        |active: &ActiveStatus| active.prop.is_some_and(|id| roster.find(id).is_none());
    for mut fighter in &mut fighters {
        if fighter.statuses().iter().any(has_lost_prop) {
            fighter.end_statuses(config.content(), has_lost_prop);
        }
    }
    for (prop, binding) in &props {
        let target = roster.find(binding.target).and_then(|target| fighters.get(target).ok());
        if !target.is_some_and(|target| target.has(binding.status)) {
            commands.entity(prop).despawn();
        }
    }
}

type ChangedMonster = (Changed<Fighter>, With<Brain>, Without<Prop>);

/// A monster that is underground blocks nobody.
pub(crate) fn unblock_hidden(
    mut level: ResMut<Level>,
    mut monsters: Query<(&mut Body, &Fighter), ChangedMonster>,
) {
    for (mut body, fighter) in &mut monsters {
        let footprint =
            if fighter.is(Flag::Hidden) { Footprint::Object } else { Footprint::Blocker };
        if body.footprint != footprint {
            level.set_footprint(&mut body, footprint);
        }
    }
}
