//! Replays: the View stream, which can be watched for ever, and the inputs, which can be verified
//! under the same rules. `docs/formats.md` describes the file.

mod file;
mod record;
mod recorder;
mod rename;
mod restore;
mod verify;
mod watch;

pub use file::ReplayError;
pub(crate) use file::pack;
pub(crate) use record::Opening;
pub(crate) use recorder::{FileRecorder, Recorder};
pub use rename::rename_player;
pub use restore::{RestoreError, Restored, restore};
pub use verify::{Verified, verify, verify_file};
pub use watch::{Watchable, watch};
