//! A recorded half minute of play, with what the Rust client makes of each moment. The browser
//! client's tests replay it and must agree. Its inputs stay as recorded, so that tuning the game
//! does not make it stale.

use std::fs;
use std::time::Duration;

use arena_protocol::*;
use arena_sim::{Content, Setup};
use serde_json::{Value, json};

use crate::generated::{self, bytes, hex};
use crate::random_views::Random;
use crate::slow_link::{SlowLink, new_session};

const PATH: &str = "tests/vectors/transcript.json";

#[test]
fn the_browsers_transcript_is_fresh() {
    let steps: Vec<Value> = match fs::read(generated::web_path(PATH)) {
        Ok(stored) => serde_json::from_slice(&stored).unwrap(),
        Err(_) => record(),
    };
    generated::assert_fresh(PATH, &generated::json_lines(replay(steps)));
}

/// Each step is `[ms, "frame" or "act", hex, ...]`; this fills in what follows.
fn replay(steps: Vec<Value>) -> impl Iterator<Item = Value> {
    let mut session = new_session();
    steps.into_iter().map(move |step| {
        let (now, input) = (Duration::from_millis(step[0].as_u64().unwrap()), bytes(&step[2]));
        let is_sending = if step[1] == "frame" {
            session.receive(&input, now).unwrap();
            true
        } else {
            let [ClientMessage::Request(Request { action, .. })] =
                decode_client(&input).unwrap()[..]
            else {
                panic!("not a Request: {step}")
            };
            session.act(action, now).is_some()
        };
        let frame = is_sending.then(|| session.poll_frame(now)).flatten();
        let mut sent = decode_client(&frame.unwrap_or_default()).unwrap();
        sent.retain(|it| matches!(it, ClientMessage::Ping(_) | ClientMessage::Request(_)));
        let clock = (session.predicted_tick(now) * 100.0).round() / 100.0;
        let hero = session.predict().map(|hero| {
            let Vitals { ready, mana, stone, potions, .. } = hero.vitals;
            let waits = [ready.step, ready.attack, ready.wall, ready.dash, ready.potion];
            let waits: u32 = waits.iter().chain(&ready.abilities).sum();
            json!([hero.pos.x, hero.pos.y, hero.facing as u8, mana, stone, potions, waits])
        });
        json!([step[0], step[1], step[2], hex(&encode_client(&sent)), clock, hero])
    })
}

fn record() -> Vec<Value> {
    let mut setup = Setup { seed: 5, ..Setup::default() };
    (setup.rules.level.rows, setup.rules.level.columns, setup.rules.hit_points) = (20, 20, 400);
    let (mut link, mut random) = (SlowLink::new(setup, bare_catalogue()), Random::new(5));
    let mut steps = Vec::new();
    while link.ms < 30_000 {
        match link.ms {
            18_000 | 19_000 => link.set_paused(!link.is_paused),
            24_000 => link.frozen_until = 25_500,
            _ => {}
        }
        let frames = link.advance();
        steps.extend(frames.iter().map(|frame| json!([link.ms, "frame", hex(frame)])));
        if random.one_in(60) {
            let offer = link.session.own().and_then(|own| own.sheet.offer.as_ref());
            let dir = random.pick(&Dir::ALL);
            let action = match (offer, random.below(14)) {
                (Some(offer), _) => Action::Pick { offer: offer.serial, choice: 0 },
                (_, 0) => Action::Dash(dir),
                (_, 1 | 2) => Action::Dig(dir),
                (_, 3) => Action::Build(dir),
                (_, 4) => Action::Attack(Aim::Auto),
                (_, 5) => Action::Ability(
                    random.pick(&[AbilitySlot::First, AbilitySlot::Second]),
                    Aim::Auto,
                ),
                (_, 6) => Action::Potion,
                _ => Action::Step(dir),
            };
            link.session.act(action, link.now());
            let wrapped = ClientMessage::Request(Request { seq: 0, tick: 0, action });
            steps.push(json!([link.ms, "act", hex(&encode_client(&[wrapped]))]));
        }
    }
    steps
}

/// Only what prediction reads.
fn bare_catalogue() -> Catalogue {
    let Catalogue { mut tiles, mut actors, mut statuses, built_tile, dug_tile, .. } =
        Catalogue::clone(Content::shipped().catalogue());
    let entries = tiles.iter_mut().map(|tile| &mut tile.entry);
    for entry in entries.chain(actors.iter_mut().map(|actor| &mut actor.entry)).chain(&mut statuses)
    {
        *entry = Entry { tags: entry.tags.clone(), ..Entry::default() };
    }
    Catalogue { tiles, actors, statuses, built_tile, dug_tile, ..Catalogue::default() }
}
