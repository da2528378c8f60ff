//! A player's choices are their own, take effect when they are made, and are shown beforehand.

use arena_client::Session;
use arena_protocol::{
    Action, ClassId, ClientMessage, Destination, Hello, HostCommand, ItemId, Offer, Request,
    RoomPhase, SeatId, ServerMessage, Sheet, Slot,
};
use arena_server::replay::verify;
use arena_tests::{Harness, hello};
use serde_json::json;

use crate::{descent, play_to_the_end, sturdy};

/// Resumes a descent in which every hero wears a dagger, carries a better weapon and is owed a perk.
fn resume_with_gear(harness: &mut Harness) {
    harness.start(descent());
    harness.disk.replays.clear();
    let room = harness.disk.room.as_mut().unwrap();
    let mut progress = json!(room.progress);
    for hero in progress["checkpoint"]["heroes"].as_array_mut().unwrap() {
        hero["picksOwed"] = json!(1);
        hero["items"] = json!([
            { "item": "dagger", "grade": 0, "worn": "MainHand" },
            { "item": "short_sword", "grade": 2 },
        ]);
    }
    room.progress = serde_json::from_value(progress).unwrap();
    harness.crash();
    (0..harness.clients.len()).for_each(|who| harness.reconnect(who));
    harness.start(descent());
}

fn fight(players: usize) -> Harness {
    let mut harness = Harness::of(players, sturdy(5000));
    resume_with_gear(&mut harness);
    harness
}

fn paused(players: usize) -> Harness {
    let mut harness = fight(players);
    harness.command(0, HostCommand::Pause(true));
    harness
}

/// As the client has it.
fn sheet(harness: &Harness, who: usize) -> Sheet {
    Sheet::clone(&harness.clients[who].own().unwrap().sheet)
}

fn weapon(harness: &Harness, who: usize) -> ItemId {
    sheet(harness, who).items.iter().find(|item| item.worn.is_some()).unwrap().id
}

fn request(harness: &mut Harness, who: usize, action: Action) {
    let client = &harness.clients[who];
    let (seq, tick) = (client.own().unwrap().vitals.ack + 1, client.view().unwrap().tick + 1);
    harness.say(who, ClientMessage::Request(Request { seq, tick, action }));
}

fn pick(harness: &mut Harness, who: usize) {
    let offer = sheet(harness, who).offer.unwrap().serial;
    request(harness, who, Action::Pick { offer, choice: 0 });
}

fn refusals(harness: &Harness, who: usize) -> Vec<&str> {
    let received = harness.clients[who].received.iter();
    let refused = received.filter_map(|message| match message {
        ServerMessage::RequestRefused(refused) => Some(refused.text.as_str()),
        _ => None,
    });
    refused.collect()
}

#[test]
fn a_stand_in_leaves_the_offer_and_the_gear_alone_while_a_bot_chooses_for_itself() {
    let mut harness = Harness::of(3, sturdy(1));
    // A Warden, who has a use for a sword.
    harness.command(0, HostCommand::AddBot(Some(ClassId(0))));
    resume_with_gear(&mut harness);
    let choices = |harness: &Harness, seat| {
        let Sheet { perks, items, offer, .. } = &*harness.sim().own(SeatId(seat)).unwrap().sheet;
        let weapons = items.iter().filter(|item| item.fits.contains(&Slot::MainHand));
        let worn: Vec<_> = weapons.filter_map(|item| Some((item.id, item.worn?))).collect();
        (perks.clone(), worn, offer.as_ref().map(|offer| offer.choices.clone()))
    };
    let before = [1, 2].map(|seat| choices(&harness, seat));
    assert!(before.iter().all(|(.., offer)| offer.is_some()));

    // One reloads, and the other reads a page.
    harness.cut(1);
    harness.clients[0].bot_driver = Some(arena_client::BotDriver::new(1));
    let has_played = |harness: &Harness| harness.sim().own(SeatId(2)).unwrap().vitals.ack > 0;
    harness.until("a bot stands in for the reader", has_played);
    harness.wait(10);
    assert_eq!([1, 2].map(|seat| choices(&harness, seat)), before);
    let Sheet { perks, items, .. } = &*harness.sim().own(SeatId(3)).unwrap().sheet;
    let sword = items.iter().find(|item| item.entry.key == "short_sword").unwrap();
    assert!(!perks.is_empty() && sword.worn.is_some(), "{perks:?} {sword:?}");
}

