//! Fingerprints that notice accidents. They are no defence against forgery.

use serde::Serialize;

/// 32-bit FNV-1a.
pub fn of_bytes(bytes: &[u8]) -> u32 {
    bytes.iter().fold(0x811c_9dc5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Of every bit of a game's state.
pub fn of_state(state: &impl Serialize) -> u32 {
    of_bytes(&postcard::to_allocvec(state).unwrap_or_default())
}
