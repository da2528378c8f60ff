//! Tiles, the blasts that light them up, and the warnings that mark them.

use std::cmp::Reverse;

use arena_protocol::{Pos, Tick};
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use crate::terminal::draw::fight::Fight;
use crate::terminal::glyphs::{Palette, danger_mark};
use crate::terminal::state::warnings::{Answer, Threat};
use crate::terminal::state::{EffectKind, between};
use crate::terminal::theme::{self, Rgb};

/// For this many ticks before it lands, a warning is drawn inverted.
const LAST_MOMENT: Tick = 12;
const FRIENDLY_BACKGROUND: Rgb = Rgb(0x1b3550);

pub(super) fn tiles(canvas: &mut Canvas) {
    let Fight { view, catalogue, .. } = canvas.fight;
    let lit = arena_sim::space::sight::lit_tiles(view, catalogue);
    let palette = Palette::named(&view.run.palette);
    let seeing = view.heroes.iter().filter(|hero| hero.sight > 0);
    let lights: Vec<Pos> =
        seeing.filter_map(|hero| view.actor(hero.actor)).map(|body| canvas.pos_of(body)).collect();
    for pos in canvas.camera.tiles() {
        let Some(kind) = canvas.tile(pos) else { continue };
        let index = usize::from(pos.y) * usize::from(view.terrain.width) + usize::from(pos.x);
        let nearest = lights.iter().map(|light| light.distance_squared(pos)).min();
        // In a few bands, so that a step changes few cells.
        let darkness = (nearest.unwrap_or(0).isqrt() as u32 / 3 * 13).min(39);
        let is_lit = lit.get(index).is_some_and(|&lit| lit);
        let (glyphs, style) = palette.look(kind, pos, is_lit.then_some(darkness));
        canvas.print(pos, glyphs, style);
        canvas.marked.extend(danger_mark(kind).map(|_| pos));
    }
}

/// The beam between two bosses that shield each other.
pub(super) fn link(canvas: &mut Canvas) {
    let fight = canvas.fight;
    let mut ends = fight.boss_bodies().filter_map(|(actor, kind)| {
        let status = fight.client.statuses(actor.id).find(|status| status.has_tag("link"))?;
        Some((actor.pos.centre(kind.size).tile(), Rgb(status.color)))
    });
    let (Some((from, color)), Some((to, _))) = (ends.next(), ends.next()) else { return };
    for pos in between(from, to) {
        if canvas.is_free(pos) && is_open(canvas, pos) {
            canvas.print(pos, ['━'; 2], color.bold());
        }
    }
}

pub(super) fn blasts(canvas: &mut Canvas) {
    for effect in canvas.fight.client.effects.active(canvas.fight.now) {
        let EffectKind::Blast { tiles, glyph } = &effect.kind else { continue };
        for &pos in tiles {
            if canvas.is_free(pos) {
                canvas.print(pos, [*glyph; 2], effect.color.bold());
            }
            canvas.tint(pos, effect.color, 30);
        }
    }
}

pub(super) fn warnings(canvas: &mut Canvas) {
    let fight = canvas.fight;
    let friendly = fight.view.warnings.iter().filter(|warning| !warning.hostile);
    for pos in friendly.flat_map(|warning| warning.area.tiles()) {
        if canvas.is_free(pos) && is_open(canvas, pos) {
            canvas.print(pos, [':'; 2], theme::SKY.on(FRIENDLY_BACKGROUND));
        }
    }
    let mut threats: Vec<_> = fight.threats().collect();
    // The most urgent last, and so on top. A shelter attack would cover all the others.
    threats.sort_by_key(|threat| (!threat.is_shelter(), Reverse(threat.warning.lands)));
    for threat in threats {
        if threat.is_shelter() {
            safe_tiles(canvas, threat);
        }
        let ([left, right], style) = look(threat, fight.tick);
        for pos in threat.warning.area.tiles() {
            if !is_open(canvas, pos) {
                continue;
            }
            // Harmful ground keeps its mark, so that nobody gathers on lava.
            let danger = canvas.tile(pos).and_then(danger_mark);
            canvas.print(pos, [left, danger.unwrap_or(right)], style);
            canvas.marked.insert(pos);
        }
    }
}

fn look(threat: Threat, tick: Tick) -> ([char; 2], Style) {
    let (answer, left) = (threat.answer, threat.warning.lands.saturating_sub(tick));
    let inverted = Modifier::BOLD | Modifier::REVERSED;
    match answer {
        // On the predicted clock it has landed: whoever is on it now is hit, whatever they do.
        _ if left == 0 => (['*'; 2], theme::NIGHT.on(theme::GOLD).add_modifier(inverted)),
        Answer::StepOff if left <= LAST_MOMENT => {
            (['X'; 2], theme::WHITE.on(theme::BLOOD).add_modifier(inverted))
        }
        _ if left <= LAST_MOMENT => {
            (answer.glyphs(), theme::NIGHT.on(answer.color()).add_modifier(inverted))
        }
        // It fills the cave, so it is drawn faintly, and its gaps stand out.
        _ if threat.is_shelter() => {
            let color = answer.color().mix(theme::NIGHT, 45);
            (answer.glyphs(), color.on(color.mix(theme::NIGHT, 75)).add_modifier(Modifier::DIM))
        }
        _ => {
            let style = answer.color().on(answer.color().mix(theme::NIGHT, 68));
            (answer.glyphs(), style.add_modifier(Modifier::BOLD))
        }
    }
}

fn safe_tiles(canvas: &mut Canvas, shelter: Threat) {
    for pos in canvas.camera.tiles() {
        let is_floor = canvas.tile(pos).is_some_and(|kind| !kind.solid);
        if is_floor && canvas.is_free(pos) && !shelter.warning.area.contains(pos) {
            let style = theme::GOOD.on(theme::GOOD.mix(theme::NIGHT, 70));
            canvas.print(pos, "ok".chars(), style.add_modifier(Modifier::BOLD));
        }
    }
}

/// A tile that the party has never seen may be open.
fn is_open(canvas: &Canvas, pos: Pos) -> bool {
    canvas.tile(pos).is_none_or(|kind| !kind.solid)
}
