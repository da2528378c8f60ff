//! A bot's character page: picking from offers, wearing the best gear and drinking what it finds.

use std::sync::Arc;

use arena_protocol::{
    Action, Catalogue, Entry, Item, Offer, Own, Sheet, Slot, TICKS_PER_SECOND, Tick,
};

use super::catalogue_index::CatalogueIndex;
use super::fighting::MELEE_RANGE;
use super::situation::{Situation, health_percent};
use crate::rng::Rng;

/// Ticks spent reading an offer.
const READING: (i32, i32) = (20, 60);
const BETWEEN_DRINKS: Tick = 8 * TICKS_PER_SECOND;
/// The share of full health below which a found healing potion is drunk.
const HEAL_BELOW: u64 = 35;

#[derive(Default)]
pub(super) struct GearChooser {
    /// The sheet that it last looked through.
    considered: Arc<Sheet>,
    /// The open offer, and when the bot will have read it.
    reading: Option<(u16, Tick)>,
    next_drink: Tick,
}

impl GearChooser {
    pub fn choose(
        &mut self,
        now: Tick,
        own: &Own,
        catalogue: &CatalogueIndex,
        rng: &mut Rng,
        actions: &mut Vec<Action>,
    ) {
        if let Some(offer) = &own.sheet.offer {
            let was_reading = self.reading.take().filter(|&(serial, _)| serial == offer.serial);
            let is_read = was_reading.is_some_and(|(_, tick)| tick <= now);
            if is_read {
                actions.push(Action::Pick { offer: offer.serial, choice: pick(offer, rng) });
            }
            self.reading = was_reading
                .filter(|_| !is_read)
                .or_else(|| Some((offer.serial, now + rng.between(READING.0, READING.1) as Tick)));
        }
        if !Arc::ptr_eq(&self.considered, &own.sheet) {
            let is_new = self.considered.items != own.sheet.items;
            self.considered = Arc::clone(&own.sheet);
            actions
                .extend(is_new.then(|| improve(&own.sheet, &Style::of(own, catalogue))).flatten());
        }
    }

    /// A found potion: a healing one in need, and any other while there is a boss to fight.
    pub fn drink(&mut self, situation: &Situation) -> Option<Action> {
        if situation.now < self.next_drink {
            return None;
        }
        let is_due = |item: &&Item| {
            if item.entry.has_tag("heal") {
                health_percent(situation.me) < HEAL_BELOW
            } else {
                situation.is_boss_awake() && situation.foes().next().is_some()
            }
        };
        let potion =
            situation.own.sheet.items.iter().filter(|item| item.fits.is_empty()).find(is_due)?;
        self.next_drink = situation.now + BETWEEN_DRINKS;
        Some(Action::Use(potion.id))
    }
}

/// A card at random, more likely one that builds on a pick, an ability or a friend. The reroll goes
/// on an offer of perks that has no such card.
fn pick(offer: &Offer, rng: &mut Rng) -> u8 {
    let builds_on = |card: &Entry| {
        card.tags.iter().any(|tag| tag == "follows" || tag == "duo" || tag.starts_with("upgrade:"))
    };
    let is_plain = |card: &Entry| card.has_tag("perk") && !builds_on(card);
    if offer.choices.iter().all(|card| is_plain(card) && card.has_tag("rerollable")) {
        return Offer::REROLL;
    }
    let cards = (0..Offer::REROLL).zip(&offer.choices);
    rng.weighted(cards.map(|(index, card)| (index, 1 + u32::from(builds_on(card))))).unwrap_or(0)
}

/// How the hero's class fights, which a bot keeps to whatever it finds.
struct Style<'a> {
    catalogue: &'a CatalogueIndex,
    casts: bool,
    is_melee: bool,
}

impl<'a> Style<'a> {
    fn of(own: &Own, catalogue: &'a CatalogueIndex) -> Self {
        let Catalogue { classes, abilities, .. } = &*catalogue.full;
        let levels = own.sheet.classes.iter().filter_map(|(class, _)| classes.get(class.index()));
        let class = levels.reduce(|class, later| if later.advanced { later } else { class });
        let attack = abilities.get(class.map_or(own.kit.attack.ability, |it| it.attack).index());
        Self {
            catalogue,
            casts: attack.is_some_and(|kind| !["slash", "arrow"].contains(&&*kind.style)),
            is_melee: attack.is_some_and(|kind| kind.range <= MELEE_RANGE),
        }
    }

    /// Whether the item, worn there, leaves the hero fighting from the same distance.
    fn suits(&self, item: &Item, slot: Slot) -> bool {
        let key = item.entry.tags.iter().find_map(|tag| tag.strip_prefix("attack:"));
        let mut abilities = self.catalogue.full.abilities.iter();
        let attack = key.and_then(|key| abilities.find(|kind| kind.entry.key == key));
        slot != Slot::MainHand || attack.is_none_or(|it| (it.range <= MELEE_RANGE) == self.is_melee)
    }
}

/// Wears what gains the most, or else makes room in a full pack.
fn improve(sheet: &Sheet, style: &Style) -> Option<Action> {
    let casts = style.casts;
    let spare = sheet.items.iter().filter(|item| item.worn.is_none());
    let gain = |item: &Item, slot: Slot| {
        let is_hand = |slot| matches!(slot, Slot::MainHand | Slot::OffHand);
        let displaced = sheet.items.iter().filter(|other| {
            other.worn.is_some_and(|worn| {
                worn == slot
                    || is_hand(worn) && is_hand(slot) && (item.two_handed || other.two_handed)
            })
        });
        // A second weapon gives only half of its pluses.
        let is_second = slot == Slot::OffHand && item.fits.contains(&Slot::MainHand);
        worth(item, casts) / if is_second { 2 } else { 1 }
            - displaced.map(|other| worth(other, casts)).sum::<i32>()
    };
    let options = spare.clone().flat_map(|item| item.fits.iter().map(move |&slot| (item, slot)));
    let best = options
        .filter(|&(item, slot)| style.suits(item, slot))
        .min_by_key(|&(item, slot)| -gain(item, slot));
    if let Some((item, slot)) = best.filter(|&(item, slot)| gain(item, slot) > 0) {
        return Some(Action::Equip(item.id, slot));
    }
    let junk = spare.min_by_key(|item| (item.fits.is_empty(), worth(item, casts)))?;
    (sheet.items.len() >= sheet.capacity.into()).then_some(Action::Drop(junk.id))
}

/// A rough worth, in which a percent of anything counts about 1.
fn worth(item: &Item, casts: bool) -> i32 {
    let stats = item.stats.iter().map(|stat| {
        let weight = match stat.name.as_str() {
            "Intelligence" | "Spell power" | "Mana" if !casts => 0,
            "Attack" => 8,
            "Hit points" | "Mana" => 1,
            _ if stat.unit == "%" => 1,
            _ => 4,
        };
        stat.value.saturating_mul(weight)
    });
    // Anything beats an empty slot, since what an item does when triggered shows in no stat.
    stats.fold(1, i32::saturating_add).clamp(-1_000_000, 1_000_000)
}
