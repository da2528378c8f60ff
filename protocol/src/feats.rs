//! Feats, and the looks that they earn. Neither gives any power.

use crate::open::open_types;

open_types! {
    /// Something to achieve, and how far one player has come.
    pub struct Feat {
        /// Its name in content files, which also names its reward.
        pub key: String,
        /// For players to read.
        pub name: String,
        /// What it asks for.
        pub text: String,
        /// The progress at which it is earned.
        pub goal: u32,
        /// From 0 to the goal.
        pub progress: u32,
        /// What it earns.
        pub reward: Reward,
    }

    /// A look that a player can wear.
    pub struct Reward {
        /// `title`, `color` or `banner`.
        pub kind: String,
        /// A title's words, or the name of a colour or banner.
        pub name: String,
        /// `0xRRGGBB`, for a colour or a banner.
        pub color: u32,
        /// For a banner: `plain`, `stripe`, `chevron`, `cross`, `checks` or `diamond`.
        pub pattern: String,
    }
}
