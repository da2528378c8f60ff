//! The statuses that follow from a fact about a hero, and last as long as it holds.

use arena_protocol::{Life, SeatId};
use bevy_ecs::prelude::*;

use crate::content::schema::Activity;
use crate::rules::components::{Fighter, Hero, Seat};
use crate::rules::resources::{Assists, RunConfig};

pub(crate) fn set_assist(In((seat, is_on)): In<(SeatId, bool)>, mut assists: ResMut<Assists>) {
    if let Some(assist) = assists.seats.get_mut(seat.index()) {
        *assist = is_on;
        assists.was_used |= is_on;
    }
}

pub(crate) fn update_conditions(
    (config, assists): (Res<RunConfig>, Res<Assists>),
    mut heroes: Query<(&Seat, &Hero, &mut Fighter)>,
) {
    let (content, builtin) = (config.content(), &config.content().builtin);
    let forswears_digging = config.forbids(Activity::Digging);
    for (seat, hero, mut fighter) in &mut heroes {
        for (status, holds) in [
            (builtin.crawling, matches!(hero.life, Life::Down { .. })),
            (builtin.ghost, hero.is_dead()),
            (builtin.assisted, assists.seats[seat.0.index()]),
            (builtin.no_digging, forswears_digging),
        ] {
            if fighter.has(status) != holds {
                fighter.set_status(content, status, holds);
            }
        }
    }
}
