//! A camp's forge and shrine. Each makes an offer to a hero for as long as the hero stands at it.

use arena_protocol::{Action, Entry, ItemId, Note, Offer, PerkId, SeatId, Slot, Tone};
use bevy_ecs::prelude::*;

use crate::content::Rulebook;
use crate::content::schema::Fit;
use crate::content::stats::{self, Bonuses};
use crate::rng::{Rng, Stream};
use crate::rules::components::{Body, Carried, Gear, Loadout, Seat, TradeOffer};
use crate::rules::heroes::cards::Choice;
use crate::rules::heroes::offers::SERIALS;
use crate::rules::heroes::stats::changes;
use crate::rules::messages::{ActionRequested, Announcer};
use crate::rules::resources::{Progress, Roster, RunConfig};
use crate::rules::terrain::Level;

const BARGAINS_OFFERED: usize = 2;

/// What is behind a hero's `TradeOffer`.
#[derive(Component, Default, Hash)]
pub(crate) struct Trades {
    station: Option<Station>,
    choices: Vec<Trade>,
    /// How many offers the hero has been made.
    count: u16,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Station {
    Forge,
    Shrine,
}

#[derive(Clone, Hash)]
enum Trade {
    /// Raises the grade of a worn item.
    Temper {
        item: ItemId,
        price: Vec<ItemId>,
    },
    Bargain(PerkId),
}

impl Trades {
    fn serial(&self) -> u16 {
        SERIALS | self.count
    }
}

type Trader<'a> = (Entity, &'a Seat, &'a Body, Ref<'a, Loadout>, &'a mut TradeOffer);

/// Makes a new offer whenever a hero comes to a station, or changes while standing at one.
pub(crate) fn offer_trades(
    mut commands: Commands,
    (config, progress, roster): (Res<RunConfig>, Res<Progress>, Res<Roster>),
    level: Res<Level>,
    mut heroes: Query<(Trader, Option<&Trades>)>,
    mut announcer: Announcer,
) {
    let (content, ids) = (config.content(), &config.content().builtin.descent);
    for ((entity, &Seat(seat), body, loadout, mut offer), old) in &mut heroes {
        let stations = [(ids.forge_floor, Station::Forge), (ids.shrine_floor, Station::Shrine)];
        let station =
            stations.into_iter().find(|it| it.0 == level.tile_id(body.pos)).map(|it| it.1);
        let has_moved = station != old.and_then(|old| old.station);
        if !(has_moved || station.is_some() && loadout.is_changed()) {
            continue;
        }
        let (choices, title, refusal) = match station {
            Some(Station::Forge) => (
                forge_trades(content, &loadout),
                "The forge: melt spare gear, or walk away",
                "The forge needs more gear that you are not wearing",
            ),
            Some(Station::Shrine) => (
                bargains(&config, progress.depth, seat, &loadout, roster.party_size() > 1),
                "The shrine: take one bargain, or walk away",
                "The shrine has nothing more for you",
            ),
            None => Default::default(),
        };
        if has_moved && station.is_some() && choices.is_empty() {
            announcer.refuse(seat, refusal);
        }
        let count = old.map_or(0, |old| old.count.wrapping_add(1));
        let trades = Trades { station, choices, count };
        offer.set_if_neq(TradeOffer((!trades.choices.is_empty()).then(|| Offer {
            serial: trades.serial(),
            title: title.into(),
            choices: trades.choices.iter().map(|trade| trade.card(&config, &loadout)).collect(),
            queued: 0,
        })));
        commands.entity(entity).insert(trades);
    }
}

/// The price is always the least of the spare gear, and each card names it.
fn forge_trades(content: &Rulebook, loadout: &Loadout) -> Vec<Trade> {
    let is_spare = |it: &&Carried| it.worn.is_none() && it.gear.def(content).fit != Fit::Potion;
    let mut spare: Vec<_> = loadout.items.iter().filter(is_spare).collect();
    spare.sort_by_key(|it| it.gear.worth(content));
    let Some(melted) = spare.get(..content.descent().forge.temper.0 as usize) else {
        return Vec::new();
    };
    let price: Vec<_> = melted.iter().map(|it| it.id).collect();
    let slots = [Slot::MainHand, Slot::Body, Slot::Trinket, Slot::OffHand];
    let worn = slots.into_iter().filter_map(|slot| loadout.in_slot(slot));
    let improvable = worn.filter(|it| it.gear.grade < Gear::MAX_GRADE);
    improvable.map(|it| Trade::Temper { item: it.id, price: price.clone() }).collect()
}

/// Each camp has the next two of an order that the seed fixes for the seat. A hero who has one of
/// them has had this camp's bargain, so a save needs no record of that.
fn bargains(
    config: &RunConfig,
    depth: u16,
    seat: SeatId,
    loadout: &Loadout,
    has_friends: bool,
) -> Vec<Trade> {
    let content = config.content();
    let mut all: Vec<_> = content.perk_ids().filter(|&perk| content.is_bargain(perk)).collect();
    Rng::new(config.setup.seed, Stream::Bargains, seat.0.into()).shuffle(&mut all);
    let earlier = usize::from(depth.saturating_sub(2)) * BARGAINS_OFFERED;
    let pair = all.iter().cycle().skip(earlier).take(BARGAINS_OFFERED.min(all.len()));
    let is_open = !pair.clone().any(|perk| loadout.perks.contains(perk));
    let suits = |perk: &&PerkId| {
        let def = &content[**perk];
        is_open && def.suits(loadout.class) && (has_friends || !def.needs_friends)
    };
    pair.filter(suits).map(|&perk| Trade::Bargain(perk)).collect()
}

impl Trade {
    fn apply(&self, loadout: &mut Loadout) {
        match self {
            Self::Temper { item, price } => {
                loadout.items.retain(|carried| !price.contains(&carried.id));
                let tempered = loadout.items.iter_mut().filter(|carried| carried.id == *item);
                tempered.for_each(|carried| carried.gear.grade += 1);
            }
            Self::Bargain(perk) => loadout.perks.push(*perk),
        }
    }

