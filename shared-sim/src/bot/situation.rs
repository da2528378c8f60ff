//! One tick's View as a hero reads it: who is where, and which tiles are safe.

use std::sync::LazyLock;

use arena_protocol::{
    Actor, Dir, Hero, Life, Own, Point, Pos, Role, SeatId, Tick, TileId, TileKind, View, Warning,
};

use super::Policy;
use super::catalogue_index::{
    AbilityTraits, ActorTraits, CatalogueIndex, Condition, MarkKind, MarkerKind, TileTraits,
};
use super::reflexes::Reading;
use crate::space::motion::{Ground, stride_at};
use crate::space::ray::{first_between, tiles_between};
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
    /// Everything in sight but heroes and markers.
    pub things: Vec<Seen<'a>>,
    pub markers: Vec<Seen<'a>>,
    /// The middle of the pad on which those who decide for the party have gathered.
    pub chosen_pad: Option<Pos>,
    /// Whether the party has a person who stands, or will again.
    pub has_people: bool,
    /// The warnings that the bot has noticed, and cares about.
    pub threats: Vec<Threat<'a>>,
    /// Those that it has noticed of the attacks that take a party.
    pub marks: Vec<Mark<'a>>,
    pub may_dig: bool,
    pub is_ghost: bool,
}

pub(super) struct Mark<'a> {
    pub threat: Threat<'a>,
    pub kind: MarkKind,
    /// Whether it is on the bot's own hero, as a shelter is on everybody.
    pub is_mine: bool,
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

#[derive(Clone, Copy)]
pub(super) struct Threat<'a> {
    pub warning: &'a Warning,
    pub ability: AbilityTraits,
    /// The middle of the attacker, if it is in sight.
    pub source: Option<Point>,
    pub reading: Reading,
}

impl<'a> Situation<'a> {
    /// `None` if the seat has no hero.
    pub fn new(
        view: &'a View,
        own: &'a Own,
        catalogue: &'a CatalogueIndex,
        seat: SeatId,
        policy: Policy,
        people: &[SeatId],
        noticed: impl Iterator<Item = (&'a Warning, Reading)>,
    ) -> Option<Self> {
        let hero = view.hero(seat)?;
        let me = view.actor(hero.actor)?;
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
        let (markers, things) = things.partition(|thing| thing.kind.marker.is_some());
        let dodges = matches!(policy, Policy::Team | Policy::Selfish | Policy::Loner);
        let threats = noticed.filter(|_| dodges).map(|(warning, reading)| Threat {
            warning,
            ability: catalogue.ability(warning.ability),
            source: view
                .actor(warning.source)
                .map(|it| it.pos.centre(catalogue.actor(it.kind).size)),
            reading,
        });
        let mut situation = Self {
            view,
            own,
            catalogue,
            policy,
            now: view.tick + 1,
            seat,
            me,
            pos: me.pos,
            party: party.collect(),
            things,
            markers,
            chosen_pad: None,
            has_people: false,
            threats: Vec::new(),
            marks: Vec::new(),
            may_dig: !catalogue.condition(me).cannot_dig,
            is_ghost: matches!(hero.life, Life::Dead { .. }),
        };
        let has_people = situation.people().next().is_some();
        situation.has_people = has_people;
        situation.chosen_pad = situation.find_chosen_pad();
        for threat in threats {
            let mark = threat.ability.mark.map(|kind| situation.read_mark(threat, kind));
            let is_to_avoid = mark.as_ref().is_none_or(|mark| situation.is_to_avoid(mark));
            situation
                .threats
                .extend((is_to_avoid && hero.life == Life::Standing).then_some(threat));
            situation.marks.extend(mark);
        }
        Some(situation)
    }

    /// The people who stand, or will again.
    pub fn people(&self) -> impl Iterator<Item = &Friend<'a>> + Clone {
        let is_gone = |friend: &Friend| friend.hero.life == Life::Dead { returns: None };
        self.party.iter().filter(move |friend| friend.is_person && !is_gone(friend))
    }

