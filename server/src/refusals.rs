//! Why rooms and sockets turn somebody away, in the words that the player reads.

use arena_protocol::{PROTOCOL_VERSION, Refusal};

use crate::words::utc_time;

pub(crate) const BLOCKED_NAME: &str = "This server does not allow that name: choose another.";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refuse {
    Version(u16),
    Origin,
    NoPassword,
    WrongPassword,
    NoSuchRoom,
    RoomFull,
    Locked,
    Kicked {
        by_operator: bool,
    },
    /// With the Unix time at which the ban ends, if it does.
    Banned(Option<u64>),
    BlockedName,
    Replaced,
    Restarting,
    /// Only once the store has acknowledged every write.
    RestartingSaved,
    RestartingUnsaved,
    Draining,
    ServerFull,
    Busy,
    TooManyConnections(u32),
    TooManyRooms,
    TooManyWakes,
    TooManyJoins,
    TooManyGuesses,
    TooFast,
    TooLarge(usize),
    BadMessage(String),
    NoHello,
    Silent,
    RoomClosed,
    Crashed,
    Overrun,
    Unreadable,
}

impl From<Refuse> for Refusal {
    fn from(why: Refuse) -> Self {
        use Refuse::*;
        let retry = matches!(
            why,
            Restarting
                | RestartingSaved
                | RestartingUnsaved
                | TooManyWakes
                | TooManyJoins
                | Draining
                | Busy
                | NoHello
                | Silent
                | Crashed
        );
        let (reason, text): (_, &str) = match why {
            Version(theirs) => (
                "version",
                &format!(
                    "This server speaks protocols 1 to {PROTOCOL_VERSION} and your client speaks \
                     {theirs}: reload the page, or update the older of the two."
                ),
            ),
            Origin => {
                ("origin", "This page is not the server's own. Its operator can set publicUrl.")
            }
            NoPassword => ("password", "This server needs a password."),
            WrongPassword => ("password", "That is not this server's password."),
            NoSuchRoom => ("no_such_room", "No room has that code: it is mistyped, or has closed."),
            RoomFull => ("room_full", "That room is full, for spectators too."),
            Locked => ("locked", "The host has locked that room."),
            Kicked { by_operator: false } => ("kicked", "The host removed you from the room."),
            Kicked { by_operator: true } => {
                ("kicked", "The server's operator removed you from the room.")
            }
            Banned(None) => ("banned", "The server's operator has banned your address."),
            Banned(Some(until)) => (
                "banned",
                &format!(
                    "The server's operator has banned your address until {}.",
                    utc_time(until)
                ),
            ),
            BlockedName => ("blocked_name", BLOCKED_NAME),
            Replaced => ("replaced", "Your seat is now being played in another tab or device."),
            Restarting => ("restarting", "The server is restarting."),
            RestartingSaved => ("restarting", "The server is restarting, and your room is saved."),
            RestartingUnsaved => (
                "restarting",
                "The server is restarting, and could not save: your room may come back as it was \
                 earlier, or not at all.",
            ),
            Draining => ("draining", "The server is about to restart, and opens no rooms."),
            ServerFull => ("server_full", "The server has no space for another room just now."),
            Busy => ("busy", "The server is busy: try again in a moment."),
            TooManyConnections(most) => (
                "too_many_connections",
                &format!("Your address has {most} connections here, which is the limit."),
            ),
            TooManyRooms | TooManyWakes => {
                ("too_many_rooms", "Your address has opened too many rooms: wait a minute.")
            }
            TooManyJoins => ("too_many_joins", "Your address has joined too often: wait a moment."),
            TooManyGuesses => (
                "too_many_guesses",
                "Your address has tried too many wrong codes or passwords: wait a minute.",
            ),
            TooFast => ("too_fast", "Your client sent messages faster than the server allows."),
            TooLarge(most) => {
                ("too_large", &format!("Your client sent a message of over {most} bytes."))
            }
            BadMessage(cause) => {
                ("bad_message", &format!("The server could not read your client: {cause}."))
            }
            NoHello => ("timeout", "Your client took too long to say which room it wants."),
            Silent => ("timeout", "Your connection stopped answering."),
            RoomClosed => ("room_closed", "The server's operator closed the room."),
            Crashed => ("crashed", "A fault in the server ended the run. The room reopens."),
            Overrun => ("overrun", "The run was ended because it slowed the whole server down."),
            Unreadable => ("storage", "The server could not read its saved rooms."),
        };
        Self { reason: reason.to_owned(), text: text.to_owned(), retry }
    }
}
