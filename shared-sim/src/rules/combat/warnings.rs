//! What is drawn is what hits: an attack shows its tiles, and lands on them on the stated tick. A
//! wall built meanwhile takes tiles away. Only the warning of a `PartyAttack` ever gains one.

use arena_protocol::{AbilityId, ActorId, Area, Pos, Tick, Tone, WarningId};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::shapes::{apply_cover, origin_of, ticks_to_leave};
use super::strikes::Striker;
use crate::content::primitives::TriggerKind;
use crate::content::schema::Flag;
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::{Body, HeroTally, PartyAttack};
use crate::rules::deeds::DeedKind;
use crate::rules::fighters::Fighters;
use crate::rules::messages::{Announcer, TriggerEvent};
use crate::rules::resources::{Clock, Roster, RunConfig};
use crate::rules::terrain::{BuiltWall, Level, Vision};

/// The least time to see a warning and decide, 0.85 s, before the time to walk out is added.
pub(crate) const REACTION: Tick = 26;
/// Past either of these, an attack is dropped. They bound a tick's work whatever the content does.
const MAX_WARNINGS: usize = 128;
const MAX_WARNED_TILES: usize = 8000;

#[derive(Component, Clone, Debug, Hash)]
pub(crate) struct Warning {
    pub id: WarningId,
    pub cast: Cast,
    pub is_hostile: bool,
    pub lands: Tick,
    /// Sorted.
    pub tiles: Vec<Pos>,
    /// Whether the attacker was in sight as it began.
    pub was_source_seen: bool,
    /// What it would cover but for walls, to tell whose wall saved whom.
    unshielded: Area,
    /// The level's revision when cover was last worked out.
    revision: u32,
}

impl Warning {
    /// One whose tiles and time its maker has already worked out.
    pub fn hostile(
        id: WarningId,
        cast: Cast,
        tiles: Vec<Pos>,
        lands: Tick,
        vision: &Vision,
    ) -> Self {
        let was_source_seen = cast.source.pos.body(cast.source.size).any(|pos| vision.is_lit(pos));
        let unshielded = Area::default();
        Self { id, cast, is_hostile: true, lands, tiles, was_source_seen, unshielded, revision: 0 }
    }

    pub fn covers(&self, pos: Pos) -> bool {
        self.tiles.binary_search(&pos).is_ok()
    }
}

/// Raises warnings.
#[derive(SystemParam)]
pub(crate) struct Warner<'w, 's> {
    commands: Commands<'w, 's>,
    standing: Query<'w, 's, &'static Warning>,
    party_attacks: Query<'w, 's, &'static PartyAttack>,
    bodies: Query<'w, 's, &'static Body>,
}

impl Warner<'_, '_> {
    pub fn warn(
        &mut self,
        id: WarningId,
        cast: Cast,
        mut tiles: Vec<Pos>,
        is_hostile: bool,
        level: &Level,
        vision: &Vision,
    ) {
        let warned: usize = self.standing.iter().map(|warning| warning.tiles.len()).sum();
        if warned >= MAX_WARNED_TILES || self.standing.iter().len() >= MAX_WARNINGS {
            return;
        }
        let unshielded = tiles.iter().copied().collect();
        apply_cover(&cast, level, &mut tiles);
        // Neither a pinned hero nor one in a shelter could step off, so no attack on them is begun.
        let is_shelter = |attack: &PartyAttack| matches!(attack, PartyAttack::Shelter { .. });
        if is_hostile && self.party_attacks.iter().any(is_shelter) {
            return;
        }
        let rooted = self.party_attacks.iter().filter_map(|attack| attack.rooted_hero());
        let mut rooted = rooted.filter_map(|id| self.bodies.iter().find(|body| body.id == id));
        if is_hostile && rooted.any(|hero| tiles.binary_search(&hero.pos).is_ok()) {
            return;
        }
        let least = if is_hostile { REACTION + ticks_to_leave(level, &tiles) } else { 1 };
        let own_time = cast.at + least.max(level.content()[cast.ability].windup.0);
        // The rounds of a sweep land in their order, even where a later one is quicker to leave.
        let earlier_rounds = self.standing.iter().filter(|other| {
            other.cast.source.id == cast.source.id && other.cast.ability == cast.ability
        });
        let lands = earlier_rounds.map(|other| other.lands).fold(own_time, Tick::max);
        let warning = Warning::hostile(id, cast, tiles, lands, vision);
        self.commands.spawn(Warning {
            is_hostile,
            unshielded,
            revision: level.revision,
            ..warning
        });
    }
}

/// The attacks that are under way: those that show a warning, and those that are yet to.
#[derive(SystemParam)]
pub(crate) struct Attacks<'w, 's> {
    warnings: Query<'w, 's, &'static Warning>,
    casts: Res<'w, CastQueue>,
    config: Res<'w, RunConfig>,
}

impl Attacks<'_, '_> {
    pub fn is_busy(&self, monster: ActorId) -> bool {
        self.all().any(|cast| cast.channelled_by() == Some(monster))
    }

