//! What builds are made of besides plain perks: rarities, upgrades of abilities, and duo perks.

use arena_protocol::{AbilityId, ClassId, Entry, Note, PerkId};
use serde::Deserialize;

use super::Rulebook;
use super::primitives::Trigger;
use super::stats::Bonuses;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Rarity {
    #[default]
    Common,
    Rare,
    Epic,
}

impl Rarity {
    /// How likely a perk is to be dealt, against the others.
    pub fn weight(self) -> u32 {
        match self {
            Self::Common => 10,
            Self::Rare => 6,
            Self::Epic => 4,
        }
    }

    fn tag(self) -> &'static str {
        match self {
            Self::Common => "rarity:common",
            Self::Rare => "rarity:rare",
            Self::Epic => "rarity:epic",
        }
    }
}

/// Makes an ability an upgrade. It is offered as a perk with the same key, name and description.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Upgrade {
    /// The class ability that it replaces.
    pub of: AbilityId,
    #[serde(default = "rare")]
    pub rarity: Rarity,
    #[serde(default)]
    pub themes: Vec<String>,
}

fn rare() -> Rarity {
    Rarity::Rare
}

/// What the perk of an upgrade does.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Replacement {
    pub base: AbilityId,
    pub upgraded: AbilityId,
}

/// Makes a perk a duo, which is offered only when a friend completes it.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DuoDef {
    /// A friend of one of these classes completes it.
    #[serde(default)]
    pub classes: Vec<ClassId>,
    /// So does a friend with a pick of this theme.
    pub theme: Option<String>,
    /// The friend's half of the perk.
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

impl Rulebook {
    pub fn perk_ids(&self) -> impl Iterator<Item = PerkId> + use<> {
        (0..self.perks.len() as u16).map(PerkId)
    }

    /// The class ability that this one upgrades, or else itself.
    pub fn base_ability(&self, ability: AbilityId) -> AbilityId {
        self[ability].upgrade.as_ref().map_or(ability, |upgrade| upgrade.of)
    }

    /// How a perk is shown, with these as its changes to stats.
    pub fn perk_entry(&self, perk: PerkId, stats: &Bonuses) -> Entry {
        let def = &self[perk];
        let entry = def.entry(&self.perks.keys[perk.index()], stats);
        let mut entry = self.with_triggers(entry, &def.triggers);
        entry.tags.push(def.rarity.tag().into());
        entry.tags.extend(def.themes.iter().map(|theme| format!("theme:{theme}")));
        if let Some(replacement) = def.replacement {
            entry.tags.push(self.upgrade_tag(replacement.base));
            entry.notes.splice(0..0, self.upgrade_notes(replacement));
        }
        if let Some(duo) = &def.duo {
            entry.tags.push("duo".into());
            let friends_half = duo.triggers.iter().filter_map(|trigger| self.note(trigger));
            let as_friends = |note: Note| Note { text: format!("Friend · {}", note.text), ..note };
            entry.notes.extend(friends_half.map(as_friends));
        }
        entry
    }

    pub(super) fn upgrade_tag(&self, base: AbilityId) -> String {
        format!("upgrade:{}", self.abilities.keys[base.index()])
    }
}
