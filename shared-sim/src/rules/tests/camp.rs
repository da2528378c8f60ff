//! Routes, the forge, the shrine, and what a camp saves.

use std::collections::BTreeSet;

use arena_protocol::Action::Pick;
use arena_protocol::*;

use super::runs::BotRun;
use super::scenario::Scenario;
use crate::route::Route;
use crate::rules::modes::descent::course;
use crate::rules::resources::LevelRules;
use crate::{AspectId, Checkpoint, Content, Setup, Sim};

const SECOND: Tick = TICKS_PER_SECOND;

impl Scenario {
    fn camp(seed: u64, players: u8) -> Self {
        let mut scenario = Self::descent(seed, players);
        scenario.sim.run_system(course::descend);
        scenario.wait(1);
        scenario
    }

    fn go_to(&mut self, seats: &[u8], marker: &str, index: usize) -> &mut Self {
        self.put(seats, self.seen(marker)[index].pos.offset(0, -1))
    }

    fn offer(&self) -> Offer {
        self.sheet(0).offer.clone().unwrap()
    }

    fn carried(&self) -> Vec<&str> {
        self.sheet(0).items.iter().map(|item| item.entry.name.as_str()).collect()
    }

    /// The key that a route's sign of this kind names.
    fn sign(&self, route: usize, what: &str) -> String {
        let statuses = self.seen("route_marker")[route].statuses.iter();
        let mut keys = statuses.map(|id| &self.book().statuses.keys[id.index()]);
        keys.find_map(|key| key.strip_prefix(&format!("sign:{what}:"))).unwrap().into()
    }

    fn resumed(&mut self) -> Self {
        let saved = serde_json::to_string(&self.sim.take_checkpoint().unwrap()).unwrap();
        Self::playing(resume(&saved))
    }
}

fn resume(json: &str) -> Sim {
    Sim::resume(Content::shipped(), &serde_json::from_str::<Checkpoint>(json).unwrap()).unwrap()
}

#[test]
fn a_route_leads_to_what_its_signs_show() {
    for side in 0..2 {
        let mut scenario = Scenario::camp(3, 3);
        let [boss, level, aspect] =
            ["boss", "level", "aspect"].map(|what| scenario.sign(side, what));
        assert_ne!(scenario.sign(0, "boss"), scenario.sign(1, "boss"));
        scenario.go_to(&[0], "route_marker", 1 - side).go_to(&[1], "route_marker", side);
        assert!(scenario.wait(10 * SECOND).sim.is_in_camp(), "a tie decides nothing");

        scenario.go_to(&[2], "route_marker", side).wait(8 * SECOND);
        let (book, run) = (scenario.book(), &scenario.sim.view().run);
        assert_eq!((run.depth, run.stage), (2, Stage::Exploring));
        assert_eq!(book.bosses.keys[scenario.sim.boss().index()], boss);
        assert_eq!(
            book.level_kinds.defs[book.level_kinds.find(&level).unwrap()].palette,
            run.palette
        );
        let aspects = [AspectId(book.aspects.find(&aspect).unwrap() as u16)];
        assert_eq!(scenario.sim.present_aspects(), aspects);
        assert_eq!(scenario.resumed().sim.present_aspects(), aspects);
    }
}

#[test]
fn every_reward_is_given_once_and_is_in_the_save() {
    let mut unseen = Content::shipped().book.rewards.keys.clone();
    let wealth = |it: &Scenario| {
        let offers = it.sheet(0).offer.as_ref().map(|offer| offer.queued);
        (it.sheet(0).items.len(), it.vitals(0).potions, offers)
    };
    for seed in 0..30 {
        let mut scenario = Scenario::camp(seed, 1);
        let reward = scenario.sign(0, "reward");
        if unseen.extract_if(.., |key| *key == reward).count() > 0 {
            let before = wealth(&scenario);
            let after = wealth(scenario.go_to(&[0], "route_marker", 0).wait(8 * SECOND));
            assert_ne!(before, after, "{reward}");
            assert_eq!(wealth(scenario.resumed().wait(2)), after, "{reward}");
        }
    }
    assert_eq!(unseen, [""; 0]);
}

