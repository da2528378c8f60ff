//! Puts triggers and upgrades into words, so that a menu's pluses follow the numbers in the content.

use arena_protocol::{Entry, Note, TICKS_PER_SECOND};

use super::Rulebook;
use super::builds::Replacement;
use super::primitives::{Effect, Seconds, Trigger, TriggerKind};
use super::schema::Affects;

impl Rulebook {
    /// The entry with a plus for each trigger, ahead of its other notes.
    pub fn with_triggers(&self, mut entry: Entry, triggers: &[Trigger]) -> Entry {
        entry.notes.splice(0..0, triggers.iter().filter_map(|trigger| self.note(trigger)));
        entry
    }

    /// What is replaced, and how its cooldown and cost change.
    pub(super) fn upgrade_notes(&self, replacement: Replacement) -> Vec<Note> {
        let (old, new) = (&self[replacement.base], &self[replacement.upgraded]);
        let mut notes = vec![Note { good: true, text: format!("Upgrades {}", old.name) }];
        if new.cooldown != old.cooldown {
            let text = format!("Every {}, from {}", duration(new.cooldown), duration(old.cooldown));
            notes.push(Note { good: new.cooldown.0 < old.cooldown.0, text });
        }
        if new.mana != old.mana {
            let text = format!("Costs {} mana, from {}", new.mana, old.mana);
            notes.push(Note { good: new.mana < old.mana, text });
        }
        notes
    }

    pub(super) fn note(&self, trigger: &Trigger) -> Option<Note> {
        let mut parts = Vec::new();
        let mut tell = |effects: &[Effect], whom: &str| {
            let phrases: Vec<_> =
                effects.iter().filter_map(|&effect| self.phrase(effect)).collect();
            parts.extend((!phrases.is_empty()).then(|| phrases.join(", ") + whom));
        };
        if trigger.user == trigger.other {
            tell(&trigger.user, " for both");
        } else {
            tell(&trigger.user, "");
            tell(&trigger.other, " for them");
        }
        if let Some(cast) = trigger.cast.map(|ability| &self[ability]) {
            let whom = match (cast.affects == Affects::Friends, cast.shape.needs_walls()) {
                (true, true) => " for friends beside walls",
                (true, false) => " for friends",
                (false, true) => " around built walls",
                (false, false) => " nearby",
            };
            tell(&cast.effects, whom);
        }
        let odds =
            if trigger.chance < 100 { format!(" ({}%)", trigger.chance) } else { String::new() };
        let mut when = match (trigger.when, trigger.ability.map(|it| &self[it].name)) {
            (TriggerKind::Ability, Some(name)) => name.clone(),
            (kind, Some(name)) => format!("{} with {name}", occasion(kind)),
            (kind, None) => occasion(kind).into(),
        };
        if let Some(status) = trigger.against {
            when += &format!(" on the {}", self[status].name.to_lowercase());
        }
        let text = format!("{when}{odds}: {}", parts.join("; "));
        (!parts.is_empty()).then_some(Note { good: true, text })
    }

    fn phrase(&self, effect: Effect) -> Option<String> {
        Some(match effect {
            Effect::Damage(damage) => format!("{}% damage", damage.power),
            Effect::Heal(amount) => format!("{amount} health"),
            Effect::HealPercent(share) => format!("{share}% health"),
            Effect::Shield { amount, .. } => format!("a shield of {amount}"),
            Effect::Status { status, seconds } => {
                format!("{} {}", self[status].name.to_lowercase(), duration(seconds))
            }
            Effect::Push(_) => "knock-back".into(),
            Effect::Stagger(share) => format!("{share}% stagger"),
            Effect::Mana(amount) => format!("{amount} mana"),
            Effect::Stone(amount) => format!("{amount} stone"),
            Effect::Recharge(by) => format!("abilities {} sooner", duration(by)),
            Effect::RechargeDash => "dash ready".into(),
            Effect::Terrain { tile, .. } => self[tile].name.to_lowercase(),
            _ => return None,
        })
    }
}

fn duration(Seconds(ticks): Seconds) -> String {
    match ticks * 10 / TICKS_PER_SECOND {
        tenths if tenths.is_multiple_of(10) => format!("{} s", tenths / 10),
        tenths => format!("{}.{} s", tenths / 10, tenths % 10),
    }
}

fn occasion(moment: TriggerKind) -> &'static str {
    match moment {
        TriggerKind::Dash => "Dash",
        TriggerKind::Dig => "Dig",
        TriggerKind::Build => "Build",
        TriggerKind::WallFalls => "Wall smashed",
        TriggerKind::Ability => "Ability",
        TriggerKind::Potion => "Potion",
        TriggerKind::Hit => "Hit",
        TriggerKind::Critical => "Critical hit",
        TriggerKind::Kill => "Kill",
        TriggerKind::Hurt => "When hit",
        TriggerKind::NearMiss => "Near miss",
        TriggerKind::Revive => "Revive",
        TriggerKind::Heal => "Heal",
        TriggerKind::Fall => "When downed",
        TriggerKind::Pulse => "Each second",
        TriggerKind::Still => "Standing still",
    }
}
