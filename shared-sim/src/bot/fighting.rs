//! Whom a bot attacks, from where, and when it spends an ability or a potion.

use arena_protocol::{AbilitySlot, Action, Aim, Angle, Life, Point, Role, Skill};

use super::catalogue_index::{AbilityTraits, Purpose};
use super::cooldowns::Cooldown;
use super::route::Goal;
use super::situation::{Seen, Situation, health_percent, in_range};
use super::{Planner, Policy};

// Shares of full health.
const DRINK_BELOW: u64 = 40;
const HEAL_BELOW: u64 = 70;
const SHIELD_BELOW: u64 = 60;
const TAUNT_ABOVE: u64 = 45;

/// An attack with no more range than this is made from beside the foe.
pub(super) const MELEE_RANGE: u8 = 3;
/// A range beyond this is there for a shot's bounces, and is not aimed over.
const AIMED_RANGE: u8 = 10;
/// How far a bot's aim strays, in sixteenths of a tile.
const AIM_ERROR: i32 = 7;
/// Steps within which a foe has the bot's attention outside a boss fight.
const NOTICE_STEPS: u8 = 10;

impl Planner {
    pub(super) fn fight(&mut self, situation: &Situation) {
        let (kit, vitals) = (&situation.own.kit, &situation.own.vitals);
        if health_percent(situation.me) < DRINK_BELOW && vitals.potions > 0 {
            self.act(Action::Potion);
        }
        self.actions.extend(self.gear.drink(situation));

        let cooldowns = [Cooldown::FirstAbility, Cooldown::SecondAbility];
        let mut mana = vitals.mana;
        for (index, slot) in [AbilitySlot::First, AbilitySlot::Second].into_iter().enumerate() {
            let skill = kit.abilities[index];
            if self.cooldowns.is_free(cooldowns[index])
                && skill.mana <= mana
                && let Some(aim) =
                    self.ability_aim(situation, situation.catalogue.ability(skill.ability))
            {
                self.act(Action::Ability(slot, Aim::At(aim)));
                mana -= skill.mana;
            }
        }
        if self.cooldowns.is_free(Cooldown::Attack)
            && kit.attack.mana <= mana
            && let Some(foe) = self.best_in_range(situation, range_of(situation, kit.attack))
        {
            let aim = self.aim_at(situation, foe);
            self.act(Action::Attack(Aim::At(aim)));
        }
    }

    /// Where to stand to attack the foe that matters most.
    pub(super) fn fighting_goal(&mut self, situation: &Situation) -> Option<Goal> {
        let heed = if self.explorer.is_out_of_time(situation) { 2 } else { NOTICE_STEPS };
        let is_near = |foe: &Seen| foe.nearest_to(situation.pos).steps_to(situation.pos) <= heed;
        let matters = |foe: &&Seen| {
            situation.is_boss_awake()
                || is_near(foe) && self.explorer.may_stray(situation, foe.actor.pos)
        };
        let foe = situation.foes().filter(matters).min_by_key(|foe| self.rank(situation, foe))?;
        self.target = foe.actor.id;

        let range = range_of(situation, situation.own.kit.attack);
        let is_boss = foe.kind.role == Role::Boss;
        let (near, far) = match foe.kind.role {
            _ if range <= MELEE_RANGE => (0, range.max(1)),
            _ if situation.policy == Policy::Turret => (0, range - 1),
            Role::Boss => (4.min(range - 2), (range - 1).min(8)),
            Role::Monster => (2, (range - 1).min(7)),
            _ => (0, (range - 1).min(7)),
        };
        let side = if is_boss { flank(situation, foe) } else { None };
        self.explorer.remember_foe(situation, foe.actor.pos);
        Some(Goal { body: foe.actor.pos, size: foe.kind.size, near, far, needs_line: true, side })
    }

    /// Lower comes first.
    fn rank(&self, situation: &Situation, foe: &Seen) -> i32 {
        let steps = i32::from(foe.nearest_to(situation.pos).steps_to(situation.pos));
        let bias = match foe.kind.role {
            _ if foe.kind.binds && (situation.helps() || foe.covers(situation.pos)) => -30,
            _ if foe.kind.binds => 100,
            _ if foe.kind.is_urgent => -8,
            _ if foe.kind.is_armoured => 30,
            _ if foe.kind.is_weak_spot => 0,
            Role::Monster => -4,
            // Twins must fall together, so the one with more health left comes first.
            Role::Boss => {
                let bosses = situation.with_role(Role::Boss).map(|it| health_percent(it.actor));
                3 * (bosses.max().unwrap_or(0) - health_percent(foe.actor)).min(8) as i32
            }
            _ => 0,
        };
        let in_need = self.calls.in_need(situation).map(|friend| friend.actor.pos);
        let menaces = in_need.is_some_and(|pos| foe.nearest_to(pos).steps_to(pos) <= MELEE_RANGE);
        let bias = bias - if menaces { 10 } else { 0 };
        steps + bias - if foe.actor.id == self.target { 2 } else { 0 }
    }

