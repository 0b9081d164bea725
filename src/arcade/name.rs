//! The names of players and pets.

use super::text::Phrase;
use unicode_segmentation::UnicodeSegmentation;

/// In characters as a person counts them.
pub const LONGEST: usize = 24;
/// One character can be built of any number of marks. The longest emoji takes 35 bytes.
const MOST_BYTES_EACH: usize = 40;

/// What was typed, without stray spaces or control characters; or a hint.
pub fn clean(typed: &str) -> Result<String, Phrase> {
    let name = tidy(typed);
    if name.is_empty() {
        Err(Phrase::new("name.empty"))
    } else if !fits(&name, LONGEST) {
        Err(Phrase::new("name.long").with("count", LONGEST))
    } else {
        Ok(name)
    }
}

/// On one line, with single spaces. It is empty if nothing of it would show.
pub fn tidy(typed: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
    let words = typed.split(is_gap).filter(|word| !word.is_empty());
    if typed.chars().all(|c| is_gap(c) || is_invisible(c)) {
        String::new()
    } else {
        words.collect::<Vec<_>>().join(" ")
    }
}

pub fn fits(text: &str, longest: usize) -> bool {
    text.len() <= MOST_BYTES_EACH * longest && text.graphemes(true).count() <= longest
}

/// Whether two clean names are one player's. The browser has already composed their accents.
pub fn same(first: &str, second: &str) -> bool {
    folded(first).eq(folded(second))
}

/// `name`, with a number if it is taken. `nameless` stands in for an empty one that needs a number.
pub fn unique(name: &str, nameless: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = shortened(if name.is_empty() { nameless } else { name }, LONGEST - 4);
    let numbered = (2..).map(|number: u32| format!("{} {number}", stem.trim_end()));
    std::iter::once(name.to_owned()).chain(numbered).find(|name| !is_taken(name)).unwrap_or_default()
}

/// As much of `text` as has at most `longest` characters.
pub fn shortened(text: &str, longest: usize) -> String {
    text.graphemes(true).take(longest).filter(|character| character.len() <= MOST_BYTES_EACH).collect()
}

/// Without the differences that do not make another name.
pub fn folded(name: &str) -> impl Iterator<Item = char> {
    // Turkish has four letters i and Greek a final sigma, and capitals lose those differences.
    let plain = name.chars().map(|c| match c {
        'İ' | 'ı' => 'i',
        'ς' => 'σ',
        c => c,
    });
    plain.filter(|&c| !is_invisible(c)).flat_map(char::to_lowercase)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
