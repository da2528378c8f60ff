//! Two bosses that shield each other until something solid parts them, and that must lose each
//! phase within seconds of each other.

use arena_protocol::{Tick, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;

use crate::content::Rulebook;
use crate::content::boss::PartnerDef;
use crate::content::stats::percent;
use crate::rules::combat::warnings::BlockCredit;
use crate::rules::components::{Body, Boss, Fighter, Source};
use crate::rules::messages::{Announcer, Felled};
use crate::rules::resources::Clock;
use crate::rules::terrain::Level;

#[derive(Component, Default, Hash)]
pub(crate) struct Twin {
    /// The link forms again at this tick, unless they are parted anew.
    links_at: Tick,
    /// While it kneels: when it gets up again.
    rises_at: Option<Tick>,
    /// Whether both have lost the present phase.
    pub are_both_spent: bool,
}

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Sibling {
    entity: Entity,
    body: &'static Body,
    boss: &'static Boss,
    fighter: &'static mut Fighter,
    twin: &'static mut Twin,
}

pub(crate) fn update_twins(
    (clock, level): (Res<Clock>, Res<Level>),
    mut siblings: Query<Sibling>,
    mut felled: MessageWriter<Felled>,
    (mut blocks, mut announcer): (BlockCredit, Announcer),
) {
    let (content, now) = (level.content(), clock.now);
    let mut siblings: Vec<_> = siblings.iter_mut().collect();
    // Twins are spawned one after the other, and fall together.
    siblings.sort_unstable_by_key(|it| it.body.id);
    for pair in siblings.as_chunks_mut::<2>().0 {
        let Some(def) = &content[pair[0].boss.id].partner else { continue };
        let parting = level.wall_between(pair[0].body.centre(), pair[1].body.centre());
        if let Some(pos) = parting.filter(|_| pair[0].fighter.has(def.link.status)) {
            let wall = level.built_wall(pos);
            wall.into_iter().for_each(|wall| blocks.credit(wall, &mut announcer));
            announcer.cue("snap", pos);
            match wall.and_then(|wall| wall.builder) {
                Some(seat) => announcer.log(Tone::Good, "{hero}'s wall breaks the link.", &[seat]),
                None => announcer.log(Tone::Good, "The rock breaks the link.", &[]),
            }
        }
        let spent = pair.iter().filter(|it| it.boss.is_spent(content, &it.fighter)).count();
        for it in pair {
            if parting.is_some() || spent > 0 {
                it.twin.links_at = now + def.link.linger.0.max(1);
            }
            let is_linked = it.twin.links_at <= now;
            if it.fighter.has(def.link.status) != is_linked {
                it.fighter.set_status(content, def.link.status, is_linked);
            }
            it.twin.are_both_spent = spent == 2;
            if spent < 2 {
                wait_for_partner(it, def, content, now, &mut announcer);
                continue;
            }
            it.twin.rises_at = None;
            if !it.boss.has_next_phase(content) {
                it.fighter.hp = 0;
                felled.write(Felled { target: it.entity, source: Source::default() });
            }
        }
    }
}

/// A twin that has lost the phase alone kneels, and then gets up with some of its health back.
fn wait_for_partner(
    it: &mut SiblingItem,
    def: &PartnerDef,
    content: &Rulebook,
    now: Tick,
    announcer: &mut Announcer,
) {
    let name = &content[it.body.kind].name;
    match it.twin.rises_at {
        None if it.boss.is_spent(content, &it.fighter) => {
            it.twin.rises_at = Some(now + def.grace.0);
            it.fighter.set_status(content, def.kneeling, true);
            announcer.cue("stagger", it.body.middle());
            announcer.log(Tone::Good, format!("{name} kneels. Bring the other down, now!"), &[]);
        }
        Some(rises_at) if rises_at <= now => {
            let full = it.fighter.max_hp;
            let at_start = percent(full, it.boss.phase_def(content).at.0);
            it.twin.rises_at = None;
            it.fighter.hp = (it.fighter.hp + percent(full, def.regains.0).max(1)).min(at_start);
            it.fighter.set_status(content, def.kneeling, false);
            announcer.cue("enrage", it.body.middle());
            announcer.log(Tone::Bad, format!("{name} rises again."), &[]);
        }
        _ => {}
    }
}
