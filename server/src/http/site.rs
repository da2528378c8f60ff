//! The browser client's files: compressed, with validators, under a strict policy.

use std::io::Read;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; img-src 'self' data:; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) async fn file(uri: Uri, request: HeaderMap) -> Response {
    let Some(file) = arena_web::file(uri.path()) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    // Weak, since the plain and the compressed body share it.
    let etag = format!("W/{}", file.etag);
    let headers = [
        (header::ETAG, etag.as_str()),
        // A browser asks each time, so that an upgrade never leaves it with stale files.
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, "Accept-Encoding"),
        (header::CONTENT_SECURITY_POLICY, POLICY),
    ];
    let is_current = |tag: &str| tag == "*" || tag.trim_start_matches("W/") == file.etag;
    if list(&request, header::IF_NONE_MATCH).any(is_current) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let content_type = [(header::CONTENT_TYPE, file.content_type)];
    if list(&request, header::ACCEPT_ENCODING).any(allows_gzip) {
        let encoding = [(header::CONTENT_ENCODING, "gzip")];
        return (headers, content_type, encoding, Bytes::from_static(file.gzip)).into_response();
    }
    let mut plain = Vec::new();
    match flate2::read::GzDecoder::new(file.gzip).read_to_end(&mut plain) {
        Ok(_) => (headers, content_type, plain).into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

/// The comma-separated members of a header, over all its lines.
pub(super) fn list(headers: &HeaderMap, name: HeaderName) -> impl DoubleEndedIterator<Item = &str> {
    let lines = headers.get_all(name).into_iter();
    // Split first, so that one member's stray bytes cannot hide the others.
    let members = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b','));
    members.map(|member| str::from_utf8(member).unwrap_or_default().trim())
}

fn allows_gzip(coding: &str) -> bool {
    let (name, weight) = coding.split_once(';').unwrap_or((coding, ""));
    let is_refused = weight.trim().strip_prefix("q=").is_some_and(|q| q.parse() == Ok(0.0));
    name.trim().eq_ignore_ascii_case("gzip") && !is_refused
}
