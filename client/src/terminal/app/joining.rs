//! Joining a room, staying connected to it, and leaving it.

use std::mem::discriminant;
use std::time::Duration;

use arena_protocol::{
    Capabilities, ClientMessage, Destination, Hello, Preferences, Refusal, RoomPhase,
    ServerMessage, Update, filled,
};

use super::{App, IoRequest};
use crate::terminal::catalogue_cache::CachedCatalogue;
use crate::terminal::input::controls;
use crate::terminal::input::keys::Bindings;
use crate::terminal::saved::SavedSeat;
use crate::terminal::state::{Prompt, PromptKind, RoomClient, ScoreQuery};
use crate::terminal::theme;
use crate::{ConnectionError, Link, Session};

const MIN_SERVER_VERSION: u16 = 1;
/// Longer than the clock's idle ping, so that a healthy server is never this quiet.
const SILENCE_TIMEOUT: Duration = Duration::from_secs(9);
const FIRST_RETRY: Duration = Duration::from_millis(250);
const MAX_RETRY: Duration = Duration::from_secs(4);
const MAX_RETRIES: u32 = 150;

impl App {
    /// Applies the held keys, and returns what there is to send. For while the socket is open.
    pub fn poll_frame(&mut self, now: Duration) -> Option<Vec<u8>> {
        let client = self.state.client.as_mut()?;
        if now > client.last_received + SILENCE_TIMEOUT {
            client.last_received = now;
            self.handle_loss(&ConnectionError::Lost, now);
            return None;
        }
        if client.bell.poll(now) && self.state.config.bell {
            self.io_requests.push(IoRequest::Bell);
        }
        controls::drive(&mut self.state.input, &mut client.session, now);
        client.session.poll_frame(now)
    }

    pub fn handle_frame(&mut self, frame: &[u8], now: Duration) {
        let selected = self.selected_label();
        let Some(client) = &mut self.state.client else { return };
        let (was_open, was_member) = (client.session.is_open(), client.session.me().is_some());
        let life = |client: &RoomClient| client.own_hero().map(|hero| discriminant(&hero.life));
        let before = (life(client), client.session.phase());
        let received = client.receive(frame, now);
        // A run or an assumed hold must not outlast a fall or a pause.
        if before != (life(client), client.session.phase()) {
            self.state.input.release_assumed();
        }
        let refusal = client.session.refusal().cloned();
        match received.map(|update| self.handle_update(update, now)).map(|()| refusal) {
            Err(error) => {
                self.fail(format!("The server sent what this client cannot read: {error}."));
            }
            Ok(Some(refusal)) => self.handle_refusal(refusal),
            Ok(None) => {
                if !was_open {
                    self.handle_welcome();
                }
                self.track_membership(was_member);
            }
        }
        self.sync_pages(now);
        self.keep_selected(selected);
    }

    pub fn handle_loss(&mut self, error: &ConnectionError, now: Duration) {
        self.retry_or_fail(error.to_string());
        self.sync_pages(now);
    }

    /// Goes where a link leads: to a replay, the hall of fame or a room.
    pub(super) fn open_link(&mut self, link: Link) {
        self.set_server(&link);
        match (&link.replay, &link.scores) {
            (Some(target), _) => self.open_replay(target.clone()),
            (_, Some(query)) => self.open_scores(ScoreQuery::parse(query)),
            _ => self.join(link, false),
        }
    }

    /// The seat and the password belong to one server, and are never sent to another.
    pub(super) fn set_server(&mut self, link: &Link) {
        if link.page() != self.state.server.page() {
            (self.state.saved.seat, self.password) = (None, None);
        }
        (self.state.server, self.state.problem) = (link.with_code(None), None);
    }

    /// Joins the link's room; without a code, a new room or, if `is_quick`, any listed one.
    pub(super) fn join(&mut self, link: Link, is_quick: bool) {
        let mut hello = link.hello(&self.state.saved.name);
        let seat = self.state.saved.seat.as_ref();
        let seat = seat.filter(|seat| Some(&seat.code) == link.code.as_ref() && !link.watch);
        hello.token = hello.token.or(seat.map(|seat| seat.token.clone()));
        if is_quick {
            hello.destination = Destination::QuickPlay;
        }
        self.connect(link, hello);
    }

    pub(super) fn submit_password(&mut self, password: &str) {
        match self.state.client.take().filter(|_| !password.is_empty()) {
            Some(client) => {
                self.password = Some(password.to_owned());
                self.connect(client.link, client.session.hello().clone());
            }
            None => self.fail("That server needs a password.".into()),
        }
    }

    /// Gives up the seat, and goes to the main menu. While the connection is down the server cannot
    /// be told, so the seat is kept for Continue.
    pub(super) fn leave(&mut self) {
        if let Some(client) = &mut self.state.client
            && client.session.send(ClientMessage::Leave)
        {
            let token = client.session.welcome().map(|welcome| &welcome.token);
            self.state.saved.seat.take_if(|seat| Some(&seat.token) == token);
            self.save();
        }
        self.exits_on_failure = false;
        self.disconnect();
    }

    /// Saves the player's preferences, and tells the room.
    pub(super) fn publish_preferences(&mut self) {
        let preferences = self.preferences();
        if let Some(client) = &mut self.state.client {
            client.session.set_preferences(preferences);
        }
        self.save();
    }

    fn preferences(&self) -> Preferences {
        let saved = &self.state.saved;
        filled!(Preferences { assist: saved.assist, first_time: saved.is_first_time })
    }

    /// Each server gets its own, so that none can pass for the player on another.
    fn device_secret(&mut self, link: &Link) -> Option<String> {
        let mut random = [0; 16];
        getrandom::fill(&mut random).ok()?;
        let entry = self.state.saved.devices.entry(link.page().to_owned());
        Some(entry.or_insert_with(|| data_encoding::HEXLOWER.encode(&random)).clone())
    }

