//! A party's link, name and logbook, and players' profiles, on the virtual clock.

use arena_protocol::{
    Capabilities, ClientMessage, Feat, HostCommand, Looks, NameParty, RoomOptions, RoomPhase,
    ServerMessage, TakeChallenge, filled,
};
use arena_server::room::RoomConfig;
use arena_sim::Content;
use arena_tests::{Harness, latest};

use crate::{arena, descent, join_as, play_to_the_end, sturdy};

fn first_device(capabilities: &mut Capabilities) {
    capabilities.device = Some("the-first-device".into());
}

fn second_device(capabilities: &mut Capabilities) {
    capabilities.device = Some("the-second-device".into());
}

/// Al, who has a profile, and Bo, who has none, have won one run.
fn after_a_victory(options: RoomOptions) -> Harness {
    let mut harness = Harness::new(1, sturdy(5000));
    join_as(&mut harness, "Al", 1, first_device);
    harness.join("Bo");
    harness.start(options);
    play_to_the_end(&mut harness);
    harness
}

fn name_party(harness: &mut Harness, who: usize, name: &str) {
    harness.say(who, ClientMessage::NameParty(filled!(NameParty { name: name.into() })));
}

pub fn wearing(feat: &Feat) -> Looks {
    let key = |kind| (feat.reward.kind == kind).then(|| feat.key.clone());
    filled!(Looks { title: key("title"), color: key("color"), banner: key("banner") })
}

#[test]
fn a_finished_run_is_in_the_logbook_when_the_link_is_opened_after_everybody_has_left() {
    let mut harness = after_a_victory(arena());
    name_party(&mut harness, 0, "Friday Moles");
    let report = harness.clients[0].report().unwrap().clone();
    assert!(latest!(harness.clients[1], Achievements).records[0].starts_with("First victory"));
    harness.say(1, ClientMessage::Leave);
    harness.cut(0);
    harness.until("the room closes", |harness| harness.room.is_closed());

    harness.crash();
    let newcomer = harness.join("Cy");
    let client = &harness.clients[newcomer];
    let (details, logbook) = (client.details(), latest!(client, Logbook));
    assert_eq!((details.party_name.as_deref(), details.link_kept), (Some("Friday Moles"), true));
    assert_eq!(client.room().unwrap().members.len(), 1, "last time's seats are free");
    assert_eq!(client.room().unwrap().host, Some(client.id()));
    let id = Some(harness.disk.results[0].id.clone());
    assert_eq!(
        (logbook.records[0].best_ticks, &logbook.records[0].replay),
        (Some(report.ticks), &id)
    );
    assert_eq!(
        (logbook.history[0].names.join(" "), &logbook.history[0].replay),
        ("Al Bo".into(), &id)
    );
    for (member, hero) in logbook.members.iter().zip(&report.heroes) {
        assert_eq!((member.runs, member.victories, member.tally), (1, 1, hero.tally));
    }
}

#[test]
fn the_next_challenge_is_one_that_the_logbook_lacks() {
    let mut harness = after_a_victory(arena());
    let challenge =
        |harness: &Harness| latest!(harness.clients[0], Story).next.clone().unwrap().title;
    let first = challenge(&harness);
    harness.say(0, ClientMessage::TakeChallenge(filled!(TakeChallenge { take: true })));
    for options in [None, Some(arena())] {
        options.into_iter().for_each(|it| harness.command(0, HostCommand::SetOptions(it)));
        harness.command(0, HostCommand::Start);
        play_to_the_end(&mut harness);
    }
    assert_eq!(latest!(harness.clients[0], Logbook).runs, 3);
    assert_ne!(challenge(&harness), first);
}

#[test]
fn a_locked_party_stays_locked_to_all_but_its_members() {
    let mut harness = after_a_victory(RoomOptions { locked: true, ..arena() });
    (0..2).for_each(|who| harness.cut(who));
    harness.until("the room closes", |harness| harness.room.is_closed());
    harness.crash();
    let stranger = harness.join("Cy");
    assert_eq!(harness.clients[stranger].refused_for(), Some("locked"));
    harness.reconnect(1);
    assert!(harness.clients[1].is_connected());
}

