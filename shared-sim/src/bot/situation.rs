//! One tick's View as a standing hero reads it: who is where, and which tiles are safe.

use std::sync::LazyLock;

use arena_protocol::{
    Actor, Dir, Hero, Life, Own, Point, Pos, Role, SeatId, Tick, TileKind, View, Warning,
};

use super::Policy;
use super::catalogue_index::{AbilityTraits, ActorTraits, CatalogueIndex, Condition, TileTraits};
use super::reflexes::Reading;
use crate::space::motion::Ground;
use crate::space::ray::first_between;
use crate::space::sight::within;

pub(super) struct Situation<'a> {
    pub view: &'a View,
    pub own: &'a Own,
    pub catalogue: &'a CatalogueIndex,
    pub policy: Policy,
    /// The tick on which what the bot asks for will run.
    pub now: Tick,
    pub seat: SeatId,
    pub me: &'a Actor,
    pub pos: Pos,
    /// Every hero, the bot's own included, by seat.
    pub party: Vec<Friend<'a>>,
    /// Everything in sight but heroes.
    pub things: Vec<Seen<'a>>,
    /// The warnings that the bot has noticed, and cares about.
    pub threats: Vec<Threat<'a>>,
}

pub(super) struct Friend<'a> {
    pub hero: &'a Hero,
    pub actor: &'a Actor,
    pub is_person: bool,
}

pub(super) struct Seen<'a> {
    pub actor: &'a Actor,
    pub kind: ActorTraits,
    pub condition: Condition,
}

pub(super) struct Threat<'a> {
    pub warning: &'a Warning,
    pub ability: AbilityTraits,
    /// The middle of the attacker, if it is in sight.
    pub source: Option<Point>,
    pub reading: Reading,
}

impl<'a> Situation<'a> {
    /// `None` unless the seat's hero is standing.
    pub fn new(
        view: &'a View,
        own: &'a Own,
        catalogue: &'a CatalogueIndex,
        seat: SeatId,
        policy: Policy,
        people: &[SeatId],
        noticed: impl Iterator<Item = (&'a Warning, Reading)>,
    ) -> Option<Self> {
        let me = view.actor(view.hero(seat).filter(|hero| hero.life == Life::Standing)?.actor)?;
        let party = view.heroes.iter().filter_map(|hero| {
            let is_person = people.contains(&hero.seat);
            Some(Friend { hero, actor: view.actor(hero.actor)?, is_person })
        });
        let things = view.actors.iter().filter_map(|actor| {
            let kind = catalogue.actor(actor.kind);
            (kind.role != Role::Hero).then(|| Seen {
                actor,
                kind,
                condition: catalogue.condition(actor),
            })
        });
        let dodges = matches!(policy, Policy::Team | Policy::Selfish);
        let threats = noticed.filter(|_| dodges).map(|(warning, reading)| Threat {
            warning,
            ability: catalogue.ability(warning.ability),
            source: view
                .actor(warning.source)
                .map(|it| it.pos.centre(catalogue.actor(it.kind).size)),
            reading,
        });
        Some(Self {
            view,
            own,
            catalogue,
            policy,
            now: view.tick + 1,
            seat,
            me,
            pos: me.pos,
            party: party.collect(),
            things: things.collect(),
            threats: threats.collect(),
        })
    }

    pub fn helps(&self) -> bool {
        self.policy == Policy::Team
    }

    pub fn is_boss_awake(&self) -> bool {
        self.view.run.boss.is_some() && self.view.gauges.boss_health > 0
    }

    pub fn standing(&self) -> impl Iterator<Item = &Friend<'a>> + Clone {
        self.party.iter().filter(|friend| friend.hero.life == Life::Standing)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = &Seen<'a>> + Clone {
        self.things.iter().filter(move |thing| thing.kind.role == role)
    }

