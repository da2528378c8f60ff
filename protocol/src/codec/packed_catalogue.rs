//! The catalogue, compressed and named by a hash so that a client can keep it.

use std::hash::Hasher;
use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use super::{WireError, plain};
use crate::Catalogue;

/// Takes the place of `Catalogue` for a client that asked for it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PackedCatalogue {
    /// Names the catalogue. A client only stores it and sends it back.
    pub hash: String,
    /// The catalogue's plain form as a zlib stream. Empty if the client said that it has it.
    pub zlib: Vec<u8>,
}

impl PackedCatalogue {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
        plain::encode(catalogue, &mut encoder);
        let zlib = encoder.finish().expect("it is written to memory");
        let mut hasher = std::hash::DefaultHasher::new();
        hasher.write(&zlib);
        Self { hash: format!("{:016x}", hasher.finish()), zlib }
    }

    pub fn unpack(&self) -> Result<Catalogue, WireError> {
        let mut bytes = Vec::new();
        let mut decoder = ZlibDecoder::new(&self.zlib[..]).take(plain::FROM_SERVER as u64);
        decoder.read_to_end(&mut bytes).map_err(|error| WireError::Malformed(error.to_string()))?;
        plain::from_server(&bytes)
    }
}
