//! `arena-client swarm` against a real server.

use arena_tests::{QUICK_WIN, Server, client_command};

fn swarm(server: &Server, rooms: &str) -> std::process::Output {
    let arguments = ["swarm", &server.url(), "--rooms", rooms, "--players", "2", "--seconds", "3"];
    client_command().args(arguments).output().unwrap()
}

#[test]
fn a_swarm_fights_and_prints_one_line_of_figures() {
    let output = swarm(&Server::start(&QUICK_WIN), "2");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let line: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!([&line["clients"], &line["dropped"], &line["desyncs"]], [4, 0, 0]);
    for figure in ["ticks_per_s", "bytes_per_client_s", "sent_frames_per_client_s", "ack_p99_ms"] {
        assert!(line[figure].as_f64().is_some_and(|value| value > 0.0), "{line}");
    }
    assert!(line["frames_per_client_s"].as_f64() < line["ticks_per_s"].as_f64(), "{line}");
}

#[test]
fn a_swarm_that_cannot_get_its_rooms_fails_without_figures() {
    let output = swarm(&Server::start(&[("ARENA_MAX_ROOMS", "1")]), "2");
    assert!(!output.status.success() && output.stdout.is_empty());
    assert_eq!(String::from_utf8_lossy(&output.stderr).lines().count(), 1);
}
