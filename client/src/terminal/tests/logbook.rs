//! What carries over between runs: the party's logbook and name, and a player's feats and looks.

use arena_protocol::*;

use super::harness::Harness;

fn reward(kind: &str, name: &str) -> Reward {
    filled!(Reward { kind: kind.into(), name: name.into(), pattern: "chevron".into() })
}

#[test]
fn the_logbook_shows_victories_runs_and_members_and_opens_their_replays() {
    let (mut test, name) = (Harness::lobby(), String::from("The Cave Tyrant"));
    let record = filled!(PartyRecord {
        boss: Some("the_cave_tyrant".into()),
        name: name.clone(),
        difficulty: Difficulty::Hard,
        aspects: vec!["hungry".into()],
        victories: 2,
        best_ticks: Some(5760),
    });
    let run = filled!(LoggedRun {
        boss_name: name,
        finished_at: 1_800_000_000,
        replay: Some("R7".into())
    });
    let member = filled!(MemberTally { name: "Di".into(), runs: 3, victories: 2 });
    let (records, history, members) = (vec![record], vec![run], vec![member]);
    let book = filled!(Logbook { runs: 3, victories: 2, records, history, members });
    test.receive(&[ServerMessage::Logbook(book)]);
    test.choose("Logbook");
    test.assert_line(&["The Cave Tyrant", "-         -      3:12"]);
    for (row, text) in [("Victories", "Hard · Hungry · 2 wins"), ("Members", "3 runs, 2 won")] {
        test.choose(row);
        test.assert_shows(text);
        test.type_keys("\x1b");
    }
    test.choose("Past runs");
    test.assert_shows("Lost · 2027-01-15");
    test.choose("The Cave Tyrant");
    assert_eq!(test.answer(Err(String::new())), "api/replays/R7/frames");
}

#[test]
fn the_host_names_the_party_and_the_link_is_called_kept_only_once_it_is() {
    let mut test = Harness::lobby();
    for row in ["More", "Logbook", "Name the party"] {
        test.choose(row);
    }
    test.type_keys("Moles\n");
    let named = ClientMessage::NameParty(filled!(NameParty { name: "Moles".into() }));
    assert_eq!(test.take_sent(), [named]);
    test.assert_hides("pin it");
    (test.details.party_name, test.details.link_kept) = (Some("Moles".into()), true);
    test.sync_room();
    test.assert_shows("pin it");
    test.type_keys("\x1b\x1b");
    test.assert_shows("Moles · room");
}

#[test]
fn only_earned_looks_can_be_worn_and_everybody_sees_them() {
    let mut test = Harness::lobby();
    let feat = |key: &str, progress, reward| {
        filled!(Feat { key: key.into(), name: key.into(), goal: 3, progress, reward })
    };
    let feats = vec![
        feat("Mole", 2, reward("title", "the Deep")),
        feat("Mason", 3, reward("title", "the Bold")),
    ];
    let looks = filled!(Looks { banner: Some("Old".into()) });
    let profile = filled!(Profile { feats, nearest: vec!["Mole".into()], looks });
    test.receive(&[ServerMessage::Profile(profile)]);
    test.choose("More");
    test.choose("Feats and looks");
    test.assert_shows("2/3 Mole");
    test.choose("Title");
    test.choose("Colour");
    let worn = filled!(Looks { title: Some("Mason".into()), banner: Some("Old".into()) });
    assert_eq!(test.take_sent(), [ClientMessage::Looks(worn)]);
    let looks = vec![reward("title", "the Bold"), reward("banner", "Red")];
    test.details.members = vec![filled!(MemberDetails { id: MemberId(2), looks })];
    test.sync_room();
    test.type_keys("\x1b\x1b");
    test.assert_line(&["@3 >> Zoe", "the Bold"]);
}
