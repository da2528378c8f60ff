//! A descent's markers, with their labels.

use ratatui::style::Modifier;

use super::canvas::Canvas;
use crate::terminal::glyphs::{glyph, marker_glyph};
use crate::terminal::theme::{self, Rgb};

/// A marker that the party is not at work on is labelled only from this near.
const LABEL_STEPS: u8 = 9;

/// A task's tile keeps its own glyph, so that a plate still looks like one.
pub(super) fn tiles(canvas: &mut Canvas) {
    for marker in canvas.fight.client.markers() {
        let (pos, color) = (marker.actor.pos, Rgb(marker.entry.color));
        let tile = canvas.tile(pos).filter(|tile| marker.is_task() && tile.entry.glyph != ".");
        let first = match tile {
            Some(tile) if tile.entry.has_tag("built") => '[',
            Some(tile) => glyph(&tile.entry),
            None => marker_glyph(marker.entry),
        };
        let (second, color) = match (marker.is_task(), marker.is_held()) {
            (true, true) if marker.entry.has_tag("task:dig") => continue,
            (true, true) => ('✓', theme::GOOD),
            (true, false) => ('◂', color),
            (false, _) => (' ', color),
        };
        let style = color.on(color.mix(theme::NIGHT, 75)).add_modifier(Modifier::BOLD);
        let second = (!canvas.marked.contains(&pos)).then_some(second);
        canvas.print(pos, [first].into_iter().chain(second), style);
        canvas.occupied.insert(pos);
    }
}

pub(super) fn labels(canvas: &mut Canvas) {
    let client = canvas.fight.client;
    let Some(own) = client.watched_pos() else { return };
    let mut markers: Vec<_> = client.markers().collect();
    markers.retain(|marker| {
        let is_near = own.steps_to(marker.actor.pos) <= LABEL_STEPS;
        (is_near || marker.is_objective()) && canvas.camera.cell_of(marker.actor.pos, 0).is_some()
    });
    markers.sort_by_key(|marker| (marker.is_held(), own.steps_to(marker.actor.pos)));
    // A task with many tiles is labelled at the nearest one that is left to do.
    let mut labelled = Vec::new();
    for marker in markers {
        let (label, style) = (marker.label(), Rgb(marker.entry.color).on(theme::PANEL));
        if !labelled.contains(&label) && canvas.label(marker.actor.pos, 2, &label, style) {
            labelled.push(label);
        }
    }
}
