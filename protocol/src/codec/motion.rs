//! The packed section that marks a tick and holds its small, frequent changes.
//!
//! Writer and reader both run [`Op::apply`] after each operation, so indices always refer to the
//! lists as the operations before have left them.

use super::WireError;
use super::bits::{BitReader, BitWriter};
use crate::{
    AbilityId, Actor, ActorId, Angle, Dir, Event, Gauges, HitStyle, Pos, Shot, ShotKindId,
    StatusId, View,
};

const AMOUNT_ORDER: u32 = 4;
const ID_ORDER: u32 = 3;
const SMALL_ORDER: u32 = 1;
const HIT_STYLES: [HitStyle; 4] =
    [HitStyle::Normal, HitStyle::Critical, HitStyle::Heal, HitStyle::Absorbed];

/// In the order of their codes, the commonest first. A bare `usize` is an index into `actors`.
/// `turns` says that the actor now faces the way of its attack.
pub(super) enum Op {
    Step(usize, Dir),
    Fire { shot: Shot, turns: bool },
    Hit(usize, u32, HitStyle),
    EndShot { shot: usize },
    Gauge { gauge: usize, value: u8 },
    Turn(usize, Dir),
    Act { actor: usize, ability: AbilityId, angle: Angle, turns: bool },
    Health(usize, u32),
    Place(usize, Pos),
    Stride(usize, u8),
    Statuses(usize, Vec<StatusId>),
    Remove(usize),
    EndWarning { warning: usize },
}

impl Op {
    /// Changes the View, and returns the event that the operation stands for, if any.
    pub fn apply(self, view: &mut View) -> Option<Event> {
        let actors = &mut view.actors;
        match self {
            Self::Step(actor, dir) => {
                actors[actor].pos = actors[actor].pos.step(dir);
                actors[actor].facing = dir;
            }
            Self::Fire { shot, turns } => {
                if let Some(owner) = place_of(actors, shot.owner).filter(|_| turns) {
                    actors[owner].facing = shot.angle.dir();
                }
                view.shots.push(shot);
            }
            Self::Hit(actor, amount, style) => {
                let target = &mut actors[actor];
                target.hp = match style {
                    HitStyle::Normal | HitStyle::Critical => target.hp.saturating_sub(amount),
                    HitStyle::Heal => target.hp.saturating_add(amount).min(target.max_hp),
                    HitStyle::Absorbed => target.hp,
                };
                return Some(Event::Hit { target: target.id, amount, style });
            }
            Self::EndShot { shot } => drop(view.shots.remove(shot)),
            Self::Gauge { gauge, value } => {
                let Gauges { boss_health, stagger, experience } = &mut view.gauges;
                *[boss_health, stagger, experience][gauge] = value;
            }
            Self::Turn(actor, dir) => actors[actor].facing = dir,
            Self::Act { actor, ability, angle, turns } => {
                if turns {
                    actors[actor].facing = angle.dir();
                }
                return Some(Event::Act { actor: actors[actor].id, ability, angle });
            }
            Self::Health(actor, hp) => actors[actor].hp = hp,
            Self::Place(actor, pos) => actors[actor].pos = pos,
            Self::Stride(actor, stride) => actors[actor].stride = stride,
            Self::Statuses(actor, statuses) => actors[actor].statuses = statuses,
            Self::Remove(actor) => drop(actors.remove(actor)),
            Self::EndWarning { warning } => drop(view.warnings.remove(warning)),
        }
        None
    }

    pub fn write(&self, view: &View, bits: &mut BitWriter) {
        let (code, actor) = self.code_and_actor();
        bits.number(code, 0);
        if let Some(actor) = actor {
            bits.index(actor, view.actors.len());
        }
        match *self {
            Self::Step(_, dir) | Self::Turn(_, dir) => bits.field(dir as u8, 3),
            Self::Fire { shot, turns } => {
                write_shot(shot, view, bits);
                bits.flag(turns);
            }
            Self::Hit(_, amount, style) => {
                bits.number(amount, AMOUNT_ORDER);
                bits.number(style as u8, 0);
            }
            Self::EndShot { shot } => bits.index(shot, view.shots.len()),
            Self::Gauge { gauge, value } => {
                bits.index(gauge, GAUGES);
                bits.change(levels(view.gauges)[gauge].into(), value.into(), SMALL_ORDER);
            }
            Self::Act { actor: _, ability, angle, turns } => {
                bits.number(ability.0, ID_ORDER);
                bits.field(angle.0, 8);
                bits.flag(turns);
            }
            Self::Health(actor, hp) => bits.change(view.actors[actor].hp, hp, SMALL_ORDER),
            Self::Place(_, pos) => bits.pos(pos),
            Self::Stride(_, stride) => bits.number(stride, ID_ORDER),
            Self::Statuses(_, ref statuses) => {
                bits.number(statuses.len() as u32, 0);
                statuses.iter().for_each(|status| bits.number(status.0, ID_ORDER));
            }
            Self::Remove(_) => {}
            Self::EndWarning { warning } => bits.index(warning, view.warnings.len()),
        }
    }

