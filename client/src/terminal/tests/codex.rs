//! The codex shows what the catalogue holds.

use arena_protocol::*;

use super::fixture;
use super::harness::Harness;

#[test]
fn a_boss_is_listed_with_each_attack_and_its_answer() {
    let mut test = Harness::lobby();
    for row in ["More", "Codex", "Bosses", "The Cave Tyrant"] {
        test.choose(row);
    }
    for text in ["|O\\/O|", "From phase 1", "// Stomp", "From phase 2", "++ Crush", "about Crush"] {
        test.assert_shows(text);
    }
    test.assert_hides("Breath");
}

#[test]
fn content_that_the_server_adds_is_in_it_as_it_is_drawn() {
    let (mut test, mut catalogue) = (Harness::lobby(), fixture::catalogue());
    let mut acid = catalogue.tiles[fixture::LAVA.index()].clone();
    (acid.entry.name, acid.entry.glyph) = ("Acid".into(), "o".into());
    catalogue.tiles.push(acid);
    catalogue.perks[0].tags.push("upgrade:bulwark".into());
    test.receive(&[ServerMessage::Catalogue(catalogue.into())]);
    test.type_keys("k");
    test.assert_hides("Items");
    test.choose("Terrain");
    test.assert_line(&["Acid", "o!"]);
    test.type_keys("\x1b");
    test.choose("Classes");
    test.choose("Warden");
    test.assert_shows("• Thick skin: All about");
}

#[test]
fn reading_it_pauses_a_solo_fight_as_the_help_does() {
    let mut test = Harness::fight();
    test.type_keys("k");
    test.choose("Bosses");
    test.type_keys("\x1b\x1b");
    let told = test.take_sent().into_iter().filter_map(|message| match message {
        ClientMessage::Help(help) => Some(help.open),
        _ => None,
    });
    assert_eq!(told.collect::<Vec<_>>(), [true, false]);
}

#[test]
fn outside_a_room_it_is_fetched_from_the_server() {
    let mut test = Harness::lobby();
    for row in ["More", "Leave the room", "Codex"] {
        test.choose(row);
    }
    test.answer(Ok(b"<html>".into()));
    test.assert_shows("catalogue cannot be read");
    test.type_keys("\x1b");
    test.choose("Codex");
    assert_eq!(test.answer(Ok(PackedCatalogue::new(&fixture::catalogue()).zlib)), "api/catalogue");
    let feats = br#"{"feats": [{"name": "Bullfighter", "goal": 3}]}"#;
    assert_eq!(test.answer(Ok(feats.into())), "api/feats");
    test.assert_line(&["Aspects", "4"]);
    test.choose("Feats");
    test.assert_shows("[ ] Bullfighter");
}
