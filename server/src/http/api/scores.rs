//! `/api/scores`: a page of the hall of fame.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use arena_protocol::MAX_SEATS;
use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde_json::{Value, json};

use super::{Api, Problem};
use crate::codes::daily_seed;
use crate::room::Now;
use crate::store::{Board, Page};
use crate::words::{DIFFICULTIES, MODES, is_date, utc_date};

const DEFAULT_PAGE: Page = Page { number: 1, size: 20 };
const MAX_PAGE_SIZE: u32 = 100;

pub(super) async fn page(
    State(Api { hub, disk }): State<Api>,
    Query(query): Query<BTreeMap<String, String>>,
) -> Result<Json<Value>, Problem> {
    let now = Now::read().unix_seconds;
    let today = utc_date(now);
    let (board, page) =
        parse(query, &today).map_err(|why| Problem(StatusCode::BAD_REQUEST, why))?;
    let _turn = disk.acquire().await;
    let listing = hub.store().scores(board, page).await?;
    let bosses = hub.catalogue().bosses.iter();
    let bosses: Vec<_> = bosses.map(|boss| json!({ "key": boss.key, "name": boss.name })).collect();
    Ok(Json(json!({
        "page": page.number,
        "perPage": page.size,
        "total": listing.total,
        "today": { "day": today, "seed": daily_seed(now).to_string() },
        "bosses": bosses,
        "scores": listing.scores,
    })))
}

fn parse(query: BTreeMap<String, String>, today: &str) -> Result<(Board, Page), String> {
    let (mut board, mut page) = (Board::default(), DEFAULT_PAGE);
    for (key, value) in query.into_iter().filter(|(_, value)| !value.is_empty()) {
        let word = |words: &[&'static str]| {
            let word = words.iter().copied().find(|word| word.eq_ignore_ascii_case(&value));
            word.ok_or_else(|| format!("{key} must be one of {}.", words.join(", ")))
        };
        let number = |range: RangeInclusive<u32>| {
            let number = value.parse().ok().filter(|number| range.contains(number));
            number
                .ok_or_else(|| format!("{key} must be from {} to {}.", range.start(), range.end()))
        };
        match key.as_str() {
            "mode" => board.mode = Some(word(&MODES)?),
            "difficulty" => board.difficulty = Some(word(&DIFFICULTIES)?),
            // Any key will do: results outlive the content that named their boss.
            "boss" => board.boss = Some(value),
            "players" => board.players = Some(number(1..=MAX_SEATS as u32)? as u8),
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
