//! Runs the app against a scripted server, on a virtual clock.

use std::time::Duration;

use arena_protocol::*;
use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::fixture;
use crate::Link;
use crate::http::Response;
use crate::terminal::Options;
use crate::terminal::app::{App, IoRequest};
use crate::terminal::config::Config;
use crate::text::cells_of;

pub struct Harness {
    pub app: App,
    pub ms: u64,
    pub view: View,
    pub own: Own,
    pub room: RoomState,
    pub details: RoomDetails,
    /// All but pings.
    pub sent: Vec<ClientMessage>,
    stream: ViewStream,
}

impl Harness {
    /// Started with an invite link, and not yet answered.
    pub fn connecting(config: Config) -> Self {
        let link = Link::parse("http://cave.example/?room=KQ7M2X").ok();
        let options = Options { link, name: Some("Ann".into()), ..Options::default() };
        Self::of(App::new(options, config, None, None))
    }

    pub fn of(app: App) -> Self {
        let (view, own, room) = (fixture::view(), fixture::own(), fixture::room());
        let (stream, details) = (ViewStream::new(&view), RoomDetails::default());
        Self { app, ms: 0, view, own, room, details, sent: vec![], stream }
    }

    pub fn lobby() -> Self {
        Self::in_lobby(Config::default())
    }

    pub fn fight() -> Self {
        Self::in_fight(Config::default())
    }

    /// In a terminal that reports key releases.
    pub fn fight_with_releases() -> Self {
        let mut test = Self::fight();
        test.key(KeyCode::Enter, KeyEventKind::Release);
        test
    }

    pub fn in_lobby(config: Config) -> Self {
        let mut test = Self::connecting(config);
        test.welcome();
        test.take_sent();
        test
    }

    pub fn in_fight(config: Config) -> Self {
        let mut test = Self::in_lobby(config);
        test.room.phase = RoomPhase::Playing;
        test.sync();
        test
    }

    pub fn now(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    pub fn welcome(&mut self) {
        self.receive(&[
            ServerMessage::Welcome(fixture::welcome()),
            ServerMessage::Catalogue(Box::new(fixture::catalogue())),
            ServerMessage::Room(self.room.clone()),
        ]);
    }

    pub fn receive(&mut self, messages: &[ServerMessage]) {
        let mut frame = Vec::new();
        messages.iter().for_each(|message| write_message(message, &mut frame));
        self.app.handle_frame(&frame, self.now());
    }

    pub fn sync_room(&mut self) {
        let details = ServerMessage::RoomDetails(self.details.clone());
        self.receive(&[details, ServerMessage::Room(self.room.clone())]);
    }

    /// Ends the run in the fixture's defeat.
    pub fn end(&mut self, credits: Credits) {
        self.room.phase = RoomPhase::Ended;
        let (credits, report) = (ServerMessage::Credits(credits), fixture::report().into());
        self.receive(&[credits, ServerMessage::Ended(report)]);
        self.sync_room();
    }

    /// Sends the room, the View and the own part as the test has left them.
    pub fn sync(&mut self) {
        let mut frame = Vec::new();
        write_message(&ServerMessage::RoomDetails(self.details.clone()), &mut frame);
        write_message(&ServerMessage::Room(self.room.clone()), &mut frame);
        self.stream = ViewStream::new(&self.view);
        self.stream.write_snapshot(&mut frame);
        OwnStream::default().write(&self.own, self.view.tick, &mut frame);
        self.app.handle_frame(&frame, self.now());
    }

    pub fn tick(&mut self, events: &[Event]) {
        let mut frame = Vec::new();
        self.view.tick += 1;
        self.stream.write_tick(&self.view, events, &mut frame);
        OwnStream::default().write(&self.own, self.view.tick, &mut frame);
        self.app.handle_frame(&frame, self.now());
    }

    /// Ticks go by, and the server agrees with whatever the client predicts.
    pub fn wait(&mut self, ms: u64) {
        for _ in 0..ms {
            self.ms += 1;
            if self.ms * 30 % 1000 < 30 && self.room.phase == RoomPhase::Playing {
                let session = &self.app.state.client.as_ref().unwrap().session;
                let hero = session.predict().unwrap();
                self.view = hero.view();
                self.own.vitals = Vitals { ack: self.own.vitals.ack, ..hero.vitals };
                self.tick(&[]);
            }
            if self.ms.is_multiple_of(10) {
                self.collect();
            }
        }
    }

    pub fn collect(&mut self) {
        let frame = self.app.poll_frame(self.now()).unwrap_or_default();
        for message in decode_client(&frame).unwrap() {
            match message {
                ClientMessage::Ping(_) => continue,
                ClientMessage::Request(request) => self.own.vitals.ack = request.seq,
                _ => {}
            }
            self.sent.push(message);
        }
    }

    pub fn input(&mut self, input: Input) {
        self.app.handle_input(&input, self.now());
        self.collect();
    }

    pub fn key(&mut self, code: KeyCode, kind: KeyEventKind) {
        self.input(Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
    }

    /// `\n` is Enter, `\x1b` Escape, and the arrows are themselves.
    pub fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.key(code_of(key), KeyEventKind::Press);
        }
    }

