//! Who may give commands at the admin address.

use std::fs;
use std::io::Write;
use std::net::IpAddr;
use std::path::Path;

use anyhow::{Context, Result};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};

use super::Failure;
use crate::codes::{TokenRng, is_same_secret};
use crate::settings::Settings;

const TOKEN_FILE: &str = "admin.token";

pub(super) enum Access {
    /// Whoever can reach a loopback address.
    Local,
    Token(String),
}

impl Access {
    /// Beyond loopback a token is needed. If the operator gave none, one is made and left in the
    /// data folder, where commands that are run beside the server find it.
    pub fn new(settings: &Settings, data_dir: &Path) -> Result<Self> {
        if let Some(token) = &settings.admin_token {
            return Ok(Self::Token(token.reveal().to_owned()));
        }
        if settings.admin_bind.ip().to_canonical().is_loopback() {
            return Ok(Self::Local);
        }
        let token = stored_token(data_dir).map_or_else(|| store_new_token(data_dir), Ok);
        token.map(Self::Token).with_context(|| {
            format!("cannot write {TOKEN_FILE} in {}; set adminToken instead", data_dir.display())
        })
    }

    pub fn check(&self, headers: &HeaderMap) -> Result<(), Failure> {
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        match self {
            Self::Token(token) => {
                let given = text(header::AUTHORIZATION).and_then(|v| v.strip_prefix("Bearer "));
                if !given.is_some_and(|given| is_same_secret(token, given)) {
                    let advice = "the admin token is missing or wrong: set ARENA_ADMIN_TOKEN, or \
                                  pass the server's --config or --data";
                    return Err((StatusCode::UNAUTHORIZED, advice.into()));
                }
            }
            // A web page on this machine can reach loopback too, also through a name of its own.
            Self::Local => {
                let is_local = text(header::HOST).is_none_or(is_loopback_host);
                if headers.contains_key(header::ORIGIN) || !is_local {
                    let advice = "without an adminToken, commands are taken only under a loopback \
                                  address, and never from a web page";
                    return Err((StatusCode::FORBIDDEN, advice.into()));
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn stored_token(data_dir: &Path) -> Option<String> {
    let text = fs::read_to_string(data_dir.join(TOKEN_FILE)).ok()?;
    text.split_whitespace().next().map(str::to_owned)
}

fn store_new_token(data_dir: &Path) -> Result<String> {
    let token = TokenRng::from_system().map_err(anyhow::Error::msg)?.token();
    let mut options = fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create(true).truncate(true);
    writeln!(options.open(data_dir.join(TOKEN_FILE))?, "{token}")?;
    Ok(token)
}

fn is_loopback_host(host: &str) -> bool {
    let Ok(authority) = host.parse::<Authority>() else { return false };
    let name = authority.host().trim_matches(['[', ']']);
    name.eq_ignore_ascii_case("localhost") || name.parse().is_ok_and(|ip: IpAddr| ip.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allows(access: &Access, name: &'static str, value: &str) -> bool {
        let header = (header::HeaderName::from_static(name), value.parse().unwrap());
        access.check(&HeaderMap::from_iter([header])).is_ok()
    }

    #[test]
    fn loopback_needs_no_token_but_takes_nothing_from_web_pages() {
        let access = Access::new(&Settings::default(), Path::new("unused")).unwrap();
        for host in ["127.0.0.1:7778", "localhost:7778", "[::1]:7778"] {
            assert!(allows(&access, "host", host), "{host}");
        }
        assert!(!allows(&access, "host", "rebound.example.org:7778"));
        assert!(!allows(&access, "origin", "https://example.org"));
    }

    #[test]
    fn any_other_address_gets_a_lasting_token_of_its_own() {
        let folder = tempfile::tempdir().unwrap();
        let mut settings = Settings::default();
        settings.admin_bind.set_ip([0, 0, 0, 0].into());
        let first = Access::new(&settings, folder.path()).unwrap();
        let bearer = format!("Bearer {}", stored_token(folder.path()).unwrap());
        for access in [first, Access::new(&settings, folder.path()).unwrap()] {
            assert!(allows(&access, "authorization", &bearer));
            assert!(!allows(&access, "authorization", "Bearer "));
            assert!(!allows(&access, "host", "127.0.0.1:7778"));
        }
    }
}
