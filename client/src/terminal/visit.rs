//! A stay in one room: the session, and all that the screen remembers about it.

use std::time::Duration;

use arena_protocol::{
    Event, Hello, Hero, Life, Member, MemberId, Pos, RoomPhase, SeatId, ServerMessage, Update,
    WireError,
};

use super::controls::Pointer;
use super::effects::Effects;
use super::journal::Journal;
use super::theme;
use crate::{Link, Session};

pub(super) struct Visit {
    pub session: Session,
    pub link: Link,
    /// What was first asked for.
    pub hello: Hello,
    pub journal: Journal,
    pub effects: Effects,
    pub pointer: Pointer,
    /// Whom a spectator or a dead player has chosen to watch.
    followed: Option<SeatId>,
    /// Attempts to reconnect since the last welcome.
    pub retries: u32,
    pub last_heard: Duration,
    /// When the run starts without those who are not ready.
    pub starts_at: Option<Duration>,
}

impl Visit {
    pub fn new(link: Link, hello: Hello) -> Self {
        Self {
            session: Session::new(hello.clone()),
            link,
            hello,
            journal: Journal::default(),
            effects: Effects::default(),
            pointer: Pointer::default(),
            followed: None,
            retries: 0,
            last_heard: Duration::ZERO,
            starts_at: None,
        }
    }

    pub fn receive(&mut self, frame: &[u8], now: Duration) -> Result<Update, WireError> {
        self.last_heard = now;
        let update = self.session.receive(frame, now)?;
        update.messages.iter().for_each(|message| self.note_message(message, now));
        for event in &update.events {
            match event {
                Event::Log { tone, text, hero, other } => {
                    let name_of = |seat| seat_name(&self.session, seat);
                    self.journal.tell(*tone, text, [*hero, *other], name_of);
                }
                Event::Hint { text, .. } => self.journal.note(text, theme::GOLD),
                _ => {}
            }
        }
        if update.snapshot {
            self.effects = Effects::default();
        }
        if let (Some(view), Some(catalogue)) = (self.session.view(), self.session.catalogue()) {
            self.effects.observe(view, &update.events, catalogue, now);
        }
        Ok(update)
    }

    pub fn members(&self) -> &[Member] {
        self.session.room().map_or(&[], |room| &room.members)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members().iter().find(|member| member.id == id)
    }

    pub fn is_host(&self) -> bool {
        self.session.me().is_some_and(|me| self.is_hosted_by(me))
    }

    pub fn is_hosted_by(&self, member: &Member) -> bool {
        self.session.room().is_some_and(|room| room.host == Some(member.id))
    }

    pub fn is_in_level(&self) -> bool {
        matches!(self.session.phase(), Some(RoomPhase::Playing | RoomPhase::Paused))
            && self.session.view().is_some()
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

    /// The hero that the camera follows: one's own while it lives.
    pub fn watched(&self) -> Option<&Hero> {
        let heroes = &self.session.view()?.heroes;
        let lives = |hero: &&Hero| !matches!(hero.life, Life::Dead { .. });
        let chosen = heroes.iter().find(|hero| Some(hero.seat) == self.followed);
        let fallback = || heroes.iter().find(lives).or(heroes.first());
        self.own_hero().filter(lives).or(chosen.filter(lives)).or_else(fallback)
    }

    pub fn watched_pos(&self) -> Option<Pos> {
        let actor = self.session.view()?.actor(self.watched()?.actor)?;
        let predicted = self.session.predict().filter(|own| own.actor == actor.id);
        Some(predicted.map_or(actor.pos, |own| own.pos))
    }

    pub fn follow_next(&mut self) {
        let (Some(view), Some(current)) = (self.session.view(), self.watched()) else { return };
        let mut living = view.heroes.iter().filter(|hero| !matches!(hero.life, Life::Dead { .. }));
        self.followed = living.find(|hero| hero.seat > current.seat).map(|hero| hero.seat);
    }

    fn note_message(&mut self, message: &ServerMessage, now: Duration) {
        let name = |id| self.member(id).map_or("Someone".to_owned(), |member| member.name.clone());
        match message {
            ServerMessage::Welcome(welcome) => {
                self.link = self.link.with_code(Some(welcome.code.clone()));
                if std::mem::take(&mut self.retries) > 0 {
                    self.journal.note("Connected again.", theme::GOOD);
                } else if !welcome.config.motd.is_empty() {
                    self.journal.note(&welcome.config.motd, theme::GOLD);
                }
            }
            ServerMessage::Room(room) => {
                self.starts_at = room.starts_in_ms.map(|ms| now + Duration::from_millis(ms.into()));
            }
            ServerMessage::Chat { from, text } => self.journal.chat(*from, &name(*from), text),
            ServerMessage::MapPing { from, pos } if !self.journal.muted.contains(from) => {
                self.journal.note(&format!("{} pings the map.", name(*from)), theme::SKY);
                self.effects.ping(*pos, now);
            }
            ServerMessage::Notice(text) => self.journal.note(text, theme::GOLD),
            _ => {}
        }
    }
}

pub(super) fn seated(session: &Session, seat: SeatId) -> Option<&Member> {
    session.room()?.members.iter().find(|member| member.seat == Some(seat))
}

pub(super) fn seat_name(session: &Session, seat: SeatId) -> String {
    seated(session, seat).map_or(format!("Hero {}", seat.index() + 1), |member| member.name.clone())
}
