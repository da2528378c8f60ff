//! Kicks, bans, blocked names and corrections to the hall of fame.

use super::*;

#[tokio::test]
async fn status_shows_ids_and_addresses_and_kick_takes_an_id() {
    let server = Server::start(&[]);
    let host = Player::host(&server, "Al").await;
    let code = host.code();
    let mut guests =
        [Player::join(&server, "李雷", &code).await, Player::join(&server, "Cy", &code).await];
    let ids = guests.each_ref().map(|guest| guest.me().unwrap().id.0.to_string());
    let member =
        |server: &Server| operate_json(server, &["status"])["rooms"][0]["members"][2].clone();
    server.until("all are listed", |server| member(server)["name"] == "Cy").await;
    assert_eq!(
        (member(&server)["id"].to_string(), &member(&server)["address"]),
        (ids[1].clone(), &json!("127.0.0.1"))
    );
    let table = operate(&server, &["status", "--table"]).unwrap();
    let row: Vec<_> =
        table.lines().find(|line| line.ends_with("李雷")).unwrap().split_whitespace().collect();
    assert_eq!(row, [&code, "lobby", "arena", &ids[0], "1", "connected", "127.0.0.1", "李雷"]);

    assert!(
        operate(&server, &["kick", &code, "--member", "99"]).unwrap_err().contains("the id 99")
    );
    operate(&server, &["kick", &code, "--member", &ids[0]]).unwrap();
    operate(&server, &["kick", &code, &ids[1]]).unwrap();
    for guest in &mut guests {
        assert_eq!(guest.refused().await.reason, "kicked");
    }
}

#[tokio::test]
async fn a_ban_acts_at_once_outlasts_a_restart_and_is_lifted_or_expires() {
    let mut server = Server::start(&[]);
    let mut player = Player::host(&server, "Al").await;
    let (code, id) = (player.code(), player.me().unwrap().id.0.to_string());
    assert!(operate(&server, &["ban", "192.0.2.1"]).unwrap().ends_with("Members removed: 0\n"));
    let answer =
        operate(&server, &["ban", "--room", &code, "--member", &id, "--for", "7d"]).unwrap();
    assert!(answer.starts_with("Banned 127.0.0.1 until") && answer.ends_with(": 1\n"), "{answer}");
    assert_eq!(player.refused().await.reason, "banned");

    server.restart();
    assert_eq!(refusal(&server, Destination::NewRoom).await, "banned");
    let bans = operate_json(&server, &["bans"]);
    let ban =
        bans["bans"].as_array().unwrap().iter().find(|ban| ban["address"] == "127.0.0.1").unwrap();
    assert_eq!(ban["until"].as_u64().unwrap() - ban["since"].as_u64().unwrap(), 7 * 86_400);
    operate(&server, &["unban", "::ffff:127.0.0.1"]).unwrap();
    assert!(operate(&server, &["unban", "127.0.0.1"]).unwrap_err().contains("not banned"));
    Player::host(&server, "Al").await;

    operate(&server, &["ban", "127.0.0.9/8", "--for", "1s"]).unwrap();
    server
        .until("it expires", |server| {
            !operate(server, &["bans", "--table"]).unwrap().contains("127.")
        })
        .await;
    Player::host(&server, "Al").await;
}

#[test]
fn a_ban_that_makes_no_sense_is_refused_with_the_cause() {
    let server = Server::start(&[]);
    assert!(operate(&server, &["ban", "2001:db8::7"]).unwrap().contains("2001:db8::/64 for good"));
    operate(&server, &["ban", "192.0.2.0/24"]).unwrap();
    let cases: [(&[&str], _); 5] = [
        (&["ban", "example.org"], "expected an IP address"),
        (&["ban", "192.0.2.1", "--for", "7"], "such as 30m, 12h or 7d"),
        (&["ban", "--room", "AAAAAAA"], "--member"),
        (&["ban", "--room", "AAAAAAA", "--member", "1"], "no open room"),
        (&["unban", "192.0.2.1"], "as part of 192.0.2.0/24"),
    ];
    for (arguments, cause) in cases {
        let error = operate(&server, arguments).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[tokio::test]
async fn a_blocked_name_is_refused() {
    let server = Server::start(&[("ARENA_BLOCKED_NAMES", "admin, the host")]);
    let mut player = Player::connect(&server.url(), hello("The Host", Destination::NewRoom)).await;
    assert!(player.refused().await.text.contains("name"));
    Player::host(&server, "The Ghost").await;
}

#[tokio::test]
async fn renaming_and_removing_a_score_reach_its_replay_and_last() {
    let mut server = Server::start(&QUICK_WIN);
    let (rude, other) = tokio::join!(win(&server, "Rude'Name"), win(&server, "Al"));
    let found = operate_json(&server, &["scores", "list", "--name", "rude'"]);
    assert_eq!(
        (found["scores"].as_array().unwrap().len(), &found["scores"][0]["id"]),
        (1, &json!(rude))
    );
    assert!(replay_names(&server, &rude, "Rude'Name"));

    let rename = |old, new| operate(&server, &["scores", "rename", &rude.to_lowercase(), old, new]);
    assert!(rename("Al", "Bo").unwrap_err().contains("its names are"));
    assert!(rename("Rude'Name", "\u{200B}").unwrap_err().contains("1 to 16"));
    rename("rude'name", "Polite").unwrap();
    operate(&server, &["scores", "remove", &other]).unwrap();
    assert!(operate(&server, &["scores", "remove", &other]).unwrap_err().contains("no result has"));

    server.restart();
    let page = server.get("/api/scores").json();
    assert_eq!(
        (&page["total"], &page["scores"][0]["heroes"][0]["name"]),
        (&json!(1), &json!("Polite"))
    );
    assert!(replay_names(&server, &rude, "Polite") && !replay_names(&server, &rude, "Rude"));
    assert_eq!(server.get(&format!("/api/replays/{other}")).status, 404);
    let table = operate(&server, &["scores", "list", "--table"]).unwrap();
    assert!(
        table.lines().nth(1).is_some_and(|row| row.starts_with(&rude) && row.ends_with("Polite"))
    );
    assert_eq!(server.metric("storage_errors_total"), 0.0);
}
