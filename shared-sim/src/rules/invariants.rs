//! What must hold after every tick, checked the slow way for tests.

use arena_protocol::Pos;

use super::components::{Body, Fighter, Footprint, Marker, Rune};
use super::resources::Roster;
use super::run::Run;
use super::terrain::{Level, Vision};
use crate::space::sight;

impl Run {
    pub fn violations(&self) -> Vec<String> {
        let mut problems = Vec::new();
        self.check_bodies(&mut problems);
        self.check_view(&mut problems);
        problems
    }

    fn check_bodies(&self, problems: &mut Vec<String>) {
        let (world, content) = (&self.world, self.config().content());
        let (level, actors) = (world.resource::<Level>(), world.resource::<Roster>().actors());
        for entity in actors.clone() {
            let Some(body) = world.get::<Body>(entity) else {
                problems.push("the roster holds something without a body".into());
                continue;
            };
            let name = &content[body.kind].name;
            if body.footprint != Footprint::None && body.tiles().any(|tile| level.def(tile).solid) {
                problems.push(format!("{name} is inside a wall at {:?}", body.pos));
            }
            if world.get::<Fighter>(entity).is_some_and(|fighter| fighter.hp > fighter.max_hp) {
                problems.push(format!("{name} has more than full health"));
            }
        }
        if !level.counts_match(actors.filter_map(|entity| world.get(entity))) {
            problems.push("the level has lost count of who is on its tiles".into());
        }
    }

    fn check_view(&self, problems: &mut Vec<String>) {
        let (view, content) = (&self.published().view, self.config().content());
        let (level, vision) = (self.world.resource::<Level>(), self.world.resource::<Vision>());
        // Cast afresh, to catch what the kept sight gets wrong.
        let mut seen = level.tiles().map(|_| false);
        for hero in view.heroes.iter().filter(|hero| hero.sight > 0) {
            let eye = view.actor(hero.actor).map(|actor| actor.pos).unwrap_or_default();
            sight::cast(
                eye,
                hero.sight,
                |pos| level.def(pos).opaque,
                |pos| {
                    if seen.contains(pos) {
                        seen[pos] = true;
                    }
                },
            );
        }
        view.run.lit.iter().flat_map(|area| area.tiles()).for_each(|pos| seen[pos] = true);
        let is_seen = |pos: Pos| seen.get(pos) == Some(&true);
        for actor in &view.actors {
            let (def, entity) =
                (&content[actor.kind], self.world.resource::<Roster>().find(actor.id));
            let is_always_sent = view.heroes.iter().any(|hero| hero.actor == actor.id)
                || entity.is_some_and(|entity| self.world.get::<Marker>(entity).is_some())
                || entity.is_some_and(|entity| self.world.get::<Rune>(entity).is_some());
            if !is_always_sent && !actor.pos.body(def.size.0 as u8).any(is_seen) {
                problems.push(format!("{} at {:?} is sent unseen", def.name, actor.pos));
            }
        }
        let is_stale = |&pos: &Pos| is_seen(pos) && view.terrain.get(pos) != level.appearance(pos);
        let stale = seen.positions().filter(is_stale);
        problems.extend(stale.map(|pos| format!("{pos:?} is seen as it is not")));
        let warned = view.warnings.iter().flat_map(|warning| warning.area.tiles());
        let unknown = warned.filter(|&pos| !vision.is_known(pos));
        problems.extend(unknown.map(|pos| format!("{pos:?} has a warning and was never seen")));
    }
}
