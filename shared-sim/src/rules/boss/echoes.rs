//! Under an aspect with an `echo`, each ordinary attack of a boss comes again where it was aimed.

use bevy_ecs::prelude::*;

use crate::rules::casts::{Cast, CastQueue};
use crate::rules::combat::warnings::Attacks;
use crate::rules::components::{Body, Boss};
use crate::rules::messages::UseAbility;
use crate::rules::resources::{Clock, LevelRules, RunConfig};

/// A boss's attacks that are yet to come again, oldest first.
#[derive(Component, Default, Hash)]
pub(crate) struct Echoes(Vec<Cast>);

pub(crate) fn echo_attacks(
    mut uses: MessageReader<UseAbility>,
    (config, clock, rules): (Res<RunConfig>, Res<Clock>, Res<LevelRules>),
    mut bosses: Query<(&Body, &mut Echoes), With<Boss>>,
    mut attacks: ParamSet<(Attacks, ResMut<CastQueue>)>,
) {
    let (content, now) = (config.content(), clock.now);
    let Some(delay) = rules.aspects.iter().find_map(|&aspect| content[aspect].echo) else { return };
    let mut bosses: Vec<_> = bosses.iter_mut().collect();
    bosses.sort_unstable_by_key(|(body, _)| body.id);
    for &UseAbility { user, ability, aim, .. } in uses.read() {
        let def = &content[ability];
        if let Some((_, echoes)) = bosses.iter_mut().find(|(body, _)| body.id == user.id)
            && def.is_repeatable()
            && def.shape.party().is_none()
        {
            echoes.0.push(Cast { at: now + delay.0, ..Cast::detached(user, ability, aim) });
        }
    }
    // An echo gives way to an attack that takes the party, as the boss itself does.
    let is_dropped = attacks.p0().takes_the_party();
    for (_, mut echoes) in bosses {
        for cast in echoes.0.extract_if(.., |cast| cast.at <= now).filter(|_| !is_dropped) {
            attacks.p1().push(cast);
        }
    }
}
