//! The signals with which an operating system asks the server to stop or to reload.

use std::io;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC, CtrlClose, ctrl_c, ctrl_close};

#[cfg(unix)]
pub(super) struct StopSignals(Signal, Signal);
#[cfg(windows)]
pub(super) struct StopSignals(CtrlC, CtrlClose);

/// SIGHUP, which Windows does not have.
pub(super) struct Hangups(#[cfg(unix)] Signal);

impl StopSignals {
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

#[cfg(unix)]
impl Hangups {
    pub fn listen() -> io::Result<Self> {
        signal(SignalKind::hangup()).map(Self)
    }

    pub async fn next(&mut self) {
        self.0.recv().await;
    }
}

#[cfg(windows)]
impl Hangups {
    pub fn listen() -> io::Result<Self> {
        Ok(Self())
    }

    pub async fn next(&mut self) {
        std::future::pending().await
    }
}
