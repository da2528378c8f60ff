//! The entries that are made from a descent's content, so that the View can show routes and set
//! pieces with nothing but actors and statuses.

use arena_protocol::{KindId, StatusId};

use super::Rulebook;
use super::schema::{ActorDef, StatusDef};

/// Each list is indexed like the section that it is made from.
#[derive(Debug, Default)]
pub(crate) struct MarkerIds {
    pub boss_signs: Vec<StatusId>,
    pub level_signs: Vec<StatusId>,
    pub aspect_signs: Vec<StatusId>,
    pub reward_signs: Vec<StatusId>,
    /// For each set piece, the kind of each step's markers.
    pub steps: Vec<Vec<KindId>>,
}

pub(super) fn add(content: &mut Rulebook) {
    let statuses = &mut content.statuses;
    let mut sign = |what: &str, key: &str, name: &str, description: &str| {
        let tags = vec!["sign".into(), format!("sign:{what}"), format!("{what}:{key}")];
        statuses.keys.push(format!("sign:{what}:{key}"));
        statuses.defs.push(StatusDef::sign(name, description, tags));
        StatusId(statuses.len() as u16 - 1)
    };
    let ids = &mut content.markers;
    for (key, def) in content.bosses.iter() {
        let entry = def.entry(key, &Default::default());
        ids.boss_signs.push(sign("boss", key, &entry.name, &entry.description));
    }
    for (key, def) in content.level_kinds.iter() {
        ids.level_signs.push(sign("level", key, &def.name, &def.description));
    }
    for (key, def) in content.aspects.iter() {
        let entry = def.entry(key, &Default::default());
        ids.aspect_signs.push(sign("aspect", key, &entry.name, &entry.description));
    }
    for (key, def) in content.rewards.iter() {
        ids.reward_signs.push(sign("reward", key, &def.name, &def.description));
    }
    for (key, def) in content.set_pieces.iter() {
        let kinds = ids.steps.push_mut(Vec::new());
        for (index, step) in def.steps.0.iter().enumerate() {
            let tags =
                ["marker", step.goal.tag()].into_iter().chain((index == 0).then_some("begins"));
            kinds.push(KindId(content.actors.len() as u16));
            content.actors.keys.push(format!("set_piece:{key}:{index}"));
            content.actors.defs.push(ActorDef::marker(&def.name, &step.text, tags));
        }
    }
}
