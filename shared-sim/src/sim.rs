//! One run, stepped a tick at a time: the one way in to the rules.

use std::sync::Arc;

use arena_protocol::{
    BossId, Event, ItemPreview, KindId, Own, PartyBuilds, Report, Request, SeatId, Story, TileId,
    View,
};

use crate::rules::{Run, Start};
use crate::{AspectId, Checkpoint, Content, FeatGain, Input, Recruit, ResumeError, Setup};

pub struct Sim {
    pub(crate) run: Box<Run>,
}

impl Sim {
    pub fn new(content: Arc<Content>, setup: Setup, party: &[Recruit]) -> Self {
        let start = Start::fresh(&content.book, setup, party);
        Self { run: Box::new(Run::new(content, start)) }
    }

    pub fn resume(content: Arc<Content>, checkpoint: &Checkpoint) -> Result<Self, ResumeError> {
        let start = checkpoint.open(&content.book)?;
        Ok(Self { run: Box::new(Run::new(content, start)) })
    }

    /// Plays one tick. Once the run is over only the clock moves, unless the party descends.
    pub fn step(&mut self, inputs: &[Input]) {
        self.run.step(inputs);
    }

    /// Makes the next `step` quicker for a caller that steps many runs in turn. It changes no state.
    pub fn prefetch(&self) {
        self.run.prefetch();
    }

    /// Applies a pick or a change of gear between ticks, and gives the input that a replay must add
    /// to the next tick's to do the same. Do not pass that to `step` of this `Sim` as well.
    pub fn apply_paused(&mut self, seat: SeatId, request: Request) -> Option<Input> {
        self.run.apply_paused(seat, request).then_some(Input::WhilePaused(seat, request))
    }

    pub fn view(&self) -> &View {
        &self.run.published().view
    }

    /// What the party saw happen during the last tick.
    pub fn events(&self) -> &[Event] {
        &self.run.published().events
    }

    /// Why Requests of the last tick did nothing, in words for their players.
    pub fn refusals(&self) -> &[(SeatId, &'static str)] {
        &self.run.published().refusals
    }

    pub fn own(&self, seat: SeatId) -> Option<&Own> {
        self.run.own(seat)
    }

    /// What each `Equip` and `Unequip` would change. The `Arc` is replaced only when the list is.
    pub fn item_previews(&self, seat: SeatId) -> Option<&Arc<Vec<ItemPreview>>> {
        self.run.item_previews(seat)
    }

    /// What each hero has picked and wears. The `Arc` is replaced only when that changes.
    pub fn builds(&self) -> &Arc<PartyBuilds> {
        &self.run.published().builds
    }

    /// `Some` once the run is over.
    pub fn report(&self) -> Option<&Report> {
        self.run.report()
    }

    /// `Some` once the run is over. It is worked out on each call.
    pub fn story(&self) -> Option<Story> {
        self.run.story()
    }

    /// What the run, once it is over, adds to the feats of whoever played this seat.
    pub fn feat_gains(&self, seat: SeatId) -> Vec<FeatGain> {
        self.run.feat_gains(seat)
    }

    /// Whether any seat has had its assist on during this run.
    pub fn is_assisted(&self) -> bool {
        self.run.is_assisted()
    }

    /// Those that every boss of the run has.
    pub fn aspects(&self) -> &[AspectId] {
        self.run.aspects()
    }

    /// The run's aspects, and then those that the route to the present depth adds.
    pub fn present_aspects(&self) -> &[AspectId] {
        self.run.present_aspects()
    }

    /// The boss of the present depth, or in a camp the one that fell last.
    pub fn boss(&self) -> BossId {
        self.run.boss()
    }

    /// Whether the party is in a camp, and has yet to choose the route to the present depth.
    pub fn is_in_camp(&self) -> bool {
        self.run.is_in_camp()
    }

    /// Whether no set piece is under way and no monster is in sight near a hero. `None` unless the
    /// party is exploring.
    pub fn is_quiet(&self) -> Option<bool> {
        self.run.is_quiet()
    }

    /// `Some` once at the start of each camp and level of a descent, and after changes in a camp.
    pub fn take_checkpoint(&mut self) -> Option<Checkpoint> {
        self.run.take_checkpoint()
    }

    /// A digest of the state, seen and unseen, that is the same on every platform.
    pub fn hash(&self) -> u64 {
        self.run.hash()
    }

    /// What is wrong with the state, which should be nothing. Slow; meant for tests.
    pub fn violations(&self) -> Vec<String> {
        self.run.violations()
    }

    /// For the benchmarks, like the other probes.
    pub fn probe_sight(&self) -> usize {
        self.run.probe_sight()
    }

    pub fn probe_distance_map(&mut self, size: u8) -> Option<u8> {
        self.run.probe_distance_map(size)
    }

    pub fn probe_add_monsters(&mut self, kind: KindId, count: usize) {
        self.run.probe_add_monsters(kind, count);
    }

    pub fn probe_spread(&mut self, ground: TileId, source: TileId, side: u8) {
        self.run.probe_spread(ground, source, side);
    }

    pub fn probe_count_tiles(&self, kind: TileId) -> usize {
        self.run.probe_count_tiles(kind)
    }
}
