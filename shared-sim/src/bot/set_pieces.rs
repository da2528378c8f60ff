//! A bot's part in a set piece. It reads what to do from the markers, and begins none for people.

use arena_protocol::{KindId, Pos, TICKS_PER_SECOND, Tick};

use super::catalogue_index::{MarkerKind, Task};
use super::route::Goal;
use super::situation::{Seen, Situation};

/// Bots give up on a step this long after they first set about it.
const PATIENCE: Tick = 75 * TICKS_PER_SECOND;
/// Bots help while a person who leads them is this many steps from a marker at most.
const HELPING_STEPS: u8 = 18;

/// When the bot first set about each step, which is told by the kind of its markers.
#[derive(Default)]
pub(super) struct Attempts(Vec<(KindId, Tick)>);

/// The step of a set piece that a bot is working on.
pub(super) struct Work {
    pub task: Task,
    /// The nearest of its markers.
    pub place: Pos,
    /// The markers at which the bot could do something.
    pub open: Vec<Pos>,
}

impl Attempts {
    /// The step of a set piece that has been begun, if the party is at it.
    pub fn under_way(&mut self, situation: &Situation) -> Option<Work> {
        let leader = situation.leader();
        let is_near = |it: &Seen| it.actor.pos.steps_to(leader.actor.pos) <= HELPING_STEPS;
        let (marker, task) =
            self.nearest(situation, |it| !it.kind.begins && (!leader.is_person || is_near(it)))?;
        let same_step = situation.markers.iter().filter(|it| it.actor.kind == marker.actor.kind);
        let open = same_step.filter(|it| match task {
            Task::Stand => it.actor.owner.map_or(!leader.is_person, |seat| seat == situation.seat),
            Task::Dig => !it.condition.is_held,
            Task::Hold | Task::Stay | Task::Fight => true,
        });
        Some(Work { task, place: marker.actor.pos, open: open.map(|it| it.actor.pos).collect() })
    }

    /// The place at which to begin the nearest set piece that the party has seen.
    pub fn beginning(&mut self, situation: &Situation) -> Option<Goal> {
        let (marker, _) = self.nearest(situation, |marker| marker.kind.begins)?;
        Some(Goal::within(marker.actor.pos, 0))
    }

    fn nearest<'a>(
        &mut self,
        situation: &'a Situation,
        is_wanted: impl Fn(&Seen) -> bool,
    ) -> Option<(&'a Seen<'a>, Task)> {
        let since = |kind| self.0.iter().find(|it| it.0 == kind).map(|it| it.1);
        let tasks = situation.markers.iter().filter_map(|marker| match marker.kind.marker {
            Some(MarkerKind::Task(task)) if is_wanted(marker) => Some((marker, task)),
            _ => None,
        });
        let (marker, task) = tasks
            .filter(|(it, _)| since(it.actor.kind).is_none_or(|at| situation.now < at + PATIENCE))
            .min_by_key(|(it, _)| it.actor.pos.distance_squared(situation.pos))?;
        if since(marker.actor.kind).is_none() {
            self.0.push((marker.actor.kind, situation.now));
        }
        Some((marker, task))
    }
}
