//! The ways back from a deletion and from damaged data.

pub mod deleted;
pub mod troubles;
