//! What the arcade's files and codes have in common.

pub mod bits;
pub mod checksum;
pub mod code;
pub mod file;
mod json;
