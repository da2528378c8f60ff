//! The pages of a fight and its result say what the server says.

use std::sync::Arc;

use arena_protocol::*;

use super::fixture;
use super::harness::Harness;

fn help(open: bool) -> ClientMessage {
    let mut help = Help::default();
    help.open = open;
    ClientMessage::Help(help)
}

#[test]
fn perks_are_picked_and_items_handled_also_during_a_pause() {
    for phase in [RoomPhase::Playing, RoomPhase::Paused] {
        let mut test = Harness::fight();
        Arc::make_mut(&mut test.own.sheet).offer = Some(fixture::offer());
        test.room.phase = phase;
        test.sync();
        test.type_keys("p2i");
        for row in ["Long sword", "Equip: main hand", "Long sword", "Give to Zoe"] {
            test.choose(row);
        }
        let (pick, sword) = (Action::Pick { offer: 7, choice: 1 }, ItemId(2));
        let expected = [pick, Action::Equip(sword, Slot::MainHand), Action::Give(sword, SeatId(2))];
        assert_eq!(test.take_actions(), expected);
    }
}

#[test]
fn an_item_is_compared_by_the_servers_preview_for_each_slot() {
    let mut test = Harness::fight();
    Arc::make_mut(&mut test.own.sheet).items[1].fits.push(Slot::OffHand);
    test.sync();
    let change = |name: &str, value| vec![Amount { name: name.into(), value, unit: "%".into() }];
    let mut previews = ItemPreviews::default();
    previews.items = vec![
        ItemPreview::new(ItemId(1), None, change("Damage", -3), vec![]),
        ItemPreview::new(ItemId(2), Some(Slot::MainHand), change("Damage", 14), vec![ItemId(1)]),
        ItemPreview::new(ItemId(2), Some(Slot::OffHand), change("Speed", 20), vec![]),
    ];
    previews.items[1].attack = Some(AbilityId(1));
    test.receive(&[ServerMessage::ItemPreviews(previews)]);
    test.type_keys("i↓");
    test.assert_shows("becomes Taunt.");
    for text in ["As main hand, in place of Dagger: +14%", "As off hand: +20% Speed"] {
        test.assert_shows(text);
    }
    // The difference between the two items' own numbers.
    test.assert_hides("+5");
    test.choose("Dagger");
    test.assert_shows("Without it: -3% Damage");
}

#[test]
fn an_offer_shows_every_card_whole_and_covers_nobody() {
    let mut test = Harness::fight();
    let mut offer = fixture::offer();
    offer.choices[2].notes[0].text = "only for this hero".into();
    Arc::make_mut(&mut test.own.sheet).offer = Some(offer);
    test.view.actors[0].pos = Pos::new(20, 10);
    test.view.run.stage = Stage::Lull { until: 9000 };
    test.sync();
    for text in ["All about Ricochet.", "+ only for this hero", "@→", "|O\\/O|"] {
        test.assert_shows(text);
    }
}

#[test]
fn help_tells_the_server_while_it_is_open() {
    let mut test = Harness::fight();
    test.type_keys("?");
    assert_eq!(test.take_sent(), [help(true)]);
    test.assert_hides("paused");
    (test.room.phase, test.details.pause) = (RoomPhase::Paused, Some("help".into()));
    test.sync_room();
    test.assert_shows("Help · the fight is paused");
    test.receive(&[fixture::refusal("restarting", true)]);
    test.take_sent();
    test.welcome();
    assert_eq!(test.take_sent(), [help(true)]);
    test.type_keys("\x1b");
    assert_eq!(test.take_sent(), [help(false)]);
}

#[test]
fn the_result_keeps_the_names_of_those_who_played() {
    let mut test = Harness::fight();
    let mut credits = fixture::credits(&["Ann", "Ben", "Cy", "Di"]);
    credits.assisted = true;
    test.end(credits);
    test.room.members.remove(2);
    test.room.members[1].name = "Newcomer".into();
    test.sync_room();
    for text in ["  Ben ", "  Cy ", "Left earlier: Di", "assisted"] {
        test.assert_shows(text);
    }
    for text in ["Newcomer", "Hero 3", "ready   Dealt", "depth"] {
        test.assert_hides(text);
    }
}

#[test]
fn a_rematch_starts_with_the_chat_but_not_the_last_fights_log() {
    let mut test = Harness::fight();
    let (text, hero) = ("{hero} falls.".into(), Some(SeatId(0)));
    test.tick(&[Event::Log { tone: Tone::Bad, text, hero, other: None }]);
    test.receive(&[ServerMessage::Chat { from: MemberId(1), text: "again".into() }]);
    test.end(Credits::default());
    test.assert_shows("Ann falls.");
    test.room.phase = RoomPhase::Playing;
    test.sync();
    test.assert_shows("again");
    test.assert_hides("Ann falls.");
}

#[test]
fn a_card_shows_its_rarity_and_friend_and_the_reroll_is_offered_while_it_lasts() {
    let (mut test, mut offer) = (Harness::fight(), fixture::offer());
    Arc::make_mut(&mut test.own.sheet).offer = Some(offer.clone());
    test.sync();
    test.type_keys("p0");
    test.assert_hides("Reroll");
    offer.choices[0].tags = ["rarity:epic", "friend:2", "rerollable"].map(String::from).into();
    Arc::make_mut(&mut test.own.sheet).offer = Some(offer);
    test.sync();
    test.assert_line(&["Thick skin", "epic", "With Zoe"]);
    test.type_keys("0");
    assert_eq!(test.take_actions(), [Action::Pick { offer: 7, choice: 255 }]);
}

#[test]
fn the_partys_builds_name_each_duos_friend() {
    let mut test = Harness::fight();
    let build = |seat, friend| {
        filled!(HeroBuild {
            seat: SeatId(seat),
            classes: vec![(ClassId(1), 2)],
            perks: vec![PerkId(0)],
            abilities: vec![AbilityId(2)],
            items: vec!["Spear".into()],
            duos: vec![filled!(Duo { friend })],
        })
    };
    let heroes = vec![build(0, Some(SeatId(2))), build(2, None)];
    test.receive(&[ServerMessage::PartyBuilds(filled!(PartyBuilds { heroes }))]);
    test.type_keys("c");
    test.assert_line(&["Thick skin", "(with Zoe"]);
    test.type_keys("v");
    test.assert_line(&["Ann", "Ranger 2 · Strike, Bulwark"]);
    test.assert_shows("Thick skin (no friend completes it now), Spear");
    test.choose("Zoe");
    test.assert_line(&["Bulwark", "All about Bulwark."]);
}
