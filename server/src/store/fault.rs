//! What kind of storage failure an error is, in words for players and for the operator.

use std::io::ErrorKind;

use rusqlite::ErrorCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Full,
    Damaged,
    Other,
}

impl Fault {
    pub fn of(error: &anyhow::Error) -> Self {
        let known = error.chain().find_map(|cause| {
            let io = cause.downcast_ref::<std::io::Error>().map(std::io::Error::kind);
            let sqlite = cause.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
            match (io, sqlite) {
                (Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded), _)
                | (Some(ErrorKind::FileTooLarge), _)
                | (_, Some(ErrorCode::DiskFull)) => Some(Self::Full),
                (_, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase)) => {
                    Some(Self::Damaged)
                }
                _ => None,
            }
        });
        known.unwrap_or(Self::Other)
    }

    /// Why a write failed, without the operator's paths.
    pub fn for_players(self) -> &'static str {
        match self {
            Self::Full => "the server's disk is full",
            Self::Damaged => "the server's database is damaged",
            Self::Other => "the server cannot write to its disk",
        }
    }
}

/// Adds what the operator can do about the error, where that is known.
pub(super) fn with_advice(error: anyhow::Error) -> anyhow::Error {
    match Fault::of(&error) {
        Fault::Full => error.context("the disk is full; free some space"),
        Fault::Damaged => error.context(
            "the database is damaged; stop the server, move the data folder away and restore a \
             backup with `arena-server restore`",
        ),
        Fault::Other => error,
    }
}
