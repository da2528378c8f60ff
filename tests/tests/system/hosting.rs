//! The lobby and the host's powers.

use arena_protocol::{
    BossId, ClassId, ClientMessage, Destination, Difficulty, Hello, Help, HostCommand, OathId,
    Presence, RaceId, RoomOptions, RoomPhase, SeatId, SeedChoice,
};
use arena_tests::{Harness, hello};

use crate::{arena, join_as, play_to_the_end, sturdy};

#[test]
fn a_run_starts_when_all_are_ready_and_so_does_a_rematch() {
    let mut harness = Harness::of(2, sturdy(5000));
    for _ in 0..2 {
        harness.say(0, ClientMessage::Ready(true));
        assert_ne!(harness.phase(), RoomPhase::Playing);
        harness.say(1, ClientMessage::Ready(true));
        assert_eq!(harness.clients[0].view().map(|view| view.tick), Some(0));
        play_to_the_end(&mut harness);
    }
    let [first, second] = harness.disk.results.as_slice() else { panic!("two results") };
    assert_ne!(first.report.seed, second.report.seed);
    assert!(!first.flags.bots && first.flags.modified, "no bots, but stronger heroes");
}

#[test]
fn an_idle_lobby_has_nothing_to_do() {
    let mut harness = Harness::of(3, sturdy(1));
    harness.wait(2);
    assert!(!harness.room.is_ticking() && harness.room.sim().is_none());
    assert_eq!(harness.room.deadline(), None);
}

#[test]
fn the_ready_wait_for_a_friend_who_is_choosing_but_not_for_ever() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.say(1, ClientMessage::Ready(true));
    assert_eq!(harness.clients[0].room().unwrap().starts_in_ms, Some(30_000));
    harness.wait(29);
    harness.say(0, ClientMessage::Choose { class: ClassId(2), race: RaceId(1) });
    harness.wait(29);
    assert_eq!(harness.phase(), RoomPhase::Lobby);
    harness.wait(2);
    let hero = harness.sim().view().hero(SeatId(0)).unwrap();
    assert_eq!((hero.class, hero.race), (ClassId(2), RaceId(1)));
}

#[test]
fn even_one_of_many_gets_to_play_in_the_end() {
    let mut harness = Harness::of(4, sturdy(1));
    harness.say(3, ClientMessage::Ready(true));
    harness.wait(119);
    assert_eq!(harness.phase(), RoomPhase::Lobby);
    harness.wait(2);
    assert_eq!(harness.phase(), RoomPhase::Playing);
}

#[test]
fn the_hosts_choices_make_the_run() {
    let mut harness = Harness::of(1, sturdy(5000));
    harness.command(0, HostCommand::AddBot(None));
    let (boss, difficulty) = (Some(BossId(1)), Difficulty::Hard);
    harness.start(RoomOptions { boss, difficulty, oaths: vec![OathId(0), OathId(0)], ..arena() });
    play_to_the_end(&mut harness);
    let (report, result) = (harness.clients[0].report().unwrap(), &harness.disk.results[0]);
    assert_eq!((report.seed, Some(report.boss), report.difficulty), (7, boss, difficulty));
    assert_eq!(report.oaths, [OathId(0)]);
    assert_ne!(report.heroes[0].class, report.heroes[1].class);
    assert!(result.flags.bots && result.heroes[1].bot && !result.heroes[0].bot);
}

#[test]
fn every_room_gets_the_same_daily_run() {
    let [first, second] = [1, 2].map(|seed| {
        let mut harness = Harness::new(seed, sturdy(1));
        harness.join("Al");
        let boss = Some(BossId(seed as u16));
        harness.start(RoomOptions { seed: SeedChoice::Daily, boss, ..arena() });
        harness.sim().hash()
    });
    assert_eq!(first, second);
}

#[test]
fn what_the_catalogue_lacks_is_turned_down_with_the_reason() {
    let mut harness = Harness::of(1, sturdy(1));
    let before = harness.room.state();
    harness.command(0, HostCommand::SetOptions(RoomOptions { boss: Some(BossId(99)), ..arena() }));
    harness.command(0, HostCommand::SetOptions(RoomOptions { oaths: vec![OathId(99)], ..arena() }));
    harness.command(0, HostCommand::AddBot(Some(ClassId(99))));
    harness.say(0, ClientMessage::Choose { class: ClassId(0), race: RaceId(99) });
    assert_eq!(harness.room.state(), before);
    for missing in ["boss", "oath", "class", "race"] {
        assert!(harness.clients[0].has_notice(&format!("no such {missing}")), "{missing}");
    }
}

