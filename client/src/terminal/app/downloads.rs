//! Opens the hall of fame, replays and the codex, which come over HTTP and not over a room's socket.

use std::time::Duration;

use arena_protocol::{Catalogue, Feat, PackedCatalogue, filled};
use serde::Deserialize;

use super::{App, IoRequest};
use crate::http::Response;
use crate::link::ReplayTarget;
use crate::terminal::state::{Download, Page, Replay, ScoreQuery};

pub(super) enum DownloadKind {
    Scores,
    Replay(ReplayTarget),
    Catalogue,
    Feats,
}

#[derive(Deserialize)]
struct FeatList {
    feats: Vec<Feat>,
}

impl App {
    /// While the hall is open, its old rows stay until the new ones come.
    pub(super) fn open_scores(&mut self, query: ScoreQuery) {
        if !matches!(self.state.top_page(), Some(Page::Scores | Page::ScoreFilters)) {
            self.state.scores = Download::Pending;
            self.open_page(Page::Scores);
        }
        self.download(query.path(), DownloadKind::Scores);
        self.state.score_query = query;
    }

    pub(super) fn open_replay(&mut self, target: ReplayTarget) {
        self.state.replay = Download::Pending;
        self.open_page(Page::Replay);
        self.download(format!("api/replays/{}/frames", target.id), DownloadKind::Replay(target));
    }

    pub(super) fn open_codex(&mut self) {
        if self.state.client.is_none() {
            (self.state.catalogue, self.state.feats) = Default::default();
            self.download("api/catalogue".into(), DownloadKind::Catalogue);
        }
        self.open_page(Page::Codex);
    }

    pub fn handle_download(&mut self, response: Result<Response, String>, now: Duration) {
        let selected = self.selected_label();
        match self.downloading.take() {
            Some(DownloadKind::Replay(target)) if self.state.top_page() == Some(Page::Replay) => {
                let link = self.state.server.clone();
                let replay = response.and_then(|Response { body, replay_problem }| {
                    let mut replay = Replay::new(body, replay_problem, link, now)?;
                    replay.seek(&target, now);
                    Ok(replay)
                });
                self.state.replay = replay.into();
            }
            Some(DownloadKind::Scores) => {
                let scores = response.and_then(|response| {
                    let unreadable = |_| "The server sent no hall of fame.".to_owned();
                    serde_json::from_slice(&response.body).map_err(unreadable)
                });
                self.state.scores = scores.into();
            }
            Some(DownloadKind::Catalogue) => {
                self.state.catalogue = response.and_then(unpack_catalogue).into();
                if let Download::Done(_) = self.state.catalogue {
                    self.download("api/feats".into(), DownloadKind::Feats);
                }
            }
            // Without them, the codex has one chapter fewer.
            Some(DownloadKind::Feats) => {
                let list = response.ok().and_then(|it| serde_json::from_slice(&it.body).ok());
                self.state.feats = list.map(|list: FeatList| list.feats).unwrap_or_default();
            }
            Some(DownloadKind::Replay(_)) | None => {}
        }
        self.keep_selected(selected);
    }

    fn download(&mut self, path: String, kind: DownloadKind) {
        self.downloading = Some(kind);
        self.io_requests.push(IoRequest::Download { link: self.state.server.clone(), path });
    }
}

fn unpack_catalogue(response: Response) -> Result<Catalogue, String> {
    let packed = filled!(PackedCatalogue { zlib: response.body });
    packed.unpack().map_err(|error| format!("The server's catalogue cannot be read: {error}."))
}
