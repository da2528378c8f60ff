//! The terminal client. [`App`] holds all state and does no I/O; this module feeds it keys, frames
//! and the time, and puts what it draws on the screen.

mod app;
mod config;
mod controls;
mod draw;
mod effects;
mod journal;
mod keys;
mod memory;
mod menus;
mod prompt;
mod steering;
#[cfg(test)]
mod tests;
mod theme;
mod tty;
mod visit;

use std::future::pending;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use crossterm::event::EventStream;
use futures_util::future::LocalBoxFuture;
use futures_util::{FutureExt, StreamExt};
use tokio::time::{sleep, sleep_until};

use self::app::{App, Errand};
use self::config::Config;
use self::memory::MemoryFile;
use self::theme::{Colors, Skin};
use self::tty::Tty;
use crate::{Connection, ConnectionError, Link};

/// How often held keys are looked at and the screen is drawn, in a fight and outside one.
const FIGHT_PACE: Duration = Duration::from_millis(25);
const MENU_PACE: Duration = Duration::from_millis(250);

#[derive(Debug, Default, clap::Args)]
pub(crate) struct Options {
    /// An invite link, or a server's address to open a room there; without it, the main menu
    #[arg(value_parser = Link::parse)]
    link: Option<Link>,
    /// Your name in the room [default: the last one used, or your login name]
    #[arg(long)]
    name: Option<String>,
    /// Watch without taking a seat
    #[arg(long)]
    watch: bool,
    /// The server's password; you are asked if one is needed
    #[arg(long, env = "ARENA_PASSWORD", hide_env_values = true)]
    password: Option<String>,
    /// Keys and looks [default: client.yml in the platform's config folder, under arena-client]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Overrides the skin of the server and of the config file
    #[arg(long)]
    skin: Option<Skin>,
    /// Overrides what the terminal says that it can show
    #[arg(long)]
    colors: Option<Colors>,
}

pub(crate) async fn run(options: Options) -> Result<()> {
    let mut config = Config::load(options.config.as_deref())?;
    config.skin = options.skin.or(config.skin);
    config.colors = options.colors.or(config.colors).or_else(|| Some(Colors::detect()));
    let mut tty = Tty::enter(&config)?;
    let mut memory = MemoryFile::open();
    let mut app = App::new(options, config, memory.read());
    let mut line = Line::Idle;
    let outcome = play(&mut app, &mut tty, &mut line, &mut memory).await;
    drop(tty);
    line.hang_up(None).await;
    outcome
}

async fn play(
    app: &mut App,
    tty: &mut Tty,
    line: &mut Line,
    memory: &mut MemoryFile,
) -> Result<()> {
    let (epoch, mut inputs) = (Instant::now(), EventStream::new());
    let mut stop = std::pin::pin!(tty::stop_signal()?);
    let mut next_draw = epoch;
    loop {
        for errand in app.take_errands() {
            match errand {
                Errand::Dial { link, after } => *line = Line::dial(link, after),
                Errand::HangUp { last_frame } => line.hang_up(last_frame).await,
                Errand::Copy(text) => tty.copy(&text)?,
                Errand::Remember(what) => memory.write(&what),
                Errand::Exit(outcome) => return outcome.map_err(|sentence| anyhow!(sentence)),
            }
        }
        // Frames come before drawing, so that a slow terminal skips pictures instead of lagging.
        tokio::select! {
            biased;
            () = &mut stop => return Ok(()),
            input = inputs.next() => match input {
                Some(input) => {
                    app.handle_input(&input?, epoch.elapsed());
                    next_draw = next_draw.min(Instant::now() + FIGHT_PACE / 5);
                }
                None => return Ok(()),
            },
            heard = line.listen() => {
                match heard {
                    Ok(frame) => app.handle_frame(&frame, epoch.elapsed()),
                    Err(error) => app.handle_loss(&error),
                }
                next_draw = next_draw.min(Instant::now() + FIGHT_PACE);
            }
            () = sleep_until(next_draw.into()) => {
                tty.show(|buffer| draw::screen(app, buffer, epoch.elapsed()))?;
                next_draw = Instant::now() + if app.is_fighting() { FIGHT_PACE } else { MENU_PACE };
            }
        }
        if let Line::Open(connection) = line
            && let Some(frame) = app.poll_frame(epoch.elapsed())
        {
            // A broken connection shows in the next read, after any refusal that explains it.
            connection.send(frame).await.ok();
        }
    }
}

/// The connection, through all its states.
enum Line {
    Idle,
    Dialing(LocalBoxFuture<'static, Result<Connection, ConnectionError>>),
    Open(Box<Connection>),
}

impl Line {
    fn dial(link: Link, after: Duration) -> Self {
        let dialing = async move {
            sleep(after).await;
            Connection::open(&link).await
        };
        Self::Dialing(dialing.boxed_local())
    }

    /// The next frame, or an empty one when the connection opens. Safe to cancel.
    async fn listen(&mut self) -> Result<Vec<u8>, ConnectionError> {
        let heard = match self {
            Self::Idle => pending().await,
            Self::Open(connection) => connection.recv().await.map(Vec::from),
            Self::Dialing(dialing) => dialing.await.map(|connection| {
                *self = Self::Open(Box::new(connection));
                Vec::new()
            }),
        };
        heard.inspect_err(|_| *self = Self::Idle)
    }

    async fn hang_up(&mut self, last_frame: Option<Vec<u8>>) {
        if let Self::Open(mut connection) = std::mem::replace(self, Self::Idle) {
            if let Some(frame) = last_frame {
                connection.send(frame).await.ok();
            }
            connection.close().await;
        }
    }
}
