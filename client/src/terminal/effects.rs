//! Short-lived marks in the level: blows, blasts, numbers and pings.

use std::time::Duration;

use arena_protocol::{
    AbilityId, ActorId, Angle, Catalogue, Event, HitStyle, Pos, Role, View, Warning,
};

use super::theme::{self, Rgb};

const FLASH: Duration = Duration::from_millis(130);
const BLAST: Duration = Duration::from_millis(260);
const NUMBER: Duration = Duration::from_millis(600);
const PING: Duration = Duration::from_secs(4);
/// So that the backlog after a stall is no burst of effects.
const MOST_EFFECTS: usize = 64;

#[derive(Clone, Debug)]
pub(super) enum Mark {
    /// Tiles that light up and show a glyph.
    Blast {
        tiles: Vec<Pos>,
        glyph: char,
    },
    /// A body that was just hit.
    Flinch(ActorId),
    /// Floats above a tile.
    Text {
        pos: Pos,
        text: String,
    },
    Ping(Pos),
}

#[derive(Clone, Debug)]
pub(super) struct Effect {
    pub mark: Mark,
    pub color: Rgb,
    until: Duration,
}

#[derive(Debug, Default)]
pub(super) struct Effects {
    all: Vec<Effect>,
    /// Those of the tick before, to tell which have landed.
    warnings: Vec<Warning>,
}

impl Effects {
    pub fn live(&self, now: Duration) -> impl Iterator<Item = &Effect> {
        self.all.iter().filter(move |effect| now < effect.until)
    }

    pub fn ping(&mut self, pos: Pos, now: Duration) {
        self.add(Mark::Ping(pos), theme::SKY, now + PING);
    }

    pub fn observe(&mut self, view: &View, events: &[Event], catalogue: &Catalogue, now: Duration) {
        self.all.retain(|effect| now < effect.until);
        for warning in std::mem::replace(&mut self.warnings, view.warnings.clone()) {
            if warning.lands == view.tick {
                self.blast(warning.area.tiles().collect(), warning.ability, catalogue, now + BLAST);
            }
        }
        for event in events {
            self.show(event, view, catalogue, now);
        }
    }

    fn show(&mut self, event: &Event, view: &View, catalogue: &Catalogue, now: Duration) {
        let body = |id| {
            let actor = view.actor(id)?;
            Some((actor.pos, catalogue.actors.get(actor.kind.index())?))
        };
        match *event {
            Event::Hit { target, amount, style } => {
                let Some((pos, kind)) = body(target) else { return };
                let (text, color) = match style {
                    HitStyle::Heal => (format!("+{amount}"), theme::GOOD),
                    HitStyle::Absorbed => ("0".to_owned(), theme::SKY),
                    _ if kind.role == Role::Hero => (format!("-{amount}"), theme::BAD),
                    HitStyle::Critical => (format!("{amount}!"), theme::GOLD),
                    HitStyle::Normal => (amount.to_string(), theme::TEXT),
                };
                // Over a wide body there are four places, so that a party's hits stay apart.
                let place = if kind.size > 2 { (view.tick % 4) as i32 } else { 0 };
                let pos = pos.offset(place % 2 * 2, -1 - place / 2);
                self.all.retain(|old| !matches!(old.mark, Mark::Text { pos: at, .. } if at == pos));
                self.add(Mark::Text { pos, text }, color, now + NUMBER);
                if matches!(style, HitStyle::Normal | HitStyle::Critical) {
                    self.add(Mark::Flinch(target), color, now + FLASH);
                }
            }
            Event::Act { actor, ability, angle } => {
                let is_marked = view.warnings.iter().any(|warning| warning.source == actor);
                let blow = catalogue.abilities.get(ability.index()).filter(|blow| blow.arc > 0);
                if let (Some((pos, kind)), Some(blow), false) = (body(actor), blow, is_marked) {
                    let tiles = sweep(pos, kind.size, blow.range, angle, blow.arc);
                    self.blast(tiles, ability, catalogue, now + FLASH);
                }
            }
            Event::Burst { ability, ref area } => {
                self.blast(area.tiles().collect(), ability, catalogue, now + BLAST);
            }
            Event::Chain { ability, ref path } => {
                let tiles = path.windows(2).flat_map(|leap| between(leap[0], leap[1]));
                self.blast(tiles.collect(), ability, catalogue, now + BLAST);
            }
            Event::Slain { kind, pos, .. } => {
                let size = catalogue.actors.get(kind.index()).map_or(1, |kind| kind.size);
                let mark = Mark::Blast { tiles: pos.body(size).collect(), glyph: '%' };
                self.add(mark, theme::BLOOD, now + NUMBER);
            }
            Event::Cue { ref key, pos } => {
                if ["stagger", "stun", "blocked", "secret", "revive", "level"].contains(&&**key) {
                    let mark = Mark::Text { pos: pos.offset(0, -3), text: key.to_uppercase() };
                    self.add(mark, theme::GOLD, now + 2 * NUMBER);
                }
            }
            Event::Log { .. } | Event::Hint { .. } => {}
        }
    }

    fn blast(
        &mut self,
        tiles: Vec<Pos>,
        ability: AbilityId,
        catalogue: &Catalogue,
        until: Duration,
    ) {
        let style = catalogue.abilities.get(ability.index()).map(|ability| ability.style.as_str());
        let (glyph, color) = match style.unwrap_or_default() {
            "fire" => ('^', 0xff8a3c),
            "rock" | "charge" => ('*', 0xd0b08a),
            "web" => ('*', 0xdde3ea),
            "poison" => ('~', 0x8fdc4a),
            "beam" | "shadow" | "summon" => ('~', 0xb48cff),
            "lightning" => ('z', 0x9fe3ff),
            "holy" => ('+', 0xffe9a3),
            _ => ('\'', 0xe6e2d6),
        };
        self.add(Mark::Blast { tiles, glyph }, Rgb(color), until);
    }

    fn add(&mut self, mark: Mark, color: Rgb, until: Duration) {
        if self.all.len() == MOST_EFFECTS {
            self.all.remove(0);
        }
        self.all.push(Effect { mark, color, until });
    }
}

/// The tiles within `range` of a body that a blow of `degrees` around `angle` covers.
fn sweep(pos: Pos, size: u8, range: u8, angle: Angle, degrees: u16) -> Vec<Pos> {
    let corner = pos.offset(-i32::from(range), -i32::from(range));
    let half_arc = u32::from(degrees) * 128 / 360;
    let is_swept = |tile: &Pos| {
        let gap = pos.centre(size).angle_to(tile.centre(1)).gap_to(angle);
        !pos.body_covers(size, *tile) && u32::from(gap) <= half_arc
    };
    corner.body(size.saturating_add(range.saturating_mul(2))).filter(is_swept).collect()
}

fn between(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let ((dx, dy), steps) = (from.delta_to(to), i32::from(from.steps_to(to)));
    (1..=steps).map(move |step| from.offset(dx * step / steps, dy * step / steps))
}
