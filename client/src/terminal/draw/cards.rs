//! Cards above the level: the boss's introduction, or what lies below a camp's routes.

use arena_protocol::Entry;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::fight::Fight;
use super::widgets::{FRAME_CELLS, frame, print_lines, wrap};
use crate::terminal::state::Marker;
use crate::terminal::theme::{self, Rgb};

/// A route's kinds of sign, each with its heading.
const SIGNS: [(&str, &str); 4] =
    [("level", "Level"), ("boss", "Boss"), ("aspect", "Aspect"), ("reward", "Reward")];
/// A hero this near to a route reads its small print.
const NEAR_STEPS: u8 = 3;

/// Side by side, with their text wrapped.
pub(super) struct Cards(Vec<(String, Vec<Line<'static>>)>);

impl Cards {
    /// The fullest version that fits, which may be none at all.
    pub fn fitting(fight: Fight, width: u16, max_height: u16) -> Self {
        let mut routes: Vec<_> =
            fight.client.markers().filter(|it| it.entry.has_tag("route")).collect();
        routes.sort_by_key(|route| route.actor.pos);
        let own = fight.client.watched_pos().unwrap_or_default();
        let near = routes.iter().filter(|route| route.actor.pos.steps_to(own) <= NEAR_STEPS);
        let versions = [
            introduction(fight, true).into_iter().collect(),
            introduction(fight, false).into_iter().collect(),
            routes.iter().map(|&route| route_card(route, true)).collect(),
            near.take(1).map(|&route| route_card(route, true)).collect(),
            routes.iter().map(|&route| route_card(route, false)).collect::<Vec<_>>(),
        ];
        let mut versions = versions.into_iter().filter(|cards| !cards.is_empty()).map(|cards| {
            let inside = (width / cards.len() as u16).saturating_sub(FRAME_CELLS).max(1);
            Self(cards.into_iter().map(|(title, text)| (title, wrap(&text, inside))).collect())
        });
        versions.find(|cards| cards.height() <= max_height).unwrap_or(Self(Vec::new()))
    }

    pub fn height(&self) -> u16 {
        self.0.iter().map(|(_, text)| text.len().saturating_add(2)).max().unwrap_or(0).min(999)
            as u16
    }

    pub fn draw(self, area: Rect, buffer: &mut Buffer) {
        let places = Layout::horizontal(self.0.iter().map(|_| Constraint::Fill(1))).split(area);
        for ((title, text), &place) in self.0.into_iter().zip(places.iter()) {
            print_lines(text, frame(&title, "", place, buffer), buffer);
        }
    }
}

fn introduction(fight: Fight, with_aspects: bool) -> Option<(String, Vec<Line<'static>>)> {
    let boss = fight.client.introduced_boss(fight.now)?;
    let aspects = fight.client.aspects().filter(|_| with_aspects);
    let mut text = vec![boss.description.clone().into()];
    text.extend(aspects.map(|aspect| entry_line(aspect, true)));
    Some((boss.name.to_uppercase(), text))
}

fn route_card(route: Marker, with_small_print: bool) -> (String, Vec<Line<'static>>) {
    let lines = SIGNS.into_iter().flat_map(|(kind, heading)| {
        route.signs(kind).map(move |sign| {
            let mut line = entry_line(sign, with_small_print);
            line.spans.insert(0, Span::styled(format!("{heading:7}"), theme::FAINT.plain()));
            line
        })
    });
    (route.label(), lines.collect())
}

fn entry_line(entry: &Entry, with_description: bool) -> Line<'static> {
    let mut line = Line::from(Span::styled(entry.name.clone(), Rgb(entry.color).bold()));
    let description = Span::styled(format!(": {}", entry.description), theme::FAINT.plain());
    line.extend(with_description.then_some(description));
    line
}
