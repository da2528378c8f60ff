//! What a fight is drawn from.

use std::time::Duration;

use arena_protocol::{
    Actor, ActorKind, Catalogue, Hero, Mode, Pos, Role, TICKS_PER_SECOND, Tick, View,
};

use crate::terminal::state::warnings::{self, Answer, Threat};
use crate::terminal::state::{Replay, RoomClient, State};
use crate::terminal::theme::{self, Rgb};

#[derive(Clone, Copy)]
pub(super) struct Fight<'a> {
    pub state: &'a State,
    pub client: &'a RoomClient,
    /// Present if the fight is a recorded one.
    pub replay: Option<&'a Replay>,
    pub view: &'a View,
    pub catalogue: &'a Catalogue,
    pub now: Duration,
    /// The predicted tick, on which the own hero and the warnings are drawn.
    pub tick: Tick,
}

impl<'a> Fight<'a> {
    pub fn of(state: &'a State, now: Duration) -> Option<Self> {
        let replay = state.shown_replay();
        let live = state.client.as_ref().filter(|client| client.is_in_level());
        let client = replay.map(|replay| &replay.client).or(live)?;
        let (view, catalogue) = (client.session.view()?, client.session.catalogue()?);
        let tick = replay.map_or(client.session.predicted_tick(now) as Tick, |_| view.tick);
        Some(Self { state, client, replay, view, catalogue, now, tick })
    }

    pub fn seconds_until(self, tick: Tick) -> u32 {
        tick.saturating_sub(self.tick).div_ceil(TICKS_PER_SECOND)
    }

    pub fn is_descent(self) -> bool {
        self.client.session.room().is_some_and(|room| room.options.mode == Mode::Descent)
    }

    pub fn color_of(self, hero: &Hero) -> Rgb {
        let class = self.catalogue.classes.get(hero.class.index());
        class.map_or(theme::TEXT, |class| Rgb(class.entry.color))
    }

    /// The colour that the player wears, or else that of their class.
    pub fn name_color(self, hero: &Hero) -> Rgb {
        let look = self.client.seated(hero.seat).and_then(|it| self.client.look(it, "color"));
        look.map_or(self.color_of(hero), |look| Rgb(look.color))
    }

    pub fn threats(self) -> impl Iterator<Item = Threat<'a>> {
        warnings::threats(self.view, self.catalogue)
    }

    /// The answer to the party attack that has singled this hero out.
    pub fn mark_on(self, hero: &Hero) -> Option<Answer> {
        self.threats().find(|threat| threat.marks(hero)).map(|threat| threat.answer)
    }

    /// The awake bosses that are in sight.
    pub fn boss_bodies(self) -> impl Iterator<Item = (&'a Actor, &'a ActorKind)> {
        let actors = self.view.actors.iter().filter(move |_| self.view.run.boss.is_some());
        actors.filter_map(move |actor| {
            let kind = self.catalogue.actors.get(actor.kind.index())?;
            (kind.role == Role::Boss).then_some((actor, kind))
        })
    }

    /// The position and size of each, or else where one was last seen.
    pub fn bosses(self) -> impl Iterator<Item = (Pos, u8)> {
        let last_seen = self.client.last_boss_pos.filter(|_| self.boss_bodies().next().is_none());
        let seen = self.boss_bodies().map(|(actor, kind)| (actor.pos, kind.size));
        seen.chain(last_seen.map(|pos| (pos, 1)))
    }

    pub fn pointed_tile(self) -> Option<Pos> {
        self.state.input.pointer.target(self.now).filter(|_| self.replay.is_none())
    }
}
