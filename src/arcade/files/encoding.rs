//! Bytes to text, however an editor saved them.

use crate::arcade::text::Phrase;

/// UTF-8, or UTF-16 in either byte order, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Phrase> {
    let text = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => from_utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => from_utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let line = bytes[..error.utf8_error().valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
            Phrase::new("file.encoding").with("line", line)
        })?,
    };
    // Old Windows tools end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Phrase> {
    let units: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).map_err(|_| Phrase::new("file.encoding").with("line", 1_u8))
}

/// For text in which only the ASCII matters, such as a CSV file of codes, which may be in any old code page.
pub fn decode_loosely(bytes: &[u8]) -> String {
    decode(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).replace('\0', ""))
}
