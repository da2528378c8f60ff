//! Warnings, phases and each boss mechanic.

use arena_protocol::Action::{Build, Pick, Step};
use arena_protocol::Dir::{East, North, South, West};
use arena_protocol::{Gauges, Life, Outcome, SeatId, Stage};

use super::scenario::{Scenario, ability, at, content_with, tester};
use crate::Input;
use crate::content::primitives::Effect;
use crate::rules::resources::Clock;

const HALL: &str = "
    .........
    ......BBB
    ..@...BBB
    ......BBB
    .........";

#[test]
fn what_is_drawn_is_what_hits_on_the_stated_tick() {
    let mut scenario = Scenario::of(HALL);
    let warning = scenario.boss_uses("test_blast");
    scenario.shows(
        ".........
         .!!!..BBB
         .!@!..BBB
         .!!!..BBB
         .........",
    );
    assert_eq!(warning.lands - warning.starts, 26 + 10, "0.85 s, and two steps out of the middle");
    assert_eq!(scenario.wait_until(warning.lands - 1).hero(0).hp, 100);
    assert_eq!(scenario.wait(1).hero(0).hp, 70);
    assert!(scenario.sim.view().warnings.is_empty());
}

#[test]
fn a_step_on_the_last_tick_is_in_time() {
    for (lateness, hp) in [(0, 100), (1, 70)] {
        let mut scenario = Scenario::of(HALL);
        let lands = scenario.boss_uses("test_blast").lands;
        scenario.act(0, Step(West)).stamped(0, lands + lateness, Step(West)).wait(60);
        assert_eq!(scenario.hero(0).hp, hp);
    }
}

#[test]
fn a_wall_built_during_the_breath_shields_its_builder_and_is_credited() {
    let mut scenario = Scenario::of(HALL);
    let warning = scenario.boss_uses("test_breath");
    scenario.act(0, Build(East)).wait(1).shows(
        "!!!......
         .!!!!.BBB
         ..@=!!BBB
         .!!!!.BBB
         !!!......",
    );
    assert_eq!(scenario.wait_until(warning.lands).hero(0).hp, 100);
    assert_eq!(scenario.tally(0).blocked, 1);
}

#[test]
fn digging_cover_away_never_adds_to_a_warning() {
    let mut scenario = Scenario::of(&HALL.replace("@.", "@="));
    let lands = scenario.boss_uses("test_breath").lands;
    scenario.act(0, arena_protocol::Action::Dig(East)).wait_until(lands);
    assert_eq!(scenario.hero(0).hp, 100);
}

#[test]
fn a_charge_into_a_built_wall_stuns_the_boss() {
    let mut scenario = Scenario::of(HALL);
    let lands = scenario.boss_uses("test_charge").lands;
    scenario.act(0, Build(East)).wait_until(lands).shows(
        ".........
         ....BBB..
         ..@.BBB..
         ....BBB..
         .........",
    );
    assert!(scenario.boss_is("stunned"));
    assert_eq!(scenario.hero(0).hp, 100);
}

#[test]
fn a_charge_ploughs_through_rock_and_leaves_nobody_under_it() {
    let mut scenario = Scenario::of(&HALL.replace("@..", "@.#"));
    scenario.boss_uses("test_charge");
    scenario.wait(60).shows(
        ".........
         BBB......
         BBB@.....
         BBB......
         .........",
    );
    assert_eq!(scenario.hero(0).hp, 70);
}

#[test]
fn falling_rock_lands_around_a_hero_and_never_on_one() {
    let mut scenario = Scenario::of(HALL);
    let lands = scenario.boss_uses("test_rocks").lands;
    scenario.wait_until(lands).shows(
        ".........
         .###..BBB
         .#@#..BBB
         .###..BBB
         .........",
    );
}

#[test]
fn a_boss_that_cannot_reach_anybody_breaks_through() {
    let mut scenario = Scenario::with_boss("..#=..BBB @.#=..BBB ..#=..BBB", "walker");
    scenario.wait(200).shows(".BBB..... @BBB..... .BBB.....");
}

#[test]
fn an_attack_lands_as_drawn_when_its_target_falls_or_leaves_and_another_is_found_within_a_second() {
    for leaves in [false, true] {
        let mut scenario =
            Scenario::with_boss(".@....BBB ......BBB ......BBB ......... .@.......", "bomber");
        while scenario.sim.view().warnings.is_empty() {
            scenario.wait(1);
        }
        let warning = scenario.sim.view().warnings[0].clone();
        let target = u8::from(warning.area.contains(scenario.hero(1).pos));
        match leaves {
            true => scenario.input(Input::Leave(SeatId(target))).wait(1),
            false => scenario.hurt(target, 100),
        };
        assert_eq!(scenario.wait_until(warning.lands - 1).sim.view().warnings, [warning]);
        let other = scenario.wait(30).hero(1 - target).pos;
        assert!(scenario.sim.view().warnings[0].area.contains(other));
    }
}

