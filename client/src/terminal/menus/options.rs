//! The room's options. Everybody can look; the host can change them.

use arena_protocol::{
    BossId, ClientMessage, Difficulty, HostCommand, MAX_ASPECTS, Mode, OathId, RoomOptions,
    SeedChoice, SetAspects, filled,
};

use super::menu::{Choice, Menu, Row, checkbox, describe, faint, name_of};
use super::rows::RoomContext;
use crate::terminal::state::{self, Page, PromptKind, aspect_names};

pub(super) const DIFFICULTIES: [Difficulty; 3] =
    [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
const ONLY_THE_HOST: &str = "Only the host can change this.";
const SAVED: &str = "A saved descent keeps this. The host can start a new descent.";

pub(super) fn summary(room: RoomContext) -> String {
    let options = &room.room.options;
    let mut parts = vec![format!("{:?}", options.mode), format!("{:?}", options.difficulty)];
    let oaths = options.oaths.iter().map(|id| room.catalogue.oaths.get(id.index()));
    parts.extend(oaths.map(|oath| name_of(oath).to_owned()));
    if options.seed != SeedChoice::Random {
        parts.push(format!("seed {}", seed_name(options.seed)));
    }
    parts.extend(options.listed.then(|| "listed".to_owned()));
    parts.extend(options.locked.then(|| "locked".to_owned()));
    parts.join(" · ")
}

pub(super) fn who_decides(room: RoomContext) -> &'static str {
    match (room.client.is_host(), room.client.is_running()) {
        (true, false) => "You choose the boss, aspects and difficulty.",
        (true, true) => "Listed and Locked apply at once, and the rest to the next run.",
        (false, _) => "The host chooses the boss, aspects and difficulty.",
    }
}

pub(super) fn page(room: RoomContext) -> Option<Menu> {
    let now = &room.room.options;
    let modes = [Mode::Arena, Mode::Descent];
    let mode =
        Row::cycling("Mode", &modes, &now.mode, |mode| set(RoomOptions { mode, ..now.clone() }))
            .value(format!("{:?}", now.mode))
            .about("Arena: one cave and one boss.")
            .about("Descent: fight down through three levels, with loot and experience.");
    let difficulty = Row::cycling("Difficulty", &DIFFICULTIES, &now.difficulty, |difficulty| {
        set(RoomOptions { difficulty, ..now.clone() })
    });
    let seeds = [SeedChoice::Random, SeedChoice::Daily];
    let seed =
        Row::cycling("Seed", &seeds, &now.seed, |seed| set(RoomOptions { seed, ..now.clone() }))
            .value(seed_name(now.seed))
            .about("The daily seed is the same for everybody, and has its own board.");
    let listed =
        Row::switch("Listed", now.listed, |listed| set(RoomOptions { listed, ..now.clone() }));
    let locked =
        Row::switch("Locked", now.locked, |locked| set(RoomOptions { locked, ..now.clone() }));
    let mut rows = vec![
        for_host(room, mode),
        for_host(room, boss_row(room)),
        unless_saved(room, difficulty.value(format!("{:?}", now.difficulty))),
        Row::new("Oaths", Choice::Open(Page::Oaths))
            .value(now.oaths.len().to_string())
            .about("Handicaps that raise the score."),
        unless_saved(room, seed),
        unless_saved(room, Row::new("Type a seed", Choice::Prompt(PromptKind::Seed))),
        for_host(room, listed.about("A listed room is on the front page, and open to Quick play.")),
        for_host(room, locked.about("Nobody new gets in.")),
    ];
    if state::aspects(room.catalogue).next().is_some() {
        let details = room.client.session.details();
        let is_rolled = details.aspect_source == "rolled";
        let count = if is_rolled { "rolled".to_owned() } else { details.aspects.len().to_string() };
        let row = Row::new("Aspects", Choice::Open(Page::Aspects)).value(count);
        rows.insert(3, row.about("They change how the boss fights, and raise the score."));
    }
    Some(Menu { text: vec![faint(who_decides(room)).into()], rows, ..Menu::titled("Game options") })
}

