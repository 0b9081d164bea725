//! Screens come in parts that load on demand. This waits for one, with progress, Retry and Cancel.

use super::context::Context;
use super::inbox::Message;
use super::platform::dom::Node;
use super::platform::parts::{self, Status};
use super::platform::{input, page, words};
use super::screen::Screen;
use crate::arcade::route::Route;
use gloo_events::EventListener;

/// Made by [`part!`].
#[derive(Clone, Copy)]
pub struct Part {
    /// Of its folder in `www/features`.
    pub name: &'static str,
    /// Only for a part that has been loaded.
    pub open: fn(Route, &mut Context) -> Box<dyn Screen>,
}

/// `part!(hunt, hunt::open)` names a part and its one split point. Code that is reached only through
/// split points stays out of the core wasm, so nothing else may call the function.
macro_rules! part {
    ($name:ident, $open:path) => {{
        #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($name))]
        fn split_point(
            route: $crate::arcade::route::Route,
            cx: &mut $crate::web::context::Context,
        ) -> Box<dyn $crate::web::screen::Screen> {
            $open(route, cx)
        }
        #[cfg(feature = "split")]
        let open: fn(_, &mut _) -> _ = |route, cx| $crate::web::loading::finish(split_point(route, cx));
        #[cfg(not(feature = "split"))]
        let open = split_point;
        $crate::web::loading::Part { name: stringify!($name), open }
    }};
}
pub(super) use part;

/// The splitter makes a split point async. Its part is already loaded, so it needs no executor: the
/// first poll asks `www/parts.js`, which answers at once, and the second runs the function.
#[cfg(feature = "split")]
pub fn finish<T>(call: impl Future<Output = T>) -> T {
    use std::task::{Context, Poll, Waker};

    let mut call = std::pin::pin!(call);
    for _ in 0..2 {
        if let Poll::Ready(result) = call.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
    panic!("a part was opened before it had loaded");
}

/// What to do once the wait is over.
#[derive(Clone, Copy)]
pub enum Resume {
    FollowAddress,
    Go(Route),
    /// The player gave up. The address may still name the screen that never opened.
    Stay,
}

pub struct Loading {
    waiting: Option<(&'static str, Resume)>,
    _listener: EventListener,
}

impl Loading {
    pub fn new() -> Self {
        let _listener = input::on(&page::window(), "rockpool-part", |event| parts::status(event).map(Message::Part));
        Self { waiting: None, _listener }
    }

    /// False if the part is here. Otherwise it is requested, in place of any earlier request.
    pub fn must_wait(&mut self, part: Option<Part>, resume: Resume) -> bool {
        let Some(part) = part.filter(|part| !parts::is_loaded(part.name)) else { return false };
        self.waiting = Some((part.name, resume));
        request(part.name);
        true
    }

    pub fn stop(&mut self) {
        self.waiting = None;
        Node::by_id("loading").show(false);
        Node::by_id("loading-failed").show(false);
    }

    /// Takes `Message::Part`, and the actions `retry-loading` and `cancel-loading`.
    pub fn handle(&mut self, message: &Message) -> Option<Resume> {
        let (name, resume) = self.waiting?;
        match message {
            Message::Part(Status::Progress(share)) => {
                Node::by_id("loading").find("progress").set("value", &words::plain_number(*share));
            }
            Message::Part(status @ (Status::Failed | Status::Gone)) => {
                Node::by_id("loading").show(false);
                Node::by_id("loading-failed").flag("data-gone", matches!(status, Status::Gone)).show(true);
            }
            Message::Part(Status::Done) => {
                self.stop();
                return Some(resume);
            }
            Message::Action(action, _) if action == "retry-loading" => request(name),
            Message::Action(action, _) if action == "cancel-loading" => {
                self.stop();
                return Some(Resume::Stay);
            }
            _ => {}
        }
        None
    }
}

fn request(name: &str) {
    Node::by_id("loading-failed").show(false);
    Node::by_id("loading").show(true).find("progress").flag("value", false);
    parts::request(name);
}
