//! Steps, dashes, digs and builds, by the step function that clients predict with.

use arena_protocol::{Action, Own, Pos, SeatId, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::content::primitives::TriggerKind;
use crate::content::schema::Flag;
use crate::content::stats::Stat;
use crate::rules::components::{Body, Facing, Fighter};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{Announcer, Arrived, GhostWorked, TriggerEvent};
use crate::rules::terrain::{Level, Placement};
use crate::space::motion::{self, Moved, Walker};

/// How long a ghost's wall stands.
const BRITTLE_WALL_TIME: Tick = 15 * TICKS_PER_SECOND;

#[derive(SystemParam)]
pub(crate) struct Walking<'w, 's> {
    level: ResMut<'w, Level>,
    bodies: Query<'w, 's, (&'static mut Body, &'static mut Facing, &'static Fighter)>,
    arrivals: MessageWriter<'w, Arrived>,
    triggers: MessageWriter<'w, TriggerEvent>,
    chores: MessageWriter<'w, GhostWorked>,
    announcer: Announcer<'w>,
}

impl Walking<'_, '_> {
    pub(super) fn pos_of(&self, hero: Entity) -> Pos {
        self.bodies.get(hero).map(|(body, ..)| body.pos).unwrap_or_default()
    }

    pub(super) fn walk(
        &mut self,
        hero: Entity,
        seat: SeatId,
        own: &mut Own,
        action: Action,
        start: Tick,
    ) {
        let Ok((mut body, mut facing, fighter)) = self.bodies.get_mut(hero) else { return };
        if matches!(action, Action::Dig(_)) && fighter.is(Flag::NoDigging) {
            return self.announcer.refuse(seat, "You cannot dig");
        }
        let (from, vitals, mobility) = (body.pos, &mut own.vitals, &own.kit.mobility);
        let mut walker =
            Walker { pos: from, facing: facing.0, ready: vitals.ready, stone: vitals.stone };
        let Some(moved) = motion::step(&mut walker, action, start, mobility, &*self.level) else {
            if let Some(reason) = refusal(action, own) {
                self.announcer.refuse(seat, reason);
            }
            return;
        };
        (facing.0, vitals.ready, vitals.stone) = (walker.facing, walker.ready, walker.stone);
        let (kind, pos) = match moved {
            Moved::Walked => {
                self.level.move_body(&mut body, walker.pos);
                self.arrivals.write(Arrived { actor: hero, pos: walker.pos });
                if !matches!(action, Action::Dash(_)) {
                    return;
                }
                self.announcer.cue("dash", from);
                (TriggerKind::Dash, from)
            }
            Moved::Dug(pos) => {
                self.level.dig(pos, Some(seat));
                self.announcer.deed(DeedKind::Dig.by(seat));
                (TriggerKind::Dig, pos)
            }
            Moved::Built(pos) if fighter.hp == 0 => {
                let (tile, until) =
                    (self.level.content().builtin.brittle_wall, Some(start + BRITTLE_WALL_TIME));
                self.level.place(pos, Placement { tile, until, builder: Some(seat), strength: 0 });
                self.chores.write(GhostWorked(hero));
                return;
            }
            Moved::Built(pos) => {
                let (tile, strength) =
                    (self.level.content().builtin.wall, fighter.stats()[Stat::WallStrength]);
                self.level
                    .place(pos, Placement { tile, until: None, builder: Some(seat), strength });
                self.announcer.deed(DeedKind::Build.by(seat));
                (TriggerKind::Build, pos)
            }
        };
        // A ghost's perks and gear do nothing.
        self.triggers.write_batch((fighter.hp > 0).then(|| TriggerEvent::new(hero, kind, pos)));
    }
}

/// Why the step function refused an action whose cooldown had ended. Walking into a wall needs no
/// explaining.
fn refusal(action: Action, own: &Own) -> Option<&'static str> {
    let mobility = &own.kit.mobility;
    Some(match action {
        Action::Step(_) => return None,
        _ if mobility.stride == 0 => "You cannot move",
        Action::Dash(_) if mobility.dash_tiles == 0 => "You cannot dash",
        Action::Dash(_) => "No room to dash",
        Action::Build(_) if !mobility.can_build => "You cannot build",
        Action::Build(_) if own.vitals.stone == 0 => "No stone: dig for more",
        Action::Build(_) => "No room for a wall there",
        _ => "Nothing to dig there",
    })
}
