//! How a party attack ends: whom it hurts, and who gets the credit for answering it.

use arena_protocol::{Pos, SeatId, Tone};
use bevy_ecs::prelude::*;
use bevy_ecs::system::SystemParam;

use super::areas::{PinLine, PinStop, long_walls, sheltering};
use crate::content::stats::percent;
use crate::rules::casts::Cast;
use crate::rules::combat::strikes::Striker;
use crate::rules::combat::warnings::{BlockCredit, Warning};
use crate::rules::components::{PartyAttack, Source};
use crate::rules::deeds::{Deed, DeedKind};
use crate::rules::fighters::{FighterRef, Fighters};
use crate::rules::messages::{Announcer, Impact};
use crate::rules::resources::Clock;
use crate::rules::terrain::{BuiltWall, Level};
use crate::space::geometry::disc;

/// A hero who is alone splits a share with this many walls.
const STAND_IN_WALLS: usize = 2;

/// What comes of one attack.
#[derive(Default)]
struct Outcome {
    struck: Vec<Entity>,
    /// The tiles that its effects act on, if not those that it showed.
    tiles: Option<Vec<Pos>>,
    /// The cause of its effects, if not the cast's own.
    source: Option<Source>,
    answer: Option<Answer>,
}

/// How the party met it.
struct Answer {
    /// For the log. `{attack}` stands for the ability's name.
    text: &'static str,
    hero: Option<SeatId>,
    /// Who gets the credit, if not `hero`.
    other: Option<SeatId>,
    wall: Option<BuiltWall>,
}

impl Answer {
    fn by(hero: FighterRef, text: &'static str) -> Self {
        Self { text, hero: hero.seat, other: None, wall: None }
    }

    fn deeds(&self, attack: PartyAttack) -> impl Iterator<Item = Deed> + use<> {
        let saver = self.other.or(self.hero);
        let answered = match attack {
            PartyAttack::Share { .. } => DeedKind::Share.by_party(),
            PartyAttack::Shelter { .. } => DeedKind::Shelter.by_party(),
            PartyAttack::Carry { .. } => DeedKind::Carry.by(saver),
            PartyAttack::Tether { .. } => DeedKind::Tether.by(saver),
            PartyAttack::Pin { .. } => DeedKind::Pin.by(saver),
        };
        let save = self.other.map(|saver| DeedKind::Save.by(saver).for_friend(self.hero));
        let guard = self.other.filter(|_| self.wall.is_none()).map(|it| DeedKind::Guard.by(it));
        [Some(answered), save, guard].into_iter().flatten()
    }

