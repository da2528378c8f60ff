//! Getting into a room, running it, losing it and coming back.

use arena_protocol::*;

use super::fixture::{self, refusal};
use super::harness::Harness;
use crate::terminal::Options;
use crate::terminal::app::{App, IoRequest};
use crate::terminal::catalogue_cache::CachedCatalogue;
use crate::terminal::config::Config;
use crate::terminal::saved::Saved;
use crate::terminal::theme::Skin;
use crate::{ConnectionError, Link};

fn exit_sentence(test: &mut Harness) -> Option<String> {
    test.app.take_io_requests().into_iter().find_map(|request| match request {
        IoRequest::Exit(outcome) => outcome.err(),
        _ => None,
    })
}

fn next_handshake(test: &mut Harness) -> (Hello, Capabilities, Preferences) {
    use ClientMessage as Message;
    match &test.take_sent()[..] {
        [.., Message::Hello(hello), Message::Capabilities(can), Message::Preferences(wants)] => {
            (hello.clone(), can.clone(), wants.clone())
        }
        other => panic!("no handshake ends {other:?}"),
    }
}

fn next_hello(test: &mut Harness) -> Hello {
    next_handshake(test).0
}

fn last_saved(test: &mut Harness) -> Saved {
    let mut requests = test.app.take_io_requests().into_iter().rev();
    let saved = requests.find_map(|request| match request {
        IoRequest::Save(saved) => Some(saved),
        _ => None,
    });
    saved.expect("nothing was saved")
}

/// At the main menu.
fn restart(saved: Saved) -> Harness {
    Harness::of(App::new(Options::default(), Config::default(), Some(saved), None))
}

#[test]
fn an_old_server_a_full_room_and_nonsense_each_end_in_a_sentence() {
    let mut old = Harness::connecting(Config::default());
    old.receive(&[ServerMessage::Welcome(Welcome { version: 0, ..fixture::welcome() })]);
    assert!(exit_sentence(&mut old).unwrap().starts_with("The server is too old"));
    let mut full = Harness::connecting(Config::default());
    full.room.members[0].seat = None;
    full.welcome();
    assert!(exit_sentence(&mut full).unwrap().starts_with("That room is full"));
    let mut garbled = Harness::lobby();
    garbled.app.handle_frame(&[0x1f], garbled.now());
    assert!(exit_sentence(&mut garbled).unwrap().contains("cannot read"));
}

#[test]
fn a_lost_silent_or_restarting_server_is_dialled_again_with_the_token() {
    let faults: [fn(&mut Harness); 3] = [
        |test| test.app.handle_loss(&ConnectionError::Lost, test.now()),
        |test| test.receive(&[refusal("restarting", true)]),
        |test| {
            test.ms += 10_000;
            test.collect();
        },
    ];
    for fault in faults {
        let mut test = Harness::fight();
        test.app.take_io_requests();
        fault(&mut test);
        assert!(matches!(test.app.take_io_requests()[..], [IoRequest::Connect { .. }]));
        assert!(test.text(80, 24).contains("Reconnecting"));
        assert_eq!(next_hello(&mut test).token.as_deref(), Some("secret"));
        test.welcome();
        assert!(!test.text(80, 24).contains("Reconnecting"));
        test.receive(&[refusal("kicked", false)]);
        assert_eq!(exit_sentence(&mut test).as_deref(), Some("It is kicked."));
    }
}

#[test]
fn a_password_is_asked_for_once_and_never_shown() {
    let mut test = Harness::connecting(Config::default());
    test.receive(&[refusal("password", false)]);
    test.type_keys("sesame");
    assert!(test.text(80, 24).contains("password ▸ ••••••"));
    test.type_keys("\n");
    assert_eq!(next_hello(&mut test).password.as_deref(), Some("sesame"));
    test.receive(&[refusal("password", false)]);
    assert!(exit_sentence(&mut test).is_some());
}

