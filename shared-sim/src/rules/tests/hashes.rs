//! The state hash notices a change to any part of a run.

use arena_protocol::{Action, Dir, Mode, Pos, Request, SeatId};

use super::runs::{BotRun, sturdy};
use super::scenario::ability;
use crate::rules::boss::tactics::Tactics;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Brain, OwnState, Source};
use crate::rules::terrain::{Level, Placement};
use crate::{Content, Input, Sim};

fn fight() -> BotRun {
    let mut run = BotRun::new(&Content::shipped(), sturdy(3, Mode::Arena), 3);
    run.play_until(|sim| sim.view().tick == 150);
    run
}

fn lay_floor_for(sim: &mut Sim, until: Option<u32>) {
    let mut level = sim.world().resource_mut::<Level>();
    let (pos, tile) = (level.spawns[0], level.content().builtin.floor);
    level.place(pos, Placement { tile, until, ..Placement::default() });
}

#[test]
fn equal_runs_have_equal_hashes_until_any_part_of_one_is_nudged() {
    type Nudge = fn(&mut Sim);
    let nudges: [(&str, Nudge); 5] = [
        ("a hero", |sim| sim.edit::<OwnState>(sim.hero(0)).0.vitals.stone += 1),
        ("a brain", |sim| sim.edit::<Brain>(sim.bosses()[0]).last_known = Some(Pos::new(1, 1))),
        ("the boss fight", |sim| sim.edit::<Tactics>(sim.bosses()[0]).is_resting ^= true),
        ("a waiting cast", |sim| {
            let cast = Cast::detached(Source::default(), ability("hack"), Pos::default().centre(1));
            sim.world().resource_mut::<CastQueue>().push(cast);
        }),
        ("a temporary tile", |sim| lay_floor_for(sim, Some(9000))),
    ];
    let hash = fight().sim.hash();
    for (part, nudge) in nudges {
        let mut sim = fight().sim;
        assert_eq!(sim.hash(), hash);
        nudge(&mut sim);
        assert_ne!(sim.hash(), hash, "{part}");
    }
}

#[test]
fn a_pick_made_while_paused_takes_effect_at_once_and_replays_the_same() {
    let [mut live, mut replayed] =
        [0, 1].map(|_| BotRun::new(&Content::shipped(), sturdy(3, Mode::Arena), 2).sim);
    [&mut live, &mut replayed].into_iter().for_each(|sim| sim.step(&[]));
    let request = |action| Request { seq: 1, tick: 1, action };
    assert_eq!(live.apply_paused(SeatId(0), request(Action::Step(Dir::East))), None);

    let offer = live.own(SeatId(0)).unwrap().sheet.offer.as_ref().unwrap().serial;
    let recorded =
        live.apply_paused(SeatId(0), request(Action::Pick { offer, choice: 0 })).unwrap();
    assert_eq!((live.own(SeatId(0)).unwrap().sheet.perks.len(), live.view().tick), (1, 1));
    let next = Input::Request(SeatId(1), request(Action::Dash(Dir::East)));
    live.step(&[next]);
    replayed.step(&[recorded, next]);
    assert_eq!((live.hash(), live.events()), (replayed.hash(), replayed.events()));
    assert!(live.events().iter().any(|event| format!("{event:?}").contains("takes")));
}
