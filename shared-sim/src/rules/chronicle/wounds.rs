//! What has hurt the party in the present fight or, between fights, on the present level.

use arena_protocol::{Hurt, MAX_SEATS, SeatId, filled};

use crate::content::Rulebook;
use crate::rules::components::Source;
use crate::rules::heroes::revival::cause_of;

const MOST_TOLD: usize = 3;

#[derive(Default)]
pub(crate) struct Wounds {
    causes: Vec<Hurt>,
    /// Indexes `causes`: what last hurt each seat's hero.
    last: [Option<usize>; MAX_SEATS],
}

impl Wounds {
    pub(super) fn add(&mut self, content: &Rulebook, seat: SeatId, source: &Source, amount: u32) {
        let name = cause_of(content, source);
        let index = self.causes.iter().position(|cause| cause.name == name).unwrap_or_else(|| {
            self.causes.push(filled!(Hurt { name, answer: answer_to(content, source) }));
            self.causes.len() - 1
        });
        self.causes[index].damage = self.causes[index].damage.saturating_add(amount);
        self.last[seat.index()] = Some(index);
    }

    /// Blames a fall on what last hurt the hero, and gives its name.
    pub(super) fn blame(&mut self, seat: SeatId) -> Option<&str> {
        let cause = &mut self.causes[self.last[seat.index()]?];
        cause.falls += 1;
        Some(&cause.name)
    }

    pub fn worst(&self) -> Vec<Hurt> {
        let mut causes = self.causes.clone();
        causes.sort_by_key(|cause| std::cmp::Reverse(cause.damage));
        causes.truncate(MOST_TOLD);
        causes
    }
}

/// The content's own advice, which is the hint or else the description.
fn answer_to(content: &Rulebook, source: &Source) -> String {
    let catalogue = content.catalogue();
    let of_ability =
        source.ability.map(|id| (&content[id].hint, &catalogue.abilities[id.index()].entry));
    let of_tile = source.tile.map(|id| (&content[id].hint, &catalogue.tiles[id.index()].entry));
    let of_monster = source.kind.map(|id| (&content[id].hint, &catalogue.actors[id.index()].entry));
    let texts = [of_ability, of_tile, of_monster].into_iter().flatten();
    let mut texts = texts.map(|(hint, entry)| hint.as_ref().unwrap_or(&entry.description));
    match texts.find(|text| !text.is_empty()) {
        Some(text) if text.ends_with(['.', '!']) => text.clone(),
        Some(text) => format!("{text}."),
        None if source.tile.is_some() => "Keep off that ground.".into(),
        None => "Kill it early, or put a wall in its way.".into(),
    }
}
