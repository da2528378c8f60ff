//! The Open Graph tags from which chat apps draw a preview of an invite or a replay's link.

use axum::http::header;
use axum::http::request::Parts;
use axum::response::IntoResponse;
use html_escape::encode_double_quoted_attribute as escape;

use super::forwarded::{client_address, site_url};
use crate::codes::parse_replay_id;
use crate::hub::{Hub, RoomPreview};
use crate::store::ResultRow;
use crate::words::{capitalized, clock_time, difficulty_word, listed, with_aspects};

pub(super) const PICTURE_PATH: &str = "/preview.png";
const TAGLINE: &str = "Gang up with your friends on a boss, in a cave that you dig and build.";

struct Card {
    title: String,
    description: String,
}

pub(super) async fn picture() -> impl IntoResponse {
    let headers = [(header::CONTENT_TYPE, "image/png"), (header::CACHE_CONTROL, "max-age=86400")];
    (headers, include_bytes!("../../assets/preview.png").as_slice())
}

/// The `<meta>` elements for the page that `request` asks for.
pub(super) async fn tags(hub: &Hub, request: &Parts) -> String {
    let config = hub.config();
    let site = &config.client.title;
    let card = if config.password.is_none() { card(hub, request).await } else { None };
    let Card { title, description } =
        card.unwrap_or_else(|| Card { title: site.clone(), description: TAGLINE.into() });
    let mut tags = vec![
        ("og:type", "website"),
        ("og:site_name", site),
        ("og:title", &title),
        ("og:description", &description),
    ];
    let base = config.public_url.clone().or_else(|| site_url(request));
    let picture = base.map(|base| format!("{}{PICTURE_PATH}", base.trim_end_matches('/')));
    if let Some(picture) = &picture {
        tags.extend([
            ("og:image", picture.as_str()),
            ("og:image:width", "1200"),
            ("og:image:height", "630"),
            ("og:image:alt", "Heroes surround a boss in a cave"),
        ]);
    }
    let tags = tags.into_iter();
    let tags =
        tags.map(|(name, text)| format!(r#"<meta property="{name}" content="{}">"#, escape(text)));
    tags.chain([r#"<meta name="twitter:card" content="summary_large_image">"#.into()]).collect()
}

/// Whatever goes wrong here, the page is still served, and tells the visitor itself.
async fn card(hub: &Hub, request: &Parts) -> Option<Card> {
    let query = || url::form_urlencoded::parse(request.uri.query().unwrap_or("").as_bytes());
    let value = |name| query().find(|(key, _)| key == name).map(|(_, value)| value);
    if let Some(id) = value("replay") {
        return hub.store().result(parse_replay_id(&id)?).await.ok()?.map(replay_card);
    }
    let code = value("room")?;
    // The tags tell whether a code is right, so a wrong one counts as a guess.
    let permit = hub.limiter().admit_socket(client_address(request).ok()?).ok()?;
    hub.peek(&code, &permit).await.ok().map(invite_card)
}

fn invite_card(room: RoomPreview) -> Card {
    let party = room.party_name.or(room.host.map(|host| format!("{host}'s party")));
    let goal = match (room.is_descent, room.saved_depth, room.boss_name) {
        (true, Some(depth), _) => format!("A descent, at depth {depth}"),
        (true, None, _) => "A descent".into(),
        (false, _, boss) => boss.unwrap_or_else(|| "A surprise boss".into()),
    };
    let seats = match (room.is_locked, room.free_seats) {
        (true, _) => "The room is locked.".into(),
        (_, 0) => "Every seat is taken, but you can watch.".into(),
        (_, 1) => "One seat is free.".into(),
        (_, free) => format!("{free} seats are free."),
    };
    let difficulty = capitalized(difficulty_word(room.difficulty));
    let aspects = with_aspects(room.aspects.iter().map(|aspect| &*aspect.name));
    Card {
        title: format!("Join {}", party.as_deref().unwrap_or("the party")),
        description: format!("{goal}, on {difficulty}{aspects}. {seats}"),
    }
}

fn replay_card(row: ResultRow) -> Card {
    let party = listed(row.heroes.iter().map(|hero| &*hero.name)).unwrap_or("A party".into());
    let title = match (row.mode.as_str(), row.won) {
        ("descent", _) => format!("{party} reached depth {}", row.depth),
        (_, true) => format!("{party} beat {}", row.boss_name),
        (_, false) => format!("{party} fell to {}", row.boss_name),
    };
    let outcome = if row.won { "Victory" } else { "Defeat" };
    let (difficulty, time) = (capitalized(&row.difficulty), clock_time(row.ticks));
    let aspects = with_aspects(row.aspects.iter().map(|aspect| &*aspect.name));
    let description =
        format!("{outcome} on {difficulty}{aspects}: {} points in {time}.", row.score);
    Card { title, description }
}
