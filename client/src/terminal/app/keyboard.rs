//! Sends each key to the prompt, the open page or the hero.

use std::time::Duration;

use arena_protocol::{Call, ClientMessage};
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::{App, IoRequest};
use crate::terminal::input::keys::Command;
use crate::terminal::menus::Side;
use crate::terminal::state::{Download, OpenPage, Page, PromptKind};

const PAGE_ROWS: isize = 10;
const SKIP_SECONDS: f64 = 5.0;

impl App {
    pub(super) fn handle_key(&mut self, mut key: KeyEvent, now: Duration) {
        // Some terminals and pastes send a line feed for Enter.
        if (key.code, key.modifiers) == (KeyCode::Char('j'), KeyModifiers::CONTROL)
            && self.state.prompt.is_some()
        {
            key.code = KeyCode::Enter;
        }
        self.state.input.has_releases |= key.kind != KeyEventKind::Press;
        if key.kind == KeyEventKind::Release {
            self.state.input.release(key.code);
        } else if (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL) {
            self.io_requests.push(IoRequest::Exit(Ok(())));
        } else if key.kind == KeyEventKind::Repeat
            && matches!(key.code, KeyCode::Esc | KeyCode::Enter)
        {
            // Holding either would run through one page after another.
        } else if self.state.prompt.is_some() {
            self.handle_prompt_key(key, now);
        } else if !self.handle_replay_key(key, now) && !self.handle_page_key(key, now) {
            let slash = (key.code == KeyCode::Char('/')).then_some(Command::Chat);
            if let Some(command) = self.state.bindings.command(key).or(slash) {
                self.handle_command(command, key, now);
            }
        }
    }

    fn handle_command(&mut self, command: Command, key: KeyEvent, now: Duration) {
        let can_act = self.state.top_page().is_none_or(Page::lets_hero_act);
        let is_repeat = key.kind != KeyEventKind::Press;
        let (client, input) = (self.state.client.as_mut(), &mut self.state.input);
        let Some(client) = client.filter(|client| client.session.me().is_some()) else {
            if command == Command::Help && !is_repeat {
                self.toggle_page(Page::Help);
            }
            return;
        };
        let has_hero = client.is_in_level() && client.own_hero().is_some();
        match command {
            Command::Move(_) | Command::Run(_) if can_act => {
                // A ghost who moves wants to see where to.
                client.followed.take_if(|_| has_hero);
                input.press(key.code, command, now);
            }
            Command::Attack if can_act => input.press(key.code, command, now),
            _ if is_repeat => {}
            Command::Chat => self.open_prompt(PromptKind::Chat),
            Command::Help => self.toggle_page(Page::Help),
            Command::Codex => self.toggle_page(Page::Codex),
            Command::Log => self.toggle_page(Page::Log),
            Command::Map if client.is_in_level() => self.toggle_page(Page::Map),
            Command::Party if client.is_in_level() => self.toggle_page(Page::Party),
            Command::Character if has_hero => self.toggle_page(Page::Character),
            Command::Inventory if has_hero => self.toggle_page(Page::Inventory),
            Command::Perks if has_hero => self.toggle_page(Page::Offer),
            Command::Follow => client.follow_next(),
            _ if !can_act => {}
            // The same keys pick perks, so a second press of a pick must not call.
            Command::Call(kind) if has_hero && !self.guard.blocks_choice(now) => {
                self.send(ClientMessage::Call(Call::new(kind)), now);
            }
            Command::Call(_) => {}
            Command::MapPing => {
                let pos = input.pointer.target(now).or(client.watched_pos());
                pos.map(|pos| client.session.send(ClientMessage::MapPing(pos)));
            }
            _ => {
                input.auto_attack ^= command == Command::AutoAttack;
                input.press(key.code, command, now);
            }
        }
    }

    /// Returns whether the key was one of those that work pages.
    fn handle_page_key(&mut self, key: KeyEvent, now: Duration) -> bool {
        let Some(&OpenPage { page, cursor }) = self.state.pages.last() else {
            if key.code == KeyCode::Esc {
                self.open_page(Page::Game);
            }
            return key.code == KeyCode::Esc;
        };
        let is_navigation = matches!(
            key.code,
            KeyCode::Up
                | KeyCode::Down
                | KeyCode::Left
                | KeyCode::Right
                | KeyCode::PageUp
                | KeyCode::PageDown
        );
        let is_plain = !key.modifiers.intersects(KeyModifiers::CONTROL | KeyModifiers::ALT);
        match key.code {
            KeyCode::Esc if page == Page::Joining => self.leave(),
            KeyCode::Esc => {
                self.guard.blocks_navigation(now);
                self.close_page();
            }
            KeyCode::Char(letter) if is_plain && let Some(row) = self.row_of_hotkey(letter) => {
                if key.kind == KeyEventKind::Press {
                    self.choose(row, now);
                }
            }
            KeyCode::Tab if page == Page::Offer => self.move_cursor(1),
            // The arrows still build, and Enter still chats.
            _ if page.lets_hero_act() => return false,
            _ if is_navigation && self.guard.blocks_navigation(now) => {}
            KeyCode::Up => self.move_cursor(-1),
            KeyCode::Down => self.move_cursor(1),
            KeyCode::PageUp => self.move_cursor(-PAGE_ROWS),
            KeyCode::PageDown => self.move_cursor(PAGE_ROWS),
            KeyCode::Left => self.cycle(cursor, Side::Left, now),
            KeyCode::Right => self.cycle(cursor, Side::Right, now),
            KeyCode::Enter => self.choose(cursor, now),
            _ => return false,
        }
        true
    }

    fn row_of_hotkey(&self, letter: char) -> Option<usize> {
        let key = Some(letter.to_ascii_lowercase());
        self.top_menu()?.rows.iter().position(|row| row.hotkey == key)
    }

    /// Returns whether the key was one of the replay viewer's.
    fn handle_replay_key(&mut self, key: KeyEvent, now: Duration) -> bool {
        let Download::Done(replay) = &mut self.state.replay else { return false };
        match key.code {
            KeyCode::Char(' ') | KeyCode::Enter if replay.is_over() => {
                replay.skip(f64::NEG_INFINITY, now);
                replay.is_paused = false;
            }
            KeyCode::Char(' ') | KeyCode::Enter => replay.is_paused ^= true,
            KeyCode::Left => replay.skip(-SKIP_SECONDS, now),
            KeyCode::Right => replay.skip(SKIP_SECONDS, now),
            KeyCode::Home => replay.skip(f64::NEG_INFINITY, now),
            KeyCode::End => replay.skip(f64::INFINITY, now),
            KeyCode::Up => replay.change_speed(1),
            KeyCode::Down => replay.change_speed(-1),
            _ if self.state.bindings.command(key) == Some(Command::Follow) => {
                replay.client.follow_next()
            }
            // No other key may open a page, which would close the replay.
            code => return code != KeyCode::Esc,
        }
        true
    }

    fn handle_prompt_key(&mut self, key: KeyEvent, now: Duration) {
        let Some(mut prompt) = self.state.prompt.take() else { return };
        match key.code {
            KeyCode::Enter => {
                self.submit_prompt(prompt.kind, prompt.text(), now);
                self.guard.choice_made(now);
            }
            KeyCode::Esc => self.submit_prompt(prompt.kind, "", now),
            _ => {
                prompt.edit(key);
                self.state.prompt = Some(prompt);
            }
        }
    }
}
