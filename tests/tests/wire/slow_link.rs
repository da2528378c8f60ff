//! One client and the real rules, a jittery link apart, on a virtual clock of milliseconds.

use std::collections::VecDeque;
use std::time::Duration;

use arena_client::{Link, Session};
use arena_protocol::*;
use arena_sim::{Content, Input, Recruit, Setup, Sim};

use crate::random_views::Random;

pub const SEAT: SeatId = SeatId(0);
/// Each way, for a round trip of 200 ms give or take 60.
const DELAY_MS: u64 = 70;
const JITTER_MS: usize = 60;
/// As in the browser.
const POLL_MS: u64 = 100;

pub struct SlowLink {
    pub sim: Sim,
    pub session: Session,
    pub ms: u64,
    /// While set, the server does not tick.
    pub is_paused: bool,
    /// Frames reach the client no earlier than this, as if its tab were frozen.
    pub frozen_until: u64,
    /// Added to the way to the server.
    pub extra_delay_ms: u64,
    pub pings: usize,
    random: Random,
    /// Ticks that have fallen due, run or not.
    beats: u64,
    views: ViewStream,
    owns: OwnStream,
    held: Vec<u8>,
    to_server: VecDeque<(u64, Vec<u8>)>,
    to_client: VecDeque<(u64, Vec<u8>)>,
}

pub fn new_session() -> Session {
    Session::with_batched_ticks(Link::parse("localhost").unwrap().hello("Al"))
}

impl SlowLink {
    pub fn new(setup: Setup, catalogue: Catalogue) -> Self {
        let random = Random::new(setup.seed);
        let recruit = Recruit { seat: SEAT, class: ClassId(0), race: RaceId(0) };
        let sim = Sim::new(Content::shipped(), setup, &[recruit]);
        let (views, mut frame) = (ViewStream::new(sim.view()), Vec::new());
        write_message(&ServerMessage::Welcome(Welcome::default()), &mut frame);
        write_message(&ServerMessage::Catalogue(Box::new(catalogue)), &mut frame);
        write_message(&room(RoomPhase::Playing), &mut frame);
        views.write_snapshot(&mut frame);
        Self {
            sim,
            session: new_session(),
            ms: 0,
            is_paused: false,
            frozen_until: 0,
            extra_delay_ms: 0,
            pings: 0,
            random,
            beats: 0,
            views,
            owns: OwnStream::default(),
            held: Vec::new(),
            to_server: VecDeque::new(),
            to_client: [(DELAY_MS, frame)].into(),
        }
    }

    pub fn now(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    /// Lets one millisecond pass, and returns the frames that the client got in it.
    pub fn advance(&mut self) -> Vec<Vec<u8>> {
        self.ms += 1;
        if self.ms * u64::from(TICKS_PER_SECOND) / 1000 > self.beats {
            self.beats += 1;
            self.tick();
        }
        let (now, mut frames) = (self.now(), Vec::new());
        let (ms, thaws) = (self.ms, self.frozen_until);
        while let Some((_, frame)) = self.to_client.pop_front_if(|(due, _)| ms >= thaws.max(*due)) {
            assert!(!self.session.receive(&frame, now).unwrap().desynced);
            self.flush();
            frames.push(frame);
        }
        if ms.is_multiple_of(POLL_MS) {
            self.flush();
        }
        frames
    }

    pub fn flush(&mut self) {
        if let Some(frame) = self.session.poll_frame(self.now()) {
            let due = self.arrival() + self.extra_delay_ms;
            self.to_server.push_back((due, frame));
        }
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        let (mut frame, due) = (std::mem::take(&mut self.held), self.arrival());
        write_message(
            &room(if is_paused { RoomPhase::Paused } else { RoomPhase::Playing }),
            &mut frame,
        );
        self.to_client.push_back((due, frame));
        self.is_paused = is_paused;
    }

    /// A queue is read from its front only, so a late frame holds up those behind it, as in TCP.
    fn arrival(&mut self) -> u64 {
        self.ms + DELAY_MS + self.random.below(JITTER_MS + 1) as u64
    }

    fn tick(&mut self) {
        let (mut inputs, mut frame, ms) = (Vec::new(), std::mem::take(&mut self.held), self.ms);
        let tick = self.sim.view().tick + 1;
        while let Some((_, sent)) = self.to_server.pop_front_if(|(due, _)| *due <= ms) {
            for message in decode_client(&sent).unwrap() {
                match message {
                    ClientMessage::Request(request) => inputs.push(Input::Request(SEAT, request)),
                    ClientMessage::Ping(echo) => {
                        self.pings += 1;
                        write_message(&ServerMessage::Pong { echo, tick }, &mut frame);
                    }
                    _ => {}
                }
            }
        }
        if !self.is_paused {
            self.sim.step(&inputs);
            self.views.write_tick(self.sim.view(), self.sim.events(), &mut frame);
            self.owns.write(self.sim.own(SEAT).unwrap(), tick, &mut frame);
        }
        if can_hold(&frame) {
            self.held = frame;
        } else {
            let due = self.arrival();
            self.to_client.push_back((due, frame));
        }
    }
}

fn room(phase: RoomPhase) -> ServerMessage {
    let members = vec![Member { seat: Some(SEAT), ..Member::default() }];
    ServerMessage::Room(RoomState { phase, members, ..RoomState::default() })
}
