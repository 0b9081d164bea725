//! Everything that it takes to open the play screen: the game, and who it is for.

use super::Play;
use crate::arcade::route::Route;
use crate::arcade::run::{Run, SavedRun};
use crate::arcade::save::Id;
use crate::arcade::text::Phrase;
use crate::games::arena::level::Level;
use crate::games::arena::{Arena, Setup, Terms};
use crate::games::game::Game;
use crate::web::context::Context;
use crate::web::screen::Next;

pub struct Dive {
    pub(super) arena: Arena,
    pub(super) run: Run,
    /// A loaded run comes back paused, with this note.
    pub(super) note: Option<Phrase>,
    /// A self-made level, and the screen that it was started from.
    pub(super) custom: Option<(Level, Route)>,
}

impl Dive {
    pub fn fresh(cx: &mut Context, terms: Terms, crew: Vec<Id>) -> Self {
        Self {
            arena: Arena::start(Setup::new(terms), cx.seed()),
            run: Run::new(&mut cx.store, crew),
            note: None,
            custom: None,
        }
    }

    pub fn custom(cx: &mut Context, level: Level, two_players: bool, from: Route) -> Self {
        let crew = vec![cx.player.clone(); 1 + usize::from(two_players)];
        let mut setup = Setup::custom(level.clone(), cx.me.settings.difficulty, crew.len());
        setup.terms.cheat = cx.me.settings.cheat;
        let (arena, run) = (Arena::start(setup, cx.seed()), Run::new(&mut cx.store, crew));
        Self { arena, run, note: None, custom: Some((level, from)) }
    }

    pub fn resumed(cx: &Context, saved: &SavedRun) -> Self {
        let resumed = saved.resume(cx.seed());
        let note = Phrase::new(if resumed.exact { "load.done" } else { "load.restarted" });
        Self { arena: resumed.arena, run: saved.run.clone(), note: Some(note), custom: None }
    }

    pub fn begin(self) -> Next {
        let route = match self.custom {
            Some((_, Route::Designer)) => Route::DesignerTest,
            Some(_) => Route::LevelPlay,
            None => Route::ArenaPlay,
        };
        Next::Open(route, Box::new(|cx| Box::new(Play::new(cx, self))))
    }
}
