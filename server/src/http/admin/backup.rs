//! `POST /backup`. The archive is streamed to the caller, so that it also gets out of a container.

use std::io::{self, BufWriter};

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::header;
use axum::response::IntoResponse;
use serde::Deserialize;
use tokio::sync::mpsc;
use tracing::{info, warn};

use super::{Failure, Shared, internal};

#[derive(Deserialize)]
pub(super) struct Options {
    replays: Option<bool>,
}

pub(super) async fn download(
    State(admin): Shared,
    Query(options): Query<Options>,
) -> Result<impl IntoResponse, Failure> {
    let snapshot = admin.hub.store().snapshot(options.replays.unwrap_or(true));
    let snapshot = snapshot.await.map_err(internal)?;
    let (sender, mut chunks) = mpsc::channel(4);
    tokio::task::spawn_blocking(move || {
        match snapshot.pack(BufWriter::with_capacity(1 << 16, BodyWriter(sender))) {
            Ok(()) => info!("a backup was taken"),
            Err(error) => warn!("a backup was cut off: {error:#}"),
        }
    });
    let stream = futures_util::stream::poll_fn(move |context| chunks.poll_recv(context));
    Ok(([(header::CONTENT_TYPE, "application/x-tar")], Body::from_stream(stream)))
}

struct BodyWriter(mpsc::Sender<io::Result<Vec<u8>>>);

impl io::Write for BodyWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(bytes.to_vec())).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
