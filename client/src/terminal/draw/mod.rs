//! Lays out the screen. Drawing only reads the state, and records where it put things.

mod advice;
mod camera;
mod cards;
mod fight;
mod hud;
mod log;
mod minimap;
mod page;
mod sidebar;
mod widgets;
mod world;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect};

use self::camera::Camera;
use self::cards::Cards;
use self::fight::Fight;
use self::page::PageLayout;
use self::widgets::{cut, frame, print_lines, wrap};
use super::menus::{self, Menu};
use super::state::{Page, State};
use super::theme;

const MIN_WIDTH: u16 = 80;
const MIN_HEIGHT: u16 = 24;
/// Pages do not grow beyond this, because long lines are hard to read.
const PAGE_WIDTH: Constraint = Constraint::Max(100);
const PAGE_HEIGHT: Constraint = Constraint::Max(32);
/// What a panel below the level leaves of it.
const MIN_LEVEL_ROWS: u16 = 7;

/// Where the last picture put things, for the mouse and for scrolling.
#[derive(Clone, Debug, Default)]
pub(super) struct ScreenLayout {
    pub camera: Camera,
    page: Option<(Page, PageLayout)>,
}

impl ScreenLayout {
    /// `None` too if the picture is of another page, which the player has yet to see.
    pub fn row_at(&self, page: Page, cell: Position) -> Option<usize> {
        let (_, layout) = self.page.as_ref().filter(|(drawn, _)| *drawn == page)?;
        layout.rows.iter().find(|(area, _)| area.contains(cell)).map(|&(_, row)| row)
    }

    pub fn max_scroll(&self) -> usize {
        self.page.as_ref().map_or(0, |(_, layout)| layout.max_scroll)
    }
}

pub(super) fn screen(state: &State, layout: &mut ScreenLayout, buffer: &mut Buffer, now: Duration) {
    let area = buffer.area;
    buffer.set_style(area, theme::TEXT.on(theme::NIGHT));
    layout.page = None;
    if area.width < MIN_WIDTH || area.height < MIN_HEIGHT {
        let text = format!(
            "This window is too small: it is {} by {}, and Arena needs {MIN_WIDTH} by {MIN_HEIGHT}.",
            area.width, area.height
        );
        print_lines(wrap(&[text.into()], area.width), area, buffer);
    } else {
        lay_out(state, layout, buffer, now);
    }
    theme::adapt(buffer, state.skin(), state.config.colors.unwrap_or_default());
}

fn lay_out(state: &State, layout: &mut ScreenLayout, buffer: &mut Buffer, now: Duration) {
    let fight = Fight::of(state, now);
    let whole =
        if fight.is_some() { buffer.area } else { buffer.area.centered(PAGE_WIDTH, PAGE_HEIGHT) };
    let client = fight.map(|fight| fight.client).or(state.client.as_ref());
    let log_rows = if client.is_some() { (whole.height / 8).min(7) } else { 1 };
    let [main, log] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(log_rows)]).areas(whole);
    log::draw(state, client, log, buffer, now);
    let top = state.pages.last().filter(|_| state.shown_replay().is_none());
    let top = top.and_then(|&top| Some((top, menus::build(top.page, state)?)));
    let mut area = main;
    if let Some(fight) = fight {
        let offer = top.as_ref().filter(|(top, _)| top.page == Page::Offer).map(|(_, menu)| menu);
        area = draw_fight(fight, offer, main, buffer, &mut layout.camera);
    }
    let Some((top, menu)) = top else { return };
    match fight {
        Some(fight) if top.page == Page::Map => {
            let inside = frame(&menu.title, minimap::legend(fight), main, buffer);
            return minimap::draw(fight, inside, buffer);
        }
        Some(_) if top.page != Page::Offer => {
            area = main.centered_horizontally(PAGE_WIDTH);
            area = area.centered_vertically(Constraint::Max(page::height(&menu, area.width)));
        }
        _ => {}
    }
    layout.page = Some((top.page, page::draw(&menu, top, area, buffer)));
}

/// Returns the area that it has left free for the offer. An offer and the cards take their
/// rows from the level, so that neither covers anybody.
fn draw_fight(
    fight: Fight,
    offer: Option<&Menu>,
    area: Rect,
    buffer: &mut Buffer,
    camera: &mut Camera,
) -> Rect {
    let (fill, length) = (Constraint::Fill(1), Constraint::Length);
    let header_rows = if area.height < 27 { 2 } else { 3 };
    let [header, body, skills] =
        Layout::vertical([length(header_rows), fill, length(1)]).areas(area);
    let offer_rows = offer.map_or(0, |menu| page::height(menu, area.width));
    let offer_rows = offer_rows.min(body.height - MIN_LEVEL_ROWS);
    let card_rows = (body.height - MIN_LEVEL_ROWS - offer_rows).min(body.height / 2);
    let cards = Cards::fitting(fight, area.width, card_rows);
    let [cards_area, body, offer_area] =
        Layout::vertical([length(cards.height()), fill, length(offer_rows)]).areas(body);
    // Leaves the level an even number of cells.
    let side = length((area.width / 10 * 2 + 6).min(34) + area.width % 2);
    let [level, side] = Layout::horizontal([fill, side]).areas(body);

    let hero = fight.client.watched_pos().unwrap_or_default();
    let nearest_boss = fight.bosses().min_by_key(|(pos, _)| pos.steps_to(hero));
    camera.follow(hero, nearest_boss, level, &fight.view.terrain);
    world::draw(fight, *camera, buffer);
    sidebar::draw(fight, side, buffer);
    hud::draw_skills(fight, skills, buffer);
    let bar_rows = length(fight.view.run.boss.is_some().into());
    let [boss_bar, advice] = Layout::vertical([bar_rows, fill]).areas(header);
    hud::draw_boss(fight, boss_bar, buffer);
    print_lines(cut(&advice::line(fight, advice), advice.width, advice.height), advice, buffer);
    cards.draw(cards_area, buffer);
    offer_area
}
