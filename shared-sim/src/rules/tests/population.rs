//! What sets the descent's monsters apart, and who comes to live in a level.

use arena_protocol::Action::{Drop, Step};
use arena_protocol::{Actor, Dir, Mode, Pos};

use super::runs::{BotRun, sturdy};
use super::scenario::{CONTENT, Scenario, at};
use crate::Content;
use crate::content::stats::Stat;
use crate::rules::components::{Bounty, Brain, Fighter};
use crate::rules::terrain::Vision;

const FIELD: &str = "............ ............ @........... ............ ............";

impl Scenario {
    /// Puts a shipped monster there, at this percentage of its health, that knows of the hero.
    fn meets(&mut self, key: &str, pos: Pos, health: u32) -> &mut Self {
        let (monster, hero) = (self.spawn(key, pos), self.hero(0).pos);
        self.sim.edit::<Brain>(monster).last_known = Some(hero);
        let mut fighter = self.sim.edit::<Fighter>(monster);
        fighter.hp = fighter.max_hp * health / 100;
        self.wait(1)
    }

    fn the(&self, key: &str) -> Actor {
        let is_it = |actor: &&&Actor| CONTENT.book.actors.keys[actor.kind.index()] == key;
        (*self.seen(key).iter().find(is_it).unwrap()).clone()
    }
}

#[test]
fn an_archer_keeps_its_distance_and_a_rusher_does_not() {
    let mut scenario = Scenario::of(FIELD);
    scenario.meets("goblin_archer", at(2, 1), 100).meets("goblin", at(8, 3), 100).wait(140);
    let gap = |key| scenario.the(key).pos.steps_to(scenario.hero(0).pos);
    assert!(gap("goblin_archer") >= 4 && gap("goblin") <= 2);
}

#[test]
fn a_shaman_heals_and_a_troll_heals_itself() {
    let mut scenario = Scenario::of(FIELD);
    let wounded = scenario.meets("goblin", at(8, 3), 30).the("goblin").hp;
    assert!(scenario.meets("goblin_shaman", at(7, 1), 100).wait(40).the("goblin").hp > wounded);

    let mut scenario = Scenario::of(FIELD);
    let wounded = scenario.meets("cave_troll", at(9, 1), 30).the("cave_troll").hp;
    assert!(scenario.wait(60).the("cave_troll").hp > wounded);
}

#[test]
fn a_mole_digs_through_rock_that_stops_a_goblin() {
    let reaches =
        |key| !Scenario::of("@.##..").meets(key, at(5, 0), 100).wait(120).seen(key).is_empty();
    assert!(reaches("mole") && !reaches("goblin"));
}

#[test]
fn a_bomber_goes_up_with_its_blast_and_a_slime_splits() {
    let mut scenario = Scenario::of(FIELD);
    assert!(scenario.meets("bomber", at(3, 2), 100).wait(120).seen("bomber").is_empty());
    assert!(scenario.hero(0).hp < 100);
    assert_eq!(
        Scenario::of(FIELD).meets("slime", at(5, 2), 10).shoot(&[0], 2).seen("slimelet").len(),
        2
    );
}

#[test]
fn a_goblin_wields_what_a_hero_drops_and_is_the_stronger_for_it() {
    let mut scenario = Scenario::of("......@...");
    let sword = scenario.receives(0, "short_sword");
    scenario.act(0, Drop(sword));
    for _ in 0..6 {
        scenario.act(0, Step(Dir::West)).wait(5);
    }
    let goblin = scenario.meets("goblin", at(8, 0), 100).wait(50).the("goblin");
    assert_eq!(CONTENT.book.actors.keys[goblin.wields.unwrap().index()], "short_sword");
    assert!(scenario.sim.get::<Fighter>(scenario.sim.find(goblin.id)).stats()[Stat::Damage] > 0);
}

#[test]
fn entering_a_lit_chamber_reveals_all_of_it() {
    let mut scenario = Scenario::of("@..#. ...#d");
    let chamber = at(1, 0).body(4).filter(|pos| pos.y <= 2).collect();
    let vision = Vision::new(scenario.sim.level(), vec![chamber]);
    scenario.sim.world().insert_resource(vision);
    assert!(scenario.wait(1).seen("dummy").is_empty());
    assert_eq!(scenario.act(0, Step(Dir::East)).wait(1).seen("dummy").len(), 1);
    assert!(scenario.wait(5).act(0, Step(Dir::West)).wait(1).seen("dummy").is_empty());
}

#[test]
fn levels_hold_elites_and_nothing_hostile_in_sight_of_the_spawn() {
    let mut elites = 0;
    for seed in 0..6 {
        let sim = BotRun::new(&Content::shipped(), sturdy(seed, Mode::Descent), 8).sim;
        for (entity, body) in sim.actors().into_iter().filter(|it| sim.has::<Brain>(it.0)) {
            assert!(!sim.vision().sees(&body), "seed {seed}");
            elites += sim.get::<Fighter>(entity).statuses().len();
        }
    }
    assert!(elites > 0);
}

#[test]
fn a_wanderer_arrives_out_of_sight_and_carries_no_bounty() {
    let mut sim = BotRun::new(&Content::shipped(), sturdy(1, Mode::Descent), 1).sim;
    let at_first = sim.actors().len();
    while sim.actors().len() == at_first {
        assert!(sim.view().tick < 3600);
        sim.step(&[]);
    }
    assert!(sim.view().tick > 900, "they come slowly");
    let (entity, body) = sim.actors().pop().unwrap();
    assert!(!sim.vision().sees(&body) && sim.has::<Brain>(entity) && !sim.has::<Bounty>(entity));
}

#[test]
fn packs_come_from_out_of_sight_for_a_party_that_walks_and_not_for_one_that_rests() {
    let mut scenario = Scenario::descent(1, 2);
    let monsters = |it: &Scenario| {
        Vec::from_iter(it.sim.actors().into_iter().filter(|actor| it.sim.has::<Brain>(actor.0)))
    };
    assert!(monsters(scenario.wait(600)).is_empty());
    for dir in [Dir::East, Dir::West].into_iter().cycle().take(60) {
        if monsters(&scenario).is_empty() {
            scenario.act(0, Step(dir)).wait(6);
        }
    }
    let pack = monsters(&scenario);
    assert!(pack.len() > 1 && pack.iter().all(|(_, body)| !scenario.sim.vision().sees(body)));
}
