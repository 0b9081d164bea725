//! Codes that survive chats and mail: a marker, a version digit, and base64 with a length and a checksum.

use super::checksum;
use crate::arcade::text::Phrase;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};

/// Three bytes of length and three of checksum, which make eight characters.
const HEADER: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CodeError {
    CutShort,
    Altered,
    Newer,
}

/// One kind of code.
pub struct Format {
    pub marker: &'static str,
    /// The one that is written, and the newest that is read.
    pub version: u8,
    /// Of a payload, in bytes. A code that claims more is refused unread.
    pub longest: usize,
}

/// What a code holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Payload {
    /// The code's version digit, from 1 up to its format's newest. It says how to read the bytes.
    pub version: u8,
    pub bytes: Vec<u8>,
}

pub struct Found {
    pub payload: Result<Payload, CodeError>,
    /// What follows the version, up to the next marker or the longest that a code can be.
    pub letters: String,
}

impl Format {
    /// What the three bytes of a code's length can say.
    pub const LONGEST_POSSIBLE: usize = (1 << 24) - 1;

    /// A code of the newest version.
    pub fn wrap(&self, payload: &[u8]) -> String {
        self.wrap_version(self.version, payload)
    }

    pub fn wrap_version(&self, version: u8, payload: &[u8]) -> String {
        let (length, sum) = ((payload.len() as u32).to_be_bytes(), checksum::of_bytes(payload).to_be_bytes());
        // Programs that find links in text drop a final `-` or `_`, so a code ends in a letter.
        format!("{}{}{}Z", self.marker, version, BASE64.encode([&length[1..], &sum[1..], payload].concat()))
    }

    /// The first good code's payload, or else what is wrong with the first code, if there is any.
    pub fn find(&self, text: &str) -> Option<Result<Payload, CodeError>> {
        let mut found = self.find_all(text);
        let index = found.iter().position(|found| found.payload.is_ok()).unwrap_or(0);
        (!found.is_empty()).then(|| found.swap_remove(index).payload)
    }

    /// Each code, whatever surrounds it and however it was wrapped or quoted.
    pub fn find_all(&self, text: &str) -> Vec<Found> {
        let letters = letters_of(text);
        let (mut found, mut rest) = (Vec::new(), letters.as_str());
        while let Some((_, after)) = rest.split_once(self.marker) {
            rest = after;
            let Some(version) = after.chars().next().map_or(Some(0), |digit| digit.to_digit(10)) else { continue };
            let code = after.get(1..).unwrap_or_default();
            let payload = match version.max(1) as u8 {
                version if version > self.version => Err(CodeError::Newer),
                version => self.unwrap(code).map(|bytes| Payload { version, bytes }),
            };
            // The marker may also occur inside a good code, by chance.
            rest = payload.as_ref().map_or(rest, |payload| &code[characters_for(payload.bytes.len())..]);
            let own = code.get(..characters_for(self.longest)).unwrap_or(code);
            found.push(Found { payload, letters: own.split_once(self.marker).map_or(own, |(own, _)| own).to_owned() });
        }
        found
    }

    fn unwrap(&self, code: &str) -> Result<Vec<u8>, CodeError> {
        let bytes =
            |characters| BASE64.decode(code.get(..characters).ok_or(CodeError::CutShort)?).or(Err(CodeError::Altered));
        let number = |bytes: &[u8]| bytes.iter().fold(0, |number, &byte| number << 8 | u32::from(byte));
        let header = bytes(characters_for(0))?;
        let length = Some(number(&header[..3]) as usize).filter(|&length| length <= self.longest);
        let characters = characters_for(length.ok_or(CodeError::Altered)?);
        let is_whole = |payload: &[u8]| checksum::of_bytes(payload) & 0xff_ffff == number(&header[3..]);
        match bytes(characters).map(|mut all| all.split_off(HEADER)) {
            Ok(payload) if is_whole(&payload) => Ok(payload),
            // Other words, or the next code, stand where its end should be.
            _ if code.as_bytes().get(characters) != Some(&b'Z') || code[..characters].contains(self.marker) => {
                Err(CodeError::CutShort)
            }
            _ => Err(CodeError::Altered),
        }
    }
}

impl Found {
    /// What a broken code seems to begin with. Any of it may be wrong.
    pub fn remains(&self) -> Vec<u8> {
        let whole_groups = &self.letters[..self.letters.len() / 4 * 4];
        BASE64.decode(whole_groups).unwrap_or_default().into_iter().skip(HEADER).collect()
    }
}

impl CodeError {
    /// For a code that came in a link.
    pub fn explain(self) -> Phrase {
        match self {
            Self::CutShort => Phrase::new("link.cut"),
            Self::Altered => Phrase::new("link.altered"),
            Self::Newer => Phrase::new("file.newer"),
        }
    }
}

const fn characters_for(payload: usize) -> usize {
    ((HEADER + payload) * 4).div_ceil(3)
}

/// Only what a code is made of. An escape such as `%20` or `&gt;` stands for something that is not.
fn letters_of(text: &str) -> String {
    let text = ["&gt;", "&nbsp;", "<br>", "<br/>", "<br />", "<wbr>"]
        .iter()
        .fold(text.to_owned(), |text, noise| text.replace(noise, ""));
    let mut pieces = text.split('%');
    let first = pieces.next().unwrap_or_default();
    let unescaped = pieces.map(|piece| match piece.split_at_checked(2) {
        Some((digits, rest)) if digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => rest,
        _ => piece,
    });
    let characters = std::iter::once(first).chain(unescaped).flat_map(str::chars);
    characters.filter(|&c| c.is_ascii_alphanumeric() || c == '-' || c == '_').collect()
}
