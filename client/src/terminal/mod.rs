//! The terminal client. Each module uses only those after it in this list:
//!
//! | Module | Job |
//! |---|---|
//! | `event_loop`, `tty` | All I/O: the terminal, the socket, downloads and the clock |
//! | `app` | Changes the state, given keys, frames and the time |
//! | `draw` | Turns the state into a picture |
//! | `menus` | Turns the state into the rows and text of a page |
//! | `glyphs` | How tiles and bodies are drawn |
//! | `state` | Everything that the screen shows |
//! | `saved`, `catalogue_cache`, `config` | The three files |
//! | `input`, `theme` | Key bindings and held keys; colours |

mod app;
mod catalogue_cache;
mod config;
mod draw;
mod event_loop;
mod glyphs;
mod input;
mod menus;
mod saved;
mod state;
#[cfg(test)]
mod tests;
mod theme;
mod tty;

use anyhow::Result;

use self::app::App;
pub(crate) use self::app::Options;
use self::catalogue_cache::CachedCatalogue;
use self::config::Config;
use self::saved::SaveFile;
use self::theme::Colors;
use self::tty::Tty;

pub(crate) async fn run(options: Options) -> Result<()> {
    let mut config = Config::load(options.config.as_deref())?;
    config.skin = options.skin.or(config.skin);
    config.colors = options.colors.or(config.colors).or_else(|| Some(Colors::detect()));
    let tty = Tty::enter(&config)?;
    let mut save_file = SaveFile::open();
    let app = App::new(options, config, save_file.read(), CachedCatalogue::read());
    event_loop::run(app, tty, save_file).await
}
