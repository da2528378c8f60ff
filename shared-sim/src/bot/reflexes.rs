//! A person's eye for warnings: always late, and sometimes much too late, a tile off, or blind.

use arena_protocol::{Dir, Tick, View, Warning, WarningId};

use crate::rng::Rng;

/// Ticks from a warning's showing to its being noticed: 267 to 400 ms.
const REACTION: (i32, i32) = (8, 12);
const HESITATION_PERCENT: u32 = 20;
/// The further ticks that a hesitation costs.
const HESITATION: (i32, i32) = (8, 24);
const OVERLOOK_PERCENT: u32 = 8;
/// Added for each other warning on show, as attention is divided, up to [`MOST_DISTRACTIONS`].
const DISTRACTION_PERCENT: u32 = 3;
const MOST_DISTRACTIONS: usize = 4;
const MISREAD_PERCENT: u32 = 15;
/// How often a bot thinks of answering a warning with a wall where it could simply walk away.
const WALL_PERCENT: u32 = 50;

#[derive(Default)]
pub(super) struct Reflexes {
    /// The hostile warnings in the View, in its order.
    sightings: Vec<Sighting>,
    /// With this, every warning is read rightly after exactly so many ticks.
    exact_reaction: Option<Tick>,
}

struct Sighting {
    warning: WarningId,
    notices: Tick,
    is_noticed: bool,
    reading: Reading,
}

/// What a bot makes of one warning.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub thinks_of_wall: bool,
    /// The side on which it takes the marked area to end one tile sooner than it does.
    pub misread_edge: Option<Dir>,
}

impl Reflexes {
    #[cfg(test)]
    pub fn exact(reaction: Tick) -> Self {
        Self { exact_reaction: Some(reaction), ..Self::default() }
    }

    pub fn forget(&mut self) {
        self.sightings.clear();
    }

    /// Whether the bot has just noticed a warning.
    pub fn watch(&mut self, view: &View, rng: &mut Rng) -> bool {
        self.sightings.retain(|sighting| find(view, sighting.warning).is_some());
        for warning in view.warnings.iter().filter(|warning| warning.hostile) {
            if self.sightings.iter().all(|sighting| sighting.warning != warning.id) {
                let reading = Reading {
                    thinks_of_wall: rng.percent(WALL_PERCENT),
                    misread_edge: rng
                        .pick(&Dir::ALL)
                        .copied()
                        .filter(|_| rng.percent(MISREAD_PERCENT) && self.exact_reaction.is_none()),
                };
                let delay =
                    self.exact_reaction.unwrap_or_else(|| roll_delay(self.sightings.len(), rng));
                self.sightings.push(Sighting {
                    warning: warning.id,
                    notices: view.tick.saturating_add(delay),
                    is_noticed: false,
                    reading,
                });
            }
        }
        let mut is_alarmed = false;
        for sighting in self.sightings.iter_mut().filter(|sighting| sighting.notices <= view.tick) {
            is_alarmed |= !std::mem::replace(&mut sighting.is_noticed, true);
        }
        is_alarmed
    }

    pub fn noticed<'a>(&self, view: &'a View) -> impl Iterator<Item = (&'a Warning, Reading)> {
        let noticed = self.sightings.iter().filter(|sighting| sighting.is_noticed);
        noticed.filter_map(|seen| Some((find(view, seen.warning)?, seen.reading)))
    }
}

fn find(view: &View, id: WarningId) -> Option<&Warning> {
    view.warnings.iter().find(|warning| warning.id == id)
}

fn roll_delay(others: usize, rng: &mut Rng) -> Tick {
    let distraction = others.min(MOST_DISTRACTIONS) as u32 * DISTRACTION_PERCENT;
    if rng.percent(OVERLOOK_PERCENT + distraction) {
        return Tick::MAX;
    }
    let hesitates = rng.percent(HESITATION_PERCENT);
    let hesitation = if hesitates { rng.between(HESITATION.0, HESITATION.1) } else { 0 };
    (rng.between(REACTION.0, REACTION.1) + hesitation) as Tick
}
