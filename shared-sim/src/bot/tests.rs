//! Each habit of a bot, in a small picture where only the bot moves.

use arena_protocol::{
    AbilityId, Actor, Aim, Amount, BossBar, Entry, Gauges, Hero, Item, ItemId, KindId, Life,
    Mobility, Offer, Sheet, Skill, Slot, Terrain, TileId, Warning, WarningId,
};

use super::*;
use crate::Content;
use crate::space::motion::{self, Walker};

const BOSS: ActorId = ActorId(20);
const ME: SeatId = SeatId(0);

struct Stand {
    bot: Bot,
    view: View,
    own: Own,
    /// All that the bot has asked for.
    asked: Vec<Action>,
}

fn catalogue() -> Arc<Catalogue> {
    Content::shipped().catalogue().clone()
}

fn tile(key: &str) -> TileId {
    TileId(catalogue().tiles.iter().position(|kind| kind.entry.key == key).unwrap() as u8)
}

fn ability(test: impl Fn(&Entry) -> bool) -> AbilityId {
    AbilityId(catalogue().abilities.iter().position(|kind| test(&kind.entry)).unwrap() as u16)
}

/// `@` is the bot, a ranger; `F` is a friend, `D` a downed one and `W` one in a web; `B` is the
/// corner of the boss, `R` a rune and `o` a power-up; `?` is unseen and `~` is lava.
fn stand(policy: Policy, seed: u64, picture: &[&str]) -> Stand {
    let mut view = View {
        terrain: Terrain::unknown(picture[0].len() as u8 + 2, picture.len() as u8 + 2),
        ..View::default()
    };
    view.terrain.tiles.fill(tile("border"));
    view.run.depth = 1;
    let mut add = |id: u32, key: &str, pos| {
        let kind = catalogue().actors.iter().position(|kind| kind.entry.key == key).unwrap();
        let (id, kind) = (ActorId(id), KindId(kind as u16));
        view.actors.push(Actor { id, kind, pos, hp: 100, max_hp: 100, ..Actor::default() });
    };
    let rows = (1..).zip(picture);
    let cells = rows.flat_map(|(y, row)| (1..).zip(row.chars()).map(move |(x, c)| (x, y, c)));
    for (id, (x, y, glyph)) in (100..).zip(cells) {
        let pos = Pos::new(x, y);
        let ground = match glyph {
            '#' => "rock",
            '~' => "lava",
            '?' => "unknown",
            _ => "floor",
        };
        view.terrain.set(pos, tile(ground));
        if let Some(seat) = "@FDW".find(glyph) {
            let actor = ActorId(seat as u32 + 1);
            add(actor.0, "ranger", pos);
            let life =
                if glyph == 'D' { Life::Down { dies: 999, revive: None } } else { Life::Standing };
            view.heroes.push(Hero { seat: SeatId(seat as u8), actor, life, ..Hero::default() });
        }
        match glyph {
            'B' => {
                add(BOSS.0, "cave_tyrant", pos);
                view.run.stage = Stage::Fighting;
                view.run.boss = Some(BossBar { actor: BOSS, ..BossBar::default() });
                view.gauges.boss_health = Gauges::FULL;
            }
            'W' => add(id, "web", pos),
            'R' => add(id, "rune", pos),
            'o' => add(id, "orb_fury", pos),
            _ => {}
        }
    }
    view.actors.sort_by_key(|actor| actor.id);
    view.heroes.sort_by_key(|hero| hero.seat);

    let mut own = Own::default();
    own.vitals.stone = 5;
    own.kit.mobility = Mobility {
        stride_after: 5,
        dash_tiles: 3,
        dash_cooldown: 90,
        wall_cooldown: 8,
        can_build: true,
        max_stone: 8,
        ..Mobility::default()
    };
    own.kit.attack.ability = ability(|entry| entry.key == "long_shot");
    own.vitals.ready.abilities = [Tick::MAX; 2];
    Stand { bot: Bot::new(ME, seed, policy, catalogue()), view, own, asked: Vec::new() }
}

impl Stand {
    fn pos(&self) -> Pos {
        self.view.actors[0].pos
    }

    fn warn(&mut self, ability: AbilityId, lands: Tick, tiles: impl Iterator<Item = Pos>) {
        let (id, area) = (WarningId(1), tiles.collect());
        let warning = Warning { id, source: BOSS, ability, hostile: true, starts: 0, lands, area };
        self.view.warnings.push(warning);
    }

    fn play(&mut self, ticks: Tick) -> &mut Self {
        for _ in 0..ticks {
            let actions = self.bot.think(&self.view, &self.own);
            self.view.tick += 1;
            actions.into_iter().for_each(|action| self.apply(action));
        }
        self
    }

