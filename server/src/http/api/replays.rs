//! `/api/replays`: a replay's file, and its frames for a client to watch.

use std::io::Write;

use anyhow::Context;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::{Api, Problem};
use crate::codes::parse_replay_id;
use crate::http::site;
use crate::replay::{ReplayError, Watchable, watch};
use crate::words::capitalized;

const PROBLEM_HEADER: &str = "arena-replay-problem";

pub(super) async fn file(
    State(api): State<Api>,
    Path(id): Path<String>,
) -> Result<Response, Problem> {
    let _turn = api.disk.acquire().await;
    let (id, file) = read(&api, &id).await?;
    let disposition = format!("attachment; filename=\"{id}.replay\"");
    Ok(([(header::CONTENT_DISPOSITION, disposition)], file).into_response())
}

pub(super) async fn frames(
    State(api): State<Api>,
    Path(id): Path<String>,
    request: HeaderMap,
) -> Result<Response, Problem> {
    let turn = api.disk.clone().acquire_owned().await;
    let (_, file) = read(&api, &id).await?;
    let takes_gzip = site::takes_gzip(&request);
    // The turn goes with the work, which goes on if the visitor hangs up.
    let work = tokio::task::spawn_blocking(move || (unpack(&file, takes_gzip), turn).0);
    work.await.context("unpacking a replay failed")?
}

async fn read(api: &Api, typed: &str) -> Result<(String, Vec<u8>), Problem> {
    let missing = || {
        let why = "There is no such replay: the link is mistyped, or it made way for newer ones.";
        Problem(StatusCode::NOT_FOUND, why.into())
    };
    let id = parse_replay_id(typed).ok_or_else(missing)?;
    let file = api.hub.store().read_replay(&id).await?;
    Ok((id, file.ok_or_else(missing)?))
}

fn unpack(file: &[u8], takes_gzip: bool) -> Result<Response, Problem> {
    let Watchable { mut frames, problem } =
        watch(file).map_err(|error| Problem(StatusCode::UNPROCESSABLE_ENTITY, sentence(&error)))?;
    let mut headers = HeaderMap::new();
    if let Some(problem) = problem.and_then(|error| HeaderValue::from_str(&sentence(&error)).ok()) {
        headers.insert(PROBLEM_HEADER, problem);
    }
    if takes_gzip {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
        let packed = encoder.write_all(&frames).and_then(|()| encoder.finish());
        frames = packed.context("cannot compress a replay")?;
        headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    }
    Ok((headers, frames).into_response())
}

fn sentence(error: &ReplayError) -> String {
    capitalized(&format!("{error}."))
}
