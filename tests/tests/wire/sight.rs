//! Caves with the tiles that their heroes see, which the browser client's tests must agree with.

use arena_protocol::*;
use arena_sim::space::sight::lit_tiles;
use serde_json::{Value, json};

use crate::generated;
use crate::random_views::Random;

/// By `TileId`: unknown, floor, rock, and a built wall, which does not stop sight.
const GLYPHS: [char; 4] = ['?', '.', '#', '='];
const ROCK: usize = 2;

#[test]
fn the_browsers_sight_vectors_are_fresh() {
    generated::assert_fresh("tests/vectors/sight.json", &generated::json_lines((0..40).map(case)));
}

/// Later cases have more rock. Some have no border, so that sight reaches the level's edge.
fn case(seed: u64) -> Value {
    let mut random = Random::new(seed);
    let mut below = |limit: u8| random.below(limit.into()) as u8;
    let (width, height) = (12 + below(24), 12 + below(16));
    let mut view = View { terrain: Terrain::unknown(width, height), ..View::default() };
    for pos in (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y))) {
        let is_edge = pos.x == 0 || pos.y == 0 || pos.x == width - 1 || pos.y == height - 1;
        let tile = match below(100) {
            _ if is_edge && !seed.is_multiple_of(4) => 2,
            0..3 => 0,
            3..6 => 3,
            roll if u64::from(roll) < 7 + seed / 2 => 2,
            _ => 1,
        };
        view.terrain.set(pos, TileId(tile));
    }
    let mut viewers = Vec::new();
    for id in 1..=1 + below(3) {
        let (pos, sight) = (Pos::new(1 + below(width - 2), 1 + below(height - 2)), below(17));
        let actor = ActorId(id.into());
        view.terrain.set(pos, TileId(1));
        view.actors.push(Actor { id: actor, pos, ..Actor::default() });
        view.heroes.push(Hero { actor, sight, ..Hero::default() });
        viewers.push(json!({ "x": pos.x, "y": pos.y, "radius": sight }));
    }
    if seed.is_multiple_of(5) {
        view.run.lit.push(Pos::new(below(8), below(8)).body(4).collect());
    }

    let kind = |tile| TileKind { opaque: tile == 0 || tile == ROCK, ..TileKind::default() };
    let catalogue =
        Catalogue { tiles: (0..GLYPHS.len()).map(kind).collect(), ..Catalogue::default() };
    let tiles: String = view.terrain.tiles.iter().map(|tile| GLYPHS[tile.index()]).collect();
    let lit: String =
        lit_tiles(&view, &catalogue).into_iter().map(|lit| if lit { '1' } else { '0' }).collect();
    json!({ "width": width, "tiles": tiles, "viewers": viewers, "chambers": view.run.lit, "lit": lit })
}
