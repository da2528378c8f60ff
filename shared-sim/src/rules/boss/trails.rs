//! A boss with a body of segments, which follow in the track of its head.

use std::collections::VecDeque;

use arena_protocol::{Dir, Pos, Tick};
use bevy_ecs::prelude::*;

use crate::content::boss::TrailDef;
use crate::rules::components::{Body, Boss, Brain, Facing, Segment};
use crate::rules::resources::{Clock, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::{Level, Placement};
use crate::space::ray::tiles_between;

#[derive(Component, Default, Hash)]
pub(crate) struct Trail {
    /// Where the middle of the head has been, the latest first.
    track: VecDeque<Pos>,
    /// The phase for which it last grew segments.
    phase: Option<u8>,
}

impl Trail {
    /// The tile for the segment that has this many before it.
    fn place(&self, head: &Body, index: usize) -> Pos {
        let in_the_open = self.track.iter().skip_while(|&&pos| head.covers(pos)).nth(index);
        in_the_open.or(self.track.back()).copied().unwrap_or(head.middle())
    }

    /// Follows the head, and gives the tiles that the tail has left.
    fn extend(&mut self, head: &Body, length: usize, level: &Level) -> VecDeque<Pos> {
        let (middle, last) = (head.middle(), self.track.front().copied());
        if last != Some(middle) {
            let leap = tiles_between(last.unwrap_or(middle).centre(1), middle.centre(1));
            let leap = leap.filter(|&pos| !level.is_sealed(pos));
            leap.chain([middle]).for_each(|pos| self.track.push_front(pos));
        }
        let covered = self.track.iter().take_while(|&&pos| head.covers(pos)).count();
        self.track.split_off((covered + length).min(self.track.len()))
    }
}

/// Each phase has segments of its own.
pub(crate) fn grow_segments(
    mut commands: Commands,
    config: Res<RunConfig>,
    mut heads: Query<(&Body, &Boss, &mut Trail)>,
    segments: Query<(Entity, &Segment)>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
) {
    let mut due: Vec<_> = heads.iter_mut().filter(|it| it.2.phase != Some(it.1.phase)).collect();
    due.sort_unstable_by_key(|(head, ..)| head.id);
    for (head, boss, mut trail) in due {
        trail.phase = Some(boss.phase);
        let old = segments.iter().filter(|(_, segment)| segment.boss == head.id);
        old.for_each(|(entity, _)| commands.entity(entity).despawn());
        let Some(def) = boss.phase_def(config.content()).trail else { continue };
        for index in 0..def.length.0 as u8 {
            let kind = if i32::from(index) + 1 == def.length.0 { def.tail } else { def.segment };
            let parts = (Segment { boss: head.id, index }, Brain::dormant());
            spawner.spawn(&mut level, kind, head.middle(), parts);
        }
    }
}

pub(crate) fn follow_heads(
    mut commands: Commands,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut heads: Query<(&Body, &Boss, &mut Trail)>,
    mut segments: Query<(Entity, &Segment, &mut Body, &mut Facing), Without<Boss>>,
    mut level: ResMut<Level>,
) {
    let orphans = segments.iter().filter(|it| heads.iter().all(|(head, ..)| head.id != it.1.boss));
    orphans.for_each(|(entity, ..)| commands.entity(entity).despawn());
    let mut heads: Vec<_> = heads.iter_mut().collect();
    heads.sort_unstable_by_key(|(head, ..)| head.id);
    for (head, boss, mut trail) in heads {
        let Some(def) = boss.phase_def(config.content()).trail else { continue };
        let left = trail.extend(head, def.length.0 as usize, &level);
        level.smash(trail.track.iter().copied());
        for (_, segment, mut body, mut facing) in &mut segments {
            let pos = trail.place(head, segment.index.into());
            if segment.boss == head.id && pos != body.pos {
                let (dx, dy) = body.pos.delta_to(pos);
                facing.0 = Dir::of_signs(dx, dy).unwrap_or(facing.0);
                level.move_body(&mut body, pos);
            }
        }
        left.into_iter().for_each(|pos| leave_behind(&mut level, pos, def, clock.now));
    }
}

/// Nothing is left beside a hero, so that nobody's way out of a warning closes at the last step.
fn leave_behind(level: &mut Level, pos: Pos, def: TrailDef, now: Tick) {
    if let Some(tile) = def.leaves.filter(|_| !level.hero_within(pos.offset(-1, -1), 3)) {
        let until = def.lasts.map(|lasts| now + lasts.0);
        level.place(pos, Placement { tile, until, ..Placement::default() });
    }
}
