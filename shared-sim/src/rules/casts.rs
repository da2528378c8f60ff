//! Abilities that are about to begin. Any system may add one; `combat` begins them.

use arena_protocol::{AbilityId, ActorId, Angle, Point, Tick};
use bevy_ecs::prelude::Resource;

use super::components::Source;

/// Content whose abilities set each other off without end stops here.
const MAX_WAITING: usize = 128;

/// One use of an ability, or one round of a repeating one.
#[derive(Clone, Copy, Debug, Hash)]
pub(crate) struct Cast {
    pub at: Tick,
    pub source: Source,
    pub ability: AbilityId,
    pub aim: Point,
    pub angle: Angle,
    /// It aims anew at this actor when it begins.
    pub follows: Option<ActorId>,
    /// A detached cast neither keeps its user busy nor ends when the user is stunned or slain.
    pub is_detached: bool,
    /// Ticks for which it has been due and has given way to other attacks.
    pub waited: Tick,
}

impl Cast {
    /// A detached cast that begins as soon as it can.
    pub fn detached(source: Source, ability: AbilityId, aim: Point) -> Self {
        let (source, angle) =
            (Source { ability: Some(ability), ..source }, source.centre().angle_to(aim));
        Self { at: 0, source, ability, aim, angle, follows: None, is_detached: true, waited: 0 }
    }

    /// The ability that this one's `then` or `with` names, with the same user and aim.
    pub fn followed_by(&self, ability: AbilityId) -> Self {
        Self { is_detached: self.is_detached, ..Self::detached(self.source, ability, self.aim) }
    }

    /// The monster that is busy with it. A hero's meteor falls whatever becomes of the hero.
    pub fn channelled_by(&self) -> Option<ActorId> {
        (!self.is_detached && self.source.seat.is_none()).then_some(self.source.id)
    }
}

/// Oldest first.
#[derive(Resource, Default, Hash)]
pub(crate) struct CastQueue(Vec<Cast>);

impl CastQueue {
    pub fn push(&mut self, cast: Cast) {
        if self.0.len() < MAX_WAITING {
            self.0.push(cast);
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Cast> {
        self.0.iter()
    }

    /// Takes out those of the wanted casts whose time has come.
    pub fn take_due(&mut self, now: Tick, is_wanted: impl Fn(&Cast) -> bool) -> Vec<Cast> {
        self.0.extract_if(.., |cast| cast.at <= now && is_wanted(cast)).collect()
    }

    pub fn retain(&mut self, keeps: impl FnMut(&Cast) -> bool) {
        self.0.retain(keeps);
    }
}
