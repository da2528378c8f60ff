//! The server's commands that need no running server, and what the base settings do to them.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use arena_tests::server_command;
use serde_json::Value;

/// Stdout on success, and stderr on failure.
pub fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn run(arguments: &str, variables: &[(&str, &str)]) -> Result<String, String> {
    outcome(server_command().args(arguments.split(' ')).envs(variables.iter().copied()))
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A lone hero who never dodges loses quickly, which keeps these runs short.
const SHORT_RUN: &str = "simulate --players 1 --policy turret --boss cave_tyrant";

#[test]
fn flags_beat_variables_which_beat_the_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "bind: 127.0.0.1:1\nmaxRooms: 1\nrows: 21\npassword: sesame").unwrap();
    let variables = [("ARENA_BIND", "127.0.0.1:2"), ("ARENA_MAX_ROOMS", "2")];
    let check = format!("check-config {} --bind 127.0.0.1:3", file.path().display());
    let printed = run(&check, &variables).unwrap();
    let settings: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!([&settings["rows"], &settings["maxRooms"]], [21, 2]);
    assert_eq!(settings["bind"], "127.0.0.1:3");
    assert!(!printed.contains("sesame"));

    fs::write(&file, "\nrows: 7").unwrap();
    assert!(run(&check, &[]).unwrap_err().contains(":2: rows: expected a whole number from 20"));
}

#[test]
fn the_manual_gives_every_setting_with_its_default() {
    let manual = include_str!("../../../docs/settings.md");
    let defaults: Value = serde_json::from_str(&run("check-config", &[]).unwrap()).unwrap();
    for (key, default) in defaults.as_object().unwrap() {
        let names_it =
            |line: &&str| line.split(" | ").next().unwrap().contains(&format!("`{key}`"));
        let row = manual
            .lines()
            .filter(|line| line.starts_with(['|', '`']))
            .find(names_it)
            .unwrap_or_else(|| panic!("{key} is missing"));
        let default = default.as_str().map_or(default.to_string(), str::to_owned);
        let has_none = ["", "null", "[]"].contains(&default.as_str()) || key == "dataDir";
        assert!(has_none || row.contains(&format!("`{default}`")), "{key} is {default}: {row}");
    }
}

#[test]
fn map_prints_consecutive_seeds_with_an_empty_line_between() {
    let [first, second] = [7, 8].map(|seed| run(&format!("map --seed {seed}"), &[]).unwrap());
    assert_ne!(first, second);
    assert_eq!(run("map --seed 7 --count 2", &[]).unwrap(), format!("{first}\n{second}"));
}

#[test]
fn each_mode_has_a_level_size_of_its_own() {
    let size = |mode: &str, variables: &[_]| {
        let map = run(&format!("map --mode {mode}"), variables).unwrap();
        (map.lines().next().unwrap().len(), map.lines().count())
    };
    let arena = [("ARENA_COLUMNS", "30"), ("ARENA_ROWS", "20")];
    let descent = [("ARENA_DESCENT_COLUMNS", "70"), ("ARENA_DESCENT_ROWS", "50")];
    assert_eq!([size("arena", &arena), size("descent", &arena)], [(30, 20), (85, 64)]);
    assert_eq!([size("arena", &descent), size("descent", &descent)], [(64, 48), (70, 50)]);
}

#[test]
fn each_level_setting_changes_the_level() {
    let map = |variable| run("map", &[variable]).unwrap();
    let walls = |variable| map(variable).matches('#').count();
    let rising = [
        ("ARENA_WALL_CREATION_PROBABILITY", "25", "45"),
        ("ARENA_NEIGHBORS_REQUIRED_TO_REMAIN_A_WALL", "5", "3"),
        ("ARENA_NEIGHBORS_REQUIRED_TO_CREATE_A_WALL", "7", "5"),
    ];
    for (name, fewer, more) in rising {
        assert!(walls((name, fewer)) < walls((name, more)), "{name}");
    }
    assert_ne!(map(("ARENA_NUMBER_OF_PASSES", "1")), map(("ARENA_NUMBER_OF_PASSES", "10")));
    let halls = map(("ARENA_LEVEL_GENERATOR", "halls"));
    assert_eq!(halls, run("map --generator HALLS", &[]).unwrap());
    assert_ne!(halls, run("map", &[]).unwrap());
}

#[test]
fn hit_points_and_attack_change_the_fight() {
    let fight = |variable, figure: &str| {
        json_lines(&run(SHORT_RUN, &[variable]).unwrap())[0][figure].as_u64().unwrap()
    };
    let lasts = |points| fight(("ARENA_HIT_POINTS", points), "ticks");
    assert!(lasts("5") < lasts("200"));
    let leaves = |attack| fight(("ARENA_ATTACK", attack), "boss_health_percent");
    assert!(leaves("100") < leaves("1"));
}

#[test]
fn two_processes_reach_equal_hashes_however_many_threads_they_use() {
    let runs = "simulate --players 2 --policy turret --seed 5 --runs 3";
    let [one, three] = [1, 3].map(|jobs| run(&format!("{runs} --jobs {jobs}"), &[]).unwrap());
    assert_eq!(one, three);
    let lines = json_lines(&one);
    assert_eq!(lines.iter().map(|line| &line["seed"]).collect::<Vec<_>>(), [5, 6, 7]);
    assert_eq!(lines.iter().map(|line| line["hash"].as_str()).collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn a_run_can_be_traced_recorded_and_verified() {
    let folder = tempfile::tempdir().unwrap();
    let [trace, replay] = ["trace", "replay"].map(|name| folder.path().join(name));
    let (trace, replay) = (trace.display(), replay.display());
    let summary = run(&format!("{SHORT_RUN} --trace {trace} --record {replay}"), &[]).unwrap();
    assert_eq!(summary, run(SHORT_RUN, &[]).unwrap());
    run(&format!("verify {replay}"), &[]).unwrap();
    run(&format!("verify {trace}"), &[]).unwrap_err();

    let lines = json_lines(&fs::read_to_string(trace.to_string()).unwrap());
    assert_eq!(lines[0], serde_json::json!({ "tick_hz": 30, "players": 1 }));
    assert_eq!(lines.last().unwrap()["tick"], json_lines(&summary)[0]["ticks"]);
    assert!(lines[1]["tiles"].as_array().unwrap().len() > 20);
    for (tick, line) in lines[1..].iter().enumerate() {
        let entities = line["entities"].as_array().unwrap();
        let ids: BTreeSet<_> = entities.iter().map(|entity| entity["id"].as_u64()).collect();
        assert_eq!((line["tick"].as_u64(), ids.len()), (Some(tick as u64), entities.len()));
    }
}

#[test]
fn wrong_arguments_are_named() {
    let cases = [
        ("simulate --boss brodmother", "did you mean `broodmother`?"),
        ("simulate --class paladin", "the choices are"),
        ("simulate --players 9", "1..=8"),
        ("map --generator labyrinth", "cave, halls, tunnels"),
        ("check-config missing.yml", "missing.yml: cannot be read"),
    ];
    for (arguments, message) in cases {
        let error = run(arguments, &[]).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
    assert!(run("completions zsh", &[]).unwrap().contains("check-config"));
}
