//! The client's whole state, and how it joins, loses and leaves rooms.

mod input;

use std::time::Duration;

use arena_protocol::{
    ClientMessage, Destination, Hello, PROTOCOL_VERSION, Refusal, RoomPhase, Stage,
};

use super::config::Config;
use super::draw::Hotspots;
use super::keys::Bindings;
use super::memory::{KeptSeat, Memory};
use super::menus::{self, Page};
use super::prompt::{Prompt, Question};
use super::steering::Steering;
use super::theme::Skin;
use super::visit::Visit;
use super::{Options, controls};
use crate::{ConnectionError, Link};

/// Longer than the clock's idle ping, so that a healthy server is never this quiet.
const SILENCE: Duration = Duration::from_secs(9);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(4);
const MOST_RETRIES: u32 = 150;

/// What the app needs done in the world.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Errand {
    Dial { link: Link, after: Duration },
    HangUp { last_frame: Option<Vec<u8>> },
    Copy(String),
    Remember(Memory),
    Exit(Result<(), String>),
}

/// An open page, with its chosen row or, if it has only text, how far that is scrolled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    pub page: Page,
    pub cursor: usize,
}

pub(super) struct App {
    pub config: Config,
    pub bindings: Bindings,
    pub name: String,
    pub server: Link,
    pub kept_seat: Option<KeptSeat>,
    pub visit: Option<Visit>,
    pub steering: Steering,
    /// The last is on top. In a fight there may be none.
    pub pages: Vec<Place>,
    pub prompt: Option<Prompt>,
    /// Why the last visit failed, for the main menu.
    pub problem: Option<String>,
    pub hotspots: Hotspots,
    password: Option<String>,
    /// Whether the room was named on the command line, so that failing there ends the program.
    exits_on_failure: bool,
    /// The page under all others, when last looked at.
    home: Option<Page>,
    /// The serial number of the last offer that opened by itself.
    shown_offer: Option<u16>,
    errands: Vec<Errand>,
}

