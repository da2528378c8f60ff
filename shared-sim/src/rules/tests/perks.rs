//! Every perk and upgrade takes effect: the same steps are played with it and without, and what it
//! promises must be greater with it.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use arena_protocol::Action::{Ability, Attack, Build, Dash, Dig, Potion};
use arena_protocol::Dir::{North, NorthWest, West};
use arena_protocol::*;

use super::scenario::{Scenario, at, content_with};
use crate::Content;
use crate::content::primitives::{Effect, Seconds};
use crate::rules::components::{Fighter, Loadout};
use crate::rules::terrain::Level;
use Measure::*;
use Step::*;

/// Nobody hits critically by luck, and dummies outlast any trial.
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| {
    content_with(
        "races: { plain: { name: Plain, stats: { critical: -15, manaRegeneration: 50 } } }
actors:
  dummy: { name: Dummy, glyph: d, stride: 0, stats: { hitPoints: 5000 } }
  weakling: { name: Weakling, stats: { hitPoints: 1 } }
statuses: { lucky: { name: Lucky, stats: { critical: 100 } } }",
    )
});

/// The hero stands above the friend. The near dummy is before them, another is behind rock,
/// and the far one stands beside a built wall.
const CAVE: &str = "
    ...............
    ...............
    .#..#..........
    ..@.d.#.d......
    ..@............
    .=.............
    ...........BBB.
    ...........BBB.
    ...........BBB.
    ...............
    ..d=...........";
const NEAR: (u8, u8) = (4, 3);
const FAR: (u8, u8) = (2, 10);
const HERO: u8 = 0;
const FRIEND: u8 = 1;

