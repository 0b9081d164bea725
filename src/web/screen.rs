//! What a screen is: state, a view mounted from a template, and a say in where to go next.

use super::context::Context;
use super::inbox::Message;
use super::platform::dom::Node;
use super::platform::guard;
use crate::arcade::route::Route;
use std::ops::Deref;

pub trait Screen {
    fn view(&self) -> &View;

    fn handle(&mut self, _cx: &mut Context, _message: &Message) -> Next {
        Next::Ignore
    }

    /// Makes the page match the state. Drawing twice is harmless.
    fn draw(&mut self, _cx: &Context) {}

    /// Whether a game is under way, even if paused. Nothing is offered that would interrupt it.
    fn is_mid_round(&self) -> bool {
        false
    }

    /// Whether a stray tap on a link would cut a running round short.
    fn has_round_at_stake(&self) -> bool {
        self.is_mid_round() && self.is_moving()
    }

    /// Whether it needs animation frames.
    fn is_moving(&self) -> bool {
        false
    }
}

pub type Opener = Box<dyn FnOnce(&mut Context) -> Box<dyn Screen>>;

pub enum Next {
    /// The message meant nothing to this screen.
    Ignore,
    /// Stay, and draw.
    Draw,
    Go(Route),
    /// Go to a screen that needs more than its address to open.
    Open(Route, Opener),
}

/// A screen's part of the page. Dropping it takes that part away.
pub struct View(Node);

impl View {
    /// From the template `NAME-screen`.
    pub fn mount(name: &str) -> Self {
        let main = Node::by_id("screen");
        // The lobby is in the page from the start, so that it paints before the wasm arrives.
        let painted = main.try_find(&format!("[data-view={name}]"));
        let root = painted.unwrap_or_else(|| {
            main.clear();
            main.append(&[name, "-screen"].concat())
        });
        root.translate();
        Self(root)
    }

    /// Focuses what the markup marks for it, or else the heading, so that a screen reader says where this is.
    pub fn focus_within(&self, part: &Node) {
        let heading = || part.try_find("h1:not([hidden] *)").inspect(|heading| _ = heading.set("tabindex", "-1"));
        let marked = part.find_all("[data-focus]").into_iter().find(Node::is_visible);
        marked.or_else(heading).unwrap_or_else(|| Node::by_id("screen")).focus();
    }

    /// Shows only the `data-panel` with this name, and moves the focus into it as it appears.
    /// When the last one goes, the focus goes to `data-rest`.
    pub fn show_panel(&self, name: &str) {
        let (mut appeared, was_in_panel) = (None, self.try_find("[data-panel] :focus").is_some());
        for panel in self.find_all("[data-panel]") {
            let wanted = panel.attribute("data-panel") == name;
            if wanted && panel.has("hidden") {
                if panel.has("data-sudden") {
                    guard::cover(&panel);
                }
                appeared = Some(panel.clone());
            }
            panel.show(wanted);
        }
        // Someone going through a list by arrow key must not lose their place.
        if let Some(panel) = appeared.filter(|_| Node::root().try_find(".pet-modes :focus, #language:focus").is_none())
        {
            self.focus_within(&panel);
        } else if was_in_panel && self.try_find("[data-panel]:not([hidden])").is_none() {
            self.rest_focus();
        }
    }

    /// For when what had the focus has gone.
    pub fn rest_focus(&self) {
        self.try_find("[data-rest]").map_or_else(|| self.focus_within(self), |rest| rest.focus());
    }
}

impl Deref for View {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.0
    }
}

impl Drop for View {
    fn drop(&mut self) {
        self.0.remove();
    }
}
