//! The text above the level: the one thing that the player most needs to read now.

use arena_protocol::{Life, Pos, Role, RoomPhase, Stage, TileId};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::fight::Fight;
use super::widgets::wrap;
use crate::terminal::glyphs::danger_mark;
use crate::terminal::input::keys::Command;
use crate::terminal::state::warnings::{Answer, Threat};
use crate::terminal::state::{Marker, tagged};
use crate::terminal::theme::{self, Rgb};

/// A marker is explained to a hero who is this near.
const NEAR_STEPS: u8 = 3;

type Advice = (String, Rgb);

pub(super) fn line(fight: Fight, area: Rect) -> Line<'static> {
    let pointed = || fight.pointed_tile().and_then(|tile| inspect(fight, tile));
    let (text, color) = replay_end(fight)
        .or_else(|| pause(fight))
        .or_else(|| own_state(fight))
        .or_else(|| lesson(fight))
        .or_else(|| harmful_ground(fight))
        .or_else(|| warning(fight, area))
        .or_else(|| fallen_friend(fight))
        .or_else(|| friends_call(fight))
        .or_else(|| objective(fight))
        .or_else(pointed)
        .or_else(|| boss_defence(fight))
        .or_else(|| waiting_offer(fight))
        .or_else(|| nearby_marker(fight))
        .or_else(|| stage(fight))
        .unwrap_or_else(|| {
            let help = format!("{} for help", fight.state.bindings.label(Command::Help));
            (if fight.replay.is_some() { "Replay".to_owned() } else { help }, theme::BORDER)
        });
    Line::styled(text, color.bold()).centered()
}

fn replay_end(Fight { replay, client, .. }: Fight) -> Option<Advice> {
    let problem = replay.filter(|replay| replay.is_over())?.problem.clone();
    let outcome = client.session.report().map(|it| format!("{:?}, score {}", it.outcome, it.score));
    Some((problem.or(outcome).unwrap_or_else(|| "The recording ends here".into()), theme::GOLD))
}

fn pause(Fight { client, now, replay, .. }: Fight) -> Option<Advice> {
    client.session.phase().filter(|&phase| phase == RoomPhase::Paused && replay.is_none())?;
    let text = match (client.session.details().pause.as_deref(), client.seconds_to_start(now)) {
        (_, Some(wait)) => format!("The fight is restored, and goes on in {wait} s"),
        (Some("restart"), _) => "Paused while the server restarts".to_owned(),
        (Some("host"), _) => "Paused by the host".to_owned(),
        (Some("help"), _) => "Paused while the help is open".to_owned(),
        (Some("empty"), _) => "Paused until a player is back".to_owned(),
        _ => "Paused".to_owned(),
    };
    Some((text, theme::GOLD))
}

fn own_state(fight: Fight) -> Option<Advice> {
    let hero = fight.client.own_hero()?;
    let text = match hero.life {
        Life::Standing => return None,
        Life::Down { revive: Some(_), .. } => return Some(("Being revived…".into(), theme::GOOD)),
        Life::Down { dies, .. } => {
            format!(
                "You are down for {} s: crawl to a friend to be revived",
                fight.seconds_until(dies)
            )
        }
        Life::Dead { returns } => {
            let wait = returns.map(|at| format!(", and return in {} s", fight.seconds_until(at)));
            let wait = wait.unwrap_or_default();
            match (fight.client.is_ghost(hero), returns) {
                (true, Some(_)) => {
                    format!("You are a ghost{wait}: each wall you build shortens it")
                }
                (true, None) => "You are a ghost: scout, dig and build for your friends".to_owned(),
                (false, _) => format!("You are dead{wait}"),
            }
        }
    };
    Some((text, theme::BAD))
}

/// The antechamber's prompt, with the keys that this player really has.
fn lesson(Fight { client, state, .. }: Fight) -> Option<Advice> {
    let lesson = client.lesson()?;
    let keys = match tagged(lesson, "control").next() {
        Some("move") => format!("  [{}]", state.bindings.cross(Command::Move)),
        Some("dig") => format!("  [{}, facing the rock]", state.bindings.cross(Command::Wall)),
        Some("build") => format!("  [{}]", state.bindings.cross(Command::Wall)),
        _ => String::new(),
    };
    Some((format!("{}{keys}", lesson.description), theme::GOOD))
}

