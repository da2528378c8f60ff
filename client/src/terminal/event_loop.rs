//! Feeds the [`App`] keys, frames and the time, does the I/O that it asks for, and draws it.

use std::future::pending;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;
use tokio::time::{sleep, sleep_until};

use super::app::{App, IoRequest};
use super::saved::SaveFile;
use super::tty::{self, Tty};
use crate::{Connection, ConnectionError, Link, http};

/// How often held keys are looked at and the screen is drawn, in a fight and outside one.
const FIGHT_INTERVAL: Duration = Duration::from_millis(25);
const MENU_INTERVAL: Duration = Duration::from_millis(250);

pub(super) async fn run(mut app: App, mut tty: Tty, mut save_file: SaveFile) -> Result<()> {
    let mut socket = Socket::Idle;
    let outcome = run_until_exit(&mut app, &mut tty, &mut socket, &mut save_file).await;
    drop(tty);
    socket.close(None).await;
    // Closing the terminal is an ordinary way to quit, whichever write noticed it first.
    if tty::is_open() { outcome } else { Ok(()) }
}

async fn run_until_exit(
    app: &mut App,
    tty: &mut Tty,
    socket: &mut Socket,
    save_file: &mut SaveFile,
) -> Result<()> {
    let (epoch, mut events) = (Instant::now(), tty::events());
    let mut stop = std::pin::pin!(tty::stop_signal()?);
    let mut download = pending().boxed_local();
    let mut next_draw = epoch;
    while tty::is_open() {
        for request in app.take_io_requests() {
            match request {
                IoRequest::Connect { link, after } => *socket = Socket::connect(link, after),
                IoRequest::Disconnect { last_frame } => socket.close(last_frame).await,
                IoRequest::Download { link, path } => {
                    download = http::get(link, path).boxed_local()
                }
                IoRequest::Copy(text) => tty.copy(&text)?,
                IoRequest::Bell => tty.ring()?,
                IoRequest::Save(saved) => save_file.write(&saved),
                IoRequest::CacheCatalogue(catalogue) => catalogue.write(),
                IoRequest::Exit(outcome) => return outcome.map_err(|message| anyhow!(message)),
            }
        }
        // Frames come before drawing, so that a slow terminal skips pictures instead of lagging.
        let draw_within = tokio::select! {
            biased;
            () = &mut stop => break,
            event = events.recv() => {
                let Some(event) = event else { break };
                app.handle_input(&event, epoch.elapsed());
                FIGHT_INTERVAL / 5
            }
            received = socket.receive() => {
                match received {
                    Ok(frame) => app.handle_frame(&frame, epoch.elapsed()),
                    Err(error) => app.handle_loss(&error, epoch.elapsed()),
                }
                FIGHT_INTERVAL
            }
            response = &mut download => {
                download = pending().boxed_local();
                app.handle_download(response, epoch.elapsed());
                Duration::ZERO
            }
            () = sleep_until(next_draw.into()) => {
                tty.show(|buffer| app.draw(buffer, epoch.elapsed()))?;
                next_draw = Instant::now() + MENU_INTERVAL;
                if app.is_animating() { FIGHT_INTERVAL } else { MENU_INTERVAL }
            }
        };
        next_draw = next_draw.min(Instant::now() + draw_within);
        if let Socket::Open(connection) = socket
            && let Some(frame) = app.poll_frame(epoch.elapsed())
        {
            // A broken connection shows in the next read, after any refusal that explains it.
            connection.send(frame).await.ok();
        }
    }
    Ok(())
}

enum Socket {
    Idle,
    Connecting(LocalBoxFuture<'static, Result<Connection, ConnectionError>>),
    Open(Box<Connection>),
}

impl Socket {
    fn connect(link: Link, after: Duration) -> Self {
        let connecting = async move {
            sleep(after).await;
            Connection::open(&link).await
        };
        Self::Connecting(connecting.boxed_local())
    }

    /// The next frame, or an empty one when the connection opens. Safe to cancel.
    async fn receive(&mut self) -> Result<Vec<u8>, ConnectionError> {
        let received = match self {
            Self::Idle => pending().await,
            Self::Open(connection) => connection.recv().await.map(Vec::from),
            Self::Connecting(connecting) => connecting.await.map(|connection| {
                *self = Self::Open(Box::new(connection));
                Vec::new()
            }),
        };
        received.inspect_err(|_| *self = Self::Idle)
    }

    async fn close(&mut self, last_frame: Option<Vec<u8>>) {
        if let Self::Open(mut connection) = std::mem::replace(self, Self::Idle) {
            if let Some(frame) = last_frame {
                connection.send(frame).await.ok();
            }
            connection.close().await;
        }
    }
}
