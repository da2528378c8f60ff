//! Growth: shared experience, and the picks that a start, a lull or a level brings.

use arena_protocol::{ClassId, Entry, Gauges, PerkId, Tone};
use bevy_ecs::prelude::Entity;

use super::build::Build;
use super::game::Game;
use crate::content::Rulebook;

const PERKS_OFFERED: usize = 3;
const HIGHEST_LEVEL: u8 = 99;

#[derive(Clone, Debug)]
pub(crate) struct OpenOffer {
    pub title: &'static str,
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Perk(PerkId),
    Class(ClassId),
}

impl Choice {
    pub fn entry(self, content: &Rulebook, build: &Build) -> Entry {
        let (mut entry, tag) = match self {
            Self::Perk(perk) => (content.catalogue().perks[perk.index()].clone(), "perk"),
            Self::Class(class) => {
                let (def, level) = (&content[class], build.level_in(class).saturating_add(1));
                let mut gains = def.per_level.clone();
                let transforms = level == 1 && !def.requires.is_empty();
                for (&stat, &value) in def.stats.iter().filter(|_| transforms) {
                    let total = gains.entry(stat).or_default();
                    *total = total.saturating_add(value);
                }
                let mut entry = def.entry(&content.classes.keys[class.index()], &gains);
                entry.name = format!("{} {level}", def.name);
                if !transforms {
                    entry.description = class_level_text(content, build, class);
                }
                (entry, "class")
            }
        };
        entry.tags.push(tag.into());
        entry
    }
}

fn class_level_text(content: &Rulebook, build: &Build, class: ClassId) -> String {
    let mut text =
        format!("Train as a {}. You keep your own attack and abilities.", content[class].name);
    for advanced in content.classes.defs.iter().filter(|def| def.requires.contains(&class)) {
        let has_the_rest =
            advanced.requires.iter().all(|&other| other == class || build.level_in(other) > 0);
        if has_the_rest && build.level_in(class) == 0 {
            text += &format!(" Opens the way to {}.", advanced.name);
        }
    }
    text
}

fn experience_for(level: u8) -> u32 {
    60 + 50 * u32::from(level)
}

impl Game<'_, '_> {
    pub fn owe_everybody_a_pick(&mut self) {
        for entity in [self.roster.heroes.clone(), self.roster.absent.clone()].concat() {
            self.edit_hero(entity, |hero| hero.offers_owed = hero.offers_owed.saturating_add(1));
            self.open_offer(entity);
            self.rebuild(entity);
        }
    }

    /// Deals the next offer, if one is owed and none is open. The caller rebuilds the sheet.
    pub fn open_offer(&mut self, entity: Entity) {
        let content = self.content();
        let Ok(hero) = self.heroes.get(entity) else { return };
        if hero.offer.is_some() || hero.offers_owed == 0 {
            return;
        }
        let (build, has_friends) = (&hero.build, self.roster.heroes.len() > 1);
        let suits = |&perk: &PerkId| {
            let def = &content[perk];
            !build.perks.contains(&perk)
                && (def.classes.is_empty() || def.classes.contains(&build.class))
                && (has_friends || !def.needs_friends)
        };
        let perks = (0..content.perks.len() as u16).map(PerkId).filter(suits);
        let mut choices: Vec<_> = perks.map(Choice::Perk).collect();
        let is_open = |&class: &ClassId| {
            content[class].requires.iter().all(|&needed| build.level_in(needed) > 0)
        };
        let mut classes: Vec<_> =
            (0..content.classes.len() as u16).map(ClassId).filter(is_open).collect();
        let is_new_path =
            |class: ClassId| !content[class].requires.is_empty() && build.level_in(class) == 0;
        let is_level =
            self.depth().is_some() && !(build.perks.is_empty() && build.class_levels.len() == 1);

        let rng = &mut self.run.rng.offers;
        rng.shuffle(&mut choices);
        choices.truncate(if is_level { PERKS_OFFERED - 1 } else { PERKS_OFFERED });
        if is_level {
            rng.shuffle(&mut classes);
            classes.sort_by_key(|&class| !is_new_path(class));
            choices.extend(classes.into_iter().take(2).map(Choice::Class));
        }
        let title =
            if is_level { "Level up: a perk, or a level in a class" } else { "Choose a perk" };
        self.edit_hero(entity, |hero| {
            hero.offers_made = hero.offers_made.wrapping_add(1);
            hero.offer = (!choices.is_empty()).then_some(OpenOffer { title, choices });
        });
    }

    pub fn pick(&mut self, entity: Entity, serial: u16, index: u8) {
        let content = self.content();
        let Ok(mut hero) = self.heroes.get_mut(entity) else { return };
        let offer = hero.offer.as_ref().filter(|_| hero.offers_made == serial);
        let Some(&choice) = offer.and_then(|offer| offer.choices.get(usize::from(index))) else {
            return;
        };
        let name = choice.entry(content, &hero.build).name;
        let build = &mut hero.build;
        match choice {
            Choice::Perk(perk) => build.perks.push(perk),
            Choice::Class(class) => {
                match build.class_levels.iter_mut().find(|(own, _)| *own == class) {
                    Some((_, level)) => *level = level.saturating_add(1),
                    None => {
                        build.class_levels.push((class, 1));
                        if !content[class].requires.is_empty() {
                            build.class = class;
                        }
                    }
                }
            }
        }
        (hero.offer, hero.offers_owed) = (None, hero.offers_owed - 1);
        self.log(Tone::Plain, format!("{{hero}} takes {name}."), &[entity]);
        self.open_offer(entity);
        self.rebuild(entity);
    }

    pub fn gain_experience(&mut self, amount: u32) {
        self.run.experience = self.run.experience.saturating_add(amount);
        while self.run.party_level < HIGHEST_LEVEL
            && let Some(left) =
                self.run.experience.checked_sub(experience_for(self.run.party_level))
        {
            self.run.experience = left;
            self.run.party_level += 1;
            self.owe_everybody_a_pick();
            self.log(Tone::Good, format!("The party reaches level {}.", self.run.party_level), &[]);
            self.rule_hint("level");
            for (_, body) in self.standing().collect::<Vec<_>>() {
                self.cue("level", body.pos);
            }
        }
    }

    pub fn experience_gauge(&self) -> u8 {
        let needed = experience_for(self.run.party_level);
        (self.run.experience.min(needed) * u32::from(Gauges::FULL) / needed) as u8
    }
}