fn harmful_ground(Fight { view, catalogue, client, .. }: Fight) -> Option<Advice> {
    let pos = client.own_hero().and(client.watched_pos())?;
    let tile = catalogue.tiles.get(view.terrain.get(pos).index())?;
    let text = format!("Step off! {}", joined(&tile.entry.name, &tile.entry.description));
    danger_mark(tile).map(|_| (text, theme::BAD))
}

/// A party attack comes first, then what covers the hero, then the boss's, then the earliest.
fn warning(fight: Fight, area: Rect) -> Option<Advice> {
    let own = fight.client.watched_pos();
    let threat = fight.threats().min_by_key(|threat| {
        let covers = own.is_some_and(|pos| threat.warning.area.contains(pos));
        (threat.party_tag.is_none(), !covers, !threat.is_from_boss(), threat.warning.lands)
    })?;
    let wait =
        threat.party_tag.map(|_| format!(", {} s", fight.seconds_until(threat.warning.lands)));
    let (pattern, call) = (threat.answer.pattern(), call(fight, threat));
    let call = format!("{pattern} {call}{}", wait.unwrap_or_default());
    let about = own_part(fight, threat).unwrap_or(&threat.ability.description);
    let whole = format!("{call} · {}", joined(&threat.ability.name, about));
    // What to do matters more than what the attack is called.
    let fits = wrap(&[whole.as_str().into()], area.width).len() <= area.height.into();
    Some((if fits { whole } else { format!("{call} · {about}") }, threat.answer.color()))
}

/// A hero whom a pin or a gathering singles out has another job than their friends have.
fn own_part<'a>(Fight { client, .. }: Fight<'a>, threat: Threat) -> Option<&'a str> {
    let tag = threat.party_tag.filter(|_| threat.answer != Answer::KeepApart)?;
    let hero = threat.marked_heroes().find(|hero| Some(hero.seat) == client.session.seat())?;
    Some(&client.statuses(hero.actor).find(|status| status.has_tag(tag))?.description)
}

/// What to do, and whom it concerns.
fn call(Fight { client, .. }: Fight, threat: Threat) -> String {
    let seats: Vec<_> = threat.marked_heroes().map(|hero| hero.seat).collect();
    let is_own = |seat| Some(seat) == client.session.seat();
    let name = |&seat: &_| if is_own(seat) { "YOU".to_owned() } else { client.seat_name(seat) };
    let (names, answer) = (seats.iter().map(name).collect::<Vec<_>>().join(" and "), threat.answer);
    let is_safe = client.watched_pos().is_some_and(|pos| !threat.warning.area.contains(pos));
    match answer {
        _ if threat.is_shelter() && is_safe => "Sheltered: stay".to_owned(),
        _ if threat.is_blocked() => format!("Blocked for {names}"),
        _ if threat.is_shelter() => "Take shelter".to_owned(),
        _ if seats.is_empty() => answer.name().to_owned(),
        Answer::Gather => format!("{} on {names}", answer.name()),
        Answer::Wall => format!("{} for {names}", answer.name()),
        Answer::KeepApart
            if threat.party_tag == Some("carry") && !seats.iter().any(|&it| is_own(it)) =>
        {
            format!("{} from {names}", answer.name())
        }
        Answer::StepOff | Answer::KeepApart => format!("{}: {names}", answer.name()),
    }
}

fn fallen_friend(Fight { view, client, .. }: Fight) -> Option<Advice> {
    let fallen = view.heroes.iter().find(|hero| matches!(hero.life, Life::Down { .. }))?;
    let name = client.seat_name(fallen.seat);
    client.own_hero().map(|_| (format!("{name} is down: stand beside them"), theme::BAD))
}

fn friends_call(Fight { client, .. }: Fight) -> Option<Advice> {
    let (hero, call) = client.friends().find_map(|hero| Some((hero, client.call_of(hero)?)))?;
    let name = client.seat_name(hero.seat);
    Some((format!("{name}: “{}” {}", call.name, call.description), Rgb(call.color)))
}

