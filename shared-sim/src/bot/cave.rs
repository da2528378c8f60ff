//! What a bot digs during a fight: things to bring down on the boss, veins, drains, and plain stone.

use arena_protocol::{Action, Pos, Role, Stage};

use super::Planner;
use super::catalogue_index::TileTraits;
use super::route::Goal;
use super::situation::Situation;
use super::teamwork::my_share;

/// Steps that a bot will go to dig something.
const DIG_STEPS: i32 = 6;
/// A weapon is broken once the boss's body is this many steps from it.
const WEAPON_STEPS: u8 = 2;
const CLAIM_STEPS: u8 = 4;

impl Planner {
    pub(super) fn use_cave(&mut self, situation: &Situation) -> Option<Goal> {
        if !situation.may_dig || situation.view.run.stage != Stage::Fighting {
            return None;
        }
        let boss = situation.foes().find(|foe| foe.kind.role == Role::Boss);
        let is_by_boss =
            |pos| boss.is_some_and(|it| it.nearest_to(pos).steps_to(pos) <= WEAPON_STEPS);
        let is_by_hazard = |pos: Pos| pos.offset(-2, -2).body(5).any(|it| situation.is_harmful(it));
        // What a person stands near is left for them to find.
        let people = || situation.standing().filter(|friend| friend.is_person);
        let is_claimed = |pos: Pos| people().any(|it| it.actor.pos.steps_to(pos) <= CLAIM_STEPS);
        let worth = near(situation, |pos, tile| {
            tile.is_reward
                || tile.is_weapon && is_by_boss(pos)
                || tile.is_drain && is_by_hazard(pos)
        });
        let needs_stone = situation.own.vitals.stone == 0 && situation.may_build();
        let tile = my_share(situation, worth.filter(|&pos| !is_claimed(pos)).collect())
            .or_else(|| needs_stone.then(|| nearest_rock(situation)).flatten())?;
        self.dig_out(situation, tile)
    }

    /// Goes beside the tile, and digs it.
    pub(super) fn dig_out(&mut self, situation: &Situation, tile: Pos) -> Option<Goal> {
        if tile.steps_to(situation.pos) == 1 {
            self.act(Action::Dig(situation.dir_to(tile)?));
        }
        Some(Goal::beside(tile))
    }
}

pub(super) fn nearest_rock(situation: &Situation) -> Option<Pos> {
    near(situation, |_, tile| tile.is_rock).min_by_key(|pos| pos.distance_squared(situation.pos))
}

fn near(
    situation: &Situation,
    is_wanted: impl Fn(Pos, TileTraits) -> bool,
) -> impl Iterator<Item = Pos> {
    let square = situation.pos.offset(-DIG_STEPS, -DIG_STEPS).body(2 * DIG_STEPS as u8 + 1);
    square.filter(move |&pos| is_wanted(pos, situation.tile_traits(pos)))
}
