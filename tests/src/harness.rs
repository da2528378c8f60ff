//! A real room and real clients, joined by a network, a disk and a clock that the test controls.
//!
//! Every frame that a client applies is checked against what the server had when it sent it.

use std::collections::VecDeque;
use std::net::{IpAddr, Ipv4Addr};
use std::ops::Deref;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use arena_client::{BotDriver, Session};
use arena_protocol::{
    ClientMessage, Destination, Hello, HostCommand, MemberId, Own, RoomOptions, RoomPhase,
    ServerMessage, TICKS_PER_SECOND, View, decode_client, write_message,
};
use arena_server::AddressRates;
use arena_server::replay::restore;
use arena_server::room::{
    ConnectionId, JoinRequest, Now, Outgoing, Room, RoomConfig, capabilities_in, profile_device,
};
use arena_sim::{Content, Rules, Sim};

use crate::{Disk, has_notice, hello};

const CODE: &str = "ATESTED";
/// Noon UTC on 1 January 2026.
const FIRST_DAY: u64 = 1_767_268_800;
/// Half an hour of play.
const MAX_TICKS: u64 = 54_000;

pub struct Harness {
    pub room: Room,
    pub clients: Vec<TestClient>,
    pub disk: Disk,
    /// The limits that later connections share.
    pub rates: Option<AddressRates>,
    config: Arc<RoomConfig>,
    seed: u64,
    started: Instant,
    /// In ticks. It runs in the lobby too.
    clock: u64,
    last_connection: u64,
}

pub struct TestClient {
    pub session: Session,
    pub bot_driver: Option<BotDriver>,
    pub received: Vec<ServerMessage>,
    pub snapshots: usize,
    pub frames_with_ticks: usize,
    pub events: usize,
    /// Ticks that a frame takes each way.
    pub delay: u64,
    /// Loses the next frame that holds a tick, which no websocket does: a fault for the checks.
    pub loses_a_tick: bool,
    address: IpAddr,
    connection: Option<ConnectionId>,
    /// Who the room takes it for. Its own welcome may be from before a crash.
    member: Option<MemberId>,
    is_stalled: bool,
    sent: VecDeque<(u64, Vec<u8>)>,
    coming: VecDeque<(u64, Vec<u8>, Expected)>,
}

/// What a client should hold once it has applied a frame.
#[derive(Default)]
struct Expected {
    view: Option<Rc<View>>,
    own: Option<Own>,
}

impl Deref for TestClient {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl TestClient {
    pub fn id(&self) -> MemberId {
        self.welcome().expect("welcomed").member
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn has_notice(&self, part: &str) -> bool {
        has_notice(&self.received, part)
    }

    pub fn refused_for(&self) -> Option<&str> {
        self.refusal().map(|refusal| refusal.reason.as_str())
    }

    fn read(&mut self, clock: u64, now: Duration) {
        while !self.is_stalled
            && let Some((_, frame, expected)) = self.coming.pop_front_if(|(due, ..)| *due <= clock)
        {
            let seat = self.seat();
            let before = self.loses_a_tick.then(|| self.session.clone());
            let update =
                self.session.receive(&frame, now).expect("a client could not read a frame");
            if let Some(before) = before.filter(|_| update.ticked && !update.snapshot) {
                (self.session, self.loses_a_tick) = (before, false);
                continue;
            }
            // Ticks that were held back can come with the news that their run is gone.
            if update.ticked && expected.view.is_some() {
                let is_same = !update.desynced && self.view() == expected.view.as_deref();
                assert!(is_same, "a client's View differs from the server's");
                // They can also come with the news of a new seat, whose hero follows in a snapshot.
                let is_due = expected.own.is_some() && (update.snapshot || self.seat() == seat);
                let is_same = !is_due || self.own() == expected.own.as_ref();
                assert!(is_same, "a client's own hero differs from the server's");
            }
            self.snapshots += usize::from(update.snapshot);
            self.frames_with_ticks += usize::from(update.ticked);
            self.events += update.events.len();
            self.received.extend(update.messages);
        }
    }
}

impl Harness {
    pub fn new(seed: u64, rules: Rules) -> Self {
        let config = Arc::new(RoomConfig { rules, ..RoomConfig::new(Content::shipped()) });
        let started = Instant::now();
        let now = Now { instant: started, unix_seconds: FIRST_DAY };
        let room = Room::new(config.clone(), CODE.into(), false, entropy(seed, 0), now);
        let (clients, disk) = Default::default();
        Self {
            room,
            clients,
            disk,
            rates: None,
            config,
            seed,
            started,
            clock: 0,
            last_connection: 0,
        }
    }

