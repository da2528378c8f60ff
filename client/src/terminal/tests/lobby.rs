//! The lobby, the host's powers, and what is asked before it is given up.

use arena_protocol::*;

use super::fixture;
use super::harness::Harness;

fn with_saved_descent() -> Harness {
    let mut test = Harness::lobby();
    (test.room.options.mode, test.room.saved_depth) = (Mode::Descent, Some(2));
    test.details.saved_seats = vec![SeatId(0)];
    test.sync_room();
    test
}

fn own_details(change: impl FnOnce(&mut MemberDetails)) -> Vec<MemberDetails> {
    let mut details = MemberDetails::default();
    change(&mut details);
    vec![details]
}

#[test]
fn a_full_party_the_invite_the_boss_the_keys_and_ready_fit_the_smallest_window() {
    let mut test = Harness::lobby();
    test.room.members.extend((3..8).map(|seat| Member {
        id: MemberId(seat.into()),
        name: format!("Friend {seat}"),
        seat: Some(SeatId(seat)),
        ..Member::default()
    }));
    test.details.boss = Some(BossId(0));
    test.sync_room();
    for text in [
        "?room=KQ7M2X",
        "The Cave Tyrant. All about",
        "W A S D move",
        "@8 Friend 7",
        "▸ Ready",
        "All about Ranger.",
        "More",
    ] {
        test.assert_shows(text);
    }
    test.assert_hides("20% more health");
    test.choose("Ranger");
    assert_eq!(test.take_sent(), [ClientMessage::Choose { class: ClassId(1), race: RaceId(0) }]);
}

#[test]
fn the_host_runs_the_room_and_a_guest_only_mutes() {
    let mut test = Harness::lobby();
    test.choose("Game options");
    test.type_keys("↓↓←\x1b");
    for row in ["More", "People", "Zoe", "Remove", "Yes, remove"] {
        test.choose(row);
    }
    let hard = RoomOptions { difficulty: Difficulty::Hard, ..RoomOptions::default() };
    let commands = [HostCommand::SetOptions(hard), HostCommand::Kick(MemberId(2))];
    assert_eq!(test.take_sent(), commands.map(ClientMessage::Host));
    test.room.host = Some(MemberId(1));
    test.sync_room();
    test.receive(&[ServerMessage::Chat { from: MemberId(2), text: "noise".into() }]);
    test.assert_shows("noise");
    test.assert_hides("Remove");
    test.choose("Mute");
    test.assert_hides("noise");
}

#[test]
fn a_boss_that_the_daily_seed_picks_is_named_and_cannot_be_changed() {
    let mut test = Harness::lobby();
    (test.room.options.seed, test.details.boss) = (SeedChoice::Daily, Some(BossId(0)));
    test.sync_room();
    test.assert_shows("Boss    The Cave Tyrant");
    test.choose("Game options");
    test.choose("Boss");
    test.assert_shows("The daily seed picks the boss.");
    assert_eq!(test.take_sent(), []);
}

#[test]
fn a_saved_descent_is_shown_as_locked_and_can_be_started_anew() {
    let mut test = with_saved_descent();
    test.assert_shows("It goes on at depth 2");
    test.assert_hides("All about Ranger");
    for path in [
        &["More", "Class"][..],
        &["More", "Race"],
        &["Game options", "Difficulty"],
        &["Game options", "Seed"],
        &["Game options", "Oaths", "Oath of"],
    ] {
        path.iter().for_each(|row| test.choose(row));
        test.assert_shows(if path[0] == "More" { "Your saved hero" } else { "A saved descent" });
        test.type_keys("→\x1b\x1b");
    }
    test.choose("New descent");
    assert_eq!(test.take_sent(), []);
    test.choose("Yes");
    let mut order = NewDescent::default();
    order.depth = 2;
    assert_eq!(test.take_sent(), [ClientMessage::NewDescent(order)]);
}

#[test]
fn what_loses_a_run_or_a_save_is_asked_first_and_enter_says_no() {
    let alone = || {
        let mut test = Harness::fight();
        test.room.members.truncate(1);
        test.sync_room();
        test.type_keys("\x1b");
        test
    };
    let saved = || {
        let mut test = with_saved_descent();
        test.choose("More");
        test
    };
    for (mut test, row, cost) in [
        (alone(), "Watch instead", "you lose your hero and the run"),
        (alone(), "Leave the room", "you lose your hero and the run"),
        (alone(), "Give up", "The run ends for everybody"),
        (saved(), "Leave the room", "your place in the saved descent"),
        (saved(), "Watch instead", "your place in the saved descent"),
    ] {
        test.choose(row);
        test.assert_shows(cost);
        test.type_keys("\n");
        test.assert_shows(&format!("▸ {row}"));
        assert_eq!(test.take_sent(), []);
    }
}

#[test]
fn a_late_joiner_picks_a_class_and_the_roster_names_the_real_heroes() {
    let mut test = Harness::fight();
    test.details.members = own_details(|me| {
        (me.choosing_hero, me.chosen_class, me.chosen_race) = (true, ClassId(1), RaceId(1));
    });
    test.sync_room();
    test.assert_shows("▸ Ranger");
    test.assert_shows("@1 Ann             ◆ Warden");
    test.choose("Ranger");
    assert_eq!(test.take_sent(), [ClientMessage::Choose { class: ClassId(1), race: RaceId(1) }]);
    test.details.members.clear();
    test.sync_room();
    test.assert_hides("Pick a class");
}

#[test]
fn a_draining_server_says_why_no_run_starts() {
    let mut test = Harness::lobby();
    test.details.draining = true;
    test.sync_room();
    test.choose("Ready");
    test.assert_shows("until the server has restarted");
    assert_eq!(test.take_sent(), []);
}

#[test]
fn the_host_picks_up_to_three_aspects_and_the_lobby_names_them() {
    let keys = |keys: &[&str]| keys.iter().map(|&key| key.to_owned()).collect::<Vec<_>>();
    let mut test = Harness::lobby();
    test.details.aspects = keys(&["hungry", "echoing", "dark"]);
    test.sync_room();
    test.assert_shows("Aspects Hungry, Echoing, Dark");
    for row in ["Game options", "Aspects", "Shrinking", "Echoing"] {
        test.choose(row);
    }
    let set = filled!(SetAspects { keys: keys(&["hungry", "dark"]) });
    assert_eq!(test.take_sent(), [ClientMessage::SetAspects(set)]);
    test.details.aspect_source = "daily".into();
    test.sync_room();
    test.choose("Dark");
    assert_eq!(test.take_sent(), []);
    test.assert_shows("The daily seed picks the aspects.");
}

#[test]
fn a_table_that_does_not_fit_shortens_all_but_the_selected_row() {
    let (mut test, mut catalogue) = (Harness::lobby(), fixture::catalogue());
    catalogue.classes[0].entry.description = "Holds the front, ".repeat(6) + "to the last.";
    catalogue.classes.extend(vec![catalogue.classes[0].clone(); 3]);
    test.receive(&[ServerMessage::Catalogue(catalogue.into())]);
    test.assert_shows("More");
    test.assert_hides("last.");
    test.type_keys("↓");
    test.assert_shows("last.");
}