    fn connect(&mut self, link: Link, hello: Hello) {
        let mut capabilities = Capabilities::default();
        capabilities.packed_catalogue = true;
        capabilities.batched_ticks = true;
        capabilities.lessons = self.state.config.lessons;
        capabilities.hero_choice = true;
        capabilities.device = self.device_secret(&link);
        let hello = Hello { password: self.password.clone(), ..hello };
        let mut session = Session::with_capabilities(hello, Some(capabilities), self.preferences());
        if let Some(cached) = self.catalogue.as_ref().filter(|cached| cached.server == link.page())
        {
            session.use_cached_catalogue(&cached.packed);
        }
        self.io_requests.push(IoRequest::Connect { link: link.clone(), after: Duration::ZERO });
        (self.state.client, self.state.problem) = (Some(RoomClient::new(link, session)), None);
    }

    /// The messages that concern more than the room.
    fn handle_update(&mut self, update: Update, now: Duration) {
        for message in update.messages {
            match message {
                ServerMessage::PackedCatalogue(packed) if !packed.zlib.is_empty() => {
                    let server = self.state.server.page().to_owned();
                    let cached = CachedCatalogue { server, packed };
                    self.io_requests.push(IoRequest::CacheCatalogue(cached.clone()));
                    self.catalogue = Some(cached);
                }
                ServerMessage::RequestRefused(refused) => self.state.show_toast(&refused.text, now),
                _ => {}
            }
        }
    }

    fn handle_welcome(&mut self) {
        let client = self.state.client.as_ref();
        let Some(welcome) = client.and_then(|client| client.session.welcome()) else { return };
        let version = welcome.version;
        if version < MIN_SERVER_VERSION {
            return self.fail(format!(
                "The server is too old for this client: it speaks protocol {version}, not \
                 {MIN_SERVER_VERSION}."
            ));
        }
        self.state.bindings =
            Bindings::new(&[&welcome.config.bindings, &self.state.config.bindings]);
        self.reported_help = false;
    }

    /// Keeps the saved name and seat equal to the room's.
    fn track_membership(&mut self, was_member: bool) {
        let Some(RoomClient { session, .. }) = &mut self.state.client else { return };
        let (Some(welcome), Some(me)) = (session.welcome(), session.me()) else { return };
        let is_returning = session.hello().token.as_ref() == Some(&welcome.token);
        if !was_member && me.seat.is_none() && !is_returning && !session.hello().spectate {
            // The server has made us a spectator, which is not what was asked for.
            session.send(ClientMessage::Leave);
            return self.fail("That room is full, but you can watch it with --watch.".into());
        }
        let mut saved = self.state.saved.clone();
        saved.name.clone_from(&me.name);
        // Watching a room does not cost the seat that waits in another.
        if me.seat.is_some() || saved.seat.is_none() {
            let (code, token) = (welcome.code.clone(), welcome.token.clone());
            saved.seat = Some(SavedSeat { code, token, was_kicked: false });
        }
        let report = session.report().filter(|_| session.phase() == Some(RoomPhase::Ended));
        let has_played = report
            .is_some_and(|report| report.heroes.iter().any(|hero| Some(hero.seat) == me.seat));
        if has_played && self.state.saved.is_first_time {
            self.state.saved.is_first_time = false;
            self.publish_preferences();
        } else if saved != self.state.saved || !was_member {
            self.state.saved = saved;
            self.save();
        }
    }

    fn handle_refusal(&mut self, refusal: Refusal) {
        let code = self.state.client.as_ref().and_then(|client| client.link.code.as_ref());
        let is_saved_room = |seat: &mut SavedSeat| Some(&seat.code) == code;
        match refusal.reason.as_str() {
            _ if refusal.retry => return self.retry_or_fail(refusal.text),
            "password" if self.password.is_none() => {
                self.io_requests.push(IoRequest::Disconnect { last_frame: None });
                self.state.prompt = Some(Prompt::new(PromptKind::Password));
                return;
            }
            "password" => self.password = None,
            "kicked" => {
                if let Some(seat) = self.state.saved.seat.take_if(is_saved_room) {
                    self.state.saved.seat = Some(SavedSeat { was_kicked: true, ..seat });
                    self.save();
                }
            }
            "no_such_room" | "room_closed" => {
                self.state.saved.seat.take_if(is_saved_room);
                self.save();
            }
            _ => {}
        }
        self.fail(refusal.text);
    }

    fn retry_or_fail(&mut self, message: String) {
        let Some(client) = &mut self.state.client else { return };
        if client.session.welcome().is_none() || client.retries == MAX_RETRIES {
            return self.fail(message);
        }
        if client.retries == 0 {
            client.log.add_notice(&message, theme::BAD);
        }
        let after = MAX_RETRY.min(FIRST_RETRY * (1 << client.retries.min(8)));
        client.retries += 1;
        client.session.reconnect();
        self.state.input.release_all();
        self.io_requests.push(IoRequest::Connect { link: client.link.clone(), after });
    }

    fn fail(&mut self, message: String) {
        self.disconnect();
        if self.exits_on_failure {
            self.io_requests.push(IoRequest::Exit(Err(message.clone())));
        }
        self.state.problem = Some(message);
    }

    fn disconnect(&mut self) {
        let open = self.state.client.take().filter(|client| client.session.is_open());
        let last_frame =
            open.and_then(|mut client| client.session.poll_frame(client.last_received));
        self.io_requests.push(IoRequest::Disconnect { last_frame });
        self.state.prompt = None;
    }
}
