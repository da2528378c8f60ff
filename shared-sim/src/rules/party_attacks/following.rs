//! Keeps each party attack's tiles and statuses with the heroes whom it marks.

use std::cell::LazyCell;

use arena_protocol::{ActorId, StatusId, Tick};
use bevy_ecs::prelude::*;

use super::areas::{around_marked, long_walls, sheltering};
use crate::content::BuiltinIds;
use crate::content::schema::Flag;
use crate::rules::combat::warnings::Warning;
use crate::rules::components::{Body, Fighter, PartyAttack, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, RunConfig};
use crate::rules::terrain::{FREE_STRIDE, Level, WalkTimes};
use crate::space::ray::first_between;

/// An attack is called off when a hero whom it marks falls, leaves, or is held by something else.
pub(crate) fn follow_marked(
    mut commands: Commands,
    level: Res<Level>,
    fighters: Fighters,
    mut attacks: Query<(Entity, &mut Warning, &mut PartyAttack)>,
) {
    for (entity, mut warning, mut attack) in &mut attacks {
        if let PartyAttack::Shelter { walls, revision } = &mut *attack {
            if std::mem::replace(revision, level.revision) != level.revision {
                let (walls, origin) = (long_walls(&level, *walls), warning.cast.source.centre());
                warning.tiles.retain(|&pos| sheltering(&walls, origin, pos).is_none());
            }
            continue;
        }
        let is_held = |id| {
            fighters.find(id).is_some_and(|it| it.seat.is_some() && it.fighter.is(Flag::Holds))
        };
        let is_unfair = attack.asks_to_part() && attack.marked().any(is_held);
        match around_marked(*attack, &warning.cast, &level, &fighters).filter(|_| !is_unfair) {
            Some(tiles) if tiles != warning.tiles => warning.tiles = tiles,
            Some(_) => {}
            None => commands.entity(entity).despawn(),
        }
    }
}

/// Fire and lava spread while a share is shown. A friend who would be in time but for them no longer
/// counts toward its blow.
pub(crate) fn excuse_the_cut_off(
    (clock, level): (Res<Clock>, Res<Level>),
    fighters: Fighters,
    mut attacks: Query<(&Warning, &mut PartyAttack)>,
) {
    for (warning, mut attack) in &mut attacks {
        let PartyAttack::Share { hero, excused, .. } = &mut *attack else { continue };
        let Some(marked) = fighters.find(*hero).map(|it| it.body.pos) else { continue };
        let left = warning.lands.saturating_sub(clock.now);
        let is_harmful = |pos| level.content().is_dangerous(level.tile_id(pos));
        let mut walks = LazyCell::new(|| WalkTimes::to(&level, [marked], left));
        for friend in fighters.standing().filter(|it| !warning.covers(it.body.pos)) {
            let (Some(seat), pos) = (friend.seat, friend.body.pos) else { continue };
            if excused[seat.index()] {
                continue;
            }
            let straight_walk = Tick::from(pos.steps_to(marked)) * Tick::from(FREE_STRIDE);
            excused[seat.index()] = straight_walk <= left
                && first_between(pos.centre(1), marked.centre(1), is_harmful).is_some()
                && walks.from(pos).is_none();
        }
    }
}

/// A hero bears a mark's status for exactly as long as the attack is shown.
pub(crate) fn update_mark_statuses(
    config: Res<RunConfig>,
    attacks: Query<&PartyAttack>,
    mut heroes: Query<(&Body, &mut Fighter), With<Seat>>,
) {
    let content = config.content();
    let BuiltinIds { sharing, carrying, tethered, pinned, hunted, .. } = content.builtin;
    let status_of = |attack: &PartyAttack, id: ActorId| -> Option<StatusId> {
        attack.marked().any(|marked| marked == id).then_some(match attack {
            PartyAttack::Share { .. } => sharing,
            PartyAttack::Carry { .. } => carrying,
            PartyAttack::Tether { .. } => tethered,
            PartyAttack::Pin { is_rooted: true, .. } => pinned,
            PartyAttack::Pin { is_rooted: false, .. } | PartyAttack::Shelter { .. } => hunted,
        })
    };
    for (body, mut fighter) in &mut heroes {
        let wanted = attacks.iter().find_map(|attack| status_of(attack, body.id));
        for status in [sharing, carrying, tethered, pinned, hunted] {
            let is_wanted = wanted == Some(status) && fighter.hp > 0;
            if fighter.has(status) != is_wanted {
                fighter.set_status(content, status, is_wanted);
            }
        }
    }
}
