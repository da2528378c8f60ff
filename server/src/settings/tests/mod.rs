//! Settings from files and variables, right and wrong.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::sources::{keys, variable_name};
use super::*;

const SAMPLE: &str = include_str!("../../../samples/every-key.yml");
/// One for each version of the format, with all of its keys. They are never edited.
const VERSION_SAMPLES: [&str; FORMAT_VERSION as usize] = [
    include_str!("../../../samples/settings-v1.yml"),
    include_str!("../../../samples/settings-v2.yml"),
];

/// The folder is left out of messages and paths, so that they can be compared.
fn load(
    yaml: impl AsRef<[u8]>,
    variables: &[(&str, &str)],
) -> Result<(Value, Vec<String>), String> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("arena.yml");
    fs::write(&file, yaml).unwrap();
    let tidy = |text: String| text.replace(&format!("{}/", folder.path().display()), "");
    let variables = variables.iter().map(|(name, value)| (name.into(), value.into()));
    let loaded = Loaded::new(Some(&file), variables).map_err(|error| tidy(error.to_string()))?;
    let json = tidy(serde_json::to_string(&loaded.settings).unwrap());
    Ok((serde_json::from_str(&json).unwrap(), loaded.warnings.into_iter().map(tidy).collect()))
}

fn values(yaml: impl AsRef<[u8]>, variables: &[(&str, &str)]) -> Value {
    load(yaml, variables).unwrap().0
}

#[test]
fn the_stored_sample_sets_every_key() {
    let (sample, defaults) = (values(SAMPLE, &[]), values("", &[]));
    assert_eq!(defaults, serde_json::to_value(Settings::default()).unwrap());
    assert_eq!(sample.as_object().unwrap().len(), keys().len());
    for key in keys().iter().filter(|key| *key != "version") {
        assert_ne!(sample[key], defaults[key], "{key}");
    }
    assert_eq!(sample["publicUrl"], "https://example.org:8443/arena/");
    assert_eq!(sample["trustedProxies"], json!(["127.0.0.1/32", "10.0.0.0/8"]));
    assert_eq!([&sample["password"], &sample["adminToken"]], ["********"; 2]);
}

#[test]
fn the_keys_of_each_version_mean_what_they_did() {
    let current = values(SAMPLE, &[]);
    for sample in VERSION_SAMPLES {
        let (loaded, warnings) = load(sample, &[]).unwrap();
        assert_eq!(warnings, [""; 0]);
        for (key, _) in sample.lines().skip(1).filter_map(|line| line.split_once(": ")) {
            assert!(!loaded[key].is_null() && loaded[key] == current[key], "{key}");
        }
    }
}

#[test]
fn quotes_and_spaces_that_a_secret_has_kept_are_used_and_warned_about() {
    for (value, cause) in [("\"pw123\"", "quotes"), ("'pw123'", "quotes"), ("pw123 ", "space")] {
        let loaded = Loaded::new(None, [("ARENA_PASSWORD".into(), value.into())]).unwrap();
        assert_eq!(loaded.settings.password.unwrap().reveal(), value);
        let [warning] = &loaded.warnings[..] else { panic!("{:?}", loaded.warnings) };
        assert!(warning.starts_with("ARENA_PASSWORD") && warning.contains(cause), "{warning}");
        assert!(!warning.contains("pw123"));
    }
    assert!(load("", &[("ARENA_MOTD", "\"Hi\"")]).unwrap().1[0].contains("quotes"));
    assert_eq!(load("", &[("ARENA_MOTD", "\"Hi\" or \"Ho\"")]).unwrap().1, [""; 0]);
    assert!(load("", &[("ARENA_ROWS", "\"x\"")]).unwrap_err().contains("--env-file"));
}

#[test]
fn a_secret_in_a_file_that_is_probably_not_what_was_meant_is_warned_about_unquoted() {
    let cases = [
        ("“pw123”", "curly quotes"),
        ("${pw123}", "no variable is expanded"),
        ("' pw123'", "space"),
        ("Null", "none is set"),
    ];
    for (written, cause) in cases {
        let (_, warnings) = load(format!("password: {written}"), &[]).unwrap();
        let [warning] = &warnings[..] else { panic!("{written}: {warnings:?}") };
        assert!(warning.contains(cause) && !warning.contains("pw123"), "{warning}");
    }
    let error = load("password:pw123", &[]).unwrap_err();
    assert!(error.contains("a space after each colon") && !error.contains("pw123"), "{error}");
}

