//! What a room does with each message from a member.

use arena_protocol::{ClassId, ClientMessage, MemberId, Pos, RaceId, ServerMessage};

use super::connection::ConnectionId;
use super::member::Member;
use super::{Now, Room, text};
use crate::refusals::Refuse;

/// A command is carried out, or its sender is told why not.
pub(super) type CommandResult = Result<(), &'static str>;

impl Room {
    pub fn handle_message(&mut self, from: ConnectionId, message: ClientMessage, now: Now) {
        self.now = now;
        let Some(member) = self.roster.on(from) else { return };
        let id = member.id;
        let is_automatic = matches!(message, ClientMessage::Ping(_) | ClientMessage::Resync);
        if !is_automatic {
            member.active_at = now.instant;
        }
        let is_limited = !matches!(
            message,
            ClientMessage::Request(_) | ClientMessage::Ping(_) | ClientMessage::Leave
        );
        let result = if is_limited && !member.commands.take(now.instant) {
            Err("That is too much at once: wait a moment.")
        } else {
            self.handle_command(id, message)
        };
        if let Err(why) = result {
            self.tell(id, &ServerMessage::Notice(why.to_owned()));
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
                if let Some(connection) = self.roster.get_mut(id).and_then(Member::connection_mut) {
                    connection.request_snapshot();
                }
            }
            ClientMessage::Ready(ready) => return self.set_ready(id, ready),
            ClientMessage::Choose { class, race } => return self.choose(id, class, race),
            ClientMessage::Rename(name) => {
                let name = self.roster.unique_name(&name, id);
                self.edit(id, |member| member.name = name);
            }
            ClientMessage::Chat(text) => return self.chat(id, &text),
            ClientMessage::MapPing(pos) => self.map_ping(id, pos),
            ClientMessage::Sit(sit) => return self.sit(id, sit),
            ClientMessage::Leave => self.remove(id, None),
            ClientMessage::Host(command) => return self.handle_host_command(id, command),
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
        match self.config.catalogue().classes.get(class.index()) {
            None => Err("This server has no such class."),
            Some(kind) if kind.advanced => Err("That class is earned during a descent."),
            Some(_) => Ok(()),
        }
    }

    /// During a run, the choice is for the next one.
    fn choose(&mut self, id: MemberId, class: ClassId, race: RaceId) -> CommandResult {
        self.check_class(class)?;
        self.config.catalogue().races.get(race.index()).ok_or("This server has no such race.")?;
        self.edit(id, |member| (member.class, member.race) = (class, race));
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
            run.record(&message);
            self.broadcast(&message);
        }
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
        Ok(())
    }
}
