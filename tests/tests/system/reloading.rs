//! New settings and content in a room that is open.

use arena_protocol::{BossId, ClientMessage, HostCommand, RoomOptions, RoomPhase};
use arena_server::replay::verify;
use arena_server::room::RoomConfig;
use arena_sim::Content;
use arena_tests::Harness;

use crate::{arena, play_to_the_end, sturdy};

pub fn with_another_boss() -> RoomConfig {
    let file = include_str!("../../../shared-sim/examples/frost_wyrm/frost_wyrm.yml");
    let content = Content::with_overlay(&[("wyrm.yml".into(), file.into())]).unwrap();
    RoomConfig { rules: sturdy(5000), ..RoomConfig::new(content) }
}

fn knows_the_new_boss(harness: &Harness) -> bool {
    harness.clients[0].catalogue().unwrap().bosses.iter().any(|boss| boss.key == "frost_wyrm")
}

#[test]
fn a_run_keeps_its_content_and_the_rematch_has_the_new() {
    let mut harness = Harness::of(1, sturdy(5000));
    harness.start(RoomOptions { boss: Some(BossId(1)), ..arena() });
    harness.reconfigure(with_another_boss());
    harness.reconnect(0);
    play_to_the_end(&mut harness);
    assert!(!knows_the_new_boss(&harness));

    harness.say(0, ClientMessage::Ready(true));
    assert!(knows_the_new_boss(&harness) && harness.sim().boss() == BossId(1));
    play_to_the_end(&mut harness);
    assert!(harness.disk.replays.values().all(|file| verify(&file[..]).is_ok()));
}

#[test]
fn a_lobby_takes_new_content_at_once_and_can_go_back() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.reconfigure(with_another_boss());
    assert!(knows_the_new_boss(&harness));
    harness.cut(0);
    harness.reconfigure(RoomConfig::new(Content::shipped()));
    harness.reconnect(0);
    assert!(!knows_the_new_boss(&harness));
}

#[test]
fn a_blocked_name_is_refused_on_joining_and_renaming_and_taken_from_whoever_has_it() {
    let mut harness = Harness::of(1, sturdy(1));
    let early = harness.join("The Admin");
    harness.start(arena());
    let blocked_names = vec!["admin".to_owned()];
    harness.reconfigure(RoomConfig { blocked_names, ..RoomConfig::new(Content::shipped()) });
    assert_eq!(harness.clients[early].me().unwrap().name, "Hero");
    harness.say(early, ClientMessage::Rename("ADMIN".into()));
    assert_eq!(harness.clients[early].me().unwrap().name, "Hero");
    let late = harness.join("admin 2");
    assert_eq!(harness.clients[late].refused_for(), Some("blocked_name"));
    assert_eq!(harness.phase(), RoomPhase::Playing);
}

#[test]
fn a_server_that_keeps_no_replays_still_restores_a_fight() {
    let mut harness = Harness::of(1, sturdy(1));
    let config = RoomConfig::new(Content::shipped());
    harness.reconfigure(RoomConfig { keeps_replays: false, rules: sturdy(5000), ..config });
    harness.start(arena());
    harness.restart();
    harness.reconnect(0);
    play_to_the_end(&mut harness);
    assert_eq!(harness.clients[0].recorded().unwrap().replay, None);
    harness.command(0, HostCommand::Start);
    harness.command(0, HostCommand::ToLobby);
    assert!(harness.disk.replays.is_empty());
}
