//! What holds for the shipped content, and for an operator's.

use std::collections::{BTreeMap, BTreeSet};

use arena_protocol::*;

use super::runs::{BotRun, sturdy};
use super::scenario::{CONTENT, Scenario};
use crate::content::primitives::Shape;
use crate::content::schema::Affects;
use crate::rng::{Rng, Stream};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::Source;
use crate::space::motion::step_ticks;
use crate::{Content, Setup};

fn overlay(text: &str) -> Result<std::sync::Arc<Content>, String> {
    Content::with_overlay(&[("mine.yml".into(), text.into())]).map_err(|error| error.to_string())
}

#[test]
fn each_boss_has_its_own_attacks_and_weakness_and_each_phase_takes_a_party_and_changes_the_cave() {
    let book = &Content::shipped().book;
    let (mut owners, mut weaknesses) = (BTreeMap::new(), BTreeSet::new());
    for (key, boss) in book.bosses.iter() {
        let phases = &boss.phases.0;
        assert_eq!(BTreeSet::from_iter(phases.iter().map(|phase| phase.actor)).len(), 3, "{key}");
        let weakness = book[phases[0].actor].weakness.as_ref().unwrap();
        assert!(weaknesses.insert(weakness.tiles.0.clone()), "{key}");
        for phase in phases {
            let attacks = || phase.attacks.0.iter().map(|attack| attack.ability);
            assert!(attacks().any(|id| book[id].shape.party().is_some()), "{key}");
            assert!(!phase.cave.is_empty(), "{key}");
            assert!(attacks().all(|id| *owners.entry(id).or_insert(key) == key), "{key}");
        }
    }
}

#[test]
fn every_choice_in_a_menu_is_described_and_has_its_pluses() {
    let content = Content::shipped();
    let Catalogue { classes, races, perks, bosses, oaths, .. } = &**content.catalogue();
    let classes = classes.iter().map(|class| &class.entry);
    for entry in classes.chain(races).chain(perks).chain(bosses).chain(oaths) {
        assert!(!entry.description.is_empty(), "{}", entry.key);
    }
    assert!(perks.iter().chain(races).all(|entry| entry.notes.iter().any(|note| note.good)));
}

#[test]
fn a_trigger_is_put_into_words() {
    let perk =
        "perks: { p: { name: P, triggers: [{ when: kill, chance: 25, user: [{ heal: 5 }] }] } }";
    let content = overlay(perk).unwrap();
    let index = content.book.perks.find("p").unwrap();
    assert_eq!(content.catalogue().perks[index].notes[0].text, "Kill (25%): 5 health");
}

/// The soonest steps to a tile that no warning covers, walking round walls and monsters.
fn way_out(scenario: &mut Scenario, from: Pos) -> Vec<Dir> {
    let warnings = scenario.sim.view().warnings.clone();
    let level = scenario.sim.level();
    let mut open = vec![(0, from, Vec::new())];
    let mut done = BTreeSet::new();
    loop {
        open.sort_by_key(|&(ticks, ..)| std::cmp::Reverse(ticks));
        let (ticks, pos, path) = open.pop().expect("open ground has a way out");
        if !warnings.iter().any(|warning| warning.area.contains(pos)) {
            return path;
        }
        if done.insert(pos) {
            for dir in
                Dir::ALL.into_iter().filter(|&dir| crate::space::motion::can_enter(pos, dir, level))
            {
                open.push((
                    ticks + step_ticks(5, dir),
                    pos.step(dir),
                    [&path[..], &[dir]].concat(),
                ));
            }
        }
    }
}

