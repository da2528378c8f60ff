//! The one owner of held keys and mouse buttons, also in terminals that report no key releases.
//!
//! Such a terminal sends a key once, pauses, and then repeats it until it is released or another
//! key is pressed. So a lone press is one step and a quick repeat is a hold. A hold whose repeats
//! another key has interrupted is assumed to go on for as long as keys keep coming.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use arena_protocol::{Dir, Pos};
use crossterm::event::KeyCode;

use super::keys::{Command, physical};

/// The time between two repeats. Fingers are slower, and anything faster came in one packet.
const REPEAT: Range<Duration> = Duration::from_millis(4)..Duration::from_millis(95);
/// Longer than the pause before repeats begin.
const ASSUMED_HOLD: Duration = Duration::from_millis(700);
/// How long a pressed ability or wall key waits for its cooldown.
const BUFFER: Duration = Duration::from_millis(300);
/// A wall key that is down for this long is held, and not tapped.
const WALL_HOLD: Duration = Duration::from_millis(250);
/// A mouse that has not moved for this long no longer aims.
const POINTER_TIMEOUT: Duration = Duration::from_secs(3);
const MAX_QUEUED_STEPS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pointer {
    /// The tile under the mouse.
    pub tile: Option<Pos>,
    pub moved_at: Duration,
    pub is_attacking: bool,
    /// While the right button is down, the direction from the hero to the mouse.
    pub wall: Option<Dir>,
}

impl Pointer {
    pub fn target(self, now: Duration) -> Option<Pos> {
        self.tile.filter(|_| self.is_attacking || now < self.moved_at + POINTER_TIMEOUT)
    }
}

/// The latest press of a wall key. Holding the key goes on in the same way, and never undoes it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallPress {
    pub dir: Dir,
    pub digs: bool,
    pub at: Duration,
    /// The tile that was dug last, which a tunnelling hero steps into.
    pub dug: Option<Pos>,
}

#[derive(Debug, Default)]
pub(crate) struct HeldInput {
    /// Whether the terminal has shown that it reports releases.
    pub has_releases: bool,
    pub auto_attack: bool,
    /// The direction of the latest step, and so of a dash.
    pub heading: Dir,
    pub pointer: Pointer,
    pub wall_press: Option<WallPress>,
    /// Keys that are down, in a terminal that reports releases.
    down: Vec<(KeyCode, Command)>,
    /// Steps from single presses that are yet to be taken.
    steps: VecDeque<Dir>,
    /// A move key that is assumed to be held, and until when.
    walk: Option<(Dir, Duration)>,
    attack_until: Duration,
    /// The same for a wall key.
    wall: Option<(Dir, Duration)>,
    /// One-off commands, each with the time in which it is tried.
    buffered: Vec<(Command, Range<Duration>)>,
    last_press: Option<(Command, Duration)>,
}