    fn apply(&mut self, action: Action) {
        let (view, vitals) = (&self.view, self.own.vitals);
        let catalogue = &self.bot.catalogue;
        let ground =
            Situation::new(view, &self.own, catalogue, ME, Policy::Team, &[], [].into_iter());
        let mut walker = Walker {
            pos: self.pos(),
            ready: vitals.ready,
            stone: vitals.stone,
            ..Walker::default()
        };
        let moved =
            motion::step(&mut walker, action, view.tick, &self.own.kit.mobility, &ground.unwrap());
        if let Some((pos, tile)) = moved.and_then(|moved| moved.tile_change(&catalogue.full)) {
            self.view.terrain.set(pos, tile);
        }
        self.view.actors[0].pos = walker.pos;
        (self.own.vitals.ready, self.own.vitals.stone) = (walker.ready, walker.stone);
        self.own.vitals.ack += 1;
        self.asked.push(action);
    }

    fn first_aim(&self) -> Option<Pos> {
        self.asked.iter().find_map(|action| match action {
            Action::Attack(Aim::At(point)) => Some(point.tile()),
            _ => None,
        })
    }

    fn has_wall(&self, pos: Pos) -> bool {
        self.view.terrain.get(pos) == tile("wall")
    }
}

const DUEL: &[&str] = &[
    "............",
    "............",
    "B.......@...",
    "............",
    "............",
    "............",
];

fn plain_attack() -> AbilityId {
    ability(|entry| entry.key == "meteor")
}

#[test]
fn a_warning_is_mostly_dodged_and_never_sooner_than_a_person_could() {
    let delays: Vec<Option<Tick>> = (0..200)
        .map(|seed| {
            let mut stand = stand(Policy::Team, seed, DUEL);
            let start = stand.pos();
            stand.warn(plain_attack(), 60, [start].into_iter());
            (0..60).find(|_| stand.play(1).pos() != start)
        })
        .collect();
    assert_eq!(delays.iter().flatten().min(), Some(&8));
    let prompt = delays.iter().flatten().filter(|&&delay| delay <= 12).count();
    assert!((105..145).contains(&prompt), "{prompt}");
    assert!(delays.contains(&None));
}

#[test]
fn a_turret_stays_and_a_bunker_walls_itself_in() {
    for policy in [Policy::Turret, Policy::Bunker] {
        let mut stand = stand(policy, 1, DUEL);
        let start = stand.pos();
        stand.warn(plain_attack(), 60, [start].into_iter());
        assert_eq!(stand.play(60).pos(), start);
        let is_walled = Dir::STRAIGHT.iter().all(|&dir| stand.has_wall(start.step(dir)));
        assert_eq!(is_walled, policy == Policy::Bunker);
    }
}

/// In how many of 20 duels the bot ends up as wanted, after a warning over these tiles.
fn answers(ability: AbilityId, lands: Tick, tiles: &[Pos], wanted: fn(&Stand) -> bool) -> usize {
    let answered = (0..20).filter(|&seed| {
        let mut stand = stand(Policy::Team, seed, DUEL);
        stand.warn(ability, lands, tiles.iter().copied());
        wanted(stand.play(lands))
    });
    answered.count()
}

#[test]
fn it_dashes_only_when_walking_is_too_slow() {
    let blast: Vec<Pos> = Pos::new(7, 1).body(6).collect();
    let dashed = |stand: &Stand| stand.asked.iter().any(|it| matches!(it, Action::Dash(_)));
    assert!(answers(plain_attack(), 15, &blast, dashed) >= 8);
    assert_eq!(answers(plain_attack(), 80, &blast, dashed), 0);
}

#[test]
fn with_nowhere_to_run_it_builds_cover() {
    let everywhere: Vec<Pos> = Pos::new(0, 0).body(14).collect();
    let breath = ability(|entry| entry.has_tag("cover"));
    assert!(answers(breath, 45, &everywhere, |stand| stand.has_wall(Pos::new(8, 3))) >= 15);
}

#[test]
fn it_baits_a_charge_into_a_wall_and_steps_aside() {
    let lane: Vec<Pos> = (3..12).flat_map(|x| Pos::new(x, 3).body(3)).collect();
    let charge = ability(|entry| entry.has_tag("bait"));
    let baited = |stand: &Stand| {
        let lane = &stand.view.warnings[0].area;
        lane.tiles().any(|pos| stand.has_wall(pos)) && !lane.contains(stand.pos())
    };
    assert!(answers(charge, 45, &lane, baited) >= 5);
}

