//! What the level tells a player at a glance, without colour.

use arena_protocol::*;

use super::fixture::{self, OWN_POS, ability, status};
use super::harness::Harness;
use crate::terminal::app::IoRequest;
use crate::terminal::config::Config;
use crate::terminal::theme::Colors;

const FRIEND_POS: Pos = Pos::new(10, 10);

fn quiet_fight(config: Config) -> Harness {
    let mut test = Harness::in_fight(Config { colors: Some(Colors::Mono), ..config });
    (test.view.warnings, test.view.shots, test.view.heroes[2].life) =
        (vec![], vec![], Life::Standing);
    test.sync();
    test
}

/// A boss's warning over both the own hero and the friend, two seconds before it lands.
fn warn(test: &mut Harness, key: &str) {
    test.view.warnings = vec![Warning {
        id: WarningId(test.view.tick),
        source: ActorId(4),
        ability: ability(key),
        hostile: true,
        starts: test.view.tick,
        lands: test.view.tick + 60,
        area: Pos::new(3, 3).body(9).collect(),
    }];
    test.tick(&[]);
}

/// The milliseconds at which the bell rings in the next second, to the nearest hundred.
fn rings(test: &mut Harness) -> Vec<u64> {
    let rang = |step: &u64| {
        test.wait(if *step == 0 { 50 } else { 100 });
        test.app.take_io_requests().contains(&IoRequest::Bell)
    };
    (0..10).filter(rang).map(|step| step * 100).collect()
}

#[test]
fn each_answer_has_its_own_pattern_words_and_rhythm() {
    for (key, pattern, call, rhythm) in [
        ("stomp", "//", "// Step off · Stomp: All about", &[0][..]),
        ("breath", "==", "== Wall it · Breath", &[0, 200]),
        ("crush", "++", "++ Gather, 2 s · Crush", &[0, 200, 500]),
        ("chain", "<>", "<> Keep apart, 2 s · Chain", &[0, 700]),
    ] {
        let mut test = quiet_fight(Config::default());
        warn(&mut test, key);
        assert_eq!(test.tile(Pos::new(7, 4)), pattern);
        test.assert_shows(call);
        assert_eq!(rings(&mut test), rhythm, "{key}");
        let mut silent = quiet_fight(Config { bell: false, ..Config::default() });
        warn(&mut silent, key);
        assert_eq!(rings(&mut silent), [0; 0]);
    }
}

#[test]
fn a_party_attack_names_and_marks_whom_it_concerns() {
    let mut test = quiet_fight(Config::default());
    test.room.members[1].name = "Ben".into();
    test.sync_room();
    test.view.actors[1].statuses = vec![status("sharing")];
    warn(&mut test, "crush");
    test.assert_shows("++ Gather on Ben, 2 s");
    assert_eq!([FRIEND_POS, OWN_POS].map(|pos| test.tile(pos.offset(0, -1))), ["▼+", "++"]);
    test.view.actors[..2].iter_mut().for_each(|hero| hero.statuses = vec![status("tethered")]);
    warn(&mut test, "chain");
    test.assert_shows("<> Keep apart: YOU and Ben");
}

#[test]
fn a_shelter_attack_shows_its_safe_tiles_and_the_walls() {
    let mut test = quiet_fight(Config::default());
    warn(&mut test, "quake");
    test.assert_shows("== Take shelter, 2 s");
    let tiles = [(8, 6), (9, 6), (12, 6)].map(|(x, y)| test.tile(Pos::new(x, y)));
    assert_eq!(tiles, ["==", "[]", "ok"]);
}

#[test]
fn no_effect_hides_a_warning_and_no_warning_hides_a_hero() {
    let mut test = quiet_fight(Config::default());
    test.receive(&[ServerMessage::MapPing { from: MemberId(1), pos: Pos::new(7, 7) }]);
    test.view.actors[4].pos = Pos::new(7, 5);
    warn(&mut test, "stomp");
    let area = test.view.warnings[0].area.clone();
    for (ticks_left, glyph) in [(40, '/'), (10, 'X')] {
        test.view.warnings[0].lands = test.view.tick + ticks_left;
        test.tick(&[
            Event::Burst { ability: AbilityId(0), area: area.clone() },
            Event::Hit { target: ActorId(5), amount: 1234, style: HitStyle::Normal },
            Event::Cue { key: "saved".into(), pos: OWN_POS },
        ]);
        assert_eq!([OWN_POS, FRIEND_POS].map(|pos| test.tile(pos)), ["@!", "2!"]);
        assert_eq!(test.tile(Pos::new(7, 5)), format!("g{glyph}"));
        for pos in area.tiles().filter(|pos| ![OWN_POS, FRIEND_POS].contains(pos)) {
            let is_solid = fixture::catalogue().tiles[test.view.terrain.get(pos).index()].solid;
            assert!(is_solid || test.tile(pos).ends_with(glyph), "{pos:?}");
        }
    }
}

