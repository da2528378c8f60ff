//! The score, the story and feats. Heroes have 100 health.

use std::collections::BTreeSet;

use arena_protocol::{Action, BossId, Difficulty, Dir, Mode, SeatId, Story};

use super::runs::{BotRun, sturdy};
use super::scenario::{Scenario, at, content_with};
use crate::content::primitives::Effect;
use crate::{Content, FeatGain, Input, Setup, Sim};

const HALL: &str = "BBB..........
                    BBB......@...
                    BBB....@.....";

fn win(scenario: &mut Scenario) -> Story {
    while scenario.sim.report().is_none() {
        scenario.hurt_boss(u16::MAX).wait(130);
    }
    scenario.sim.story().unwrap()
}

fn points(story: &Story, text: &str) -> Option<(u32, i32)> {
    story.score.iter().find(|line| line.text.contains(text)).map(|line| (line.count, line.points))
}

fn gain(sim: &Sim, seat: u8, key: &str) -> u32 {
    sim.feat_gains(SeatId(seat)).iter().find(|gain| gain.key == key).map_or(0, |gain| gain.amount)
}

#[test]
fn a_wall_for_a_friend_is_scored_marked_awarded_and_counted_for_its_builder() {
    let mut scenario = Scenario::with_boss(HALL, "pillar");
    let lands = scenario.boss_uses("test_pin").lands;
    scenario.act(1, Action::Build(Dir::North)).wait_until(lands);
    let story = win(&mut scenario);

    assert_eq!(points(&story, "Party attacks"), Some((1, 50)));
    assert_eq!(points(&story, "saved"), Some((1, 40)));
    let save = &story.moments[0];
    assert_eq!((save.seat, save.other, save.tick), (Some(SeatId(1)), Some(SeatId(0)), lands));
    assert_eq!(save.text, "{hero} saved {other} from Pin.");
    let titles: Vec<_> = story.awards.iter().map(|award| award.title.as_str()).collect();
    assert_eq!((&titles[..], story.awards[1].tick), (&["Moral support", "Guardian"][..], lands));
    assert_eq!([0, 1].map(|seat| gain(&scenario.sim, seat, "wall_me")), [0, 1]);
    assert_eq!([0, 1].map(|seat| gain(&scenario.sim, seat, "flawless")), [1, 1]);
}

#[test]
fn a_fall_spoils_its_phase_and_costs_more_than_its_revive_earns() {
    let clean = win(&mut Scenario::of("BBB.... BBB.@@. BBB...."));
    assert_eq!(points(&clean, "nobody downed"), Some((2, 600)));

    let mut scenario = Scenario::of("BBB.... BBB.@@. BBB....");
    scenario.hurt(0, 100).wait(100);
    let story = win(&mut scenario);
    assert_eq!(points(&story, "nobody downed"), Some((1, 300)));
    assert_eq!(
        [points(&story, "Falls"), points(&story, "revived")],
        [Some((1, -75)), Some((1, 40))]
    );
    let kinds: Vec<_> = story.moments.iter().map(|moment| moment.kind.as_str()).collect();
    assert_eq!(kinds, ["fall", "save", "phase"]);
    assert_eq!(story.timeline.party[..2], [100, 50]);
    assert_eq!((gain(&scenario.sim, 1, "first_aid"), gain(&scenario.sim, 1, "flawless")), (1, 0));
}

#[test]
fn a_bonus_stops_at_its_limit_and_says_so() {
    let mut scenario = Scenario::with_boss("BBB....... BBB....@@. BBB.......", "pillar");
    for _ in 0..16 {
        let lands = scenario.boss_uses("test_share").lands;
        scenario.wait_until(lands);
        for hero in [0, 1].map(|seat| scenario.sim.hero(seat)) {
            scenario.affect(hero, Effect::HealPercent(100));
        }
    }
    assert_eq!(points(&win(&mut scenario), "answered (15 count)"), Some((16, 750)));
}

#[test]
fn a_defeat_names_what_hurt_most_with_the_contents_advice() {
    let mut scenario = Scenario::of("BBB....... BBB.....@. BBB.......");
    scenario.hurt(0, 10);
    while scenario.sim.report().is_none() {
        scenario.boss_uses_at("hurl_boulder", at(8, 1)).wait(120);
    }
    let hurt = scenario.sim.story().unwrap().hurt;
    let told: Vec<_> = hurt.iter().map(|it| (it.name.as_str(), it.damage, it.falls)).collect();
    assert_eq!(told, [("Boulders (Idol)", 130, 2), ("Misfortune", 10, 0)]);
    assert_eq!(hurt[0].answer, "Walls will not help. Keep moving.");
}

