//! Compresses every file under `dist/`, which `bundle.js` makes, and writes the table that
//! `src/lib.rs` includes.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::{env, fs};

use flate2::Compression;
use flate2::write::GzEncoder;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=dist");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    let mut paths = Vec::new();
    list_files("", &mut paths)?;
    paths.sort();

    let mut build = DefaultHasher::new();
    let mut table = String::from("&[\n");
    for (index, path) in paths.iter().enumerate() {
        let content_type = content_type(path)?;
        let body = fs::read(Path::new("dist").join(path))?;
        let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
        encoder.write_all(&body)?;
        fs::write(out.join(format!("{index}.gz")), encoder.finish()?)?;

        let mut hasher = DefaultHasher::new();
        body.hash(&mut hasher);
        (path, &body).hash(&mut build);
        let etag = format!("\"{:016x}\"", hasher.finish());
        let gzip = format!("include_bytes!(concat!(env!(\"OUT_DIR\"), \"/{index}.gz\"))");
        writeln!(
            table,
            "({path:?}, File {{ content_type: {content_type:?}, gzip: {gzip}, etag: {etag:?} }}),"
        )
        .map_err(io::Error::other)?;
    }
    println!("cargo::rustc-env=ARENA_WEB_BUILD={:016x}", build.finish());
    fs::write(out.join("files.rs"), table + "]")
}

/// Paths as URLs have them, whatever the platform's separator. Editors' hidden files are left out.
fn list_files(folder: &str, paths: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(Path::new("dist").join(folder))? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') || name.ends_with('~') {
            continue;
        }
        if entry.file_type()?.is_dir() {
            list_files(&format!("{folder}{name}/"), paths)?;
        } else {
            paths.push(format!("{folder}{name}"));
        }
    }
    Ok(())
}

fn content_type(path: &str) -> io::Result<&'static str> {
    Ok(match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("txt") => "text/plain; charset=utf-8",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        _ => return Err(io::Error::other(format!("dist/{path}: no content type is known for it"))),
    })
}
