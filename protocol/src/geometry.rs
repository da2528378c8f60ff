//! Tiles, directions and angles, in integers. `x` grows to the east and `y` to the south.

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Pos {
    pub x: u8,
    pub y: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }

    /// Saturates, which is harmless because every level has a solid border.
    #[inline]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        let shift = |from: u8, by: i32| (i32::from(from) + by).clamp(0, 255) as u8;
        Self::new(shift(self.x, dx), shift(self.y, dy))
    }

    #[inline]
    pub fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx, dy)
    }

    #[inline]
    pub fn delta_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    /// Steps between two tiles in open ground.
    #[inline]
    pub fn steps_to(self, other: Self) -> u8 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        let (dx, dy) = self.delta_to(other);
        dx * dx + dy * dy
    }

    /// The tiles of a square body whose north-west tile this is.
    pub fn body(self, size: u8) -> impl Iterator<Item = Self> + Clone {
        let size = i32::from(size);
        (0..size).flat_map(move |dy| (0..size).map(move |dx| self.offset(dx, dy)))
    }

    /// The tile of that body which is closest to `other`.
    #[inline]
    pub fn nearest_of_body(self, size: u8, other: Self) -> Self {
        let last = self.offset(i32::from(size.max(1)) - 1, i32::from(size.max(1)) - 1);
        Self::new(other.x.clamp(self.x, last.x), other.y.clamp(self.y, last.y))
    }

    /// Whether that body covers `tile`.
    #[inline]
    pub fn body_covers(self, size: u8, tile: Self) -> bool {
        tile.x.wrapping_sub(self.x) < size && tile.y.wrapping_sub(self.y) < size
    }

    /// The middle of that body.
    #[inline]
    pub fn centre(self, size: u8) -> Point {
        let middle = |edge: u8| u16::from(edge) * Point::TILE + u16::from(size) * Point::TILE / 2;
        Point { x: middle(self.x), y: middle(self.y) }
    }
}

/// A place finer than a tile, in sixteenths of one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: u16,
    pub y: u16,
}

impl Point {
    pub const TILE: u16 = 16;

    #[inline]
    pub fn tile(self) -> Pos {
        Pos::new((self.x / Self::TILE).min(255) as u8, (self.y / Self::TILE).min(255) as u8)
    }

    #[inline]
    pub fn delta_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    pub fn angle_to(self, other: Self) -> Angle {
        let (dx, dy) = self.delta_to(other);
        Angle::of(dx, dy)
    }
}

/// Clockwise from the east, like [`Angle`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Dir {
    #[default]
    East,
    SouthEast,
    South,
    SouthWest,
    West,
    NorthWest,
    North,
    NorthEast,
}

impl Dir {
    pub const ALL: [Self; 8] = [
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
        Self::North,
        Self::NorthEast,
    ];
    pub const STRAIGHT: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    #[inline]
    pub const fn delta(self) -> (i32, i32) {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)][self as usize]
    }

    /// The direction with the signs of this offset, if it has any.
    pub fn of_signs(dx: i32, dy: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.delta() == (dx.signum(), dy.signum()))
    }

    #[inline]
    pub const fn is_diagonal(self) -> bool {
        self as u8 % 2 == 1
    }

    /// Turned clockwise by this many eighths of a turn.
    pub const fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    pub const fn angle(self) -> Angle {
        Angle(self as u8 * 32)
    }
}

/// 256ths of a turn, clockwise from the east.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Angle(pub u8);

/// `round(1024 * sin)` across a quarter turn; a table, because floats differ between platforms.
const SINES: [i32; 65] = [
    0, 25, 50, 75, 100, 125, 150, 175, 200, 224, 249, 273, 297, 321, 345, 369, 392, 415, 438, 460,
    483, 505, 526, 548, 569, 590, 610, 630, 650, 669, 688, 706, 724, 742, 759, 775, 792, 807, 822,
    837, 851, 865, 878, 891, 903, 915, 926, 936, 946, 955, 964, 972, 980, 987, 993, 999, 1004,
    1009, 1013, 1016, 1019, 1021, 1023, 1024, 1024,
];

impl Angle {
    /// The length of [`Self::vector`].
    pub const UNIT: i32 = 1024;

    /// The angle closest to that of an offset.
    pub fn of(dx: i32, dy: i32) -> Self {
        let (across, down) = (i64::from(dx).abs(), i64::from(dy).abs());
        let overshoot = |i: usize| i64::from(SINES[i]) * across - i64::from(SINES[64 - i]) * down;
        let (mut low, mut high) = (0, 64);
        while high - low > 1 {
            let middle = (low + high) / 2;
            if overshoot(middle) < 0 { low = middle } else { high = middle }
        }
        let quarter = if -overshoot(low) <= overshoot(high) { low } else { high } as u8;
        let half = if dx < 0 { 128 - quarter } else { quarter };
        Self(if dy < 0 { half.wrapping_neg() } else { half })
    }

    #[inline]
    pub fn vector(self) -> (i32, i32) {
        let sine = |angle: u8| {
            let within = usize::from(angle % 128);
            let height = SINES[within.min(128 - within)];
            if angle < 128 { height } else { -height }
        };
        (sine(self.0.wrapping_add(64)), sine(self.0))
    }

    pub const fn turned(self, by: i32) -> Self {
        Self((self.0 as i32 + by).rem_euclid(256) as u8)
    }

    /// How far apart two angles are, from 0 to 128.
    pub const fn gap_to(self, other: Self) -> u8 {
        (other.0.wrapping_sub(self.0) as i8).unsigned_abs()
    }

    pub const fn dir(self) -> Dir {
        Dir::ALL[(self.0.wrapping_add(16) / 32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_angle_is_recovered_from_its_vector() {
        for angle in (0..=255).map(Angle) {
            let (dx, dy) = angle.vector();
            assert_eq!(Angle::of(dx, dy), angle);
        }
    }

    #[test]
    fn directions_and_angles_agree() {
        for dir in Dir::ALL {
            let (dx, dy) = dir.delta();
            assert_eq!(Angle::of(dx, dy), dir.angle());
            assert_eq!(dir.angle().turned(-15).dir(), dir);
        }
    }
}
