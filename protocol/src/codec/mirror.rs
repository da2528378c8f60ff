//! The reading end: rebuilds the server's View from its frames.

use std::sync::Arc;

use super::bits::BitReader;
use super::motion::Op;
use super::plain::from_server;
use super::{WireError, checksum, messages, own_stream, section, section::tag, tiles, warnings};
use crate::{Actor, Event, Hero, Own, ServerMessage, Terrain, View, Warning};

/// A client's copy of what the server has sent.
#[derive(Clone, Debug, Default)]
pub struct Mirror {
    view: Option<View>,
    own: Option<Own>,
}

/// What one frame brought.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Update {
    pub messages: Vec<ServerMessage>,
    pub events: Vec<Event>,
    /// The View is new, by a delta or by a snapshot.
    pub ticked: bool,
    /// The View was replaced, so nothing should glide from the one before.
    pub snapshot: bool,
    /// A checksum differed: ask for a snapshot with `ClientMessage::Resync`.
    pub desynced: bool,
}

impl Mirror {
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    /// The last that was sent. It outlives the seat: the room's state says who is seated.
    pub fn own(&self) -> Option<&Own> {
        self.own.as_ref()
    }

    /// After an error the frame may be half applied, and only a snapshot mends that.
    pub fn apply(&mut self, mut frame: &[u8]) -> Result<Update, WireError> {
        let mut update = Update::default();
        while !frame.is_empty() {
            let (tag, body) = section::read(&mut frame)?;
            self.apply_section(tag, body, &mut update)?;
        }
        Ok(update)
    }

    fn apply_section(
        &mut self,
        tag: u8,
        body: &[u8],
        update: &mut Update,
    ) -> Result<(), WireError> {
        let view = self.view.as_mut().ok_or(WireError::NoBaseline);
        let own = self.own.as_mut().ok_or(WireError::NoBaseline);
        match tag {
            tag::SNAPSHOT => {
                let mut view: View = from_server(body)?;
                view.terrain = Terrain::unknown(view.terrain.width, view.terrain.height);
                self.view = Some(view);
                (update.ticked, update.snapshot) = (true, true);
            }
            tag::MOTION => {
                let (view, mut bits) = (view?, BitReader::new(body));
                view.tick = view.tick.wrapping_add(1);
                while !bits.is_done() {
                    update.events.extend(Op::read(view, &mut bits)?.apply(view));
                }
                update.ticked = true;
            }
            tag::TILES => tiles::apply(&mut view?.terrain.tiles, body)?,
            tag::ACTOR => insert(&mut view?.actors, from_server(body)?, |new: &Actor| new.id),
            tag::WARNING => {
                let View { tick, warnings, .. } = view?;
                insert(warnings, warnings::read(*tick, body)?, |new: &Warning| new.id);
            }
            tag::HEROES => view?.heroes = from_server(body)?,
            tag::HERO => insert(&mut view?.heroes, from_server(body)?, |new: &Hero| new.seat),
            tag::RUN => view?.run = from_server(body)?,
            tag::LIT => view?.run.lit = from_server(body)?,
            tag::EVENT => update.events.push(from_server(body)?),
            tag::CHECKSUM => update.desynced |= checksum::differs(view?, body)?,
            tag::OWN => self.own = Some(from_server(body)?),
            tag::VITALS => {
                let vitals = &mut own?.vitals;
                *vitals = own_stream::read_vitals(*vitals, view?.tick, body)?;
            }
            tag::KIT => own?.kit = from_server(body)?,
            tag::STATS => Arc::make_mut(&mut own?.sheet).stats = from_server(body)?,
            tag::GROWTH => {
                let sheet = Arc::make_mut(&mut own?.sheet);
                (sheet.classes, sheet.perks) = from_server(body)?;
            }
            tag::ITEMS => {
                let sheet = Arc::make_mut(&mut own?.sheet);
                (sheet.items, sheet.capacity) = from_server(body)?;
            }
            tag::OFFER => Arc::make_mut(&mut own?.sheet).offer = from_server(body)?,
            _ => update.messages.extend(messages::read_message(tag, body)?),
        }
        Ok(())
    }
}

/// Keeps the list ordered by id, and replaces an item with the same one.
fn insert<T, Id: Ord>(list: &mut Vec<T>, item: T, id: impl Fn(&T) -> Id) {
    match list.binary_search_by_key(&id(&item), id) {
        Ok(place) => list[place] = item,
        Err(place) => list.insert(place, item),
    }
}
