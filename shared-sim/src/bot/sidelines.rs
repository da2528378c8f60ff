//! What a bot does while it cannot fight: downed, dead, or waiting in the antechamber.

use arena_protocol::Life;

use super::Planner;
use super::cave::nearest_rock;
use super::route::Goal;
use super::situation::Situation;

/// A ghost sets out for a friend once it has this much stone to bring.
const WORTH_CARRYING: u8 = 3;

impl Planner {
    /// Crawls to the nearest friend, and lies still while being revived.
    pub(super) fn crawl(&mut self, situation: &Situation, life: Life) -> Option<Goal> {
        let is_tended = matches!(life, Life::Down { revive: Some(_), .. });
        let friend =
            situation.others().min_by_key(|it| it.actor.pos.distance_squared(situation.pos));
        friend.filter(|_| !is_tended).map(|friend| Goal::within(friend.actor.pos, 1))
    }

    /// Builds where a wall is needed, and otherwise fetches stone for the living, each in turn.
    pub(super) fn haunt(&mut self, situation: &Situation) -> Option<Goal> {
        let stone = situation.own.vitals.stone;
        let is_useful = situation.answers_together() && situation.has_wall_to_give();
        let wall = is_useful.then(|| {
            self.answer_marks(situation)
                .or_else(|| self.answer_call(situation))
                .or_else(|| self.hold_rune(situation))
        });
        wall.flatten().or_else(|| match nearest_rock(situation) {
            Some(rock) if stone < WORTH_CARRYING && situation.may_dig => {
                self.dig_out(situation, rock)
            }
            _ => {
                let turn = (situation.now / 90) as usize % situation.others().count().max(1);
                let friend = situation.others().nth(turn).filter(|_| situation.helps())?;
                Some(Goal::within(friend.actor.pos, 1))
            }
        })
    }

    /// Walks to the plate once people have dug a way to it, and leaves the lessons to them.
    pub(super) fn wait_on_plate(&mut self, situation: &Situation) {
        self.best_tile(situation, |pos| situation.tile_traits(pos).is_plate.then_some(0));
        if let Some(next) = self.router.first_tile() {
            self.advance(situation, next);
        }
    }
}