#[test]
fn a_secret_under_a_misspelt_variable_stops_the_start() {
    for name in ["ARENA_PASWORD", "ARENA_PASSWORD_FLE", "ARENA_ADMIN_TOKN", "arena_password"] {
        let error = load("", &[(name, "Secret1")]).unwrap_err();
        assert!(error.contains("did you mean") && !error.contains("Secret1"), "{error}");
    }
    assert!(load("password: x", &[("ARENA_PASWORD", "Secret1")]).is_ok(), "another one is set");
}

#[cfg(unix)]
#[test]
fn the_platforms_port_and_state_directory_count_where_nothing_of_ours_is_set() {
    let platform = [("PORT", "8080"), ("STATE_DIRECTORY", "/var/lib/arena:/var/lib/other")];
    let placed = |yaml, ours: &[_]| {
        let settings = values(yaml, &[ours, &platform].concat());
        ["bind", "dataDir"].map(|key| settings[key].clone())
    };
    assert_eq!(placed("", &[]), ["0.0.0.0:8080", "/var/lib/arena"]);
    assert_eq!(placed("bind: :7777", &[("ARENA_DATA_DIR", "/data")]), ["0.0.0.0:7777", "/data"]);
    assert_eq!(load("", &[("PORT", "web")]).unwrap().1, ["PORT is ignored: \"web\" is not a port"]);
}

#[test]
fn an_interval_needs_a_unit_that_means_one_thing() {
    let every =
        |text| load(format!("backupEvery: {text}"), &[]).map(|it| it.0["backupEvery"].clone());
    for text in ["24h", "1 Day", "daily", "23h 60m"] {
        assert_eq!(every(text), Ok("1day".into()), "{text}");
    }
    assert_eq!(every("off"), Ok(Value::Null));
    for text in ["24", "30M", "5ms", "999999years"] {
        assert!(every(text).unwrap_err().contains("such as 30m, 12h or 7d"), "{text}");
    }
}

#[test]
fn text_is_kept_as_written() {
    let motd = "a:\u{A0}b  “c” #1 ";
    assert_eq!(values(format!("motd: \"{motd}d\""), &[])["motd"], format!("{motd}d"));
}

#[test]
fn every_key_has_a_variable() {
    let lines = SAMPLE.lines().skip(2).filter_map(|line| line.split_once(": "));
    let named: Vec<_> = lines.map(|(key, value)| (variable_name(key), value)).collect();
    let bare = |value: &'static str| match value.strip_prefix('[') {
        Some(list) => list.trim_end_matches(']'),
        None => value.trim_matches('"'),
    };
    let variables: Vec<_> = named.iter().map(|(name, value)| (&**name, bare(value))).collect();
    assert!(variables.contains(&("ARENA_MAX_ROOMS", "20")));
    assert!(variables.contains(&("ARENA_NEIGHBORS_REQUIRED_TO_REMAIN_A_WALL", "2")));
    assert_eq!(load("", &variables), load(SAMPLE, &[]));
}

