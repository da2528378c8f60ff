//! Whom a monster notices, and how word of a hero spreads.

use arena_protocol::Pos;
use bevy_ecs::prelude::*;

use crate::content::schema::Flag;
use crate::rules::components::{Body, Brain};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{Damaged, Impact};
use crate::rules::terrain::Vision;
use crate::space::sight::within;

/// Shorter than a hero's sight, so that a careful party sees first.
const NOTICE_RADIUS: i32 = 9;
/// A monster that notices a hero, or is hit by one, tells those this near.
pub(super) const SHOUT_RADIUS: i32 = 5;
const TAUNT_RADIUS: i32 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Awareness {
    /// Notices only heroes who are near and in sight.
    Unaware,
    /// Notices any hero in sight.
    Alert,
    /// Knows where every hero is.
    Relentless,
}

/// The hero that it goes for: one who taunts, or else the nearest that it knows of.
pub(super) fn notice<'a>(
    monster: &Body,
    awareness: Awareness,
    fighters: &'a Fighters,
    vision: &Vision,
) -> Option<FighterRef<'a>> {
    if awareness != Awareness::Relentless && !vision.sees(monster) {
        return None;
    }
    let is_noticed = |hero: &FighterRef| {
        let is_in_sight = || hero.seat.is_some_and(|seat| vision.seat_sees(seat, monster));
        match awareness {
            _ if hero.fighter.is(Flag::Unseen) => false,
            Awareness::Relentless => true,
            Awareness::Alert => is_in_sight(),
            Awareness::Unaware => {
                within(monster.distance_squared(hero.body), NOTICE_RADIUS) && is_in_sight()
            }
        }
    };
    let noticed = fighters.standing().filter(is_noticed);
    noticed.min_by_key(|hero| (!is_taunting(hero, monster), monster.distance_squared(hero.body)))
}

pub(crate) fn is_taunting(hero: &FighterRef, monster: &Body) -> bool {
    hero.fighter.is(Flag::Taunts) && within(monster.distance_squared(hero.body), TAUNT_RADIUS)
}

/// Sends the monsters within `radius` of a noise to look at a place.
pub(super) fn alert<'a>(
    monsters: impl Iterator<Item = (&'a Body, Mut<'a, Brain>)>,
    noise: Pos,
    radius: i32,
    place: Pos,
) {
    let hearing = monsters.filter(|(body, _)| within(body.pos.distance_squared(noise), radius));
    hearing.for_each(|(_, mut brain)| brain.last_known = Some(place));
}

/// Handles `Effect::Alarm`.
pub(crate) fn sound_alarm(
    (InRef(impact), In(radius)): (InRef<Impact>, In<u8>),
    mut monsters: Query<(&Body, &mut Brain)>,
) {
    alert(monsters.iter_mut(), impact.aim.tile(), radius.into(), impact.aim.tile());
}

pub(crate) fn hear_hits(
    mut hits: MessageReader<Damaged>,
    mut monsters: Query<(&Body, &mut Brain)>,
) {
    for hit in hits.read().filter(|hit| hit.source.seat.is_some()) {
        alert(monsters.iter_mut(), hit.pos, SHOUT_RADIUS, hit.source.pos);
    }
}
