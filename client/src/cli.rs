//! The command line.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{swarm, terminal, text};

/// Plays Arena, a real-time co-op roguelike, in the terminal.
#[derive(Debug, Parser)]
#[command(name = "arena-client", version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: terminal::Options,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Loads a server with bots that fight over real sockets, and prints one line of JSON
    Swarm(Box<swarm::Options>),
    /// Prints a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // Unlike `eprintln!`, this does not panic when the terminal has closed.
            writeln!(io::stderr(), "{}", text::printable(&error.to_string())).ok();
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    // One thread is enough for a thousand bots, and leaves the other cores to the server.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    match cli.command {
        Some(Command::Swarm(options)) => {
            let summary = runtime.block_on(swarm::run(*options))?;
            writeln!(io::stdout(), "{}", serde_json::to_string(&summary)?)?;
        }
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arena-client", &mut script);
            io::stdout().write_all(&script)?;
        }
        None => runtime.block_on(terminal::run(cli.play))?,
    }
    Ok(())
}
