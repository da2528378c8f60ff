//! What a preview, a card or the character page says is what the rules do.

use std::collections::{BTreeMap, BTreeSet};

use arena_protocol::Action::{Equip, Pick, Unequip, Use};
use arena_protocol::*;

use super::runs::sturdy;
use super::scenario::{CONTENT, Scenario};
use crate::content::stats::{Bonuses, Stat, notes};
use crate::rng::{Rng, Stream};
use crate::rules::components::{Fighter, Loadout};
use crate::{Content, Recruit, Sim};

/// The stats that the rules use, which the sheet must show too.
fn real_stats(sim: &Sim) -> BTreeMap<Stat, i32> {
    let (stats, sheet) =
        (sim.get::<Fighter>(sim.hero(0)).base(), &sim.own(SeatId(0)).unwrap().sheet);
    for &stat in Stat::ALL {
        let line = sheet.stats.iter().find(|line| line.total.name == stat.amount(0).name);
        assert_eq!(line.map_or(0, |line| line.total.value), stats[stat], "{stat:?}");
    }
    Stat::ALL.iter().map(|&stat| (stat, stats[stat])).collect()
}

fn change_by(sim: &mut Sim, action: Action) -> Vec<(Stat, i32)> {
    let before = real_stats(sim);
    sim.apply_paused(SeatId(0), Request { seq: 1, tick: 0, action }).unwrap();
    let changes = real_stats(sim).into_iter().map(|(stat, now)| (stat, now - before[&stat]));
    changes.filter(|&(_, change)| change != 0).collect()
}

#[test]
fn every_item_in_every_slot_changes_what_its_preview_says() {
    let items = CONTENT.book.items.iter().filter(|(_, def)| !def.fit.slots().is_empty());
    let keys: Vec<_> = items.map(|(key, _)| key).collect();
    let mut rng = Rng::new(1, Stream::Bot, 0);
    for key in &keys {
        let mut scenario = Scenario::of("@");
        (0..5).for_each(|_| _ = scenario.receives(0, rng.pick(&keys).unwrap()));
        let [_, item] = [key, key].map(|key| scenario.receives(0, key));
        let worn = |it: &Scenario| {
            BTreeSet::from_iter(
                it.sheet(0).items.iter().filter(|it| it.worn.is_some()).map(|it| it.id),
            )
        };
        let fits = scenario.sheet(0).items.last().unwrap().fits.clone();
        for slot in fits.into_iter().map(Some).chain([None]) {
            let previews = scenario.sim.item_previews(SeatId(0)).unwrap().clone();
            let preview = previews.iter().find(|it| (it.item, it.slot) == (item, slot)).unwrap();
            let (before, attack) = (worn(&scenario), scenario.attack(0));
            let action = slot.map_or(Unequip(item), |slot| Equip(item, slot));
            let changes = change_by(&mut scenario.sim, action).into_iter();
            let changes: Vec<_> = changes.map(|(stat, change)| stat.amount(change)).collect();
            let off = Vec::from_iter(
                before.difference(&worn(&scenario)).copied().filter(|&id| id != item),
            );
            let attack = Some(scenario.attack(0)).filter(|&now| now != attack);
            let is_stat = |it: &&Amount| !["Attack range", "Damage a second"].contains(&&*it.name);
            let stats = Vec::from_iter(preview.changes.iter().filter(is_stat).cloned());
            assert_eq!(
                (&stats, &preview.displaces, preview.attack),
                (&changes, &off, attack),
                "{key} in {slot:?}"
            );
        }
    }
}

