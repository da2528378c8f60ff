//! The browser client of Arena, compressed at build time and embedded for the server.
#![doc(hidden)]

/// Changes whenever any file does, which tells an open tab that it is out of date.
pub const BUILD: &str = env!("ARENA_WEB_BUILD");

/// The hash of the page's one inline script, for the Content-Security-Policy.
pub const INLINE_SCRIPT_HASH: &str = include_str!("../dist/script-hash.txt");

/// One file of the client, ready to be served.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct File {
    pub content_type: &'static str,
    /// The body, for `Content-Encoding: gzip`.
    pub gzip: &'static [u8],
    /// With its quotes, as the header has it.
    pub etag: &'static str,
}

/// Whether a URL's path holds a hash of its file's content, and so never names anything else.
pub fn is_immutable(path: &str) -> bool {
    path.starts_with("/assets/")
}

/// The file at a URL's path, with or without its leading slash. The root is the page itself.
pub fn file(path: &str) -> Option<File> {
    let path = match path.strip_prefix('/').unwrap_or(path) {
        "" => "index.html",
        path => path,
    };
    let index = FILES.binary_search_by_key(&path, |&(name, _)| name).ok()?;
    Some(FILES[index].1)
}

/// Ordered by path.
static FILES: &[(&str, File)] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

#[cfg(test)]
mod tests {
    use std::io::read_to_string;

    use flate2::read::GzDecoder;

    use super::*;

    fn text(path: &str) -> String {
        read_to_string(GzDecoder::new(file(path).unwrap().gzip)).unwrap()
    }

    #[test]
    fn the_whole_client_is_at_most_250_kb_compressed() {
        let total: usize = FILES.iter().map(|(_, file)| file.gzip.len()).sum();
        println!("{total} bytes in {} files", FILES.len());
        assert!(total <= 250_000, "the client weighs {total} bytes");
    }

    #[test]
    fn the_root_is_the_page() {
        assert_eq!(text("/"), include_str!("../dist/index.html"));
        assert_eq!(file("/").unwrap().content_type, "text/html; charset=utf-8");
        assert_eq!(file(""), file("index.html"));
    }

    #[test]
    fn nothing_outside_the_site_is_served() {
        for path in ["/../Cargo.toml", "src", "/src/", "//index.html", "/nothing.js"] {
            assert_eq!(file(path), None, "{path}");
        }
    }

    #[test]
    fn every_asset_that_the_page_and_the_manifest_name_is_served() {
        let sources = text("/") + &text("/manifest.webmanifest") + &text("/src/main.js");
        let names =
            sources.split("assets/").skip(1).filter_map(|rest| rest.split(['"', '\'']).next());
        let paths: Vec<_> = names.map(|name| format!("/assets/{name}")).collect();
        assert!(paths.len() >= 5, "{paths:?}");
        assert!(paths.iter().all(|path| file(path).is_some() && is_immutable(path)), "{paths:?}");
    }
}
