//! What a player feels at a round trip of 200 ms with jitter.

use std::collections::VecDeque;

use arena_protocol::*;
use arena_sim::{Content, Setup};

use crate::random_views::Random;
use crate::slow_link::{SEAT, SlowLink};

/// An open cave, and a hero who outlives the test. Nothing attacks for the first 20 s.
fn open_cave(seed: u64) -> SlowLink {
    let mut setup = Setup { seed, boss: Some(BossId(0)), ..Setup::default() };
    (setup.rules.level.wall_probability, setup.rules.hit_points) = (0, 100_000);
    let mut link = SlowLink::new(setup, Catalogue::clone(Content::shipped().catalogue()));
    pass(&mut link, 2000);
    link
}

fn pass(link: &mut SlowLink, ms: u64) {
    (0..ms).for_each(|_| drop(link.advance()));
}

fn act(link: &mut SlowLink, action: Action) -> Option<Request> {
    let request = link.session.act(action, link.now());
    link.flush();
    request
}

fn shown_pos(link: &SlowLink) -> Pos {
    link.session.predict().unwrap().pos
}

fn true_pos(link: &SlowLink) -> Pos {
    let view = link.sim.view();
    view.actor(view.hero(SEAT).unwrap().actor).unwrap().pos
}

/// Whether a Request made now is run on the tick that the client's clock shows next.
fn is_in_time(link: &mut SlowLink) -> bool {
    let next = link.session.predicted_tick(link.now()) as Tick + 1;
    let request = act(link, Action::Drop(ItemId(0))).expect("the clock runs");
    while link.sim.own(SEAT).unwrap().vitals.ack < request.seq {
        link.advance();
    }
    link.sim.view().tick == next
}

#[test]
fn walking_in_open_cave_is_never_corrected_and_loses_no_speed() {
    for seed in 0..6 {
        let (mut link, mut random) = (open_cave(seed), Random::new(seed));
        let mut dir = Dir::East;
        let mut stamps = Vec::new();
        for ms in 0..12_000 {
            let before = shown_pos(&link);
            link.advance();
            assert_eq!(shown_pos(&link), before, "seed {seed}: corrected after {ms} ms");
            // A held key, looked at 60 times a second, goes back and forth.
            if ms % 16 == 0
                && let Some(request) = act(&mut link, Action::Step(dir))
            {
                assert_ne!(shown_pos(&link), before, "the step shows at once");
                stamps.push((request.tick, link.session.predict().unwrap().vitals.ready.step));
                dir = if stamps.len() % 2 == 1 { dir.turned(4) } else { random.pick(&Dir::ALL) };
            }
            let hero = link.session.predict().unwrap();
            if !arena_sim::space::motion::can_enter(hero.pos, dir, &hero) {
                dir = dir.turned(1);
            }
        }
        assert!(stamps.len() > 40, "seed {seed}: {} steps", stamps.len());
        assert!(stamps.windows(2).all(|pair| pair[0].1 == pair[1].0), "seed {seed}: {stamps:?}");
        pass(&mut link, 500);
        assert_eq!(true_pos(&link), shown_pos(&link));
    }
}

/// Stands in the boss's attacks, and leaves each when `clock` shows its last tick. Returns how many
/// of those dodges the server ran before the attack landed, and how many after.
fn dodge_at_the_last_moment(seed: u64, clock: fn(&SlowLink) -> f64) -> (u32, u32) {
    let mut link = open_cave(seed);
    let (mut in_time, mut late, mut dodged) = (0, 0, 0);
    while link.ms < 90_000 {
        link.advance();
        let (now, from) = (clock(&link), shown_pos(&link));
        let threat = link.session.view().unwrap().warnings.iter().find(|warning| {
            let left = f64::from(warning.lands) - now;
            warning.lands > dodged && warning.area.contains(from) && left > 0.0 && left <= 1.0
        });
        let Some(threat) = threat.cloned() else { continue };
        let moves = [Action::Step, Action::Dash].into_iter().flat_map(|how| Dir::ALL.map(how));
        let escape = moves.into_iter().find(|&action| {
            let mut trial = link.session.clone();
            trial.act(action, link.now()).is_some()
                && !threat.area.contains(trial.predict().unwrap().pos)
        });
        dodged = threat.lands;
        let Some(request) = escape.and_then(|action| act(&mut link, action)) else { continue };
        while link.sim.view().tick < threat.lands {
            link.advance();
        }
        let was_run = link.sim.own(SEAT).unwrap().vitals.ack >= request.seq;
        in_time += u32::from(was_run && !threat.area.contains(true_pos(&link)));
        late += u32::from(!was_run);
    }
    (in_time, late)
}

