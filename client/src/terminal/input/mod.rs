//! From keys and the mouse to the hero's actions.

pub(crate) mod controls;
pub(crate) mod guard;
pub(crate) mod held;
pub(crate) mod keys;
