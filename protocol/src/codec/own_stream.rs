//! The sections that only one seat is sent.

use std::sync::Arc;

use super::bits::{BitReader, BitWriter, narrow};
use super::{WireError, plain, section, section::tag};
use crate::{Own, Ready, Sheet, Tick, Vitals};

const FIELDS: usize = 11;
/// Which of [`fields`] are ticks, and so are sent relative to the present.
const IS_TICK: [bool; FIELDS] =
    [true, true, false, true, true, true, true, true, false, false, false];
const ACK: usize = 10;
const CHANGE_ORDER: u32 = 3;

/// One for a connection. A fresh one sends everything.
#[derive(Clone, Debug, Default)]
pub struct OwnStream {
    baseline: Option<Own>,
}

impl OwnStream {
    /// Appends what has changed. It must follow the View of `tick` in the stream.
    pub fn write(&mut self, own: &Own, tick: Tick, frame: &mut Vec<u8>) {
        let Some(old) = &mut self.baseline else {
            self.baseline = Some(own.clone());
            return plain::write_section(frame, tag::OWN, own);
        };
        let Own { vitals, kit, sheet } = own;
        if old.vitals != *vitals {
            section::write(frame, tag::VITALS, |body| {
                write_vitals(old.vitals, *vitals, tick, body)
            });
            old.vitals = *vitals;
        }
        if old.kit != *kit {
            plain::write_section(frame, tag::KIT, kit);
            old.kit = *kit;
        }
        if !Arc::ptr_eq(&old.sheet, sheet) {
            write_sheet(&old.sheet, sheet, frame);
            old.sheet = Arc::clone(sheet);
        }
    }
}

fn write_sheet(old: &Sheet, new: &Sheet, frame: &mut Vec<u8>) {
    let Sheet { stats, classes, perks, items, capacity, offer } = new;
    if old.stats != *stats {
        plain::write_section(frame, tag::STATS, stats);
    }
    if (&old.classes, &old.perks) != (classes, perks) {
        plain::write_section(frame, tag::GROWTH, &(classes, perks));
    }
    if (&old.items, &old.capacity) != (items, capacity) {
        plain::write_section(frame, tag::ITEMS, &(items, capacity));
    }
    if old.offer != *offer {
        plain::write_section(frame, tag::OFFER, offer);
    }
}

/// A flag for the usual acknowledgement of one more Request, then each other change by its place.
fn write_vitals(old: Vitals, new: Vitals, now: Tick, body: &mut Vec<u8>) {
    let mut bits = BitWriter::new(body);
    let (mut old, new) = (fields(old), fields(new));
    if bits.flag(new[ACK] == old[ACK].wrapping_add(1)) {
        old[ACK] = new[ACK];
    }
    for field in (0..FIELDS).filter(|&field| old[field] != new[field]) {
        bits.number(field as u32, 0);
        bits.change(if IS_TICK[field] { now } else { old[field] }, new[field], CHANGE_ORDER);
    }
}

pub(super) fn read_vitals(old: Vitals, now: Tick, body: &[u8]) -> Result<Vitals, WireError> {
    let mut bits = BitReader::new(body);
    let mut values = fields(old);
    values[ACK] = values[ACK].wrapping_add(bits.flag()?.into());
    while !bits.is_done() {
        let field: usize = bits.number(0)?;
        let value = values.get_mut(field).ok_or(WireError::OutOfRange("a field of the vitals"))?;
        *value = bits.change(if IS_TICK[field] { now } else { *value }, CHANGE_ORDER)?;
    }
    let [step, attack, mana, wall, dash, first, second, potion, stone, potions, ack] = values;
    let ready = Ready { step, attack, wall, dash, abilities: [first, second], potion };
    Ok(Vitals { ack, ready, mana: narrow(mana)?, stone: narrow(stone)?, potions: narrow(potions)? })
}

/// Those that change most often come first, and so have the shortest codes.
fn fields(Vitals { ack, ready, mana, stone, potions }: Vitals) -> [u32; FIELDS] {
    let Ready { step, attack, wall, dash, abilities: [first, second], potion } = ready;
    [
        step,
        attack,
        mana.into(),
        wall,
        dash,
        first,
        second,
        potion,
        stone.into(),
        potions.into(),
        ack,
    ]
}
