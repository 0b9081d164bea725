//! The arena's title screen, and the two secrets that it keeps.

use crate::arcade::games::arena::{DUCK, SUBMARINES};
use crate::arcade::rewards::{self};
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use crate::web::platform::assets;
use crate::web::platform::events::Message;
use crate::web::shell::context::Context;
use crate::web::shell::screen::{Next, Screen};
use crate::web::shell::view::View;

const DUCK_CODE: [&str; 8] =
    ["ArrowUp", "ArrowUp", "ArrowDown", "ArrowDown", "ArrowLeft", "ArrowRight", "ArrowLeft", "ArrowRight"];
/// Poking the submarine rolls it over, and for those without keys, this many pokes find the duck.
const DUCK_POKES: u32 = 10;

choices! {
    enum Action {
        Poke = "poke",
    }
}

pub struct TitleScreen {
    view: View,
    keys: Vec<String>,
    pokes: u32,
}

impl TitleScreen {
    pub fn new() -> Self {
        Self { view: View::mount("arena"), keys: Vec::new(), pokes: 0 }
    }
}

impl Screen for TitleScreen {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        let found = match message {
            Message::Key(key) if key.pressed().is_some() => {
                self.keys.push(key.code.clone());
                self.keys.drain(..self.keys.len().saturating_sub(DUCK_CODE.len()));
                self.keys == DUCK_CODE
            }
            Message::Action(press) if press.action() == Some(Action::Poke) => {
                self.pokes += 1;
                cx.play(Sound::Pop((self.pokes % DUCK_POKES) as u8));
                self.pokes.is_multiple_of(DUCK_POKES)
            }
            _ => return Next::Ignore,
        };
        if found {
            cx.change_me(|me| {
                rewards::grant(me, DUCK);
                rewards::wear(me, DUCK);
            });
            cx.play(Sound::Quack);
            cx.toast(Phrase::new("secret.duck"));
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let hero = self.view.find(".hero img");
        hero.set("src", &assets::picture("arena", &rewards::worn(&cx.me, &SUBMARINES).id()))
            .number("--turns", self.pokes as f32);
        for (row, name) in self.view.find(".lurkers").rows("picture", ["tracker", "slow_bouncer", "fast_bouncer"]) {
            row.set("src", &assets::picture("arena", name));
        }
    }
}
