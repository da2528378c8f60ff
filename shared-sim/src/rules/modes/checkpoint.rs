//! A descent in a camp or at the start of a level: the little from which it can go on. It names
//! content by key, so it outlives changes to the order of entries.

use arena_protocol::{
    BossId, ClassId, Difficulty, ItemId, Mode, OathId, PerkId, RaceId, SeatId, Slot,
    TICKS_PER_SECOND, Tally, Tick,
};
use bevy_ecs::prelude::{Changed, Query, Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use super::descent::itinerary::Itinerary;
use crate::content::{AspectId, Content, Rulebook, Section};
use crate::route::Route;
use crate::rules::chronicle::ledger::{Ledger, SavedCount};
use crate::rules::components::{Carried, Gear, HeroTally, Loadout, OwnState, Seat};
use crate::rules::heroes::offers::{OfferExtras, Offers};
use crate::rules::heroes::seating::NewHero;
use crate::rules::resources::{Assists, Clock, Growth, Progress, Roster, RunConfig};
use crate::{Recruit, Rules, Setup};

const VERSION: u32 = 2;
/// What heroes change in a camp is saved at most this often.
const CAMP_SAVES_EVERY: Tick = 3 * TICKS_PER_SECOND;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    seed: u64,
    difficulty: Difficulty,
    oaths: Vec<String>,
    #[serde(default)]
    aspects: Vec<String>,
    rules: Rules,
    depth: u16,
    ticks: Tick,
    level: u8,
    experience: u32,
    heroes: Vec<SavedHero>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    assisted: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deeds: Vec<SavedCount>,
    /// Version 1 has none: its depths were always as the content designs them.
    #[serde(default)]
    itinerary: Option<SavedItinerary>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedItinerary {
    slain: Vec<String>,
    /// `None` in a camp.
    route: Option<SavedRoute>,
}

/// Its reward has been given, so it is left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedRoute {
    boss: String,
    level_kind: Option<String>,
    #[serde(default)]
    aspects: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedHero {
    seat: SeatId,
    class: String,
    race: String,
    class_levels: Vec<(String, u8)>,
    perks: Vec<String>,
    items: Vec<SavedItem>,
    picks_owed: u8,
    #[serde(default)]
    offers: OfferExtras,
    potions: u8,
    stone: u8,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct SavedItem {
    item: String,
    grade: u8,
    worn: Option<Slot>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResumeError {
    #[error("the save is of version {0}, and this server reads up to version {VERSION}")]
    Newer(u32),
    #[error("the save needs \"{0}\", which this server's content does not have")]
    MissingContent(String),
}

/// How a run begins, be it new or resumed.
pub(crate) struct Start {
    pub setup: Setup,
    pub depth: u16,
    pub earlier_ticks: Tick,
    pub level: u8,
    pub experience: u32,
    pub was_assisted: bool,
    pub(in crate::rules) ledger: Ledger,
    pub(in crate::rules) itinerary: Itinerary,
    pub(in crate::rules) heroes: Vec<NewHero>,
}

impl Start {
    pub fn fresh(content: &Rulebook, setup: Setup, party: &[Recruit]) -> Self {
        let heroes = party.iter().map(|&recruit| NewHero::of(content, recruit)).collect();
        let route = (setup.mode == Mode::Descent).then(|| Route::first(content, setup.seed));
        Self {
            itinerary: Itinerary { slain: Vec::new(), route },
            setup,
            depth: 1,
            earlier_ticks: 0,
            level: 1,
            experience: 0,
            was_assisted: false,
            ledger: Ledger::default(),
            heroes,
        }
    }
}

/// What was saved last, and its checkpoint until the server takes it.
#[derive(Resource, Default)]
pub(crate) struct LatestCheckpoint {
    /// The depth, and whether in the camp before it.
    place: (u16, bool),
    at: Tick,
    /// Whether a hero has changed since.
    is_stale: bool,
    untaken: Option<Box<Checkpoint>>,
}

impl LatestCheckpoint {
    pub fn take(&mut self) -> Option<Checkpoint> {
        self.untaken.take().map(|checkpoint| *checkpoint)
    }
}

type Saved<'a> = (&'a Seat, &'a Loadout, &'a Offers, &'a OwnState, &'a HeroTally);

pub(crate) fn save_progress(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (progress, growth, roster): (Res<Progress>, Res<Growth>, Res<Roster>),
    (heroes, assists, ledger): (Query<Saved>, Res<Assists>, Res<Ledger>),
    (itinerary, changed): (Res<Itinerary>, Query<(), Changed<Loadout>>),
    mut latest: ResMut<LatestCheckpoint>,
) {
    let place = (progress.depth, itinerary.is_in_camp());
    latest.is_stale |= itinerary.is_in_camp() && !changed.is_empty();
    if place == latest.place && !(latest.is_stale && latest.at + CAMP_SAVES_EVERY <= clock.now) {
        return;
    }
    (latest.place, latest.at, latest.is_stale) = (place, clock.now, false);
    let (content, setup) = (config.content(), &config.setup);
    let heroes = roster.heroes().filter_map(|hero| heroes.get(hero).ok());
    latest.untaken = Some(Box::new(Checkpoint {
        version: VERSION,
        seed: setup.seed,
        difficulty: setup.difficulty,
        oaths: setup.oaths.iter().map(|oath| content.oaths.keys[oath.index()].clone()).collect(),
        aspects: aspect_keys(content, &setup.aspects),
        rules: setup.rules.clone(),
        depth: progress.depth,
        ticks: clock.total_ticks(),
        level: growth.level,
        experience: growth.experience,
        heroes: heroes.map(|hero| SavedHero::of(content, hero)).collect(),
        assisted: assists.was_used,
        deeds: ledger.save(content),
        itinerary: Some(SavedItinerary::of(content, &itinerary)),
    }));
}

fn resolve<T>(section: &Section<T>, key: &str) -> Result<u16, ResumeError> {
    section
        .find(key)
        .map(|index| index as u16)
        .ok_or_else(|| ResumeError::MissingContent(key.into()))
}

fn aspect_keys(content: &Rulebook, aspects: &[AspectId]) -> Vec<String> {
    aspects.iter().map(|aspect| content.aspects.keys[aspect.index()].clone()).collect()
}

fn resolve_aspects(content: &Rulebook, keys: &[String]) -> Result<Vec<AspectId>, ResumeError> {
    keys.iter().map(|key| resolve(&content.aspects, key).map(AspectId)).collect()
}

impl Checkpoint {
    /// The keys of the aspects that every boss of the run has.
    pub fn aspects(&self) -> &[String] {
        &self.aspects
    }

    pub fn depth(&self) -> u16 {
        self.depth
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.heroes.iter().map(|hero| hero.seat).collect()
    }

    /// The boss that the party meets next. `None` in a camp, where it has yet to choose.
    pub fn boss(&self, content: &Content) -> Option<BossId> {
        self.open_itinerary(&content.book).ok()?.route.map(|route| route.boss)
    }

    fn open_itinerary(&self, content: &Rulebook) -> Result<Itinerary, ResumeError> {
        let depth = self.depth.max(1);
        let saved = self.itinerary.as_ref().filter(|it| it.route.is_some() || !it.slain.is_empty());
        let Some(SavedItinerary { slain, route }) = saved else {
            let slain = (1..depth).map(|depth| content.depth(depth).boss).collect();
            return Ok(Itinerary { slain, route: Some(Route::designed(content, depth)) });
        };
        let boss = |key: &String| resolve(&content.bosses, key).map(BossId);
        let open = |route: &SavedRoute| {
            let level_kind =
                route.level_kind.as_ref().map(|key| resolve(&content.level_kinds, key));
            let level_kind = level_kind.transpose()?.map(usize::from);
            let aspects = resolve_aspects(content, &route.aspects)?;
            Ok(Route { boss: boss(&route.boss)?, level_kind, reward: None, aspects })
        };
        Ok(Itinerary {
            slain: slain.iter().map(boss).collect::<Result<_, _>>()?,
            route: route.as_ref().map(open).transpose()?,
        })
    }

    pub(crate) fn open(&self, content: &Rulebook) -> Result<Start, ResumeError> {
        if self.version > VERSION {
            return Err(ResumeError::Newer(self.version));
        }
        let oaths = self.oaths.iter().map(|key| resolve(&content.oaths, key).map(OathId));
        let setup = Setup {
            seed: self.seed,
            mode: Mode::Descent,
            boss: None,
            difficulty: self.difficulty,
            oaths: oaths.collect::<Result<_, _>>()?,
            aspects: resolve_aspects(content, &self.aspects)?,
            rules: self.rules.clone(),
            ..Setup::default()
        };
        Ok(Start {
            setup,
            depth: self.depth.max(1),
            earlier_ticks: self.ticks.min(Tick::MAX / 2),
            level: self.level.max(1),
            experience: self.experience,
            was_assisted: self.assisted,
            ledger: Ledger::open(&self.deeds, content),
            itinerary: self.open_itinerary(content)?,
            heroes: self.heroes.iter().map(|hero| hero.open(content)).collect::<Result<_, _>>()?,
        })
    }
}

impl SavedItinerary {
    fn of(content: &Rulebook, Itinerary { slain, route }: &Itinerary) -> Self {
        let boss = |boss: &BossId| content.bosses.keys[boss.index()].clone();
        let save = |route: &Route| SavedRoute {
            boss: boss(&route.boss),
            level_kind: route.level_kind.map(|kind| content.level_kinds.keys[kind].clone()),
            aspects: aspect_keys(content, &route.aspects),
        };
        Self { slain: slain.iter().map(boss).collect(), route: route.as_ref().map(save) }
    }
}

impl SavedHero {
    fn of(content: &Rulebook, (seat, loadout, offers, own, tally): Saved) -> Self {
        let class_key = |class: ClassId| content.classes.keys[class.index()].clone();
        let save = |&Carried { gear, worn, .. }: &Carried| SavedItem {
            item: content.items.keys[usize::from(gear.item)].clone(),
            grade: gear.grade,
            worn,
        };
        Self {
            seat: seat.0,
            class: class_key(loadout.class),
            race: content.races.keys[loadout.race.index()].clone(),
            class_levels: loadout
                .class_levels
                .iter()
                .map(|&(class, level)| (class_key(class), level))
                .collect(),
            perks: loadout
                .perks
                .iter()
                .map(|perk| content.perks.keys[perk.index()].clone())
                .collect(),
            items: loadout.items.iter().map(save).collect(),
            picks_owed: offers.owed,
            offers: offers.extras,
            potions: own.0.vitals.potions,
            stone: own.0.vitals.stone,
            tally: tally.0,
        }
    }

    fn open(&self, content: &Rulebook) -> Result<NewHero, ResumeError> {
        let class = |key| resolve(&content.classes, key).map(ClassId);
        let mut loadout = Loadout {
            class: class(&self.class)?,
            race: RaceId(resolve(&content.races, &self.race)?),
            ..Loadout::default()
        };
        for (key, level) in &self.class_levels {
            loadout.class_levels.push((class(key)?, *level));
        }
        for key in &self.perks {
            loadout.perks.push(PerkId(resolve(&content.perks, key)?));
        }
        for SavedItem { item, grade, worn } in &self.items {
            let gear = Gear { item: resolve(&content.items, item)?, grade: *grade };
            loadout.items.push(Carried { id: ItemId::default(), gear, worn: *worn });
        }
        let (picks_owed, potions) = (Some(self.picks_owed), Some(self.potions));
        Ok(NewHero {
            seat: self.seat,
            loadout,
            picks_owed,
            offers: self.offers,
            potions,
            stone: self.stone,
            tally: self.tally,
        })
    }
}
