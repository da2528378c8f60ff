//! Turns a room's Views into sections: each tick as its difference from the one before.

use super::bits::BitWriter;
use super::motion::{self, Op, place_of};
use super::{checksum, plain, section, section::tag, tiles, warnings};
use crate::{
    Actor, ActorId, Angle, Dir, Event, Hero, Run, TICKS_PER_SECOND, Terrain, TileId, View,
};

/// One for a room: what it writes is the same for everybody there.
#[derive(Clone, Debug)]
pub struct ViewStream {
    /// What a client has after reading all that was written.
    baseline: View,
}

impl ViewStream {
    pub fn new(view: &View) -> Self {
        Self { baseline: view.clone() }
    }

    /// The View as of the last tick written.
    #[doc(hidden)]
    pub fn view(&self) -> &View {
        &self.baseline
    }

    /// Appends the whole View as of the last tick written, for whoever joins or has fallen behind.
    pub fn write_snapshot(&self, frame: &mut Vec<u8>) {
        let View { tick, terrain, actors, heroes, shots, warnings, run, gauges } = &self.baseline;
        // Most of a level is unknown or repeats, so its tiles travel packed.
        let Terrain { width, height, tiles } = terrain;
        let bare = Terrain { width: *width, height: *height, tiles: Vec::new() };
        let view = (tick, bare, actors, heroes, shots, warnings, run, gauges);
        plain::write_section(frame, tag::SNAPSHOT, &view);
        tiles::write(&mut vec![TileId::UNKNOWN; tiles.len()], tiles, frame);
    }

    /// Appends one tick. Another level, or a tick that is not the next, is sent as a snapshot.
    pub fn write_tick(&mut self, view: &View, events: &[Event], frame: &mut Vec<u8>) {
        let old = &self.baseline;
        let follows = view.tick == old.tick.wrapping_add(1)
            && view.run.depth == old.run.depth
            && (view.terrain.width, view.terrain.height) == (old.terrain.width, old.terrain.height)
            && !tiles::are_forgotten(&old.terrain.tiles, &view.terrain.tiles);
        if follows {
            self.write_delta(view, events, frame);
        } else {
            self.baseline.clone_from(view);
            self.write_snapshot(frame);
            events.iter().for_each(|event| plain::write_section(frame, tag::EVENT, event));
        }
        if view.tick.is_multiple_of(TICKS_PER_SECOND) {
            checksum::write(view, frame);
        }
    }

    fn write_delta(&mut self, view: &View, events: &[Event], frame: &mut Vec<u8>) {
        let View { tick, terrain, actors, heroes, shots: _, warnings, run, gauges: _ } = view;
        let old = &mut self.baseline;
        old.tick = *tick;
        let mut unpacked = Vec::new();
        section::write(frame, tag::MOTION, |body| {
            let mut packer = Packer { old, new: view, bits: BitWriter::new(body) };
            // Moves come first, so that a shot starts where its owner now stands.
            packer.moves();
            packer.shots();
            unpacked.extend(events.iter().filter(|event| !packer.event(event)));
            packer.remaining_changes();
            packer.ended_warnings();
            packer.gauges();
        });
        tiles::write(&mut old.terrain.tiles, &terrain.tiles, frame);
        for actor in add_missing(&mut old.actors, actors, |actor| actor.id) {
            plain::write_section(frame, tag::ACTOR, actor);
        }
        for warning in add_missing(&mut old.warnings, warnings, |warning| warning.id) {
            warnings::write(warning, *tick, frame);
        }
        write_heroes(&mut old.heroes, heroes, frame);
        write_run(&mut old.run, run, frame);
        unpacked.iter().for_each(|event| plain::write_section(frame, tag::EVENT, event));
    }
}

/// Yields each of `new` that `old` lacks, and adds it. Both are ordered by id, and the motion
/// section has already removed from `old` all that is not in `new`.
fn add_missing<'a, T: Clone, Id: PartialEq>(
    old: &mut Vec<T>,
    new: &'a [T],
    id: impl Fn(&T) -> Id,
) -> impl Iterator<Item = &'a T> {
    new.iter().enumerate().filter_map(move |(place, item)| {
        let is_missing = old.get(place).is_none_or(|known| id(known) != id(item));
        is_missing.then(|| old.insert(place, item.clone())).map(|()| item)
    })
}

fn write_heroes(old: &mut Vec<Hero>, new: &Vec<Hero>, frame: &mut Vec<u8>) {
    if old == new {
        return;
    }
    if old.iter().map(|hero| hero.seat).eq(new.iter().map(|hero| hero.seat)) {
        let changed = new.iter().zip(&*old).filter(|(new, old)| new != old);
        changed.for_each(|(hero, _)| plain::write_section(frame, tag::HERO, hero));
    } else {
        plain::write_section(frame, tag::HEROES, new);
    }
    old.clone_from(new);
}

