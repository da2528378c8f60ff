//! The effects that take and restore health.

use arena_protocol::{Event, HitStyle};
use bevy_ecs::prelude::*;

use crate::content::primitives::{Damage, Effect, TriggerKind};
use crate::content::schema::{Flag, Side};
use crate::content::stats::{Stat, percent};
use crate::rng::Rng;
use crate::rules::components::{Binding, Body, Boss, Facing, Fighter, HeroTally, Segment, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{Announcer, Damaged, Effects, Felled, Impact, TriggerEvent};
use crate::rules::resources::{Rngs, Roster, RunConfig};

const CRITICAL_PERCENT: i32 = 175;
/// An attacker further than this from straight ahead, in 256ths of a turn, is behind.
const BEHIND: u8 = 80;
/// The share of their damage that a hero does to the web that holds them.
const STRUGGLE_PERCENT: i32 = 12;
const MAX_TOUGHNESS: i32 = 80;

type Victim<'a> = (&'a Body, &'a Facing, &'a mut Fighter, Option<&'a Boss>, Option<&'a Binding>);

/// Handles `Effect::Damage`.
pub(crate) fn deal_damage(
    (InRef(impact), In(damage)): (InRef<Impact>, In<Damage>),
    (config, roster): (Res<RunConfig>, Res<Roster>),
    mut rngs: ResMut<Rngs>,
    (mut victims, segments): (Query<Victim>, Query<&Segment>),
    mut tallies: Query<&mut HeroTally>,
    (mut damaged, mut felled): (MessageWriter<Damaged>, MessageWriter<Felled>),
    (mut triggers, mut effects, mut announcer): (MessageWriter<TriggerEvent>, Effects, Announcer),
) {
    let (content, source, attacker) =
        (config.content(), impact.source, roster.find(impact.source.id));
    for Blow { target, body, facing, armour } in blows(impact, &roster, &victims, &segments) {
        let Ok((.., mut fighter, boss, binding)) = victims.get_mut(target) else { continue };
        if !fighter.is_target() {
            continue;
        }
        if fighter.is(Flag::Immune) {
            show_hit(&mut announcer, &body, 0, HitStyle::Absorbed);
            continue;
        }
        let struggles = binding.is_some_and(|binding| binding.target == source.id);
        let (amount, is_critical) = roll(
            damage,
            &source,
            (&body, &facing, &fighter),
            (struggles, armour),
            &mut rngs.combat,
        );
        let amount =
            if boss.is_some() { against_boss(damage, &fighter).unwrap_or(amount) } else { amount };
        let absorbed = amount.min(fighter.shield);
        let floor = boss.map_or(0, |boss| boss.health_floor(content, fighter.max_hp));
        let dealt = (amount - absorbed).min(fighter.hp.saturating_sub(floor));
        fighter.shield -= absorbed;
        fighter.hp -= dealt;
        if absorbed > 0 && fighter.shield == 0 {
            fighter.set_status(content, content.builtin.shielded, false);
        }
        match (dealt, is_critical) {
            (0, _) => show_hit(&mut announcer, &body, absorbed, HitStyle::Absorbed),
            (_, true) => show_hit(&mut announcer, &body, dealt, HitStyle::Critical),
            (_, false) => show_hit(&mut announcer, &body, dealt, HitStyle::Normal),
        }
        let falls = fighter.hp == 0;
        let is_kill = falls && body.side == Side::Monsters;
        damaged.write(Damaged { target, pos: body.pos, amount: dealt, source });
        felled.write_batch(falls.then_some(Felled { target, source }));
        if falls && boss.is_some() {
            announcer.deed(DeedKind::Finish.by(source.seat).with_tile(source.tile));
        }

        if let Ok(mut tally) = tallies.get_mut(target) {
            tally.0.taken = tally.0.taken.saturating_add(dealt);
        }
        // A hero's own venom underfoot is no credit to them.
        let attacker = attacker.filter(|&attacker| attacker != target);
        if let Some(mut tally) = attacker.and_then(|attacker| tallies.get_mut(attacker).ok()) {
            tally.0.damage = tally.0.damage.saturating_add(dealt);
            tally.0.kills += u32::from(is_kill);
        }
        let is_direct = !source.is_secondary;
        let events = [
            (is_direct, Some(target), TriggerKind::Hurt, attacker),
            (is_direct, attacker, TriggerKind::Hit, Some(target)),
            (is_direct && is_critical, attacker, TriggerKind::Critical, Some(target)),
            (falls, Some(target), TriggerKind::Fall, attacker),
            (is_kill, attacker, TriggerKind::Kill, None),
        ];
        triggers.write_batch(events.into_iter().filter_map(|(happens, bearer, kind, other)| {
            let event = TriggerEvent::new(bearer.filter(|_| happens)?, kind, body.middle());
            Some(event.with(other).by(source.ability))
        }));
        if let Some(attacker) = attacker.filter(|_| is_direct)
            && let Ok((body, _, fighter, ..)) = victims.get(attacker)
            && let drained @ 1.. = percent(dealt, fighter.stats()[Stat::Lifesteal])
        {
            let heal = Effect::Heal(drained.min(u16::MAX.into()) as u16);
            effects.on_body(&[heal], Source { healing: 0, ..source.secondary() }, attacker, body);
        }
    }
}

