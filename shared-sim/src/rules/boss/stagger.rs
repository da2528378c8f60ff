//! Ganging up pays: hits by different heroes close together fill a meter that staggers the boss.

use arena_protocol::{Angle, Gauges, MAX_SEATS, Tick, Tone};
use bevy_ecs::prelude::*;

use crate::content::stats::{Stat, percent};
use crate::rules::combat::statuses::accepts;
use crate::rules::components::{ActiveStatus, Body, Boss, Fighter, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, Damaged, Hint, Impact};
use crate::rules::resources::{Clock, RunConfig};
use crate::space::geometry::degrees;

const FULL: u32 = 10_000;

#[derive(Component, Default, Hash)]
pub(crate) struct Stagger {
    meter: u32,
    /// When each seat last hit, and from which side.
    hits: [Option<(Tick, Angle)>; MAX_SEATS],
    /// The meter stays empty until then.
    steady_until: Tick,
}

impl Stagger {
    /// In coarse steps, as each step costs bytes.
    pub fn gauge(&self) -> u8 {
        (self.meter * u32::from(Gauges::FULL) / FULL / 5 * 5) as u8
    }

    fn fill(&mut self, amount: u32, now: Tick) {
        if now >= self.steady_until {
            self.meter = self.meter.saturating_add(amount).min(FULL);
        }
    }
}

/// Handles `Effect::Stagger`.
pub(crate) fn add_stagger(
    (InRef(impact), In(share)): (InRef<Impact>, In<u8>),
    clock: Res<Clock>,
    mut bosses: Query<(&Body, &Fighter, &mut Stagger)>,
) {
    for &target in &impact.bodies {
        if let Ok((body, fighter, mut stagger)) = bosses.get_mut(target)
            && accepts(fighter, body, &impact.source)
        {
            stagger.fill(percent(FULL, share.into()), clock.now);
        }
    }
}

/// A hit fills the meter if another hero has just hit too, and faster from the opposite side.
pub(crate) fn count_hits(
    mut hits: MessageReader<Damaged>,
    (config, clock): (Res<RunConfig>, Res<Clock>),
    fighters: Fighters,
    mut bosses: Query<(&Body, &Boss, &Fighter, &mut Stagger)>,
) {
    for Damaged { target, amount, source, .. } in hits.read().filter(|it| !it.source.is_secondary) {
        let (Some(seat), Ok((body, boss, fighter, mut stagger))) =
            (source.seat, bosses.get_mut(*target))
        else {
            continue;
        };
        let (rules, now) = (boss.rules(config.content()).stagger, clock.now);
        let side = body.centre().angle_to(source.centre());
        stagger.hits[seat.index()] = None;
        let recent =
            stagger.hits.iter().flatten().filter(|(tick, _)| now - tick <= rules.together.0);
        let widest = recent.map(|(_, other)| i32::from(side.gap_to(*other))).max();
        stagger.hits[seat.index()] = Some((now, side));
        let Some(widest) = widest else { continue };
        let is_opposite = widest >= degrees(rules.opposite_degrees.0);
        let cost = if is_opposite { rules.opposite_cost } else { rules.same_side_cost };
        let filled = u64::from(*amount) * u64::from(FULL) * 100
            / (u64::from(fighter.max_hp) * cost.0 as u64);
        let bonus = fighters.find(source.id).map_or(0, |it| it.fighter.stats()[Stat::Stagger]);
        stagger.fill(percent(filled.min(FULL.into()) as u32, 100 + bonus), now);
    }
}

/// A full meter staggers the boss, and any other slowly empties.
pub(crate) fn stagger_bosses(
    (config, clock): (Res<RunConfig>, Res<Clock>),
    mut bosses: Query<(&Body, &Boss, &mut Fighter, &mut Stagger)>,
    mut announcer: Announcer,
) {
    let (content, now) = (config.content(), clock.now);
    for (body, boss, mut fighter, mut stagger) in &mut bosses {
        let rules = boss.rules(content).stagger;
        if stagger.meter == FULL {
            (stagger.meter, stagger.steady_until) = (0, now + rules.steady.0);
            let status = content.builtin.staggered;
            fighter.add_status(
                content,
                ActiveStatus::new(status, now, rules.seconds.0, &Source::default()),
            );
            announcer.cue("stagger", body.middle());
            announcer.deed(DeedKind::Stagger.by_party());
            announcer.log(Tone::Good, format!("{} is staggered!", content[body.kind].name), &[]);
        } else if stagger.meter > FULL / 4 {
            announcer.hint(Hint::Rule("stagger"));
        }
        stagger.meter = stagger.meter.saturating_sub(FULL / rules.empties_in.0.max(1));
    }
}
