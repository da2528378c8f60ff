//! The commands that talk to a running server through its admin address.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::admin_client::AdminClient;
use super::{print, remark};
use crate::settings::Settings;
use crate::store::archive;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Exits with 0 if the running server answers
    Healthcheck,
    /// Prints the running server's state, rooms and players as JSON
    Status,
    /// Shows a message in every room
    Announce {
        #[arg(required = true)]
        message: Vec<String>,
    },
    /// Removes a player from a room, or closes the room
    Kick {
        /// The room's code, as `status` lists it
        room: String,
        /// The player's name; left out, the room is closed
        name: Option<String>,
    },
    /// Opens no more rooms or runs until the server is restarted; fights go on
    Drain {
        /// Returns only when no fight is left
        #[arg(long)]
        wait: bool,
    },
    /// Copies saves, scores and replays consistently, while the server keeps serving
    Backup {
        /// A new `.tar` file, `-` for a tar on standard output, or a new folder that is ready for
        /// --data
        destination: PathBuf,
        /// Leaves out the replays, which are most of a backup's size
        #[arg(long)]
        no_replays: bool,
    },
}

impl Command {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let server = AdminClient::new(settings)?;
        let answer = match self {
            Self::Healthcheck => server.get("/healthz")?,
            Self::Status => {
                let status: Value = serde_json::from_str(&server.get("/status")?)?;
                serde_json::to_string_pretty(&status)?
            }
            Self::Announce { message } => {
                server.post("/announce", &json!({ "text": message.join(" ") }))?
            }
            Self::Kick { room, name } => {
                server.post("/kick", &json!({ "room": room, "name": name }))?
            }
            Self::Drain { wait } => server.post("/drain", &json!({ "wait": wait }))?,
            Self::Backup { destination, no_replays } => {
                let path = if no_replays { "/backup?replays=false" } else { "/backup" };
                archive::save(|| server.download(path), &destination)?;
                if destination.as_os_str() == "-" {
                    remark("The backup is complete.");
                    return Ok(());
                }
                format!("Backed up to {}", destination.display())
            }
        };
        print(answer.trim_end())
    }
}
