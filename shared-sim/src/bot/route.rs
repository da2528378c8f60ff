//! Finds the quickest way to a kind of goal, and keeps it until it stops making sense.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use arena_protocol::{Angle, Dir, Pos, Tick};

use super::situation::{Situation, in_range};
use crate::space::grid::Grid;
use crate::space::motion::{Ground, step_ticks};

// What a tile costs beyond the step onto it, in ticks of detour that would be as bad.
const DIG_COST: u32 = 30;
const MONSTER_COST: u32 = 40;
const HARM_COST: u32 = 70;
const THREAT_COST: u32 = 40;
/// For being on a tile as an attack lands there.
pub(super) const HIT_COST: u32 = 300;

/// Tiles looked at before a bot settles for less than the goal that it wanted.
const NEARBY: usize = 160;
/// Ticks before a search that found nothing is tried again.
const RETRY: Tick = 12;
/// How far from the wanted side of a foe will do, in 256ths of a turn.
const SIDE_TOLERANCE: u8 = 56;

/// Anywhere within a band of distances from a body.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Goal {
    pub body: Pos,
    pub size: u8,
    pub near: u8,
    pub far: u8,
    /// Whether nothing solid may be in between.
    pub needs_line: bool,
    /// The side of the body to be on, if that is little trouble.
    pub side: Option<Angle>,
}

impl Goal {
    pub fn within(body: Pos, far: u8) -> Self {
        Self { body, size: 1, near: 0, far, needs_line: false, side: None }
    }

    /// Next to the tile, and not on it.
    pub fn beside(tile: Pos) -> Self {
        Self { near: 1, ..Self::within(tile, 1) }
    }

    pub fn holds(&self, situation: &Situation, pos: Pos) -> bool {
        let nearest = self.body.nearest_of_body(self.size, pos);
        let bearing = || self.body.centre(self.size).angle_to(pos.centre(1));
        in_range(pos, nearest, self.far)
            && pos.steps_to(nearest) >= self.near
            && self.side.is_none_or(|side| bearing().gap_to(side) <= SIDE_TOLERANCE)
            && (!self.needs_line || situation.has_line(pos.centre(1), nearest.centre(1)))
    }

    /// The fewest steps that it could take to get there.
    pub fn steps_from(&self, pos: Pos) -> u32 {
        let steps = pos.steps_to(self.body.nearest_of_body(self.size, pos));
        steps.saturating_sub(self.far).max(self.near.saturating_sub(steps)).into()
    }
}

/// What a search may do on its way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SearchMode {
    /// Digs, fights and enters the unknown where that is quickest.
    Travel,

    /// Only walks, and minds when each attack lands.
    Flee,
}

#[derive(Clone, Copy, Default)]
struct Visit {
    /// The search that wrote this, so that the grid never needs clearing.
    search: u32,
    cost: u32,
    /// Ticks from now until the hero can leave the tile again.
    leaves: u32,
    came_by: Dir,
}

#[derive(Default)]
pub(super) struct Router {
    visits: Grid<Visit>,
    searches: u32,
    open: BinaryHeap<Reverse<(u32, u32, Pos)>>,
    /// The tiles still to walk, the next one last.
    path: Vec<Pos>,
    retries: Tick,
}

impl Router {
    pub fn forget(&mut self) {
        self.path.clear();
    }

    pub fn destination(&self) -> Option<Pos> {
        self.path.first().copied()
    }

    /// The next tile on the way to `goal`; `None` once there, or if there is no way.
    pub fn toward(&mut self, situation: &Situation, goal: Goal) -> Option<Pos> {
        let arrives = |goal: &Goal, pos| goal.holds(situation, pos) && situation.is_safe(pos);
        if arrives(&goal, situation.pos) {
            self.forget();
            return None;
        }
        // From afar, a way to where a moving body was is as good as a new one.
        let slack = self.path.len() as u32 / 4;
        let serves = |end| arrives(&goal, end) || (1..=slack).contains(&goal.steps_from(end));
        if self.destination().is_some_and(serves)
            && let Some(next) = self.next_tile(situation)
        {
            return Some(next);
        }
        if situation.now < self.retries {
            return None;
        }

        let distance = goal.steps_from(situation.pos) as usize;
        let any_side = Goal { side: None, ..goal };
        let mut search = |goal: Goal, limit| {
            let estimate = |pos| goal.steps_from(pos) * u32::from(situation.stride());
            let score = |pos| arrives(&goal, pos).then_some(0);
            self.search(situation, SearchMode::Travel, limit, estimate, score).is_some()
        };
        let limit = NEARBY + distance * distance * 8;
        let is_found = goal.side.is_some() && distance < 4 && search(goal, NEARBY / 2)
            || search(any_side, if situation.threats.is_empty() { limit * 4 } else { limit });
        if !is_found || self.path.is_empty() {
            self.retries = situation.now + RETRY;
        }
        self.next_tile(situation)
    }

