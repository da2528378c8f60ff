//! A seeded stream of Views that follow no rule of the game and so reach every corner of the codec.

use std::sync::Arc;

use arena_protocol::*;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == 0
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    /// Mostly small, as in play, but of every size now and then.
    pub fn number(&mut self) -> u32 {
        match self.below(12) {
            0 => u32::MAX,
            1 | 2 => self.0.next_u32() >> self.below(32),
            _ => self.below(20) as u32,
        }
    }

    fn byte(&mut self) -> u8 {
        self.number() as u8
    }

    fn short(&mut self) -> u16 {
        self.number() as u16
    }

    fn pos(&mut self) -> Pos {
        Pos::new(self.byte(), self.byte())
    }

    fn several<T, All: FromIterator<T>>(&mut self, make: impl Fn(&mut Self) -> T) -> All {
        (0..self.below(3)).map(|_| make(self)).collect()
    }

    fn area(&mut self) -> Area {
        self.several(|random| Pos::new(random.below(9) as u8, random.below(9) as u8))
    }
}

pub struct RandomViews {
    random: Random,
    pub view: View,
    pub own: Own,
    pub events: Vec<Event>,
}

impl RandomViews {
    pub fn new(seed: u64) -> Self {
        let view = View { terrain: Terrain::unknown(13, 7), ..View::default() };
        Self { random: Random::new(seed), view, own: Own::default(), events: Vec::new() }
    }

    pub fn step(&mut self) {
        self.view.tick += 1;
        self.events.clear();
        for _ in 0..self.random.below(12) {
            match self.random.below(6) {
                0 | 1 => self.change_actor(),
                2 => self.change_lists(),
                3 => self.change_level(),
                4 => self.add_event(),
                _ => self.change_own(),
            }
        }
    }

    fn change_actor(&mut self) {
        let (random, actors) = (&mut self.random, &mut self.view.actors);
        let id = ActorId(random.pick(&[1, 2, 3, 5, 8, 300, 70_000]));
        let place = actors.binary_search_by_key(&id, |actor| actor.id).unwrap_or_else(|place| {
            actors.insert(place, Actor { id, hp: 90, max_hp: 100, ..Actor::default() });
            place
        });
        let actor = &mut actors[place];
        match random.below(14) {
            0 => drop(actors.remove(place)),
            1 => actor.kind = KindId(random.short()),
            2 => actor.pos = random.pos(),
            3 => actor.facing = random.pick(&Dir::ALL),
            4 => actor.hp = random.number(),
            5 => actor.max_hp = random.number(),
            6 => actor.stride = random.byte(),
            7 => actor.statuses = random.several(|random| StatusId(random.short())),
            8 => actor.owner = random.pick(&[None, Some(SeatId(3))]),
            9 => actor.wields = random.pick(&[None, Some(KindId(400))]),
            _ => {
                actor.facing = random.pick(&Dir::ALL);
                actor.pos = actor.pos.step(actor.facing);
            }
        }
    }

    fn change_lists(&mut self) {
        let (random, view) = (&mut self.random, &mut self.view);
        let owner = ActorId(random.below(6) as u32);
        let id = WarningId(random.below(4) as u32);
        match random.below(6) {
            0 | 1 => {
                let at_owner = view.actor(owner).filter(|_| !random.one_in(4));
                view.shots.push(Shot {
                    kind: ShotKindId(random.short()),
                    owner,
                    origin: at_owner.map_or_else(|| random.pos(), |owner| owner.pos),
                    angle: Angle(random.byte()),
                    fired: view.tick.wrapping_sub(random.number()),
                });
            }
            2 | 3 => view.shots.retain(|_| !random.one_in(3)),
            4 => view.warnings.retain(|warning| warning.id != id),
            _ => {
                view.warnings.retain(|warning| warning.id != id);
                let (lands, area) = (random.number(), random.area());
                view.warnings.push(Warning {
                    id,
                    source: owner,
                    ability: AbilityId(random.short()),
                    hostile: random.one_in(2),
                    starts: random.number(),
                    lands,
                    area,
                });
                view.warnings.sort_by_key(|warning| warning.id);
            }
        }
    }