#[test]
fn the_next_start_offers_to_continue_in_the_same_seat() {
    let mut test = restart(last_saved(&mut Harness::lobby()));
    test.assert_shows("▸ Continue");
    test.choose("Continue");
    let hello = next_hello(&mut test);
    assert_eq!((hello.name.as_str(), hello.token.as_deref()), ("Ann", Some("secret")));
    test.receive(&[refusal("no_such_room", false)]);
    let menu = test.text(80, 24);
    assert!(menu.contains("It is no_such_room.") && !menu.contains("Continue"));
    assert_eq!(exit_sentence(&mut test), None);
}

#[test]
fn the_servers_keys_and_skin_apply_and_show_in_help() {
    let mut test = Harness::connecting(Config::default());
    let mut welcome = fixture::welcome();
    welcome.config.bindings = vec![("dash".into(), "Ctrl+Ж".into())];
    test.receive(&[ServerMessage::Welcome(welcome.clone())]);
    test.welcome();
    test.type_keys("?");
    assert!(test.text(80, 24).lines().any(|line| line.contains("Ctrl+Ж") && line.contains("Dash")));
    welcome.config.skin = "glyph".into();
    test.receive(&[ServerMessage::Welcome(welcome)]);
    assert_eq!(test.app.state.skin(), Skin::Ascii);
}

#[test]
fn the_invite_itself_continues_the_saved_seat() {
    let saved = last_saved(&mut Harness::lobby());
    let link = Link::parse("<http://cave.example/?room=kq7m2x>.").ok();
    let options = Options { link, ..Options::default() };
    let mut test = Harness::of(App::new(options, Config::default(), Some(saved), None));
    assert_eq!(next_hello(&mut test).token.as_deref(), Some("secret"));
}

#[test]
fn a_pasted_spectator_or_personal_link_works_as_on_the_command_line() {
    for (link, token, spectate) in [
        ("http://cave.example/?room=AAAAAAA&watch", None, true),
        ("http://cave.example/?room=AAAAAAA#token=mine", Some("mine"), false),
        ("aaa-aaaa", None, false),
    ] {
        let mut test = restart(Saved::default());
        test.choose("Join a room");
        test.input(crossterm::event::Event::Paste(format!("{link}\r\n")));
        test.type_keys("\n");
        let hello = next_hello(&mut test);
        assert_eq!(hello.destination, Destination::Room("AAAAAAA".into()));
        assert_eq!((hello.token.as_deref(), hello.spectate), (token, spectate));
    }
}

#[test]
fn a_kicked_player_is_told_and_stays_known_to_the_room() {
    let mut test = restart(last_saved(&mut Harness::lobby()));
    test.choose("Continue");
    let device = next_handshake(&mut test).1.device;
    test.receive(&[refusal("kicked", false)]);
    test.assert_shows("It is kicked.");
    let mut test = restart(last_saved(&mut test));
    test.assert_hides("Continue");
    test.choose("Join a room");
    test.type_keys("KQ7M2X\n");
    let (hello, capabilities, _) = next_handshake(&mut test);
    assert_eq!(hello.token.as_deref(), Some("secret"));
    assert!(device.is_some() && capabilities.device == device);
}

#[test]
fn chat_typed_while_reconnecting_is_shown_as_waiting_and_then_sent() {
    let mut test = Harness::fight();
    test.receive(&[refusal("restarting", true)]);
    test.assert_shows("It is restarting.");
    test.type_keys("/still there?\n");
    test.assert_shows("Waiting to say: still there?");
    test.type_keys("i");
    test.choose("Long sword");
    test.choose("Drop");
    test.assert_shows("That was not sent");
    test.take_sent();
    test.welcome();
    assert_eq!(test.take_sent(), [ClientMessage::Chat("still there?".into())]);
}

