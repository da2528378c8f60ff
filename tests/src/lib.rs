//! The harness of Arena's whole-system tests.
//!
//! Most tests play in a [`Harness`]: a real room and real clients on a virtual clock. A few start a
//! real [`Server`] and join it as a [`Player`] over loopback.

mod disk;
pub mod fuzz;
mod harness;
mod player;
mod server;

use std::sync::Arc;

use arena_client::Session;
use arena_protocol::{Capabilities, Destination, Hello, PROTOCOL_VERSION, ServerMessage, filled};
use arena_sim::Content;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub use disk::Disk;
pub use harness::{Harness, TestClient};
pub use player::Player;
pub use server::{Reply, Server, client_command, server_command};

/// Settings under which any party wins in seconds.
pub const QUICK_WIN: [(&str, &str); 6] = [
    ("ARENA_ATTACK", "10000"),
    ("ARENA_HIT_POINTS", "100000"),
    ("ARENA_ROWS", "20"),
    ("ARENA_COLUMNS", "20"),
    ("ARENA_DESCENT_ROWS", "30"),
    ("ARENA_DESCENT_COLUMNS", "30"),
];

const SAMPLE_PACK: &[u8] = include_bytes!("../samples/content-2/moles.yml");

/// The shipped content with one more boss, aspect, perk, set piece and feat.
pub fn sample_pack() -> Arc<Content> {
    Content::with_overlay(&[("moles.yml".into(), SAMPLE_PACK.into())]).expect("the sample loads")
}

pub fn hello(name: &str, destination: Destination) -> Hello {
    let name = name.to_owned();
    Hello {
        version: PROTOCOL_VERSION,
        name,
        destination,
        token: None,
        password: None,
        spectate: false,
    }
}

/// A client that has a profile.
pub fn session_on(device: &str, hello: Hello) -> Session {
    let capabilities = filled!(Capabilities { device: Some(device.into()) });
    Session::with_capabilities(hello, Some(capabilities), Default::default())
}

/// The body of the last `ServerMessage` of one kind that a client has received.
#[macro_export]
macro_rules! latest {
    ($client:expr, $kind:ident) => {
        ($client.received.iter().rev())
            .find_map(|message| match message {
                arena_protocol::ServerMessage::$kind(body) => Some(body),
                _ => None,
            })
            .expect(concat!("a ", stringify!($kind)))
    };
}

fn has_notice(received: &[ServerMessage], part: &str) -> bool {
    received
        .iter()
        .any(|message| matches!(message, ServerMessage::Notice(text) if text.contains(part)))
}

/// Seeded choices, the same on every machine.
pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub fn any(&mut self) -> u32 {
        self.0.next_u32()
    }
}
