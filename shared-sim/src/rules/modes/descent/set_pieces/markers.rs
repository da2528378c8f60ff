//! Shows each set piece's present step as markers: one on each tile of its goal.

use arena_protocol::{Pos, TICKS_PER_SECOND, Tick};
use bevy_ecs::prelude::*;

use super::state::{Phase, SetPiece, SetPieces};
use super::steps::Goals;
use crate::content::set_piece::{Goal, Step};
use crate::rules::components::{Body, Marker};
use crate::rules::resources::RunConfig;
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

#[derive(Component, Clone, Copy, PartialEq, Eq)]
pub(crate) struct StepMarker {
    /// Indexes `SetPieces`.
    piece: usize,
    phase: Phase,
}

/// Replaces the markers of a step that is over by those of the next.
pub(crate) fn place_markers(
    mut commands: Commands,
    (config, pieces): (Res<RunConfig>, Res<SetPieces>),
    markers: Query<(Entity, &StepMarker)>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
) {
    let content = config.content();
    for (place, piece) in pieces.0.iter().enumerate() {
        let wanted = StepMarker { piece: place, phase: piece.phase };
        let stale = markers.iter().filter(|(_, it)| it.piece == place && **it != wanted);
        stale.for_each(|(entity, _)| commands.entity(entity).despawn());
        if let Some((index, step)) = piece.step(content)
            && !markers.iter().any(|(_, it)| *it == wanted)
        {
            let kind = content.markers.steps[piece.def][index];
            for pos in piece.places(content, step.goal.marked()) {
                spawner.spawn(&mut level, kind, pos, (Marker::default(), wanted));
            }
        }
    }
}

pub(crate) fn update_markers(
    pieces: Res<SetPieces>,
    goals: Goals,
    mut markers: Query<(&Body, &StepMarker, &mut Marker)>,
) {
    for (body, of, mut marker) in &mut markers {
        let piece = &pieces.0[of.piece];
        if let Some((_, step)) = piece.step(goals.level.content()) {
            *marker = describe(&goals, piece, step, body.pos);
        }
    }
}

fn describe(goals: &Goals, piece: &SetPiece, step: &Step, pos: Pos) -> Marker {
    let (content, goal) = (goals.level.content(), step.goal);
    let marked = || piece.places(content, goal.marked());
    let done = marked().filter(|&pos| goals.is_done_at(piece, goal, pos)).count() as u32;
    // The ticks gone and the ticks in all.
    let clock = match goal {
        Goal::Hold { seconds, .. } if piece.held > 0 => Some((piece.held, seconds.0)),
        Goal::Stay { seconds, .. } => Some((piece.held, seconds.0)),
        _ => step.limit.map(|limit| (piece.elapsed, limit.0)),
    };
    let seconds = |ticks: Tick| ticks.div_ceil(TICKS_PER_SECOND);
    let progress = match (clock, goal) {
        (Some((gone, all)), _) => (seconds(all.saturating_sub(gone)), seconds(all)),
        (None, Goal::Hold { .. } | Goal::Clear { .. }) => (done, marked().count() as u32),
        (None, _) => (0, 0),
    };
    let builtin = &content.builtin;
    let statuses = [
        (builtin.descent.objective, piece.is_running),
        (builtin.descent.countdown, clock.is_some()),
        (builtin.held, goals.is_done_at(piece, goal, pos)),
    ];
    Marker {
        progress,
        statuses: statuses.into_iter().filter(|it| it.1).map(|it| it.0).collect(),
        owner: piece.bearer.filter(|_| matches!(goal, Goal::Carry { .. })),
    }
}
