//! Every shipped attack that takes a party can be answered by one to eight heroes who react 650 ms
//! late and then make no mistake: alone, beside any other kind, and under any two aspects.

use std::mem::discriminant;

use arena_protocol::{AbilityId, Action, BossId, Event, Request, SeatId, Tick};

use super::runs::sturdy;
use super::scenario::{content_with, tester};
use crate::content::primitives::PartyShape;
use crate::rng::{Rng, Stream};
use crate::rules::casts::{Cast, CastQueue};
use crate::rules::components::Brain;
use crate::rules::resources::Progress;
use crate::{AspectId, Bot, Content, Input, Setup, Sim};

/// 667 ms, which is 650 rounded up to a whole tick.
const REACTION: Tick = 20;
/// Heroes start within this many tiles of the boss.
const SCATTER: i32 = 9;
/// The most ticks for which aspects are at work before the attack that is tested.
const ASPECTS_LEAD: Tick = 150;

fn shipped_party_attacks(content: &Content) -> Vec<AbilityId> {
    let abilities = (0..).map(AbilityId).zip(content.book.abilities.iter());
    let shipped = abilities
        .filter(|(_, (key, def))| !key.starts_with("test_") && def.shape.party().is_some());
    shipped.map(|(id, _)| id).collect()
}

fn one_of_each_kind(content: &Content) -> Vec<AbilityId> {
    let kind = |ability: AbilityId| content.book[ability].shape.party().map(|it| discriminant(&it));
    let mut attacks = Vec::new();
    for attack in shipped_party_attacks(content) {
        if attacks.iter().all(|&earlier| kind(earlier) != kind(attack)) {
            attacks.push(attack);
        }
    }
    assert_eq!(attacks.len(), 5);
    attacks
}

/// Casts the attacks together at a scattered party in a generated cave. Gives what went wrong.
fn play(
    content: &std::sync::Arc<Content>,
    seed: u64,
    attacks: &[AbilityId],
    aspects: &[AspectId],
    reaction: Tick,
) -> Option<String> {
    let (book, mut rng) = (&content.book, Rng::new(seed, Stream::Bot, 99));
    let heroes = 1 + (seed % 8) as u8;
    let boss = book.bosses.find("pillar").map(|index| BossId(index as u16));
    let party: Vec<_> = (0..heroes).map(tester).collect();
    let setup = Setup { boss, aspects: aspects.to_vec(), ..sturdy(seed, Default::default()) };
    let mut sim = Sim::new(content.clone(), setup, &party);
    sim.world().resource_mut::<Progress>().stage = arena_protocol::Stage::Fighting;
    let boss = sim.bosses()[0];
    let source = sim.source(boss);
    for seat in 0..heroes {
        let near =
            source.pos.offset(rng.between(-SCATTER, SCATTER), rng.between(-SCATTER, SCATTER));
        let pos = sim.level().nearest_free_spot(near, 1).unwrap();
        sim.teleport(sim.hero(seat), pos);
    }
    sim.step(&[]);
    // With no cooldown running, all that the aspects bring comes at once, before the attacks.
    *sim.edit::<Brain>(boss) = Brain::dormant();
    let begins = 1 + if aspects.is_empty() { 0 } else { 1 + rng.below(ASPECTS_LEAD) };
    let mut bots: Vec<_> = (0..heroes)
        .map(|seat| Bot::flawless(SeatId(seat), reaction, content.catalogue().clone()))
        .collect();
    loop {
        for &ability in attacks.iter().filter(|_| sim.view().tick == begins).collect::<Vec<_>>() {
            let aim = sim.source(sim.hero(rng.below(heroes.into()) as u8)).centre();
            sim.world().resource_mut::<CastQueue>().push(Cast::detached(source, ability, aim));
        }
        let (view, mut inputs) = (sim.view(), Vec::new());
        for (bot, hero) in bots.iter_mut().zip(&view.heroes) {
            let own = sim.own(hero.seat).unwrap();
            for (seq, action) in (own.vitals.ack + 1..).zip(bot.think(view, own)) {
                // With no picks and no blows, the boss stays as it is.
                let is_move = matches!(
                    action,
                    Action::Step(_) | Action::Dash(_) | Action::Dig(_) | Action::Build(_)
                );
                let action = if is_move { action } else { Action::Drop(Default::default()) };
                inputs
                    .push(Input::Request(hero.seat, Request { seq, tick: view.tick + 1, action }));
            }
        }
        let landing: Vec<_> = view
            .warnings
            .iter()
            .filter(|it| it.lands == view.tick + 1)
            .map(|it| it.ability)
            .collect();
        sim.step(&inputs);
        if let Some(failure) =
            landing.into_iter().find_map(|ability| failure(&sim, content, ability))
        {
            return Some(format!(
                "seed {seed}, {heroes} heroes, tick {}: {failure}",
                sim.view().tick
            ));
        }
        let takes_party = |ability: AbilityId| book[ability].shape.party().is_some();
        let casts = sim.world().resource::<CastQueue>().iter().map(|cast| cast.ability);
        let is_waiting = casts.into_iter().any(takes_party);
        let is_shown = sim.view().warnings.iter().any(|warning| takes_party(warning.ability));
        if sim.view().tick > begins && !is_waiting && !is_shown {
            return None;
        }
        assert!(sim.view().tick < 1500, "seed {seed} never ends");
    }
}