#[test]
fn only_a_team_player_revives_and_cuts_webs() {
    let picture = ["B.......@.......D", ".................", "...........W....."];
    let mut team = stand(Policy::Team, 1, &picture);
    assert_eq!(team.play(1).first_aim(), Some(Pos::new(12, 3)));
    team.view.heroes.pop();
    assert_eq!(team.play(60).pos().steps_to(Pos::new(17, 1)), 1);

    let mut selfish = stand(Policy::Selfish, 1, &picture);
    assert_eq!(selfish.play(60).first_aim(), Some(Pos::new(2, 2)));
    assert!(selfish.pos().x <= 11);
}

#[test]
fn a_chore_goes_to_the_nearest_bot_but_is_not_left_to_a_person() {
    let picture = ["@.......F..D"];
    assert_eq!(stand(Policy::Team, 1, &picture).play(60).pos().x, 1);
    let mut with_person = stand(Policy::Team, 1, &picture);
    with_person.bot.set_people([SeatId(1)]);
    assert_eq!(with_person.play(60).pos().x, 11);
}

#[test]
fn runes_are_held_with_a_wall_while_stone_lasts_and_then_on_foot() {
    let mut stand = stand(Policy::Team, 1, &["R..@.......R", "............"]);
    stand.own.vitals.stone = 1;
    assert_eq!(stand.play(120).pos(), Pos::new(12, 1));
    assert!(stand.has_wall(Pos::new(1, 1)));
}

#[test]
fn it_walks_round_lava_and_digs_through_rock_for_a_power_up() {
    let mut stand = stand(Policy::Team, 1, &["@.~.#.o", "....#.."]);
    let trail: Vec<Pos> = (0..80).map(|_| stand.play(1).pos()).collect();
    assert!(trail.contains(&Pos::new(7, 1)) && !trail.contains(&Pos::new(3, 1)));
}

#[test]
fn it_explores_when_it_leads_and_follows_a_person() {
    let picture = ["F........@.....?"];
    assert!(stand(Policy::Team, 1, &picture).play(10).pos().x > 10);
    let mut follower = stand(Policy::Team, 1, &picture);
    follower.bot.set_people([SeatId(1)]);
    assert_eq!(follower.play(60).pos().x, 3);
}

#[test]
fn it_heals_the_friend_in_need_and_drinks_when_low() {
    let mut stand = stand(Policy::Team, 1, &["@..F"]);
    let mend = ability(|entry| entry.key == "mend");
    stand.own.kit.abilities[0] = Skill { ability: mend, cooldown: 1, mana: 0 };
    (stand.own.vitals.ready.abilities[0], stand.own.vitals.potions) = (0, 1);
    assert_eq!(stand.play(6).asked, []);
    (stand.view.actors[0].hp, stand.view.actors[1].hp) = (30, 20);
    let heal =
        Action::Ability(arena_protocol::AbilitySlot::First, Aim::At(Pos::new(4, 1).centre(1)));
    assert_eq!(stand.play(1).asked, [Action::Potion, heal]);
}

#[test]
fn it_picks_from_an_offer_and_swaps_two_weak_weapons_for_a_great_one() {
    let weapon = |id, attack, worn| Item {
        id: ItemId(id),
        fits: vec![Slot::MainHand],
        two_handed: id == 3,
        worn,
        stats: vec![Amount { name: "Attack".into(), value: attack, unit: String::new() }],
        ..Item::default()
    };
    for (attack, is_better) in [(3, false), (5, true)] {
        let mut stand = stand(Policy::Team, 1, &["@"]);
        let (main, off) = (Some(Slot::MainHand), Some(Slot::OffHand));
        stand.own.sheet = Arc::new(Sheet {
            items: vec![weapon(1, 2, main), weapon(2, 2, off), weapon(3, attack, None)],
            capacity: 9,
            offer: Some(Offer { serial: 4, choices: vec![Entry::default()], ..Offer::default() }),
            ..Sheet::default()
        });
        let asked = &stand.play(70).asked;
        assert_eq!(asked.contains(&Action::Equip(ItemId(3), Slot::MainHand)), is_better);
        assert!(asked.contains(&Action::Pick { offer: 4, choice: 0 }));
    }
}

#[test]
fn it_does_not_repeat_a_step_whose_answer_is_on_its_way() {
    let Stand { mut bot, mut view, own, .. } = stand(Policy::Team, 1, &["@.......o"]);
    let mut asked = Vec::new();
    for tick in 0..10 {
        view.tick = tick;
        asked.extend(bot.think(&view, &own));
    }
    assert_eq!(asked, [Action::Step(Dir::East)]);
}
