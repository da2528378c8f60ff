//! A seeded simulation of a room and its clients under delay, stalls, cuts, crashes, a full disk,
//! reloads, joins, kicks and random messages.
//!
//! `FAULT_SEEDS=0..10000` runs other seeds than the usual few.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};

use arena_client::{BotDriver, Session};
use arena_protocol::{
    AbilitySlot, Action, Aim, BossId, Call, CallKind, Capabilities, ClassId, ClientMessage,
    Destination, Difficulty, Dir, Event, Hello, Help, HitStyle, HostCommand, ItemId, Looks,
    MemberId, Mode, NameParty, NewDescent, OathId, Offer, Own, Point, Pos, Preferences, RaceId,
    Request, RoomOptions, RoomPhase, SeatId, SetAspects, Slot, TakeChallenge, Tick, filled,
};
use arena_server::replay::{ReplayError, verify};
use arena_server::room::RoomConfig;
use arena_sim::{Content, Rules};
use arena_tests::{Harness, SeededRng, hello, sample_pack, session_on};

use crate::sturdy;

const TICKS: u32 = 1200;
const MAX_CLIENTS: usize = 11;

static WITH_A_PACK: LazyLock<Arc<Content>> = LazyLock::new(sample_pack);

#[derive(Clone, Copy, PartialEq)]
enum Planted {
    Nothing,
    /// A client misses one delta.
    LostTick,
    /// An attack's cooldown is half of what the hero's kit says.
    ShortCooldown,
    /// The disk forgets what it has acknowledged.
    LostWrites,
}

struct Simulation {
    harness: Harness,
    rng: SeededRng,
    planted: Planted,
    rules: Rules,
    /// Whether the server's content has the sample pack. A run under way keeps its own.
    has_pack: bool,
    /// The tick before, and each seat's own state at it.
    last: (Tick, BTreeMap<SeatId, Own>),
}

/// Returns how many ticks were spent in a run. The error names the seed.
fn simulate(seed: u64, planted: Planted) -> Result<u64, String> {
    catch_unwind(AssertUnwindSafe(|| Simulation::new(seed, planted).run())).map_err(|panic| {
        let text = panic.downcast_ref::<String>().map(String::as_str);
        let text = text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("a panic");
        format!("FAULT_SEEDS={seed}..{}: {text}", seed + 1)
    })
}

impl Simulation {
    fn new(seed: u64, planted: Planted) -> Self {
        let mut rng = SeededRng::new(seed);
        let (hit_points, attack) = (rng.pick(&[10, 100, 5000]), rng.pick(&[10, 100, 2000]));
        let rules = Rules { hit_points, ..sturdy(attack) };
        let harness = Harness::new(seed, rules.clone());
        let mut simulation =
            Self { harness, rng, planted, rules, has_pack: false, last: Default::default() };
        if simulation.rng.one_in(4) {
            simulation.reload();
        }
        for _ in 0..=simulation.rng.below(4) {
            let session = if simulation.rng.one_in(6) { with_lessons } else { Session::new };
            let session = session(hello("Al", Destination::NewRoom));
            simulation.harness.connect_from([127, 0, 0, 1].into(), session);
        }
        simulation.harness.drive_all_by_bots();
        let options =
            RoomOptions { locked: false, oaths: vec![], boss: None, ..simulation.options() };
        let aspects = simulation.aspects();
        simulation.harness.say(0, aspects);
        simulation.harness.start(options);
        simulation
    }

