//! Predicts a client's own hero: the Requests that the server has yet to acknowledge, played over
//! its View with the server's own step function.

use std::collections::VecDeque;
use std::sync::LazyLock;

use arena_protocol::{
    Action, Actor, ActorId, ActorKind, Catalogue, Dir, Life, Own, Pos, Request, Role, SeatId, Tick,
    TileId, TileKind, View, Vitals,
};

use crate::space::motion::{self, Ground, MAX_LATE_TICKS, Walker};

/// A held key is looked at once a frame, which may be after its cooldown has ended. A Request this
/// soon after is stamped with that end, so that a slow screen costs no speed.
const BACKDATE: Tick = 2;
/// A Request that is this overdue was dropped, as happens when a seat changes hands.
const TIMEOUT: Tick = 90;

/// What a client has been told.
#[derive(Clone, Copy)]
pub struct Received<'a> {
    pub view: &'a View,
    pub own: &'a Own,
    pub seat: SeatId,
    pub catalogue: &'a Catalogue,
}

#[derive(Clone, Debug, Default)]
pub struct Predictor {
    pending: VecDeque<Request>,
}

impl Predictor {
    pub fn clear(&mut self) {
        self.pending.clear();
    }

    /// Whether the server has dealt with every Request.
    pub fn is_acknowledged(&self) -> bool {
        self.pending.is_empty()
    }

    /// Forgets the Requests that the server has dealt with.
    pub fn drop_acknowledged(&mut self, received: Received) {
        let Some(first) = self.pending.front() else { return };
        // An acknowledgement from outside our numbers wraps to a large count, and clears them all.
        let done = received.own.vitals.ack.wrapping_add(1).wrapping_sub(first.seq) as usize;
        self.pending.drain(..done.min(self.pending.len()));
        self.pending.retain(|request| request.tick.saturating_add(TIMEOUT) >= received.view.tick);
    }

    /// `None` when the seat has no hero.
    pub fn predict<'a>(&self, received: Received<'a>) -> Option<Prediction<'a>> {
        let hero = received.view.hero(received.seat)?;
        let body = received.view.actor(hero.actor)?;
        let mut prediction = Prediction {
            actor: body.id,
            pos: body.pos,
            facing: body.facing,
            vitals: received.own.vitals,
            tiles: Vec::new(),
            standing: hero.life == Life::Standing,
            can_dig: !body.statuses.iter().any(|status| {
                received
                    .catalogue
                    .statuses
                    .get(status.index())
                    .is_some_and(|it| it.has_tag("no_dig"))
            }),
            received,
        };
        for &Request { action, tick, .. } in &self.pending {
            let start = tick.max(received.view.tick.saturating_sub(MAX_LATE_TICKS - 1));
            let ready = motion::ready_at(&prediction.vitals.ready, action);
            let waits = ready <= start.saturating_add(MAX_LATE_TICKS);
            prediction.play(action, if waits { start.max(ready) } else { start });
        }
        Some(prediction)
    }

    /// Numbers, stamps and remembers a Request for tick `now`, unless the rules would refuse it.
    pub fn request(&mut self, action: Action, now: Tick, received: Received) -> Option<Request> {
        let mut prediction = self.predict(received)?;
        let request = self.next_request(action, now, &prediction);
        let request = prediction.play(action, request.tick).then_some(request)?;
        self.pending.push_back(request);
        Some(request)
    }

    /// The same, even if the rules will refuse it: the server then tells the player why.
    pub fn force_request(
        &mut self,
        action: Action,
        now: Tick,
        received: Received,
    ) -> Option<Request> {
        let request = self.next_request(action, now, &self.predict(received)?);
        self.pending.push_back(request);
        Some(request)
    }

    fn next_request(&self, action: Action, now: Tick, prediction: &Prediction) -> Request {
        let last = self.pending.back();
        let ready = motion::ready_at(&prediction.vitals.ready, action);
        let wanted =
            if (now.saturating_sub(BACKDATE)..=now).contains(&ready) { ready } else { now };
        let tick = wanted.max(last.map_or(0, |last| last.tick));
        let seq = last.map_or(prediction.received.own.vitals.ack, |last| last.seq).wrapping_add(1);
        Request { seq, tick, action }
    }
}

