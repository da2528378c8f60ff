//! One run played by bots, without sockets or a clock.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use arena_protocol::{
    ClientConfig, HeroBuild, Member, MemberId, Mode, Outcome, OwnStream, PROTOCOL_VERSION, Request,
    RoomOptions, RoomPhase, RoomState, SeatId, SeedChoice, ServerMessage, Stage, TICKS_PER_SECOND,
    Tick, ViewStream, Welcome, can_hold, write_message,
};
use arena_sim::{AspectId, Bot, Content, Input, Policy, Recruit, Setup, Sim};
use serde::Serialize;

use super::trace::Trace;
use crate::codes::TokenRng;
use crate::replay::FileRecorder;
use crate::words::gauge_percent;

const MINUTE: Tick = 60 * TICKS_PER_SECOND;

pub(super) struct BotRun<'a> {
    pub content: &'a Arc<Content>,
    pub setup: Setup,
    pub party: Vec<Recruit>,
    pub policy: Policy,
    /// The depth up to which a descent goes on after its victory.
    pub depths: Option<u16>,
    pub client: ClientConfig,
    pub trace: Option<&'a Path>,
    pub record: Option<&'a Path>,
}

/// One line of `simulate`.
#[derive(Serialize)]
pub(super) struct Summary {
    seed: u64,
    boss: String,
    outcome: &'static str,
    ticks: Tick,
    /// In hexadecimal, since many readers of JSON round numbers of 64 bits.
    hash: String,
    wire_bytes: usize,
    wire_frames: usize,
    /// The part of the bytes that a connection is sent once, on joining.
    greeting_bytes: usize,
    depth: u16,
    boss_health_percent: u32,
    classes: Vec<String>,
    aspects: Vec<String>,
    /// Each seat's perks and upgrades, in the order picked.
    picks: Vec<Vec<String>>,
    /// Of a descent's exploring ticks, those with nothing to fight and no set piece under way.
    quiet_percent: Option<u32>,
}

