//! What the games share, with no browser.

pub mod backup;
pub mod badges;
pub mod catch;
pub mod checksum;
pub mod code;
pub mod comfort;
pub mod controls;
pub mod designer;
pub mod facts;
pub mod files;
pub mod keeper;
pub mod language;
pub mod name;
pub mod options;
mod order;
pub mod profile;
pub mod roster;
pub mod route;
pub mod run;
pub mod runner;
pub mod save;
pub mod school;
pub mod share;
pub mod shop;
pub mod sound;
pub mod text;
pub mod upkeep;
