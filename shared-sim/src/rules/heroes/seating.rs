//! Taking and leaving a seat. A hero whose seat is given up is kept as it was, without a `Body`.

use arena_protocol::{ClassId, MAX_SEATS, RaceId, SeatId, Tally};
use bevy_ecs::prelude::*;

use super::kit::fit_to_stats;
use super::offers::{OfferExtras, Offers};
use super::requests::RequestQueue;
use super::sheet::{ItemPreviews, ListedStatuses};
use super::skills::Burst;
use super::stats::totals;
use super::supplies::{LastPulseAt, gain_potions};
use crate::Recruit;
use crate::content::Rulebook;
use crate::content::stats::Stat;
use crate::rules::components::{
    Body, DuoHalves, Fighter, Hero, HeroTally, Loadout, OwnState, Seat,
};
use crate::rules::fighters::Fighters;
use crate::rules::resources::{Clock, Growth, Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

pub(crate) const STARTING_STONE: u8 = 5;

/// The body of a hero whose seat was given up.
#[derive(Component, Hash)]
pub(crate) struct Absent(pub Body);

/// A hero as it begins.
pub(crate) struct NewHero {
    pub seat: SeatId,
    pub loadout: Loadout,
    /// Left out, every pick that the party has had.
    pub picks_owed: Option<u8>,
    pub offers: OfferExtras,
    /// Left out, all that the loadout gives.
    pub potions: Option<u8>,
    pub stone: u8,
    pub tally: Tally,
}

impl NewHero {
    /// A class or race that does not exist, or must be earned, is taken to be the first.
    pub fn of(content: &Rulebook, Recruit { seat, class, race }: Recruit) -> Self {
        let is_open =
            content.classes.defs.get(class.index()).is_some_and(|it| it.requires.is_empty());
        let class = if is_open { class } else { ClassId::default() };
        let race = if race.index() < content.races.len() { race } else { RaceId::default() };
        let (loadout, tally) = (Loadout::new(class, race), Tally::default());
        let offers = OfferExtras::default();
        Self {
            seat,
            loadout,
            picks_owed: None,
            offers,
            potions: None,
            stone: STARTING_STONE,
            tally,
        }
    }
}

/// Seats the hero that the seat had, or else the new one. Returns whether the new one was seated.
pub(crate) fn join(
    In(mut new): In<NewHero>,
    mut commands: Commands,
    (config, clock, growth): (Res<RunConfig>, Res<Clock>, Res<Growth>),
    fighters: Fighters,
    absent: Query<(Entity, &Seat, &Absent)>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
) -> bool {
    if new.seat.index() >= MAX_SEATS || fighters.heroes().any(|hero| hero.seat == Some(new.seat)) {
        return false;
    }
    let friend = fighters.standing().next().map(|friend| friend.body.pos).filter(|_| clock.now > 0);
    if let Some((entity, _, &Absent(mut body))) = absent.iter().find(|it| it.1.0 == new.seat) {
        // The party may have gone through a vault's gate since the seat was left.
        body.pos = friend.filter(|_| level.vault.is_some()).unwrap_or(body.pos);
        level.occupy(&body);
        level.unstick(&mut body);
        commands.entity(entity).remove::<Absent>().insert(body);
        return false;
    }

    new.loadout.level = growth.level;
    new.loadout.items.iter_mut().for_each(|carried| carried.id = spawner.ids.item());
    let base = totals(&config, &new.loadout);
    let (mut fighter, mut own) = (Fighter::new(base, 1, 100), OwnState::default());
    own.0.vitals.stone = new.stone;
    fit_to_stats(&config, clock.now, &new.loadout, &mut fighter, &mut own);
    own.gain_mana(i32::from(u16::MAX));
    gain_potions(&config, &mut own, new.potions.map_or(base[Stat::Potions], i32::from));
    let offers = Offers::owing(new.picks_owed.unwrap_or(growth.picks), new.offers, &growth);
    let pos = friend.unwrap_or(level.spawns[new.seat.index()]);
    let kind = config.content()[new.loadout.class].actor;
    let scratch =
        <(RequestQueue, Burst, LastPulseAt, ListedStatuses, ItemPreviews, DuoHalves)>::default();
    let parts = (Seat(new.seat), Hero::default(), HeroTally(new.tally), fighter, own, offers);
    spawner.spawn(&mut level, kind, pos, (parts, new.loadout, scratch));
    true
}

/// Makes a hero who has just joined no better off than another, whose player it may be.
pub(crate) fn match_hero(
    In((seat, model)): In<(SeatId, SeatId)>,
    mut heroes: Query<(&Seat, &mut Hero, &mut Fighter, &mut OwnState)>,
) {
    let Some((_, &life, fighter, own)) = heroes.iter().find(|it| it.0.0 == model) else { return };
    let (hp, max_hp, potions) = (fighter.hp, fighter.max_hp, own.0.vitals.potions);
    if let Some((_, mut hero, mut fighter, mut own)) = heroes.iter_mut().find(|it| it.0.0 == seat) {
        let own_max_hp = fighter.max_hp;
        (*hero, fighter.hp, fighter.max_hp) = (life, hp, max_hp);
        fighter.resize(own_max_hp);
        own.0.vitals.potions = own.0.vitals.potions.min(potions);
    }
}

pub(crate) fn leave(
    In(seat): In<SeatId>,
    mut commands: Commands,
    roster: Res<Roster>,
    mut heroes: Query<(Entity, &Body, &mut RequestQueue)>,
) {
    if let Some(Ok((entity, &body, mut queue))) = roster.hero_at(seat).map(|it| heroes.get_mut(it))
    {
        queue.clear();
        commands.entity(entity).remove::<Body>().insert(Absent(body));
    }
}

/// Somebody else drives the seat from now on.
pub(crate) fn rebind(In(seat): In<SeatId>, mut heroes: Query<(&Seat, &mut RequestQueue)>) {
    heroes.iter_mut().filter(|it| it.0.0 == seat).for_each(|(_, mut queue)| queue.clear());
}