#[test]
fn only_the_host_kicks_and_a_lock_keeps_out_all_but_members() {
    let mut harness = Harness::of(3, sturdy(1));
    harness.command(1, HostCommand::Kick(harness.clients[2].id()));
    assert!(harness.clients[1].has_notice("Only the host") && harness.clients[2].is_connected());

    harness.command(0, HostCommand::SetOptions(RoomOptions { locked: true, ..arena() }));
    harness.command(0, HostCommand::Kick(harness.clients[2].id()));
    assert_eq!(harness.clients[2].refused_for(), Some("kicked"));
    harness.reconnect(2);
    assert_eq!(harness.clients[2].refused_for(), Some("locked"));
    harness.cut(1);
    harness.reconnect(1);
    assert_eq!(harness.clients[1].refused_for(), None);
}

#[test]
fn the_role_survives_a_reload_and_passes_on_when_the_host_is_gone() {
    let mut harness = Harness::of(3, sturdy(1));
    let ids = [0, 1, 2].map(|who| Some(harness.clients[who].id()));
    harness.cut(0);
    harness.wait(19);
    assert_eq!(harness.room.state().host, ids[0]);
    harness.wait(2);
    assert_eq!(harness.room.state().host, ids[1]);
    harness.say(1, ClientMessage::Leave);
    assert_eq!(harness.clients[2].room().unwrap().host, ids[2]);
}

#[test]
fn a_host_who_pauses_and_walks_away_loses_the_role() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.start(arena());
    harness.command(0, HostCommand::Pause(true));
    harness.wait(181);
    assert_eq!((harness.phase(), harness.sim().view().tick), (RoomPhase::Paused, 1));
    harness.command(1, HostCommand::Pause(false));
    harness.wait(2);
    assert_eq!(harness.clients[0].view().unwrap().tick, 61);
    assert_eq!(harness.clients[0].me().unwrap().presence, Presence::Connected);
}

#[test]
fn the_host_moves_a_seat_to_its_players_new_device() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.start(arena());
    let actor = harness.sim().view().hero(SeatId(1)).unwrap().actor;
    let phone = harness.join("Phone");
    let deliver =
        HostCommand::MoveSeat { from: harness.clients[1].id(), to: harness.clients[phone].id() };
    harness.command(0, deliver.clone());
    assert!(harness.clients[0].has_notice("someone who is away"));

    harness.cut(1);
    harness.command(0, deliver);
    harness.tick();
    assert_eq!(harness.clients[phone].seat(), Some(SeatId(1)));
    assert_eq!(harness.clients[phone].own(), harness.sim().own(SeatId(1)));
    let heroes = &harness.sim().view().heroes;
    assert_eq!((heroes.len(), heroes[1].actor), (2, actor));
}

#[test]
fn a_spectator_never_gets_the_role_while_a_person_has_a_seat() {
    let mut harness = Harness::of(1, sturdy(1));
    let eye = harness.connect(Hello { spectate: true, ..hello("Eye", Destination::NewRoom) });
    harness.start(arena());
    harness.command(0, HostCommand::MakeHost(harness.clients[eye].id()));
    harness.cut(0);
    harness.wait(60);
    harness.command(eye, HostCommand::ToLobby);
    assert_eq!(harness.room.state().host, Some(harness.clients[0].id()));
    assert_eq!(harness.phase(), RoomPhase::Paused);
}

#[test]
fn whoever_is_kicked_is_told_and_kept_out_but_not_their_neighbours() {
    let mut harness = Harness::of(1, sturdy(1));
    let with_device = |it: &mut arena_protocol::Capabilities| it.device = Some("phone".into());
    let pest = join_as(&mut harness, "Pest", 1, with_device);
    harness.cut(pest);
    harness.command(0, HostCommand::Kick(harness.clients[pest].id()));
    let same_name = join_as(&mut harness, " pest", 1, |_| ());
    let same_device = join_as(&mut harness, "Angel", 2, with_device);
    let neighbour = join_as(&mut harness, "Bo", 1, |_| ());
    let namesake = join_as(&mut harness, "Pest", 3, |_| ());
    harness.wait(2);
    harness.crash();
    harness.reconnect(pest);
    let refusals = [pest, same_name, same_device, neighbour, namesake];
    let kicked = Some("kicked");
    assert_eq!(
        refusals.map(|who| harness.clients[who].refused_for()),
        [kicked, kicked, kicked, None, None]
    );

    harness.reconnect(0);
    harness.wait(15 * 60);
    harness.reconnect(pest);
    assert_eq!(harness.clients[pest].refused_for(), None);
}

