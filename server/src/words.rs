//! How the database, the JSON routes and the server's sentences spell choices, boards and times.

use arena_protocol::{Difficulty, Gauges, Mode, RoomPhase, TICKS_PER_SECOND, Tick};

pub(crate) const MODES: [&str; 2] = ["arena", "descent"];
pub(crate) const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];

pub(crate) fn mode_word(mode: Mode) -> &'static str {
    MODES[mode as usize]
}

pub(crate) fn difficulty_word(difficulty: Difficulty) -> &'static str {
    DIFFICULTIES[difficulty as usize]
}

pub(crate) fn phase_word(phase: RoomPhase) -> &'static str {
    match phase {
        RoomPhase::Lobby => "lobby",
        RoomPhase::Playing => "playing",
        RoomPhase::Paused => "paused",
        RoomPhase::Ended => "ended",
    }
}

/// What selects a board, each part in the words of the JSON routes but for the boss's name.
pub(crate) struct BoardWords<'a> {
    pub daily: Option<&'a str>,
    pub mode: Option<&'a str>,
    pub boss: Option<&'a str>,
    pub difficulty: Option<&'a str>,
    pub players: Option<usize>,
}

impl BoardWords<'_> {
    /// The parts of its name, such as "The Cave Tyrant", "Easy" and "2 players".
    pub fn parts(&self) -> Vec<String> {
        let party = |count| if count == 1 { "solo".into() } else { format!("{count} players") };
        let parts = [
            self.daily.map(|day| format!("Daily run of {day}")),
            self.mode.filter(|mode| self.boss.is_none() || *mode != "arena").map(capitalized),
            self.boss.map(str::to_owned),
            self.difficulty.map(capitalized),
            self.players.map(party),
        ];
        parts.into_iter().flatten().collect()
    }
}

pub(crate) fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Such as `Al, Bo and Cy`.
pub(crate) fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<String> {
    Some(match Vec::from_iter(names).split_last()? {
        (only, []) => only.to_string(),
        (last, others) => format!("{} and {last}", others.join(", ")),
    })
}

/// Such as `, with Echoing and Molten`, or nothing.
pub(crate) fn with_aspects<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    listed(names).map_or(String::new(), |names| format!(", with {names}"))
}

/// A gauge's level in percent, rounded up so that a boss that lives is never at 0.
pub(crate) fn gauge_percent(level: u8) -> u32 {
    (u32::from(level) * 100).div_ceil(Gauges::FULL.into())
}

/// Such as `3:07`.
pub(crate) fn clock_time(ticks: Tick) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `YYYY-MM-DD`.
pub(crate) fn utc_date(unix_seconds: u64) -> String {
    rfc3339(unix_seconds)[.."YYYY-MM-DD".len()].to_owned()
}

/// `YYYY-MM-DD HH:MM UTC`.
pub(crate) fn utc_time(unix_seconds: u64) -> String {
    rfc3339(unix_seconds)[.."YYYY-MM-DD HH:MM".len()].replace('T', " ") + " UTC"
}

fn rfc3339(unix_seconds: u64) -> String {
    const END_OF_YEAR_9999: u64 = 253_402_300_799;
    let since_epoch = std::time::Duration::from_secs(unix_seconds.min(END_OF_YEAR_9999));
    humantime::format_rfc3339_seconds(std::time::UNIX_EPOCH + since_epoch).to_string()
}

pub(crate) fn is_date(text: &str) -> bool {
    humantime::parse_rfc3339(&format!("{text}T00:00:00Z")).is_ok()
}
