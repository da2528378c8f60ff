//! Short-lived visual effects in the level: blows, blasts, numbers and pings.

use std::time::Duration;

use arena_protocol::{
    AbilityId, ActorId, Angle, Catalogue, Event, HitStyle, Pos, Role, View, Warning,
};

use super::warnings;
use crate::terminal::theme::{self, Rgb};

const FLASH: Duration = Duration::from_millis(130);
const BLAST: Duration = Duration::from_millis(260);
const NUMBER: Duration = Duration::from_millis(600);
const LABEL: Duration = Duration::from_millis(1200);
const PING: Duration = Duration::from_secs(4);
/// For each cue that is shown: its key, label, colour, and the glyph and radius of its blast.
const CUES: [(&str, &str, Rgb, char, u8); 18] = [
    ("stagger", "STAGGER", theme::GOLD, ' ', 0),
    ("stun", "STUN", theme::GOLD, ' ', 0),
    ("blocked", "BLOCKED", theme::GOLD, ' ', 0),
    ("secret", "SECRET", theme::GOLD, ' ', 0),
    ("revive", "REVIVE", theme::GOLD, ' ', 0),
    ("level", "LEVEL", theme::GOLD, ' ', 0),
    ("saved", "* SAVE! *", theme::GOLD, '*', 2),
    ("snap", "SNAP", theme::GOOD, '\'', 1),
    ("collapse", "COLLAPSE", Rgb(0xd0b08a), '*', 1),
    ("vein", "CRYSTAL", Rgb(0xb48cff), '*', 1),
    ("gate_open", "OPEN", theme::GOLD, ' ', 0),
    ("forge", "FORGED", theme::GOLD, '*', 1),
    ("bargain", "BARGAIN", Rgb(0xc9a0ff), '*', 1),
    ("set_piece_won", "DONE", theme::GOOD, '*', 2),
    ("set_piece_lost", "FAILED", theme::BAD, ' ', 0),
    ("quench", "", Rgb(0xcfe8f5), '"', 0),
    ("ignite", "", Rgb(0xff8a3c), '^', 0),
    ("shock", "", Rgb(0x9fe3ff), 'z', 0),
];
/// Bounds the burst of effects that follows a stall.
const MAX_EFFECTS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) enum EffectKind {
    /// Tiles that light up and show a glyph.
    Blast {
        tiles: Vec<Pos>,
        glyph: char,
    },
    /// A body that was just hit.
    Flash(ActorId),
    /// Floats above a tile.
    Text {
        pos: Pos,
        text: String,
    },
    Ping(Pos),
}

#[derive(Clone, Debug)]
pub(crate) struct Effect {
    pub kind: EffectKind,
    pub color: Rgb,
    until: Duration,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Effects {
    all: Vec<Effect>,
    /// Those of the tick before, to tell which have landed.
    warnings: Vec<Warning>,
}

impl Effects {
    pub fn active(&self, now: Duration) -> impl Iterator<Item = &Effect> {
        self.all.iter().filter(move |effect| now < effect.until)
    }

    pub fn ping(&mut self, pos: Pos, now: Duration) {
        self.add(EffectKind::Ping(pos), theme::SKY, now + PING);
    }

    pub fn update(&mut self, view: &View, events: &[Event], catalogue: &Catalogue, now: Duration) {
        self.all.retain(|effect| now < effect.until);
        for warning in std::mem::replace(&mut self.warnings, view.warnings.clone()) {
            if warning.lands == view.tick {
                let tiles = warnings::open_tiles(&warning, view, catalogue).collect();
                self.blast(tiles, warning.ability, catalogue, now + BLAST);
            }
        }
        for event in events {
            self.add_event(event, view, catalogue, now);
        }
    }

    fn add_event(&mut self, event: &Event, view: &View, catalogue: &Catalogue, now: Duration) {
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
                self.all.retain(
                    |old| !matches!(old.kind, EffectKind::Text { pos: at, .. } if at == pos),
                );
                self.add(EffectKind::Text { pos, text }, color, now + NUMBER);
                if matches!(style, HitStyle::Normal | HitStyle::Critical) {
                    self.add(EffectKind::Flash(target), color, now + FLASH);
                }
            }
            Event::Act { actor, ability, angle } => {
                let has_warning = view.warnings.iter().any(|warning| warning.source == actor);
                let blow = catalogue.abilities.get(ability.index()).filter(|blow| blow.arc > 0);
                if let (Some((pos, kind)), Some(blow), false) = (body(actor), blow, has_warning) {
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
                let kind = EffectKind::Blast { tiles: pos.body(size).collect(), glyph: '%' };
                self.add(kind, theme::BLOOD, now + NUMBER);
            }
            Event::Cue { ref key, pos } => self.add_cue(key, pos, now),
            Event::Log { .. } | Event::Hint { .. } => {}
        }
    }

    fn add_cue(&mut self, key: &str, pos: Pos, now: Duration) {
        let Some(&(_, label, color, glyph, radius)) = CUES.iter().find(|cue| cue.0 == key) else {
            return;
        };
        if glyph != ' ' {
            let corner = pos.offset(-i32::from(radius), -i32::from(radius));
            let ring = corner.body(2 * radius + 1).filter(|tile| tile.steps_to(pos) == radius);
            let tiles = ring.filter(|tile| (tile.x ^ tile.y ^ pos.x ^ pos.y) & 1 == 0).collect();
            self.add(EffectKind::Blast { tiles, glyph }, color, now + NUMBER);
        }
        if !label.is_empty() {
            let pos = pos.offset(-(label.len() as i32) / 4, -3);
            self.add(EffectKind::Text { pos, text: label.to_owned() }, color, now + LABEL);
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
            "water" => ('~', 0x6fc0ff),
            "sand" => (':', 0xe0c080),
            "moon" => ('(', 0xb8c8ff),
            "holy" | "sun" => ('+', 0xffe9a3),
            _ => ('\'', 0xe6e2d6),
        };
        self.add(EffectKind::Blast { tiles, glyph }, Rgb(color), until);
    }

    fn add(&mut self, kind: EffectKind, color: Rgb, until: Duration) {
        if self.all.len() == MAX_EFFECTS {
            self.all.remove(0);
        }
        self.all.push(Effect { kind, color, until });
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

pub(crate) fn between(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let ((dx, dy), steps) = (from.delta_to(to), i32::from(from.steps_to(to)));
    (1..=steps).map(move |step| from.offset(dx * step / steps, dy * step / steps))
}