fn over_seeds(clock: fn(&SlowLink) -> f64) -> (u32, u32) {
    let counts = (0..4).map(|seed| dodge_at_the_last_moment(seed, clock));
    counts.fold((0, 0), |all, one| (all.0 + one.0, all.1 + one.1))
}

#[test]
fn a_dodge_that_looked_in_time_was_in_time() {
    let (in_time, late) = over_seeds(|link| link.session.predicted_tick(link.now()));
    assert!(in_time >= 10 && late == 0, "{in_time} in time, {late} late");
}

#[test]
fn a_dodge_by_the_views_own_tick_would_be_late() {
    let (in_time, late) = over_seeds(|link| link.session.view().unwrap().tick.into());
    assert!(in_time == 0 && late >= 10, "{in_time} in time, {late} late");
}

#[test]
fn the_lead_is_enough_and_not_much_more() {
    let mut link = open_cave(1);
    for _ in 0..100 {
        assert!(is_in_time(&mut link));
        let lead = link.session.predicted_tick(link.now()) - link.ms as f64 * 0.03;
        assert!(lead < 6.5, "{lead} ticks ahead, for a way that takes 2.1 to 3.9");
    }
}

/// Makes five Requests a second for `seconds`, and returns how many of them were late.
fn keep_busy(link: &mut SlowLink, seconds: u64) -> usize {
    let (end, mut stamps, mut late) = (link.ms + seconds * 1000, VecDeque::new(), 0);
    while link.ms < end || !stamps.is_empty() {
        if link.ms < end && link.ms.is_multiple_of(197) {
            stamps.extend(act(link, Action::Drop(ItemId(0))));
        }
        link.advance();
        let (ack, tick) = (link.sim.own(SEAT).unwrap().vitals.ack, link.sim.view().tick);
        while let Some(request) = stamps.pop_front_if(|request| request.seq <= ack) {
            late += usize::from(request.tick < tick);
        }
    }
    late
}

#[test]
fn requests_that_are_in_time_stand_in_for_most_pings() {
    let (mut idle, mut busy, mut late) = (0, 0, 0);
    for seed in 0..10 {
        let mut link = open_cave(seed);
        link.pings = 0;
        pass(&mut link, 30_000);
        idle += std::mem::take(&mut link.pings);
        late += keep_busy(&mut link, 30);
        busy += link.pings;
    }
    assert!(idle >= 500 && busy < idle / 2, "{idle} pings while idle, and {busy} while busy");
    assert!(late < 5, "{late} of 1,500 were late");
}

#[test]
fn when_the_way_gets_longer_while_pings_are_rare_the_clock_follows_within_three_seconds() {
    let (mut at_first, mut later) = (0, 0);
    for seed in 0..10 {
        let mut link = open_cave(seed);
        keep_busy(&mut link, 15);
        link.extra_delay_ms = 100;
        at_first += keep_busy(&mut link, 3);
        later += keep_busy(&mut link, 10);
    }
    assert!(at_first > 30 && later < 10, "{at_first} of 150 were late, and then {later} of 500");
}

#[test]
fn the_clock_holds_in_a_pause_and_is_right_after_it() {
    let mut link = open_cave(2);
    link.set_paused(true);
    pass(&mut link, 3000);
    assert_eq!(link.session.predicted_tick(link.now()), f64::from(link.sim.view().tick));
    assert_eq!(act(&mut link, Action::Step(Dir::East)), None);
    link.set_paused(false);
    pass(&mut link, 1000);
    assert!(is_in_time(&mut link));
}

#[test]
fn the_hero_stops_in_a_stall_and_is_in_time_a_second_after_it() {
    let mut link = open_cave(3);
    link.frozen_until = link.ms + 8000;
    pass(&mut link, 1000);
    assert_eq!(link.session.act(Action::Drop(ItemId(0)), link.now()), None);
    pass(&mut link, 8000);
    assert!(is_in_time(&mut link));
    let lead = link.session.predicted_tick(link.now()) - f64::from(link.sim.view().tick);
    assert!(lead < 8.0, "{lead} ticks ahead");
}
