//! How systems tell each other things. A system writes one of these and calls no other system.

use arena_protocol::{AbilityId, Action, Angle, Event, Point, Pos, SeatId, Tick, TileId, Tone};
use bevy_ecs::prelude::{Entity, Message, MessageWriter, Messages, ResMut, World};
use bevy_ecs::system::SystemParam;

use super::components::{Body, Boss, Source};
use super::deeds::Deed;
use crate::content::primitives::{Effect, TriggerKind};

/// Declares the messages that any number of systems read, and then those that one system drains.
macro_rules! messages {
    (read: $($read:ident $name:ident),*; drained: $($drained:ident),*) => {
        pub(super) fn register(world: &mut World) {
            $(world.init_resource::<Messages<$read>>();)*
            $(world.init_resource::<Messages<$drained>>();)*
        }

        /// Drops the messages of the tick before last, which every reader has had.
        pub(super) fn expire(($(mut $name,)*): ($(ResMut<Messages<$read>>,)*)) {
            $($name.update();)*
        }
    };
}

messages! {
    read: ActionRequested actions, UseAbility uses, MoveMonster moves, Arrived arrivals,
        Pulsed pulses, Damaged hits, PhaseBegan phases, FightWon wins, GhostWorked chores,
        SetPieceEnded endings;
    drained: ApplyEffects, Felled, TriggerEvent, Announcement
}

/// A hero's Request, other than a move, whose time has come.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct ActionRequested {
    pub hero: Entity,
    pub action: Action,
    /// Where the hero stood, as a later step of the same tick may already have been made.
    pub from: Pos,
    /// The tick from which its cooldown counts.
    pub start: Tick,
}

/// A hero or a monster has paid for an ability, and uses it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct UseAbility {
    pub user: Source,
    pub ability: AbilityId,
    pub aim: Point,
    /// Turns shots off their aim, in 256ths of a turn.
    pub sway: i32,
}

/// A monster has decided where to go.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct MoveMonster {
    pub monster: Entity,
    pub way: Way,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Way {
    Toward(Pos),
    AwayFrom(Pos),
    /// Straight through rock, and round built walls.
    Tunnelling(Pos),
    Random,
}

/// An actor has come to a new tile by its own power.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Arrived {
    pub actor: Entity,
    pub pos: Pos,
}

/// Once a second for each fighter that has health.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Pulsed(pub Entity);

/// An entry of the effect queue.
#[derive(Message, Clone, Debug)]
pub(crate) struct ApplyEffects {
    pub effects: Vec<Effect>,
    pub impact: Impact,
}

/// Who causes some effects, and whom and where they strike. Every source fills in all of it, which
/// is why every effect works from every source.
#[derive(Clone, Debug)]
pub(crate) struct Impact {
    pub source: Source,
    pub bodies: Vec<Entity>,
    /// Sorted.
    pub tiles: Vec<Pos>,
    pub aim: Point,
    pub angle: Angle,
}

impl Impact {
    pub fn on_body(source: Source, entity: Entity, body: &Body) -> Self {
        let mut tiles: Vec<_> = body.tiles().collect();
        tiles.sort_unstable();
        Self { bodies: vec![entity], tiles, ..Self::on_tile(source, body.middle()) }
    }

    pub fn on_tile(source: Source, pos: Pos) -> Self {
        let aim = pos.centre(1);
        let angle = source.centre().angle_to(aim);
        Self { source, bodies: Vec::new(), tiles: vec![pos], aim, angle }
    }
}

/// Adds to the effect queue.
#[derive(SystemParam)]
pub(crate) struct Effects<'w>(MessageWriter<'w, ApplyEffects>);

impl Effects<'_> {
    pub fn apply(&mut self, effects: &[Effect], impact: Impact) {
        self.0.write(ApplyEffects { effects: effects.to_vec(), impact });
    }

    pub fn on_body(&mut self, effects: &[Effect], source: Source, entity: Entity, body: &Body) {
        if !effects.is_empty() {
            self.apply(effects, Impact::on_body(source, entity, body));
        }
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Damaged {
    pub target: Entity,
    pub pos: Pos,
    pub amount: u32,
    pub source: Source,
}

/// A fighter's health has reached 0.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Felled {
    pub target: Entity,
    pub source: Source,
}

/// Something that the triggers of `bearer` may answer.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct TriggerEvent {
    pub bearer: Entity,
    pub kind: TriggerKind,
    /// Whoever else took part.
    pub other: Option<Entity>,
    /// What was used, or what hit or healed.
    pub ability: Option<AbilityId>,
    pub pos: Pos,
}

impl TriggerEvent {
    pub fn new(bearer: Entity, kind: TriggerKind, pos: Pos) -> Self {
        Self { bearer, kind, other: None, ability: None, pos }
    }

    pub fn by(self, ability: Option<AbilityId>) -> Self {
        Self { ability, ..self }
    }

    pub fn with(self, other: Option<Entity>) -> Self {
        Self { other, ..self }
    }
}

/// A ghost has done something for the party.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct GhostWorked(pub Entity);

/// A boss has begun its next phase.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct PhaseBegan(pub Boss);

/// The last boss of the fight has fallen.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct FightWon;

/// The set piece with this index in the level has been won or lost.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct SetPieceEnded(pub usize);

/// Something that players may be told. `view` decides whether they are.
#[derive(Message, Clone, Debug)]
pub(crate) enum Announcement {
    /// Whatever tiles it names are still cut down to those in sight.
    Event(Event),
    /// Told only if some of this body is in sight.
    IfSeen(Event, Body),
    Hint(Hint),
    /// Why a seat's Request did nothing.
    Refusal(SeatId, &'static str),
    /// Told only in the run's story.
    Deed(Deed),
}

/// Advice that is given once a run.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Hint {
    /// A key of the content's `hints`.
    Rule(&'static str),
    Tile(TileId),
}

#[derive(SystemParam)]
pub(crate) struct Announcer<'w>(MessageWriter<'w, Announcement>);

impl Announcer<'_> {
    pub fn event(&mut self, event: Event) {
        self.0.write(Announcement::Event(event));
    }

    pub fn if_seen(&mut self, event: Event, body: &Body) {
        self.0.write(Announcement::IfSeen(event, *body));
    }

    pub fn cue(&mut self, key: &str, pos: Pos) {
        self.event(Event::Cue { key: key.into(), pos });
    }

    /// In the text, `{hero}` and `{other}` stand for the names of the first and second seat.
    pub fn log(&mut self, tone: Tone, text: impl Into<String>, seats: &[SeatId]) {
        let (hero, other) = (seats.first().copied(), seats.get(1).copied());
        self.event(Event::Log { tone, text: text.into(), hero, other });
    }

    pub fn log_if_seen(&mut self, tone: Tone, text: String, body: &Body) {
        self.if_seen(Event::Log { tone, text, hero: None, other: None }, body);
    }

    pub fn deed(&mut self, deed: Deed) {
        self.0.write(Announcement::Deed(deed));
    }

    pub fn hint(&mut self, hint: Hint) {
        self.0.write(Announcement::Hint(hint));
    }

    pub fn refuse(&mut self, seat: SeatId, reason: &'static str) {
        self.0.write(Announcement::Refusal(seat, reason));
    }
}
