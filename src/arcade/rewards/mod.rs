//! What coins can buy. Each game lists its own wares and badges.

mod shop;

pub use shop::{Badge, Price, Shelf, Ware, buy, grant, owns, wear, worn};
