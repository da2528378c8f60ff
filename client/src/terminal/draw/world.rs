//! The level, in layers: tiles, effects, bodies, shots, and on top of them all the warnings.

use arena_protocol::{Actor, ActorKind, Angle, Dir, Entry, Life, Point, Pos, Role, Stage, TileId};
use arena_sim::space::predictor::Prediction;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

use super::camera::{Camera, TILE_CELLS};
use super::terrain::Palette;
use super::{Fight, sprites};
use crate::terminal::effects::Mark;
use crate::terminal::theme::{self, Rgb};

/// For this many ticks before it lands, a warning changes its glyph.
const LAST_MOMENT: u32 = 12;
const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

pub(super) fn draw(fight: Fight, camera: Camera, buffer: &mut Buffer) {
    let own = fight.visit.session.predict();
    let mut canvas = Canvas { fight, own, camera, buffer, bodies: Vec::new(), shots: Vec::new() };
    canvas.tiles();
    canvas.blasts();
    canvas.actors();
    canvas.shots();
    canvas.texts();
    canvas.warnings();
    canvas.signposts();
}

pub(super) fn glyph(entry: &Entry) -> char {
    entry.glyph.chars().next().unwrap_or('?')
}

struct Canvas<'a> {
    fight: Fight<'a>,
    own: Option<Prediction<'a>>,
    camera: Camera,
    buffer: &'a mut Buffer,
    /// Tiles whose first cell shows a body or a shot, which a warning leaves in sight.
    bodies: Vec<Pos>,
    shots: Vec<Pos>,
}