#[test]
fn a_free_hero_in_open_ground_who_reacts_650_ms_late_escapes_any_single_attack() {
    const LATENESS: Tick = 20;
    let book = &CONTENT.book;
    let heroes_own = book
        .classes
        .defs
        .iter()
        .flat_map(|class| [class.attack, class.abilities[0], class.abilities[1]]);
    let heroes_own = BTreeSet::from_iter(heroes_own);
    let attacks = (0..).map(AbilityId).zip(book.abilities.iter()).filter(|(id, (key, def))| {
        let is_named_so = ["perk_", "weapon_", "test_"].iter().any(|it| key.starts_with(it));
        let is_monsters = !heroes_own.contains(id) && def.upgrade.is_none() && !is_named_so;
        let is_dodged = def.shape != Shape::User && def.shape.party().is_none();
        is_monsters && is_dodged && def.affects != Affects::Friends
    });
    let mut rng = Rng::new(1, Stream::Bot, 0);
    for (ability, (key, def)) in attacks {
        let bosses = book.bosses.defs.iter().flat_map(|boss| &boss.phases.0);
        let users =
            bosses.filter(|phase| phase.attacks.0.iter().any(|attack| attack.ability == ability));
        let size = users.map(|phase| book[phase.actor].size.0).max().unwrap_or(1) as u8;
        let mut threatened = 0;
        for _ in 0..12 {
            let mut rows = vec![".".repeat(45); 45];
            rows[22].replace_range(22..23, "@");
            let mut scenario = Scenario::of(&rows.join(" "));
            let hero = scenario.hero(0).pos;
            let reach = def.range.0.clamp(1, 10);
            let (near, side) = (rng.between(1, reach), rng.between(-reach, reach) / 2);
            let pos = hero.offset(near, side - i32::from(size / 2));
            let source = Source { pos, size, attack: 1000, ..Source::default() };
            scenario.sim.world().resource_mut::<CastQueue>().push(Cast::detached(
                source,
                ability,
                hero.centre(1),
            ));
            let Some(warning) = scenario.wait(1).sim.view().warnings.first().cloned() else {
                continue;
            };
            threatened += u32::from(warning.area.contains(hero));
            let mut tick = warning.starts + LATENESS;
            for dir in way_out(&mut scenario, hero) {
                scenario.stamped(0, tick, Action::Step(dir));
                tick += step_ticks(5, dir);
            }
            let hero = scenario.wait_until(warning.lands).hero(0);
            assert!(hero.hp == hero.max_hp && hero.statuses.is_empty(), "{key} from {pos:?}");
        }
        assert!(
            threatened > 0
                || matches!(
                    def.shape,
                    Shape::Scatter { .. } | Shape::Ring { .. } | Shape::Nova { hole: 1.. }
                ),
            "{key} never threatened"
        );
    }
}

#[test]
fn a_bad_reference_is_refused_with_its_file_and_line() {
    let error = overlay("actors:\n  imp:\n    name: Imp\n    abilities: [hak]\n").unwrap_err();
    assert!(
        error.starts_with("mine.yml:4:") && error.contains("hak") && error.contains("hack"),
        "{error}"
    );
}

#[test]
fn content_that_would_break_the_rules_is_refused() {
    for (text, expected) in [
        ("version: 3", "up to version 2"),
        ("monsters: {}", "no such section"),
        ("actors: { imp: { name: Imp, size: 9 } }", "from 1 to 4"),
        ("actors: { imp: { name: Imp, glyph: ab } }", "one ASCII character"),
        ("tiles: { border: { name: Mist } }", "solid: true"),
        ("bosses: { b: { name: B, hitPoints: 1, phases: [] } }", "at least one"),
        (
            "bosses: { b: { name: B, hitPoints: 1, phases: [{ actor: goblin, at: 100, pause: 1, \
             attacks: [{ ability: hack, weight: 1 }] }] } }",
            "role: boss",
        ),
    ] {
        let error = overlay(text).unwrap_err();
        assert!(error.starts_with("mine.yml:1:") && error.contains(expected), "{error}");
    }
}

#[test]
fn what_is_probably_a_mistake_loads_with_a_warning_and_the_shipped_content_has_none() {
    for (text, expected) in [
        ("abilities:\n  a:\n    name: A\n    tags: [covr]", "cover"),
        ("abilities:\n  a:\n    name: A\n    tags: [Cover]", "cover"),
        ("abilities:\n  a:\n    name: A\n    style: fier", "fire"),
        ("actors:\n  a:\n    size: 1\n    name: ''", "name is empty"),
    ] {
        let content = overlay(text).unwrap();
        let [warning] = content.warnings() else { panic!("{:?}", content.warnings()) };
        let warning = warning.to_string();
        assert!(warning.starts_with("mine.yml:4:") && warning.contains(expected), "{warning}");
    }
    assert!(Content::shipped().warnings().is_empty(), "{:?}", Content::shipped().warnings());
}

#[test]
fn an_overlay_replaces_an_entry_and_keeps_its_id() {
    let modded = overlay("actors: { goblin: { name: Gremlin } }").unwrap();
    let goblin = Content::shipped().book.actors.find("goblin").unwrap();
    assert_eq!(modded.catalogue().actors[goblin].entry.name, "Gremlin");
    assert_eq!(modded.overlay_entries()[0].replaces.as_deref(), Some("monsters.yml"));
    assert!(modded.is_modified() && !Content::shipped().is_modified());
}

#[test]
fn the_example_boss_plays() {
    let content = overlay(include_str!("../../../examples/frost_wyrm/frost_wyrm.yml")).unwrap();
    let boss = content.book.bosses.find("frost_wyrm").map(|index| BossId(index as u16));
    let mut run = BotRun::new(&content, Setup { boss, ..sturdy(1, Mode::Arena) }, 2);
    let breath = AbilityId(content.book.abilities.find("frost_breath").unwrap() as u16);
    run.play_until(|sim| sim.view().warnings.iter().any(|warning| warning.ability == breath));
    run.play_until(|sim| sim.report().is_some());
    assert_eq!(run.sim.report().unwrap().outcome, Outcome::Victory);
}
