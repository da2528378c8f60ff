//! The chores of a fight: reviving, holding runes and fetching power-ups. Bots cannot talk, so each
//! works out from the shared View who is best placed, and all come to the same answer.

use arena_protocol::{Action, Life, Pos, Role};

use super::route::Goal;
use super::situation::{Friend, Situation};
use super::{Planner, Policy};
use crate::space::motion::Ground;

/// Steps that a bot will go for a power-up.
const FETCH_STEPS: u8 = 10;

/// Beside a downed friend, if it falls to this bot to raise them.
pub(super) fn revival(situation: &Situation) -> Option<Goal> {
    let down =
        situation.party.iter().filter(|friend| matches!(friend.hero.life, Life::Down { .. }));
    let fallen = down.filter(|_| situation.helps()).map(|friend| friend.actor.pos);
    Some(Goal::within(my_share(situation, fallen.collect())?, 1))
}

pub(super) fn power_up(situation: &Situation) -> Option<Goal> {
    let orbs = situation.with_role(Role::Pickup).map(|orb| orb.actor.pos);
    let orbs = orbs.filter(|&pos| !situation.is_solid(pos) && situation.is_safe(pos));
    let mine = my_share(situation, orbs.collect())?;
    (mine.steps_to(situation.pos) <= FETCH_STEPS).then(|| Goal::within(mine, 0))
}

impl Planner {
    pub(super) fn hold_rune(&mut self, situation: &Situation) -> Option<Goal> {
        self.hold(situation, situation.with_role(Role::Rune).map(|rune| rune.actor.pos))
    }

    /// Holds one of these places with a wall if it has the stone, and with its feet if not.
    pub(super) fn hold(
        &mut self,
        situation: &Situation,
        runes: impl Iterator<Item = Pos>,
    ) -> Option<Goal> {
        let is_held_by_other = |pos| {
            let is_other = |friend: &&Friend| friend.hero.seat != situation.seat;
            !situation.helps()
                && pos != situation.pos
                && situation.standing().filter(is_other).any(|it| it.actor.pos == pos)
        };
        let open =
            runes.filter(|&pos| !situation.tile_traits(pos).is_built && !is_held_by_other(pos));
        let rune = my_share(situation, open.collect())?;
        if !(situation.can_build(rune)
            || rune == situation.pos
                && situation.has_wall_to_give()
                && situation.tile(rune).buildable)
        {
            return Some(Goal::within(rune, 0));
        }
        if rune.steps_to(situation.pos) == 1 {
            self.act(Action::Build(situation.dir_to(rune)?));
        }
        Some(Goal::beside(rune))
    }
}

/// The chore that falls to this bot when the nearest pairs of hero and chore are matched first. A
/// person counts only for a chore that they are already at.
pub(super) fn my_share(situation: &Situation, mut chores: Vec<Pos>) -> Option<Pos> {
    if chores.is_empty() || situation.policy == Policy::Turret {
        return None;
    }
    let is_counted = |friend: &&Friend| situation.helps() || friend.hero.seat == situation.seat;
    let ghost =
        situation.party.iter().filter(|it| situation.is_ghost && it.hero.seat == situation.seat);
    let mut free: Vec<&Friend> = situation.standing().chain(ghost).filter(is_counted).collect();
    loop {
        let pairs =
            free.iter().flat_map(|friend| chores.iter().map(move |&chore| (*friend, chore)));
        let (taker, chore) = pairs
            .filter(|(friend, chore)| !friend.is_person || friend.actor.pos.steps_to(*chore) <= 1)
            .min_by_key(|(friend, chore)| friend.actor.pos.distance_squared(*chore))?;
        if taker.hero.seat == situation.seat {
            return Some(chore);
        }
        free.retain(|friend| friend.hero.seat != taker.hero.seat);
        chores.retain(|&other| other != chore);
    }
}
