//! Asks the processor for a run's state before its tick begins.
//!
//! On a server that state leaves the caches between two ticks. Each system would then wait for its
//! own part in turn, whereas these requests are served side by side.

use bevy_ecs::prelude::{Schedule, World};
use branches::prefetch_read_data;

const CACHE_LINE: usize = 64;
const INTO_SECOND_LEVEL: i32 = 1;

pub(super) fn request_state(schedule: &Schedule, world: &World) {
    let storages = world.storages();
    for (_, resource) in storages.resources.iter() {
        resource.get_data().into_iter().for_each(|data| request(data.as_ptr()));
    }
    for table in storages.tables.iter().filter(|table| !table.is_empty()) {
        table.iter_columns().for_each(request_all_of);
    }
    for (_, system) in schedule.systems().into_iter().flatten() {
        request_all_of(&**system);
    }
}

fn request_all_of<T: ?Sized>(value: &T) {
    let start: *const u8 = std::ptr::from_ref(value).cast();
    (0..size_of_val(value)).step_by(CACHE_LINE).for_each(|at| request(start.wrapping_add(at)));
}

fn request(address: *const u8) {
    prefetch_read_data::<_, INTO_SECOND_LEVEL>(address);
}
