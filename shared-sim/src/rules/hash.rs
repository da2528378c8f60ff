//! A digest of a run's whole state, seen and unseen, that is the same on every platform.

use std::hash::{Hash, Hasher};

use bevy_ecs::prelude::*;

use super::boss::echoes::Echoes;
use super::boss::enrage::Enrage;
use super::boss::features::FeaturesLaid;
use super::boss::fight::Fight;
use super::boss::runes::RuneTimer;
use super::boss::stagger::Stagger;
use super::boss::tactics::Tactics;
use super::boss::trails::Trail;
use super::boss::twins::Twin;
use super::casts::CastQueue;
use super::chronicle::ledger::Ledger;
use super::combat::projectiles::Projectile;
use super::combat::warnings::Warning;
use super::components::*;
use super::heroes::offers::Offers;
use super::heroes::requests::RequestQueue;
use super::heroes::seating::Absent;
use super::heroes::skills::Burst;
use super::heroes::supplies::LastPulseAt;
use super::modes::antechamber::{Antechamber, Learner};
use super::modes::descent::camp::Stairs;
use super::modes::descent::gate::Gate;
use super::modes::descent::gathering::Activity;
use super::modes::descent::itinerary::Itinerary;
use super::modes::descent::population::Prowlers;
use super::modes::descent::set_pieces::SetPieces;
use super::modes::descent::trades::Trades;
use super::resources::{Assists, Clock, Growth, Ids, Progress, Rngs, Roster};
use super::run::Run;
use super::terrain::Level;
use super::terrain::reactions::Reactions;
use super::terrain::sliding::Slides;

impl Run {
    /// It leaves out what follows from the rest, such as sight, kits and the View, and the records
    /// that no rule acts on, such as the story's timeline.
    pub fn hash(&self) -> u64 {
        let (world, mut hasher) = (&self.world, PortableHasher::default());
        macro_rules! resources {
            ($($resource:ty),*) => { $(world.resource::<$resource>().hash(&mut hasher);)* };
        }
        resources!(Clock, Progress, Growth, Ids, Rngs, Level, Reactions, CastQueue, Fight, Assists);
        resources!(Ledger, Slides);
        resources!(Itinerary, Activity, Gate, Prowlers, SetPieces);
        world.get_resource::<Antechamber>().hash(&mut hasher);

        let absent = sorted::<Absent, _>(world, |absent| absent.0.id).map(|(entity, _)| entity);
        for entity in world.resource::<Roster>().actors().chain(absent) {
            let actor = world.entity(entity);
            macro_rules! components {
                ($($component:ty),*) => { $(actor.get::<$component>().hash(&mut hasher);)* };
            }
            components!(Body, Absent, Facing, Fighter, Fuse, Loot, Pickup, Prop, Binding, Rune);
            components!(
                Brain, Relentless, Bounty, Wielded, Boss, Tactics, Stagger, Enrage, RuneTimer
            );
            components!(Seat, Hero, HeroTally, Loadout, Offers, RequestQueue, Burst, LastPulseAt);
            components!(Echoes, Twin, Trail, Segment);
            components!(FeaturesLaid, Learner);
            components!(Marker, Stairs, Trades);
            actor.get::<OwnState>().map(|own| own.0.vitals).hash(&mut hasher);
        }
        for (entity, warning) in sorted::<Warning, _>(world, |it| it.id) {
            (warning, world.get::<PartyAttack>(entity)).hash(&mut hasher);
        }
        sorted::<Projectile, _>(world, |it| it.id).for_each(|(_, it)| it.hash(&mut hasher));
        hasher.finish()
    }
}

fn sorted<C: Component, K: Ord>(
    world: &World,
    key: fn(&C) -> K,
) -> impl Iterator<Item = (Entity, &C)> {
    let query = world.try_query::<(Entity, &C)>();
    let mut found: Vec<_> = query.map(|mut query| query.iter(world).collect()).unwrap_or_default();
    found.sort_by_key(|&(_, component): &(Entity, &C)| key(component));
    found.into_iter()
}

/// FNV-1a over whole integers, so that neither byte order nor the width of `usize` shows.
struct PortableHasher(u64);

impl Default for PortableHasher {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Hasher for PortableHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u16(&mut self, value: u16) {
        self.write_u64(value.into());
    }

    fn write_u32(&mut self, value: u32) {
        self.write_u64(value.into());
    }

    fn write_usize(&mut self, value: usize) {
        self.write_u64(value as u64);
    }

    fn write_u64(&mut self, value: u64) {
        self.0 = (self.0 ^ value).wrapping_mul(0x0100_0000_01b3).rotate_left(5);
    }
}
