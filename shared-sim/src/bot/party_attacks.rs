//! How a bot answers the attacks that take a party, all but the shelter.

use arena_protocol::{Action, Dir, Pos, Role};

use super::catalogue_index::MarkKind;
use super::dodging::cover;
use super::route::{Goal, SearchMode};
use super::situation::{Friend, Mark, Situation, in_range};
use super::{Planner, Policy};
use crate::space::geometry::disc;
use crate::space::motion::Ground;
use crate::space::ray::tiles_between;

/// Tiles looked at for a place to go.
const SEARCH_TILES: usize = 200;
/// In ticks of running: what it is worth to spare a friend, to bring a mark to the boss, and to be
/// a tile further from the other end of a tether.
const FRIEND_COST: u32 = 150;
const BOSS_WORTH: u32 = 80;
const TILE_APART_WORTH: u32 = 14;
/// With fewer ticks left than this, a carrier only keeps away from friends.
const LAST_MOMENT: u32 = 18;
/// With fewer ticks left than this, a tether that running has not snapped is walled.
const WALL_INSTEAD: u32 = 40;
/// A friend further away than this many steps will not come to share a blow.
const GATHER_STEPS: u8 = 12;
const STAND_IN_WALLS: usize = 2;
/// Only this many of the nearest go to a pinned friend.
const RESCUERS: usize = 3;

impl Planner {
    /// Where the marks that the bot has noticed want it to be. It may build or dig for them too.
    pub(super) fn answer_marks(&mut self, situation: &Situation) -> Option<Goal> {
        let (own, others): (Vec<_>, Vec<_>) = situation.marks.iter().partition(|mark| mark.is_mine);
        let others = others.into_iter().filter(|_| situation.answers_together());
        own.into_iter().chain(others).find_map(|mark| match (mark.kind, mark.is_mine) {
            (MarkKind::Shelter, _) => self.take_shelter(situation, mark),
            (MarkKind::Share, true) => Some(self.stand_for_share(situation, mark)),
            (MarkKind::Share, false) => {
                let marked = situation.marked(mark).next()?.actor.pos;
                Some(Goal::within(marked, mark.threat.ability.radius.saturating_sub(1).max(1)))
            }
            // Two who share a tile would run the same way, so one of them waits.
            (MarkKind::Carry | MarkKind::Tether, true) if gives_way(situation, mark.kind, 0) => {
                Some(Goal::within(situation.pos, 0))
            }
            (MarkKind::Carry, true) => self.carry(situation, mark),
            (MarkKind::Carry, false) => None,
            (MarkKind::Tether, true) => self.break_tether(situation, mark),
            (MarkKind::Tether, false) => {
                self.build_on(situation, |pos| mark.threat.warning.area.contains(pos));
                None
            }
            (MarkKind::Pin, true) => self.hide_from_pin(situation, mark),
            (MarkKind::Pin, false) => self.rescue(situation, mark),
        })
    }

    /// The tile that is best by `score` for the walk to it.
    pub(super) fn best_tile(
        &mut self,
        situation: &Situation,
        score: impl Fn(Pos) -> Option<u32>,
    ) -> Option<(Pos, u32)> {
        let score = |pos| score(pos).filter(|_| situation.is_known(pos) && situation.is_safe(pos));
        let cost = self.router.search(situation, SearchMode::Flee, SEARCH_TILES, |_| 0, score)?;
        Some((self.router.destination().unwrap_or(situation.pos), cost))
    }

    /// Builds on a neighbouring tile that is wanted. Returns whether there is one.
    pub(super) fn build_on(
        &mut self,
        situation: &Situation,
        is_wanted: impl Fn(Pos) -> bool,
    ) -> bool {
        let is_site = |dir: &Dir| {
            is_wanted(situation.pos.step(*dir)) && situation.can_build(situation.pos.step(*dir))
        };
        Dir::ALL
            .into_iter()
            .find(is_site)
            .inspect(|&dir| _ = self.act(Action::Build(dir)))
            .is_some()
    }

    fn stand_for_share(&mut self, situation: &Situation, mark: &Mark) -> Goal {
        let is_near = |friend: &Friend| friend.actor.pos.steps_to(situation.pos) <= GATHER_STEPS;
        let expects_friends = situation.answers_together() && situation.others().any(is_near);
        let around = disc(situation.pos, mark.threat.ability.radius.into());
        let walls = around.filter(|&pos| situation.tile_traits(pos).is_built).count();
        if !expects_friends && walls < STAND_IN_WALLS && !situation.is_harmful(situation.pos) {
            self.build_on(situation, |pos| mark.threat.warning.area.contains(pos));
        }
        Goal::within(situation.pos, u8::from(!situation.is_safe(situation.pos)) * 3)
    }

