//! The chores of a fight: reviving, holding runes and fetching power-ups. Bots cannot talk, so each
//! works out from the shared View who is best placed, and all come to the same answer.

use arena_protocol::{Action, Life, Pos, Role};

use super::route::Place;
use super::scene::{Friend, Scene};
use super::{Mind, Policy};
use crate::motion::Ground;

/// Steps that a bot will go for a power-up.
const FETCH_STEPS: u8 = 10;

/// Beside a downed friend, if it falls to this bot to raise them.
pub(super) fn revival(scene: &Scene) -> Option<Place> {
    let down = scene.party.iter().filter(|friend| matches!(friend.hero.life, Life::Down { .. }));
    let fallen = down.filter(|_| scene.helps()).map(|friend| friend.actor.pos);
    Some(Place::within(my_share(scene, fallen.collect())?, 1))
}

pub(super) fn power_up(scene: &Scene) -> Option<Place> {
    let orbs = scene.with_role(Role::Pickup).map(|orb| orb.actor.pos);
    let orbs = orbs.filter(|&pos| !scene.is_solid(pos) && scene.is_safe(pos));
    let mine = my_share(scene, orbs.collect())?;
    (mine.steps_to(scene.pos) <= FETCH_STEPS).then(|| Place::within(mine, 0))
}

impl Mind {
    /// Holds a rune with a wall if it has the stone, and with its feet if not.
    pub(super) fn hold_rune(&mut self, scene: &Scene) -> Option<Place> {
        let runes = scene.with_role(Role::Rune).map(|rune| rune.actor.pos);
        let is_held_by_other = |pos| {
            let is_other = |friend: &&Friend| friend.hero.seat != scene.seat;
            !scene.helps()
                && pos != scene.pos
                && scene.standing().filter(is_other).any(|it| it.actor.pos == pos)
        };
        let open = runes.filter(|&pos| !scene.tile_lore(pos).is_built && !is_held_by_other(pos));
        let rune = my_share(scene, open.collect())?;
        let has_wall_to_give = scene.may_build() && scene.own.vitals.stone > 0;
        if !(scene.can_build(rune)
            || rune == scene.pos && has_wall_to_give && scene.tile(rune).buildable)
        {
            return Some(Place::within(rune, 0));
        }
        if rune.steps_to(scene.pos) == 1 {
            self.act(Action::Build(scene.dir_to(rune)?));
        }
        Some(Place { near: 1, ..Place::within(rune, 1) })
    }
}

/// The chore that falls to this bot when the nearest pairs of hero and chore are matched first. A
/// person counts only for a chore that they are already at.
fn my_share(scene: &Scene, mut chores: Vec<Pos>) -> Option<Pos> {
    if chores.is_empty() || scene.policy == Policy::Turret {
        return None;
    }
    let is_counted = |friend: &&Friend| scene.helps() || friend.hero.seat == scene.seat;
    let mut free: Vec<&Friend> = scene.standing().filter(is_counted).collect();
    loop {
        let pairs =
            free.iter().flat_map(|friend| chores.iter().map(move |&chore| (*friend, chore)));
        let (taker, chore) = pairs
            .filter(|(friend, chore)| !friend.is_person || friend.actor.pos.steps_to(*chore) <= 1)
            .min_by_key(|(friend, chore)| friend.actor.pos.distance_squared(*chore))?;
        if taker.hero.seat == scene.seat {
            return Some(chore);
        }
        free.retain(|friend| friend.hero.seat != taker.hero.seat);
        chores.retain(|&other| other != chore);
    }
}
