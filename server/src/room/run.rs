//! One run: the sim, whoever drives each of its heroes, its stream of Views and its recording.

use arena_protocol::{
    MAX_SEATS, Mode, Recorded, Request, RoomState, SeatId, ServerMessage, TICKS_PER_SECOND, Tick,
    ViewStream,
};
use arena_sim::{Bot, Content, Input, Policy, Recruit, Sim};

use super::connection::ConnectionId;
use super::member::{Member, Roster, all_seats};
use super::records::{ReplayChunk, RunFlags, Write};
use crate::replay::{Opening, Recorder};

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
    pub marks: RunFlags,
    pub recorded: Option<Recorded>,
    /// Whether the party has chosen to go on from its victory, which takes a tick.
    is_descending: bool,
    seats: [SeatState; MAX_SEATS],
    inputs: Vec<Input>,
    bot_seed: u64,
    recorder: Option<Recorder>,
    has_begun_replay: bool,
}

#[derive(Default)]
struct SeatState {
    driver: Driver,
    /// Whoever has the seat or had it last, and whether they are a bot.
    occupant: Option<(String, bool)>,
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
    pub fn new(id: String, sim: Sim, mode: Mode, marks: RunFlags, bot_seed: u64) -> Self {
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
            marks,
            recorded: None,
            is_descending: false,
            seats,
            inputs: Vec::new(),
            bot_seed,
            recorder: None,
            has_begun_replay: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.sim.report().is_some() && !self.is_descending
    }

    pub fn has_had_a_hero(&self, seat: SeatId) -> bool {
        self.seats[seat.index()].had_hero
    }

    pub fn occupant(&self, seat: SeatId) -> Option<&(String, bool)> {
        self.seats[seat.index()].occupant.as_ref()
    }

    pub fn descend(&mut self) {
        self.is_descending = true;
        self.recorded = None;
        self.inputs.push(Input::Descend);
    }

    /// Drops a Request from a connection that does not drive the seat.
    pub fn take_request(&mut self, seat: SeatId, from: ConnectionId, request: Request) {
        let state = &mut self.seats[seat.index()];
        let is_driver = matches!(state.driver, Driver::Person(driver) if driver == from);
        if is_driver && state.waiting_requests < MAX_WAITING_REQUESTS {
            state.waiting_requests += 1;
            self.inputs.push(Input::Request(seat, request));
        }
    }

    /// Makes heroes and their drivers match the roster. Leavers go last, so that a party that
    /// changes hands is never empty.
    pub fn seat(&mut self, roster: &Roster, content: &Content) {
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
        if state.occupant.as_ref().is_none_or(|(name, _)| *name != member.name) {
            state.occupant = Some((member.name.clone(), member.is_bot()));
        }
        self.marks.bots |= member.is_bot();
        let person = member.connection_id().filter(|_| !member.is_idle);
        match (&state.driver, person) {
            (Driver::Person(old), Some(new)) if *old == new => return,
            (Driver::Bot(_), None) => return,
            (Driver::Vacant, _) if member.away_since().is_some() => return,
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

    /// Plays a tick, and leaves it encoded in `delta`.
    pub fn step(&mut self) {
        self.run_bots();
        self.sim.step(&self.inputs);
        self.is_descending = false;
        self.delta.clear();
        self.stream.write_tick(self.sim.view(), self.sim.events(), &mut self.delta);
        if let Some(recorder) = &mut self.recorder {
            recorder.tick(&self.inputs, &self.delta, &self.sim);
        }
        self.inputs.clear();
        self.seats.iter_mut().for_each(|state| state.waiting_requests = 0);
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
            self.marks.bots |= state.bot_ticks > STAND_IN_GRACE;
            for (action, number) in bot.think(view, own).into_iter().zip(1..) {
                let (seq, tick) = (own.vitals.ack.wrapping_add(number), view.tick + 1);
                self.inputs.push(Input::Request(seat, Request { seq, tick, action }));
            }
        }
    }

    pub fn start_recording(&mut self, content: &Content, opening: &Opening, room: &RoomState) {
        self.recorder = Some(Recorder::new(content, opening, room, &self.stream));
    }

    pub fn stop_recording(&mut self) {
        self.recorder = None;
    }

    pub fn record(&mut self, message: &ServerMessage) {
        if self.is_over() {
            return;
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.note(message);
        }
    }

    pub fn record_room(&mut self, room: &RoomState) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_room(room);
        }
    }

    /// The next piece of the replay, if one is due.
    pub fn replay_chunk(&mut self) -> Option<Write> {
        let records = self.recorder.as_mut()?.take_chunk()?;
        Some(self.chunk(records, false))
    }

    pub fn last_replay_chunk(&mut self) -> Option<Write> {
        let records = self.recorder.take()?.finish(&self.sim);
        Some(self.chunk(records, true))
    }

    fn chunk(&mut self, records: Vec<u8>, is_last: bool) -> Write {
        let is_first = !std::mem::replace(&mut self.has_begun_replay, true);
        Write::Replay(ReplayChunk {
            id: self.id.clone(),
            records,
            is_first,
            is_last,
            resume_at: None,
        })
    }
}

pub(super) fn recruit(member: &Member) -> Option<Recruit> {
    Some(Recruit { seat: member.seat?, class: member.class, race: member.race })
}
