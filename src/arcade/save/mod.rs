//! Stored records, kept safe without transactions. `docs/storage.md` describes them.

mod backend;
mod key;
mod reader;
pub mod record;
mod store;

pub use backend::{Backend, InMemory, Refused};
pub use key::{Id, Key, PREFIX};
pub use record::{Fault, Header, Record};
pub use store::Store;