#[test]
fn a_bot_that_gets_the_seat_of_a_stand_in_chooses_for_itself() {
    let mut harness = fight(2);
    let away = harness.clients[1].id();
    harness.cut(1);
    harness.tick();
    harness.command(0, HostCommand::Kick(away));
    harness.command(0, HostCommand::AddBot(None));
    harness.wait(10);
    assert_eq!(harness.sim().own(SeatId(1)).unwrap().sheet.perks.len(), 1);
}

#[test]
fn a_choice_during_a_pause_takes_effect_at_once_for_both_ends_of_a_gift() {
    let mut harness = paused(2);
    let (tick, carried) = (harness.sim().view().tick, sheet(&harness, 1).items.len());
    pick(&mut harness, 0);
    assert_eq!((sheet(&harness, 0).perks.len(), sheet(&harness, 0).offer), (1, None));
    let gift = weapon(&harness, 0);
    request(&mut harness, 0, Action::Give(gift, SeatId(1)));
    assert_eq!(sheet(&harness, 1).items.len(), carried + 1);
    assert_eq!((harness.sim().view().tick, harness.phase()), (tick, RoomPhase::Paused));

    // The harness compares every client's View with the server's once ticks come again.
    harness.reconnect(1);
    harness.command(0, HostCommand::Pause(false));
    harness.wait(2);
    assert!(!harness.clients[1].view().unwrap().heroes[0].choosing);
}

#[test]
fn a_choice_that_crosses_the_pause_on_its_way_is_made_before_the_next() {
    let mut harness = fight(1);
    let worn = weapon(&harness, 0);
    pick(&mut harness, 0);
    harness.command(0, HostCommand::Pause(true));
    let drop = Request { seq: 2, tick: 0, action: Action::Drop(worn) };
    harness.say(0, ClientMessage::Request(drop));
    harness.command(0, HostCommand::Pause(false));
    harness.wait(1);
    let own = harness.clients[0].own().unwrap();
    assert_eq!((own.vitals.ack, own.sheet.perks.len()), (2, 1));
}

#[test]
fn choices_of_a_pause_outlast_a_kill_and_the_replay_verifies() {
    let mut harness = paused(2);
    for who in 0..2 {
        pick(&mut harness, who);
        harness.wait(2);
        let hash = harness.sim().hash();
        harness.crash();
        (0..2).for_each(|who| harness.reconnect(who));
        assert_eq!((harness.sim().hash(), sheet(&harness, who).perks.len()), (hash, 1));
    }
    harness.command(0, HostCommand::Pause(false));
    play_to_the_end(&mut harness);
    let replay = &harness.disk.replays[&harness.disk.results[0].id];
    assert_eq!(verify(&replay[..]).unwrap().hash, harness.sim().hash());
}

#[test]
fn a_flood_of_choices_during_a_pause_leaves_a_run_that_can_be_restored() {
    let mut harness = paused(1);
    let worn = weapon(&harness, 0);
    (0..4200).for_each(|_| request(&mut harness, 0, Action::Unequip(worn)));
    harness.command(0, HostCommand::Pause(false));
    harness.tick();
    let hash = harness.sim().hash();
    harness.restart();
    assert_eq!(harness.sim().hash(), hash);
}

