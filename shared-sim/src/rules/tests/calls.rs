//! Quick calls. Seat 0 is a person who stands still, and seat 1 a bot.

use arena_protocol::{CallKind, Event, Request, SeatId, Tick};

use super::scenario::{CONTENT, Scenario, at};
use crate::{Bot, Input};

const PERSON: SeatId = SeatId(0);
const HALL: &str = "BBB.................
                    BBB..............@..
                    BBB.................
                    .......@............
                    ....................";

fn bot(people: &[SeatId]) -> Bot {
    let mut bot = Bot::flawless(SeatId(1), 8, CONTENT.catalogue().clone());
    bot.set_people(people.iter().copied());
    bot
}

/// Gives the calls that the bot made.
fn play(scenario: &mut Scenario, bot: &mut Bot, ticks: Tick) -> Vec<CallKind> {
    let mut calls = Vec::new();
    for _ in 0..ticks {
        let (own, tick) = (scenario.sim.own(SeatId(1)).unwrap().clone(), scenario.now() + 1);
        for (seq, action) in (own.vitals.ack + 1..).zip(bot.think(scenario.sim.view(), &own)) {
            scenario.input(Input::Request(SeatId(1), Request { seq, tick, action }));
        }
        calls.extend(bot.take_call());
        scenario.wait(1);
    }
    calls
}

fn after_call(picture: &str, call: Option<CallKind>) -> Scenario {
    let mut scenario = Scenario::with_boss(picture, "pillar");
    call.into_iter().for_each(|call| _ = scenario.input(Input::Call(PERSON, call)));
    play(&mut scenario, &mut bot(&[PERSON]), 100);
    scenario
}

fn gap(scenario: &Scenario) -> u8 {
    scenario.hero(0).pos.steps_to(scenario.hero(1).pos)
}

#[test]
fn a_call_is_shown_for_three_seconds_and_can_be_replaced_after_one() {
    let mut scenario = Scenario::of(HALL);
    scenario.input(Input::Call(PERSON, CallKind::Wall)).wait(29);
    scenario.input(Input::Call(PERSON, CallKind::Here)).wait(1);
    assert!(scenario.bears(scenario.hero(0), "call_wall"));
    assert_eq!(scenario.refusals, ["One call at a time"]);
    assert!(scenario.events.contains(&Event::Cue { key: "call_wall".into(), pos: at(17, 1) }));

    scenario.input(Input::Call(PERSON, CallKind::Here)).wait(90);
    assert_eq!(scenario.hero(0).statuses.len(), 1);
    assert!(scenario.bears(scenario.hero(0), "call_here"));
    assert_eq!(scenario.wait(1).hero(0).statuses, []);
}

#[test]
fn the_downed_can_call_and_a_seat_without_a_hero_cannot() {
    let mut scenario = Scenario::of(HALL);
    scenario.hurt(0, 100).input(Input::Call(PERSON, CallKind::Help));
    scenario.input(Input::Call(SeatId(200), CallKind::Help)).wait(1);
    assert!(scenario.bears(scenario.hero(0), "call_help"));
}

#[test]
fn a_bot_comes_when_called_and_makes_room_when_told_to_spread() {
    assert!(gap(&after_call(HALL, None)) > 5);
    assert!(gap(&after_call(HALL, Some(CallKind::Here))) <= 1);
    assert!(gap(&after_call(HALL, Some(CallKind::Help))) <= 1);

    let huddle = "BBB.......... BBB.....@@... BBB..........";
    assert!(gap(&after_call(huddle, None)) < 4);
    assert!(gap(&after_call(huddle, Some(CallKind::Spread))) >= 4);
}

#[test]
fn a_bot_builds_one_wall_between_the_caller_and_the_boss() {
    let hall = "BBB........ BBB......@. BBB........ ........... .....@.....";
    let scenario = after_call(hall, Some(CallKind::Wall));
    let walls: Vec<_> = scenario
        .sim
        .level()
        .tiles()
        .positions()
        .filter(|&pos| scenario.tile_key(pos) == "wall")
        .collect();
    assert_eq!(walls, [at(8, 1)]);
}

#[test]
fn a_bot_calls_for_what_it_needs_once_and_only_to_people() {
    for (attack, call) in [
        ("test_share", CallKind::Here),
        ("test_carry", CallKind::Spread),
        ("test_pin", CallKind::Wall),
    ] {
        for (people, expected) in [(&[PERSON][..], &[call][..]), (&[], &[])] {
            let mut scenario = Scenario::of("BBB..@..... BBB......@. BBB........");
            scenario.boss_uses_at(attack, at(9, 1));
            assert_eq!(play(&mut scenario, &mut bot(people), 60), expected, "{attack}");
        }
    }
    let mut scenario = Scenario::of(HALL);
    assert_eq!(play(scenario.hurt(1, 100), &mut bot(&[PERSON]), 60), [CallKind::Help]);
}
