//! Which aspects a room's next run has: the host's picks, or those of a seed or a saved descent.

use arena_protocol::{MAX_ASPECTS, MemberId, SeedChoice, SetAspects};
use arena_sim::{AspectId, ROLLED_ASPECTS};

use super::commands::CommandResult;
use super::records::AspectChoice;
use super::{Room, keys};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum AspectSource {
    Host,
    Rolled,
    Daily,
    Saved,
}

impl AspectSource {
    /// As in `RoomDetails::aspect_source`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Host => "host",
            Self::Rolled => "rolled",
            Self::Daily => "daily",
            Self::Saved => "saved",
        }
    }
}

impl Room {
    pub(super) fn set_aspects(&mut self, id: MemberId, order: SetAspects) -> CommandResult {
        self.check_host(id)?;
        if !self.is_between_runs() {
            return Err("Aspects are changed between runs.");
        }
        match self.aspect_source() {
            AspectSource::Daily => return Err("The daily seed picks the aspects."),
            AspectSource::Saved => {
                return Err("A saved descent keeps its aspects. Start a new one to change them.");
            }
            AspectSource::Host | AspectSource::Rolled => {}
        }
        let choice = if order.roll { AspectChoice::Rolled } else { self.picked(&order.keys)? };
        if choice != self.aspects {
            (self.aspects, self.has_changed) = (choice, true);
            self.forget_rematch();
            self.ask_to_get_ready_again(id);
        }
        Ok(())
    }

    pub(super) fn aspect_source(&self) -> AspectSource {
        match self.aspects {
            _ if self.descent_to_resume().is_some() => AspectSource::Saved,
            _ if self.options.seed == SeedChoice::Daily => AspectSource::Daily,
            AspectChoice::Rolled => AspectSource::Rolled,
            AspectChoice::Picked(_) => AspectSource::Host,
        }
    }

    /// Those of a new run. Without a seed, rolled ones are not known yet.
    pub(super) fn aspects_of_new_run(&self, seed: Option<u64>) -> Vec<AspectId> {
        let content = &self.content.content;
        match &self.aspects {
            AspectChoice::Picked(picked) if self.options.seed != SeedChoice::Daily => {
                keys::aspects(content, picked)
            }
            _ => seed.map(|seed| content.roll_aspects(seed, ROLLED_ASPECTS)).unwrap_or_default(),
        }
    }

    /// The keys of those of the run under way, or else of the next, in the content's order.
    pub(super) fn shown_aspects(&self) -> Vec<String> {
        let content = &self.content.content;
        let ids = match (self.live_run(), self.descent_to_resume()) {
            (Some(run), _) => run.sim.present_aspects().to_vec(),
            (None, Some(saved)) => keys::aspects(content, &saved.aspects),
            (None, None) => self.aspects_of_new_run(self.known_seed()),
        };
        keys::of_aspects(content, ids)
    }

    fn picked(&self, wanted: &[String]) -> Result<AspectChoice, &'static str> {
        let content = &self.content.content;
        if !wanted.iter().all(|key| content.aspect_keys().contains(key)) {
            return Err("This server has no such aspect.");
        }
        let ids = keys::aspects(content, wanted);
        if ids.len() > MAX_ASPECTS {
            return Err("A run has at most three aspects.");
        }
        Ok(AspectChoice::Picked(keys::of_aspects(content, ids)))
    }
}
