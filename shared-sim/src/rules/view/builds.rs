//! Publishes what each hero has picked and wears.

use std::sync::Arc;

use arena_protocol::{Duo, HeroBuild, PartyBuilds, filled};
use bevy_ecs::prelude::*;

use super::published::Published;
use crate::content::Rulebook;
use crate::rules::heroes::duos::{Member, partner};
use crate::rules::resources::{Roster, RunConfig};

pub(crate) fn publish_builds(
    (config, roster): (Res<RunConfig>, Res<Roster>),
    members: Query<Member>,
    mut published: ResMut<Published>,
) {
    let party: Vec<_> = roster.heroes().filter_map(|hero| members.get(hero).ok()).collect();
    let mut builds = PartyBuilds::default();
    builds.heroes.extend(party.iter().map(|&hero| build_of(config.content(), hero, &party)));
    if builds != *published.builds {
        published.builds = Arc::new(builds);
    }
}

fn build_of(content: &Rulebook, (seat, loadout): Member, party: &[Member]) -> HeroBuild {
    let duos = loadout.perks.iter().copied().filter(|&perk| content[perk].duo.is_some());
    let friend = |perk| partner(content, perk, seat.0, party).map(|partner| partner.seat);
    filled!(HeroBuild {
        seat: seat.0,
        classes: loadout.class_levels.clone(),
        perks: loadout.perks.clone(),
        attack: loadout.attack(content),
        abilities: loadout.abilities(content).into(),
        items: loadout.worn().map(|carried| carried.gear.name(content)).collect(),
        duos: duos.map(|perk| filled!(Duo { perk, friend: friend(perk) })).collect(),
    })
}