    /// A lobby in which client 0 is the host.
    pub fn of(players: usize, rules: Rules) -> Self {
        let mut harness = Self::new(1, rules);
        for number in 0..players {
            harness.join(&format!("P{number}"));
        }
        harness
    }

    /// Returns the client's place in `clients`.
    pub fn join(&mut self, name: &str) -> usize {
        self.connect(hello(name, Destination::Room(CODE.into())))
    }

    pub fn connect(&mut self, hello: Hello) -> usize {
        self.connect_from(Ipv4Addr::LOCALHOST.into(), Session::new(hello))
    }

    /// The address is only what the room is told: no socket is opened.
    pub fn connect_from(&mut self, address: IpAddr, session: Session) -> usize {
        self.clients.push(TestClient {
            session,
            address,
            bot_driver: None,
            received: Vec::new(),
            snapshots: 0,
            frames_with_ticks: 0,
            events: 0,
            delay: 0,
            loses_a_tick: false,
            connection: None,
            member: None,
            is_stalled: false,
            sent: VecDeque::new(),
            coming: VecDeque::new(),
        });
        let who = self.clients.len() - 1;
        self.reconnect(who);
        who
    }

    /// Opens a new socket with the client's token. An old one is abandoned without being closed.
    pub fn reconnect(&mut self, who: usize) {
        self.last_connection += 1;
        let client = &mut self.clients[who];
        (client.connection, client.is_stalled) = (Some(ConnectionId(self.last_connection)), false);
        client.sent.clear();
        client.coming.clear();
        client.session.reconnect();
        self.exchange();
    }

    /// Closes the client's socket, and loses whatever was on its way.
    pub fn cut(&mut self, who: usize) {
        let client = &mut self.clients[who];
        client.sent.clear();
        client.coming.clear();
        if let Some(connection) = client.connection.take() {
            self.room.handle_close(connection, self.now());
        }
        self.exchange();
    }

    /// Holds the client's frames back both ways. The room knows only if it `is_noticed`.
    pub fn stall(&mut self, who: usize, is_stalled: bool, is_noticed: bool) {
        self.clients[who].is_stalled = is_stalled;
        if let Some(connection) = self.clients[who].connection {
            self.room.handle_stall(connection, is_stalled && is_noticed);
        }
    }

    /// Kills the server, and wakes the room from what is on the disk.
    pub fn crash(&mut self) {
        self.disk.lose_waiting_writes();
        let mut saved = self.disk.room.clone().expect("a saved room");
        let (run, entropy) = (saved.run.take(), entropy(self.seed, self.clock + 1));
        self.room = Room::restore(self.config.clone(), saved, entropy, self.now());
        if let Some(run) = run {
            let file = self.disk.replays.get(&run.id).map_or(&[][..], Vec::as_slice);
            self.room.restore_run(run, restore(file, self.room.content()));
        }
        for client in &mut self.clients {
            client.connection = None;
            client.sent.clear();
        }
    }

    /// Stops the server as SIGTERM does, and starts it again.
    pub fn restart(&mut self) {
        self.room.suspend();
        self.take_outgoing();
        self.crash();
    }

    /// As a reload does. The next start of the server has these settings too.
    pub fn reconfigure(&mut self, config: RoomConfig) {
        self.config = Arc::new(config);
        self.room.reconfigure(self.config.clone());
        self.exchange();
    }

    pub fn say(&mut self, who: usize, message: ClientMessage) {
        self.clients[who].session.send(message);
        self.exchange();
    }

    pub fn command(&mut self, who: usize, command: HostCommand) {
        self.say(who, ClientMessage::Host(command));
    }

    /// Has client 0 start a run.
    pub fn start(&mut self, options: RoomOptions) {
        self.command(0, HostCommand::SetOptions(options));
        self.command(0, HostCommand::Start);
        self.tick();
        assert_eq!(self.phase(), RoomPhase::Playing);
    }

    pub fn drive_all_by_bots(&mut self) {
        for (client, number) in self.clients.iter_mut().zip(0..) {
            client.bot_driver = Some(BotDriver::new(self.seed + number));
        }
    }

    pub fn tick(&mut self) {
        self.clock += 1;
        self.disk.retry().into_iter().for_each(|stored| self.room.handle_stored(stored));
        self.exchange();
        let now = self.now();
        if self.room.deadline().is_some_and(|deadline| deadline <= now.instant) {
            self.room.handle_timeout(now);
            self.take_outgoing();
        }
        if self.room.is_ticking() {
            self.room.handle_tick(now);
        }
        self.exchange();
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.tick());
    }

    pub fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let give_up = self.clock + MAX_TICKS;
        while !is_so(self) {
            assert!(self.clock < give_up, "waited in vain until {what}: {:?}", self.describe());
            self.tick();
        }
    }

