//! Who is let into a room, and who is removed and kept out.

use std::net::IpAddr;
use std::time::Duration;

use arena_protocol::{Capabilities, ClientMessage, Hello, MemberId, ServerMessage, Welcome};

use super::connection::{Connection, ConnectionId, encoded};
use super::member::{Attendance, Member};
use super::profile::{SavedProfile, profile_device};
use super::records::{Kicked, Origin};
use super::{Now, Outgoing, Room, text};
use crate::codes::is_same_secret;
use crate::rate_limiter::AddressRates;
use crate::refusals::Refuse;

/// A kick ends by itself, since a host has no way to undo a mistaken one.
const KEPT_OUT: Duration = Duration::from_secs(15 * 60);
const MAX_KICKS_REMEMBERED: usize = 32;
const MAX_DEVICE_BYTES: usize = 64;

/// Somebody whom the server has let in, and who now asks to join a room.
#[derive(Clone)]
pub struct JoinRequest {
    pub hello: Hello,
    /// Whatever shared a frame with the `Hello`.
    pub early_messages: Vec<ClientMessage>,
    pub address: IpAddr,
    pub public_url: Option<String>,
    /// None while the limits per address are lifted.
    pub rates: Option<AddressRates>,
    /// Without the server's present password, only a token of this room gets in.
    pub lacks_password: bool,
    /// What the store has for the client's device.
    pub profile: SavedProfile,
}

/// Of the messages that came with a `Hello`.
pub fn capabilities_in(early_messages: &[ClientMessage]) -> Option<&Capabilities> {
    early_messages.iter().find_map(|message| match message {
        ClientMessage::Capabilities(capabilities) => Some(capabilities),
        _ => None,
    })
}

impl Room {
    /// Returns who the connection now is, or nothing if it was refused.
    pub fn handle_join(
        &mut self,
        connection: ConnectionId,
        request: JoinRequest,
        now: Now,
    ) -> Option<MemberId> {
        self.now = now;
        let capabilities = capabilities_in(&request.early_messages).cloned();
        let device = capabilities.as_ref().and_then(|it| it.device.clone());
        let device = device.filter(|device| (1..=MAX_DEVICE_BYTES).contains(&device.len()));
        let origin = Origin { address: Some(request.address), device };
        let (id, is_new) = match self.admit(&request, &origin) {
            Ok(admitted) => admitted,
            Err(why) => {
                self.outgoing.push_back(Outgoing::Close(connection, Some(why.into())));
                return None;
            }
        };
        let JoinRequest { hello, early_messages, public_url, rates, profile, .. } = request;
        if let Some(device) = capabilities.as_ref().and_then(profile_device) {
            self.adopt_profile(id, device.to_owned(), profile);
        }
        let catalogue = self.content.frame_for(capabilities.as_ref());
        self.disconnect(id, Some(Refuse::Replaced.into()));
        let member = self.roster.get_mut(id)?;
        let connected = Connection::new(connection, capabilities, rates);
        member.attendance = Attendance::Connected(Box::new(connected));
        (member.origin, member.active_at) = (origin, now.instant);
        let found_no_seat = is_new && member.seat.is_none() && !hello.spectate;
        let welcome = encoded(&ServerMessage::Welcome(Welcome {
            version: hello.version,
            member: id,
            code: self.code.clone(),
            token: member.token.clone().unwrap_or_default(),
            public_url,
            config: self.config.client.clone(),
        }));
        self.outgoing.push_back(Outgoing::Frame(connection, welcome.into()));
        self.outgoing.push_back(Outgoing::Frame(connection, catalogue));
        if is_new {
            self.offer_hero_choice(id);
        }
        self.has_been_entered = true;
        self.has_changed = true;
        self.publish();
        if found_no_seat {
            self.notify(id, "Every seat is taken, so you watch.");
        }
        if is_new {
            self.notify_if_name_is_cut(id, &hello.name);
        } else {
            self.explain_restart(id);
        }
        self.show_profile(id);
        self.show_logbook(id);
        self.show_ending(id);
        for message in early_messages {
            self.handle_message(connection, message, now);
        }
        Some(id)
    }

