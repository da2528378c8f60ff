//! Writes a hero's character page, inventory and open offer.

use arena_protocol::{Amount, Item, Offer, Sheet, StatLine};

use super::build::Carried;
use super::heroes::Hero;
use super::inventory::CAPACITY;
use crate::content::Rulebook;
use crate::content::schema::Fit;
use crate::content::stats::{Stat, Stats};

pub(super) fn write(content: &Rulebook, hero: &Hero, sources: &[(String, Stats)]) -> Sheet {
    let offer = hero.offer.as_ref().map(|offer| Offer {
        serial: hero.offers_made,
        title: offer.title.into(),
        choices: offer.choices.iter().map(|choice| choice.entry(content, &hero.build)).collect(),
        queued: hero.offers_owed.saturating_sub(1),
    });
    Sheet {
        stats: Stat::ALL.iter().filter_map(|&stat| line(stat, sources)).collect(),
        classes: hero.build.class_levels.clone(),
        perks: hero.build.perks.clone(),
        items: hero.build.items.iter().map(|carried| item(content, carried)).collect(),
        capacity: CAPACITY as u8,
        offer,
    }
}

/// `None` for a stat that nothing touches.
fn line(stat: Stat, sources: &[(String, Stats)]) -> Option<StatLine> {
    let touching = sources.iter().filter(|(_, stats)| stats[stat] != 0);
    let mut sources: Vec<_> = touching
        .map(|(name, stats)| Amount { name: name.clone(), ..stat.amount(stats[stat]) })
        .collect();
    sources.shrink_to_fit();
    let total = stat.amount(sources.iter().map(|source| source.value).sum());
    (!sources.is_empty()).then_some(StatLine { total, sources })
}

fn item(content: &Rulebook, &Carried { id, gear, worn }: &Carried) -> Item {
    let (def, bonuses) = (gear.def(content), gear.bonuses(content, worn));
    let entry = def.entry(&content.items.keys[usize::from(gear.item)], &bonuses);
    let mut entry = content.with_triggers(entry, &def.triggers);
    entry.name = gear.name(content);
    Item {
        id,
        entry,
        fits: def.fit.slots().to_vec(),
        two_handed: def.fit == Fit::TwoHands,
        worn,
        stats: bonuses.iter().map(|(stat, &value)| stat.amount(value.into())).collect(),
    }
}
