//! From using an ability to its projectiles, its warning or its effects.

use arena_protocol::{Event, Pos};
use bevy_ecs::prelude::*;

use super::projectiles;
use super::shapes::{apply_cover, tiles_of};
use super::strikes::Striker;
use super::targeting::{Reach, Targeting};
use super::warnings::Warner;
use crate::content::primitives::Shape;
use crate::content::schema::{Affects, Side};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Facing, Source};
use crate::rules::messages::{Announcer, Effects, UseAbility};
use crate::rules::resources::{Clock, Ids, Rngs};
use crate::space::geometry::degrees;

/// How far a repeating ability follows its target.
const FOLLOW_RANGE: i32 = 60;
/// Once a tick's casts have covered this many tiles the rest wait, which bounds a tick's work.
const TILES_PER_TICK: usize = 2000;
/// What a cast counts for, besides its tiles.
const TILES_PER_CAST: usize = 30;

/// Turns the user toward the aim, and queues a cast for each round of the ability.
pub(crate) fn use_abilities(
    mut uses: MessageReader<UseAbility>,
    clock: Res<Clock>,
    targeting: Targeting,
    mut facings: Query<&mut Facing>,
    (mut rngs, mut casts): (ResMut<Rngs>, ResMut<CastQueue>),
    mut effects: Effects,
    mut announcer: Announcer,
) {
    for &UseAbility { user, ability, aim, sway } in uses.read() {
        let def = &targeting.level.content()[ability];
        let Some(actor) = targeting.fighters.find(user.id) else { continue };
        let Ok(mut facing) = facings.get_mut(actor.entity) else { continue };
        let source = Source { ability: Some(ability), ..user };
        let is_on_self = aim == source.centre();
        let angle = if is_on_self { facing.0.angle() } else { source.centre().angle_to(aim) };
        facing.0 = angle.dir();
        // A single shot names its owner, which tells clients enough.
        if !matches!(def.shape, Shape::Shots { count, .. } if count.0 == 1) {
            announcer.if_seen(Event::Act { actor: user.id, ability, angle }, actor.body);
        }
        effects.on_body(&def.user, source, actor.entity, actor.body);

        let (at, angle) = (clock.now, angle.turned(sway));
        let first =
            Cast { at, source, ability, aim, angle, follows: None, is_detached: false, waited: 0 };
        let together = def.with.map(|other| first.followed_by(other));
        let Some(repeat) = def.repeat else {
            [first].into_iter().chain(together).for_each(|cast| casts.push(cast));
            continue;
        };
        let turn = degrees(repeat.turn.0) * if rngs.combat.percent(50) { 1 } else { -1 };
        let reach = Reach { pos: source.pos, size: source.size, range: FOLLOW_RANGE };
        let target = targeting.pick(def, &source, reach, aim.tile(), &[]).filter(|_| turn == 0);
        for round in 0..repeat.times.0 {
            casts.push(Cast {
                at: at + repeat.every.0 * round as u32,
                angle: angle.turned(turn * (2 * round + 1 - repeat.times.0) / 2),
                follows: target.map(|target| target.body.id),
                ..first
            });
        }
        together.into_iter().for_each(|cast| casts.push(cast));
    }
}

/// Begins each cast that is due. What threatens heroes always gets a warning first.
pub(crate) fn begin_casts(
    mut commands: Commands,
    clock: Res<Clock>,
    targeting: Targeting,
    (mut rngs, mut ids): (ResMut<Rngs>, ResMut<Ids>),
    mut warner: Warner,
    mut striker: Striker,
    mut announcer: Announcer,
) {
    let Targeting { fighters, level, vision } = &targeting;
    let is_ordinary = |cast: &Cast| level.content()[cast.ability].shape.party().is_none();
    let mut work = 0;
    for cast in striker.casts.take_due(clock.now, is_ordinary) {
        let mut cast = Cast { at: clock.now, ..cast };
        if work >= TILES_PER_TICK {
            striker.casts.push(cast);
            continue;
        }
        work += TILES_PER_CAST;
        if let Some(target) = cast.follows.and_then(|id| fighters.find(id)) {
            cast.aim = target.body.centre();
            cast.angle = cast.source.centre().angle_to(cast.aim);
        }
        let (def, ability, source) = (&level.content()[cast.ability], cast.ability, cast.source);
        let is_hostile = source.side != Some(Side::Heroes) && def.affects != Affects::Friends;
        match def.shape {
            Shape::User => {
                let user = Vec::from_iter(fighters.find(source.id).map(|user| user.entity));
                striker.strike(&cast, def, user, sorted(source.pos.body(source.size)));
            }
            Shape::Shots { .. } if !is_hostile => {
                let stats = fighters.find(source.id).map(|user| *user.fighter.stats());
                let (stats, rng) = (stats.unwrap_or_default(), &mut rngs.combat);
                for projectile in projectiles::volley(&cast, def, &stats, rng, &mut ids) {
                    commands.spawn(projectile);
                }
            }
            Shape::Target | Shape::Chain { .. } => {
                let chain = targeting.chain(def, &source, cast.aim);
                let path = chain.iter().map(|&(_, pos)| pos);
                if is_hostile {
                    warner.warn(ids.warning(), cast, sorted(path), true, level, vision);
                    continue;
                }
                let shown = std::iter::once(source.centre().tile()).chain(path.clone());
                announcer.event(Event::Chain { ability, path: shown.collect() });
                cast.aim = chain.first().map_or(cast.aim, |(_, pos)| pos.centre(1));
                let targets = chain.iter().map(|(target, _)| target.entity).collect();
                striker.strike(&cast, def, targets, sorted(path));
            }
            _ => {
                let mut tiles = tiles_of(&cast, level, fighters, &mut rngs.combat);
                work += tiles.len();
                if is_hostile || def.windup.0 > 0 {
                    warner.warn(ids.warning(), cast, tiles, is_hostile, level, vision);
                    continue;
                }
                apply_cover(&cast, level, &mut tiles);
                if !matches!(def.shape, Shape::Cone { .. }) {
                    announcer
                        .event(Event::Burst { ability, area: tiles.iter().copied().collect() });
                }
                striker.strike_area(&cast, def, fighters, tiles);
            }
        }
    }
}

fn sorted(tiles: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}
