//! Systems that are built only when they are needed. Their commands are applied before the call returns.

use std::any::{Any, TypeId};
use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use bevy_ecs::system::{RunSystemError, RunSystemOnce};

/// `World::run_system_cached` would register a resource and a component for each of these, and move
/// an entity between tables twice a call.
#[derive(Resource, Default)]
pub(super) struct KeptSystems(BTreeMap<TypeId, Option<Box<dyn Any + Send + Sync>>>);

/// Keeps the system's state for the next call.
pub(super) fn run<I: SystemInput + 'static, O: 'static, M, S: IntoSystem<I, O, M>>(
    world: &mut World,
    system: S,
    input: I::Inner<'_>,
) -> O {
    let key = TypeId::of::<S::System>();
    let mut kept = swap_kept(world, key, None).unwrap_or_else(|| build(world, system));
    let system: &mut S::System = kept.downcast_mut().expect("a system is kept under its type");
    let output = system.run(input, world).unwrap_or_else(|error| fail(&error));
    swap_kept(world, key, Some(kept));
    output
}

/// For what happens too seldom to be worth the memory of keeping it.
pub(super) fn run_once<I: SystemInput + 'static, O: 'static, M>(
    world: &mut World,
    system: impl IntoSystem<I, O, M>,
    input: I::Inner<'_>,
) -> O {
    world.run_system_once_with(system, input).unwrap_or_else(|error| fail(&error))
}

/// For a scheduled system that many runs need late or never. Its state is built when it first runs.
pub(super) fn lazy<M>(system: impl IntoSystem<(), (), M> + Copy) -> impl FnMut(&mut World) {
    let mut kept = None;
    move |world| {
        let system = kept.get_or_insert_with(|| build(world, system));
        system.run((), world).unwrap_or_else(|error| fail(&error));
    }
}

fn build<I: SystemInput, O, M, S: IntoSystem<I, O, M>>(
    world: &mut World,
    system: S,
) -> Box<S::System> {
    let mut system = Box::new(S::into_system(system));
    system.initialize(world);
    system
}

fn swap_kept(
    world: &mut World,
    key: TypeId,
    system: Option<Box<dyn Any + Send + Sync>>,
) -> Option<Box<dyn Any + Send + Sync>> {
    let mut kept = world.resource_mut::<KeptSystems>();
    std::mem::replace(kept.0.entry(key).or_default(), system)
}

fn fail(error: &RunSystemError) -> ! {
    panic!("a run has every resource that its systems need: {error}")
}
