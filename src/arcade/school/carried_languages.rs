//! The languages inside `rockpool.html`. Each is a block of its own, so that a download can leave it out.

use std::collections::BTreeSet;

/// It stands in whenever a pupil's own language is missing.
pub const ALWAYS: &str = "en";

const END: &str = "</script>";

pub fn without(page: &str, codes: &BTreeSet<String>) -> String {
    let mut page = page.to_owned();
    for code in codes.iter().filter(|code| *code != ALWAYS) {
        if let Some(start) = page.find(&format!(r#"<script type="text/plain" data-language="{code}">"#))
            && let Some(length) = page[start..].find(END)
        {
            page.replace_range(start..start + length + END.len(), "");
        }
    }
    page
}
