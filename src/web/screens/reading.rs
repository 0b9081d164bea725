//! A screen that is only there to be read, such as the credits.

use crate::web::shell::screen::Screen;
use crate::web::shell::view::View;

pub struct Reading(View);

impl Reading {
    pub fn new(name: &str) -> Self {
        Self(View::mount(name))
    }
}

impl Screen for Reading {
    fn view(&self) -> &View {
        &self.0
    }
}
