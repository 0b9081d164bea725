//! Keeps a player's pets in their record, so that each life is lived once, paid for once, and remembered.

use super::badges::Badge;
use super::profile::Player;
use super::save::Id;
use super::shop::{Price, Shelf};
use crate::games::choice::{Choice, choices};
use crate::games::pet::companion::{Companion, Deed, News, Reply, Time};
use crate::games::pet::{Death, Form, Pet, tuning};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptPet {
    pub life: Pet,
    /// The tab that opened it last. Any other tab stops, and saves nothing of it.
    pub tab: Id,
}

/// A life in the album: its name, its last form, and how it ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory(pub String, pub Form, pub Parting);

choices! {
    pub enum Parting {
        OldAge = "old_age",
        Neglect = "neglect",
        SwamOff = "swam_off",
    }
}

choices! {
    pub enum PetMode {
        Classic = "classic",
        Companion = "companion",
    }
}

/// The Classic pet runs in one tab, which stores it as it goes.
impl Player {
    /// Takes the pet over from whichever tab had it.
    pub fn open_pet(&mut self, tab: &Id) -> Option<Pet> {
        let kept = self.pet.as_mut()?;
        kept.tab = tab.clone();
        Some(kept.life.clone())
    }

    /// Refuses if there is a pet already, which another tab may just have hatched.
    pub fn adopt_pet(&mut self, life: &Pet, tab: &Id) -> bool {
        let free = self.pet.is_none();
        if free {
            self.pet = Some(KeptPet { life: life.clone(), tab: tab.clone() });
            self.discover(life.form);
        }
        free
    }

    pub fn has_pet_in(&self, tab: &Id) -> bool {
        self.pet.as_ref().is_some_and(|kept| kept.tab == *tab)
    }

    /// Stores the pet and pays what it has earned since last time. Refuses if another tab has it.
    pub fn keep_pet(&mut self, life: &Pet, tab: &Id) -> bool {
        let Some(kept) = self.pet.as_mut().filter(|kept| kept.tab == *tab) else { return false };
        let before = std::mem::replace(&mut kept.life, life.clone());
        self.earn(life.coins().saturating_sub(before.coins()));
        self.discover(life.form);
        if let Some(death) = life.death.filter(|_| before.death.is_none()) {
            let parting = if death == Death::OldAge { Parting::OldAge } else { Parting::Neglect };
            self.album.push(Memory(life.name.clone(), life.form, parting));
            self.award(Badge::FullLife, death == Death::OldAge);
        }
        true
    }

    /// Makes room for a new pet, once this one has died.
    pub fn bury_pet(&mut self) {
        self.pet.take_if(|kept| kept.life.death.is_some());
    }
}

/// The Companion lives in the record itself. Each deed is one write, so any number of tabs can share it.
impl Player {
    /// Does nothing while there is one that has not left.
    pub fn adopt_companion(&mut self, hatchling: &Companion) {
        if self.companion.as_ref().is_none_or(|companion| companion.gone) {
            self.companion = Some(hatchling.clone());
            self.discover(hatchling.form);
        }
    }

    pub fn visit_companion(&mut self, now: Time) -> Vec<News> {
        let Some(companion) = &mut self.companion else { return Vec::new() };
        let (news, name, form) = (companion.visit(now), companion.name.clone(), companion.form);
        self.discover(form);
        if news.iter().any(|news| !matches!(news, News::Tale(_))) {
            self.earn(tuning::COINS_PER_STAGE);
        }
        if news.contains(&News::Farewell) {
            self.album.push(Memory(name, form, Parting::SwamOff));
            self.award(Badge::Farewell, true);
        }
        news
    }

    /// News that another tab has brought meanwhile stays to be told.
    pub fn hear_companion(&mut self, news: News) {
        if let Some(companion) = self.companion.as_mut().filter(|companion| companion.untold() == Some(news)) {
            companion.has_news = false;
        }
    }

    pub fn care_for_companion(&mut self, deed: Deed, now: Time) -> Option<Reply> {
        let reply = self.companion.as_mut()?.receive(deed, now);
        self.earn(reply.coins);
        Some(reply)
    }

    /// An adult also unlocks the submarine of the same name.
    fn discover(&mut self, form: Form) {
        if !self.forms.contains(&form) {
            self.forms.push(form);
        }
        let skin = Shelf::Sub.wares().find(|ware| ware.price == Price::Raised && ware.name == form.name());
        skin.into_iter().for_each(|skin| self.grant(skin));
    }
}
