//! The living cave, with the shipped tiles.

use arena_protocol::{Action, Dir, Pos, Tick, TileId};

use super::scenario::{CONTENT, Scenario, at, content_with};
use crate::content::primitives::{Bounded, Effect, Element};
use crate::rules::combat::warnings::REACTION;
use crate::rules::terrain::reactions::Reactions;

fn row(scenario: &Scenario, y: u8) -> Vec<&str> {
    (0..scenario.sim.level().tiles().width() - 2).map(|x| scenario.tile_key(at(x, y))).collect()
}

fn lay(scenario: &mut Scenario, key: &str, columns: std::ops::Range<u8>, y: u8) {
    columns.for_each(|x| _ = scenario.set_tile(at(x, y), key));
}

#[test]
fn water_stays_a_pool_until_it_is_dug_beside_and_then_fills_only_what_was_dug() {
    let mut scenario = Scenario::of("..##@. ######");
    scenario.set_tile(at(1, 0), "water").wait(60);
    assert_eq!(row(&scenario, 0), ["floor", "water", "rock", "rock", "floor", "floor"]);
    scenario.act(0, Action::Dig(Dir::West)).wait(7).act(0, Action::Step(Dir::West)).wait(7);
    scenario.act(0, Action::Dig(Dir::West)).wait(60);
    assert_eq!(row(&scenario, 0), ["floor", "water", "water", "water", "floor", "floor"]);
}

#[test]
fn a_spring_runs_as_far_as_its_spill_and_a_wall_dams_it_until_the_wall_is_gone() {
    let mut scenario = Scenario::of("#..=... #@#.###");
    scenario.set_tile(at(0, 0), "spring").act(0, Action::Dig(Dir::NorthWest)).wait(90);
    assert_eq!(row(&scenario, 0), ["water", "water", "water", "wall", "floor", "floor", "floor"]);
    scenario.sim.teleport(scenario.sim.hero(0), at(3, 1));
    scenario.act(0, Action::Dig(Dir::North)).wait(90);
    assert_eq!(row(&scenario, 0), ["water", "water", "water", "water", "water", "floor", "floor"]);
}

#[test]
fn lava_and_water_meet_as_stone_but_never_on_somebody() {
    let mut scenario = Scenario::of(".@.");
    scenario.set_tile(at(0, 0), "water").set_tile(at(1, 0), "lava").wait(20);
    assert_eq!(row(&scenario, 0), ["water", "lava", "floor"]);
    scenario.act(0, Action::Step(Dir::East)).wait(20);
    assert_eq!(row(&scenario, 0), ["water", "basalt", "floor"]);
}

#[test]
fn fire_spreads_through_grass_webs_and_gas_up_to_a_wall_and_then_costs_nothing() {
    let mut scenario = Scenario::of("....=.. #####.@");
    for (x, key) in [(1, "grass"), (2, "webbing"), (3, "gas"), (5, "grass")] {
        scenario.set_tile(at(x, 0), key);
    }
    scenario.set_tile(at(0, 0), "embers").wait(400);
    assert_eq!(row(&scenario, 0), ["ash", "ash", "ash", "ash", "wall", "grass", "floor"]);
    assert!(scenario.sim.world().resource::<Reactions>().is_still());
}

#[test]
fn lightning_runs_through_joined_water_once_and_hurts_heroes_and_monsters_in_it() {
    let mut scenario = Scenario::of("d..@...");
    lay(&mut scenario, "water", 0..5, 0);
    scenario.set_tile(at(6, 0), "water");
    let dummy = scenario.sim.find(scenario.seen("dummy")[0].id);
    scenario.affect(dummy, Effect::Element(Element::Lightning)).wait(20);
    assert_eq!(row(&scenario, 0)[4..], ["sparking_water", "floor", "water"]);
    assert_eq!(scenario.hero(0).hp, 100);
    scenario.wait(120);
    assert!(scenario.hero(0).hp < 100 && scenario.seen("dummy")[0].hp < 100);
    assert_eq!(row(&scenario, 0)[..5], ["water"; 5]);
}

#[test]
fn water_puts_fire_out() {
    let mut scenario = Scenario::of("..@");
    scenario.set_tile(at(0, 0), "water").set_tile(at(1, 0), "fire").wait(10);
    assert_eq!(row(&scenario, 0), ["water", "ash", "floor"]);
}

#[test]
fn a_broken_pillar_warns_and_then_drops_the_roof_on_the_boss_and_on_whoever_stayed() {
    let mut scenario = Scenario::of("BBB...... BBB..@... BBB......");
    scenario.set_tile(at(4, 1), "pillar").act(0, Action::Dig(Dir::West)).wait(2);
    let lands = scenario.sim.view().warnings[0].lands;
    assert_eq!(scenario.wait_until(lands - 1).hero(0).hp, 100);
    scenario.wait(1);
    assert!(scenario.hero(0).hp < 100 && scenario.boss().hp < 1000 && scenario.boss_is("stunned"));
}

