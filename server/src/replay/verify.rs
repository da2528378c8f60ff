//! Plays a replay's inputs again, and compares every tick with what was recorded.

use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use arena_protocol::{ClientMessage, Mirror, Outcome, ServerMessage, Tick, decode_client};
use arena_sim::{Content, Input, RULES_VERSION, Sim};

use super::file::{ReplayError, VisitError, read};
use super::record::{Opening, Provenance, Record};

/// Far more than a room lets through in a tick.
const MAX_INPUTS: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub struct Verified {
    pub ticks: Tick,
    /// A run that was given up has none.
    pub outcome: Option<Outcome>,
    pub hash: u64,
}

impl fmt::Display for Verified {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = match self.outcome {
            Some(Outcome::Victory) => "victory",
            Some(Outcome::Defeat) => "defeat",
            None => "unfinished",
        };
        write!(f, "verified: {} ticks, {ending}, hash {:016x}", self.ticks, self.hash)
    }
}

pub fn verify_file(path: &Path) -> anyhow::Result<Verified> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    verify(BufReader::new(file)).with_context(|| path.display().to_string())
}

pub fn verify(file: impl BufRead) -> Result<Verified, ReplayError> {
    let mut verifier = Verifier::default();
    read(file, |record| verifier.take(record))?;
    let empty = ReplayError::Damaged { after: 0, cause: "it holds no run".into() };
    let (sim, _) = verifier.finish().ok_or(empty)?;
    let outcome = sim.report().map(|report| report.outcome);
    Ok(Verified { ticks: sim.view().tick, outcome, hash: sim.hash() })
}

#[derive(Default)]
pub(super) struct Verifier {
    /// If given, the replay must have been played with it.
    content: Option<Arc<Content>>,
    content_files: Vec<(String, Vec<u8>)>,
    sim: Option<Sim>,
    mirror: Mirror,
    inputs: Vec<Input>,
}

impl Verifier {
    pub fn with_content(content: Arc<Content>) -> Self {
        Self { content: Some(content), ..Self::default() }
    }

    /// The sim after the last frame, and the inputs recorded since.
    pub fn finish(self) -> Option<(Sim, Vec<Input>)> {
        Some((self.sim.filter(|_| self.mirror.view().is_some())?, self.inputs))
    }

    pub fn take(&mut self, record: Record<'_>) -> Result<(), VisitError> {
        match record {
            Record::Provenance(json) => {
                let Provenance { rules: recorded, release } = serde_json::from_slice(json)?;
                if recorded != RULES_VERSION {
                    let release = release.escape_debug().to_string();
                    let error =
                        ReplayError::OtherRules { recorded, current: RULES_VERSION, release };
                    return Err(VisitError::Other(error));
                }
            }
            Record::ContentFile(file) => {
                let end = file.iter().position(|&byte| byte == 0);
                let end = end.ok_or_else(|| damage("a content file has no name"))?;
                let name = String::from_utf8_lossy(&file[..end]).into_owned();
                self.content_files.push((name, file[end + 1..].to_vec()));
            }
            Record::Opening(_) if self.sim.is_some() => return Err(damage("it begins twice")),
            Record::Opening(json) => {
                let content = match (&self.content, self.content_files.as_slice()) {
                    (Some(content), files) if content.overlay() == files => content.clone(),
                    (Some(_), _) => return Err(VisitError::Other(ReplayError::OtherContent)),
                    (None, []) => Content::shipped(),
                    (None, files) => Content::with_overlay(files)?,
                };
                let opening: Opening = serde_json::from_slice(json)?;
                self.sim = Some(opening.start(content).map_err(damage)?);
            }
            Record::Request(seat, frame) => {
                for message in decode_client(frame)? {
                    if let ClientMessage::Request(request) = message {
                        self.inputs.push(Input::Request(seat, request));
                    }
                }
            }
            Record::Input(json) => self.inputs.push(serde_json::from_slice(json)?),
            Record::Frame(frame) => self.compare_frame(frame)?,
            Record::Hash(hash) => {
                let sim = self.sim.as_ref().ok_or_else(no_opening)?;
                agree(sim, sim.hash() == hash, "the state that the party does not see")?;
            }
            Record::End | Record::Unknown(..) => {}
        }
        if self.inputs.len() > MAX_INPUTS {
            return Err(damage("a tick has too many inputs"));
        }
        Ok(())
    }

    fn compare_frame(&mut self, frame: &[u8]) -> Result<(), VisitError> {
        let sim = self.sim.as_mut().ok_or_else(no_opening)?;
        if self.mirror.view().is_some() {
            sim.step(&self.inputs);
            self.inputs.clear();
        }
        let update = self.mirror.apply(frame)?;
        agree(sim, !update.desynced, "the View's checksum")?;
        agree(sim, self.mirror.view() == Some(sim.view()), "what the party sees")?;
        let report = update.messages.iter().find_map(|message| match message {
            ServerMessage::Ended(report) => Some(&**report),
            _ => None,
        });
        agree(sim, report == sim.report(), "the result")
    }
}

fn agree(sim: &Sim, is_same: bool, part: &'static str) -> Result<(), VisitError> {
    let differs = || VisitError::Other(ReplayError::Differs { tick: sim.view().tick, part });
    is_same.then_some(()).ok_or_else(differs)
}

fn damage(cause: impl ToString) -> VisitError {
    VisitError::Damage(cause.to_string())
}

fn no_opening() -> VisitError {
    damage("it does not say how the run began")
}
