//! Who played a run, and so whose names its result bears and which board it is on.

use arena_protocol::{Board, Catalogue, Credit, Credits, Hero, Mode, Report, Tick};

use super::keys;
use super::member::{Member, all_seats};
use super::records::{HeroResult, RunFlags, Share};
use crate::words::{BoardWords, difficulty_word, mode_word, utc_date};

/// A seat counts if its hero was there for at least one part in this many of the longest stay.
const REAL_SHARE: Tick = 5;
/// Bounds a save while members come and go. The shortest share makes way.
const MAX_SHARES: usize = 32;

/// Adds one tick of `member` having `hero`. A stand-in's ticks count for whom it stands in.
pub(super) fn count_tick(shares: &mut Vec<Share>, member: &Member, hero: &Hero, of: &Catalogue) {
    let is_theirs = |share: &Share| share.member == member.id && share.seat == hero.seat;
    let index = shares.iter().position(is_theirs).unwrap_or_else(|| {
        if shares.len() == MAX_SHARES {
            shares.sort_by_key(|share| std::cmp::Reverse(share.ticks));
            shares.pop();
        }
        let (id, bot) = (member.id, member.is_bot());
        shares.push(Share { member: id, seat: hero.seat, bot, ..Share::default() });
        shares.len() - 1
    });
    let share = &mut shares[index];
    share.name.clone_from(&member.name);
    if let Some((device, _)) = &member.profile {
        share.device.get_or_insert_default().clone_from(device);
    }
    share.class.clone_from(&of.classes[hero.class.index()].entry.key);
    share.race.clone_from(&of.races[hero.race.index()].key);
    (share.level, share.ticks) = (hero.level, share.ticks.saturating_add(1));
}

pub(super) fn credits(
    shares: &[Share],
    report: &Report,
    flags: RunFlags,
    catalogue: &Catalogue,
) -> Credits {
    let players = by_seat(shares).into_iter().map(|(share, counted)| {
        let mut credit = Credit::default();
        (credit.seat, credit.name, credit.bot) = (share.seat, share.name.clone(), share.bot);
        (credit.class, credit.counted) = (keys::class(catalogue, &share.class), counted);
        credit
    });
    let mut credits = Credits::default();
    (credits.players, credits.assisted) = (players.collect(), flags.assisted);
    let counted = || credits.players.iter().filter(|credit| credit.counted);
    let has_a_person = counted().any(|credit| !credit.bot);
    credits.board = has_a_person.then(|| board(report, counted().count(), flags, catalogue));
    credits
}

/// The party as the hall of fame lists it.
pub(super) fn counted_heroes(shares: &[Share], catalogue: &Catalogue) -> Vec<HeroResult> {
    let heroes = counted_shares(shares).into_iter().map(|share| HeroResult {
        name: share.name.clone(),
        class: catalogue.classes[keys::class(catalogue, &share.class).index()].entry.name.clone(),
        race: catalogue.races[keys::race(catalogue, &share.race).index()].name.clone(),
        level: share.level,
        bot: share.bot,
    });
    heroes.collect()
}

/// The longest share of each seat that counts, in order of seat.
pub(super) fn counted_shares(shares: &[Share]) -> Vec<&Share> {
    by_seat(shares).into_iter().filter_map(|(share, counted)| counted.then_some(share)).collect()
}

/// The longest share of each seat, and whether the seat counts.
fn by_seat(shares: &[Share]) -> Vec<(&Share, bool)> {
    let of = |seat| shares.iter().filter(move |share| share.seat == seat);
    let stay = |seat| of(seat).map(|share| u64::from(share.ticks)).sum::<u64>();
    let longest_stay = all_seats().map(stay).max().unwrap_or(0);
    let longest = all_seats().filter_map(|seat| of(seat).max_by_key(|share| share.ticks));
    longest.map(|share| (share, stay(share.seat) * u64::from(REAL_SHARE) >= longest_stay)).collect()
}

fn board(report: &Report, players: usize, flags: RunFlags, catalogue: &Catalogue) -> Board {
    let (boss, difficulty) =
        (&catalogue.bosses[report.boss.index()], difficulty_word(report.difficulty));
    let (is_arena, day) = (report.mode == Mode::Arena, flags.daily.map(utc_date));
    let mut query = url::form_urlencoded::Serializer::new(String::new());
    query.append_pair("mode", mode_word(report.mode));
    query.extend_pairs(is_arena.then_some(("boss", &boss.key)));
    query.append_pair("difficulty", difficulty).append_pair("players", &players.to_string());
    query.extend_pairs(day.iter().map(|day| ("daily", day)));
    query.append_pair("rules", &arena_sim::RULES_VERSION.to_string());

    let words = BoardWords {
        daily: day.as_deref(),
        mode: Some(mode_word(report.mode)),
        boss: is_arena.then_some(&boss.name),
        difficulty: Some(difficulty),
        players: Some(players),
    };
    let mut board = Board::default();
    (board.name, board.query) = (words.parts().join(", "), query.finish());
    board
}
