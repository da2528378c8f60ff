//! A descent at the start of a depth: the little from which it can go on. It names content by
//! key, so it outlives changes to the order of entries.

use arena_protocol::{
    ClassId, Difficulty, ItemId, Mode, OathId, PerkId, RaceId, SeatId, Slot, Tally, Tick,
};
use bevy_ecs::prelude::Entity;
use serde::{Deserialize, Serialize};

use crate::content::{Rulebook, Section};
use crate::rules::build::{Build, Carried, Gear};
use crate::rules::game::{Game, RunState};
use crate::rules::heroes::Hero;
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

    pub(crate) fn of(game: &Game) -> Self {
        let (content, setup) = (game.content(), game.setup());
        Self {
            version: VERSION,
            seed: setup.seed,
            difficulty: setup.difficulty,
            oaths: setup
                .oaths
                .iter()
                .map(|oath| content.oaths.keys[oath.index()].clone())
                .collect(),
            rules: setup.rules.clone(),
            depth: game.run.depth,
            ticks: game.run.earlier_ticks + game.now(),
            level: game.run.party_level,
            experience: game.run.experience,
            heroes: game.party().map(|(.., hero)| SavedHero::of(content, hero)).collect(),
        }
    }

    /// The setup, the state and the party with which the run goes on.
    pub(crate) fn open(
        &self,
        content: &Rulebook,
    ) -> Result<(Setup, RunState, Vec<Recruit>), ResumeError> {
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
        };
        let run = RunState {
            earlier_ticks: self.ticks.min(Tick::MAX / 2),
            depth: self.depth.max(1),
            party_level: self.level.max(1),
            experience: self.experience,
            ..RunState::new(self.seed)
        };
        let party =
            self.heroes.iter().map(|hero| Recruit { seat: hero.seat, ..Recruit::default() });
        Ok((setup, run, party.collect()))
    }

    /// Makes the newly seated heroes into the saved ones.
    pub(crate) fn restore(&self, game: &mut Game) -> Result<(), ResumeError> {
        for saved in &self.heroes {
            if let Some(entity) = game.hero_at(saved.seat) {
                saved.restore(game, entity)?;
            }
        }
        Ok(())
    }
}

impl SavedHero {
    fn of(content: &Rulebook, hero: &Hero) -> Self {
        let build = &hero.build;
        let class_key = |class: ClassId| content.classes.keys[class.index()].clone();
        let save = |&Carried { gear, worn, .. }: &Carried| SavedItem {
            item: content.items.keys[usize::from(gear.item)].clone(),
            grade: gear.grade,
            worn,
        };
        Self {
            seat: hero.seat,
            class: class_key(build.class),
            race: content.races.keys[build.race.index()].clone(),
            class_levels: build
                .class_levels
                .iter()
                .map(|&(class, level)| (class_key(class), level))
                .collect(),
            perks: build
                .perks
                .iter()
                .map(|perk| content.perks.keys[perk.index()].clone())
                .collect(),
            items: build.items.iter().map(save).collect(),
            picks_owed: hero.offers_owed,
            potions: hero.own.vitals.potions,
            stone: hero.own.vitals.stone,
            tally: hero.tally,
        }
    }

    fn restore(&self, game: &mut Game, entity: Entity) -> Result<(), ResumeError> {
        let content = game.content();
        let class = |key| resolve(&content.classes, key).map(ClassId);
        let mut build = Build {
            class: class(&self.class)?,
            race: RaceId(resolve(&content.races, &self.race)?),
            ..Build::default()
        };
        for (key, level) in &self.class_levels {
            build.class_levels.push((class(key)?, *level));
        }
        for key in &self.perks {
            build.perks.push(PerkId(resolve(&content.perks, key)?));
        }
        for SavedItem { item, grade, worn } in &self.items {
            game.run.last_item += 1;
            let gear = Gear { item: resolve(&content.items, item)?, grade: *grade };
            build.items.push(Carried { id: ItemId(game.run.last_item), gear, worn: *worn });
        }
        game.edit_hero(entity, |hero| {
            (hero.build, hero.offer, hero.offers_owed, hero.tally) =
                (build, None, self.picks_owed, self.tally);
        });
        game.open_offer(entity);
        game.rebuild(entity);
        game.edit_hero(entity, |hero| {
            let vitals = &mut hero.own.vitals;
            (vitals.potions, vitals.stone, vitals.mana) =
                (self.potions, self.stone, hero.own.kit.max_mana);
        });
        Ok(())
    }
}
