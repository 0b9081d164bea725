//! Stores the Classic pet. It runs in one tab at a time, so that its life is lived once and paid for once.

use super::progress::{AlbumEntry, Badge, KeptPet, Parting, PetProgress, add_to_album, discover};
use crate::arcade::player::Player;
use crate::arcade::store::Id;
use crate::games::pet::{Death, Pet};

/// Takes the pet over from whichever tab had it.
pub fn open(player: &mut Player, tab: &Id) -> Option<Pet> {
    player.sections.change(|progress: &mut PetProgress| {
        let kept = progress.pet.as_mut()?;
        kept.tab = tab.clone();
        Some(kept.life.clone())
    })
}

/// Returns false if there is a pet already, which another tab may just have hatched.
pub fn adopt(player: &mut Player, life: &Pet, tab: &Id) -> bool {
    let progress: PetProgress = player.sections.get();
    if progress.pet.is_some() {
        return false;
    }
    player.sections.set(&PetProgress { pet: Some(KeptPet { life: life.clone(), tab: tab.clone() }), ..progress });
    discover(player, life.form);
    true
}

pub fn is_open_in(player: &Player, tab: &Id) -> bool {
    player.sections.get::<PetProgress>().pet.is_some_and(|kept| kept.tab == *tab)
}

/// Stores the pet, and pays what it has earned since last time. Returns false if another tab has it.
pub fn save(player: &mut Player, life: &Pet, tab: &Id) -> bool {
    let before = player.sections.change(|progress: &mut PetProgress| {
        let kept = progress.pet.as_mut().filter(|kept| kept.tab == *tab)?;
        Some(std::mem::replace(&mut kept.life, life.clone()))
    });
    let Some(before) = before else { return false };
    player.earn(life.coins().saturating_sub(before.coins()));
    discover(player, life.form);
    if let Some(death) = life.death.filter(|_| before.death.is_none()) {
        let parting = if death == Death::OldAge { Parting::OldAge } else { Parting::Neglect };
        add_to_album(player, AlbumEntry(life.name.clone(), life.form, parting));
        player.award(Badge::FullLife, death == Death::OldAge);
    }
    true
}

/// Makes room for a new pet, once this one has died.
pub fn bury(player: &mut Player) {
    player.sections.change(|progress: &mut PetProgress| progress.pet.take_if(|kept| kept.life.death.is_some()));
}
