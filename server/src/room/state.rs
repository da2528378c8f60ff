//! The room as its members and the hub see it.

use std::time::Instant;

use arena_protocol::{
    self as protocol, ClassId, Feat, MemberDetails, RaceId, RoomDetails, RoomPhase, RoomState,
    SeatId, ServerMessage,
};

use super::member::Member;
use super::{Outgoing, Room, RoomSummary, keys};

impl Room {
    pub fn state(&self) -> RoomState {
        RoomState {
            code: self.code.clone(),
            phase: self.phase(),
            host: self.host,
            members: self.roster.iter().filter_map(|member| self.shown(member)).collect(),
            options: self.effective_options(),
            starts_in_ms: self.starts_at().map(|at| self.millis_until(at)),
            saved_depth: self.saved_depth(),
        }
    }

    pub(crate) fn summary(&self) -> RoomSummary {
        let address = |member: &Member| Some((member.id, member.origin.address?));
        let boss = self.details().boss.map(|boss| &self.content.catalogue().bosses[boss.index()]);
        RoomSummary {
            state: self.state(),
            tick: self.view().map_or(0, |view| view.tick),
            boss_name: boss.map(|boss| boss.name.clone()),
            aspects: keys::named_aspects(self.content.catalogue(), &self.shown_aspects()),
            addresses: self.roster.iter().filter_map(address).collect(),
            empty_since: self.empty_since.filter(|_| self.has_been_entered),
            is_restoring: false,
            party_name: self.party.name.clone(),
            runs: self.party.logbook.runs,
        }
    }

    pub(super) fn phase(&self) -> RoomPhase {
        match &self.run {
            None => RoomPhase::Lobby,
            Some(run) if run.is_over() => RoomPhase::Ended,
            Some(_) if self.pause_reason().is_some() => RoomPhase::Paused,
            Some(_) => RoomPhase::Playing,
        }
    }

    pub(super) fn announce_state(&mut self) {
        (self.has_changed, self.announced_at) = (false, self.now.unix_seconds);
        let summary = self.summary();
        if let Some(run) = &mut self.run {
            run.recording.note_room(&summary.state);
        }
        self.broadcast_extension(&ServerMessage::RoomDetails(self.details()));
        self.broadcast(&ServerMessage::Room(summary.state.clone()));
        self.outgoing.push_back(Outgoing::Changed(Box::new(summary)));
    }

    /// The hero that a seat has in the run under way, or in the saved descent that comes next.
    pub(super) fn hero_at(&self, seat: SeatId) -> Option<(ClassId, RaceId)> {
        match self.live_run() {
            Some(run) => run.sim.view().hero(seat).map(|hero| (hero.class, hero.race)),
            None => {
                let hero = self.descent_to_resume()?.heroes.iter().find(|hero| hero.seat == seat);
                hero.map(|hero| (hero.class, hero.race))
            }
        }
    }

    fn details(&self) -> RoomDetails {
        let mut details = RoomDetails::default();
        details.boss = match self.live_run() {
            Some(run) => (!run.sim.is_in_camp()).then(|| run.sim.boss()),
            None => self.next_boss(),
        };
        let saved_heroes = self.descent_to_resume().into_iter().flat_map(|saved| &saved.heroes);
        details.saved_seats = saved_heroes.map(|hero| hero.seat).collect();
        details.aspects = self.shown_aspects();
        details.aspect_source = self.aspect_source().word().into();
        details.kept_depth = self.descent.depth_on_disk;
        details.pause = self.pause_reason().map(str::to_owned);
        details.resumes_in_ms = self.pause.resumes_at.map(|at| self.millis_until(at));
        details.draining = self.is_draining;
        (details.party_name, details.link_kept) = (self.party.name.clone(), self.party.is_kept);
        let shown = self.roster.iter().filter(|member| member.presence().is_some());
        details.members = shown.map(|member| member_details(member, &self.content.feats)).collect();
        if let Some(offered) = self.offered() {
            details.challenge_taken = offered.rematch.is_some();
            let members = details.members.iter_mut();
            members.for_each(|it| it.wants_challenge = offered.wanted_by.contains(&it.id));
        }
        details
    }

    fn shown(&self, member: &Member) -> Option<protocol::Member> {
        let hero = member.seat.and_then(|seat| self.hero_at(seat));
        let (class, race) = hero.unwrap_or((member.class, member.race));
        Some(protocol::Member {
            id: member.id,
            name: member.name.clone(),
            seat: member.seat,
            presence: member.presence()?,
            ready: member.ready || member.is_bot(),
            class,
            race,
        })
    }

    fn millis_until(&self, at: Instant) -> u32 {
        at.saturating_duration_since(self.now.instant).as_millis() as u32
    }
}

fn member_details(member: &Member, feats: &[Feat]) -> MemberDetails {
    let mut details = MemberDetails::default();
    (details.id, details.chosen_class, details.chosen_race) =
        (member.id, member.class, member.race);
    details.choosing_hero = member.choosing_until.is_some();
    details.assist = member.preferences.assist;
    details.looks = member.profile.iter().flat_map(|(_, profile)| profile.rewards(feats)).collect();
    details
}
