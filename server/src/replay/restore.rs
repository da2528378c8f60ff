//! Brings an unfinished run back by playing its recorded inputs again.

use std::sync::Arc;

use arena_protocol::ViewStream;
use arena_sim::{Content, Input, Sim};

use super::file::{ReplayError, intact_length, read};
use super::record::Record;
use super::verify::Verifier;

pub struct Restored {
    /// At the last tick that was recorded, checked against the recorded hashes, and with the choices
    /// of a pause after it.
    pub sim: Sim,
    /// What a reader of the recorded frames holds.
    pub stream: ViewStream,
    /// The bytes of the file that are intact, after which recording can go on.
    pub length: u64,
    pub choices_since_tick: usize,
}

/// Each reads as a reason given to players.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum RestoreError {
    #[error("the server's rules have changed")]
    RulesChanged,
    #[error("the server's content has changed")]
    ContentChanged,
    #[error("its recording is missing or damaged")]
    Unreadable,
    #[error("a fault in the server ended it")]
    Crashed,
    #[error("it was given up")]
    GivenUp,
}

/// Takes as long as verifying does, so it must not run on a thread that ticks.
pub fn restore(file: &[u8], content: Arc<Content>) -> Result<Restored, RestoreError> {
    let file = &file[..intact_length(file)];
    let (mut verifier, mut has_ended) = (Verifier::with_content(content), false);
    let played = read(file, |record| {
        has_ended = record == Record::End;
        verifier.take(record)
    });
    match played {
        Ok(()) | Err(ReplayError::CutOff { .. }) => {}
        Err(ReplayError::OtherContent) => return Err(RestoreError::ContentChanged),
        Err(
            ReplayError::OtherRules { .. }
            | ReplayError::Differs { .. }
            | ReplayError::NewerFormat(_),
        ) => return Err(RestoreError::RulesChanged),
        Err(_) => return Err(RestoreError::Unreadable),
    }
    let (mut sim, inputs) = verifier.finish().ok_or(RestoreError::Unreadable)?;
    if has_ended && sim.report().is_none() {
        return Err(RestoreError::GivenUp);
    }
    let stream = ViewStream::new(sim.view());
    for &input in &inputs {
        let Input::WhilePaused(seat, request) = input else { return Err(RestoreError::Unreadable) };
        sim.apply_paused(seat, request);
    }
    Ok(Restored { sim, stream, length: file.len() as u64, choices_since_tick: inputs.len() })
}
