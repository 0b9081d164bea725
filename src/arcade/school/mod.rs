//! What a school does with the arcade: publish it under its project's name, grade it in an LMS, and hold contests.

pub mod address;
pub mod contest;
pub mod drawer;
pub mod edition;
pub mod entry;
pub mod lms;
pub mod logo;
pub mod marking;
pub mod project;
pub mod register;
pub mod scorm;
pub mod sheet;
pub mod standings;

use super::name;
use super::text::Phrase;

/// What was typed into a field, on one line; or that it is too long. `field` is the catalog key of its label.
fn limited(typed: &str, field: &str, longest: usize) -> Result<String, Phrase> {
    let too_long = || Phrase::new("desk.too_long").with("field", Phrase::new(field)).with("most", longest);
    Some(name::tidy(typed)).filter(|text| name::fits(text, longest)).ok_or_else(too_long)
}

/// For an attribute or an element of HTML or XML.
fn escaped(text: &str) -> String {
    let legal = text.replace(['\u{fffe}', '\u{ffff}'], "");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
