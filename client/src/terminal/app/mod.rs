//! Changes the [`State`], given keys, frames and the time. It does no I/O, but asks for it.

mod choices;
mod downloads;
mod joining;
mod keyboard;
mod mouse;
mod pages;

use std::path::PathBuf;
use std::time::Duration;

use arena_protocol::RoomPhase;
use crossterm::event::Event;
use ratatui::buffer::Buffer;

use self::downloads::DownloadKind;
use super::catalogue_cache::CachedCatalogue;
use super::config::Config;
use super::draw::{self, ScreenLayout};
use super::input::guard::PressGuard;
use super::input::held::HeldInput;
use super::input::keys::Bindings;
use super::saved::Saved;
use super::state::{Download, OpenPage, Page, ScoreQuery, State};
use super::theme::{Colors, Skin};
use crate::Link;

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Options {
    /// An invite link, or a server's address to open a room there; without it, the main menu
    #[arg(value_parser = Link::parse)]
    pub link: Option<Link>,
    /// Your name in the room [default: the last one used, or your login name]
    #[arg(long)]
    pub name: Option<String>,
    /// Watch without taking a seat
    #[arg(long)]
    pub watch: bool,
    /// The server's password; you are asked if one is needed
    #[arg(long, env = "ARENA_PASSWORD", hide_env_values = true)]
    pub password: Option<String>,
    /// Keys and looks [default: client.yml in the platform's config folder, under arena-client]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Overrides the skin of the server and of the config file
    #[arg(long)]
    pub skin: Option<Skin>,
    /// Overrides what the terminal says that it can show
    #[arg(long)]
    pub colors: Option<Colors>,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum IoRequest {
    Connect {
        link: Link,
        after: Duration,
    },
    Disconnect {
        last_frame: Option<Vec<u8>>,
    },
    /// Replaces any download that is under way.
    Download {
        link: Link,
        path: String,
    },
    Copy(String),
    Bell,
    Save(Saved),
    CacheCatalogue(CachedCatalogue),
    Exit(Result<(), String>),
}

pub(super) struct App {
    pub state: State,
    pub layout: ScreenLayout,
    guard: PressGuard,
    password: Option<String>,
    catalogue: Option<CachedCatalogue>,
    /// Whether the room was named on the command line, so that failing there ends the program.
    exits_on_failure: bool,
    /// The page under all others, which follows from the room's phase.
    home: Option<Page>,
    /// The serial number of the offer that was open after the last frame.
    last_offer: Option<u16>,
    /// That of the last offer that opened by itself.
    auto_opened_offer: Option<u16>,
    /// Whether the server has been told that Help is open.
    reported_help: bool,
    /// What the download that is under way is of.
    downloading: Option<DownloadKind>,
    io_requests: Vec<IoRequest>,
}

impl App {
    pub fn new(
        options: Options,
        config: Config,
        saved: Option<Saved>,
        catalogue: Option<CachedCatalogue>,
    ) -> Self {
        let (server, saved) = restore(&options, &config, saved);
        let mut input = HeldInput::default();
        input.auto_attack = config.auto_attack;
        let state = State {
            bindings: Bindings::new(&[&config.bindings]),
            config,
            server,
            saved,
            client: None,
            input,
            pages: vec![OpenPage { page: Page::Main, cursor: 0 }],
            prompt: None,
            problem: None,
            toast: None,
            score_query: ScoreQuery::default(),
            scores: Download::Pending,
            replay: Download::Pending,
            catalogue: Download::Pending,
            feats: Vec::new(),
        };
        let mut app = Self {
            state,
            layout: ScreenLayout::default(),
            guard: PressGuard::default(),
            password: options.password,
            catalogue,
            exits_on_failure: false,
            home: Some(Page::Main),
            last_offer: None,
            auto_opened_offer: None,
            reported_help: false,
            downloading: None,
            io_requests: Vec::new(),
        };
        if let Some(mut link) = options.link {
            link.watch |= options.watch;
            app.open_link(link);
            app.exits_on_failure = app.state.client.is_some();
            app.sync_pages(Duration::ZERO);
        }
        app
    }

    pub fn take_io_requests(&mut self) -> Vec<IoRequest> {
        std::mem::take(&mut self.io_requests)
    }

    /// Whether the picture changes without input.
    pub fn is_animating(&self) -> bool {
        let phase = self.state.client.as_ref().and_then(|client| client.session.phase());
        phase == Some(RoomPhase::Playing) || self.state.shown_replay().is_some()
    }

    pub fn handle_input(&mut self, event: &Event, now: Duration) {
        match event {
            Event::Key(key) => self.handle_key(*key, now),
            Event::Mouse(mouse) => self.handle_mouse(*mouse, now),
            Event::Paste(text) => self.state.prompt.iter_mut().for_each(|line| line.insert(text)),
            Event::FocusLost => self.state.input.release_all(),
            Event::FocusGained | Event::Resize(..) => {}
        }
        self.sync_pages(now);
    }

    pub fn draw(&mut self, buffer: &mut Buffer, now: Duration) {
        if let Download::Done(replay) = &mut self.state.replay {
            replay.update(now);
        }
        draw::screen(&self.state, &mut self.layout, buffer, now);
    }

    fn save(&mut self) {
        self.state.saved.server = self.state.server.page().to_owned();
        self.io_requests.push(IoRequest::Save(self.state.saved.clone()));
    }
}

/// The server and the player to start with, from the flags, the config and the last start.
fn restore(options: &Options, config: &Config, saved: Option<Saved>) -> (Link, Saved) {
    let mut saved = saved.unwrap_or(Saved { is_first_time: true, ..Saved::default() });
    let last_server = Link::parse(&saved.server).ok();
    let server = options.link.clone().or(last_server).unwrap_or_else(Link::localhost);
    let is_other_player = options.name.as_ref().is_some_and(|name| *name != saved.name);
    saved.seat.take_if(|_| is_other_player || saved.server != server.page());
    let last_name = Some(saved.name.clone()).filter(|name| !name.is_empty());
    let login = || std::env::var("USER").or_else(|_| std::env::var("USERNAME")).ok();
    let name = options.name.clone().or(config.name.clone()).or(last_name).or_else(login);
    saved.name = name.unwrap_or_else(|| "Hero".to_owned());
    (server, saved)
}