#[derive(Clone, Copy)]
enum Step {
    Do(u8, Action),
    /// Attacks the tile this many times.
    Shoot(u8, (u8, u8), u32),
    /// Uses the first or second ability on the tile.
    Use(u8, usize, (u8, u8)),
    Hurt(u8, u16),
    /// Gives a status for a minute to whoever is on the tile.
    Give((u8, u8), &'static str),
    Spawn(&'static str, (u8, u8)),
    Smash((u8, u8)),
    BossStrikes((u8, u8)),
    Wait(Tick),
}

#[derive(Clone, Copy, Debug)]
enum Measure {
    Dealt(u8),
    Wounds((u8, u8)),
    Bears((u8, u8), &'static str),
    HeroIs(u8, &'static str),
    Health(u8),
    Shield(u8),
    Stone(u8),
    Tiles(&'static str),
    WallAt((u8, u8)),
    WallHealth,
    Dug,
    /// How far the first hero is from where it began.
    Travelled,
    /// How soon the first hero's second ability is ready.
    Recharged,
    Stagger,
    /// Whether the first hero has fallen and stands again.
    BackUp,
}

struct Trial {
    scenario: Scenario,
    measure: Measure,
    peak: i64,
}

impl Trial {
    /// `kits` are the class and the perks of each hero. Both begin at half health with no shield.
    fn peak(kits: [(&str, &[&str]); 2], steps: &[Step], measure: Measure) -> i64 {
        let mut scenario = Scenario::with_content(&CONTENT, CAVE, "pillar", &[]);
        for (seat, (class, perks)) in (0..).zip(kits) {
            let (book, hero) = (&CONTENT.book, scenario.sim.hero(seat));
            let class = ClassId(book.classes.find(class).unwrap() as u16);
            let mut loadout = scenario.sim.edit::<Loadout>(hero);
            *loadout = Loadout::new(class, loadout.race);
            loadout
                .perks
                .extend(perks.iter().map(|it| PerkId(book.perks.find(it).unwrap() as u16)));
            scenario.sim.run.update_without_tick();
            scenario.sim.edit::<Fighter>(hero).hp /= 2;
        }
        let mut trial = Self { scenario, measure, peak: i64::MIN };
        steps.iter().for_each(|&step| trial.play(step));
        if matches!(measure, Recharged) {
            return trial.read();
        }
        trial.wait(60);
        trial.peak
    }

    fn play(&mut self, step: Step) {
        let (scenario, aim) = (&mut self.scenario, |(x, y)| Aim::At(at(x, y).centre(1)));
        match step {
            Do(seat, action) => _ = scenario.act(seat, action),
            Shoot(seat, tile, times) => {
                return (0..times).for_each(|_| self.play(Do(seat, Attack(aim(tile)))));
            }
            Use(seat, slot, tile) => {
                let slot = [AbilitySlot::First, AbilitySlot::Second][slot];
                scenario.act(seat, Ability(slot, aim(tile)));
            }
            Hurt(seat, amount) => _ = scenario.hurt(seat, amount),
            Give((x, y), key) => {
                let status = StatusId(CONTENT.book.statuses.find(key).unwrap() as u16);
                let actors = scenario.sim.actors();
                let (bearer, _) = actors.iter().find(|it| it.1.covers(at(x, y))).unwrap();
                let seconds = Seconds(1800);
                scenario.affect(*bearer, Effect::Status { status, seconds });
            }
            Spawn(key, (x, y)) => {
                scenario.spawn(key, at(x, y));
                return;
            }
            Smash((x, y)) => scenario.sim.world().resource_mut::<Level>().smash([at(x, y)]),
            BossStrikes((x, y)) => _ = scenario.boss_uses_at("test_lob", at(x, y)),
            Wait(ticks) => return self.wait(ticks),
        }
        self.wait(20);
    }

    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            self.scenario.wait(1);
            self.peak = self.peak.max(self.read());
        }
    }

    fn read(&self) -> i64 {
        let (it, level) = (&self.scenario, self.scenario.sim.level());
        let on = |(x, y)| {
            let actors = it.sim.actors();
            actors
                .iter()
                .find(|it| it.1.covers(at(x, y)))
                .map(|actor| it.sim.get::<Fighter>(actor.0))
        };
        let hero = |seat| it.sim.get::<Fighter>(it.sim.hero(seat));
        let has = |fighter: &Fighter, key| {
            fighter.has(StatusId(CONTENT.book.statuses.find(key).unwrap() as u16))
        };
        let tiles = |key| level.tiles().positions().filter(|&pos| it.tile_key(pos) == key).count();
        match self.measure {
            Dealt(seat) => it.tally(seat).damage.into(),
            Wounds(tile) => on(tile).map_or(0, |foe| foe.max_hp - foe.hp).into(),
            Bears(tile, key) => on(tile).is_some_and(|foe| has(foe, key)).into(),
            HeroIs(seat, key) => has(hero(seat), key).into(),
            Health(seat) => hero(seat).hp.into(),
            Shield(seat) => hero(seat).shield.into(),
            Stone(seat) => it.vitals(seat).stone.into(),
            Tiles(key) => tiles(key) as i64,
            WallAt((x, y)) => level.built_wall(at(x, y)).is_some().into(),
            WallHealth => level.built_walls().map(|wall| wall.hp).max().unwrap_or(0).into(),
            Dug => -(tiles("rock") as i64),
            Travelled => it.hero(HERO).pos.steps_to(at(2, 3)).into(),
            Recharged => -i64::from(it.vitals(HERO).ready.abilities[1]),
            Stagger => it.sim.view().gauges.stagger.into(),
            BackUp => (it.tally(HERO).downs > 0 && hero(HERO).hp > 0).into(),
        }
    }
}

type Row = (&'static str, &'static str, &'static [Step], Measure);

const DASH: &[Step] = &[Do(HERO, Dash(North))];
const KILL: &[Step] = &[Spawn("weakling", (3, 3)), Shoot(HERO, (3, 3), 1)];
const FIRST: &[Step] = &[Use(HERO, 0, NEAR)];
const SECOND: &[Step] = &[Use(HERO, 1, NEAR)];
const VOLLEYS: &[Step] = &[Shoot(HERO, NEAR, 20)];
const BOSS: (u8, u8) = (11, 7);

/// A perk, its taker's class, what is done, and what the perk makes greater.
#[rustfmt::skip]
const PERKS: &[Row] = &[
    ("blazing_trail", "mage", DASH, Bears(NEAR, "burning")),
    ("mason_step", "mage", DASH, WallAt((2, 3))),
    ("smoke_step", "mage", DASH, HeroIs(HERO, "invisible")),
    ("long_legs", "mage", &[Do(HERO, Dash(Dir::SouthEast))], Travelled),
    ("daredevil", "mage", &[BossStrikes((2, 2))], HeroIs(HERO, "empowered")),
    ("shrapnel", "mage", &[Smash((3, 10))], Wounds(FAR)),
    ("architect", "mage", &[Do(HERO, Build(West))], WallHealth),
    ("quarryman", "mage", &[Do(HERO, Dig(NorthWest))], HeroIs(HERO, "stoneskin")),
    ("thorn_hedge", "mage", &[Do(HERO, Build(Dir::East))], Bears(NEAR, "snared")),
    ("ricochet", "ranger", &[Shoot(HERO, (0, 3), 1)], Wounds(NEAR)),
    ("piercing", "ranger", &[Spawn("dummy", (3, 3)), Shoot(HERO, NEAR, 1)], Wounds(NEAR)),
    ("split_shot", "ranger", &[Shoot(HERO, NEAR, 1)], Wounds(NEAR)),
    ("long_arm", "warden", &[Spawn("dummy", (2, 0)), Shoot(HERO, (2, 0), 1)], Wounds((2, 0))),
    ("steady_aim", "mage", &[Wait(30)], HeroIs(HERO, "focused")),
    ("static_charge", "ranger", &[Spawn("dummy", (4, 5)), Give((2, 3), "lucky"), VOLLEYS[0]], Wounds((4, 5))),
    ("kindling", "ranger", VOLLEYS, Bears(NEAR, "burning")),
    ("hamstring", "ranger", VOLLEYS, Bears(NEAR, "slowed")),
    ("corpse_burst", "ranger", KILL, Wounds(NEAR)),
    ("reaper", "ranger", &[Use(HERO, 1, FAR), KILL[0], KILL[1]], Recharged),
    ("bloodthirst", "ranger", KILL, Health(HERO)),
    ("glass_cannon", "ranger", &[Shoot(HERO, NEAR, 1)], Wounds(NEAR)),
    ("spellweaver", "mage", FIRST, HeroIs(HERO, "hasted")),
    ("retribution", "mage", &[Hurt(HERO, 1)], Dealt(HERO)),
    ("second_wind", "mage", &[Do(FRIEND, Dash(Dir::SouthEast)), Hurt(HERO, 999), Wait(150)], BackUp),
    ("battle_brew", "mage", &[Do(HERO, Potion)], HeroIs(HERO, "empowered")),
    ("shared_cup", "mage", &[Do(HERO, Potion)], Health(FRIEND)),
    ("field_medic", "mage", &[Hurt(FRIEND, 999), Wait(60)], Shield(FRIEND)),
    ("martyr", "mage", &[Hurt(HERO, 999)], HeroIs(FRIEND, "empowered")),
    ("war_drum", "mage", FIRST, HeroIs(FRIEND, "hasted")),
    ("flanker", "ranger", &[Shoot(FRIEND, BOSS, 1), Shoot(HERO, BOSS, 1)], Stagger),
    ("zeal", "mender", FIRST, HeroIs(FRIEND, "empowered")),

    ("bulwark_ram", "warden", &[Use(HERO, 0, (2, 2))], WallAt((2, 0))),
    ("bulwark_rampart", "warden", &[Use(HERO, 0, (3, 3))], WallAt((3, 6))),
    ("bulwark_outpost", "warden", &[Use(HERO, 0, (10, 3))], WallAt((10, 3))),
    ("taunt_hook", "warden", SECOND, Bears(FAR, "exposed")),
    ("taunt_quake", "warden", SECOND, Dug),
    ("taunt_echo", "warden", SECOND, Wounds(FAR)),
    ("volley_rain", "ranger", &[Do(HERO, Build(Dir::East)), FIRST[0]], Wounds(NEAR)),
    ("volley_trick", "ranger", &[Use(HERO, 0, (0, 3))], Dealt(HERO)),
    ("volley_drill", "ranger", FIRST, Dug),
    ("snare_creeper", "ranger", SECOND, Bears(FAR, "snared")),
    ("snare_tinder", "ranger", SECOND, Tiles("grass")),
    ("snare_sinkhole", "ranger", SECOND, Dug),
    ("meteor_monolith", "mage", FIRST, Tiles("rock")),
    ("meteor_shower", "mage", &[FIRST[0], Wait(30)], Wounds(NEAR)),
    ("meteor_crater", "mage", FIRST, Dug),
    ("lightning_rods", "mage", SECOND, Wounds(FAR)),
    ("lightning_ball", "mage", &[Use(HERO, 1, (0, 3))], Wounds(NEAR)),
    ("lightning_lance", "mage", SECOND, Dug),
    ("mend_rain", "mender", &[Use(HERO, 0, (2, 3))], Health(FRIEND)),
    ("mend_cairn", "mender", &[Use(HERO, 0, (2, 4))], Stone(FRIEND)),
    ("mend_hearth", "mender", FIRST, HeroIs(FRIEND, "regenerating")),
    ("ward_bastion", "mender", SECOND, Tiles("wall_brittle")),
    ("ward_hallow", "mender", SECOND, HeroIs(FRIEND, "sheltered")),
    ("ward_repulse", "mender", SECOND, Dug),
    ("shadowstep_burrow", "thief", FIRST, Dug),
    ("shadowstep_dance", "thief", &[Spawn("dummy", (4, 5)), FIRST[0]], Bears((4, 5), "exposed")),
    ("shadowstep_rockfall", "thief", &[Spawn("dummy", (4, 5)), FIRST[0]], Wounds((4, 5))),
    ("vanish_smoke", "thief", SECOND, HeroIs(FRIEND, "invisible")),
    ("vanish_keg", "thief", SECOND, Wounds(NEAR)),
    ("vanish_stone", "thief", SECOND, HeroIs(HERO, "recovering")),
    ("consecrate_ground", "paladin", FIRST, HeroIs(FRIEND, "sheltered")),
    ("consecrate_walls", "paladin", FIRST, Bears(FAR, "burning")),
    ("consecrate_dawn", "paladin", FIRST, Dug),
    ("storm_wandering", "spellblade", &[Use(HERO, 1, FAR)], Wounds(FAR)),
    ("storm_fissure", "spellblade", SECOND, Dug),
    ("storm_fence", "spellblade", SECOND, Wounds(FAR)),
];

/// A duo perk, the class or pick of the friend who completes it, and a trial of each half. The
/// taker is a Ranger.
#[rustfmt::skip]
const DUOS: &[Row] = &[
    ("duo_anvil", "warden", &[Give(NEAR, "exposed"), VOLLEYS[0]], Dealt(HERO)),
    ("duo_anvil", "warden", &[Use(FRIEND, 1, NEAR), Wait(165), Shoot(FRIEND, NEAR, 1)], Dealt(FRIEND)),
    ("duo_shield_wall", "warden", &[Do(HERO, Build(West))], Shield(FRIEND)),
    ("duo_shield_wall", "warden", &[Use(FRIEND, 0, (3, 4))], Shield(HERO)),
    ("duo_spotter", "ranger", &[Give(NEAR, "slowed"), VOLLEYS[0]], Dealt(HERO)),
    ("duo_spotter", "ranger", &[Use(FRIEND, 0, NEAR)], Bears(NEAR, "slowed")),
    ("duo_thunder_mason", "mage", &[Do(HERO, Build(Dir::East))], Wounds(NEAR)),
    ("duo_thunder_mason", "mage", &[Use(FRIEND, 0, NEAR)], Wounds(FAR)),
    ("duo_starfall", "mage", &[FIRST[0], SECOND[0], Wait(360), FIRST[0], SECOND[0]], Wounds(FAR)),
    ("duo_starfall", "mage", &[Use(FRIEND, 0, NEAR)], Bears(NEAR, "exposed")),
    ("duo_second_breath", "mender", &[SECOND[0], Use(FRIEND, 0, (2, 3))], Recharged),
    ("duo_healing_stones", "mender", &[Do(HERO, Dig(NorthWest))], HeroIs(HERO, "regenerating")),
    ("duo_healing_stones", "mender", &[Do(FRIEND, Build(West))], HeroIs(HERO, "regenerating")),
    ("duo_opening", "thief", &[Use(FRIEND, 0, NEAR)], HeroIs(HERO, "hasted")),
    ("duo_wildfire", "blazing_trail", &[Give(NEAR, "burning"), Shoot(HERO, NEAR, 50)], Dealt(HERO)),
    ("duo_wildfire", "blazing_trail", &[Give(NEAR, "burning"), Shoot(FRIEND, NEAR, 50)], Dealt(FRIEND)),
    ("duo_demolition", "architect", &[Smash((3, 10))], Wounds(FAR)),
    ("duo_demolition", "architect", &[Do(FRIEND, Build(Dir::East)), Smash((3, 4))], Wounds(NEAR)),
    ("duo_miners", "quarryman", &[Do(HERO, Dig(NorthWest))], HeroIs(FRIEND, "empowered")),
    ("duo_miners", "quarryman", &[Do(FRIEND, Dig(Dir::SouthWest))], HeroIs(HERO, "empowered")),
    ("duo_conductor", "thorn_hedge", &[Give(NEAR, "slowed"), Shoot(HERO, NEAR, 40)], Dealt(HERO)),
    ("duo_conductor", "thorn_hedge", &[Give(NEAR, "slowed"), Shoot(FRIEND, NEAR, 40)], Dealt(FRIEND)),
    ("duo_sworn", "field_medic", &[Hurt(FRIEND, 999), Wait(60)], HeroIs(FRIEND, "empowered")),
    ("duo_sworn", "field_medic", &[Hurt(HERO, 999), Wait(60)], HeroIs(HERO, "empowered")),
];

#[test]
fn each_perk_and_upgrade_does_what_it_promises() {
    let idle = PERKS.iter().filter(|&&(perk, class, steps, measure)| {
        let peak = |perks| Trial::peak([(class, perks), ("tester", &[])], steps, measure);
        peak(std::slice::from_ref(&perk)) <= peak(&[])
    });
    assert_eq!(Vec::from_iter(idle.map(|row| row.0)), [""; 0]);
}

#[test]
fn both_halves_of_each_duo_do_what_they_promise() {
    let idle = DUOS.iter().filter(|&&(perk, friend, steps, measure)| {
        let is_class = CONTENT.book.classes.find(friend).is_some();
        let friend =
            if is_class { (friend, &[][..]) } else { ("tester", std::slice::from_ref(&friend)) };
        let peak = |perks| Trial::peak([("ranger", perks), friend], steps, measure);
        peak(std::slice::from_ref(&perk)) <= peak(&[])
    });
    let idle = Vec::from_iter(idle.map(|row| (row.0, row.3)));
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn every_perk_that_is_dealt_has_a_trial() {
    let content = Content::shipped();
    let dealt = content.catalogue().perks.iter().filter(|entry| !entry.has_tag("bargain"));
    let tried = PERKS.iter().chain(DUOS).map(|row| row.0);
    assert_eq!(BTreeSet::from_iter(dealt.map(|entry| &*entry.key)), BTreeSet::from_iter(tried));
}