    fn best_in_range<'a>(&self, situation: &'a Situation, range: u8) -> Option<&'a Seen<'a>> {
        let can_hit = |foe: &&Seen| {
            let nearest = foe.nearest_to(situation.pos);
            in_range(situation.pos, nearest, range)
                && (situation.helps() || !foe.kind.binds || foe.covers(situation.pos))
                && situation.has_line(situation.pos.centre(1), nearest.centre(1))
        };
        situation.foes().filter(can_hit).min_by_key(|foe| self.rank(situation, foe))
    }

    fn aim_at(&mut self, situation: &Situation, foe: &Seen) -> Point {
        let is_open = situation.has_line(situation.pos.centre(1), foe.centre());
        let true_aim = if is_open { foe.centre() } else { foe.nearest_to(situation.pos).centre(1) };
        let mut stray = |at: u16| at.saturating_add_signed(self.rng.bell(AIM_ERROR) as i16);
        Point { x: stray(true_aim.x), y: stray(true_aim.y) }
    }

    /// Where to aim an ability, if now is a good time for it.
    fn ability_aim(&mut self, situation: &Situation, ability: AbilityTraits) -> Option<Point> {
        let here = situation.pos.centre(1);
        let is_foe_within = |steps| {
            let mut fighters = situation.foes().filter(|foe| foe.kind.role != Role::Prop);
            fighters.any(|foe| foe.nearest_to(situation.pos).steps_to(situation.pos) <= steps)
        };
        let patients = situation.standing().map(|friend| friend.actor).filter(|actor| {
            (situation.helps() || actor.id == situation.me.id)
                && in_range(situation.pos, actor.pos, ability.range)
        });
        let in_need = self.calls.in_need(situation).map(|friend| friend.actor.id);
        let caller = patients.clone().find(|it| Some(it.id) == in_need && it.hp < it.max_hp);
        match ability.purpose {
            Purpose::Heal | Purpose::Shield if caller.is_some() => {
                caller.map(|it| it.pos.centre(1))
            }
            Purpose::Heal => {
                let hurt = patients.filter(|actor| health_percent(actor) < HEAL_BELOW);
                hurt.min_by_key(|actor| health_percent(actor)).map(|actor| actor.pos.centre(1))
            }
            Purpose::Shield => {
                let exposed = patients.filter(|actor| {
                    situation.threats_to(actor.pos).any(|it| it.warning.lands < situation.now + 12)
                        || health_percent(actor) < SHIELD_BELOW && is_foe_within(NOTICE_STEPS)
                });
                exposed.min_by_key(|actor| health_percent(actor)).map(|actor| actor.pos.centre(1))
            }
            Purpose::Taunt => {
                let is_fit = situation.helps() && health_percent(situation.me) > TAUNT_ABOVE;
                (is_fit && is_foe_within(ability.range.saturating_sub(1).max(2))).then_some(here)
            }
            Purpose::Wall => {
                let mut answerable = situation.threats_to(situation.pos);
                let threat = answerable.find(|it| it.ability.has_cover || it.ability.can_bait);
                let victim =
                    || self.best_in_range(situation, MELEE_RANGE).filter(|_| ability.is_area);
                let foe = threat.map_or_else(|| victim().map(Seen::centre), |it| it.source)?;
                let (dx, dy) = here.angle_to(foe).dir().delta();
                Some(situation.pos.offset(dx, dy).centre(1))
            }
            Purpose::Vanish => is_foe_within(MELEE_RANGE).then_some(here),
            Purpose::Interrupt if situation.is_boss_awake() => {
                let is_attacking = |foe: &&Seen| {
                    let mut ordinary =
                        situation.threats.iter().filter(|it| it.ability.mark.is_none());
                    ordinary.any(|threat| threat.warning.source == foe.actor.id)
                };
                let boss = situation
                    .foes()
                    .filter(|foe| foe.kind.role == Role::Boss)
                    .find(is_attacking)?;
                let nearest = boss.nearest_to(situation.pos);
                let reaches = in_range(situation.pos, nearest, ability.range)
                    && situation.has_line(here, nearest.centre(1));
                (reaches && !boss.condition.is_wary).then(|| boss.centre())
            }
            Purpose::Backstab | Purpose::Interrupt => {
                let foe = self.best_in_range(situation, ability.range)?;
                let mut around = foe.actor.pos.offset(-1, -1).body(foe.kind.size + 2);
                let is_busy = situation.party.iter().any(|friend| {
                    matches!(friend.hero.life, Life::Down { .. })
                        && friend.actor.pos.steps_to(situation.pos) <= 1
                });
                (!is_busy && !around.any(|pos| situation.is_threatened(pos))).then(|| foe.centre())
            }
            Purpose::Harm => {
                let foe = self.best_in_range(situation, ability.range.min(AIMED_RANGE))?;
                Some(self.aim_at(situation, foe))
            }
        }
    }
}

fn range_of(situation: &Situation, skill: Skill) -> u8 {
    situation.catalogue.ability(skill.ability).range
}

/// The side of the boss to be on: its back for a backstabber, and for every second hero of a team
/// the side opposite the hero before, since hits from both sides stagger it.
fn flank(situation: &Situation, boss: &Seen) -> Option<Angle> {
    if situation.catalogue.ability(situation.own.kit.attack.ability).purpose == Purpose::Backstab {
        return Some(boss.actor.facing.turned(4).angle());
    }
    let before = situation.standing().take_while(|friend| friend.hero.seat != situation.seat);
    let (index, partner) = before.enumerate().last()?;
    let opposite = partner.actor.pos.centre(1).angle_to(boss.centre());
    (situation.helps() && index % 2 == 0).then_some(opposite)
}
