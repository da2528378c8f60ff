//! A ward that falls only while runes far apart are all held, by heroes or by built walls.

use arena_protocol::{Angle, Pos, Tick, Tone};
use bevy_ecs::prelude::*;

use super::aspects;
use crate::rng::Rng;
use crate::rules::components::{ActiveStatus, Body, Boss, Fighter, Rune, Seat, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::Announcer;
use crate::rules::resources::{Clock, LevelRules, Rngs, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;
use crate::space::geometry::point_along;

/// Runes are looked at this often, as each look may send a status.
const CHECK_EVERY: Tick = 3;
/// In tiles squared: how much further from its ideal place a rune goes to stay in the boss's sight.
const HIDDEN_PENALTY: i32 = 12;

/// When the boss's runes move to new places.
#[derive(Component, Default, Hash)]
pub(crate) struct RuneTimer(Tick);

type NeitherRuneNorBoss = (With<Seat>, Without<Rune>, Without<Boss>);

pub(crate) fn update_runes(
    mut commands: Commands,
    (config, clock, level_rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    heroes: Query<(&Body, &Fighter), NeitherRuneNorBoss>,
    mut bosses: Query<(&Body, &Boss, &mut Fighter, &mut RuneTimer)>,
    mut runes: Query<(Entity, &Body, &Rune, &mut Fighter), Without<Boss>>,
    (mut level, mut spawner, mut rngs): (ResMut<Level>, Spawner, ResMut<Rngs>),
    mut announcer: Announcer,
) {
    let (content, now) = (config.content(), clock.now);
    let held = content.builtin.held;
    let warded =
        bosses.iter_mut().filter_map(|it| Some((aspects::ward(*it.1, content, &level_rules)?, it)));
    let mut warded: Vec<_> = warded.filter(|_| now.is_multiple_of(CHECK_EVERY)).collect();
    warded.sort_unstable_by_key(|(_, (body, ..))| body.id);
    for ((ward, extra_runes), (body, boss, mut fighter, mut timer)) in warded {
        let rules = boss.rules(content).runes;
        let standing = || heroes.iter().filter(|(_, hero)| hero.hp > 0).map(|(hero, _)| hero.pos);
        let wanted = standing().count() / rules.heroes_each.0 as usize + 1 + extra_runes;
        let mut own: Vec<_> = runes.iter_mut().filter(|(_, _, it, _)| it.boss == body.id).collect();
        // When heroes fall, the runes that nobody holds are the first to go.
        own.sort_by_key(|(_, rune, _, fighter)| (!fighter.has(held), rune.id));
        let must_move = timer.0 <= now || own.is_empty();
        let kept = if must_move { 0 } else { wanted.min(own.len()) };
        own.drain(kept..).for_each(|(rune, ..)| commands.entity(rune).despawn());
        if must_move {
            timer.0 = now + ward.moves_every.0;
            for pos in places(&level, body, wanted, rules.distance.0, &mut rngs.monsters) {
                // Without health it cannot be hit, but it can bear the status of being held.
                spawner.spawn(
                    &mut level,
                    ward.rune,
                    pos,
                    (Rune { boss: body.id }, Fighter::default()),
                );
            }
        }
        for (_, body, _, rune) in &mut own {
            let pos = body.pos;
            if level.built_wall(pos).is_some() || standing().any(|hero| hero == pos) {
                let ticks = ward.linger.0 + CHECK_EVERY;
                rune.add_status(content, ActiveStatus::new(held, now, ticks, &Source::default()));
            } else {
                level.smash([pos]);
            }
        }
        let is_up = must_move || !own.iter().all(|(.., rune)| rune.has(held));
        if is_up != fighter.has(ward.status) {
            fighter.set_status(content, ward.status, is_up);
            if !is_up {
                announcer.log(Tone::Good, "The runes are held: the ward falls!", &[]);
                announcer.deed(DeedKind::Ward.by_party());
            }
        }
    }
}

/// Evenly around the boss, as far as the ground allows.
fn places(level: &Level, boss: &Body, count: usize, distance: i32, rng: &mut Rng) -> Vec<Pos> {
    let first = rng.below(256) as i32;
    let near = boss.middle().offset(-distance - 2, -distance - 2).body(2 * distance as u8 + 5);
    let mut placed: Vec<Pos> = Vec::new();
    for index in 0..count as i32 {
        let angle = Angle(0).turned(first + index * 256 / count as i32);
        let ideal = point_along(boss.centre(), angle, distance).tile();
        let suits = |&pos: &Pos| {
            level.def(pos).buildable
                && !boss.covers(pos)
                && placed.iter().all(|other| other.steps_to(pos) > 2)
                && level.vault.as_ref().is_none_or(|vault| vault.interior.contains(pos))
        };
        let cost = |pos: &Pos| {
            let is_hidden = !level.has_line(boss.centre(), pos.centre(1));
            pos.distance_squared(ideal) + if is_hidden { HIDDEN_PENALTY } else { 0 }
        };
        placed.extend(near.clone().filter(suits).min_by_key(cost));
    }
    placed
}
