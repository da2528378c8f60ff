//! Whether a step's goal is met, and going on to the next.

use arena_protocol::{Pos, Stage, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::state::{Phase, SetPiece, SetPieces};
use crate::content::set_piece::{Goal, Step};
use crate::rules::components::{Body, Fighter, Seat};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{Announcer, SetPieceEnded};
use crate::rules::resources::{Growth, Progress, RunConfig};
use crate::rules::terrain::{Level, Vision};

/// In steps from the tile of a `stay`.
const STAY_DISTANCE: u8 = 2;

/// Reads what goals ask about.
#[derive(SystemParam)]
pub(crate) struct Goals<'w, 's> {
    pub level: Res<'w, Level>,
    fighters: Fighters<'w, 's>,
}

impl Goals<'_, '_> {
    /// The standing heroes in the chamber, by seat.
    fn heroes_in(&self, piece: &SetPiece) -> impl Iterator<Item = FighterRef<'_>> + Clone {
        self.fighters.standing().filter(|hero| piece.contains(hero.body.pos))
    }

    /// Whether the goal's part at one of its marked tiles is done at this moment.
    pub(super) fn is_done_at(&self, piece: &SetPiece, goal: Goal, pos: Pos) -> bool {
        let (content, mut heroes) = (self.level.content(), self.heroes_in(piece));
        match goal {
            Goal::Reach(_) => heroes.any(|hero| hero.body.pos == pos),
            Goal::Carry { .. } => heroes.any(|it| it.body.pos == pos && it.seat == piece.bearer),
            Goal::Hold { .. } => {
                self.level.built_wall(pos).is_some() || heroes.any(|hero| hero.body.pos == pos)
            }
            Goal::Stay { .. } => heroes.any(|hero| hero.body.pos.steps_to(pos) <= STAY_DISTANCE),
            Goal::Clear { dig, .. } => self.level.tile_id(pos) != content.tile_of(piece.def, dig),
            Goal::Slay(_) => false,
        }
    }

    /// How many of its monsters are alive.
    fn survivors(&self, piece: &SetPiece) -> usize {
        piece.spawned.iter().filter(|&&id| self.fighters.find(id).is_some()).count()
    }

    /// The phase that follows, if the step is over.
    fn update(&self, piece: &mut SetPiece, index: usize, step: &Step) -> Option<Phase> {
        let content = self.level.content();
        let marked: Vec<_> = piece.places(content, step.goal.marked()).collect();
        let done = marked.iter().filter(|&&pos| self.is_done_at(piece, step.goal, pos)).count();
        let is_met = match step.goal {
            Goal::Reach(_) => {
                let first = self.heroes_in(piece).find(|hero| marked.contains(&hero.body.pos));
                piece.bearer = first.and_then(|hero| hero.seat);
                done > 0
            }
            Goal::Carry { .. } if !self.heroes_in(piece).any(|hero| hero.seat == piece.bearer) => {
                return Some(Phase::Step(index - 1));
            }
            Goal::Carry { .. } => done > 0,
            Goal::Hold { seconds, .. } => {
                piece.held = if done == marked.len() { piece.held + 1 } else { 0 };
                piece.held > seconds.0
            }
            Goal::Stay { seconds, .. } => {
                piece.held += u32::from(done > 0);
                piece.held > seconds.0
            }
            Goal::Clear { at, .. } => {
                let was = content.tile_of(piece.def, at);
                piece.places(content, at).all(|pos| self.level.tile_id(pos) != was)
            }
            Goal::Slay(_) => {
                let is_all_out = step.events.iter().all(|event| event.after.0 < piece.elapsed);
                is_all_out && self.survivors(piece) == 0
            }
        };
        if !is_met {
            return step.limit.filter(|limit| limit.0 <= piece.elapsed).map(|_| Phase::Lost);
        }
        let is_last = index + 1 == piece.def(content).steps.0.len();
        Some(if is_last { Phase::Won } else { Phase::Step(index + 1) })
    }
}

/// A step's clock stops while nobody is in the chamber, unless the step has a limit.
pub(crate) fn advance_steps(
    vision: Res<Vision>,
    goals: Goals,
    (mut pieces, mut growth): (ResMut<SetPieces>, ResMut<Growth>),
    mut endings: MessageWriter<SetPieceEnded>,
    mut announcer: Announcer,
) {
    let content = goals.level.content();
    for (place, piece) in pieces.0.iter_mut().enumerate() {
        let is_seen = |&pos: &Pos| vision.is_lit(pos) && !goals.level.is_solid(pos);
        if piece.phase == Phase::Unseen && piece.tiles.iter().any(is_seen) {
            piece.begin(Phase::Step(0));
        }
        let Some((index, step)) = piece.step(content) else { continue };
        if let Some(next) = goals.update(piece, index, step) {
            piece.begin(next);
            let def = piece.def(content);
            let (cue, tone, news) = match next {
                Phase::Step(next) => ("set_piece", Tone::Plain, def.steps.0[next].text.as_str()),
                Phase::Won => ("set_piece_won", Tone::Good, "Done!"),
                Phase::Lost | Phase::Unseen => ("set_piece_lost", Tone::Bad, "Too late."),
            };
            announcer.log(tone, format!("{}: {news}", def.name), &[]);
            goals.heroes_in(piece).take(1).for_each(|hero| announcer.cue(cue, hero.body.pos));
            if next == Phase::Won {
                growth.gain_experience(def.experience.into());
            }
            endings.write_batch(piece.step(content).is_none().then_some(SetPieceEnded(place)));
        }
        let is_attended = goals.heroes_in(piece).next().is_some();
        piece.is_running =
            piece.step(content).is_some_and(|it| is_attended || it.1.limit.is_some());
        piece.elapsed += u32::from(piece.is_running);
    }
}

/// Keeps the status of each `carry` on its bearer, and off everybody else.
pub(crate) fn update_bearers(
    (config, progress, pieces): (Res<RunConfig>, Res<Progress>, Res<SetPieces>),
    mut heroes: Query<(&Seat, &mut Fighter), With<Body>>,
) {
    let content = config.content();
    let burden = |step: &Step| match step.goal {
        Goal::Carry { status, .. } => Some(status),
        _ => None,
    };
    let steps = pieces.0.iter().flat_map(|piece| &piece.def(content).steps.0);
    for status in steps.filter_map(burden) {
        for (seat, mut fighter) in &mut heroes {
            let is_borne = |piece: &SetPiece| {
                piece.bearer == Some(seat.0)
                    && piece.step(content).and_then(|it| burden(it.1)) == Some(status)
            };
            let bears = progress.stage == Stage::Exploring && pieces.0.iter().any(is_borne);
            if fighter.has(status) != bears {
                fighter.set_status(content, status, bears);
            }
        }
    }
}