/// Why blows do little to a boss just now.
fn boss_defence(fight: Fight) -> Option<Advice> {
    fight.boss_bodies().filter(|_| fight.view.run.stage == Stage::Fighting).find_map(
        |(body, kind)| {
            let mut statuses = fight.client.statuses(body.id);
            let status = statuses.find(|it| it.has_tag("link") || it.has_tag("immune"))?;
            let name = format!("{} is {}", kind.entry.name, status.name.to_lowercase());
            Some((joined(&name, &status.description), Rgb(status.color)))
        },
    )
}

fn objective(Fight { client, state, .. }: Fight) -> Option<Advice> {
    let own = client.watched_pos()?;
    let objectives = client.markers().filter(|marker| marker.is_objective());
    let marker = objectives.min_by_key(|marker| marker.actor.pos.steps_to(own))?;
    let text = match marker.signs("warning").next() {
        Some(warning) if client.own_hero().is_some_and(|hero| hero.choosing) => {
            let key = state.bindings.label(Command::Perks);
            format!("{} · {}: press {key}", marker.label(), warning.name)
        }
        Some(warning) => format!("{} · {}", marker.label(), warning.name),
        None => {
            let bearer = marker.actor.owner.map(|seat| match Some(seat) == client.session.seat() {
                true => " · YOU carry it".to_owned(),
                false => format!(" · {} carries it", client.seat_name(seat)),
            });
            joined(&(marker.label() + &bearer.unwrap_or_default()), &marker.entry.description)
        }
    };
    Some((text, theme::GOLD))
}

fn nearby_marker(Fight { client, .. }: Fight) -> Option<Advice> {
    let own = client.watched_pos()?;
    let steps = |marker: &Marker| marker.actor.pos.steps_to(own);
    let marker = client.markers().filter(|it| steps(it) <= NEAR_STEPS).min_by_key(steps)?;
    Some((joined(&marker.label(), &marker.entry.description), Rgb(marker.entry.color)))
}

fn waiting_offer(Fight { client, state, .. }: Fight) -> Option<Advice> {
    let offer = client.session.own()?.sheet.offer.as_ref().filter(|_| state.pages.is_empty())?;
    Some((format!("{}: press {}", offer.title, state.bindings.label(Command::Perks)), theme::GOOD))
}

fn stage(fight: Fight) -> Option<Advice> {
    let text = match fight.view.run.stage {
        Stage::Choosing { until } => {
            format!("It begins in {} s at the latest", fight.seconds_until(until))
        }
        Stage::Lull { until } => {
            let is_waking = fight.view.run.boss.as_ref().is_none_or(|boss| boss.phase == 0);
            let verb = if is_waking { "wakes" } else { "transforms" };
            format!("The boss {verb}: {} s", fight.seconds_until(until))
        }
        Stage::Cleared { leaves: Some(at), .. } => {
            format!("Going down in {} s", fight.seconds_until(at))
        }
        Stage::Cleared { leaves: None, .. } if fight.client.is_in_camp() => {
            "Camp: choose a route by standing on its stairs".to_owned()
        }
        Stage::Cleared { leaves: None, .. } => "The way down is open: step on >".to_owned(),
        Stage::Exploring if fight.is_descent() => {
            let map = fight.state.bindings.label(Command::Map);
            match fight.client.markers().any(|marker| marker.entry.has_tag("gate")) {
                true => format!("Gather at the vault's gate, G, when you are ready · {map} map"),
                false => format!("Explore to find the vault · {map} map"),
            }
        }
        Stage::Exploring | Stage::Fighting | Stage::Won | Stage::Lost => return None,
    };
    Some((text, theme::FAINT))
}

/// What is on the tile under the mouse.
fn inspect(Fight { view, catalogue, client, .. }: Fight, tile: Pos) -> Option<Advice> {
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
    let name = hero.map_or(kind.entry.name.clone(), |hero| client.seat_name(hero.seat));
    let mut facts = Vec::from_iter(
        (actor.max_hp > 0 && kind.role != Role::Rune)
            .then(|| format!("{}/{}", actor.hp, actor.max_hp)),
    );
    facts.extend(client.conditions(actor.id).map(|status| status.name.clone()));
    facts.extend(Some(kind.entry.description.clone()).filter(|text| !text.is_empty()));
    Some((joined(&name, &facts.join(" · ")), Rgb(kind.entry.color)))
}

fn joined(name: &str, about: &str) -> String {
    if about.is_empty() { name.to_owned() } else { format!("{name}: {about}") }
}
