//! Turns a run into records as it goes. Compressing and writing them is left to the caller.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Context;
use arena_protocol::{
    Catalogue, ClientMessage, Member, MemberId, PartyBuilds, Presence, RoomOptions, RoomPhase,
    RoomState, SeedChoice, ServerMessage, TICKS_PER_SECOND, Tick, ViewStream, encode_client,
    write_message,
};
use arena_sim::{Content, Input, RULES_VERSION, Recruit, Setup, Sim};
use serde::Serialize;

use super::file::pack;
use super::record::{Opening, Provenance, Record};

/// With the time that a write takes, a crash costs under 10 s. Shorter chunks compress worse.
const TICKS_PER_CHUNK: Tick = 8 * TICKS_PER_SECOND;
const TICKS_PER_HASH: Tick = 2 * TICKS_PER_SECOND;

#[derive(Default)]
pub(crate) struct Recorder {
    records: Vec<u8>,
    /// The next tick's frame, which messages join as they happen.
    frame: Vec<u8>,
    /// The latest state of the room, if it has yet to be written.
    room: Option<RoomState>,
    /// The last that were written.
    builds: Arc<PartyBuilds>,
    ticks_in_chunk: Tick,
    is_chunk_due: bool,
    /// Whether the last frame has yet to be followed by its hash.
    lacks_hash: bool,
}

impl Recorder {
    pub fn new(content: &Content, opening: &Opening, room: &RoomState, view: &ViewStream) -> Self {
        let mut records = Vec::new();
        let release = env!("CARGO_PKG_VERSION").to_owned();
        Record::Provenance(&json(&Provenance { rules: RULES_VERSION, release }))
            .write(&mut records);
        for (name, bytes) in content.overlay() {
            Record::ContentFile(&[name.as_bytes(), &[0], bytes].concat()).write(&mut records);
        }
        Record::Opening(&json(opening)).write(&mut records);
        let mut first = Vec::new();
        let catalogue = Box::new(Catalogue::clone(content.catalogue()));
        write_message(&ServerMessage::Catalogue(catalogue), &mut first);
        write_message(&ServerMessage::Room(without_private_fields(room)), &mut first);
        view.write_snapshot(&mut first);
        Record::Frame(&first).write(&mut records);
        // The opening leaves at once, so that no room holds a catalogue of its own for long.
        Self { records, is_chunk_due: true, lacks_hash: true, ..Self::default() }
    }

    /// For a run whose replay has begun in another process.
    pub fn resumed() -> Self {
        Self::default()
    }

    pub fn note(&mut self, message: &ServerMessage) {
        write_message(message, &mut self.frame);
    }

    pub fn note_room(&mut self, room: &RoomState) {
        self.room = Some(without_private_fields(room));
    }

    /// `delta` is the tick that `inputs` led to, as it was sent.
    pub fn tick(&mut self, inputs: &[Input], delta: &[u8], sim: &Sim) {
        inputs.iter().for_each(|&input| self.write_input(input));
        if let Some(room) = self.room.take() {
            self.note(&ServerMessage::Room(room));
        }
        self.frame.extend_from_slice(delta);
        if !Arc::ptr_eq(&self.builds, sim.builds()) {
            self.builds = sim.builds().clone();
            self.note(&ServerMessage::PartyBuilds(PartyBuilds::clone(&self.builds)));
        }
        if let Some((report, story)) = sim.report().zip(sim.story()) {
            self.note(&ServerMessage::Story(Box::new(story)));
            self.note(&ServerMessage::Ended(Box::new(report.clone())));
        }
        Record::Frame(&self.frame).write(&mut self.records);
        self.frame.clear();
        (self.ticks_in_chunk, self.lacks_hash) = (self.ticks_in_chunk + 1, true);
        if sim.report().is_some() {
            self.end(sim);
        } else if self.ticks_in_chunk.is_multiple_of(TICKS_PER_HASH) {
            self.write_hash(sim);
        }
        if self.ticks_in_chunk >= TICKS_PER_CHUNK {
            self.end_chunk(sim);
        }
    }

    /// Every chunk ends with a hash, against which a restored run is checked.
    pub fn end_chunk(&mut self, sim: &Sim) {
        self.write_hash(sim);
        self.is_chunk_due = !self.records.is_empty();
    }

