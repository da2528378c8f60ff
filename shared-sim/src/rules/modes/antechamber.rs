//! A safe room before the run, in which the party learns to walk, dig, build and gather. Leaving it
//! enters the first level afresh, so a run plays the same with it as without it.

use arena_protocol::{Mode, Pos, SeatId, Stage, StatusId, TICKS_PER_SECOND, Tally, Tick};
use bevy_ecs::prelude::*;

use super::entry::enter_level;
use super::{arena, descent};
use crate::content::BuiltinIds;
use crate::content::schema::Activity;
use crate::level::Antechamber as Plan;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::combat::warnings::Warning;
use crate::rules::components::{Body, Fighter, HeroTally, OwnState, Seat};
use crate::rules::heroes::offers::Offers;
use crate::rules::heroes::seating::STARTING_STONE;
use crate::rules::resources::{Clock, Growth, LevelRules, Progress, RunConfig};
use crate::rules::terrain::Level;
use crate::rules::terrain::traps::tile_source;
use crate::setup::lay_out;

/// A player who has not moved, dug or built for this long is not waited for.
const IDLE_AFTER: Tick = 10 * TICKS_PER_SECOND;
/// Nobody who is ready waits longer than this for the others.
const LONGEST_WAIT: Tick = 25 * TICKS_PER_SECOND;
/// How long the party stays on the plate before the run begins.
const PLATE_TIME: Tick = TICKS_PER_SECOND / 2;
/// Whoever stands on the plate this long has had enough of the lessons.
const SKIP_TIME: Tick = 3 * TICKS_PER_SECOND;
const STEPS_TO_LEARN: u8 = 2;

/// There while the party is in the antechamber.
#[derive(Resource, Hash)]
pub(crate) struct Antechamber {
    plan: Box<Plan>,
    /// Since when somebody has been ready, and since when everybody has.
    some_ready: Option<Tick>,
    all_ready: Option<Tick>,
    breathes_at: Tick,
}

/// On the hero of a player whose client can show lessons.
#[derive(Component, Hash)]
pub(crate) struct Learner {
    is_first_time: bool,
    steps: u8,
    has_dug: bool,
    has_built: bool,
    /// Its place and stone when last looked at, and when either last changed.
    last: (Pos, u8),
    active_at: Tick,
    ticks_on_plate: Tick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lesson {
    Walk,
    Dig,
    Wall,
    Gather,
}

pub(crate) fn enter(
    mut commands: Commands,
    config: Res<RunConfig>,
    mut progress: ResMut<Progress>,
) {
    let (content, setup) = (config.content(), &config.setup);
    let (design, generator) = match setup.mode {
        Mode::Arena => (content.home_depth(progress.boss), setup.rules.level.generator),
        Mode::Descent => (content.depth(1), content.depth(1).generator),
    };
    let has_rock = !config.forbids(Activity::Digging);
    let (plan, layout) = Plan::within(&lay_out(content, setup, generator).0, has_rock);
    let plate = plan.plate.iter().map(|&pos| (pos, content.builtin.plate));
    let tiles: Vec<_> = plate.chain([(plan.statue, content.builtin.lesson_statue)]).collect();
    let rules = LevelRules { palette: design.palette.clone(), ..LevelRules::default() };
    enter_level(
        &mut commands,
        &config,
        1,
        (layout, &tiles),
        LevelRules { holds_offers: true, ..rules },
    );
    let plan = Box::new(plan);
    commands.insert_resource(Antechamber {
        plan,
        some_ready: None,
        all_ready: None,
        breathes_at: 0,
    });
    progress.stage = Stage::Exploring;
}

/// Makes the seat one that is prompted and waited for. A first-timer's first offer waits, also
/// in a run that has no antechamber.
pub(crate) fn admit_learner(
    In((seat, is_first_time)): In<(SeatId, bool)>,
    mut commands: Commands,
    (clock, growth, antechamber): (Res<Clock>, Res<Growth>, Option<Res<Antechamber>>),
    mut heroes: Query<(Entity, &Seat, &Body, &OwnState, &mut Offers)>,
) {
    let hero = heroes.iter_mut().find(|it| it.1.0 == seat);
    let Some((entity, _, body, own, mut offers)) = hero else { return };
    if is_first_time && growth.picks < 2 {
        offers.is_deferred = true;
        offers.choices.clear();
    }
    if antechamber.is_none() {
        return;
    }
    commands.entity(entity).insert_if_new(Learner {
        is_first_time,
        steps: 0,
        has_dug: false,
        has_built: false,
        last: (body.pos, own.0.vitals.stone),
        active_at: clock.now,
        ticks_on_plate: 0,
    });
}

/// Somebody else drives the seat now, or nobody does.
pub(crate) fn dismiss_learner(
    In(seat): In<SeatId>,
    mut commands: Commands,
    config: Res<RunConfig>,
    mut learners: Query<(Entity, &Seat, &mut Fighter), With<Learner>>,
) {
    if let Some((entity, _, mut fighter)) = learners.iter_mut().find(|it| it.1.0 == seat) {
        commands.entity(entity).remove::<Learner>();
        show_lesson(&config, &mut fighter, None);
    }
}

/// Follows what each learner has done, and shows the next lesson as a status.
pub(crate) fn teach(
    (config, clock, antechamber): (Res<RunConfig>, Res<Clock>, Res<Antechamber>),
    mut learners: Query<(&Body, &OwnState, &mut Learner, &mut Fighter)>,
) {
    for (body, own, mut learner, mut fighter) in &mut learners {
        let now = (body.pos, own.0.vitals.stone);
        let (pos, stone) = std::mem::replace(&mut learner.last, now);
        if (pos, stone) != now {
            learner.active_at = clock.now;
        }
        learner.steps = learner.steps.saturating_add(u8::from(pos != body.pos));
        // Whoever has followed a friend through the rock is past that lesson.
        learner.has_dug |= now.1 > stone || antechamber.plan.is_past_rock(body.pos);
        learner.has_built |= now.1 < stone;
        let is_on_plate = antechamber.plan.plate.contains(&body.pos);
        learner.ticks_on_plate = if is_on_plate { learner.ticks_on_plate + 1 } else { 0 };
        show_lesson(&config, &mut fighter, Some(learner.lesson(&config)));
    }
}

impl Learner {
    fn lesson(&self, config: &RunConfig) -> Lesson {
        match self {
            _ if !self.is_first_time && self.has_dug => Lesson::Gather,
            _ if self.is_first_time && self.steps < STEPS_TO_LEARN => Lesson::Walk,
            _ if !self.has_dug && !config.forbids(Activity::Digging) => Lesson::Dig,
            _ if self.is_first_time && !self.has_built && !config.forbids(Activity::Building) => {
                Lesson::Wall
            }
            _ => Lesson::Gather,
        }
    }

