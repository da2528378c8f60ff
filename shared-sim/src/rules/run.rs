//! One run's world and schedule, and how inputs enter them.

use std::sync::Arc;

use arena_protocol::{BossId, ItemPreview, Mode, Own, Report, Request, SeatId, Stage};
use bevy_ecs::entity_disabling::DefaultQueryFilters;
use bevy_ecs::prelude::*;

use super::boss::fight::Fight;
use super::casts::CastQueue;
use super::chronicle::ledger::Ledger;
use super::chronicle::recording::Chronicle;
use super::chronicle::timeline::HealthLog;
use super::components::OwnState;
use super::heroes::revival::Falls;
use super::heroes::seating::{self, NewHero};
use super::heroes::sheet::ItemPreviews;
use super::heroes::{calls, conditions, requests};
use super::modes::checkpoint::{Checkpoint, LatestCheckpoint, Start};
use super::modes::descent::course;
use super::modes::descent::gate::Gate;
use super::modes::descent::gathering::Activity;
use super::modes::descent::itinerary::Itinerary;
use super::modes::descent::population::Prowlers;
use super::modes::descent::set_pieces::SetPieces;
use super::modes::ending::Ending;
use super::modes::{antechamber, arena};
use super::on_demand::{KeptSystems, run, run_once};
use super::resources::{
    Assists, Clock, Growth, Ids, LevelRules, Progress, Rngs, Roster, RunConfig,
};
use super::terrain::{Level, Paths, Vision};
use super::view::Published;
use super::{compact, messages, prefetch, schedule, spawning};
use crate::space::grid::Grid;
use crate::space::motion::is_menu_choice;
use crate::{AspectId, Content, Input, Recruit};

pub(crate) struct Run {
    pub(super) world: World,
    schedule: Schedule,
    /// Whether the published events have gone out with a tick.
    are_events_sent: bool,
}

impl Run {
    pub fn new(content: Arc<Content>, start: Start) -> Self {
        let Start {
            setup,
            depth,
            earlier_ticks,
            level,
            experience,
            was_assisted,
            ledger,
            itinerary,
            heroes,
        } = start;
        let setup = setup.checked(&content.book);
        let boss = itinerary.boss().unwrap_or_else(|| setup.first_boss(&content));
        let (mode, has_antechamber, mut world) = (setup.mode, setup.antechamber, World::new());
        // No entity is ever disabled, so no query needs a filter for it.
        world.insert_resource(DefaultQueryFilters::empty());
        world.insert_resource(Assists { was_used: was_assisted, ..Assists::default() });
        world.insert_resource(Clock { earlier_ticks, ..Clock::default() });
        world.insert_resource(Progress { depth, stage: Stage::Exploring, boss });
        world.insert_resource(Growth { level, experience, picks: level });
        world.insert_resource(Rngs::new(setup.seed, depth));
        world.insert_resource(Level::new(&content, Grid::default()));
        world.insert_resource(RunConfig { setup, content });
        world.insert_resource(itinerary);
        world.init_resource::<Activity>();
        world.init_resource::<Gate>();
        world.init_resource::<Prowlers>();
        world.init_resource::<SetPieces>();
        world.init_resource::<LevelRules>();
        world.init_resource::<Roster>();
        world.init_resource::<Ids>();
        world.init_resource::<Vision>();
        world.init_resource::<Paths>();
        world.init_resource::<CastQueue>();
        world.init_resource::<Fight>();
        world.init_resource::<Falls>();
        world.insert_resource(ledger);
        world.init_resource::<Chronicle>();
        world.init_resource::<HealthLog>();
        world.init_resource::<Ending>();
        world.init_resource::<LatestCheckpoint>();
        world.init_resource::<Published>();
        world.init_resource::<KeptSystems>();
        messages::register(&mut world);
        world.add_observer(spawning::on_body_added);
        world.add_observer(spawning::on_body_removed);

        // The heroes come first, because a level's monsters are scaled to the party.
        heroes.into_iter().for_each(|hero| _ = run_once(&mut world, seating::join, hero));
        match mode {
            _ if has_antechamber => run_once(&mut world, antechamber::enter, ()),
            Mode::Arena => run_once(&mut world, arena::enter, ()),
            Mode::Descent => run_once(&mut world, course::enter, ()),
        }
        let schedule = compact::build(schedule::tick(mode), &mut world);
        let mut this = Self { world, schedule, are_events_sent: false };
        this.update_without_tick();
        this
    }

