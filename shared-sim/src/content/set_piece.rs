//! How content describes a set piece: a designed chamber, and a task in steps.

use std::collections::BTreeMap;

use arena_protocol::{AbilityId, KindId, StatusId, TileId};
use serde::Deserialize;

use super::primitives::{Bounded, Effect, NonEmpty, Seconds};
use super::schema::Activity;
use crate::level::SitePlan;

pub(crate) const MASONRY: Glyph = Glyph(b'X');
pub(crate) const ROCK: Glyph = Glyph(b'#');
const ENTRANCE: Glyph = Glyph(b'+');
const LONGEST_SIDE: usize = 40;
/// Each tile of a goal gets a marker, which everybody is sent.
const MAX_MARKERS: usize = 16;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SetPieceDef {
    pub name: String,
    pub map: Map,
    #[serde(default)]
    pub legend: BTreeMap<Glyph, TileId>,
    /// It is left out of a run whose oaths forbid one of these.
    #[serde(default)]
    pub needs: Vec<Activity>,
    pub steps: NonEmpty<Step>,
    #[serde(default)]
    pub experience: u16,
    /// These happen at once, after the last step or when a step's `limit` runs out.
    #[serde(default)]
    pub won: Vec<StepEvent>,
    #[serde(default)]
    pub lost: Vec<StepEvent>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// What players are told to do.
    pub text: String,
    pub goal: Goal,
    pub limit: Option<Seconds>,
    #[serde(default)]
    pub events: Vec<StepEvent>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) enum Goal {
    /// A hero stands on one of these tiles.
    Reach(Glyph),
    /// Heroes or built walls are on all of these tiles for this long without a break.
    Hold { at: Glyph, seconds: Seconds },
    /// A hero has been near one of these tiles for this long in all.
    Stay { at: Glyph, seconds: Seconds },
    /// None of the tiles `at` is what it was. The tiles `dig` are shown as the means.
    Clear { at: Glyph, dig: Glyph },
    /// All that the set piece has spawned is dead. The tile only holds the marker.
    Slay(Glyph),
    /// The hero who finished the step before bears the status, and must stand on `to`. If the
    /// bearer falls or leaves the chamber, that step is to be done again.
    Carry { to: Glyph, status: StatusId },
}

impl Goal {
    /// The tiles that get a marker.
    pub fn marked(self) -> Glyph {
        match self {
            Self::Reach(at) | Self::Slay(at) | Self::Hold { at, .. } | Self::Stay { at, .. } => at,
            Self::Clear { dig, .. } => dig,
            Self::Carry { to, .. } => to,
        }
    }

    /// Tells clients and bots what to do at a marker.
    pub fn tag(self) -> &'static str {
        match self {
            Self::Reach(_) | Self::Carry { .. } => "task:stand",
            Self::Hold { .. } => "task:hold",
            Self::Stay { .. } => "task:stay",
            Self::Clear { .. } => "task:dig",
            Self::Slay(_) => "task:fight",
        }
    }
}

/// Something that happens `after` this long in a step, and again `every` so often.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct StepEvent {
    #[serde(default)]
    pub after: Seconds,
    pub every: Option<Seconds>,
    /// The tiles for `set`, `cast` and `spawn`.
    pub at: Option<Glyph>,
    pub set: Option<TileId>,
    /// From each tile, and aimed at that tile unless `at_hero` aims it at the nearest hero.
    pub cast: Option<AbilityId>,
    #[serde(default)]
    pub at_hero: bool,
    pub spawn: Option<Spawn>,
    /// On the standing heroes in the chamber.
    #[serde(default)]
    pub effects: Vec<Effect>,
}

/// Monsters that are dealt out to the tiles in turn.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Spawn {
    pub actor: KindId,
    pub count: Bounded<0, 12>,
    /// In hundredths of a monster.
    #[serde(default)]
    pub per_hero: u8,
    #[serde(default)]
    pub affixes: Vec<StatusId>,
}

/// One character of a map. It names all the tiles at which it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Glyph(u8);

impl TryFrom<String> for Glyph {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match *text.as_bytes() {
            [byte] => Ok(Self(byte)),
            _ => Err(format!("must be one character of the map, not {text:?}")),
        }
    }
}

/// A rectangle of glyphs with an entrance in its edge.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Map {
    /// Row by row.
    pub glyphs: Vec<Glyph>,
    pub plan: SitePlan,
}

impl TryFrom<Vec<String>> for Map {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let (width, height) = (rows.first().map_or(0, String::len), rows.len());
        if rows.iter().any(|row| row.len() != width || !row.is_ascii()) {
            return Err("the rows must be equally long, and of ASCII characters".into());
        }
        if ![width, height].iter().all(|side| (3..=LONGEST_SIDE).contains(side)) {
            return Err(format!("a map is from 3 to {LONGEST_SIDE} tiles wide and high"));
        }
        let glyphs: Vec<_> = rows.iter().flat_map(|row| row.bytes().map(Glyph)).collect();
        let entrances = (0..glyphs.len()).filter(|&index| glyphs[index] == ENTRANCE);
        let plan = SitePlan::new(width as u8, height as u8, entrances);
        let plan = plan.ok_or("a map needs a + for its way in, in an edge but not in a corner")?;
        Ok(Self { glyphs, plan })
    }
}

impl SetPieceDef {
    /// What is wrong with it that its types do not catch.
    pub fn problem(&self) -> Option<String> {
        let steps = &self.steps.0;
        let count = |glyph| self.map.glyphs.iter().filter(|&&other| other == glyph).count();
        let events =
            || steps.iter().flat_map(|step| &step.events).chain(&self.won).chain(&self.lost);
        let goals = steps.iter().flat_map(|step| match step.goal {
            Goal::Clear { at, dig } => [at, dig],
            goal => [goal.marked(); 2],
        });
        let mut named = goals.chain(events().filter_map(|event| event.at));
        if let Some(Glyph(missing)) = named.find(|&glyph| count(glyph) == 0) {
            return Some(format!("its map has no {:?}", char::from(missing)));
        }
        let needs_tiles =
            |it: &StepEvent| it.set.is_some() || it.cast.is_some() || it.spawn.is_some();
        let follows_reach = |pair: &[Step]| {
            !matches!(pair[1].goal, Goal::Carry { .. }) || matches!(pair[0].goal, Goal::Reach(_))
        };
        let problem = if !matches!(steps[0].goal, Goal::Reach(_)) || steps[0].limit.is_some() {
            "the first step must be a `reach` without a `limit`, so that the party may pass it by"
        } else if !steps.windows(2).all(follows_reach) {
            "a `carry` must follow a `reach`, which picks its bearer"
        } else if events().any(|event| event.at.is_none() && needs_tiles(event)) {
            "`set`, `cast` and `spawn` need an `at`"
        } else if steps.iter().any(|step| count(step.goal.marked()) > MAX_MARKERS) {
            return Some(format!("a goal can mark at most {MAX_MARKERS} tiles"));
        } else {
            return None;
        };
        Some(problem.into())
    }
}
