//! The log: what happened, and what was said.

use std::collections::VecDeque;

use arena_protocol::{MemberId, Tone};
use ratatui::text::{Line, Span};

use crate::terminal::theme::{self, Rgb};
use crate::text::printable;

const MAX_ENTRIES: usize = 200;

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    source: Source,
    text: String,
    color: Rgb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Source {
    Run,
    Notice,
    Chat(MemberId, String),
}

impl Entry {
    pub fn line(&self) -> Line<'static> {
        let mut line = Line::default();
        if let Source::Chat(_, name) = &self.source {
            line.push_span(Span::styled(format!("{name}: "), theme::SKY.bold()));
        }
        line.push_span(Span::styled(self.text.clone(), self.color.plain()));
        line
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Log {
    entries: VecDeque<Entry>,
    pub muted: Vec<MemberId>,
}

impl Log {
    pub fn add_notice(&mut self, text: &str, color: Rgb) {
        self.push(Entry { source: Source::Notice, text: printable(text), color });
    }

    pub fn add_chat(&mut self, from: MemberId, name: &str, text: &str) {
        let source = Source::Chat(from, printable(name));
        self.push(Entry { source, text: printable(text), color: theme::TEXT });
    }

    /// A line from the simulation.
    pub fn add_event(&mut self, tone: Tone, text: &str) {
        let color = match tone {
            Tone::Plain => theme::FAINT,
            Tone::Good => theme::GOOD,
            Tone::Bad => theme::BAD,
        };
        self.push(Entry { source: Source::Run, text: printable(text), color });
    }

    /// Oldest first, without what muted members said.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.entries.iter().filter(|entry| match &entry.source {
            Source::Chat(from, _) => !self.muted.contains(from),
            _ => true,
        })
    }

    /// Drops what happened in the last run. Chat and notices stay.
    pub fn clear_run(&mut self) {
        self.entries.retain(|entry| entry.source != Source::Run);
    }

    pub fn toggle_mute(&mut self, member: MemberId) {
        match self.muted.iter().position(|&muted| muted == member) {
            Some(place) => drop(self.muted.swap_remove(place)),
            None => self.muted.push(member),
        }
    }

    fn push(&mut self, entry: Entry) {
        if self.entries.len() == MAX_ENTRIES {
            self.entries.pop_front();
        }
        self.entries.push_back(entry);
    }
}
