//! One run: the sim, whoever drives each of its heroes, its stream of Views and its recording.

use arena_protocol::{
    Catalogue, ClassId, Credits, MAX_SEATS, Mode, Recorded, Request, SeatId, ServerMessage,
    TICKS_PER_SECOND, Tick, View, ViewStream,
};
use arena_sim::{Bot, Content, Input, Policy, Recruit, Sim};

use super::connection::ConnectionId;
use super::credits;
use super::member::{Member, Roster, all_seats};
use super::recording::Recording;
use super::records::{RunFlags, SavedRun, Share};
use crate::replay::Restored;

/// More than a client sends in a stall of seconds. It bounds what gathers during a pause.
const MAX_WAITING_REQUESTS: usize = 64;
/// A stand-in for the length of a reload does not count as help.
const STAND_IN_GRACE: Tick = 10 * TICKS_PER_SECOND;

pub(super) struct Run {
    /// Also the id of its replay.
    pub id: String,
    pub sim: Sim,
    pub stream: ViewStream,
    /// The last tick's sections, encoded once for every client and the replay.
    pub delta: Vec<u8>,
    pub mode: Mode,
    pub flags: RunFlags,
    pub shares: Vec<Share>,
    pub recording: Recording,
    pub recorded: Option<Recorded>,
    /// Whether the party has chosen to go on from its victory, which takes a tick.
    is_descending: bool,
    seats: [SeatState; MAX_SEATS],
    inputs: Vec<Input>,
    bot_seed: u64,
}

#[derive(Default)]
struct SeatState {
    driver: Driver,
    had_hero: bool,
    waiting_requests: usize,
    bot_ticks: Tick,
}

#[derive(Default)]
enum Driver {
    /// The seat has no hero.
    #[default]
    Vacant,
    /// The hero came with the sim, and has had no driver yet.
    Undecided,
    Person(ConnectionId),
    Bot(Box<Bot>),
}

impl Run {
    pub fn new(id: String, sim: Sim, mode: Mode, flags: RunFlags, bot_seed: u64) -> Self {
        let mut seats: [SeatState; MAX_SEATS] = Default::default();
        for hero in &sim.view().heroes {
            seats[hero.seat.index()] =
                SeatState { driver: Driver::Undecided, had_hero: true, ..SeatState::default() };
        }
        Self {
            id,
            stream: ViewStream::new(sim.view()),
            sim,
            delta: Vec::new(),
            mode,
            flags,
            shares: Vec::new(),
            recording: Recording::default(),
            recorded: None,
            is_descending: false,
            seats,
            inputs: Vec::new(),
            bot_seed,
        }
    }

    pub fn restored(saved: SavedRun, restored: Restored, bot_seed: u64) -> Self {
        let SavedRun { id, mode, marks, shares, .. } = saved;
        let Restored { sim, stream, length } = restored;
        let inputs = sim.view().heroes.iter().map(|hero| Input::Rebind(hero.seat)).collect();
        let recording = Recording::resumed(id.clone(), length);
        let mut run =
            Self { stream, inputs, recording, ..Self::new(id, sim, mode, marks, bot_seed) };
        for share in shares.into_iter().filter(|share| share.seat.index() < MAX_SEATS) {
            run.seats[share.seat.index()].had_hero = true;
            run.shares.push(share);
        }
        run
    }

    pub fn is_over(&self) -> bool {
        self.sim.report().is_some() && !self.is_descending
    }

    pub fn has_had_a_hero(&self, seat: SeatId) -> bool {
        self.seats[seat.index()].had_hero
    }

    /// `Some` once the run is over.
    pub fn credits(&self, catalogue: &Catalogue) -> Option<Credits> {
        Some(credits::credits(&self.shares, self.sim.report()?, self.flags, catalogue))
    }

    pub fn descend(&mut self) {
        self.is_descending = true;
        self.recorded = None;
        self.inputs.push(Input::Descend);
    }

    pub fn is_driven_by(&self, seat: SeatId, connection: ConnectionId) -> bool {
        matches!(self.seats[seat.index()].driver, Driver::Person(driver) if driver == connection)
    }