    /// What is worth attacking. A sleeping boss is left to sleep.
    pub fn foes(&self) -> impl Iterator<Item = &Seen<'a>> {
        self.things.iter().filter(|thing| {
            thing.kind.role.is_foe()
                && thing.actor.max_hp > 0
                && !thing.condition.is_hidden
                && !thing.condition.is_immune
                && (thing.kind.role != Role::Boss || self.is_boss_awake())
        })
    }

    /// Ticks of a straight step; 0 while held.
    pub fn stride(&self) -> u8 {
        let mobility = &self.own.kit.mobility;
        if self.now < mobility.until { mobility.stride } else { mobility.stride_after }
    }

    pub fn can_move(&self) -> bool {
        self.stride() > 0
    }

    pub fn dir_to(&self, pos: Pos) -> Option<Dir> {
        let (dx, dy) = self.pos.delta_to(pos);
        Dir::of_signs(dx, dy)
    }

    #[inline]
    pub fn tile_traits(&self, pos: Pos) -> TileTraits {
        self.catalogue.tile(self.view.terrain.get(pos))
    }

    #[inline]
    pub fn is_solid(&self, pos: Pos) -> bool {
        self.tile_traits(pos).is_solid
    }

    pub fn is_harmful(&self, pos: Pos) -> bool {
        self.tile_traits(pos).is_harmful
    }

    pub fn may_build(&self) -> bool {
        self.own.kit.mobility.can_build
    }

    pub fn can_build(&self, pos: Pos) -> bool {
        self.may_build()
            && self.own.vitals.stone > 0
            && self.tile(pos).buildable
            && !self.is_occupied(pos)
    }

    pub fn has_line(&self, from: Point, to: Point) -> bool {
        first_between(from, to, |pos| self.is_solid(pos)).is_none()
    }

    /// The noticed attacks that the bot expects to hit whoever stands there.
    pub fn threats_to(&self, pos: Pos) -> impl Iterator<Item = &Threat<'a>> {
        self.threats.iter().filter(move |threat| {
            let area = &threat.warning.area;
            area.contains(pos)
                && threat.reading.misread_edge.is_none_or(|dir| area.contains(pos.step(dir)))
        })
    }

    pub fn is_threatened(&self, pos: Pos) -> bool {
        self.threats_to(pos).next().is_some()
    }

    /// Whether a hero could stay there.
    pub fn is_safe(&self, pos: Pos) -> bool {
        !self.is_harmful(pos) && !self.is_threatened(pos) && !self.is_blocked(pos)
    }
}

impl Ground for Situation<'_> {
    fn tile(&self, pos: Pos) -> &TileKind {
        // A catalogue comes over a socket, and may lack a tile that the View names.
        static MISSING: LazyLock<TileKind> = LazyLock::new(TileKind::default);
        let tiles = &self.catalogue.full.tiles;
        tiles.get(self.view.terrain.get(pos).index()).unwrap_or_else(|| &MISSING)
    }

    fn is_blocked(&self, pos: Pos) -> bool {
        self.things.iter().any(|it| it.covers(pos) && it.kind.blocks && !it.condition.is_hidden)
    }

    fn is_occupied(&self, pos: Pos) -> bool {
        self.things.iter().any(|thing| thing.covers(pos) && thing.kind.role != Role::Rune)
            || self.party.iter().any(|friend| friend.actor.pos == pos)
    }
}

impl Seen<'_> {
    #[inline]
    pub fn covers(&self, pos: Pos) -> bool {
        self.actor.pos.body_covers(self.kind.size, pos)
    }

    pub fn nearest_to(&self, pos: Pos) -> Pos {
        self.actor.pos.nearest_of_body(self.kind.size, pos)
    }

    pub fn centre(&self) -> Point {
        self.actor.pos.centre(self.kind.size)
    }
}

/// How much of its health an actor has, from 0 to 100.
pub(super) fn health_percent(actor: &Actor) -> u64 {
    u64::from(actor.hp) * 100 / u64::from(actor.max_hp.max(1))
}

/// Whether two tiles are within a range of each other, as the rules measure it.
pub(super) fn in_range(from: Pos, to: Pos, range: u8) -> bool {
    within(from.distance_squared(to), range.into())
}
