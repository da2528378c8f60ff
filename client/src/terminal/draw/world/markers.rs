//! The labels of a descent's markers.

use super::canvas::Canvas;
use crate::terminal::theme::{self, Rgb};

/// A marker that the party is not at work on is labelled only from this near.
const LABEL_STEPS: u8 = 9;

pub(super) fn labels(canvas: &mut Canvas) {
    let client = canvas.fight.client;
    for marker in client.markers() {
        let pos = marker.actor.pos;
        let is_near = client.watched_pos().is_some_and(|own| own.steps_to(pos) <= LABEL_STEPS);
        if (is_near || marker.is_objective()) && canvas.camera.cell_of(pos, 0).is_some() {
            let color = if marker.is_held() { theme::GOOD } else { Rgb(marker.entry.color) };
            canvas.label(pos, 2, &marker.label(), color.on(theme::PANEL));
        }
    }
}
