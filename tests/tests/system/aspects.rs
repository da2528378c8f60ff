//! Choosing aspects in a room, and every place that then shows them.

use arena_protocol::{
    ClientMessage, HostCommand, NewDescent, RoomOptions, SeedChoice, SetAspects, TakeChallenge,
    filled,
};
use arena_server::replay::verify;
use arena_server::room::RoomConfig;
use arena_sim::Content;
use arena_tests::{Harness, latest};

use crate::{arena, descent, play_to_the_end, sturdy};

fn pick(harness: &mut Harness, who: usize, keys: &[&str]) {
    let keys = keys.iter().map(|key| key.to_string()).collect();
    harness.say(who, ClientMessage::SetAspects(filled!(SetAspects { keys })));
}

fn roll(harness: &mut Harness) {
    harness.say(0, ClientMessage::SetAspects(filled!(SetAspects { roll: true })));
}

/// As the last client is told, such as `host: echoing, molten`.
fn shown(harness: &Harness) -> String {
    let details = harness.clients.last().unwrap().details();
    format!("{}: {}", details.aspect_source, details.aspects.join(", "))
}

fn in_play(harness: &Harness) -> String {
    let content = harness.room.content();
    let keys = harness.sim().aspects().iter().map(|id| content.aspect_keys()[id.index()].clone());
    keys.collect::<Vec<_>>().join(", ")
}

fn restart(harness: &mut Harness) {
    harness.restart();
    (0..harness.clients.len()).for_each(|who| harness.reconnect(who));
}

#[test]
fn the_host_picks_up_to_three_and_those_who_were_ready_are_asked_again() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.say(1, ClientMessage::Ready(true));
    pick(&mut harness, 0, &["molten", "echoing", "molten"]);
    assert!(!harness.clients[1].me().unwrap().ready);
    harness.say(1, ClientMessage::Ready(true));
    pick(&mut harness, 0, &["echoing", "molten"]);
    assert!(harness.clients[1].me().unwrap().ready, "a second press changes nothing");

    for (who, keys, refusal) in [
        (1, &["mimic"][..], "Only the host"),
        (0, &["slowed"], "no such aspect"),
        (0, &["mimic", "molten", "stormy", "tinder"], "at most three"),
    ] {
        pick(&mut harness, who, keys);
        assert!(harness.clients[who].has_notice(refusal), "{refusal}");
    }
    restart(&mut harness);
    assert_eq!(shown(&harness), "host: echoing, molten");
    harness.start(arena());
    pick(&mut harness, 0, &[]);
    assert!(harness.clients[0].has_notice("between runs"));
    restart(&mut harness);
    assert_eq!([shown(&harness), in_play(&harness)], ["host: echoing, molten", "echoing, molten"]);
}

#[test]
fn a_known_seed_shows_the_two_that_it_will_roll_and_the_daily_run_always_rolls() {
    let mut harness = Harness::of(1, sturdy(1));
    roll(&mut harness);
    assert_eq!(shown(&harness), "rolled: ");
    for (seed, source) in [(SeedChoice::Fixed(7), "rolled"), (SeedChoice::Daily, "daily")] {
        let options = RoomOptions { seed, ..arena() };
        harness.command(0, HostCommand::SetOptions(options.clone()));
        let promised = shown(&harness);
        harness.start(options);
        assert_eq!(harness.sim().aspects().len(), 2);
        assert_eq!(promised, format!("{source}: {}", in_play(&harness)));
        harness.command(0, HostCommand::ToLobby);
        pick(&mut harness, 0, &["mimic"]);
    }
    assert!(harness.clients[0].has_notice("The daily seed picks"));
    harness.command(0, HostCommand::SetOptions(arena()));
    assert_eq!(shown(&harness), "host: mimic");
}

#[test]
fn a_saved_descent_keeps_its_own() {
    let mut harness = Harness::of(1, sturdy(1));
    roll(&mut harness);
    harness.start(RoomOptions { seed: SeedChoice::Random, ..descent() });
    let rolled = in_play(&harness);
    harness.disk.replays.clear();
    harness.crash();
    harness.reconnect(0);
    pick(&mut harness, 0, &[]);
    assert!(harness.clients[0].has_notice("keeps its aspects"));
    assert_eq!(shown(&harness), format!("saved: {rolled}"));
    harness.command(0, HostCommand::Start);
    assert_eq!((in_play(&harness), harness.sim().aspects().len()), (rolled, 2));

    harness.disk.replays.clear();
    harness.crash();
    harness.reconnect(0);
    harness.say(0, ClientMessage::NewDescent(filled!(NewDescent { depth: 1 })));
    assert_eq!(shown(&harness), "rolled: ");
}

#[test]
fn a_reload_drops_only_the_picks_that_the_content_has_lost() {
    let pack = b"aspects: { gilded: { name: Gilded, score: 5 } }".to_vec();
    let mut harness = Harness::of(1, sturdy(1));
    harness.reconfigure(RoomConfig::new(Content::with_overlay(&[("a.yml".into(), pack)]).unwrap()));
    pick(&mut harness, 0, &["gilded", "mimic"]);
    assert_eq!(shown(&harness), "host: mimic, gilded");
    harness.reconfigure(RoomConfig::new(Content::shipped()));
    assert_eq!(shown(&harness), "host: mimic");
}

#[test]
fn they_reach_the_logbook_and_the_next_challenge_and_the_replay_verifies() {
    let mut harness = Harness::of(2, sturdy(5000));
    pick(&mut harness, 0, &["echoing"]);
    harness.start(arena());
    play_to_the_end(&mut harness);
    assert!(verify(&harness.disk.replays.values().next().unwrap()[..]).is_ok());
    let client = &harness.clients[1];
    assert_eq!(latest!(client, Logbook).records[0].aspects, ["echoing"]);
    assert!(latest!(client, Story).next.as_ref().unwrap().title.contains(", with Echoing"));

    pick(&mut harness, 0, &["mimic"]);
    for (take, expected) in [(true, "host: echoing"), (false, "host: mimic")] {
        harness.say(0, ClientMessage::TakeChallenge(filled!(TakeChallenge { take })));
        assert_eq!(shown(&harness), expected);
    }
}
