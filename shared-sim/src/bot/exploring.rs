//! Where a bot goes when there is nothing to fight: after loot, after the leader, or, if it leads,
//! to set pieces and into the unknown, then to the gate, the exit and the stairs.

use arena_protocol::{ActorId, Dir, Pos, Role, Stage, TICKS_PER_SECOND, Tick};

use super::camping::CampVisit;
use super::catalogue_index::MarkerKind;
use super::route::{Goal, Router, SearchMode};
use super::set_pieces::Attempts;
use super::situation::{Friend, Situation};
use crate::rng::Rng;

/// After this long on one level a party of bots makes for the vault.
const EXPLORING_TIME: Tick = 270 * TICKS_PER_SECOND;
/// How long a bot tries for one item, or looks for a foe that it has lost sight of.
const PURSUIT_TIME: Tick = 8 * TICKS_PER_SECOND;
/// How long a leader waits for stragglers, and then goes on before it waits again.
const WAITING_TIME: Tick = 5 * TICKS_PER_SECOND;
// In steps.
const FOLLOW_DISTANCE: u8 = 3;
const STRAGGLER_DISTANCE: u8 = 9;
const MAX_FROM_LEADER: u8 = 13;
/// Ticks of walking that it is worth to open a known chest before looking round a corner.
const TREASURE_FIRST: u32 = 60;

#[derive(Default)]
pub(super) struct Explorer {
    /// When the bot first saw this level.
    arrived: Option<Tick>,
    is_explored: bool,
    /// Where a foe was last seen, and when.
    last_seen_foe: Option<(Pos, Tick)>,
    /// The item that it is fetching, and since when.
    fetching: Option<(ActorId, Tick)>,
    unreachable_items: Vec<ActorId>,
    /// Treasure that the bot has stood on, whether or not that spent it.
    visited: Vec<Pos>,
    waiting_since: Option<Tick>,
    camp: Option<CampVisit>,
    pub attempts: Attempts,
}

impl Explorer {
    /// Takes in a level that is new to it.
    pub fn look_around(&mut self, situation: &Situation, is_stand_in: bool, rng: &mut Rng) {
        if self.arrived.is_none() {
            self.arrived = Some(situation.now);
            self.camp = CampVisit::begin(situation, is_stand_in, rng);
        }
    }

    /// The pad that has been chosen, or a station of the camp. People are not kept waiting.
    pub fn gathering(&mut self, situation: &Situation) -> Option<Goal> {
        let is_leader = situation.leader().hero.seat == situation.seat;
        let pad = situation.chosen_pad.filter(|_| !is_leader).map(|pad| Goal::within(pad, 1));
        let station = self.camp.as_mut().and_then(|camp| camp.next_station(situation));
        if situation.has_people { pad.or(station) } else { station.or(pad) }
    }

    /// Whether the level has taken so long that only foes in the way are worth a fight.
    pub fn is_out_of_time(&self, situation: &Situation) -> bool {
        let is_late = self.arrived.is_some_and(|tick| situation.now > tick + EXPLORING_TIME);
        is_late && !situation.leader().is_person
    }

    /// Whether going there keeps the party together.
    pub fn may_stray(&self, situation: &Situation, pos: Pos) -> bool {
        situation.leader().actor.pos.steps_to(pos) <= MAX_FROM_LEADER
    }

    pub fn remember_foe(&mut self, situation: &Situation, pos: Pos) {
        self.last_seen_foe = Some((pos, situation.now));
    }

    pub fn next_tile(&mut self, situation: &Situation, router: &mut Router) -> Option<Pos> {
        if let Some(place) = self.loot(situation).or_else(|| self.pursue(situation)) {
            return router.toward(situation, place);
        }
        let leader = situation.leader();
        if situation.is_boss_awake() {
            return self.find_boss(situation, router);
        }
        if let Some(work) = self.attempts.under_way(situation) {
            // Its reward is yet to be found.
            self.is_explored = false;
            return router.toward(situation, Goal::within(work.place, FOLLOW_DISTANCE));
        }
        if leader.hero.seat != situation.seat {
            // Behind a person they string out, so that all can be seen.
            let place = if leader.is_person { situation.seat.0 % 4 } else { 1 };
            let beside = Goal::within(leader.actor.pos, FOLLOW_DISTANCE - 1 + place);
            return router.toward(situation, Goal { needs_line: true, ..beside });
        }
        if let Some(camp) = &self.camp {
            return router.toward(situation, Goal::within(camp.favourite, 0));
        }
        if self.waits_for_stragglers(situation) {
            return None;
        }
        match situation.view.run.stage {
            Stage::Cleared { exit, .. } => router.toward(situation, Goal::within(exit, 0)),
            Stage::Exploring => {
                let is_late = self.is_out_of_time(situation);
                let gate = situation.markers_of(MarkerKind::Gate).next();
                let gate = gate.filter(|_| self.is_explored || is_late);
                let set_piece = (!is_late).then(|| self.attempts.beginning(situation)).flatten();
                match set_piece.or(gate.map(|gate| Goal::within(gate.actor.pos, 0))) {
                    Some(goal) => router.toward(situation, goal),
                    None => self.explore(situation, router),
                }
            }
            _ => None,
        }
    }

