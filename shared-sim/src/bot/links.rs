//! Parting two foes that shield each other.

use arena_protocol::Pos;

use super::Planner;
use super::route::Goal;
use super::situation::Situation;
use super::teamwork::my_share;
use crate::space::ray::tiles_between;

/// A bot this near to the link builds on it even if a friend is nearer, who may have no stone.
const NEARBY_STEPS: u8 = 4;

impl Planner {
    pub(super) fn break_link(&mut self, situation: &Situation) -> Option<Goal> {
        let mut linked = situation.things.iter().filter(|thing| thing.condition.is_linked);
        let (one, other) = (linked.next()?, linked.next()?);
        let link: Vec<Pos> = tiles_between(one.centre(), other.centre()).collect();
        let sites = link.iter().copied().filter(|&pos| situation.can_build(pos));
        let site = sites.min_by_key(|pos| pos.distance_squared(situation.pos))?;
        if site.steps_to(situation.pos) > NEARBY_STEPS {
            my_share(situation, vec![site])?;
        }
        self.build_on(situation, |pos| link.contains(&pos));
        Some(Goal::beside(site))
    }
}
