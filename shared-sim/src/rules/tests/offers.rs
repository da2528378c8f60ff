//! What offers hold: upgrades, duos, rarities, the lean toward a build, and the reroll.

use std::collections::BTreeSet;

use arena_protocol::*;

use super::runs::sturdy;
use super::scenario::Scenario;
use crate::rules::components::Loadout;
use crate::rules::heroes::offers::Offers;
use crate::{Content, Input, Recruit, Setup, Sim};

fn perk(key: &str) -> PerkId {
    PerkId(Content::shipped().book.perks.find(key).unwrap() as u16)
}

fn party(setup: Setup, classes: &[&str]) -> Sim {
    let content = Content::shipped();
    let class = |key| ClassId(content.book.classes.find(key).unwrap() as u16);
    let recruit = |(seat, key)| Recruit { seat: SeatId(seat), class: class(key), race: RaceId(0) };
    Sim::new(
        content.clone(),
        setup,
        &Vec::from_iter((0..).zip(classes.iter().copied()).map(recruit)),
    )
}

fn offer(sim: &Sim) -> Offer {
    sim.own(SeatId(0)).unwrap().sheet.offer.clone().unwrap()
}

fn keys(offer: &Offer) -> BTreeSet<String> {
    offer.choices.iter().map(|card| card.key.clone()).collect()
}

fn choose(sim: &mut Sim, offer: u16, choice: u8) {
    sim.apply_paused(
        SeatId(0),
        Request { seq: 1, tick: 0, action: Action::Pick { offer, choice } },
    );
}

/// The cards of the first hero's offers over many seeds, once each seat has its picks.
fn cards(classes: &[&str], picks: &[(u8, &str)], oaths: &[&str]) -> Vec<Entry> {
    let book = &Content::shipped().book;
    let oaths = oaths.iter().map(|key| OathId(book.oaths.find(key).unwrap() as u16)).collect();
    let mut sim = party(Setup { oaths, ..Setup::default() }, classes);
    for &(seat, key) in picks {
        sim.edit::<Loadout>(sim.hero(seat)).perks.push(perk(key));
    }
    let deal = |seed| {
        sim.world().resource_mut::<crate::rules::resources::RunConfig>().setup.seed = seed;
        sim.edit::<Offers>(sim.hero(0)).choices.clear();
        sim.run.update_without_tick();
        offer(&sim).choices
    };
    (0..300).flat_map(deal).collect()
}

fn count(cards: &[Entry], key: &str) -> usize {
    cards.iter().filter(|card| card.key == key).count()
}

#[test]
fn every_class_ability_has_three_upgrades_and_there_are_ten_duos() {
    let content = Content::shipped();
    let Catalogue { classes, abilities, perks, .. } = &**content.catalogue();
    for ability in classes.iter().flat_map(|class| class.abilities) {
        let tag = format!("upgrade:{}", abilities[ability.index()].entry.key);
        assert_eq!(perks.iter().filter(|perk| perk.has_tag(&tag)).count(), 3, "{tag}");
    }
    assert!(perks.iter().filter(|perk| perk.has_tag("duo")).count() >= 10);
}

#[test]
fn an_upgrade_is_offered_until_one_is_taken_and_then_shuts_out_its_rivals() {
    let is_upgrade = |card: &Entry| card.tags.iter().any(|tag| tag.starts_with("upgrade:"));
    let fresh = cards(&["mage"], &[], &[]);
    assert!(fresh.chunks(3).all(|offer| offer.iter().any(is_upgrade)));
    let upgrades = |cards: &[Entry]| {
        BTreeSet::from_iter(cards.iter().filter(|it| is_upgrade(it)).map(|it| it.key.clone()))
    };
    assert_eq!(upgrades(&fresh).len(), 6);
    let left = upgrades(&cards(&["mage"], &[(0, "meteor_crater")], &[]));
    assert_eq!(Vec::from_iter(left), ["lightning_ball", "lightning_lance", "lightning_rods"]);
}

#[test]
fn what_an_oath_makes_useless_is_not_offered() {
    let sworn = cards(&["mage"], &[], &["no_digging", "no_building"]);
    for key in ["meteor_crater", "meteor_monolith", "lightning_rods", "quarryman"] {
        assert_eq!(count(&sworn, key), 0, "{key}");
    }
    assert!(count(&sworn, "meteor_shower") > 0);
}

#[test]
fn offers_favour_the_common_and_lean_toward_what_the_hero_has_begun() {
    let plain = cards(&["mage"], &[(0, "steady_aim")], &[]);
    let total =
        |cards: &[Entry], keys: &[&str]| keys.iter().map(|key| count(cards, key)).sum::<usize>();
    assert!(
        total(&plain, &["reaper", "daredevil"]) > total(&plain, &["glass_cannon", "second_wind"])
    );
    let (mason, walls) =
        (cards(&["mage"], &[(0, "architect")], &[]), ["shrapnel", "thorn_hedge", "mason_step"]);
    assert!(2 * total(&mason, &walls) > 3 * total(&plain, &walls));
    let card = mason.iter().find(|card| card.key == "shrapnel").unwrap();
    assert!(
        card.has_tag("follows")
            && card.notes.iter().any(|it| it.text == "Goes with your Architect")
    );
}

