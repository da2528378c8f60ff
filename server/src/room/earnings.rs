//! Members' profiles in a room: the feats that a run earns them, and the looks that they choose.

use arena_protocol::{EarnedFeat, Looks, MemberId, ServerMessage, filled};

use super::commands::CommandResult;
use super::profile::SavedProfile;
use super::records::{CreditedProfile, PlayerGains, Share, Write};
use super::{Outgoing, Room, credits};

impl Room {
    /// Gives a member who has just connected their stored profile. If they had the seat on another
    /// device, that one's profile comes along.
    pub(super) fn adopt_profile(&mut self, id: MemberId, device: String, stored: SavedProfile) {
        let Some(member) = self.roster.get_mut(id) else { return };
        let mut profile = stored.clone();
        if let Some((_, earlier)) = &member.profile {
            profile.merge(earlier);
        }
        member.profile = Some((device.clone(), profile.clone()));
        if profile != stored {
            self.outgoing.push_back(Outgoing::Store(Write::Profile(device, profile)));
        }
    }

    pub(super) fn show_profile(&mut self, id: MemberId) {
        if let Some((_, profile)) = self.roster.get(id).and_then(|member| member.profile.as_ref()) {
            self.tell_extension(id, &ServerMessage::Profile(profile.message(&self.content.feats)));
        }
    }

    pub(super) fn choose_looks(&mut self, id: MemberId, looks: Looks) -> CommandResult {
        let own = self.roster.get(id).and_then(|member| member.profile.clone());
        let (device, before) = own.ok_or("This client keeps no feats, so it has no looks.")?;
        let mut profile = before.clone();
        if !profile.wear(looks, &self.content.feats) {
            return Err("You have not earned that yet.");
        }
        if profile != before {
            self.update_profile(&device, &profile);
            self.outgoing.push_back(Outgoing::Store(Write::Profile(device, profile)));
        }
        Ok(())
    }

    /// The progress that people have made in the run that has just ended.
    pub(super) fn gains(&self) -> Vec<PlayerGains> {
        let Some(run) = &self.run else { return Vec::new() };
        let people = credits::counted_shares(&run.shares).into_iter();
        let players = people.filter_map(|Share { seat, device, .. }| {
            Some(PlayerGains {
                seat: *seat,
                device: device.clone()?,
                gains: run.sim.feat_gains(*seat),
            })
        });
        players.collect()
    }

    /// The store has added a run's gains to these profiles.
    pub(super) fn publish_earnings(&mut self, run_id: &str, credited: &[CreditedProfile]) {
        for CreditedProfile { device, profile, .. } in credited {
            self.update_profile(device, profile);
        }
        let run = self.run.as_mut().filter(|run| run.id == run_id && run.is_over());
        let Some(run) = run else { return };
        let earned = credited.iter().flat_map(|player| {
            let feats = self.content.feats.iter().filter(|feat| player.earned.contains(&feat.key));
            feats.cloned().map(|mut feat| {
                feat.progress = feat.goal;
                filled!(EarnedFeat { seat: player.seat, feat })
            })
        });
        run.achievements.feats = earned.collect();
        let message = ServerMessage::Achievements(run.achievements.clone());
        self.broadcast_extension(&message);
    }

    /// Two tabs of one browser are two members with one profile.
    fn update_profile(&mut self, device: &str, newer: &SavedProfile) {
        let mut changed = Vec::new();
        for member in self.roster.iter_mut() {
            if let Some((_, profile)) = member.profile.as_mut().filter(|(own, _)| own == device) {
                profile.merge(newer);
                changed.push(member.id);
            }
        }
        self.has_changed |= !changed.is_empty();
        changed.into_iter().for_each(|id| self.show_profile(id));
    }
}