    /// `texts` are for a hero's own wall, and for a friend's.
    fn by_wall(hero: FighterRef, wall: BuiltWall, texts: [&'static str; 2]) -> Self {
        let other = wall.builder.filter(|&builder| Some(builder) != hero.seat);
        Self { other, wall: Some(wall), ..Self::by(hero, texts[usize::from(other.is_some())]) }
    }
}

/// Works out outcomes. It changes nothing.
#[derive(SystemParam)]
pub(crate) struct Judge<'w, 's> {
    level: Res<'w, Level>,
    fighters: Fighters<'w, 's>,
}

/// A tether ends as soon as it is answered, and the others on their tick.
pub(crate) fn land_party_attacks(
    mut commands: Commands,
    clock: Res<Clock>,
    judge: Judge,
    attacks: Query<(Entity, &Warning, &PartyAttack)>,
    mut striker: Striker,
    (mut blocks, mut announcer): (BlockCredit, Announcer),
) {
    let mut attacks: Vec<_> = attacks.iter().collect();
    attacks.sort_unstable_by_key(|(_, warning, _)| warning.id);
    for (entity, warning, &attack) in attacks {
        let landed = || (warning.lands <= clock.now).then(|| judge.land(warning, attack)).flatten();
        let Some(outcome) = judge.snap(warning, attack).or_else(landed) else { continue };
        commands.entity(entity).despawn();
        let cast = Cast { source: outcome.source.unwrap_or(warning.cast.source), ..warning.cast };
        let def = &judge.level.content()[cast.ability];
        let tiles = outcome.tiles.unwrap_or_else(|| warning.tiles.clone());
        striker.strike(&cast, def, outcome.struck, tiles);

        let Some(answer) = outcome.answer else { continue };
        answer.deeds(attack).for_each(|deed| announcer.deed(deed.against(cast.ability)));
        let Answer { text, hero, other, wall } = answer;
        let seats: Vec<_> = hero.into_iter().chain(other).collect();
        announcer.log(Tone::Good, text.replace("{attack}", &def.name), &seats);
        wall.into_iter().for_each(|wall| blocks.credit(wall, &mut announcer));
        let Some(saver) = judge.fighters.heroes().find(|it| it.seat == other.or(hero)) else {
            continue;
        };
        let is_tether = matches!(attack, PartyAttack::Tether { .. });
        announcer.cue(if is_tether && other.is_none() { "snap" } else { "saved" }, saver.body.pos);
        if let Some(attacker) = judge.fighters.find(warning.cast.source.id) {
            let by = saver.source().secondary();
            striker
                .effects
                .apply(&def.answered, Impact::on_body(by, attacker.entity, attacker.body));
        }
    }
}

impl Judge<'_, '_> {
    fn heroes_in<'a>(&'a self, warning: &'a Warning) -> impl Iterator<Item = FighterRef<'a>> {
        self.fighters.standing().filter(|hero| warning.covers(hero.body.pos))
    }

    fn on_all_heroes_in(&self, warning: &Warning) -> Outcome {
        let struck = self.heroes_in(warning).map(|hero| hero.entity).collect();
        Outcome { struck, ..Outcome::default() }
    }

    fn snap(&self, warning: &Warning, attack: PartyAttack) -> Option<Outcome> {
        let PartyAttack::Tether { hero, anchor, length } = attack else { return None };
        let (hero, anchor) = (self.fighters.find(hero)?, self.fighters.find(anchor)?);
        let answer = match warning.tiles.iter().find_map(|&pos| self.level.built_wall(pos)) {
            Some(wall) => {
                let texts =
                    ["{hero} cuts {attack} with a wall.", "{other} cuts {hero} free of {attack}."];
                Answer::by_wall(hero, wall, texts)
            }
            None if hero.body.distance_squared(anchor.body) >= length * length => {
                Answer::by(hero, "{hero} pulls free of {attack}.")
            }
            None => return None,
        };
        Some(Outcome { tiles: Some(Vec::new()), answer: Some(answer), ..Outcome::default() })
    }

    fn land(&self, warning: &Warning, attack: PartyAttack) -> Option<Outcome> {
        Some(match attack {
            PartyAttack::Share { hero, radius, able, together_percent, excused } => {
                let absent = self.fighters.standing().filter(|it| !warning.covers(it.body.pos));
                let excused = absent.filter(|it| it.seat.is_some_and(|seat| excused[seat.index()]));
                let party = (able.into(), excused.count());
                self.share(warning, self.fighters.find(hero)?, radius, party, together_percent)
            }
            PartyAttack::Carry { hero, .. } => self.carry(warning, self.fighters.find(hero)?),
            PartyAttack::Tether { .. } => self.on_all_heroes_in(warning),
            PartyAttack::Pin { hero, guard_percent, .. } => {
                self.pin(warning, self.fighters.find(hero)?, guard_percent)
            }
            PartyAttack::Shelter { walls, .. } => self.shelter(warning, walls),
        })
    }