#[test]
fn a_vein_repays_the_whole_party_only_if_one_of_them_breaks_it() {
    let mut scenario = Scenario::of("#@......@ .........");
    scenario.set_tile(at(0, 0), "vein");
    scenario.sim.world().resource_mut::<crate::rules::terrain::Level>().smash([at(0, 0)]);
    scenario.wait(2);
    assert!(!scenario.bears(scenario.hero(1), "empowered"));
    scenario.set_tile(at(0, 0), "vein").act(0, Action::Dig(Dir::West)).wait(1);
    assert!(scenario.bears(scenario.hero(1), "empowered"));
}

#[test]
fn a_weakness_hurts_once_for_each_time_that_its_status_lasts() {
    let content = content_with(
        "actors:
          test_boss:
            { name: Idol, role: boss, size: 3, weakness:
              { tiles: [mud], status: exposed, seconds: 4, effects: [{ damage: { bossPerMille: 100 } }] } }",
    );
    let mut scenario = Scenario::with_content(&content, "BBB..@ BBB... BBB...", "pillar", &[]);
    assert_eq!(scenario.wait(40).boss().hp, 1000);
    assert_eq!(scenario.set_tile(at(2, 2), "mud").wait(110).boss().hp, 900);
    assert_eq!(scenario.wait(90).boss().hp, 800);
}

#[test]
fn no_shipped_tile_turns_harmful_without_looming_first_for_long_enough() {
    let (book, tiles) = (&CONTENT.book, &CONTENT.catalogue().tiles);
    let has = |tile: arena_protocol::TileId, tag| tiles[tile.index()].entry.has_tag(tag);
    // The time to see it, and to take three steps.
    let least: Tick = REACTION + 15;
    let mut checked = 0;
    for (kind, (key, def)) in tiles.iter().zip(book.tiles.iter()) {
        for reaction in def.reactions.iter().filter(|it| has(it.becomes, "hazard")) {
            assert!(kind.entry.has_tag("looming") && reaction.after.0 >= least, "{key}");
            checked += 1;
        }
        let front = def.flows.filter(|_| kind.entry.has_tag("hazard")).map(|flow| flow.front);
        assert!(front.is_none_or(|front| front.is_some_and(|tile| has(tile, "looming"))), "{key}");
        assert!(
            !def.broken.iter().flat_map(|it| it.becomes).any(|tile| has(tile, "hazard")),
            "{key}"
        );
    }
    let mut features =
        book.bosses.defs.iter().flat_map(|boss| &boss.phases.0).flat_map(|it| &it.cave);
    assert!(checked >= 4 && !features.any(|feature| has(feature.tile, "hazard")));
}

#[test]
fn every_phase_of_every_shipped_boss_changes_the_cave_and_takes_the_party() {
    let content = crate::Content::shipped();
    for (key, boss) in content.book.bosses.iter() {
        for phase in &boss.phases.0 {
            let mut attacks = phase.attacks.0.iter().map(|attack| &content.book[attack.ability]);
            assert!(
                attacks.any(|def| def.shape.party().is_some()) && !phase.cave.is_empty(),
                "{key}"
            );
            assert!(content.book[phase.actor].weakness.is_some(), "{key}");
        }
    }
}

#[test]
fn a_party_sworn_not_to_dig_cannot_and_is_let_out_when_it_is_shut_in() {
    let mut scenario = Scenario::with("@=#BBB ###BBB ###BBB", "pillar", &["no_digging"]);
    scenario.act(0, Action::Dig(Dir::South)).wait(1);
    assert_eq!(
        (scenario.tile_key(at(0, 1)), &scenario.refusals[..]),
        ("rock", &["You cannot dig"][..])
    );
    scenario.wait(400);
    let open = |pos: Pos| scenario.tile_key(pos) == "floor";
    assert!(open(at(1, 0)) && open(at(2, 0)) && !open(at(0, 1)));
}

#[test]
fn a_poured_flood_runs_as_far_as_its_spill_and_an_open_drain_takes_all_of_it() {
    let mut scenario = Scenario::of("d.....@");
    let tile = TileId(scenario.book().tiles.find("rising_water").unwrap() as u8);
    let dummy = scenario.sim.find(scenario.seen("dummy")[0].id);
    let spill = Bounded(3);
    scenario.affect(dummy, Effect::Pour { tile, spill }).wait(300);
    let flooded = |it: &Scenario| (0..7).filter(|&x| it.tile_key(at(x, 0)) == "flood").count();
    assert_eq!(flooded(&scenario), 4);
    assert_eq!(flooded(scenario.set_tile(at(4, 0), "open_drain").wait(30)), 0);
}
