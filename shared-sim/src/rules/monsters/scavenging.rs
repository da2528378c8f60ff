//! Monsters that go for power-ups, and pick up gear that is better than what they hold.

use arena_protocol::{Pos, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use crate::content::Rulebook;
use crate::content::schema::Fit;
use crate::rules::components::{Body, Brain, Fighter, Loot, Pickup, Wielded};
use crate::rules::fighters::FighterRef;
use crate::rules::messages::{Announcer, Arrived};
use crate::rules::resources::RunConfig;
use crate::rules::spawning::{Spawner, monster_stats};
use crate::rules::terrain::Level;

/// How far a monster goes out of its way.
const GREED_RADIUS: i32 = 5;

/// What lies about for the taking.
#[derive(SystemParam)]
pub(crate) struct Prizes<'w, 's> {
    pickups: Query<'w, 's, &'static Body, With<Pickup>>,
    loot: Query<'w, 's, (&'static Body, &'static Loot)>,
    wielded: Query<'w, 's, &'static Wielded>,
}

impl Prizes<'_, '_> {
    /// The oldest prize that this monster wants and can see a way to.
    pub(super) fn near(&self, monster: FighterRef, level: &Level) -> Option<Pos> {
        let (content, body) = (level.content(), monster.body);
        if !content[body.kind].wields {
            return None;
        }
        let held = self.wielded.get(monster.entity).ok();
        let loot = self.loot.iter().filter(|(_, loot)| wants(content, held, loot));
        let prizes = loot.map(|(body, _)| body).chain(&self.pickups).filter(|prize| {
            (1..=GREED_RADIUS * GREED_RADIUS).contains(&body.distance_squared(prize))
                && level.has_line(body.centre(), prize.centre())
        });
        prizes.min_by_key(|prize| prize.id).map(|prize| prize.pos)
    }
}

fn wants(content: &Rulebook, held: Option<&Wielded>, loot: &Loot) -> bool {
    loot.owner.is_none()
        && !matches!(loot.gear.def(content).fit, Fit::Potion | Fit::Trinket)
        && loot.gear.worth(content) > held.map_or(0, |held| held.0.worth(content))
}

pub(crate) fn wield_loot(
    mut arrivals: MessageReader<Arrived>,
    mut commands: Commands,
    config: Res<RunConfig>,
    mut monsters: Query<(&Body, &mut Fighter, Option<&Wielded>), With<Brain>>,
    lying: Query<(Entity, &Body, &Loot)>,
    (mut level, mut spawner): (ResMut<Level>, Spawner),
    mut announcer: Announcer,
) {
    let content = config.content();
    for arrival in arrivals.read() {
        let Ok((body, mut fighter, held)) = monsters.get_mut(arrival.actor) else { continue };
        let wanted = lying.iter().filter(|(_, at, loot)| {
            content[body.kind].wields && body.covers(at.pos) && wants(content, held, loot)
        });
        let Some((item, _, loot)) = wanted.min_by_key(|(_, at, _)| at.id) else { continue };
        commands.entity(item).try_despawn();
        commands.entity(arrival.actor).insert(Wielded(loot.gear));
        if let Some(&Wielded(gear)) = held {
            spawner.drop_loot(&mut level, Loot { gear, owner: None }, body.pos);
        }
        let mut base = monster_stats(&config, body.kind);
        base.add(&loot.gear.bonuses(content, None));
        fighter.set_base(content, base);
        let text = format!("{} picks up {}.", content[body.kind].name, loot.gear.name(content));
        announcer.log_if_seen(Tone::Bad, text, body);
    }
}
