//! Makes an edition into the files that the desk hands out.

use super::edition::{Edition, Saving};
use super::{carried_languages, escaped};
use crate::arcade::formats::checksum;
use crate::arcade::text::Phrase;
use crate::games::choice::choices;
use std::io::{Cursor, Write};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// What a site with PHP's default settings takes.
pub const LARGEST: usize = 2_000_000;

const MANIFEST: &str = include_str!("../../../www/teacher/imsmanifest.xml");
/// The manifest schema's limit for a title.
const LONGEST_TITLE: usize = 200;

const PLUGIN: [(&str, &str); 5] = [
    ("rockpool/rockpool.php", include_str!("../../../www/teacher/wordpress/rockpool.php")),
    ("rockpool/readme.txt", include_str!("../../../www/teacher/wordpress/readme.txt")),
    ("rockpool/block.json", include_str!("../../../www/teacher/wordpress/block.json")),
    ("rockpool/editor.js", include_str!("../../../www/teacher/wordpress/editor.js")),
    ("rockpool/editor.asset.php", include_str!("../../../www/teacher/wordpress/editor.asset.php")),
];

choices! {
    pub enum Package {
        Html = "html",
        Scorm = "scorm",
        WordPress = "plugin",
    }
}

impl Package {
    /// Of its file's name.
    pub fn ending(self) -> &'static str {
        match self {
            Self::Html => "html",
            Self::Scorm => "scorm.zip",
            Self::WordPress => "wordpress.zip",
        }
    }

    /// `arcade` is the text of `rockpool.html`.
    pub fn build(self, edition: &Edition, arcade: &str) -> Result<Vec<u8>, Phrase> {
        let saving = if self == Self::Scorm { Saving::Lms } else { Saving::Browser };
        let arcade = carried_languages::without(arcade, &edition.left_out);
        let page = edition.fill(&arcade, saving).ok_or_else(|| Phrase::new("desk.no_source"))?;
        let file = match self {
            Self::Html => Ok(page.into_bytes()),
            Self::Scorm => zipped(&[("imsmanifest.xml", &manifest(edition)), ("index.html", &page)]),
            Self::WordPress => zipped(&[&PLUGIN[..], &[("rockpool/rockpool.html", &page)]].concat()),
        };
        file.ok().filter(|file| file.len() < LARGEST).ok_or_else(|| Phrase::new("desk.download_large"))
    }
}

fn manifest(edition: &Edition) -> String {
    let title: String = edition.title().chars().take(LONGEST_TITLE).collect();
    // The same project always has the same id, so that an LMS takes a new package for an update.
    let id = format!("{:08x}", checksum::of_bytes(title.as_bytes()));
    let pass_mark = edition.grading.pass_mark.map(|mark| format!("<adlcp:masteryscore>{mark}</adlcp:masteryscore>"));
    MANIFEST
        .replace("{id}", &id)
        .replace("{pass_mark}", &pass_mark.unwrap_or_default())
        .replace("{title}", &escaped(&title))
}

fn zipped(files: &[(&str, &str)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