    pub fn take_chunk(&mut self) -> Option<Vec<u8>> {
        std::mem::take(&mut self.is_chunk_due).then(|| {
            self.ticks_in_chunk = 0;
            std::mem::take(&mut self.records)
        })
    }

    /// The last chunk, whether the run was played out or given up.
    pub fn finish(mut self, sim: &Sim) -> Vec<u8> {
        if sim.report().is_none() {
            self.end(sim);
        }
        self.records
    }

    fn end(&mut self, sim: &Sim) {
        self.write_hash(sim);
        Record::End.write(&mut self.records);
        self.is_chunk_due = true;
    }

    /// The input belongs to the next tick.
    pub fn write_input(&mut self, input: Input) {
        if let Input::Request(seat, request) = input {
            let frame = encode_client(&[ClientMessage::Request(request)]);
            Record::Request(seat, &frame).write(&mut self.records);
        } else {
            Record::Input(&json(&input)).write(&mut self.records);
        }
    }

    /// Does nothing if the last frame already has its hash.
    pub fn write_hash(&mut self, sim: &Sim) {
        if std::mem::take(&mut self.lacks_hash) {
            Record::Hash(sim.hash()).write(&mut self.records);
        }
    }
}

/// A replay can be public, so it gives away neither the room's code nor who was watching.
fn without_private_fields(room: &RoomState) -> RoomState {
    RoomState {
        phase: RoomPhase::Playing,
        members: room.members.iter().filter(|member| member.seat.is_some()).cloned().collect(),
        options: room.options.clone(),
        ..RoomState::default()
    }
}

fn json(value: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(value).expect("what a replay holds is plain data")
}

/// Records a party of bots that plays without a room.
pub struct FileRecorder {
    recorder: Recorder,
    stream: ViewStream,
    file: File,
}

impl FileRecorder {
    /// `sim` is what `Sim::new` made of `setup` and `party`, before any step.
    pub fn create(
        path: &Path,
        content: &Content,
        setup: &Setup,
        party: &[Recruit],
        sim: &Sim,
    ) -> anyhow::Result<Self> {
        let stream = ViewStream::new(sim.view());
        let opening = Opening::New { setup: setup.clone(), party: party.to_vec() };
        let mut recorder = Recorder::new(content, &opening, &room_of(setup, party), &stream);
        let mut file = File::create(path)
            .with_context(|| format!("cannot create the replay {}", path.display()))?;
        append(&mut file, &recorder.take_chunk().unwrap_or_default(), true)?;
        Ok(Self { recorder, stream, file })
    }

    /// Called after each `sim.step(inputs)`.
    pub fn tick(&mut self, inputs: &[Input], sim: &Sim) -> anyhow::Result<()> {
        let mut delta = Vec::new();
        self.stream.write_tick(sim.view(), sim.events(), &mut delta);
        self.recorder.tick(inputs, &delta, sim);
        self.recorder.take_chunk().map_or(Ok(()), |records| append(&mut self.file, &records, false))
    }

    pub fn finish(mut self, sim: &Sim) -> anyhow::Result<()> {
        append(&mut self.file, &self.recorder.finish(sim), false)
    }
}

fn append(file: &mut File, records: &[u8], is_first: bool) -> anyhow::Result<()> {
    if records.is_empty() {
        return Ok(());
    }
    file.write_all(&pack(records, is_first)?).context("cannot write the replay")
}

fn room_of(setup: &Setup, party: &[Recruit]) -> RoomState {
    let members = party.iter().zip(1..).map(|(recruit, number)| Member {
        id: MemberId(number),
        name: format!("Bot {number}"),
        seat: Some(recruit.seat),
        presence: Presence::Bot,
        ready: true,
        class: recruit.class,
        race: recruit.race,
    });
    let options = RoomOptions {
        mode: setup.mode,
        boss: setup.boss,
        difficulty: setup.difficulty,
        oaths: setup.oaths.clone(),
        seed: SeedChoice::Fixed(setup.seed),
        ..RoomOptions::default()
    };
    RoomState { members: members.collect(), options, ..RoomState::default() }
}
