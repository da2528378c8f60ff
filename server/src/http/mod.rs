//! The routes of the public and the admin port, and the connections that they are served on.

pub(crate) mod admin;
mod api;
pub(crate) mod client;
mod forwarded;
mod listener;
mod open_graph;
mod probes;
mod site;
#[cfg(test)]
mod tests;
mod ws;

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::hub::Hub;
use crate::settings::{Settings, Sprites};
use crate::shards::Shards;
pub(crate) use forwarded::Trust;
pub(crate) use listener::{Listener, Port};

pub(crate) fn router(
    hub: &Hub,
    settings: &Settings,
    shards: Shards,
    sprites: watch::Receiver<Arc<Sprites>>,
) -> Router {
    let for_api = hub.clone();
    let routes = Router::new()
        .route("/api/config", get(async move || Json(config_json(&for_api))))
        .route("/ws", get(ws::upgrade).with_state((hub.clone(), shards.clone())))
        .merge(probes::router(hub))
        .merge(api::router(hub.clone(), shards))
        .merge(api::sprites::router(sprites))
        .route(open_graph::PICTURE_PATH, get(open_graph::picture))
        .fallback(get(site_file).with_state(hub.clone()))
        .layer(middleware::map_response(add_safe_headers));
    match sub_path(settings) {
        // A router's layers run after it has picked the route, hence the outer one.
        Some(prefix) => Router::new()
            .fallback_service(routes)
            .layer(middleware::map_request_with_state(prefix, strip_sub_path)),
        None => routes,
    }
}

async fn site_file(State(hub): State<Hub>, request: Parts) -> Response {
    let path = request.uri.path();
    let tags = if site::is_page(path) { open_graph::tags(&hub, &request).await } else { "".into() };
    site::file(&config_json(&hub), &tags, path, &request.headers)
}

fn config_json(hub: &Hub) -> Value {
    let config = &hub.config().client;
    json!({
        "title": config.title,
        "motd": config.motd,
        "build": config.build,
        "needsPassword": config.needs_password,
        "width": config.width,
        "height": config.height,
        "fullScreen": config.full_screen,
        "skin": config.skin,
        "tileWidth": config.tile_width,
        "tileHeight": config.tile_height,
        "bindings": config.bindings,
    })
}

async fn add_safe_headers(mut response: Response) -> Response {
    let defaults = [
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        // The page's address holds the room's code.
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in defaults {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// The path of `publicUrl` without its last slash, if it has one.
fn sub_path(settings: &Settings) -> Option<String> {
    let url = url::Url::parse(settings.public_url.as_ref()?).ok()?;
    Some(url.path().trim_end_matches('/').to_owned()).filter(|path| !path.is_empty())
}

/// Serves under the sub-path too, for proxies and tunnels that pass it on.
async fn strip_sub_path(
    State(prefix): State<String>,
    mut request: Request,
) -> Result<Request, Response> {
    let target = request.uri().path_and_query().map_or("", |target| target.as_str());
    match target.strip_prefix(&prefix) {
        // The page's URLs are relative, so it has to be loaded with the slash.
        Some(query) if query.is_empty() || query.starts_with('?') => {
            return Err(Redirect::temporary(&format!("{prefix}/{query}")).into_response());
        }
        Some(rest) if rest.starts_with('/') => {
            *request.uri_mut() =
                rest.parse().map_err(|_| StatusCode::BAD_REQUEST.into_response())?;
        }
        _ => {}
    }
    Ok(request)
}