#[test]
fn a_variable_beats_the_file_unless_it_is_empty() {
    let settings = values("rows: 30\ncolumns: 40", &[("ARENA_ROWS", "31"), ("ARENA_COLUMNS", "")]);
    assert_eq!([&settings["rows"], &settings["columns"]], [31, 40]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let messy = format!("\u{FEFF}{SAMPLE}")
        .replace('\n', "\r\n")
        .replace("gameTitle", "GAME_TITLE")
        .replace("halls", "Halls")
        .replace("glyph", "GLYPH")
        .replace("Shift+K", "shift + k")
        .replace("rows: 30", "Rows: '30'")
        .replace("true", "yes");
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(values(&messy, &[]), values(SAMPLE, &[]));
    assert_eq!(values(utf16, &[]), values(SAMPLE, &[]));
}

#[test]
fn what_check_config_prints_is_a_settings_file() {
    let mut printed = values(SAMPLE, &[]);
    assert!(load(printed.to_string(), &[]).unwrap_err().contains("the mask"));
    for secret in ["password", "adminToken", "databaseUrl"] {
        printed[secret] = Value::Null;
    }
    assert_eq!(values(printed.to_string(), &[]), printed);
}

#[test]
fn a_wrong_value_gets_its_file_line_key_and_range() {
    let cases = [
        ("rows: 19", "rows: expected a whole number from 20 to 250, found `19`"),
        ("columns: 300", "columns: expected a whole number from 20 to 250, found `300`"),
        ("wallCreationProbability: 100", "from 0 to 99, found `100`"),
        ("neighborsRequiredToRemainAWall: 0", "from 1 to 9, found `0`"),
        ("neighborsRequiredToCreateAWall: 10", "from 1 to 9, found `10`"),
        ("numberOfPasses: 0", "from 1 to 4294967295, found `0`"),
        ("hitPoints: lots", "from 1 to 100000, found `lots`"),
        ("colums: 30", "unknown key `colums`; did you mean `columns`?"),
        ("skin: glyf", "unknown skin `glyf`; did you mean `glyph`?"),
        ("shoot: Spcae", "did you mean `Space`?"),
        ("shoot: z", "shoot: `Z` is bound to moveUp too"),
        ("MoveUp: Y", "`moveUp` is given twice"),
        ("bind: 7777", "expected an address and a port"),
        ("publicUrl: example.org", "expected an address such as https://"),
        ("trustedProxies: [proxy]", "trustedProxies[0]: expected an IP address"),
        ("databaseUrl: mysql://db/arena", "expected an address such as postgres://"),
        ("shardAddress: arena-0", "expected a host and a port"),
        (r#"backupDir: "C:\temp""#, "use single quotes"),
        ("logLevel: loud", "expected off, error, warn"),
    ];
    for (line, message) in cases {
        let error = load(format!("moveUp: Z\n{line}"), &[]).unwrap_err();
        assert!(error.starts_with("arena.yml:2: ") && error.contains(message), "{error}");
    }
    assert!(load("novelty: 1\nversion: 3", &[]).unwrap_err().contains("up to version 2, not 3"));
    let error = load("", &[("ARENA_MAX_ROOMS", "0")]).unwrap_err();
    assert_eq!(error, "ARENA_MAX_ROOMS: expected a whole number from 1 to 100000, found `0`");
}

#[test]
fn likely_mistakes_are_warned_about() {
    let (_, warnings) =
        load("password: # none\nmotd: !hi", &[("ARENA_MAX_ROMS", "3"), ("HOME", "/")]).unwrap();
    assert_eq!(
        warnings,
        [
            "arena.yml:1: password: has no value, so none is set; if one was meant, put it in quotes",
            "arena.yml:2: motd: YAML drops text that starts with `!`; put it in quotes",
            "ARENA_MAX_ROMS is ignored: unknown setting `MAX_ROMS`; did you mean `MAX_ROOMS`?",
        ]
    );
}

#[test]
fn text_that_a_comment_cuts_short_loads_with_a_warning() {
    let (settings, warnings) =
        load("motd: Room #1\npassword: Secret #1\nrows: 30 # tall", &[]).unwrap();
    assert_eq!((&settings["motd"], warnings.len()), (&json!("Room"), 2), "{warnings:?}");
    assert!(!warnings.concat().contains("Secret"));
}

#[test]
fn a_secret_that_was_written_is_used_as_written_or_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("arena.yml");
    let marked = ('!'..='~').flat_map(|c| [format!("{c}Secret1"), format!("{c}Secret 1")]);
    for written in marked.chain(["007", "1e3", "No", "{}", "[]"].map(String::from)) {
        fs::write(&file, format!("password: {written}")).unwrap();
        match Loaded::new(Some(&file), []) {
            Ok(loaded) => assert_eq!(loaded.settings.password.expect(&written).reveal(), written),
            Err(error) => assert!(!error.to_string().contains("Secret"), "{error}"),
        }
    }
}

#[test]
fn an_action_whose_default_is_taken_gets_the_key_that_came_free() {
    let (settings, warnings) =
        load("moveLeft: q\nmoveUp: a\nhelp: control++\ndash: ж", &[]).unwrap();
    assert_eq!([&settings["ability1"], &settings["help"], &settings["dash"]], ["W", "Ctrl++", "Ж"]);
    assert_eq!(warnings, ["`Q` is taken, so ability1 is bound to `W`"]);
}

#[test]
fn a_secret_can_come_from_a_file() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let from_file = ("ARENA_PASSWORD_FILE", file.path().to_str().unwrap());
    assert!(load("", &[from_file]).unwrap_err().ends_with("is empty"));
    fs::write(&file, "open sesame\r\n").unwrap();
    let loaded = Loaded::new(None, [(from_file.0.into(), from_file.1.into())]).unwrap();
    assert!(!format!("{loaded:?}").contains("sesame"));
    assert_eq!(loaded.settings.password.unwrap().reveal(), "open sesame");
    assert!(load("", &[from_file, ("ARENA_PASSWORD", "x")]).unwrap_err().contains("is set too"));
}

mod packs;
