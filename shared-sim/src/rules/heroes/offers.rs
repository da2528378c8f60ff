//! Shared experience, and the picks that a start, a lull or a level brings.

use arena_protocol::{Action, ClassId, PerkId, SeatId, Tone};
use bevy_ecs::prelude::*;

use super::cards::Choice;
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, TraitDef};
use crate::rng::{Rng, Stream};
use crate::rules::components::{Loadout, Seat};
use crate::rules::fighters::Fighters;
use crate::rules::messages::{ActionRequested, Announcer, Hint};
use crate::rules::resources::{Growth, LevelRules, Roster, RunConfig};

const PERKS_OFFERED: usize = 3;
const CLASSES_OFFERED: usize = 2;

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
    /// How many of the party's picks have been added to `owed`.
    counted: u8,
}

impl Offers {
    /// For a hero who has made all of the party's picks but `owed`.
    pub fn owing(owed: u8, growth: &Growth) -> Self {
        Self { owed, counted: growth.picks, ..Self::default() }
    }

    pub fn is_open(&self) -> bool {
        !self.choices.is_empty()
    }

    pub fn title(&self) -> &'static str {
        match self.choices.iter().any(|choice| matches!(choice, Choice::Class(_))) {
            true => "Level up: a perk, or a level in a class",
            false => "Choose a perk",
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

/// Brings every hero up to the party's level and picks, and opens an offer where one is owed.
pub(crate) fn deal_offers(
    (config, rules): (Res<RunConfig>, Res<LevelRules>),
    (growth, roster): (Res<Growth>, Res<Roster>),
    mut heroes: Query<(&Seat, &mut Loadout, &mut Offers)>,
) {
    for (seat, mut loadout, mut offers) in &mut heroes {
        if loadout.level != growth.level {
            loadout.level = growth.level;
        }
        if offers.counted < growth.picks {
            offers.owed = offers.owed.saturating_add(growth.picks - offers.counted);
            offers.counted = growth.picks;
        }
        let waits = rules.holds_offers || offers.is_deferred && growth.picks < 2;
        if offers.owed > 0 && !offers.is_open() && !waits {
            let has_friends = roster.party_size() > 1;
            offers.choices = deal(&config, seat.0, &loadout, has_friends, rules.offers_classes);
            offers.serial = offers.serial.wrapping_add(1);
            // With nothing left to offer, the picks lapse.
            offers.owed *= u8::from(offers.is_open());
        }
    }
}

/// It depends on the seed, the seat and the hero's earlier picks and on no running stream, so a
/// restart deals the same offer again.
fn deal(
    config: &RunConfig,
    seat: SeatId,
    loadout: &Loadout,
    has_friends: bool,
    with_classes: bool,
) -> Vec<Choice> {
    let (content, picks) = (config.content(), loadout.picks_made());
    let mut rng = Rng::new(config.setup.seed, Stream::Offers, u32::from(seat.0) << 16 | picks);
    let mut perks: Vec<_> = (0..content.perks.len() as u16).map(PerkId).collect();
    rng.shuffle(&mut perks);
    perks.retain(|&perk| {
        let def = &content[perk];
        !loadout.perks.contains(&perk)
            && def.suits(loadout.class)
            && (has_friends || !def.needs_friends)
            && !is_forsworn(config, def)
    });
    if !with_classes || picks == 0 {
        return perks.into_iter().take(PERKS_OFFERED).map(Choice::Perk).collect();
    }
    let mut classes: Vec<_> = (0..content.classes.len() as u16).map(ClassId).collect();
    rng.shuffle(&mut classes);
    classes.retain(|&class| content[class].requires.iter().all(|&it| loadout.level_in(it) > 0));
    // An advanced class that has just opened is always among them.
    classes.sort_by_key(|&class| content[class].requires.is_empty() || loadout.level_in(class) > 0);
    let perks = perks.into_iter().take(PERKS_OFFERED - 1).map(Choice::Perk);
    perks.chain(classes.into_iter().take(CLASSES_OFFERED).map(Choice::Class)).collect()
}

/// Whether the perk answers to something that the party's oaths forbid.
fn is_forsworn(config: &RunConfig, perk: &TraitDef) -> bool {
    perk.triggers.iter().any(|trigger| match trigger.when {
        TriggerKind::Dash => config.forbids(Activity::Dashing),
        TriggerKind::Dig => config.forbids(Activity::Digging),
        TriggerKind::Build | TriggerKind::WallFalls => config.forbids(Activity::Building),
        TriggerKind::Potion => config.forbids(Activity::Potions),
        TriggerKind::Revive => config.forbids(Activity::Reviving),
        _ => false,
    })
}

pub(crate) fn take_picks(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    mut heroes: Query<(&Seat, &mut Loadout, &mut Offers)>,
    mut announcer: Announcer,
) {
    for request in requests.read() {
        if let Action::Pick { offer: serial, choice } = request.action
            && let Ok((seat, mut loadout, mut offers)) = heroes.get_mut(request.hero)
            && offers.serial == serial
            && let Some(&choice) = offers.choices.get(usize::from(choice))
        {
            let name = choice.card(&config, &loadout).name;
            let lost = choice.apply(config.content(), &mut loadout).len() as u8;
            offers.choices.clear();
            offers.owed = (offers.owed - 1).saturating_add(lost);
            announcer.log(Tone::Plain, format!("{{hero}} takes {name}."), &[seat.0]);
        }
    }
}
