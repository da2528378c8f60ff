//! What a run is worth in the hall of fame, line by line.

use arena_protocol::{Gauges, Mode, ScoreLine, TICKS_PER_SECOND, Tick, filled};

use crate::content::stats::percent;
use crate::rules::chronicle::ledger::Ledger;
use crate::rules::deeds::DeedKind::{self, *};
use crate::rules::resources::RunConfig;

/// For all of a boss's health, for its death, and at most for speed.
const BOSS_POINTS: u32 = 1000;
/// More than the revive that follows earns, so that falling never pays.
const FALL_POINTS: u32 = 75;

/// Each has a limit for each boss that was met, so that drawing a fight out does not pay.
struct Bonus {
    text: &'static str,
    deeds: &'static [DeedKind],
    points: u32,
    most: u32,
}

const BONUSES: [Bonus; 5] = [
    Bonus { text: "Phases with nobody downed", deeds: &[CleanPhase], points: 300, most: 5 },
    Bonus {
        text: "Party attacks answered",
        deeds: &[Share, Carry, Tether, Pin, Shelter],
        points: 50,
        most: 15,
    },
    Bonus { text: "Friends saved or revived", deeds: &[Save, Revive], points: 40, most: 10 },
    Bonus { text: "Staggers", deeds: &[Stagger], points: 40, most: 8 },
    Bonus { text: "The cave used as a weapon", deeds: &[CaveHit, Stun], points: 40, most: 10 },
];

/// How far the party came.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    pub depth: u16,
    pub boss_health: u8,
    pub ticks: Tick,
}

pub(super) fn total(lines: &[ScoreLine]) -> u32 {
    lines.iter().fold(0, |sum: u32, line| sum.saturating_add_signed(line.points))
}

pub(crate) fn score_lines(
    config: &RunConfig,
    ledger: &Ledger,
    standing: Standing,
) -> Vec<ScoreLine> {
    let mut lines = boss_lines(config, ledger, standing);
    for Bonus { text, deeds, points, most } in BONUSES {
        let (count, most) = (ledger.total(deeds), most * u32::from(standing.depth));
        let text = if count > most { format!("{text} ({most} count)") } else { text.into() };
        lines.push(line(text, count, (count.min(most) * points).into()));
    }
    let falls = ledger.total(&[Fall]);
    let cost = falls.saturating_mul(FALL_POINTS).min(total(&lines) / 2);
    lines.push(line("Falls", falls, -i64::from(cost)));

    let (difficulty, share) = (config.setup.difficulty, i32::from(config.difficulty().score));
    let sum = total(&lines);
    let change = i64::from(percent(sum, share)) - i64::from(sum);
    lines.push(line(format!("{difficulty:?} ({:+}%)", share - 100), 0, change));
    let sum = total(&lines);
    let aspects = config.setup.aspects.iter().map(|&aspect| &config.content()[aspect]);
    let oaths = config.oaths().map(|oath| (&oath.name, oath.score));
    for (name, share) in oaths.chain(aspects.map(|aspect| (&aspect.name, aspect.score))) {
        lines.push(line(format!("{name} (+{share}%)"), 0, percent(sum, share.into()).into()));
    }
    lines.retain(|line| line.points != 0);
    lines
}

fn boss_lines(config: &RunConfig, ledger: &Ledger, standing: Standing) -> Vec<ScoreLine> {
    let Standing { depth, boss_health, ticks } = standing;
    // The ledger knows of a boss that fell on the depth where the party then lost.
    let slain = (u32::from(depth) - u32::from(boss_health > 0)).max(ledger.total(&[Slay]));
    let lost_health = if boss_health > 0 { Gauges::FULL - boss_health } else { 0 };
    let wounds = u32::from(lost_health) * BOSS_POINTS / u32::from(Gauges::FULL);
    let seconds_each = ticks / TICKS_PER_SECOND / slain.max(1);
    // The seconds for each boss at which speed is worth nothing.
    let par = match config.setup.mode {
        Mode::Arena => 600,
        Mode::Descent => 1200,
    };
    let speed = BOSS_POINTS * (par - seconds_each.min(par)) / par;
    let (text, count) = if slain > 1 { ("Bosses slain", slain) } else { ("Boss slain", 0) };
    vec![
        line(text, count, i64::from(slain) * i64::from(2 * BOSS_POINTS)),
        line("Damage to the boss", 0, wounds.into()),
        line("Speed", 0, i64::from(slain) * i64::from(speed)),
    ]
}

fn line(text: impl Into<String>, count: u32, points: i64) -> ScoreLine {
    let points = points.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
    filled!(ScoreLine { text: text.into(), count, points })
}
