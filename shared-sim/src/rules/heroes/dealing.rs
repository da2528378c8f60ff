//! Which cards an offer holds. A deal depends on the seed, the seat and what the party has picked,
//! and on no running stream, so a restart deals the same offer again.

use arena_protocol::{AbilityId, ClassId, PerkId, SeatId};

use super::cards::Choice;
use super::duos::{Member, partner};
use crate::content::Rulebook;
use crate::content::primitives::{Effect, TriggerKind};
use crate::content::schema::{Activity, TraitDef};
use crate::rng::{Rng, Stream};
use crate::rules::components::Loadout;
use crate::rules::resources::RunConfig;

const PERKS_OFFERED: usize = 3;
const CLASSES_OFFERED: usize = 2;
/// A perk that shares a theme with an earlier pick is this many times as likely.
const LEAN: u32 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum OfferKind {
    #[default]
    Perks,
    PerksAndClasses,
}

pub(super) struct Dealer<'a> {
    pub config: &'a RunConfig,
    pub seat: SeatId,
    pub loadout: &'a Loadout,
    /// In order of seat, this hero included.
    pub party: &'a [Member<'a>],
}

impl Dealer<'_> {
    /// A reroll is the second deal, which repeats a card of the first only if nothing else is left.
    pub fn deal(&self, kind: OfferKind, is_rerolled: bool) -> Vec<Choice> {
        let lane = u32::from(self.seat.0) << 16 | self.loadout.picks_made();
        let mut rng = Rng::new(self.config.setup.seed, Stream::Offers, lane);
        let first = self.deal_once(kind, &[], &mut rng);
        if is_rerolled { self.deal_once(kind, &first, &mut rng) } else { first }
    }

    fn deal_once(&self, kind: OfferKind, seen: &[Choice], rng: &mut Rng) -> Vec<Choice> {
        let content = self.config.content();
        let is_upgrade = |perk: PerkId| content[perk].replacement.is_some();
        let mut pool: Vec<_> =
            content.perk_ids().filter_map(|perk| Some((perk, self.choice_of(perk)?))).collect();
        let mut draw = |is_wanted: &dyn Fn(PerkId) -> bool| {
            let wanted = pool.iter().enumerate().filter(|(_, it)| is_wanted(it.0));
            let has_fresh = wanted.clone().any(|(_, it)| !seen.contains(&it.1));
            let open = wanted.filter(|(_, it)| !has_fresh || !seen.contains(&it.1));
            let index = rng.weighted(open.map(|(index, it)| (index, self.weight(it.0))))?;
            Some(pool.remove(index).1)
        };

        // A hero without an upgrade is always shown one, as it is what a build grows from.
        let lacks_upgrade = !self.loadout.perks.iter().copied().any(is_upgrade);
        let mut choices = Vec::from_iter(lacks_upgrade.then(|| draw(&is_upgrade)).flatten());
        let with_classes = kind == OfferKind::PerksAndClasses;
        let missing = PERKS_OFFERED - usize::from(with_classes) - choices.len();
        choices.extend((0..missing).filter_map(|_| draw(&|_| true)));
        if with_classes {
            choices.extend(self.classes(seen, rng).into_iter().map(Choice::Class));
        }
        choices
    }

    fn classes(&self, seen: &[Choice], rng: &mut Rng) -> Vec<ClassId> {
        let (content, has) = (self.config.content(), |class| self.loadout.level_in(class) > 0);
        let mut classes: Vec<_> = (0..content.classes.len() as u16).map(ClassId).collect();
        rng.shuffle(&mut classes);
        classes.retain(|&class| content[class].requires.iter().copied().all(has));
        // An advanced class that has just opened is always among them.
        classes.sort_by_key(|&class| {
            (content[class].requires.is_empty() || has(class), seen.contains(&Choice::Class(class)))
        });
        classes.truncate(CLASSES_OFFERED);
        classes
    }

    /// The card of a perk, if the hero can be offered it.
    fn choice_of(&self, perk: PerkId) -> Option<Choice> {
        let (content, def) = (self.config.content(), &self.config.content()[perk]);
        let is_open = can_take(self.config, self.loadout, perk)
            && (self.party.len() > 1 || !def.needs_friends);
        match def.duo {
            _ if !is_open => None,
            None => Some(Choice::Perk(perk)),
            Some(_) => partner(content, perk, self.seat, self.party)
                .map(|partner| Choice::Duo(perk, partner)),
        }
    }

    fn weight(&self, perk: PerkId) -> u32 {
        let content = self.config.content();
        let follows = self.loadout.pick_followed_by(content, perk).is_some();
        content[perk].rarity.weight() * if follows { LEAN } else { 1 }
    }
}

fn can_take(config: &RunConfig, loadout: &Loadout, perk: PerkId) -> bool {
    let (content, def) = (config.content(), &config.content()[perk]);
    // An upgraded ability is no longer the one that its other upgrades replace.
    let has_base = def.replacement.is_none_or(|it| loadout.abilities(content).contains(&it.base));
    has_base
        && def.suits(loadout.class)
        && !loadout.perks.contains(&perk)
        && !content.is_bargain(perk)
        && !activities(content, def).any(|activity| config.forbids(activity))
}

/// What a perk relies on that an oath can forbid.
fn activities<'a>(content: &'a Rulebook, def: &'a TraitDef) -> impl Iterator<Item = Activity> {
    let triggers = def.triggers.iter().chain(def.duo.iter().flat_map(|duo| &duo.triggers));
    let occasions = triggers.clone().filter_map(|trigger| match trigger.when {
        TriggerKind::Dash => Some(Activity::Dashing),
        TriggerKind::Dig => Some(Activity::Digging),
        TriggerKind::Build | TriggerKind::WallFalls => Some(Activity::Building),
        TriggerKind::Potion => Some(Activity::Potions),
        TriggerKind::Revive => Some(Activity::Reviving),
        _ => None,
    });
    let casts = triggers.filter_map(|trigger| trigger.cast);
    let abilities = casts.chain(def.replacement.map(|it| it.upgraded));
    let parts = abilities.flat_map(|id| [Some(id), content[id].with, content[id].then]).flatten();
    occasions.chain(parts.flat_map(|part| activities_of_ability(content, part)))
}

fn activities_of_ability(content: &Rulebook, id: AbilityId) -> impl Iterator<Item = Activity> {
    let effects = content[id].effects.iter().filter_map(|effect| match *effect {
        Effect::Dig => Some(Activity::Digging),
        Effect::Terrain { tile, .. } if content[tile].solid => Some(Activity::Building),
        _ => None,
    });
    effects.chain(content[id].shape.needs_walls().then_some(Activity::Building))
}
