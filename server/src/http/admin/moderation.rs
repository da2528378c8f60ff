//! Kicks, bans, parties' names and corrections to the hall of fame.

use std::net::IpAddr;

use axum::Json;
use axum::extract::{Query, State};
use ipnet::IpNet;
use serde::Deserialize;
use serde_json::{Value, json};
use tracing::info;

use super::{Failure, Shared, internal, rejected};
use crate::codes::parse_replay_id;
use crate::http::api::score_json;
use crate::hub::{Hub, Who};
use crate::rate_limiter::address_bucket;
use crate::room::{Now, checked_name, checked_party_name};
use crate::socket::Ban;
use crate::store::{Rejected, StoredBan};
use crate::words::utc_time;

const MAX_SCORES_LISTED: u32 = 10_000;
const MAX_BAN_SECONDS: u64 = 100 * 366 * 86_400;

#[derive(Deserialize)]
pub(super) struct Kick {
    room: String,
    name: Option<String>,
    member: Option<u32>,
}

pub(super) async fn kick(State(admin): Shared, Json(kick): Json<Kick>) -> Result<String, Failure> {
    let Kick { room, name, member } = kick;
    let who = member.map(Who::Id).or(name.as_deref().map(Who::Name)).unwrap_or(Who::Everybody);
    let mut kicked = admin.hub.kick(&room, who).await;
    // A number that is nobody's name is an id.
    if let (Err(_), Who::Name(name)) = (&kicked, who)
        && let Ok(id) = name.parse()
    {
        kicked = admin.hub.kick(&room, Who::Id(id)).await;
    }
    let count = kicked.map_err(rejected)?;
    info!(room, name, member, count, "the operator kicked");
    Ok(format!("Members removed: {count}\n"))
}

#[derive(Deserialize)]
pub(super) struct BanRequest {
    address: Option<String>,
    room: Option<String>,
    member: Option<u32>,
    seconds: Option<u64>,
}

pub(super) async fn ban(
    State(admin): Shared,
    Json(ban): Json<BanRequest>,
) -> Result<String, Failure> {
    let network = match (ban.address, ban.room, ban.member) {
        (Some(address), None, None) => parse_network(&address)?,
        (None, Some(room), Some(member)) => {
            address_bucket(admin.hub.member_address(&room, member).await.map_err(rejected)?)
        }
        _ => return Err(rejected("give either an address, or a room and a member")),
    };
    let since = Now::read().unix_seconds;
    let until = ban.seconds.map(|seconds| since + seconds.min(MAX_BAN_SECONDS));
    let _turn = admin.changing_bans.lock().await;
    admin.hub.store().ban(StoredBan { network, since, until }).await.map_err(internal)?;
    let removed = enforce_bans(&admin.hub).await.map_err(internal)?;
    info!(%network, until, removed, "the operator banned");
    let term = until.map_or("for good".into(), |until| format!("until {}", utc_time(until)));
    Ok(format!("Banned {} {term}. Members removed: {removed}\n", show_network(network)))
}

#[derive(Deserialize)]
pub(super) struct Unban {
    address: String,
}

pub(super) async fn unban(
    State(admin): Shared,
    Json(unban): Json<Unban>,
) -> Result<String, Failure> {
    let network = parse_network(&unban.address)?;
    let _turn = admin.changing_bans.lock().await;
    let was_banned = admin.hub.store().unban(network).await.map_err(internal)?;
    enforce_bans(&admin.hub).await.map_err(internal)?;
    let others = current_bans(&admin.hub).await?;
    let wider = others.iter().find(|ban| ban.network.contains(&network)).map(|ban| ban.network);
    let shown = show_network(network);
    match (was_banned, wider) {
        (false, None) => {
            Err(rejected(format!("{shown} is not banned; `bans` lists those that are")))
        }
        (false, Some(wider)) => {
            Err(rejected(format!("{shown} is banned as part of {wider}; unban that")))
        }
        (true, wider) => {
            info!(%network, "the operator lifted a ban");
            let rest = wider.map(|wider| format!(" It is still banned as part of {wider}."));
            Ok(format!("Lifted the ban of {shown}.{}\n", rest.unwrap_or_default()))
        }
    }
}

