//! A weapon's kind changes the attack.

use std::collections::BTreeSet;

use arena_protocol::Action::{Attack, Equip};
use arena_protocol::*;

use super::scenario::{CONTENT, Scenario, ability, at, content_with};
use crate::Content;

impl Scenario {
    pub fn attack(&self, seat: u8) -> AbilityId {
        self.sim.own(SeatId(seat)).unwrap().kit.attack.ability
    }

    fn wields(&mut self, key: &str) -> &mut Self {
        let item = self.receives(0, key);
        self.act(0, Equip(item, Slot::MainHand)).wait(1)
    }

    fn strikes(&mut self, column: u8, row: u8) -> &mut Self {
        self.act(0, Attack(Aim::At(at(column, row).centre(1)))).wait(30)
    }

    fn wounded(&self) -> Vec<Pos> {
        self.seen("dummy").iter().filter(|it| it.hp < it.max_hp).map(|it| it.pos).collect()
    }
}

#[test]
fn every_weapon_has_an_attack_of_its_own() {
    let book = &Content::shipped().book;
    let weapons = book.items.iter().filter(|(_, def)| def.fit.slots().contains(&Slot::MainHand));
    let attacks: Vec<_> = weapons.map(|(key, def)| def.attack.expect(key)).collect();
    assert_eq!(BTreeSet::from_iter(&attacks).len(), attacks.len());
}

#[test]
fn a_spear_thrusts_in_a_line_and_over_a_wall() {
    let mut scenario = Scenario::of(".d... @d=dd .d...");
    scenario.wields("spear").strikes(1, 1);
    assert_eq!(scenario.wounded(), [at(1, 1), at(3, 1), at(4, 1)]);
}

#[test]
fn a_hammer_breaks_the_face_of_the_rock_for_its_stone_and_spares_built_walls() {
    for (oaths, after, stone) in [(&[][..], "..= @.# ...", 6), (&["no_digging"], "..= @## ...", 5)]
    {
        let mut scenario = Scenario::with("..= @## ...", "", oaths);
        scenario.wields("war_hammer").strikes(1, 1).shows(after);
        assert_eq!(scenario.vitals(0).stone, stone);
    }
}

#[test]
fn a_weapon_changes_the_attack_only_from_the_main_hand() {
    let mut scenario = Scenario::of("@");
    let dagger = scenario.receives(0, "dagger");
    assert_eq!(scenario.attack(0), ability("test_shot"), "an archer does not take it up unasked");
    assert_eq!(
        scenario.act(0, Equip(dagger, Slot::OffHand)).wait(1).attack(0),
        ability("test_shot")
    );
    scenario.act(0, Equip(dagger, Slot::MainHand)).wait(1);
    assert_eq!(scenario.attack(0), ability("weapon_dagger"));
    assert_eq!(scenario.sim.builds().heroes[0].attack, ability("weapon_dagger"));
}

#[test]
fn every_weapon_has_the_range_and_the_damage_that_its_preview_gives() {
    // An attack of 1,000 makes rounding small. The ogre is too large to be pushed or missed.
    let content = content_with(
        "races: { plain: { name: Plain, stats: { attack: 990, critical: -50 } } }
actors: { ogre: { name: Ogre, glyph: O, size: 3, stats: { hitPoints: 30000 } } }
statuses: { poisoned: { name: Poisoned } }",
    );
    let field = |gap: usize| {
        let row = |first| format!("{first}{}OOO", ".".repeat(gap - 1));
        Scenario::with_content(&content, &[row('.'), row('@'), row('.')].join(" "), "", &[])
    };
    for (key, _) in CONTENT.book.items.iter().filter(|(_, def)| def.attack.is_some()) {
        let mut scenario = field(1);
        let item = scenario.receives(0, key);
        scenario.act(0, Action::Unequip(item)).wait(1);
        let previews = scenario.sim.item_previews(SeatId(0)).unwrap().clone();
        let preview = previews.iter().find(|it| it.slot == Some(Slot::MainHand)).unwrap();
        let change =
            |name| preview.changes.iter().find(|it| it.name == name).map_or(0, |it| it.value);
        // The tester's own shot flies 12 tiles, and deals its attack twice a second.
        let (range, promised) = (12 + change("Attack range"), 2000 + change("Damage a second"));

        let dealt = |gap: i32| {
            let mut scenario = field(gap as usize);
            scenario.sim.edit::<crate::rules::components::Facing>(scenario.sim.actors()[1].0).0 =
                Dir::West;
            scenario.wields(key).strikes(gap as u8, 1);
            let cooldown = scenario.sim.own(SeatId(0)).unwrap().kit.attack.cooldown;
            (scenario.tally(0).damage * TICKS_PER_SECOND / u32::from(cooldown)) as i32
        };
        assert!((dealt(1) - promised).abs() <= 3, "{key}: {} for {promised}", dealt(1));
        assert!(dealt(range) > 0 && dealt(range + 2) == 0, "{key} at {range}");
    }
}
