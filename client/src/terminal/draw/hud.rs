//! The lines above and below the level: the boss, what to do now, and the hero's skills.

use arena_protocol::{AbilitySlot, Gauges, Life, Pos, RoomPhase, Skill, Stage, Tick, TileId};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Fight, bar};
use crate::terminal::keys::Command;
use crate::terminal::theme::{self, Rgb};
use crate::terminal::visit::seat_name;
use crate::text::cells_of;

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
            (false, _) => Span::styled("░", theme::RULE.plain()),
        }
    }));
    let percent = (usize::from(view.gauges.boss_health) * 100).div_ceil(full);
    spans.push(Span::styled(format!("{percent:>4}% "), theme::FAINT.plain()));
    spans.extend(bar(view.gauges.stagger.into(), Gauges::FULL.into(), STAGGER_CELLS, theme::GOLD));
    Line::from(spans).centered().render(area, buffer);
}

/// The one thing that the player most needs to read now.
pub(super) fn advice(fight: Fight) -> Line<'static> {
    let Fight { visit, app, .. } = fight;
    let pointed = || visit.pointer.target(fight.now).and_then(|tile| inspect(fight, tile));
    let offered = || {
        let offer = visit.session.own()?.sheet.offer.as_ref().filter(|_| app.pages.is_empty())?;
        Some((
            format!("{}: press {}", offer.title, app.bindings.label(Command::Perks)),
            theme::GOOD,
        ))
    };
    let paused = visit.session.phase() == Some(RoomPhase::Paused);
    let (text, color) = (paused.then(|| ("Paused".to_owned(), theme::GOLD)))
        .or_else(|| own_state(fight))
        .or_else(|| warning(fight))
        .or_else(|| fallen_friend(fight))
        .or_else(pointed)
        .or_else(offered)
        .or_else(|| stage(fight))
        .unwrap_or_else(|| {
            (format!("{} for help", app.bindings.label(Command::Help)), theme::RULE)
        });
    Line::styled(text, color.bold())
}

fn own_state(fight: Fight) -> Option<(String, Rgb)> {
    let text = match fight.visit.own_hero()?.life {
        Life::Standing => return None,
        Life::Down { revive: Some(_), .. } => return Some(("Being revived…".into(), theme::GOOD)),
        Life::Down { dies, .. } => {
            format!("You are down: {} s to be revived", fight.seconds_until(dies))
        }
        Life::Dead { returns: Some(at) } => {
            format!("You are dead, and return in {} s", fight.seconds_until(at))
        }
        Life::Dead { returns: None } => "You are dead".to_owned(),
    };
    Some((text, theme::BAD))
}

fn warning(Fight { view, catalogue, .. }: Fight) -> Option<(String, Rgb)> {
    let hostile = view.warnings.iter().filter(|warning| warning.hostile);
    let boss = view.run.boss.as_ref().map(|boss| boss.actor);
    let next = hostile.min_by_key(|warning| (Some(warning.source) != boss, warning.lands))?;
    let entry = &catalogue.abilities.get(next.ability.index())?.entry;
    Some((joined(&entry.name, &entry.description), theme::GOLD))
}

fn fallen_friend(Fight { view, visit, .. }: Fight) -> Option<(String, Rgb)> {
    let fallen = view.heroes.iter().find(|hero| matches!(hero.life, Life::Down { .. }))?;
    let name = seat_name(&visit.session, fallen.seat);
    visit.own_hero().map(|_| (format!("{name} is down: stand beside them"), theme::BAD))
}

fn stage(fight: Fight) -> Option<(String, Rgb)> {
    let text = match fight.view.run.stage {
        Stage::Choosing { until } => {
            format!("It begins in {} s at the latest", fight.seconds_until(until))
        }
        Stage::Lull { until } => format!("The boss transforms: {} s", fight.seconds_until(until)),
        Stage::Cleared { leaves: Some(at), .. } => {
            format!("Going down in {} s", fight.seconds_until(at))
        }
        Stage::Cleared { leaves: None, .. } => "The way down is open: step on >".to_owned(),
        Stage::Exploring => "Find the boss".to_owned(),
        Stage::Fighting | Stage::Won | Stage::Lost => return None,
    };
    Some((text, theme::FAINT))
}