/// The own hero once the server has caught up. As a [`Ground`], it is the level at that time.
pub struct Prediction<'a> {
    pub actor: ActorId,
    pub pos: Pos,
    pub facing: Dir,
    pub vitals: Vitals,
    /// What the hero has dug and built, oldest first.
    pub tiles: Vec<(Pos, TileId)>,
    standing: bool,
    can_dig: bool,
    received: Received<'a>,
}

impl Prediction<'_> {
    pub fn tile_id(&self, pos: Pos) -> TileId {
        let changed = self.tiles.iter().rfind(|(changed, _)| *changed == pos);
        changed.map_or_else(|| self.received.view.terrain.get(pos), |&(_, tile)| tile)
    }

    /// The server's View with this prediction worked in.
    pub fn view(&self) -> View {
        let mut view = self.received.view.clone();
        if let Some(body) = view.actors.iter_mut().find(|actor| actor.id == self.actor) {
            (body.pos, body.facing) = (self.pos, self.facing);
        }
        self.tiles.iter().for_each(|&(pos, tile)| view.terrain.set(pos, tile));
        view
    }

    /// Whether the rules accept the action.
    fn play(&mut self, action: Action, tick: Tick) -> bool {
        let (kit, vitals) = (&self.received.own.kit, &mut self.vitals);
        let allowed = self.standing && tick >= motion::ready_at(&vitals.ready, action);
        let (ready, cooldown, mana, potions) = match action {
            Action::Dig(_) if !self.can_dig => return false,
            // The downed crawl and ghosts walk, each as its `Mobility` allows.
            Action::Step(_) | Action::Dash(_) | Action::Dig(_) | Action::Build(_) => {
                return self.walk(action, tick);
            }
            Action::Attack(_) => {
                (&mut vitals.ready.attack, kit.attack.cooldown, kit.attack.mana, 0)
            }
            Action::Ability(slot, _) => {
                let skill = kit.abilities[slot as usize];
                (&mut vitals.ready.abilities[slot as usize], skill.cooldown, skill.mana, 0)
            }
            Action::Potion => (&mut vitals.ready.potion, kit.potion_cooldown, 0, 1),
            _ => return true,
        };
        let accepted = allowed && vitals.mana >= mana && vitals.potions >= potions;
        if accepted {
            *ready = tick.saturating_add(cooldown.into());
            vitals.mana -= mana;
            vitals.potions -= potions;
        }
        accepted
    }

    fn walk(&mut self, action: Action, tick: Tick) -> bool {
        let Vitals { ready, stone, .. } = self.vitals;
        let mut walker = Walker { pos: self.pos, facing: self.facing, ready, stone };
        let moved = motion::step(&mut walker, action, tick, &self.received.own.kit.mobility, self);
        (self.pos, self.facing) = (walker.pos, walker.facing);
        (self.vitals.ready, self.vitals.stone) = (walker.ready, walker.stone);
        self.tiles.extend(moved.and_then(|moved| moved.tile_change(self.received.catalogue)));
        moved.is_some()
    }

    fn others_at(&self, pos: Pos) -> impl Iterator<Item = (&Actor, &ActorKind)> {
        self.received.view.actors.iter().filter_map(move |actor| {
            let kind = self.received.catalogue.actors.get(actor.kind.index())?;
            let is_there = actor.id != self.actor && actor.pos.body_covers(kind.size, pos);
            is_there.then_some((actor, kind))
        })
    }
}

impl Ground for Prediction<'_> {
    fn tile(&self, pos: Pos) -> &TileKind {
        static UNLISTED: LazyLock<TileKind> =
            LazyLock::new(|| TileKind { solid: true, ..TileKind::default() });
        self.received.catalogue.tiles.get(self.tile_id(pos).index()).unwrap_or_else(|| &UNLISTED)
    }

    fn is_blocked(&self, pos: Pos) -> bool {
        let statuses = &self.received.catalogue.statuses;
        self.others_at(pos).any(|(actor, kind)| {
            let mut on_it = actor.statuses.iter().filter_map(|status| statuses.get(status.index()));
            kind.blocks && !on_it.any(|status| status.has_tag("hidden"))
        })
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        let heroes = &self.received.view.heroes;
        self.others_at(pos).any(|(actor, kind)| {
            let hero = heroes.iter().find(|hero| hero.actor == actor.id);
            kind.role != Role::Rune
                && !hero.is_some_and(|hero| matches!(hero.life, Life::Dead { .. }))
        })
    }
}
