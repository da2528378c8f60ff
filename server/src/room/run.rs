//! One run: the sim, its drivers, its stream of Views and its recording.

use arena_protocol::{
    Achievements, Catalogue, ClassId, Credits, MAX_SEATS, Mode, Outcome, Recorded, Request, SeatId,
    ServerMessage, ViewStream,
};
use arena_sim::space::motion::is_menu_choice;
use arena_sim::{Content, Input, Sim};

use super::challenge::Offered;
use super::connection::SeatUpdate;
use super::drivers::Drivers;
use super::member::Roster;
use super::recording::Recording;
use super::records::{RunFlags, SavedRun, Share};
use super::{credits, keys};
use crate::replay::Restored;

/// Keeps a tick's inputs within what a replay can hold. Further choices wait for the pause to end.
const MAX_CHOICES_IN_A_PAUSE: usize = 2000;

pub(super) struct Run {
    /// Also the id of its replay.
    pub id: String,
    pub sim: Sim,
    pub drivers: Drivers,
    pub stream: ViewStream,
    /// The last tick's sections, encoded once for every client and the replay.
    pub delta: Vec<u8>,
    pub mode: Mode,
    pub flags: RunFlags,
    pub shares: Vec<Share>,
    pub recording: Recording,
    pub recorded: Option<Recorded>,
    /// There while the end screen is.
    pub offered: Option<Offered>,
    /// Told once the result is `recorded`.
    pub achievements: Achievements,
    /// Whether the party has chosen to go on from its victory, which takes a tick.
    is_descending: bool,
    choices_since_tick: usize,
    /// The sim keeps the refusals of a pause for the next tick, but they are sent at once.
    refusals_of_the_pause: usize,
}

impl Run {
    pub fn new(id: String, sim: Sim, mode: Mode, flags: RunFlags, bot_seed: u64) -> Self {
        Self {
            id,
            stream: ViewStream::new(sim.view()),
            drivers: Drivers::new(sim.view(), bot_seed),
            sim,
            delta: Vec::new(),
            mode,
            flags,
            shares: Vec::new(),
            recording: Recording::default(),
            recorded: None,
            offered: None,
            achievements: Achievements::default(),
            is_descending: false,
            choices_since_tick: 0,
            refusals_of_the_pause: 0,
        }
    }

    pub fn restored(saved: SavedRun, restored: Restored, bot_seed: u64) -> Self {
        let SavedRun { id, mode, flags, mut shares, recorded, .. } = saved;
        let Restored { sim, stream, length, choices_since_tick } = restored;
        shares.retain(|share| share.seat.index() < MAX_SEATS);
        Self {
            drivers: Drivers::restored(sim.view(), shares.iter().map(|it| it.seat), bot_seed),
            recording: Recording::resumed(id.clone(), length),
            recorded: recorded.filter(|_| sim.report().is_some()),
            refusals_of_the_pause: if choices_since_tick > 0 { sim.refusals().len() } else { 0 },
            stream,
            shares,
            choices_since_tick,
            ..Self::new(id, sim, mode, flags, bot_seed)
        }
    }

    pub fn is_over(&self) -> bool {
        self.sim.report().is_some() && !self.is_descending
    }

    pub fn can_descend(&self) -> bool {
        let report = self.sim.report().filter(|_| self.is_over());
        report.is_some_and(|report| report.outcome == Outcome::Victory && report.can_descend)
    }

    /// `Some` once the run is over.
    pub fn credits(&self, catalogue: &Catalogue) -> Option<Credits> {
        Some(credits::credits(&self.shares, self.sim.report()?, self.flags, catalogue))
    }

    /// `Some` once the run is over.
    pub fn story(&self) -> Option<ServerMessage> {
        let mut story = self.sim.story()?;
        story.next = self.offered.as_ref().map(|offered| offered.challenge.clone());
        Some(ServerMessage::Story(Box::new(story)))
    }

    /// The keys of the aspects that it began with, to which a descent's routes add others.
    pub fn aspects(&self, content: &Content) -> Vec<String> {
        keys::of_aspects(content, self.sim.aspects().to_vec())
    }

    pub fn seat_update(&self, seat: SeatId) -> Option<SeatUpdate<'_>> {
        let (own, previews) = self.sim.own(seat).zip(self.sim.item_previews(seat))?;
        Some(SeatUpdate { own, previews })
    }

    pub fn descend(&mut self) {
        self.is_descending = true;
        self.recorded = None;
        self.offered = None;
        self.drivers.inputs.push(Input::Descend);
    }

    pub fn match_roster(&mut self, roster: &Roster, content: &Content) {
        self.drivers.match_roster(roster, self.sim.view(), content);
    }

    pub fn can_choose_while_paused(&self, request: Request) -> bool {
        is_menu_choice(request.action)
            && self.choices_since_tick < MAX_CHOICES_IN_A_PAUSE
            && !self.is_descending
    }

    /// Makes a choice without a tick. It acknowledges the seat's earlier Requests too, so those that
    /// are choices are made first.
    pub fn choose_while_paused(&mut self, seat: SeatId, request: Request) -> Changes {
        let before = lineup(&self.sim);
        self.recording.note_hash(&self.sim);
        for request in self.drivers.take_requests(seat).into_iter().chain([request]) {
            if let Some(input) = self.sim.apply_paused(seat, request) {
                self.recording.note_input(input);
                self.choices_since_tick += 1;
            }
        }
        let changes = self.changes_since(before);
        self.refusals_of_the_pause += changes.refusals.len();
        changes
    }

    /// Plays a tick, and leaves it encoded in `delta`.
    pub fn step(&mut self, roster: &Roster, catalogue: &Catalogue) -> Changes {
        let before = lineup(&self.sim);
        self.drivers.pass_on_preferences(roster);
        self.drivers.run_bots(&self.sim);
        self.sim.step(&self.drivers.inputs);
        self.flags.bots |= self.drivers.has_help_of_bots();
        self.flags.assisted |= self.sim.is_assisted();
        self.is_descending = false;
        self.delta.clear();
        self.stream.write_tick(self.sim.view(), self.sim.events(), &mut self.delta);
        for hero in &self.sim.view().heroes {
            if let Some(member) = roster.at(hero.seat) {
                credits::count_tick(&mut self.shares, member, hero, catalogue);
            }
        }
        if let Some(credits) = self.credits(catalogue) {
            self.recording.note(&ServerMessage::Credits(credits));
        }
        if let Some(recorder) = &mut self.recording.recorder {
            recorder.tick(&self.drivers.inputs, &self.delta, &self.sim);
        }
        self.drivers.clear_inputs();
        let changes = self.changes_since(before);
        (self.choices_since_tick, self.refusals_of_the_pause) = (0, 0);
        changes
    }

    fn changes_since(&self, before: Lineup) -> Changes {
        let refusals = self.sim.refusals().iter().skip(self.refusals_of_the_pause);
        Changes { lineup: lineup(&self.sim) != before, refusals: refusals.copied().collect() }
    }
}

/// What a tick or a choice did that the stream of Views does not carry.
pub(super) struct Changes {
    /// Whether the party's classes or the level have changed, which the room's state shows.
    pub lineup: bool,
    pub refusals: Vec<(SeatId, &'static str)>,
}

type Lineup = (u16, bool, [Option<ClassId>; MAX_SEATS]);

fn lineup(sim: &Sim) -> Lineup {
    let view = sim.view();
    let mut classes = [None; MAX_SEATS];
    view.heroes.iter().for_each(|hero| classes[hero.seat.index()] = Some(hero.class));
    (view.run.depth, sim.is_in_camp(), classes)
}
