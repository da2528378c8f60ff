//! Calls, floating numbers, pings, and arrows at the edge towards what matters off the screen.

use arena_protocol::{Dir, Life, Pos, Role, Stage};
use ratatui::style::Modifier;

use super::canvas::Canvas;
use crate::terminal::draw::fight::Fight;
use crate::terminal::glyphs::{ARROWS, glyph, marker_glyph, seat_digit};
use crate::terminal::state::EffectKind;
use crate::terminal::theme::{self, Rgb};

/// Beside each caller, where it hides nothing; failing that, one character does.
pub(super) fn calls(canvas: &mut Canvas) {
    let Fight { view, client, .. } = canvas.fight;
    for hero in &view.heroes {
        let (Some(call), Some(body)) = (client.call_of(hero), view.actor(hero.actor)) else {
            continue;
        };
        let pos = canvas.pos_of(body);
        let style = theme::NIGHT.on(Rgb(call.color)).add_modifier(Modifier::REVERSED);
        let mut neighbours = Dir::ALL.into_iter().map(|dir| pos.step(dir));
        if !canvas.label(pos, 1, &call.name, style)
            && let Some(tile) = neighbours.find(|tile| !canvas.occupied.contains(tile))
        {
            canvas.put(tile, 0, glyph(call), style);
            canvas.occupied.insert(tile);
        }
    }
}

pub(super) fn floating_texts(canvas: &mut Canvas) {
    for effect in canvas.fight.client.effects.active(canvas.fight.now) {
        match &effect.kind {
            EffectKind::Text { pos, text } => {
                let tiles = 0..text.len().div_ceil(2) as i32;
                let is_clear =
                    |start: &Pos| tiles.clone().all(|x| canvas.is_free(start.offset(x, 0)));
                if let Some(start) = [*pos, pos.offset(0, -1)].into_iter().find(is_clear) {
                    canvas.print(start, text.chars(), effect.color.bold());
                }
            }
            EffectKind::Ping(pos) => {
                for (dx, glyphs) in [(-1, [' ', '(']), (1, [')', ' '])] {
                    if canvas.is_free(pos.offset(dx, 0)) {
                        canvas.print(pos.offset(dx, 0), glyphs, theme::NIGHT.on(effect.color));
                    }
                }
            }
            EffectKind::Blast { .. } | EffectKind::Flash(_) => {}
        }
    }
    if let Some(tile) = canvas.fight.pointed_tile() {
        canvas.tint(tile, theme::WHITE, 25);
    }
}

pub(super) fn edge_arrows(canvas: &mut Canvas) {
    let mut shown = Vec::new();
    for (pos, glyph, color) in targets(canvas.fight) {
        let edge = canvas.camera.nearest_shown(pos);
        let (dx, dy) = edge.delta_to(pos);
        let Some(dir) = Dir::of_signs(dx, dy) else { continue };
        // A task with many tiles needs only one arrow each way.
        if glyph == '!' && shown.contains(&(glyph, dir)) {
            continue;
        }
        shown.push((glyph, dir));
        // It slides along the edge to a tile that shows nothing else.
        let slides = [0, 1, -1, 2, -2]
            .map(|by| if dx == 0 { edge.offset(by, 0) } else { edge.offset(0, by) });
        let is_vacant = |tile: &Pos| {
            canvas.camera.cell_of(*tile, 0).is_some() && !canvas.occupied.contains(tile)
        };
        let vacant = slides.into_iter().filter(is_vacant);
        if let Some(tile) = vacant.min_by_key(|tile| canvas.marked.contains(tile)) {
            let style = theme::NIGHT.on(color).add_modifier(Modifier::REVERSED);
            canvas.print(tile, [glyph, ARROWS[dir as usize]], style);
            canvas.occupied.insert(tile);
        }
    }
}

fn targets(fight: Fight) -> Vec<(Pos, char, Rgb)> {
    let Fight { view, catalogue, client, now, .. } = fight;
    let middle = |(pos, size): (Pos, u8)| pos.offset((size / 2).into(), (size / 2).into());
    let mut targets: Vec<_> = fight.bosses().map(|boss| (middle(boss), 'B', theme::BAD)).collect();
    for hero in &view.heroes {
        let look = match (hero.life, fight.mark_on(hero)) {
            (Life::Down { .. }, _) => Some(('%', fight.color_of(hero))),
            (_, Some(answer)) => Some((seat_digit(hero.seat), answer.color())),
            _ => client.call_of(hero).map(|call| (seat_digit(hero.seat), Rgb(call.color))),
        };
        let body = view.actor(hero.actor);
        targets.extend(body.zip(look).map(|(body, (glyph, color))| (body.pos, glyph, color)));
    }
    for actor in &view.actors {
        let Some(kind) = catalogue.actors.get(actor.kind.index()) else { continue };
        if kind.role == Role::Rune && !kind.entry.has_tag("marker") {
            targets.push((actor.pos, '*', theme::GOLD));
        } else if kind.entry.has_tag("weak_spot") {
            targets.push((actor.pos, glyph(&kind.entry), Rgb(kind.entry.color)));
        }
    }
    let markers = client.markers().filter(|marker| {
        let is_way_on = marker.entry.has_tag("gate") || marker.entry.has_tag("route");
        is_way_on || marker.is_objective() && !marker.is_held()
    });
    targets.extend(markers.map(|it| (it.actor.pos, marker_glyph(it.entry), Rgb(it.entry.color))));
    if let Stage::Cleared { exit, .. } = view.run.stage
        && !client.is_in_camp()
    {
        targets.push((exit, '>', theme::GOOD));
    }
    targets.extend(client.effects.active(now).filter_map(|effect| match effect.kind {
        EffectKind::Ping(pos) => Some((pos, '?', effect.color)),
        _ => None,
    }));
    targets
}
