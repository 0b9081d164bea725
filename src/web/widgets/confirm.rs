//! The dialog that asks before something is deleted. Its markup is `www/parts/confirm.html`.

use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;

/// `answer` is the label of the button that says yes, whose action is `confirm`.
pub fn ask(question: Phrase, answer: Phrase) {
    let (root, dialog) = (Node::root(), Node::root().find("dialog.confirm"));
    dialog.find("#question").say(question);
    dialog.find("[data-action=confirm]").say(answer);
    root.close_dialogs();
    dialog.open_dialog();
}
