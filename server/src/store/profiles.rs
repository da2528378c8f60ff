//! The table of profiles: each player's feats and looks, by device.

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension};

use super::outbox;
use crate::room::{CreditedProfile, PlayerGains, SavedProfile};

/// A damaged profile reads as an empty one, so that its player can still join and earn anew.
pub(super) fn load(database: &Connection, device: &str) -> Result<SavedProfile> {
    let mut query = database.prepare_cached("SELECT profile FROM profiles WHERE device = ?")?;
    let json: Option<String> = query.query_row([device], |row| row.get(0)).optional()?;
    let profile = json.map(|json| serde_json::from_str(&json)).transpose();
    let profile = profile.inspect_err(|error| tracing::error!("a profile is damaged: {error}"));
    Ok(profile.ok().flatten().unwrap_or_default())
}

/// Merges a copy from a room, and has the outcome sent to other shards.
pub(super) fn save(database: &Connection, device: &str, profile: &SavedProfile) -> Result<()> {
    if merge(database, device, profile)? {
        outbox::add_profile(database, device)?;
    }
    Ok(())
}

/// Returns whether the stored profile has changed.
pub(super) fn merge(database: &Connection, device: &str, other: &SavedProfile) -> Result<bool> {
    let stored = load(database, device)?;
    let mut merged = stored.clone();
    merged.merge(other);
    if merged != stored {
        let mut replace =
            database.prepare_cached("INSERT OR REPLACE INTO profiles VALUES (?, ?)")?;
        replace.execute([device, &serde_json::to_string(&merged)?])?;
    }
    Ok(merged != stored)
}

pub(super) fn credit(database: &Connection, player: &PlayerGains) -> Result<CreditedProfile> {
    let PlayerGains { seat, device, gains } = player;
    let mut profile = load(database, device)?;
    let earned = profile.credit(gains);
    save(database, device, &profile)?;
    Ok(CreditedProfile { seat: *seat, device: device.clone(), profile, earned })
}
