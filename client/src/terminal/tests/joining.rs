//! Getting into a room, running it, losing it and coming back.

use arena_protocol::*;

use super::{Config, Rig, fixture};
use crate::ConnectionError;
use crate::terminal::Options;
use crate::terminal::app::{App, Errand};
use crate::terminal::theme::Skin;

fn refusal(reason: &str, retry: bool) -> ServerMessage {
    ServerMessage::Refused(Refusal {
        reason: reason.into(),
        text: format!("It is {reason}."),
        retry,
    })
}

fn exit_sentence(rig: &mut Rig) -> Option<String> {
    rig.app.take_errands().into_iter().find_map(|errand| match errand {
        Errand::Exit(outcome) => outcome.err(),
        _ => None,
    })
}

fn next_hello(rig: &mut Rig) -> Hello {
    rig.collect();
    let Some(ClientMessage::Hello(hello)) = rig.sent.pop() else { panic!("no Hello was sent") };
    hello
}

#[test]
fn an_old_server_a_full_room_and_nonsense_each_end_in_a_sentence() {
    let mut old = Rig::knocking(Config::default());
    old.hear(&[ServerMessage::Welcome(Welcome { version: 0, ..fixture::welcome() })]);
    assert!(exit_sentence(&mut old).unwrap().starts_with("The server is too old"));
    let mut full = Rig::knocking(Config::default());
    full.room.members[0].seat = None;
    full.welcome();
    assert!(exit_sentence(&mut full).unwrap().starts_with("That room is full"));
    let mut garbled = Rig::in_lobby(Config::default());
    garbled.app.handle_frame(&[0x1f], garbled.now());
    assert!(exit_sentence(&mut garbled).unwrap().contains("cannot read"));
}

#[test]
fn a_lost_silent_or_restarting_server_is_dialled_again_with_the_token() {
    let faults: [fn(&mut Rig); 3] = [
        |rig| rig.app.handle_loss(&ConnectionError::Lost),
        |rig| rig.hear(&[refusal("restarting", true)]),
        |rig| {
            rig.ms += 10_000;
            rig.collect();
        },
    ];
    for fault in faults {
        let mut rig = Rig::in_fight(Config::default());
        rig.app.take_errands();
        fault(&mut rig);
        assert!(matches!(rig.app.take_errands()[..], [Errand::Dial { .. }]));
        assert!(rig.text(80, 24).contains("Reconnecting"));
        assert_eq!(next_hello(&mut rig).token.as_deref(), Some("secret"));
        rig.welcome();
        assert!(!rig.text(80, 24).contains("Reconnecting"));
        rig.hear(&[refusal("kicked", false)]);
        assert_eq!(exit_sentence(&mut rig).as_deref(), Some("It is kicked."));
    }
}

#[test]
fn a_password_is_asked_for_once_and_never_shown() {
    let mut rig = Rig::knocking(Config::default());
    rig.hear(&[refusal("password", false)]);
    rig.type_keys("sesame");
    assert!(rig.text(80, 24).contains("password ▸ ••••••"));
    rig.type_keys("\n");
    assert_eq!(next_hello(&mut rig).password.as_deref(), Some("sesame"));
    rig.hear(&[refusal("password", false)]);
    assert!(exit_sentence(&mut rig).is_some());
}

#[test]
fn the_next_start_offers_to_continue_in_the_same_seat() {
    let mut rig = Rig::in_lobby(Config::default());
    let Some(Errand::Remember(memory)) = rig.app.take_errands().pop() else { panic!("not kept") };
    rig.app = App::new(Options::default(), Config::default(), Some(memory));
    rig.choose("Continue");
    let hello = next_hello(&mut rig);
    assert_eq!((hello.name.as_str(), hello.token.as_deref()), ("Ann", Some("secret")));
    rig.hear(&[refusal("no_such_room", false)]);
    let menu = rig.text(80, 24);
    assert!(menu.contains("It is no_such_room.") && !menu.contains("Continue"));
    assert_eq!(exit_sentence(&mut rig), None);
}

#[test]
fn the_servers_keys_and_skin_apply_and_show_in_help() {
    let mut rig = Rig::knocking(Config::default());
    let mut welcome = fixture::welcome();
    welcome.config.bindings = vec![("dash".into(), "Ctrl+Ж".into())];
    rig.hear(&[ServerMessage::Welcome(welcome.clone())]);
    rig.welcome();
    rig.type_keys("?");
    assert!(rig.text(80, 24).lines().any(|line| line.contains("Ctrl+Ж") && line.contains("Dash")));
    welcome.config.skin = "glyph".into();
    rig.hear(&[ServerMessage::Welcome(welcome)]);
    assert_eq!(rig.app.skin(), Skin::Ascii);
}

#[test]
fn the_host_runs_the_room_and_a_guest_only_mutes() {
    let mut rig = Rig::in_lobby(Config::default());
    rig.choose("Game options");
    rig.type_keys("↓↓←\x1b");
    rig.choose("People");
    rig.choose("Zoe");
    rig.choose("Remove");
    let hard = RoomOptions { difficulty: Difficulty::Hard, ..RoomOptions::default() };
    let commands = [HostCommand::SetOptions(hard), HostCommand::Kick(MemberId(2))];
    assert_eq!(rig.sent[1..], commands.map(ClientMessage::Host));
    rig.room.host = Some(MemberId(1));
    rig.sync();
    rig.hear(&[ServerMessage::Chat { from: MemberId(2), text: "noise".into() }]);
    rig.choose("Zoe");
    let page = rig.text(80, 24);
    assert!(page.contains("noise") && !page.contains("Remove"));
    rig.choose("Mute");
    assert!(!rig.text(80, 24).contains("noise"));
}
