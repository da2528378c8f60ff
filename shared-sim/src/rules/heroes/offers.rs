//! Shared experience, and the picks that a start, a lull, a level or a route brings.

use arena_protocol::{Action, Offer, Tone};
use bevy_ecs::prelude::*;
use serde::{Deserialize, Serialize};

use super::cards::Choice;
use super::dealing::{Dealer, OfferKind};
use super::duos::{Member, partner};
use crate::rules::components::{Loadout, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{ActionRequested, Announcer, Hint};
use crate::rules::resources::{Growth, LevelRules, Roster, RunConfig};

/// Serials stay below this. The rest are for a camp's trades, so a late pick never lands in the
/// other kind of offer.
pub(crate) const SERIALS: u16 = 1 << 15;

#[derive(Component, Clone, Debug, Default, Hash)]
pub(crate) struct Offers {
    /// Empty while no offer is open.
    pub choices: Vec<Choice>,
    /// Of the open offer. A pick names it, so that a second press picks nothing.
    pub serial: u16,
    /// Picks still to be made, the open one included.
    pub owed: u8,
    /// A first-timer is asked nothing until the party's second pick.
    pub is_deferred: bool,
    pub extras: OfferExtras,
    kind: OfferKind,
    /// How many of the party's picks have been added to `owed`.
    counted: u8,
}

/// What a save keeps of a hero's offers besides how many are owed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct OfferExtras {
    /// Always 0. It is part of the format of saves and of the state hash.
    upgrades_owed: u8,
    reroll: Reroll,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Reroll {
    #[default]
    Unused,
    /// On the offer that is open.
    InUse,
    Spent,
}

impl Offers {
    /// For a hero who has made all of the party's picks but `owed`.
    pub fn owing(owed: u8, extras: OfferExtras, growth: &Growth) -> Self {
        Self { owed, extras, counted: growth.picks, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn can_reroll(&self) -> bool {
        self.extras.reroll == Reroll::Unused
    }

    pub fn title(&self) -> &'static str {
        match self.kind {
            OfferKind::Perks => "Choose a perk",
            OfferKind::PerksAndClasses => "Level up: a perk, or a level in a class",
        }
    }

    /// `lost` is how many perks the pick took away, each of which is picked anew.
    fn close(&mut self, lost: u8) {
        self.choices.clear();
        self.owed = (self.owed - 1).saturating_add(lost);
        if self.extras.reroll == Reroll::InUse {
            self.extras.reroll = Reroll::Spent;
        }
    }
}

pub(crate) fn level_up(mut growth: ResMut<Growth>, fighters: Fighters, mut announcer: Announcer) {
    while growth.level_up() {
        announcer.log(Tone::Good, format!("The party reaches level {}.", growth.level), &[]);
        announcer.hint(Hint::Rule("level"));
        fighters.standing().for_each(|hero| announcer.cue("level", hero.body.pos));
    }
}

/// Brings every hero up to the party's level and picks.
pub(crate) fn catch_up(growth: Res<Growth>, mut heroes: Query<(&mut Loadout, &mut Offers)>) {
    for (mut loadout, mut offers) in &mut heroes {
        if loadout.level != growth.level {
            loadout.level = growth.level;
        }
        if offers.counted < growth.picks {
            offers.owed = offers.owed.saturating_add(growth.picks - offers.counted);
            offers.counted = growth.picks;
        }
    }
}

/// Keeps each duo card naming the friend who completes it. If nobody does any more, the offer is
/// dealt again.
pub(crate) fn review_duo_cards(
    (config, roster): (Res<RunConfig>, Res<Roster>),
    members: Query<Member>,
    mut heroes: Query<(&Seat, &mut Offers)>,
) {
    let party: Vec<_> = roster.heroes().filter_map(|hero| members.get(hero).ok()).collect();
    for (seat, mut offers) in &mut heroes {
        let reviewed = offers.choices.iter().map(|&choice| match choice {
            Choice::Duo(perk, _) => {
                partner(config.content(), perk, seat.0, &party).map(|it| Choice::Duo(perk, it))
            }
            _ => Some(choice),
        });
        let reviewed = reviewed.collect::<Option<Vec<_>>>().unwrap_or_default();
        if reviewed != offers.choices {
            offers.choices = reviewed;
        }
    }
}

/// Opens an offer for each hero who is owed one.
pub(crate) fn deal_offers(
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    (growth, roster): (Res<Growth>, Res<Roster>),
    members: Query<Member>,
    mut heroes: Query<(&Seat, &Loadout, &mut Offers)>,
) {
    for (seat, loadout, mut offers) in &mut heroes {
        let waits = rules.holds_offers || offers.is_deferred && growth.picks < 2;
        if offers.owed == 0 || offers.is_open() || waits {
            continue;
        }
        offers.kind = if rules.offers_classes && loadout.picks_made() > 0 {
            OfferKind::PerksAndClasses
        } else {
            OfferKind::Perks
        };
        let party: Vec<_> = roster.heroes().filter_map(|hero| members.get(hero).ok()).collect();
        let dealer = Dealer { config: &config, seat: seat.0, loadout, party: &party };
        offers.choices = dealer.deal(offers.kind, offers.extras.reroll == Reroll::InUse);
        offers.serial = (offers.serial + 1) % SERIALS;
        // With nothing left to offer, the picks lapse.
        offers.owed *= u8::from(offers.is_open());
    }
}

/// Handles `Pick`, which is also how an offer is rerolled.
pub(crate) fn take_picks(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    mut heroes: Query<(&Seat, &mut Loadout, &mut Offers)>,
    mut announcer: Announcer,
) {
    for request in requests.read() {
        let Action::Pick { offer: serial, choice } = request.action else { continue };
        let Ok((&Seat(seat), mut loadout, mut offers)) = heroes.get_mut(request.hero) else {
            continue;
        };
        if offers.serial != serial || !offers.is_open() {
            continue;
        }
        if choice == Offer::REROLL && offers.can_reroll() {
            offers.extras.reroll = Reroll::InUse;
            offers.choices.clear();
        } else if choice == Offer::REROLL {
            announcer.refuse(seat, "You have had this run's reroll");
        } else if let Some(&choice) = offers.choices.get(usize::from(choice)) {
            let name = choice.card(&config, &loadout).name;
            offers.close(choice.apply(config.content(), &mut loadout).len() as u8);
            if let Choice::Duo(_, friend) = choice {
                let text = format!("{{hero}} takes {name}, a duo with {{other}}.");
                announcer.log(Tone::Good, text, &[seat, friend.seat]);
            } else {
                announcer.log(Tone::Plain, format!("{{hero}} takes {name}."), &[seat]);
            }
        }
    }
}