#[test]
fn a_restored_fight_counts_down_and_shows_the_servers_notice() {
    let mut test = Harness::fight();
    (test.room.phase, test.details.pause) = (RoomPhase::Paused, Some("restart".into()));
    test.sync_room();
    test.assert_shows("Paused while the server restarts");
    test.details.resumes_in_ms = Some(3000);
    test.sync();
    test.receive(&[ServerMessage::Notice("Back at the last checkpoint.".into())]);
    test.assert_shows("Back at the last checkpoint.");
    for seconds in [3, 2, 1] {
        test.assert_shows(&format!("The fight is restored, and goes on in {seconds} s"));
        test.wait(1000);
    }
    (test.room.phase, test.details) = (RoomPhase::Playing, RoomDetails::default());
    test.sync_room();
    test.assert_hides("restored");
}

#[test]
fn the_catalogue_is_cached_for_its_own_server_and_a_damaged_one_is_ignored() {
    let mut test = Harness::connecting(Config::default());
    assert_eq!(next_handshake(&mut test).1.cached_catalogue, None);
    let packed = PackedCatalogue::new(&fixture::catalogue());
    test.receive(&[ServerMessage::PackedCatalogue(packed.clone())]);
    let Some(IoRequest::CacheCatalogue(cached)) = test.app.take_io_requests().pop() else {
        panic!("it was not cached")
    };
    let visit = |server: &str, cached: &CachedCatalogue| {
        let options = Options { link: Link::parse(server).ok(), ..Options::default() };
        let mut test =
            Harness::of(App::new(options, Config::default(), None, Some(cached.clone())));
        (next_handshake(&mut test).1.cached_catalogue, test)
    };
    let (hash, mut again) = visit("http://cave.example/", &cached);
    assert_eq!(hash.as_ref(), Some(&packed.hash));
    let mut unchanged = packed;
    unchanged.zlib.clear();
    again.receive(&[
        ServerMessage::Welcome(fixture::welcome()),
        ServerMessage::PackedCatalogue(unchanged),
    ]);
    again.sync_room();
    again.assert_shows("Warden");
    assert_eq!(visit("http://other.example/", &cached).0, None);
    let mut damaged = cached;
    damaged.packed.zlib[40] ^= 1;
    assert_eq!(visit("http://cave.example/", &damaged).0, None);
}

#[test]
fn the_assist_and_having_played_are_told_to_the_room_and_kept() {
    let mut test = Harness::connecting(Config::default());
    let (_, capabilities, mut preferences) = next_handshake(&mut test);
    assert!(capabilities.lessons && capabilities.hero_choice && preferences.first_time);
    test.room.phase = RoomPhase::Playing;
    test.welcome();
    test.sync();
    test.type_keys("\x1b");
    test.choose("Assist");
    preferences.assist = true;
    assert_eq!(test.take_sent(), [ClientMessage::Preferences(preferences.clone())]);
    test.end(Credits::default());
    preferences.first_time = false;
    assert_eq!(test.take_sent(), [ClientMessage::Preferences(preferences.clone())]);
    let mut test = restart(last_saved(&mut test));
    test.choose("Continue");
    assert_eq!(next_handshake(&mut test).2, preferences);
}

#[test]
fn no_server_learns_the_secret_by_which_another_knows_the_player() {
    let saved = last_saved(&mut Harness::lobby());
    let secret_for = |link| {
        let options = Options { link: Link::parse(link).ok(), ..Options::default() };
        let mut test = Harness::of(App::new(options, Config::default(), Some(saved.clone()), None));
        next_handshake(&mut test).1.device.unwrap()
    };
    assert_eq!(secret_for("http://cave.example"), saved.devices["http://cave.example/"]);
    assert_ne!(secret_for("http://other.example"), secret_for("http://cave.example"));
}

#[test]
fn the_lessons_are_asked_for_unless_they_are_turned_off() {
    for lessons in [true, false] {
        let mut test = Harness::connecting(Config { lessons, ..Config::default() });
        assert_eq!(next_handshake(&mut test).1.lessons, lessons);
    }
}
