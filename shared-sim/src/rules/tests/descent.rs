//! Loot, growth, and going on from a checkpoint.

use arena_protocol::Action::{Drop, Equip, Give, Pick, Step};
use arena_protocol::*;

use super::runs::{BotRun, sturdy};
use super::scenario::{CONTENT, Scenario};
use crate::content::primitives::Effect;
use crate::rules::components::{Gear, Loadout};
use crate::rules::resources::{Ids, LevelRules};

use crate::{Checkpoint, Content, Input, Recruit, ResumeError, Sim};

impl Scenario {
    pub fn receives(&mut self, seat: u8, key: &str) -> ItemId {
        let gear = Gear { item: CONTENT.book.items.find(key).unwrap() as u16, grade: 0 };
        let id = self.sim.world().resource_mut::<Ids>().item();
        self.sim.edit::<Loadout>(self.sim.hero(seat)).add(&CONTENT.book, id, gear);
        self.sim.run.update_without_tick();
        id
    }

    pub fn sheet(&self, seat: u8) -> &Sheet {
        &self.sim.own(SeatId(seat)).unwrap().sheet
    }

    fn worn(&self) -> Vec<&str> {
        let worn = self.sheet(0).items.iter().filter(|item| item.worn.is_some());
        worn.map(|item| item.entry.key.as_str()).collect()
    }
}

#[test]
fn two_hands_hold_a_weapon_and_a_shield_or_two_weapons_or_one_large_one() {
    let mut scenario = Scenario::of("@");
    let [_, shield, dagger, axe] =
        ["wand", "buckler", "dagger", "great_axe"].map(|key| scenario.receives(0, key));
    let cooldown = |scenario: &Scenario| scenario.sim.own(SeatId(0)).unwrap().kit.attack.cooldown;
    assert_eq!((scenario.worn(), cooldown(&scenario)), (vec!["wand", "buckler"], 12));
    scenario.act(0, Equip(dagger, Slot::OffHand)).wait(1);
    assert_eq!(scenario.worn(), ["wand", "dagger"]);
    assert!(cooldown(&scenario) < 12);
    assert_eq!(scenario.act(0, Equip(axe, Slot::MainHand)).wait(1).worn(), ["great_axe"]);
    assert_eq!(scenario.act(0, Equip(shield, Slot::Body)).wait(1).worn(), ["great_axe"]);
    assert_eq!(scenario.act(0, Equip(shield, Slot::OffHand)).wait(1).worn(), ["buckler"]);
}

#[test]
fn an_item_can_be_given_or_dropped_and_picked_up() {
    let mut scenario = Scenario::of("@@");
    let [gift, litter] = ["dagger", "robe"].map(|key| scenario.receives(0, key));
    scenario
        .act(0, Give(gift, SeatId(1)))
        .act(0, Drop(litter))
        .wait(1)
        .act(1, Step(Dir::West))
        .wait(1);
    assert_eq!((scenario.sheet(0).items.len(), scenario.sheet(1).items.len()), (0, 2));
}

#[test]
fn nothing_is_lost_to_a_full_pack_and_own_loot_waits_for_its_owner() {
    let mut scenario = Scenario::of("@.@");
    let gift = scenario.receives(1, "robe");
    for _ in 0..scenario.sheet(0).capacity {
        scenario.receives(0, "dagger");
    }
    let hero = scenario.sim.hero(0);
    (0..3).for_each(|_| _ = scenario.affect(hero, Effect::Loot));
    let carried = scenario.sheet(1).items.len();
    scenario
        .act(1, Give(gift, SeatId(0)))
        .act(1, Step(Dir::West))
        .wait(6)
        .act(1, Step(Dir::West))
        .wait(1);
    assert_eq!(scenario.sheet(1).items.len(), carried);
    assert!(scenario.sim.view().actors.iter().any(|actor| actor.owner == Some(SeatId(0))));
}

#[test]
fn the_character_page_names_where_each_stat_comes_from() {
    let mut scenario = Scenario::of("@");
    scenario.receives(0, "ruby_ring");
    let line = scenario
        .sheet(0)
        .stats
        .iter()
        .find(|line| line.total.name == "Hit points")
        .unwrap()
        .clone();
    assert_eq!(
        Vec::from_iter(line.sources.iter().map(|source| &source.name)),
        ["Base", "Strength"]
    );
    assert_eq!(scenario.wait(1).hero(0).max_hp, line.total.value as u32);
}