    /// A key's repeats, as a terminal without releases sends them.
    pub fn repeat(&mut self, key: &str, ms: u64) {
        for _ in 0..ms / 33 {
            self.type_keys(key);
            self.wait(33);
        }
    }

    pub fn mouse(&mut self, kind: MouseEventKind, Position { x: column, y: row }: Position) {
        self.input(Input::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }));
    }

    /// Reads the page for a moment, moves the cursor to the row with that label, and chooses it.
    pub fn choose(&mut self, label: &str) {
        self.ms += 700;
        self.receive(&[]);
        let found = (0..20).any(|_| {
            let is_there = self.text(80, 24).contains(&format!("│ ▸ {label}"));
            self.type_keys(if is_there { "\n" } else { "↓" });
            is_there
        });
        assert!(found, "no row `{label}` in\n{}", self.text(80, 24));
    }

    /// Answers the download that was asked for, and returns its path.
    pub fn answer(&mut self, body: Result<Vec<u8>, String>) -> String {
        let Some(IoRequest::Download { path, .. }) = self.app.take_io_requests().pop() else {
            panic!("nothing is being downloaded")
        };
        let response = body.map(|body| Response { body, replay_problem: None });
        self.app.handle_download(response, self.now());
        path
    }

    pub fn take_sent(&mut self) -> Vec<ClientMessage> {
        self.collect();
        std::mem::take(&mut self.sent)
    }

    pub fn take_actions(&mut self) -> Vec<Action> {
        let action = |message| match message {
            ClientMessage::Request(request) => Some(request.action),
            _ => None,
        };
        self.sent.drain(..).filter_map(action).collect()
    }

    pub fn picture(&mut self, width: u16, height: u16) -> Buffer {
        let (mut buffer, now) = (Buffer::empty(Rect::new(0, 0, width, height)), self.now());
        self.app.draw(&mut buffer, now);
        buffer
    }

    #[track_caller]
    pub fn assert_shows(&mut self, text: &str) {
        let screen = self.text(80, 24);
        assert!(screen.contains(text), "no `{text}` in\n{screen}");
    }

    /// Asserts that one line holds all of these.
    #[track_caller]
    pub fn assert_line(&mut self, parts: &[&str]) {
        let screen = self.text(80, 24);
        let has_all = |line: &str| parts.iter().all(|part| line.contains(part));
        assert!(screen.lines().any(has_all), "no line with {parts:?} in\n{screen}");
    }

    #[track_caller]
    pub fn assert_hides(&mut self, text: &str) {
        let screen = self.text(80, 24);
        assert!(!screen.contains(text), "`{text}` in\n{screen}");
    }

    /// The two cells of a tile.
    pub fn tile(&mut self, pos: Pos) -> String {
        let picture = self.picture(80, 24);
        let cell = |across| self.app.layout.camera.cell_of(pos, across).unwrap();
        [0, 1].map(|across| picture[cell(across)].symbol()).concat()
    }

    pub fn cell_of_tile(&mut self, pos: Pos) -> Position {
        self.picture(80, 24);
        self.app.layout.camera.cell_of(pos, 1).unwrap()
    }

    pub fn cell_of_text(&mut self, text: &str) -> Position {
        let screen = self.text(80, 24);
        let find = |(y, row): (u16, &str)| Some((cells_of(&row[..row.find(text)?]) as u16, y));
        (0..).zip(screen.lines()).find_map(find).unwrap().into()
    }

    /// As a terminal shows it: a wide character hides the cell after it.
    pub fn text(&mut self, width: u16, height: u16) -> String {
        let picture = self.picture(width, height);
        let rows = picture.content.chunks(width.into()).map(|cells| {
            let mut row = String::new();
            while let Some(cell) = cells.get(cells_of(&row)) {
                row += cell.symbol();
            }
            row.trim_end().to_owned()
        });
        rows.collect::<Vec<_>>().join("\n")
    }
}

pub fn code_of(key: char) -> KeyCode {
    match key {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x1b' => KeyCode::Esc,
        '↑' => KeyCode::Up,
        '↓' => KeyCode::Down,
        '←' => KeyCode::Left,
        '→' => KeyCode::Right,
        letter => KeyCode::Char(letter),
    }
}
