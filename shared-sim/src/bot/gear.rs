//! A bot's character page: picking from offers, wearing the best gear and drinking what it finds.

use std::sync::Arc;

use arena_protocol::{Action, Item, Own, Sheet, Slot, TICKS_PER_SECOND, Tick};

use super::catalogue_index::CatalogueIndex;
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
                let choice = rng.below(offer.choices.len() as u32) as u8;
                actions.push(Action::Pick { offer: offer.serial, choice });
            }
            self.reading = was_reading
                .filter(|_| !is_read)
                .or_else(|| Some((offer.serial, now + rng.between(READING.0, READING.1) as Tick)));
        }
        if !Arc::ptr_eq(&self.considered, &own.sheet) {
            let is_new = self.considered.items != own.sheet.items;
            self.considered = Arc::clone(&own.sheet);
            let attack = catalogue.full.abilities.get(own.kit.attack.ability.index());
            let casts = attack.is_some_and(|kind| !["slash", "arrow"].contains(&&*kind.style));
            actions.extend(is_new.then(|| improve(&own.sheet, casts)).flatten());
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

/// Wears what gains the most, or else makes room in a full pack.
fn improve(sheet: &Sheet, casts: bool) -> Option<Action> {
    let spare = sheet.items.iter().filter(|item| item.worn.is_none());
    let gain = |item: &Item, slot: Slot| {
        let is_hand = |slot| matches!(slot, Slot::MainHand | Slot::OffHand);
        let displaced = sheet.items.iter().filter(|other| {
            other.worn.is_some_and(|worn| {
                worn == slot
                    || is_hand(worn) && is_hand(slot) && (item.two_handed || other.two_handed)
            })
        });
        worth(item, casts) - displaced.map(|other| worth(other, casts)).sum::<i32>()
    };
    let options = spare.clone().flat_map(|item| item.fits.iter().map(move |&slot| (item, slot)));
    let best = options.min_by_key(|&(item, slot)| -gain(item, slot));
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
