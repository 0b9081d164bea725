//! A project's logos. They are only ever shown by `<img>`, in which an SVG can run and fetch nothing.

use crate::arcade::text::Phrase;
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};

pub const LARGEST_KB: usize = 200;
/// So many of the largest still fit a SCORM package.
pub const MOST: usize = 6;

/// As a data URL. Its content decides what it is, not its ending.
pub fn read(bytes: &[u8]) -> Result<String, Phrase> {
    if bytes.len() > LARGEST_KB * 1024 {
        return Err(Phrase::new("desk.logo_large").with("size", LARGEST_KB));
    }
    let is_svg = |text: &str| {
        text.trim_start_matches('\u{feff}').trim_start().starts_with('<')
            && text.contains("<svg")
            && !text.contains("<html")
    };
    let kind = match bytes {
        [0x89, b'P', b'N', b'G', ..] => "png",
        [0xff, 0xd8, 0xff, ..] => "jpeg",
        [b'G', b'I', b'F', b'8', ..] => "gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "webp",
        _ if is_svg(&String::from_utf8_lossy(bytes)) => "svg+xml",
        _ => return Err(Phrase::new("desk.logo_not_picture")),
    };
    Ok(format!("data:image/{kind};base64,{}", BASE64.encode(bytes)))
}
