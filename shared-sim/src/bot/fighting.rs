//! Whom a bot attacks, from where, and when it spends an ability or a potion.

use arena_protocol::{AbilitySlot, Action, Aim, Angle, Life, Point, Role, Skill};

use super::hands::Hand;
use super::lore::{AbilityLore, Purpose};
use super::route::Place;
use super::scene::{Scene, Thing, health_percent, in_range};
use super::{Mind, Policy};

// Shares of full health.
const DRINK_BELOW: u64 = 40;
const HEAL_BELOW: u64 = 70;
const SHIELD_BELOW: u64 = 60;
const TAUNT_ABOVE: u64 = 45;

/// An attack with no more range than this is made from beside the foe.
const MELEE_RANGE: u8 = 3;
/// How far a bot's aim strays, in sixteenths of a tile.
const AIM_ERROR: i32 = 7;
/// Steps within which a foe has the bot's attention outside a boss fight.
const NOTICE_STEPS: u8 = 10;

impl Mind {
    pub(super) fn fight(&mut self, scene: &Scene) {
        let (kit, vitals) = (&scene.own.kit, &scene.own.vitals);
        if health_percent(scene.me) < DRINK_BELOW && vitals.potions > 0 {
            self.act(Action::Potion);
        }
        self.actions.extend(self.outfitter.drink(scene));

        let hands = [Hand::FirstAbility, Hand::SecondAbility];
        let mut mana = vitals.mana;
        for (index, slot) in [AbilitySlot::First, AbilitySlot::Second].into_iter().enumerate() {
            let skill = kit.abilities[index];
            if self.hands.is_free(hands[index])
                && skill.mana <= mana
                && let Some(aim) = self.ability_aim(scene, scene.lore.ability(skill.ability))
            {
                self.act(Action::Ability(slot, Aim::At(aim)));
                mana -= skill.mana;
            }
        }
        if self.hands.is_free(Hand::Attack)
            && kit.attack.mana <= mana
            && let Some(foe) = self.best_in_range(scene, range_of(scene, kit.attack))
        {
            let aim = self.aim_at(scene, foe);
            self.act(Action::Attack(Aim::At(aim)));
        }
    }

    /// Where to stand to attack the foe that matters most.
    pub(super) fn fighting_place(&mut self, scene: &Scene) -> Option<Place> {
        let heed = if self.explorer.is_hurried(scene) { 2 } else { NOTICE_STEPS };
        let is_near = |foe: &Thing| foe.nearest_to(scene.pos).steps_to(scene.pos) <= heed;
        let matters = |foe: &&Thing| {
            scene.is_boss_awake() || is_near(foe) && self.explorer.may_stray(scene, foe.actor.pos)
        };
        let foe = scene.foes().filter(matters).min_by_key(|foe| self.rank(scene, foe))?;
        self.quarry = foe.actor.id;

        let range = range_of(scene, scene.own.kit.attack);
        let is_boss = foe.kind.role == Role::Boss;
        let (near, far) = match foe.kind.role {
            _ if range <= MELEE_RANGE => (0, range.max(1)),
            _ if scene.policy == Policy::Turret => (0, range - 1),
            Role::Boss => (4.min(range - 2), (range - 1).min(8)),
            Role::Monster => (2, (range - 1).min(7)),
            _ => (0, (range - 1).min(7)),
        };
        let side = if is_boss { flank(scene, foe) } else { None };
        self.explorer.remember_foe(scene, foe.actor.pos);
        Some(Place { body: foe.actor.pos, size: foe.kind.size, near, far, needs_line: true, side })
    }

    /// Lower comes first.
    fn rank(&self, scene: &Scene, foe: &Thing) -> i32 {
        let steps = i32::from(foe.nearest_to(scene.pos).steps_to(scene.pos));
        let bias = match foe.kind.role {
            _ if foe.kind.binds && (scene.helps() || foe.covers(scene.pos)) => -30,
            _ if foe.kind.binds => 100,
            _ if foe.kind.is_urgent => -8,
            Role::Monster => -4,
            _ => 0,
        };
        steps + bias - if foe.actor.id == self.quarry { 2 } else { 0 }
    }