#[test]
fn a_descents_victory_that_is_recorded_again_after_a_crash_counts_once() {
    let mut harness = after_a_victory(descent());
    harness.restart();
    (0..2).for_each(|who| harness.reconnect(who));
    let logbook = latest!(harness.clients[0], Logbook);
    assert_eq!(
        (logbook.runs, logbook.deepest, logbook.records[0].name.as_str()),
        (1, 3, "Descent")
    );

    // As if the server had died before it heard that the result was written.
    let tallies = logbook.members.clone();
    harness.disk.room.as_mut().unwrap().run.as_mut().unwrap().recorded = None;
    harness.crash();
    harness.reconnect(0);
    assert_eq!(harness.disk.results.len(), 2);
    let logbook = latest!(harness.clients[0], Logbook);
    assert_eq!((logbook.runs, logbook.victories, logbook.records[0].victories), (1, 1, 1));
    assert_eq!(logbook.members, tallies);
}

#[test]
fn nothing_is_said_to_be_kept_or_earned_until_the_disk_has_it() {
    let mut harness = Harness::new(1, sturdy(5000));
    join_as(&mut harness, "Al", 1, first_device);
    harness.start(arena());
    harness.disk.is_full = true;
    play_to_the_end(&mut harness);
    let is_news = |it: &_| matches!(it, ServerMessage::Logbook(_) | ServerMessage::Achievements(_));
    assert!(!harness.clients[0].details().link_kept);
    assert!(!harness.clients[0].received.iter().any(is_news));

    harness.disk.is_full = false;
    harness.tick();
    let client = &harness.clients[0];
    assert!(client.details().link_kept && !latest!(client, Achievements).feats.is_empty());
}

#[test]
fn only_the_host_names_the_party_and_the_name_is_moderated_like_a_players() {
    let mut harness = Harness::of(2, sturdy(1));
    let name = |harness: &Harness| harness.clients[1].details().party_name.clone();
    name_party(&mut harness, 1, "Mine");
    name_party(&mut harness, 0, &"x".repeat(25));
    assert!(harness.clients[0].has_notice("at most 24") && name(&harness).is_none());
    name_party(&mut harness, 0, " The\u{202E}  long-named rude ");
    assert_eq!(name(&harness).as_deref(), Some("The long-named rude"));

    let blocked_names = vec!["rude".into()];
    harness.reconfigure(RoomConfig { blocked_names, ..RoomConfig::new(Content::shipped()) });
    assert!(harness.clients[1].has_notice("no longer allows the party's name"));
    name_party(&mut harness, 0, "The long-named R.U.D.E");
    assert!(harness.clients[0].has_notice("does not allow") && name(&harness).is_none());
}

#[test]
fn an_earned_look_is_seen_by_all_and_an_unearned_one_is_refused() {
    let mut harness = after_a_victory(arena());
    let earned = latest!(harness.clients[1], Achievements).feats.clone();
    assert!(earned.iter().all(|it| Some(it.seat) == harness.clients[0].seat()));
    let profile = latest!(harness.clients[0], Profile).clone();
    let unearned = profile.feats.iter().find(|feat| feat.key == profile.nearest[0]).unwrap();
    harness.say(0, ClientMessage::Looks(wearing(unearned)));
    harness.say(1, ClientMessage::Looks(wearing(&earned[0].feat)));
    assert!(
        harness.clients[0].has_notice("not earned") && harness.clients[1].has_notice("no looks")
    );

    harness.say(0, ClientMessage::Looks(wearing(&earned[0].feat)));
    let looks: Vec<_> =
        harness.clients[1].details().members.iter().map(|it| &it.looks[..]).collect();
    assert_eq!(looks, [std::slice::from_ref(&earned[0].feat.reward), &[]]);

    harness.command(0, HostCommand::Start);
    harness.tick();
    harness.until("the rematch ends", |harness| harness.phase() == RoomPhase::Ended);
    let again = &latest!(harness.clients[0], Achievements).feats;
    assert!(again.iter().all(|feat| !earned.contains(feat)));
}

#[test]
fn a_personal_link_takes_the_feats_to_another_device_and_a_stranger_gets_none() {
    let mut harness = after_a_victory(arena());
    let own = latest!(harness.clients[0], Profile).clone();
    let stranger = join_as(&mut harness, "Al", 1, second_device);
    assert!(latest!(harness.clients[stranger], Profile).feats.iter().all(|it| it.progress == 0));
    harness.say(stranger, ClientMessage::Leave);

    let token = harness.clients[0].welcome().map(|welcome| welcome.token.clone());
    let hello = arena_protocol::Hello {
        token,
        ..arena_tests::hello("", arena_protocol::Destination::NewRoom)
    };
    let session = arena_tests::session_on("the-second-device", hello);
    let phone = harness.connect_from([192, 0, 2, 1].into(), session);
    assert_eq!(latest!(harness.clients[phone], Profile), &own);
    assert_eq!(
        harness.disk.profiles["the-second-device"],
        harness.disk.profiles["the-first-device"]
    );
}
