//! Rockpool in three layers, whose imports point down: `web`, `arcade`, `games`.
//!
//! This is no library. The modules are public only for the entry points and the tests.

#[doc(hidden)]
pub mod arcade;
#[doc(hidden)]
pub mod games;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod web;
