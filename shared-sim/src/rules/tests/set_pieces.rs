//! What holds for every set piece, on levels from fixed seeds.

use arena_protocol::*;

use super::runs::{BotRun, sturdy};
use super::scenario::Scenario;
use crate::level::{Cell, Layout};
use crate::rules::modes::descent::set_pieces::{Phase, SetPieces};
use crate::setup::lay_out_depth;
use crate::space::grid::Grid;
use crate::{Content, Setup, Sim};

const SECOND: Tick = TICKS_PER_SECOND;

fn first_layout(content: &Content, setup: &Setup) -> (Layout, Vec<usize>) {
    let (layout, stock) =
        crate::setup::lay_out(&content.book, setup, content.book.depth(1).generator);
    let defs = layout.sites.iter().map(|site| stock.set_pieces[site.plan]).collect();
    (layout, defs)
}

/// The seeds whose first level has this set piece first, each with the tile before its entrance.
fn seeds_with(key: &str) -> impl Iterator<Item = (u64, Pos)> {
    let content = Content::shipped();
    let wanted = content.book.set_pieces.find(key).unwrap();
    (0..500).filter_map(move |seed| {
        let (layout, defs) = first_layout(&content, &sturdy(seed, Mode::Descent));
        (defs.first() == Some(&wanted)).then(|| (seed, layout.sites[0].doorsteps[1]))
    })
}

fn phase(sim: &Sim) -> Phase {
    sim.run.world.resource::<SetPieces>().0[0].phase
}

impl Scenario {
    /// The first hero has just begun it.
    fn in_set_piece(key: &str, players: u8) -> Self {
        let (seed, doorstep) = seeds_with(key).next().unwrap();
        let mut scenario = Self::descent(seed, players);
        let start = scenario.put(&[0], doorstep).wait(1).seen(&format!("set_piece:{key}"))[0].pos;
        assert_eq!(scenario.sim.is_quiet(), Some(true));
        scenario.put(&[0], start);
        assert_eq!((phase(&scenario.sim), scenario.sim.is_quiet()), (Phase::Step(1), Some(false)));
        scenario
    }
}

#[test]
fn every_set_piece_can_be_finished_alone_and_by_a_party() {
    let content = Content::shipped();
    assert!(content.book.set_pieces.len() >= 8);
    for key in &content.book.set_pieces.keys {
        let mut seeds = seeds_with(key);
        for players in [1, 1, 2, 4, 8] {
            let (seed, doorstep) = seeds.next().unwrap();
            let mut scenario = Scenario::descent(seed, players);
            scenario.put(&Vec::from_iter(0..players), doorstep);
            let mut run = BotRun::playing(&content, scenario.sim, seed);
            run.play_until(|sim| {
                matches!(phase(sim), Phase::Won | Phase::Lost) || sim.view().tick > 120 * SECOND
            });
            assert_eq!(phase(&run.sim), Phase::Won, "{key}, seed {seed}, {players} heroes");

            let piece = &run.sim.run.world.resource::<SetPieces>().0[0];
            let (level, is_chest) = (run.sim.level(), |def: &str| def.ends_with("hest"));
            let chest = piece.tiles.iter().find(|&&pos| is_chest(&level.def(pos).name)).unwrap();
            let ways = reach(level.tiles().map(|&it| !content.book[it].solid), doorstep);
            assert!(ways.contains(chest), "{key}: the chest is shut in");
        }
    }
}

fn reach(mut open: Grid<bool>, from: Pos) -> Vec<Pos> {
    let (mut reached, mut waiting) = (Vec::new(), vec![from]);
    while let Some(pos) = waiting.pop() {
        if open.contains(pos) && std::mem::take(&mut open[pos]) {
            reached.push(pos);
            waiting.extend(Dir::STRAIGHT.map(|dir| pos.step(dir)));
        }
    }
    reached
}

