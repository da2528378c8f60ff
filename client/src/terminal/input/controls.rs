//! Turns what the player holds and presses into the hero's actions.

use std::time::Duration;

use arena_protocol::{Action, Aim, Dir, Life, Pos};
use arena_sim::space::motion::{Ground, can_enter};

use super::held::{HeldInput, WallPress};
use super::keys::Command;
use crate::Session;

/// Called many times a tick: the session drops actions that are still cooling down.
pub(crate) fn drive(input: &mut HeldInput, session: &mut Session, now: Duration) {
    let pointer = input.pointer;
    let aim = pointer.target(now).map_or(Aim::Auto, |tile| Aim::At(tile.centre(1)));
    let attack = Action::Attack(if pointer.is_attacking { aim } else { Aim::Auto });
    let dash = input.direction(now).unwrap_or(input.heading);
    let mut wall_press = input.wall_press;
    input.drain(now, |command| match command {
        Command::Wall(dir) => press_wall(session, dir, now).map(|p| wall_press = Some(p)).is_some(),
        Command::Attack => session.act(attack, now).is_some(),
        Command::Dash => session.press(Action::Dash(dash), now),
        Command::Ability(slot) => session.press(Action::Ability(slot, aim), now),
        Command::Potion => session.press(Action::Potion, now),
        _ => true,
    });
    input.wall_press = wall_press;
    let is_busy = input.held_wall(now).is_some_and(|press| hold_wall(press, input, session, now));
    if !is_busy {
        walk(input, session, now);
    }
    let is_automatic = input.auto_attack && has_target(session).unwrap_or(false);
    if is_automatic || pointer.is_attacking || input.is_attacking(now) {
        session.act(attack, now);
    }
}

fn press_wall(session: &mut Session, dir: Dir, now: Duration) -> Option<WallPress> {
    let hero = session.predict()?;
    let site = hero.pos.step(dir);
    let digs = hero.tile(site).diggable;
    let action = if digs { Action::Dig(dir) } else { Action::Build(dir) };
    session.press(action, now).then_some(WallPress {
        dir,
        digs,
        at: now,
        dug: digs.then_some(site),
    })
}

/// Goes on digging or building. Returns whether the hero must stand still for it, because walls
/// are slower than steps and the line would have gaps.
fn hold_wall(
    press: WallPress,
    input: &mut HeldInput,
    session: &mut Session,
    now: Duration,
) -> bool {
    let is_walking = input.direction(now).is_some();
    let Some((action, site)) = next_wall_action(press, is_walking, session) else { return false };
    if session.act(action, now).is_some() && matches!(action, Action::Dig(_)) {
        input.wall_press = Some(WallPress { dug: Some(site), ..press });
    }
    let ready = session.predict().map_or(0, |hero| hero.vitals.ready.wall);
    let is_cooling = session.stamp(now).is_some_and(|tick| tick < ready);
    is_cooling && next_wall_action(press, is_walking, session).is_some()
}

fn next_wall_action(
    WallPress { dir, digs, dug, .. }: WallPress,
    is_walking: bool,
    session: &Session,
) -> Option<(Action, Pos)> {
    let hero = session.predict()?;
    let ahead = hero.pos.step(dir);
    if digs {
        if hero.tile(ahead).diggable {
            return Some((Action::Dig(dir), ahead));
        }
        // Only into what was just dug, so that the hero stops where the tunnel breaks through.
        let tile = &hero.tile(ahead).entry;
        let is_safe = !tile.has_tag("hazard") && !tile.has_tag("looming");
        return (!is_walking && dug == Some(ahead) && is_safe)
            .then_some((Action::Step(dir), ahead));
    }
    // Standing still, the wall grows to both sides instead.
    let turns = if is_walking { &[0][..] } else { &[0, -1, 1] };
    let mut sites = turns.iter().map(|&turn| dir.turned(turn)).map(|way| (way, hero.pos.step(way)));
    let (way, site) =
        sites.find(|&(_, site)| hero.tile(site).buildable && !hero.is_occupied(site))?;
    (hero.vitals.stone > 0).then_some((Action::Build(way), site))
}

fn walk(input: &mut HeldInput, session: &mut Session, now: Duration) {
    let (Some(wanted), Some(hero)) = (input.direction(now), session.predict()) else { return };
    // A diagonal slides along the wall that it meets.
    let turns = if wanted.is_diagonal() { &[0, -1, 1][..] } else { &[0] };
    let mut ways = turns.iter().map(|&turn| wanted.turned(turn));
    let is_due = session.stamp(now).is_some_and(|tick| tick >= hero.vitals.ready.step);
    match ways.find(|&dir| can_enter(hero.pos, dir, &hero)) {
        _ if !is_due => {}
        Some(dir) if session.act(Action::Step(dir), now).is_some() => {
            input.heading = wanted;
            input.stepped();
        }
        _ => input.blocked(),
    }
}

/// Whether the hero stands, with a foe within reach of its attack.
fn has_target(session: &Session) -> Option<bool> {
    let (view, catalogue) = (session.view()?, session.catalogue()?);
    view.hero(session.seat()?).filter(|hero| hero.life == Life::Standing)?;
    let from = session.predict()?.pos;
    let range = catalogue.abilities.get(session.own()?.kit.attack.ability.index())?.range;
    Some(view.actors.iter().any(|actor| {
        catalogue.actors.get(actor.kind.index()).is_some_and(|kind| {
            kind.role.is_foe() && from.steps_to(actor.pos.nearest_of_body(kind.size, from)) <= range
        })
    }))
}