#[test]
fn no_boss_comes_twice_in_a_win_and_every_boss_comes_at_every_depth() {
    let content = &Content::shipped().book;
    let mut met = BTreeSet::new();
    for seed in 0..200 {
        let mut slain = vec![Route::first(content, seed).boss];
        for depth in 2..=3 {
            let routes = Route::pair(content, seed, depth, &slain, &[]);
            assert!(routes.iter().all(|route| !slain.contains(&route.boss)), "seed {seed}");
            assert!(
                routes[0].level_kind != routes[1].level_kind
                    && routes[0].reward != routes[1].reward
            );
            slain.push(routes[seed as usize % 2].boss);
        }
        met.extend(slain.into_iter().enumerate());
    }
    assert_eq!(met.len(), 3 * content.bosses.len());
}

#[test]
fn a_route_adds_an_aspect_that_the_run_lacks_and_one_more_at_each_endless_depth() {
    let content = Content::shipped();
    for seed in 0..50 {
        let setup = Setup { seed, aspects: content.roll_aspects(seed, 3), ..Setup::default() };
        assert_eq!(Route::first(&content.book, setup.seed).aspects, []);
        for (depth, count) in [(2, 1), (3, 1), (4, 2), (5, 3), (6, 4), (99, 11)] {
            let routes = Route::pair(&content.book, setup.seed, depth, &[], &setup.aspects);
            assert!(depth == 99 || routes[0].aspects != routes[1].aspects);
            for route in routes {
                let all = BTreeSet::from_iter(route.aspects.iter().chain(&setup.aspects));
                assert_eq!((route.aspects.len(), all.len()), (count, count + 3));
            }
        }
    }
}

#[test]
fn a_depth_that_does_not_vary_keeps_its_boss_and_level() {
    let depth = "depths: { second: { generator: halls, palette: nest, boss: broodmother, \
        bossHealth: 1, health: 1, damage: 1, elites: 0, drops: 0, wanderers: [bat] } }";
    let content = Content::with_overlay(&[("pack.yml".into(), depth.into())]).unwrap();
    for route in (0..20).flat_map(|seed| Route::pair(&content.book, seed, 2, &[], &[])) {
        assert_eq!((route.boss, route.level_kind), (content.book.depth(2).boss, None));
    }
}

#[test]
fn the_forge_melts_the_spare_gear_that_its_card_names_and_a_second_press_does_nothing() {
    let mut scenario = Scenario::camp(1, 1);
    let level_up = scenario.offer();
    scenario.receives(0, "wand");
    assert_eq!(scenario.go_to(&[0], "forge_marker", 0).offer(), level_up);
    assert_eq!(scenario.refusals, ["The forge needs more gear that you are not wearing"]);

    for key in ["long_sword", "dagger", "might_potion", "short_sword", "mace"] {
        scenario.receives(0, key);
    }
    let offer = scenario.offer();
    let choice = offer.choices.iter().position(|card| card.name == "Wand +1").unwrap();
    let notes: Vec<_> = offer.choices[choice].notes.iter().map(|it| it.text.as_str()).collect();
    assert!(notes[0].ends_with("% damage"));
    assert_eq!(notes[notes.len() - 2..], ["Melts Dagger", "Melts Short sword"]);
    let pick = Pick { offer: offer.serial, choice: choice as u8 };
    scenario.act(0, pick).act(0, pick).wait(2).act(0, pick).wait(1);
    assert_eq!((scenario.carried().len(), scenario.carried()[0]), (4, "Wand +1"));

    assert_eq!(scenario.go_to(&[0], "campfire_marker", 0).offer().choices, level_up.choices);
}

