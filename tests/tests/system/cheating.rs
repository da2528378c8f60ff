//! No client moves faster, hits harder or sees more by sending other Requests.

use arena_protocol::{
    Action, Aim, ClientMessage, Destination, Dir, Hello, Point, Pos, Request, SeatId, Stage, Tick,
};
use arena_sim::space::motion::MAX_LATE_TICKS;
use arena_tests::{Harness, hello};

use crate::{arena, sturdy};

const TICKS: Tick = 150;
/// The stamps that a cheat might try, given the next tick.
const STAMPS: [fn(Tick) -> Tick; 5] =
    [|now| now, |_| 0, |now| now.saturating_sub(MAX_LATE_TICKS), |now| now + 3, |_| Tick::MAX];

fn own_pos(harness: &Harness) -> Pos {
    let view = harness.sim().view();
    view.actor(view.heroes[0].actor).unwrap().pos
}

/// Sends the actions ten times a tick, and calls `watch` after each tick.
fn spam(
    harness: &mut Harness,
    who: usize,
    stamp: fn(Tick) -> Tick,
    action: impl Fn(&Harness) -> Action,
    mut watch: impl FnMut(&Harness),
) {
    for round in 0..TICKS {
        let (tick, action) = (stamp(harness.sim().view().tick + 1), action(harness));
        for seq in round * 10..round * 10 + 10 {
            harness.say(who, ClientMessage::Request(Request { seq, tick, action }));
        }
        harness.tick();
        watch(harness);
    }
}

fn lone_hero() -> Harness {
    let mut harness = Harness::of(1, sturdy(10));
    harness.start(arena());
    harness
}

#[test]
fn no_flood_of_steps_beats_the_stride() {
    let steps = STAMPS.map(|stamp| {
        let mut harness = lone_hero();
        let (home, mut steps) = (own_pos(&harness), 0);
        let catalogue = harness.clients[0].catalogue().unwrap().clone();
        let terrain = &harness.sim().view().terrain;
        let is_open = |dir: &Dir| !catalogue.tiles[terrain.get(home.step(*dir)).index()].solid;
        let out = Dir::STRAIGHT.into_iter().find(is_open).unwrap();
        let pace = |harness: &Harness| {
            Action::Step(if own_pos(harness) == home { out } else { out.turned(4) })
        };
        let mut last = home;
        spam(&mut harness, 0, stamp, pace, |harness| {
            steps += Tick::from(
                std::mem::replace(&mut last, own_pos(harness)).steps_to(own_pos(harness)),
            );
        });
        let stride = Tick::from(harness.clients[0].own().unwrap().kit.mobility.stride_after);
        assert!(
            steps <= (TICKS + MAX_LATE_TICKS) / stride + 1,
            "{steps} steps at a stride of {stride}"
        );
        steps
    });
    assert!(steps[0] >= TICKS / 10, "the hero does walk: {steps:?}");
}

#[test]
fn no_flood_of_attacks_beats_the_cooldown() {
    let blows = STAMPS.map(|stamp| {
        let mut harness = lone_hero();
        harness.until("the fight is on", |harness| harness.sim().view().run.stage == Stage::Fighting);
        let (hero, mut blows) = (harness.sim().view().heroes[0].actor, 0);
        spam(&mut harness, 0, stamp, |_| Action::Attack(Aim::Auto), |harness| {
            let is_blow = |event: &&_| matches!(event, arena_protocol::Event::Act { actor, .. } if *actor == hero);
            blows += harness.sim().events().iter().filter(is_blow).count() as Tick;
        });
        let cooldown = Tick::from(harness.clients[0].own().unwrap().kit.attack.cooldown);
        assert!(blows <= (TICKS + MAX_LATE_TICKS) / cooldown + 1, "{blows} blows, {cooldown} ticks apart");
        blows
    });
    assert!(blows[0] >= 3, "the hero does strike: {blows:?}");
}

#[test]
fn aiming_into_the_dark_and_asking_again_show_nothing_more() {
    let (mut honest, mut cheat) = (lone_hero(), lone_hero());
    let probe = |harness: &Harness| {
        let sweep = harness.sim().view().tick as u16;
        Action::Attack(Aim::At(Point { x: sweep * 97 % 384, y: sweep * 61 % 384 }))
    };
    spam(&mut cheat, 0, STAMPS[0], probe, |harness| {
        assert_eq!(harness.sim().violations(), [""; 0])
    });
    cheat.say(0, ClientMessage::Resync);
    cheat.tick();
    (0..=TICKS).for_each(|_| honest.tick());
    let unseen = |harness: &Harness| {
        let tiles = &harness.clients[0].view().unwrap().terrain.tiles;
        tiles.iter().map(|tile| tile.0 == 0).collect::<Vec<_>>()
    };
    assert_eq!(cheat.clients[0].snapshots, 2);
    assert!(unseen(&cheat) == unseen(&honest) && unseen(&cheat).contains(&true));
}

#[test]
fn a_spectators_requests_move_nobody() {
    let (mut honest, mut watched) = (lone_hero(), lone_hero());
    let eye = watched.connect(Hello { spectate: true, ..hello("Eye", Destination::NewRoom) });
    spam(&mut watched, eye, STAMPS[0], |_| Action::Dash(Dir::East), |_| honest.tick());
    assert_eq!(watched.sim().hash(), honest.sim().hash());
    assert_eq!(watched.sim().own(SeatId(0)).unwrap().vitals.ack, 0);
}