    fn best_in_range<'a>(&self, scene: &'a Scene, range: u8) -> Option<&'a Thing<'a>> {
        let can_hit = |foe: &&Thing| {
            let nearest = foe.nearest_to(scene.pos);
            in_range(scene.pos, nearest, range)
                && (scene.helps() || !foe.kind.binds || foe.covers(scene.pos))
                && scene.has_line(scene.pos.centre(1), nearest.centre(1))
        };
        scene.foes().filter(can_hit).min_by_key(|foe| self.rank(scene, foe))
    }

    fn aim_at(&mut self, scene: &Scene, foe: &Thing) -> Point {
        let is_open = scene.has_line(scene.pos.centre(1), foe.centre());
        let true_aim = if is_open { foe.centre() } else { foe.nearest_to(scene.pos).centre(1) };
        let mut stray = |at: u16| at.saturating_add_signed(self.dice.bell(AIM_ERROR) as i16);
        Point { x: stray(true_aim.x), y: stray(true_aim.y) }
    }

    /// Where to aim an ability, if now is a good time for it.
    fn ability_aim(&mut self, scene: &Scene, ability: AbilityLore) -> Option<Point> {
        let here = scene.pos.centre(1);
        let is_foe_within = |steps| {
            let mut fighters = scene.foes().filter(|foe| foe.kind.role != Role::Prop);
            fighters.any(|foe| foe.nearest_to(scene.pos).steps_to(scene.pos) <= steps)
        };
        let patients = scene.standing().map(|friend| friend.actor).filter(|actor| {
            (scene.helps() || actor.id == scene.me.id)
                && in_range(scene.pos, actor.pos, ability.range)
        });
        match ability.purpose {
            Purpose::Heal => {
                let hurt = patients.filter(|actor| health_percent(actor) < HEAL_BELOW);
                hurt.min_by_key(|actor| health_percent(actor)).map(|actor| actor.pos.centre(1))
            }
            Purpose::Shield => {
                let exposed = patients.filter(|actor| {
                    scene.threats_to(actor.pos).any(|it| it.warning.lands < scene.now + 12)
                        || health_percent(actor) < SHIELD_BELOW && is_foe_within(NOTICE_STEPS)
                });
                exposed.min_by_key(|actor| health_percent(actor)).map(|actor| actor.pos.centre(1))
            }
            Purpose::Taunt => {
                let is_fit = scene.helps() && health_percent(scene.me) > TAUNT_ABOVE;
                (is_fit && is_foe_within(ability.range.saturating_sub(1).max(2))).then_some(here)
            }
            Purpose::Wall => {
                let mut answerable = scene.threats_to(scene.pos);
                let threat = answerable.find(|it| it.ability.has_cover || it.ability.can_bait)?;
                let (dx, dy) = here.angle_to(threat.source?).dir().delta();
                Some(scene.pos.offset(dx, dy).centre(1))
            }
            Purpose::Vanish => is_foe_within(MELEE_RANGE).then_some(here),
            Purpose::Backstab => {
                let foe = self.best_in_range(scene, ability.range)?;
                let mut around = foe.actor.pos.offset(-1, -1).body(foe.kind.size + 2);
                let is_busy = scene.party.iter().any(|friend| {
                    matches!(friend.hero.life, Life::Down { .. })
                        && friend.actor.pos.steps_to(scene.pos) <= 1
                });
                (!is_busy && !around.any(|pos| scene.is_threatened(pos))).then(|| foe.centre())
            }
            Purpose::Harm => {
                let foe = self.best_in_range(scene, ability.range)?;
                Some(self.aim_at(scene, foe))
            }
        }
    }
}

fn range_of(scene: &Scene, skill: Skill) -> u8 {
    scene.lore.ability(skill.ability).range
}

/// The side of the boss to be on: its back for a backstabber, and for every second hero of a team
/// the side opposite the hero before, since hits from both sides stagger it.
fn flank(scene: &Scene, boss: &Thing) -> Option<Angle> {
    if scene.lore.ability(scene.own.kit.attack.ability).purpose == Purpose::Backstab {
        return Some(boss.actor.facing.turned(4).angle());
    }
    let before = scene.standing().take_while(|friend| friend.hero.seat != scene.seat);
    let (index, partner) = before.enumerate().last()?;
    let opposite = partner.actor.pos.centre(1).angle_to(boss.centre());
    (scene.helps() && index % 2 == 0).then_some(opposite)
}
