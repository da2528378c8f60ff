//! Publishes what was announced, as far as the party could see it, and each hint once a run.

use arena_protocol::{Area, Event, MAX_SEATS, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::published::Published;
use crate::content::schema::Side;
use crate::rules::messages::{Announcement, Hint};
use crate::rules::resources::{Clock, RunConfig};
use crate::rules::terrain::Vision;

/// A seat is given the same reason at most this often, as a held key repeats its Request.
const REFUSAL_GAP: Tick = 2 * TICKS_PER_SECOND;

/// What has been said already.
#[derive(Default)]
pub(crate) struct Said {
    hints: Vec<String>,
    refusals: [Option<(&'static str, Tick)>; MAX_SEATS],
}

pub(crate) fn publish_events(
    mut announcements: ResMut<Messages<Announcement>>,
    (config, clock, vision): (Res<RunConfig>, Res<Clock>, Res<Vision>),
    mut published: ResMut<Published>,
    mut said: Local<Said>,
) {
    let (content, Published { view, events, refusals, .. }) = (config.content(), &mut *published);
    for announcement in announcements.drain() {
        match announcement {
            Announcement::Event(event) => events.extend(cut_to_sight(event, &vision)),
            Announcement::IfSeen(event, body) => {
                events.extend((body.side == Side::Heroes || vision.sees(&body)).then_some(event));
            }
            Announcement::Hint(Hint::Rule(key)) => {
                let text = content.hints.find(key).map(|index| &content.hints.defs[index]);
                events.extend(said.hint(key, text));
            }
            Announcement::Hint(Hint::Tile(tile)) => {
                events.extend(
                    said.hint(&content.tiles.keys[tile.index()], content[tile].hint.as_ref()),
                );
            }
            Announcement::Deed(_) => {}
            Announcement::Refusal(seat, reason) => {
                let last = &mut said.refusals[seat.index()];
                if last.is_none_or(|(last, at)| last != reason || at + REFUSAL_GAP <= clock.now) {
                    *last = Some((reason, clock.now));
                    refusals.push((seat, reason));
                }
            }
        }
    }
    for actor in &view.actors {
        let kind = actor.kind;
        events.extend(said.hint(&content.actors.keys[kind.index()], content[kind].hint.as_ref()));
        for &status in &actor.statuses {
            events.extend(
                said.hint(&content.statuses.keys[status.index()], content[status].hint.as_ref()),
            );
        }
    }
    for ability in view.warnings.iter().map(|warning| warning.ability) {
        events.extend(
            said.hint(&content.abilities.keys[ability.index()], content[ability].hint.as_ref()),
        );
    }
}

impl Said {
    /// `None` if there is no text, or it has been given before.
    fn hint(&mut self, key: &str, text: Option<&String>) -> Option<Event> {
        let text = text.filter(|_| !self.hints.iter().any(|given| given == key))?;
        self.hints.push(key.into());
        Some(Event::Hint { key: key.into(), text: text.clone() })
    }
}

fn cut_to_sight(event: Event, vision: &Vision) -> Option<Event> {
    match event {
        Event::Cue { pos, .. } => vision.is_lit(pos).then_some(event),
        Event::Burst { ability, area } => {
            let area: Area = area.tiles().filter(|&pos| vision.is_lit(pos)).collect();
            (!area.is_empty()).then_some(Event::Burst { ability, area })
        }
        Event::Chain { ability, mut path } => {
            path.retain(|&pos| vision.is_lit(pos));
            (path.len() > 1).then_some(Event::Chain { ability, path })
        }
        other => Some(other),
    }
}
