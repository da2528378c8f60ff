//! The statements that a shard runs on the shared database.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use tokio::task::JoinHandle;
use tokio_postgres::config::SslMode;
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{Client, Config, NoTls, Socket, Transaction};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::{LISTING_LIFETIME, Listing, Peer};
use crate::room::SavedProfile;
use crate::store::{Batch, Change, HallCursor, ResultRow};

const SCHEMA_VERSION: i32 = 1;

pub(crate) struct Connector(Config);

/// An open connection, which is closed when this is dropped.
pub(super) struct SharedDatabase {
    client: Client,
    connection: JoinHandle<()>,
}

pub(super) struct Hall {
    /// Its identity and its latest revision.
    pub head: HallCursor,
    pub relay_secret: String,
}

impl Connector {
    pub fn new(mut config: Config) -> Self {
        config.application_name("arena-server");
        Self(config)
    }

    /// TLS is used only where it is required, since most private servers have a certificate that
    /// cannot be verified.
    pub(super) async fn connect(&self) -> Result<SharedDatabase> {
        if self.0.get_ssl_mode() != SslMode::Require {
            return self.connect_with(NoTls).await;
        }
        let (tls, _) = MakeRustlsConnect::with_native_certs()
            .map_err(|errors| anyhow!("no root certificates can be read: {errors:?}"))?;
        self.connect_with(tls).await
    }

    async fn connect_with<T>(&self, tls: T) -> Result<SharedDatabase>
    where
        T: MakeTlsConnect<Socket, Stream: Send + 'static>,
    {
        let (client, connection) = self.0.connect(tls).await?;
        // Its error comes back from the next statement too.
        let connection = tokio::spawn(async { _ = connection.await });
        let database = SharedDatabase { client, connection };
        database.client.batch_execute(include_str!("schema.sql")).await?;
        Ok(database)
    }
}

impl SharedDatabase {
    pub async fn hall(&self) -> Result<Hall> {
        let query = "SELECT version, id, revision, relay_secret FROM arena_hall";
        let row = self.client.query_one(query, &[]).await?;
        let version: i32 = row.try_get(0)?;
        ensure!(
            version <= SCHEMA_VERSION,
            "its tables are of version {version}; upgrade this server"
        );
        let head = HallCursor { hall: row.try_get(1)?, revision: row.try_get(2)? };
        Ok(Hall { head, relay_secret: row.try_get(3)? })
    }

    /// Gives the hall a new identity, which makes every shard send all that it has.
    pub async fn renew_hall(&self) -> Result<()> {
        Ok(self.client.batch_execute("UPDATE arena_hall SET id = gen_random_uuid()").await?)
    }

    /// Publishes this shard's rooms, and returns those of the others.
    pub async fn exchange(&self, letter: &str, address: &str, own: &Listing) -> Result<Vec<Peer>> {
        let exchange = "WITH published AS (
                INSERT INTO arena_shards VALUES ($1, $2, now(), $3::text::json)
                ON CONFLICT (letter, address) DO UPDATE
                SET published_at = now(), listing = excluded.listing
            ), expired AS (
                DELETE FROM arena_shards
                WHERE published_at < now() - interval '10 minutes' AND (letter, address) != ($1, $2)
            )
            SELECT letter, address, listing::text, extract(epoch FROM now() - published_at)::float8
            FROM arena_shards WHERE (letter, address) != ($1, $2) ORDER BY published_at DESC";
        let own = serde_json::to_string(own)?;
        let rows = self.client.query(exchange, &[&letter, &address, &own]).await?;
        let peer = |row: tokio_postgres::Row| {
            let age = Duration::try_from_secs_f64(row.try_get(3)?).unwrap_or_default();
            Ok(Peer {
                letter: row.try_get(0)?,
                address: row.try_get(1)?,
                listing: serde_json::from_str(row.try_get(2)?).unwrap_or_default(),
                listed_until: Instant::now() + LISTING_LIFETIME.saturating_sub(age),
            })
        };
        rows.into_iter().map(peer).collect()
    }

    /// Merges changes into the hall. Sending one twice changes nothing.
    pub async fn send(&mut self, batch: Batch) -> Result<()> {
        let transaction = self.client.transaction().await?;
        // A shard that vanishes here must not keep the lock.
        transaction.batch_execute("SET LOCAL idle_in_transaction_session_timeout = '10s'").await?;
        let lock = transaction.query_one("SELECT revision FROM arena_hall FOR UPDATE", &[]).await?;
        let revision = merge_results(&transaction, batch.results, lock.try_get(0)?).await?;
        let revision = merge_profiles(&transaction, batch.profiles, revision).await?;
        transaction.execute("UPDATE arena_hall SET revision = $1", &[&revision]).await?;
        Ok(transaction.commit().await?)
    }

    /// The next changes after `revision`, and the revision of the last, if there are any.
    pub async fn changes_after(&self, revision: i64, count: u32) -> Result<Option<(Batch, i64)>> {
        let query =
            "SELECT id, result::text, revision, false FROM arena_results WHERE revision > $1
            UNION ALL
            SELECT device, profile::text, revision, true FROM arena_profiles WHERE revision > $1
            ORDER BY revision LIMIT $2";
        let rows = self.client.query(query, &[&revision, &i64::from(count)]).await?;
        let Some(last) = rows.last() else { return Ok(None) };
        let mut batch = Batch::default();
        for row in &rows {
            match row.try_get(3)? {
                true => batch.profiles.extend(read_profile(row)),
                false => batch.results.extend(read_change(row)),
            }
        }
        Ok(Some((batch, last.try_get(2)?)))
    }
}

