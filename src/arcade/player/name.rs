//! The names of players and pets.

use crate::arcade::text::Phrase;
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

/// Whether a stored name is one that [`clean`] could have made. It goes by bytes rather than by characters as a person
/// counts them, so that reading a record needs no Unicode tables.
pub fn is_clean(name: &str) -> bool {
    !name.is_empty() && name.len() <= MOST_BYTES_EACH * LONGEST && tidy(name) == name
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

/// What was typed into a form's field, on one line; or a message that it is too long.
pub fn limited(typed: &str, label: Phrase, longest: usize) -> Result<String, Phrase> {
    let too_long = || Phrase::new("desk.too_long").with("field", label).with("most", longest);
    Some(tidy(typed)).filter(|text| fits(text, longest)).ok_or_else(too_long)
}

pub fn fits(text: &str, longest: usize) -> bool {
    text.len() <= MOST_BYTES_EACH * longest && text.graphemes(true).count() <= longest
}

/// Whether two clean names are one child's, typed with or without capitals.
pub fn same(first: &str, second: &str) -> bool {
    folded(first).eq(folded(second))
}

/// Stricter than [`same`]: every accent counts. Two stored players differ at least by this.
pub fn same_spelling(first: &str, second: &str) -> bool {
    caseless(first).eq(caseless(second))
}

/// The candidate whose name is the [`same`]. If several are, one with the same spelling comes first.
pub fn closest<T>(name: &str, candidates: impl Iterator<Item = T>, name_of: impl Fn(&T) -> &str) -> Option<T> {
    let wanted: String = folded(name).collect();
    let alike = candidates.filter(|candidate| folded(name_of(candidate)).eq(wanted.chars()));
    alike.min_by_key(|candidate| (name_of(candidate) != name, !same_spelling(name_of(candidate), name)))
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
    // Greek drops its accents in capitals. In other scripts an accent makes another letter.
    without_marks(caseless(name), |letter, _| ('\u{370}'..='\u{3ff}').contains(&letter))
}

/// For a search, which people type without accents.
pub fn unaccented(text: &str) -> String {
    // Unicode does not take these strokes for accents.
    let unstruck = |letter| {
        "đłħø".chars().zip("dlho".chars()).find(|&(struck, _)| struck == letter).map_or(letter, |(_, plain)| plain)
    };
    without_marks(caseless(text), |_, _| true).map(unstruck).collect()
}

/// Going through capitals also joins ς and σ, ß and ss, and the Turkish ı and i.
fn caseless(name: &str) -> impl Iterator<Item = char> {
    let visible = decomposed(name).into_iter().filter(|&c| !is_invisible(c));
    let lower = visible.flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    // The Turkish İ is an I with a dot, and an i has its dot already.
    without_marks(lower, |letter, mark| (letter, mark) == ('i', '\u{307}'))
}

/// With each accent apart from its letter. The tables for this would be 67 kB to download, and a browser has them.
#[cfg(target_arch = "wasm32")]
fn decomposed(text: &str) -> Vec<char> {
    String::from(js_sys::JsString::from(text).normalize("NFD")).chars().collect()
}

#[cfg(not(target_arch = "wasm32"))]
fn decomposed(text: &str) -> Vec<char> {
    unicode_normalization::UnicodeNormalization::nfd(text).collect()
}

/// Leaves out each accent for which `is_dropped` holds, given the letter that bears it.
fn without_marks(text: impl Iterator<Item = char>, is_dropped: fn(char, char) -> bool) -> impl Iterator<Item = char> {
    let mut letter = ' ';
    text.filter(move |&c| {
        if !('\u{300}'..='\u{36f}').contains(&c) {
            letter = c;
            return true;
        }
        !is_dropped(letter, c)
    })
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
