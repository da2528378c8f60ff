//! Stored frames of each protocol version, with what they mean. Every later version must read them,
//! and the browser client's tests read the same files.

use std::fs;

use arena_protocol::*;
use serde_json::{Value, json};

use crate::generated::{self, bytes, hex};
use crate::random_views::Feed;

#[test]
fn version_1_is_still_read() {
    assert_read("tests/vectors/version-1.json", record, 100);
}

#[test]
fn version_2_is_still_read() {
    assert_read("tests/vectors/version-2.json", record_version_2, 8);
}

/// A JSON body may have gained fields since `expected` was stored.
fn holds(read: &Value, expected: &Value) -> bool {
    match (read, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().all(|(name, field)| holds(&read[name], field))
        }
        (Value::Array(read), Value::Array(items)) if read.len() == items.len() => {
            read.iter().zip(items).all(|(read, item)| holds(read, item))
        }
        _ => read == expected,
    }
}

fn assert_read(path: &str, record: fn() -> Vec<Value>, more_than: usize) {
    let path = generated::web_path(path);
    // Never overwritten: a released format does not change.
    if generated::is_regenerating() && !path.exists() {
        fs::write(&path, generated::json_lines(record())).unwrap();
    }
    let cases: Vec<Value> = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert!(cases.len() > more_than);
    let mut mirror = Mirror::default();
    for case in cases {
        let read = match case.get("client") {
            Some(frame) => json!({ "messages": decode_client(&bytes(frame)).unwrap() }),
            None => {
                let Update { messages, events, desynced, .. } =
                    mirror.apply(&bytes(&case["server"])).unwrap();
                assert!(!desynced);
                let (view, own) = (mirror.view(), mirror.own());
                json!({ "messages": messages, "events": events, "view": view, "own": own })
            }
        };
        for (part, expected) in case["means"].as_object().unwrap() {
            assert!(holds(&read[part], expected), "{part} of {case} is {}", read[part]);
        }
    }
}

fn message_cases(client: Vec<ClientMessage>, server: Vec<ServerMessage>) -> Vec<Value> {
    let mut cases = Vec::new();
    for message in client {
        let messages = [message];
        let frame = hex(&encode_client(&messages));
        cases.push(json!({ "client": frame, "means": { "messages": messages } }));
    }
    for message in server {
        let mut frame = Vec::new();
        write_message(&message, &mut frame);
        cases.push(json!({ "server": hex(&frame), "means": { "messages": [message] } }));
    }
    cases
}

fn record_version_2() -> Vec<Value> {
    let client = json!([
        { "Capabilities": { "packedCatalogue": true, "cachedCatalogue": "0123456789abcdef",
            "lessons": true, "heroChoice": true, "device": "k3Xq" } },
        { "Preferences": { "assist": true, "firstTime": true } },
        { "Help": { "open": true } },
        { "NewDescent": { "depth": 2 } },
        { "Call": { "kind": "Wall" } },
        { "SetAspects": { "keys": ["echo"], "roll": false } },
        { "TakeChallenge": { "take": true } },
    ]);
    let server = json!([
        { "RoomDetails": { "boss": 1, "savedSeats": [0, 3], "pause": "restart", "resumesInMs": 3000,
            "members": [{ "id": 4, "chosenClass": 2, "chosenRace": 1, "choosingHero": true }] } },
        { "Credits": { "players": [{ "seat": 3, "name": "Åsa 🦇", "class": 2, "counted": true }],
            "board": { "name": "Descent, easy, solo", "query": "mode=descent&difficulty=easy&players=1" },
            "assisted": true } },
        { "ItemPreviews": { "items": [{ "item": 300, "slot": "OffHand", "displaces": [7],
            "changes": [{ "name": "Damage", "value": -7, "unit": "%" }] }] } },
        { "PartyBuilds": { "heroes": [{ "seat": 1, "classes": [[2, 3]], "perks": [4, 33], "attack": 9,
            "abilities": [40, 12], "items": ["Spear +1"], "duos": [{ "perk": 33, "friend": 0 }] }] } },
        { "RequestRefused": { "text": "Out of range" } },
        { "Story": { "aspects": ["echo"], "score": [{ "text": "Easy", "points": -900 }],
            "timeline": { "firstTick": 150, "step": 30, "boss": [100, 0], "party": [100, 40] },
            "moments": [{ "kind": "save", "tick": 170, "seat": 1, "other": 0, "text": "{hero}" }],
            "awards": [{ "seat": 1, "title": "Lifesaver", "tick": 170 }],
            "builds": [{ "seat": 1, "level": 2, "perks": [4], "items": ["Spear +1"] }],
            "hurt": [{ "name": "Slam", "damage": 90, "falls": 1, "answer": "Back away." }],
            "next": { "title": "The Broodmother on Easy" } } },
    ]);
    let mut server: Vec<_> = serde_json::from_value(server).unwrap();
    let catalogue = Catalogue { built_tile: TileId(4), ..Catalogue::default() };
    server.push(ServerMessage::PackedCatalogue(PackedCatalogue::new(&catalogue)));
    message_cases(serde_json::from_value(client).unwrap(), server)
}

