//! Sends the mouse to the open page or the hero.

use std::time::Duration;

use arena_protocol::{ClientMessage, Dir};
use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::App;
use crate::terminal::input::keys::Command;
use crate::terminal::state::Page;

impl App {
    pub(super) fn handle_mouse(&mut self, mouse: MouseEvent, now: Duration) {
        let cell = Position::new(mouse.column, mouse.row);
        let pointer = &mut self.state.input.pointer;
        match mouse.kind {
            MouseEventKind::Up(MouseButton::Left) => pointer.is_attacking = false,
            MouseEventKind::Up(MouseButton::Right) => pointer.wall = None,
            // No button is down, even if its release happened outside the window.
            MouseEventKind::Moved => (pointer.is_attacking, pointer.wall) = (false, None),
            _ => {}
        }
        let page = self.state.top_page();
        let row = page.and_then(|page| self.layout.row_at(page, cell));
        match page {
            None => self.point_in_level(mouse.kind, cell, now),
            Some(Page::Offer) if row.is_none() => self.point_in_level(mouse.kind, cell, now),
            Some(_) => self.point_in_page(mouse.kind, row, now),
        }
    }

    fn point_in_page(&mut self, kind: MouseEventKind, row: Option<usize>, now: Duration) {
        match (kind, row) {
            (MouseEventKind::ScrollUp, _) => self.move_cursor(-1),
            (MouseEventKind::ScrollDown, _) => self.move_cursor(1),
            (MouseEventKind::Moved, Some(row)) => {
                self.state.pages.last_mut().into_iter().for_each(|top| top.cursor = row);
            }
            (MouseEventKind::Down(MouseButton::Left), Some(row)) => {
                let page = self.state.top_page();
                self.choose(row, now);
                // A double click must not also take the row that a new page puts under the mouse.
                if self.state.top_page() != page {
                    self.guard.choice_made(now);
                }
            }
            // Clicks that miss every row count too, as a sign that the player is still attacking.
            (MouseEventKind::Down(_), _) => drop(self.guard.blocks_choice(now)),
            _ => {}
        }
    }

    fn point_in_level(&mut self, kind: MouseEventKind, cell: Position, now: Duration) {
        let (Some(client), input) = (&mut self.state.client, &mut self.state.input) else { return };
        let tile = self.layout.camera.tile_at(cell);
        (input.pointer.tile, input.pointer.moved_at) = (tile, now);
        let Some(tile) = tile else { return };
        let from = client.watched_pos().filter(|&from| from != tile);
        let dir: Option<Dir> = from.map(|from| from.centre(1).angle_to(tile.centre(1)).dir());
        match (kind, dir) {
            (MouseEventKind::Down(MouseButton::Left), _) => input.pointer.is_attacking = true,
            (MouseEventKind::Down(MouseButton::Right), Some(dir)) => {
                input.pointer.wall = Some(dir);
                input.queue(Command::Wall(dir), now);
            }
            (MouseEventKind::Drag(MouseButton::Right), Some(_)) => {
                input.pointer.wall = input.pointer.wall.and(dir);
            }
            (MouseEventKind::Down(MouseButton::Middle), _) => {
                client.session.send(ClientMessage::MapPing(tile));
            }
            _ => {}
        }
    }
}