    pub fn phase(&self) -> RoomPhase {
        self.room.state().phase
    }

    pub fn sim(&self) -> &Sim {
        self.room.sim().expect("a run")
    }

    pub fn now(&self) -> Now {
        let elapsed = self.elapsed();
        Now { instant: self.started + elapsed, unix_seconds: FIRST_DAY + elapsed.as_secs() }
    }

    /// For the message of a test that fails.
    fn describe(&self) -> impl std::fmt::Debug {
        let view = self.room.sim().map(Sim::view);
        (self.room.state(), view.map(|view| (view.run.clone(), view.actors.clone())))
    }

    fn elapsed(&self) -> Duration {
        Duration::from_secs(self.clock) / TICKS_PER_SECOND
    }

    /// Delivers every frame that is due, both ways.
    fn exchange(&mut self) {
        self.take_outgoing();
        let (clock, elapsed) = (self.clock, self.elapsed());
        for who in 0..self.clients.len() {
            let client = &mut self.clients[who];
            client.read(clock, elapsed);
            let Some(connection) = client.connection else { continue };
            if let Some(bot_driver) = &mut client.bot_driver {
                bot_driver.drive(&mut client.session, elapsed);
            }
            let frame = client.session.poll_frame(elapsed);
            client.sent.extend(frame.map(|frame| (clock + client.delay, frame)));
            while !self.clients[who].is_stalled
                && let Some((_, frame)) =
                    self.clients[who].sent.pop_front_if(|(due, _)| *due <= clock)
            {
                self.deliver(connection, &frame);
            }
        }
        self.clients.iter_mut().for_each(|client| client.read(clock, elapsed));
    }

    fn deliver(&mut self, connection: ConnectionId, frame: &[u8]) {
        if self.room.is_closed() {
            return;
        }
        let mut messages = decode_client(frame).expect("the server could not read a frame");
        if let Some(ClientMessage::Hello(hello)) = messages.first().cloned() {
            let now = self.now();
            let client = self.clients.iter_mut().find(|it| it.connection == Some(connection));
            let client = client.expect("a Hello is delivered while its socket is open");
            let device = capabilities_in(&messages).and_then(profile_device);
            let profile = device.and_then(|device| self.disk.profiles.get(device)).cloned();
            let request = JoinRequest {
                profile: profile.unwrap_or_default(),
                hello,
                early_messages: messages.split_off(1),
                address: client.address,
                public_url: None,
                rates: self.rates.clone(),
                lacks_password: false,
            };
            client.member = self.room.handle_join(connection, request, now);
        } else {
            messages
                .into_iter()
                .for_each(|it| self.room.handle_message(connection, it, self.now()));
        }
        self.take_outgoing();
    }

    fn take_outgoing(&mut self) {
        let mut view = None;
        while let Some(outgoing) = self.room.poll_outgoing() {
            match outgoing {
                Outgoing::Frame(to, frame) => {
                    if view.is_none() {
                        view = self.expected_view().cloned().map(Rc::new);
                    }
                    self.send(to, frame.to_vec(), view.clone());
                }
                Outgoing::Close(to, refusal) => {
                    if let Some(refusal) = refusal {
                        let mut frame = Vec::new();
                        write_message(&ServerMessage::Refused(refusal), &mut frame);
                        self.send(to, frame, None);
                    }
                    for client in &mut self.clients {
                        client.connection.take_if(|connection| *connection == to);
                    }
                    // As with a real socket, its end comes after the room has let go of it.
                    self.room.handle_close(to, self.now());
                }
                Outgoing::Store(write) => {
                    self.disk.write(write).into_iter().for_each(|it| self.room.handle_stored(it));
                }
                Outgoing::Changed(_) => {}
            }
        }
    }

    /// What is chosen during a pause reaches the View with the next tick.
    fn expected_view(&self) -> Option<&View> {
        match self.phase() {
            RoomPhase::Paused => self.room.sent_view(),
            _ => self.room.sim().map(Sim::view),
        }
    }

    fn send(&mut self, to: ConnectionId, frame: Vec<u8>, view: Option<Rc<View>>) {
        let Some(client) = self.clients.iter_mut().find(|client| client.connection == Some(to))
        else {
            return;
        };
        let id = client.member;
        let member = self.room.state().members.into_iter().find(|member| Some(member.id) == id);
        let own = member.and_then(|member| self.room.sim()?.own(member.seat?)).cloned();
        client.coming.push_back((self.clock + client.delay, frame, Expected { view, own }));
    }
}

fn entropy(seed: u64, life: u64) -> [u8; 32] {
    let mut entropy = [0; 32];
    entropy[..8].copy_from_slice(&seed.to_le_bytes());
    entropy[8..16].copy_from_slice(&life.to_le_bytes());
    entropy
}