/// What is on the tile under the mouse.
fn inspect(Fight { view, catalogue, visit, .. }: Fight, tile: Pos) -> Option<(String, Rgb)> {
    let kinds = view
        .actors
        .iter()
        .filter_map(|actor| Some((actor, catalogue.actors.get(actor.kind.index())?)));
    let there = kinds.filter(|(actor, kind)| actor.pos.body_covers(kind.size, tile));
    let Some((actor, kind)) = there.max_by_key(|(actor, _)| actor.max_hp) else {
        let id = Some(view.terrain.get(tile)).filter(|&id| id != TileId::UNKNOWN)?;
        let entry = &catalogue.tiles.get(id.index()).filter(|kind| kind.entry.glyph != ".")?.entry;
        return Some((joined(&entry.name, &entry.description), theme::TEXT));
    };
    let hero = view.heroes.iter().find(|hero| hero.actor == actor.id);
    let name = hero.map_or(kind.entry.name.clone(), |hero| seat_name(&visit.session, hero.seat));
    let mut facts =
        Vec::from_iter((actor.max_hp > 0).then(|| format!("{}/{}", actor.hp, actor.max_hp)));
    let statuses = actor.statuses.iter().filter_map(|id| catalogue.statuses.get(id.index()));
    facts.extend(statuses.map(|status| status.name.clone()));
    facts.extend(Some(kind.entry.description.clone()).filter(|text| !text.is_empty()));
    Some((joined(&name, &facts.join(" · ")), Rgb(kind.entry.color)))
}

fn joined(name: &str, about: &str) -> String {
    if about.is_empty() { name.to_owned() } else { format!("{name}: {about}") }
}

pub(super) fn draw_skills(fight: Fight, area: Rect, buffer: &mut Buffer) {
    buffer.set_style(area, theme::TEXT.on(theme::PANEL));
    let watching = || {
        let name = seat_name(&fight.visit.session, fight.visit.watched()?.seat);
        let key = fight.app.bindings.label(Command::Follow);
        Some(Line::styled(
            format!(" Watching {name} · {key} next hero · Esc menu"),
            theme::FAINT.plain(),
        ))
    };
    skills(fight, area.width.into()).or_else(watching).unwrap_or_default().render(area, buffer);
}

fn skills(fight: Fight, width: usize) -> Option<Line<'static>> {
    let Fight { app, visit, catalogue, .. } = fight;
    visit.own_hero().filter(|hero| !matches!(hero.life, Life::Dead { .. }))?;
    let (kit, vitals) = (visit.session.own()?.kit, visit.session.predict()?.vitals);
    let name = |skill: Skill| {
        catalogue.abilities.get(skill.ability.index()).map_or("", |kind| &kind.entry.name)
    };
    let mut spans = Vec::new();
    let mut add = |command, name: &str, ready: Tick, is_affordable: bool| {
        let wait = fight.seconds_until(ready);
        let (key, text) = match wait == 0 && is_affordable {
            true => (theme::GOLD.bold(), theme::TEXT.plain()),
            false => (theme::RULE.plain().dim(), theme::FAINT.plain().dim()),
        };
        // A skill that is cooling down shows its seconds in place of its key.
        let label =
            if wait > 0 { format!("{wait}s") } else { app.bindings.label(command).to_owned() };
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
    add(Command::AutoAttack, if app.steering.auto_attack { "[x]Auto" } else { "[ ]Auto" }, 0, true);
    // Long names get tighter gaps rather than being cut off.
    if Line::from(spans.clone()).width() > width {
        spans
            .iter_mut()
            .for_each(|span| span.content = span.content.trim_start().to_owned().into());
    }
    Some(Line::from([vec![Span::raw(" ")], spans].concat()))
}
