//! Which tiles are on the screen, and where.

use std::ops::Range;

use arena_protocol::{Pos, Terrain};
use ratatui::layout::{Position, Rect};

/// Cells are about twice as high as wide, so two make a square.
pub(crate) const TILE_CELLS: i32 = 2;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Camera {
    pub area: Rect,
    /// The tile at the top left. It is negative where a small level is centred.
    left: i32,
    top: i32,
}

/// The fewest tiles that are shown on each side of the hero.
const HERO_MARGIN: i32 = 4;

impl Camera {
    /// Shows the hero, and the boss too where both fit. `boss` is a position and a body's size.
    pub fn follow(&mut self, hero: Pos, boss: Option<(Pos, u8)>, area: Rect, terrain: &Terrain) {
        let span = |start: u8, size: u8| i32::from(start)..i32::from(start) + i32::from(size);
        let across = boss.map(|(pos, size)| span(pos.x, size));
        let down = boss.map(|(pos, size)| span(pos.y, size));
        let columns = i32::from(area.width) / TILE_CELLS;
        self.left = scroll(self.left, hero.x.into(), across, columns, terrain.width.into());
        self.top = scroll(self.top, hero.y.into(), down, area.height.into(), terrain.height.into());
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

/// The first of the `shown` tiles on one axis of a level that has `length`. It moves only when it
/// has to, because a move redraws every cell.
fn scroll(start: i32, hero: i32, boss: Option<Range<i32>>, shown: i32, length: i32) -> i32 {
    let margin = HERO_MARGIN.min((shown - 1) / 3).max(0);
    let (mut low, mut high) = (hero + margin + 1 - shown.max(1), hero - margin);
    let mut ideal = hero - shown / 2;
    if let Some(boss) = boss {
        // How far the boss is from fitting. The view leans towards it less as that grows.
        let excess = (boss.end - shown - high).max(low - boss.start).max(0);
        let lean = ((high - low) / 2 - excess).max(0);
        ideal += ((boss.start + boss.end - 1 - 2 * hero) / 4).clamp(-lean, lean);
        if excess == 0 && boss.end - shown <= boss.start {
            (low, high) = (low.max(boss.end - shown), high.min(boss.start));
        }
    }
    let slack = if (start - ideal).abs() > shown / 4 { 0 } else { shown / 8 };
    let start = start.clamp(ideal - slack, ideal + slack).clamp(low, high);
    let spare = length - shown;
    if spare < 0 { spare / 2 } else { start.clamp(0, spare) }
}

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(0, 2, 58, 19);

    fn corner_tiles(hero: Pos, terrain: &Terrain) -> [Option<Pos>; 2] {
        let mut camera = Camera::default();
        camera.follow(hero, None, AREA, terrain);
        assert_eq!(camera.tile_at(camera.cell_of(hero, 1).unwrap()), Some(hero));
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

    #[test]
    fn the_hero_always_has_a_margin_and_the_boss_shows_wherever_it_fits() {
        let (cave, hero) = (Terrain::unknown(100, 100), Pos::new(50, 50));
        let mut camera = Camera::default();
        for boss in Pos::new(10, 10).body(80) {
            camera.follow(hero, Some((boss, 3)), AREA, &cave);
            let shows =
                |pos: Pos, size| pos.body(size).all(|tile| camera.cell_of(tile, 1).is_some());
            assert!(shows(hero.offset(-4, -4), 9), "{boss:?}");
            let fits = (26..=72).contains(&boss.x) && (36..=62).contains(&boss.y);
            assert_eq!(shows(boss, 3), fits, "{boss:?}");
        }
    }
}
