//! A person's eye for warnings: always late, sometimes much too late, and now and then blind.

use arena_protocol::{Tick, View, Warning, WarningId};

use crate::dice::Dice;

/// Ticks from a warning's showing to its being noticed: 267 to 400 ms.
const REACTION: (i32, i32) = (8, 12);
const HESITATION_PERCENT: u32 = 10;
/// The further ticks that a hesitation costs.
const HESITATION: (i32, i32) = (8, 24);
const OVERLOOK_PERCENT: u32 = 6;
/// How often a bot thinks of answering a warning with a wall where it could simply walk away.
const WALL_PERCENT: u32 = 50;

#[derive(Default)]
pub(super) struct Reflexes {
    /// The hostile warnings in the View, in its order.
    sightings: Vec<Sighting>,
}

struct Sighting {
    warning: WarningId,
    notices: Tick,
    is_noticed: bool,
    thinks_of_wall: bool,
}

impl Reflexes {
    /// Whether the bot has just noticed a warning.
    pub fn watch(&mut self, view: &View, dice: &mut Dice) -> bool {
        self.sightings.retain(|sighting| find(view, sighting.warning).is_some());
        for warning in view.warnings.iter().filter(|warning| warning.hostile) {
            if self.sightings.iter().all(|sighting| sighting.warning != warning.id) {
                self.sightings.push(Sighting {
                    warning: warning.id,
                    notices: view.tick.saturating_add(roll_delay(dice)),
                    is_noticed: false,
                    thinks_of_wall: dice.percent(WALL_PERCENT),
                });
            }
        }
        let mut is_alarmed = false;
        for sighting in self.sightings.iter_mut().filter(|sighting| sighting.notices <= view.tick) {
            is_alarmed |= !std::mem::replace(&mut sighting.is_noticed, true);
        }
        is_alarmed
    }

    /// Each noticed warning, and whether the bot thinks of a wall for it.
    pub fn noticed<'a>(&self, view: &'a View) -> impl Iterator<Item = (&'a Warning, bool)> {
        let noticed = self.sightings.iter().filter(|sighting| sighting.is_noticed);
        noticed.filter_map(|seen| Some((find(view, seen.warning)?, seen.thinks_of_wall)))
    }
}

fn find(view: &View, id: WarningId) -> Option<&Warning> {
    view.warnings.iter().find(|warning| warning.id == id)
}

fn roll_delay(dice: &mut Dice) -> Tick {
    if dice.percent(OVERLOOK_PERCENT) {
        return Tick::MAX;
    }
    let hesitates = dice.percent(HESITATION_PERCENT);
    let hesitation = if hesitates { dice.between(HESITATION.0, HESITATION.1) } else { 0 };
    (dice.between(REACTION.0, REACTION.1) + hesitation) as Tick
}
