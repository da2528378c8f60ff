//! What is drawn is what hits: an attack marks its tiles, and lands on them on the stated tick. A
//! wall built meanwhile takes tiles away; nothing ever adds one.

use arena_protocol::{AbilityId, Angle, Area, Point, Pos, Tick, WarningId};
use bevy_ecs::prelude::Entity;

use super::game::{Game, Source};
use crate::content::primitives::TriggerKind;

/// The least time to see a warning and decide, 0.85 s, before the time to walk out is added.
pub(super) const REACTION: Tick = 26;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Cast {
    pub at: Tick,
    pub source: Source,
    pub ability: AbilityId,
    pub aim: Point,
    pub angle: Angle,
    /// Aims anew at this one when it begins.
    pub follows: Option<Entity>,
}

#[derive(Clone, Debug)]
pub(crate) struct Mark {
    pub id: WarningId,
    pub cast: Cast,
    pub hostile: bool,
    pub lands: Tick,
    /// Sorted.
    pub tiles: Vec<Pos>,
    /// What it would have covered but for walls, to tell whose wall saved whom.
    unshielded: Area,
    /// The level's revision when cover was last worked out.
    revision: u32,
    /// Whether the attacker was in sight as it began.
    pub seen_begin: bool,
}

pub(super) fn land_marks(game: &mut Game) {
    let now = game.now();
    let due: Vec<_> = game.pending.casts.extract_if(.., |cast| cast.at <= now).collect();
    for mut cast in due {
        if let Some(target) = cast.follows.and_then(|target| game.body(target)) {
            cast.aim = target.centre();
            cast.angle = cast.source.centre().angle_to(cast.aim);
        }
        game.cast(cast);
    }
    game.update_cover();
    while let Some(index) = game.pending.marks.iter().position(|mark| mark.lands <= now) {
        let mark = game.pending.marks.remove(index);
        if mark.hostile {
            game.credit_escapes(&mark);
        }
        game.strike(&mark.cast, &mark.tiles);
    }
}

impl Game<'_, '_> {
    pub fn mark(&mut self, cast: Cast, mut tiles: Vec<Pos>, hostile: bool) {
        let unshielded = tiles.iter().copied().collect();
        self.apply_cover(&cast, &mut tiles);
        let least = if hostile { REACTION + self.ticks_to_leave(&tiles) } else { 1 };
        let mut lands = self.now() + least.max(self.content()[cast.ability].windup.0);
        // The rounds of a sweep land in their order, even where a later one is quicker to leave.
        let is_earlier_round = |mark: &&Mark| {
            mark.cast.source.id == cast.source.id && mark.cast.ability == cast.ability
        };
        if let Some(earlier) = self.pending.marks.iter().rfind(is_earlier_round) {
            lands = lands.max(earlier.lands);
        }
        self.run.last_warning += 1;
        let mark = Mark {
            id: WarningId(self.run.last_warning),
            cast: Cast { at: self.now(), ..cast },
            hostile,
            lands,
            tiles,
            unshielded,
            revision: self.level.revision,
            seen_begin: cast.source.pos.body(cast.source.size).any(|pos| self.level.is_lit(pos)),
        };
        self.pending.marks.push(mark);
    }

    fn update_cover(&mut self) {
        let revision = self.level.revision;
        for index in 0..self.pending.marks.len() {
            let mark = &mut self.pending.marks[index];
            if std::mem::replace(&mut mark.revision, revision) != revision {
                let (cast, mut tiles) = (mark.cast, std::mem::take(&mut mark.tiles));
                self.apply_cover(&cast, &mut tiles);
                self.pending.marks[index].tiles = tiles;
            }
        }
    }

    fn credit_escapes(&mut self, mark: &Mark) {
        let is_marked = |pos: Pos| mark.tiles.binary_search(&pos).is_ok();
        let origin = self.origin_of(&mark.cast);
        for (hero, body) in self.standing().collect::<Vec<_>>() {
            if is_marked(body.pos) {
                continue;
            }
            if mark.unshielded.contains(body.pos)
                && let Some(wall) = self.level.wall_between(origin, body.centre())
                && let Some(&wall) = self.level.built_wall(wall)
            {
                self.credit_block(wall.pos, wall.builder);
            }
            if body.pos.offset(-1, -1).body(3).any(is_marked) {
                self.happen(hero, TriggerKind::NearMiss, mark.cast.source.entity, body.pos);
            }
        }
    }

    /// Whether it has an attack under way.
    pub fn is_busy(&self, entity: Entity) -> bool {
        let marked = self.pending.marks.iter().map(|mark| &mark.cast);
        marked.chain(&self.pending.casts).any(|cast| cast.source.entity == Some(entity))
    }

    /// Ends a monster's attacks before they land. A hero's meteor falls whatever becomes of them.
    pub fn call_off(&mut self, entity: Entity) {
        let is_theirs =
            |cast: &Cast| cast.source.entity == Some(entity) && cast.source.seat.is_none();
        self.pending.marks.retain(|mark| !is_theirs(&mark.cast));
        self.pending.casts.retain(|cast| !is_theirs(cast));
    }

    pub fn call_off_all_threats(&mut self) {
        self.pending.marks.retain(|mark| !mark.hostile);
        self.pending.casts.retain(|cast| cast.source.seat.is_some());
    }
}
