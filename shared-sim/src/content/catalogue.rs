//! Tells clients as much about the content as they need to show it.

use arena_protocol::{
    AbilityKind, ActorKind, Catalogue, ClassKind, Entry, Note, Role, ShotKind, TileKind,
};

use super::Rulebook;
use super::primitives::{Effect, PartyShape, Shape};
use super::schema::{
    AbilityDef, ActorDef, AspectDef, BossDef, Flag, OathDef, StatusDef, TileDef, TraitDef,
};
use super::stats::Bonuses;

const NONE: &Bonuses = &Bonuses::new();

pub(super) fn build(content: &Rulebook) -> Catalogue {
    let of_trait = |(key, def): (&str, &TraitDef)| {
        content.with_triggers(def.entry(key, &def.stats), &def.triggers)
    };
    Catalogue {
        tiles: content.tiles.iter().map(tile).collect(),
        actors: content.actors.iter().map(actor).collect(),
        shots: (content.shots.iter())
            .map(|(key, def)| ShotKind { entry: def.entry(key, NONE), speed: def.speed.0 as u8 })
            .collect(),
        abilities: content.abilities.iter().map(|def| ability(content, def)).collect(),
        // Aspects come after the statuses, which gives clients their texts with no new section.
        statuses: (content.statuses.iter().map(status))
            .chain(content.aspects.iter().map(aspect))
            .collect(),
        classes: (content.classes.iter())
            .map(|(key, def)| ClassKind {
                entry: def.entry(key, &def.stats),
                actor: def.actor,
                attack: def.attack,
                abilities: def.abilities,
                advanced: !def.requires.is_empty(),
            })
            .collect(),
        races: content.races.iter().map(of_trait).collect(),
        perks: content
            .perk_ids()
            .map(|perk| content.perk_entry(perk, &content[perk].stats))
            .collect(),
        bosses: content.bosses.iter().map(|(key, def)| boss(content, key, def)).collect(),
        oaths: content.oaths.iter().map(oath).collect(),
        built_tile: content.builtin.wall,
        dug_tile: content.builtin.floor,
    }
}

fn tile((key, def): (&str, &TileDef)) -> TileKind {
    TileKind {
        entry: def.entry(key, NONE),
        solid: def.solid,
        opaque: def.opaque,
        diggable: def.diggable,
        buildable: def.buildable,
        drag: def.drag.0 as u8,
        glow: def.glow,
    }
}

fn actor((key, def): (&str, &ActorDef)) -> ActorKind {
    let mut entry = def.entry(key, if def.role == Role::Item { &def.stats } else { NONE });
    entry.tags.extend(def.picture.iter().map(|row| format!("row:{row}")));
    ActorKind {
        entry,
        role: def.role,
        size: def.size.0 as u8,
        blocks: matches!(def.role, Role::Monster | Role::Boss),
    }
}

/// For the codex, its tags name its bodies, and each attack with the first phase that has it.
fn boss(content: &Rulebook, key: &str, def: &BossDef) -> Entry {
    let (mut entry, mut listed) = (def.entry(key, NONE), Vec::new());
    let partner = def.partner.iter().flat_map(|partner| (1..).zip(&partner.phases.0));
    for (number, phase) in (1..).zip(&def.phases.0).chain(partner) {
        entry.tags.push(format!("actor:{}", content.actors.keys[phase.actor.index()]));
        let attacks = phase.attacks.0.iter().map(|attack| attack.ability);
        let mut waiting: Vec<_> = attacks.chain(phase.arena.iter().copied()).collect();
        waiting.reverse();
        while let Some(id) = waiting.pop() {
            if !listed.contains(&id) {
                listed.push(id);
                entry.tags.push(format!("attack:{number}:{}", content.abilities.keys[id.index()]));
                waiting.extend([content[id].then, content[id].with].into_iter().flatten());
            }
        }
    }
    entry
}

fn ability(content: &Rulebook, (key, def): (&str, &AbilityDef)) -> AbilityKind {
    let (arc, radius, shot) = match def.shape {
        Shape::Cone { degrees } => (degrees.0 as u16, 0, None),
        Shape::Nova { .. } => (360, 0, None),
        Shape::Party(PartyShape::Share { radius, .. } | PartyShape::Carry { radius }) => {
            (0, radius.0 as u8, None)
        }
        Shape::Circle { radius } => (0, radius.0 as u8, None),
        Shape::Shots { shot, .. } => (0, 0, Some(shot)),
        _ => (0, 0, None),
    };
    let (mut entry, style) = (def.entry(key, NONE), def.style.clone());
    entry.tags.extend(answer_tags(def).iter().map(|&tag| tag.to_owned()));
    entry.tags.extend(def.upgrade.as_ref().map(|upgrade| content.upgrade_tag(upgrade.of)));
    AbilityKind { entry, style, range: def.range.0 as u8, arc, radius, shot }
}

/// What a party should do about the ability's warning, and which kind of party attack it is.
fn answer_tags(def: &AbilityDef) -> &'static [&'static str] {
    let charges = def.effects.iter().any(|effect| matches!(effect, Effect::Charge { .. }));
    match def.shape.party() {
        Some(PartyShape::Share { .. }) => &["answer:gather", "share"],
        Some(PartyShape::Carry { .. }) => &["answer:apart", "carry"],
        Some(PartyShape::Tether { .. }) => &["answer:apart", "tether"],
        Some(PartyShape::Pin { .. }) => &["answer:wall", "pin"],
        Some(PartyShape::Shelter) => &["answer:wall", "shelter"],
        None if def.is_stopped_by_walls() || charges => &["answer:wall"],
        None => &["answer:step_off"],
    }
}

fn status((key, def): (&str, &StatusDef)) -> Entry {
    let mut entry = def.entry(key, &def.stats);
    let told = [
        (Flag::Immune, "immune"),
        (Flag::Hidden, "hidden"),
        (Flag::Holds, "holds"),
        (Flag::NoDigging, "no_dig"),
    ];
    let told = told.iter().filter(|(flag, _)| def.flags.contains(flag));
    entry.tags.extend(told.map(|(_, tag)| (*tag).to_owned()));
    entry
}

fn oath((key, def): (&str, &OathDef)) -> Entry {
    let mut entry = def.entry(key, &def.heroes);
    entry.notes.insert(0, Note { good: true, text: format!("{}% score", def.score) });
    entry
}

fn aspect((key, def): (&str, &AspectDef)) -> Entry {
    let mut entry = def.entry(key, NONE);
    entry.notes.insert(0, Note { good: true, text: format!("{}% score", def.score) });
    entry.tags.push("aspect".into());
    entry
}

#[cfg(test)]
mod tests {
    use crate::Content;

    #[test]
    fn a_boss_lists_each_attack_once_and_a_large_body_has_a_picture_of_its_size() {
        let content = Content::shipped();
        let catalogue = content.catalogue();
        let tags = &catalogue.bosses[0].tags;
        for (key, tag) in [("rockfall", "attack:1:rockfall"), ("cave_in", "attack:3:cave_in")] {
            assert_eq!(tags.iter().filter(|it| it.ends_with(key)).collect::<Vec<_>>(), [tag]);
        }
        for kind in catalogue.actors.iter().filter(|kind| kind.size > 1) {
            let rows = kind.entry.tags.iter().filter_map(|tag| tag.strip_prefix("row:"));
            let (widths, size): (Vec<_>, usize) = (rows.map(str::len).collect(), kind.size.into());
            assert!(widths.is_empty() || widths == vec![size * 2; size], "{}", kind.entry.key);
        }
    }
}
