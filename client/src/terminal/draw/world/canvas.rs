//! The level's part of the screen, addressed by tile.

use std::collections::HashSet;

use arena_protocol::{Actor, Pos, TileId, TileKind};
use arena_sim::space::predictor::Prediction;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};

use crate::terminal::draw::camera::{Camera, TILE_CELLS};
use crate::terminal::draw::fight::Fight;
use crate::terminal::theme::Rgb;

pub(super) struct Canvas<'a> {
    pub fight: Fight<'a>,
    pub own: Option<Prediction<'a>>,
    pub camera: Camera,
    /// Tiles that show harmful ground or a hostile warning.
    pub marked: HashSet<Pos>,
    /// Tiles that show a body or a shot.
    pub occupied: HashSet<Pos>,
    buffer: &'a mut Buffer,
}

impl<'a> Canvas<'a> {
    pub fn new(fight: Fight<'a>, camera: Camera, buffer: &'a mut Buffer) -> Self {
        let own = fight.client.session.predict();
        Self { fight, own, camera, marked: HashSet::new(), occupied: HashSet::new(), buffer }
    }

    /// With the own hero's digging and building. `None` if the party has never seen it.
    pub fn tile(&self, pos: Pos) -> Option<&'a TileKind> {
        let id = self.own.as_ref().map_or(self.fight.view.terrain.get(pos), |own| own.tile_id(pos));
        self.fight.catalogue.tiles.get(id.index()).filter(|_| id != TileId::UNKNOWN)
    }

    pub fn pos_of(&self, actor: &Actor) -> Pos {
        self.own.as_ref().filter(|own| own.actor == actor.id).map_or(actor.pos, |own| own.pos)
    }

    /// Whether a label may cover the whole tile.
    pub fn is_free(&self, tile: Pos) -> bool {
        !self.marked.contains(&tile) && !self.occupied.contains(&tile)
    }

    /// Prints a text `gap` tiles from what it labels, on the first side on which it hides nothing.
    /// Returns whether there was one.
    pub fn label(&mut self, pos: Pos, gap: i32, text: &str, style: Style) -> bool {
        let tiles = text.chars().count().div_ceil(2) as i32;
        let row = |start: Pos| (0..tiles).map(move |x| start.offset(x, 0));
        let is_clear = |tile| self.is_free(tile) && self.camera.cell_of(tile, 0).is_some();
        let sides = [(-tiles / 2, -gap), (-tiles / 2, gap), (gap, 0), (1 - gap - tiles, 0)];
        let mut starts = sides.into_iter().map(|(dx, dy)| pos.offset(dx, dy));
        let Some(start) = starts.find(|&start| row(start).all(is_clear)) else { return false };
        self.print(start, text.chars().chain([' ']).take(tiles as usize * 2), style);
        self.occupied.extend(row(start));
        true
    }

    pub fn print(&mut self, tile: Pos, glyphs: impl IntoIterator<Item = char>, style: Style) {
        for (across, glyph) in (0..).zip(glyphs) {
            self.put(tile, across, glyph, style);
        }
    }

    /// Keeps the cell's background unless the style has one, but none of its modifiers.
    pub fn put(&mut self, tile: Pos, across: i32, glyph: char, style: Style) {
        if let Some(cell) = self.cell(tile, across) {
            cell.modifier = Modifier::empty();
            cell.set_style(style).set_char(glyph);
        }
    }

    pub fn tint(&mut self, tile: Pos, color: Rgb, percent: u32) {
        for across in 0..TILE_CELLS {
            if let Some(cell) = self.cell(tile, across)
                && let Color::Rgb(red, green, blue) = cell.bg
            {
                cell.bg = Rgb(u32::from_be_bytes([0, red, green, blue])).mix(color, percent).into();
            }
        }
    }

    fn cell(&mut self, tile: Pos, across: i32) -> Option<&mut Cell> {
        self.buffer.cell_mut(self.camera.cell_of(tile, across)?)
    }
}
