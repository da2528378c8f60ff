//! One member's side of a room, without I/O: it is handed frames and the time, and hands back
//! frames to send.

use std::sync::Arc;
use std::time::Duration;

use arena_protocol::{
    Achievements, Action, Capabilities, Catalogue, ClientMessage, Credits, Destination, Hello,
    HeroBuild, ItemPreview, Logbook, Member, Mirror, Own, PackedCatalogue, Preferences, Profile,
    Recorded, Refusal, Report, Request, RoomDetails, RoomPhase, RoomState, SeatId, ServerMessage,
    Story, Tick, Update, View, Welcome, WireError, encode_client, filled,
};
use arena_sim::space::motion::ready_at;
use arena_sim::space::predictor::{Prediction, Predictor, Received};

use crate::clock::Clock;

/// Every `now` is the time since any one fixed moment.
#[derive(Clone, Debug)]
pub struct Session {
    hello: Hello,
    /// Without them, the session speaks only what protocol 1 has.
    capabilities: Option<Capabilities>,
    preferences: Preferences,
    mirror: Mirror,
    clock: Clock,
    predictor: Predictor,
    outgoing: Vec<ClientMessage>,
    /// Whether the present connection has been welcomed.
    is_open: bool,
    is_resyncing: bool,
    welcome: Option<Welcome>,
    catalogue: Option<Arc<Catalogue>>,
    room: Option<RoomState>,
    details: RoomDetails,
    previews: Vec<ItemPreview>,
    builds: Vec<HeroBuild>,
    credits: Option<Credits>,
    story: Option<Story>,
    achievements: Achievements,
    logbook: Option<Logbook>,
    profile: Option<Profile>,
    report: Option<Report>,
    recorded: Option<Recorded>,
    refusal: Option<Refusal>,
}

impl Session {
    pub fn new(hello: Hello) -> Self {
        let capabilities = filled!(Capabilities { packed_catalogue: true });
        let capabilities = (hello.version > 1).then_some(capabilities);
        Self::with_capabilities(hello, capabilities, Preferences::default())
    }

    /// For a caller that keeps time by [`Session::view_tick`], and not by the frames that come.
    pub fn with_batched_ticks(hello: Hello) -> Self {
        let capabilities = filled!(Capabilities { packed_catalogue: true, batched_ticks: true });
        Self::with_capabilities(hello, Some(capabilities), Preferences::default())
    }

    pub fn with_capabilities(
        hello: Hello,
        capabilities: Option<Capabilities>,
        preferences: Preferences,
    ) -> Self {
        let mut session = Self {
            outgoing: Vec::new(),
            hello,
            capabilities,
            preferences,
            details: RoomDetails::default(),
            previews: Vec::new(),
            builds: Vec::new(),
            credits: None,
            story: None,
            achievements: Achievements::default(),
            logbook: None,
            profile: None,
            mirror: Mirror::default(),
            clock: Clock::default(),
            predictor: Predictor::default(),
            is_open: false,
            is_resyncing: false,
            welcome: None,
            catalogue: None,
            room: None,
            report: None,
            recorded: None,
            refusal: None,
        };
        session.reconnect();
        session
    }

    /// Starts over for a new connection, which will claim the same place. What was last seen stays.
    pub fn reconnect(&mut self) {
        if let Some(welcome) = &self.welcome {
            self.hello.destination = Destination::Room(welcome.code.clone());
            self.hello.token = Some(welcome.token.clone());
        }
        if let Some(me) = self.me().cloned() {
            (self.hello.name, self.hello.spectate) = (me.name, me.seat.is_none());
        }
        self.outgoing = vec![ClientMessage::Hello(self.hello.clone())];
        if let Some(capabilities) = &self.capabilities {
            self.outgoing.push(ClientMessage::Capabilities(capabilities.clone()));
            self.outgoing.push(ClientMessage::Preferences(self.preferences.clone()));
        }
        (self.is_open, self.is_resyncing, self.refusal) = (false, false, None);
        self.clock = Clock::default();
        self.predictor.clear();
    }

    pub fn receive(&mut self, frame: &[u8], now: Duration) -> Result<Update, WireError> {
        let last_tick = self.view().map_or(0, |view| view.tick);
        let update = self.mirror.apply(frame)?;
        for message in &update.messages {
            self.handle_message(message, now)?;
        }
        if let Some(tick) = self.view().map(|view| view.tick).filter(|_| update.ticked) {
            if tick < last_tick {
                self.predictor.clear();
            }
            self.clock.on_tick(tick, update.snapshot, now);
            if let Some(ack) = self.own().map(|own| own.vitals.ack) {
                self.clock.on_ack(ack, now);
            }
        }
        // During a pause, choices are acknowledged without a tick.
        self.with_predictor(Predictor::drop_acknowledged);
        if self.phase() != Some(RoomPhase::Playing) {
            self.clock.hold();
        }
        self.is_resyncing &= !update.snapshot;
        if update.desynced && !self.is_resyncing {
            self.is_resyncing = true;
            self.send(ClientMessage::Resync);
        }
        Ok(update)
    }