pub(super) async fn bans(State(admin): Shared) -> Result<Json<Value>, Failure> {
    let bans = current_bans(&admin.hub).await?.into_iter().map(|ban| {
        json!({ "address": show_network(ban.network), "since": ban.since, "until": ban.until })
    });
    Ok(Json(json!({ "bans": bans.collect::<Vec<_>>() })))
}

/// Gives the hub the stored bans. Returns how many members that removed.
pub(crate) async fn enforce_bans(hub: &Hub) -> anyhow::Result<usize> {
    let bans = hub.store().bans().await?.into_iter();
    Ok(hub.set_bans(bans.map(|ban| Ban { network: ban.network, until: ban.until }).collect()).await)
}

async fn current_bans(hub: &Hub) -> Result<Vec<StoredBan>, Failure> {
    let (mut bans, now) = (hub.store().bans().await.map_err(internal)?, Now::read().unix_seconds);
    bans.retain(|ban| ban.until.is_none_or(|until| now < until));
    Ok(bans)
}

/// An IPv6 address stands for its whole /64, as in the limits.
fn parse_network(text: &str) -> Result<IpNet, Failure> {
    let bare = text.trim().trim_start_matches('[').trim_end_matches(']');
    let address = bare.parse().map(|address: IpAddr| address_bucket(address.to_canonical()));
    address.or_else(|_| bare.parse().map(|network: IpNet| network.trunc())).map_err(|_| {
        rejected(format!(
            "expected an IP address or a network such as 192.0.2.0/24, found {text:?}"
        ))
    })
}

fn show_network(network: IpNet) -> String {
    match network.prefix_len() == network.max_prefix_len() {
        true => network.addr().to_string(),
        false => network.to_string(),
    }
}

#[derive(Deserialize)]
pub(super) struct ScoreFilter {
    name: Option<String>,
    limit: Option<u32>,
}

pub(super) async fn scores(
    State(admin): Shared,
    Query(filter): Query<ScoreFilter>,
) -> Result<Json<Value>, Failure> {
    let limit = filter.limit.unwrap_or(50).min(MAX_SCORES_LISTED);
    let listing = admin.hub.store().latest_scores(filter.name, limit).await.map_err(internal)?;
    Ok(Json(json!({ "scores": listing.scores.iter().map(score_json).collect::<Vec<_>>() })))
}

#[derive(Deserialize)]
pub(super) struct Removal {
    id: String,
}

pub(super) async fn remove_score(
    State(admin): Shared,
    Json(Removal { id }): Json<Removal>,
) -> Result<String, Failure> {
    let id = parse_replay_id(&id).unwrap_or(id);
    admin.hub.store().remove_score(id.clone()).await.map_err(store_failure)?;
    admin.hub.correct_logbooks(vec![id.clone()]).await;
    info!(id, "the operator removed a result");
    Ok(format!("Removed {id} and its replay.\n"))
}

#[derive(Deserialize)]
pub(super) struct Rename {
    id: String,
    old: String,
    new: String,
}

pub(super) async fn rename_in_score(
    State(admin): Shared,
    Json(Rename { id, old, new }): Json<Rename>,
) -> Result<String, Failure> {
    let id = parse_replay_id(&id).unwrap_or(id);
    let new =
        checked_name(&new).ok_or_else(|| rejected("a name has 1 to 16 visible characters"))?;
    admin.hub.store().rename_in_score(id.clone(), old, new.clone()).await.map_err(store_failure)?;
    admin.hub.correct_logbooks(vec![id.clone()]).await;
    info!(id, new, "the operator renamed a player in a result");
    Ok(format!("Renamed to {new} in {id} and its replay.\n"))
}

#[derive(Deserialize)]
pub(super) struct PartyRename {
    room: String,
    name: Option<String>,
}

pub(super) async fn rename_party(
    State(admin): Shared,
    Json(PartyRename { room, name }): Json<PartyRename>,
) -> Result<String, Failure> {
    let name = checked_party_name(&name.unwrap_or_default()).map_err(rejected)?;
    admin.hub.rename_party(&room, name.clone()).await.map_err(rejected)?;
    info!(room, name, "the operator renamed a party");
    Ok(name.map_or("The party has no name now.\n".into(), |name| format!("Renamed to {name}.\n")))
}

fn store_failure(error: anyhow::Error) -> Failure {
    if error.is::<Rejected>() { rejected(error.to_string()) } else { internal(error) }
}