fn record() -> Vec<Value> {
    let mut cases = message_cases(client_messages(), server_messages());
    let (mut feed, mut frame) = Feed::new(1);
    let mut mirror = Mirror::default();
    for count in 0..=150 {
        // The order of events is the reader's; `round_trip` shows that they are the writer's.
        let mut means = json!({ "events": mirror.apply(&frame).unwrap().events });
        if count % 10 == 0 {
            (means["view"], means["own"]) = (json!(feed.source.view), json!(feed.source.own));
        }
        cases.push(json!({ "server": hex(&frame), "means": means }));
        frame = feed.next_frame();
    }
    cases
}

fn options() -> RoomOptions {
    RoomOptions {
        mode: Mode::Descent,
        boss: Some(BossId(2)),
        difficulty: Difficulty::Hard,
        oaths: vec![OathId(1)],
        seed: SeedChoice::Fixed(1 << 40),
        listed: true,
        locked: false,
    }
}

fn client_messages() -> Vec<ClientMessage> {
    let (item, member) = (ItemId(300), MemberId(4));
    let actions = [
        Action::Step(Dir::NorthEast),
        Action::Dash(Dir::West),
        Action::Dig(Dir::South),
        Action::Build(Dir::North),
        Action::Attack(Aim::Auto),
        Action::Ability(AbilitySlot::Second, Aim::At(Point { x: 900, y: 8 })),
        Action::Potion,
        Action::Pick { offer: 3, choice: 1 },
        Action::Equip(item, Slot::OffHand),
        Action::Unequip(item),
        Action::Use(item),
        Action::Drop(item),
        Action::Give(item, SeatId(7)),
    ];
    let commands = [
        HostCommand::SetOptions(options()),
        HostCommand::AddBot(Some(ClassId(1))),
        HostCommand::Kick(member),
        HostCommand::Pause(true),
        HostCommand::Start,
        HostCommand::ToLobby,
        HostCommand::Descend,
        HostCommand::MoveSeat { from: member, to: MemberId(5) },
        HostCommand::MakeHost(member),
    ];
    let mut messages = vec![
        ClientMessage::Ping(7),
        ClientMessage::Hello(Hello {
            version: 1,
            name: "Åsa 🦇".into(),
            destination: Destination::Room("ABCDEF".into()),
            token: Some("0123456789abcdef0123456789abcdef".into()),
            password: None,
            spectate: true,
        }),
        ClientMessage::Resync,
        ClientMessage::Ready(true),
        ClientMessage::Choose { class: ClassId(1), race: RaceId(2) },
        ClientMessage::Rename("Bo".into()),
        ClientMessage::Chat("\u{feff}long ".repeat(40)),
        ClientMessage::MapPing(Pos::new(3, 250)),
        ClientMessage::Sit(false),
        ClientMessage::Leave,
    ];
    let request = |action| ClientMessage::Request(Request { seq: 251, tick: 70_000, action });
    messages.extend(actions.map(request));
    messages.extend(commands.map(ClientMessage::Host));
    messages
}

fn server_messages() -> Vec<ServerMessage> {
    let notes = vec![Note { good: true, text: "Quick".into() }];
    let entry = Entry { key: "elf".into(), color: 0x00ff_8800, notes, ..Entry::default() };
    let catalogue = Catalogue {
        tiles: vec![TileKind { solid: true, drag: 2, ..TileKind::default() }],
        actors: vec![ActorKind { role: Role::Boss, size: 3, ..ActorKind::default() }],
        shots: vec![ShotKind { speed: 9, ..ShotKind::default() }],
        abilities: vec![AbilityKind { arc: 360, range: 1, ..AbilityKind::default() }],
        classes: vec![ClassKind {
            abilities: [AbilityId(1), AbilityId(2)],
            ..ClassKind::default()
        }],
        races: vec![entry],
        built_tile: TileId(4),
        ..Catalogue::default()
    };
    let bindings = vec![("moveUp".into(), "Shift+W".into())];
    let config = ClientConfig { width: Some(1024), bindings, ..ClientConfig::default() };
    let members =
        vec![Member { seat: Some(SeatId(1)), presence: Presence::Bot, ..Member::default() }];
    let tally =
        Tally { damage: 1, taken: 2, healing: 3, revives: 4, blocked: 5, kills: 6, downs: 7 };
    let report = Report {
        outcome: Outcome::Defeat,
        seed: 1 << 50,
        mode: Mode::Arena,
        difficulty: Difficulty::Normal,
        oaths: vec![],
        boss: BossId(1),
        boss_health: 17,
        depth: 2,
        ticks: 9000,
        score: 1234,
        can_descend: false,
        heroes: vec![HeroReport { tally, ..HeroReport::default() }],
        falls: vec![Fall { seat: SeatId(0), tick: 8000, cause: "Slam".into() }],
    };
    let from = MemberId(2);
    vec![
        ServerMessage::Pong { echo: 7, tick: 70_000 },
        ServerMessage::Welcome(Welcome { version: 1, config, ..Welcome::default() }),
        ServerMessage::Catalogue(Box::new(catalogue)),
        ServerMessage::Room(RoomState { members, options: options(), ..RoomState::default() }),
        ServerMessage::Refused(Refusal {
            reason: "locked".into(),
            text: "No.".into(),
            retry: true,
        }),
        ServerMessage::Chat { from, text: "<h1>Al</h1>".into() },
        ServerMessage::MapPing { from, pos: Pos::new(1, 2) },
        ServerMessage::Notice("Restarting soon.".into()),
        ServerMessage::Ended(Box::new(report)),
        ServerMessage::Recorded(Recorded { replay: Some("abc".into()), rank: Some(3) }),
    ]
}
