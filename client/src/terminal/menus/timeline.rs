//! The health of the boss and of the party over a run, with its falls and saves.

use arena_protocol::{Moment, Story, Tick, Timeline};
use ratatui::text::{Line, Span};

use super::menu::faint;
use crate::terminal::theme::{self, Rgb};
use crate::text::minutes;

/// With a label, it fills a page in the smallest window.
const COLUMNS: usize = 68;
const LEVELS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// Each kind of moment with its mark. Of two in one column, the later here is shown.
const MARKS: [(&str, char, Rgb); 4] = [
    ("depth", '>', theme::SKY),
    ("phase", '|', theme::GOLD),
    ("save", '+', theme::GOOD),
    ("fall", 'x', theme::BAD),
];

pub(super) fn chart(Story { timeline, moments, .. }: &Story) -> Vec<Line<'static>> {
    if timeline.boss.is_empty() {
        return Vec::new();
    }
    let label = |text: &str| faint(format!("{text:7}"));
    let marks = (0..COLUMNS).map(|column| {
        let here = || moments.iter().filter(|moment| column_of(moment.tick, timeline) == column);
        let mark = MARKS.iter().rfind(|mark| here().any(|moment| moment.kind == mark.0));
        mark.map_or(Span::styled("·", theme::BORDER.plain()), mark_span)
    });
    vec![
        Line::from(vec![label("Boss"), Span::styled(bars(&timeline.boss), theme::BLOOD.plain())]),
        Line::from(vec![label("Party"), Span::styled(bars(&timeline.party), theme::GOOD.plain())]),
        [label("")].into_iter().chain(marks).collect(),
    ]
}

/// The marks that the chart uses, with their meanings.
pub(super) fn legend(story: &Story) -> Line<'static> {
    let used = MARKS.iter().rev().filter(|mark| story.moments.iter().any(|it| it.kind == mark.0));
    used.flat_map(|mark| [mark_span(mark), faint(format!(" {}  ", mark.0))]).collect()
}

pub(super) fn mark_of(moment: &Moment) -> (char, Rgb) {
    let mark = MARKS.iter().find(|mark| mark.0 == moment.kind);
    mark.map_or(('·', theme::TEXT), |&(_, glyph, color)| (glyph, color))
}

/// What the run's clock showed at a tick of its replay.
pub(super) fn clock(tick: Tick, timeline: &Timeline) -> String {
    minutes(tick.saturating_sub(timeline.first_tick).saturating_add(timeline.earlier_ticks))
}

fn mark_span(&(_, glyph, color): &(&str, char, Rgb)) -> Span<'static> {
    Span::styled(glyph.to_string(), color.bold())
}

fn column_of(tick: Tick, timeline: &Timeline) -> usize {
    let sample = tick.saturating_sub(timeline.first_tick).div_ceil(timeline.step.max(1)) as usize;
    let samples = timeline.boss.len();
    ((sample.min(samples - 1) + 1) * COLUMNS).div_ceil(samples) - 1
}

/// Each column shows the lowest of its samples, so that no dip is lost.
fn bars(percents: &[u8]) -> String {
    let bar = |column: usize| {
        let [from, to] = [column, column + 1].map(|edge| edge * percents.len() / COLUMNS);
        let lowest = percents.iter().take(to.max(from + 1)).skip(from).min().unwrap_or(&0);
        LEVELS[(usize::from(*lowest) * 8).div_ceil(100).min(8)]
    };
    (0..COLUMNS).map(bar).collect()
}