    fn run(mut self) -> u64 {
        let mut played = 0;
        for tick in 0..TICKS {
            if self.harness.room.is_closed() {
                break;
            }
            self.harness.clients[0].loses_a_tick |= self.planted == Planted::LostTick && tick == 5;
            if self.rng.one_in(15) {
                self.inject_fault();
            }
            if self.rng.one_in(if self.harness.disk.is_full { 60 } else { 300 }) {
                self.harness.disk.is_full ^= true;
            }
            if self.rng.one_in(4) {
                let (who, request) = (self.random_client(), self.random_request());
                self.harness.say(who, ClientMessage::Request(request));
            }
            played += u64::from(self.harness.room.is_ticking());
            self.harness.tick();
            self.check();
            self.check_storage();
        }
        self.check_the_result_arrives();
        for file in self.harness.disk.replays.values() {
            match verify(&file[..]) {
                Ok(_) | Err(ReplayError::CutOff { .. }) => {}
                Err(error) => panic!("{error}"),
            }
        }
        played
    }

    /// The harness itself compares each client's View with the server's.
    fn check(&mut self) {
        let Some(sim) = self.harness.room.sim() else { return };
        let view = sim.view();
        assert_eq!(sim.violations(), [""; 0], "at tick {}", view.tick);
        let members = self.harness.room.state().members;
        let mut seats: Vec<_> = members.iter().filter_map(|member| member.seat).collect();
        seats.sort();
        assert!(seats.windows(2).all(|pair| pair[0] != pair[1]), "two members share a seat");

        let owns =
            view.heroes.iter().filter_map(|hero| Some((hero.seat, sim.own(hero.seat)?.clone())));
        let (last_tick, before) = std::mem::replace(&mut self.last, (view.tick, owns.collect()));
        // A new run's first tick follows no other.
        if view.tick > 1 && view.tick == last_tick + 1 {
            let content = self.harness.room.content();
            let perks = &content.catalogue().perks;
            let mut picked = self.last.1.values().flat_map(|own| &own.sheet.perks);
            let heals_recharge = picked.any(|perk| perks[perk.index()].key == "duo_second_breath");
            let is_heal = |event: &Event| matches!(event, Event::Hit { style: HitStyle::Heal, .. });
            let is_recharged_by_heal = heals_recharge && sim.events().iter().any(is_heal);
            for (seat, before) in &before {
                let Some(mut after) = self.last.1.get(seat).cloned() else { continue };
                let attack = &mut after.vitals.ready.attack;
                if self.planted == Planted::ShortCooldown && *attack != before.vitals.ready.attack {
                    *attack -= Tick::from(after.kit.attack.cooldown / 2);
                }
                // Reaper recharges on any kill, and not every kill is an event.
                let reaps =
                    after.sheet.perks.iter().any(|perk| perks[perk.index()].key == "reaper");
                let has_used_item = before.sheet.items != after.sheet.items;
                let abilities = is_recharged_by_heal || reaps || has_used_item;
                let recharged = Recharged { abilities, dash: is_recharged_by_heal };
                check_cooldowns(before, &after, view.tick, recharged);
            }
        }
    }

    /// Nothing is shown as saved or recorded unless it is on the disk.
    fn check_storage(&mut self) {
        let Harness { room, disk, clients, .. } = &mut self.harness;
        if self.planted == Planted::LostWrites {
            disk.results.clear();
            disk.room.iter_mut().for_each(|room| room.progress = None);
        }
        let state = room.state();
        // A lobby offers the descent that the room holds, saved or not.
        if matches!(state.phase, RoomPhase::Playing | RoomPhase::Paused) {
            let on_disk = disk.room.as_ref().and_then(|room| Some(room.progress.as_ref()?.depth));
            assert!(state.saved_depth <= on_disk, "a depth is shown but is not on the disk");
        }
        for id in clients.iter().filter_map(|client| client.recorded()?.replay.as_ref()) {
            let is_stored = disk.results.iter().any(|result| result.id == *id);
            assert!(is_stored, "a result is shown but is not on the disk");
        }
    }

    fn check_the_result_arrives(&mut self) {
        let report = self.harness.room.sim().and_then(|sim| sim.report().cloned());
        self.harness.disk.is_full = false;
        self.harness.tick();
        let results = &self.harness.disk.results;
        let is_stored = |report| results.iter().any(|result| result.report == report);
        assert!(report.is_none_or(is_stored), "a result was not written once there was space");
    }