#[test]
fn lava_that_finishes_a_boss_is_the_partys_doing() {
    let mut scenario = Scenario::with_boss(HALL, "pillar");
    let left = scenario.boss().hp as u16;
    scenario.hurt_boss(left - 3).set_tile(at(1, 1), "lava").wait(200);
    assert_eq!(points(&scenario.sim.story().unwrap(), "cave"), Some((1, 40)));
    assert_eq!([0, 1].map(|seat| gain(&scenario.sim, seat, "slow_roast")), [1, 1]);
}

#[test]
fn in_real_fights_the_lines_add_up_and_each_hero_has_an_award_of_their_own() {
    let content = Content::shipped();
    for (boss, difficulty) in (0..).zip([Difficulty::Easy, Difficulty::Normal, Difficulty::Hard]) {
        let oaths = vec![arena_protocol::OathId(2); boss as usize % 2];
        let setup = Setup { boss: Some(BossId(boss)), difficulty, oaths, ..sturdy(7, Mode::Arena) };
        let mut run = BotRun::new(&content, setup, 4);
        run.play_until(|sim| sim.report().is_some());
        let (report, story) = (run.sim.report().unwrap(), run.sim.story().unwrap());
        assert_eq!(story.score.iter().map(|line| line.points).sum::<i32>(), report.score as i32);
        let titles: BTreeSet<_> = story.awards.iter().map(|award| &award.title).collect();
        assert_eq!((titles.len(), story.builds.len()), (4, 4));
        let health = &story.timeline.boss;
        assert!(
            health[0] == 100 && health.last() == Some(&0) && health.is_sorted_by(|a, b| a >= b)
        );
        let span = story.timeline.step * (health.len() as u32 - 1);
        assert!((report.ticks..report.ticks + story.timeline.step).contains(&span));
        let slain = ["tyrants_end", "broods_end", "kings_end"].map(|key| gain(&run.sim, 0, key));
        assert_eq!(slain, [0, 1, 2].map(|it| u32::from(it == boss && boss > 0)));
    }
}

#[test]
fn deeds_outlast_a_checkpoint_and_a_second_result_adds_only_what_is_new() {
    let content = content_with(
        "feats:
           all: { name: A, description: B, deed: slay, goal: 9, addsUp: true, reward: { title: C } }
           best: { name: A, description: B, deed: slay, goal: 9, reward: { title: C } }",
    );
    let mut setup = sturdy(3, Mode::Descent);
    (setup.rules.attack, setup.rules.level.descent_rows, setup.rules.level.descent_columns) =
        (5000, 30, 30);
    let mut run = BotRun::new(&content, setup, 2);
    run.play_until(|sim| sim.report().is_some());
    assert_eq!(["all", "best"].map(|key| gain(&run.sim, 0, key)), [3, 3]);

    run.sim.step(&[Input::Descend]);
    let saved = run.sim.take_checkpoint().unwrap();
    let sim = Sim::resume(content.clone(), &saved).unwrap();
    let mut run = BotRun::playing(&content, sim, 3);
    run.play_until(|sim| sim.view().run.depth == 5);
    let mut scenario = Scenario::playing(run.sim);
    while scenario.sim.report().is_none() {
        scenario.hurt(0, u16::MAX).hurt(1, u16::MAX);
    }
    assert_eq!(["all", "best"].map(|key| gain(&scenario.sim, 0, key)), [1, 4]);
}

#[test]
fn progress_adds_up_or_keeps_the_best_and_stops_at_the_goal() {
    let gain = |adds_up| FeatGain { key: String::new(), amount: 3, goal: 5, adds_up };
    assert_eq!([1, 4].map(|before| gain(true).apply(before)), [4, 5]);
    assert_eq!([1, 4].map(|before| gain(false).apply(before)), [3, 4]);
}

#[test]
fn there_are_forty_feats_with_rewards_of_their_own_and_an_impossible_one_is_refused() {
    let feats = Content::shipped().feats();
    let rewards: BTreeSet<_> = feats.iter().map(|feat| &feat.reward.name).collect();
    assert!(feats.len() >= 40 && rewards.len() == feats.len());

    let yaml =
        "feats:\n  odd: { name: A, description: B, deed: dig, tile: lava, reward: { title: C } }";
    let error = Content::with_overlay(&[("odd.yml".into(), yaml.into())]).unwrap_err().to_string();
    assert!(error.contains("odd.yml") && error.contains("`tile` with finish"), "{error}");
}
