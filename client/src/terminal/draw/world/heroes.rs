//! The heroes, all visible even where they share a tile, and the marks above them.

use arena_protocol::{Hero, Life, Pos};
use ratatui::style::{Modifier, Style};

use super::bodies;
use super::canvas::Canvas;
use crate::terminal::draw::fight::Fight;
use crate::terminal::glyphs::{ARROWS, GHOST, danger_mark, seat_digit};
use crate::terminal::theme;

/// Where a crowded tile's further glyphs go: one cell each of its neighbours, as (dx, dy, cell).
const OVERFLOW: [(i32, i32, i32); 8] =
    [(1, 0, 0), (-1, 0, 1), (0, 1, 0), (1, 1, 0), (-1, 1, 1), (1, -1, 0), (-1, -1, 1), (0, -1, 1)];

type Glyph = (char, Style);

pub(super) fn draw(canvas: &mut Canvas) {
    let fight @ Fight { view, client, .. } = canvas.fight;
    let is_shown = |hero: &&Hero| !matches!(hero.life, Life::Dead { .. }) || client.is_ghost(hero);
    let heroes = view.heroes.iter().filter(is_shown);
    let mut placed: Vec<_> =
        heroes.filter_map(|hero| Some((canvas.pos_of(view.actor(hero.actor)?), hero))).collect();
    placed.sort_by_key(|(pos, hero)| (pos.x, pos.y, !is_own(fight, hero)));
    canvas.occupied.extend(placed.iter().map(|(pos, _)| *pos));
    let mut used: Vec<Pos> = placed.iter().map(|(pos, _)| *pos).collect();
    for group in placed.chunk_by(|a, b| a.0 == b.0) {
        let pos = group[0].0;
        let is_in_danger = group.iter().any(|(_, hero)| is_in_danger(canvas, pos, hero));
        let glyphs = match group {
            [(_, hero)] => alone(fight, hero, is_in_danger).into(),
            _ => crowd(fight, group, is_in_danger),
        };
        let around = OVERFLOW.map(|(dx, dy, cell)| (pos.offset(dx, dy), cell));
        let mut cells = vec![(pos, 0), (pos, 1)];
        cells.extend(around.into_iter().filter(|(tile, _)| !used.contains(tile)));
        // A monster or a shot is covered only where no other neighbour is left.
        cells[2..].sort_by_key(|(tile, _)| canvas.occupied.contains(tile));
        for ((tile, cell), (glyph, style)) in cells.into_iter().zip(glyphs) {
            canvas.put(tile, cell, glyph, style);
            canvas.occupied.insert(tile);
            used.push(tile);
        }
    }
    for (pos, hero) in placed {
        let above = pos.offset(0, -1);
        if let Some(answer) = fight.mark_on(hero).filter(|_| !canvas.occupied.contains(&above)) {
            canvas.put(above, 0, '▼', theme::WHITE.on(answer.color().mix(theme::NIGHT, 40)));
            canvas.occupied.insert(above);
        }
    }
}

fn is_in_danger(canvas: &Canvas, pos: Pos, hero: &Hero) -> bool {
    let mut covering = canvas.fight.threats().filter(|threat| threat.warning.area.contains(pos));
    hero.life == Life::Standing
        && (canvas.tile(pos).and_then(danger_mark).is_some()
            || covering.any(|threat| !threat.is_meant_for(hero)))
}

fn alone(fight: Fight, hero: &Hero, is_in_danger: bool) -> [Glyph; 2] {
    let (style, digit, is_own) = (style(fight, hero), seat_digit(hero.seat), is_own(fight, hero));
    match hero.life {
        Life::Standing if is_in_danger => [(if is_own { '@' } else { digit }, style), danger()],
        Life::Standing if is_own => {
            ['@', ARROWS[fight.state.input.heading as usize]].map(|it| (it, style))
        }
        Life::Standing => [('@', style), (digit, style)],
        Life::Down { .. } => [('%', style), (digit, style)],
        Life::Dead { .. } => [(GHOST, style), (digit, style)],
    }
}

/// One glyph a hero.
fn crowd(fight: Fight, group: &[(Pos, &Hero)], is_in_danger: bool) -> Vec<Glyph> {
    let glyph = |(_, hero): &(Pos, &Hero)| match hero.life {
        Life::Down { .. } => ('%', style(fight, hero)),
        Life::Dead { .. } => (GHOST, style(fight, hero)),
        Life::Standing if is_own(fight, hero) => ('&', style(fight, hero)),
        Life::Standing => (seat_digit(hero.seat), style(fight, hero)),
    };
    group.iter().map(glyph).chain(is_in_danger.then(danger)).collect()
}

fn danger() -> Glyph {
    ('!', theme::WHITE.on(theme::BLOOD).add_modifier(Modifier::BOLD))
}

fn style(fight: Fight, hero: &Hero) -> Style {
    let color = fight.color_of(hero);
    if !is_own(fight, hero) {
        return bodies::style(fight, hero.actor, color, false);
    }
    let is_hidden = fight.client.statuses(hero.actor).any(|status| status.has_tag("hidden"));
    let bg = match () {
        () if bodies::was_just_hit(fight, hero.actor) => theme::BAD,
        () if is_hidden || matches!(hero.life, Life::Dead { .. }) => color.mix(theme::NIGHT, 40),
        () => color,
    };
    theme::NIGHT.on(bg).add_modifier(Modifier::BOLD | Modifier::REVERSED)
}

fn is_own(fight: Fight, hero: &Hero) -> bool {
    Some(hero.seat) == fight.client.session.seat()
}
