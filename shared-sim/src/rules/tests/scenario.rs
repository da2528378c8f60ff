//! Plays a picture. `@` is a hero, seated in reading order; `#` rock; `=` a built wall; `,` mud;
//! `^` a spike trap; `+` a door; `B` the boss's body; other letters are the fixture's glyphs.

use std::sync::{Arc, LazyLock};

use arena_protocol::*;
use bevy_ecs::prelude::Entity;

use crate::content::primitives::Damage;
use crate::rules::game::Source;
use crate::rules::ground::Level;
use crate::space::grid::Grid;
use crate::{Content, Input, Recruit, Setup, Sim};

pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    let fixture = ("fixture.yml".to_owned(), include_bytes!("fixture.yml").to_vec());
    Content::with_overlay(&[fixture]).unwrap_or_else(|error| panic!("{error}"))
});

const TILES: [(char, &str); 7] = [
    ('.', "floor"),
    ('#', "rock"),
    ('=', "wall"),
    (',', "mud"),
    ('^', "spike_trap"),
    ('+', "door"),
    ('/', "door_open"),
];
const MONSTERS: [(char, &str); 5] =
    [('d', "dummy"), ('c', "chaser"), ('O', "ogre"), ('b', "biter"), ('0', "egg")];

pub struct Scenario {
    pub sim: Sim,
    pub events: Vec<Event>,
    inputs: Vec<Input>,
    seq: u32,
}

/// The place of a picture's character: the border around it shifts everything by one.
pub fn at(column: u8, row: u8) -> Pos {
    Pos::new(column + 1, row + 1)
}

pub fn tester(seat: u8) -> Recruit {
    let book = &CONTENT.book;
    let (class, race) = (book.classes.find("tester").unwrap(), book.races.find("plain").unwrap());
    Recruit { seat: SeatId(seat), class: ClassId(class as u16), race: RaceId(race as u16) }
}

pub fn ability(key: &str) -> AbilityId {
    AbilityId(CONTENT.book.abilities.find(key).unwrap() as u16)
}

/// The first hero does these, each as soon as it can.
#[track_caller]
pub fn check(before: &str, actions: &[Action], after: &str) {
    let mut scenario = Scenario::of(before);
    for &action in actions {
        scenario.act(0, action).wait(10);
    }
    scenario.shows(after);
}

impl Scenario {
    pub fn of(picture: &str) -> Self {
        Self::with_boss(picture, "idol")
    }

    pub fn with_boss(picture: &str, boss: &str) -> Self {
        Self::with(picture, boss, &[])
    }

