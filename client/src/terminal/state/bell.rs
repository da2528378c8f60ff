//! A terminal has one sound, so each answer to a warning has its own rhythm of it.

use std::collections::VecDeque;
use std::time::Duration;

use arena_protocol::{Catalogue, Pos, View, WarningId};

use super::warnings::{Answer, threats};

const CALL: [u64; 3] = [0, 480, 720];

#[derive(Clone, Debug, Default)]
pub(crate) struct Bell {
    /// The warnings in the View that have been rung for.
    announced: Vec<WarningId>,
    rings: VecDeque<Duration>,
}

impl Bell {
    /// Rings for each party attack, and for a boss's other attacks once they cover the own hero.
    pub fn update(&mut self, view: &View, catalogue: &Catalogue, own: Pos, now: Duration) {
        self.announced.retain(|&id| view.warnings.iter().any(|warning| warning.id == id));
        for threat in threats(view, catalogue) {
            let is_party = threat.party_tag.is_some();
            let concerns = is_party || threat.is_from_boss() && threat.warning.area.contains(own);
            if concerns && !self.announced.contains(&threat.warning.id) {
                self.announced.push(threat.warning.id);
                // Two rhythms at once would sound like a third.
                if is_party || self.rings.is_empty() {
                    self.start(rhythm(threat.answer), now);
                }
            }
        }
    }

    /// A warning's rhythm goes first.
    pub fn ring_for_call(&mut self, now: Duration) {
        if self.rings.is_empty() {
            self.start(&CALL, now);
        }
    }

    fn start(&mut self, rhythm: &[u64], now: Duration) {
        self.rings = rhythm.iter().map(|&ms| now + Duration::from_millis(ms)).collect();
    }

    /// Whether a ring is due.
    pub fn poll(&mut self, now: Duration) -> bool {
        self.rings.pop_front_if(|at| *at <= now).is_some()
    }
}

/// In milliseconds. xterm drops a bell that follows another within 200.
fn rhythm(answer: Answer) -> &'static [u64] {
    match answer {
        Answer::StepOff => &[0],
        Answer::Wall => &[0, 240],
        Answer::Gather => &[0, 240, 480],
        Answer::KeepApart => &[0, 700],
    }
}
