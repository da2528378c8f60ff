//! A run's replay, as the writes that store it.

use arena_protocol::{RoomState, ServerMessage};
use arena_sim::{Input, Sim};

use super::records::{ReplayChunk, Write};
use crate::replay::Recorder;

/// Does nothing before it has begun, and after it has ended or been stopped.
#[derive(Default)]
pub(super) struct Recording {
    id: String,
    pub recorder: Option<Recorder>,
    is_first: bool,
    resume_at: Option<u64>,
}

impl Recording {
    pub fn new(id: String, recorder: Recorder) -> Self {
        Self { id, recorder: Some(recorder), is_first: true, resume_at: None }
    }

    /// Goes on with a file whose first `length` bytes are intact.
    pub fn resumed(id: String, length: u64) -> Self {
        Self { id, recorder: Some(Recorder::resumed()), is_first: false, resume_at: Some(length) }
    }

    pub fn stop(&mut self) {
        self.recorder = None;
    }

    pub fn note(&mut self, message: &ServerMessage) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note(message);
        }
    }

    pub fn note_room(&mut self, room: &RoomState) {
        if let Some(recorder) = &mut self.recorder {
            recorder.note_room(room);
        }
    }

    /// Must come before the sim changes between two ticks, since a hash is of the last tick.
    pub fn note_hash(&mut self, sim: &Sim) {
        if let Some(recorder) = &mut self.recorder {
            recorder.write_hash(sim);
        }
    }

    pub fn note_input(&mut self, input: Input) {
        if let Some(recorder) = &mut self.recorder {
            recorder.write_input(input);
        }
    }

    /// The next chunk, if one is due.
    pub fn poll(&mut self) -> Option<Write> {
        let records = self.recorder.as_mut()?.take_chunk()?;
        Some(self.chunk(records, false))
    }

    /// All that has not been written yet, if there is any.
    pub fn flush(&mut self, sim: &Sim) -> Option<Write> {
        self.recorder.as_mut()?.end_chunk(sim);
        self.poll()
    }

    pub fn finish(&mut self, sim: &Sim) -> Option<Write> {
        let records = self.recorder.take()?.finish(sim);
        Some(self.chunk(records, true))
    }

    fn chunk(&mut self, records: Vec<u8>, is_last: bool) -> Write {
        let (is_first, resume_at) = (std::mem::take(&mut self.is_first), self.resume_at.take());
        Write::Replay(ReplayChunk { id: self.id.clone(), records, is_first, is_last, resume_at })
    }
}
