//! From a loadout to stats. The sheet, the previews and the rules all take their numbers from here.

use crate::content::schema::Activity;
use crate::content::stats::{Bonuses, Stat, Stats};
use crate::rules::components::{Carried, Loadout};
use crate::rules::resources::RunConfig;

/// The value at which an attribute neither adds nor takes away.
const AVERAGE: i32 = 10;
const HIT_POINTS_PER_LEVEL: i16 = 8;

/// Each point of an attribute above average gives this many quarters of a stat.
const DERIVED: [(Stat, Stat, i32); 9] = [
    (Stat::Strength, Stat::HitPoints, 20),
    (Stat::Strength, Stat::Attack, 1),
    (Stat::Dexterity, Stat::Defence, 8),
    (Stat::Dexterity, Stat::Critical, 4),
    (Stat::Intelligence, Stat::Mana, 20),
    (Stat::Intelligence, Stat::SpellPower, 16),
    (Stat::Willpower, Stat::Mana, 12),
    (Stat::Willpower, Stat::MagicResistance, 12),
    (Stat::Willpower, Stat::Healing, 8),
];

/// An oath that forbids the activity takes all of the stat.
const FORBIDDEN: [(Activity, Stat); 4] = [
    (Activity::Potions, Stat::Potions),
    (Activity::Dashing, Stat::DashTiles),
    (Activity::Dashing, Stat::DashRecharge),
    (Activity::Building, Stat::WallStrength),
];

/// The hero without statuses.
pub(crate) fn totals(config: &RunConfig, loadout: &Loadout) -> Stats {
    let (sources, mut totals) = (sources(config, loadout), Stats::default());
    Stat::ALL.iter().for_each(|&stat| totals[stat] = sum(&sources, stat));
    totals
}

/// How each stat would change with another loadout.
pub(crate) fn changes(config: &RunConfig, from: &Loadout, to: &Loadout) -> Vec<(Stat, i32)> {
    let (before, after) = (totals(config, from), totals(config, to));
    let changes = Stat::ALL.iter().map(|&stat| (stat, after[stat] - before[stat]));
    changes.filter(|&(_, change)| change != 0).collect()
}

/// Everything that adds to the hero's stats, by name.
pub(super) fn sources(config: &RunConfig, loadout: &Loadout) -> Vec<(String, Stats)> {
    let content = config.content();
    let mut sources = vec![("Base".to_owned(), base(config))];
    let mut add = |name: &str, bonuses: &Bonuses, times: u8| {
        let mut stats = Stats::default();
        (0..times).for_each(|_| stats.add(bonuses));
        sources.push((name.to_owned(), stats));
    };
    let growth = Bonuses::from([(Stat::HitPoints, HIT_POINTS_PER_LEVEL)]);
    add(&format!("Level {}", loadout.level), &growth, loadout.level.saturating_sub(1));
    for (index, &(class, levels)) in loadout.class_levels.iter().enumerate() {
        let (def, is_first) = (&content[class], index == 0);
        add(&def.name, &def.stats, (is_first || !def.requires.is_empty()).into());
        let name = format!("{} levels", def.name);
        add(&name, &def.per_level, levels.saturating_sub(is_first.into()));
    }
    add(&content[loadout.race].name, &content[loadout.race].stats, 1);
    loadout.perks.iter().for_each(|&perk| add(&content[perk].name, &content[perk].stats, 1));
    for Carried { gear, worn, .. } in loadout.worn() {
        add(&gear.name(content), &gear.bonuses(content, *worn), 1);
    }
    config.oaths().for_each(|oath| add(&oath.name, &oath.heroes, 1));

    for (attribute, stat, quarters) in DERIVED {
        let gain = (sum(&sources, attribute) - AVERAGE) * quarters / 4;
        sources.push((attribute.amount(0).name, only(stat, gain)));
    }
    for (activity, stat) in FORBIDDEN {
        if let Some(oath) = config.oaths().find(|oath| oath.forbids.contains(&activity)) {
            sources.push((oath.name.clone(), only(stat, -sum(&sources, stat))));
        }
    }
    sources
}

fn sum(sources: &[(String, Stats)], stat: Stat) -> i32 {
    sources.iter().map(|(_, stats)| stats[stat]).sum()
}

fn only(stat: Stat, value: i32) -> Stats {
    let mut stats = Stats::default();
    stats[stat] = value;
    stats
}

fn base(config: &RunConfig) -> Stats {
    let (rules, mut stats) = (&config.setup.rules, Stats::default());
    for (stat, value) in [
        (Stat::Strength, AVERAGE),
        (Stat::Dexterity, AVERAGE),
        (Stat::Intelligence, AVERAGE),
        (Stat::Willpower, AVERAGE),
        (Stat::HitPoints, rules.hit_points.min(1_000_000) as i32),
        (Stat::Attack, rules.attack.min(1_000_000) as i32),
        (Stat::Mana, 50),
        (Stat::ManaRegeneration, 3),
        (Stat::Critical, 5),
        (Stat::Sight, 11),
        (Stat::DashTiles, 3),
        (Stat::Stone, 8),
        (Stat::Potions, 2),
    ] {
        stats[stat] = value;
    }
    stats
}
