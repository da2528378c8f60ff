//! The host's powers, and how the role passes on.

use std::time::{Duration, Instant};

use arena_protocol::{ClassId, HostCommand, MemberId};

use super::Room;
use super::commands::CommandResult;
use super::member::Member;

/// Long enough for a reload, or for a phone to find the network again.
const HOST_AWAY: Duration = Duration::from_secs(20);
/// How long a host can keep the game paused without a sign of life.
const HOST_IDLE: Duration = Duration::from_secs(180);
const BOT_NAMES: [&str; 8] = ["Flint", "Moss", "Ember", "Slate", "Wick", "Fern", "Onyx", "Tuff"];
const NOBODY: &str = "They are no longer in the room.";

impl Room {
    pub(super) fn handle_host_command(
        &mut self,
        id: MemberId,
        command: HostCommand,
    ) -> CommandResult {
        self.check_host(id)?;
        match command {
            HostCommand::SetOptions(options) => self.set_options(id, options)?,
            HostCommand::AddBot(class) => self.add_bot(class)?,
            HostCommand::Kick(whom) if whom == id => return Err("To go yourself, leave the room."),
            HostCommand::Kick(whom) => self.kick(whom, false).then_some(()).ok_or(NOBODY)?,
            HostCommand::Pause(_) if self.is_between_runs() => return Err("No run is under way."),
            HostCommand::Pause(pause) => {
                self.pause.by_host = pause;
                self.reset_idle_timers();
            }
            HostCommand::Start => {
                self.check_can_start()?;
                self.start();
            }
            HostCommand::ToLobby => self.give_up(id),
            HostCommand::Descend => self.descend()?,
            HostCommand::MoveSeat { from, to } => self.move_seat(from, to)?,
            HostCommand::MakeHost(whom) => {
                if !self.may_host(self.roster.get(whom).ok_or(NOBODY)?) {
                    return Err("The host must be a person who is here and has a seat.");
                }
                self.make_host(whom);
            }
        }
        self.has_changed = true;
        Ok(())
    }

    pub(super) fn check_host(&self, id: MemberId) -> CommandResult {
        (self.host == Some(id)).then_some(()).ok_or("Only the host can do that.")
    }

    pub(super) fn host_passes_at(&self) -> Option<Instant> {
        self.next_host()?;
        let host = self.roster.get(self.host?)?;
        let when_away = host.away_since().map(|since| since + HOST_AWAY);
        when_away.or(self.pause.by_host.then(|| host.active_at + HOST_IDLE))
    }

    pub(super) fn pass_host_on(&mut self) {
        match self.next_host() {
            Some(next_host) => self.make_host(next_host),
            None => self.host = None,
        }
    }

    /// Whoever has been here longest, the active before the idle.
    fn next_host(&self) -> Option<MemberId> {
        let others = self.roster.iter().filter(|member| Some(member.id) != self.host);
        let is_idle = |member: &&Member| member.active_at + HOST_IDLE <= self.now.instant;
        others.filter(|member| self.may_host(member)).min_by_key(is_idle).map(|member| member.id)
    }

    /// A spectator could end other people's run, so gets the role only while no person has a seat.
    fn may_host(&self, member: &Member) -> bool {
        member.is_player() || member.is_connected() && self.roster.seated_people().next().is_none()
    }

    fn make_host(&mut self, id: MemberId) {
        self.host = Some(id);
        let now = self.now.instant;
        self.edit(id, |member| member.active_at = now);
    }

    fn add_bot(&mut self, class: Option<ClassId>) -> CommandResult {
        let class = class.unwrap_or_else(|| self.missing_class());
        self.check_class(class)?;
        let seat = self.free_seat().ok_or("Every seat is taken.")?;
        let id = self.roster.next_id();
        let name = self.roster.unique_name(BOT_NAMES[seat.index()], id);
        let bot = Member::new(id, name, None, &self.config.limits, self.now.instant);
        self.roster.push(Member { seat: Some(seat), class, ..bot });
        Ok(())
    }

    fn move_seat(&mut self, from: MemberId, to: MemberId) -> CommandResult {
        let giver = self.roster.get(from).ok_or(NOBODY)?;
        let Member { seat, class, race, .. } = *giver;
        if seat.is_none() || giver.is_connected() {
            return Err("Only the seat of a bot, or of someone who is away, can be handed over.");
        }
        if !self.roster.get(to).ok_or(NOBODY)?.is_connected() {
            return Err("A seat can only go to a person who is here.");
        }
        self.remove(from, None);
        self.edit(to, |taker| {
            taker.move_to(seat);
            (taker.class, taker.race) = (class, race);
        });
        Ok(())
    }
}
