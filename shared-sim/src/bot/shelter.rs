//! How a bot gets out of a blow that fills the cave: to cover that is there, into the rock, or
//! behind a wall that the party builds around one tile.

use arena_protocol::{Action, Dir, Pos};

use super::Planner;
use super::dodging::cover;
use super::route::Goal;
use super::situation::{Mark, Situation};
use crate::space::motion::Ground;

/// In ticks: the cost of digging one tile and stepping into it.
const DIG_TIME: u32 = 20;
/// Ticks that a bot keeps in hand when it reckons whether it will be in time.
const MARGIN: u32 = 15;
/// Ticks kept in hand to build instead, should the rock turn out too thin.
const BUILD_TIME: u32 = 50;
/// Steps from the middle of the party within which it looks for a place to build.
const RALLY_STEPS: i32 = 5;

impl Planner {
    pub(super) fn take_shelter(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let warning = mark.threat.warning;
        let digs_needed = |pos: Pos| match warning.area.contains(pos) {
            false => Some(0),
            true => alcove(situation, mark, pos).map(|(_, digs)| digs),
        };
        let time_left = warning.lands.saturating_sub(situation.now);
        let best = self.best_tile(situation, |pos| Some(digs_needed(pos)? * DIG_TIME));
        let is_in_time = |&(pos, walk): &(Pos, u32)| {
            let margin = |digs| if digs > 1 { BUILD_TIME } else { MARGIN };
            digs_needed(pos).is_some_and(|digs| walk + digs * DIG_TIME + margin(digs) <= time_left)
        };
        let can_build = situation.has_wall_to_give();
        match best.filter(|best| is_in_time(best) || !can_build || best.1 == 0) {
            Some((pos, _)) => {
                if pos == situation.pos
                    && warning.area.contains(pos)
                    && let Some((dir, _)) = alcove(situation, mark, pos)
                {
                    self.act(Action::Dig(dir));
                }
                Some(Goal::within(pos, 0))
            }
            None => self.build_shelter(situation, mark),
        }
    }

    fn build_shelter(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let rally = rally_point(situation, mark)?;
        if rally == situation.pos {
            let is_built = |pos: Pos| situation.tile_traits(pos).is_built;
            let source = mark.threat.source.unwrap_or(rally.centre(1));
            let is_covered = Dir::ALL.iter().any(|&dir| is_built(rally.step(dir)))
                && !situation.has_line(source, rally.centre(1));
            let extends = |dir: &Dir| {
                situation.can_build(rally.step(*dir))
                    && [-1, 1].iter().any(|&turn| is_built(rally.step(dir.turned(turn))))
            };
            let toward = rally.centre(1).angle_to(source);
            let next =
                Dir::ALL.into_iter().filter(extends).min_by_key(|dir| dir.angle().gap_to(toward));
            let first = cover(situation, &mark.threat).filter(|_| !is_covered);
            if let Some(dir) = first.or(next).or(Some(toward.dir())) {
                self.act(Action::Build(dir));
            }
        }
        Some(Goal::within(rally, 0))
    }
}

/// The way to dig from this tile to ground that the blow will not reach, and how many tiles that is.
fn alcove(situation: &Situation, mark: &Mark, from: Pos) -> Option<(Dir, u32)> {
    let area = &mark.threat.warning.area;
    let is_rock = |pos: Pos| situation.tile_traits(pos).is_rock;
    let ways =
        Dir::STRAIGHT.into_iter().filter(|&dir| situation.may_dig && is_rock(from.step(dir)));
    let digs = |dir: Dir| {
        let behind = from.step(dir).step(dir);
        let is_deep = !area.contains(behind) && (is_rock(behind) || !situation.is_known(behind));
        if area.contains(from.step(dir)) { is_deep.then_some((dir, 2)) } else { Some((dir, 1)) }
    };
    ways.filter_map(digs).min_by_key(|&(_, digs)| digs)
}

/// An open tile amid those who are still exposed, by preference one that already has walls round it.
/// Bots that are near each other work out the same one.
fn rally_point(situation: &Situation, mark: &Mark) -> Option<Pos> {
    let party = situation
        .standing()
        .filter(|it| mark.threat.warning.area.contains(it.actor.pos))
        .filter(|it| situation.answers_together() || it.actor.id == situation.me.id)
        .filter(|it| it.actor.pos.steps_to(situation.pos) <= 2 * RALLY_STEPS as u8);
    let (x, y, count) = party.fold((0, 0, 0), |sum, friend| {
        (sum.0 + i32::from(friend.actor.pos.x), sum.1 + i32::from(friend.actor.pos.y), sum.2 + 1)
    });
    let middle = Pos::default().offset(x.checked_div(count)?, y / count);
    let ring = |pos: Pos| Dir::ALL.map(|dir| pos.step(dir));
    let is_built = |pos: &Pos| situation.tile_traits(*pos).is_built;
    let is_site = |pos: &Pos| situation.tile(*pos).buildable && !situation.is_blocked(*pos);
    let near = middle.offset(-RALLY_STEPS, -RALLY_STEPS).body(2 * RALLY_STEPS as u8 + 1);
    near.filter(|pos| is_site(pos) && !situation.is_harmful(*pos))
        .filter(|&pos| {
            ring(pos).iter().all(|it| is_built(it) || is_site(it)) && ring(pos).iter().any(is_site)
        })
        .min_by_key(|&pos| {
            (ring(pos).iter().filter(|it| !is_built(it)).count(), pos.distance_squared(middle))
        })
}
