//! The hall of fame and its filters.

use arena_protocol::MAX_SEATS;

use super::menu::{Choice, Menu, Row, faint, heading, plain};
use crate::terminal::state::{Download, Page, Score, Scores, State};
use crate::text::minutes;

pub(super) fn page(state: &State) -> Menu {
    let filters = Row::new("Filters", Choice::Open(Page::ScoreFilters));
    let mut rows =
        vec![filters.about("Mode, boss, difficulty, party size, bots and the daily run.")];
    let text = match &state.scores {
        Download::Pending => faint("Loading…").into(),
        Download::Failed(why) => plain(why).into(),
        Download::Done(scores) => {
            rows.extend(page_row(state, scores));
            rows.extend(scores.scores.iter().map(score_row));
            heading(format!("{} ({})", scores.board, scores.total).trim_start())
        }
    };
    Menu { text: vec![text], rows, is_table: true, ..Menu::titled("Hall of fame") }
}

pub(super) fn filters(state: &State) -> Menu {
    let filter = |label: &str, key: &str, named: &[(String, String)]| {
        let any = (String::new(), "any".to_owned());
        let options: Vec<_> = [any].into_iter().chain(named.iter().cloned()).collect();
        let value = state.score_query.get(key);
        let current = options.iter().find(|option| option.0 == value).cloned();
        let current = current.unwrap_or((value.to_owned(), value.to_owned()));
        let choice = |(value, _): (String, _)| Choice::Scores(state.score_query.with(key, &value));
        Row::cycling(label, &options, &current, choice).value(current.1)
    };
    let same = |word: &str| (word.to_owned(), word.to_owned());
    let (mut bosses, mut rules) = (Vec::new(), vec![same("current")]);
    if let Download::Done(scores) = &state.scores {
        bosses.extend(scores.bosses.iter().map(|boss| (boss.key.clone(), boss.name.clone())));
        let earlier = scores.rules_versions.iter().filter(|&&version| version != scores.rules);
        rules.extend(earlier.map(|version| (version.to_string(), format!("earlier ({version})"))));
    }
    let sizes: Vec<_> = (1..=MAX_SEATS).map(|size| same(&size.to_string())).collect();
    let bots =
        [("false", "without"), ("true", "with")].map(|(key, name)| (key.into(), name.into()));
    let rows = vec![
        filter("Mode", "mode", &["arena", "descent"].map(same)),
        filter("Boss", "boss", &bosses),
        filter("Difficulty", "difficulty", &["easy", "normal", "hard"].map(same)),
        filter("Players", "players", &sizes),
        filter("Bots", "bots", &bots),
        filter("Daily run", "daily", &[same("today")]),
        filter("Rules", "rules", &rules),
    ];
    Menu { rows, ..Menu::titled("Filters") }
}

fn page_row(state: &State, scores: &Scores) -> Option<Row> {
    let count = Some(scores.page_count()).filter(|&count| count > 1)?;
    let page = scores.page.clamp(1, count);
    let neighbours = [page, page % count + 1, if page == 1 { count } else { page - 1 }];
    let open = |page: u32| Choice::Scores(state.score_query.with("page", &page.to_string()));
    Some(Row::cycling("Page", &neighbours, &page, open).value(format!("{page}/{count}")))
}

fn score_row(score: &Score) -> Row {
    let choice = Choice::replay(score.replay.as_ref());
    let names: Vec<_> = score.heroes.iter().map(|hero| hero.name.as_str()).collect();
    let mut facts = vec![score.outcome.clone(), score.boss_name.clone(), score.difficulty.clone()];
    facts.extend((score.mode == "descent").then(|| format!("depth {}", score.depth)));
    facts.extend(score.aspect_names.iter().cloned());
    facts.push(minutes(score.ticks));
    let marks = [
        (score.bots, "bots"),
        (score.assisted, "assisted"),
        (score.resumed, "resumed"),
        (score.modified, "modified"),
        (score.replay.is_some(), "replay"),
    ];
    facts.extend(marks.iter().filter(|mark| mark.0).map(|mark| mark.1.to_owned()));
    let rank = score.rank.map_or("-".to_owned(), |rank| format!("{rank}."));
    let details = vec![vec![plain(names.join(", ") + "  "), faint(facts.join(" · "))].into()];
    Row { details, ..Row::new(rank, choice).value(score.score.to_string()) }
}
