//! The room before the run. The first seat starts three steps west of the rock.

use arena_protocol::{Action, Dir, Mode, OathId, SeatId, Stage};

use super::scenario::{CONTENT, Scenario, tester};
use crate::{Input, Setup, Sim};

/// `learners` says of each seat that has lessons whether it is a first-timer.
fn enter(setup: Setup, heroes: u8, learners: &[bool]) -> Scenario {
    let party: Vec<_> = (0..heroes).map(tester).collect();
    let mut scenario =
        Scenario::playing(Sim::new(CONTENT.clone(), Setup { antechamber: true, ..setup }, &party));
    for (seat, &first_time) in (0..).map(SeatId).zip(learners) {
        scenario.input(Input::Learner { seat, first_time });
    }
    scenario.wait(1);
    scenario
}

fn east(scenario: &mut Scenario, steps: u32) {
    (0..steps).for_each(|_| _ = scenario.act(0, Action::Step(Dir::East)).wait(5));
}

fn hurry_to_plate(scenario: &mut Scenario) {
    east(scenario, 3);
    scenario.act(0, Action::Dig(Dir::East)).wait(1);
    east(scenario, 5);
}

fn lesson(scenario: &Scenario) -> Option<&'static str> {
    let lessons = ["lesson_walk", "lesson_dig", "lesson_wall", "lesson_gather"];
    lessons.into_iter().find(|key| scenario.bears(scenario.hero(0), key))
}

fn has_begun(scenario: &Scenario) -> bool {
    scenario.sim.view().run.boss.is_some()
}

fn has_offer(scenario: &Scenario, seat: u8) -> bool {
    scenario.sim.own(SeatId(seat)).unwrap().sheet.offer.is_some()
}

#[test]
fn a_first_timer_walks_digs_walls_off_a_harmless_breath_and_gathers() {
    let mut scenario = enter(Setup::default(), 1, &[true]);
    assert_eq!(lesson(scenario.wait(900)), Some("lesson_walk"), "a lone player is never hurried");
    east(&mut scenario, 3);
    assert_eq!(lesson(&scenario), Some("lesson_dig"));
    assert_eq!(lesson(scenario.act(0, Action::Dig(Dir::East)).wait(7)), Some("lesson_wall"));
    east(&mut scenario, 3);
    let warning = scenario.sim.view().warnings[0].clone();
    assert!(warning.area.contains(scenario.hero(0).pos));
    assert_eq!(scenario.wait_until(warning.lands + 40).hero(0).hp, 100);
    assert_eq!(lesson(scenario.act(0, Action::Build(Dir::East)).wait(7)), Some("lesson_gather"));
    assert!(!has_offer(&scenario, 0) && !has_begun(&scenario));
    scenario.act(0, Action::Step(Dir::North)).wait(7);
    east(&mut scenario, 2);
    assert!(has_begun(scenario.wait(20)) && lesson(&scenario).is_none());

    assert!(!has_offer(scenario.wait(150), 0));
    assert_eq!(scenario.sim.view().run.stage, Stage::Fighting);
    scenario.hurt_boss(u16::MAX);
    assert_eq!(scenario.sim.own(SeatId(0)).unwrap().sheet.offer.as_ref().unwrap().queued, 1);
}

#[test]
fn one_who_knows_the_way_is_through_in_five_seconds_to_the_level_that_the_seed_gives() {
    for mode in [Mode::Arena, Mode::Descent] {
        let setup = Setup { seed: 4, mode, ..Setup::default() };
        let mut scenario = enter(setup.clone(), 1, &[false]);
        hurry_to_plate(&mut scenario);
        while lesson(&scenario).is_some() {
            assert!(scenario.wait(1).now() < 150);
        }
        let direct = Sim::new(CONTENT.clone(), setup, &[tester(0)]);
        assert_eq!(scenario.sim.level().tiles(), direct.level().tiles());
        assert_eq!(scenario.sim.view().terrain, direct.view().terrain);
        assert_eq!(
            scenario.sim.own(SeatId(0)).unwrap().sheet.offer,
            direct.own(SeatId(0)).unwrap().sheet.offer
        );
        assert_eq!(scenario.vitals(0).stone, 5);
    }
}

#[test]
fn nobody_is_held_up_by_a_friend_who_is_idle_has_no_lessons_or_has_gone() {
    for (learners, input, ticks) in [
        (&[false][..], None, 20),
        (&[false, true], None, 300),
        (&[false, true], Some(Input::Rebind(SeatId(1))), 20),
        (&[false, true], Some(Input::Leave(SeatId(1))), 20),
    ] {
        let mut scenario = enter(Setup::default(), 2, learners);
        hurry_to_plate(&mut scenario);
        input.into_iter().for_each(|input| _ = scenario.input(input));
        assert!(has_begun(scenario.wait(ticks)), "{learners:?} {input:?}");
    }
    assert!(has_begun(enter(Setup::default(), 2, &[]).wait(20)), "nobody has lessons");
    assert!(has_begun(enter(Setup::default(), 2, &[true]).wait(330)), "the only learner is idle");
}

#[test]
fn a_friend_who_is_still_trying_is_waited_for_but_not_for_ever() {
    let mut scenario = enter(Setup::default(), 2, &[false, true]);
    hurry_to_plate(&mut scenario);
    for second in 0..26 {
        assert!(!has_begun(&scenario), "after {second} s");
        scenario.act(1, Action::Step([Dir::North, Dir::South][second % 2])).wait(29);
    }
    assert!(has_begun(&scenario));
}

#[test]
fn an_oath_takes_away_the_lesson_that_it_forbids() {
    let oath = |key| OathId(CONTENT.book.oaths.find(key).unwrap() as u16);
    let oaths = vec![oath("no_digging"), oath("no_building")];
    let mut scenario = enter(Setup { oaths, ..Setup::default() }, 1, &[true]);
    east(&mut scenario, 8);
    assert!(has_begun(scenario.wait(20)));
}
