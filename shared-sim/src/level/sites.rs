//! Rectangles set aside for set pieces. The generator takes them for solid and leads a passage to
//! each entrance, so no way through the level depends on what is inside.

use arena_protocol::{Dir, Pos};

use super::Cell;
use super::builder::{LayoutBuilder, rectangle, square};
use crate::rng::Rng;

/// Tiles of rock around a site, which leaves room for the clearing before an entrance.
const MARGIN: i32 = 3;
const TRIES: usize = 80;

/// The outline of a set piece.
#[derive(Clone, Debug)]
pub(crate) struct SitePlan {
    width: i32,
    height: i32,
    /// Each as its place among the tiles, row by row, and the way out of it.
    entrances: Vec<(usize, Dir)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Site {
    /// Indexes the plans that were asked for.
    pub plan: usize,
    /// Where each tile of the plan lies, row by row. The plan may be mirrored.
    pub tiles: Vec<Pos>,
    /// The floor just outside the entrances.
    pub doorsteps: Vec<Pos>,
}

impl SitePlan {
    /// `None` without an entrance, or with one that is not in exactly one edge.
    pub fn new(width: u8, height: u8, entrances: impl Iterator<Item = usize>) -> Option<Self> {
        let (width, height) = (i32::from(width), i32::from(height));
        let way_out = |index: usize| {
            let (x, y) = (index as i32 % width, index as i32 / width);
            let side = |at: i32, size: i32| i32::from(at == size - 1) - i32::from(at == 0);
            let dir = Dir::of_signs(side(x, width), side(y, height));
            Some((index, dir.filter(|dir| !dir.is_diagonal())?))
        };
        let entrances: Vec<_> = entrances.map(way_out).collect::<Option<_>>()?;
        (!entrances.is_empty()).then_some(Self { width, height, entrances })
    }
}

/// A plan for which the level has no room is left out.
pub(super) fn reserve(
    builder: &mut LayoutBuilder,
    plans: &[&SitePlan],
    rng: &mut Rng,
) -> Vec<Site> {
    let mut sites = Vec::new();
    for (index, plan) in plans.iter().enumerate() {
        let Some(corner) = (0..TRIES).find_map(|_| roll_corner(builder, plan, rng)) else {
            continue;
        };
        let (flip_x, flip_y) = (rng.percent(50), rng.percent(50));
        let place = |x: i32, y: i32| {
            let mirror = |at: i32, size: i32, flip| if flip { size - 1 - at } else { at };
            corner.offset(mirror(x, plan.width, flip_x), mirror(y, plan.height, flip_y))
        };
        let beyond = |index: usize, (dx, dy): (i32, i32), steps: i32| {
            place(index as i32 % plan.width + dx * steps, index as i32 / plan.width + dy * steps)
        };
        let count = (plan.width * plan.height) as usize;
        let tiles: Vec<_> = (0..count).map(|index| beyond(index, (0, 0), 0)).collect();
        tiles.iter().for_each(|&pos| builder.cells[pos] = Cell::Site);
        let mut doorsteps = Vec::new();
        for &(entrance, dir) in &plan.entrances {
            builder.carve(square(beyond(entrance, dir.delta(), 2), 1));
            doorsteps.push(beyond(entrance, dir.delta(), 1));
        }
        builder.anchors.push(doorsteps[0]);
        sites.push(Site { plan: index, tiles, doorsteps });
    }
    sites
}

fn roll_corner(builder: &LayoutBuilder, plan: &SitePlan, rng: &mut Rng) -> Option<Pos> {
    let (width, height) = builder.size();
    let (across, down) = (plan.width + 2 * MARGIN, plan.height + 2 * MARGIN);
    let outer =
        Pos::default().offset(rng.between(1, width - across), rng.between(1, height - down));
    let is_rock = |pos| builder.is_spare_rock(pos);
    rectangle(outer, across, down).all(is_rock).then(|| outer.offset(MARGIN, MARGIN))
}