impl BotRun<'_> {
    pub fn play(self) -> Result<Summary> {
        let catalogue = self.content.catalogue();
        let mut sim = Sim::new(self.content.clone(), self.setup.clone(), &self.party);
        let new_bot = |seat| Bot::new(seat, self.setup.seed, self.policy, catalogue.clone());
        let mut bots: Vec<_> = self.party.iter().map(|r| (r.seat, new_bot(r.seat), 0)).collect();
        let mut wire = Wire::new(&self.greeting(), &sim);
        let mut trace = self.trace.map(|path| Trace::create(path, catalogue, &sim)).transpose()?;
        let record =
            |path| FileRecorder::create(path, self.content, &self.setup, &self.party, &sim);
        let mut recorder = self.record.map(record).transpose().context("cannot record")?;

        let limit = match self.setup.mode {
            Mode::Arena => 15 * MINUTE,
            Mode::Descent => 20 * MINUTE * Tick::from(self.depths.unwrap_or(0).max(3)),
        };
        let mut inputs = Vec::new();
        let (mut exploring_ticks, mut quiet_ticks) = (0, 0);
        while self.outcome(&sim).is_none() && sim.view().tick < limit {
            let tick = sim.view().tick + 1;
            inputs.clear();
            inputs.extend(sim.report().map(|_| Input::Descend));
            for (seat, bot, seq) in &mut bots {
                let Some(own) = sim.own(*seat) else { continue };
                for action in bot.think(sim.view(), own) {
                    *seq += 1;
                    inputs.push(Input::Request(*seat, Request { seq: *seq, tick, action }));
                }
            }
            sim.step(&inputs);
            wire.tick(&sim);
            if let Some(is_quiet) = sim.is_quiet() {
                exploring_ticks += 1;
                quiet_ticks += u32::from(is_quiet);
            }
            if let Some(trace) = &mut trace {
                trace.tick(sim.view())?;
            }
            if let Some(recorder) = &mut recorder {
                recorder.tick(&inputs, &sim)?;
            }
        }
        trace.map(Trace::finish).transpose()?;
        recorder.map(|recorder| recorder.finish(&sim)).transpose()?;
        let quiet_percent = (quiet_ticks * 100 + exploring_ticks / 2).checked_div(exploring_ticks);
        Ok(Summary { quiet_percent, ..self.summary(&sim, &wire) })
    }

    /// `None` while the run goes on. Past its victory, a descent is won as its last boss falls.
    fn outcome(&self, sim: &Sim) -> Option<Outcome> {
        let (run, last) = (&sim.view().run, self.depths.unwrap_or(0));
        let is_cleared = matches!(run.stage, Stage::Cleared { .. }) && !sim.is_in_camp();
        match sim.report() {
            Some(report) => (!report.can_descend || run.depth >= last).then_some(report.outcome),
            None => (is_cleared && run.depth == last).then_some(Outcome::Victory),
        }
    }

    /// What a room tells whoever joins it.
    fn greeting(&self) -> [ServerMessage; 3] {
        let mut rng = TokenRng::new([0; 32]);
        let code = rng.room_code('A');
        let member = |recruit: &Recruit| Member {
            id: MemberId(recruit.seat.0.into()),
            name: format!("Player {}", recruit.seat.0 + 1),
            seat: Some(recruit.seat),
            class: recruit.class,
            race: recruit.race,
            ..Member::default()
        };
        let Setup { seed, mode, boss, difficulty, oaths, .. } = self.setup.clone();
        let seed = SeedChoice::Fixed(seed);
        let room = RoomState {
            code: code.clone(),
            phase: RoomPhase::Playing,
            host: Some(MemberId(0)),
            members: self.party.iter().map(member).collect(),
            options: RoomOptions { mode, boss, difficulty, oaths, seed, ..RoomOptions::default() },
            ..RoomState::default()
        };
        let (version, token, config) = (PROTOCOL_VERSION, rng.token(), self.client.clone());
        [
            ServerMessage::Welcome(Welcome { version, code, token, config, ..Welcome::default() }),
            ServerMessage::Catalogue(Box::new(self.content.catalogue().as_ref().clone())),
            ServerMessage::Room(room),
        ]
    }

    fn summary(&self, sim: &Sim, wire: &Wire) -> Summary {
        let (catalogue, view) = (self.content.catalogue(), sim.view());
        let health = sim.report().map_or(view.gauges.boss_health, |report| report.boss_health);
        let class = |recruit: &Recruit| catalogue.classes[recruit.class.index()].entry.key.clone();
        let aspect = |id: &AspectId| self.content.aspect_keys()[id.index()].clone();
        let picks = |hero: &HeroBuild| {
            hero.perks.iter().map(|perk| catalogue.perks[perk.index()].key.clone()).collect()
        };
        Summary {
            aspects: sim.aspects().iter().map(aspect).collect(),
            seed: self.setup.seed,
            boss: catalogue.bosses[sim.boss().index()].key.clone(),
            outcome: match self.outcome(sim) {
                Some(Outcome::Victory) => "victory",
                Some(Outcome::Defeat) => "defeat",
                None => "timeout",
            },
            ticks: view.tick,
            hash: format!("{:016x}", sim.hash()),
            wire_bytes: wire.bytes,
            wire_frames: wire.frames,
            greeting_bytes: wire.greeting_bytes,
            depth: view.run.depth,
            boss_health_percent: gauge_percent(health),
            classes: self.party.iter().map(class).collect(),
            picks: sim.builds().heroes.iter().map(picks).collect(),
            quiet_percent: None,
        }
    }
}

/// Encodes all that the first seat's client would be sent, in order to count it.
struct Wire {
    view: ViewStream,
    own: OwnStream,
    frame: Vec<u8>,
    bytes: usize,
    frames: usize,
    greeting_bytes: usize,
}

impl Wire {
    fn new(greeting: &[ServerMessage], sim: &Sim) -> Self {
        let (view, mut frame) = (ViewStream::new(sim.view()), Vec::new());
        greeting.iter().for_each(|message| write_message(message, &mut frame));
        let greeting_bytes = frame.len();
        view.write_snapshot(&mut frame);
        let own = OwnStream::default();
        let mut wire = Self { view, own, frame, bytes: 0, frames: 0, greeting_bytes };
        wire.send(sim);
        wire
    }

    fn tick(&mut self, sim: &Sim) {
        self.view.write_tick(sim.view(), sim.events(), &mut self.frame);
        self.send(sim);
    }

    fn send(&mut self, sim: &Sim) {
        if let Some(own) = sim.own(SeatId(0)) {
            self.own.write(own, sim.view().tick, &mut self.frame);
        }
        if let Some((report, story)) = sim.report().zip(sim.story()) {
            write_message(&ServerMessage::Story(Box::new(story)), &mut self.frame);
            write_message(&ServerMessage::Ended(Box::new(report.clone())), &mut self.frame);
        }
        if !can_hold(&self.frame) {
            (self.bytes, self.frames) = (self.bytes + self.frame.len(), self.frames + 1);
            self.frame.clear();
        }
    }
}
