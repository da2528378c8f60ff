//! Where a hero's ability goes, and whether it would be wasted there.

use arena_protocol::{Aim, Dir, Point};

use crate::content::primitives::{Effect, Shape};
use crate::content::schema::{AbilityDef, Activity, Affects, Flag, Side};
use crate::content::stats::Stat;
use crate::rules::combat::shapes::across;
use crate::rules::combat::targeting::{Targeting, candidates};
use crate::rules::components::{Body, Source};
use crate::rules::fighters::FighterRef;
use crate::rules::resources::RunConfig;
use crate::space::geometry::point_along;
use crate::space::sight::within;

/// Auto-aim takes a foe that can be hurt over one this much nearer (in tiles squared) that cannot.
const OBSTRUCTED_PENALTY: i32 = 1000;

/// A hero who is about to use an ability.
pub(super) struct Attempt<'a> {
    pub def: &'a AbilityDef,
    pub user: Source,
    pub body: Body,
    pub facing: Dir,
}

impl Attempt<'_> {
    /// The point to aim at, or the reason not to use the ability at all.
    pub fn aim(&self, aim: Aim, targeting: &Targeting) -> Result<Point, &'static str> {
        let Self { def, user, body, facing } = self;
        let ahead = || point_along(body.centre(), facing.angle(), def.range.0.clamp(1, 4));
        let wanted = match aim {
            Aim::At(point) => point,
            Aim::Auto => self.best_target(targeting).map_or_else(ahead, |it| it.body.centre()),
        };
        let blast = match def.shape {
            Shape::Target | Shape::Chain { .. } => {
                let has_target = !targeting.chain(def, user, wanted).is_empty();
                return has_target.then_some(wanted).ok_or("No target in range");
            }
            Shape::Circle { radius } => radius.0 + i32::from(user.reach),
            Shape::Across { length } => length.0 / 2,
            Shape::Cross { length } => length.0,
            Shape::Ring { radius, .. } => radius.0,
            Shape::Scatter { radius, spread, .. } => radius.0 + spread.0,
            _ => return Ok(wanted),
        };
        if within(wanted.tile().distance_squared(body.pos), def.range.0) {
            return Ok(wanted);
        }
        // Too far: it falls short, which is worth its cost only if it builds or still hits somebody.
        let short = point_along(body.centre(), body.centre().angle_to(wanted), def.range.0);
        let is_hit = |other: FighterRef| {
            within(other.body.nearest(short.tile()).distance_squared(short.tile()), blast)
        };
        // A row is raised before the user, so an aim beyond it only gives the direction.
        let is_useful = self.only_builds()
            || matches!(def.shape, Shape::Across { .. })
            || candidates(&targeting.fighters, def, user).any(is_hit);
        is_useful.then_some(short).ok_or("Out of range")
    }

    /// Why the ability would do nothing at this aim, if so.
    pub fn waste(
        &self,
        aim: Point,
        config: &RunConfig,
        targeting: &Targeting,
    ) -> Option<&'static str> {
        let (Self { def, user, body, facing }, content) = (self, config.content());
        if let (Shape::Across { length }, &[Effect::Terrain { tile, .. }]) =
            (def.shape, &*def.effects)
        {
            let angle =
                if aim == body.centre() { facing.angle() } else { body.centre().angle_to(aim) };
            let mut sites = across(aim.tile(), angle, length.0 / 2 + i32::from(user.reach));
            if content[tile].hit_points > 0 && config.forbids(Activity::Building) {
                return Some("You cannot build");
            }
            let has_room = sites.any(|pos| targeting.level.can_place(pos, tile));
            return (!has_room).then_some("No room for a wall there");
        }
        let mut friends = candidates(&targeting.fighters, def, user);
        (only_mends(&def.effects) && !friends.any(|friend| needs_mending(config, friend)))
            .then_some("Nobody is hurt")
    }

    fn only_builds(&self) -> bool {
        self.def.effects.iter().all(|effect| {
            matches!(effect, Effect::Terrain { .. } | Effect::Summon { .. } | Effect::Blink)
        })
    }

    fn best_target<'t>(&self, targeting: &'t Targeting) -> Option<FighterRef<'t>> {
        if self.def.affects == Affects::Friends {
            return targeting.neediest(self.def, &self.user, &self.body);
        }
        let foes = targeting.fighters.all().filter(|foe| {
            foe.body.side == Side::Monsters
                && foe.fighter.is_target()
                && targeting.vision.sees(foe.body)
        });
        foes.min_by_key(|foe| {
            let is_futile = foe.fighter.is(Flag::Immune)
                || foe.fighter.base()[Stat::Toughness] > 0
                || !targeting.level.has_line(self.body.centre(), foe.body.centre());
            self.body.distance_squared(foe.body) + if is_futile { OBSTRUCTED_PENALTY } else { 0 }
        })
    }
}

/// Whether these effects do nothing for somebody who is unhurt.
pub(super) fn only_mends(effects: &[Effect]) -> bool {
    let mends = |effect: &Effect| {
        matches!(effect, Effect::Heal(_) | Effect::HealPercent(_) | Effect::Cleanse)
    };
    !effects.is_empty() && effects.iter().all(mends)
}

pub(super) fn needs_mending(config: &RunConfig, FighterRef { fighter, .. }: FighterRef) -> bool {
    fighter.hp < fighter.max_hp
        || fighter.statuses().iter().any(|active| config.content().is_bad(active.status))
}
