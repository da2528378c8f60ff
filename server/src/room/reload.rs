//! New settings and content, which a room takes without disturbing a run.

use std::sync::Arc;

use arena_protocol::MemberId;

use super::member::Member;
use super::{Room, RoomConfig, keys, text};

impl Room {
    /// Limits and blocked names apply at once, and content and rules from the next run on.
    pub fn reconfigure(&mut self, config: Arc<RoomConfig>) {
        if self.config.limits != config.limits {
            let now = self.now.instant;
            self.roster.iter_mut().for_each(|member| member.set_limits(&config.limits, now));
        }
        let has_new_blocks = self.config.blocked_names != config.blocked_names;
        self.config = config;
        if has_new_blocks && self.party.logbook.runs > 0 {
            self.broadcast_extension(&self.logbook_message());
        }
        self.replace_blocked_names();
        if self.run.is_none() {
            self.adopt_content();
        }
    }

    pub(super) fn replace_blocked_names(&mut self) {
        self.drop_blocked_party_name();
        let is_blocked = |member: &&Member| {
            !member.is_bot() && text::is_blocked(&member.name, &self.config.blocked_names)
        };
        let blocked: Vec<MemberId> =
            self.roster.iter().filter(is_blocked).map(|it| it.id).collect();
        for id in blocked {
            let name = self.roster.unique_name("", id);
            self.edit(id, |member| member.name = name);
            self.notify(id, "This server no longer allows your name: choose another.");
        }
    }

    /// Moves the room's choices over to the latest content. There must be no run.
    pub(super) fn adopt_content(&mut self) {
        let old = std::mem::replace(&mut self.content, self.config.content.clone());
        if old.feats != self.content.feats {
            let ids: Vec<_> = self.roster.iter().map(|member| member.id).collect();
            ids.into_iter().for_each(|id| self.show_profile(id));
            self.has_changed = true;
        }
        if old.plain_frame == self.content.plain_frame {
            return;
        }
        let (old, new) = (old.catalogue(), self.content.catalogue());
        let options = &mut self.options;
        options.boss = options.boss.and_then(|id| keys::boss(new, &old.bosses[id.index()].key));
        options.oaths = keys::oaths(new, options.oaths.iter().map(|id| &old.oaths[id.index()].key));
        for member in self.roster.iter_mut() {
            member.class = keys::class(new, &old.classes[member.class.index()].entry.key);
            member.race = keys::race(new, &old.races[member.race.index()].key);
            // In one frame with the room's state, so that no client holds ids without their names.
            if let Some(connection) = member.connection_mut() {
                connection.push(&self.content.plain_frame);
            }
        }
        self.descent.read_again(new);
        self.announce_state();
    }
}
