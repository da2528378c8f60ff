//! Works out which keys are held, also in terminals that never say when one is let go.
//!
//! Such a terminal sends a key once, pauses, and then repeats it, until it is let go or any other
//! key is pressed. So a lone press is one step, a quick repeat is a hold, and a hold whose repeats
//! another key has cut off is carried on for as long as keys keep coming.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use arena_protocol::Dir;
use crossterm::event::KeyCode;

use super::keys::Command;

/// The time between two repeats. Fingers are slower, and anything faster came in one packet.
const REPEAT: Range<Duration> = Duration::from_millis(4)..Duration::from_millis(95);
/// Longer than the pause before repeats begin.
const CARRY: Duration = Duration::from_millis(700);
/// How long a pressed ability or wall key waits for its cooldown.
const BUFFER: Duration = Duration::from_millis(300);
const MOST_QUEUED_STEPS: usize = 4;

#[derive(Debug, Default)]
pub(super) struct Steering {
    /// Whether the terminal has shown that it reports releases.
    pub has_releases: bool,
    pub auto_attack: bool,
    /// The way of the latest step, which is also that of a dash.
    pub heading: Dir,
    /// Keys that are truly down.
    down: Vec<(KeyCode, Command)>,
    /// Steps that presses have earned.
    steps: VecDeque<Dir>,
    /// A walk that is presumed, and until when.
    walk: Option<(Dir, Duration)>,
    attack_until: Duration,
    /// One-off commands, and until when each is tried.
    buffered: Vec<(Command, Duration)>,
    last_press: Option<(Command, Duration)>,
}

impl Steering {
    pub fn press(&mut self, code: KeyCode, command: Command, now: Duration) {
        // For these three a terminal keeps to the old ways, so that a shell can still be used.
        let is_tracked = !matches!(code, KeyCode::Enter | KeyCode::Tab | KeyCode::Backspace);
        if self.has_releases && is_tracked {
            self.press_tracked(physical(code), command, now);
        } else {
            self.press_untracked(command, now);
        }
    }

    pub fn release(&mut self, code: KeyCode) {
        self.down.retain(|&(key, _)| key != physical(code));
    }

    /// For when the keys go elsewhere: to a menu, to the chat or to another window.
    pub fn let_go(&mut self) {
        let Self { has_releases, auto_attack, heading, .. } = *self;
        *self = Self { has_releases, auto_attack, heading, ..Self::default() };
    }

    /// The way in which the player wants to step now.
    pub fn direction(&self, now: Duration) -> Option<Dir> {
        let held = self.down.iter().fold((0, 0), |(x, y), &(_, command)| match command {
            // Of two opposite keys, the later wins.
            Command::Move(dir) | Command::Run(dir) => {
                let (dx, dy) = dir.delta();
                (if dx == 0 { x } else { dx }, if dy == 0 { y } else { dy })
            }
            _ => (x, y),
        });
        let presumed = self.walk.filter(|&(_, until)| now < until).map(|(dir, _)| dir);
        Dir::of_signs(held.0, held.1).or(self.steps.front().copied()).or(presumed)
    }

    /// The step that [`Self::direction`] asked for was taken.
    pub fn stepped(&mut self) {
        self.steps.pop_front();
    }

    /// That step cannot be taken.
    pub fn blocked(&mut self) {
        self.steps.clear();
        self.walk = None;
    }

    pub fn is_attacking(&self, now: Duration) -> bool {
        now < self.attack_until || self.down.iter().any(|&(_, command)| command == Command::Attack)
    }

    /// Offers each waiting command to `perform`, which says whether that was the end of it.
    pub fn drain(&mut self, now: Duration, mut perform: impl FnMut(Command) -> bool) {
        self.buffered.retain(|&(command, until)| now < until && !perform(command));
    }

    pub fn queue(&mut self, command: Command, now: Duration) {
        self.buffered.retain(|&(waiting, _)| waiting != command);
        self.buffered.push((command, now + BUFFER));
    }

    fn press_tracked(&mut self, key: KeyCode, command: Command, now: Duration) {
        if self.down.iter().any(|&(down, _)| down == key) {
            return;
        }
        self.down.push((key, command));
        match command {
            // Even the briefest press is a step.
            Command::Move(dir) | Command::Run(dir) => {
                (self.heading, self.walk, self.steps) = (dir, None, [dir].into());
            }
            _ => self.queue(command, now),
        }
    }

    fn press_untracked(&mut self, command: Command, now: Duration) {
        let last = self.last_press.replace((command, now));
        let since_same = last.filter(|&(last, _)| last == command).map(|(_, at)| now - at);
        let walking = self.walk.filter(|&(_, until)| now < until);
        let repeats = since_same.is_some_and(|gap| REPEAT.contains(&gap));
        // The key that was repeating until this one came, and is probably still down.
        let cut_off = last.filter(|&(last, at)| last != command && now - at < REPEAT.end);
        match command {
            Command::Move(dir) => {
                let goes_on = walking.is_some_and(|(way, _)| way == dir) && since_same.is_some();
                let turns = walking.is_some() && matches!(cut_off, Some((Command::Move(_), _)));
                self.walk = match () {
                    () if repeats || goes_on => Some((dir, now + REPEAT.end)),
                    // Rolling from key to key skips the pause before the new one repeats.
                    () if turns => Some((dir, now + CARRY)),
                    () => None,
                };
                if self.walk.is_some() {
                    self.steps.truncate(usize::from(!turns));
                } else if self.steps.len() < MOST_QUEUED_STEPS {
                    self.steps.push_back(dir);
                }
                self.heading = dir;
            }
            Command::Run(dir) => {
                (self.heading, self.walk) = (dir, Some((dir, Duration::MAX)));
                self.steps.clear();
            }
            Command::Stop => return self.let_go(),
            _ => {
                // A wall is dug or built from where the hero stands.
                let carried = walking.filter(|_| !matches!(command, Command::Wall(_)));
                self.walk = carried.map(|(dir, until)| (dir, until.max(now + CARRY)));
                if !repeats {
                    self.queue(command, now);
                }
            }
        }
        if command == Command::Attack && repeats {
            self.attack_until = now + REPEAT.end;
        } else if now < self.attack_until {
            self.attack_until = now + CARRY;
        }
    }
}

/// A key is the same key whether or not Shift came or went while it was down.
fn physical(code: KeyCode) -> KeyCode {
    let KeyCode::Char(letter) = code else { return code };
    KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter))
}
