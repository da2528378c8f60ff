//! Aspects work on any boss.

use std::collections::BTreeSet;

use arena_protocol::{AbilityId, BossId, Mode, Role, Stage};

use super::runs::{BotRun, sturdy};
use super::scenario::Scenario;
use crate::rules::resources::LevelRules;
use crate::{AspectId, Content, Setup};

fn under(aspect: &str, picture: &str, boss: &str) -> Scenario {
    let mut scenario = Scenario::with_boss(picture, boss);
    let aspect = AspectId(scenario.book().aspects.find(aspect).unwrap() as u16);
    scenario.sim.world().resource_mut::<LevelRules>().aspects = vec![aspect];
    scenario
}

/// The attacks that show a warning in the first 50 seconds of a fight, and the hash at their end.
fn opening(boss: BossId, aspects: Vec<AspectId>) -> (BTreeSet<AbilityId>, u64) {
    let mut setup = Setup { boss: Some(boss), aspects, ..sturdy(3, Mode::Arena) };
    // The first phase has to last.
    setup.rules.attack = 2;
    let (mut run, mut shown) = (BotRun::new(&Content::shipped(), setup, 2), BTreeSet::new());
    run.play_until(|sim| sim.view().run.stage == Stage::Fighting);
    for _ in 0..1500 {
        run.step();
        shown.extend(run.sim.view().warnings.iter().map(|warning| warning.ability));
    }
    assert_eq!(run.sim.violations(), Vec::<String>::new());
    (shown, run.sim.hash())
}

#[test]
fn every_aspect_changes_a_fight_and_casts_what_it_names() {
    let book = &Content::shipped().book;
    assert!(book.aspects.len() >= 12);
    let plain: Vec<_> = (0..6).map(|boss| opening(BossId(boss), Vec::new()).1).collect();
    for (index, (key, def)) in (0..).zip(book.aspects.iter()) {
        let boss = BossId(index % 6);
        let (shown, hash) = opening(boss, vec![AspectId(index)]);
        assert_ne!(hash, plain[boss.index()], "{key}");
        assert!(def.arena.iter().all(|ability| shown.contains(ability)), "{key}");
    }
}

#[test]
fn a_mimic_uses_attacks_that_are_not_its_own() {
    let book = &Content::shipped().book;
    let mimic = AspectId(book.aspects.find("mimic").unwrap() as u16);
    let of = |boss: BossId| book[boss].phases.0[0].attacks.0.iter().map(|attack| attack.ability);
    let (shown, _) = opening(BossId(0), vec![mimic]);
    assert_eq!(of(BossId(1)).filter(|ability| shown.contains(ability)).count(), 2);
}

#[test]
fn an_echo_marks_the_same_ground_again() {
    let mut scenario = under("echoing", "BBB....... BBB....@.. BBB.......", "bomber");
    let mut warnings = Vec::new();
    while warnings.len() < 2 {
        scenario.wait(1);
        let fresh = scenario.sim.view().warnings.iter();
        warnings.extend(fresh.filter(|it| it.starts == scenario.now()).cloned());
    }
    assert_eq!(warnings[1].starts - warnings[0].starts, 21);
    assert_eq!(warnings[1].area, warnings[0].area);
}

#[test]
fn an_aspect_wards_a_boss_and_gives_one_that_has_a_ward_another_rune() {
    let picture = vec![".".repeat(19); 9].join(" ");
    let picture = format!("{picture} ....@...BBB........ {picture}");
    for (boss, runes) in [("idol", 1), ("warded", 2)] {
        let mut scenario = under("runebound", &picture, boss);
        assert!(scenario.wait(6).boss_is("warded"));
        let actors = scenario.sim.view().actors.iter();
        assert_eq!(actors.filter(|it| scenario.book()[it.kind].role == Role::Rune).count(), runes);
    }
}

#[test]
fn heroes_bear_an_aspects_status_until_the_boss_falls() {
    let mut scenario = under("failing_torches", "BBB.. BBB.@ BBB..", "pillar");
    scenario.wait(1);
    assert!(scenario.bears(scenario.hero(0), "benighted"));
    scenario.hurt_boss(5000).wait(1);
    assert!(!scenario.bears(scenario.hero(0), "benighted"));
}

#[test]
fn a_seed_rolls_different_aspects_and_a_higher_count_only_adds_to_them() {
    let content = Content::shipped();
    let rolled: BTreeSet<_> = (0..100).flat_map(|seed| content.roll_aspects(seed, 2)).collect();
    assert_eq!(rolled.len(), content.aspect_keys().len());
    let three = content.roll_aspects(7, 3);
    assert_eq!(BTreeSet::from_iter(&three).len(), 3);
    assert_eq!(three[..2], content.roll_aspects(7, 2));
}
