//! Every page as plain data, built afresh from the state. One widget draws them all, and one set of
//! keys works them all.

mod codex;
mod confirm;
mod feats;
mod front;
mod help;
mod hero;
mod lobby;
mod logbook;
mod menu;
mod options;
mod party;
mod people;
mod report;
mod rows;
mod scores;
mod story;
mod timeline;

pub(super) use self::menu::{Choice, Menu, Row, Side};
use self::rows::RoomContext;
use super::state::{Page, State};

/// `None` when what the page is about has gone.
pub(super) fn build(page: Page, state: &State) -> Option<Menu> {
    let room = || RoomContext::of(state);
    match page {
        Page::Main => Some(front::main(state)),
        Page::Joining => Some(front::joining(state)),
        Page::Help => Some(help::page(state)),
        Page::Scores => Some(scores::page(state)),
        Page::ScoreFilters => Some(scores::filters(state)),
        // Once the replay has come, it is drawn in place of this.
        Page::Replay => Some(Menu::waiting_for("Replay", &state.replay)),
        Page::Lobby => lobby::page(room()?),
        Page::More => lobby::more(room()?),
        Page::Class => lobby::classes(room()?),
        Page::Race => lobby::races(room()?),
        Page::LateJoin => lobby::late_join(room()?),
        Page::Game => lobby::game(room()?),
        Page::Options => options::page(room()?),
        Page::Oaths => options::oaths(room()?),
        Page::Bots => Some(people::bots(room()?)),
        Page::Members => Some(people::members(room()?)),
        Page::Member(id) => people::member(room()?, id),
        Page::Confirm(what) => confirm::page(room()?, what),
        Page::Offer => hero::offer(room()?),
        Page::Character => hero::character(room()?),
        Page::Party => Some(party::page(room()?)),
        Page::HeroBuild(seat) => party::hero(room()?, seat),
        Page::Inventory => hero::inventory(room()?),
        Page::Item(id) => hero::item(room()?, id),
        Page::Report => report::page(room()?),
        Page::ScoreLines => story::score(room()?),
        Page::Moments => story::moments(room()?),
        Page::Builds => story::builds(room()?),
        Page::Logbook => Some(logbook::page(room()?)),
        Page::Records => logbook::records(room()?),
        Page::History => logbook::history(room()?),
        Page::Tallies => logbook::tallies(room()?),
        Page::Aspects => options::aspects(room()?),
        Page::Looks => feats::looks(room()?),
        Page::Feats => Some(feats::list(state)),
        Page::Codex => Some(codex::contents(state)),
        Page::Chapter(chapter) => Some(codex::chapter(codex::catalogue(state)?, chapter)),
        Page::Article(chapter, place) => codex::article(codex::catalogue(state)?, chapter, place),
        Page::Map => Some(Menu::titled("Map")),
        Page::Log => {
            let text = room()?.client.log.entries().rev().map(|entry| entry.line()).collect();
            Some(Menu { text, ..Menu::titled("Log, newest first") })
        }
    }
}
