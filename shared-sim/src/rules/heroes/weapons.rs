//! Tells a player what a weapon does to their attack.

use arena_protocol::{Amount, Entry, ItemPreview, Note, TICKS_PER_SECOND};

use super::kit::cooldown;
use super::stats::totals;
use crate::content::Rulebook;
use crate::content::primitives::{Effect, Shape};
use crate::content::schema::{Fit, ItemDef};
use crate::content::stats::{Stat, percent};
use crate::rules::components::{Loadout, Source};
use crate::rules::resources::RunConfig;

pub(super) fn describe_attack(content: &Rulebook, item: &ItemDef, entry: &mut Entry) {
    let Some(attack) = item.attack else { return };
    let kind = &content.catalogue().abilities[attack.index()].entry;
    let place = if item.fit == Fit::OneHand { "Main hand" } else { "Attack" };
    let text = format!("{place}: {}. {}", kind.name, kind.description);
    entry.notes.insert(0, Note { good: true, text });
    entry.tags.push(format!("attack:{}", kind.key));
}

/// If the attack would be another, names it and adds how its range and damage differ.
pub(super) fn preview_attack(
    config: &RunConfig,
    before: &Loadout,
    after: &Loadout,
    preview: &mut ItemPreview,
) {
    let attack = after.attack(config.content());
    if attack == before.attack(config.content()) {
        return;
    }
    preview.attack = Some(attack);
    for ((name, old), (_, new)) in figures(config, before).into_iter().zip(figures(config, after)) {
        let change = Amount { name: name.into(), value: new - old, unit: String::new() };
        preview.changes.extend((new != old).then_some(change));
    }
}

/// The damage is that to one foe without armour which every shot hits, before critical hits and
/// backstabs.
fn figures(config: &RunConfig, loadout: &Loadout) -> [(&'static str, i32); 2] {
    let (content, stats) = (config.content(), totals(config, loadout));
    let def = &content[loadout.attack(content)];
    let reach = i32::from(stats.count(Stat::Reach).min(Source::MAX_REACH));
    let (range, hits) = match def.shape {
        Shape::Shots { count, .. } => {
            let extra = stats.count(Stat::ExtraShots).min(Source::MAX_SHOT_BONUS);
            (def.range.0 + 2 * reach, count.0 + i32::from(extra))
        }
        _ => (def.range.0 + reach, 1),
    };
    let attack = stats.scale(Stat::Damage, stats[Stat::Attack].max(1) as u32 * 100);
    let follow_up = def.then.iter().flat_map(|&next| &content[next].effects);
    let hundredths = def.effects.iter().chain(follow_up).map(|effect| match effect {
        Effect::Damage(damage) => {
            let plain = percent(attack, damage.power.into());
            i64::from(if damage.magic { stats.scale(Stat::SpellPower, plain) } else { plain })
        }
        _ => 0,
    });
    let a_second = hundredths.sum::<i64>() * i64::from(hits) * i64::from(TICKS_PER_SECOND)
        / i64::from(cooldown(def, &stats, Stat::AttackSpeed));
    let damage = ((a_second + 50) / 100).min(i32::MAX.into()) as i32;
    [("Attack range", range), ("Damage a second", damage)]
}