    /// Whom the bots keep to: a person, by preference one who stands and is not idle, or else the
    /// first standing bot.
    pub fn leader(&self) -> &Friend<'a> {
        let is_idle = |friend: &Friend| self.catalogue.condition(friend.actor).is_idle;
        let person = self.people().min_by_key(|it| (it.hero.life != Life::Standing, is_idle(it)));
        person.or_else(|| self.standing().next()).unwrap_or(&self.party[0])
    }

    /// Bots have no vote of their own while there are people: they go where most of those are.
    fn find_chosen_pad(&self) -> Option<Pos> {
        let pads = self.markers_of(MarkerKind::Gate).chain(self.markers_of(MarkerKind::Route));
        let is_awake = |friend: &&Friend| !self.catalogue.condition(friend.actor).is_idle;
        let voters = self.standing().filter(|friend| friend.is_person).filter(is_awake);
        pads.map(|marker| marker.actor.pos).find(|&pad| match self.has_people {
            true => {
                let present = voters.clone().filter(|it| it.actor.pos.steps_to(pad) <= 1);
                present.count() * 2 > voters.clone().count()
            }
            false => self.leader().actor.pos == pad,
        })
    }

    /// Whether being there would help to decide something that is not the bot's to decide.
    pub fn is_off_limits(&self, pos: Pos) -> bool {
        let tile = self.tile_traits(pos);
        let is_chosen = || self.chosen_pad.is_some_and(|pad| pad.steps_to(pos) <= 1);
        let may_choose = || self.leader().hero.seat == self.seat;
        tile.is_trigger && self.has_people || tile.is_pad && !is_chosen() && !may_choose()
    }

    pub fn markers_of(&self, kind: MarkerKind) -> impl Iterator<Item = &Seen<'a>> {
        self.markers.iter().filter(move |marker| marker.kind.marker == Some(kind))
    }

    fn read_mark(&self, threat: Threat<'a>, kind: MarkKind) -> Mark<'a> {
        let mark = Mark { threat, kind, is_mine: kind == MarkKind::Shelter && !self.is_ghost };
        let is_mine = mark.is_mine || self.marked(&mark).any(|it| it.actor.id == self.me.id);
        Mark { is_mine, ..mark }
    }

    /// Whether the bot should keep off the mark's tiles, as it would off any warning's.
    fn is_to_avoid(&self, mark: &Mark) -> bool {
        let is_walled = || {
            self.line_of_pin(mark).is_some_and(|line| line.iter().any(|&pos| self.is_solid(pos)))
        };
        match mark.kind {
            _ if mark.is_mine => false,
            MarkKind::Share => !self.answers_together(),
            MarkKind::Pin => !self.answers_together() || is_walled(),
            MarkKind::Carry | MarkKind::Tether | MarkKind::Shelter => true,
        }
    }

    /// The heroes whom it marks. Of several with its kind of status, they are those that its tiles
    /// are drawn around.
    pub fn marked(&self, mark: &Mark) -> impl Iterator<Item = &Friend<'a>> {
        let (kind, area) = (mark.kind, &mark.threat.warning.area);
        let bearers =
            self.standing().filter(move |it| self.catalogue.condition(it.actor).mark == Some(kind));
        let spread = |pos: Pos| area.tiles().map(|tile| tile.distance_squared(pos)).sum::<i32>();
        let least = bearers
            .clone()
            .filter(|_| kind == MarkKind::Carry)
            .map(|it| spread(it.actor.pos))
            .min();
        bearers.filter(move |it| match kind {
            MarkKind::Carry => Some(spread(it.actor.pos)) == least,
            MarkKind::Tether => area.contains(it.actor.pos),
            MarkKind::Share | MarkKind::Pin | MarkKind::Shelter => true,
        })
    }

    /// The tiles between a pin's source and its target, whatever stands on them.
    pub fn line_of_pin(&self, mark: &Mark) -> Option<Vec<Pos>> {
        let target = self.marked(mark).next()?.actor.pos;
        Some(match mark.threat.source {
            Some(source) => tiles_between(source, target.centre(1)).collect(),
            None => mark.threat.warning.area.tiles().filter(|&pos| pos != target).collect(),
        })
    }

    /// Whether it revives, heals and shares chores.
    pub fn helps(&self) -> bool {
        matches!(self.policy, Policy::Team | Policy::Loner)
    }

    /// Whether it answers attacks with its friends in mind.
    pub fn answers_together(&self) -> bool {
        self.policy == Policy::Team
    }

    /// The standing heroes but its own.
    pub fn others(&self) -> impl Iterator<Item = &Friend<'a>> + Clone {
        self.standing().filter(|friend| friend.actor.id != self.me.id)
    }

    pub fn is_known(&self, pos: Pos) -> bool {
        self.view.terrain.get(pos) != TileId::UNKNOWN
    }

    pub fn is_in_antechamber(&self) -> bool {
        self.party.iter().any(|friend| self.catalogue.condition(friend.actor).is_in_lesson)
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
        stride_at(&self.own.kit.mobility, self.now)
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

    /// Whether it may build, and has the stone.
    pub fn has_wall_to_give(&self) -> bool {
        self.may_build() && self.own.vitals.stone > 0
    }

    pub fn can_build(&self, pos: Pos) -> bool {
        self.has_wall_to_give() && self.tile(pos).buildable && !self.is_occupied(pos)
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
        !self.is_harmful(pos)
            && !self.is_threatened(pos)
            && !self.is_blocked(pos)
            && !self.is_off_limits(pos)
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
            || self
                .party
                .iter()
                .any(|it| it.actor.pos == pos && !matches!(it.hero.life, Life::Dead { .. }))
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