    /// Every index of the result is within `view`.
    pub fn read(view: &View, bits: &mut BitReader) -> Result<Self, WireError> {
        let actor = |bits: &mut BitReader| bits.index(view.actors.len());
        let dir = |bits: &mut BitReader| bits.index(Dir::ALL.len()).map(|dir| Dir::ALL[dir]);
        Ok(match bits.number::<u32>(0)? {
            0 => Self::Step(actor(bits)?, dir(bits)?),
            1 => Self::Fire { shot: read_shot(view, bits)?, turns: bits.flag()? },
            2 => {
                let (target, amount) = (actor(bits)?, bits.number(AMOUNT_ORDER)?);
                let style = HIT_STYLES.get(bits.number::<usize>(0)?);
                Self::Hit(target, amount, *style.ok_or(WireError::OutOfRange("a hit's style"))?)
            }
            3 => Self::EndShot { shot: bits.index(view.shots.len())? },
            4 => {
                let gauge = bits.index(GAUGES)?;
                let value = bits.change(levels(view.gauges)[gauge].into(), SMALL_ORDER)?;
                Self::Gauge { gauge, value }
            }
            5 => Self::Turn(actor(bits)?, dir(bits)?),
            6 => Self::Act {
                actor: actor(bits)?,
                ability: AbilityId(bits.number(ID_ORDER)?),
                angle: Angle(bits.byte()?),
                turns: bits.flag()?,
            },
            7 => {
                let actor = actor(bits)?;
                Self::Health(actor, bits.change(view.actors[actor].hp, SMALL_ORDER)?)
            }
            8 => Self::Place(actor(bits)?, bits.pos()?),
            9 => Self::Stride(actor(bits)?, bits.number(ID_ORDER)?),
            10 => {
                let (actor, count) = (actor(bits)?, bits.number::<u32>(0)?);
                let statuses = (0..count).map(|_| bits.number(ID_ORDER).map(StatusId));
                Self::Statuses(actor, statuses.collect::<Result<_, _>>()?)
            }
            11 => Self::Remove(actor(bits)?),
            12 => Self::EndWarning { warning: bits.index(view.warnings.len())? },
            _ => return Err(WireError::OutOfRange("a motion code")),
        })
    }

    fn code_and_actor(&self) -> (u8, Option<usize>) {
        match *self {
            Self::Step(actor, _) => (0, Some(actor)),
            Self::Fire { .. } => (1, None),
            Self::Hit(actor, ..) => (2, Some(actor)),
            Self::EndShot { .. } => (3, None),
            Self::Gauge { .. } => (4, None),
            Self::Turn(actor, _) => (5, Some(actor)),
            Self::Act { actor, .. } => (6, Some(actor)),
            Self::Health(actor, _) => (7, Some(actor)),
            Self::Place(actor, _) => (8, Some(actor)),
            Self::Stride(actor, _) => (9, Some(actor)),
            Self::Statuses(actor, _) => (10, Some(actor)),
            Self::Remove(actor) => (11, Some(actor)),
            Self::EndWarning { .. } => (12, None),
        }
    }
}

pub(super) const GAUGES: usize = 3;

pub(super) fn levels(Gauges { boss_health, stagger, experience }: Gauges) -> [u8; GAUGES] {
    [boss_health, stagger, experience]
}

pub(super) fn place_of(actors: &[Actor], id: ActorId) -> Option<usize> {
    actors.binary_search_by_key(&id, |actor| actor.id).ok()
}

fn write_shot(Shot { kind, owner, origin, angle, fired }: Shot, view: &View, bits: &mut BitWriter) {
    let place = place_of(&view.actors, owner);
    bits.flag(place.is_some());
    match place {
        Some(place) => bits.index(place, view.actors.len()),
        None => bits.number(owner.0, 0),
    }
    if !place.is_some_and(|place| bits.flag(view.actors[place].pos == origin)) {
        bits.pos(origin);
    }
    bits.number(kind.0, SMALL_ORDER);
    bits.field(angle.0, 8);
    bits.number(view.tick.wrapping_sub(fired), 0);
}

fn read_shot(view: &View, bits: &mut BitReader) -> Result<Shot, WireError> {
    let (owner, origin) = if bits.flag()? {
        let owner = &view.actors[bits.index(view.actors.len())?];
        (owner.id, if bits.flag()? { owner.pos } else { bits.pos()? })
    } else {
        (ActorId(bits.number(0)?), bits.pos()?)
    };
    let (kind, angle) = (ShotKindId(bits.number(SMALL_ORDER)?), Angle(bits.byte()?));
    Ok(Shot { kind, owner, origin, angle, fired: view.tick.wrapping_sub(bits.number(0)?) })
}
