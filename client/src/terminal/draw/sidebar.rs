//! The panel beside the level: the own hero, the party and the minimap.

use arena_protocol::{Actor, ActorKind, Entry, Gauges, Hero, Life, Presence};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::fight::Fight;
use super::minimap;
use super::widgets::{bar, print_lines};
use crate::terminal::theme::{self, Rgb};
use crate::text::{fit, minutes};

const MIN_MAP_ROWS: u16 = 3;

pub(super) fn draw(fight: Fight, area: Rect, buffer: &mut Buffer) {
    let panel = Block::new().borders(Borders::LEFT).border_style(theme::BORDER.plain());
    let inside = panel.inner(area).inner(Margin::new(1, 0));
    panel.style(theme::TEXT.on(theme::PANEL)).render(area, buffer);
    let width = usize::from(inside.width);
    let mut lines = own_lines(fight, width).unwrap_or_default();
    lines.extend(fight.client.friends().filter_map(|hero| friend_line(fight, hero, width)));
    lines.extend(boss_lines(fight, width));
    let aspects = fight.client.aspects().filter(|_| fight.view.run.boss.is_some());
    lines.extend(aspects.map(|it| Line::styled(format!("◆ {}", it.name), Rgb(it.color).plain())));
    let rows = [Constraint::Length(lines.len() as u16), Constraint::Fill(1), Constraint::Length(1)];
    let [party, map, footer] = Layout::vertical(rows).areas(inside);
    print_lines(lines, party, buffer);
    let map =
        Rect { y: map.y + 1, height: map.height.saturating_sub(1).min(inside.width / 2), ..map };
    if map.height >= MIN_MAP_ROWS {
        minimap::draw(fight, map, buffer);
    }
    let mut facts = vec![minutes(fight.view.tick)];
    if fight.is_descent() {
        let place = format!("D{}", fight.view.run.depth);
        facts.insert(0, if fight.client.is_in_camp() { "Camp".to_owned() } else { place });
    }
    if fight.client.session.is_open() {
        // In tens, so that it does not flicker.
        facts.push(format!("{} ms", fight.client.session.round_trip().as_millis() / 10 * 10));
    }
    Line::styled(facts.join(" · "), theme::FAINT.plain()).centered().render(footer, buffer);
}

fn own_lines(fight: Fight, width: usize) -> Option<Vec<Line<'static>>> {
    let Fight { client, view, .. } = fight;
    let (hero, session) = (client.own_hero()?, &client.session);
    let (body, kit, vitals) =
        (view.actor(hero.actor)?, session.own()?.kit, session.predict()?.vitals);
    let gauge = |label: &str, value: u32, full: u32, color, shown: String| -> Line {
        let label = Span::styled(format!("{label} "), theme::FAINT.plain());
        let shown = format!(" {shown:>7}");
        let bar = bar(value, full, width.saturating_sub(label.width() + shown.len()), color);
        [label].into_iter().chain(bar).chain([shown.into()]).collect()
    };
    let level = Span::styled(format!(" Lv{:>2}", hero.level), theme::FAINT.plain());
    let name =
        Span::styled(fit(&client.seat_name(hero.seat), width - 5), fight.name_color(hero).bold());
    let mut lines = vec![
        Line::from(vec![name, level]),
        gauge(
            "HP",
            body.hp,
            body.max_hp,
            health_color(body),
            format!("{}/{}", body.hp, body.max_hp),
        ),
    ];
    if kit.max_mana > 0 {
        let shown = format!("{}/{}", vitals.mana, kit.max_mana);
        lines.push(gauge("MP", vitals.mana.into(), kit.max_mana.into(), theme::SKY, shown));
    }
    if fight.is_descent() {
        let (gained, full) = (u32::from(view.gauges.experience), u32::from(Gauges::FULL));
        lines.push(gauge("XP", gained, full, theme::GOLD, format!("{}%", gained * 100 / full)));
    }
    let stones = "▮".repeat(vitals.stone.into());
    let room = "▯".repeat(kit.mobility.max_stone.saturating_sub(vitals.stone).into());
    lines.push(Line::from(vec![
        Span::styled("Stone ", theme::FAINT.plain()),
        Span::styled(stones, theme::SKY.plain()),
        Span::styled(room, theme::BORDER.plain()),
    ]));
    let statuses = client.conditions(hero.actor);
    let name =
        |status: &Entry| Span::styled(format!("{} ", status.name), Rgb(status.color).plain());
    lines.push(statuses.map(name).collect());
    Some(lines)
}

fn friend_line(fight: Fight, hero: &Hero, width: usize) -> Option<Line<'static>> {
    let (client, body) = (fight.client, fight.view.actor(hero.actor)?);
    let cells = (width / 3).max(7);
    let word =
        |text: String, color: Rgb| vec![Span::styled(format!("{text:>cells$}"), color.bold())];
    let state = match hero.life {
        Life::Standing if let Some(call) = client.call_of(hero) => {
            word(fit(&call.name, cells).trim_end().to_owned(), Rgb(call.color))
        }
        Life::Down { revive: Some(span), .. } => {
            let length = span.until.saturating_sub(span.from);
            bar(fight.view.tick.saturating_sub(span.from), length, cells, theme::WHITE).into()
        }
        Life::Down { dies, .. } => word(format!("down {}", fight.seconds_until(dies)), theme::BAD),
        Life::Dead { .. } if client.is_ghost(hero) => word("ghost".into(), theme::FAINT),
        Life::Dead { .. } => word("dead".into(), theme::FAINT),
        Life::Standing => match fight.mark_on(hero) {
            Some(answer) => {
                let mark = Span::styled(format!("{} ", answer.pattern()), answer.color().bold());
                [mark]
                    .into_iter()
                    .chain(bar(body.hp, body.max_hp, cells - 3, health_color(body)))
                    .collect()
            }
            None => bar(body.hp, body.max_hp, cells, health_color(body)).into(),
        },
    };
    let is_away = client.seated(hero.seat).is_some_and(|member| member.presence == Presence::Away);
    let mark = match () {
        () if is_away || client.statuses(hero.actor).any(|it| it.has_tag("idle")) => 'z',
        () if hero.choosing => '?',
        () => ' ',
    };
    let name = fit(&client.seat_name(hero.seat), width - cells - 3);
    let label = Span::styled(
        format!("{} {name}{mark}", hero.seat.index() + 1),
        fight.name_color(hero).plain(),
    );
    Some([label].into_iter().chain(state).collect())
}

/// The bar above the level is of all the bosses together, so several get one each.
fn boss_lines(fight: Fight, width: usize) -> Vec<Line<'static>> {
    let cells = (width / 3).max(7);
    let line = |(body, kind): (&Actor, &ActorKind)| {
        let color = Rgb(kind.entry.color);
        let name = Span::styled(fit(&kind.entry.name, width - cells - 1) + " ", color.bold());
        [name].into_iter().chain(bar(body.hp, body.max_hp, cells, color)).collect()
    };
    let lines: Vec<_> = fight.boss_bodies().map(line).collect();
    if lines.len() > 1 { lines } else { Vec::new() }
}

fn health_color(body: &Actor) -> Rgb {
    match u64::from(body.hp) * 4 / u64::from(body.max_hp.max(1)) {
        0 => theme::BAD,
        1 => theme::GOLD,
        _ => theme::GOOD,
    }
}
