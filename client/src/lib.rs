//! Part of Arena.
