//! What holds for every seed, generator and legal setting.

use arena_protocol::{Dir, TileId};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::builder::{components, flood, square};
use super::*;
use crate::Content;

const GENERATORS: [Generator; 3] = [Generator::Cave, Generator::Halls, Generator::Tunnels];

fn picture(level: &Layout) -> String {
    let mut text = String::new();
    for pos in level.cells.positions() {
        text.push(match level.cells[pos] {
            _ if level.spawns.contains(&pos) => '@',
            _ if level.boss.body_covers(BOSS_SIZE, pos) => 'B',
            _ if level.vault.as_ref().is_some_and(|vault| vault.exit == pos) => '>',
            Cell::Border | Cell::Rock => '#',
            Cell::VaultWall | Cell::Site => 'X',
            Cell::Floor | Cell::VaultFloor => '.',
            Cell::Door | Cell::VaultGate => '+',
            Cell::SecretDoor => 's',
        });
        if pos.x == level.cells.width() - 1 {
            text.push('\n');
        }
    }
    text
}

fn check(settings: &LevelSettings, mode: Mode, seed: u64, depth: u16) {
    let level = generate(settings, settings.generator, mode, &[], seed, depth);
    let cells = &level.cells;
    let expect = |holds: bool, what: &str| {
        assert!(holds, "{what}: {settings:?} {mode:?} seed {seed}\n{}", picture(&level));
    };
    let is_edge = |pos: Pos| {
        pos.x == 0 || pos.y == 0 || pos.x == cells.width() - 1 || pos.y == cells.height() - 1
    };
    expect(cells.positions().all(|pos| is_edge(pos) == (cells[pos] == Cell::Border)), "border");
    let walkable = cells.map(|&cell| cell.is_open() || cell == Cell::SecretDoor);
    expect(components(&walkable).len() == 1, "all floor is connected");
    expect(level.spawns.iter().all(|&pos| cells[pos] == Cell::Floor), "spawns are floor");
    let gap = |pos: &Pos| level.boss.nearest_of_body(BOSS_SIZE, *pos).steps_to(*pos);
    let is_apart = level.vault.is_some() || level.spawns.iter().all(|pos| gap(pos) >= 6);
    expect(is_apart, "spawns are away from the boss");

    let mut claimed = cells.map(|_| false);
    for &pos in level.chambers.iter().flat_map(|chamber| &chamber.tiles) {
        expect(cells[pos] == Cell::Floor && !claimed[pos], "chambers are floor and do not overlap");
        claimed[pos] = true;
    }

    let mut fits = cells.map(|_| false);
    for pos in cells.positions() {
        let is_floor = |tile| matches!(cells.get(tile), Some(Cell::Floor | Cell::VaultFloor));
        fits[pos] = pos.body(BOSS_SIZE).all(is_floor);
    }
    expect(fits[level.boss], "the boss has room");
    let boss_range = flood(&mut fits, level.boss, usize::MAX);
    let prey = level.vault.as_ref().map_or(level.spawns, |vault| vault.entry_spots);
    let is_reached = |&hero: &Pos| boss_range.iter().any(|pos| pos.body_covers(BOSS_SIZE, hero));
    expect(prey.iter().all(is_reached), "the boss's body reaches the party");

    expect(level.vault.is_some() == (mode == Mode::Descent), "only a descent has a vault");
    let Some(vault) = &level.vault else { return };
    let without_secrets = flood(&mut cells.map(|cell| cell.is_open()), level.spawns[0], usize::MAX);
    expect(without_secrets.contains(&vault.exit), "the way to the exit needs no secret door");
    for chamber in &level.chambers {
        expect(without_secrets.contains(&chamber.tiles[0]) != chamber.secret, "secrets are hidden");
    }
    let mut rim = vault.interior.tiles().flat_map(|pos| square(pos, 1));
    let is_sealed = rim.all(|pos| {
        vault.interior.contains(pos) || cells[pos] == Cell::VaultWall || vault.gate.contains(&pos)
    });
    expect(is_sealed, "the gate is the vault's only entrance");
    expect(prey.iter().all(|&pos| gap(&pos) > 0), "nobody is brought in under the boss");
}