    pub fn with(picture: &str, boss: &str, oaths: &[&str]) -> Self {
        let book = &CONTENT.book;
        let rows: Vec<_> = picture.split_whitespace().collect();
        let cells = (0..)
            .zip(&rows)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (at(x, y), c)));
        let cells: Vec<_> = cells.collect();
        let places = |wanted| cells.iter().filter(move |(_, c)| *c == wanted).map(|&(pos, _)| pos);
        let party: Vec<_> = (0..places('@').count() as u8).map(tester).collect();
        let oaths = oaths.iter().map(|key| OathId(book.oaths.find(key).unwrap() as u16)).collect();
        let setup = Setup { difficulty: Difficulty::Normal, oaths, ..Setup::default() };
        let mut sim = Sim::new(CONTENT.clone(), setup, &party);

        let mut game = sim.game();
        game.dismiss_minions();
        game.run.fight = None;
        let mut tiles =
            Grid::filled(rows[0].len() as u8 + 2, rows.len() as u8 + 2, book.builtin.border);
        for &(pos, glyph) in &cells {
            let key = TILES
                .iter()
                .find(|(own, _)| *own == glyph && glyph != '=')
                .map_or("floor", |tile| tile.1);
            tiles[pos] = TileId(book.tiles.find(key).unwrap() as u8);
        }
        *game.level = Level::new(book, tiles);
        game.level.known_revision = u32::MAX / 2;
        game.level.spawns = [places('@').next().unwrap(); 8];
        for (entity, pos) in game.roster.heroes.clone().into_iter().zip(places('@')) {
            game.move_to(entity, pos);
        }
        let builder = Source { seat: Some(SeatId(0)), ..Source::default() };
        places('=').for_each(|pos| game.place_tile(pos, book.builtin.wall, None, &builder));
        for (glyph, key) in MONSTERS {
            let kind = KindId(book.actors.find(key).unwrap() as u16);
            let count = if book[kind].size.0 > 1 { 1 } else { usize::MAX };
            places(glyph).take(count).for_each(|pos| _ = game.spawn_at(kind, pos));
        }
        if let Some(pos) = places('B').next() {
            game.level.boss_spot = pos;
            game.spawn_boss(BossId(book.bosses.find(boss).unwrap() as u16));
        }
        sim.settle();
        let mut game = sim.game();
        game.run.stage = Stage::Fighting;
        game.wake_boss();
        sim.settle();
        Self { sim, events: Vec::new(), inputs: Vec::new(), seq: 0 }
    }

    pub fn now(&self) -> Tick {
        self.sim.view().tick
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.inputs.push(input);
        self
    }

    pub fn stamped(&mut self, seat: u8, tick: Tick, action: Action) -> &mut Self {
        self.seq += 1;
        self.input(Input::Request(SeatId(seat), Request { seq: self.seq, tick, action }))
    }

    /// For the next tick.
    pub fn act(&mut self, seat: u8, action: Action) -> &mut Self {
        self.stamped(seat, self.now() + 1, action)
    }

    #[track_caller]
    pub fn wait(&mut self, ticks: Tick) -> &mut Self {
        for _ in 0..ticks {
            self.sim.step(&std::mem::take(&mut self.inputs));
            self.events.extend_from_slice(self.sim.events());
            assert_eq!(self.sim.violations(), Vec::<String>::new(), "at tick {}", self.now());
        }
        self
    }

    /// Holds the attack down for each of these seats.
    pub fn shoot(&mut self, seats: &[u8], times: u32) -> &mut Self {
        for _ in 0..times {
            seats.iter().for_each(|&seat| _ = self.act(seat, Action::Attack(Aim::Auto)));
            self.wait(15);
        }
        self
    }

    pub fn entity(&mut self, seat: u8) -> Entity {
        self.sim.game().hero_at(SeatId(seat)).unwrap()
    }

    pub fn hurt(&mut self, seat: u8, amount: u16) -> &mut Self {
        let entity = self.entity(seat);
        self.hurt_entity(entity, amount)
    }

    pub fn hurt_boss(&mut self, amount: u16) -> &mut Self {
        let (boss, _) = self.sim.game().boss().unwrap();
        self.hurt_entity(boss, amount)
    }

    fn hurt_entity(&mut self, entity: Entity, amount: u16) -> &mut Self {
        let source = Source { attack: 10_000, ..Source::default() };
        self.sim.game().hurt(entity, Damage { power: amount, ..Damage::default() }, &source);
        self.wait(1)
    }

    /// Makes the boss begin an attack on the first hero, and gives its warning.
    pub fn boss_uses(&mut self, key: &str) -> Warning {
        let aim = self.hero(0).pos.centre(1);
        let mut game = self.sim.game();
        let (boss, _) = game.boss().unwrap();
        game.use_ability(boss, ability(key), aim, 0);
        self.wait(1).sim.view().warnings[0].clone()
    }

    pub fn wait_until(&mut self, tick: Tick) -> &mut Self {
        self.wait(tick - self.now())
    }

    pub fn hero(&self, seat: u8) -> &Actor {
        let view = self.sim.view();
        view.actor(view.hero(SeatId(seat)).unwrap().actor).unwrap()
    }

    pub fn life(&self, seat: u8) -> Life {
        self.sim.view().hero(SeatId(seat)).unwrap().life
    }

    pub fn vitals(&self, seat: u8) -> Vitals {
        self.sim.own(SeatId(seat)).unwrap().vitals
    }

    pub fn tally(&mut self, seat: u8) -> Tally {
        let entity = self.entity(seat);
        self.sim.game().heroes.get(entity).unwrap().tally
    }

    /// Those in the View whose kind's key starts so.
    pub fn seen(&self, key: &str) -> Vec<&Actor> {
        let is_it = |actor: &&Actor| CONTENT.book.actors.keys[actor.kind.index()].starts_with(key);
        self.sim.view().actors.iter().filter(is_it).collect()
    }

    pub fn boss(&self) -> &Actor {
        self.seen("test_")[0]
    }

    pub fn boss_is(&self, status: &str) -> bool {
        self.boss().statuses.iter().any(|id| CONTENT.book.statuses.keys[id.index()] == status)
    }

    /// The level as it really is, with `!` on tiles that are marked and empty.
    #[track_caller]
    pub fn shows(&mut self, expected: &str) {
        let warnings = self.sim.view().warnings.clone();
        let (book, game) = (&CONTENT.book, self.sim.game());
        let glyph = |pos: Pos| {
            let body = game.everybody().find(|(_, body)| body.covers(pos));
            let tile = &book.tiles.keys[game.level.tile(pos).index()];
            match body {
                Some((_, body)) => book.catalogue().actors[body.kind.index()].entry.glyph.clone(),
                None if warnings.iter().any(|warning| warning.area.contains(pos)) => "!".into(),
                None => TILES.iter().find(|(_, key)| key == tile).map_or('.', |tile| tile.0).into(),
            }
        };
        let (width, height) = (game.level.tiles.width() - 2, game.level.tiles.height() - 2);
        let rows: Vec<String> =
            (0..height).map(|y| (0..width).map(|x| glyph(at(x, y))).collect()).collect();
        let (actual, expected) =
            (rows.join("\n"), Vec::from_iter(expected.split_whitespace()).join("\n"));
        assert!(actual == expected, "expected\n{expected}\nbut got\n{actual}");
    }
}
