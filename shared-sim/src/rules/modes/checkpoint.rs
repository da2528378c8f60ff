//! A descent at the start of a depth: the little from which it can go on. It names content by
//! key, so it outlives changes to the order of entries.

use arena_protocol::{
    ClassId, Difficulty, ItemId, Mode, OathId, PerkId, RaceId, SeatId, Slot, Tally, Tick,
};
use bevy_ecs::prelude::{Query, Res, ResMut, Resource};
use serde::{Deserialize, Serialize};

use crate::content::{Rulebook, Section};
use crate::rules::chronicle::ledger::{Ledger, SavedCount};
use crate::rules::components::{Carried, Gear, HeroTally, Loadout, OwnState, Seat};
use crate::rules::heroes::offers::{OfferExtras, Offers};
use crate::rules::heroes::seating::NewHero;
use crate::rules::resources::{Assists, Clock, Growth, Progress, Roster, RunConfig};
use crate::{Recruit, Rules, Setup};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    version: u32,
    seed: u64,
    difficulty: Difficulty,
    oaths: Vec<String>,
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
    pub(in crate::rules) heroes: Vec<NewHero>,
}

impl Start {
    pub fn fresh(content: &Rulebook, setup: Setup, party: &[Recruit]) -> Self {
        let heroes = party.iter().map(|&recruit| NewHero::of(content, recruit)).collect();
        Self {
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

/// The depth that was saved last, and its checkpoint until the server takes it.
#[derive(Resource, Default)]
pub(crate) struct LatestCheckpoint {
    depth: u16,
    untaken: Option<Box<Checkpoint>>,
}

impl LatestCheckpoint {
    pub fn take(&mut self) -> Option<Checkpoint> {
        self.untaken.take().map(|checkpoint| *checkpoint)
    }
}

type Saved<'a> = (&'a Seat, &'a Loadout, &'a Offers, &'a OwnState, &'a HeroTally);

pub(crate) fn save_new_depth(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    (progress, growth, roster): (Res<Progress>, Res<Growth>, Res<Roster>),
    (heroes, assists, ledger): (Query<Saved>, Res<Assists>, Res<Ledger>),
    mut latest: ResMut<LatestCheckpoint>,
) {
    if std::mem::replace(&mut latest.depth, progress.depth) == progress.depth {
        return;
    }
    let (content, setup) = (config.content(), &config.setup);
    let heroes = roster.heroes().filter_map(|hero| heroes.get(hero).ok());
    latest.untaken = Some(Box::new(Checkpoint {
        version: VERSION,
        seed: setup.seed,
        difficulty: setup.difficulty,
        oaths: setup.oaths.iter().map(|oath| content.oaths.keys[oath.index()].clone()).collect(),
        rules: setup.rules.clone(),
        depth: progress.depth,
        ticks: clock.total_ticks(),
        level: growth.level,
        experience: growth.experience,
        heroes: heroes.map(|hero| SavedHero::of(content, hero)).collect(),
        assisted: assists.was_used,
        deeds: ledger.save(content),
    }));
}

fn resolve<T>(section: &Section<T>, key: &str) -> Result<u16, ResumeError> {
    section
        .find(key)
        .map(|index| index as u16)
        .ok_or_else(|| ResumeError::MissingContent(key.into()))
}

impl Checkpoint {
    pub fn depth(&self) -> u16 {
        self.depth
    }

    pub fn seats(&self) -> Vec<SeatId> {
        self.heroes.iter().map(|hero| hero.seat).collect()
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
            heroes: self.heroes.iter().map(|hero| hero.open(content)).collect::<Result<_, _>>()?,
        })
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