#[test]
fn a_duo_is_offered_only_when_a_friend_completes_it_and_names_that_friend() {
    assert!(!cards(&["mage"], &[(0, "kindling")], &[]).iter().any(|card| card.has_tag("duo")));
    let classes = ["mage", "thief", "warden"];
    let by_class = cards(&classes, &[(0, "kindling")], &[]);
    assert_eq!(count(&by_class, "duo_wildfire") + count(&by_class, "duo_starfall"), 0);
    let by_pick = cards(&classes, &[(1, "kindling")], &[]);
    for (cards, key, friend, note) in [
        (by_class, "duo_anvil", "friend:2", "Duo with the Warden"),
        (by_pick, "duo_wildfire", "friend:1", "Duo with a friend's Kindling"),
    ] {
        let card = cards.iter().find(|card| card.key == key).unwrap();
        assert!(card.has_tag(friend) && card.notes[0].text == note, "{card:?}");
    }
}

#[test]
fn when_a_friend_leaves_no_card_or_build_names_them() {
    let names_friend = |sim: &Sim| offer(sim).choices.iter().any(|card| card.has_tag("friend:1"));
    let start = |seed| party(Setup { seed, ..Setup::default() }, &["mage", "warden"]);
    let mut sim = (0..100).map(start).find(names_friend).unwrap();
    sim.edit::<Loadout>(sim.hero(0)).perks.push(perk("duo_anvil"));
    sim.step(&[]);
    assert_eq!(sim.builds().heroes[0].duos[0].friend, Some(SeatId(1)));

    let stale = offer(&sim).serial;
    sim.step(&[Input::Leave(SeatId(1))]);
    assert!(!names_friend(&sim) && offer(&sim).serial != stale);
    assert_eq!((sim.builds().heroes.len(), sim.builds().heroes[0].duos[0].friend), (1, None));
    sim.step(&[Input::Join(Recruit { seat: SeatId(1), ..Recruit::default() })]);
    assert_eq!(sim.builds().heroes[0].duos[0].friend, Some(SeatId(1)));
}

#[test]
fn one_offer_a_run_can_be_rerolled_and_a_second_press_does_nothing() {
    let mut sim = party(sturdy(1, Mode::Descent), &["mage"]);
    sim.gain_experience(110);
    let first = offer(&sim);
    assert!(first.choices.iter().all(|card| card.has_tag("rerollable")));
    choose(&mut sim, first.serial, Offer::REROLL);
    let second = offer(&sim);
    assert!(keys(&first).is_disjoint(&keys(&second)) && second.queued == first.queued);
    assert!(!second.choices.iter().any(|card| card.has_tag("rerollable")));

    choose(&mut sim, first.serial, Offer::REROLL);
    assert_eq!((offer(&sim), sim.refusals()), (second.clone(), &[][..]));
    choose(&mut sim, second.serial, 0);
    let third = offer(&sim);
    choose(&mut sim, third.serial, Offer::REROLL);
    assert_eq!((offer(&sim), sim.refusals().len()), (third, 1));
}

#[test]
fn a_save_keeps_the_rerolled_offer_and_that_the_reroll_is_used() {
    let mut sim = party(sturdy(1, Mode::Descent), &["mage"]);
    choose(&mut sim, 1, Offer::REROLL);
    sim.world().insert_resource(crate::rules::modes::checkpoint::LatestCheckpoint::default());
    sim.step(&[]);
    let saved = sim.take_checkpoint().unwrap();
    let resumed = Sim::resume(Content::shipped(), &saved).unwrap();
    assert_eq!(offer(&resumed).choices, offer(&sim).choices);
}

#[test]
fn a_new_class_gives_back_the_pick_of_an_upgrade_whose_ability_it_lacks() {
    let mut sim = party(sturdy(1, Mode::Descent), &["warden"]);
    let mut loadout = sim.edit::<Loadout>(sim.hero(0));
    loadout.perks.extend([perk("bulwark_ram"), perk("taunt_hook")]);
    loadout.class_levels.push((ClassId(3), 1));
    sim.edit::<Offers>(sim.hero(0)).choices.clear();
    sim.step(&[]);
    let dealt = offer(&sim);
    choose(
        &mut sim,
        dealt.serial,
        dealt.choices.iter().position(|it| it.key == "paladin").unwrap() as u8,
    );
    assert_eq!(sim.builds().heroes[0].perks, [perk("taunt_hook")]);
    assert!(sim.own(SeatId(0)).unwrap().sheet.offer.is_some());
}

#[test]
fn a_sliding_wall_shoves_small_foes_and_stops_at_large_ones() {
    let mut scenario = Scenario::of("....OO.... @...OO.... ...c......");
    let mut loadout = scenario.sim.edit::<Loadout>(scenario.sim.hero(0));
    loadout.class = ClassId(0);
    let ram = super::scenario::CONTENT.book.perks.find("bulwark_ram").unwrap();
    loadout.perks.push(PerkId(ram as u16));
    for (foe, _) in scenario.sim.actors().into_iter().skip(1) {
        scenario.sim.edit::<crate::rules::components::Brain>(foe).thinks_at = Tick::MAX;
    }
    let east = Aim::At(super::scenario::at(9, 1).centre(1));
    scenario.wait(1).act(0, Action::Ability(AbilitySlot::First, east)).wait(40);
    scenario.shows("...=OO.... @..=OO.... .....=.c..");
    assert!(scenario.sim.view().actors.iter().skip(1).all(|foe| foe.hp < foe.max_hp));
    scenario.wait(180).shows("....OO.... @...OO.... .......c..");
}