fn legal_settings() -> impl Strategy<Value = LevelSettings> {
    let side = || prop_oneof![3 => Just(20u8), 12 => 20..=70u8, 1 => 20..=250u8];
    let passes = prop_oneof![1..=12u32, Just(u32::MAX)];
    (0..3usize, side(), side(), 0..100u8, 1..=9u8, 1..=9u8, passes).prop_map(
        |(generator, rows, columns, wall_probability, remain, create, passes)| LevelSettings {
            generator: GENERATORS[generator],
            rows,
            columns,
            descent_rows: rows,
            descent_columns: columns,
            wall_probability,
            neighbors_to_remain: remain,
            neighbors_to_create: create,
            passes,
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_legal_setting_gives_a_sound_level(settings in legal_settings(), seed: u64, depth in 1..5u16) {
        check(&settings, Mode::Arena, seed, depth);
        check(&settings, Mode::Descent, seed, depth);
    }
}

#[test]
fn the_largest_levels_are_sound_after_any_number_of_passes() {
    for generator in GENERATORS {
        let settings = LevelSettings {
            generator,
            rows: LONGEST_SIDE,
            columns: LONGEST_SIDE,
            descent_rows: LONGEST_SIDE,
            descent_columns: LONGEST_SIDE,
            passes: u32::MAX,
            ..Default::default()
        };
        check(&settings, Mode::Arena, 1, 1);
        check(&settings, Mode::Descent, 1, 1);
    }
}

#[test]
fn at_the_usual_size_the_party_starts_near_an_arena_boss_and_far_from_a_vault() {
    for (seed, generator) in (0..45).zip(GENERATORS.into_iter().cycle()) {
        let settings = LevelSettings { generator, ..Default::default() };
        check(&settings, Mode::Descent, seed, seed as u16 / 3);
        let arena = generate(&settings, generator, Mode::Arena, &[], seed, 1);
        let steps = arena.spawns[0].steps_to(arena.boss.offset(2, 2));
        assert!((14..=20).contains(&steps), "seed {seed}: {steps} steps");

        let level = generate(&settings, generator, Mode::Descent, &[], seed, 1);
        let gate = level.vault.as_ref().unwrap().gate[0];
        let by_distance = flood(&mut level.cells.map(|cell| cell.is_open()), gate, usize::MAX);
        let nearer = by_distance.iter().position(|&pos| pos == level.spawns[0]).unwrap();
        assert!(nearer * 10 > by_distance.len() * 8, "seed {seed}\n{}", picture(&level));
    }
}

#[test]
fn doors_stand_between_two_walls_at_a_chamber() {
    for generator in [Generator::Halls, Generator::Tunnels] {
        let level = generate(&LevelSettings::default(), generator, Mode::Descent, &[], 7, 2);
        let doors: Vec<Pos> =
            level.cells.positions().filter(|&pos| level.cells[pos] == Cell::Door).collect();
        assert!(doors.len() >= level.chambers.len() / 2);
        for door in doors {
            let sides = Dir::STRAIGHT.map(|dir| door.step(dir));
            assert_eq!(sides.iter().filter(|&&pos| level.cells[pos].is_open()).count(), 2);
            let mut tiles = level.chambers.iter().flat_map(|chamber| &chamber.tiles);
            assert!(tiles.any(|pos| sides.contains(pos)));
        }
    }
}

#[test]
fn each_setting_of_the_automaton_changes_the_cave() {
    let usual = LevelSettings::default;
    let cave = |settings| generate(&settings, Generator::Cave, Mode::Arena, &[], 1, 1).cells;
    for changed in [
        LevelSettings { wall_probability: 30, ..usual() },
        LevelSettings { neighbors_to_remain: 4, ..usual() },
        LevelSettings { neighbors_to_create: 6, ..usual() },
        LevelSettings { passes: 1, ..usual() },
    ] {
        assert_ne!(cave(changed), cave(usual()));
    }
}

#[test]
fn levels_look_as_they_did() {
    let mut gallery = String::new();
    for (depth, generator) in (1..).zip(GENERATORS) {
        for mode in [Mode::Arena, Mode::Descent] {
            let seed = u64::from(depth);
            let level = generate(&LevelSettings::default(), generator, mode, &[], seed, depth);
            gallery += &format!("{generator:?}, {mode:?}, seed {seed}\n{}\n", picture(&level));
        }
    }
    insta::assert_snapshot!(gallery);
}

fn stocked(generator: Generator, side: Option<u8>, seed: u64, depth: u16) -> (Layout, Stock) {
    let mut settings = LevelSettings::default();
    if let Some(side) = side {
        (settings.descent_rows, settings.descent_columns) = (side, side);
    }
    let content = Content::shipped();
    let level = generate(&settings, generator, Mode::Descent, &[], seed, depth);
    let stock = stock(&level, &content.book.chambers.defs, &[], content.catalogue(), seed, depth);
    (level, stock)
}

#[test]
fn nothing_placed_blocks_a_passage_or_threatens_the_spawn() {
    let catalogue = Content::shipped().catalogue().clone();
    for (seed, generator) in (0..150).zip(GENERATORS.into_iter().cycle()) {
        let side = (seed % 2 == 0).then_some(20 + seed as u8 / 2);
        let (level, stock) = stocked(generator, side, seed, 1 + seed as u16 % 4);
        let is_far = |pos| level.spawns.iter().all(|spawn| spawn.distance_squared(pos) > 13 * 13);
        let mut walkable = level.cells.map(|&cell| cell.is_open() || cell == Cell::SecretDoor);
        let mut safe = walkable.clone();
        let mut free = level.cells.map(|&cell| cell == Cell::Floor);
        for &(pos, tile) in &stock.tiles {
            assert!(std::mem::take(&mut free[pos]), "seed {seed}: {pos:?} is taken");
            let kind = &catalogue.tiles[tile.index()];
            let harms = kind.entry.has_tag("hazard") || kind.entry.has_tag("trap");
            assert!(!harms || is_far(pos), "seed {seed}");
            walkable[pos] = !kind.solid;
            safe[pos] = !kind.solid && !harms;
        }
        assert_eq!([components(&walkable).len(), components(&safe).len()], [1, 1], "seed {seed}");
        for &(pos, kind) in &stock.monsters {
            for tile in pos.body(catalogue.actors[kind.index()].size) {
                assert!(std::mem::take(&mut free[tile]) && is_far(tile), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_usual_level_holds_a_fair_share_of_monsters_and_treasure() {
    let catalogue = Content::shipped().catalogue().clone();
    for (seed, (depth, generator)) in (0..60).zip((1..).zip(GENERATORS).cycle()) {
        let (level, stock) = stocked(generator, None, seed, depth);
        let is_chest = |tile: TileId| catalogue.tiles[tile.index()].entry.key == "chest";
        let chests: Vec<Pos> =
            stock.tiles.iter().filter(|(_, tile)| is_chest(*tile)).map(|&(pos, _)| pos).collect();
        let monsters = stock.monsters.len();
        assert!((40..=60).contains(&monsters), "seed {seed}: {monsters} monsters");
        assert!((5..=9).contains(&chests.len()), "seed {seed}: {} chests", chests.len());
        let secrets: Vec<_> = level.chambers.iter().filter(|chamber| chamber.secret).collect();
        assert!(!secrets.is_empty(), "seed {seed}");
        assert!(secrets.iter().all(|closet| chests.iter().any(|pos| closet.tiles.contains(pos))));
    }
}
