//! Plays a picture. `@` is a hero, seated in reading order; `#` rock; `=` a built wall; `,` mud;
//! `^` a spike trap; `+` a door; `B` the boss's body; other letters are the fixture's glyphs.

use std::sync::{Arc, LazyLock};

use arena_protocol::*;
use bevy_ecs::prelude::{Entity, ResMut};

use crate::content::primitives::{Damage, Effect};
use crate::rules::boss::fight::{Fight, spawn_boss};
use crate::rules::components::{Body, Brain, HeroTally, Source};
use crate::rules::messages::{ApplyEffects, Impact, UseAbility};
use crate::rules::on_demand::run;
use crate::rules::resources::Progress;
use crate::rules::spawning::Spawner;
use crate::rules::terrain::{Level, Placement, Vision};
use crate::space::grid::Grid;
use crate::{Content, Input, Recruit, Setup, Sim};

pub static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| content_with(""));

/// The fixture's content with this laid over it, which leaves the fixture's ids as they are.
pub fn content_with(yaml: &str) -> Arc<Content> {
    let files = [("fixture.yml", include_str!("fixture.yml")), ("test.yml", yaml)];
    let files = files.map(|(name, text)| (name.to_owned(), text.as_bytes().to_vec()));
    Content::with_overlay(&files).unwrap_or_else(|error| panic!("{error}"))
}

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
    pub refusals: Vec<&'static str>,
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
        Self::with_content(&CONTENT, picture, boss, oaths)
    }

    pub fn with_content(content: &Arc<Content>, picture: &str, boss: &str, oaths: &[&str]) -> Self {
        let book = &content.book;
        let rows: Vec<_> = picture.split_whitespace().collect();
        let cells = (0..)
            .zip(&rows)
            .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (at(x, y), c)));
        let cells: Vec<_> = cells.collect();
        let places = |wanted| cells.iter().filter(move |(_, c)| *c == wanted).map(|&(pos, _)| pos);
        let party: Vec<_> = (0..places('@').count() as u8).map(tester).collect();
        let oaths = oaths.iter().map(|key| OathId(book.oaths.find(key).unwrap() as u16)).collect();
        let setup = Setup { difficulty: Difficulty::Normal, oaths, ..Setup::default() };
        let mut sim = Sim::new(content.clone(), setup, &party);

        let generated_boss = sim.bosses()[0];
        sim.world().despawn(generated_boss);
        sim.world().insert_resource(Fight::default());
        let mut tiles =
            Grid::filled(rows[0].len() as u8 + 2, rows.len() as u8 + 2, book.builtin.border);
        for &(pos, glyph) in &cells {
            let key = TILES
                .iter()
                .find(|(own, _)| *own == glyph && glyph != '=')
                .map_or("floor", |tile| tile.1);
            tiles[pos] = TileId(book.tiles.find(key).unwrap() as u8);
        }
        let mut level = Level::new(content, tiles);
        level.spawns = [places('@').next().unwrap(); 8];
        let wall =
            Placement { tile: book.builtin.wall, builder: Some(SeatId(0)), ..Placement::default() };
        places('=').for_each(|pos| level.place(pos, wall));
        for (seat, pos) in (0..).zip(places('@')) {
            let hero = sim.hero(seat);
            sim.edit::<Body>(hero).pos = pos;
            level.occupy(sim.get(hero));
        }
        sim.world().insert_resource(Vision::new(&level, Vec::new()));
        sim.world().insert_resource(level);
        sim.world().resource_mut::<Progress>().stage = Stage::Fighting;
        let mut scenario = Self::playing(sim);
        for (glyph, key) in MONSTERS {
            let kind = KindId(book.actors.find(key).unwrap() as u16);
            let count = if book[kind].size.0 > 1 { 1 } else { usize::MAX };
            places(glyph).take(count).for_each(|pos| _ = scenario.spawn(key, pos));
        }
        places('B').take(1).for_each(|pos| scenario.add_boss(boss, pos));
        scenario.sim.run.update_without_tick();
        scenario
    }

    pub fn playing(sim: Sim) -> Self {
        let (events, refusals, inputs) = Default::default();
        Self { sim, events, refusals, inputs, seq: 0 }
    }

    pub fn book(&self) -> &crate::content::Rulebook {
        self.sim.level().content()
    }

    pub fn spawn(&mut self, key: &str, pos: Pos) -> Entity {
        let kind = KindId(self.book().actors.find(key).unwrap() as u16);
        let spawn = move |mut level: ResMut<Level>, mut spawner: Spawner| {
            spawner.spawn(&mut level, kind, pos, ())
        };
        let body: Body = self.sim.run_system(spawn);
        self.sim.find(body.id)
    }

    pub fn add_boss(&mut self, key: &str, pos: Pos) {
        let boss = BossId(self.book().bosses.find(key).unwrap() as u16);
        self.sim.world().resource_mut::<Level>().boss_spot = pos;
        run(self.sim.world(), spawn_boss, boss);
    }

    pub fn set_tile(&mut self, pos: Pos, key: &str) -> &mut Self {
        let tile = TileId(self.book().tiles.find(key).unwrap() as u8);
        self.sim.world().resource_mut::<Level>().set(pos, tile);
        self
    }

    pub fn tile_key(&self, pos: Pos) -> &str {
        &self.book().tiles.keys[self.sim.level().tile_id(pos).index()]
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
            self.refusals.extend(self.sim.refusals().iter().map(|&(_, reason)| reason));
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

    pub fn hurt(&mut self, seat: u8, amount: u16) -> &mut Self {
        self.hurt_entity(self.sim.hero(seat), amount)
    }

    pub fn hurt_boss(&mut self, amount: u16) -> &mut Self {
        self.hurt_entity(self.sim.bosses()[0], amount)
    }

    pub fn hurt_entity(&mut self, entity: Entity, amount: u16) -> &mut Self {
        self.affect(entity, Effect::Damage(Damage { power: amount, ..Damage::default() }))
    }

    /// Applies an effect from nobody, whose damage is its power, and plays the tick.
    pub fn affect(&mut self, entity: Entity, effect: Effect) -> &mut Self {
        let source = Source { attack: 10_000, ..Source::default() };
        let impact = Impact::on_body(source, entity, self.sim.get(entity));
        self.sim.world().write_message(ApplyEffects { effects: vec![effect], impact });
        self.wait(1)
    }

    /// Makes the boss begin an attack on the first hero, and gives its warning.
    pub fn boss_uses(&mut self, key: &str) -> Warning {
        self.boss_uses_at(key, self.hero(0).pos).sim.view().warnings[0].clone()
    }

    pub fn boss_uses_at(&mut self, key: &str, aim: Pos) -> &mut Self {
        let ability = AbilityId(self.book().abilities.find(key).unwrap() as u16);
        let (boss, now) = (self.sim.bosses()[0], self.now());
        let user = self.sim.source(boss);
        self.sim.edit::<Brain>(boss).thinks_at = now + 2;
        self.sim.world().write_message(UseAbility { user, ability, aim: aim.centre(1), sway: 0 });
        self.wait(1)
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

    pub fn tally(&self, seat: u8) -> Tally {
        self.sim.get::<HeroTally>(self.sim.hero(seat)).0
    }

    /// Those in the View whose kind's key starts so.
    pub fn seen(&self, key: &str) -> Vec<&Actor> {
        let is_it = |actor: &&Actor| self.book().actors.keys[actor.kind.index()].starts_with(key);
        self.sim.view().actors.iter().filter(is_it).collect()
    }

    pub fn boss(&self) -> &Actor {
        self.seen("test_")[0]
    }

    pub fn boss_is(&self, status: &str) -> bool {
        self.bears(self.boss(), status)
    }

    pub fn bears(&self, actor: &Actor, status: &str) -> bool {
        actor.statuses.iter().any(|id| self.book().statuses.keys[id.index()] == status)
    }

    /// The level as it really is, with `!` on tiles that have a warning and are empty.
    #[track_caller]
    pub fn shows(&mut self, expected: &str) {
        let warnings = self.sim.view().warnings.clone();
        let (book, actors) = (self.book(), self.sim.actors());
        let glyph = |pos: Pos| {
            let body = actors.iter().find(|(_, body)| body.covers(pos));
            let tile = self.tile_key(pos);
            match body {
                Some((_, body)) => book.catalogue().actors[body.kind.index()].entry.glyph.clone(),
                None if warnings.iter().any(|warning| warning.area.contains(pos)) => "!".into(),
                None => {
                    TILES.iter().find(|(_, key)| *key == tile).map_or('.', |tile| tile.0).into()
                }
            }
        };
        let tiles = self.sim.level().tiles();
        let (width, height) = (tiles.width() - 2, tiles.height() - 2);
        let rows: Vec<String> =
            (0..height).map(|y| (0..width).map(|x| glyph(at(x, y))).collect()).collect();
        let (actual, expected) =
            (rows.join("\n"), Vec::from_iter(expected.split_whitespace()).join("\n"));
        assert!(actual == expected, "expected\n{expected}\nbut got\n{actual}");
    }
}
