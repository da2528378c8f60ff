//! The app with a scripted server and a virtual clock.

mod fixture;
mod joining;
mod keyboard;
mod screens;

use std::time::Duration;

use arena_protocol::*;
use crossterm::event::{Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::app::App;
use super::config::Config;
use super::{Options, draw};
use crate::Link;
use crate::text::cells_of;

struct Rig {
    app: App,
    ms: u64,
    view: View,
    own: Own,
    room: RoomState,
    stream: ViewStream,
    sent: Vec<ClientMessage>,
}

impl Rig {
    /// Started with an invite link, and not yet answered.
    fn knocking(config: Config) -> Self {
        let link = Link::parse("http://cave.example/?room=KQ7M2X").ok();
        let options = Options { link, name: Some("Ann".into()), ..Options::default() };
        let (app, view) = (App::new(options, config, None), fixture::view());
        let stream = ViewStream::new(&view);
        Self { app, ms: 0, view, own: fixture::own(), room: fixture::room(), stream, sent: vec![] }
    }

    fn in_lobby(config: Config) -> Self {
        let mut rig = Self::knocking(config);
        rig.welcome();
        rig
    }

    fn in_fight(config: Config) -> Self {
        let mut rig = Self::in_lobby(config);
        rig.room.phase = RoomPhase::Playing;
        rig.sync();
        rig
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    fn welcome(&mut self) {
        self.hear(&[
            ServerMessage::Welcome(fixture::welcome()),
            ServerMessage::Catalogue(Box::new(fixture::catalogue())),
            ServerMessage::Room(self.room.clone()),
        ]);
    }

    fn hear(&mut self, messages: &[ServerMessage]) {
        let mut frame = Vec::new();
        messages.iter().for_each(|message| write_message(message, &mut frame));
        self.app.handle_frame(&frame, self.now());
    }

    /// Sends the room, the View and the own part as the test has left them.
    fn sync(&mut self) {
        let mut frame = Vec::new();
        write_message(&ServerMessage::Room(self.room.clone()), &mut frame);
        self.stream = ViewStream::new(&self.view);
        self.stream.write_snapshot(&mut frame);
        OwnStream::default().write(&self.own, self.view.tick, &mut frame);
        self.app.handle_frame(&frame, self.now());
    }

    fn tick(&mut self, events: &[Event]) {
        let mut frame = Vec::new();
        self.view.tick += 1;
        self.stream.write_tick(&self.view, events, &mut frame);
        OwnStream::default().write(&self.own, self.view.tick, &mut frame);
        self.app.handle_frame(&frame, self.now());
    }

    /// Ticks go by, and the server agrees with whatever the client predicts.
    fn wait(&mut self, ms: u64) {
        for _ in 0..ms {
            self.ms += 1;
            if self.ms * 30 % 1000 < 30 && self.app.is_fighting() {
                let session = &self.app.visit.as_ref().unwrap().session;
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

    fn collect(&mut self) {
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

    fn input(&mut self, input: Input) {
        self.app.handle_input(&input, self.now());
        self.collect();
    }

    fn key(&mut self, code: KeyCode, kind: KeyEventKind) {
        self.input(Input::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
    }

    /// `\n` is Enter, `\x1b` Escape, and the arrows are themselves.
    fn type_keys(&mut self, keys: &str) {
        for key in keys.chars() {
            self.key(code_of(key), KeyEventKind::Press);
        }
    }

    /// Moves the cursor to the row with that label, and chooses it.
    fn choose(&mut self, label: &str) {
        let found = (0..20).any(|_| {
            let is_there = self.text(80, 24).contains(&format!("│ ▸ {label}"));
            self.type_keys(if is_there { "\n" } else { "↓" });
            is_there
        });
        assert!(found, "no row `{label}` in\n{}", self.text(80, 24));
    }

    fn take_actions(&mut self) -> Vec<Action> {
        let action = |message| match message {
            ClientMessage::Request(request) => Some(request.action),
            _ => None,
        };
        self.sent.drain(..).filter_map(action).collect()
    }

    fn picture(&mut self, width: u16, height: u16) -> Buffer {
        let (mut buffer, now) = (Buffer::empty(Rect::new(0, 0, width, height)), self.now());
        draw::screen(&mut self.app, &mut buffer, now);
        buffer
    }

    /// As a terminal shows it: a wide character hides the cell after it.
    fn text(&mut self, width: u16, height: u16) -> String {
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

fn code_of(key: char) -> KeyCode {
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
