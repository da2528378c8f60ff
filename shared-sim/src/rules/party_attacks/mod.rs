//! Attacks that take a party: share, carry, tether, pin and shelter. Each is a `Warning` with a
//! `PartyAttack`, and `docs/boss-content.md` says how each is answered.

mod areas;
pub(super) mod beginning;
pub(super) mod following;
pub(super) mod landing;
mod marking;
