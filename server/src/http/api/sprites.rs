//! `/api/sprites`: the pictures that content packs bring.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::Problem;
use crate::settings::Sprites;

type Current = watch::Receiver<Arc<Sprites>>;

pub(in crate::http) fn router(sprites: Current) -> Router {
    let router = Router::new().route("/api/sprites", get(list));
    router.route("/api/sprites/{file}", get(picture)).with_state(sprites)
}

async fn list(State(sprites): State<Current>) -> Json<Value> {
    let sprites = sprites.borrow().clone();
    let entries = sprites.iter().map(|(key, sprite)| {
        // A plus stands for a space only in a query.
        let name = String::from_iter(url::form_urlencoded::byte_serialize(key.as_bytes()));
        let url = format!("api/sprites/{}.png?v={}", name.replace('+', "%20"), sprite.version);
        json!({ "key": key, "url": url, "size": sprite.size, "frames": sprite.frames })
    });
    Json(json!({ "sprites": entries.collect::<Vec<_>>() }))
}

#[derive(Deserialize)]
struct Version {
    v: Option<String>,
}

async fn picture(
    State(sprites): State<Current>,
    Path(file): Path<String>,
    Query(asked): Query<Version>,
) -> Result<Response, Problem> {
    let sprites = sprites.borrow().clone();
    let sprite = file.strip_suffix(".png").and_then(|key| sprites.get(key));
    let sprite = sprite.ok_or(Problem(StatusCode::NOT_FOUND, "No pack has that sprite.".into()))?;
    let caching = match asked.v.as_ref() == Some(&sprite.version) {
        true => "public, max-age=31536000, immutable",
        false => "no-store",
    };
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, caching)];
    Ok((headers, sprite.png.clone()).into_response())
}
