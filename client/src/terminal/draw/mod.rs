//! Lays out the screen. Drawing reads the app, and changes only where it says that things are.

mod camera;
mod hud;
mod minimap;
mod page;
mod sidebar;
mod sprites;
mod terrain;
mod world;

use std::time::Duration;

use arena_protocol::{Catalogue, Hero, TICKS_PER_SECOND, Tick, View};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_segmentation::UnicodeSegmentation;

pub(super) use self::camera::Camera;
use super::app::App;
use super::journal;
use super::menus::{self, Page};
use super::prompt::Prompt;
use super::theme::{self, Rgb};
use super::visit::Visit;
use crate::text::cells_of;

const LEAST_WIDTH: u16 = 80;
const LEAST_HEIGHT: u16 = 24;
/// Pages do not grow beyond this, because long lines are hard to read.
const PAGE_SIZE: (u16, u16) = (100, 32);

/// Where the last picture put things, for the mouse and for scrolling.
#[derive(Clone, Debug, Default)]
pub(super) struct Hotspots {
    pub camera: Camera,
    /// The visible rows of the top page.
    pub rows: Vec<(Rect, usize)>,
    pub most_scroll: usize,
}

/// What a fight is drawn from.
#[derive(Clone, Copy)]
struct Fight<'a> {
    app: &'a App,
    visit: &'a Visit,
    view: &'a View,
    catalogue: &'a Catalogue,
    now: Duration,
    /// The predicted tick, on which the own hero and the warnings are drawn.
    tick: Tick,
}

pub(super) fn screen(app: &mut App, buffer: &mut Buffer, now: Duration) {
    let area = buffer.area;
    buffer.set_style(area, theme::TEXT.on(theme::NIGHT));
    let mut hotspots = Hotspots { camera: app.hotspots.camera, ..Hotspots::default() };
    if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
        let text = format!(
            "This window is too small: it is {} by {}, and Arena needs {LEAST_WIDTH} by {LEAST_HEIGHT}.",
            area.width, area.height
        );
        print_lines(page::wrap(&[text.into()], area.width), area, buffer);
    } else {
        lay_out(app, buffer, now, &mut hotspots);
    }
    app.hotspots = hotspots;
    theme::reduce(buffer, app.skin(), app.config.colors.unwrap_or_default());
}

fn lay_out(app: &App, buffer: &mut Buffer, now: Duration, hotspots: &mut Hotspots) {
    let fight = Fight::of(app, now);
    let (width, height) = (Constraint::Max(PAGE_SIZE.0), Constraint::Max(PAGE_SIZE.1));
    let whole = if fight.is_some() { buffer.area } else { buffer.area.centered(width, height) };
    let log_rows = if app.visit.is_some() { (whole.height / 8).min(7) } else { 1 };
    let [main, log] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(log_rows)]).areas(whole);
    draw_log(app, log, buffer, now);
    if let Some(fight) = fight {
        draw_fight(fight, main, buffer, &mut hotspots.camera);
    }
    let Some(&top) = app.pages.last() else { return };
    match (fight, menus::build(top.page, app)) {
        (Some(fight), Some(menu)) if top.page == Page::Map => {
            minimap::draw(fight, page::frame(&menu.title, " Esc close ", main, buffer), buffer);
        }
        (Some(_), Some(menu)) if top.page == Page::Offer => {
            // Low and small, since the hero can walk meanwhile.
            let height = page::height(&menu, hotspots.camera.area.width).min(main.height / 2);
            let level = hotspots.camera.area;
            let area = Rect { y: level.bottom() - height, height, ..level };
            page::draw(&menu, top, area, buffer, hotspots);
        }
        (Some(_), Some(menu)) => {
            let area = main.centered_horizontally(width);
            let area = area.centered_vertically(Constraint::Max(page::height(&menu, area.width)));
            page::draw(&menu, top, area, buffer, hotspots);
        }
        (None, Some(menu)) => page::draw(&menu, top, main, buffer, hotspots),
        (_, None) => {}
    }
}

