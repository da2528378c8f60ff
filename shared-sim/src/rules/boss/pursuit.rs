//! How a boss moves between its attacks.

use arena_protocol::{Pos, TICKS_PER_SECOND, Tick};

use crate::content::Rulebook;
use crate::rules::components::{Body, Boss};
use crate::rules::messages::Way;
use crate::space::geometry::point_along;

/// A boss that roams gives up a goal that it has not reached in this time.
const PATIENCE: Tick = 5 * TICKS_PER_SECOND;
/// A partner stays where it is while it is less than this much beyond its gap.
const SLACK: i32 = 2;

/// Where a boss that roams is heading, and until when.
#[derive(Default, Hash)]
pub(super) struct Course(Option<(Pos, Tick)>);

impl Course {
    /// `None` is to stay. `leader` is the twin from which a partner keeps its distance.
    pub fn way(
        &mut self,
        (body, boss): (&Body, Boss),
        (prey, leader): (&Body, Option<&Body>),
        content: &Rulebook,
        now: Tick,
    ) -> Option<Way> {
        if let (Some(leader), Some(def)) = (leader, &content[boss.id].partner) {
            match body.distance_squared(leader).isqrt() - def.gap.0 {
                ..0 => return Some(Way::AwayFrom(leader.pos)),
                0..SLACK => return None,
                _ => {}
            }
        }
        let overshoot @ 1.. = content[body.kind].roams else { return Some(Way::Toward(prey.pos)) };
        self.0.take_if(|(goal, until)| *until <= now || body.nearest(*goal).steps_to(*goal) <= 1);
        let (goal, _) = self.0.get_or_insert_with(|| {
            let through = body.centre().angle_to(prey.centre());
            (point_along(prey.centre(), through, overshoot.into()).tile(), now + PATIENCE)
        });
        Some(Way::Tunnelling(*goal))
    }
}
