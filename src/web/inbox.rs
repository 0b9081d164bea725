//! Every event becomes a message in one queue, which the one owner of all state works through.

use super::platform::embed::Command;
use super::platform::gamepad::Button;
use super::platform::input::{Key, Pointer};
use super::platform::parts::Status;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::collections::VecDeque;

pub enum Message {
    /// A press of something with `data-action`: that name, and its `data-value`.
    Action(String, String),
    /// A form control's `name`, and its new value. An unticked box has an empty one.
    Changed(String, String),
    Key(Key),
    Pointer(Pointer),
    Button(Button),
    /// An animation frame, with its time in milliseconds.
    Frame(f64),
    /// What screens get instead of `Frame`: the milliseconds since the last one.
    Elapsed(f64),
    /// A link to this hash was followed.
    Follow(String),
    /// The address changed, by Back, Forward or typing.
    Address,
    /// The tab is hidden or closing.
    Hidden,
    /// Follows `Hidden` when the page is going away.
    Closing,
    /// A language was asked for. It is now in use, or it could not be loaded.
    Language {
        loaded: bool,
    },
    /// The keys now go to another window.
    Blurred,
    /// The screen is about to be dropped.
    Leaving,
    /// Another tab wrote to storage, or may have while this one was hidden.
    Stored,
    /// The window's size changed.
    Redraw,
    /// A picture has loaded, a canvas was wiped by the browser, or the keys' letters have become known.
    Repaint,
    /// From outside the screen: the page that frames the arcade, or the language list.
    Host(Command),
    /// News of the part that was requested last.
    Part(Status),
    FilePicked,
    /// What the picked file holds.
    File(Vec<u8>),
    /// A timer or a download with this name has ended.
    Due(&'static str),
}

/// The arcade, or the teacher's desk.
type Owner = Box<dyn FnMut(Message)>;

thread_local! {
    static OWNER: RefCell<Option<Owner>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Message>> = const { RefCell::new(VecDeque::new()) };
}

pub fn hand_over(owner: Owner) {
    OWNER.set(Some(owner));
    post(Message::Redraw);
}

/// Posts [`Message::Due`] after a while, unless the timer is dropped first.
pub fn remind(name: &'static str, milliseconds: u32) -> Timeout {
    Timeout::new(milliseconds, move || post(Message::Due(name)))
}

/// Whether a message is being handled, so that what happens now is the owner's doing.
pub fn is_busy() -> bool {
    OWNER.with(|owner| owner.try_borrow().is_err())
}

/// Handles the message at once if the owner is free, which keeps sound and the clipboard inside the
/// user's gesture. After a panic the owner is never free again, so nothing more is written.
pub fn post(message: Message) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(message));
    OWNER.with(|owner| {
        if let Ok(mut owner) = owner.try_borrow_mut()
            && let Some(handle) = owner.as_mut()
        {
            while let Some(message) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
                handle(message);
            }
        }
    });
}
