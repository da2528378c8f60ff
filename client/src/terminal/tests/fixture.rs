//! A small world of its own, so that tuning the game's content changes no snapshot.

use std::sync::Arc;

use arena_protocol::*;

pub const OWN_POS: Pos = Pos::new(5, 7);
pub const ROCK: TileId = TileId(2);
pub const LAVA: TileId = TileId(5);
pub const SEEP: TileId = TileId(6);
pub const SNARE: TileId = TileId(7);
pub const SPIKES: TileId = TileId(8);
const TILE_GLYPHS: &str = " .#=~";
const CAVE: [&str; 13] = [
    "   ######################    ",
    " ###....................###  ",
    "##.........................##",
    "#...........##..............#",
    "#...........##..............#",
    "#...........................#",
    "#........=..................#",
    "#...........................#",
    "#...........................#",
    "#..~~~......................#",
    "##..~~.....................##",
    " ####...............####.### ",
    "    #################  # #   ",
];

fn entry(name: &str, glyph: &str, tags: &str) -> Entry {
    Entry {
        key: name.to_lowercase().replace(' ', "_"),
        name: name.into(),
        description: format!("All about {name}."),
        glyph: glyph.into(),
        color: 0x80c0ff,
        notes: vec![],
        tags: tags.split_whitespace().map(str::to_owned).collect(),
    }
}

fn with_notes(name: &str) -> Entry {
    let notes = [(true, "20% more health"), (false, "slower steps")];
    Entry {
        notes: notes.map(|(good, text)| Note { good, text: text.into() }).into(),
        ..entry(name, "", "")
    }
}

