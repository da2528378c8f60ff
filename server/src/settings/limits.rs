//! The limits that rooms, sockets and routes enforce.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub max_message_bytes: usize,
    pub messages_per_second: u32,
    pub chat_per_minute: u32,
    /// From the upgrade to the `Hello`.
    pub handshake: Duration,
    /// How long a socket may leave a ping unanswered.
    pub silence: Duration,
    /// How long a room waits with nobody connected, and for a member without a hero.
    pub empty_room: Duration,
    pub max_spectators: usize,
    /// With 0, no limit per address applies.
    pub max_connections_per_address: u32,
    /// Waking a saved room counts too.
    pub new_rooms_per_minute: u32,
    pub joins_per_minute: u32,
    /// A run that is played to its end does not count.
    pub starts_per_minute: u32,
    pub wrong_guesses_per_minute: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_message_bytes: 4096,
            messages_per_second: 120,
            chat_per_minute: 30,
            handshake: Duration::from_secs(10),
            silence: Duration::from_secs(20),
            empty_room: Duration::from_secs(600),
            max_spectators: 16,
            max_connections_per_address: 64,
            new_rooms_per_minute: 30,
            joins_per_minute: 120,
            starts_per_minute: 30,
            wrong_guesses_per_minute: 30,
        }
    }
}
