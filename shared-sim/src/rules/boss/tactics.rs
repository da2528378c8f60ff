//! Whom a boss goes for, and which attack it chooses.

use arena_protocol::{AbilityId, ActorId, Tick};
use bevy_ecs::prelude::*;

use super::aspects::arena_abilities;
use super::enrage::Enrage;
use super::pursuit::Course;
use crate::content::boss::{BossAttack, Postures};
use crate::content::primitives::Shape;
use crate::content::schema::{Affects, Flag};
use crate::content::stats::{Stat, percent};
use crate::rng::Rng;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::combat::warnings::Attacks;
use crate::rules::components::{Body, Boss, Brain, Fighter};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{MoveMonster, UseAbility};
use crate::rules::monsters::decisions::BUSY;
use crate::rules::monsters::movement::IDLE;
use crate::rules::monsters::senses::is_taunting;
use crate::rules::resources::{Clock, LevelRules, Rngs, RunConfig};
use crate::rules::terrain::Level;
use crate::space::sight::within;

/// How many times likelier any attack is than a repeat of the last one.
const FRESHNESS: u32 = 4;

#[derive(Component, Default, Hash)]
pub(crate) struct Tactics {
    pub is_resting: bool,
    target: Option<ActorId>,
    /// `None` while an attack is under way: the pause starts when it has landed.
    attacks_at: Option<Tick>,
    last_attack: Option<AbilityId>,
    course: Course,
}

impl Tactics {
    pub(super) fn restart_pause(&mut self) {
        self.attacks_at = None;
    }
}

/// What the party is doing, which changes the weights of the boss's attacks.
#[derive(Clone, Copy)]
enum Posture {
    Loose,
    Huddled,
    Spread,
    Hiding,
}

pub(crate) fn steer_bosses(
    (config, clock, level): (Res<RunConfig>, Res<Clock>, Res<Level>),
    (fighters, attacks): (Fighters, Attacks),
    mut bosses: Query<(&Body, &Boss, &Enrage, &mut Brain, &mut Tactics)>,
    mut rngs: ResMut<Rngs>,
    (mut uses, mut moves): (MessageWriter<UseAbility>, MessageWriter<MoveMonster>),
) {
    let (now, heroes, rng) = (clock.now, fighters.party_size(), &mut rngs.monsters);
    let leaders = bosses.iter().filter(|(_, boss, ..)| !boss.is_partner);
    let leader = leaders.map(|(&body, ..)| body).min_by_key(|body| body.id);
    let mut due: Vec<_> = bosses.iter_mut().filter(|it| it.3.thinks_at <= now).collect();
    due.sort_unstable_by_key(|(body, ..)| body.id);
    for (body, &boss, enrage, mut brain, mut tactics) in due {
        let Some(actor) = fighters.find(body.id) else { continue };
        if actor.fighter.is(Flag::Stuns) || attacks.is_busy(body.id) || attacks.takes_the_party() {
            brain.thinks_at = now + BUSY;
            continue;
        }
        let Some(prey) = choose_target(body, tactics.target, &fighters, rng) else {
            brain.thinks_at = now + IDLE;
            continue;
        };
        tactics.target = Some(prey.id);
        let pause = at_pace(&config, heroes, boss.phase_def(config.content()).pause.0);
        let attacks_at =
            *tactics.attacks_at.get_or_insert(now + pause * 100 / (100 + enrage.fury() as u32));
        let attack = (attacks_at <= now).then(|| {
            let posture = posture(body, boss.rules(config.content()).postures, &fighters, &level);
            let known = boss.phase_def(config.content()).attacks.0.iter();
            let ready = known.filter(|attack| brain.is_ready(attack.ability, now));
            rng.weighted(ready.filter(|it| can_hit(body, it, &prey, &level)).map(|attack| {
                let freshness =
                    if tactics.last_attack == Some(attack.ability) { 1 } else { FRESHNESS };
                (attack.ability, weight(attack, posture) * freshness)
            }))
        });
        if let Some(ability) = attack.flatten() {
            start_cooldown(&config, heroes, now, actor.fighter, &mut brain, ability);
            (tactics.attacks_at, tactics.last_attack, tactics.target) = (None, Some(ability), None);
            uses.write(UseAbility { user: actor.source(), ability, aim: prey.centre(), sway: 0 });
        } else {
            let others = (&prey, leader.as_ref().filter(|_| boss.is_partner));
            match tactics.course.way((body, boss), others, config.content(), now) {
                Some(way) => _ = moves.write(MoveMonster { monster: actor.entity, way }),
                None => brain.thinks_at = now + IDLE,
            }
        }
    }
}

