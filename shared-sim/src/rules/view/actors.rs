//! Publishes the heroes, the runes, the markers, and whatever else is in sight.

use arena_protocol::{Actor, Slot};
use bevy_ecs::prelude::*;

use super::published::Published;
use crate::rules::components::{
    Body, Facing, Fighter, Hero, Loadout, Loot, Marker, Rune, Seat, Wielded,
};
use crate::rules::heroes::offers::Offers;
use crate::rules::resources::{Roster, RunConfig};
use crate::rules::terrain::Vision;
use crate::rules::terrain::vision::sight_radius;

type Presence<'a> = (&'a Body, Has<Seat>, Has<Rune>, Option<&'a Marker>);
type Looks<'a> =
    (&'a Facing, Option<&'a Fighter>, Option<&'a Loot>, Option<&'a Wielded>, Option<&'a Loadout>);

pub(crate) fn publish_actors(
    (config, roster, vision): (Res<RunConfig>, Res<Roster>, Res<Vision>),
    bodies: Query<Presence>,
    looks: Query<Looks>,
    mut published: ResMut<Published>,
) {
    let (content, actors) = (config.content(), &mut published.view.actors);
    let mut count = 0;
    for entity in roster.actors() {
        let Ok((body, is_hero, is_rune, marker)) = bodies.get(entity) else { continue };
        if !(is_hero || is_rune || marker.is_some() || vision.sees(body)) {
            continue;
        }
        let Ok((facing, fighter, loot, wielded, loadout)) = looks.get(entity) else { continue };
        if count == actors.len() {
            actors.push(Actor::default());
        }
        let mut statuses = std::mem::take(&mut actors[count].statuses);
        statuses.clear();
        statuses.extend(fighter.iter().flat_map(|it| it.statuses()).map(|active| active.status));
        statuses.extend(marker.iter().flat_map(|marker| &marker.statuses));
        let health = fighter.map(|fighter| (fighter.hp, fighter.max_hp));
        let (hp, max_hp) = health.or(marker.map(|marker| marker.progress)).unwrap_or_default();
        let in_hand = loadout.and_then(|loadout| loadout.in_slot(Slot::MainHand));
        let held = in_hand.map(|carried| carried.gear).or(wielded.map(|wielded| wielded.0));
        actors[count] = Actor {
            id: body.id,
            kind: body.kind,
            pos: body.pos,
            facing: facing.0,
            hp,
            max_hp,
            stride: fighter.map_or(0, |fighter| content[body.kind].stride_with(fighter.stats())),
            statuses,
            owner: loot.and_then(|loot| loot.owner).or(marker.and_then(|marker| marker.owner)),
            wields: held.map(|gear| content.item_kind(gear.item.into())),
        };
        count += 1;
    }
    actors.truncate(count);
}

pub(crate) fn publish_heroes(
    roster: Res<Roster>,
    heroes: Query<(&Seat, &Body, &Hero, &Fighter, &Loadout, &Offers)>,
    mut published: ResMut<Published>,
) {
    let party = roster.heroes().filter_map(|hero| heroes.get(hero).ok());
    published.view.heroes.clear();
    published.view.heroes.extend(party.map(|(seat, body, hero, fighter, loadout, offers)| {
        arena_protocol::Hero {
            seat: seat.0,
            actor: body.id,
            class: loadout.class,
            race: loadout.race,
            level: loadout.level,
            sight: sight_radius(fighter),
            life: hero.life,
            choosing: offers.is_open(),
        }
    }));
}
