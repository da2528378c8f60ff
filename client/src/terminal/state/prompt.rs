//! A line of text that the player is typing.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::printable;

/// The longest chat line that a server passes on whole.
const MAX_GRAPHEMES: usize = 300;
/// Within the smallest limit that a server can put on a message.
const MAX_BYTES: usize = 1800;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PromptKind {
    Chat,
    Name,
    PartyName,
    Server,
    Room { watch: bool },
    Password,
    Seed,
}

#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    pub kind: PromptKind,
    input: Input,
}

impl Prompt {
    pub fn new(kind: PromptKind) -> Self {
        Self { kind, input: Input::default() }
    }

    pub fn label(&self) -> String {
        let label = match self.kind {
            PromptKind::Chat => "Say",
            PromptKind::Name => "Your name",
            PromptKind::PartyName => "The party's name",
            PromptKind::Server => "Server's address",
            PromptKind::Room { .. } => "Code or link",
            PromptKind::Password => "Server's password",
            PromptKind::Seed => "Seed",
        };
        if self.is_full() { format!("{label} (full)") } else { label.to_owned() }
    }

    /// What was typed. Spaces at the ends count only in a password.
    pub fn text(&self) -> &str {
        let text = self.input.value();
        if self.kind == PromptKind::Password { text } else { text.trim() }
    }

    /// The text before and after the cursor, masked if it is a password.
    pub fn around_cursor(&self) -> (String, String) {
        let is_secret = self.kind == PromptKind::Password;
        let mut chars = self.input.value().chars().map(|c| if is_secret { '•' } else { c });
        (chars.by_ref().take(self.input.cursor()).collect(), chars.collect())
    }

    pub fn insert(&mut self, text: &str) {
        for c in printable(text.trim_end_matches(['\r', '\n'])).chars() {
            if self.is_full() {
                break;
            }
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub fn edit(&mut self, key: KeyEvent) {
        // The bindings of readline that tui-input lacks.
        let request = match (key.code, key.modifiers) {
            (KeyCode::Char('d'), KeyModifiers::CONTROL) => Some(InputRequest::DeleteNextChar),
            (KeyCode::Char('b') | KeyCode::Left, KeyModifiers::ALT) => {
                Some(InputRequest::GoToPrevWord)
            }
            (KeyCode::Char('f') | KeyCode::Right, KeyModifiers::ALT) => {
                Some(InputRequest::GoToNextWord)
            }
            (KeyCode::Char('d'), KeyModifiers::ALT) => Some(InputRequest::DeleteNextWord),
            (KeyCode::Backspace, KeyModifiers::CONTROL) => Some(InputRequest::DeletePrevWord),
            (KeyCode::Backspace, KeyModifiers::SHIFT) => Some(InputRequest::DeletePrevChar),
            _ => to_input_request(&Event::Key(key)),
        };
        match request {
            Some(InputRequest::InsertChar(c)) => self.insert(&c.to_string()),
            Some(request) => drop(self.input.handle(request)),
            None => {}
        }
    }

    fn is_full(&self) -> bool {
        let text = self.input.value();
        text.len() >= MAX_BYTES || text.graphemes(true).count() >= MAX_GRAPHEMES
    }
}
