//! One award for each hero, for what sets them most apart from their friends.

use std::cmp::Reverse;

use arena_protocol::{Award, SeatId, Tick, filled};

use crate::rules::chronicle::ledger::Ledger;
use crate::rules::deeds::DeedKind::{self, *};

struct AwardKind {
    title: &'static str,
    deeds: &'static [DeedKind],
    /// The amount on one depth that is worth a remark. It makes different deeds comparable.
    notable: u32,
    /// `#` stands for the amount, and `~` for a plural's "s".
    text: &'static str,
}

const fn kind(
    title: &'static str,
    deeds: &'static [DeedKind],
    notable: u32,
    text: &'static str,
) -> AwardKind {
    AwardKind { title, deeds, notable, text }
}

const KINDS: [AwardKind; 16] = [
    kind("Lifesaver", &[Revive], 2, "Revived a friend # time~"),
    kind("Guardian", &[Save], 3, "Saved a friend from an attack # time~"),
    kind("Human shield", &[Guard], 1, "Took # blow~ meant for a friend"),
    kind("Matador", &[Stun], 2, "Stunned # charge~ with a wall"),
    kind("Courier", &[Carry], 3, "Carried # attack~ back to the boss"),
    kind("Line breaker", &[Tether, Pin], 4, "Broke # tether~ or pin~"),
    kind("Spoilsport", &[Interrupt], 6, "Interrupted # attack~"),
    kind("Mender", &[Heal], 400, "Healed friends for #"),
    kind("Restless spirit", &[GhostWork], 5, "Did # chore~ as a ghost"),
    kind("Mason", &[Block], 8, "Stopped # attack~ with walls"),
    kind("Prospector", &[Break], 5, "Broke open # of the cave's surprises"),
    kind("Slayer", &[Damage], 9000, "Dealt # damage"),
    kind("Closer", &[Finish], 2, "Struck the last blow on a boss # time~"),
    kind("Daredevil", &[NearMiss], 40, "Escaped # attack~ by one tile"),
    kind("Miner", &[Dig], 40, "Dug # tile~"),
    kind("Hard knocks", &[Fall], 8, "Went down # time~ for the party"),
];

/// No title is given twice while a hero has another to their name. `end` is the run's last tick.
pub(super) fn awards(ledger: &Ledger, seats: &[SeatId], depth: u16, end: Tick) -> Vec<Award> {
    let mut candidates = Vec::new();
    for kind in &KINDS {
        let of = |seat| ledger.counts(kind.deeds).filter(move |(key, _)| key.seat == Some(seat));
        let amount = |seat| of(seat).map(|(_, count)| u64::from(count.total)).sum::<u64>();
        let most = seats.iter().map(|&seat| amount(seat)).max().unwrap_or(0);
        for &seat in seats.iter().filter(|&&seat| amount(seat) > 0) {
            let remark = amount(seat) * 1000 / (u64::from(kind.notable) * u64::from(depth));
            let merit = remark * amount(seat) / most;
            let tick = of(seat).filter_map(|(_, count)| count.best).max().map_or(end, |it| it.1);
            let plural = if amount(seat) == 1 { "" } else { "s" };
            let text = kind.text.replace('#', &amount(seat).to_string()).replace('~', plural);
            let text = if amount(seat) == 1 { text.replace("1 time", "once") } else { text };
            candidates.push((merit, filled!(Award { seat, title: kind.title.into(), text, tick })));
        }
    }
    candidates.sort_by_key(|&(merit, _)| Reverse(merit));
    let present = |&seat: &SeatId| {
        let (title, text) = ("Moral support".into(), "Was there to the end".into());
        filled!(Award { seat, title, text, tick: end })
    };

    let mut awards: Vec<Award> = Vec::new();
    let candidates = || candidates.iter().map(|(_, award)| award.clone());
    for award in candidates() {
        if awards.iter().all(|given| given.seat != award.seat && given.title != award.title) {
            awards.push(award);
        }
    }
    for award in candidates().chain(seats.iter().map(present)) {
        if awards.iter().all(|given| given.seat != award.seat) {
            awards.push(award);
        }
    }
    awards.sort_by_key(|award| award.seat);
    awards
}
