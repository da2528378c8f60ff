//! The table of banned addresses. The hub enforces them.

use anyhow::Result;
use ipnet::IpNet;
use rusqlite::params;

use super::Store;
use super::database::Survives;

/// Times are Unix seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StoredBan {
    pub network: IpNet,
    pub since: u64,
    pub until: Option<u64>,
}

impl Store {
    /// Includes those that have expired, since the clock may be wrong.
    pub async fn bans(&self) -> Result<Vec<StoredBan>> {
        self.read(|database| {
            let mut query = database.prepare("SELECT * FROM bans ORDER BY since, network")?;
            let mut bans = Vec::new();
            for row in query.query_map([], |row| <(String, i64, Option<i64>)>::try_from(row))? {
                let (network, since, until) = row?;
                let (since, until) = (since as u64, until.map(|until| until as u64));
                match network.parse() {
                    Ok(network) => bans.push(StoredBan { network, since, until }),
                    Err(_) => tracing::warn!(?network, "ignoring a ban whose address is damaged"),
                }
            }
            Ok(bans)
        })
        .await
    }

    /// Replaces any earlier ban of the same network.
    pub async fn ban(&self, StoredBan { network, since, until }: StoredBan) -> Result<()> {
        let until = until.map(|until| until as i64);
        self.change(Survives::PowerCut, move |database| {
            let values = params![network.to_string(), since as i64, until];
            database.execute("INSERT OR REPLACE INTO bans VALUES (?, ?, ?)", values)?;
            Ok(())
        })
        .await
    }

    /// Returns whether there was such a ban.
    pub async fn unban(&self, network: IpNet) -> Result<bool> {
        self.change(Survives::PowerCut, move |database| {
            Ok(database.execute("DELETE FROM bans WHERE network = ?", [network.to_string()])? > 0)
        })
        .await
    }
}