/// A share or a pin is answered if the log says so, and any other if it hurts no hero.
fn failure(sim: &Sim, content: &Content, ability: AbilityId) -> Option<String> {
    let def = &content.book[ability];
    let is_credited = sim
        .events()
        .iter()
        .any(|it| matches!(it, Event::Log { text, .. } if text.contains(&def.name)));
    let is_hero = |id| sim.view().heroes.iter().any(|hero| hero.actor == id);
    let is_hurt = sim
        .events()
        .iter()
        .any(|it| matches!(*it, Event::Hit { target, amount: 10.., .. } if is_hero(target)));
    let may_hurt = matches!(def.shape.party()?, PartyShape::Share { .. } | PartyShape::Pin { .. });
    (is_hurt && !(may_hurt && is_credited)).then(|| def.name.clone())
}

#[test]
fn a_party_that_reacts_650_ms_late_answers_every_party_attack() {
    let content = content_with("");
    let attacks = shipped_party_attacks(&content);
    assert!(attacks.len() >= 24);
    let cases = (0..).zip(attacks.iter().flat_map(|&attack| [attack; 8]));
    let failures = cases.filter_map(|(seed, it)| play(&content, seed, &[it], &[], REACTION));
    assert_eq!(failures.collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn no_two_party_attacks_ask_the_impossible_together() {
    let content = content_with("");
    let attacks = shipped_party_attacks(&content);
    let kinds = one_of_each_kind(&content);
    let pairs = attacks.iter().flat_map(|&first| kinds.iter().map(move |&second| [first, second]));
    let cases = (1000..).zip(pairs);
    let failures = cases.filter_map(|(seed, pair)| play(&content, seed, &pair, &[], REACTION));
    assert_eq!(failures.collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn no_two_aspects_make_a_party_attack_impossible() {
    let content = content_with("");
    let (count, kinds) = (content.book.aspects.len() as u16, one_of_each_kind(&content));
    let pairs = (0..count).flat_map(|one| (0..one).map(move |other| [one, other].map(AspectId)));
    let cases = (2000..).zip(pairs.flat_map(|pair| [pair; 2]).zip(kinds.iter().cycle()));
    let failures = cases.filter_map(|(seed, (pair, &attack))| {
        let keys = pair.map(|aspect| &content.aspect_keys()[aspect.index()]);
        Some(format!("{keys:?}, {}", play(&content, seed, &[attack], &pair, REACTION)?))
    });
    assert_eq!(failures.collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn a_party_that_never_reacts_fails_each_kind() {
    let content = content_with("");
    for attack in one_of_each_kind(&content) {
        let fails = (0..16).any(|seed| play(&content, seed, &[attack], &[], 10_000).is_some());
        assert!(fails, "{}", content.book[attack].name);
    }
}
