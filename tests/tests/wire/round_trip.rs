//! Properties of the codec: what is written is read back, and no bytes can upset a reader.

use arena_protocol::*;

use crate::random_views::{Feed, Random};

fn in_any_order(events: &[Event]) -> Vec<String> {
    let mut events: Vec<String> = events.iter().map(|event| format!("{event:?}")).collect();
    events.sort();
    events
}

fn mirror_of(view: &View) -> (ViewStream, Mirror) {
    let (stream, mut mirror, mut frame) = (ViewStream::new(view), Mirror::default(), Vec::new());
    stream.write_snapshot(&mut frame);
    mirror.apply(&frame).unwrap();
    (stream, mirror)
}

#[test]
fn a_mirror_follows_any_stream_of_views() {
    for seed in 0..100 {
        let (mut feed, first) = Feed::new(seed);
        let mut mirror = Mirror::default();
        mirror.apply(&first).unwrap();
        for _ in 0..200 {
            let update = mirror.apply(&feed.next_frame()).unwrap();
            assert_eq!(mirror.view(), Some(&feed.source.view), "seed {seed}");
            assert_eq!(mirror.own(), Some(&feed.source.own), "seed {seed}");
            assert_eq!(in_any_order(&update.events), in_any_order(&feed.source.events));
            assert!(update.ticked && !update.desynced, "seed {seed}");
        }
        let (mut late, mut snapshot) = (Mirror::default(), Vec::new());
        feed.views.write_snapshot(&mut snapshot);
        assert!(late.apply(&snapshot).unwrap().snapshot);
        assert_eq!(late.view(), mirror.view(), "seed {seed}");
    }
}

#[test]
fn a_level_in_which_a_known_tile_is_unknown_again_comes_as_a_snapshot() {
    let mut view = View { terrain: Terrain::unknown(40, 4), ..View::default() };
    let (mut stream, mut mirror) = mirror_of(&view);
    for (tile, is_snapshot) in [(TileId(1), false), (TileId(2), false), (TileId::UNKNOWN, true)] {
        (view.tick, view.terrain.tiles[150]) = (view.tick + 1, tile);
        let mut frame = Vec::new();
        stream.write_tick(&view, &[], &mut frame);
        assert_eq!(mirror.apply(&frame).unwrap().snapshot, is_snapshot);
        assert_eq!(mirror.view(), Some(&view));
    }
}

#[test]
fn a_delta_bridges_two_unrelated_views() {
    let view_of = |seed| {
        let (mut feed, _) = Feed::new(seed);
        (0..40).for_each(|_| drop(feed.next_frame()));
        feed.source.view
    };
    for seed in 0..200 {
        let (from, mut to) = (view_of(seed), view_of(seed + 1000));
        (to.tick, to.run.depth) = (from.tick + 1, from.run.depth);
        let ((mut stream, mut mirror), mut frame) = (mirror_of(&from), Vec::new());
        stream.write_tick(&to, &[], &mut frame);
        mirror.apply(&frame).unwrap();
        assert_eq!(mirror.view(), Some(&to), "seed {seed}");
    }
}

#[test]
fn a_quiet_tick_is_one_byte_and_a_step_or_a_hit_two_more() {
    let actors = (1..=8).map(|id| Actor { id: ActorId(id), hp: 50, ..Actor::default() }).collect();
    let mut view = View { actors, terrain: Terrain::unknown(64, 48), ..View::default() };
    let mut stream = ViewStream::new(&view);
    let mut bytes_of = |view: &mut View, events: &[Event]| {
        let mut frame = Vec::new();
        view.tick += 1;
        stream.write_tick(view, events, &mut frame);
        frame.len()
    };
    assert_eq!(bytes_of(&mut view, &[]), 1);
    view.actors[3].pos.x += 1;
    assert_eq!(bytes_of(&mut view, &[]), 2);
    view.actors[0].hp -= 12;
    let hit = Event::Hit { target: ActorId(1), amount: 12, style: HitStyle::Normal };
    assert_eq!(bytes_of(&mut view, &[hit]), 3);
}

#[test]
fn the_checksum_catches_a_difference_in_any_part() {
    let view = View { tick: 29, terrain: Terrain::unknown(4, 4), ..View::default() };
    let mut frame = Vec::new();
    ViewStream::new(&view).write_tick(&View { tick: 30, ..view.clone() }, &[], &mut frame);
    let nudges: [fn(&mut View); 8] = [
        |view| view.tick += 1,
        |view| view.terrain.tiles[5] = TileId(1),
        |view| view.actors.push(Actor::default()),
        |view| view.heroes.push(Hero::default()),
        |view| view.shots.push(Shot::default()),
        |view| view.warnings.push(Warning::default()),
        |view| view.run.stage = Stage::Won,
        |view| view.gauges.stagger = 1,
    ];
    assert!(!mirror_of(&view).1.apply(&frame).unwrap().desynced);
    for nudge in nudges {
        let mut wrong = view.clone();
        nudge(&mut wrong);
        assert!(mirror_of(&wrong).1.apply(&frame).unwrap().desynced);
    }
}

#[test]
fn sections_of_later_versions_are_skipped() {
    let unknown = [0xe2, 100, 1, 2, 0xe1, 200, 1];
    let checksum_of_more_parts = [0xc5, 0xff, 1, 2, 3, 4];
    let mut frame = [&unknown[..], &checksum_of_more_parts].concat();
    let messages = vec![ServerMessage::Notice("still here".into())];
    write_message(&messages[0], &mut frame);
    let update = mirror_of(&View::default()).1.apply(&frame);
    let mut expected = Update::default();
    expected.messages = messages;
    assert_eq!(update, Ok(expected));
    let frame = [&unknown[..], &encode_client(&[ClientMessage::Leave])].concat();
    assert_eq!(decode_client(&frame), Ok(vec![ClientMessage::Leave]));
}

#[test]
fn bad_sections_are_refused_by_cause() {
    let ping_and_more = [0x22, 7, 7];
    assert_eq!(decode_client(&ping_and_more), Err(WireError::TrailingBytes(1)));
    let chat_of_four_gigabytes = [0xe5, 7, 252, 255, 255, 255, 255];
    assert_eq!(decode_client(&chat_of_four_gigabytes), Err(WireError::OutOfRange("a length")));
    assert_eq!(decode_client(&[0x22, 7]), Err(WireError::Truncated));
    assert_eq!(Mirror::default().apply(&[0]), Err(WireError::NoBaseline));
}

#[test]
fn damaged_and_random_frames_never_panic() {
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..40 {
        let (mut random, (mut feed, first)) = (Random::new(seed), Feed::new(seed));
        let mut mirror = Mirror::default();
        mirror.apply(&first).unwrap();
        for _ in 0..100 {
            let frame = feed.next_frame();
            for _ in 0..6 {
                let mut damaged = frame.clone();
                damaged[random.below(frame.len())] ^= 1 << random.below(8);
                let noise = (0..random.below(24)).map(|_| random.below(256) as u8).collect();
                for bytes in [damaged, noise] {
                    for is_ok in
                        [mirror.clone().apply(&bytes).is_ok(), decode_client(&bytes).is_ok()]
                    {
                        *(if is_ok { &mut accepted } else { &mut refused }) += 1;
                    }
                }
            }
            mirror.apply(&frame).unwrap();
        }
    }
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
