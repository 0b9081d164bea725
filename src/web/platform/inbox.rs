//! Every event becomes a message in one queue, which the one owner of all state works through.

use super::events::Message;
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use std::collections::VecDeque;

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
pub fn set_timer(name: &'static str, milliseconds: u32) -> Timeout {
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
