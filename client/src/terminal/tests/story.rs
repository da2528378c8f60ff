//! The end screen's story, and the choice between the next challenge and a rematch.

use arena_protocol::*;

use super::fixture;
use super::harness::Harness;

fn ended() -> Harness {
    let mut test = Harness::fight();
    test.receive(&[ServerMessage::Story(fixture::story().into())]);
    test.end(fixture::credits(&["Ann", "Ben", "Cy"]));
    test.ms += 1000;
    test.take_sent();
    test
}

fn take(take: bool) -> ClientMessage {
    ClientMessage::TakeChallenge(filled!(TakeChallenge { take }))
}

#[test]
fn the_score_the_moments_and_the_builds_each_have_a_page() {
    for (row, lines) in [
        ("Score", [&["Saves", "×3", "+900"][..], &["Easy", "-20"]]),
        ("Moments", [&["+ 0:30", "Ann saves Cy"], &["x 1:00", "Ann falls"]]),
        ("Numbers and builds", [&["Ben", "4200"], &["Level 2 Human Warden", "Thick skin, Dagger"]]),
    ] {
        let mut test = ended();
        test.choose(row);
        lines.into_iter().for_each(|parts| test.assert_line(parts));
    }
}

#[test]
fn a_fall_is_marked_under_the_dip_in_the_partys_health() {
    let screen = ended().text(80, 24);
    let mut lines = screen.lines().skip_while(|line| !line.contains("│ Party"));
    let (party, marks) = (lines.next().unwrap(), lines.next().unwrap());
    let column = marks.chars().position(|mark| mark == 'x').unwrap();
    assert_eq!(party.chars().skip(column - 1).take(3).collect::<String>(), "█ █", "{screen}");
}

#[test]
fn enter_takes_the_challenge_and_r_is_always_a_rematch() {
    let mut test = ended();
    test.type_keys("\n");
    assert_eq!(test.take_sent(), [take(true)]);
    test.ms += 1000;
    test.type_keys("r");
    assert_eq!(test.take_sent(), [ClientMessage::Ready(true)]);

    (test.details.challenge_taken, test.ms) = (true, test.ms + 1000);
    test.sync_room();
    test.type_keys("R");
    assert_eq!(test.take_sent(), [take(false), ClientMessage::Ready(true)]);

    (test.room.host, test.ms) = (Some(MemberId(1)), test.ms + 1000);
    test.sync_room();
    test.type_keys("r");
    assert_eq!(test.take_sent(), []);
    test.ms += 1000;
    test.type_keys("n");
    assert_eq!(test.take_sent(), [ClientMessage::Ready(true)]);
}

#[test]
fn new_feats_and_records_are_shown_until_the_next_run() {
    let mut test = ended();
    let reward = filled!(Reward { kind: "title".into(), name: "the Bold".into() });
    let feat = filled!(Feat { name: "Bullfighter".into(), reward });
    test.receive(&[ServerMessage::Achievements(filled!(Achievements {
        feats: vec![filled!(EarnedFeat { seat: SeatId(1), feat })],
        records: vec!["Deepest descent: depth 7".into()],
    }))]);
    test.assert_shows("Ben: Bullfighter earns the title “the Bold”");
    test.assert_shows("Deepest descent: depth 7");
    test.room.phase = RoomPhase::Playing;
    test.sync();
    test.end(Credits::default());
    test.assert_hides("Bullfighter");
    test.assert_hides("Next challenge");
}
