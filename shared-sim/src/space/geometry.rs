//! Small sums on tiles and angles that the protocol's own types do not offer.

use arena_protocol::{Angle, Point, Pos};

use super::sight::within;

/// In 256ths of a turn.
pub(crate) fn degrees(degrees: i32) -> i32 {
    degrees * 256 / 360
}

/// The tiles within `radius` of a tile.
pub(crate) fn disc(centre: Pos, radius: i32) -> impl Iterator<Item = Pos> + Clone {
    let square = centre.offset(-radius, -radius).body((2 * radius + 1) as u8);
    square.filter(move |pos| within(pos.distance_squared(centre), radius))
}

pub(crate) fn point_along(from: Point, angle: Angle, tiles: i32) -> Point {
    let (dx, dy) = angle.vector();
    let moved = |at: u16, by: i32| {
        (i32::from(at) + by * tiles * i32::from(Point::TILE) / Angle::UNIT).max(0) as u16
    };
    Point { x: moved(from.x, dx), y: moved(from.y, dy) }
}