    /// The next tile of the kept way, if the hero is still on it and it still looks good.
    pub fn next_tile(&mut self, situation: &Situation) -> Option<Pos> {
        self.path.pop_if(|next| *next == situation.pos);
        let next = *self.path.last()?;
        let visit = self.visits[next];
        let from = next.step(visit.came_by.turned(4));
        let planned = visit.cost - self.visits[from].cost;
        let cost = step_cost(situation, SearchMode::Travel, from, visit.came_by, 0);
        let is_good = from == situation.pos && cost.is_some_and(|(_, cost)| cost <= planned);
        if !is_good {
            self.forget();
        }
        is_good.then_some(next)
    }

    /// The first tile of the way that the last search found.
    pub fn first_tile(&self) -> Option<Pos> {
        self.path.last().copied()
    }

    /// Keeps the way to the tile whose cost and `score` add up to the least, among up to `limit`
    /// tiles, and gives its cost. `estimate` must not overstate the cost that remains from a tile.
    pub fn search(
        &mut self,
        situation: &Situation,
        mode: SearchMode,
        limit: usize,
        estimate: impl Fn(Pos) -> u32,
        score: impl Fn(Pos) -> Option<u32>,
    ) -> Option<u32> {
        let terrain = &situation.view.terrain;
        if (self.visits.width(), self.visits.height()) != (terrain.width, terrain.height) {
            self.visits = Grid::filled(terrain.width, terrain.height, Visit::default());
        }
        self.forget();
        self.visits.get(situation.pos)?;
        self.searches += 1;
        let search = self.searches;
        self.visits[situation.pos] = Visit { search, ..Visit::default() };
        self.open.clear();
        self.open.push(Reverse((0, 0, situation.pos)));

        let mut best: Option<(u32, Pos)> = None;
        let mut visited = 0;
        while let Some(Reverse((promise, remaining, pos))) = self.open.pop() {
            let here = self.visits[pos];
            if visited == limit || best.is_some_and(|(total, _)| total <= promise) {
                break;
            }
            if promise - remaining > here.cost {
                continue;
            }
            visited += 1;
            if let Some(total) = score(pos).map(|score| here.cost + score)
                && best.is_none_or(|(least, _)| total < least)
            {
                best = Some((total, pos));
            }
            for dir in Dir::ALL {
                let next = pos.step(dir);
                let Some(known) = self.visits.get(next) else { continue };
                let to_beat = if known.search == search { known.cost } else { u32::MAX };
                if to_beat > here.cost
                    && let Some((ticks, cost)) = step_cost(situation, mode, pos, dir, here.leaves)
                    && here.cost + cost < to_beat
                {
                    let (cost, leaves) = (here.cost + cost, here.leaves + ticks);
                    self.visits[next] = Visit { search, cost, leaves, came_by: dir };
                    let remaining = estimate(next);
                    self.open.push(Reverse((cost + remaining, remaining, next)));
                }
            }
        }

        let (_, end) = best?;
        let mut pos = end;
        while pos != situation.pos {
            self.path.push(pos);
            pos = pos.step(self.visits[pos].came_by.turned(4));
        }
        Some(self.visits[end].cost)
    }
}

/// The ticks and the whole cost of a step that starts `delay` ticks from now, if it can be made.
#[inline]
fn step_cost(
    situation: &Situation,
    mode: SearchMode,
    from: Pos,
    dir: Dir,
    delay: u32,
) -> Option<(u32, u32)> {
    let to = from.step(dir);
    let tile = situation.tile_traits(to);
    let flees = mode == SearchMode::Flee;
    let can_dig = || {
        // A wall on a rune or a plate is there to hold it.
        let holds_rune = tile.is_built
            && situation.things.iter().chain(&situation.markers).any(|thing| thing.covers(to));
        tile.is_diggable
            && !tile.is_weapon
            && situation.may_dig
            && !flees
            && !dir.is_diagonal()
            && !holds_rune
    };
    let cuts_corner =
        || [-1, 1].iter().any(|&turn| situation.is_solid(from.step(dir.turned(turn))));
    if tile.is_solid && !can_dig() || dir.is_diagonal() && cuts_corner() {
        return None;
    }
    let is_blocked = situation.is_blocked(to);
    if is_blocked && flees {
        return None;
    }

    let drag = if situation.own.kit.mobility.sure_footed { 0 } else { tile.drag };
    let ticks = step_ticks(situation.stride().saturating_add(drag), dir);
    let mut cost = ticks
        + u32::from(tile.is_solid) * DIG_COST
        + u32::from(is_blocked) * MONSTER_COST
        + u32::from(tile.is_harmful) * HARM_COST
        + u32::from(tile.is_trigger && situation.has_people) * HIT_COST;
    for threat in situation.threats_to(to) {
        let stay = situation.now + delay..situation.now + delay + ticks;
        cost += if flees {
            u32::from(stay.contains(&threat.warning.lands)) * HIT_COST
        } else {
            THREAT_COST
        };
    }
    Some((ticks, cost))
}