pub(super) fn oaths(room: RoomContext) -> Option<Menu> {
    let now = &room.room.options;
    let rows = (0..).map(OathId).zip(&room.catalogue.oaths).map(|(id, oath)| {
        let is_sworn = now.oaths.contains(&id);
        let others = now.oaths.iter().copied().filter(|&other| other != id);
        let oaths = others.chain((!is_sworn).then_some(id)).collect();
        let row = Row::of_entry(oath, set(RoomOptions { oaths, ..now.clone() }));
        unless_saved(room, row.value(checkbox(is_sworn)))
    });
    Some(Menu { rows: rows.collect(), ..Menu::titled("Oaths") })
}

/// For the lobby. `None` if the next run has none.
pub(super) fn aspects_summary(room: RoomContext) -> Option<String> {
    let details = room.client.session.details();
    let names: Vec<_> = aspect_names(room.catalogue, &details.aspects).collect();
    match details.aspect_source.as_str() {
        "rolled" if names.is_empty() => Some("Chance picks them when the run starts.".into()),
        _ => (!names.is_empty()).then(|| names.join(", ")),
    }
}

pub(super) fn aspects(room: RoomContext) -> Option<Menu> {
    let details = room.client.session.details();
    let (chosen, is_rolled) = (&details.aspects, details.aspect_source == "rolled");
    let set =
        |keys, roll| Choice::Send(ClientMessage::SetAspects(filled!(SetAspects { keys, roll })));
    let roll = Row::switch("Let the seed roll", is_rolled, |roll| set(Vec::new(), roll));
    let aspects = state::aspects(room.catalogue).map(|aspect| {
        let is_on = chosen.contains(&aspect.key);
        let others = chosen.iter().filter(|&key| *key != aspect.key);
        let keys: Vec<_> = others.chain((!is_on).then_some(&aspect.key)).cloned().collect();
        let choice = match keys.len() {
            ..=MAX_ASPECTS => set(keys, false),
            _ => Choice::Explain("No more aspects fit. Turn one off first."),
        };
        Row::of_entry(aspect, choice).value(checkbox(is_on))
    });
    let rows = [roll].into_iter().chain(aspects).map(|row| match details.aspect_source.as_str() {
        // The room tells only those of the run under way, so a change could not be shown.
        _ if room.client.is_running() => row.locked("Aspects are changed between runs."),
        "daily" => row.locked("The daily seed picks the aspects."),
        "saved" => row.locked(SAVED),
        _ => for_host(room, row),
    });
    let text = vec![faint(format!("The host picks up to {MAX_ASPECTS}.")).into()];
    Some(Menu { text, rows: rows.collect(), ..Menu::titled("Aspects") })
}

fn boss_row(room: RoomContext) -> Row {
    let (now, bosses) = (&room.room.options, &room.catalogue.bosses);
    let ids = (0..).zip(bosses).map(|(id, _)| Some(BossId(id)));
    let choices: Vec<_> = [None].into_iter().chain(ids).collect();
    let boss = now.boss.and_then(|boss| bosses.get(boss.index()));
    let row =
        Row::cycling("Boss", &choices, &now.boss, |boss| set(RoomOptions { boss, ..now.clone() }));
    if now.mode == Mode::Descent {
        return row.value("By route").locked("In a descent, the party's routes decide.");
    }
    let row = Row { details: boss.map(describe).unwrap_or_default(), ..row }
        .value(boss.map_or("Any boss", |boss| &boss.name));
    if now.seed == SeedChoice::Daily { row.locked("The daily seed picks the boss.") } else { row }
}

fn set(options: RoomOptions) -> Choice {
    Choice::host(HostCommand::SetOptions(options))
}

fn for_host(room: RoomContext, row: Row) -> Row {
    if room.client.is_host() { row } else { row.locked(ONLY_THE_HOST) }
}

fn unless_saved(room: RoomContext, row: Row) -> Row {
    if room.resumed_depth().is_some() { row.locked(SAVED) } else { for_host(room, row) }
}

fn seed_name(seed: SeedChoice) -> String {
    match seed {
        SeedChoice::Random => "random".to_owned(),
        SeedChoice::Daily => "daily".to_owned(),
        SeedChoice::Fixed(seed) => seed.to_string(),
    }
}
