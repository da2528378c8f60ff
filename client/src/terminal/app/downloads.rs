//! Opens the hall of fame and replays, which come over HTTP and not over the room's socket.

use std::time::Duration;

use super::{App, IoRequest};
use crate::http::Response;
use crate::terminal::state::{Download, Page, Replay, ScoreQuery};

impl App {
    /// While the hall is open, its old rows stay until the new ones come.
    pub(super) fn open_scores(&mut self, query: ScoreQuery) {
        if !matches!(self.state.top_page(), Some(Page::Scores | Page::ScoreFilters)) {
            self.state.scores = Download::Pending;
            self.open_page(Page::Scores);
        }
        self.download(query.path());
        self.state.score_query = query;
    }

    pub(super) fn open_replay(&mut self, id: &str) {
        self.state.replay = Download::Pending;
        self.open_page(Page::Replay);
        self.download(format!("api/replays/{id}/frames"));
    }

    pub fn handle_download(&mut self, response: Result<Response, String>, now: Duration) {
        let selected = self.selected_label();
        match (self.state.top_page(), self.is_downloading_replay) {
            (Some(Page::Replay), true) => {
                let link = self.state.server.clone();
                let replay = response.and_then(|Response { body, replay_problem }| {
                    Replay::new(body, replay_problem, link, now)
                });
                self.state.replay = replay.map_or_else(Download::Failed, Download::Done);
            }
            (_, false) => {
                let scores = response.and_then(|response| {
                    let unreadable = |_| "The server sent no hall of fame.".to_owned();
                    serde_json::from_slice(&response.body).map_err(unreadable)
                });
                self.state.scores = scores.map_or_else(Download::Failed, Download::Done);
            }
            // The replay was closed before it came.
            (_, true) => {}
        }
        self.keep_selected(selected);
    }

    fn download(&mut self, path: String) {
        self.is_downloading_replay = self.state.top_page() == Some(Page::Replay);
        self.io_requests.push(IoRequest::Download { link: self.state.server.clone(), path });
    }
}