    fn is_ready(&self, config: &RunConfig) -> bool {
        self.ticks_on_plate >= if self.lesson(config) == Lesson::Gather { 1 } else { SKIP_TIME }
    }
}

fn show_lesson(config: &RunConfig, fighter: &mut Mut<Fighter>, lesson: Option<Lesson>) {
    let BuiltinIds { lessons, .. } = config.content().builtin;
    let wanted: Option<StatusId> = lesson.map(|lesson| lessons[lesson as usize]);
    for status in lessons {
        if fighter.has(status) != (wanted == Some(status)) {
            fighter.set_status(config.content(), status, wanted == Some(status));
        }
    }
}

/// The statue breathes down the far room for as long as somebody has yet to build a wall.
pub(crate) fn breathe(
    (config, clock, rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    level: Res<Level>,
    (learners, warnings): (Query<&Learner>, Query<(), With<Warning>>),
    (mut antechamber, mut casts): (ResMut<Antechamber>, ResMut<CastQueue>),
) {
    let (ability, plan) = (config.content().builtin.lesson_breath, &antechamber.plan);
    let is_wanted = learners.iter().any(|learner| learner.lesson(&config) == Lesson::Wall);
    if is_wanted && warnings.is_empty() && antechamber.breathes_at <= clock.now {
        let source = tile_source(&level, &rules, plan.statue);
        casts.push(Cast::detached(source, ability, plan.start.centre(1)));
        antechamber.breathes_at = clock.now + config.content()[ability].cooldown.0;
    }
}

/// The run begins once every learner who is not idle is on the plate.
pub(crate) fn watch_plate(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    heroes: Query<Option<&Learner>, (With<Seat>, With<Body>)>,
    mut antechamber: ResMut<Antechamber>,
) {
    let (now, learners) = (clock.now, || heroes.iter().flatten());
    let is_idle = |learner: &Learner| learner.active_at + IDLE_AFTER <= now;
    let is_some = learners().any(|learner| learner.is_ready(&config));
    // With nobody ready, only friends who are shown no lessons have a reason to begin.
    let is_all = learners().all(|learner| learner.is_ready(&config) || is_idle(learner))
        && (is_some || heroes.iter().any(|learner| learner.is_none()));
    antechamber.some_ready = antechamber.some_ready.or(is_some.then_some(now));
    antechamber.all_ready = is_all.then(|| antechamber.all_ready.unwrap_or(now));
    if antechamber.all_ready.is_some_and(|since| since + PLATE_TIME <= now)
        || antechamber.some_ready.is_some_and(|since| since + LONGEST_WAIT <= now)
    {
        commands.run_system_cached(leave);
    }
}

fn leave(
    mut commands: Commands,
    config: Res<RunConfig>,
    mut clock: ResMut<Clock>,
    mut heroes: Query<(Entity, &mut OwnState, &mut HeroTally)>,
) {
    clock.uncounted_ticks = clock.now;
    for (hero, mut own, mut tally) in &mut heroes {
        (own.0.vitals.stone, tally.0) = (STARTING_STONE, Tally::default());
        commands.entity(hero).remove::<Learner>();
    }
    commands.remove_resource::<Antechamber>();
    match config.setup.mode {
        Mode::Arena => commands.run_system_cached(arena::enter),
        Mode::Descent => commands.run_system_cached(descent::course::enter),
    }
}