    fn carry(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let radius = mark.threat.ability.radius;
        let has_time = mark.threat.warning.lands > situation.now + LAST_MOMENT;
        let boss = situation.foes().find(|foe| foe.kind.role == Role::Boss);
        let boss = boss.filter(|_| !gives_way(situation, MarkKind::Carry, 2 * radius));
        let score = |pos: Pos| {
            let friends = situation.others().filter(|_| situation.answers_together());
            let hit = friends
                .filter(|friend| in_range(pos, friend.actor.pos, radius + u8::from(has_time)));
            let misses =
                boss.is_some_and(|boss| has_time && !in_range(pos, boss.nearest_to(pos), radius));
            Some(hit.count() as u32 * FRIEND_COST + u32::from(misses) * BOSS_WORTH)
        };
        Some(Goal::within(self.best_tile(situation, score)?.0, 0))
    }

    fn break_tether(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let area = &mark.threat.warning.area;
        let partner = situation.marked(mark).find(|friend| friend.actor.id != situation.me.id);
        let far_end = || area.tiles().max_by_key(|pos| pos.distance_squared(situation.pos));
        let end = match (situation.policy, mark.threat.source) {
            (Policy::Loner, Some(source)) => source.tile(),
            _ => partner.map(|it| it.actor.pos).or_else(far_end)?,
        };
        let gap = |pos: Pos| pos.distance_squared(end).isqrt() as u32;
        let farthest = gap(situation.pos) + SEARCH_TILES.isqrt() as u32;
        let away = self
            .best_tile(situation, |pos| Some(farthest.saturating_sub(gap(pos)) * TILE_APART_WORTH));
        let away = away.map_or(situation.pos, |(pos, _)| pos);
        let is_late = mark.threat.warning.lands <= situation.now + WALL_INSTEAD;
        if mark.threat.reading.thinks_of_wall || is_late || gap(away) < gap(situation.pos) + 3 {
            let link: Vec<_> = tiles_between(situation.pos.centre(1), end.centre(1)).collect();
            let is_link = |pos| match situation.policy {
                Policy::Loner => link.contains(&pos),
                _ => area.contains(pos),
            };
            if self.build_on(situation, is_link) {
                return Some(Goal::within(situation.pos, 0));
            }
        }
        Some(Goal::within(away, 0))
    }

    /// Only a hero whom no friend can help is free to do this.
    fn hide_from_pin(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let source = mark.threat.source?;
        let is_hidden = |pos: Pos| !situation.has_line(source, pos.centre(1));
        if is_hidden(situation.pos) && situation.is_safe(situation.pos) {
            return Some(Goal::within(situation.pos, 0));
        }
        if let Some(dir) =
            cover(situation, &mark.threat).filter(|_| situation.is_safe(situation.pos))
        {
            self.act(Action::Build(dir));
            return Some(Goal::within(situation.pos, 0));
        }
        let has_room_for_wall = |pos: Pos| {
            let last = tiles_between(source, pos.centre(1)).last();
            last.is_some_and(|site| situation.can_build(site))
        };
        let place = self
            .best_tile(situation, |pos| (is_hidden(pos) || has_room_for_wall(pos)).then_some(0));
        Some(Goal::within(place?.0, 0))
    }

    /// Walls off the line to a pinned friend, or without stone stands in it.
    fn rescue(&mut self, situation: &Situation, mark: &Mark) -> Option<Goal> {
        let pinned = situation.marked(mark).next()?.actor;
        let mut line = situation.line_of_pin(mark)?;
        line.retain(|&pos| !situation.is_blocked(pos));
        let steps = |from: Pos| line.iter().map(|pos| pos.steps_to(from)).min();
        let rivals = situation.others().filter(|it| it.actor.id != pinned.id);
        let nearer =
            rivals.filter(|it| !it.is_person && steps(it.actor.pos) < steps(situation.pos));
        if line.iter().any(|&pos| situation.is_solid(pos)) || nearer.count() >= RESCUERS {
            return None;
        }
        if self.build_on(situation, |pos| line.contains(&pos)) {
            return Some(Goal::within(situation.pos, 0));
        }
        let nearest = |is_fit: &dyn Fn(Pos) -> bool| {
            line.iter()
                .copied()
                .filter(|&pos| is_fit(pos))
                .min_by_key(|pos| pos.distance_squared(situation.pos))
        };
        match nearest(&|pos| situation.can_build(pos)) {
            Some(site) => Some(Goal::beside(site)),
            None => Some(Goal::within(
                nearest(&|pos| !situation.is_harmful(pos) && !situation.is_ghost)?,
                0,
            )),
        }
    }
}

/// Whether a friend of an earlier seat, within these steps, has the same kind of mark.
fn gives_way(situation: &Situation, kind: MarkKind, steps: u8) -> bool {
    situation.answers_together()
        && situation.others().any(|friend| {
            friend.hero.seat < situation.seat
                && friend.actor.pos.steps_to(situation.pos) <= steps
                && situation.catalogue.condition(friend.actor).mark == Some(kind)
        })
}
