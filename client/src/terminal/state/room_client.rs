//! A [`Session`] with what only the terminal keeps about a room: its log, effects and notices.

use std::time::Duration;

use arena_protocol::{
    ActorId, ClientMessage, Entry, Event, Hero, Life, Member, MemberDetails, MemberId, Pos, Reward,
    RoomPhase, SeatId, ServerMessage, Tone, Update, WireError,
};

use super::bell::Bell;
use super::effects::Effects;
use super::log::Log;
use super::markers::{Marker, markers};
use super::tags::{aspects, is_condition};
use crate::terminal::theme;
use crate::text::with_names;
use crate::{Link, Session};

const BOSS_INTRO: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub(crate) struct RoomClient {
    pub session: Session,
    pub link: Link,
    pub log: Log,
    pub effects: Effects,
    pub bell: Bell,
    /// The hero that a spectator or a dead player has chosen to watch.
    pub followed: Option<SeatId>,
    /// Attempts to reconnect since the last welcome.
    pub retries: u32,
    pub last_received: Duration,
    /// When the run starts without those who are not ready, or goes on after a restart.
    starts_at: Option<Duration>,
    /// Chat that was typed while the connection was down.
    pub unsent_chat: Vec<String>,
    /// Where the awake boss was last seen.
    pub last_boss_pos: Option<Pos>,
    boss_intro_until: Duration,
    /// Hints wait here while a lesson is showing.
    hints: Vec<String>,
}

impl RoomClient {
    pub fn new(link: Link, session: Session) -> Self {
        Self {
            session,
            link,
            log: Log::default(),
            effects: Effects::default(),
            bell: Bell::default(),
            followed: None,
            retries: 0,
            last_received: Duration::ZERO,
            starts_at: None,
            unsent_chat: Vec::new(),
            last_boss_pos: None,
            boss_intro_until: Duration::ZERO,
            hints: Vec::new(),
        }
    }

    pub fn receive(&mut self, frame: &[u8], now: Duration) -> Result<Update, WireError> {
        self.last_received = now;
        let was_running = self.is_running();
        let update = self.session.receive(frame, now)?;
        if self.is_running() && !was_running {
            self.log.clear_run();
            (self.followed, self.last_boss_pos) = (None, None);
        }
        if update.snapshot {
            self.effects = Effects::default();
        }
        update.messages.iter().for_each(|message| self.handle_message(message, now));
        update.events.iter().for_each(|event| self.handle_event(event, now));
        if self.lesson().is_none() {
            for hint in self.hints.drain(..) {
                self.log.add_event(Tone::Good, &hint);
            }
        }
        let (Some(view), Some(catalogue)) = (self.session.view(), self.session.catalogue()) else {
            return Ok(update);
        };
        if update.ticked {
            self.effects.update(view, &update.events, catalogue, now);
            self.last_boss_pos = view.run.boss.as_ref().and_then(|boss| {
                view.actor(boss.actor).map(|body| body.pos).or(self.last_boss_pos)
            });
            let standing = self.own_hero().filter(|hero| hero.life == Life::Standing);
            if let Some(hero) = standing.and_then(|_| self.session.predict()) {
                self.bell.update(view, catalogue, hero.pos, now);
            }
        }
        Ok(update)
    }

    /// The boss, for the moment after it has been introduced.
    pub fn introduced_boss(&self, now: Duration) -> Option<&Entry> {
        let awake = self.session.view()?.run.boss.as_ref().map(|bar| bar.boss);
        let boss = awake.or(self.session.details().boss).filter(|_| now < self.boss_intro_until)?;
        self.session.catalogue()?.bosses.get(boss.index())
    }

    /// Until the run starts without those who are not ready, or goes on after a restart.
    pub fn seconds_to_start(&self, now: Duration) -> Option<u64> {
        let wait = self.starts_at.filter(|_| self.session.is_open())?.saturating_sub(now);
        Some((wait.as_millis() as u64).div_ceil(1000).max(1))
    }

    pub fn members(&self) -> &[Member] {
        self.session.room().map_or(&[], |room| &room.members)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members().iter().find(|member| member.id == id)
    }

