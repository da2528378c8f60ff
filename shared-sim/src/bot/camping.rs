//! What a bot does in a camp: it visits the forge and perhaps the shrine, and then the stairs.

use arena_protocol::{Pos, TICKS_PER_SECOND, Tick};

use super::catalogue_index::MarkerKind;
use super::route::Goal;
use super::situation::Situation;
use crate::rng::Rng;

/// How long a bot stands at a station that offers it nothing.
const LOOKING_TIME: Tick = TICKS_PER_SECOND / 2;
/// The chance in 100 that a bot strikes a bargain.
const BARGAIN_PERCENT: u32 = 50;

pub(super) struct CampVisit {
    /// The stations still to visit, the next one last.
    stations: Vec<Pos>,
    /// When it came to the station, or last had an offer there.
    busy_at: Tick,
    /// The stairs that it takes, if the choice is left to it.
    pub favourite: Pos,
}

impl CampVisit {
    /// `None` outside a camp. A stand-in trades nothing, so it keeps away from the stations.
    pub fn begin(situation: &Situation, is_stand_in: bool, rng: &mut Rng) -> Option<Self> {
        let all = |kind| situation.markers_of(kind).map(|marker| marker.actor.pos);
        let favourite = *rng.pick(&all(MarkerKind::Route).collect::<Vec<_>>())?;
        let shrines = all(MarkerKind::Shrine).filter(|_| rng.percent(BARGAIN_PERCENT));
        let stations = shrines.chain(all(MarkerKind::Forge)).filter(|_| !is_stand_in).collect();
        Some(Self { stations, busy_at: situation.now, favourite })
    }

    /// `None` once it is ready to leave.
    pub fn next_station(&mut self, situation: &Situation) -> Option<Goal> {
        let station = Goal::within(*self.stations.last()?, 1);
        if !station.holds(situation, situation.pos) || situation.own.sheet.offer.is_some() {
            self.busy_at = situation.now;
        } else if situation.now > self.busy_at + LOOKING_TIME {
            self.stations.pop();
        }
        Some(station)
    }
}
