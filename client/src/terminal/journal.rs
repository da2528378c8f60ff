//! The log: what happened, and what was said.

use std::collections::VecDeque;

use arena_protocol::{MemberId, SeatId, Tone};

use super::theme::{self, Rgb};
use crate::text::printable;

const MOST_ENTRIES: usize = 200;

#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub speaker: Option<(MemberId, String)>,
    pub text: String,
    pub color: Rgb,
}

#[derive(Debug, Default)]
pub(super) struct Journal {
    entries: VecDeque<Entry>,
    pub muted: Vec<MemberId>,
}

impl Journal {
    pub fn note(&mut self, text: &str, color: Rgb) {
        self.push(Entry { speaker: None, text: printable(text), color });
    }

    pub fn chat(&mut self, from: MemberId, name: &str, text: &str) {
        let speaker = Some((from, printable(name)));
        self.push(Entry { speaker, text: printable(text), color: theme::TEXT });
    }

    /// A line of the sim's, in which `{hero}` and `{other}` stand for seats.
    pub fn tell(
        &mut self,
        tone: Tone,
        template: &str,
        [hero, other]: [Option<SeatId>; 2],
        name_of: impl Fn(SeatId) -> String,
    ) {
        let [hero, other] = [hero, other].map(|seat| seat.map(&name_of).unwrap_or_default());
        // In one pass, so that a name which looks like a placeholder stays a name.
        let parts: Vec<_> =
            template.split("{hero}").map(|p| p.replace("{other}", &other)).collect();
        let color = match tone {
            Tone::Plain => theme::FAINT,
            Tone::Good => theme::GOOD,
            Tone::Bad => theme::BAD,
        };
        self.note(&parts.join(&hero), color);
    }

    /// Oldest first, without what muted members said.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        let is_muted = |(id, _): &(MemberId, String)| self.muted.contains(id);
        self.entries.iter().filter(move |entry| !entry.speaker.as_ref().is_some_and(is_muted))
    }

    pub fn toggle_mute(&mut self, member: MemberId) {
        match self.muted.iter().position(|&muted| muted == member) {
            Some(place) => drop(self.muted.swap_remove(place)),
            None => self.muted.push(member),
        }
    }

    fn push(&mut self, entry: Entry) {
        if self.entries.len() == MOST_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }
}
