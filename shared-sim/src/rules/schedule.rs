//! The tick, as one list.

use arena_protocol::{Mode, Stage};
use bevy_ecs::prelude::*;
use bevy_ecs::schedule::ExecutorKind;

use super::boss::twins::{self, Twin};
use super::boss::{
    aspects, echoes, enrage, features, fight, phases, runes, stagger, tactics, trails,
};
use super::chronicle::{recording, timeline};
use super::combat::{abilities, pickups, projectiles, statuses, timers, warnings};
use super::components::{PartyAttack, Segment};
use super::effects::resolve_effects;
use super::heroes::{
    conditions, duos, ghosts, inventory, kit, loot, offers, requests, revival, sheet, skills,
    supplies,
};
use super::messages::{self, ActionRequested, Arrived};
use super::modes::antechamber::{self, Antechamber};
use super::modes::descent::itinerary::Itinerary;
use super::modes::descent::{camp, course, gate, gathering, population, set_pieces, trades};
use super::modes::{arena, checkpoint, ending};
use super::monsters::{decisions, movement, scavenging, senses};
use super::on_demand::lazy;
use super::party_attacks::{beginning, following, landing};
use super::resources::{Clock, Progress};
use super::terrain::{breakage, enclosure, reactions, sliding, traps, vision, walls, weaknesses};
use super::view;

/// The parts of a tick, in order. Heroes act before anything lands, so a step on a warning's last
/// tick is in time.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Step {
    Timers,
    Requests,
    Monsters,
    Attacks,
    Terrain,
    Effects,
    Boss,
    Mode,
    Upkeep,
    Publish,
}

