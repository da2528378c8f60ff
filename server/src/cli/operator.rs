//! The commands that talk to a running server through its admin address.

use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use serde_json::{Value, json};

use super::admin_client::AdminClient;
use super::{print, remark, tables};
use crate::settings::{Settings, duration};
use crate::store::archive;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Exits with 0 if the running server answers
    Healthcheck,
    /// Prints the running server's rooms and their members, with ids and addresses
    Status(Format),
    /// Shows a message in every room
    Announce {
        #[arg(required = true)]
        message: Vec<String>,
    },
    /// Removes a player from a room, or closes the room
    Kick {
        /// The room's code, as `status` lists it
        room: String,
        /// The player's name, or their id if nobody has that name; left out, the room is closed
        name: Option<String>,
        /// The player's id, as `status` lists it
        #[arg(long, alias = "id", value_name = "ID", conflicts_with = "name")]
        member: Option<u32>,
    },
    /// Changes or removes the name of a party, whose room may be open or saved
    RenameParty {
        /// The room's code
        room: String,
        /// Left out, the party has no name
        name: Option<String>,
    },
    /// Keeps an address out, and removes whoever is connected from it
    Ban {
        /// An IP address, or a network such as 192.0.2.0/24
        #[arg(required_unless_present = "room", conflicts_with_all = ["room", "member"])]
        address: Option<String>,
        /// With --member, bans the address of that member of this room
        #[arg(long, value_name = "CODE", requires = "member")]
        room: Option<String>,
        /// The member's id, as `status` lists it
        #[arg(long, value_name = "ID", requires = "room")]
        member: Option<u32>,
        /// How long, such as 12h or 7d [default: for good]
        #[arg(long = "for", value_name = "TIME", value_parser = duration)]
        term: Option<Duration>,
    },
    /// Lifts a ban
    Unban {
        /// The address or network, as `bans` lists it
        address: String,
    },
    /// Prints the bans in force
    Bans(Format),
    /// Lists or corrects the hall of fame
    #[command(subcommand)]
    Scores(Scores),
    /// Reads settings and content again, as SIGHUP does
    Reload,
    /// Opens no more rooms or runs; fights go on
    Drain {
        /// Returns only when no fight is left
        #[arg(long)]
        wait: bool,
        /// Opens rooms and runs again
        #[arg(long, conflicts_with = "wait")]
        cancel: bool,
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

#[derive(clap::Subcommand)]
pub(super) enum Scores {
    /// Prints the latest results with their ids
    List {
        /// Only results with a player whose name contains this
        #[arg(long, value_name = "TEXT")]
        name: Option<String>,
        /// The most to print, up to 10000
        #[arg(long, value_name = "N", default_value_t = 50)]
        #[arg(value_parser = clap::value_parser!(u32).range(1..=10_000))]
        limit: u32,
        #[command(flatten)]
        format: Format,
    },
    /// Deletes a result and its replay
    Remove { id: String },
    /// Changes a player's name in a result and in its replay
    Rename {
        id: String,
        #[arg(allow_hyphen_values = true)]
        old: String,
        new: String,
    },
}

#[derive(clap::Args)]
pub(super) struct Format {
    /// Prints JSON [default: when the output is not a terminal]
    #[arg(long)]
    json: bool,
    /// Prints a table [default: when the output is a terminal]
    #[arg(long, conflicts_with = "json")]
    table: bool,
}

impl Command {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let server = AdminClient::new(settings)?;
        let answer = match self {
            Self::Healthcheck => server.get("/healthz")?,
            Self::Status(format) => format.render(&server.get("/status")?, tables::status)?,
            Self::Announce { message } => {
                server.post("/announce", &json!({ "text": message.join(" ") }))?
            }
            Self::Kick { room, name: None, member: Some(member) } => {
                // A server that knows no ids would close the room if the name were left out.
                let name = member.to_string();
                server.post("/kick", &json!({ "room": room, "name": name, "member": member }))?
            }
            Self::Kick { room, name, .. } => {
                server.post("/kick", &json!({ "room": room, "name": name }))?
            }
            Self::RenameParty { room, name } => {
                server.post("/party/rename", &json!({ "room": room, "name": name }))?
            }
            Self::Ban { address, room, member, term } => {
                let seconds = term.map(|term| term.as_secs());
                let ban = json!({ "address": address, "room": room, "member": member, "seconds": seconds });
                server.post("/ban", &ban)?
            }
            Self::Unban { address } => server.post("/unban", &json!({ "address": address }))?,
            Self::Bans(format) => format.render(&server.get("/bans")?, tables::bans)?,
            Self::Scores(scores) => scores.run(&server)?,
            Self::Reload => server.post("/reload", &json!({}))?,
            Self::Drain { cancel: true, .. } => server.post("/drain/cancel", &json!({}))?,
            Self::Drain { wait, .. } => server.post("/drain", &json!({ "wait": wait }))?,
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

impl Scores {
    fn run(self, server: &AdminClient) -> Result<String> {
        match self {
            Self::List { name, limit, format } => {
                let query = url::form_urlencoded::Serializer::new(String::new())
                    .append_pair("limit", &limit.to_string())
                    .extend_pairs(name.map(|name| ("name", name)))
                    .finish();
                format.render(&server.get(&format!("/scores?{query}"))?, tables::scores)
            }
            Self::Remove { id } => server.post("/scores/remove", &json!({ "id": id })),
            Self::Rename { id, old, new } => {
                server.post("/scores/rename", &json!({ "id": id, "old": old, "new": new }))
            }
        }
    }
}

impl Format {
    fn render(&self, json: &str, table: fn(&Value) -> String) -> Result<String> {
        let answer = serde_json::from_str(json)?;
        match self.table || !self.json && std::io::stdout().is_terminal() {
            true => Ok(table(&answer)),
            false => Ok(serde_json::to_string_pretty(&answer)?),
        }
    }
}
