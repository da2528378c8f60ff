//! Quick calls.

use std::sync::Arc;

use arena_protocol::*;

use super::fixture::{self, status};
use super::harness::Harness;
use crate::terminal::app::IoRequest;

fn ben_calls(test: &mut Harness) {
    (test.view.warnings, test.view.heroes[2].life) = (vec![], Life::Standing);
    test.room.members[1].name = "Ben".into();
    test.sync_room();
    test.view.actors[1].statuses = vec![status("wall_me!")];
    test.tick(&[Event::Cue { key: "wall_me!".into(), pos: test.view.actors[1].pos }]);
    test.wait(20);
}

#[test]
fn each_call_is_one_key() {
    let mut test = Harness::fight();
    test.type_keys("1234");
    assert_eq!(test.take_sent(), CallKind::ALL.map(|kind| ClientMessage::Call(Call::new(kind))));
}

#[test]
fn a_second_press_of_a_pick_makes_no_call() {
    let mut test = Harness::fight();
    Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
    test.sync();
    test.type_keys("p2");
    Arc::make_mut(&mut test.own.sheet).offer = None;
    test.tick(&[]);
    test.type_keys("2");
    assert!(matches!(test.take_sent()[..], [ClientMessage::Request(_)]));
}

#[test]
fn a_friends_call_is_drawn_at_them_and_rings_unless_they_are_muted() {
    let mut test = Harness::fight();
    test.view.shots.clear();
    ben_calls(&mut test);
    assert_eq!([8, 9, 10, 11].map(|x| test.tile(Pos::new(x, 9))).concat(), "Wall me!");
    test.assert_shows("Ben: “Wall me!”");
    assert!(test.app.take_io_requests().contains(&IoRequest::Bell));

    let mut test = Harness::fight();
    test.app.state.client.as_mut().unwrap().log.toggle_mute(MemberId(1));
    ben_calls(&mut test);
    test.assert_hides("Wall me!");
    assert!(!test.app.take_io_requests().contains(&IoRequest::Bell));
}
