//! Parses JSON, and says where it goes wrong.

use crate::arcade::text::Phrase;
use serde_json::Value;

pub fn parse(text: &str) -> Result<Value, Phrase> {
    // A mail program or a web page may have turned the indentation into no-break spaces.
    serde_json::from_str(text).or_else(|_| {
        let text = text.replace('\u{a0}', " ");
        serde_json::from_str(&text).map_err(|error| explain(&text, &error))
    })
}

fn explain(text: &str, error: &serde_json::Error) -> Phrase {
    let phrase = match unreadable_field(text) {
        _ if error.is_eof() => Phrase::new("file.cut"),
        Some(field) => Phrase::new("file.bad_value").with("field", field.as_str()),
        None => Phrase::new("file.syntax"),
    };
    phrase.with("line", error.line()).with("column", error.column())
}

/// The path of the field whose value is no JSON value, such as NaN or a number too large to be read.
fn unreadable_field(text: &str) -> Option<String> {
    let error = serde_path_to_error::deserialize::<_, Value>(&mut serde_json::Deserializer::from_str(text)).err()?;
    let causes = ["number out of range", "invalid number", "expected value", "expected ident"];
    let is_value = causes.iter().any(|cause| error.inner().to_string().starts_with(cause));
    (is_value && error.path().iter().next().is_some()).then(|| error.path().to_string())
}
