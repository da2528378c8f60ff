//! Builds a `Schedule` without what only a parallel or a changing one needs. Every room has its own,
//! and those parts would be about half of a room's memory.

use bevy_ecs::prelude::*;
use bevy_ecs::schedule::{ConditionWithAccess, ScheduleGraph};

/// The result can be run on one thread, but no longer changed.
pub(super) fn build(mut schedule: Schedule, world: &mut World) -> Schedule {
    schedule.graph_mut().initialize(world);
    forget_access(schedule.graph_mut());
    schedule.initialize(world).expect("the order of the systems has no cycle");
    std::mem::take(schedule.graph_mut());
    schedule
}

/// Drops the record of which data each system and condition touches.
fn forget_access(ScheduleGraph { systems, system_sets, .. }: &mut ScheduleGraph) {
    let forget = |conditions: &mut Vec<ConditionWithAccess>| {
        conditions.iter_mut().for_each(|it| it.access = Default::default());
        conditions.shrink_to_fit();
    };
    for key in systems.iter().map(|(key, ..)| key).collect::<Vec<_>>() {
        systems[key].access = Default::default();
        systems.get_conditions_mut(key).into_iter().for_each(forget);
    }
    for key in system_sets.iter().map(|(key, ..)| key).collect::<Vec<_>>() {
        system_sets.get_conditions_mut(key).into_iter().for_each(forget);
    }
}