    /// Queues a message. Before the welcome it is dropped, and the result is false.
    pub fn send(&mut self, message: ClientMessage) -> bool {
        self.outgoing.extend(self.is_open.then_some(message));
        self.is_open
    }

    /// Queues an action that the rules would accept now, so a held key can offer one at any rate.
    pub fn act(&mut self, action: Action, now: Duration) -> Option<Request> {
        let tick = self.stamp(now)?;
        let request =
            self.with_predictor(|predictor, received| predictor.request(action, tick, received))??;
        self.send_request(request);
        Some(request)
    }

    /// Queues an action that the player pressed once, even one that the rules will refuse, so that
    /// the server says why. Returns false while it is cooling down or the run is held.
    pub(crate) fn press(&mut self, action: Action, now: Duration) -> bool {
        let ready = self.predict().map(|hero| ready_at(&hero.vitals.ready, action));
        let tick = self.stamp(now).filter(|&tick| ready.is_some_and(|ready| ready <= tick));
        tick.is_some_and(|tick| self.force(action, tick))
    }

    /// Queues a choice from a menu, which also works during a pause. Returns whether it was sent.
    pub(crate) fn choose(&mut self, action: Action, now: Duration) -> bool {
        let tick = self.stamp(now).or(self.view().map(|view| view.tick + 1));
        self.is_open && tick.is_some_and(|tick| self.force(action, tick))
    }

    /// Starts with a catalogue from an earlier visit, which the server then need not send. It must
    /// come before the first frame is polled. A damaged one is ignored.
    pub(crate) fn use_cached_catalogue(&mut self, packed: &PackedCatalogue) {
        if self.set_packed_catalogue(packed).is_ok() {
            self.reconnect();
        }
    }

    /// All that there is to send, with a ping when one is due.
    pub fn poll_frame(&mut self, now: Duration) -> Option<Vec<u8>> {
        if self.is_open {
            let echo = self.clock.ping(!self.outgoing.is_empty(), now);
            self.outgoing.extend(echo.map(ClientMessage::Ping));
        }
        let frame = (!self.outgoing.is_empty()).then(|| encode_client(&self.outgoing));
        self.outgoing.clear();
        frame
    }

