//! Everything that the screen shows. The app changes it; menus and drawing only read it.

mod bell;
mod effects;
mod log;
mod markers;
mod page;
mod prompt;
mod replay;
mod room_client;
mod scores;
mod tags;
pub(crate) mod warnings;

use std::time::Duration;

use arena_protocol::{Catalogue, Feat};

pub(crate) use effects::{EffectKind, between};
pub(crate) use markers::Marker;
pub(crate) use page::{Chapter, Confirm, OpenPage, Page};
pub(crate) use prompt::{Prompt, PromptKind};
pub(crate) use replay::Replay;
pub(crate) use room_client::RoomClient;
pub(crate) use scores::{Score, ScoreQuery, Scores};
pub(crate) use tags::{aspect_names, aspects, is_condition, tagged};

use super::config::Config;
use super::input::held::HeldInput;
use super::input::keys::Bindings;
use super::saved::Saved;
use super::theme::Skin;
use crate::Link;

const TOAST: Duration = Duration::from_secs(2);

pub(crate) struct State {
    pub config: Config,
    pub bindings: Bindings,
    pub server: Link,
    /// The player's name and seat, and what else outlives the program.
    pub saved: Saved,
    /// Present from the first attempt to connect until the room is left.
    pub client: Option<RoomClient>,
    pub input: HeldInput,
    /// The last is on top. In a fight there may be none.
    pub pages: Vec<OpenPage>,
    pub prompt: Option<Prompt>,
    /// Why the last attempt to join failed, for the main menu.
    pub problem: Option<String>,
    /// A short-lived line, and when it goes.
    pub toast: Option<(String, Duration)>,
    pub score_query: ScoreQuery,
    pub scores: Download<Scores>,
    pub replay: Download<Replay>,
    /// With `feats`, what the codex is made from outside a room.
    pub catalogue: Download<Catalogue>,
    pub feats: Vec<Feat>,
}

/// Something that is fetched over HTTP.
#[derive(Default)]
pub(crate) enum Download<T> {
    #[default]
    Pending,
    Done(T),
    Failed(String),
}

impl<T> From<Result<T, String>> for Download<T> {
    fn from(result: Result<T, String>) -> Self {
        result.map_or_else(Self::Failed, Self::Done)
    }
}

impl State {
    pub fn skin(&self) -> Skin {
        let welcome = self.client.as_ref().and_then(|client| client.session.welcome());
        let of_server = welcome.map(|welcome| Skin::of_server(&welcome.config.skin));
        self.config.skin.or(of_server).unwrap_or_default()
    }

    pub fn show_toast(&mut self, text: &str, now: Duration) {
        self.toast = Some((text.to_owned(), now + TOAST));
    }

    pub fn top_page(&self) -> Option<Page> {
        self.pages.last().map(|top| top.page)
    }

    /// The replay, while it is what the screen shows.
    pub fn shown_replay(&self) -> Option<&Replay> {
        match &self.replay {
            Download::Done(replay) if self.top_page() == Some(Page::Replay) => Some(replay),
            _ => None,
        }
    }
}