pub fn catalogue() -> Catalogue {
    let open = |entry| TileKind { entry, ..TileKind::default() };
    let solid = |entry, opaque| TileKind { solid: true, opaque, diggable: true, ..open(entry) };
    let actor = |name, glyph, role, size| ActorKind {
        entry: entry(name, glyph, ""),
        role,
        size,
        blocks: role != Role::Hero,
    };
    let part = |name, glyph, tags| ActorKind {
        entry: entry(name, glyph, tags),
        size: 1,
        ..ActorKind::default()
    };
    let marker = |name, glyph, tags| ActorKind {
        entry: entry(name, glyph, tags),
        role: Role::Rune,
        size: 1,
        blocks: false,
    };
    let ability = |(name, tags)| AbilityKind {
        entry: entry(name, "", tags),
        range: 9,
        ..AbilityKind::default()
    };
    let class = |name| ClassKind {
        entry: with_notes(name),
        abilities: [AbilityId(1), AbilityId(2)],
        ..ClassKind::default()
    };
    let mut tyrant = actor("Cave Tyrant", "T", Role::Boss, 3);
    tyrant.entry.tags = [r"row:(\__/)", r"row:|O\/O|", r"row:/VVVV\"].map(str::to_owned).into();
    Catalogue {
        tiles: vec![
            solid(entry("Unknown", " ", ""), true),
            TileKind { buildable: true, ..open(entry("Floor", ".", "")) },
            solid(entry("Rock", "#", "wall"), true),
            solid(entry("Wall", "=", "built"), false),
            TileKind { drag: 2, ..open(entry("Water", "~", "")) },
            open(entry("Lava", "~", "hazard")),
            open(entry("Seep", "~", "looming")),
            open(entry("Snare", "^", "friendly")),
            open(entry("Spikes", "^", "trap")),
        ],
        actors: vec![
            actor("Hero", "@", Role::Hero, 1),
            tyrant,
            actor("Goblin", "g", Role::Monster, 1),
            actor("Moon", "M", Role::Boss, 2),
            part("Plates", "o", "armoured"),
            part("Tail", "Q", "weak_spot"),
            marker("Vault gate", "'", "marker gate"),
            marker("Route", ">", "marker route"),
            marker("Campfire", "^", "marker camp"),
            marker("Plates task", "!", "marker task:hold"),
        ],
        shots: vec![ShotKind { entry: entry("Arrow", "-", ""), speed: 16 }],
        abilities: [
            ("Strike", ""),
            ("Taunt", ""),
            ("Bulwark", ""),
            ("Stomp", "answer:step_off"),
            ("Breath", "answer:wall"),
            ("Crush", "answer:gather share"),
            ("Chain", "answer:apart tether"),
            ("Spear", "answer:wall pin"),
            ("Quake", "answer:wall shelter"),
        ]
        .map(ability)
        .into(),
        statuses: [
            ("Sharing", "share"),
            ("Tethered", "tether"),
            ("Pinned", "pin"),
            ("Linked", "link"),
            ("Ghost", "ghost"),
            ("Lesson walk", "lesson control:move"),
            ("Lesson dig", "lesson control:dig"),
            ("Wall me!", "call"),
            ("Hungry", "aspect"),
            ("Echoing", "aspect"),
            ("Dark", "aspect"),
            ("Shrinking", "aspect"),
            ("Objective", "objective"),
            ("Countdown", "countdown"),
            ("Choices are unspent", "sign sign:warning"),
            ("Flooded halls", "sign sign:level"),
            ("The Twins", "sign sign:boss"),
            ("Held", ""),
            ("Greedy", "sign sign:aspect"),
            ("A relic", "sign sign:reward"),
        ]
        .map(|(name, tags)| entry(name, "", tags))
        .into(),
        classes: vec![class("Warden"), class("Ranger")],
        races: vec![with_notes("Human"), with_notes("Troll")],
        perks: vec![with_notes("Thick skin")],
        bosses: vec![entry(
            "The Cave Tyrant",
            "T",
            "actor:cave_tyrant attack:1:stomp attack:2:crush",
        )],
        oaths: vec![with_notes("Oath of thirst")],
        built_tile: TileId(3),
        dug_tile: TileId(1),
    }
}

pub fn ability(key: &str) -> AbilityId {
    let index = catalogue().abilities.iter().position(|kind| kind.entry.key == key);
    AbilityId(index.unwrap() as u16)
}

pub fn kind(key: &str) -> KindId {
    KindId(catalogue().actors.iter().position(|kind| kind.entry.key == key).unwrap() as u16)
}

pub fn status(key: &str) -> StatusId {
    StatusId(catalogue().statuses.iter().position(|entry| entry.key == key).unwrap() as u16)
}

pub fn credits(names: &[&str]) -> Credits {
    let credit = |(seat, name): (u8, &&str)| {
        let mut credit = Credit::default();
        (credit.seat, credit.name) = (SeatId(seat), name.to_string());
        credit
    };
    let mut credits = Credits::default();
    credits.players = (0..).zip(names).map(credit).collect();
    credits
}

pub fn refusal(reason: &str, retry: bool) -> ServerMessage {
    ServerMessage::Refused(Refusal {
        reason: reason.into(),
        text: format!("It is {reason}."),
        retry,
    })
}

pub fn welcome() -> Welcome {
    let config = ClientConfig { title: "Arena".into(), ..ClientConfig::default() };
    let (code, token) = ("KQ7M2X".into(), "secret".into());
    Welcome {
        version: PROTOCOL_VERSION,
        member: MemberId(0),
        code,
        token,
        public_url: None,
        config,
    }
}

pub fn room() -> RoomState {
    let member = |(place, name): (u8, &str)| Member {
        id: MemberId(place.into()),
        name: name.into(),
        seat: Some(SeatId(place)),
        ready: place == 1,
        class: ClassId(u16::from(place % 2)),
        ..Member::default()
    };
    let members = (0..).zip(["Ann", "洞窟の勇者さまです", "Zoe\u{308} <h1>"]).map(member).collect();
    RoomState { code: "KQ7M2X".into(), host: Some(MemberId(0)), members, ..RoomState::default() }
}

pub fn view() -> View {
    let tile = |glyph| TileId(TILE_GLYPHS.find(glyph).unwrap() as u8);
    let terrain =
        Terrain { width: 29, height: 13, tiles: CAVE.concat().chars().map(tile).collect() };
    let bodies = [
        (0, OWN_POS, 82),
        (0, Pos::new(10, 10), 40),
        (0, Pos::new(16, 2), 0),
        (1, Pos::new(22, 2), 100),
        (2, Pos::new(15, 5), 45),
    ];
    let actor = |(id, (kind, pos, hp))| Actor {
        id: ActorId(id),
        kind: KindId(kind),
        pos,
        hp,
        max_hp: 100,
        ..Actor::default()
    };
    let hero = |seat: u8| Hero {
        seat: SeatId(seat),
        actor: ActorId(u32::from(seat) + 1),
        level: 1,
        sight: 9,
        life: if seat == 2 { Life::Down { dies: 3420, revive: None } } else { Life::Standing },
        ..Hero::default()
    };
    let cone = (13..22).flat_map(|x| (3..=(26 - x) / 2).map(move |y| Pos::new(x, y)));
    let area = cone.filter(|&pos| terrain.get(pos) == TileId(1)).collect();
    let warning =
        Warning { ability: AbilityId(3), hostile: true, lands: 3040, area, ..Warning::default() };
    let boss = Some(BossBar { actor: ActorId(4), thresholds: vec![133, 66], ..BossBar::default() });
    View {
        tick: 3000,
        terrain,
        actors: (1..).zip(bodies).map(actor).collect(),
        heroes: (0..3).map(hero).collect(),
        shots: vec![Shot {
            origin: Pos::new(10, 10),
            angle: Angle(232),
            fired: 2997,
            ..Shot::default()
        }],
        warnings: vec![warning],
        run: Run { depth: 1, stage: Stage::Fighting, boss, ..Run::default() },
        gauges: Gauges { boss_health: 150, stagger: 70, experience: 0 },
    }
}

pub fn own() -> Own {
    let amount = |name: &str, value| Amount { name: name.into(), value, unit: String::new() };
    let sword = |id, name, worn, attack| Item {
        id: ItemId(id),
        entry: entry(name, "/", ""),
        fits: vec![Slot::MainHand],
        two_handed: false,
        worn,
        stats: vec![amount("Attack", attack)],
    };
    let sheet = Sheet {
        stats: vec![StatLine {
            total: amount("Attack", 13),
            sources: vec![amount("Base", 10), amount("Dagger", 3)],
        }],
        classes: vec![(ClassId(0), 1)],
        perks: vec![PerkId(0)],
        items: vec![sword(1, "Dagger", Some(Slot::MainHand), 3), sword(2, "Long sword", None, 8)],
        capacity: 10,
        offer: None,
    };
    let mobility = Mobility {
        stride_after: 5,
        dash_tiles: 3,
        dash_cooldown: 90,
        wall_cooldown: 6,
        can_build: true,
        max_stone: 8,
        ..Mobility::default()
    };
    let skill = |ability| Skill { ability: AbilityId(ability), cooldown: 12, mana: 0 };
    let kit = Kit {
        mobility,
        attack: skill(0),
        abilities: [skill(1), skill(2)],
        max_mana: 50,
        potion_cooldown: 30,
    };
    let ready = Ready { abilities: [0, 3120], ..Ready::default() };
    Own {
        vitals: Vitals { ack: 0, ready, mana: 30, stone: 5, potions: 2 },
        kit,
        sheet: Arc::new(sheet),
    }
}

pub fn offer() -> Offer {
    let choices = ["Thick skin", "Ricochet", "Mason"].map(with_notes).into();
    Offer { serial: 7, title: "Pick a perk".into(), choices, queued: 0 }
}

pub fn report() -> Report {
    let tally = Tally { damage: 4200, taken: 310, revives: 1, downs: 2, ..Tally::default() };
    let hero = |seat| HeroReport { seat: SeatId(seat), tally, ..HeroReport::default() };
    Report {
        outcome: Outcome::Defeat,
        seed: 42,
        mode: Mode::Arena,
        difficulty: Difficulty::Normal,
        oaths: vec![],
        boss: BossId(0),
        boss_health: 23,
        depth: 1,
        ticks: 6660,
        score: 880,
        can_descend: false,
        heroes: (0..3).map(hero).collect(),
        falls: vec![Fall { seat: SeatId(0), tick: 6650, cause: "Stomp".into() }],
    }
}

pub fn story() -> Story {
    let moment = |kind: &str, tick, text: &str| {
        let (seat, other) = (Some(SeatId(0)), Some(SeatId(2)));
        filled!(Moment { kind: kind.into(), tick, seat, other, text: text.into() })
    };
    let award = |(seat, title, text): (u8, &str, &str)| {
        filled!(Award { seat: SeatId(seat), title: title.into(), text: text.into(), tick: 1320 })
    };
    let line = |text: &str, count, points| filled!(ScoreLine { text: text.into(), count, points });
    let awards = [
        (0, "Mason", "Stopped 4 attacks"),
        (1, "Slayer", "Dealt 4200"),
        (2, "Lifesaver", "Revived 1"),
    ];
    let answer = "Get behind a wall".into();
    filled!(Story {
        aspects: vec!["hungry".into()],
        score: vec![line("Saves", 3, 900), line("Easy", 0, -20)],
        timeline: filled!(Timeline {
            step: 60,
            boss: (12..=100).rev().collect(),
            party: (0..89).map(|at| if at == 30 || at == 88 { 0 } else { 90 }).collect(),
        }),
        moments: vec![
            moment("save", 900, "{hero} saves {other}"),
            moment("fall", 1800, "{hero} falls"),
            moment("phase", 2100, "Phase 2"),
        ],
        awards: awards.map(award).into(),
        builds: vec![filled!(Build {
            level: 2,
            perks: vec![PerkId(0)],
            items: vec!["Dagger".into()]
        })],
        hurt: vec![filled!(Hurt { name: "Breath".into(), damage: 620, falls: 1, answer })],
        next: Some(filled!(Challenge {
            title: "The Twins on Easy".into(),
            text: "New to you.".into()
        })),
    })
}
