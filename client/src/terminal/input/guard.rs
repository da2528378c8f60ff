//! Keeps a press that was meant for one thing from choosing whatever has taken its place.

use std::time::Duration;

/// A page that appears by itself in a fight takes this long to notice.
const AFTER_APPEARING: Duration = Duration::from_millis(600);
/// The longest gap in a double press.
const AFTER_CHOICE: Duration = Duration::from_millis(300);
/// Somebody who is still pressing after this long means it.
const MAX_BLOCK: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PressGuard {
    armed_at: Duration,
    last_press: Duration,
    /// How long the player must press nothing before a press counts.
    pause: Duration,
}

impl PressGuard {
    pub fn page_appeared(&mut self, now: Duration) {
        *self = Self { armed_at: now, last_press: now, pause: AFTER_APPEARING };
    }

    pub fn choice_made(&mut self, now: Duration) {
        *self = Self { armed_at: now, last_press: now, pause: AFTER_CHOICE };
    }

    /// Whether a press that would choose something is to be ignored.
    pub fn blocks_choice(&mut self, now: Duration) -> bool {
        let blocks = now < (self.last_press + self.pause).min(self.armed_at + MAX_BLOCK);
        if blocks {
            self.last_press = now;
        }
        blocks
    }

    /// The same for the arrows. They also build walls, so a page that has just appeared ignores
    /// them. After a choice they show that the next press is deliberate.
    pub fn blocks_navigation(&mut self, now: Duration) -> bool {
        if self.pause == AFTER_CHOICE {
            *self = Self::default();
        }
        self.blocks_choice(now)
    }
}
