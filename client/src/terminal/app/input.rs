//! Sends each key and click to the prompt, the open page or the hero.

use std::time::Duration;

use arena_protocol::{ClientMessage, Hello, HostCommand, RoomOptions, SeedChoice};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{App, Errand, Place};
use crate::Link;
use crate::terminal::keys::Command;
use crate::terminal::menus::{self, Choice, Page};
use crate::terminal::prompt::{Prompt, Question};
use crate::terminal::theme;

const PAGE_ROWS: isize = 10;

impl App {
    pub fn handle_input(&mut self, input: &Event, now: Duration) {
        match *input {
            Event::Key(key) => self.handle_key(key, now),
            Event::Mouse(mouse) => self.handle_mouse(mouse, now),
            Event::Paste(ref text) => self.prompt.iter_mut().for_each(|prompt| prompt.insert(text)),
            Event::FocusLost => self.let_go(),
            Event::FocusGained | Event::Resize(..) => {}
        }
        self.turn_pages();
    }

    fn handle_key(&mut self, key: KeyEvent, now: Duration) {
        self.steering.has_releases |= key.kind != KeyEventKind::Press;
        if key.kind == KeyEventKind::Release {
            self.steering.release(key.code);
        } else if (key.code, key.modifiers) == (KeyCode::Char('c'), KeyModifiers::CONTROL) {
            self.errands.push(Errand::Exit(Ok(())));
        } else if self.prompt.is_some() {
            self.type_key(key);
        } else if !self.page_key(key, now) {
            match self.bindings.command(key) {
                Some(command) => self.obey(command, key, now),
                None if key.code == KeyCode::Char('/') => self.obey(Command::Chat, key, now),
                None => {}
            }
        }
    }

    fn obey(&mut self, command: Command, key: KeyEvent, now: Duration) {
        let is_steering = self.pages.last().is_none_or(|top| top.page.lets_hero_move());
        let is_fresh = key.kind == KeyEventKind::Press;
        let Some(visit) = self.visit.as_mut().filter(|visit| visit.session.me().is_some()) else {
            if command == Command::Help && is_fresh {
                self.toggle(Page::Help);
            }
            return;
        };
        let has_hero = visit.is_in_level() && visit.own_hero().is_some();
        match command {
            Command::Move(_) | Command::Run(_) | Command::Attack if is_steering => {
                self.steering.press(key.code, command, now);
            }
            _ if !is_fresh => {}
            Command::Chat => self.ask(Question::Chat),
            Command::Help => self.toggle(Page::Help),
            Command::Log => self.toggle(Page::Log),
            Command::Map if visit.is_in_level() => self.toggle(Page::Map),
            Command::Character if has_hero => self.toggle(Page::Character),
            Command::Inventory if has_hero => self.toggle(Page::Inventory),
            Command::Perks if has_hero => self.toggle(Page::Offer),
            Command::Follow => visit.follow_next(),
            _ if !is_steering => {}
            Command::MapPing => {
                let pos = visit.pointer.target(now).or(visit.watched_pos());
                pos.map(|pos| visit.session.send(ClientMessage::MapPing(pos)));
            }
            _ => {
                self.steering.auto_attack ^= command == Command::AutoAttack;
                self.steering.press(key.code, command, now);
            }
        }
    }

    /// Whether the key was one of those that work every page.
    fn page_key(&mut self, key: KeyEvent, now: Duration) -> bool {
        let top = self.pages.last().copied();
        match (key.code, top) {
            (KeyCode::Esc | KeyCode::Enter, _) if key.kind == KeyEventKind::Repeat => {}
            (KeyCode::Esc, None) => self.open(Page::Game),
            (KeyCode::Esc, Some(top)) if top.page == Page::Joining => self.leave(),
            (KeyCode::Esc, Some(_)) => self.back(),
            (_, None | Some(Place { page: Page::Map, .. })) => return false,
            (KeyCode::Up, _) => self.move_cursor(-1),
            (KeyCode::Down, _) => self.move_cursor(1),
            (KeyCode::PageUp, _) => self.move_cursor(-PAGE_ROWS),
            (KeyCode::PageDown, _) => self.move_cursor(PAGE_ROWS),
            (KeyCode::Enter, Some(top)) => self.choose(top.cursor, None, now),
            (KeyCode::Left, Some(top)) => self.choose(top.cursor, Some(0), now),
            (KeyCode::Right, Some(top)) => self.choose(top.cursor, Some(1), now),
            (KeyCode::Char(digit @ '1'..='9'), Some(Place { page: Page::Offer, .. })) => {
                self.choose(digit as usize - '1' as usize, None, now);
            }
            _ => return false,
        }
        true
    }

