//! The effects that move a body: pushes, charges and blinks.

use arena_protocol::{Angle, Point, Pos, Tick, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::shapes::charge_path;
use super::statuses::accepts;
use super::warnings::BlockCredit;
use crate::content::primitives::{Effect, Seconds};
use crate::rules::components::{Body, Facing, Fighter, Footprint, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{Announcer, Arrived, Effects, Impact};
use crate::rules::resources::{Roster, RunConfig};
use crate::rules::terrain::Level;
use crate::space::geometry::point_along;
use crate::space::motion::Ground;
use crate::space::ray;

/// How far a body charges or blinks when its source gives no aim or range, as a trap does not.
const DEFAULT_DISTANCE: i32 = 4;

/// Handles `Effect::Push`.
pub(crate) fn push(
    (InRef(impact), In(tiles)): (InRef<Impact>, In<i8>),
    config: Res<RunConfig>,
    mut level: ResMut<Level>,
    mut bodies: Query<(&mut Body, &Fighter)>,
) {
    let source = &impact.source;
    for &target in &impact.bodies {
        let Ok((mut body, fighter)) = bodies.get_mut(target) else { continue };
        let is_fixed = body.size > 1 || fighter.stride(config.content(), &body) == 0;
        if is_fixed || !accepts(fighter, &body, source) || source.centre() == body.centre() {
            continue;
        }
        let away = source.centre().angle_to(body.centre()).dir();
        let dir = if tiles < 0 { away.turned(4) } else { away };
        let blocks = body.footprint == Footprint::Blocker;
        for _ in 0..tiles.unsigned_abs() {
            let next = body.pos.step(dir);
            let is_taken = level.is_blocked(next) || blocks && level.hero_within(next, 1);
            if is_taken || !level.can_step(body.pos, 1, dir) {
                break;
            }
            level.move_body(&mut body, next);
        }
    }
}

/// Moves the user of an effect.
#[derive(SystemParam)]
pub(crate) struct UserMover<'w, 's> {
    roster: Res<'w, Roster>,
    level: ResMut<'w, Level>,
    bodies: Query<'w, 's, (&'static mut Body, &'static Facing)>,
    arrivals: MessageWriter<'w, Arrived>,
}

impl UserMover<'_, '_> {
    /// The user and where it is going. When the level itself strikes, whoever it strikes is the
    /// user, and one that is aimed at itself goes straight ahead.
    fn user(&self, impact: &Impact) -> Option<(Entity, Body, Point, Angle)> {
        let struck = impact.bodies.first().copied().filter(|_| impact.source.side.is_none());
        let entity = self.roster.find(impact.source.id).or(struck)?;
        let (&body, facing) = self.bodies.get(entity).ok()?;
        if !body.covers(impact.aim.tile()) {
            return Some((entity, body, impact.aim, impact.angle));
        }
        let ahead = point_along(body.centre(), facing.0.angle(), DEFAULT_DISTANCE);
        Some((entity, body, ahead, facing.0.angle()))
    }

    /// Puts it there, and moves aside the heroes whom it lands on.
    fn land(&mut self, entity: Entity, pos: Pos) {
        if let Ok((mut body, _)) = self.bodies.get_mut(entity) {
            self.level.move_body(&mut body, pos);
            self.arrivals.write(Arrived { actor: entity, pos });
        }
        for hero in self.roster.heroes() {
            if let Ok((mut body, _)) = self.bodies.get_mut(hero) {
                self.level.unstick(&mut body);
            }
        }
    }
}

/// Handles `Effect::Charge`, and gives the user's new place.
pub(crate) fn charge(
    (InRef(impact), In(stun)): (InRef<Impact>, In<Tick>),
    config: Res<RunConfig>,
    mut mover: UserMover,
    mut effects: Effects,
    (mut blocks, mut announcer): (BlockCredit, Announcer),
) -> Option<Pos> {
    let (content, (entity, body, _, angle)) = (config.content(), mover.user(impact)?);
    let range = impact.source.ability.map(|ability| content[ability].range.0);
    let range = range.filter(|&range| range > 0).unwrap_or(DEFAULT_DISTANCE);
    let user = Source { pos: body.pos, size: body.size, side: Some(body.side), ..impact.source };
    let (path, wall) = charge_path(&mover.level, &user, angle, range);
    let end = *path.last()?;
    mover.level.smash(path.iter().flat_map(|pos| pos.body(body.size)));
    mover.land(entity, end);
    if let Some(wall) = wall {
        let body = Body { pos: end, ..body };
        blocks.credit(wall, &mut announcer);
        mover.level.smash([wall.pos]);
        let stunned = Effect::Status { status: content.builtin.stunned, seconds: Seconds(stun) };
        effects.on_body(&[stunned], user, entity, &body);
        announcer.cue("stun", wall.pos);
        if wall.builder.is_some() {
            announcer.deed(DeedKind::Stun.by(wall.builder));
        }
        let text = format!("{} crashes into a wall, stunned.", content[body.kind].name);
        announcer.log_if_seen(Tone::Good, text, &body);
    }
    Some(end)
}

/// Handles `Effect::Blink`, and gives the user's new place.
pub(crate) fn blink(InRef(impact): InRef<Impact>, mut mover: UserMover) -> Option<Pos> {
    let (entity, user, aim, _) = mover.user(impact)?;
    // A large body is aimed at a place, even one that it already covers.
    let aim = if user.size > 1 { impact.aim } else { aim }.tile();
    let corner = aim.offset(-i32::from(user.size / 2), -i32::from(user.size / 2));
    if user.size > 1 && !corner.body(user.size).any(|tile| mover.level.is_sealed(tile)) {
        mover.level.smash(corner.body(user.size));
        mover.land(entity, corner);
        return Some(corner);
    }
    let target = impact.bodies.first().filter(|&&target| user.size == 1 && target != entity);
    let behind = target.and_then(|&target| mover.bodies.get(target).ok()).map(|(foe, facing)| {
        let back = facing.0.turned(4).angle();
        (foe.middle(), point_along(foe.centre(), back, i32::from(foe.size / 2 + 1)).tile())
    });
    let anchor = if aim == impact.aim.tile() { aim } else { user.middle() };
    let (anchor, wanted) = behind.unwrap_or((anchor, corner));
    // Never through a wall that cannot be dug, so never into or out of a vault.
    let is_sealed = |pos| mover.level.is_sealed(pos);
    let is_open_to = |to: &Pos| {
        !is_sealed(anchor)
            && ray::first_between(anchor.centre(1), to.centre(1), is_sealed).is_none()
    };
    let pos = mover.level.free_spot(wanted, user.size, 2).filter(is_open_to)?;
    mover.land(entity, pos);
    Some(pos)
}
