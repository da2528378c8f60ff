//! What a bot does about a warning under its feet: walk, dash, or put a wall in the way.

use arena_protocol::{Action, Area, Dir, Pos, Tick};

use super::Planner;
use super::catalogue_index::MarkKind;
use super::cooldowns::Cooldown;
use super::route::{Goal, HIT_COST, SearchMode};
use super::situation::{Situation, Threat};
use crate::space::motion::{self, Walker};
use crate::space::ray::first_between;

/// Tiles looked at for a way out.
const ESCAPE_TILES: usize = 260;
/// Ticks of running that it is worth to end a step nearer to where the bot wants to be.
const STEP_FROM_PLACE: u32 = 2;
const MOST_STEPS_MINDED: u32 = 4;
const SHARE_IS_IMMINENT: Tick = 20;

impl Planner {
    /// Leaves the tile, by preference for somewhere near `goal`.
    pub(super) fn dodge(&mut self, situation: &Situation, goal: Option<Goal>) {
        let already_far = goal.map_or(0, |goal| goal.steps_from(situation.pos).saturating_sub(2));
        let share = imminent_share(situation);
        let score = |pos| {
            let steps = goal.map_or(0, |goal| goal.steps_from(pos).saturating_sub(already_far));
            let is_refuge = situation.is_safe(pos) && share.is_none_or(|area| area.contains(pos));
            is_refuge.then(|| steps.min(MOST_STEPS_MINDED) * STEP_FROM_PLACE)
        };
        let cost = self.router.search(situation, SearchMode::Flee, ESCAPE_TILES, |_| 0, score);
        let is_cornered = cost.is_none_or(|cost| cost >= HIT_COST);
        if is_cornered && share.is_some() {
            return self.router.forget();
        }

        for threat in situation.threats_to(situation.pos) {
            if threat.ability.has_cover
                && (is_cornered || threat.reading.thinks_of_wall)
                && cover(situation, threat).is_some_and(|dir| self.act(Action::Build(dir)))
            {
                return self.router.forget();
            }
            if threat.ability.can_bait
                && threat.reading.thinks_of_wall
                && let Some(dir) = bait(situation, threat, self.router.first_tile())
            {
                self.act(Action::Build(dir));
            }
        }
        if is_cornered
            && self.cooldowns.is_free(Cooldown::Dash)
            && let Some(dir) = dash(situation, self.router.destination())
        {
            self.act(Action::Dash(dir));
        } else if let Some(next) = self.router.first_tile() {
            self.advance(situation, next);
        } else if let Some(dir) = way_to_dig(situation) {
            self.act(Action::Dig(dir));
        }
        self.router.forget();
    }
}

/// The area of a share that the bot stands in, and could not return to in time if it left.
fn imminent_share<'a>(situation: &'a Situation) -> Option<&'a Area> {
    let shares = situation.marks.iter().filter(|mark| mark.kind == MarkKind::Share);
    let warning = shares.map(|mark| &mark.threat.warning).find(|warning| {
        warning.lands <= situation.now + SHARE_IS_IMMINENT && warning.area.contains(situation.pos)
    })?;
    situation.answers_together().then_some(&warning.area)
}

/// The side on which a wall would stand between the bot and the attacker.
pub(super) fn cover(situation: &Situation, threat: &Threat) -> Option<Dir> {
    let source = threat.source?;
    Dir::ALL.into_iter().find(|&dir| {
        let site = situation.pos.step(dir);
        situation.can_build(site)
            && first_between(source, situation.pos.centre(1), |pos| pos == site).is_some()
    })
}

/// The side on which a wall would stand in a charge's path, and not in the bot's own.
fn bait(situation: &Situation, threat: &Threat, escape: Option<Pos>) -> Option<Dir> {
    let path = &threat.warning.area;
    if path.tiles().any(|pos| situation.tile_traits(pos).is_built) {
        return None;
    }
    let source = threat.source?.tile();
    let escape = escape.and_then(|next| situation.dir_to(next));
    let is_site = |dir: &Dir| {
        let site = situation.pos.step(*dir);
        path.contains(site)
            && situation.can_build(site)
            && escape.is_none_or(|escape| escape.angle().gap_to(dir.angle()) > 32)
    };
    Dir::ALL
        .into_iter()
        .filter(is_site)
        .min_by_key(|&dir| situation.pos.step(dir).distance_squared(source))
}

/// The dash that ends somewhere safe, or failing that nearest to `refuge`.
fn dash(situation: &Situation, refuge: Option<Pos>) -> Option<Dir> {
    let landings = Dir::ALL.into_iter().filter_map(|dir| {
        let mut walker = Walker { pos: situation.pos, ..Walker::default() };
        motion::step(
            &mut walker,
            Action::Dash(dir),
            situation.now,
            &situation.own.kit.mobility,
            situation,
        )?;
        let left =
            if situation.is_safe(walker.pos) { 0 } else { walker.pos.distance_squared(refuge?) };
        Some((left, dir))
    });
    landings.min_by_key(|&(left, _)| left).map(|(_, dir)| dir)
}

/// For a bot that is walled in: a neighbour to dig out, unmarked if there is one.
fn way_to_dig(situation: &Situation) -> Option<Dir> {
    let diggable = |dir: &Dir| {
        situation.may_dig && situation.tile_traits(situation.pos.step(*dir)).is_diggable
    };
    Dir::STRAIGHT
        .into_iter()
        .filter(diggable)
        .min_by_key(|&dir| situation.is_threatened(situation.pos.step(dir)))
}
