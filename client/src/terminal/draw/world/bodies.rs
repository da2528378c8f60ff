//! Shots, monsters and things on the floor.

use arena_protocol::{Actor, ActorId, ActorKind, Angle, Point, Role};
use ratatui::style::{Modifier, Style};

use super::canvas::Canvas;
use crate::terminal::draw::fight::Fight;
use crate::terminal::glyphs::{self, glyph};
use crate::terminal::state::EffectKind;
use crate::terminal::theme::{self, Rgb};

const HEALTH: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', ' '];

pub(super) fn shots(canvas: &mut Canvas) {
    let Fight { view, catalogue, client, now, .. } = canvas.fight;
    let tick = client.session.view_tick(now);
    for shot in &view.shots {
        let Some(kind) = catalogue.shots.get(shot.kind.index()) else { continue };
        let flown = tick.saturating_sub(shot.fired).min(255) as i32 * i32::from(kind.speed);
        let (from, (dx, dy)) = (shot.origin.centre(1), shot.angle.vector());
        let along =
            |from: u16, by: i32| (i32::from(from) + by * flown / Angle::UNIT).clamp(0, 4095) as u16;
        let pos = Point { x: along(from.x, dx), y: along(from.y, dy) }.tile();
        let glyph = match glyph(&kind.entry) {
            '-' | '/' | '|' | '\\' => ['-', '\\', '|', '/'][shot.angle.dir() as usize % 4],
            other => other,
        };
        canvas.print(pos, [glyph], Rgb(kind.entry.color).mix(theme::WHITE, 30).bold());
        canvas.occupied.insert(pos);
    }
}

/// Every actor but the heroes and the markers.
pub(super) fn actors(canvas: &mut Canvas) {
    let Fight { view, catalogue, client, .. } = canvas.fight;
    let with_kind = |actor: &'_ Actor| catalogue.actors.get(actor.kind.index());
    let actors = view.actors.iter().filter_map(|actor| Some((actor, with_kind(actor)?)));
    let mut actors: Vec<_> = actors.collect();
    actors.retain(|(_, kind)| kind.role != Role::Hero && !kind.entry.has_tag("marker"));
    actors.sort_by_key(|(_, kind)| kind.role.is_foe());
    for (actor, kind) in actors {
        let is_others_loot = actor.owner.is_some_and(|seat| Some(seat) != client.session.seat());
        let color = if is_others_loot { theme::BORDER } else { Rgb(kind.entry.color) };
        let mut style = style(canvas.fight, actor.id, color, kind.size > 1);
        if kind.entry.has_tag("weak_spot") {
            style = theme::NIGHT.on(color).add_modifier(Modifier::BOLD | Modifier::REVERSED);
        }
        for (down, row) in (0..).zip(rows(actor, kind, canvas.marked.contains(&actor.pos))) {
            canvas.print(actor.pos.offset(0, down), row.chars(), style);
        }
        canvas.occupied.extend(actor.pos.body(kind.size));
    }
}

/// The style of any body but the own hero's. Its latest status tints the background.
pub(super) fn style(fight: Fight, actor: ActorId, color: Rgb, is_large: bool) -> Style {
    if fight.client.statuses(actor).any(|status| status.has_tag("hidden")) {
        return color.mix(theme::NIGHT, 45).plain().add_modifier(Modifier::DIM);
    }
    let aura = fight.client.conditions(actor).next_back().map(|status| Rgb(status.color));
    let darkness = if is_large || aura.is_some() { 60 } else { 82 };
    let fg = color.mix(theme::WHITE, if was_just_hit(fight, actor) { 70 } else { 20 });
    fg.on(aura.unwrap_or(color).mix(theme::NIGHT, darkness)).add_modifier(Modifier::BOLD)
}

pub(super) fn was_just_hit(Fight { client, now, .. }: Fight, actor: ActorId) -> bool {
    client
        .effects
        .active(now)
        .any(|effect| matches!(effect.kind, EffectKind::Flash(id) if id == actor))
}

/// On a marked tile, a small body leaves the mark's second cell showing.
fn rows(actor: &Actor, kind: &ActorKind, is_on_mark: bool) -> Vec<String> {
    if kind.size > 1 {
        return glyphs::picture(kind);
    }
    let sevenths = (u64::from(actor.hp) * 7).checked_div(actor.max_hp.into());
    let sevenths = sevenths.filter(|_| kind.role.is_foe()).unwrap_or(7);
    // The parts of a long body have no health of their own.
    let second = match () {
        () if kind.entry.has_tag("armoured") => ')',
        () if kind.entry.has_tag("weak_spot") => '*',
        () => HEALTH[sevenths.min(7) as usize],
    };
    vec![[glyph(&kind.entry)].into_iter().chain((!is_on_mark).then_some(second)).collect()]
}
