//! `/api/scores`: a page of the hall of fame.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arena_protocol::{Catalogue, MAX_SEATS};
use arena_sim::RULES_VERSION;
use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde_json::{Value, json};

use super::{Api, Problem};
use crate::codes::daily_seed;
use crate::room::Now;
use crate::store::{Board, Bots, MAX_PLACES, Page, Rejected, Score};
use crate::words::{BoardWords, DIFFICULTIES, MODES, is_date, utc_date};

const DEFAULT_PAGE: Page = Page { number: 1, size: 20 };
const MAX_PAGE_SIZE: u32 = 100;
const BOT_FILTERS: [(&str, Bots); 3] =
    [("false", Bots::Without), ("true", Bots::With), ("only", Bots::Only)];

pub(super) async fn page(
    State(Api { hub, .. }): State<Api>,
    Query(query): Query<BTreeMap<String, String>>,
) -> Result<Json<Value>, Problem> {
    let now = Now::read().unix_seconds;
    let today = utc_date(now);
    let (board, page) =
        parse(query, &today).map_err(|why| Problem(StatusCode::BAD_REQUEST, why))?;
    let listing = hub.store().scores(board.clone(), page).await.map_err(problem)?;
    let catalogue = &hub.catalogue();
    let bosses = catalogue.bosses.iter();
    let bosses: Vec<_> = bosses.map(|boss| json!({ "key": boss.key, "name": boss.name })).collect();
    Ok(Json(json!({
        "board": board_name(&board, catalogue, listing.scores.first()),
        "page": page.number,
        "perPage": page.size,
        "total": listing.total,
        "maxPlaces": MAX_PLACES,
        "rules": RULES_VERSION,
        "rulesVersions": listing.rules_versions,
        "today": { "day": today, "seed": daily_seed(now).to_string() },
        "bosses": bosses,
        "scores": listing.scores.iter().map(score_json).collect::<Vec<_>>(),
    })))
}

pub(in crate::http) fn score_json(Score { rank, row, has_replay }: &Score) -> Value {
    json!({
        "id": row.id,
        "rank": rank,
        "finishedAt": row.finished_at,
        "rules": row.rules,
        "mode": row.mode,
        "boss": row.boss,
        "bossName": row.boss_name,
        "difficulty": row.difficulty,
        "players": row.players,
        "outcome": if row.won { "victory" } else { "defeat" },
        "score": row.score,
        "ticks": row.ticks,
        "depth": row.depth,
        "seed": row.seed,
        "daily": row.daily,
        "oaths": row.oaths,
        "aspects": Vec::from_iter(row.aspects.iter().map(|aspect| &aspect.key)),
        "aspectNames": Vec::from_iter(row.aspects.iter().map(|aspect| &aspect.name)),
        "heroes": row.heroes,
        "bots": row.bots,
        "resumed": row.resumed,
        "modified": row.modified,
        "assisted": row.assisted,
        "replay": has_replay.then_some(&row.id),
    })
}

fn problem(error: anyhow::Error) -> Problem {
    match error.downcast_ref() {
        Some(Rejected::TooDeep) => Problem(
            StatusCode::BAD_REQUEST,
            format!("page must be within the first {MAX_PLACES} places of a board."),
        ),
        Some(Rejected::Busy) => Problem(
            StatusCode::SERVICE_UNAVAILABLE,
            "The hall of fame is busy: try again in a moment.".into(),
        ),
        _ => error.into(),
    }
}

/// Such as "The Cave Tyrant, Easy, 2 players". `first` names a boss that the content has lost.
fn board_name(board: &Board, catalogue: &Catalogue, first: Option<&Score>) -> String {
    let boss = board.boss.as_ref().map(|key| {
        let known = catalogue.bosses.iter().find(|boss| boss.key == *key).map(|boss| &boss.name);
        let name = known.or(first.map(|score| &score.row.boss_name));
        name.map_or("An unknown boss", String::as_str)
    });
    let words = BoardWords {
        daily: board.daily.as_deref(),
        mode: board.mode.as_deref(),
        boss,
        difficulty: board.difficulty.as_deref(),
        players: board.players.map(usize::from),
    };
    let filters = [
        match board.bots {
            Bots::Any => None,
            Bots::Without => Some("without bots".into()),
            Bots::With => Some("with bots".into()),
            Bots::Only => Some("bots alone".into()),
        },
        board.rules.filter(|rules| *rules != RULES_VERSION).map(|rules| format!("rules {rules}")),
    ];
    let mut parts = words.parts();
    parts.extend(filters.into_iter().flatten());
    match parts.join(", ") {
        name if name.is_empty() => "All runs".into(),
        name if name.starts_with(char::is_lowercase) => format!("All runs, {name}"),
        name => name,
    }
}

fn parse(query: BTreeMap<String, String>, today: &str) -> Result<(Board, Page), String> {
    let (mut board, mut page) = (Board::default(), DEFAULT_PAGE);
    for (key, value) in query.into_iter().filter(|(_, value)| !value.is_empty()) {
        let choice = |words: &[&str]| {
            let index = words.iter().position(|word| word.eq_ignore_ascii_case(&value));
            index.ok_or_else(|| format!("{key} must be one of {}.", words.join(", ")))
        };
        let number = |range: RangeInclusive<u32>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number
                .ok_or_else(|| format!("{key} must be from {} to {}.", range.start(), range.end()))
        };
        match key.as_str() {
            "mode" => board.mode = Some(MODES[choice(&MODES)?].into()),
            "difficulty" => board.difficulty = Some(DIFFICULTIES[choice(&DIFFICULTIES)?].into()),
            // Any key will do: results outlive the content that named their boss.
            "boss" => board.boss = Some(value),
            "players" => board.players = Some(number(1..=MAX_SEATS as u32)? as u8),
            "bots" => board.bots = BOT_FILTERS[choice(&BOT_FILTERS.map(|(word, _)| word))?].1,
            "rules" if value == "current" => board.rules = Some(RULES_VERSION),
            "rules" => board.rules = Some(number(1..=u32::MAX)?),
            "daily" if value == "today" => board.daily = Some(today.to_owned()),
            "daily" if is_date(&value) => board.daily = Some(value),
            "daily" => return Err("daily must be today, or a date as YYYY-MM-DD.".into()),
            "page" => page.number = number(1..=u32::MAX)?,
            "perPage" => page.size = number(1..=MAX_PAGE_SIZE)?,
            // Proxies route by parameters of their own.
            _ => {}
        }
    }
    Ok((board, page))
}