    fn change_level(&mut self) {
        let (random, view) = (&mut self.random, &mut self.view);
        match random.below(60) {
            0 => view.run.depth = random.short(),
            1 => view.terrain = Terrain::unknown(1 + random.below(15) as u8, 6),
            2 => view.tick += 1 + random.below(40) as u32,
            3..8 => view.run.stage = Stage::Cleared { exit: random.pos(), leaves: None },
            8..12 => view.run.lit = random.several(Random::area),
            12..20 => {
                view.heroes = random.several(|random| {
                    let revive = Some(Span { from: random.number(), until: random.number() });
                    let life = random.pick(&[Life::Standing, Life::Down { dies: 9, revive }]);
                    Hero { life, level: random.byte(), ..Hero::default() }
                });
                view.heroes.iter_mut().zip(0..).for_each(|(hero, seat)| hero.seat = SeatId(seat));
            }
            20..26 => view.gauges.boss_health = random.byte(),
            26..32 => view.gauges.stagger = random.byte(),
            32..38 => view.gauges.experience = random.byte(),
            38..44 => view.heroes.iter_mut().skip(1).for_each(|hero| hero.level = random.byte()),
            _ => {
                let (from, tile) = (random.below(view.terrain.tiles.len()), TileId(random.byte()));
                let run = view.terrain.tiles.iter_mut().skip(from).take(random.below(9));
                run.for_each(|slot| *slot = tile);
            }
        }
    }

    fn add_event(&mut self) {
        use HitStyle::{Absorbed, Critical, Heal, Normal};
        let random = &mut self.random;
        let (actor, ability) = (ActorId(random.below(6) as u32), AbilityId(random.short()));
        self.events.push(match random.below(14) {
            0 => Event::Burst { ability, area: random.area() },
            1 => Event::Chain { ability, path: random.several(Random::pos) },
            2 => Event::Slain { actor, kind: KindId(random.short()), pos: random.pos() },
            3 => {
                let (text, hero) = ("{hero} falls ☠".into(), Some(SeatId(1)));
                Event::Log { tone: Tone::Bad, text, hero, other: None }
            }
            4 => Event::Hint { key: "dig".into(), text: "Dig for stone.".into() },
            5 => Event::Cue { key: "dash".into(), pos: random.pos() },
            6..9 => Event::Act { actor, ability, angle: Angle(random.byte()) },
            _ => {
                let style = random.pick(&[Normal, Critical, Heal, Absorbed]);
                Event::Hit { target: actor, amount: random.number(), style }
            }
        });
    }

    fn change_own(&mut self) {
        let (random, Own { vitals, kit, sheet }) = (&mut self.random, &mut self.own);
        let Ready { step, attack, wall, dash, abilities: [first, second], potion } =
            &mut vitals.ready;
        let cooldowns = [step, attack, wall, dash, first, second, potion];
        let amount =
            Amount { name: "Ärmour".into(), value: random.number() as i32, unit: "%".into() };
        match random.below(20) {
            field @ 0..7 => *cooldowns[field] = self.view.tick.wrapping_add(random.number()),
            7 => vitals.mana = random.short(),
            8 => vitals.stone = random.byte(),
            9 => vitals.potions = random.byte(),
            10 => vitals.ack = random.number(),
            11 => kit.mobility.until = random.number(),
            12 => Arc::make_mut(sheet).stats = vec![StatLine { total: amount, sources: vec![] }],
            13 => Arc::make_mut(sheet).perks = random.several(|random| PerkId(random.short())),
            14 => Arc::make_mut(sheet).classes = vec![(ClassId(random.short()), random.byte())],
            15 => {
                let sheet = Arc::make_mut(sheet);
                let item = Item { worn: Some(Slot::Body), stats: vec![amount], ..Item::default() };
                (sheet.items, sheet.capacity) = (vec![item; random.below(2)], random.byte());
            }
            16 => {
                let offer = Offer { serial: random.short(), ..Offer::default() };
                Arc::make_mut(sheet).offer = random.one_in(2).then_some(offer);
            }
            _ => vitals.ack = vitals.ack.wrapping_add(1),
        }
    }
}

/// Random Views and the frames that a server would send of them.
pub struct Feed {
    pub source: RandomViews,
    pub views: ViewStream,
    owns: OwnStream,
}

impl Feed {
    /// With the first frame, a snapshot.
    pub fn new(seed: u64) -> (Self, Vec<u8>) {
        let source = RandomViews::new(seed);
        let mut feed =
            Self { views: ViewStream::new(&source.view), owns: OwnStream::default(), source };
        let mut frame = Vec::new();
        feed.views.write_snapshot(&mut frame);
        feed.owns.write(&feed.source.own, 0, &mut frame);
        (feed, frame)
    }

    pub fn next_frame(&mut self) -> Vec<u8> {
        self.source.step();
        let mut frame = Vec::new();
        self.views.write_tick(&self.source.view, &self.source.events, &mut frame);
        self.owns.write(&self.source.own, self.source.view.tick, &mut frame);
        frame
    }
}
