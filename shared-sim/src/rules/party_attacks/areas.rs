//! The tiles that a party attack covers at this moment.

use arena_protocol::{Dir, Point, Pos};

use crate::rules::casts::Cast;
use crate::rules::components::PartyAttack;
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::terrain::{BuiltWall, Level, Vision};
use crate::space::geometry::disc;
use crate::space::ray::{first_between, tiles_between};

/// A wall shelters the tiles up to this many steps behind it.
const COVER_DEPTH: i32 = 2;
/// A dead end has at least this many of its eight neighbours in rock.
const ALCOVE_ROCK: usize = 7;

/// Sorted. `None` if an actor that it needs has fallen or left. A shelter's tiles do not follow
/// anybody, so it has none here.
pub(super) fn around_marked(
    attack: PartyAttack,
    cast: &Cast,
    level: &Level,
    fighters: &Fighters,
) -> Option<Vec<Pos>> {
    let standing = |id| fighters.find(id).filter(|it| it.fighter.hp > 0).map(|it| it.body);
    let mut tiles: Vec<Pos> = match attack {
        PartyAttack::Share { hero, radius, .. } | PartyAttack::Carry { hero, radius } => {
            let open_or_breakable = |&pos: &Pos| !level.is_sealed(pos);
            let tiles = disc(standing(hero)?.pos, radius).filter(open_or_breakable);
            let reaches_rock = matches!(attack, PartyAttack::Carry { .. });
            tiles.filter(|&pos| reaches_rock || !level.is_solid(pos)).collect()
        }
        PartyAttack::Tether { hero, anchor, .. } => {
            let pos = standing(hero)?.pos;
            let end = standing(anchor)?.nearest(pos);
            tiles_between(pos.centre(1), end.centre(1)).chain([pos, end]).collect()
        }
        PartyAttack::Pin { hero, .. } => {
            PinLine::of(cast, standing(hero)?.pos, level, fighters).tiles
        }
        PartyAttack::Shelter { .. } => return None,
    };
    tiles.sort_unstable();
    tiles.dedup();
    Some(tiles)
}

/// A pin's line from the attacker, as far as the first thing that stops it.
pub(super) struct PinLine<'a> {
    pub tiles: Vec<Pos>,
    pub stop: PinStop<'a>,
}

pub(super) enum PinStop<'a> {
    Rock,
    Wall(BuiltWall),
    Friend(FighterRef<'a>),
    Target,
}

impl<'a> PinLine<'a> {
    pub fn of(cast: &Cast, target: Pos, level: &Level, fighters: &'a Fighters) -> Self {
        let mut tiles = Vec::new();
        for pos in line_of_fire(cast, target) {
            if level.is_solid(pos) {
                let stop = level.built_wall(pos).map_or(PinStop::Rock, PinStop::Wall);
                return Self { tiles, stop };
            }
            tiles.push(pos);
            if let Some(friend) = fighters.standing().find(|hero| hero.body.pos == pos) {
                return Self { tiles, stop: PinStop::Friend(friend) };
            }
        }
        tiles.push(target);
        Self { tiles, stop: PinStop::Target }
    }
}

/// The tiles between the attacker's body and the target.
pub(super) fn line_of_fire(cast: &Cast, target: Pos) -> impl Iterator<Item = Pos> + use<> {
    let source = cast.source;
    tiles_between(source.centre(), target.centre(1))
        .filter(move |&pos| !source.pos.body_covers(source.size, pos))
}

/// All ground in range but dead ends, and the rock that faces it, so that an alcove must be two
/// tiles deep. Ground that the party has not seen exposes no rock, as nobody could tell. Sorted.
pub(super) fn exposed(cast: &Cast, level: &Level, vision: &Vision) -> Vec<Pos> {
    let is_rock = |pos: Pos| level.is_solid(pos) && level.built_wall(pos).is_none();
    let is_alcove = |pos: Pos| {
        Dir::ALL.into_iter().filter(|&dir| is_rock(pos.step(dir))).count() >= ALCOVE_ROCK
    };
    let range = level.content()[cast.ability].range.0;
    let ground = disc(cast.source.centre().tile(), range).filter(|&pos| !is_rock(pos));
    let mut tiles = Vec::new();
    for pos in ground.filter(|&pos| !is_alcove(pos)) {
        let sides =
            Dir::STRAIGHT.map(|dir| pos.step(dir)).into_iter().filter(|_| vision.is_known(pos));
        tiles.extend(sides.filter(|&side| is_rock(side) && !level.is_sealed(side)).chain([pos]));
    }
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

/// The built walls that are joined, at sides or corners, into a run of at least `length`.
pub(super) fn long_walls(level: &Level, length: u8) -> Vec<BuiltWall> {
    let (mut rest, mut long): (Vec<_>, _) = (level.built_walls().collect(), Vec::new());
    while let Some(first) = rest.pop() {
        let (mut run, mut joined) = (vec![first], 0);
        while let Some(&BuiltWall { pos, .. }) = run.get(joined) {
            run.extend(rest.extract_if(.., |wall| wall.pos.steps_to(pos) == 1));
            joined += 1;
        }
        if run.len() >= length.into() {
            long.append(&mut run);
        }
    }
    long
}

/// The wall, of these, that shelters a tile from a blow that comes from `origin`.
pub(super) fn sheltering(walls: &[BuiltWall], origin: Point, pos: Pos) -> Option<BuiltWall> {
    let mut near = walls.iter().filter(|wall| i32::from(wall.pos.steps_to(pos)) <= COVER_DEPTH);
    near.find(|wall| first_between(origin, pos.centre(1), |tile| tile == wall.pos).is_some())
        .copied()
}
