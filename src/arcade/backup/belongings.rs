//! A player with their runs and levels, in a backup or on this device.

use crate::arcade::attachment::Attachment;
use crate::arcade::profile::Player;
use crate::arcade::save::{Id, Key, Store, record};
use crate::arcade::text::Phrase;

#[derive(Clone, Debug, PartialEq)]
pub struct Belongings {
    pub id: Id,
    pub player: Player,
    pub attachments: Vec<Attachment>,
}

impl Belongings {
    /// Everyone on this device. Each record is read once.
    pub fn of_everyone(store: &Store) -> Vec<Self> {
        let players = store.players().into_iter();
        let mut everyone: Vec<_> = players.map(|(id, player)| Self { id, player, attachments: Vec::new() }).collect();
        for key in store.keys().iter().filter(|key| !matches!(key, Key::Player(_))) {
            if let Ok(attachment @ Attachment { deleted: None, .. }) = Attachment::read(store, key)
                && let Some(owner) = everyone.iter_mut().find(|belongings| belongings.id == attachment.owner)
            {
                owner.attachments.push(attachment);
            }
        }
        everyone
    }

    /// What they have, in a line.
    pub fn summary(&self) -> Phrase {
        let counted = |key, count: usize| Phrase::new(key).with("count", count);
        let levels = self.attachments.iter().filter(|attachment| matches!(attachment.key, Key::Level(_)));
        Phrase::new("summary")
            .with("coins", counted("summary.coins", self.player.coins as usize))
            .with("wares", counted("summary.wares", self.player.owned.len()))
            .with("levels", counted("summary.levels", levels.count()))
            .with("reached", self.player.reached)
    }

    /// The names of the pets that they have now.
    pub fn pets(&self) -> Vec<&str> {
        let classic = self.player.pet.as_ref().map(|kept| kept.life.name.as_str());
        classic.into_iter().chain(self.player.companion.as_ref().map(|companion| companion.name.as_str())).collect()
    }

    /// When they last played or made something, in seconds since 1970.
    pub fn last_active(&self) -> Option<u32> {
        self.attachments.iter().map(|attachment| attachment.changed).chain(self.player.played).max()
    }

    pub(super) fn attachment(&self, key: &Key) -> Option<&Attachment> {
        self.attachments.iter().find(|attachment| attachment.key == *key)
    }

    /// The ids for copies of this player, in order. They follow from the content, so a repeated import finds its copy.
    pub(super) fn copy_ids(&self, purpose: &str) -> impl Iterator<Item = Id> {
        let moments = self.attachments.iter().map(|attachment| attachment.changed).fold(0, u32::wrapping_add);
        let content = format!("{purpose}{}{moments}{}", self.id, record::encode(&self.player));
        (0..).map(move |number: u32| Id::derived(&format!("{number}{content}")))
    }
}
