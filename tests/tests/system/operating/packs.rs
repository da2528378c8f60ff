//! Content packs: `check-content`, their warnings, and their sprites over HTTP.

use std::fs;
use std::path::Path;

use super::*;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared-sim/examples");
const SLOPPY: &str = "abilities:\n  swipe: { name: '', tags: [covr] }";

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
    }
    folder
}

/// Whether it passed, its stdout and its stderr. Strong heroes keep the fights short.
fn check(folder: &Path, flags: &[&str]) -> (bool, String, String) {
    let mut command = server_command();
    command.env("ARENA_ATTACK", "2000").arg("check-content").arg(folder).args(flags);
    let output = command.output().unwrap();
    let [out, log] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.success(), out, log)
}

#[test]
fn the_worked_example_passes_without_a_warning_and_every_boss_is_beaten() {
    let (passed, report, log) = check(Path::new(EXAMPLES), &["--strict", "--budget", "5m"]);
    assert!(passed, "{report}{log}");
    assert!(
        report.contains("frost_wyrm/frost_wyrm.yml\n")
            && report.contains("adds bosses: frost_wyrm\n")
    );
    assert!(report.contains("frost_wyrm/sprites/ice_imp.png\n  draws ice_imp"), "{report}");
    let bosses = arena_sim::Content::shipped().catalogue().bosses.len() + 1;
    assert_eq!(report.matches("four that cannot die: victory").count(), bosses, "{report}");
}

/// The samples are never edited: a new version gets one of its own.
#[test]
fn a_pack_of_each_format_version_loads_and_its_boss_is_beaten() {
    for (sample, boss) in [("content-1", "frost_wyrm"), ("content-2", "moles")] {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(sample);
        let (passed, report, log) = check(&folder, &["--budget", "5m"]);
        let (_, fights) = report.split_once(&format!("Bots against {boss}\n")).expect(&log);
        let immortals = fights.lines().nth(2).unwrap();
        assert!(passed && immortals.contains("cannot die: victory"), "{report}{log}");
    }
}

#[test]
fn each_file_is_accounted_for_and_warnings_fail_only_when_strict() {
    let folder = folder_with(&[
        ("a/rules.yml", "hints: { mine: One }\nstatuses: { slowed: { name: Slow } }"),
        ("b/rules.yml", "hints: { mine: Two }"),
        ("b/empty.yml", ""),
        ("b/wyrm.yml.txt", ""),
    ]);
    let (passed, report, log) = check(folder.path(), &[]);
    let expected = "a/rules.yml\n  adds hints: mine\n  replaces shipped statuses: slowed\n\
        b/empty.yml\n  holds no entries\n\
        b/rules.yml\n  replaces hints of a/rules.yml: mine\n\
        b/wyrm.yml.txt\n  left unread, since its name does not end in .yml";
    assert!(passed && report.starts_with(expected), "{report}");
    assert!(log.contains("warning: b/wyrm.yml.txt: not read"), "{log}");
    assert!(!check(folder_with(&[("wyrm.yml.txt", "")]).path(), &["--strict"]).0);
}

#[test]
fn a_file_that_does_not_load_is_a_fault_with_its_line() {
    let folder = folder_with(&[("mine/boss.yml", "\nbosses: { mine: { name: Mine } }")]);
    let (passed, _, log) = check(folder.path(), &[]);
    assert!(!passed && log.starts_with("error: mine/boss.yml:2"), "{log}");
    let (passed, _, log) = check(&folder.path().join("mine/boss.yml"), &[]);
    assert!(!passed && log.contains("name the folder that holds it"), "{log}");
}

#[test]
fn a_boss_that_cannot_be_beaten_gets_a_warning() {
    let boss = "statuses: { solid: { name: Solid, flags: [immune] } }
actors:
  wall:
    name: Wall
    role: boss
    triggers: [{ when: pulse, user: [{ status: { status: solid, seconds: 5 } }] }]
abilities: { idle: { name: Idle } }
bosses:
  wall:
    name: Wall
    hitPoints: 1000000
    phases: [{ actor: wall, at: 100, pause: 9, attacks: [{ ability: idle, weight: 1 }] }]";
    let (passed, report, log) =
        check(folder_with(&[("wall.yml", boss)]).path(), &["--budget", "1s"]);
    assert!(passed && log.contains("warning: wall: bots that cannot die did not win"), "{log}");
    assert!(!report.split("Bots against wall").nth(1).unwrap().contains("victory"), "{report}");
}

#[test]
fn warnings_about_content_are_shown_at_the_start_at_a_reload_and_by_both_checks() {
    let folder = folder_with(&[("mine.yml", SLOPPY)]);
    let setting = ("ARENA_CONTENT_DIR", folder.path().to_str().unwrap());
    let server = Server::start(&[setting]);
    let check_config = server_command().arg("check-config").envs([setting]).output().unwrap();
    let reports = [
        server.log(),
        operate(&server, &["reload"]).unwrap(),
        String::from_utf8(check_config.stderr).unwrap(),
        check(folder.path(), &[]).2,
    ];
    for report in reports {
        assert_eq!(report.matches("mine.yml:2").count(), 2, "{report}");
        assert!(report.contains("did you mean `cover`?") && report.contains("name is empty"));
    }
}

#[test]
fn sprites_are_served_for_good_under_their_version_and_follow_a_reload() {
    let folder = folder_with(&[("mine/sprites/.keep", "")]);
    let install = |name: &str| {
        let example = Path::new(EXAMPLES).join("frost_wyrm/sprites").join(name);
        fs::copy(&example, folder.path().join("mine/sprites/cave_tyrant.png")).unwrap();
        fs::read(example).unwrap()
    };
    let first = install("frost_wyrm.png");
    let server = Server::start(&[("ARENA_CONTENT_DIR", folder.path().to_str().unwrap())]);
    let url =
        || format!("/{}", server.get("/api/sprites").json()["sprites"][0]["url"].as_str().unwrap());
    let (old_url, reply) = (url(), server.get(&url()));
    assert!(reply.body == first && reply.header("cache-control").unwrap().contains("immutable"));

    let second = install("ice_imp.png");
    assert!(operate(&server, &["reload"]).unwrap().contains("sprites"));
    assert!(url() != old_url && server.get(&url()).body == second);
    assert_eq!(server.get(&old_url).header("cache-control"), Some("no-store"));
    assert_eq!(server.get("/api/sprites/..%2Fmine.png").status, 404);
}
