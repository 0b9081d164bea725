//! A project's logos. They are only ever shown by `<img>`, in which an SVG can run and fetch nothing.

use crate::arcade::formats::file::{self, MEGABYTE};
use crate::arcade::text::Phrase;
use base64::prelude::{BASE64_STANDARD as BASE64, Engine};
use glam::Vec2;

pub const MOST: usize = 6;
/// Of a picked file. A phone's photos are smaller.
pub const LARGEST_FILE: usize = 30 * MEGABYTE;
/// Of a logo's data URL once it has been shrunk. Six of them fit into a download beside all the languages.
pub const LONGEST: usize = 32_000;
/// In pixels. It is sharp on a certificate, where a logo is about 12 mm high.
const LARGEST_SIZE: Vec2 = Vec2::new(720.0, 180.0);
/// Of a pixel's brightness, from 0 to 255.
const WHITE: u32 = 225;
const DARK: u32 = 80;

/// A picked file as a data URL, for the browser to decode. Its content decides what it is, not its ending.
pub fn read(bytes: &[u8]) -> Result<String, Phrase> {
    if bytes.len() > LARGEST_FILE {
        return Err(file::too_large(LARGEST_FILE));
    }
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    // A browser tells all other kinds of picture apart by itself.
    let kind = if start.trim_start_matches('\u{feff}').trim_start().starts_with('<') { "svg+xml" } else { "png" };
    Ok(format!("data:image/{kind};base64,{}", BASE64.encode(bytes)))
}

/// Whether showing it needs no request.
pub fn is_data_url(logo: &str) -> bool {
    logo.starts_with("data:image/") && !logo.contains(' ')
}

/// The sizes to try for a picture of this size, the largest first.
pub fn sizes(picture: Vec2) -> [Vec2; 4] {
    let fitted = picture * (LARGEST_SIZE / picture).min_element();
    [1.0, 0.75, 0.5, 0.25].map(|scale| (fitted * scale).round().max(Vec2::ONE))
}

/// Whether much of a logo is white on a clear ground, and would vanish on the footer and on paper.
/// `pixels` are rows of `width` times red, green, blue and alpha.
pub fn needs_dark_ground(pixels: &[u8], width: usize) -> bool {
    let (pixels, _) = pixels.as_chunks::<4>();
    let is_clear = |index: usize| pixels.get(index).is_some_and(|pixel| pixel[3] < 128);
    let is_on_outline = |&index: &usize| {
        [index + 1, index + width, index.wrapping_sub(1), index.wrapping_sub(width)].into_iter().any(is_clear)
    };
    let brightness = |index: usize| {
        let [red, green, blue, _] = pixels[index].map(u32::from);
        (2 * red + 7 * green + blue) / 10
    };
    let solid = (0..pixels.len()).filter(|&index| !is_clear(index));
    let outline = solid.clone().filter(is_on_outline);
    let white_outline = outline.clone().filter(|&index| brightness(index) > WHITE).count();
    // A dark logo that was cut out badly has a white fringe, and would vanish on a dark ground.
    let white = solid.clone().filter(|&index| brightness(index) > WHITE).count();
    3 * white_outline > outline.count() && white > solid.filter(|&index| brightness(index) < DARK).count()
}