fn write_run(old: &mut Run, new: &Run, frame: &mut Vec<u8>) {
    if old == new {
        return;
    }
    old.lit.clone_from(&new.lit);
    if old == new {
        plain::write_section(frame, tag::LIT, &new.lit);
    } else {
        plain::write_section(frame, tag::RUN, new);
        old.clone_from(new);
    }
}

/// Writes the operations that bring `old` closer to `new`, and applies them to `old`.
struct Packer<'a> {
    old: &'a mut View,
    new: &'a View,
    bits: BitWriter<'a>,
}

impl Packer<'_> {
    fn emit(&mut self, op: Op) {
        op.write(self.old, &mut self.bits);
        op.apply(self.old);
    }

    fn moves(&mut self) {
        let mut new = self.new.actors.iter().peekable();
        for place in 0..self.old.actors.len() {
            let (id, from) = (self.old.actors[place].id, self.old.actors[place].pos);
            while new.next_if(|actor| actor.id < id).is_some() {}
            let Some(to) = new.next_if(|actor| actor.id == id).map(|actor| actor.pos) else {
                continue;
            };
            if from != to {
                let (dx, dy) = from.delta_to(to);
                let step = Dir::of_signs(dx, dy).filter(|&dir| from.step(dir) == to);
                self.emit(step.map_or(Op::Place(place, to), |dir| Op::Step(place, dir)));
            }
        }
    }

    fn shots(&mut self) {
        let mut kept = 0;
        while let Some(shot) = self.old.shots.get(kept) {
            if self.new.shots.get(kept) == Some(shot) {
                kept += 1;
            } else {
                self.emit(Op::EndShot { shot: kept });
            }
        }
        for &shot in &self.new.shots[kept..] {
            self.emit(Op::Fire { shot, turns: self.ends_up_facing(shot.owner, shot.angle) });
        }
    }

    /// Whether the event has a packed form.
    fn event(&mut self, event: &Event) -> bool {
        let place = |id| place_of(&self.old.actors, id);
        let op = match *event {
            Event::Hit { target, amount, style } => {
                place(target).map(|target| Op::Hit(target, amount, style))
            }
            Event::Act { actor, ability, angle } => {
                let turns = self.ends_up_facing(actor, angle);
                place(actor).map(|actor| Op::Act { actor, ability, angle, turns })
            }
            _ => None,
        };
        op.map(|op| self.emit(op)).is_some()
    }

    fn ends_up_facing(&self, actor: ActorId, angle: Angle) -> bool {
        self.new.actor(actor).is_some_and(|actor| actor.facing == angle.dir())
    }

    /// An actor with a change that no operation expresses is removed, to be sent again whole.
    fn remaining_changes(&mut self) {
        let mut new = self.new.actors.iter().peekable();
        let mut place = 0;
        while let Some(old) = self.old.actors.get(place) {
            while new.next_if(|actor| actor.id < old.id).is_some() {}
            match new.next_if(|actor| actor.id == old.id) {
                Some(actor) if self.update(place, actor) => place += 1,
                _ => self.emit(Op::Remove(place)),
            }
        }
    }

    fn update(&mut self, place: usize, new: &Actor) -> bool {
        let Actor { id: _, kind, pos: _, facing, hp, max_hp, stride, statuses, owner, wields } =
            new;
        let old = &self.old.actors[place];
        if (old.kind, old.max_hp, old.owner, old.wields) != (*kind, *max_hp, *owner, *wields) {
            return false;
        }
        if self.old.actors[place].facing != *facing {
            self.emit(Op::Turn(place, *facing));
        }
        if self.old.actors[place].hp != *hp {
            self.emit(Op::Health(place, *hp));
        }
        if self.old.actors[place].stride != *stride {
            self.emit(Op::Stride(place, *stride));
        }
        if self.old.actors[place].statuses != *statuses {
            self.emit(Op::Statuses(place, statuses.clone()));
        }
        true
    }

    fn ended_warnings(&mut self) {
        let new = &self.new.warnings;
        for warning in (0..self.old.warnings.len()).rev() {
            let old = &self.old.warnings[warning];
            if !new.binary_search_by_key(&old.id, |new| new.id).is_ok_and(|at| new[at] == *old) {
                self.emit(Op::EndWarning { warning });
            }
        }
    }

    fn gauges(&mut self) {
        let old = motion::levels(self.old.gauges);
        for (gauge, value) in motion::levels(self.new.gauges).into_iter().enumerate() {
            if old[gauge] != value {
                self.emit(Op::Gauge { gauge, value });
            }
        }
    }
}
