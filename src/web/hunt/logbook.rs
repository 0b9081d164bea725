//! The logbook: high scores by mode and round length, and the facts collected so far.

use super::panels::draw_fact;
use crate::arcade::facts;
use crate::arcade::profile::Board;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::games::hunt::{Length, Mode};
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::parts::{draw_choices, draw_high_scores};
use crate::web::screen::{Next, Screen, View};

pub struct Logbook {
    view: View,
    mode: Mode,
    length: Length,
}

impl Logbook {
    pub fn new(cx: &Context) -> Self {
        let (mode, length) = match (cx.hunt_choice, cx.me.last_board(&Board::all_of_hunt())) {
            (None, Some(Board::Hunt(mode, length))) => (mode, length),
            _ => (cx.hunt_setup().mode, cx.hunt_setup().length),
        };
        Self { view: View::mount("logbook"), mode, length }
    }
}

impl Screen for Logbook {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, _cx: &mut Context, message: &Message) -> Next {
        let Message::Changed(_, value) = message else { return Next::Ignore };
        self.mode = Mode::named(value).unwrap_or(self.mode);
        self.length = Length::named(value).unwrap_or(self.length);
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let (view, found) = (&self.view, facts::count().min(cx.me.rounds as usize));
        draw_choices(view, "hunt-mode", Mode::ALL, self.mode);
        draw_choices(view, "length", Length::ALL, self.length);
        draw_high_scores(view, cx, Board::Hunt(self.mode, self.length));
        view.find(".found").say(Phrase::new("logbook.found").with("found", found).with("all", facts::count()));
        for (row, fact) in view.find(".facts").rows("fact", facts::all().take(found)) {
            draw_fact(&row, &fact);
        }
    }
}
