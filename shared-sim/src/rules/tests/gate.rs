//! Finding the vault, and opening its gate together.

use arena_protocol::Action::{Pick, Step};
use arena_protocol::*;
use bevy_ecs::prelude::ResMut;

use super::runs::{BotRun, sturdy};
use super::scenario::Scenario;
use crate::Content;
use crate::rules::components::Brain;
use crate::rules::terrain::{Level, Vision};

const SECOND: Tick = TICKS_PER_SECOND;

impl Scenario {
    /// The first level of a descent, without its monsters.
    pub fn descent(seed: u64, players: u8) -> Self {
        let mut sim = BotRun::new(&Content::shipped(), sturdy(seed, Mode::Descent), players).sim;
        for (entity, _) in sim.actors() {
            if sim.has::<Brain>(entity) {
                sim.world().despawn(entity);
            }
        }
        Self::playing(sim)
    }

    pub fn put(&mut self, seats: &[u8], pos: Pos) -> &mut Self {
        seats.iter().for_each(|&seat| self.sim.teleport(self.sim.hero(seat), pos));
        self.wait(1)
    }

    pub fn stage(&self) -> Stage {
        self.sim.view().run.stage
    }

    fn threshold(&self) -> Pos {
        self.sim.level().vault.as_ref().unwrap().threshold
    }

    /// Seats that ask for something every second, as players do who are not idle.
    fn fidget(&mut self, seats: &[u8], seconds: u32) -> &mut Self {
        for _ in 0..seconds {
            seats.iter().for_each(|&seat| _ = self.act(seat, Action::Unequip(ItemId(999))));
            self.wait(SECOND);
        }
        self
    }

    fn gate_shows(&self) -> (u32, u32, Vec<&str>) {
        let marker = self.seen("gate_marker")[0];
        let keys = marker.statuses.iter().map(|id| self.book().statuses.keys[id.index()].as_str());
        (marker.hp, marker.max_hp, keys.collect())
    }
}

#[test]
fn the_gate_opens_for_most_of_the_party_after_a_count_and_brings_in_the_rest() {
    let mut scenario = Scenario::descent(2, 4);
    let (threshold, vault) = (scenario.threshold(), scenario.sim.level().vault.clone().unwrap());
    assert!(scenario.sim.level().is_sealed(vault.gate[0]));
    scenario.put(&[0, 1], threshold).fidget(&[2, 3], 30);
    assert_eq!(scenario.gate_shows(), (2, 3, vec!["objective", "unspent"]));

    scenario.put(&[2], threshold).fidget(&[3], 7);
    assert_eq!(scenario.gate_shows(), (1, 8, vec!["objective", "countdown", "unspent"]));
    assert!(scenario.wait(SECOND).sim.view().run.boss.is_some());
    assert!((0..4).all(|seat| vault.interior.contains(scenario.hero(seat).pos)));
    assert!(scenario.seen("gate_marker").is_empty());
}

#[test]
fn stepping_back_stops_the_count_and_a_ready_party_has_a_short_one() {
    let mut scenario = Scenario::descent(2, 1);
    let (threshold, start) = (scenario.threshold(), scenario.hero(0).pos);
    scenario.put(&[0], threshold).wait(7 * SECOND).put(&[0], start).wait(3 * SECOND);
    assert_eq!((scenario.stage(), scenario.gate_shows()), (Stage::Exploring, (0, 1, vec![])));

    let offer = scenario.sheet(0).offer.clone().unwrap().serial;
    scenario.act(0, Pick { offer, choice: 0 }).wait(1).put(&[0], threshold);
    assert_eq!(scenario.gate_shows(), (3, 3, vec!["objective", "countdown"]));
    assert!(matches!(scenario.wait(3 * SECOND).stage(), Stage::Lull { .. }));
}

#[test]
fn an_idle_friend_does_not_block_the_gate_and_can_stop_the_count_by_coming_back() {
    let mut scenario = Scenario::descent(2, 2);
    let threshold = scenario.threshold();
    scenario.put(&[0], threshold).wait(22 * SECOND);
    assert!(scenario.bears(scenario.hero(1), "idle") && !scenario.bears(scenario.hero(0), "idle"));
    assert!(scenario.gate_shows().2.contains(&"countdown"));
    assert_eq!(scenario.act(1, Step(Dir::North)).wait(19 * SECOND).stage(), Stage::Exploring);
    assert!(scenario.wait(10 * SECOND).sim.view().run.boss.is_some());
}

#[test]
fn the_vault_is_marked_once_enough_is_explored() {
    let mut scenario = Scenario::descent(2, 1);
    assert!(scenario.wait(2 * SECOND).seen("gate_marker").is_empty());
    scenario.sim.run_system(|level: ResMut<Level>, mut vision: ResMut<Vision>| {
        level.tiles().positions().step_by(2).for_each(|pos| vision.learn(&level, pos));
    });
    scenario.wait(SECOND);
    assert_eq!(scenario.seen("gate_marker")[0].pos, scenario.threshold());
    let is_hint =
        |it: &&Event| matches!(it, Event::Log { text, .. } if text.contains("lies to the"));
    assert_eq!(scenario.wait(3 * SECOND).events.iter().filter(is_hint).count(), 1);
}

#[test]
fn bots_leave_the_gate_to_people_and_follow_them_through() {
    let mut scenario = Scenario::descent(2, 4);
    let threshold = scenario.threshold();
    let beside = scenario.sim.level().vault.as_ref().unwrap().gate[1].delta_to(threshold);
    let outside = scenario.sim.level().nearest_free_spot(threshold.offset(beside.0 * 4, 0), 1);
    scenario.put(&[1, 2, 3], threshold).put(&[0], outside.unwrap());
    let mut run = BotRun::playing(&Content::shipped(), scenario.sim, 2).led_by(0);
    (0..40 * SECOND).for_each(|_| _ = run.step());
    assert_eq!(run.sim.view().run.stage, Stage::Exploring);

    run.sim.teleport(run.sim.hero(0), threshold);
    (0..15 * SECOND).for_each(|_| _ = run.step());
    assert!(run.sim.view().run.boss.is_some());
}