#[test]
fn no_set_piece_or_deposit_cuts_off_the_vault_and_a_usual_level_has_one_or_two() {
    let (content, mut placed) = (&Content::shipped().book, Vec::new());
    for (seed, kind) in (0..240).zip(content.level_kinds.defs.iter().cycle()) {
        let mut setup = sturdy(seed, Mode::Descent);
        let is_usual = seed % 3 > 0;
        if !is_usual {
            let level = &mut setup.rules.level;
            (level.descent_rows, level.descent_columns) =
                (20 + seed as u8 / 4, 20 + seed as u8 / 3);
        }
        let depth = 1 + seed as u16 % 7;
        let (layout, stock) = lay_out_depth(content, &setup, kind.generator, &kind.deposits, depth);
        assert!(!is_usual || (1..=2).contains(&layout.sites.len()), "seed {seed}");
        placed.extend(layout.sites.iter().map(|site| stock.set_pieces[site.plan]));

        // Without setting foot in a set piece or on anything harmful, and without digging.
        let mut open = layout.cells.map(|cell| matches!(cell, Cell::Floor | Cell::Door));
        for &(pos, tile) in &stock.tiles {
            open[pos] &= !content[tile].solid && !content.is_dangerous(tile);
        }
        let reached = reach(open, layout.spawns[0]);
        let doorsteps = layout.sites.iter().flat_map(|site| site.doorsteps.iter().copied());
        for goal in doorsteps.chain(crate::level::pad(layout.vault.unwrap().threshold)) {
            assert!(reached.contains(&goal), "seed {seed}: {goal:?}");
        }
    }
    assert!((0..content.set_pieces.len()).all(|def| placed.contains(&def)));
}

#[test]
fn an_oath_keeps_out_the_set_pieces_that_it_would_make_impossible() {
    let content = Content::shipped();
    let oaths = ["no_digging", "no_building"]
        .map(|key| OathId(content.book.oaths.find(key).unwrap() as u16));
    for seed in 0..20 {
        let setup = Setup { oaths: oaths.into(), ..sturdy(seed, Mode::Descent) };
        let defs = first_layout(&content, &setup).1;
        assert!(
            !defs.is_empty()
                && defs.iter().all(|&def| content.book.set_pieces.defs[def].needs.is_empty())
        );
    }
}

#[test]
fn a_set_piece_waits_while_the_party_is_away() {
    let mut scenario = Scenario::in_set_piece("siege", 1);
    let (banner, start) = (scenario.hero(0).pos, scenario.sim.level().spawns[0]);
    scenario.put(&[0], start).wait(20 * SECOND);
    assert_eq!((phase(&scenario.sim), scenario.sim.is_quiet()), (Phase::Step(1), Some(true)));
    assert_eq!(phase(&scenario.put(&[0], banner).wait(8 * SECOND).sim), Phase::Step(2));
}

#[test]
fn a_limit_that_runs_out_loses_the_prize() {
    let mut scenario = Scenario::in_set_piece("collapse", 1);
    assert!(scenario.bears(scenario.hero(0), "relic_bearer"));
    assert_eq!(phase(&scenario.wait(8 * SECOND).sim), Phase::Lost);
    assert!(
        !scenario.bears(scenario.hero(0), "relic_bearer")
            && scenario.seen("set_piece:collapse").is_empty()
    );
}

#[test]
fn only_the_bearer_opens_the_lock_and_the_key_goes_back_when_the_bearer_falls_or_leaves() {
    let falls: fn(&mut Scenario) = |it| _ = it.hurt(0, 60_000);
    let leaves: fn(&mut Scenario) = |it| _ = it.input(crate::Input::Leave(SeatId(0)));
    for mishap in [falls, leaves] {
        let mut scenario = Scenario::in_set_piece("heavy_key", 2);
        let (stand, lock) = (scenario.hero(0).pos, scenario.seen("set_piece:heavy_key")[0].clone());
        assert_eq!(lock.owner, Some(SeatId(0)));
        assert_eq!(phase(&scenario.put(&[1], lock.pos).sim), Phase::Step(1));
        mishap(scenario.put(&[0], stand.offset(0, 1)));
        assert_eq!(phase(&scenario.wait(2).sim), Phase::Step(0));
        assert_eq!(phase(&scenario.put(&[1], stand).put(&[1], lock.pos).sim), Phase::Won);
    }
}

#[test]
fn a_faulty_set_piece_is_refused_with_its_reason() {
    let step = "{ text: Go, goal: { reach: a } }";
    for (map, steps, reason) in [
        ("[XXX, XaX, X+]", step, "equally long"),
        ("[XXX, XaX, XXX]", step, "needs a +"),
        ("[XXX, XaX, XX+]", step, "not in a corner"),
        ("[XXX, XbX, X+X]", step, "has no 'a'"),
        ("[XXX, XaX, X+X]", "{ text: Go, goal: { slay: a } }", "first step"),
        ("[XXX, XaX, X+X]", "{ text: Go, goal: { reach: a }, events: [{ set: rock }] }", "an `at`"),
    ] {
        let text = format!("setPieces: {{ mine: {{ name: Mine, map: {map}, steps: [{steps}] }} }}");
        let error = Content::with_overlay(&[("pack.yml".into(), text.into())]).unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