    fn type_key(&mut self, key: KeyEvent) {
        let Some(mut prompt) = self.prompt.take() else { return };
        match key.code {
            KeyCode::Enter => self.answer(prompt.question, prompt.text.trim()),
            KeyCode::Esc => self.answer(prompt.question, ""),
            _ => {
                prompt.edit(key);
                self.prompt = Some(prompt);
            }
        }
    }

    fn handle_mouse(&mut self, mouse: MouseEvent, now: Duration) {
        let at = Position::new(mouse.column, mouse.row);
        let row =
            self.hotspots.rows.iter().find(|(area, _)| area.contains(at)).map(|&(_, row)| row);
        if let Some(top) = self.pages.last_mut() {
            top.cursor = row.filter(|_| mouse.kind == MouseEventKind::Moved).unwrap_or(top.cursor);
            return match (mouse.kind, row) {
                (MouseEventKind::ScrollUp, _) => self.move_cursor(-1),
                (MouseEventKind::ScrollDown, _) => self.move_cursor(1),
                (MouseEventKind::Down(MouseButton::Left), Some(row)) => self.choose(row, None, now),
                (MouseEventKind::Up(_), _) => self.let_go(),
                _ => {}
            };
        }
        let Some(visit) = &mut self.visit else { return };
        let tile = self.hotspots.camera.tile_at(at);
        (visit.pointer.tile, visit.pointer.moved) = (tile, now);
        match (mouse.kind, tile, visit.watched_pos()) {
            (MouseEventKind::Up(MouseButton::Left), ..) => visit.pointer.is_down = false,
            (MouseEventKind::Down(MouseButton::Left), Some(_), _) => visit.pointer.is_down = true,
            (MouseEventKind::Down(MouseButton::Right), Some(tile), Some(from)) if tile != from => {
                let dir = from.centre(1).angle_to(tile.centre(1)).dir();
                self.steering.queue(Command::Wall(dir), now);
            }
            (MouseEventKind::Down(MouseButton::Middle), Some(tile), _) => {
                visit.session.send(ClientMessage::MapPing(tile));
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, by: isize) {
        let Some(&Place { page, cursor }) = self.pages.last() else { return };
        let cursor = match menus::build(page, self).map_or(0, |menu| menu.rows.len()) {
            0 => cursor.saturating_add_signed(by).min(self.hotspots.most_scroll),
            rows if by.abs() == 1 => (cursor.min(rows - 1) + rows).saturating_add_signed(by) % rows,
            rows => cursor.saturating_add_signed(by).min(rows - 1),
        };
        self.pages.last_mut().into_iter().for_each(|top| top.cursor = cursor);
    }

    /// Takes a row of the top page: its own choice, or the one to its left (0) or right (1).
    fn choose(&mut self, row: usize, side: Option<usize>, now: Duration) {
        let Some(menu) = self.pages.last().and_then(|top| menus::build(top.page, self)) else {
            return;
        };
        let choice = match (menu.rows.get(row), side) {
            (Some(row), None) => Some(row.choice.clone()),
            (Some(row), Some(side)) => row.sides.as_ref().map(|sides| sides[side].clone()),
            (None, None) if menu.rows.is_empty() => Some(Choice::Back),
            (None, _) => None,
        };
        choice.into_iter().for_each(|choice| self.perform(choice, now));
    }

    fn perform(&mut self, choice: Choice, now: Duration) {
        match choice {
            Choice::Nothing => {}
            Choice::Open(page) => self.open(page),
            Choice::Back => self.back(),
            Choice::AndBack(choice) => {
                self.perform(*choice, now);
                self.back();
            }
            Choice::Ask(question) => self.ask(question),
            Choice::Send(message) => self.send(message),
            Choice::Act(action) => {
                self.visit.as_mut().map(|visit| visit.session.act(action, now));
            }
            Choice::Mute(member) => {
                self.visit.iter_mut().for_each(|v| v.journal.toggle_mute(member))
            }
            Choice::Copy(text) => {
                self.tell("Sent to the clipboard, if this terminal allows that.");
                self.errands.push(Errand::Copy(text));
            }
            Choice::Skin(skin) => self.config.skin = Some(skin),
            Choice::Join { code, is_quick } => self.join(self.server.with_code(code), is_quick),
            Choice::Leave => self.leave(),
            Choice::Quit => self.errands.push(Errand::Exit(Ok(()))),
        }
    }

    /// An empty answer changes nothing.
    fn answer(&mut self, question: Question, text: &str) {
        match question {
            Question::Password => match self.visit.take().filter(|_| !text.is_empty()) {
                Some(visit) => {
                    self.password = Some(text.to_owned());
                    let hello = Hello { password: self.password.clone(), ..visit.hello };
                    self.begin_visit(visit.link, hello);
                }
                None => self.fail("That server needs a password.".into()),
            },
            _ if text.is_empty() => {}
            Question::Chat => self.send(ClientMessage::Chat(text.to_owned())),
            Question::Name if self.visit.is_some() => self.send(ClientMessage::Rename(text.into())),
            Question::Name => self.name = text.to_owned(),
            Question::Room { watch } if text.chars().all(char::is_alphanumeric) => {
                let mut link = self.server.with_code(Some(text.to_uppercase()));
                link.watch = watch;
                self.join(link, false);
            }
            Question::Room { .. } | Question::Server => match Link::parse(text) {
                Ok(link) if question == Question::Server => {
                    self.kept_seat.take_if(|_| link.page() != self.server.page());
                    (self.server, self.problem, self.password) = (link, None, None);
                }
                Ok(mut link) => {
                    link.watch |= question == Question::Room { watch: true };
                    self.join(link, false);
                }
                Err(error) => self.problem = Some(error.to_string()),
            },
            Question::Seed => {
                let room = self.visit.as_ref().and_then(|visit| visit.session.room());
                let (Ok(seed), Some(room)) = (text.parse(), room) else {
                    return self.tell(&format!("A seed is a whole number from 0 to {}.", u64::MAX));
                };
                let options = RoomOptions { seed: SeedChoice::Fixed(seed), ..room.options.clone() };
                self.send(ClientMessage::Host(HostCommand::SetOptions(options)));
            }
        }
    }

    fn send(&mut self, message: ClientMessage) {
        if self.visit.as_mut().is_some_and(|visit| !visit.session.send(message)) {
            self.tell("That was not sent, because the connection is down.");
        }
    }

    fn tell(&mut self, text: &str) {
        self.visit.iter_mut().for_each(|visit| visit.journal.note(text, theme::GOLD));
    }

    fn ask(&mut self, question: Question) {
        self.let_go();
        self.prompt = Some(Prompt::new(question));
    }

    fn open(&mut self, page: Page) {
        if !page.lets_hero_move() {
            self.let_go();
        }
        let cursor = menus::build(page, self).map_or(0, |menu| menu.first_row);
        self.pages.push(Place { page, cursor });
    }

    fn toggle(&mut self, page: Page) {
        let was_open = self.pages.last().is_some_and(|top| top.page == page);
        self.pages.truncate(self.home.iter().len());
        if !was_open {
            self.open(page);
        }
    }

    fn back(&mut self) {
        if self.pages.len() > self.home.iter().len() {
            self.pages.pop();
        }
    }
}