    pub fn details_of(&self, member: &Member) -> Option<&MemberDetails> {
        self.session.details().members.iter().find(|details| details.id == member.id)
    }

    pub fn seated(&self, seat: SeatId) -> Option<&Member> {
        self.members().iter().find(|member| member.seat == Some(seat))
    }

    /// After a run, the name of whoever played the seat, even if another has it now.
    pub fn seat_name(&self, seat: SeatId) -> String {
        let mut credits = self.session.credits().into_iter().flat_map(|credits| &credits.players);
        let credited = credits.find(|credit| credit.seat == seat).map(|credit| &credit.name);
        let name = credited.or_else(|| self.seated(seat).map(|member| &member.name));
        name.cloned().unwrap_or_else(|| format!("Hero {}", seat.index() + 1))
    }

    pub fn is_host(&self) -> bool {
        self.session.me().is_some_and(|me| self.is_hosted_by(me))
    }

    pub fn is_hosted_by(&self, member: &Member) -> bool {
        self.session.room().is_some_and(|room| room.host == Some(member.id))
    }

    pub fn is_running(&self) -> bool {
        matches!(self.session.phase(), Some(RoomPhase::Playing | RoomPhase::Paused))
    }

    pub fn is_in_level(&self) -> bool {
        self.is_running() && self.session.view().is_some()
    }

    /// Whether the player has joined mid-run, and gets a hero once they choose a class.
    pub fn is_choosing_hero(&self) -> bool {
        self.session.me().and_then(|me| self.details_of(me)).is_some_and(|me| me.choosing_hero)
    }

    /// The server's page as others reach it, even if this client came by `localhost`.
    pub fn public_page(&self) -> String {
        let public = self.session.welcome().and_then(|welcome| welcome.public_url.as_deref());
        format!("{}/", public.unwrap_or(self.link.page()).trim_end_matches('/'))
    }

    pub fn invite(&self) -> String {
        format!("{}?room={}", self.public_page(), self.link.code.as_deref().unwrap_or_default())
    }

    pub fn own_hero(&self) -> Option<&Hero> {
        self.session.view()?.hero(self.session.seat()?)
    }

    /// Every hero but the own one.
    pub fn friends(&self) -> impl Iterator<Item = &Hero> {
        let heroes = self.session.view().into_iter().flat_map(|view| &view.heroes);
        heroes.filter(|hero| Some(hero.seat) != self.session.seat())
    }

    pub fn statuses(&self, actor: ActorId) -> impl DoubleEndedIterator<Item = &Entry> {
        let body = self.session.view().and_then(|view| view.actor(actor));
        let ids = body.into_iter().flat_map(|body| &body.statuses);
        ids.filter_map(|id| self.session.catalogue()?.statuses.get(id.index()))
    }

    /// The statuses that are listed for an actor.
    pub fn conditions(&self, actor: ActorId) -> impl DoubleEndedIterator<Item = &Entry> {
        self.statuses(actor).filter(|status| is_condition(status))
    }

    /// The quick call that a hero is making, unless their player is muted.
    pub fn call_of(&self, hero: &Hero) -> Option<&Entry> {
        let is_muted = self.seated(hero.seat).is_some_and(|it| self.log.muted.contains(&it.id));
        self.statuses(hero.actor).find(|status| status.has_tag("call") && !is_muted)
    }

    /// The title, colour or banner that a member wears.
    pub fn look(&self, member: &Member, kind: &str) -> Option<&Reward> {
        self.details_of(member)?.looks.iter().find(|look| look.kind == kind)
    }

    /// The dead of older servers and replays are not ghosts.
    pub fn is_ghost(&self, hero: &Hero) -> bool {
        self.statuses(hero.actor).any(|status| status.has_tag("ghost"))
    }

    /// Those of the run under way, or else of the next.
    pub fn aspects(&self) -> impl Iterator<Item = &Entry> {
        let all = self.session.catalogue().into_iter().flat_map(|catalogue| aspects(catalogue));
        all.filter(|aspect| self.session.details().aspects.contains(&aspect.key))
    }