impl Drop for SharedDatabase {
    fn drop(&mut self) {
        self.connection.abort();
    }
}

/// Gives each row that changes a revision after `revision`, and returns the last one given.
async fn merge_results(
    transaction: &Transaction<'_>,
    changes: Vec<Change>,
    revision: i64,
) -> Result<i64> {
    let ids: Vec<_> = changes.iter().map(|change| &change.id).collect();
    let query = "SELECT id, result::text FROM arena_results WHERE id = ANY($1)";
    let rows = transaction.query(query, &[&ids]).await?;
    let mut stored: HashMap<_, _> =
        rows.iter().filter_map(read_change).map(|it| (it.id, it.row)).collect();
    let (mut ids, mut results) = (Vec::new(), Vec::new());
    for Change { id, row } in changes {
        let before = stored.remove(&id);
        let merged = match before.clone() {
            None => row,
            Some(theirs) => row.zip(theirs).map(|(ours, theirs)| ours.merge(theirs)),
        };
        if before.as_ref() != Some(&merged) {
            results.push(merged.as_ref().map(serde_json::to_string).transpose()?);
            ids.push(id);
        }
    }
    let upsert = "INSERT INTO arena_results
        SELECT id, $1 + number, result::json
        FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS changes (id, result, number)
        ON CONFLICT (id) DO UPDATE SET revision = excluded.revision, result = excluded.result";
    transaction.execute(upsert, &[&revision, &ids, &results]).await?;
    Ok(revision + ids.len() as i64)
}

/// As [`merge_results`].
async fn merge_profiles(
    transaction: &Transaction<'_>,
    profiles: Vec<(String, SavedProfile)>,
    revision: i64,
) -> Result<i64> {
    let devices: Vec<_> = profiles.iter().map(|(device, _)| device).collect();
    let query = "SELECT device, profile::text FROM arena_profiles WHERE device = ANY($1)";
    let rows = transaction.query(query, &[&devices]).await?;
    let stored: HashMap<_, _> = rows.iter().filter_map(read_profile).collect();
    let (mut devices, mut merged) = (Vec::new(), Vec::new());
    for (device, mut profile) in profiles {
        let before = stored.get(&device);
        before.inspect(|before| profile.merge(before));
        if before != Some(&profile) {
            merged.push(serde_json::to_string(&profile)?);
            devices.push(device);
        }
    }
    let upsert = "INSERT INTO arena_profiles
        SELECT device, $1 + number, profile::json
        FROM unnest($2::text[], $3::text[]) WITH ORDINALITY AS changes (device, profile, number)
        ON CONFLICT (device) DO UPDATE SET revision = excluded.revision, profile = excluded.profile";
    transaction.execute(upsert, &[&revision, &devices, &merged]).await?;
    Ok(revision + devices.len() as i64)
}

fn read_profile(row: &tokio_postgres::Row) -> Option<(String, SavedProfile)> {
    let profile = serde_json::from_str(row.try_get(1).ok()?)
        .inspect_err(|_| tracing::error!("ignoring a damaged profile in the shared database"));
    Some((row.try_get(0).ok()?, profile.ok()?))
}

/// Leaves out a damaged row, so that it cannot hold up those after it.
fn read_change(row: &tokio_postgres::Row) -> Option<Change> {
    let (id, json): (String, Option<&str>) = (row.try_get(0).ok()?, row.try_get(1).ok()?);
    match json.map(serde_json::from_str::<ResultRow>).transpose() {
        Ok(row) if row.as_ref().is_none_or(|row| row.id == id) => Some(Change { id, row }),
        _ => {
            tracing::error!(?id, "ignoring a damaged result in the shared database");
            None
        }
    }
}
