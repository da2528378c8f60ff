//! The level, in layers from the ground up. Every tile that is in danger keeps at least one cell of
//! its mark, and nothing is drawn over a hero.

mod bodies;
mod canvas;
mod ground;
mod heroes;
mod labels;
mod markers;

use ratatui::buffer::Buffer;

use self::canvas::Canvas;
use super::camera::Camera;
use super::fight::Fight;

pub(super) fn draw(fight: Fight, camera: Camera, buffer: &mut Buffer) {
    let mut canvas = Canvas::new(fight, camera, buffer);
    ground::tiles(&mut canvas);
    ground::link(&mut canvas);
    ground::blasts(&mut canvas);
    ground::warnings(&mut canvas);
    markers::tiles(&mut canvas);
    bodies::shots(&mut canvas);
    bodies::actors(&mut canvas);
    heroes::draw(&mut canvas);
    labels::calls(&mut canvas);
    markers::labels(&mut canvas);
    labels::floating_texts(&mut canvas);
    labels::edge_arrows(&mut canvas);
}