    fn inject_fault(&mut self) {
        let who = self.random_client();
        let (harness, rng) = (&mut self.harness, &mut self.rng);
        match rng.below(25) {
            0..=3 => harness.clients[who].delay = rng.below(9) as u64,
            4 | 5 => harness.stall(who, true, rng.one_in(2)),
            6..=9 => (0..harness.clients.len()).for_each(|who| harness.stall(who, false, true)),
            10 | 11 => harness.cut(who),
            12..=14 => harness.reconnect(who),
            15 | 16 if harness.clients.len() < MAX_CLIENTS => {
                let spectate = rng.one_in(4);
                let hello = Hello { spectate, ..hello("Al", Destination::NewRoom) };
                let new = match rng.below(5) {
                    0 => Session::new(Hello { version: 1, ..hello }),
                    1 => Session::new(hello),
                    2 => with_lessons(hello),
                    3 => session_on(&format!("a-device-of-a-test-{}", rng.below(2)), hello),
                    _ => Session::with_batched_ticks(hello),
                };
                let new = harness.connect_from([192, 0, 2, rng.below(3) as u8].into(), new);
                harness.clients[new].bot_driver = Some(BotDriver::new(rng.any().into()));
            }
            17 if rng.one_in(4) => {
                let hash = harness.room.sim().map(|sim| sim.hash());
                let has_same_content = harness.room.content().is_modified() == self.has_pack;
                let is_saved = !harness.disk.has_failed() && has_same_content;
                let had_run = matches!(harness.phase(), RoomPhase::Playing | RoomPhase::Paused);
                if rng.one_in(2) {
                    harness.crash();
                } else {
                    harness.restart();
                    let restored = harness.room.sim().map(|sim| sim.hash());
                    assert!(!had_run || !is_saved || restored == hash, "a restart changed the run");
                }
                self.last = Default::default();
                (0..harness.clients.len()).for_each(|who| harness.reconnect(who));
            }
            24 if rng.one_in(3) => self.reload(),
            17..=20 | 24 => {
                let message = self.message();
                self.harness.say(who, message);
            }
            _ => {
                let command = self.command();
                self.as_host(command);
            }
        }
        // Faults are of most interest in a fight, so the room is nudged back into one.
        if !self.harness.room.is_ticking() && !self.rng.one_in(3) {
            self.harness.reconnect(who);
            let (host, aspects) = (self.host(), self.aspects());
            self.harness.say(host, aspects);
            let command = [HostCommand::Pause(false), HostCommand::Descend, HostCommand::Start];
            command.into_iter().for_each(|command| self.as_host(command));
        }
    }

    /// Adds the sample pack to the server's content, or takes it away.
    fn reload(&mut self) {
        self.has_pack ^= true;
        let content = if self.has_pack { WITH_A_PACK.clone() } else { Content::shipped() };
        self.harness
            .reconfigure(RoomConfig { rules: self.rules.clone(), ..RoomConfig::new(content) });
    }

    fn as_host(&mut self, command: HostCommand) {
        let who = self.host();
        self.harness.command(who, command);
    }

    fn host(&self) -> usize {
        let host = self.harness.room.state().host;
        let mut ids =
            self.harness.clients.iter().map(|client| client.welcome().map(|it| it.member));
        ids.position(|id| id == host).unwrap_or(0)
    }

    fn random_client(&mut self) -> usize {
        self.rng.below(self.harness.clients.len())
    }

    fn options(&mut self) -> RoomOptions {
        let rng = &mut self.rng;
        RoomOptions {
            mode: rng.pick(&[Mode::Arena, Mode::Descent]),
            boss: Some(BossId(rng.below(8) as u16)),
            difficulty: rng.pick(&[Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]),
            oaths: (0..rng.below(3)).map(|_| OathId(rng.below(8) as u16)).collect(),
            locked: rng.one_in(8),
            ..RoomOptions::default()
        }
    }