    /// The blow is the ability's damage once for each hero who could come.
    fn share(
        &self,
        warning: &Warning,
        hero: FighterRef,
        radius: i32,
        (able, excused): (usize, usize),
        together_percent: u8,
    ) -> Outcome {
        let outcome = self.on_all_heroes_in(warning);
        let (shares, sharers, text) = match able.min(self.fighters.standing().count()) {
            ..=1 => {
                let walls =
                    disc(hero.body.pos, radius).filter_map(|pos| self.level.built_wall(pos));
                let sharers = outcome.struck.len() + walls.take(STAND_IN_WALLS).count();
                (1 + STAND_IN_WALLS, sharers, "{hero} braces against {attack}.")
            }
            able => (
                able.saturating_sub(excused).max(1),
                outcome.struck.len(),
                "The party shares {attack} with {hero}.",
            ),
        };
        let source = warning.cast.source;
        let answer = (sharers >= shares).then(|| Answer::by(hero, text));
        let blow = if answer.is_some() { together_percent.into() } else { 100 };
        let attack = percent(source.attack, (blow * shares / sharers.max(1)) as i32);
        Outcome { source: Some(Source { attack, ..source }), answer, ..outcome }
    }

    /// It hurts everybody but its carrier, and what it breaks is the carrier's doing.
    fn carry(&self, warning: &Warning, carrier: FighterRef) -> Outcome {
        let is_struck = |other: &FighterRef| {
            other.entity != carrier.entity
                && other.fighter.is_target()
                && other.body.tiles().any(|pos| warning.covers(pos))
        };
        let struck: Vec<_> = self.fighters.all().filter(is_struck).collect();
        let is_returned = struck.iter().any(|it| it.body.id == warning.cast.source.id)
            && struck.iter().all(|it| it.seat.is_none());
        Outcome {
            struck: struck.iter().map(|it| it.entity).collect(),
            tiles: None,
            source: Some(Source { seat: carrier.seat, ..warning.cast.source }),
            answer: is_returned.then(|| Answer::by(carrier, "{hero} hands {attack} back.")),
        }
    }

    fn pin(&self, warning: &Warning, hero: FighterRef, guard_percent: i32) -> Outcome {
        let source = warning.cast.source;
        match PinLine::of(&warning.cast, hero.body.pos, &self.level, &self.fighters).stop {
            PinStop::Rock => Outcome::default(),
            PinStop::Target => Outcome { struck: vec![hero.entity], ..Outcome::default() },
            PinStop::Wall(wall) => {
                let texts =
                    ["{hero} walls off {attack}.", "{other} walls {hero} off from {attack}."];
                let mut tiles = [&warning.tiles[..], &[wall.pos]].concat();
                tiles.sort_unstable();
                let answer = Some(Answer::by_wall(hero, wall, texts));
                Outcome { tiles: Some(tiles), answer, ..Outcome::default() }
            }
            PinStop::Friend(friend) => {
                let text = "{other} takes {attack} for {hero}.";
                Outcome {
                    struck: vec![friend.entity],
                    tiles: None,
                    source: Some(Source {
                        attack: percent(source.attack, guard_percent),
                        ..source
                    }),
                    answer: Some(Answer { other: friend.seat, ..Answer::by(hero, text) }),
                }
            }
        }
    }

    fn shelter(&self, warning: &Warning, walls: u8) -> Outcome {
        let outcome = self.on_all_heroes_in(warning);
        let (walls, origin) = (long_walls(&self.level, walls), warning.cast.source.centre());
        let behind_wall = self.fighters.standing().find_map(|hero| {
            let texts =
                ["{hero}'s wall holds against {attack}.", "{other}'s wall holds against {attack}."];
            Some(Answer::by_wall(hero, sheltering(&walls, origin, hero.body.pos)?, texts))
        });
        let dug_in =
            || Some(Answer::by(self.fighters.standing().next()?, "Nobody is caught by {attack}."));
        Outcome {
            answer: behind_wall.or_else(dug_in).filter(|_| outcome.struck.is_empty()),
            ..outcome
        }
    }
}