#[test]
fn levels_in_two_classes_open_an_advanced_one() {
    let content = Content::shipped();
    let mut sim = Sim::new(content.clone(), sturdy(1, Mode::Descent), &[Recruit::default()]);
    sim.gain_experience(100_000);
    for seq in 1..30 {
        let offer = sim.own(SeatId(0)).unwrap().sheet.offer.clone().unwrap();
        let place_of = |key| offer.choices.iter().position(|choice| choice.key == key);
        let choice = place_of("paladin").or(place_of("mender")).unwrap_or(0) as u8;
        let action = Pick { offer: offer.serial, choice };
        sim.step(&[Input::Request(SeatId(0), Request { seq, tick: 0, action })]);
    }
    let class = &content.catalogue().classes[sim.view().heroes[0].class.index()];
    assert_eq!(class.entry.key, "paladin");
    assert_eq!(sim.own(SeatId(0)).unwrap().kit.attack.ability, class.attack);
}

#[test]
fn a_late_joiner_has_the_party_s_level_and_its_picks_to_make() {
    let mut sim = Sim::new(Content::shipped(), sturdy(1, Mode::Descent), &[Recruit::default()]);
    sim.gain_experience(2000);
    sim.step(&[Input::Join(Recruit { seat: SeatId(1), ..Recruit::default() })]);
    let level = sim.view().heroes[1].level;
    assert!(level > 2 && level == sim.view().heroes[0].level);
    assert_eq!(sim.own(SeatId(1)).unwrap().sheet.offer.as_ref().unwrap().queued + 1, level);
}

#[test]
fn a_party_descends_resumes_from_its_checkpoint_wins_and_goes_on() {
    let content = Content::shipped();
    let mut run = BotRun::new(&content, sturdy(5, Mode::Descent), 3);
    run.play_until(|sim| sim.view().run.depth == 2);
    let checkpoint = run.sim.take_checkpoint().unwrap();
    assert_eq!((checkpoint.depth(), run.sim.take_checkpoint()), (2, None));

    let resumed = Sim::resume(content.clone(), &checkpoint).unwrap();
    assert_eq!(resumed.view().terrain, run.sim.view().terrain);
    for seat in checkpoint.seats() {
        let (before, after) = (run.sim.own(seat).unwrap(), resumed.own(seat).unwrap());
        assert!(!before.sheet.items.is_empty() && !before.sheet.perks.is_empty());
        assert_eq!(
            (&before.sheet.stats, before.vitals.potions),
            (&after.sheet.stats, after.vitals.potions)
        );
    }

    let mut run = BotRun::playing(&content, resumed, 5);
    run.play_until(|sim| sim.report().is_some());
    let report = run.sim.report().unwrap();
    assert_eq!((report.outcome, report.depth, report.can_descend), (Outcome::Victory, 3, true));
    run.sim.step(&[Input::Descend]);
    assert_eq!((run.sim.report(), run.sim.view().run.depth), (None, 4));
    let health = run.sim.world().resource::<LevelRules>().monster_health;
    assert!(
        health
            > content.book.depths.defs[2].health.0 * content.book.difficulties.defs[0].health.0
                / 100
    );
}

#[test]
fn a_checkpoint_that_needs_missing_content_names_it() {
    let mut sim =
        Sim::new(CONTENT.clone(), sturdy(1, Mode::Descent), &[super::scenario::tester(0)]);
    let checkpoint: Checkpoint = sim.take_checkpoint().unwrap();
    let error = Sim::resume(Content::shipped(), &checkpoint).err();
    assert_eq!(error, Some(ResumeError::MissingContent("tester".into())));
}

#[test]
fn a_waiting_offer_has_the_same_choices_after_a_restart() {
    let content = Content::shipped();
    let mut run = BotRun::new(&content, sturdy(5, Mode::Descent), 2);
    run.play_until(|sim| matches!(sim.view().run.stage, Stage::Cleared { leaves: Some(_), .. }));
    run.sim.gain_experience(1000);
    while run.sim.view().run.depth == 1 {
        run.sim.step(&[]);
    }
    let resumed = Sim::resume(content, &run.sim.take_checkpoint().unwrap()).unwrap();
    for seat in [SeatId(0), SeatId(1)] {
        let offer = |sim: &Sim| sim.own(seat).unwrap().sheet.offer.clone().unwrap();
        let (before, after) = (offer(&run.sim), offer(&resumed));
        assert_eq!((before.choices, before.queued), (after.choices, after.queued));
    }
}