    pub fn queue_request(&mut self, seat: SeatId, request: Request) {
        let state = &mut self.seats[seat.index()];
        if state.waiting_requests < MAX_WAITING_REQUESTS {
            state.waiting_requests += 1;
            self.inputs.push(Input::Request(seat, request));
        }
    }

    /// Makes heroes and their drivers match the roster. Leavers go last, so that a party that
    /// changes hands is never empty.
    pub fn match_roster(&mut self, roster: &Roster, content: &Content) {
        for member in roster.iter() {
            self.seat_member(member, content);
        }
        for seat in all_seats().filter(|&seat| roster.at(seat).is_none()) {
            let driver = std::mem::take(&mut self.seats[seat.index()].driver);
            if !matches!(driver, Driver::Vacant) {
                self.inputs.push(Input::Leave(seat));
            }
        }
    }

    fn seat_member(&mut self, member: &Member, content: &Content) {
        let Some(seat) = member.seat else { return };
        let state = &mut self.seats[seat.index()];
        self.flags.bots |= member.is_bot();
        let person = member.connection_id().filter(|_| !member.is_idle);
        match (&state.driver, person) {
            (Driver::Person(old), Some(new)) if *old == new => return,
            (Driver::Bot(_), None) => return,
            (Driver::Vacant, _) if !member.wants_a_hero() => return,
            (Driver::Vacant, _) => self.inputs.extend(recruit(member).map(Input::Join)),
            (Driver::Undecided, _) => {}
            _ => {
                self.inputs.retain(|input| !matches!(input, Input::Request(of, _) if *of == seat));
                self.inputs.push(Input::Rebind(seat));
            }
        }
        state.had_hero = true;
        state.driver = person.map(Driver::Person).unwrap_or_else(|| {
            let seed = self.bot_seed + u64::from(seat.0);
            Driver::Bot(Box::new(Bot::new(seat, seed, Policy::Team, content.catalogue().clone())))
        });
    }

    /// Plays a tick, and leaves it encoded in `delta`. Returns whether the party's classes or the
    /// depth have changed, which the room's state shows.
    pub fn step(&mut self, roster: &Roster, catalogue: &Catalogue) -> bool {
        let before = lineup(self.sim.view());
        self.run_bots();
        self.sim.step(&self.inputs);
        self.is_descending = false;
        self.delta.clear();
        self.stream.write_tick(self.sim.view(), self.sim.events(), &mut self.delta);
        for hero in &self.sim.view().heroes {
            if let Some(member) = roster.at(hero.seat) {
                credits::count_tick(&mut self.shares, member, hero, catalogue);
            }
        }
        if let Some(credits) = self.credits(catalogue) {
            self.recording.note(&ServerMessage::Credits(credits));
        }
        if let Some(recorder) = &mut self.recording.recorder {
            recorder.tick(&self.inputs, &self.delta, &self.sim);
        }
        self.inputs.clear();
        self.seats.iter_mut().for_each(|state| state.waiting_requests = 0);
        lineup(self.sim.view()) != before
    }

    fn run_bots(&mut self) {
        let view = self.sim.view();
        let is_person =
            self.seats.each_ref().map(|state| matches!(state.driver, Driver::Person(_)));
        for (seat, state) in all_seats().zip(&mut self.seats) {
            let Driver::Bot(bot) = &mut state.driver else { continue };
            let Some(own) = self.sim.own(seat) else { continue };
            bot.set_people(all_seats().filter(|seat| is_person[seat.index()]));
            state.bot_ticks += 1;
            self.flags.bots |= state.bot_ticks > STAND_IN_GRACE;
            for (action, number) in bot.think(view, own).into_iter().zip(1..) {
                let (seq, tick) = (own.vitals.ack.wrapping_add(number), view.tick + 1);
                self.inputs.push(Input::Request(seat, Request { seq, tick, action }));
            }
        }
    }
}

pub(super) fn recruit(member: &Member) -> Option<Recruit> {
    Some(Recruit { seat: member.seat?, class: member.class, race: member.race })
}

fn lineup(view: &View) -> (u16, [Option<ClassId>; MAX_SEATS]) {
    let mut classes = [None; MAX_SEATS];
    view.heroes.iter().for_each(|hero| classes[hero.seat.index()] = Some(hero.class));
    (view.run.depth, classes)
}
