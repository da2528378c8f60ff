//! The records inside a replay. Each is a tag, a length and a payload, so an unknown one is skipped.

use std::sync::Arc;

use arena_protocol::SeatId;
use arena_sim::{Content, Recruit, Setup, Sim};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Record<'a> {
    /// [`Provenance`] as JSON.
    Provenance(&'a [u8]),
    /// One of the operator's content files: its name, a zero byte, and its bytes.
    ContentFile(&'a [u8]),
    /// [`Opening`] as JSON.
    Opening(&'a [u8]),
    /// A Request for the next tick, as a client's frame.
    Request(SeatId, &'a [u8]),
    /// Any other input for the next tick, as JSON.
    Input(&'a [u8]),
    /// What a spectator is sent for one tick. The first is for the state before any tick.
    Frame(&'a [u8]),
    /// Of the sim's whole state after the last frame, hidden things included.
    Hash(u64),
    /// Nothing is missing up to here. A descent can still go on after its victory.
    End,
    /// Of a later version, with its tag.
    Unknown(u8, &'a [u8]),
}

impl<'a> Record<'a> {
    pub fn write(self, out: &mut Vec<u8>) {
        let (tag, head, body): (u8, &[u8], &[u8]) = match self {
            Self::Provenance(json) => (0, &[], json),
            Self::ContentFile(file) => (1, &[], file),
            Self::Opening(json) => (2, &[], json),
            Self::Request(seat, frame) => (3, &[seat.0], frame),
            Self::Input(json) => (4, &[], json),
            Self::Frame(frame) => (5, &[], frame),
            Self::Hash(hash) => (6, &hash.to_le_bytes(), &[]),
            Self::End => (7, &[], &[]),
            Self::Unknown(tag, payload) => (tag, &[], payload),
        };
        out.push(tag);
        let mut length = head.len() + body.len();
        while length >= 0x80 {
            out.push(length as u8 | 0x80);
            length >>= 7;
        }
        out.push(length as u8);
        out.extend_from_slice(head);
        out.extend_from_slice(body);
    }

    pub fn read(bytes: &mut &'a [u8]) -> Option<Self> {
        let tag = *bytes.split_off_first()?;
        let digits = bytes.iter().take(4).position(|byte| byte & 0x80 == 0)?;
        let digits = bytes.split_off(..=digits)?.iter();
        let length = digits.rfold(0, |length, digit| length << 7 | usize::from(digit & 0x7F));
        let payload = bytes.split_off(..length)?;
        Some(match tag {
            0 => Self::Provenance(payload),
            1 => Self::ContentFile(payload),
            2 => Self::Opening(payload),
            3 => Self::Request(SeatId(*payload.first()?), &payload[1..]),
            4 => Self::Input(payload),
            5 => Self::Frame(payload),
            6 => Self::Hash(u64::from_le_bytes(payload.try_into().ok()?)),
            7 => Self::End,
            _ => Self::Unknown(tag, payload),
        })
    }
}

/// Read before anything that depends on the rules.
#[derive(Serialize, Deserialize)]
pub(super) struct Provenance {
    pub rules: u32,
    pub release: String,
}

/// How the run's sim was made.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Opening {
    New { setup: Setup, party: Vec<Recruit> },
    Resumed { checkpoint: serde_json::Value },
}

impl Opening {
    pub fn start(&self, content: Arc<Content>) -> anyhow::Result<Sim> {
        Ok(match self {
            Self::New { setup, party } => Sim::new(content, setup.clone(), party),
            Self::Resumed { checkpoint } => {
                Sim::resume(content, &Deserialize::deserialize(checkpoint)?)?
            }
        })
    }
}
