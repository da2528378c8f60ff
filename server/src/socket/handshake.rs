//! From an upgraded connection to its `Hello`.

use std::future::poll_fn;
use std::time::{Duration, Instant};

use arena_protocol::{ClientMessage, Hello, PROTOCOL_VERSION};

use super::{Disconnect, Permit, Socket};
use crate::refusals::Refuse;

/// A socket that has said `Hello`, on its way to a room.
pub(crate) struct Joiner {
    pub socket: Socket,
    pub permit: Permit,
    pub hello: Hello,
    /// Whatever shared a frame with the `Hello`.
    pub early_messages: Vec<ClientMessage>,
}

/// Closes the socket, and gives nothing, unless a valid `Hello` comes within `timeout`.
pub(crate) async fn handshake(
    mut socket: Socket,
    permit: Permit,
    timeout: Duration,
) -> Option<Joiner> {
    let first_frame = tokio::time::timeout(timeout, read_hello(&mut socket)).await;
    match first_frame.unwrap_or(Err(Disconnect::Refuse(Refuse::NoHello))) {
        Ok((hello, early_messages)) => Some(Joiner { socket, permit, hello, early_messages }),
        Err(cause) => {
            socket.close(cause.refusal(), Some(permit));
            None
        }
    }
}

async fn read_hello(socket: &mut Socket) -> Result<(Hello, Vec<ClientMessage>), Disconnect> {
    loop {
        let mut messages = poll_fn(|cx| socket.poll_read(cx, Instant::now())).await?.into_iter();
        let why = match messages.next() {
            None => continue,
            Some(ClientMessage::Hello(hello))
                if (1..=PROTOCOL_VERSION).contains(&hello.version) =>
            {
                return Ok((hello, messages.collect()));
            }
            Some(ClientMessage::Hello(hello)) => Refuse::Version(hello.version),
            Some(_) => Refuse::BadMessage("its first message was not Hello".into()),
        };
        return Err(Disconnect::Refuse(why));
    }
}
