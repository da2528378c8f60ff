//! A client on a real socket, which reads only while a test waits on it.

use std::ops::Deref;
use std::time::Instant;

use arena_client::{BotDriver, Connection, Link, Session};
use arena_protocol::{
    ClientMessage, Destination, Hello, HostCommand, Refusal, RoomOptions, RoomPhase, ServerMessage,
    Tick,
};

use crate::server::TIMEOUT;
use crate::{Server, has_notice, hello, session_on};

pub struct Player {
    session: Session,
    connection: Connection,
    /// With one, the player fights while it waits.
    pub bot_driver: Option<BotDriver>,
    pub received: Vec<ServerMessage>,
    pub snapshots: usize,
    /// Frames that held a tick.
    pub ticks: usize,
    started: Instant,
}

impl Deref for Player {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl Player {
    /// Says `hello`, without waiting for the answer.
    pub async fn connect(url: &str, hello: Hello) -> Self {
        Self::connect_as(url, Session::new(hello)).await
    }

    /// With the profile of `device`.
    pub async fn enter_on(server: &Server, device: &str, hello: Hello) -> Self {
        let mut player = Self::connect_as(&server.url(), session_on(device, hello)).await;
        player.until("it is in the room", |player| player.me().is_some()).await;
        player
    }

    pub async fn connect_as(url: &str, session: Session) -> Self {
        let mut player = Self {
            session,
            connection: open(url).await,
            bot_driver: None,
            received: Vec::new(),
            snapshots: 0,
            ticks: 0,
            started: Instant::now(),
        };
        player.flush().await;
        player
    }

    pub async fn enter(server: &Server, hello: Hello) -> Self {
        let mut player = Self::connect(&server.url(), hello).await;
        player.until("it is in the room", |player| player.me().is_some()).await;
        player
    }

    pub async fn host(server: &Server, name: &str) -> Self {
        Self::enter(server, hello(name, Destination::NewRoom)).await
    }

    pub async fn join(server: &Server, name: &str, code: &str) -> Self {
        Self::enter(server, hello(name, Destination::Room(code.to_owned()))).await
    }

    pub fn code(&self) -> String {
        self.welcome().expect("welcomed").code.clone()
    }

    /// What claims this player's place from another socket.
    pub fn claim(&self) -> Hello {
        let token = self.welcome().map(|welcome| welcome.token.clone());
        Hello { token, ..hello("", Destination::Room(self.code())) }
    }

    pub fn tick(&self) -> Tick {
        self.view().map_or(0, |view| view.tick)
    }

    pub fn has_notice(&self, part: &str) -> bool {
        has_notice(&self.received, part)
    }

    pub async fn send(&mut self, message: ClientMessage) {
        assert!(self.session.send(message), "not welcomed yet");
        self.flush().await;
    }

    /// As the host, starts a run for everybody in the room.
    pub async fn start(&mut self, options: RoomOptions) {
        self.send(ClientMessage::Host(HostCommand::SetOptions(options))).await;
        self.send(ClientMessage::Host(HostCommand::Start)).await;
        self.until("the run starts", |player| player.phase() == Some(RoomPhase::Playing)).await;
    }

    pub async fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let waiting = async {
            while !is_so(self) {
                assert!(self.read().await, "cut off before {what}: {:?}", self.refusal());
            }
        };
        let waited = tokio::time::timeout(TIMEOUT, waiting).await;
        waited.unwrap_or_else(|_| panic!("waited in vain until {what}"));
    }

    /// Reads until the server hangs up, and returns the reason that it gave.
    pub async fn refused(&mut self) -> Refusal {
        let reading = async { while self.read().await {} };
        tokio::time::timeout(TIMEOUT, reading).await.expect("the server hangs up");
        self.refusal().expect("the server says why").clone()
    }

    /// Takes one frame. Returns false once the socket has closed.
    pub async fn read(&mut self) -> bool {
        let Ok(frame) = self.connection.recv().await else { return false };
        let now = self.started.elapsed();
        let update = self.session.receive(&frame, now).expect("a frame that can be read");
        assert!(!update.desynced, "the View differs from the server's");
        self.snapshots += usize::from(update.snapshot);
        self.ticks += usize::from(update.ticked);
        self.received.extend(update.messages);
        if let Some(bot_driver) = &mut self.bot_driver {
            bot_driver.drive(&mut self.session, now);
        }
        self.flush().await;
        true
    }

    /// A write that fails shows at the next read, after the server's last words.
    async fn flush(&mut self) {
        if let Some(frame) = self.session.poll_frame(self.started.elapsed()) {
            _ = self.connection.send(frame).await;
        }
    }
}

async fn open(url: &str) -> Connection {
    Connection::open(&Link::parse(url).expect("a link")).await.expect("the server takes a socket")
}