    /// Plays one tick. Once the run is over only the clock moves, unless the party descends.
    pub fn step(&mut self, inputs: &[Input]) {
        self.forget_sent_events();
        for &input in inputs {
            if let Input::WhilePaused(seat, request) = input {
                self.apply_paused(seat, request);
            }
        }
        self.world.resource_mut::<Clock>().now += 1;
        inputs.iter().for_each(|&input| self.apply(input));
        let is_running = !self.world.resource::<Progress>().is_over();
        self.world.resource_mut::<Clock>().is_running = is_running;
        self.schedule.run(&mut self.world);
        self.world.clear_trackers();
        self.are_events_sent = true;
    }

    pub fn prefetch(&self) {
        prefetch::request_state(&self.schedule, &self.world);
    }

    /// Returns whether it was a choice that can be made between ticks.
    pub fn apply_paused(&mut self, seat: SeatId, request: Request) -> bool {
        let applies = is_menu_choice(request.action) && self.report().is_none();
        if applies {
            run_once(&mut self.world, requests::skip_queue, (seat, request));
            self.update_without_tick();
        }
        applies
    }

    /// Runs the parts of the schedule that need no time to pass. Their events go out with the next
    /// tick.
    pub(super) fn update_without_tick(&mut self) {
        self.forget_sent_events();
        self.world.resource_mut::<Clock>().is_running = false;
        self.schedule.run(&mut self.world);
    }

    fn forget_sent_events(&mut self) {
        if std::mem::take(&mut self.are_events_sent) {
            let mut published = self.world.resource_mut::<Published>();
            published.events.clear();
            published.refusals.clear();
        }
    }

    fn apply(&mut self, input: Input) {
        match input {
            Input::Request(seat, request) if self.report().is_none() => {
                run(&mut self.world, requests::enqueue, (seat, request));
            }
            Input::Join(recruit) => _ = self.join(recruit),
            Input::JoinLike(recruit, model) => {
                if self.join(recruit) {
                    run_once(&mut self.world, seating::match_hero, (recruit.seat, model));
                }
            }
            Input::Leave(seat) => {
                run_once(&mut self.world, antechamber::dismiss_learner, seat);
                run_once(&mut self.world, seating::leave, seat);
            }
            Input::Rebind(seat) => {
                run_once(&mut self.world, antechamber::dismiss_learner, seat);
                run_once(&mut self.world, seating::rebind, seat);
            }
            Input::Assist(seat, is_on) if self.report().is_none() => {
                run_once(&mut self.world, conditions::set_assist, (seat, is_on));
            }
            Input::Call(seat, kind) => run_once(&mut self.world, calls::make_call, (seat, kind)),
            Input::Learner { seat, first_time } => {
                run_once(&mut self.world, antechamber::admit_learner, (seat, first_time));
            }
            Input::Descend if self.report().is_some_and(|report| report.can_descend) => {
                self.world.resource_mut::<Ledger>().mark_credited();
                run_once(&mut self.world, course::descend, ());
                // The camp is saved before anything happens in it.
                self.update_without_tick();
            }
            Input::Request(..) | Input::Descend | Input::WhilePaused(..) | Input::Assist(..) => {}
        }
    }

    fn join(&mut self, recruit: Recruit) -> bool {
        let hero = NewHero::of(self.config().content(), recruit);
        run_once(&mut self.world, seating::join, hero)
    }

    pub fn config(&self) -> &RunConfig {
        self.world.resource()
    }

    pub fn published(&self) -> &Published {
        self.world.resource()
    }

    pub fn report(&self) -> Option<&Report> {
        self.world.resource::<Ending>().0.as_deref()
    }

    pub fn aspects(&self) -> &[AspectId] {
        &self.config().setup.aspects
    }

    pub fn present_aspects(&self) -> &[AspectId] {
        &self.world.resource::<LevelRules>().aspects
    }

    pub fn boss(&self) -> BossId {
        self.world.resource::<Progress>().boss
    }

    pub fn is_in_camp(&self) -> bool {
        self.world.resource::<Itinerary>().is_in_camp()
    }

    pub fn is_assisted(&self) -> bool {
        self.world.resource::<Assists>().was_used
    }

    pub fn own(&self, seat: SeatId) -> Option<&Own> {
        self.of_hero::<OwnState>(seat).map(|own| &own.0)
    }

    pub fn item_previews(&self, seat: SeatId) -> Option<&Arc<Vec<ItemPreview>>> {
        self.of_hero::<ItemPreviews>(seat).map(|previews| &previews.0)
    }

    pub fn take_checkpoint(&mut self) -> Option<Checkpoint> {
        self.world.resource_mut::<LatestCheckpoint>().take()
    }

    pub(super) fn of_hero<C: Component>(&self, seat: SeatId) -> Option<&C> {
        self.world.get(self.world.resource::<Roster>().hero_at(seat)?)
    }
}
