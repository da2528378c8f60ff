//! Which tiles are on the screen, and where.

use arena_protocol::{Pos, Terrain};
use ratatui::layout::{Position, Rect};

/// Cells are about twice as high as wide, so two make a square.
pub(super) const TILE_CELLS: i32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(in crate::terminal) struct Camera {
    pub area: Rect,
    /// The tile at the top left. It is negative where a small level is centred.
    left: i32,
    top: i32,
}

impl Camera {
    /// Moves only when the target strays from the middle, because a move redraws every cell.
    pub fn follow(&mut self, target: Pos, area: Rect, terrain: &Terrain) {
        let axis = |start: i32, target: u8, shown: i32, length: u8| {
            let (centred, spare) = (i32::from(target) - shown / 2, i32::from(length) - shown);
            let slack = if (start - centred).abs() > shown / 4 { 0 } else { shown / 8 };
            let start = start.clamp(centred - slack, centred + slack);
            if spare < 0 { spare / 2 } else { start.clamp(0, spare) }
        };
        self.left = axis(self.left, target.x, i32::from(area.width) / TILE_CELLS, terrain.width);
        self.top = axis(self.top, target.y, area.height.into(), terrain.height);
        self.area = area;
    }

    pub fn tile_at(self, cell: Position) -> Option<Pos> {
        let x = self.left + (i32::from(cell.x) - i32::from(self.area.x)) / TILE_CELLS;
        let y = self.top + i32::from(cell.y) - i32::from(self.area.y);
        Some(Pos::new(x.try_into().ok()?, y.try_into().ok()?)).filter(|_| self.area.contains(cell))
    }

    /// The cell `across` to the right of a tile's first, if it is on the screen.
    pub fn cell_of(self, tile: Pos, across: i32) -> Option<Position> {
        let (x, y) = self.place(tile);
        let cell = Position::new((x + across).try_into().ok()?, y.try_into().ok()?);
        self.area.contains(cell).then_some(cell)
    }

    /// The tile on the screen that is nearest to one off it.
    pub fn nearest_shown(self, tile: Pos) -> Pos {
        let right = self.left + i32::from(self.area.width) / TILE_CELLS - 1;
        let bottom = self.top + i32::from(self.area.height) - 1;
        let (x, y) = (i32::from(tile.x).min(right), i32::from(tile.y).min(bottom));
        Pos::default().offset(x.max(self.left), y.max(self.top))
    }

    pub fn tiles(self) -> impl Iterator<Item = Pos> {
        self.area
            .positions()
            .step_by(TILE_CELLS as usize)
            .filter_map(move |cell| self.tile_at(cell))
    }

    fn place(self, tile: Pos) -> (i32, i32) {
        let x = i32::from(self.area.x) + (i32::from(tile.x) - self.left) * TILE_CELLS;
        (x, i32::from(self.area.y) + i32::from(tile.y) - self.top)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn corner_tiles(target: Pos, terrain: &Terrain) -> [Option<Pos>; 2] {
        let mut camera = Camera::default();
        camera.follow(target, Rect::new(0, 2, 58, 19), terrain);
        assert_eq!(camera.tile_at(camera.cell_of(target, 1).unwrap()), Some(target));
        [(0, 2), (57, 20)].map(|cell| camera.tile_at(cell.into()))
    }

    #[test]
    fn it_follows_and_stops_at_the_edge() {
        let cave = Terrain::unknown(64, 48);
        let corners = |x, y| corner_tiles(Pos::new(x, y), &cave).map(|pos| pos.map(|p| (p.x, p.y)));
        assert_eq!(corners(1, 1), [Some((0, 0)), Some((28, 18))]);
        assert_eq!(corners(30, 25), [Some((16, 16)), Some((44, 34))]);
        assert_eq!(corners(62, 46), [Some((35, 29)), Some((63, 47))]);
        assert_eq!(corner_tiles(Pos::new(5, 5), &Terrain::unknown(20, 20))[0], None);
    }
}
