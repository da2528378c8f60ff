//! Down before dead: going down, being revived, dying and returning.

use arena_protocol::{Fall, Life, Pos, SeatId, Span, TICKS_PER_SECOND, Tick, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::query::QueryData;
use bevy_ecs::system::SystemParam;

use crate::content::Rulebook;
use crate::content::primitives::TriggerKind;
use crate::content::schema::{Activity, Flag};
use crate::content::stats::{Stat, percent};
use crate::rules::components::{
    ActiveStatus, Body, Fighter, Footprint, Hero, HeroTally, Seat, Source,
};
use crate::rules::deeds::DeedKind;
use crate::rules::messages::{Announcer, Felled, FightWon, Hint, Impact, PhaseBegan, TriggerEvent};
use crate::rules::resources::{Clock, Roster, RunConfig};
use crate::rules::terrain::Level;

/// How long a hero lies before dying.
pub const DOWN_TIME: Tick = 25 * TICKS_PER_SECOND;
const REVIVE_TIME: Tick = 5 * TICKS_PER_SECOND / 2;
const DEAD_TIME: Tick = 45 * TICKS_PER_SECOND;
/// What is left of that wait for a ghost that works hard.
const SHORTEST_DEAD_TIME: Tick = 20 * TICKS_PER_SECOND;
const WEAKENED_TIME: Tick = 20 * TICKS_PER_SECOND;
/// Whoever gets up cannot be hurt for this long, as they could not see the warnings coming.
const GRACE: Tick = 3 * TICKS_PER_SECOND / 2;
const REVIVED_PERCENT: i32 = 40;
const FALLS_KEPT: usize = 24;

/// The latest times that a hero went down, oldest first.
#[derive(Resource, Default)]
pub(crate) struct Falls(pub Vec<Fall>);

#[derive(QueryData)]
#[query_data(mutable)]
pub(crate) struct Mortal {
    entity: Entity,
    seat: &'static Seat,
    hero: &'static mut Hero,
    body: &'static mut Body,
    fighter: &'static mut Fighter,
    tally: &'static mut HeroTally,
}

/// Moves heroes between standing, down and dead.
#[derive(SystemParam)]
pub(crate) struct Lives<'w, 's> {
    config: Res<'w, RunConfig>,
    clock: Res<'w, Clock>,
    heroes: Query<'w, 's, Mortal>,
    triggers: MessageWriter<'w, TriggerEvent>,
    announcer: Announcer<'w>,
}

pub(crate) fn go_down(
    mut felled: MessageReader<Felled>,
    roster: Res<Roster>,
    mut falls: ResMut<Falls>,
    mut lives: Lives,
) {
    for &Felled { target, source } in felled.read() {
        let Ok(mut it) = lives.heroes.get_mut(target) else { continue };
        let (content, seat) = (lives.config.content(), it.seat.0);
        it.hero.life = Life::Down { dies: lives.clock.now + DOWN_TIME, revive: None };
        it.hero.revival = 0;
        it.tally.0.downs += 1;
        it.fighter.end_statuses(content, |_| true);
        let cause = cause_of(content, &source);
        lives.announcer.cue("down", it.body.pos);
        lives.announcer.deed(DeedKind::Fall.by(seat));
        lives.announcer.log(Tone::Bad, format!("{{hero}} is down: {cause}."), &[seat]);
        if falls.0.len() == FALLS_KEPT {
            falls.0.remove(0);
        }
        falls.0.push(Fall { seat, tick: lives.clock.total_ticks(), cause });

        if lives.config.forbids(Activity::Reviving) {
            lives.die(target);
        } else if spend_self_revive(&mut it.hero, &it.fighter, roster.party_size() == 1) {
            lives.stand_up(target);
            let text = "{hero} struggles back up. That will not work twice.";
            lives.announcer.log(Tone::Good, text, &[seat]);
        } else if is_past_reviving(&lives.config, &it.hero) {
            lives.die(target);
        } else {
            lives.announcer.hint(Hint::Rule("down"));
        }
    }
}

/// Handles `Effect::Revive`.
pub(crate) fn revive_at_once(InRef(impact): InRef<Impact>, roster: Res<Roster>, mut lives: Lives) {
    let reviver = roster.find(impact.source.id);
    for &target in &impact.bodies {
        lives.revive(target, reviver.filter(|&reviver| reviver != target).as_slice());
    }
}

/// Friends revive the downed, who otherwise die. The dead return after their wait, or with the next
/// phase. The end of a fight gets everybody up.
pub(crate) fn update_fallen(
    (mut phases, mut wins): (MessageReader<PhaseBegan>, MessageReader<FightWon>),
    roster: Res<Roster>,
    mut level: ResMut<Level>,
    mut lives: Lives,
) {
    let is_won = wins.read().count() > 0;
    let ends_waits = phases.read().count() > 0 || is_won;
    for entity in roster.heroes() {
        let Ok(it) = lives.heroes.get(entity) else { continue };
        match it.hero.life {
            Life::Down { .. } if is_won => lives.revive(entity, &[]),
            Life::Down { dies, revive } => lives.tend_downed(entity, &roster, dies, revive),
            Life::Dead { returns: Some(returns) } if returns <= lives.clock.now || ends_waits => {
                let heroes = roster.heroes().filter_map(|friend| lives.heroes.get(friend).ok());
                let standing = heroes.filter(|friend| friend.fighter.hp > 0);
                let beside = standing.map(|friend| friend.body.pos).next();
                beside.into_iter().for_each(|pos| lives.bring_back(entity, pos, &mut level));
            }
            Life::Standing | Life::Dead { .. } => {}
        }
        let Ok(mut it) = lives.heroes.get_mut(entity) else { continue };
        let footprint = if it.hero.is_dead() { Footprint::None } else { Footprint::Hero };
        if it.body.footprint != footprint {
            level.set_footprint(&mut it.body, footprint);
        }
    }
}

impl Lives<'_, '_> {
    fn tend_downed(&mut self, entity: Entity, roster: &Roster, dies: Tick, shown: Option<Span>) {
        let (Ok(pos), now) = (self.heroes.get(entity).map(|it| it.body.pos), self.clock.now) else {
            return;
        };
        let (mut helpers, mut pace) = (Vec::new(), 0);
        for friend in roster.heroes().filter_map(|friend| self.heroes.get(friend).ok()) {
            let is_able = friend.fighter.hp > 0 && !friend.fighter.is(Flag::Stuns);
            if is_able && friend.body.pos.steps_to(pos) <= 1 {
                helpers.push(friend.entity);
                pace += (100 + friend.fighter.stats()[Stat::ReviveSpeed]).max(20) as u32;
            }
        }
        let Ok(MortalItem { mut hero, .. }) = self.heroes.get_mut(entity) else { return };
        // Progress is lost at half the pace, so stepping out of a warning costs little.
        hero.revival = if pace > 0 { hero.revival + pace } else { hero.revival.saturating_sub(50) };
        let left = (REVIVE_TIME * 100).saturating_sub(hero.revival);
        if left == 0 {
            return self.revive(entity, &helpers);
        }
        if pace == 0 && dies <= now {
            return self.die(entity);
        }
        let revive = (pace > 0).then(|| {
            let until = now + left.div_ceil(pace);
            let fresh = Span { from: now.saturating_sub(hero.revival / pace), until };
            shown.filter(|shown| shown.until == until).unwrap_or(fresh)
        });
        hero.life = Life::Down { dies, revive };
    }

    fn revive(&mut self, entity: Entity, helpers: &[Entity]) {
        let Ok(mut it) = self.heroes.get_mut(entity) else { return };
        if !matches!(it.hero.life, Life::Down { .. }) {
            return;
        }
        it.hero.times_revived = it.hero.times_revived.saturating_add(1);
        let (seat, pos, is_last) =
            (it.seat.0, it.body.pos, is_past_reviving(&self.config, &it.hero));
        self.stand_up(entity);
        let mut credited: Option<SeatId> = None;
        for &helper in helpers {
            if let Ok(mut helper) = self.heroes.get_mut(helper) {
                helper.tally.0.revives += 1;
                credited = credited.or(Some(helper.seat.0));
            }
            self.triggers
                .write(TriggerEvent::new(helper, TriggerKind::Revive, pos).with(Some(entity)));
        }
        if let Some(helper) = credited {
            self.announcer.log(Tone::Good, "{other} revives {hero}.", &[seat, helper]);
            self.announcer.deed(DeedKind::Revive.by(helper).for_friend(seat));
        }
        if is_last {
            self.announcer.log(Tone::Bad, "{hero} will not survive another fall.", &[seat]);
        }
    }

    fn die(&mut self, entity: Entity) {
        let Ok(mut it) = self.heroes.get_mut(entity) else { return };
        let returns =
            (!self.config.forbids(Activity::Reviving)).then(|| self.clock.now + DEAD_TIME);
        it.hero.life = Life::Dead { returns };
        it.hero.earliest_return = self.clock.now + SHORTEST_DEAD_TIME;
        self.announcer.cue("death", it.body.pos);
        self.announcer.log(Tone::Bad, "{hero} dies.", &[it.seat.0]);
    }

    fn stand_up(&mut self, entity: Entity) {
        let (Ok(mut it), content) = (self.heroes.get_mut(entity), self.config.content()) else {
            return;
        };
        it.hero.life = Life::Standing;
        it.fighter.hp = percent(it.fighter.max_hp, REVIVED_PERCENT).max(1);
        let grace = ActiveStatus::new(
            content.builtin.recovering,
            self.clock.now,
            GRACE,
            &Source::default(),
        );
        it.fighter.add_status(content, grace);
        self.announcer.cue("revive", it.body.pos);
    }

    fn bring_back(&mut self, entity: Entity, beside: Pos, level: &mut Level) {
        let (Ok(mut it), content) = (self.heroes.get_mut(entity), self.config.content()) else {
            return;
        };
        level.move_body(&mut it.body, beside);
        it.hero.times_revived = 0;
        let (status, now) = (content.builtin.weakened, self.clock.now);
        it.fighter
            .add_status(content, ActiveStatus::new(status, now, WEAKENED_TIME, &Source::default()));
        self.announcer.log(Tone::Plain, "{hero} returns, weakened.", &[it.seat.0]);
        self.stand_up(entity);
    }
}

/// Without a limit, a party that revives promptly can hardly lose.
fn is_past_reviving(config: &RunConfig, hero: &Hero) -> bool {
    config.difficulty().revives.is_some_and(|most| hero.times_revived >= most)
}

fn spend_self_revive(hero: &mut Hero, fighter: &Fighter, is_alone: bool) -> bool {
    if hero.second_winds_used < fighter.stats().count(Stat::SecondWinds) {
        hero.second_winds_used += 1;
        return true;
    }
    is_alone && !std::mem::replace(&mut hero.used_solo_revive, true)
}

pub(crate) fn cause_of(content: &Rulebook, source: &Source) -> String {
    let ability = source.ability.map(|ability| &content[ability].name);
    let culprit = source.kind.filter(|_| source.tile.is_none()).map(|kind| &content[kind].name);
    match (ability.or(source.tile.map(|tile| &content[tile].name)), culprit) {
        (Some(how), Some(who)) => format!("{how} ({who})"),
        (Some(name), None) | (None, Some(name)) => name.clone(),
        (None, None) => "Misfortune".into(),
    }
}