    /// Whether the token claims a seat here.
    pub(crate) fn is_seated(&self, token: &str) -> bool {
        let member = self.roster.claimed_by(token).and_then(|id| self.roster.get(id));
        member.is_some_and(|member| member.seat.is_some())
    }

    /// The member that the operator means by `name`.
    pub(crate) fn member_named(&self, name: &str) -> Option<MemberId> {
        let named = self.roster.iter().find(|member| text::is_same_name(&member.name, name));
        named.map(|member| member.id)
    }

    /// Removes a member and keeps them out for a while. Returns whether they were in the room.
    pub(crate) fn kick(&mut self, id: MemberId, by_operator: bool) -> bool {
        let Some(member) = self.roster.get(id) else { return false };
        if let Some(token) = member.token.clone() {
            self.kicked.drain(..self.kicked.len().saturating_sub(MAX_KICKS_REMEMBERED - 1));
            self.kicked.push(Kicked {
                token,
                name: member.name.clone(),
                origin: member.origin.clone(),
                until: self.now.unix_seconds + KEPT_OUT.as_secs(),
                by_operator,
                was_told: member.is_connected(),
            });
        }
        self.remove(id, Some(Refuse::Kicked { by_operator }.into()));
        true
    }

    /// Removes every member, here or away, to whose address `ban` gives a refusal. Returns how many.
    pub(crate) fn remove_banned(&mut self, ban: impl Fn(IpAddr) -> Option<Refuse>) -> usize {
        let banned = |member: &Member| Some((member.id, ban(member.origin.address?)?));
        let banned: Vec<_> = self.roster.iter().filter_map(banned).collect();
        for (id, why) in &banned {
            self.remove(*id, Some(why.clone().into()));
        }
        banned.len()
    }

    pub(super) fn notify_if_name_is_cut(&mut self, id: MemberId, typed: &str) {
        if let Some(member) = self.roster.get(id).filter(|_| text::is_name_too_long(typed)) {
            let (most, name) = (text::NAME_GRAPHEMES, &member.name);
            self.notify(id, &format!("A name has at most {most} characters, so yours is {name}."));
        }
    }

    /// Returns the member, and whether they are new.
    fn admit(
        &mut self,
        request: &JoinRequest,
        origin: &Origin,
    ) -> Result<(MemberId, bool), Refuse> {
        let hello = &request.hello;
        if self.is_stopping {
            return Err(Refuse::Restarting);
        }
        if let Some(id) = hello.token.as_ref().and_then(|token| self.roster.claimed_by(token)) {
            return Ok((id, false));
        }
        if request.lacks_password {
            return Err(Refuse::WrongPassword);
        }
        self.check_not_kicked(hello, origin)?;
        if self.options.locked {
            return Err(Refuse::Locked);
        }
        if text::is_blocked(&hello.name, &self.config.blocked_names) {
            return Err(Refuse::BlockedName);
        }
        let seat = if hello.spectate { None } else { self.seat_for_a_person() };
        if seat.is_none() && !self.make_space_for_spectator() {
            return Err(Refuse::RoomFull);
        }
        let id = self.roster.next_id();
        let (name, token) = (self.roster.unique_name(&hello.name, id), self.rng.token());
        let member = Member::new(id, name, Some(token), &self.config.limits, self.now.instant);
        self.roster.push(Member { seat, class: self.missing_class(), ..member });
        Ok((id, true))
    }

    /// An address alone is never enough to match, since friends share a router.
    fn check_not_kicked(&mut self, hello: &Hello, origin: &Origin) -> Result<(), Refuse> {
        self.kicked.retain(|kicked| self.now.unix_seconds < kicked.until);
        let is_them = |kicked: &&mut Kicked| {
            hello.token.as_ref().is_some_and(|token| is_same_secret(&kicked.token, token))
                || origin.has_device_of(&kicked.origin)
                || origin.has_address_of(&kicked.origin)
                    && text::is_same_name(&kicked.name, &hello.name)
        };
        let Some(kicked) = self.kicked.iter_mut().find(is_them) else { return Ok(()) };
        if std::mem::replace(&mut kicked.was_told, true) && self.options.locked {
            return Err(Refuse::Locked);
        }
        Err(Refuse::Kicked { by_operator: kicked.by_operator })
    }
}
