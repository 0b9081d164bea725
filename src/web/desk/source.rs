//! A page of the arcade, from which the desk makes its downloads or its preview.

use crate::web::platform::dom::Node;
use crate::web::platform::events::Message;
use crate::web::platform::input;
use gloo_events::EventListener;
use web_sys::XmlHttpRequest;

pub enum Source {
    Here(String),
    /// `Message::Due("fetched")` follows.
    Coming {
        request: XmlHttpRequest,
        _listener: EventListener,
    },
    Missing,
}

impl Source {
    /// The desk's one-file edition carries the arcade's inside, and fetches nothing.
    pub fn is_carried() -> bool {
        Node::try_by_id("arcade-file").is_some()
    }

    pub fn fetch(address: &str) -> Self {
        if let Some(block) = Node::try_by_id("arcade-file") {
            return serde_json::from_str(&block.text()).map_or(Self::Missing, Self::Here);
        }
        let Ok(request) = XmlHttpRequest::new() else { return Self::Missing };
        let _listener = input::on(&request, "loadend", |_| Some(Message::Due("fetched")));
        let sent = request.open("GET", address).and_then(|()| request.send());
        sent.map_or(Self::Missing, |()| Self::Coming { request, _listener })
    }

    /// Takes the answer, if it has come.
    pub fn settle(&mut self) {
        if let Self::Coming { request, .. } = self
            && request.ready_state() == XmlHttpRequest::DONE
        {
            let page = request.response_text().ok().flatten().filter(|_| request.status() == Ok(200));
            *self = page.map_or(Self::Missing, Self::Here);
        }
    }
}
