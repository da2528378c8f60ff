//! No client moves faster, hits harder or sees more by sending other Requests.

use arena_protocol::{
    Action, Aim, ClientMessage, Destination, Dir, Hello, Point, Pos, Request, SeatId, Stage, Tick,
};
use arena_sim::space::motion::MAX_LATE_TICKS;
use arena_tests::{Table, hello};

use crate::{arena, sturdy};

const TICKS: Tick = 150;
/// The stamps that a cheat might try, given the next tick.
const STAMPS: [fn(Tick) -> Tick; 5] =
    [|now| now, |_| 0, |now| now.saturating_sub(MAX_LATE_TICKS), |now| now + 3, |_| Tick::MAX];

fn own_pos(table: &Table) -> Pos {
    let view = table.sim().view();
    view.actor(view.heroes[0].actor).unwrap().pos
}

/// Sends the actions ten times a tick, and calls `watch` after each tick.
fn spam(
    table: &mut Table,
    who: usize,
    stamp: fn(Tick) -> Tick,
    action: impl Fn(&Table) -> Action,
    mut watch: impl FnMut(&Table),
) {
    for round in 0..TICKS {
        let (tick, action) = (stamp(table.sim().view().tick + 1), action(table));
        for seq in round * 10..round * 10 + 10 {
            table.say(who, ClientMessage::Request(Request { seq, tick, action }));
        }
        table.tick();
        watch(table);
    }
}

fn lone_hero() -> Table {
    let mut table = Table::of(1, sturdy(10));
    table.start(arena());
    table
}

#[test]
fn no_flood_of_steps_beats_the_stride() {
    let steps = STAMPS.map(|stamp| {
        let mut table = lone_hero();
        let (home, mut steps) = (own_pos(&table), 0);
        let catalogue = table.guests[0].catalogue().unwrap().clone();
        let terrain = &table.sim().view().terrain;
        let is_open = |dir: &Dir| !catalogue.tiles[terrain.get(home.step(*dir)).index()].solid;
        let out = Dir::STRAIGHT.into_iter().find(is_open).unwrap();
        let pace =
            |table: &Table| Action::Step(if own_pos(table) == home { out } else { out.turned(4) });
        let mut last = home;
        spam(&mut table, 0, stamp, pace, |table| {
            steps +=
                Tick::from(std::mem::replace(&mut last, own_pos(table)).steps_to(own_pos(table)));
        });
        let stride = Tick::from(table.guests[0].own().unwrap().kit.mobility.stride_after);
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
        let mut table = lone_hero();
        table.until("the fight is on", |table| table.sim().view().run.stage == Stage::Fighting);
        let (hero, mut blows) = (table.sim().view().heroes[0].actor, 0);
        spam(&mut table, 0, stamp, |_| Action::Attack(Aim::Auto), |table| {
            let is_blow = |event: &&_| matches!(event, arena_protocol::Event::Act { actor, .. } if *actor == hero);
            blows += table.sim().events().iter().filter(is_blow).count() as Tick;
        });
        let cooldown = Tick::from(table.guests[0].own().unwrap().kit.attack.cooldown);
        assert!(blows <= (TICKS + MAX_LATE_TICKS) / cooldown + 1, "{blows} blows, {cooldown} ticks apart");
        blows
    });
    assert!(blows[0] >= 3, "the hero does strike: {blows:?}");
}

#[test]
fn aiming_into_the_dark_and_asking_again_show_nothing_more() {
    let (mut honest, mut cheat) = (lone_hero(), lone_hero());
    let probe = |table: &Table| {
        let sweep = table.sim().view().tick as u16;
        Action::Attack(Aim::At(Point { x: sweep * 97 % 384, y: sweep * 61 % 384 }))
    };
    spam(&mut cheat, 0, STAMPS[0], probe, |table| assert_eq!(table.sim().violations(), [""; 0]));
    cheat.say(0, ClientMessage::Resync);
    cheat.tick();
    (0..=TICKS).for_each(|_| honest.tick());
    let unseen = |table: &Table| {
        let tiles = &table.guests[0].view().unwrap().terrain.tiles;
        tiles.iter().map(|tile| tile.0 == 0).collect::<Vec<_>>()
    };
    assert_eq!(cheat.guests[0].snapshots, 2);
    assert!(unseen(&cheat) == unseen(&honest) && unseen(&cheat).contains(&true));
}

#[test]
fn a_spectators_requests_move_nobody() {
    let (mut honest, mut watched) = (lone_hero(), lone_hero());
    let eye = watched.knock(Hello { spectate: true, ..hello("Eye", Destination::NewRoom) });
    spam(&mut watched, eye, STAMPS[0], |_| Action::Dash(Dir::East), |_| honest.tick());
    assert_eq!(watched.sim().hash(), honest.sim().hash());
    assert_eq!(watched.sim().own(SeatId(0)).unwrap().vitals.ack, 0);
}