pub(super) fn tick(mode: Mode) -> Schedule {
    let mut schedule = Schedule::default();
    schedule.set_executor_kind(ExecutorKind::SingleThreaded);
    // While the clock stands still, menus still work and what they change is published.
    schedule.configure_sets(
        (
            Step::Timers.run_if(is_running),
            Step::Requests,
            (Step::Monsters, Step::Attacks, Step::Terrain, Step::Effects, Step::Boss, Step::Mode)
                .chain()
                .run_if(is_running),
            Step::Upkeep,
            Step::Publish,
        )
            .chain(),
    );

    let timers = (
        messages::expire,
        walls::end_temporary_tiles,
        statuses::end_expired,
        timers::burn_fuses,
        timers::pulse,
        supplies::recover,
    );
    let actions = (
        trades::take_trades,
        offers::take_picks,
        inventory::move_items,
        inventory::use_items,
        skills::drink_potions,
        skills::use_skills,
        skills::reveal_attackers,
    );
    let requests = (
        requests::apply_requests.run_if(is_running),
        vision::update_sight,
        actions.chain().run_if(on_message::<ActionRequested>),
    );
    let monsters = (
        tactics::steer_bosses,
        tactics::cast_arena_abilities,
        lazy(echoes::echo_attacks).run_if(aspects::has_aspects),
        decisions::steer_monsters,
        movement::move_monsters,
    );
    let attacks = (
        abilities::use_abilities,
        abilities::begin_casts,
        projectiles::move_projectiles,
        warnings::update_cover,
        warnings::land_warnings,
        beginning::begin_party_attacks,
        (following::follow_marked, following::excuse_the_cut_off, landing::land_party_attacks)
            .chain()
            .run_if(any_with_component::<PartyAttack>),
    );
    let arrivals = (
        traps::notice_secret_doors,
        pickups::take_pickups,
        loot::pick_up_loot,
        scavenging::wield_loot,
    );
    let terrain = (
        lazy(sliding::slide_walls).run_if(sliding::is_any_sliding),
        breakage::release_broken,
        reactions::react,
        lazy(enclosure::crumble_enclosures).run_if(enclosure::is_crumbling_due),
        weaknesses::exploit_weaknesses,
        traps::set_off_tiles,
        arrivals.chain().run_if(on_message::<Arrived>),
        walls::report_smashed,
    );
    let effects = (resolve_effects, senses::hear_hits, stagger::count_hits);
    let boss = (
        fight::detect_victory,
        lazy(twins::update_twins).run_if(any_with_component::<Twin>),
        phases::advance_phases,
        (stagger::stagger_bosses, runes::update_runes, enrage::enrage_bosses)
            .chain()
            .run_if(is_fighting),
    );
    let chronicle = (
        recording::record_damage,
        recording::record_deeds,
        recording::record_course,
        timeline::log_health,
    );
    let builds = (
        offers::level_up,
        offers::catch_up,
        (duos::pair_heroes, offers::review_duo_cards).chain().run_if(duos::has_party_changed),
        offers::deal_offers,
    );
    let upkeep = (
        // What the boss, the mode or a paused player has asked for since the first call.
        resolve_effects,
        statuses::release_bindings,
        statuses::unblock_hidden,
        warnings::cancel_interrupted,
        following::update_mark_statuses,
        conditions::update_conditions,
        (
            lazy(aspects::afflict_heroes).run_if(aspects::has_aspects),
            features::lay_features,
            trails::grow_segments,
            lazy(trails::follow_heads).run_if(any_with_component::<Segment>),
        )
            .chain(),
        walls::unstick_bodies,
        phases::rest_bosses,
        fight::scale_bosses,
        builds.chain(),
        lazy(trades::offer_trades).run_if(move || mode == Mode::Descent),
        kit::apply_loadouts,
        kit::update_kits,
        sheet::update_sheets,
        chronicle.chain().run_if(not(resource_exists::<Antechamber>)),
        lazy(ending::write_report).run_if(ending::is_report_stale),
    );
    let publish = (
        vision::update_sight,
        view::run::publish_run,
        view::actors::publish_actors,
        view::actors::publish_heroes,
        view::builds::publish_builds.run_if(duos::has_party_changed),
        view::attacks::publish_shots,
        view::attacks::publish_warnings,
        view::events::publish_events,
    );
    schedule.add_systems((
        timers.chain().in_set(Step::Timers),
        requests.chain().in_set(Step::Requests),
        monsters.chain().run_if(is_fighting).in_set(Step::Monsters),
        attacks.chain().in_set(Step::Attacks),
        terrain.chain().in_set(Step::Terrain),
        effects.chain().in_set(Step::Effects),
        boss.chain().in_set(Step::Boss),
        upkeep.chain().in_set(Step::Upkeep),
        publish.chain().in_set(Step::Publish),
    ));

    let lessons =
        (lazy(antechamber::teach), lazy(antechamber::breathe), lazy(antechamber::watch_plate));
    let lessons = lessons.chain().run_if(resource_exists::<Antechamber>);
    let fallen = (
        ending::detect_defeat,
        ghosts::hand_over_stone,
        ghosts::shorten_waits,
        revival::update_fallen,
    )
        .chain();
    match mode {
        Mode::Arena => {
            schedule.add_systems((arena::advance_stage, fallen, lessons).chain().in_set(Step::Mode))
        }
        Mode::Descent => {
            let exploring = (
                population::spawn_wanderer.run_if(population::is_wanderer_due),
                population::is_pack_due.pipe(population::spawn_pack),
                set_pieces::steps::advance_steps,
                set_pieces::events::run_events,
                set_pieces::markers::place_markers,
                set_pieces::markers::update_markers,
                gate::mark_gate,
                gate::watch_gate,
            );
            let course = (
                gathering::mark_idle.run_if(not(resource_exists::<Antechamber>)),
                exploring.chain().run_if(is_exploring),
                set_pieces::steps::update_bearers,
                course::open_exit,
                course::advance_stage.run_if(not(is_in_camp)),
                camp::watch_stairs.run_if(is_in_camp),
                fallen,
                lessons,
            );
            schedule.add_systems((
                course.chain().in_set(Step::Mode),
                checkpoint::save_progress.after(Step::Upkeep).before(Step::Publish),
            ))
        }
    };
    schedule
}

fn is_running(clock: Res<Clock>) -> bool {
    clock.is_running
}

/// Monsters and bosses wait during a lull.
fn is_fighting(progress: Res<Progress>) -> bool {
    !progress.is_lull()
}

fn is_exploring(progress: Res<Progress>, antechamber: Option<Res<Antechamber>>) -> bool {
    progress.stage == Stage::Exploring && antechamber.is_none()
}

fn is_in_camp(itinerary: Res<Itinerary>) -> bool {
    itinerary.is_in_camp()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every system needs a fixed place, for a run to play out the same every time.
    #[test]
    fn no_order_of_two_systems_that_touch_the_same_data_is_left_open() {
        for mode in [Mode::Arena, Mode::Descent] {
            let mut schedule = tick(mode);
            schedule.initialize(&mut World::new()).unwrap();
            assert_eq!(schedule.graph().conflicting_systems().len(), 0, "{mode:?}");
        }
    }
}