    /// The own hero with every Request that is on its way played out.
    pub fn predict(&self) -> Option<Prediction<'_>> {
        self.predictor.predict(received(&self.mirror, self.seat(), self.catalogue.as_deref())?)
    }

    /// Whether the View already shows the outcome of every Request.
    pub fn is_acknowledged(&self) -> bool {
        self.predictor.is_acknowledged()
    }

    /// The View's tick, or a later one if the ticks since were held back because nothing changed.
    pub fn view_tick(&self, now: Duration) -> Tick {
        match self.capabilities.as_ref().is_some_and(|it| it.batched_ticks) {
            true => self.clock.batched_tick(now),
            false => self.view().map_or(0, |view| view.tick),
        }
    }

    /// The time at which the own hero and warnings are drawn.
    pub fn predicted_tick(&self, now: Duration) -> f64 {
        self.clock.predicted_tick(now)
    }

    /// The tick for a Request made now; `None` while the run is held or the link has stalled.
    pub fn stamp(&self, now: Duration) -> Option<Tick> {
        self.clock.stamp(now)
    }

    pub fn round_trip(&self) -> Duration {
        self.clock.round_trip()
    }

    pub(crate) fn hello(&self) -> &Hello {
        &self.hello
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn view(&self) -> Option<&View> {
        self.mirror.view()
    }

    /// `None` for a spectator.
    pub fn own(&self) -> Option<&Own> {
        self.seat().and(self.mirror.own())
    }

    pub fn welcome(&self) -> Option<&Welcome> {
        self.welcome.as_ref()
    }

    pub fn catalogue(&self) -> Option<&Arc<Catalogue>> {
        self.catalogue.as_ref()
    }

    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    pub fn phase(&self) -> Option<RoomPhase> {
        self.room().map(|room| room.phase)
    }

    pub fn me(&self) -> Option<&Member> {
        let id = self.welcome()?.member;
        self.room()?.members.iter().find(|member| member.id == id)
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.me()?.seat
    }

    pub fn details(&self) -> &RoomDetails {
        &self.details
    }

    pub fn previews(&self) -> &[ItemPreview] {
        &self.previews
    }

    /// What each hero of the party has picked and wears.
    pub fn builds(&self) -> &[HeroBuild] {
        &self.builds
    }

    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    /// Tells the server now, and again on each new connection.
    pub fn set_preferences(&mut self, preferences: Preferences) {
        self.preferences = preferences.clone();
        self.send(ClientMessage::Preferences(preferences));
    }

    /// Who played the run whose end screen is showing.
    pub fn credits(&self) -> Option<&Credits> {
        self.credits.as_ref()
    }

    /// Of the run whose end screen is showing.
    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub(crate) fn story(&self) -> Option<&Story> {
        self.story.as_ref()
    }

    pub(crate) fn achievements(&self) -> &Achievements {
        &self.achievements
    }

    pub(crate) fn logbook(&self) -> Option<&Logbook> {
        self.logbook.as_ref()
    }

    pub(crate) fn profile(&self) -> Option<&Profile> {
        self.profile.as_ref()
    }

    pub fn recorded(&self) -> Option<&Recorded> {
        self.recorded.as_ref()
    }

    /// Why the server is closing the present connection.
    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    fn handle_message(&mut self, message: &ServerMessage, now: Duration) -> Result<(), WireError> {
        match message {
            ServerMessage::Pong { echo, tick } => self.clock.on_pong(*echo, *tick, now),
            ServerMessage::Welcome(welcome) => {
                (self.welcome, self.is_open) = (Some(welcome.clone()), true);
            }
            ServerMessage::Catalogue(new) => {
                self.catalogue = Some(Arc::new((**new).clone()));
                self.capabilities.iter_mut().for_each(|it| it.cached_catalogue = None);
            }
            ServerMessage::Room(room) => {
                if self.phase() == Some(RoomPhase::Ended) && room.phase != RoomPhase::Ended {
                    (self.report, self.recorded, self.credits) = (None, None, None);
                    (self.story, self.achievements) = Default::default();
                }
                self.room = Some(room.clone());
            }
            ServerMessage::Refused(refusal) => self.refusal = Some(refusal.clone()),
            ServerMessage::Ended(report) => self.report = Some((**report).clone()),
            ServerMessage::Recorded(recorded) => self.recorded = Some(recorded.clone()),
            ServerMessage::PackedCatalogue(packed) if !packed.zlib.is_empty() => {
                self.set_packed_catalogue(packed)?;
            }
            ServerMessage::RoomDetails(details) => self.details = details.clone(),
            ServerMessage::Credits(credits) => self.credits = Some(credits.clone()),
            ServerMessage::Story(story) => self.story = Some((**story).clone()),
            ServerMessage::Achievements(new) => self.achievements = new.clone(),
            ServerMessage::Logbook(logbook) => self.logbook = Some(logbook.clone()),
            ServerMessage::Profile(profile) => self.profile = Some(profile.clone()),
            ServerMessage::PartyBuilds(builds) => self.builds = builds.heroes.clone(),
            ServerMessage::ItemPreviews(previews) => self.previews = previews.items.clone(),
            _ => {}
        }
        Ok(())
    }

    fn set_packed_catalogue(&mut self, packed: &PackedCatalogue) -> Result<(), WireError> {
        self.catalogue = Some(Arc::new(packed.unpack()?));
        if let Some(capabilities) = &mut self.capabilities {
            capabilities.cached_catalogue = Some(packed.hash.clone());
        }
        Ok(())
    }

    fn force(&mut self, action: Action, tick: Tick) -> bool {
        let request = self
            .with_predictor(|predictor, received| predictor.force_request(action, tick, received));
        request.flatten().is_some_and(|request| self.send_request(request))
    }

    fn send_request(&mut self, request: Request) -> bool {
        self.clock.on_request(request);
        self.send(ClientMessage::Request(request))
    }

    fn with_predictor<T>(
        &mut self,
        change: impl FnOnce(&mut Predictor, Received) -> T,
    ) -> Option<T> {
        let received = received(&self.mirror, self.seat(), self.catalogue.as_deref())?;
        Some(change(&mut self.predictor, received))
    }
}

fn received<'a>(
    mirror: &'a Mirror,
    seat: Option<SeatId>,
    catalogue: Option<&'a Catalogue>,
) -> Option<Received<'a>> {
    Some(Received { view: mirror.view()?, own: mirror.own()?, seat: seat?, catalogue: catalogue? })
}