fn draw_fight(fight: Fight, area: Rect, buffer: &mut Buffer, camera: &mut Camera) {
    let (fill, line) = (Constraint::Fill(1), Constraint::Length(1));
    let [upper, skills] = Layout::vertical([fill, line]).areas(area);
    // Leaves the level an even number of cells.
    let side = Constraint::Length((area.width / 10 * 2 + 6).min(34) + area.width % 2);
    let [left, side] = Layout::horizontal([fill, side]).areas(upper);
    let [boss, advice, level] = Layout::vertical([line, line, fill]).areas(left);
    camera.follow(fight.visit.watched_pos().unwrap_or_default(), level, &fight.view.terrain);
    world::draw(fight, *camera, buffer);
    hud::draw_boss(fight, boss, buffer);
    hud::advice(fight).centered().render(advice, buffer);
    hud::draw_skills(fight, skills, buffer);
    sidebar::draw(fight, side, buffer);
}

/// The latest lines, then whatever needs the player's attention.
fn draw_log(app: &App, area: Rect, buffer: &mut Buffer, now: Duration) {
    let area = Rect { x: area.x + 1, width: area.width - 2, ..area };
    let mut lines = Vec::new();
    if let Some(visit) = &app.visit {
        lines.extend(visit.journal.entries().rev().take(area.height.into()).map(log_line));
        lines.reverse();
        lines = page::wrap(&lines, area.width);
        let wait = visit.starts_at.map(|at| at.saturating_sub(now).as_secs() + 1);
        lines.extend(
            wait.map(|wait| Line::styled(format!("Starting in {wait} s"), theme::GOLD.bold())),
        );
        lines.extend((visit.retries > 0).then(|| Line::styled("Reconnecting…", theme::BAD.bold())));
    }
    lines.extend(app.prompt.as_ref().map(|prompt| prompt_line(prompt, area.width.into())));
    print_lines(lines.split_off(lines.len().saturating_sub(area.height.into())), area, buffer);
}

pub(super) fn log_line(entry: &journal::Entry) -> Line<'static> {
    let speaker =
        entry.speaker.iter().map(|(_, name)| Span::styled(format!("{name}: "), theme::SKY.bold()));
    speaker.chain([Span::styled(entry.text.clone(), entry.color.plain())]).collect()
}

/// Shows the end of a text that is too long, because that is where the typing is.
fn prompt_line(prompt: &Prompt, width: usize) -> Line<'static> {
    let (label, text) = (format!("{} ▸ ", prompt.label()), prompt.shown());
    let mut starts = text.grapheme_indices(true).map(|(at, _)| &text[at..]);
    let tail = starts.find(|tail| cells_of(&label) + cells_of(tail) < width).unwrap_or_default();
    let cursor = Span::styled("_", theme::GOLD.bold());
    Line::from(vec![Span::styled(label, theme::GOLD.bold()), tail.to_owned().into(), cursor])
}

fn print_lines<'a>(lines: impl IntoIterator<Item = Line<'a>>, area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.into_iter().zip(area.rows()) {
        line.render(row, buffer);
    }
}

/// A thin bar. Whatever is left of something shows, however little.
fn bar(value: u32, full: u32, cells: usize, color: Rgb) -> [Span<'static>; 2] {
    let filled = (u64::from(value.min(full)) * cells as u64).div_ceil(full.max(1).into()) as usize;
    [
        Span::styled("━".repeat(filled), color.plain()),
        Span::styled("╌".repeat(cells - filled), theme::RULE.plain()),
    ]
}

impl<'a> Fight<'a> {
    fn of(app: &'a App, now: Duration) -> Option<Self> {
        let visit = app.visit.as_ref().filter(|visit| visit.is_in_level())?;
        let (view, catalogue) = (visit.session.view()?, visit.session.catalogue()?);
        let tick = visit.session.predicted_tick(now) as Tick;
        Some(Self { app, visit, view, catalogue, now, tick })
    }

    fn seconds_until(self, tick: Tick) -> u32 {
        tick.saturating_sub(self.tick).div_ceil(TICKS_PER_SECOND)
    }

    fn color_of(self, hero: &Hero) -> Rgb {
        let class = self.catalogue.classes.get(hero.class.index());
        class.map_or(theme::TEXT, |class| Rgb(class.entry.color))
    }
}
