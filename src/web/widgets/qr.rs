//! QR codes, drawn as one SVG path.

use crate::web::platform::dom::Node;
use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

/// A longer text makes a code too fine to scan from a screen.
pub const LONGEST_ON_SCREEN: usize = 800;
/// What the largest QR code holds.
pub const LONGEST_IN_PRINT: usize = 2953;
const MARGIN: i32 = 4;

/// Hides the picture if the text is too long, and tells whether it shows.
pub fn draw(svg: &Node, text: &str, longest: usize) -> bool {
    let segments = [QrSegment::make_bytes(text.as_bytes())];
    let code = (text.len() <= longest).then(|| QrCode::encode_segments(&segments, QrCodeEcc::Low).ok()).flatten();
    svg.show(code.is_some());
    let Some(code) = code else { return false };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{} {}h1v1h-1z", x + MARGIN, y + MARGIN)).collect();
    svg.set("viewBox", &format!("0 0 {0} {0}", code.size() + 2 * MARGIN)).find("path").set("d", &path);
    true
}
