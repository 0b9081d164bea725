//! The three downloads of the Publish tab, each with its size.

use super::languages;
use super::source::Source;
use crate::arcade::school::edition::Edition;
use crate::arcade::school::package::Package;
use crate::arcade::text::Phrase;
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;
use crate::web::platform::files;

/// With a language's code, it names the switch that puts that language into downloads.
pub const CARRIES: &str = "carries-";
const ARCADE_FILE: &str = "../rockpool.html";
/// In bytes: a hundredth of a megabyte.
const SIZE_STEP: usize = 10_000;

pub struct Downloads {
    view: Node,
    arcade_file: Source,
    /// The one that waits for the arcade's file.
    pub wanted: Option<Package>,
    pub note: Option<Phrase>,
    /// The length of the HTML file for which `sizes` holds, in the unit that is shown. Zipping is too slow to repeat
    /// for a smaller change.
    measured: Option<usize>,
    /// In bytes.
    sizes: Vec<(Package, usize)>,
}

impl Downloads {
    pub fn new(view: Node) -> Self {
        let arcade_file = Source::fetch(ARCADE_FILE);
        Self { view, arcade_file, wanted: None, note: None, measured: None, sizes: Vec::new() }
    }

    /// [`Self::deliver`] hands it over once it can be made.
    pub fn ask(&mut self, package: Package) {
        self.wanted = Some(package);
        if matches!(self.arcade_file, Source::Missing) {
            self.arcade_file = Source::fetch(ARCADE_FILE);
        }
    }

    /// Downloads what was asked for, if anything, and tells whether it did. `edition` may be why there is none.
    pub fn deliver(&mut self, edition: Result<Edition, Phrase>) -> bool {
        self.arcade_file.settle();
        let Some(package) = self.wanted else { return false };
        let file = match &self.arcade_file {
            Source::Coming { .. } => {
                self.note = Some(Phrase::new("desk.fetching"));
                return false;
            }
            Source::Here(arcade) => edition.and_then(|edition| package.build(&edition, arcade)),
            Source::Missing => Err(Phrase::new("desk.no_source")),
        };
        self.note = file.map(|bytes| files::download("rockpool", package.ending(), &bytes)).err();
        self.wanted = None;
        self.note.is_none()
    }

    pub fn measure(&mut self, edition: &Edition) {
        let Source::Here(arcade) = &self.arcade_file else { return };
        let size_of = |&package: &Package| Some((package, package.build(edition, arcade).ok()?.len()));
        let measured = Some(size_of(&Package::Html).map_or(0, |(_, bytes)| bytes / SIZE_STEP));
        if self.measured != measured {
            (self.sizes, self.measured) = (Package::ALL.iter().filter_map(size_of).collect(), measured);
        }
    }

    pub fn draw(&self, edition: &Edition, is_needed: impl Fn(&str) -> bool) {
        // Most teachers never have to choose.
        let is_too_large = self.measured == Some(0) || self.note == Some(Phrase::new("desk.download_large"));
        let choice = self.view.find(".carried");
        if is_too_large || !edition.left_out.is_empty() {
            choice.show(true);
        }
        for (row, (code, name)) in choice.find("div").rows("game-switch", languages::all()) {
            let switch = row.find("input");
            switch.set("name", &[CARRIES, &code].concat()).check(!edition.left_out.contains(&code));
            switch.flag("disabled", is_needed(&code));
            row.find("span").set("lang", &code).say(name.as_str());
        }
        self.view.find(".download-note").hint(self.note.clone());
        for &package in Package::ALL {
            let bytes = self.sizes.iter().find(|(measured, _)| *measured == package).map(|(_, bytes)| *bytes);
            let size = bytes.map(|bytes| Phrase::new("desk.megabytes").with("count", bytes as f64 / 1e6));
            self.view.find(&format!("[data-size={}]", package.name())).hint(size);
        }
    }
}
