//! A hero's attack, abilities and potions. What would do nothing costs nothing, and says why.

use arena_protocol::{Action, Tick};
use bevy_ecs::prelude::*;

use super::aiming::Attempt;
use crate::content::primitives::{Effect, TriggerKind};
use crate::content::schema::{Activity, Flag};
use crate::rules::combat::targeting::Targeting;
use crate::rules::components::{Body, Facing, Fighter, OwnState, Seat, Source};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{ActionRequested, Announcer, Effects, TriggerEvent, UseAbility};
use crate::rules::resources::{Rngs, Roster, RunConfig};

const POTION_PERCENT: u8 = 45;
/// A pause this long past the cooldown ends a burst of fire.
const BURST_GAP: Tick = 10;
/// Shots sway by a 256th of a turn for each attack of a burst past the steady ones, up to the most.
const STEADY_ATTACKS: u8 = 3;
const MAX_BURST: u8 = 11;

/// Attacks in the present burst of fire.
#[derive(Component, Default, Hash)]
pub(crate) struct Burst(u8);

pub(crate) fn use_skills(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    targeting: Targeting,
    mut heroes: Query<(&Seat, &Facing, &mut OwnState, &mut Burst)>,
    mut rngs: ResMut<Rngs>,
    (mut uses, mut triggers): (MessageWriter<UseAbility>, MessageWriter<TriggerEvent>),
    mut announcer: Announcer,
) {
    for &ActionRequested { hero, action, from, start } in requests.read() {
        let (slot, aim) = match action {
            Action::Attack(aim) => (None, aim),
            Action::Ability(slot, aim) => (Some(slot as usize), aim),
            _ => continue,
        };
        let (Some(actor), Ok((seat, facing, mut own, mut burst))) =
            (targeting.fighters.get(hero), heroes.get_mut(hero))
        else {
            continue;
        };
        let skill = slot.map_or(own.0.kit.attack, |slot| own.0.kit.abilities[slot]);
        let (user, body) =
            (Source { pos: from, ..actor.source() }, Body { pos: from, ..*actor.body });
        let attempt =
            Attempt { def: &config.content()[skill.ability], user, body, facing: facing.0 };
        let aim = match attempt.aim(aim, &targeting) {
            _ if actor.fighter.is(Flag::Stuns) => Err("You are stunned"),
            _ if own.0.vitals.mana < skill.mana => Err("Not enough mana"),
            aim => aim.and_then(|aim| attempt.waste(aim, &config, &targeting).map_or(Ok(aim), Err)),
        };
        let Ok(aim) = aim.inspect_err(|reason| announcer.refuse(seat.0, reason)) else { continue };

        own.gain_mana(-i32::from(skill.mana));
        let (ready, mut sway) = (&mut own.0.vitals.ready, 0);
        if let Some(slot) = slot {
            ready.abilities[slot] = start + Tick::from(skill.cooldown);
            let event = TriggerEvent::new(hero, TriggerKind::Ability, from);
            triggers.write(event.by(Some(skill.ability)));
        } else {
            burst.0 =
                if start <= ready.attack + BURST_GAP { (burst.0 + 1).min(MAX_BURST) } else { 0 };
            sway = rngs.combat.bell(burst.0.saturating_sub(STEADY_ATTACKS).into());
            ready.attack = start + Tick::from(skill.cooldown);
        }
        uses.write(UseAbility { user, ability: skill.ability, aim, sway });
    }
}

/// Whoever attacks from hiding is seen again.
pub(crate) fn reveal_attackers(
    mut uses: MessageReader<UseAbility>,
    (config, roster): (Res<RunConfig>, Res<Roster>),
    mut fighters: Query<&mut Fighter>,
) {
    let content = config.content();
    for used in uses.read().filter(|it| it.user.from_hiding && content[it.ability].does_damage()) {
        if let Some(Ok(mut fighter)) = roster.find(used.user.id).map(|user| fighters.get_mut(user))
        {
            fighter.end_statuses(content, |it| content[it.status].flags.contains(&Flag::Unseen));
        }
    }
}

pub(crate) fn drink_potions(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    mut heroes: Query<(&Seat, &Body, &Fighter, &mut OwnState)>,
    mut effects: Effects,
    mut triggers: MessageWriter<TriggerEvent>,
    mut announcer: Announcer,
) {
    for request in requests.read().filter(|request| request.action == Action::Potion) {
        let Ok((&Seat(seat), body, fighter, mut own)) = heroes.get_mut(request.hero) else {
            continue;
        };
        let own = &mut own.0;
        let refusals = [
            (config.forbids(Activity::Potions), "Your oath forbids potions"),
            (own.vitals.potions == 0, "No potions left"),
            (fighter.hp == fighter.max_hp, "Already at full health"),
        ];
        if let Some((_, reason)) = refusals.into_iter().find(|(applies, _)| *applies) {
            announcer.refuse(seat, reason);
            continue;
        }
        own.vitals.potions -= 1;
        own.vitals.ready.potion = request.start + Tick::from(own.kit.potion_cooldown);
        let source = fighter.source(body, Some(seat)).secondary();
        effects.on_body(&[Effect::HealPercent(POTION_PERCENT)], source, request.hero, body);
        announcer.cue("potion", body.pos);
        announcer.deed(DeedKind::Potion.by(seat));
        triggers.write(TriggerEvent::new(request.hero, TriggerKind::Potion, body.pos));
    }
}
