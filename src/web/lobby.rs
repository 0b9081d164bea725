//! The shore: a card for each game, showing how this player is getting on.

use super::context::Context;
use super::platform::page;
use super::screen::{Screen, View};
use crate::arcade::keeper::PetMode;
use crate::arcade::options::Title;
use crate::arcade::profile::{Best, Board, Player};
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::games::pet::Need;
use crate::games::pet::tuning::SHOWS_AT;

pub struct Lobby(View);

impl Lobby {
    pub fn new() -> Self {
        Self(View::mount("lobby"))
    }
}

impl Screen for Lobby {
    fn view(&self) -> &View {
        &self.0
    }

    fn draw(&mut self, cx: &Context) {
        for &title in Title::ALL {
            for part in self.0.find_all(&format!("[data-game={}]", title.name())) {
                part.show(cx.options.games.contains(&title));
            }
            self.0.find(&format!(".card[data-game={}] .progress", title.name())).say(progress(title, &cx.me));
        }
    }
}

fn progress(title: Title, player: &Player) -> Phrase {
    let progress = match title {
        Title::Hunt => {
            let bests = Board::all_of_hunt().into_iter().map(|board| player.best(board));
            bests.fold(Best::default(), Best::max).describe()
        }
        Title::Arena => (player.reached > 0).then(|| Phrase::new("lobby.reached").with("level", player.reached)),
        Title::Pet if player.settings.pet == PetMode::Companion => companion(player).or_else(|| classic_pet(player)),
        Title::Pet => classic_pet(player).or_else(|| companion(player)),
    };
    progress.unwrap_or_else(|| Phrase::of("lobby.new", title.name()))
}

fn classic_pet(player: &Player) -> Option<Phrase> {
    let pet = &player.pet.as_ref()?.life;
    let mood = if pet.death.is_some() { "gone" } else { mood(|need| pet.needs.level(need)) };
    Some(Phrase::of("lobby.pet", mood).with("name", pet.name.as_str()))
}

/// As it is by now. Looking from here is no visit.
fn companion(player: &Player) -> Option<Phrase> {
    let (mut pet, now) = (player.companion.clone().filter(|pet| !pet.gone)?, page::time());
    pet.advance(now);
    let mood = if pet.is_asleep(now) { "asleep" } else { mood(|need| pet.level(need)) };
    Some(Phrase::of("lobby.pet", mood).with("name", pet.name.as_str()))
}

fn mood(level: impl Fn(Need) -> u8) -> &'static str {
    let need = Need::most_pressing(&level);
    if level(need) >= SHOWS_AT { need.name() } else { "well" }
}
