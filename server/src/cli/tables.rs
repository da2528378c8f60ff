//! The admin address's JSON answers as tables for a person. Players' names are always in the last
//! column, where no script or emoji can shift the others.

use std::time::Duration;

use serde_json::Value;

use crate::words::utc_time;

pub(super) fn status(status: &Value) -> String {
    let rooms = list(&status["rooms"]);
    let uptime = Duration::from_secs(status["uptimeSeconds"].as_u64().unwrap_or_default());
    let [version, fights, players, spectators] =
        ["version", "fights", "players", "spectators"].map(|key| cell(&status[key]));
    let mut text = format!(
        "Arena {version}, up {}. Rooms: {}, fights: {fights}, players: {players}, spectators: {spectators}.\n",
        humantime::format_duration(uptime),
        rooms.len(),
    );
    if status["draining"] == true {
        text += "It is draining: no rooms or runs open until a restart or `drain --cancel`.\n";
    }
    if let Some(count @ 1..) = status["unsavedWrites"].as_u64() {
        text += &format!("Writes that the disk has not taken: {count}. The log says why.\n");
    }
    let mut rows = Vec::new();
    for room in rooms {
        let members = list(&room["members"]);
        for member in members.iter().chain(members.is_empty().then_some(&Value::Null)) {
            let of_room = ["code", "phase", "mode"].map(|key| cell(&room[key]));
            let of_member =
                ["id", "seat", "presence", "address", "name"].map(|key| cell(&member[key]));
            rows.push([&of_room[..], &of_member].concat());
        }
    }
    text = text + "\n" + &table("ROOM PHASE MODE ID SEAT PRESENCE ADDRESS NAME", rows, "");
    let named = rooms.iter().filter(|room| room["party"].is_string());
    let parties = named.map(|room| vec![cell(&room["code"]), cell(&room["party"])]).collect();
    format!("{}\n\n{}", text.trim_end(), table("ROOM PARTY", parties, ""))
}

pub(super) fn bans(answer: &Value) -> String {
    let row = |ban: &Value| {
        let until = ban["until"].as_u64().map_or("for good".into(), utc_time);
        vec![cell(&ban["address"]), time(&ban["since"]), until]
    };
    table(
        "ADDRESS SINCE UNTIL",
        list(&answer["bans"]).iter().map(row).collect(),
        "Nobody is banned.",
    )
}

pub(super) fn scores(answer: &Value) -> String {
    let row = |score: &Value| {
        let names: Vec<_> = list(&score["heroes"]).iter().map(|hero| cell(&hero["name"])).collect();
        let mut row = vec![cell(&score["id"]), time(&score["finishedAt"])];
        row.extend(["mode", "boss", "difficulty", "outcome", "score"].map(|key| cell(&score[key])));
        row.push(names.join(", "));
        row
    };
    let rows = list(&answer["scores"]).iter().map(row).collect();
    table(
        "ID FINISHED MODE BOSS DIFFICULTY OUTCOME SCORE PLAYERS",
        rows,
        "There are no such results.",
    )
}

/// `header` has one word for each column.
fn table(header: &str, mut rows: Vec<Vec<String>>, if_empty: &str) -> String {
    if rows.is_empty() {
        return if_empty.to_owned();
    }
    rows.insert(0, header.split(' ').map(str::to_owned).collect());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<_> = (0..rows[0].len()).filter_map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}  "));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => "-".into(),
        Value::String(text) => text.replace(char::is_control, "\u{FFFD}"),
        other => other.to_string(),
    }
}

fn time(unix_seconds: &Value) -> String {
    unix_seconds.as_u64().map_or("-".into(), utc_time)
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
