//! `reload` and SIGHUP on a running server.

use std::fs;

use super::*;

struct Configured {
    server: Server,
    home: tempfile::TempDir,
}

impl Configured {
    fn new(settings: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("arena.yml");
        fs::write(&file, settings).unwrap();
        Self { server: Server::start(&[ENDLESS, ("ARENA_CONFIG", file.to_str().unwrap())]), home }
    }

    fn write(&self, name: &str, text: &str) {
        let file = self.home.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).and_then(|()| fs::write(file, text)).unwrap();
    }

    fn reload(&self, settings: &str) -> Result<String, String> {
        self.write("arena.yml", settings);
        operate(&self.server, &["reload"])
    }

    fn motd(&self) -> Value {
        self.server.get("/api/config").json()["motd"].clone()
    }
}

fn with_password(password: &str, hello: Hello) -> Hello {
    Hello { password: Some(password.into()), ..hello }
}

#[tokio::test]
async fn a_reload_applies_what_it_can_names_the_rest_and_keeps_seats_and_fights() {
    let it = Configured::new("motd: Before\npassword: old");
    let newcomer = |password| with_password(password, hello("Al", Destination::NewRoom));
    let mut host = Player::enter(&it.server, newcomer("old")).await;
    host.start(arena()).await;

    it.write("packs/mine/oath.yml", "hints: { mine: Mind the gap. }");
    let changed = "motd: After\npassword: cafe\u{301}\nmaxRooms: 2\ncontentDir: packs\nshard: 3";
    let report = it.reload(changed).unwrap();
    assert!(report.contains("motd, contentDir, password, maxRooms, content."), "{report}");
    assert!(report.contains("need a restart: shard") && !report.contains("cafe"), "{report}");
    assert_eq!((it.motd(), it.server.metric("arena_max_rooms")), (json!("After"), 2.0));
    let mut late = Player::connect(&it.server.url(), newcomer("old")).await;
    assert_eq!(late.refused().await.reason, "password");
    assert!(Player::enter(&it.server, newcomer("caf\u{E9}")).await.code().starts_with('A'));

    let tick = host.tick();
    let mut back = Player::enter(&it.server, with_password("old", host.claim())).await;
    back.until("its fight goes on", |player| player.tick() > tick + 5 && player.seat().is_some())
        .await;
    assert!(it.reload(changed).unwrap().contains("need a restart: shard"), "until it is done");
    assert!(it.reload("").unwrap().contains("no password any more"));
}

#[test]
fn a_reload_of_wrong_files_changes_nothing() {
    let it = Configured::new("motd: Before");
    it.write("bad/boss.yml", "bosses: { mine: { name: Mine } }");
    it.write("art/sprites/cave_tyrant.png", "no picture");
    let cases = [
        ("motd: After\nrows: 5", "arena.yml:2: rows"),
        ("motd: After\npassword: !Secret1", "arena.yml:2: password"),
        ("motd: After\ncontentDir: bad", "boss.yml:1"),
        ("motd: After\ncontentDir: art", "not a whole PNG"),
    ];
    for (settings, cause) in cases {
        let error = it.reload(settings).unwrap_err();
        assert!(error.contains("nothing was changed") && error.contains(cause), "{error}");
        assert_eq!(it.motd(), "Before");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn sighup_reloads_and_never_stops_the_server() {
    let it = Configured::new("motd: Before");
    it.write("arena.yml", "motd: [");
    signal(&it.server.process, "HUP");
    it.server.until("the fault is logged", |server| server.log().contains("cannot reload")).await;
    it.write("arena.yml", "motd: After\nbackupEvery: 1d");
    signal(&it.server.process, "HUP");
    it.server.until("backups begin", |server| server.log().contains("written and checked")).await;
    assert_eq!(it.motd(), "After");
}
