//! Carries out what the player chooses in a menu or types at a prompt.

use std::time::Duration;

use arena_protocol::{
    Action, ClientMessage, HostCommand, NameParty, RoomOptions, SeedChoice, filled,
};

use super::{App, IoRequest};
use crate::Link;
use crate::terminal::menus::{Choice, Side};
use crate::terminal::state::{Prompt, PromptKind};

const NOT_SENT: &str = "That was not sent, because the connection is down.";

impl App {
    /// Takes a row of the top page. On a page without rows, it goes back.
    pub(super) fn choose(&mut self, row: usize, now: Duration) {
        let Some(mut menu) = self.top_menu().filter(|_| !self.guard.blocks_choice(now)) else {
            return;
        };
        if menu.rows.is_empty() {
            self.close_page();
        } else if row < menu.rows.len() {
            let row = menu.rows.swap_remove(row);
            // Stepping through a row's values and opening a page are harmless to do twice.
            if row.sides.is_none()
                && !matches!(row.choice, Choice::Open(_) | Choice::Prompt(_) | Choice::Codex)
            {
                self.guard.choice_made(now);
            }
            self.perform(row.choice, now);
        }
    }

    /// Takes the previous or next value of a row that has several.
    pub(super) fn cycle(&mut self, row: usize, side: Side, now: Duration) {
        let sides = self.top_menu().and_then(|menu| menu.rows.into_iter().nth(row)?.sides);
        if let Some(sides) = sides {
            self.perform(sides[side as usize].clone(), now);
        }
    }

    pub(super) fn open_prompt(&mut self, kind: PromptKind) {
        self.state.input.release_all();
        self.state.prompt = Some(Prompt::new(kind));
    }

    /// An empty text changes nothing.
    pub(super) fn submit_prompt(&mut self, kind: PromptKind, text: &str, now: Duration) {
        match kind {
            PromptKind::Password => self.submit_password(text),
            _ if text.is_empty() => {}
            PromptKind::Chat => {
                if let Some(client) = &mut self.state.client
                    && !client.session.send(ClientMessage::Chat(text.to_owned()))
                {
                    client.unsent_chat.push(text.to_owned());
                }
            }
            PromptKind::Name if self.state.client.is_some() => {
                self.send(ClientMessage::Rename(text.into()), now);
            }
            PromptKind::Name => self.state.saved.name = text.to_owned(),
            PromptKind::PartyName => {
                let order = filled!(NameParty { name: text.to_owned() });
                self.send(ClientMessage::NameParty(order), now);
            }
            PromptKind::Room { watch } => match self.state.server.resolve(text) {
                Ok(mut link) => {
                    link.watch |= watch;
                    self.open_link(link);
                }
                Err(error) => self.state.problem = Some(error.to_string()),
            },
            PromptKind::Server => match Link::parse(text) {
                Ok(link) => self.set_server(&link),
                Err(error) => self.state.problem = Some(error.to_string()),
            },
            PromptKind::Seed => {
                let room = self.state.client.as_ref().and_then(|client| client.session.room());
                let (Ok(seed), Some(room)) = (text.parse(), room) else {
                    let told = format!("A seed is a whole number from 0 to {}.", u64::MAX);
                    return self.state.show_toast(&told, now);
                };
                let options = RoomOptions { seed: SeedChoice::Fixed(seed), ..room.options.clone() };
                self.send(ClientMessage::Host(HostCommand::SetOptions(options)), now);
            }
        }
    }

    fn perform(&mut self, choice: Choice, now: Duration) {
        match choice {
            Choice::Explain(why) => self.state.show_toast(why, now),
            Choice::Open(page) => self.open_page(page),
            Choice::Back => self.close_page(),
            Choice::All(choices) => choices.into_iter().for_each(|it| self.perform(it, now)),
            Choice::Prompt(kind) => self.open_prompt(kind),
            Choice::Send(message) => self.send(message, now),
            Choice::Act(action) => self.act(action, now),
            Choice::Mute(member) => {
                self.state.client.iter_mut().for_each(|client| client.log.toggle_mute(member));
            }
            Choice::Copy(text) => {
                self.state.show_toast("Sent to the clipboard, if this terminal allows that.", now);
                self.io_requests.push(IoRequest::Copy(text));
            }
            Choice::Skin(skin) => self.state.config.skin = Some(skin),
            Choice::Bell(is_on) => self.state.config.bell = is_on,
            Choice::Assist(is_on) => {
                self.state.saved.assist = is_on;
                self.publish_preferences();
            }
            Choice::Scores(query) => self.open_scores(query),
            Choice::Replay(target) => self.open_replay(target),
            Choice::Codex => self.open_codex(),
            Choice::Join { code, is_quick } => {
                self.join(self.state.server.with_code(code), is_quick)
            }
            Choice::Leave => self.leave(),
            Choice::Quit => self.io_requests.push(IoRequest::Exit(Ok(()))),
        }
    }

    pub(super) fn send(&mut self, message: ClientMessage, now: Duration) {
        if self.state.client.as_mut().is_some_and(|client| !client.session.send(message)) {
            self.state.show_toast(NOT_SENT, now);
        }
    }

    fn act(&mut self, action: Action, now: Duration) {
        if self.state.client.as_mut().is_some_and(|client| !client.session.choose(action, now)) {
            self.state.show_toast(NOT_SENT, now);
        }
    }
}