    /// While this holds, bosses and their arenas begin nothing else.
    pub fn takes_the_party(&self) -> bool {
        self.all().any(|cast| self.config.content()[cast.ability].shape.party().is_some())
    }

    fn all(&self) -> impl Iterator<Item = &Cast> {
        self.warnings.iter().map(|warning| &warning.cast).chain(self.casts.iter())
    }
}

/// Calls off attacks before they land.
#[derive(SystemParam)]
pub(crate) struct Canceller<'w, 's> {
    commands: Commands<'w, 's>,
    warnings: Query<'w, 's, (Entity, &'static Warning)>,
    casts: ResMut<'w, CastQueue>,
}

impl Canceller<'_, '_> {
    pub fn cancel(&mut self, is_cancelled: impl Fn(&Cast) -> bool) {
        for (entity, _) in self.warnings.iter().filter(|(_, warning)| is_cancelled(&warning.cast)) {
            self.commands.entity(entity).try_despawn();
        }
        self.casts.retain(|cast| !is_cancelled(cast));
    }

    /// The ability of the oldest warning among these casts.
    pub fn oldest_shown(&self, is_wanted: impl Fn(&Cast) -> bool) -> Option<AbilityId> {
        let shown = self.warnings.iter().map(|it| it.1).filter(|warning| is_wanted(&warning.cast));
        shown.min_by_key(|warning| warning.id).map(|warning| warning.cast.ability)
    }

    /// Cancels all that is not a hero's.
    pub fn cancel_threats(&mut self) {
        self.cancel(|cast| cast.source.seat.is_none());
    }
}

/// Credits the hero whose wall stopped an attack.
#[derive(SystemParam)]
pub(crate) struct BlockCredit<'w, 's> {
    roster: Res<'w, Roster>,
    tallies: Query<'w, 's, &'static mut HeroTally>,
}

impl BlockCredit<'_, '_> {
    pub fn credit(&mut self, wall: BuiltWall, announcer: &mut Announcer) {
        let builder = wall.builder.and_then(|seat| self.roster.hero_at(seat));
        if let Some(mut tally) = builder.and_then(|builder| self.tallies.get_mut(builder).ok()) {
            tally.0.blocked += 1;
            announcer.cue("blocked", wall.pos);
            announcer.deed(DeedKind::Block.by(wall.builder));
        }
    }
}

pub(crate) fn update_cover(
    level: Res<Level>,
    mut warnings: Query<&mut Warning, Without<PartyAttack>>,
) {
    for warning in warnings.iter_mut().filter(|warning| warning.revision != level.revision) {
        let warning = warning.into_inner();
        warning.revision = level.revision;
        apply_cover(&warning.cast, &level, &mut warning.tiles);
    }
}

pub(crate) fn land_warnings(
    mut commands: Commands,
    (clock, level): (Res<Clock>, Res<Level>),
    warnings: Query<(Entity, &Warning), Without<PartyAttack>>,
    fighters: Fighters,
    mut striker: Striker,
    mut triggers: MessageWriter<TriggerEvent>,
    (mut blocks, mut announcer): (BlockCredit, Announcer),
) {
    let mut due: Vec<_> = warnings.iter().filter(|(_, it)| it.lands <= clock.now).collect();
    due.sort_unstable_by_key(|(_, warning)| warning.id);
    for (entity, warning) in due {
        commands.entity(entity).despawn();
        let (cast, origin) = (&warning.cast, origin_of(&warning.cast, &level));
        let attacker = fighters.find(cast.source.id).map(|attacker| attacker.entity);
        let escaped = fighters.standing().filter(|hero| !warning.covers(hero.body.pos));
        for hero in escaped.filter(|_| warning.is_hostile) {
            let pos = hero.body.pos;
            if warning.unshielded.contains(pos)
                && let Some(wall) = level.wall_between(origin, pos.centre(1))
                && let Some(wall) = level.built_wall(wall)
            {
                blocks.credit(wall, &mut announcer);
                if let (Some(saved), Some(builder)) = (hero.seat, wall.builder)
                    && saved != builder
                {
                    let name = &level.content()[cast.ability].name;
                    let text = format!("{{other}}'s wall shields {{hero}} from {name}.");
                    announcer.log(Tone::Good, text, &[saved, builder]);
                    announcer.cue("saved", wall.pos);
                    announcer
                        .deed(DeedKind::Save.by(builder).for_friend(saved).against(cast.ability));
                }
            }
            if pos.offset(-1, -1).body(3).any(|beside| warning.covers(beside)) {
                let near_miss = TriggerEvent::new(hero.entity, TriggerKind::NearMiss, pos);
                triggers.write(near_miss.with(attacker));
                announcer.deed(DeedKind::NearMiss.by(hero.seat));
            }
        }
        striker.strike_area(cast, &level.content()[cast.ability], &fighters, warning.tiles.clone());
    }
}

/// A monster's attacks end when it is stunned or slain.
pub(crate) fn cancel_interrupted(fighters: Fighters, mut canceller: Canceller) {
    let is_out = |id| fighters.find(id).is_none_or(|user| user.fighter.is(Flag::Stuns));
    canceller.cancel(|cast| cast.channelled_by().is_some_and(is_out));
}
