//! Turns what the player holds and presses into the hero's actions.

use std::time::Duration;

use arena_protocol::{Action, Aim, Dir, Pos};
use arena_sim::space::motion::{Ground, can_enter};

use super::keys::Command;
use super::steering::Steering;
use crate::Session;

/// A mouse that has lain still for this long no longer aims.
const POINTER_REST: Duration = Duration::from_secs(3);

/// The tile under the mouse.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    pub tile: Option<Pos>,
    pub moved: Duration,
    pub is_down: bool,
}

impl Pointer {
    pub fn target(self, now: Duration) -> Option<Pos> {
        self.tile.filter(|_| self.is_down || now < self.moved + POINTER_REST)
    }
}

/// Called many times a tick: the session turns down what is not yet due.
pub(super) fn drive(
    steering: &mut Steering,
    pointer: Pointer,
    session: &mut Session,
    now: Duration,
) {
    let aim = pointer.target(now).map_or(Aim::Auto, |tile| Aim::At(tile.centre(1)));
    let attack = Action::Attack(if pointer.is_down { aim } else { Aim::Auto });
    let dash = steering.direction(now).unwrap_or(steering.heading);
    steering.drain(now, |command| {
        let action = match command {
            Command::Wall(dir) => toggle_wall(session, dir),
            Command::Attack => attack,
            Command::Dash => Action::Dash(dash),
            Command::Ability(slot) => Action::Ability(slot, aim),
            Command::Potion => Action::Potion,
            _ => return true,
        };
        session.act(action, now).is_some()
    });
    walk(steering, session, now);
    let is_automatic = steering.auto_attack && has_target(session).unwrap_or(false);
    if is_automatic || pointer.is_down || steering.is_attacking(now) {
        session.act(attack, now);
    }
}

fn toggle_wall(session: &Session, dir: Dir) -> Action {
    let digs = session.predict().is_some_and(|hero| hero.tile(hero.pos.step(dir)).diggable);
    if digs { Action::Dig(dir) } else { Action::Build(dir) }
}

fn walk(steering: &mut Steering, session: &mut Session, now: Duration) {
    let (Some(wanted), Some(hero)) = (steering.direction(now), session.predict()) else { return };
    // A diagonal slides along the wall that it meets.
    let turns = if wanted.is_diagonal() { &[0, -1, 1][..] } else { &[0] };
    let mut ways = turns.iter().map(|&turn| wanted.turned(turn));
    let is_due = session.stamp(now).is_some_and(|tick| tick >= hero.vitals.ready.step);
    match ways.find(|&dir| can_enter(hero.pos, dir, &hero)) {
        _ if !is_due => {}
        Some(dir) if session.act(Action::Step(dir), now).is_some() => {
            steering.heading = wanted;
            steering.stepped();
        }
        _ => steering.blocked(),
    }
}

/// Whether a foe is within reach of the hero's attack.
fn has_target(session: &Session) -> Option<bool> {
    let (from, catalogue) = (session.predict()?.pos, session.catalogue()?);
    let range = catalogue.abilities.get(session.own()?.kit.attack.ability.index())?.range;
    Some(session.view()?.actors.iter().any(|actor| {
        catalogue.actors.get(actor.kind.index()).is_some_and(|kind| {
            kind.role.is_foe() && from.steps_to(actor.pos.nearest_of_body(kind.size, from)) <= range
        })
    }))
}
