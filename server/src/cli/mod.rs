//! The command line. Results go to stdout, logs and progress to stderr.

mod admin_client;
mod boss_trial;
mod bot_run;
mod check_content;
mod map;
mod operator;
mod simulate;
mod tables;
mod trace;

use std::io::{self, ErrorKind, Write};
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use arena_sim::yaml::{Names, Node};
use clap::{Args, CommandFactory, Parser, Subcommand};
use serde::de::DeserializeOwned;

use crate::settings::{Loaded, Settings, json_schema, socket_address};
use crate::store::archive;
use crate::{replay, serve};

/// Hosts Arena, a real-time co-op roguelike. Without a command, it serves games.
#[derive(Parser)]
#[command(name = "arena-server", version)]
#[command(after_help = "Settings come from the defaults, then the file, then ARENA_* variables \
    (maxRooms is ARENA_MAX_ROOMS), then flags. `check-config` lists them all.")]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Settings")]
struct Flags {
    /// A YAML file of settings [env: ARENA_CONFIG]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where players connect [default: 0.0.0.0:7777]
    #[arg(long, global = true, value_name = "ADDR", value_parser = socket_address)]
    bind: Option<SocketAddr>,
    /// Where metrics and operator commands are served [default: 127.0.0.1:7778]
    #[arg(long, global = true, value_name = "ADDR", value_parser = socket_address)]
    admin_bind: Option<SocketAddr>,
    /// The folder for saves, scores and replays [default: the platform's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Checks settings and content, and prints the effective settings as JSON, secrets masked
    CheckConfig {
        file: Option<PathBuf>,
        /// Prints the JSON Schema of settings files instead
        #[arg(long, conflicts_with = "file")]
        schema: bool,
    },
    /// Lists what a folder of packs adds, replaces and leaves unread, and lets bots try each boss
    CheckContent(check_content::Options),
    /// Prints generated levels
    Map(map::Options),
    /// Lets bots play at full speed, and prints one JSON line a run
    Simulate(simulate::Options),
    /// Plays a replay's Requests again and compares every checksum
    Verify { replay: PathBuf },
    #[command(flatten)]
    Operator(operator::Command),
    /// Unpacks a backup into the data folder of a stopped server, which must hold no data
    Restore {
        /// A `.tar` file that `backup` wrote, or `-` for standard input
        archive: PathBuf,
        /// Only checks that the archive is whole and its database sound; the server may be running
        #[arg(long)]
        check: bool,
    },
    /// Prints a script that completes this program's commands in a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let Cli { flags, command } = Cli::parse();
    let result = match command {
        None => serve::run(move |is_reload| flags.clone().load(is_reload)),
        Some(command) => command.run(flags),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.is::<ReaderLeft>() => ExitCode::SUCCESS,
        Err(error) => {
            remark(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

impl Command {
    fn run(self, flags: Flags) -> Result<()> {
        match self {
            Self::CheckConfig { schema: true, .. } => print(format_args!("{:#}", json_schema())),
            Self::CheckConfig { file, .. } => {
                let config = file.or(flags.config);
                let settings = Flags { config, ..flags }.settings()?;
                for warning in settings.packs()?.warnings {
                    remark(format_args!("warning: {warning}"));
                }
                print(serde_json::to_string_pretty(&settings)?)
            }
            Self::CheckContent(options) => options.run(&flags.settings()?),
            Self::Map(options) => options.run(&flags.settings()?),
            Self::Simulate(options) => options.run(&flags.settings()?),
            Self::Verify { replay } => print(replay::verify_file(&replay)?),
            Self::Operator(command) => command.run(&flags.load(false)?.settings),
            Self::Restore { archive, check: false } => restore(&archive, &flags.settings()?),
            Self::Restore { archive, check: true } => check_backup(&archive, flags.settings()?),
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "arena-server", &mut script);
                print(String::from_utf8(script)?)
            }
        }
    }
}

impl Flags {
    fn load(self, is_reload: bool) -> Result<Loaded> {
        let variable = std::env::var_os("ARENA_CONFIG").filter(|path| !path.is_empty());
        let file = self.config.or(variable.map(PathBuf::from));
        // A pipe would be empty the second time, which would quietly drop the password.
        if let Some(file) =
            file.as_ref().filter(|file| is_reload && file.exists() && !file.is_file())
        {
            anyhow::bail!("{} is not a file, so it cannot be read again", file.display());
        }
        let mut loaded = Loaded::from_environment(file.as_deref())?;
        let settings = &mut loaded.settings;
        settings.bind = self.bind.unwrap_or(settings.bind);
        settings.admin_bind = self.admin_bind.unwrap_or(settings.admin_bind);
        settings.data_dir = self.data.or(settings.data_dir.take());
        Ok(loaded)
    }

    fn settings(self) -> Result<Settings> {
        let Loaded { settings, warnings } = self.load(false)?;
        for warning in warnings {
            remark(format_args!("warning: {warning}"));
        }
        Ok(settings)
    }
}

fn restore(source: &Path, settings: &Settings) -> Result<()> {
    let folder = serve::DataFolder::claim(settings)?;
    archive::restore(source, folder.path())?;
    print(format_args!("Restored into {}", folder.path().display()))
}

fn check_backup(source: &Path, settings: Settings) -> Result<()> {
    // A container may have no other folder to write to.
    let scratch =
        settings.data_dir.filter(|folder| crate::store::scratch().tempfile_in(folder).is_ok());
    let replays = archive::check(source, &scratch.unwrap_or_else(std::env::temp_dir))?;
    print(format_args!("The backup is sound. Replays in it: {replays}"))
}

/// Stdout was closed, as by `head`, which is no failure.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
struct ReaderLeft;

/// Unlike `println!`, never panics.
fn print(line: impl std::fmt::Display) -> Result<()> {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Err(ReaderLeft.into()),
        result => Ok(result?),
    }
}

fn remark(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Reads a flag's value as a settings file would: in any letter case, with suggestions.
fn named<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let node = Node::from_text("", text);
    let tidy = |message: String| message.trim_start_matches(": ").to_lowercase();
    node.read(&Names::default()).map_err(|error| tidy(error.to_string()))
}

#[test]
fn the_command_line_is_well_formed() {
    Cli::command().debug_assert();
}
