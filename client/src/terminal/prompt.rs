//! A line of text that the player is typing.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;

use crate::text::printable;

/// Well within the largest message that a server accepts.
const MOST_BYTES: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Chat,
    Name,
    Server,
    Room { watch: bool },
    Password,
    Seed,
}

#[derive(Clone, Debug)]
pub(super) struct Prompt {
    pub question: Question,
    pub text: String,
}

impl Prompt {
    pub fn new(question: Question) -> Self {
        Self { question, text: String::new() }
    }

    pub fn label(&self) -> &'static str {
        match self.question {
            Question::Chat => "Say",
            Question::Name => "Your name",
            Question::Server => "Server's address",
            Question::Room { .. } => "Code or link",
            Question::Password => "Server's password",
            Question::Seed => "Seed",
        }
    }

    pub fn shown(&self) -> String {
        let is_secret = self.question == Question::Password;
        if is_secret { "•".repeat(self.text.chars().count()) } else { self.text.clone() }
    }

    pub fn insert(&mut self, text: &str) {
        self.text += &printable(text);
        self.text.truncate(self.text.floor_char_boundary(MOST_BYTES));
    }

    pub fn edit(&mut self, key: KeyEvent) {
        // Windows reports AltGr as Ctrl and Alt together.
        let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let keep = match key.code {
            KeyCode::Backspace => self.text.grapheme_indices(true).next_back().map(|(at, _)| at),
            KeyCode::Char('u') if is_control => Some(0),
            KeyCode::Char('w') if is_control => {
                Some(self.text.trim_end().rfind(' ').map_or(0, |space| space + 1))
            }
            KeyCode::Char(letter) if !is_control => return self.insert(&letter.to_string()),
            _ => None,
        };
        self.text.truncate(keep.unwrap_or(self.text.len()));
    }
}