    /// Sometimes too many, or one that the content lacks.
    fn aspects(&mut self) -> ClientMessage {
        let rng = &mut self.rng;
        let keys = (0..rng.below(5)).map(|_| rng.pick(WITH_A_PACK.aspect_keys())).collect();
        ClientMessage::SetAspects(filled!(SetAspects { keys, roll: rng.one_in(4) }))
    }

    fn message(&mut self) -> ClientMessage {
        let rng = &mut self.rng;
        let small = rng.below(9) as u16;
        match rng.below(17) {
            0 => ClientMessage::Resync,
            1 => ClientMessage::Ready(true),
            2 => ClientMessage::Choose { class: ClassId(small), race: RaceId(small / 2) },
            3 => ClientMessage::Rename("\u{202E}Bo".repeat(small.into())),
            4 => ClientMessage::MapPing(Pos::new(rng.any() as u8, small as u8)),
            5 => ClientMessage::Leave,
            6 => {
                let mut preferences = Preferences::default();
                (preferences.assist, preferences.first_time) = (rng.one_in(2), rng.one_in(2));
                ClientMessage::Preferences(preferences)
            }
            7 => {
                let mut help = Help::default();
                help.open = rng.one_in(4);
                ClientMessage::Help(help)
            }
            8 => {
                let mut order = NewDescent::default();
                order.depth = small / 4;
                ClientMessage::NewDescent(order)
            }
            9 | 10 => ClientMessage::Call(Call::new(rng.pick(&CallKind::ALL))),
            11 => ClientMessage::TakeChallenge(filled!(TakeChallenge { take: small > 2 })),
            12 => {
                ClientMessage::NameParty(filled!(NameParty { name: "Mole ".repeat(small.into()) }))
            }
            13 => {
                let title = Some(rng.pick(&WITH_A_PACK.feats()).key);
                ClientMessage::Looks(filled!(Looks { title }))
            }
            14 => self.aspects(),
            _ => ClientMessage::Sit(!rng.one_in(3)),
        }
    }

    fn command(&mut self) -> HostCommand {
        let [from, to] = [(); 2].map(|()| MemberId(self.rng.below(10) as u32));
        match self.rng.below(12) {
            0 | 1 => HostCommand::SetOptions(self.options()),
            2 | 3 => HostCommand::AddBot(None),
            4 | 5 => HostCommand::Kick(from),
            6 => HostCommand::Pause(true),
            7 if self.rng.one_in(2) => HostCommand::ToLobby,
            7 | 8 => HostCommand::MakeHost(to),
            _ => HostCommand::MoveSeat { from, to },
        }
    }

    fn random_request(&mut self) -> Request {
        let now = self.harness.room.sim().map_or(0, |sim| sim.view().tick);
        let rng = &mut self.rng;
        let (dir, small, any) = (rng.pick(&Dir::ALL), rng.below(12) as u8, rng.any());
        let far = Point { x: any as u16, y: (any >> 16) as u16 };
        let near = Point { x: far.x % 480, y: far.y % 480 };
        let (aim, item) =
            (rng.pick(&[Aim::Auto, Aim::At(far), Aim::At(near)]), ItemId(small.into()));
        let slot = rng.pick(&[Slot::MainHand, Slot::OffHand, Slot::Body, Slot::Trinket]);
        let actions = [
            Action::Step(dir),
            Action::Dash(dir),
            Action::Dig(dir),
            Action::Build(dir),
            Action::Attack(aim),
            Action::Ability(AbilitySlot::First, aim),
            Action::Ability(AbilitySlot::Second, aim),
            Action::Potion,
            Action::Pick { offer: u16::from(small / 3), choice: any as u8 % 5 },
            Action::Pick { offer: u16::from(small / 3), choice: Offer::REROLL },
            Action::Equip(item, slot),
            Action::Unequip(item),
            Action::Use(item),
            Action::Drop(item),
            Action::Give(item, SeatId(any as u8 % 12)),
        ];
        let tick = rng.pick(&[0, now.saturating_sub(5), now + 1, now + 20, any, Tick::MAX]);
        Request { seq: rng.pick(&[0, any, u32::MAX]), tick, action: rng.pick(&actions) }
    }
}

