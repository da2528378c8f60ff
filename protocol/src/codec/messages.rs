//! Messages as sections: the variant's place in its enum is the tag, and its fields are the body.

use serde::{Serialize, de::DeserializeOwned};

use super::{WireError, plain, section, section::tag};
use crate::{ClientMessage, ServerMessage};

/// How many variants this version knows. Later ones are skipped.
const CLIENT_VARIANTS: u8 = 12;
const SERVER_VARIANTS: u8 = 10;

/// One frame that holds all of `messages`.
pub fn encode_client(messages: &[ClientMessage]) -> Vec<u8> {
    let mut frame = Vec::new();
    for message in messages {
        write_variant(message, 0, &mut frame);
    }
    frame
}

/// The messages of a client's frame, without those of later versions.
pub fn decode_client(mut frame: &[u8]) -> Result<Vec<ClientMessage>, WireError> {
    let mut messages = Vec::new();
    while !frame.is_empty() {
        let (variant, body) = section::read(&mut frame)?;
        if variant < CLIENT_VARIANTS {
            messages.push(read_variant::<_, { plain::FROM_CLIENT }>(variant, body)?);
        }
    }
    Ok(messages)
}

/// Appends a message to a server's frame.
pub fn write_message(message: &ServerMessage, frame: &mut Vec<u8>) {
    write_variant(message, tag::FIRST_MESSAGE, frame);
}

/// `None` for a section that is no message of this version.
pub(super) fn read_message(tag: u8, body: &[u8]) -> Result<Option<ServerMessage>, WireError> {
    tag.checked_sub(tag::FIRST_MESSAGE)
        .filter(|&variant| variant < SERVER_VARIANTS)
        .map(|variant| read_variant::<_, { plain::FROM_SERVER }>(variant, body))
        .transpose()
}

// bincode writes a variant's place as the first byte, which these two move to and from the header.

fn write_variant(message: &impl Serialize, first_tag: u8, frame: &mut Vec<u8>) {
    let mut bytes = Vec::with_capacity(32);
    plain::encode(message, &mut bytes);
    section::write(frame, first_tag + bytes[0], |body| body.extend_from_slice(&bytes[1..]));
}

fn read_variant<T: DeserializeOwned, const LIMIT: usize>(
    variant: u8,
    body: &[u8],
) -> Result<T, WireError> {
    plain::decode::<T, LIMIT>(&[&[variant], body].concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_variants<T: DeserializeOwned>() -> Option<u8> {
        (0..128).find(|&variant| {
            matches!(read_variant::<T, 64>(variant, &[]), Err(WireError::Malformed(_)))
        })
    }

    #[test]
    fn every_variant_is_counted() {
        assert_eq!(count_variants::<ClientMessage>(), Some(CLIENT_VARIANTS));
        assert_eq!(count_variants::<ServerMessage>(), Some(SERVER_VARIANTS));
    }
}
