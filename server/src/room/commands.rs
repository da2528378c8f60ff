//! What a room does with each message from a member.

use arena_protocol::{
    CallKind, ClassId, ClientMessage, MemberId, Pos, Preferences, RaceId, RoomPhase, ServerMessage,
};

use super::connection::ConnectionId;
use super::member::Member;
use super::{Now, Room, text};
use crate::refusals::{BLOCKED_NAME, Refuse};

/// A command is carried out, or its sender is told why not.
pub(super) type CommandResult = Result<(), &'static str>;

impl Room {
    pub fn handle_message(&mut self, from: ConnectionId, message: ClientMessage, now: Now) {
        self.now = now;
        let Some(member) = self.roster.on(from).filter(|_| !self.is_stopping) else { return };
        let id = member.id;
        let is_automatic = matches!(message, ClientMessage::Ping(_) | ClientMessage::Resync);
        if !is_automatic {
            member.active_at = now.instant;
        }
        let is_limited = !matches!(
            message,
            ClientMessage::Request(_) | ClientMessage::Ping(_) | ClientMessage::Leave
        );
        let result = if is_limited && !member.take_command(now.instant) {
            Err("That is too much at once: wait a moment.")
        } else {
            self.handle_command(id, message)
        };
        if let Err(why) = result {
            self.notify(id, why);
        }
    }

    fn handle_command(&mut self, id: MemberId, message: ClientMessage) -> CommandResult {
        match message {
            ClientMessage::Request(request) => self.take_request(id, request),
            ClientMessage::Ping(echo) => {
                let tick = self.view().map_or(0, |view| view.tick + 1);
                self.tell(id, &ServerMessage::Pong { echo, tick });
            }
            ClientMessage::Hello(_) => {
                let why = Refuse::BadMessage("it said Hello twice".into());
                self.disconnect(id, Some(why.into()));
            }
            ClientMessage::Resync => {
                if let Some(connection) = self.roster.connection_of(id) {
                    connection.request_snapshot();
                }
            }
            ClientMessage::Ready(ready) => return self.set_ready(id, ready),
            ClientMessage::Choose { class, race } => return self.choose(id, class, race),
            ClientMessage::Rename(name) => return self.rename(id, &name),
            ClientMessage::Chat(text) => return self.chat(id, &text),
            ClientMessage::MapPing(pos) => self.map_ping(id, pos),
            ClientMessage::Sit(sit) => return self.sit(id, sit),
            ClientMessage::Leave => self.remove(id, None),
            ClientMessage::Host(command) => return self.handle_host_command(id, command),
            ClientMessage::Preferences(preferences) => self.set_preferences(id, preferences),
            ClientMessage::Help(help) => self.set_reading_help(id, help.open),
            ClientMessage::NewDescent(order) => return self.new_descent(id, order.depth),
            ClientMessage::SetAspects(order) => return self.set_aspects(id, order),
            ClientMessage::Call(call) => return self.make_call(id, call.kind),
            ClientMessage::TakeChallenge(wish) => return self.take_challenge(id, wish.take),
            ClientMessage::NameParty(order) => return self.name_party(id, &order.name),
            ClientMessage::Looks(looks) => return self.choose_looks(id, looks),
            _ => {}
        }
        Ok(())
    }

    pub(super) fn edit(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.roster.get_mut(id) {
            change(member);
            self.has_changed = true;
        }
    }

    pub(super) fn check_class(&self, class: ClassId) -> CommandResult {
        match self.content.catalogue().classes.get(class.index()) {
            None => Err("This server has no such class."),
            Some(kind) if kind.advanced => Err("That class is earned during a descent."),
            Some(_) => Ok(()),
        }
    }

    /// For somebody who has a hero, the choice is for their next.
    fn choose(&mut self, id: MemberId, class: ClassId, race: RaceId) -> CommandResult {
        self.check_class(class)?;
        self.content.catalogue().races.get(race.index()).ok_or("This server has no such race.")?;
        let Some(member) = self.roster.get(id) else { return Ok(()) };
        let saved_hero = self.descent_to_resume().and(member.seat).and_then(|it| self.hero_at(it));
        let is_new = (member.class, member.race) != (class, race);
        self.edit(id, |member| {
            (member.class, member.race, member.choosing_until) = (class, race, None)
        });
        if is_new && saved_hero.is_some_and(|hero| hero != (class, race)) {
            return Err("Your saved hero goes on as it is. That choice is for a new run.");
        }
        Ok(())
    }

    fn set_preferences(&mut self, id: MemberId, preferences: Preferences) {
        if self.roster.get(id).is_some_and(|member| member.preferences != preferences) {
            self.edit(id, |member| member.preferences = preferences);
        }
    }

    fn rename(&mut self, id: MemberId, typed: &str) -> CommandResult {
        if text::is_blocked(typed, &self.config.blocked_names) {
            return Err(BLOCKED_NAME);
        }
        let name = self.roster.unique_name(typed, id);
        self.edit(id, |member| member.name = name);
        self.notify_if_name_is_cut(id, typed);
        Ok(())
    }

    fn chat(&mut self, from: MemberId, raw: &str) -> CommandResult {
        let text = text::clean_chat(raw);
        if text.is_empty() {
            return Ok(());
        }
        if !self.roster.get_mut(from).is_some_and(|member| member.chat.take(self.now.instant)) {
            return Err("You are chatting too fast: that line was not sent.");
        }
        // Somebody who says "wait" is not idle, so the countdown moves.
        self.has_changed |= self.waiting_since.is_some();
        self.broadcast(&ServerMessage::Chat { from, text });
        Ok(())
    }

    fn map_ping(&mut self, from: MemberId, pos: Pos) {
        let Some(run) = &mut self.run else { return };
        let terrain = &run.sim.view().terrain;
        if pos.x < terrain.width && pos.y < terrain.height {
            let message = ServerMessage::MapPing { from, pos };
            if !run.is_over() {
                run.recording.note(&message);
            }
            self.broadcast(&message);
        }
    }

    fn make_call(&mut self, id: MemberId, kind: CallKind) -> CommandResult {
        let seat = self.roster.get(id).and_then(|member| member.seat);
        let seat = seat.ok_or("Only heroes can call. Use the chat or a ping.")?;
        match (self.phase(), &mut self.run) {
            (RoomPhase::Playing, Some(run)) => run.drivers.queue_call(seat, kind),
            (RoomPhase::Paused, _) => return Err("The run is paused. Use the chat."),
            // It crossed the run's end on its way.
            _ => {}
        }
        Ok(())
    }

    fn sit(&mut self, id: MemberId, sit: bool) -> CommandResult {
        if self.roster.get(id).is_none_or(|member| member.seat.is_some() == sit) {
            return Ok(());
        }
        let seat = if sit {
            Some(self.seat_for_a_person().ok_or("Every seat is taken.")?)
        } else if self.make_space_for_spectator() {
            None
        } else {
            return Err("There is no space for another spectator.");
        };
        self.edit(id, |member| member.move_to(seat));
        self.offer_hero_choice(id);
        Ok(())
    }
}
