//! The stack of open pages, and the cursor on the top one.

use std::time::Duration;

use arena_protocol::{ClientMessage, Help, Stage, filled};

use super::App;
use crate::terminal::menus::{self, Menu};
use crate::terminal::state::{Download, OpenPage, Page, State};

impl App {
    pub(super) fn top_menu(&self) -> Option<Menu> {
        menus::build(self.state.top_page()?, &self.state)
    }

    pub(super) fn open_page(&mut self, page: Page) {
        if !page.lets_hero_act() {
            self.state.input.release_all();
        }
        let cursor = menus::build(page, &self.state).map_or(0, |menu| menu.first_row);
        self.state.pages.push(OpenPage { page, cursor });
    }

    pub(super) fn toggle_page(&mut self, page: Page) {
        let was_open = self.state.top_page() == Some(page);
        self.state.pages.truncate(self.home.iter().len());
        if !was_open {
            self.open_page(page);
        }
    }

    pub(super) fn close_page(&mut self) {
        if self.state.pages.len() > self.home.iter().len() {
            self.state.pages.pop();
        }
    }

    pub(super) fn move_cursor(&mut self, by: isize) {
        let rows = self.top_menu().map_or(0, |menu| menu.rows.len());
        let Some(OpenPage { cursor, .. }) = self.state.pages.last_mut() else { return };
        *cursor = match rows {
            0 => cursor.saturating_add_signed(by).min(self.layout.max_scroll()),
            _ if by.abs() == 1 => ((*cursor).min(rows - 1) + rows).saturating_add_signed(by) % rows,
            _ => cursor.saturating_add_signed(by).min(rows - 1),
        };
    }

    /// The top page, and the label of its selected row.
    pub(super) fn selected_label(&self) -> Option<(Page, String)> {
        let top = self.state.pages.last()?;
        Some((top.page, self.top_menu()?.rows.get(top.cursor)?.label.clone()))
    }

    /// Keeps the cursor on its row when a frame has added or removed rows above it.
    pub(super) fn keep_selected(&mut self, before: Option<(Page, String)>) {
        if let Some((page, label)) =
            before.filter(|before| self.selected_label().as_ref() != Some(before))
            && let Some(menu) = self.top_menu()
            && let Some(top) = self.state.pages.last_mut().filter(|top| top.page == page)
        {
            let row = menu.rows.iter().position(|row| row.label == label);
            top.cursor = row.unwrap_or(top.cursor.min(menu.rows.len().saturating_sub(1)));
        }
    }

    /// Opens and closes the pages that follow from the state of the room.
    pub(super) fn sync_pages(&mut self, now: Duration) {
        let home = home_page(&self.state);
        if home != self.home {
            // Presses meant for the fight may still be coming.
            if self.home.is_none() {
                self.guard.page_appeared(now);
            }
            (self.home, self.auto_opened_offer) = (home, None);
            self.state.pages.clear();
            self.state.input.release_all();
            home.into_iter().for_each(|page| self.open_page(page));
        }
        // Such as the page of an item that was dropped, or of a member who has left.
        while self.state.top_page().is_some() && self.top_menu().is_none() {
            self.state.pages.pop();
            self.guard.choice_made(now);
        }
        if self.state.top_page() != Some(Page::Replay) {
            self.state.replay = Download::Pending;
        }
        self.sync_offer(now);
        self.report_help();
    }

    fn sync_offer(&mut self, now: Duration) {
        let Some(client) = &self.state.client else { return };
        let offer = client.session.own().and_then(|own| own.sheet.offer.as_ref());
        let (offer, stage) =
            (offer.map(|it| it.serial), client.session.view().map(|it| it.run.stage));
        // In the thick of a fight it would take the player's eye, so there it waits to be opened.
        let is_calm = client.is_in_camp()
            || matches!(stage, Some(Stage::Choosing { .. } | Stage::Lull { .. }));
        let is_new = offer.is_some() && offer != self.auto_opened_offer;
        if is_calm && is_new && self.state.pages.is_empty() {
            self.auto_opened_offer = offer;
            self.open_page(Page::Offer);
            self.guard.page_appeared(now);
        } else if !is_calm && self.auto_opened_offer.take().is_some() {
            self.state.pages.retain(|open| open.page != Page::Offer);
        } else if offer != self.last_offer && self.state.top_page() == Some(Page::Offer) {
            // The next offer has taken the place of the one that was picked from.
            self.guard.page_appeared(now);
        }
        // A forge or a shrine makes the same offer again to a hero who steps back onto it.
        self.auto_opened_offer.take_if(|_| offer.is_none());
        self.last_offer = offer;
    }

    /// The server pauses a solo fight while Help or the codex is open.
    fn report_help(&mut self) {
        let is_on_top = self.state.top_page().is_some_and(Page::is_reference);
        let Some(client) = &mut self.state.client else { return };
        let open = is_on_top && client.is_running();
        let help = filled!(Help { open });
        if open != self.reported_help && client.session.send(ClientMessage::Help(help)) {
            self.reported_help = open;
        }
    }
}

/// In a fight there is none.
fn home_page(state: &State) -> Option<Page> {
    let Some(client) = &state.client else { return Some(Page::Main) };
    match () {
        () if client.session.me().and(client.session.catalogue()).is_none() => Some(Page::Joining),
        () if client.is_choosing_hero() => Some(Page::LateJoin),
        () if client.is_in_level() => None,
        () if client.session.report().is_some() => Some(Page::Report),
        () => Some(Page::Lobby),
    }
}
