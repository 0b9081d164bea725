//! Packs an edition's page as a SCORM 1.2 package.

use super::escaped;
use crate::arcade::formats::checksum;
use crate::arcade::text::Phrase;
use std::io::{Cursor, Write};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

const MANIFEST: &str = include_str!("../../../www/teacher/imsmanifest.xml");
/// What many an LMS takes.
const LARGEST: usize = 2_000_000;
/// The schema's limit for a title.
const LONGEST_TITLE: usize = 200;

pub fn package(title: &str, page: &str) -> Result<Vec<u8>, Phrase> {
    let title: String = title.chars().take(LONGEST_TITLE).collect();
    // The same project always has the same id, so that an LMS takes a new package for an update.
    let id = format!("{:08x}", checksum::of_bytes(title.as_bytes()));
    let manifest = MANIFEST.replace("{id}", &id).replace("{title}", &escaped(&title));
    let zip = zipped([("imsmanifest.xml", &manifest), ("index.html", page)]);
    zip.ok().filter(|zip| zip.len() < LARGEST).ok_or_else(|| Phrase::new("desk.scorm_large"))
}

fn zipped(files: [(&str, &str); 2]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_method(CompressionMethod::Deflated))?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
