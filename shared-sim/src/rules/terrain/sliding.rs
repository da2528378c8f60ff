//! Built walls that slide over the ground, and strike whoever is in their way.

use arena_protocol::{AbilityId, Dir, Pos, Tick};
use bevy_ecs::prelude::*;

use super::building::Placement;
use super::level::{BuiltWall, Level};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::Source;
use crate::rules::messages::Impact;
use crate::rules::resources::Clock;
use crate::space::motion::Ground;

const TICKS_PER_TILE: Tick = 3;

/// The walls that are moving, oldest first.
#[derive(Resource, Default, Hash)]
pub(crate) struct Slides(Vec<Slide>);

#[derive(Hash)]
struct Slide {
    pos: Pos,
    dir: Dir,
    tiles_left: u8,
    moves_at: Tick,
    source: Source,
    cast: Option<AbilityId>,
    /// Whether it has struck what is in its way. If that is still there next time, the wall stops.
    has_struck: bool,
}

/// Handles `Effect::SlideWalls`, for the built walls in the area.
pub(crate) fn push_walls(
    (InRef(impact), In((tiles_left, cast))): (InRef<Impact>, In<(u8, Option<AbilityId>)>),
    (clock, level): (Res<Clock>, Res<Level>),
    mut slides: ResMut<Slides>,
) {
    let (dir, source, moves_at) = (impact.angle.dir(), impact.source, clock.now + TICKS_PER_TILE);
    for &pos in impact.tiles.iter().filter(|&&pos| level.built_wall(pos).is_some()) {
        slides.0.retain(|slide| slide.pos != pos);
        slides.0.push(Slide { pos, dir, tiles_left, moves_at, source, cast, has_struck: false });
    }
}

pub(crate) fn is_any_sliding(slides: Res<Slides>) -> bool {
    !slides.0.is_empty()
}

pub(crate) fn slide_walls(
    clock: Res<Clock>,
    (mut level, mut slides): (ResMut<Level>, ResMut<Slides>),
    mut casts: ResMut<CastQueue>,
) {
    slides.0.retain_mut(|slide| {
        if clock.now < slide.moves_at {
            return true;
        }
        let next = slide.pos.step(slide.dir);
        slide.moves_at = clock.now + TICKS_PER_TILE;
        let Some(wall) = level.built_wall(slide.pos) else { return false };
        if level.move_wall(wall, next) {
            (slide.pos, slide.has_struck) = (next, false);
            slide.tiles_left -= 1;
            return slide.tiles_left > 0;
        }
        let strikes = level.is_blocked(next) && !std::mem::replace(&mut slide.has_struck, true);
        if let Some(ability) = slide.cast.filter(|_| strikes) {
            let from_wall = Source { pos: slide.pos, size: 1, ..slide.source };
            casts.push(Cast::detached(from_wall, ability, next.centre(1)));
        }
        strikes
    });
}

impl Level {
    /// The wall keeps its health, builder and time. Returns whether there was room.
    fn move_wall(&mut self, wall: BuiltWall, to: Pos) -> bool {
        let (tile, temporary) = (self.tile_id(wall.pos), self.temporary.get(&wall.pos).copied());
        if !self.can_place(to, tile) {
            return false;
        }
        self.set(wall.pos, temporary.map_or(self.content().builtin.floor, |it| it.was));
        self.place(
            to,
            Placement { tile, until: temporary.map(|it| it.until), ..Default::default() },
        );
        if let Some(moved) = self.walls.last_mut() {
            *moved = BuiltWall { pos: to, ..wall };
        }
        true
    }
}