/// Casts the arena's own dangers and gifts at a hero, each on its cooldown, whatever the boss does.
pub(crate) fn cast_arena_abilities(
    (config, clock, rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    fighters: Fighters,
    mut bosses: Query<(&Body, &Boss, &Fighter, &mut Brain)>,
    mut rngs: ResMut<Rngs>,
    mut attacks: ParamSet<(Attacks, ResMut<CastQueue>)>,
) {
    if attacks.p0().takes_the_party() {
        return;
    }
    let mut casts = attacks.p1();
    let mut bosses: Vec<_> = bosses.iter_mut().collect();
    bosses.sort_unstable_by_key(|(body, ..)| body.id);
    for (body, boss, fighter, mut brain) in bosses {
        for ability in arena_abilities(*boss, &config, &rules) {
            if !brain.is_ready(ability, clock.now) {
                continue;
            }
            start_cooldown(&config, fighters.party_size(), clock.now, fighter, &mut brain, ability);
            let heroes: Vec<_> = fighters.standing().collect();
            if let Some(hero) = rngs.monsters.pick(&heroes) {
                casts.push(Cast::detached(fighter.source(body, None), ability, hero.body.centre()));
            }
        }
    }
}

pub(super) fn start_cooldown(
    config: &RunConfig,
    heroes: usize,
    now: Tick,
    fighter: &Fighter,
    brain: &mut Brain,
    ability: AbilityId,
) {
    let def = &config.content()[ability];
    // An arena's gifts come as often whatever the difficulty.
    let is_gift = def.affects == Affects::Friends;
    let paced = at_pace(config, heroes, def.cooldown.0);
    let cooldown = match def.shape {
        _ if is_gift => def.cooldown.0,
        // These grow with the party by themselves, so more heroes do not hasten them as well.
        Shape::Party(_) | Shape::OnEach { .. } => {
            paced.max(percent(def.cooldown.0, config.difficulty().pause.0))
        }
        _ => paced,
    };
    brain.start_cooldown(ability, now + fighter.stats().hasten(Stat::AttackSpeed, cooldown));
}

/// One of a boss's waits, stretched or shortened for the difficulty and the party's size.
fn at_pace(config: &RunConfig, heroes: usize, ticks: Tick) -> Tick {
    [config.difficulty().pause.0, config.party_size(heroes).pause.0]
        .into_iter()
        .fold(ticks, percent)
}

/// Whoever taunts; else the one that it was after; else anybody, the nearer the likelier.
fn choose_target(
    boss: &Body,
    kept: Option<ActorId>,
    fighters: &Fighters,
    rng: &mut Rng,
) -> Option<Body> {
    let seen = fighters.standing().filter(|hero| !hero.fighter.is(Flag::Unseen));
    let weight = |hero: &FighterRef| 600 / (10 + u32::from(boss.middle().steps_to(hero.body.pos)));
    (seen.clone().find(|hero| is_taunting(hero, boss)))
        .or_else(|| seen.clone().find(|hero| Some(hero.body.id) == kept))
        .or_else(|| rng.weighted(seen.clone().map(|hero| (hero, weight(&hero)))))
        .map(|hero| *hero.body)
}

/// It does not waste on rock an attack that walls stop. A built wall it will try to break.
fn can_hit(boss: &Body, attack: &BossAttack, prey: &Body, level: &Level) -> bool {
    let def = &level.content()[attack.ability];
    let wall = level.wall_between(boss.centre(), prey.centre());
    let is_behind_rock = wall.is_some_and(|wall| level.built_wall(wall).is_none());
    (def.shape == Shape::User || within(boss.distance_squared(prey), def.range.0))
        && !(def.is_stopped_by_walls() && is_behind_rock)
}

fn weight(attack: &BossAttack, posture: Posture) -> u32 {
    let special = match posture {
        Posture::Loose => None,
        Posture::Huddled => attack.huddled,
        Posture::Spread => attack.spread,
        Posture::Hiding => attack.hiding,
    };
    special.unwrap_or(attack.weight).into()
}

fn posture(boss: &Body, limits: Postures, fighters: &Fighters, level: &Level) -> Posture {
    let heroes: Vec<_> = fighters.standing().map(|hero| hero.body.pos).collect();
    let count = heroes.len() as i32;
    let hidden = heroes.iter().filter(|hero| !level.has_line(boss.centre(), hero.centre(1)));
    let steps = heroes.iter().flat_map(|a| heroes.iter().map(|&b| i32::from(a.steps_to(b))));
    match steps.sum::<i32>().checked_div(count * (count - 1)) {
        _ if hidden.count() as i32 * 2 >= count => Posture::Hiding,
        Some(mean) if mean <= limits.huddled.0 => Posture::Huddled,
        Some(mean) if mean >= limits.spread.0 => Posture::Spread,
        _ => Posture::Loose,
    }
}
