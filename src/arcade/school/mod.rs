//! What a school does with the arcade: publish it under its project's name, and grade it in an LMS.

pub mod address;
pub mod carried_languages;
pub mod classwork;
pub mod contest_list;
pub mod desk_store;
pub mod edition;
pub mod grading;
pub mod lms;
pub mod logo;
pub mod package;
pub mod partner_link;
pub mod project;
pub mod project_file;
pub mod report;
pub mod suspend_data;
pub mod wording;

/// For an attribute or an element of HTML or XML.
pub fn escaped(text: &str) -> String {
    let legal = text.replace(['\u{fffe}', '\u{ffff}'], "");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
