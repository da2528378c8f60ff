//! What a bot does at the markers of a set piece, before it thinks of chasing a foe.

use super::Planner;
use super::catalogue_index::Task;
use super::cave::nearest_rock;
use super::route::Goal;
use super::set_pieces::Work;
use super::situation::Situation;
use super::teamwork::my_share;

impl Planner {
    pub(super) fn work_on_set_piece(&mut self, situation: &Situation) -> Option<Goal> {
        let Work { task, place, open } = self.explorer.attempts.under_way(situation)?;
        match task {
            Task::Stand => open.first().map(|&pos| Goal::within(pos, 0)),
            Task::Hold => {
                let unwalled = open.iter().filter(|&&pos| !situation.tile_traits(pos).is_built);
                let needs_stone = unwalled.count() > situation.standing().count()
                    && situation.own.vitals.stone == 0
                    && situation.may_dig;
                match needs_stone.then(|| nearest_rock(situation)).flatten() {
                    Some(rock) => self.dig_out(situation, rock),
                    None => self.hold(situation, open.into_iter()),
                }
            }
            Task::Stay => Some(Goal::within(place, 2)),
            Task::Dig => self.dig_out(situation, my_share(situation, open)?),
            Task::Fight => situation.foes().next().is_none().then(|| Goal::within(place, 2)),
        }
    }
}
