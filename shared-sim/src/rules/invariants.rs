//! What must hold after every tick, checked the slow way for tests.

use arena_protocol::{Pos, Role, View};

use super::actors::{Body, Fighter};
use super::heroes::Hero;
use super::state::State;
use crate::space::sight;

pub(crate) fn violations(state: &State, view: &View) -> Vec<String> {
    let (State { world, level, roster, .. }, content) = (state, &state.given.content.book);
    let mut problems = Vec::new();
    for &entity in &roster.all {
        let Some(body) = world.get::<Body>(entity) else { continue };
        let is_grave = world.get::<Hero>(entity).is_some_and(Hero::is_dead);
        let is_solid = |tile| content[level.tile(tile)].solid;
        if body.role != Role::Rune && !is_grave && body.tiles().any(is_solid) {
            problems
                .push(format!("{} is inside a wall at {:?}", content[body.kind].name, body.pos));
        }
        if world.get::<Fighter>(entity).is_some_and(|fighter| fighter.hp > fighter.max_hp) {
            problems.push(format!("{} has more than full health", content[body.kind].name));
        }
    }

    // Cast afresh, to catch what the kept sight gets wrong.
    let mut seen = level.tiles.map(|_| false);
    for hero in view.heroes.iter().filter(|hero| hero.sight > 0) {
        let eye = view.actor(hero.actor).map(|actor| actor.pos).unwrap_or_default();
        let is_opaque = |pos| content[level.tile(pos)].opaque;
        sight::cast(eye, hero.sight, is_opaque, |pos| {
            if seen.contains(pos) {
                seen[pos] = true;
            }
        });
    }
    view.run.lit.iter().flat_map(|area| area.tiles()).for_each(|pos| seen[pos] = true);
    let is_seen = |pos: Pos| seen.get(pos) == Some(&true);
    for actor in &view.actors {
        let def = &content[actor.kind];
        if !matches!(def.role, Role::Hero | Role::Rune)
            && !actor.pos.body(def.size.0 as u8).any(is_seen)
        {
            problems.push(format!("{} at {:?} is sent unseen", def.name, actor.pos));
        }
    }
    let is_stale =
        |&pos: &Pos| is_seen(pos) && view.terrain.get(pos) != level.appearance(content, pos);
    problems.extend(
        seen.positions().filter(is_stale).map(|pos| format!("{pos:?} is seen as it is not")),
    );
    let marked = view.warnings.iter().flat_map(|warning| warning.area.tiles());
    problems.extend(
        marked.filter(|&pos| !level.is_known(pos)).map(|pos| format!("{pos:?} is marked unseen")),
    );
    problems
}
