//! Messages as sections: the variant's place in its enum is the tag, and its fields are the body.

use serde::{Serialize, de::DeserializeOwned};

use super::{WireError, plain, section, section::tag};
use crate::{ClientMessage, ServerMessage};

/// How many variants have a plain body. Those after them have a JSON body.
const PLAIN_CLIENT_VARIANTS: u8 = 12;
const PLAIN_SERVER_VARIANTS: u8 = 11;

/// Defines the writer and the reader of an enum's JSON messages, from one list of their tags.
macro_rules! json_messages {
    ($write:ident, $read:ident, $enum:ident { $($tag:literal => $variant:ident,)* }) => {
        /// Returns false for a message with a plain body.
        fn $write(message: &$enum, frame: &mut Vec<u8>) -> bool {
            match message {
                $($enum::$variant(value) => write_json(frame, $tag, value),)*
                _ => return false,
            }
            true
        }

        /// `None` for a tag of a later version.
        fn $read(tag: u8, body: &[u8]) -> Result<Option<$enum>, WireError> {
            Ok(match tag {
                $($tag => Some($enum::$variant(read_json(body)?)),)*
                _ => None,
            })
        }
    };
}

json_messages!(write_client_json, read_client_json, ClientMessage {
    12 => Capabilities,
    13 => Preferences,
    14 => Help,
    15 => NewDescent,
    16 => Call,
    17 => SetAspects,
    18 => TakeChallenge,
    19 => NameParty,
    20 => Looks,
});

json_messages!(write_server_json, read_server_json, ServerMessage {
    139 => RoomDetails,
    140 => Credits,
    141 => ItemPreviews,
    142 => RequestRefused,
    143 => Story,
    144 => Logbook,
    145 => Achievements,
    146 => Profile,
    147 => PartyBuilds,
});

/// One frame that holds all of `messages`.
pub fn encode_client(messages: &[ClientMessage]) -> Vec<u8> {
    let mut frame = Vec::new();
    for message in messages {
        if !write_client_json(message, &mut frame) {
            write_variant(message, 0, &mut frame);
        }
    }
    frame
}

/// The messages of a client's frame, without those of later versions.
pub fn decode_client(mut frame: &[u8]) -> Result<Vec<ClientMessage>, WireError> {
    let mut messages = Vec::new();
    while !frame.is_empty() {
        let (tag, body) = section::read(&mut frame)?;
        if tag < PLAIN_CLIENT_VARIANTS {
            messages.push(read_variant::<_, { plain::FROM_CLIENT }>(tag, body)?);
        } else {
            messages.extend(read_client_json(tag, body)?);
        }
    }
    Ok(messages)
}

/// Appends a message to a server's frame.
pub fn write_message(message: &ServerMessage, frame: &mut Vec<u8>) {
    if !write_server_json(message, frame) {
        write_variant(message, tag::FIRST_MESSAGE, frame);
    }
}

/// Lets `edit` change each message of a server's frame, and copies the other sections as they are.
#[doc(hidden)]
pub fn edit_messages(
    mut frame: &[u8],
    mut edit: impl FnMut(&mut ServerMessage),
) -> Result<Vec<u8>, WireError> {
    let mut edited = Vec::with_capacity(frame.len());
    while !frame.is_empty() {
        let (tag, body) = section::read(&mut frame)?;
        match read_message(tag, body)? {
            Some(mut message) => {
                edit(&mut message);
                write_message(&message, &mut edited);
            }
            None => section::write(&mut edited, tag, |out| out.extend_from_slice(body)),
        }
    }
    Ok(edited)
}

/// `None` for a section that is no message of this version.
pub(super) fn read_message(tag: u8, body: &[u8]) -> Result<Option<ServerMessage>, WireError> {
    match tag.checked_sub(tag::FIRST_MESSAGE) {
        Some(variant @ ..PLAIN_SERVER_VARIANTS) => {
            read_variant::<_, { plain::FROM_SERVER }>(variant, body).map(Some)
        }
        _ => read_server_json(tag, body),
    }
}

fn write_json(frame: &mut Vec<u8>, tag: u8, value: &impl Serialize) {
    section::write(frame, tag, |body| {
        serde_json::to_writer(body, value).expect("protocol types are plain data");
    });
}

fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, WireError> {
    serde_json::from_slice(body).map_err(|error| WireError::Malformed(error.to_string()))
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

    /// The places of the variants from `first` on, each read by `read` from an empty object.
    fn json_places<T: Serialize + DeserializeOwned>(
        first: u8,
        read: impl Fn(u8) -> Option<T>,
    ) -> impl Iterator<Item = (u8, u8)> {
        let exists = |&variant: &u8| {
            !matches!(read_variant::<T, 64>(variant, &[]), Err(WireError::Malformed(_)))
        };
        (first..).take_while(exists).map(move |variant| {
            let mut bytes = Vec::new();
            plain::encode(&read(variant).expect("a JSON message"), &mut bytes);
            (variant, bytes[0])
        })
    }

    #[test]
    fn every_later_variant_is_json_and_has_its_place_as_its_tag() {
        let client = |tag| read_client_json(tag, b"{}").unwrap();
        let server = |variant| read_server_json(tag::FIRST_MESSAGE + variant, b"{}").unwrap();
        let places: Vec<_> = json_places(PLAIN_CLIENT_VARIANTS, client)
            .chain(json_places(PLAIN_SERVER_VARIANTS, server))
            .collect();
        assert!(places.len() >= 8 && places.iter().all(|(tag, place)| tag == place), "{places:?}");
    }

    #[test]
    fn a_json_message_skips_unknown_fields_and_defaults_missing_ones() {
        let read = read_client_json(13, br#"{"assist": true, "later": [1, {"x": null}]}"#);
        let expected = crate::Preferences { assist: true, first_time: false };
        assert_eq!(read, Ok(Some(ClientMessage::Preferences(expected))));
        assert!(read_client_json(13, br#"{"assist": 3}"#).is_err());
    }
}
