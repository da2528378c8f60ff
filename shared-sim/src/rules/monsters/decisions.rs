//! What an ordinary monster does next: attack, chase, keep its distance or search.

use arena_protocol::{AbilityId, Point, Tick};
use bevy_ecs::prelude::*;

use super::movement::IDLE;
use super::scavenging::Prizes;
use super::senses::{Awareness, SHOUT_RADIUS, alert, notice};
use crate::content::primitives::Shape;
use crate::content::schema::{Affects, Flag};
use crate::content::stats::Stat;
use crate::rng::Rng;
use crate::rules::combat::targeting::Targeting;
use crate::rules::combat::warnings::Attacks;
use crate::rules::components::{Body, Boss, Brain, Relentless};
use crate::rules::fighters::FighterRef;
use crate::rules::messages::{MoveMonster, UseAbility, Way};
use crate::rules::resources::{Clock, Rngs};
use crate::space::sight::within;

/// Ticks until a monster that is stunned or busy looks again.
pub(crate) const BUSY: Tick = 3;
/// Ticks after an attack until it does anything else.
const RECOVERY: Tick = 12;
/// Healers wait until a friend is below this percentage of health.
const WOUNDED: u64 = 70;

enum Decision {
    Use(AbilityId, Point),
    Move(Way),
    Wait(Tick),
}

pub(crate) fn steer_monsters(
    clock: Res<Clock>,
    targeting: Targeting,
    (attacks, prizes, bosses): (Attacks, Prizes, Query<(), With<Boss>>),
    mut brains: Query<(Entity, &Body, &mut Brain, Has<Relentless>), Without<Boss>>,
    mut rngs: ResMut<Rngs>,
    (mut uses, mut moves): (MessageWriter<UseAbility>, MessageWriter<MoveMonster>),
) {
    let (now, Targeting { fighters, level, vision }) = (clock.now, &targeting);
    let due = brains.iter().filter(|(_, _, brain, _)| brain.thinks_at <= now);
    let mut due: Vec<_> = due.map(|(entity, body, ..)| (body.id, entity)).collect();
    due.sort_unstable_by_key(|&(id, _)| id);
    for (id, entity) in due {
        let (Some(monster), Ok((.., mut brain, is_relentless))) =
            (fighters.get(entity), brains.get_mut(entity))
        else {
            continue;
        };
        if monster.fighter.is(Flag::Stuns) || attacks.is_busy(id) {
            brain.thinks_at = now + BUSY;
            continue;
        }
        let awareness = match brain.last_known {
            _ if is_relentless => Awareness::Relentless,
            Some(_) => Awareness::Alert,
            None => Awareness::Unaware,
        };
        let prey = notice(monster.body, awareness, fighters, vision).map(|prey| *prey.body);
        let decision = match prey {
            None => search(monster.body, &mut brain),
            Some(prey) => {
                brain.last_known = Some(prey.pos);
                let abilities = level.content()[monster.body.kind].abilities.iter().copied();
                let mut ready = abilities.filter(|&ability| brain.is_ready(ability, now));
                let usable = |ability| aim(monster, ability, &prey, &targeting, &bosses);
                (ready.find_map(|ability| Some(Decision::Use(ability, usable(ability)?))))
                    .or_else(|| Some(Decision::Move(Way::Toward(prizes.near(monster, level)?))))
                    .unwrap_or_else(|| {
                        approach(monster.body, &prey, &targeting, &mut rngs.monsters)
                    })
            }
        };
        match decision {
            Decision::Use(ability, aim) => {
                let cooldown = level.content()[ability].cooldown.0;
                brain.start_cooldown(
                    ability,
                    now + monster.fighter.stats().hasten(Stat::AttackSpeed, cooldown),
                );
                brain.thinks_at = now + RECOVERY;
                uses.write(UseAbility { user: monster.source(), ability, aim, sway: 0 });
            }
            Decision::Move(way) => _ = moves.write(MoveMonster { monster: entity, way }),
            Decision::Wait(ticks) => brain.thinks_at = now + ticks,
        }
        if let Some(prey) = prey.filter(|_| awareness == Awareness::Unaware) {
            let others = brains.iter_mut().map(|(_, body, brain, _)| (body, brain));
            alert(others, monster.body.pos, SHOUT_RADIUS, prey.pos);
        }
    }
}

/// Goes to where a hero was last known to be, and gives up there.
fn search(body: &Body, brain: &mut Brain) -> Decision {
    let Some(place) = brain.last_known else { return Decision::Wait(2 * IDLE) };
    if body.nearest(place).steps_to(place) <= 1 {
        brain.last_known = None;
    }
    Decision::Move(Way::Toward(place))
}

fn approach(body: &Body, prey: &Body, targeting: &Targeting, rng: &mut Rng) -> Decision {
    let (level, gap) = (&targeting.level, body.distance_squared(prey));
    let def = &level.content()[body.kind];
    let keeps_away = i32::from(def.keeps_away);
    if rng.percent(def.erratic.into()) {
        Decision::Move(Way::Random)
    } else if keeps_away == 0
        || !within(gap, keeps_away + 1)
        || !level.has_line(body.centre(), prey.centre())
    {
        Decision::Move(Way::Toward(prey.pos))
    } else if within(gap, keeps_away - 1) {
        Decision::Move(Way::AwayFrom(prey.pos))
    } else {
        Decision::Wait(IDLE)
    }
}

/// Where to aim the ability, if it is worth using now.
fn aim(
    monster: FighterRef,
    ability: AbilityId,
    prey: &Body,
    targeting: &Targeting,
    bosses: &Query<(), With<Boss>>,
) -> Option<Point> {
    let (body, def) = (monster.body, &targeting.level.content()[ability]);
    if def.affects == Affects::Friends && def.shape != Shape::User {
        let friend = targeting.neediest(def, &monster.source(), body)?;
        let helps = !bosses.contains(friend.entity) && friend.fighter.health_percent() < WOUNDED;
        return helps.then(|| friend.body.centre());
    }
    let reaches = within(body.distance_squared(prey), def.range.0)
        && targeting.level.has_line(body.nearest(prey.pos).centre(1), prey.centre());
    reaches.then(|| prey.centre())
}
