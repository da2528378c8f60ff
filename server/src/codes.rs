//! Room codes, replay ids, seat tokens and seeds: everything that the server draws at random.

use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

/// Without 0, O, 1, I and L, which are mistaken for each other.
pub const CODE_ALPHABET: &str = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
const ROOM_CODE_LENGTH: usize = 7;
const REPLAY_ID_LENGTH: usize = 12;
/// 128 bits.
const TOKEN_LENGTH: usize = 26;
/// Seeds are read off the end screen and typed in again, so they have at most twelve digits.
const SEEDS: u64 = 1_000_000_000_000;
pub(crate) const SECONDS_PER_DAY: u64 = 86_400;

/// A cryptographic generator, since what it draws is all that guards a room or a seat.
pub(crate) struct TokenRng(ChaCha20Rng);

impl TokenRng {
    pub(crate) fn new(entropy: [u8; 32]) -> Self {
        Self(ChaCha20Rng::from_seed(entropy))
    }

    /// Seeded by the operating system.
    pub(crate) fn from_system() -> Result<Self, getrandom::Error> {
        let mut entropy = [0; 32];
        getrandom::fill(&mut entropy).map(|()| Self::new(entropy))
    }

    pub(crate) fn entropy(&mut self) -> [u8; 32] {
        let mut entropy = [0; 32];
        self.0.fill_bytes(&mut entropy);
        entropy
    }

    pub(crate) fn room_code(&mut self, shard: char) -> String {
        format!("{shard}{}", self.letters(ROOM_CODE_LENGTH - 1))
    }

    pub(crate) fn replay_id(&mut self, shard: char) -> String {
        format!("{shard}{}", self.letters(REPLAY_ID_LENGTH - 1))
    }

    pub(crate) fn token(&mut self) -> String {
        self.letters(TOKEN_LENGTH)
    }

    pub(crate) fn seed(&mut self) -> u64 {
        self.0.next_u64() % SEEDS
    }

    fn letters(&mut self, count: usize) -> String {
        let alphabet = CODE_ALPHABET.as_bytes();
        let mut letter = || alphabet[(self.0.next_u64() % alphabet.len() as u64) as usize];
        (0..count).map(|_| char::from(letter())).collect()
    }
}

/// The same on every server for one UTC day.
pub fn daily_seed(unix_seconds: u64) -> u64 {
    TokenRng(ChaCha20Rng::seed_from_u64(unix_seconds / SECONDS_PER_DAY)).seed()
}

/// Reads a code as people type it: in any case, with spaces or dashes.
pub(crate) fn parse_room_code(typed: &str) -> Option<String> {
    parse(typed, ROOM_CODE_LENGTH)
}

/// What this returns is safe as a file's name.
pub(crate) fn parse_replay_id(typed: &str) -> Option<String> {
    parse(typed, REPLAY_ID_LENGTH)
}

fn parse(typed: &str, length: usize) -> Option<String> {
    let code = typed.replace(|c: char| c == '-' || c.is_whitespace(), "").to_ascii_uppercase();
    (code.len() == length && code.chars().all(|c| CODE_ALPHABET.contains(c))).then_some(code)
}

/// Compares in a time that does not tell how much of a guess was right.
pub(crate) fn is_same_secret(secret: &str, guess: &str) -> bool {
    subtle::ConstantTimeEq::ct_eq(secret.as_bytes(), guess.as_bytes()).into()
}

/// Keyboards compose accented letters in different ways, so both sides are normalised.
pub(crate) fn is_same_password(password: &str, guess: &str) -> bool {
    let nfc = icu_normalizer::ComposingNormalizerBorrowed::new_nfc();
    is_same_secret(&nfc.normalize(password), &nfc.normalize(guess))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_names_its_shard_and_is_read_however_it_is_typed() {
        let code = TokenRng::new([1; 32]).room_code('K');
        assert!(code.starts_with('K'));
        let typed = format!(" {}-{} ", &code[..3], code[3..].to_lowercase());
        assert_eq!(parse_room_code(&typed), Some(code));
    }

    #[test]
    fn a_path_is_no_replay_id() {
        assert_eq!(parse_replay_id("../arena.db."), None);
    }

    #[test]
    fn the_daily_seed_changes_at_midnight_utc() {
        let midnight = 20_000 * SECONDS_PER_DAY;
        assert_eq!(daily_seed(midnight), daily_seed(midnight + SECONDS_PER_DAY - 1));
        assert_ne!(daily_seed(midnight), daily_seed(midnight - 1));
    }
}