#[test]
fn harmful_ground_is_marked_even_under_a_call_to_gather() {
    let mut test = quiet_fight(Config::default());
    let places = [6, 7, 8, 9].map(|x| Pos::new(x, 4));
    for (pos, tile) in
        places.into_iter().zip([fixture::LAVA, fixture::SEEP, fixture::SNARE, fixture::SPIKES])
    {
        test.view.terrain.set(pos, tile);
    }
    test.view.terrain.set(OWN_POS, fixture::LAVA);
    test.tick(&[]);
    assert_eq!(places.map(|pos| test.tile(pos)), ["~!", "~?", "^ ", "^!"]);
    assert_eq!([OWN_POS, Pos::new(4, 9)].map(|pos| test.tile(pos)), ["@!", "~~"]);
    test.assert_shows("Step off! Lava: All about Lava.");
    warn(&mut test, "crush");
    assert_eq!(places.map(|pos| test.tile(pos)), ["+!", "+?", "++", "+!"]);
}

#[test]
fn all_the_heroes_on_one_tile_are_visible() {
    for count in 2..=MAX_SEATS as u8 {
        let mut test = quiet_fight(Config::default());
        let (hero, body) = (test.view.heroes[0].clone(), test.view.actors[0].clone());
        let id = |seat: u8| ActorId(u32::from(seat) + 10);
        test.view.heroes = (0..count)
            .map(|seat| Hero { seat: SeatId(seat), actor: id(seat), ..hero.clone() })
            .collect();
        test.view.actors = (0..count).map(|seat| Actor { id: id(seat), ..body.clone() }).collect();
        warn(&mut test, "crush");
        let around: Vec<_> = OWN_POS.offset(-1, -1).body(3).map(|pos| test.tile(pos)).collect();
        assert!(
            "&2345678"[..count.into()].chars().all(|glyph| around.concat().contains(glyph)),
            "{around:?}"
        );
        assert_eq!(around.iter().filter(|tile| tile.contains('+')).count(), 8, "{around:?}");
    }
}

#[test]
fn a_save_is_credited_in_the_log_and_with_a_flourish() {
    let mut test = quiet_fight(Config::default());
    let (hero, other) = (Some(SeatId(0)), Some(SeatId(2)));
    test.tick(&[
        Event::Log { tone: Tone::Good, text: "{hero} saves {other}.".into(), hero, other },
        Event::Cue { key: "saved".into(), pos: OWN_POS },
    ]);
    test.assert_shows("Ann saves Zoe");
    test.assert_shows("SAVE!");
}

#[test]
fn the_boss_is_pointed_to_when_it_does_not_fit_or_is_out_of_sight() {
    let mut test = quiet_fight(Config::default());
    test.view.terrain = Terrain::unknown(90, 13);
    test.view.actors[3].pos = Pos::new(26, 6);
    test.sync();
    test.assert_shows("|O\\/O|");
    test.view.actors[3].pos = Pos::new(70, 6);
    test.tick(&[]);
    test.assert_shows("B→");
    test.view.actors.remove(3);
    test.tick(&[]);
    test.assert_shows("B→");
}

#[test]
fn a_lesson_is_prompted_with_the_players_own_keys_and_advice_waits_for_it() {
    let bindings = [("moveUp", "Z"), ("toggleWallUp", "8")];
    let bindings = bindings.map(|(command, key)| (command.into(), key.into())).into();
    let mut test = quiet_fight(Config { bindings, ..Config::default() });
    for (key, prompt) in
        [("lesson_walk", "walk.  [Z A S D]"), ("lesson_dig", "dig.  [8 ← ↓ →, facing")]
    {
        test.view.actors[0].statuses = vec![status(key)];
        test.tick(&[Event::Hint { key: key.into(), text: "Some advice.".into() }]);
        test.assert_shows(prompt);
        test.assert_hides("Some advice.");
    }
    test.view.actors[0].statuses.clear();
    test.tick(&[]);
    test.assert_shows("Some advice.");
}

#[test]
fn the_boss_is_introduced_with_its_name_and_trick() {
    let mut test = quiet_fight(Config::default());
    test.tick(&[Event::Cue { key: "boss_intro".into(), pos: Pos::new(22, 2) }]);
    for text in ["╭ THE CAVE TYRANT", "All about The Cave Tyrant.", "|O\\/O|", "@→"] {
        test.assert_shows(text);
    }
    test.wait(5100);
    test.assert_hides("All about The Cave Tyrant.");
}