impl App {
    pub fn new(options: Options, config: Config, memory: Option<Memory>) -> Self {
        let login = || std::env::var("USER").or_else(|_| std::env::var("USERNAME")).ok();
        let last_name = memory.as_ref().map(|memory| memory.name.clone());
        let is_same_player = options.name.is_none() || options.name == last_name;
        let name = options.name.or(config.name.clone()).or(last_name).or_else(login);
        let last_server = memory.as_ref().and_then(|memory| Link::parse(&memory.server).ok());
        let server = options.link.clone().or(last_server).unwrap_or_else(Link::localhost);
        let memory = memory.filter(|memory| is_same_player && memory.server == server.page());
        let mut app = Self {
            bindings: Bindings::new(&[&config.bindings]),
            name: name.unwrap_or_else(|| "Hero".to_owned()),
            server,
            kept_seat: memory.and_then(|memory| memory.seat),
            visit: None,
            steering: Steering::default(),
            pages: Vec::new(),
            prompt: None,
            problem: None,
            hotspots: Hotspots::default(),
            password: options.password,
            exits_on_failure: options.link.is_some(),
            home: None,
            shown_offer: None,
            errands: Vec::new(),
            config,
        };
        app.steering.auto_attack = app.config.auto_attack;
        if let Some(mut link) = options.link {
            link.watch |= options.watch;
            app.join(link, false);
        }
        app.turn_pages();
        app
    }

    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.errands)
    }

    pub fn is_fighting(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.session.phase() == Some(RoomPhase::Playing))
    }

    pub fn skin(&self) -> Skin {
        let welcome = self.visit.as_ref().and_then(|visit| visit.session.welcome());
        let of_server = welcome.map(|welcome| Skin::of_server(&welcome.config.skin));
        self.config.skin.or(of_server).unwrap_or_default()
    }

    /// Plays the held keys, and gives what there is to send. For while the connection is open.
    pub fn poll_frame(&mut self, now: Duration) -> Option<Vec<u8>> {
        let visit = self.visit.as_mut()?;
        if now > visit.last_heard + SILENCE {
            visit.last_heard = now;
            self.handle_loss(&ConnectionError::Lost);
            return None;
        }
        controls::drive(&mut self.steering, visit.pointer, &mut visit.session, now);
        visit.session.poll_frame(now)
    }

    pub fn handle_frame(&mut self, frame: &[u8], now: Duration) {
        let Some(visit) = &mut self.visit else { return };
        let (was_open, was_placed) = (visit.session.is_open(), visit.session.me().is_some());
        match visit.receive(frame, now).map(|_| visit.session.refusal().cloned()) {
            Err(error) => {
                self.fail(format!("The server sent what this client cannot read: {error}."))
            }
            Ok(Some(refusal)) => self.handle_refusal(refusal),
            Ok(None) => self.settle_in(was_open, was_placed),
        }
        self.turn_pages();
    }

    /// Takes the server's bindings on being welcomed, and remembers the place once there is one.
    fn settle_in(&mut self, was_open: bool, was_placed: bool) {
        let Some(visit) = &mut self.visit else { return };
        let session = &visit.session;
        let Some(welcome) = session.welcome() else { return };
        let version = welcome.version;
        if version < PROTOCOL_VERSION {
            return self.fail(format!(
                "The server is too old for this client: it speaks protocol {version}, not \
                 {PROTOCOL_VERSION}."
            ));
        }
        if !was_open {
            self.bindings = Bindings::new(&[&welcome.config.bindings, &self.config.bindings]);
        }
        if let Some(me) = session.me().filter(|me| !was_placed || me.name != self.name) {
            let is_returning = visit.hello.token.as_ref() == Some(&welcome.token);
            if was_placed || is_returning || me.seat.is_some() || visit.hello.spectate {
                let (code, token) = (welcome.code.clone(), welcome.token.clone());
                (self.name, self.kept_seat) = (me.name.clone(), Some(KeptSeat { code, token }));
                self.remember();
            } else {
                // The server has made us a spectator, which is not what was asked for.
                visit.session.send(ClientMessage::Leave);
                self.fail("That room is full, but you can watch it with --watch.".into());
            }
        }
    }

    pub fn handle_loss(&mut self, error: &ConnectionError) {
        self.retry_or_fail(error.to_string());
    }

    fn handle_refusal(&mut self, refusal: Refusal) {
        match refusal.reason.as_str() {
            _ if refusal.retry => self.retry_or_fail(refusal.text),
            "password" if self.password.is_none() => {
                self.errands.push(Errand::HangUp { last_frame: None });
                self.prompt = Some(Prompt::new(Question::Password));
            }
            reason => {
                let asked = self.visit.as_ref().and_then(|visit| visit.link.code.as_ref());
                let was_kept =
                    self.kept_seat.as_ref().is_some_and(|kept| Some(&kept.code) == asked);
                if was_kept && matches!(reason, "no_such_room" | "kicked" | "room_closed") {
                    self.kept_seat = None;
                    self.remember();
                }
                self.password.take_if(|_| reason == "password");
                self.fail(refusal.text);
            }
        }
    }

    fn retry_or_fail(&mut self, sentence: String) {
        let Some(visit) = &mut self.visit else { return };
        if visit.session.welcome().is_none() || visit.retries == MOST_RETRIES {
            return self.fail(sentence);
        }
        if visit.retries == 0 {
            visit.journal.note(&sentence, super::theme::BAD);
        }
        let after = LONGEST_RETRY.min(FIRST_RETRY * (1 << visit.retries.min(8)));
        visit.retries += 1;
        visit.session.reconnect();
        self.steering.let_go();
        self.errands.push(Errand::Dial { link: visit.link.clone(), after });
    }

    fn fail(&mut self, sentence: String) {
        self.end_visit();
        if self.exits_on_failure {
            self.errands.push(Errand::Exit(Err(sentence.clone())));
        }
        self.problem = Some(sentence);
    }

    /// The link's room; without a code, a new room or any listed one.
    fn join(&mut self, link: Link, is_quick: bool) {
        if link.page() != self.server.page() {
            (self.server, self.kept_seat, self.password) = (link.clone(), None, None);
        }
        let mut hello = Hello { password: self.password.clone(), ..link.hello(&self.name) };
        let kept = self.kept_seat.as_ref().filter(|kept| Some(&kept.code) == link.code.as_ref());
        hello.token = hello.token.or(kept.filter(|_| !link.watch).map(|kept| kept.token.clone()));
        if is_quick {
            hello.destination = Destination::QuickPlay;
        }
        self.begin_visit(link, hello);
    }

    fn begin_visit(&mut self, link: Link, hello: Hello) {
        self.errands.push(Errand::Dial { link: link.clone(), after: Duration::ZERO });
        (self.visit, self.problem) = (Some(Visit::new(link, hello)), None);
    }

    /// Gives up the seat, and goes to the main menu.
    fn leave(&mut self) {
        if self.visit.as_mut().is_some_and(|visit| visit.session.send(ClientMessage::Leave)) {
            self.kept_seat = None;
            self.remember();
        }
        self.exits_on_failure = false;
        self.end_visit();
    }

    fn end_visit(&mut self) {
        let open = self.visit.take().filter(|visit| visit.session.is_open());
        let last_frame = open.and_then(|mut visit| visit.session.poll_frame(visit.last_heard));
        self.errands.push(Errand::HangUp { last_frame });
        self.prompt = None;
        self.turn_pages();
    }

    fn remember(&mut self) {
        let (name, server) = (self.name.clone(), self.server.page().to_owned());
        self.errands.push(Errand::Remember(Memory { name, server, seat: self.kept_seat.clone() }));
    }

    /// Opens and closes the pages that follow from the state of the room.
    fn turn_pages(&mut self) {
        let home = match &self.visit {
            None => Some(Page::Main),
            Some(visit) if visit.is_in_level() => None,
            Some(visit) if visit.session.me().and(visit.session.catalogue()).is_none() => {
                Some(Page::Joining)
            }
            Some(visit) if visit.session.report().is_some() => Some(Page::Report),
            Some(_) => Some(Page::Lobby),
        };
        if home != std::mem::replace(&mut self.home, home) {
            self.pages = home.map(|page| Place { page, cursor: 0 }).into_iter().collect();
            self.shown_offer = None;
            self.let_go();
        }
        // Such as the page of an item that was dropped, or of a member who has left.
        while self.pages.last().is_some_and(|top| menus::build(top.page, self).is_none()) {
            self.pages.pop();
        }
        let Some(session) = self.visit.as_ref().map(|visit| &visit.session) else { return };
        let offer = session.own().and_then(|own| own.sheet.offer.as_ref()).map(|open| open.serial);
        let stage = session.view().map(|view| view.run.stage);
        // In the thick of a fight it would hide the level, so there it waits to be asked for.
        let is_calm = matches!(stage, Some(Stage::Choosing { .. } | Stage::Lull { .. }));
        if is_calm && self.pages.is_empty() && offer.is_some() && offer != self.shown_offer {
            self.shown_offer = offer;
            self.pages.push(Place { page: Page::Offer, cursor: 0 });
        } else if !is_calm && self.shown_offer.take().is_some() {
            self.pages.retain(|place| place.page != Page::Offer);
        }
    }

    fn let_go(&mut self) {
        self.steering.let_go();
        if let Some(visit) = &mut self.visit {
            visit.pointer.is_down = false;
        }
    }
}
