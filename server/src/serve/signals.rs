//! The ways in which an operating system asks the server to stop.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC, CtrlClose, ctrl_c, ctrl_close};

/// SIGHUP is left alone, so that `nohup` keeps its meaning.
#[cfg(unix)]
pub(super) struct Signals(Signal, Signal);
#[cfg(windows)]
pub(super) struct Signals(CtrlC, CtrlClose);

impl Signals {
    #[cfg(unix)]
    pub fn listen() -> io::Result<Self> {
        Ok(Self(signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?))
    }

    #[cfg(windows)]
    pub fn listen() -> io::Result<Self> {
        Ok(Self(ctrl_c()?, ctrl_close()?))
    }

    /// Returns at once for a signal that came earlier.
    pub async fn next(&mut self) {
        tokio::select! {
            _ = self.0.recv() => {}
            _ = self.1.recv() => {}
        }
    }
}
