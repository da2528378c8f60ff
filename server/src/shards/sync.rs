//! The task that keeps this shard and the shared database in step.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

use super::postgres::{Connector, Hall, SharedDatabase};
use super::{Listing, Peer, Shards};
use crate::hub::Hub;
use crate::store::HallCursor;

const INTERVAL: Duration = Duration::from_millis(500);
const RECONNECT_DELAY: Duration = Duration::from_secs(1);
/// For connecting, and for one round.
const TIMEOUT: Duration = Duration::from_secs(15);
/// Changes in one round, each way. It keeps each of the store's transactions short.
const BATCH: u32 = 500;

struct Task {
    hub: Hub,
    shards: Shards,
    /// Where other shards reach this one.
    address: String,
}

/// Runs for as long as the server does.
pub(crate) async fn run(hub: Hub, shards: Shards, connector: Connector, address: String) {
    let task = Task { hub, shards, address };
    let mut last_cause = String::new();
    loop {
        let Err(error) = task.stay_connected(&connector, &mut last_cause).await;
        let cause = format!("{error:#}");
        if cause != last_cause {
            warn!("cannot use databaseUrl; play goes on, and results follow later: {cause}");
            last_cause = cause;
        }
        task.report(true).await;
        sleep(RECONNECT_DELAY).await;
    }
}

impl Task {
    async fn stay_connected(
        &self,
        connector: &Connector,
        last_cause: &mut String,
    ) -> Result<std::convert::Infallible> {
        const SILENT: &str = "it does not answer";
        let mut database = timeout(TIMEOUT, connector.connect()).await.context(SILENT)??;
        let mut is_first = true;
        loop {
            let has_more = timeout(TIMEOUT, self.round(&mut database)).await.context(SILENT)??;
            if std::mem::take(&mut is_first) {
                info!(address = self.address, "sharing results and listed rooms");
                last_cause.clear();
            }
            if !has_more {
                self.report(false).await;
                sleep(INTERVAL).await;
            }
        }
    }

    /// Returns whether more changes may be waiting.
    async fn round(&self, database: &mut SharedDatabase) -> Result<bool> {
        let Hall { head, relay_secret } = database.hall().await?;
        let letter = self.hub.config().shard.to_string();
        let peers = database.exchange(&letter, &self.address, &Listing::of(&self.hub)).await?;
        {
            let mut known = self.shards.known();
            let twin = find_twin(&peers, &letter);
            if let Some(other) = twin.filter(|_| twin != find_twin(&known.peers, &letter)) {
                warn!(other, "another shard has this one's number; give each its own `shard`");
            }
            (known.peers, known.relay_secret) = (peers, Some(relay_secret));
        }

        let store = self.hub.store();
        let cursor = match store.hall_cursor().await?.filter(|cursor| cursor.hall == head.hall) {
            None => store.join_hall(head.hall).await?,
            Some(cursor) if cursor.revision > head.revision => {
                warn!("the shared database has lost results; every shard sends its own again");
                database.renew_hall().await?;
                return Ok(true);
            }
            Some(cursor) => cursor,
        };
        let mut has_more = false;
        if let Some((batch, position)) = store.unsent(BATCH).await? {
            database.send(batch).await?;
            store.mark_sent(position).await?;
            has_more = true;
        }
        if let Some((batch, revision)) = database.changes_after(cursor.revision, BATCH).await? {
            let corrected = batch.results.iter().filter(|change| change.is_correction());
            let corrected = corrected.map(|change| change.id.clone()).collect();
            store.receive(batch, HallCursor { revision, ..cursor }).await?;
            self.hub.correct_logbooks(corrected).await;
            has_more = true;
        }
        Ok(has_more)
    }

    async fn report(&self, is_down: bool) {
        let unsent = self.hub.store().unsent_count().await;
        let status = &mut self.shards.known().status;
        (status.is_down, status.unsent) = (is_down, unsent.unwrap_or(status.unsent));
    }
}

/// The address of a running shard with the same letter.
fn find_twin<'a>(peers: &'a [Peer], letter: &str) -> Option<&'a str> {
    let twins = peers.iter().filter(|it| it.letter == letter && it.listed_until > Instant::now());
    twins.map(|peer| peer.address.as_str()).min()
}
