//! Quick calls between bots and people. Bots read each other from the View, so they neither call
//! in a party without people nor heed another bot.

use arena_protocol::{Action, ActorId, CallKind, Dir, Life, Pos, Role, TICKS_PER_SECOND, Tick};

use super::Planner;
use super::catalogue_index::MarkKind;
use super::route::Goal;
use super::situation::{Friend, Situation};
use crate::space::motion::Ground;
use crate::space::ray::tiles_between;

/// A bot acts on a call this long after it is made, as a person would.
const HEARING_TIME: Tick = 9;
/// It goes on for this long after the call has faded.
const HEEDED_FOR: Tick = 3 * TICKS_PER_SECOND;
/// The least time between two calls of one bot.
const CALL_GAP: Tick = 8 * TICKS_PER_SECOND;
const SPREAD_STEPS: u8 = 4;
/// In ticks of running: what it is worth to be a step further from a friend who is too near.
const STEP_APART_WORTH: u32 = 30;

#[derive(Default)]
pub(super) struct Calls {
    heard: Option<Heard>,
    /// Its own, until the driver takes it.
    pub to_make: Option<CallKind>,
    quiet_until: Tick,
}

#[derive(Clone, Copy)]
struct Heard {
    caller: ActorId,
    kind: CallKind,
    from: Tick,
    until: Tick,
}

impl Calls {
    /// Keeps to a call for as long as it is shown, and then takes the next.
    pub fn listen(&mut self, situation: &Situation) {
        let people = situation.party.iter().filter(|friend| friend.is_person);
        let mut calls = people
            .filter_map(|it| Some((it.actor.id, situation.catalogue.condition(it.actor).call?)));
        let (now, until) = (situation.now, situation.now + HEEDED_FOR);
        let is_shown = |heard: &Heard| calls.clone().any(|it| it == (heard.caller, heard.kind));
        self.heard = match self.heard.filter(is_shown) {
            Some(heard) => Some(Heard { until, ..heard }),
            None => (calls.next())
                .map(|(caller, kind)| Heard { caller, kind, from: now + HEARING_TIME, until })
                .or(self.heard.filter(|heard| now < heard.until)),
        };
    }

    pub fn speak(&mut self, situation: &Situation, life: Life) {
        if situation.now < self.quiet_until || !situation.party.iter().any(|it| it.is_person) {
            return;
        }
        let mut own_marks = situation.marks.iter().filter(|mark| mark.is_mine);
        let for_mark = own_marks.find_map(|mark| match mark.kind {
            MarkKind::Share => Some(CallKind::Here),
            MarkKind::Carry => Some(CallKind::Spread),
            MarkKind::Pin => Some(CallKind::Wall),
            MarkKind::Tether | MarkKind::Shelter => None,
        });
        let is_bound = situation.things.iter().any(|it| it.kind.binds && it.covers(situation.pos));
        let needs_help =
            is_bound && !situation.can_move() || matches!(life, Life::Down { revive: None, .. });
        if let Some(call) = for_mark.or(needs_help.then_some(CallKind::Help)) {
            (self.to_make, self.quiet_until) = (Some(call), situation.now + CALL_GAP);
        }
    }

    /// The call that the bot is acting on, and who made it.
    fn heeded<'a>(&self, situation: &'a Situation) -> Option<(CallKind, &'a Friend<'a>)> {
        let heard = self.heard.filter(|heard| heard.from <= situation.now)?;
        Some((heard.kind, situation.party.iter().find(|it| it.actor.id == heard.caller)?))
    }

    /// Whoever has called for help, and so is healed and defended first.
    pub fn in_need<'a>(&self, situation: &'a Situation) -> Option<&'a Friend<'a>> {
        self.heeded(situation).filter(|(kind, _)| *kind == CallKind::Help).map(|(_, it)| it)
    }
}

impl Planner {
    pub(super) fn answer_call(&mut self, situation: &Situation) -> Option<Goal> {
        let (kind, caller) = self.calls.heeded(situation)?;
        match kind {
            CallKind::Wall => self.wall_off(situation, caller.actor.pos),
            _ if situation.is_ghost => None,
            CallKind::Spread => self.spread_out(situation),
            _ => Some(Goal::within(caller.actor.pos, 1)),
        }
    }

    /// Every bot with stone goes, and the first to arrive builds.
    fn wall_off(&mut self, situation: &Situation, caller: Pos) -> Option<Goal> {
        let mut on_caller = situation.threats.iter().filter(|it| it.warning.area.contains(caller));
        let foe = situation.foes().min_by_key(|foe| {
            (foe.kind.role != Role::Boss, foe.nearest_to(caller).distance_squared(caller))
        });
        let danger = on_caller.find_map(|threat| threat.source).or(foe.map(|foe| foe.centre()))?;
        let line: Vec<_> = tiles_between(caller.centre(1), danger).collect();
        if line.iter().any(|&pos| situation.is_solid(pos)) {
            return None;
        }
        let is_site = |pos: &Pos| *pos == situation.pos || situation.can_build(*pos);
        let site = line
            .iter()
            .copied()
            .find(is_site)
            .filter(|&site| situation.has_wall_to_give() && situation.tile(site).buildable)?;
        if let Some(dir) = Dir::ALL.into_iter().find(|&dir| situation.pos.step(dir) == site) {
            self.act(Action::Build(dir));
        }
        Some(Goal::beside(site))
    }

    fn spread_out(&mut self, situation: &Situation) -> Option<Goal> {
        let crowding = |pos: Pos| {
            let lacking = |it: &Friend| SPREAD_STEPS.saturating_sub(it.actor.pos.steps_to(pos));
            Some(situation.others().map(|it| u32::from(lacking(it)) * STEP_APART_WORTH).sum())
        };
        Some(Goal::within(self.best_tile(situation, crowding)?.0, 0))
    }
}