    pub fn markers(&self) -> impl Iterator<Item = Marker<'_>> {
        let level = self.session.view().zip(self.session.catalogue());
        level.into_iter().flat_map(|(view, catalogue)| markers(view, catalogue))
    }

    pub fn is_in_camp(&self) -> bool {
        self.markers().any(|marker| marker.entry.has_tag("camp"))
    }

    /// What the antechamber is teaching this player.
    pub fn lesson(&self) -> Option<&Entry> {
        self.statuses(self.own_hero()?.actor).find(|status| status.has_tag("lesson"))
    }

    /// The hero that the camera follows. It is the own one, unless that is dead and the player has
    /// chosen another.
    pub fn watched(&self) -> Option<&Hero> {
        let heroes = &self.session.view()?.heroes;
        let is_alive = |hero: &&Hero| !matches!(hero.life, Life::Dead { .. });
        let is_present = |hero: &&Hero| is_alive(hero) || self.is_ghost(hero);
        let chosen = heroes.iter().find(|hero| Some(hero.seat) == self.followed);
        (self.own_hero().filter(is_alive))
            .or(chosen.filter(is_present))
            .or(self.own_hero().filter(is_present))
            .or_else(|| heroes.iter().find(is_alive).or(heroes.first()))
    }

    pub fn watched_pos(&self) -> Option<Pos> {
        let actor = self.session.view()?.actor(self.watched()?.actor)?;
        let predicted = self.session.predict().filter(|own| own.actor == actor.id);
        Some(predicted.map_or(actor.pos, |own| own.pos))
    }

    pub fn follow_next(&mut self) {
        let (Some(view), Some(current)) = (self.session.view(), self.watched()) else { return };
        let present = || view.heroes.iter().filter(|hero| hero.sight > 0).map(|hero| hero.seat);
        self.followed = present().find(|&seat| seat > current.seat).or(present().next());
    }

    fn handle_event(&mut self, event: &Event, now: Duration) {
        match event {
            Event::Log { tone, text, hero, other } => {
                let text = with_names(text, [*hero, *other], |seat| self.seat_name(seat));
                self.log.add_event(*tone, &text);
            }
            Event::Hint { text, .. } => self.hints.push(text.clone()),
            Event::Cue { key, .. } if key == "boss_intro" => {
                self.boss_intro_until = now + BOSS_INTRO;
            }
            Event::Cue { key, .. } if self.is_called_by_friend(key) => self.bell.ring_for_call(now),
            _ => {}
        }
    }

    fn is_called_by_friend(&self, key: &str) -> bool {
        self.friends().filter_map(|hero| self.call_of(hero)).any(|call| call.key == key)
    }

    fn handle_message(&mut self, message: &ServerMessage, now: Duration) {
        let name = |id| self.member(id).map_or("Someone".to_owned(), |member| member.name.clone());
        match message {
            ServerMessage::Welcome(welcome) => {
                self.link = self.link.with_code(Some(welcome.code.clone()));
                if std::mem::take(&mut self.retries) > 0 {
                    self.log.add_notice("Connected again.", theme::GOOD);
                } else if !welcome.config.motd.is_empty() {
                    self.log.add_notice(&welcome.config.motd, theme::GOLD);
                }
                for text in self.unsent_chat.drain(..) {
                    self.session.send(ClientMessage::Chat(text));
                }
            }
            ServerMessage::Room(room) => {
                let wait = room.starts_in_ms.or(self.session.details().resumes_in_ms);
                self.starts_at = wait.map(|ms| now + Duration::from_millis(ms.into()));
            }
            ServerMessage::Chat { from, text } => self.log.add_chat(*from, &name(*from), text),
            ServerMessage::MapPing { from, pos } if !self.log.muted.contains(from) => {
                let text = format!("{} pings the map.", name(*from));
                self.log.add_notice(&text, theme::SKY);
                self.effects.ping(*pos, now);
            }
            ServerMessage::Notice(text) => self.log.add_notice(text, theme::GOLD),
            _ => {}
        }
    }
}
