//! The hall of fame and the replay viewer.

use arena_protocol::*;
use serde_json::json;

use super::fixture;
use super::harness::Harness;
use crate::Link;
use crate::terminal::Options;
use crate::terminal::app::App;
use crate::terminal::config::Config;

const FRAMES: u32 = 2000;

fn ranked() -> Harness {
    let mut test = Harness::fight();
    let (mut credits, mut board) = (fixture::credits(&["Ann"]), Board::default());
    (board.name, board.query) = ("The Cave Tyrant, solo".into(), "players=1".into());
    credits.board = Some(board);
    test.end(credits);
    test.receive(&[ServerMessage::Recorded(Recorded {
        replay: Some("R1".into()),
        rank: Some(22),
    })]);
    test
}

/// The own hero's column goes up by one every 100 ticks.
fn recording() -> Vec<u8> {
    let (mut view, mut bytes) = (View { tick: 0, ..fixture::view() }, Vec::new());
    let mut stream = ViewStream::new(&view);
    for tick in 0..FRAMES {
        let mut frame = Vec::new();
        if tick == 0 {
            let room = RoomState { phase: RoomPhase::Playing, ..fixture::room() };
            write_message(&ServerMessage::Catalogue(fixture::catalogue().into()), &mut frame);
            write_message(&ServerMessage::Room(room), &mut frame);
            stream.write_snapshot(&mut frame);
        } else {
            (view.tick, view.actors[0].pos.x) = (tick, 5 + (tick / 100) as u8);
            stream.write_tick(&view, &[], &mut frame);
        }
        bytes.extend((frame.len() as u32).to_le_bytes().into_iter().chain(frame));
    }
    bytes
}

#[test]
fn a_rank_names_its_board_and_opens_it_at_that_rank() {
    let mut test = ranked();
    test.assert_shows("Number 22 on the board “The Cave Tyrant, solo”");
    test.choose("Hall of fame");
    let row = json!({ "rank": 22, "score": 880, "heroes": [{ "name": "Ann" }], "assisted": true });
    let page = json!({ "board": "Solo", "page": 3, "perPage": 10, "total": 22, "scores": [row] });
    let path = test.answer(Ok(page.to_string().into()));
    assert_eq!(path, "api/scores?page=3&players=1&perPage=10");
    for text in ["Solo (22)", "3/3", "880", "Ann", "assisted"] {
        test.assert_shows(text);
    }
    test.choose("Filters");
    test.choose("Bots");
    let path = test.answer(Err("The hall is busy.".into()));
    assert_eq!(path, "api/scores?bots=false&players=1&perPage=10");
    test.type_keys("\x1b");
    test.assert_shows("The hall is busy.");
}

#[test]
fn a_replay_plays_and_rewinds_even_from_its_end() {
    let mut test = ranked();
    test.choose("Watch the replay");
    assert_eq!(test.answer(Ok(recording())), "api/replays/R1/frames");
    test.ms += 3500;
    assert_eq!(test.tile(Pos::new(6, 7)), "@1");
    test.ms += 100_000;
    test.assert_shows("1:06/1:06");
    test.type_keys("←←");
    test.assert_shows("0:56/1:06");
    assert_eq!(test.tile(Pos::new(21, 7)), "@1");
    test.type_keys("\x1b");
    test.assert_shows("D E F E A T");
}

#[test]
fn what_is_no_replay_is_refused_in_a_sentence() {
    for body in [&b""[..], b"<html>", b"\x01\0\0\0\x1f"] {
        let mut test = ranked();
        test.choose("Watch the replay");
        test.answer(Ok(body.into()));
        test.assert_shows("This replay cannot be read.");
    }
}

#[test]
fn an_award_and_a_link_open_the_replay_just_before_their_moment() {
    let mut award = ranked();
    award.receive(&[ServerMessage::Story(fixture::story().into())]);
    award.choose("Zoe");
    let link = Link::parse("cave.example/?replay=R1&tick=1320&seat=2.").ok();
    let options = Options { link, ..Options::default() };
    for mut test in [award, Harness::of(App::new(options, Config::default(), None, None))] {
        assert_eq!(test.answer(Ok(recording())), "api/replays/R1/frames");
        test.assert_shows("0:40/1:06");
        assert_eq!(test.app.state.shown_replay().unwrap().client.followed, Some(SeatId(2)));
    }
}

#[test]
fn outside_a_room_a_run_without_a_replay_says_so() {
    let mut test = Harness::of(App::new(Options::default(), Config::default(), None, None));
    test.choose("Hall of fame");
    let page = json!({ "scores": [{ "rank": 1, "aspectNames": ["Hungry"] }] });
    assert_eq!(test.answer(Ok(page.to_string().into())), "api/scores?rules=current&perPage=10");
    test.choose("1.");
    test.assert_shows("Hungry");
    test.assert_shows("That run has no replay.");
}