/// The cooldowns that a perk or an item may have shortened on the very tick that they began.
struct Recharged {
    abilities: bool,
    dash: bool,
}

/// A cooldown that begins anew must have run out, and must last as long as the kit says. The kit
/// may change within a tick, so the shorter of the two counts.
fn check_cooldowns(before: &Own, after: &Own, now: Tick, recharged: Recharged) {
    let cooldowns = |Own { vitals, kit, .. }: &Own| {
        let (ready, mobility) = (vitals.ready, kit.mobility);
        let strides = [mobility.stride, mobility.stride_after].into_iter().filter(|&it| it > 0);
        [
            ("step", ready.step, strides.min().unwrap_or(0).into()),
            ("attack", ready.attack, kit.attack.cooldown),
            ("wall", ready.wall, mobility.wall_cooldown.into()),
            ("dash", ready.dash, mobility.dash_cooldown),
            ("first ability", ready.abilities[0], kit.abilities[0].cooldown),
            ("second ability", ready.abilities[1], kit.abilities[1].cooldown),
            ("potion", ready.potion, kit.potion_cooldown),
        ]
    };
    // A dash may come in the middle of a step, and delays the next.
    let has_dashed = before.vitals.ready.dash != after.vitals.ready.dash;
    // A spell may hasten a step and be over within the tick, as when a thief vanishes and stabs.
    let has_cast = before.vitals.ready.abilities != after.vitals.ready.abilities;
    let pairs = cooldowns(before).into_iter().zip(cooldowns(after)).skip(has_dashed.into());
    for ((name, was, length_before), (_, is, length_after)) in pairs {
        let haste = Tick::from(has_cast && name == "step");
        let earliest = (was + Tick::from(length_before.min(length_after))).saturating_sub(haste);
        let is_excused =
            recharged.dash && name == "dash" || recharged.abilities && name.ends_with("ability");
        let is_kept = is_excused || is <= was || was <= now && is >= earliest;
        assert!(is_kept, "the {name} cooldown was beaten at tick {now}: from {was} to {is}");
    }
}

#[test]
fn no_seed_breaks_an_invariant() {
    let seeds = std::env::var("FAULT_SEEDS").unwrap_or("0..6".into());
    let (first, end) = seeds.split_once("..").expect("FAULT_SEEDS is FIRST..END");
    let seeds = first.parse().unwrap()..end.parse().unwrap();
    let runs: Vec<_> = seeds.map(|seed| simulate(seed, Planted::Nothing)).collect();
    let failures: Vec<_> = runs.iter().filter_map(|run| run.clone().err()).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    let (played, ticks): (u64, _) =
        (runs.iter().flatten().sum(), runs.len() as u64 * u64::from(TICKS));
    assert!(played * 2 > ticks, "only {played} of {ticks} ticks were spent in a run");
}

#[test]
fn a_planted_fault_is_caught_and_its_seed_named() {
    let lost = simulate(0, Planted::LostTick).unwrap_err();
    assert!(lost.starts_with("FAULT_SEEDS=0..1: a client"), "{lost}");
    let beaten = simulate(0, Planted::ShortCooldown).unwrap_err();
    assert!(beaten.contains("the attack cooldown was beaten"), "{beaten}");
    let forgotten = (0..6).find_map(|seed| simulate(seed, Planted::LostWrites).err()).unwrap();
    assert!(forgotten.contains("is not on the disk"), "{forgotten}");
}

fn with_lessons(hello: Hello) -> Session {
    let capabilities = filled!(Capabilities { lessons: true });
    Session::with_capabilities(hello, Some(capabilities), filled!(Preferences { first_time: true }))
}
