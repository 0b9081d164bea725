//! Info: the current player, their total, and the high scores.

use crate::arcade::profile::Board;
use crate::games::arena::{Difficulty, Mode};
use crate::games::choice::Choice;
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::parts::{draw_choices, draw_high_scores, draw_player};
use crate::web::screen::{Next, Screen, View};

pub struct Info {
    view: View,
    mode: Mode,
    difficulty: Difficulty,
}

impl Info {
    pub fn new(cx: &Context) -> Self {
        let (mode, difficulty) = match cx.me.last_board(&Board::all_of_arena()) {
            Some(Board::Arena(mode, difficulty)) => (mode, difficulty),
            _ => (Mode::Solo, cx.me.settings.difficulty),
        };
        Self { view: View::mount("info"), mode, difficulty }
    }
}

impl Screen for Info {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, _cx: &mut Context, message: &Message) -> Next {
        let Message::Changed(_, value) = message else { return Next::Ignore };
        self.mode = Mode::named(value).unwrap_or(self.mode);
        self.difficulty = Difficulty::named(value).unwrap_or(self.difficulty);
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let view = &self.view;
        draw_player(&view.find(".who"), &cx.me);
        view.find(".total").say(cx.me.total);
        view.find(".wallet").say(cx.me.coins);
        view.find(".reached").say(cx.me.reached);
        draw_choices(view, "mode", &[Mode::Solo, Mode::Endless, Mode::Duo], self.mode);
        draw_choices(view, "difficulty", Difficulty::ALL, self.difficulty);
        draw_high_scores(view, cx, Board::Arena(self.mode, self.difficulty));
    }
}
