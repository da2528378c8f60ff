//! Writes a hero's character page, inventory, item previews and open offer.

use std::sync::Arc;

use arena_protocol::{
    Amount, Item, ItemPreview, Offer, Sheet, Slot, StatLine, StatusId, TICKS_PER_SECOND, Tick,
};
use bevy_ecs::prelude::*;

use super::cards::Choice;
use super::offers::Offers;
use super::stats::{changes, sources};
use super::weapons;
use crate::content::Rulebook;
use crate::content::schema::Fit;
use crate::content::stats::{Stat, Stats};
use crate::rules::components::{Carried, Fighter, Loadout, OwnState, TradeOffer};
use crate::rules::resources::RunConfig;

/// A shorter status is over before the page could be read, and would cost a new page each time.
const SHORTEST_LISTED: Tick = 5 * TICKS_PER_SECOND;

/// The statuses whose stats the sheet includes.
#[derive(Component, Default)]
pub(crate) struct ListedStatuses(Vec<StatusId>);

#[derive(Component, Default)]
pub(crate) struct ItemPreviews(pub Arc<Vec<ItemPreview>>);

type Inputs<'a> = (Ref<'a, Loadout>, Ref<'a, Offers>, Ref<'a, TradeOffer>, &'a Fighter);
type Outputs<'a> = (&'a mut OwnState, &'a mut ListedStatuses, &'a mut ItemPreviews);

pub(crate) fn update_sheets(config: Res<RunConfig>, mut heroes: Query<(Inputs, Outputs)>) {
    let content = config.content();
    for ((loadout, offers, trade, fighter), (mut own, mut listed, mut previews)) in &mut heroes {
        let lasting = fighter.statuses().iter().filter(|active| {
            active.until - active.since >= SHORTEST_LISTED
                && !content[active.status].stats.is_empty()
        });
        let lasting = lasting.map(|active| active.status);
        if loadout.is_changed()
            || offers.is_changed()
            || trade.is_changed()
            || !lasting.clone().eq(listed.0.iter().copied())
        {
            listed.0 = lasting.collect();
            let sheet = write(&config, &loadout, &offers, &listed.0);
            own.0.sheet = Arc::new(Sheet { offer: trade.0.clone().or(sheet.offer), ..sheet });
        }
        if loadout.is_changed() {
            let fresh = preview_items(&config, &loadout);
            if fresh != *previews.0 {
                previews.0 = Arc::new(fresh);
            }
        }
    }
}

fn write(config: &RunConfig, loadout: &Loadout, offers: &Offers, statuses: &[StatusId]) -> Sheet {
    let (content, mut sources) = (config.content(), sources(config, loadout));
    for def in statuses.iter().map(|&status| &content[status]) {
        sources.push_mut((def.name.clone(), Stats::default())).1.add(&def.stats);
    }
    let card = |choice: &Choice| {
        let mut card = choice.card(config, loadout);
        card.tags.extend(offers.can_reroll().then(|| "rerollable".into()));
        card
    };
    let offer = offers.is_open().then(|| Offer {
        serial: offers.serial,
        title: offers.title().into(),
        choices: offers.choices.iter().map(card).collect(),
        queued: offers.owed.saturating_sub(1),
    });
    let mut stats: Vec<_> = Stat::ALL.iter().filter_map(|&stat| line(stat, &sources)).collect();
    stats.shrink_to_fit();
    Sheet {
        stats,
        classes: loadout.class_levels.clone(),
        perks: loadout.perks.clone(),
        items: loadout.items.iter().map(|carried| item(content, carried)).collect(),
        capacity: Loadout::CAPACITY as u8,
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
    weapons::describe_attack(content, def, &mut entry);
    Item {
        id,
        entry,
        fits: def.fit.slots().to_vec(),
        two_handed: def.fit == Fit::TwoHands,
        worn,
        stats: bonuses.iter().map(|(stat, &value)| stat.amount(value.into())).collect(),
    }
}

/// Tries each item in each place that it could go to, on a copy of the loadout.
fn preview_items(config: &RunConfig, loadout: &Loadout) -> Vec<ItemPreview> {
    let preview = |carried: &Carried, slot: Option<Slot>| {
        let mut after = loadout.clone();
        after.wear(config.content(), carried.id, slot);
        let changes = changes(config, loadout, &after).into_iter();
        let comes_off = |other: &&Carried| {
            other.id != carried.id && after.worn().all(|still| still.id != other.id)
        };
        let displaces = loadout.worn().filter(comes_off).map(|other| other.id).collect();
        let changes = changes.map(|(stat, change)| stat.amount(change)).collect();
        let mut preview = ItemPreview::new(carried.id, slot, changes, displaces);
        weapons::preview_attack(config, loadout, &after, &mut preview);
        preview
    };
    let places = |carried: &Carried| {
        let (slots, worn) = (carried.gear.def(config.content()).fit.slots(), carried.worn);
        slots.iter().copied().map(Some).chain([None]).filter(move |&slot| slot != worn)
    };
    let items = loadout.items.iter();
    items.flat_map(|carried| places(carried).map(|slot| preview(carried, slot))).collect()
}
