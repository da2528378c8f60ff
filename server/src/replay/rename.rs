//! Changes a player's name throughout a replay. Names are no input, so it still verifies.

use std::collections::BTreeSet;

use arena_protocol::{ServerMessage, edit_messages};

use super::file::{ReplayError, intact_length, pack, read};
use super::record::Record;

/// Well below what a reader takes from one chunk.
const CHUNK_BYTES: usize = 1 << 20;

/// Renames whoever was ever called `old`, including any other name that they had during the run.
/// A damaged end of the file is dropped, since it could hold the name.
pub fn rename_player(file: &[u8], old: &str, new: &str) -> Result<Vec<u8>, ReplayError> {
    let file = &file[..intact_length(file)];
    let mut ids = BTreeSet::new();
    edit_frames(file, |message| {
        if let ServerMessage::Room(room) = message {
            ids.extend(room.members.iter().filter(|it| it.name == old).map(|it| it.id));
        }
    })?;
    let mut names = BTreeSet::from([old.to_owned()]);
    let chunks = edit_frames(file, |message| match message {
        ServerMessage::Room(room) => {
            for member in room.members.iter_mut().filter(|member| ids.contains(&member.id)) {
                names.insert(std::mem::replace(&mut member.name, new.to_owned()));
            }
        }
        ServerMessage::Credits(credits) => {
            let theirs = credits.players.iter_mut().filter(|credit| names.contains(&credit.name));
            theirs.for_each(|credit| credit.name = new.to_owned());
        }
        _ => {}
    })?;
    let packed = chunks.iter().enumerate().map(|(index, records)| pack(records, index == 0));
    Ok(packed.flat_map(|bytes| bytes.expect("it is written to memory")).collect())
}

/// Returns the records in chunks, with `edit` applied to each message of each frame.
fn edit_frames(
    file: &[u8],
    mut edit: impl FnMut(&mut ServerMessage),
) -> Result<Vec<Vec<u8>>, ReplayError> {
    let (mut chunks, mut chunk) = (Vec::new(), Vec::new());
    let whole = read(file, |record| {
        if chunk.len() >= CHUNK_BYTES {
            chunks.push(std::mem::take(&mut chunk));
        }
        match record {
            Record::Frame(frame) => {
                Record::Frame(&edit_messages(frame, &mut edit)?).write(&mut chunk)
            }
            _ => record.write(&mut chunk),
        }
        Ok(())
    });
    chunks.push(chunk);
    match whole {
        Ok(()) | Err(ReplayError::CutOff { .. }) => Ok(chunks),
        Err(error) => Err(error),
    }
}
