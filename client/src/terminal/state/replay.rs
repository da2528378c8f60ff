//! Plays a recorded run, by feeding its frames to a [`RoomClient`] that has no seat.

use std::ops::Range;
use std::time::Duration;

use arena_protocol::{TICKS_PER_SECOND, Tick};

use super::RoomClient;
use crate::link::ReplayTarget;
use crate::{Link, Session};

/// Frames hold only changes, so rewinding starts from a copy of the client that is kept this often.
const SNAPSHOT_FRAMES: usize = 900;
const SPEEDS: [f64; 5] = [0.5, 1.0, 2.0, 4.0, 8.0];

/// How long before a moment its replay opens.
const LEAD_IN: Tick = 4 * TICKS_PER_SECOND;

pub(crate) struct Replay {
    pub client: RoomClient,
    pub is_paused: bool,
    /// Why the recording ends early, if it does.
    pub problem: Option<String>,
    bytes: Vec<u8>,
    frames: Vec<Range<usize>>,
    /// How many frames the client has received.
    played: usize,
    /// The same with its fraction, as of `updated_at`.
    position: f64,
    updated_at: Duration,
    speed: usize,
    snapshots: Vec<RoomClient>,
}

impl Replay {
    /// `bytes` holds each frame after its length, which is four bytes, little-endian.
    pub fn new(
        bytes: Vec<u8>,
        problem: Option<String>,
        link: Link,
        now: Duration,
    ) -> Result<Self, String> {
        let (mut frames, mut start) = (Vec::new(), 0);
        while let Some((length, rest)) = bytes[start..].split_first_chunk()
            && let Some(frame) = rest.get(..u32::from_le_bytes(*length) as usize)
        {
            frames.push(start + 4..start + 4 + frame.len());
            start += 4 + frame.len();
        }
        let session = Session::new(link.hello(""));
        let mut replay = Self {
            client: RoomClient::new(link, session),
            is_paused: false,
            problem,
            bytes,
            frames,
            played: 0,
            position: 1.0,
            updated_at: now,
            speed: 1,
            snapshots: Vec::new(),
        };
        replay.play_to(1, now);
        match replay.client.session.catalogue().and(replay.client.session.view()) {
            Some(_) => Ok(replay),
            None => Err("This replay cannot be read.".to_owned()),
        }
    }

    /// The ticks that have been played, and those of the whole run.
    pub fn progress(&self) -> (u32, u32) {
        (self.played.saturating_sub(1) as u32, self.frames.len().saturating_sub(1) as u32)
    }

    pub fn is_over(&self) -> bool {
        self.played == self.frames.len()
    }

    pub fn speed(&self) -> f64 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Plays the frames that are due.
    pub fn update(&mut self, now: Duration) {
        let elapsed = now.saturating_sub(std::mem::replace(&mut self.updated_at, now));
        if !self.is_paused {
            self.advance(elapsed.as_secs_f64() * self.speed(), now);
        }
    }

    /// Goes from the start to shortly before the target's moment, and follows its hero.
    pub fn seek(&mut self, target: &ReplayTarget, now: Duration) {
        let first = self.client.session.view().map_or(0, |view| view.tick);
        let ticks = target.tick.saturating_sub(first.saturating_add(LEAD_IN));
        self.skip(f64::from(ticks) / f64::from(TICKS_PER_SECOND), now);
        self.client.followed = target.seat;
    }

    /// Jumps forwards or backwards, up to either end.
    pub fn skip(&mut self, seconds: f64, now: Duration) {
        // Received as of long ago, so that the skipped frames' effects have ended.
        self.advance(seconds, Duration::ZERO);
        self.updated_at = now;
    }

    fn advance(&mut self, seconds: f64, now: Duration) {
        let position = self.position + seconds * f64::from(TICKS_PER_SECOND);
        self.position = position.clamp(1.0, self.frames.len() as f64);
        self.play_to(self.position as usize, now);
    }

    fn play_to(&mut self, target: usize, now: Duration) {
        if target < self.played {
            let (index, followed) = (target / SNAPSHOT_FRAMES, self.client.followed);
            self.client = self.snapshots[index].clone();
            self.played = index * SNAPSHOT_FRAMES;
            self.play_to(target, now);
            self.client.followed = followed;
        }
        while self.played < target.min(self.frames.len()) {
            if self.played == self.snapshots.len() * SNAPSHOT_FRAMES {
                self.snapshots.push(self.client.clone());
            }
            match self.client.receive(&self.bytes[self.frames[self.played].clone()], now) {
                Ok(_) => self.played += 1,
                Err(error) => {
                    self.problem = Some(format!("The replay is damaged from here on: {error}."));
                    self.frames.truncate(self.played);
                }
            }
        }
    }
}
