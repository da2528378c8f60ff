//! One choice of an offer: what it does to a loadout, and the card that says so.

use arena_protocol::{ClassId, Entry, Note, PerkId};

use super::duos::{Completion, Partner};
use super::stats::changes;
use crate::content::Rulebook;
use crate::content::stats::{self, Bonuses};
use crate::rules::components::Loadout;
use crate::rules::resources::RunConfig;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Choice {
    Perk(PerkId),
    Duo(PerkId, Partner),
    Class(ClassId),
}

impl Choice {
    /// Gives the perks that the hero loses, because they are no use to the new class.
    pub fn apply(self, content: &Rulebook, loadout: &mut Loadout) -> Vec<PerkId> {
        match self {
            Self::Perk(perk) | Self::Duo(perk, _) => loadout.perks.push(perk),
            Self::Class(class) => match loadout.class_levels.iter_mut().find(|it| it.0 == class) {
                Some((_, level)) => *level = level.saturating_add(1),
                None => {
                    loadout.class_levels.push((class, 1));
                    if !content[class].requires.is_empty() {
                        loadout.class = class;
                        let is_lost = |perk: &mut PerkId| {
                            let (def, kept) = (&content[*perk], content[class].abilities);
                            !def.suits(class)
                                || def.replacement.is_some_and(|it| !kept.contains(&it.base))
                        };
                        return loadout.perks.extract_if(.., is_lost).collect();
                    }
                }
            },
        }
        Vec::new()
    }

    /// Its numbers come from applying it to a copy of the loadout.
    pub fn card(self, config: &RunConfig, loadout: &Loadout) -> Entry {
        let (content, mut after) = (config.content(), loadout.clone());
        let lost = self.apply(content, &mut after);
        let narrow = |change: i32| change.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        let changes = changes(config, loadout, &after).into_iter();
        let changes: Bonuses = changes.map(|(stat, change)| (stat, narrow(change))).collect();
        let (mut entry, tag) = match self {
            Self::Perk(perk) | Self::Duo(perk, _) => {
                let mut entry = content.perk_entry(perk, &changes);
                if let Some(pick) = loadout.pick_followed_by(content, perk) {
                    let text = format!("Goes with your {}", content[pick].name);
                    entry.notes.push(Note { good: true, text });
                    entry.tags.push("follows".into());
                }
                (entry, "perk")
            }
            Self::Class(class) => {
                let (def, level) = (&content[class], after.level_in(class));
                let mut entry = def.entry(&content.classes.keys[class.index()], &changes);
                entry.name = format!("{} {level}", def.name);
                if after.class == loadout.class {
                    // The class's own pluses and minuses are about its attack, which is not given.
                    entry.notes = stats::notes(&changes);
                    entry.description = class_level_text(content, loadout, class);
                }
                (
                    content.with_triggers(entry, if level == 1 { &def.triggers } else { &[] }),
                    "class",
                )
            }
        };
        if let Self::Duo(_, Partner { seat, by }) = self {
            let text = match by {
                Completion::Class(class) => format!("Duo with the {}", content[class].name),
                Completion::Pick(pick) => format!("Duo with a friend's {}", content[pick].name),
            };
            entry.notes.insert(0, Note { good: true, text });
            entry.tags.push(format!("friend:{}", seat.0));
        }
        entry.notes.extend(lost.iter().map(|&perk| Note {
            good: false,
            text: format!("{}: you pick anew in its place", content[perk].name),
        }));
        entry.tags.push(tag.into());
        entry
    }
}

fn class_level_text(content: &Rulebook, loadout: &Loadout, class: ClassId) -> String {
    let mut text =
        format!("Train as a {}. You keep your own attack and abilities.", content[class].name);
    for advanced in content.classes.defs.iter().filter(|def| def.requires.contains(&class)) {
        let has_the_rest =
            advanced.requires.iter().all(|&other| other == class || loadout.level_in(other) > 0);
        if has_the_rest && loadout.level_in(class) == 0 {
            text += &format!(" Opens the way to {}.", advanced.name);
        }
    }
    text
}
