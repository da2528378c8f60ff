//! Duo perks: which friend completes one, and so has the other half of it.

use arena_protocol::{ClassId, PerkId, SeatId};
use bevy_ecs::prelude::*;

use crate::content::Rulebook;
use crate::rules::components::{Body, DuoHalves, Loadout, Seat};
use crate::rules::resources::{Roster, RunConfig};

pub(crate) type Member<'a> = (&'a Seat, &'a Loadout);

/// The friend who completes a duo perk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Partner {
    pub seat: SeatId,
    pub by: Completion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Completion {
    Class(ClassId),
    Pick(PerkId),
}

/// Of the friends who complete the perk, the first in `party`.
pub(crate) fn partner(
    content: &Rulebook,
    perk: PerkId,
    holder: SeatId,
    party: &[Member],
) -> Option<Partner> {
    let duo = content[perk].duo.as_ref()?;
    let has_theme = |pick: &&PerkId| duo.theme.iter().any(|it| content[**pick].themes.contains(it));
    party.iter().filter(|(seat, _)| seat.0 != holder).find_map(|(seat, friend)| {
        let by_class =
            duo.classes.contains(&friend.class).then_some(Completion::Class(friend.class));
        let by_pick = || friend.perks.iter().find(has_theme).map(|&pick| Completion::Pick(pick));
        Some(Partner { seat: seat.0, by: by_class.or_else(by_pick)? })
    })
}

type Rebuilt = (With<Seat>, With<Body>, Or<(Changed<Loadout>, Added<Body>)>);

/// Whether a hero has joined, left, picked something or changed gear.
pub(crate) fn has_party_changed(
    rebuilt: Query<(), Rebuilt>,
    roster: Res<Roster>,
    mut last_size: Local<usize>,
) -> bool {
    std::mem::replace(&mut *last_size, roster.party_size()) != roster.party_size()
        || !rebuilt.is_empty()
}

/// Hands the friend's half of each duo perk to the friend who completes it now.
pub(crate) fn pair_heroes(
    (config, roster): (Res<RunConfig>, Res<Roster>),
    members: Query<Member>,
    mut halves: Query<(&Seat, &mut DuoHalves)>,
) {
    let party: Vec<_> = roster.heroes().filter_map(|hero| members.get(hero).ok()).collect();
    for (seat, mut halves) in &mut halves {
        let picks =
            party.iter().flat_map(|(holder, it)| it.perks.iter().map(|&perk| (holder.0, perk)));
        let completed = picks.filter(|&(holder, perk)| {
            partner(config.content(), perk, holder, &party).is_some_and(|it| it.seat == seat.0)
        });
        halves.0 = completed.map(|(_, perk)| perk).collect();
        // Two friends with the same duo do not double its other half.
        halves.0.sort_unstable();
        halves.0.dedup();
    }
}
