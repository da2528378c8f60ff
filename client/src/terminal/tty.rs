//! Takes over the terminal, and gives it back as it was however the program ends.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write, stdin, stdout};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, ensure};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture, Event, KeyboardEnhancementFlags as Flags,
    PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, style};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use tokio::sync::mpsc;

use super::config::Config;

/// Static because the panic hook restores too, and restoring twice would move the cursor.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);
/// Holds a whole picture, so that it reaches the terminal in one write.
const OUTPUT_BYTES: usize = 256 << 10;

pub(super) struct Tty {
    /// Not ratatui's `Terminal`, which panics when it is dropped after the terminal has closed.
    backend: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
}

impl Tty {
    pub fn enter(config: &Config) -> Result<Self> {
        ensure!(
            is_open(),
            "arena-client needs a terminal, but its input or output is not one (over SSH, use -t)."
        );
        let output = BufWriter::with_capacity(OUTPUT_BYTES, stdout());
        // From here on, an early return restores the terminal by dropping this.
        let tty = Self { backend: CrosstermBackend::new(output), shown: Buffer::default() };
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        IS_TAKEN.store(true, Ordering::Relaxed);
        terminal::enable_raw_mode()?;
        // The theme has already dealt with NO_COLOR.
        style::force_color_output(true);
        execute!(stdout(), EnterAlternateScreen, cursor::Hide, EnableFocusChange)?;
        if config.mouse {
            execute!(stdout(), EnableMouseCapture)?;
        }
        // Asking whether key releases are supported can block for seconds. So they are simply
        // requested, and trusted from the first one that arrives.
        let flags = Flags::DISAMBIGUATE_ESCAPE_CODES
            | Flags::REPORT_EVENT_TYPES
            | Flags::REPORT_ALTERNATE_KEYS;
        execute!(stdout(), PushKeyboardEnhancementFlags(flags)).ok();
        execute!(stdout(), EnableBracketedPaste).ok();
        Ok(tty)
    }

    /// Writes the cells that differ from the last picture, and nothing at all if none does.
    pub fn show(&mut self, draw: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        let mut picture = Buffer::empty(self.backend.size()?.into());
        draw(&mut picture);
        if picture.area != self.shown.area {
            self.backend.clear()?;
            self.shown = Buffer::empty(picture.area);
        }
        if picture != self.shown {
            self.backend.draw(self.shown.diff(&picture).into_iter())?;
            self.shown = picture;
        }
        Backend::flush(&mut self.backend)
    }

    pub fn ring(&mut self) -> io::Result<()> {
        execute!(stdout(), style::Print('\x07'))
    }

    /// Through the terminal, so that it also works over SSH.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(stdout(), "\x1b]52;c;{}\x07", data_encoding::BASE64.encode(text.as_bytes()))?;
        stdout().flush()
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        restore();
    }
}

/// False once the terminal has closed, with or without a signal.
pub(super) fn is_open() -> bool {
    stdin().is_terminal() && stdout().is_terminal()
}

/// Keys, the mouse and resizes. They are read on a thread of their own, because crossterm's reader
/// never returns once the terminal has closed.
pub(super) fn events() -> mpsc::Receiver<Event> {
    let (sender, receiver) = mpsc::channel(64);
    std::thread::spawn(move || {
        while crossterm::event::read().is_ok_and(|event| sender.blocking_send(event).is_ok()) {}
    });
    receiver
}

/// Each step is tried even if another fails.
fn restore() {
    if IS_TAKEN.swap(false, Ordering::Relaxed) {
        execute!(stdout(), PopKeyboardEnhancementFlags).ok();
        execute!(stdout(), DisableBracketedPaste).ok();
        execute!(stdout(), DisableMouseCapture).ok();
        execute!(stdout(), DisableFocusChange, style::ResetColor, LeaveAlternateScreen).ok();
        execute!(stdout(), cursor::Show).ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Resolves when the system asks the program to end.
#[cfg(unix)]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind as Kind, signal};
    let kinds = [Kind::terminate(), Kind::interrupt(), Kind::hangup(), Kind::quit()];
    let mut signals = kinds.map(signal).into_iter().collect::<io::Result<Vec<_>>>()?;
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|one| Box::pin(one.recv()))).await;
    })
}

#[cfg(not(unix))]
pub(super) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { tokio::signal::ctrl_c().await.unwrap_or_default() })
}