#[test]
fn the_shrine_strikes_one_bargain_a_camp_even_across_a_restart() {
    let mut scenario = Scenario::camp(1, 2);
    let offer = scenario.go_to(&[0], "shrine_marker", 0).offer();
    assert!(offer.choices.len() == 2 && offer.choices.iter().all(|card| card.has_tag("bargain")));
    scenario.act(0, Pick { offer: offer.serial, choice: 1 }).wait(4 * SECOND);

    let mut resumed = scenario.resumed();
    assert_eq!(resumed.book().perks.keys[resumed.sheet(0).perks[0].index()], offer.choices[1].key);
    assert_eq!(
        (resumed.sign(0, "boss"), resumed.sign(1, "level")),
        (scenario.sign(0, "boss"), scenario.sign(1, "level"))
    );
    resumed.go_to(&[0], "shrine_marker", 0);
    assert_eq!(resumed.refusals, ["The shrine has nothing more for you"]);
}

#[test]
fn every_bargain_has_a_gain_and_a_price() {
    let catalogue = Content::shipped().catalogue().clone();
    let bargains: Vec<_> = catalogue.perks.iter().filter(|it| it.has_tag("bargain")).collect();
    assert!(!bargains.is_empty());
    for bargain in bargains {
        assert!([true, false].iter().all(|&good| bargain.notes.iter().any(|it| it.good == good)));
    }
}

#[test]
fn bots_take_no_route_until_their_person_does() {
    let scenario = Scenario::camp(4, 4);
    let (boss, stairs) = (scenario.sign(1, "boss"), scenario.seen("route_marker")[1].pos);
    let mut run = BotRun::playing(&Content::shipped(), scenario.sim, 4).led_by(0);
    run.sim.teleport(run.sim.hero(0), stairs.offset(0, -2));
    (0..60 * SECOND).for_each(|_| _ = run.step());
    assert!(run.sim.is_in_camp());
    run.sim.teleport(run.sim.hero(0), stairs);
    run.play_until(|sim| !sim.is_in_camp());
    assert_eq!(Content::shipped().book.bosses.keys[run.sim.boss().index()], boss);
}

#[test]
fn each_endless_depth_is_harder_than_the_last_by_the_same_step() {
    let mut scenario = Scenario::camp(1, 1);
    let strengths: Vec<_> = (3..=8)
        .map(|_| {
            scenario.sim.run_system(course::descend);
            let rules = scenario.sim.world().resource::<LevelRules>();
            [rules.boss_health, rules.monster_health]
        })
        .collect();
    for three in strengths.windows(3) {
        let steps =
            |part: usize| (three[1][part] - three[0][part], three[2][part] - three[1][part]);
        assert!((0..2).map(steps).all(|(a, b)| a > 0 && (a - b).abs() <= 1), "{strengths:?}");
    }
}

#[test]
fn a_save_of_version_1_resumes_with_its_heroes_items_choices_and_boss() {
    let sample = include_str!("../../../samples/checkpoint-1.json");
    let mut scenario =
        Scenario::playing(resume(&sample.replace("\"picks_owed\": 0", "\"picks_owed\": 2")));
    assert_eq!((scenario.sim.view().run.depth, scenario.stage()), (2, Stage::Exploring));
    assert_eq!(scenario.book().bosses.keys[scenario.sim.boss().index()], "broodmother");
    assert_eq!(scenario.carried(), ["Lucky coin", "Hand axe", "Ruby ring"]);
    assert_eq!((scenario.sheet(1).classes.len(), scenario.sheet(1).perks.len()), (2, 1));
    assert_eq!((scenario.offer().queued, scenario.tally(1).damage), (1, 3053));

    scenario.sim.run_system(course::descend);
    scenario.wait(1);
    assert!(
        (0..2).all(|side| !["cave_tyrant", "broodmother"].contains(&&*scenario.sign(side, "boss")))
    );
}

#[test]
fn a_save_of_version_2_resumes_on_its_route() {
    let scenario = Scenario::playing(resume(include_str!("../../../samples/checkpoint-2.json")));
    assert_eq!(scenario.book().bosses.keys[scenario.sim.boss().index()], "cave_tyrant");
    assert_eq!((scenario.sim.view().run.depth, &*scenario.sim.view().run.palette), (2, "crypt"));
    assert_eq!(scenario.carried(), ["Lucky coin", "Hand axe +1"]);
}
