//! The browser client's files: compressed, cached, and under a strict policy.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Read};

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::{GzDecoder, GzEncoder};
use serde_json::Value;

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) fn is_page(path: &str) -> bool {
    matches!(path, "/" | "/index.html")
}

/// `config` is the answer of `/api/config`, which the page carries to save a round trip. `tags` is
/// HTML for the page's head.
pub(super) fn file(config: &Value, tags: &str, path: &str, request: &HeaderMap) -> Response {
    let Some(file) = arena_web::file(path) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    let insertions = insertions(path, config, tags);
    let mut hasher = DefaultHasher::new();
    (file.etag, &insertions).hash(&mut hasher);
    let tag = format!("\"{:016x}\"", hasher.finish());
    let cache_control = match arena_web::is_immutable(path) {
        true => "public, max-age=31536000, immutable",
        // A browser asks each time, so that an upgrade never leaves it with a stale page.
        false => "no-cache",
    };
    let script_hash = arena_web::INLINE_SCRIPT_HASH;
    let headers = [
        // Weak, since the plain and the compressed body share it.
        (header::ETAG, format!("W/{tag}")),
        (header::CACHE_CONTROL, cache_control.to_owned()),
        (header::VARY, "Accept-Encoding".to_owned()),
        (header::CONTENT_SECURITY_POLICY, format!("{POLICY}; script-src 'self' '{script_hash}'")),
    ];
    if is_cached(request, &tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let as_gzip = takes_gzip(request);
    let encoding = as_gzip.then_some([(header::CONTENT_ENCODING, "gzip")]);
    match body(file.gzip, &insertions, as_gzip) {
        Ok(body) => {
            (headers, [(header::CONTENT_TYPE, file.content_type)], encoding, body).into_response()
        }
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// Whether the client says that it has the version with this entity tag.
pub(super) fn is_cached(request: &HeaderMap, tag: &str) -> bool {
    let mut known = list(request, header::IF_NONE_MATCH);
    known.any(|known| known == "*" || known.trim_start_matches("W/") == tag)
}

/// Each placeholder in a file that depends on the settings, and the text that replaces it.
fn insertions(path: &str, config: &Value, tags: &str) -> Vec<(&'static str, String)> {
    // Without `<`, no title or message of the day can end the element that holds it.
    let json = |value: &Value| value.to_string().replace('<', r"\u003c");
    match path {
        "/manifest.webmanifest" => vec![(r#""$TITLE""#, json(&config["title"]))],
        // The tags go in last, so that a player's name is never taken for a placeholder.
        _ if is_page(path) => {
            vec![(r#""$CONFIG""#, json(config)), ("</head>", format!("{tags}</head>"))]
        }
        _ => Vec::new(),
    }
}

fn body(gzip: &'static [u8], insertions: &[(&str, String)], as_gzip: bool) -> io::Result<Bytes> {
    if as_gzip && insertions.is_empty() {
        return Ok(Bytes::from_static(gzip));
    }
    let plain = if insertions.is_empty() {
        read_all(GzDecoder::new(gzip))?
    } else {
        let insert = |page: String, (mark, text): &(&str, String)| page.replacen(mark, text, 1);
        insertions.iter().fold(io::read_to_string(GzDecoder::new(gzip))?, insert).into()
    };
    match as_gzip {
        true => read_all(GzEncoder::new(&plain[..], Compression::fast())),
        false => Ok(plain),
    }
}

fn read_all(mut reader: impl Read) -> io::Result<Bytes> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes)?;
    Ok(bytes.into())
}

/// The comma-separated members of a header, over all its lines.
pub(super) fn list(headers: &HeaderMap, name: HeaderName) -> impl DoubleEndedIterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    // Split first, so that one member's stray bytes cannot hide the others.
    let members = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    members.map(|member| str::from_utf8(member).unwrap_or_default().trim())
}

pub(super) fn takes_gzip(request: &HeaderMap) -> bool {
    list(request, header::ACCEPT_ENCODING).any(allows_gzip)
}

fn allows_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
    name.trim().eq_ignore_ascii_case("gzip") && !is_refused
}

#[cfg(test)]
mod tests {
    use axum::body::to_bytes;
    use serde_json::json;

    use super::*;

    fn get(path: &'static str, title: &str) -> Response {
        file(&json!({ "title": title }), "", path, &HeaderMap::new())
    }

    async fn text(response: Response) -> String {
        String::from_utf8(to_bytes(response.into_body(), usize::MAX).await.unwrap().into()).unwrap()
    }

    #[tokio::test]
    async fn the_page_and_the_manifest_carry_the_settings_as_text() {
        let title = r#"</script><!-- "$CONFIG" ü"#;
        let page = text(get("/", title)).await;
        let (_, rest) = page.split_once(r#"id="config">"#).unwrap();
        let config: Value = serde_json::from_str(rest.split('<').next().unwrap()).unwrap();
        assert_eq!(config["title"], title);
        let manifest = text(get("/manifest.webmanifest", title)).await;
        assert_eq!(serde_json::from_str::<Value>(&manifest).unwrap()["name"], title);
    }

    #[test]
    fn a_change_of_settings_makes_a_cached_page_stale() {
        let etag = |title| get("/", title).headers()[header::ETAG].clone();
        assert_eq!(etag("Arena"), etag("Arena"));
        assert_ne!(etag("Arena"), etag("Pit"));
    }

    #[test]
    fn addresses_without_a_hash_are_served_and_revalidated() {
        for path in ["/", "/index.html", "/icon.svg", "/src/main.js"] {
            assert_eq!(get(path, "").headers()[header::CACHE_CONTROL], "no-cache", "{path}");
        }
    }
}