#[test]
fn an_offer_is_the_same_after_a_restart() {
    let mut harness = fight(1);
    harness.wait(1);
    let choices = |harness: &Harness| {
        let offer = harness.sim().own(SeatId(0)).unwrap().sheet.offer.clone();
        offer.map(|Offer { choices, queued, .. }| (choices, queued)).expect("an offer waits")
    };
    let before = choices(&harness);
    harness.restart();
    assert_eq!(choices(&harness), before, "in the restored run");

    harness.disk.replays.clear();
    harness.crash();
    harness.reconnect(0);
    harness.command(0, HostCommand::Start);
    assert_eq!(choices(&harness), before, "at the checkpoint");
}

#[test]
fn previews_follow_the_gear_and_go_only_to_the_seat_and_only_when_they_change() {
    let mut harness = fight(1);
    let eye = harness.connect(Hello { spectate: true, ..hello("Eye", Destination::NewRoom) });
    harness.clients[0].received.clear();
    let times_sent = |harness: &Harness, who: usize| {
        let received = harness.clients[who].received.iter();
        received.filter(|message| matches!(message, ServerMessage::ItemPreviews(_))).count()
    };
    let real = |harness: &Harness| harness.sim().item_previews(SeatId(0)).unwrap().to_vec();
    harness.wait(2);
    let (before, worn) = (real(&harness), weapon(&harness, 0));
    assert!(!before.is_empty() && harness.clients[0].previews() == before);
    assert_eq!([0, eye].map(|who| times_sent(&harness, who)), [0, 0]);

    harness.command(0, HostCommand::Pause(true));
    request(&mut harness, 0, Action::Unequip(worn));
    assert!(real(&harness) != before && harness.clients[0].previews() == real(&harness));
    assert_eq!([0, eye].map(|who| times_sent(&harness, who)), [1, 0]);

    let token = harness.clients[0].welcome().map(|welcome| welcome.token.clone());
    let tab = harness.connect(Hello { token, ..hello("", Destination::NewRoom) });
    assert_eq!(harness.clients[tab].previews(), real(&harness));
}

#[test]
fn everybody_but_protocol_1_is_sent_the_partys_builds_on_joining_and_when_they_change() {
    let mut harness = fight(2);
    let watcher =
        |name, version| Hello { spectate: true, version, ..hello(name, Destination::NewRoom) };
    let eye = harness.connect(watcher("Eye", 2));
    let old = harness.connect_from([127, 0, 0, 1].into(), Session::new(watcher("Old", 1)));
    harness.wait(2);
    let before = harness.sim().builds().heroes.clone();
    assert!(before.len() == 2 && harness.clients[eye].builds() == before);

    harness.command(0, HostCommand::Pause(true));
    let worn = weapon(&harness, 0);
    request(&mut harness, 0, Action::Unequip(worn));
    let after = harness.sim().builds().heroes.clone();
    assert_eq!(after[0].items.len() + 1, before[0].items.len());
    assert!([0, 1, eye].iter().all(|&who| harness.clients[who].builds() == after));
    assert!(harness.clients[old].builds().is_empty());
}

#[test]
fn a_refusal_is_told_once_to_its_seat_alone_and_never_to_protocol_1() {
    let mut harness = Harness::of(2, sturdy(1));
    let hello = Hello { version: 1, ..hello("Old", Destination::NewRoom) };
    let old = harness.connect_from([127, 0, 0, 1].into(), Session::new(hello));
    resume_with_gear(&mut harness);
    [0, old].into_iter().for_each(|who| request(&mut harness, who, Action::Potion));
    harness.tick();
    assert_eq!(refusals(&harness, 0), ["Already at full health"]);

    harness.command(0, HostCommand::Pause(true));
    for who in 0..2 {
        let worn = weapon(&harness, who);
        request(&mut harness, who, Action::Give(worn, SeatId(7)));
        assert_eq!(refusals(&harness, who).last(), Some(&"Nobody is there to take it"));
    }
    harness.command(0, HostCommand::Pause(false));
    harness.wait(1);
    assert_eq!([0, 1, old].map(|who| refusals(&harness, who).len()), [2, 1, 0]);
}