#[test]
fn every_card_lists_exactly_what_picking_it_changes() {
    let (content, mut met) = (Content::shipped(), BTreeSet::new());
    for seed in 0..15 {
        let party = [0, 1].map(|seat| Recruit {
            seat: SeatId(seat),
            class: ClassId(seed % 5),
            race: RaceId(seed % 4),
        });
        let mut sim = Sim::new(content.clone(), sturdy(seed.into(), Mode::Descent), &party);
        sim.gain_experience(20_000);
        while let Some(offer) = sim.own(SeatId(0)).unwrap().sheet.offer.clone() {
            let unmet = offer.choices.iter().position(|card| !met.contains(&card.key));
            let choice = unmet.unwrap_or(usize::from(offer.serial) % offer.choices.len());
            let (card, class) = (&offer.choices[choice], sim.view().heroes[0].class);
            let changes = change_by(&mut sim, Pick { offer: offer.serial, choice: choice as u8 });
            let expected =
                notes(&Bonuses::from_iter(changes.into_iter().map(|(stat, by)| (stat, by as i16))));
            let is_number =
                |note: &&Note| note.text.starts_with(|first: char| first.is_ascii_digit());
            assert_eq!(
                Vec::from_iter(card.notes.iter().filter(is_number).cloned()),
                expected,
                "{}",
                card.name
            );
            if card.has_tag("class") && sim.view().heroes[0].class == class {
                assert_eq!(card.notes, expected, "{} gives no new attack to praise", card.name);
            }
            met.insert(card.key.clone());
        }
    }
    let with_stats =
        content.book.perks.iter().filter(|(_, def)| def.duo.is_none() && !def.stats.is_empty());
    let is_dealt = |key: &&str| {
        !content.catalogue().perks.iter().any(|it| it.key == *key && it.has_tag("bargain"))
    };
    for key in
        with_stats.map(|it| it.0).filter(is_dealt).chain(content.book.classes.iter().map(|it| it.0))
    {
        assert!(met.contains(key), "{key} was never picked");
    }
}

#[test]
fn a_perk_that_is_no_use_to_a_new_class_is_named_on_the_card_and_picked_anew() {
    let (content, recruit) =
        (Content::shipped(), Recruit { class: ClassId(3), ..Recruit::default() });
    let mut sim = Sim::new(content.clone(), sturdy(1, Mode::Descent), &[recruit]);
    let mut loadout = sim.edit::<Loadout>(sim.hero(0));
    loadout.perks.push(PerkId(content.book.perks.find("split_shot").unwrap() as u16));
    loadout.class_levels.push((ClassId(0), 1));
    sim.gain_experience(110);
    change_by(&mut sim, Pick { offer: 1, choice: 0 });

    let offer = sim.own(SeatId(0)).unwrap().sheet.offer.clone().unwrap();
    let choice = offer.choices.iter().position(|card| card.key == "paladin").unwrap();
    assert!(offer.choices[choice].notes.iter().any(|note| note.text.contains("Split Shot")));
    let changes = change_by(&mut sim, Pick { offer: offer.serial, choice: choice as u8 });
    assert!(changes.contains(&(Stat::Damage, 50)));
    assert!(offer.queued == 0 && sim.own(SeatId(0)).unwrap().sheet.offer.is_some());
}

#[test]
fn the_character_page_counts_potions_that_were_drunk_and_oaths_that_were_sworn() {
    let total = |it: &Scenario, name: &str| {
        it.sheet(0)
            .stats
            .iter()
            .find(|line| line.total.name == name)
            .map_or(0, |line| line.total.value)
    };
    let mut scenario = Scenario::of("@");
    let might = scenario.receives(0, "might_potion");
    assert_eq!(total(scenario.act(0, Use(might)).wait(1), "Damage"), 30);
    assert_eq!(total(scenario.wait(900), "Damage"), 0);
    assert_eq!(total(&scenario, "Potions"), 2);
    assert_eq!(total(&Scenario::with("@", "", &["no_potions"]), "Potions"), 0);
}

#[test]
fn one_of_something_is_not_plural() {
    let texts = [1, 2].map(|count| notes(&Bonuses::from([(Stat::Potions, count)])).remove(0).text);
    assert_eq!(texts, ["1 potion", "2 potions"]);
}