#[test]
fn the_downed_and_ghosts_are_shown_and_told_what_they_can_do() {
    let mut test = quiet_fight(Config::default());
    test.view.heroes[0].life = Life::Down { dies: test.view.tick + 300, revive: None };
    test.tick(&[]);
    test.assert_shows("crawl to a friend");
    assert_eq!(test.tile(OWN_POS), "%1");
    test.view.heroes[0].life = Life::Dead { returns: Some(test.view.tick + 600) };
    test.tick(&[]);
    assert_eq!(test.tile(OWN_POS), "· ");
    test.view.actors[0].statuses = vec![status("ghost")];
    test.tick(&[]);
    assert_eq!(test.tile(OWN_POS), "∩1");
    test.assert_shows("You are a ghost, and return in 20 s");
    test.assert_shows("dig or build");
}

#[test]
fn a_hero_who_has_gathered_is_not_shown_as_in_danger_and_the_marked_one_reads_their_own_part() {
    let mut test = quiet_fight(Config::default());
    test.view.actors[0].statuses = vec![status("sharing")];
    warn(&mut test, "crush");
    assert_eq!([OWN_POS, FRIEND_POS].map(|pos| test.tile(pos)), ["@→", "@2"]);
    test.assert_shows("++ Gather on YOU, 2 s · Crush: All about Sharing.");
    test.view.terrain.set(OWN_POS, fixture::LAVA);
    test.tick(&[]);
    assert_eq!(test.tile(OWN_POS), "@!");
}

#[test]
fn a_long_call_drops_the_attacks_name_and_keeps_its_answer() {
    let mut test = quiet_fight(Config::default());
    (test.room.members[0].seat, test.room.members[2].name) = (None, "Zoe the Unbroken".into());
    test.sync_room();
    test.view.actors[2].pos = OWN_POS;
    test.view.actors[1..3].iter_mut().for_each(|hero| hero.statuses = vec![status("tethered")]);
    warn(&mut test, "chain");
    test.assert_shows("Zoe the Unbroken, 2 s · All about Chain.");
}

#[test]
fn two_bosses_each_have_a_bar_and_a_pointer() {
    let mut test = quiet_fight(Config::default());
    test.view.terrain = Terrain::unknown(90, 13);
    (test.view.actors[4].kind, test.view.actors[4].pos) = (fixture::kind("moon"), Pos::new(70, 6));
    test.sync();
    test.assert_line(&["│ Cave Tyrant ━━━━━━━"]);
    test.assert_line(&["│ Moon", "━━━━╌╌╌"]);
    test.assert_shows("|O\\/O|");
    test.assert_shows("B→");
}

#[test]
fn a_pin_and_a_shelter_say_when_they_are_answered() {
    let mut test = quiet_fight(Config::default());
    test.view.actors[0].statuses = vec![status("pinned")];
    for (key, before, after) in [
        ("spear", "== Wall it for YOU", "== Blocked for YOU"),
        ("quake", "== Take shelter", "== Sheltered: stay"),
    ] {
        warn(&mut test, key);
        test.assert_shows(before);
        test.view.warnings[0].area = Pos::new(10, 5).body(2).collect();
        test.tick(&[]);
        test.assert_shows(after);
    }
}

#[test]
fn linked_bosses_show_their_beam_and_why_it_matters() {
    let mut test = quiet_fight(Config::default());
    (test.view.actors[4].kind, test.view.actors[4].pos) = (fixture::kind("moon"), Pos::new(22, 8));
    test.sync();
    assert_eq!(test.tile(Pos::new(23, 6)), "· ");
    test.view.actors[3..].iter_mut().for_each(|boss| boss.statuses = vec![status("linked")]);
    test.tick(&[]);
    assert_eq!(test.tile(Pos::new(23, 6)), "━━");
    test.assert_shows("Cave Tyrant is linked: All about Linked.");
}

#[test]
fn a_long_body_shows_its_armour_and_points_to_its_weak_spot() {
    let mut test = quiet_fight(Config::default());
    test.view.terrain = Terrain::unknown(90, 13);
    test.view.actors[4].kind = fixture::kind("plates");
    let (id, kind, pos) = (ActorId(9), fixture::kind("tail"), Pos::new(70, 6));
    test.view.actors.push(Actor { id, kind, pos, ..Actor::default() });
    test.sync();
    assert_eq!(test.tile(test.view.actors[4].pos), "o)");
    test.assert_shows("Q→");
}
