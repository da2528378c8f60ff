//! `arena-server map`: the levels that seeds give, as text.

use anyhow::Result;
use arena_protocol::{Difficulty, Mode};
use arena_sim::{Generator, Setup, level_map};

use super::{named, print};
use crate::settings::Settings;

#[derive(clap::Args)]
#[command(after_help = "# wall, . floor, @ spawn, B boss, + door, s secret door, > exit; any \
    other character is something on a floor tile.")]
pub(super) struct Options {
    /// The seed of the first level
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How many levels, of seeds N, N+1 and so on
    #[arg(long, value_name = "K", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// cave, halls or tunnels [default: the levelGenerator setting; cave in a descent]
    #[arg(long, value_parser = named::<Generator>)]
    generator: Option<Generator>,
    /// arena or descent
    #[arg(long, default_value = "arena", value_parser = named::<Mode>)]
    mode: Mode,
}

impl Options {
    pub fn run(self, settings: &Settings) -> Result<()> {
        let content = settings.content()?;
        let mut rules = settings.rules();
        rules.level.generator = self.generator.unwrap_or(match self.mode {
            Mode::Arena => rules.level.generator,
            Mode::Descent => Generator::Cave,
        });
        let difficulty = Difficulty::Normal;
        let mut setup = Setup { mode: self.mode, difficulty, rules, ..Setup::default() };
        for index in 0..self.count {
            setup.seed = self.seed.wrapping_add(index);
            let gap = if index == 0 { "" } else { "\n" };
            print(format_args!("{gap}{}", level_map(&content, &setup).trim_end_matches('\n')))?;
        }
        Ok(())
    }
}
