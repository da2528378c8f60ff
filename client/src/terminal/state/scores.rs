//! A page of the hall of fame, as `/api/scores` gives it.

use std::collections::BTreeMap;

use serde::Deserialize;
use url::form_urlencoded;

const PAGE_SIZE: u32 = 10;

/// The parameters of `/api/scores`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScoreQuery(BTreeMap<String, String>);

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Scores {
    /// The name of what the query selects.
    pub board: String,
    pub page: u32,
    pub per_page: u32,
    pub total: u32,
    /// How far down the server lists a board.
    pub max_places: Option<u32>,
    /// The version of today's rules.
    pub rules: u32,
    pub rules_versions: Vec<u32>,
    pub bosses: Vec<Boss>,
    pub scores: Vec<Score>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Boss {
    pub key: String,
    pub name: String,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct Score {
    pub rank: Option<u32>,
    pub boss_name: String,
    pub mode: String,
    pub difficulty: String,
    pub aspect_names: Vec<String>,
    pub outcome: String,
    pub score: u32,
    pub ticks: u32,
    pub depth: u32,
    pub heroes: Vec<ScoreHero>,
    pub bots: bool,
    pub assisted: bool,
    pub resumed: bool,
    pub modified: bool,
    pub replay: Option<String>,
}

#[derive(Debug, Deserialize)]
pub(crate) struct ScoreHero {
    pub name: String,
}

impl ScoreQuery {
    pub fn parse(query: &str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes()).into_owned();
        Self(pairs.filter(|(_, value)| !value.is_empty()).collect())
    }

    /// The page of a board that holds this rank.
    pub fn at_rank(query: &str, rank: u32) -> Self {
        Self::parse(query).with("page", &rank.max(1).div_ceil(PAGE_SIZE).to_string())
    }

    /// Empty if it is not set.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    /// Any other change than that of the page goes back to the first.
    pub fn with(&self, key: &str, value: &str) -> Self {
        let mut pairs = self.0.clone();
        pairs.remove("page");
        pairs.insert(key.to_owned(), value.to_owned());
        pairs.retain(|_, value| !value.is_empty());
        Self(pairs)
    }

    /// Relative to the server's page.
    pub fn path(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        format!(
            "api/scores?{}",
            query.extend_pairs(&self.0).append_pair("perPage", &PAGE_SIZE.to_string()).finish()
        )
    }
}

impl Scores {
    pub fn page_count(&self) -> u32 {
        self.total.min(self.max_places.unwrap_or(u32::MAX)).div_ceil(self.per_page.max(1)).max(1)
    }
}
