//! Walking, dashing, digging, building and seeing, and what a dishonest client gets for its pains.

use arena_protocol::Action::{Attack, Build, Dash, Dig, Step};
use arena_protocol::Dir::{East, North, South, SouthEast, West};
use arena_protocol::{Aim, TileId};

use super::scenario::{Scenario, at, check};
use crate::space::motion::MAX_LATE_TICKS;

#[test]
fn a_hero_walks_until_something_is_in_the_way() {
    check("@..#.", &[Step(East); 4], "..@#.");
    check("@.d.", &[Step(East); 3], ".@d.");
    check("@.", &[Step(West), Step(North)], "@.");
}

#[test]
fn heroes_pass_through_each_other() {
    check("@@.", &[Step(East); 2], ".@@");
}

#[test]
fn corners_are_not_cut() {
    check("@# ..", &[Step(SouthEast)], "@# ..");
    check("@. ..", &[Step(SouthEast)], ".. .@");
}

#[test]
fn a_step_takes_five_ticks_seven_on_a_diagonal_and_longer_in_mud() {
    for (picture, dir, ticks) in [("@. ..", East, 5), ("@. ..", SouthEast, 7), ("@, ..", East, 10)]
    {
        let mut scenario = Scenario::of(picture);
        scenario.act(0, Step(dir)).wait(1);
        assert_eq!(scenario.hero(0).pos, at(0, 0).step(dir), "there from the first tick");
        assert_eq!(scenario.vitals(0).ready.step, scenario.now() + ticks);
    }
}

#[test]
fn a_dash_covers_three_tiles_and_then_must_cool_down() {
    check("@.....", &[Dash(East), Dash(East)], "...@..");
    check("@..#.", &[Dash(East)], "..@#.");
}

#[test]
fn digging_yields_stone_and_building_spends_it() {
    let mut scenario = Scenario::of(".@#");
    assert_eq!(scenario.act(0, Dig(East)).wait(10).vitals(0).stone, 6);
    assert_eq!(scenario.act(0, Build(West)).wait(10).vitals(0).stone, 5);
    scenario.shows("=@.");
}

#[test]
fn no_stone_no_wall() {
    let actions = [[Build(South), Step(East)]; 6].concat();
    check("@...... .......", &actions, "......@ =====..");
}

#[test]
fn the_border_cannot_be_dug() {
    check("@", &[Dig(East), Step(East)], "@");
}

#[test]
fn nothing_is_built_on_anybody() {
    check("@d", &[Build(East)], "@d");
    let mut scenario = Scenario::of("@@");
    scenario.hurt(1, 100).act(0, Build(East)).wait(1);
    assert_eq!(scenario.vitals(0).stone, 5, "a downed friend is somebody too");
}

#[test]
fn a_wall_and_a_step_for_one_tile_on_one_tick_go_by_seat() {
    Scenario::of("@.@").act(0, Build(East)).act(1, Step(West)).wait(1).shows("@=@");
    Scenario::of("@.@").act(0, Step(East)).act(1, Build(West)).wait(1).shows(".@@");
}

#[test]
fn a_friend_who_is_walled_in_digs_out() {
    let mut scenario = Scenario::of("@.@");
    scenario.act(0, Build(East)).wait(1).act(1, Dig(West)).wait(1).act(1, Step(West)).wait(1);
    scenario.shows("@@.");
}

#[test]
fn a_newcomer_never_appears_inside_a_wall() {
    let mut scenario = Scenario::of("@@.");
    scenario
        .input(crate::Input::Leave(arena_protocol::SeatId(1)))
        .wait(1)
        .act(0, Build(East))
        .wait(1);
    scenario.input(crate::Input::Join(super::scenario::tester(1))).wait(1).shows("@=@");
}

#[test]
fn what_the_party_cannot_see_is_not_sent_and_what_it_saw_is_remembered() {
    let mut scenario = Scenario::of("@+.d");
    assert!(scenario.seen("dummy").is_empty());
    assert_eq!(scenario.sim.view().terrain.get(at(2, 0)), TileId::UNKNOWN);
    assert_eq!(scenario.act(0, Step(East)).wait(1).seen("dummy").len(), 1);

    let mut scenario = Scenario::of("@.d .## .##");
    scenario.act(0, Dash(South)).wait(1);
    assert!(scenario.seen("dummy").is_empty());
    assert_ne!(scenario.sim.view().terrain.get(at(2, 0)), TileId::UNKNOWN);
}

#[test]
fn the_party_shares_its_sight() {
    assert_eq!(Scenario::of("@#@.d").seen("dummy").len(), 1);
}

#[test]
fn clients_work_out_the_same_lit_area_as_the_server() {
    let scenario = Scenario::of("@...#.... ..#...... ......#.. .#....... ....##..@");
    let lit =
        crate::space::sight::lit_tiles(scenario.sim.view(), super::scenario::CONTENT.catalogue());
    let (tiles, vision) = (scenario.sim.level().tiles(), scenario.sim.vision());
    assert_eq!(lit, tiles.positions().map(|pos| vision.is_lit(pos)).collect::<Vec<_>>());
    assert!(lit.contains(&false));
}

#[test]
fn a_flood_of_requests_gains_at_most_the_forgiven_lateness_whatever_their_stamps() {
    for stamp in [|_| 0, |now| now, |now| now + 1, |_| u32::MAX] {
        let mut scenario = Scenario::of(&format!("@{}", ".".repeat(60)));
        scenario.wait(30);
        for _ in 0..100 {
            for _ in 0..20 {
                scenario.stamped(0, stamp(scenario.now()), Step(East));
            }
            scenario.wait(1);
        }
        assert!(u32::from(scenario.hero(0).pos.x - 1) <= (100 + MAX_LATE_TICKS) / 5 + 1);
    }
}

#[test]
fn a_flood_of_attacks_hits_no_harder() {
    let mut scenario = Scenario::of("@d");
    for _ in 0..60 {
        scenario.stamped(0, 0, Attack(Aim::Auto)).stamped(0, 0, Attack(Aim::Auto)).wait(1);
    }
    assert_eq!(scenario.seen("dummy")[0].hp, 60, "four shots in two seconds");
}

#[test]
fn late_steps_catch_up_and_leave_no_lag() {
    let mut scenario = Scenario::of("@....");
    scenario.wait(15).stamped(0, 10, Step(East)).stamped(0, 15, Step(East)).wait(1);
    scenario.shows("..@..");
    assert_eq!((scenario.vitals(0).ready.step, scenario.vitals(0).ack), (20, 2));
}

#[test]
fn an_early_request_waits_for_its_tick_and_a_refused_one_is_acknowledged() {
    let mut scenario = Scenario::of("@.#");
    scenario.stamped(0, 8, Step(East)).stamped(0, 13, Step(East)).wait(7).shows("@.#");
    scenario.wait(6).shows(".@#");
    assert_eq!(scenario.vitals(0).ack, 2);
}
