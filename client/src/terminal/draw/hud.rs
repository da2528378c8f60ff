//! The boss's bar above the level, and the hero's skills below it.

use arena_protocol::{AbilitySlot, Gauges, Life, Skill, Tick};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::fight::Fight;
use super::widgets::bar;
use crate::terminal::input::keys::Command;
use crate::terminal::state::Replay;
use crate::terminal::theme;
use crate::text::{cells_of, minutes};

const STAGGER_CELLS: usize = 6;

pub(super) fn draw_boss(Fight { view, catalogue, .. }: Fight, area: Rect, buffer: &mut Buffer) {
    let Some(boss) = &view.run.boss else { return };
    let name = catalogue.bosses.get(boss.boss.index()).map_or("", |entry| &entry.name);
    let name = format!(" {} ", name.to_uppercase());
    let full = usize::from(Gauges::FULL);
    let cells = usize::from(area.width).saturating_sub(cells_of(&name) + STAGGER_CELLS + 7).min(60);
    let filled = (usize::from(view.gauges.boss_health) * cells).div_ceil(full);
    let mut spans = vec![Span::styled(name, theme::TEXT.bold())];
    spans.extend((0..cells).map(|cell| {
        let is_mark = boss.thresholds.iter().any(|&at| usize::from(at) * cells / full == cell);
        match (cell < filled, is_mark) {
            (true, true) => Span::styled("┃", theme::NIGHT.on(theme::BLOOD)),
            (true, false) => Span::styled("█", theme::BLOOD.plain()),
            (false, _) => Span::styled("░", theme::BORDER.plain()),
        }
    }));
    let percent = (usize::from(view.gauges.boss_health) * 100).div_ceil(full);
    spans.push(Span::styled(format!("{percent:>4}% "), theme::FAINT.plain()));
    spans.extend(bar(view.gauges.stagger.into(), Gauges::FULL.into(), STAGGER_CELLS, theme::GOLD));
    Line::from(spans).centered().render(area, buffer);
}

pub(super) fn draw_skills(fight: Fight, area: Rect, buffer: &mut Buffer) {
    buffer.set_style(area, theme::TEXT.on(theme::PANEL));
    let controls = || {
        let text = fight
            .replay
            .map(|replay| replay_controls(fight, replay))
            .or_else(|| watching(fight))?;
        Some(Line::styled(text, theme::FAINT.plain()))
    };
    skills(fight, area.width.into()).or_else(controls).unwrap_or_default().render(area, buffer);
}

fn watching(Fight { state, client, .. }: Fight) -> Option<String> {
    let (keys, watched) = (&state.bindings, client.watched()?);
    let next = keys.label(Command::Follow);
    Some(if Some(watched.seat) == client.session.seat() && client.is_ghost(watched) {
        let (walk, wall) = (keys.cross(Command::Move), keys.cross(Command::Wall));
        format!(" {walk} scout · {wall} dig or build · {next} watch a friend")
    } else {
        format!(" Watching {} · {next} next hero · Esc menu", client.seat_name(watched.seat))
    })
}

fn replay_controls(fight: Fight, replay: &Replay) -> String {
    let ((played, length), speed) = (replay.progress(), replay.speed());
    let space = match () {
        () if replay.is_over() => "again",
        () if replay.is_paused => "play",
        () => "pause",
    };
    let (played, length) = (minutes(played), minutes(length));
    let next = fight.state.bindings.label(Command::Follow);
    format!(
        " {played}/{length} ×{speed} · Space {space} · ← → skip · ↑ ↓ speed · {next} hero · Esc close"
    )
}

fn skills(fight: Fight, width: usize) -> Option<Line<'static>> {
    let Fight { state, client, catalogue, .. } = fight;
    client.own_hero().filter(|hero| !matches!(hero.life, Life::Dead { .. }))?;
    let (kit, vitals) = (client.session.own()?.kit, client.session.predict()?.vitals);
    let name = |skill: Skill| {
        catalogue.abilities.get(skill.ability.index()).map_or("", |kind| &kind.entry.name)
    };
    let mut spans = Vec::new();
    let mut add = |command, name: &str, ready: Tick, is_affordable: bool| {
        let wait = fight.seconds_until(ready);
        let (key, text) = match wait == 0 && is_affordable {
            true => (theme::GOLD.bold(), theme::TEXT.plain()),
            false => (theme::BORDER.plain().dim(), theme::FAINT.plain().dim()),
        };
        // A skill that is cooling down shows its seconds in place of its key.
        let label =
            if wait > 0 { format!("{wait}s") } else { state.bindings.label(command).to_owned() };
        spans.extend([
            Span::styled(format!("{label:>3} "), key),
            Span::styled(format!("{name} "), text),
        ]);
    };
    add(Command::Attack, name(kit.attack), 0, true);
    for slot in [AbilitySlot::First, AbilitySlot::Second] {
        let (skill, ready) = (kit.abilities[slot as usize], vitals.ready.abilities[slot as usize]);
        add(Command::Ability(slot), name(skill), ready, vitals.mana >= skill.mana);
    }
    add(Command::Dash, "Dash", vitals.ready.dash, kit.mobility.dash_tiles > 0);
    add(
        Command::Potion,
        &format!("Potion×{}", vitals.potions),
        vitals.ready.potion,
        vitals.potions > 0,
    );
    add(Command::AutoAttack, if state.input.auto_attack { "[x]Auto" } else { "[ ]Auto" }, 0, true);
    // Long names get tighter gaps rather than being cut off.
    if Line::from(spans.clone()).width() > width {
        spans
            .iter_mut()
            .for_each(|span| span.content = span.content.trim_start().to_owned().into());
    }
    Some(Line::from([vec![Span::raw(" ")], spans].concat()))
}