#[test]
fn a_boss_answers_a_party_that_hides() {
    let first_attack = |picture: &str| {
        Scenario::with_boss(picture, "bomber").wait(45).sim.view().warnings[0].ability
    };
    assert_eq!(first_attack(HALL), ability("test_blast"));
    assert_eq!(first_attack(&HALL.replace("@.", "@=")), ability("test_lob"));
}

#[test]
fn no_blow_skips_a_phase_and_the_lull_brings_a_pick_and_the_dead() {
    let mut scenario = Scenario::of("@.....BBB ......BBB ...@..BBB");
    for seat in [0, 1] {
        let offer = scenario.sim.own(SeatId(seat)).unwrap().sheet.offer.clone().unwrap();
        assert_eq!(offer.choices.len(), 3);
    }
    scenario.hurt(1, 1000).wait(760).hurt_boss(5000);
    assert!(matches!(scenario.sim.view().run.stage, Stage::Lull { .. }));
    assert_eq!((scenario.seen("test_boss_2").len(), scenario.life(1)), (1, Life::Standing));
    assert_eq!(scenario.hurt_boss(5000).sim.view().gauges.boss_health, Gauges::FULL / 2);

    let offer = scenario.sim.own(SeatId(0)).unwrap().sheet.offer.clone().unwrap();
    let pick = Pick { offer: offer.serial, choice: 0 };
    scenario.act(0, pick).act(0, pick).wait(400);
    assert_eq!(
        scenario.sim.own(SeatId(0)).unwrap().sheet.perks.len(),
        1,
        "a double press picks once"
    );
    assert_eq!(scenario.hurt_boss(5000).sim.report().unwrap().outcome, Outcome::Victory);
}

#[test]
fn joining_and_leaving_change_the_boss_s_health_but_not_its_bar() {
    let mut scenario = Scenario::of(HALL);
    scenario.hurt_boss(300).input(Input::Join(tester(1))).wait(1);
    assert_eq!((scenario.boss().hp, scenario.boss().max_hp), (1190, 1700));
    scenario.input(Input::Leave(SeatId(1))).wait(1);
    assert_eq!((scenario.boss().hp, scenario.sim.view().gauges.boss_health), (700, 140));
}

#[test]
fn only_ganging_up_staggers_and_opposite_sides_do_it_soonest() {
    let shots_to_stagger = |picture: &str, seats: &[u8]| {
        let mut scenario = Scenario::with_boss(picture, "pillar");
        (1..80).find(|_| scenario.shoot(seats, 1).boss_is("staggered"))
    };
    let opposite = shots_to_stagger("..BBB.. @.BBB.@ ..BBB..", &[0, 1]).unwrap();
    let side_by_side = shots_to_stagger("@.BBB.. @.BBB.. ..BBB..", &[0, 1]).unwrap();
    assert!(opposite * 2 < side_by_side, "{opposite} against {side_by_side}");
    assert_eq!(shots_to_stagger("..BBB.. @.BBB.@ ..BBB..", &[0]), None);
}

#[test]
fn a_web_holds_a_hero_until_cut_and_a_friend_cuts_it_far_sooner() {
    let shots_to_cut = |cutter| {
        let mut scenario = Scenario::of("@.@.......BBB ..........BBB ..........BBB");
        let lands = scenario.boss_uses("test_web").lands;
        scenario.wait_until(lands + 1).act(0, Step(South)).wait(1);
        assert_eq!(scenario.hero(0).pos, at(0, 0));
        let shots = (1..40).find(|_| scenario.shoot(&[cutter], 1).seen("web").is_empty()).unwrap();
        assert_eq!(scenario.act(0, Step(South)).wait(1).hero(0).pos, at(0, 1));
        shots
    };
    assert!(shots_to_cut(1) * 4 <= shots_to_cut(0));
}

#[test]
fn the_ward_falls_only_while_every_rune_is_held_by_a_hero_or_a_wall() {
    let mut rows = vec![".".repeat(19); 19];
    (8..11).for_each(|row| rows[row].replace_range(8..11, "BBB"));
    rows[7].replace_range(8..10, "@@");
    let mut scenario = Scenario::with_boss(&rows.join(" "), "warded");
    let runes: Vec<_> = scenario.wait(6).seen("rune").iter().map(|rune| rune.pos).collect();
    assert!(runes.len() == 2 && runes[0].steps_to(runes[1]) >= 8, "{runes:?}");

    for (seat, pos) in [(0, runes[0]), (1, runes[1].step(South))] {
        scenario.sim.teleport(scenario.sim.hero(seat), pos);
    }
    assert_eq!(scenario.wait(6).hurt_boss(100).boss().hp, 1700);
    assert_eq!(scenario.act(1, Build(North)).wait(6).hurt_boss(100).boss().hp, 1600);
    assert!(scenario.act(0, Step(East)).wait(45).boss_is("warded"));
    assert_eq!(
        scenario.hurt(1, 100).wait(6).seen("rune").len(),
        1,
        "their number follows those standing"
    );
    assert!(!scenario.boss_is("warded"));
}