impl HeldInput {
    pub fn press(&mut self, code: KeyCode, command: Command, now: Duration) {
        // The kitty keyboard protocol reports no release for these three.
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

    /// For when input goes to a menu, the chat or another window, or the run stops.
    pub fn release_all(&mut self) {
        self.release_assumed();
        self.down.clear();
        (self.pointer.is_attacking, self.pointer.wall) = (false, None);
    }

    /// Keeps only what is known to be down, and so will be reported when it is released.
    pub fn release_assumed(&mut self) {
        let Self { has_releases, auto_attack, heading, pointer, .. } = *self;
        let down = std::mem::take(&mut self.down);
        *self = Self { has_releases, auto_attack, heading, pointer, down, ..Self::default() };
    }

    /// The direction in which the player wants to step now.
    pub fn direction(&self, now: Duration) -> Option<Dir> {
        let held = self.down.iter().fold((0, 0), |(x, y), &(_, command)| match command {
            // Of two opposite keys, the later wins.
            Command::Move(dir) | Command::Run(dir) => {
                let (dx, dy) = dir.delta();
                (if dx == 0 { x } else { dx }, if dy == 0 { y } else { dy })
            }
            _ => (x, y),
        });
        let assumed = self.walk.filter(|&(_, until)| now < until).map(|(dir, _)| dir);
        Dir::of_signs(held.0, held.1).or(self.steps.front().copied()).or(assumed)
    }

    /// The step that [`Self::direction`] asked for was taken.
    pub fn stepped(&mut self) {
        self.steps.pop_front();
    }

    /// That step cannot be taken.
    pub fn blocked(&mut self) {
        self.steps.clear();
        self.walk = None;
        self.wall.take_if(|&mut (_, until)| until == Duration::MAX);
    }

    /// The press that a held wall key or mouse button continues, with the direction held now.
    pub fn held_wall(&self, now: Duration) -> Option<WallPress> {
        let press = self.wall_press?;
        let is_down = self.down.iter().any(|&(_, command)| command == Command::Wall(press.dir));
        let is_assumed = self.wall.is_some_and(|(dir, until)| dir == press.dir && now < until);
        let is_pending =
            self.buffered.iter().any(|(command, _)| matches!(command, Command::Wall(_)));
        let is_hold = now >= press.at + WALL_HOLD || self.direction(now).is_some();
        let dir = self.pointer.wall.or((is_down || is_assumed).then_some(press.dir))?;
        (is_hold && !is_pending).then_some(WallPress { dir, ..press })
    }

    pub fn is_attacking(&self, now: Duration) -> bool {
        now < self.attack_until || self.down.iter().any(|&(_, command)| command == Command::Attack)
    }

    /// Offers each waiting command to `perform`, which returns whether it is done with it.
    pub fn drain(&mut self, now: Duration, mut perform: impl FnMut(Command) -> bool) {
        self.buffered
            .retain(|(command, time)| now < time.start || now < time.end && !perform(*command));
    }

    pub fn queue(&mut self, command: Command, from: Duration) {
        self.buffered.retain(|(waiting, _)| *waiting != command);
        self.buffered.push((command, from..from + BUFFER));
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
                    () if turns => Some((dir, now + ASSUMED_HOLD)),
                    () => None,
                };
                if self.walk.is_some() {
                    self.steps.truncate(usize::from(!turns));
                } else if self.steps.len() < MAX_QUEUED_STEPS {
                    self.steps.push_back(dir);
                }
                (self.heading, self.wall) = (dir, None);
            }
            Command::Run(dir) => {
                self.wall.take_if(|_| self.heading != dir);
                (self.heading, self.walk) = (dir, Some((dir, Duration::MAX)));
                self.steps.clear();
            }
            Command::Stop => return self.release_all(),
            Command::Wall(dir) => self.press_wall_untracked(dir, since_same, now),
            _ => {
                self.walk = walking.map(|(dir, until)| (dir, until.max(now + ASSUMED_HOLD)));
                if !repeats {
                    self.queue(command, now);
                }
            }
        }
        if command == Command::Attack && repeats {
            self.attack_until = now + REPEAT.end;
        } else if now < self.attack_until {
            self.attack_until = now + ASSUMED_HOLD;
        }
    }

    fn press_wall_untracked(&mut self, dir: Dir, since_same: Option<Duration>, now: Duration) {
        let command = Command::Wall(dir);
        // A run goes on beside the line that it lays. Any other walk stops behind its wall.
        let is_beside = |way: Dir| way.turned(2) == dir || way.turned(-2) == dir;
        self.walk = self.walk.filter(|&(way, until)| until == Duration::MAX && is_beside(way));
        self.wall = self.walk.map(|(_, until)| (dir, until));
        match since_same {
            Some(gap) if REPEAT.contains(&gap) => {
                // The press before this one was the first repeat, and no second tap.
                self.buffered.retain(|(waiting, time)| *waiting != command || time.start <= now);
                self.wall = self.wall.or(Some((dir, now + REPEAT.end)));
            }
            // A second tap looks like a first repeat, until it is clear that no other follows.
            Some(gap) if gap < ASSUMED_HOLD => self.queue(command, now + REPEAT.end),
            _ => self.queue(command, now),
        }
    }
}
