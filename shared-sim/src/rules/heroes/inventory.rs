//! Wearing, drinking, dropping and handing over what a hero carries.

use arena_protocol::{Action, Tone};
use bevy_ecs::prelude::*;

use super::aiming::{needs_mending, only_mends};
use super::pack::Packs;
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Fit};
use crate::rules::components::{Loadout, Loot};
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{ActionRequested, Announcer, Effects, TriggerEvent};
use crate::rules::resources::{Roster, RunConfig};
use crate::rules::spawning::Spawner;
use crate::rules::terrain::Level;

/// Handles `Equip`, `Unequip`, `Drop` and `Give`.
pub(crate) fn move_items(
    mut requests: MessageReader<ActionRequested>,
    (config, roster): (Res<RunConfig>, Res<Roster>),
    mut packs: Packs,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    let content = config.content();
    for &ActionRequested { hero, action, from, .. } in requests.read() {
        let (Action::Equip(id, _) | Action::Unequip(id) | Action::Drop(id) | Action::Give(id, _)) =
            action
        else {
            continue;
        };
        let Ok((seat, mut loadout, _)) = packs.heroes.get_mut(hero) else { continue };
        let (seat, Some(gear)) = (seat.0, loadout.find(id)) else { continue };
        match action {
            Action::Equip(_, slot) => loadout.wear(content, id, Some(slot)),
            Action::Drop(_) => {
                loadout.remove(id);
                spawner.drop_loot(&mut level, Loot { gear, owner: None }, from);
            }
            Action::Give(_, to) => {
                let Some(friend) = roster.hero_at(to).filter(|&friend| friend != hero) else {
                    announcer.refuse(seat, "Nobody is there to take it");
                    continue;
                };
                let name = gear.name(content);
                let text = if packs.stow(friend, gear, &mut spawner.ids) {
                    packs.heroes.get_mut(hero).into_iter().for_each(|(_, mut it, _)| it.remove(id));
                    format!("{{hero}} gives {{other}} {name}.")
                } else {
                    format!("{{other}} has no room for {name}.")
                };
                announcer.log(Tone::Plain, text, &[seat, to]);
            }
            _ => loadout.wear(content, id, None),
        }
    }
}

/// Handles `Use`.
pub(crate) fn use_items(
    mut requests: MessageReader<ActionRequested>,
    config: Res<RunConfig>,
    fighters: Fighters,
    mut loadouts: Query<&mut Loadout>,
    mut effects: Effects,
    mut triggers: MessageWriter<TriggerEvent>,
    mut announcer: Announcer,
) {
    for request in requests.read() {
        let Action::Use(id) = request.action else { continue };
        let (Some(hero), Ok(mut loadout)) =
            (fighters.get(request.hero), loadouts.get_mut(request.hero))
        else {
            continue;
        };
        let def = loadout.find(id).map(|gear| gear.def(config.content()));
        let (Some(def), Some(seat)) = (def.filter(|def| def.fit == Fit::Potion), hero.seat) else {
            continue;
        };
        let refusals = [
            (config.forbids(Activity::Potions), "Your oath forbids potions"),
            (hero.fighter.hp == 0, "Not until you are back on your feet"),
            (only_mends(&def.effects) && !needs_mending(&config, hero), "Already at full health"),
        ];
        if let Some((_, reason)) = refusals.into_iter().find(|(applies, _)| *applies) {
            announcer.refuse(seat, reason);
            continue;
        }
        loadout.remove(id);
        effects.on_body(&def.effects, hero.source(), hero.entity, hero.body);
        triggers.write(TriggerEvent::new(hero.entity, TriggerKind::Potion, hero.body.pos));
        announcer.cue("potion", hero.body.pos);
        announcer.deed(DeedKind::Potion.by(hero.seat));
    }
}