impl Canvas<'_> {
    fn tiles(&mut self) {
        let Fight { view, catalogue, .. } = self.fight;
        let lit = arena_sim::space::sight::lit_tiles(view, catalogue);
        let palette = Palette::named(&view.run.palette);
        let seeing = view.heroes.iter().filter(|hero| hero.sight > 0);
        let lights: Vec<Pos> = seeing
            .filter_map(|hero| view.actor(hero.actor))
            .map(|body| self.pos_of(body))
            .collect();
        for pos in self.camera.tiles() {
            let tile = self.own.as_ref().map_or(view.terrain.get(pos), |own| own.tile_id(pos));
            let Some(kind) = catalogue.tiles.get(tile.index()).filter(|_| tile != TileId::UNKNOWN)
            else {
                continue;
            };
            let index = usize::from(pos.y) * usize::from(view.terrain.width) + usize::from(pos.x);
            let nearest = lights.iter().map(|light| light.distance_squared(pos)).min();
            // In a few bands, so that a step changes few cells.
            let gloom = (nearest.unwrap_or(0).isqrt() as u32 / 3 * 13).min(39);
            let (glyphs, style) =
                palette.look(kind, pos, lit.get(index).is_some_and(|&lit| lit).then_some(gloom));
            self.print(pos, glyphs, style);
        }
    }

    fn blasts(&mut self) {
        for effect in self.fight.visit.effects.live(self.fight.now) {
            let Mark::Blast { tiles, glyph } = &effect.mark else { continue };
            for &pos in tiles {
                self.print(pos, [*glyph; 2], effect.color.bold());
                self.tint(pos, effect.color, 30);
            }
        }
    }

    fn actors(&mut self) {
        let Fight { view, catalogue, .. } = self.fight;
        let kinds = view
            .actors
            .iter()
            .filter_map(|actor| Some((actor, catalogue.actors.get(actor.kind.index())?)));
        let mut bodies: Vec<_> = kinds.collect();
        let own = self.own.as_ref().map(|own| own.actor);
        bodies.sort_by_key(|(actor, kind)| {
            (Some(actor.id) == own, kind.role == Role::Hero, kind.role.is_foe())
        });
        for (actor, kind) in bodies {
            let pos = self.pos_of(actor);
            let Some((rows, color)) = self.look(actor, kind) else { continue };
            let mut effects = self.fight.visit.effects.live(self.fight.now);
            let flinches =
                effects.any(|effect| matches!(effect.mark, Mark::Flinch(id) if id == actor.id));
            let statuses =
                || actor.statuses.iter().filter_map(|id| catalogue.statuses.get(id.index()));
            let aura = statuses().next_back().map(|status| Rgb(status.color));
            let style = if statuses().any(|status| status.has_tag("hidden")) {
                color.mix(theme::NIGHT, 45).plain().add_modifier(Modifier::DIM)
            } else if Some(actor.id) == own {
                let paper = if flinches { theme::BAD } else { color };
                theme::NIGHT.on(paper).add_modifier(Modifier::BOLD | Modifier::REVERSED)
            } else {
                let paper = aura
                    .unwrap_or(color)
                    .mix(theme::NIGHT, if kind.size > 1 || aura.is_some() { 60 } else { 82 });
                let ink = color.mix(theme::WHITE, if flinches { 70 } else { 20 });
                ink.on(paper).add_modifier(Modifier::BOLD)
            };
            for (down, row) in (0..).zip(rows) {
                self.print(pos.offset(0, down), row.chars(), style);
            }
            self.bodies.extend(pos.body(kind.size));
        }
    }

    /// A body's rows and colour. The dead are not drawn.
    fn look(&self, actor: &Actor, kind: &ActorKind) -> Option<(Vec<String>, Rgb)> {
        let color = Rgb(kind.entry.color);
        if let Some(hero) = self.fight.view.heroes.iter().find(|hero| hero.actor == actor.id) {
            let own = self.own.as_ref().filter(|own| own.actor == actor.id);
            let number = char::from(b'1'.saturating_add(hero.seat.0));
            let tag = own.map_or(number, |_| ARROWS[self.fight.app.steering.heading as usize]);
            let row = match hero.life {
                Life::Standing => format!("@{tag}"),
                Life::Down { .. } => format!("%{number}"),
                Life::Dead { .. } => return None,
            };
            return Some((vec![row], self.fight.color_of(hero)));
        }
        if kind.size > 1 {
            return Some((sprites::picture(kind), color));
        }
        let is_others = actor.owner.is_some() && actor.owner != self.fight.visit.session.seat();
        let eighths = (u64::from(actor.hp) * 7).checked_div(actor.max_hp.into()).unwrap_or(7);
        let health = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', ' '][eighths.min(7) as usize];
        let color = if is_others { theme::RULE } else { color };
        Some((vec![format!("{}{health}", glyph(&kind.entry))], color))
    }

    fn shots(&mut self) {
        let Fight { view, catalogue, .. } = self.fight;
        for shot in &view.shots {
            let Some(kind) = catalogue.shots.get(shot.kind.index()) else { continue };
            let flown =
                view.tick.saturating_sub(shot.fired).min(255) as i32 * i32::from(kind.speed);
            let (from, (dx, dy)) = (shot.origin.centre(1), shot.angle.vector());
            let along = |from: u16, by: i32| {
                (i32::from(from) + by * flown / Angle::UNIT).clamp(0, 4095) as u16
            };
            let pos = Point { x: along(from.x, dx), y: along(from.y, dy) }.tile();
            let glyph = match glyph(&kind.entry) {
                '-' | '/' | '|' | '\\' => ['-', '\\', '|', '/'][shot.angle.dir() as usize % 4],
                other => other,
            };
            if !self.bodies.contains(&pos) {
                self.print(pos, [glyph], Rgb(kind.entry.color).mix(theme::WHITE, 30).bold());
                self.shots.push(pos);
            }
        }
    }

    fn texts(&mut self) {
        for effect in self.fight.visit.effects.live(self.fight.now) {
            let Mark::Text { pos, text } = &effect.mark else { continue };
            let is_clear = |start: &Pos| {
                let tiles = 0..text.len().div_ceil(2) as i32;
                tiles.into_iter().all(|across| !self.is_taken(start.offset(across, 0)))
            };
            if let Some(start) = [*pos, pos.offset(0, -1)].into_iter().find(is_clear) {
                self.print(start, text.chars(), effect.color.bold());
            }
        }
        if let Some(tile) = self.fight.visit.pointer.target(self.fight.now) {
            self.tint(tile, theme::WHITE, 25);
        }
    }

    fn warnings(&mut self) {
        let mut warnings: Vec<_> = self.fight.view.warnings.iter().collect();
        // The most urgent last, and so on top.
        warnings.sort_by_key(|warning| (warning.hostile, std::cmp::Reverse(warning.lands)));
        for warning in warnings {
            let left = warning.lands.saturating_sub(self.fight.tick);
            let (glyph, ink, paper) = match () {
                () if !warning.hostile => (':', theme::SKY, Rgb(0x1b3550)),
                // On the predicted clock it has landed: who is on it now is hit, whatever they do.
                () if left == 0 => ('*', theme::NIGHT, theme::GOLD),
                () if left <= LAST_MOMENT => ('X', theme::WHITE, theme::BLOOD),
                () => ('/', theme::GOLD, Rgb(0x7a3018)),
            };
            let style = ink.on(paper).add_modifier(Modifier::BOLD);
            for pos in warning.area.tiles() {
                let (has_body, has_shot) = (self.bodies.contains(&pos), self.shots.contains(&pos));
                match self.cell(pos, 1) {
                    Some(_) if has_body && !warning.hostile => {}
                    Some(cell) if has_body => drop(restyle(cell, style).set_char('!')),
                    Some(cell) if has_shot => drop(restyle(cell, style).set_char(glyph)),
                    _ => self.print(pos, [glyph; 2], style),
                }
            }
        }
    }

    /// Pings, and arrows at the edge towards what matters off the screen.
    fn signposts(&mut self) {
        let Fight { view, visit, now, .. } = self.fight;
        let boss = view.run.boss.iter().filter_map(|boss| view.actor(boss.actor));
        let mut signs: Vec<_> = boss.map(|boss| (boss.pos.offset(1, 1), 'B', theme::BAD)).collect();
        for hero in &view.heroes {
            let (Some(body), Life::Down { .. }) = (view.actor(hero.actor), hero.life) else {
                continue;
            };
            signs.push((body.pos, '%', self.fight.color_of(hero)));
        }
        let runes = view.actors.iter().filter(|actor| {
            self.fight
                .catalogue
                .actors
                .get(actor.kind.index())
                .is_some_and(|kind| kind.role == Role::Rune)
        });
        signs.extend(runes.map(|rune| (rune.pos, '*', theme::GOLD)));
        if let Stage::Cleared { exit, .. } = view.run.stage {
            signs.push((exit, '>', theme::GOOD));
        }
        let is_marked = |pos| view.warnings.iter().any(|warning| warning.area.contains(pos));
        for effect in visit.effects.live(now) {
            let Mark::Ping(pos) = effect.mark else { continue };
            signs.push((pos, '?', effect.color));
            for (dx, glyphs) in [(-1, [' ', '(']), (1, [')', ' '])] {
                let side = pos.offset(dx, 0);
                if !is_marked(side) && !self.is_taken(side) {
                    self.print(side, glyphs, theme::NIGHT.on(effect.color));
                }
            }
        }
        for (pos, glyph, color) in signs {
            let edge = self.camera.nearest_shown(pos);
            let (dx, dy) = edge.delta_to(pos);
            if let Some(dir) = Dir::of_signs(dx, dy).filter(|_| !is_marked(edge)) {
                let style = theme::NIGHT.on(color).add_modifier(Modifier::REVERSED);
                self.print(edge, [glyph, ARROWS[dir as usize]], style);
            }
        }
    }

    fn is_taken(&self, tile: Pos) -> bool {
        self.bodies.contains(&tile) || self.shots.contains(&tile)
    }

    fn pos_of(&self, actor: &Actor) -> Pos {
        self.own.as_ref().filter(|own| own.actor == actor.id).map_or(actor.pos, |own| own.pos)
    }

    fn cell(&mut self, tile: Pos, across: i32) -> Option<&mut Cell> {
        self.buffer.cell_mut(self.camera.cell_of(tile, across)?)
    }

    fn print(&mut self, tile: Pos, glyphs: impl IntoIterator<Item = char>, style: Style) {
        for (across, glyph) in (0..).zip(glyphs) {
            self.cell(tile, across).map(|cell| restyle(cell, style).set_char(glyph));
        }
    }

    fn tint(&mut self, tile: Pos, color: Rgb, percent: u32) {
        for across in 0..TILE_CELLS {
            if let Some(cell) = self.cell(tile, across)
                && let Color::Rgb(red, green, blue) = cell.bg
            {
                cell.bg = Rgb(u32::from_be_bytes([0, red, green, blue])).mix(color, percent).into();
            }
        }
    }
}

/// Keeps the colour behind unless the style has one, but none of what was bold or dim.
fn restyle(cell: &mut Cell, style: Style) -> &mut Cell {
    cell.modifier = Modifier::empty();
    cell.set_style(style)
}