/// Where a blow lands, and whose health it takes.
struct Blow {
    target: Entity,
    body: Body,
    facing: Facing,
    /// The toughness of the part that is struck, without the target's statuses.
    armour: i32,
}

/// Of the parts of one boss that an impact strikes, only the softest counts.
fn blows(
    impact: &Impact,
    roster: &Roster,
    victims: &Query<Victim>,
    segments: &Query<&Segment>,
) -> Vec<Blow> {
    let mut blows: Vec<Blow> = Vec::new();
    for &part in &impact.bodies {
        let Ok((&body, &facing, fighter, ..)) = victims.get(part) else { continue };
        let boss = segments.get(part).ok().map(|segment| roster.find(segment.boss));
        let Some(target) = boss.unwrap_or(Some(part)) else { continue };
        let stats = if boss.is_some() { fighter.stats() } else { fighter.base() };
        let blow = Blow { target, body, facing, armour: stats[Stat::Toughness] };
        match blows.iter_mut().find(|earlier| earlier.target == target) {
            Some(earlier) if blow.armour < earlier.armour => *earlier = blow,
            Some(_) => {}
            None => blows.push(blow),
        }
    }
    blows
}

fn toughness_of_statuses(fighter: &Fighter) -> i32 {
    fighter.stats()[Stat::Toughness] - fighter.base()[Stat::Toughness]
}

/// The cave hurts a boss by a share of its health, which grows with the party as a hero's blows do.
/// The boss's own armour does not lessen it.
fn against_boss(damage: Damage, boss: &Fighter) -> Option<u32> {
    let share = percent(boss.max_hp, damage.boss_per_mille.into()) / 10;
    let toughness = toughness_of_statuses(boss).min(MAX_TOUGHNESS);
    (damage.boss_per_mille > 0).then(|| percent(share, 100 - toughness).max(1))
}

/// The damage before shields, and whether it is shown as critical.
fn roll(
    damage: Damage,
    by: &Source,
    (body, facing, fighter): (&Body, &Facing, &Fighter),
    (struggles, armour): (bool, i32),
    rng: &mut Rng,
) -> (u32, bool) {
    let from_behind = facing.0.angle().gap_to(body.centre().angle_to(by.centre())) > BEHIND;
    let is_off_guard = from_behind || by.from_hiding || fighter.is(Flag::Stuns);
    let backstabs = damage.backstab > 0 && is_off_guard;
    let is_lucky = rng.percent(by.critical.into()) && !by.is_secondary;
    let stats = fighter.stats();
    let guard = stats[if damage.magic { Stat::MagicResistance } else { Stat::Defence }];
    let shares = [
        (true, i32::from(damage.power)),
        (damage.magic, 100 + by.spell_power),
        (backstabs, 100 + i32::from(damage.backstab)),
        (fighter.is(Flag::Hinders), 100 + i32::from(damage.against_hindered)),
        (is_lucky, CRITICAL_PERCENT),
        (struggles, STRUGGLE_PERCENT),
        (true, 100 * 100 / (100 + guard.max(-50))),
        (true, 100 - (armour + toughness_of_statuses(fighter)).min(MAX_TOUGHNESS)),
    ];
    let applying = shares.into_iter().filter(|(applies, _)| *applies);
    let hundredths = applying.fold(by.attack, |amount, (_, share)| percent(amount, share));
    (percent(hundredths, 1).max(1), is_lucky || backstabs)
}

#[derive(Clone, Copy)]
pub(crate) enum Healing {
    /// Raised by the healer's `healing`.
    Points(u16),
    /// Of full health.
    Percent(u8),
}

/// Handles `Effect::Heal` and `Effect::HealPercent`. Nothing heals a boss, or its bar could cross
/// back over a phase.
pub(crate) fn heal(
    (InRef(impact), In(healing)): (InRef<Impact>, In<Healing>),
    roster: Res<Roster>,
    mut patients: Query<(&Body, &mut Fighter), Without<Boss>>,
    mut tallies: Query<&mut HeroTally>,
    mut triggers: MessageWriter<TriggerEvent>,
    mut announcer: Announcer,
) {
    let (source, healer) = (impact.source, roster.find(impact.source.id));
    for &target in &impact.bodies {
        let Ok((body, mut fighter)) = patients.get_mut(target) else { continue };
        let amount = match healing {
            Healing::Points(points) => percent(points.into(), 100 + source.healing),
            Healing::Percent(share) => percent(fighter.max_hp, share.into()),
        };
        let healed @ 1.. = fighter.heal(amount) else { continue };
        show_hit(&mut announcer, body, healed, HitStyle::Heal);
        let Some(healer) = healer else { continue };
        if source.seat.is_some() && healer != target {
            announcer.deed(DeedKind::Heal.by(source.seat).times(healed));
        }
        if let Ok(mut tally) = tallies.get_mut(healer) {
            tally.0.healing = tally.0.healing.saturating_add(healed);
        }
        if !source.is_secondary {
            let event = TriggerEvent::new(healer, TriggerKind::Heal, body.middle());
            triggers.write(event.with(Some(target)).by(source.ability));
        }
    }
}

fn show_hit(announcer: &mut Announcer, body: &Body, amount: u32, style: HitStyle) {
    announcer.if_seen(Event::Hit { target: body.id, amount, style }, body);
}