#[test]
fn a_long_fight_enrages_the_boss_more_and_more() {
    let mut scenario = Scenario::of(HALL);
    let mut blow_at = |minutes: u32| {
        scenario.sim.world().resource_mut::<Clock>().now = minutes * 1800;
        let sim = &scenario.wait(1).sim;
        sim.source(sim.bosses()[0]).attack
    };
    let (calm, angry, furious) = (blow_at(3), blow_at(10), blow_at(13));
    assert!(calm == 1000 && calm < angry && angry < furious);
}

#[test]
fn enrage_holds_through_a_change_of_phase() {
    let mut scenario = Scenario::of(HALL);
    scenario.sim.world().resource_mut::<Clock>().now = 8 * 1800;
    assert!(scenario.wait(1).boss_is("enraged"));
    assert!(scenario.hurt_boss(5000).boss_is("enraged"));
    assert_eq!(scenario.seen("test_boss_2").len(), 1);
}

#[test]
fn a_boss_takes_its_numbers_from_the_content() {
    let content = content_with(
        "bossRules:
          hasty:
            enrage: { after: 2, every: 1, percent: 50 }
            lull: { seconds: 1, shortest: 1 }
            postures: { huddled: 3, spread: 7 }
            stagger: { together: 1, oppositeDegrees: 90, sameSideCost: 1, oppositeCost: 1, emptiesIn: 9, seconds: 1, steady: 1 }
            runes: { distance: 6, heroesEach: 2 }
bosses:
          idol:
            name: Idol
            hitPoints: 1000
            rules: hasty
            phases:
              - { actor: test_boss, at: 100, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }
              - { actor: test_boss_2, at: 50, pause: 1800, attacks: [{ ability: test_blast, weight: 1 }] }",
    );
    let mut scenario = Scenario::with_content(&content, "@.BBB @.BBB ..BBB", "idol", &[]);
    assert!(scenario.shoot(&[0, 1], 2).boss_is("staggered"));
    assert!(scenario.wait(30).boss_is("enraged"));
    assert_eq!(scenario.hurt_boss(5000).wait(30).sim.view().run.stage, Stage::Fighting);
}

#[test]
fn nothing_heals_a_boss() {
    let troll =
        "actors: { test_boss: { name: T, role: boss, size: 3, stats: { regeneration: 40 } } }";
    let mut scenario = Scenario::with_content(&content_with(troll), HALL, "pillar", &[]);
    let boss = scenario.hurt_boss(300).sim.bosses()[0];
    assert_eq!(scenario.affect(boss, Effect::Heal(50)).wait(90).boss().hp, 700);
}

#[test]
fn two_bosses_share_the_bar_fight_on_their_own_and_must_both_fall() {
    let mut scenario = Scenario::with_boss("BBB...@...... BBB.......... BBB..........", "bomber");
    scenario.add_boss("bomber", at(10, 0));
    let [first, second] = scenario.wait(45).sim.bosses()[..] else { panic!("two bosses") };
    let sources: Vec<_> = scenario.sim.view().warnings.iter().map(|it| it.source).collect();
    assert!(sources.len() == 2 && sources[0] != sources[1], "{sources:?}");

    let view = scenario.hurt_entity(first, 1000).sim.view();
    assert_eq!((view.gauges.boss_health, view.run.stage), (Gauges::FULL / 2, Stage::Fighting));
    assert_eq!(
        (view.run.boss.as_ref().unwrap().actor, view.warnings.len()),
        (sources[1].max(sources[0]), 1)
    );
    assert_eq!(scenario.hurt_entity(second, 1000).sim.report().unwrap().outcome, Outcome::Victory);
}

#[test]
fn a_webbed_hero_who_leaves_comes_back_free() {
    let mut scenario = Scenario::of("@.@.......BBB ..........BBB ..........BBB");
    let lands = scenario.boss_uses("test_web").lands;
    scenario.wait_until(lands).input(Input::Leave(SeatId(0))).wait(1);
    assert!(scenario.seen("web").is_empty());
    scenario.input(Input::Join(tester(0))).wait(1).act(0, Step(South)).wait(1);
    assert_eq!(scenario.hero(0).pos, at(0, 1));
}