    /// Its numbers come from applying it to a copy of the loadout.
    fn card(&self, config: &RunConfig, loadout: &Loadout) -> Entry {
        let (content, mut after) = (config.content(), loadout.clone());
        self.apply(&mut after);
        let (mut entry, price) = match self {
            Self::Bargain(perk) => return Choice::Perk(*perk).card(config, loadout),
            Self::Temper { item, price } => {
                let gear = after.find(*item).expect("a trade is made from this loadout");
                let gains = changes(config, loadout, &after).into_iter();
                let gains: Bonuses = gains.map(|(stat, gain)| (stat, gain as i16)).collect();
                let entry = Entry {
                    name: gear.name(content),
                    description: format!("Temper your {}.", gear.def(content).name.to_lowercase()),
                    notes: stats::notes(&gains),
                    ..gear.def(content).entry(&content.items.keys[usize::from(gear.item)], &gains)
                };
                (entry, price)
            }
        };
        let melted = price.iter().filter_map(|&id| loadout.find(id));
        let note = |gear: Gear| Note { good: false, text: format!("Melts {}", gear.name(content)) };
        entry.notes.extend(melted.map(note));
        entry.tags = vec!["forge".into()];
        entry
    }
}

/// It runs before anything else of the tick can change the loadout that the offer was made for.
pub(crate) fn take_trades(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    mut heroes: Query<(&Seat, &Body, &mut Loadout, &mut Trades)>,
    mut announcer: Announcer,
) {
    for request in requests.read() {
        if let Action::Pick { offer: serial, choice } = request.action
            && let Ok((seat, body, mut loadout, mut trades)) = heroes.get_mut(request.hero)
            && trades.serial() == serial
            && let Some(trade) = trades.choices.get(usize::from(choice)).cloned()
        {
            let name = trade.card(&config, &loadout).name;
            let (cue, text) = match trade {
                Trade::Bargain(_) => ("bargain", format!("{{hero}} strikes a bargain: {name}.")),
                Trade::Temper { .. } => ("forge", format!("{{hero}} forges {name}.")),
            };
            trade.apply(&mut loadout);
            trades.choices.clear();
            announcer.cue(cue, body.pos);
            announcer.log(Tone::Plain, text, &[seat.0]);
        }
    }
}