    fn loot(&mut self, situation: &Situation) -> Option<Goal> {
        let sheet = &situation.own.sheet;
        if situation.is_boss_awake() || sheet.items.len() >= sheet.capacity.into() {
            return None;
        }
        let item = (situation.with_role(Role::Item).map(|thing| thing.actor))
            .filter(|item| {
                item.owner == Some(situation.seat) && !self.unreachable_items.contains(&item.id)
            })
            .filter(|item| self.may_stray(situation, item.pos))
            .min_by_key(|item| {
                let is_fetching = self.fetching.is_some_and(|(id, _)| id == item.id);
                (!is_fetching, item.pos.distance_squared(situation.pos))
            })?;
        self.fetching.take_if(|(id, _)| *id != item.id);
        let (_, since) = *self.fetching.get_or_insert((item.id, situation.now));
        if situation.now > since + PURSUIT_TIME || item.pos == situation.pos {
            self.unreachable_items.push(item.id);
        }
        Some(Goal::within(item.pos, 0))
    }

    /// Keeps after a foe that a corner has hidden, rather than turning back and forth.
    fn pursue(&mut self, situation: &Situation) -> Option<Goal> {
        let (pos, seen) = self.last_seen_foe?;
        let place = Goal { needs_line: true, ..Goal::within(pos, 7) };
        if place.holds(situation, situation.pos)
            || situation.now > seen + PURSUIT_TIME
            || !situation.is_boss_awake() && !self.may_stray(situation, pos)
        {
            self.last_seen_foe = None;
        }
        self.last_seen_foe.map(|_| place)
    }

    /// Stays within reach of a boss that cannot be hurt just now, or looks for one out of sight.
    fn find_boss(&mut self, situation: &Situation, router: &mut Router) -> Option<Pos> {
        if let Some(boss) = situation.with_role(Role::Boss).next() {
            let watching = Goal::within(boss.actor.pos, 8);
            return router.toward(situation, Goal { size: boss.kind.size, near: 3, ..watching });
        }
        let terrain = &situation.view.terrain;
        let middle = Pos::new(terrain.width / 2, terrain.height / 2);
        let centre = middle_of(situation, |pos| situation.tile_traits(pos).is_vault_floor);
        router.toward(situation, Goal::within(centre.unwrap_or(middle), 3))
    }

    fn waits_for_stragglers(&mut self, situation: &Situation) -> bool {
        let lags = |friend: &Friend| friend.actor.pos.steps_to(situation.pos) > STRAGGLER_DISTANCE;
        if !situation.standing().any(lags) {
            self.waiting_since = None;
            return false;
        }
        let since = *self.waiting_since.get_or_insert(situation.now);
        ((situation.now - since) / WAITING_TIME).is_multiple_of(2)
    }

    /// Toward the nearest treasure or edge of what the party has seen.
    fn explore(&mut self, situation: &Situation, router: &mut Router) -> Option<Pos> {
        if situation.tile_traits(situation.pos).is_treasure
            && !self.visited.contains(&situation.pos)
        {
            self.visited.push(situation.pos);
        }
        let is_unknown = |pos| !situation.is_known(pos);
        let score = |pos: Pos| {
            let tile = situation.tile_traits(pos);
            if tile.is_treasure && !self.visited.contains(&pos) {
                return Some(0);
            }
            let is_edge = !tile.is_solid
                && !tile.is_vault_floor
                && !is_unknown(pos)
                && pos != situation.pos
                && Dir::STRAIGHT.iter().any(|&dir| is_unknown(pos.step(dir)));
            is_edge.then_some(TREASURE_FIRST)
        };
        if router.destination().and_then(score).is_some()
            && let Some(next) = router.next_tile(situation)
        {
            return Some(next);
        }
        let is_explored =
            router.search(situation, SearchMode::Travel, usize::MAX, |_| 0, score).is_none();
        self.is_explored |= is_explored;
        router.first_tile()
    }
}

/// Of the known tiles that pass the test, the one nearest their middle.
fn middle_of(situation: &Situation, test: impl Fn(Pos) -> bool) -> Option<Pos> {
    let terrain = &situation.view.terrain;
    let all = (0..terrain.height).flat_map(|y| (0..terrain.width).map(move |x| Pos::new(x, y)));
    let tiles: Vec<Pos> = all.filter(|&pos| test(pos)).collect();
    let mean = |part: fn(&Pos) -> u8| {
        (tiles.iter().map(|pos| usize::from(part(pos))).sum::<usize>() / tiles.len().max(1)) as u8
    };
    let middle = Pos::new(mean(|pos| pos.x), mean(|pos| pos.y));
    tiles.into_iter().min_by_key(|pos| pos.distance_squared(middle))
}
