//! All that the party knows of the level, shrunk to fit. A cell is two dots high.

use arena_protocol::{Dir, Life, Pos, Role, TileId};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::fight::Fight;
use crate::terminal::glyphs::{GHOST, glyph, marker_glyph, seat_digit};
use crate::terminal::state::EffectKind;
use crate::terminal::theme::{self, Rgb};

pub(super) fn legend(fight: Fight) -> &'static str {
    match fight.is_descent() {
        true => " ░ unexplored · ! set piece · $ treasure · G gate · Esc close ",
        false => " Esc close ",
    }
}

pub(super) fn draw(fight: Fight, area: Rect, buffer: &mut Buffer) {
    let Fight { view, catalogue, client, now, .. } = fight;
    let (terrain, width) = (&view.terrain, usize::from(view.terrain.width).max(1));
    let known = || {
        let tiles = terrain.tiles.iter().enumerate().filter(|(_, tile)| **tile != TileId::UNKNOWN);
        tiles.filter_map(|(index, tile)| {
            Some((
                Pos::new((index % width) as u8, (index / width) as u8),
                catalogue.tiles.get(tile.index())?,
            ))
        })
    };
    let corners = known().map(|(pos, _)| (pos, pos)).reduce(|(low, high), (pos, _)| {
        (
            Pos::new(low.x.min(pos.x), low.y.min(pos.y)),
            Pos::new(high.x.max(pos.x), high.y.max(pos.y)),
        )
    });
    let Some((low, high)) = corners.filter(|_| !area.is_empty()) else { return };
    let (columns, dots) = (usize::from(area.width), usize::from(area.height) * 2);
    let (across, down) = (usize::from(high.x - low.x) + 1, usize::from(high.y - low.y) + 1);
    let scale = across.div_ceil(columns).max(down.div_ceil(dots));
    let margin = ((columns - across.div_ceil(scale)) / 2, (dots - down.div_ceil(scale)) / 2);
    let dot_of = |pos: Pos| {
        let (x, y) = (pos.x.clamp(low.x, high.x) - low.x, pos.y.clamp(low.y, high.y) - low.y);
        (usize::from(x) / scale + margin.0, usize::from(y) / scale + margin.1)
    };

    let mut open = vec![0; columns * dots];
    for (x, y) in known().filter(|(_, kind)| !kind.solid).map(|(pos, _)| dot_of(pos)) {
        open[y * columns + x] += 1;
    }
    for (index, cell) in area.positions().enumerate() {
        // A corridor one tile wide still shows.
        let is_open = |row| open[(index / columns * 2 + row) * columns + index % columns] >= scale;
        let glyph = [' ', '▀', '▄', '█'][usize::from(is_open(0)) + 2 * usize::from(is_open(1))];
        buffer[cell].set_char(glyph).set_fg(theme::BORDER.into());
    }

    // Where open ground meets the unknown, the party has yet to go.
    let is_unknown = |pos| terrain.get(pos) == TileId::UNKNOWN;
    for (pos, _) in known().filter(|(_, kind)| !kind.solid && fight.is_descent()) {
        if Dir::STRAIGHT.into_iter().any(|dir| is_unknown(pos.step(dir))) {
            let (x, y) = dot_of(pos);
            let cell = &mut buffer[(area.x + x as u16, area.y + (y / 2) as u16)];
            cell.set_char('░').set_fg(theme::SKY.into());
        }
    }

    let mut mark = |pos, glyph, color: Rgb| {
        let (x, y) = dot_of(pos);
        let cell = &mut buffer[(area.x + x as u16, area.y + (y / 2) as u16)];
        cell.set_char(glyph).set_style(color.bold().bg(theme::SELECTED.into()));
    };
    for (pos, kind) in known() {
        if ["exit", "treasure"].iter().any(|tag| kind.entry.has_tag(tag)) {
            mark(pos, glyph(&kind.entry), theme::GOLD);
        }
    }
    for actor in &view.actors {
        match catalogue.actors.get(actor.kind.index()).map(|kind| kind.role) {
            Some(Role::Monster) => mark(actor.pos, '·', theme::BAD),
            Some(Role::Rune) => mark(actor.pos, '*', theme::GOLD),
            _ => {}
        }
    }
    for marker in client.markers() {
        mark(marker.actor.pos, marker_glyph(marker.entry), Rgb(marker.entry.color));
    }
    for (boss, _) in fight.boss_bodies() {
        mark(boss.pos.offset(1, 1), 'B', theme::BAD);
    }
    for hero in view.heroes.iter().chain(client.own_hero()) {
        let glyph = match hero.life {
            Life::Dead { .. } if client.is_ghost(hero) => GHOST,
            Life::Dead { .. } => continue,
            Life::Down { .. } => '%',
            Life::Standing if Some(hero.seat) == client.session.seat() => '@',
            Life::Standing => seat_digit(hero.seat),
        };
        view.actor(hero.actor)
            .into_iter()
            .for_each(|body| mark(body.pos, glyph, fight.color_of(hero)));
    }
    for effect in client.effects.active(now) {
        if let EffectKind::Ping(pos) = effect.kind {
            mark(pos, '?', effect.color);
        }
    }
}
