//! The protocol's types as data, from which the browser's codec and the field tables are written.

use std::collections::BTreeSet;

use arena_protocol::*;
use serde_reflection::{ContainerFormat, Format, FormatHolder, Registry, Tracer, TracerConfig};

/// Each with the tag of its first variant.
pub const MESSAGE_ENUMS: [(&str, u32); 2] = [("ClientMessage", 0), ("ServerMessage", 128)];

pub fn trace() -> Registry {
    let mut tracer = Tracer::new(TracerConfig::default());
    macro_rules! trace {
        ($($kind:ty),*) => {$( tracer.trace_simple_type::<$kind>().unwrap(); )*};
    }
    // Tracing finds all the variants of an enum only when it starts there.
    trace!(AbilitySlot, Action, Aim, Destination, Difficulty, Dir, HitStyle, HostCommand, Life);
    trace!(CallKind, Mode, Outcome, Presence, Role, RoomPhase, SeedChoice, Slot, Stage, Tone);
    trace!(ClientMessage, ServerMessage, Event, View, Own);
    tracer.registry().expect("every enum is listed above")
}

/// Whether the variant at `place` of an enum is a message with a JSON body.
pub fn is_json(name: &str, place: u32) -> bool {
    matches!((name, place), ("ClientMessage", 12..) | ("ServerMessage", 11..))
}

/// The types that the JSON messages use, or else those that everything else uses.
pub fn types_in(registry: &Registry, json: bool) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for (name, _) in MESSAGE_ENUMS {
        let ContainerFormat::Enum(variants) = &registry[name] else { unreachable!() };
        for (_, variant) in variants.iter().filter(|(place, _)| is_json(name, **place) == json) {
            collect(variant, registry, &mut found);
        }
    }
    for root in ["Event", "View", "Own"].into_iter().filter(|_| !json) {
        collect(&Format::TypeName(root.into()), registry, &mut found);
    }
    found
}

fn collect(holder: &impl FormatHolder, registry: &Registry, found: &mut BTreeSet<String>) {
    let mut visit = |format: &Format| {
        if let Format::TypeName(name) = format
            && found.insert(name.clone())
        {
            collect(&registry[name], registry, found);
        }
        Ok(())
    };
    holder.visit(&mut visit).unwrap();
}

/// The browser uses a JSON body as parsed, so it must have the shapes that the plain codec gives.
#[test]
fn json_messages_hold_only_what_the_browser_reads_as_it_is() {
    let registry = trace();
    for name in types_in(&registry, true) {
        let is_same_shape = match &registry[&name] {
            ContainerFormat::Struct(fields) => fields.iter().all(|it| !it.name.contains('_')),
            ContainerFormat::Enum(variants) => {
                variants.values().all(|it| it.value == serde_reflection::VariantFormat::Unit)
            }
            _ => true,
        };
        assert!(is_same_shape && !format!("{:?}", registry[&name]).contains("U64"), "{name}");
    }
}
