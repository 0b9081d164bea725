//! Finds the records that cannot be read, and names them.

use super::attachment::Attachment;
use super::name;
use super::profile::{Device, Player};
use super::save::{Fault, Key, Store};
use super::text::{Filler, Phrase};

/// Each record that cannot be read, with a line that names it.
pub fn list(store: &Store) -> Vec<(Key, Phrase)> {
    let described = |key: Key| {
        let why = if fault_of(store, &key)? == Fault::Newer { "trouble.newer" } else { "trouble.damaged" };
        Some((key.clone(), Phrase::new(why).with("record", describe(store, &key))))
    };
    store.keys().into_iter().filter_map(described).collect()
}

/// Why a record that is there cannot be read.
pub fn fault_of(store: &Store, key: &Key) -> Option<Fault> {
    let fault = match key {
        Key::Device => store.read::<Device>(key).err(),
        Key::Player(_) => store.read::<Player>(key).err(),
        Key::Run(..) | Key::Level(_) => Attachment::read(store, key).err(),
    };
    fault.filter(|fault| matches!(fault, Fault::Damaged | Fault::Newer))
}

fn describe(store: &Store, key: &Key) -> Phrase {
    let (kind, name) = match key {
        Key::Device => return Phrase::new("record.device"),
        Key::Player(_) => ("record.player", name_in(store, key)),
        Key::Level(_) => ("record.level", name_in(store, key)),
        Key::Run(owner, _) => ("record.run", name_in(store, &Key::Player(owner.clone()))),
    };
    Phrase::new(kind).with("name", name.unwrap_or_else(|| key.to_string().as_str().into()))
}

/// The name in a record's text, if that much of it is left.
fn name_in(store: &Store, key: &Key) -> Option<Filler> {
    let text = store.text(key)?;
    // Fields are stored in alphabetical order, so a player's name follows their Companion's.
    let has_companion = text.contains("\"companion\":{");
    let name = text.split("\"name\":\"").nth(1 + usize::from(has_companion))?.split('"').next()?;
    Some(if name.is_empty() { Phrase::new("player.guest").into() } else { name::shortened(name, 40).as_str().into() })
}