#[test]
fn those_who_are_ready_are_asked_again_when_the_run_changes_but_not_when_it_is_listed() {
    let mut harness = Harness::of(3, sturdy(1));
    harness.say(1, ClientMessage::Ready(true));
    let listed = RoomOptions { listed: true, ..RoomOptions::default() };
    harness.command(0, HostCommand::SetOptions(listed.clone()));
    assert!(harness.clients[1].me().unwrap().ready);
    harness.command(
        0,
        HostCommand::SetOptions(RoomOptions { difficulty: Difficulty::Hard, ..listed }),
    );
    assert!(
        !harness.clients[1].me().unwrap().ready && harness.clients[1].has_notice("ready again")
    );
    assert_eq!(harness.room.state().starts_in_ms, None);
}

#[test]
fn the_party_is_told_when_the_host_gives_up() {
    let mut harness = Harness::of(2, sturdy(1));
    harness.start(arena());
    harness.command(0, HostCommand::ToLobby);
    assert!(harness.clients[1].has_notice("P0 gave up the run."));
}

#[test]
fn the_lobby_names_the_boss_that_is_then_fought() {
    let seeds = [SeedChoice::Daily, SeedChoice::Fixed(4), SeedChoice::Fixed(5)];
    for (seed, boss) in
        seeds.into_iter().flat_map(|it| [None, Some(0), Some(1)].map(|boss| (it, boss)))
    {
        let mut harness = Harness::of(1, sturdy(1));
        let options = RoomOptions { seed, boss: boss.map(BossId), ..arena() };
        harness.command(0, HostCommand::SetOptions(options));
        let (named, chosen) =
            (harness.clients[0].details().boss, harness.room.state().options.boss);
        harness.command(0, HostCommand::Start);
        assert_eq!(named, Some(harness.sim().boss()), "{seed:?} {boss:?}");
        assert!(chosen.is_none() || chosen == named, "what protocol 1 shows");
    }
}

#[test]
fn a_daily_lobby_is_told_of_the_new_day_at_midnight() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.command(0, HostCommand::SetOptions(RoomOptions { seed: SeedChoice::Daily, ..arena() }));
    harness.wait(2);
    let until_midnight = 86_400 - harness.now().unix_seconds % 86_400;
    let due_in = harness.room.deadline().unwrap() - harness.now().instant;
    assert!(due_in.as_secs().abs_diff(until_midnight) <= 1);
}

#[test]
fn a_name_that_is_cut_is_announced() {
    let mut harness = Harness::of(1, sturdy(1));
    let long = harness.join("Bartholomew the Third");
    assert!(harness.clients[long].has_notice("so yours is Bartholomew the."));
    harness.say(0, ClientMessage::Rename("Sixteen letters!".into()));
    assert!(!harness.clients[0].has_notice("at most 16"));
    harness.say(0, ClientMessage::Rename("Seventeen letters".into()));
    assert!(harness.clients[0].has_notice("at most 16"));
}

#[test]
fn help_pauses_a_solo_fight_and_no_other() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.command(0, HostCommand::AddBot(None));
    harness.start(arena());
    let mut help = Help::default();
    help.open = true;
    harness.say(0, ClientMessage::Help(help.clone()));
    assert_eq!(harness.clients[0].details().pause.as_deref(), Some("help"));
    harness.reconnect(0);
    assert_eq!(harness.phase(), RoomPhase::Playing, "a new page has no Help open");
    harness.say(0, ClientMessage::Help(help));
    assert_eq!(harness.phase(), RoomPhase::Paused);
    harness.join("Bo");
    assert_eq!(harness.phase(), RoomPhase::Playing);
}

#[test]
fn draining_is_told_and_can_be_called_off() {
    let mut harness = Harness::of(1, sturdy(1));
    harness.room.set_draining(true);
    harness.command(0, HostCommand::Start);
    assert!(
        harness.clients[0].has_notice("until it is back") && harness.clients[0].details().draining
    );
    assert_eq!(harness.phase(), RoomPhase::Lobby);
    harness.room.set_draining(false);
    harness.start(arena());
    assert!(harness.clients[0].has_notice("called off"));
}
