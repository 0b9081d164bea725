//! Reads a sheet, such as a form gives for download: a CSV file, an Excel workbook, or a zip that holds CSV files.

use super::file::{self, MEGABYTE};
use crate::arcade::text::Phrase;
use calamine::{Data, DataType, Reader, Xlsx};
use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};
use zip::ZipArchive;

/// A small zip can hold gigabytes. Ten thousand rows of long answers take less than this.
pub const LARGEST_UNPACKED: usize = 100 * MEGABYTE;

const ZIP: &[u8] = b"PK\x03\x04";
/// An .xls file starts like this, and so does an .xlsx file that has a password.
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const PDF: &[u8] = b"%PDF-";
/// PNG, JPEG, GIF, TIFF both ways, WebP, and an iPhone's HEIC, each with the offset of its mark.
const PICTURES: [(usize, &[u8]); 8] = [
    (0, b"\x89PNG"),
    (0, b"\xff\xd8\xff"),
    (0, b"GIF8"),
    (0, b"II*\0"),
    (0, b"MM\0*"),
    (8, b"WEBPVP8"),
    (4, b"ftyphei"),
    (4, b"ftypmif1"),
];

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// No sheet of ours is wider, and a far cell must not make a long row.
const MOST_COLUMNS: usize = 50;

/// A row that is not empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// As a spreadsheet shows it, from 1.
    pub number: usize,
    pub cells: Vec<String>,
}

/// Refuses a file in which a person can see codes, but a program cannot.
pub fn check_kind(bytes: &[u8]) -> Result<(), Phrase> {
    if bytes.starts_with(PDF) {
        Err(Phrase::new("desk.pdf_not_sheet"))
    } else if PICTURES.iter().any(|&(offset, mark)| bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark))) {
        Err(Phrase::new("desk.picture_not_sheet"))
    } else {
        Ok(())
    }
}

/// The text of every cell, in no particular layout.
pub fn text_of(bytes: &[u8]) -> Result<String, Phrase> {
    if bytes.starts_with(OLD_OFFICE) {
        return Err(Phrase::new("desk.old_workbook"));
    }
    if !bytes.starts_with(ZIP) {
        return Ok(file::decode(bytes));
    }
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    check_size(&mut zip)?;
    if zip.index_for_name("[Content_Types].xml").is_some() { workbook_text(bytes) } else { csv_text(&mut zip) }
}

/// Of a CSV file, or of the workbook's sheet that is most like a table, since another may hold notes.
pub fn rows_of(bytes: &[u8]) -> Result<Vec<Row>, Phrase> {
    if bytes.starts_with(OLD_OFFICE) {
        return Err(Phrase::new("desk.old_workbook"));
    }
    if bytes.starts_with(ZIP) {
        check_size(&mut ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?)?;
        return workbook_rows(bytes);
    }
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) if !text.contains('\0') => Ok(rows_in(&text)),
        _ => Err(Phrase::new("desk.not_unicode")),
    }
}

/// Cells are separated by tabs, semicolons or commas: whichever gives the best table.
pub fn rows_in(text: &str) -> Vec<Row> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let split = |delimiter| -> Vec<Row> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        let mut number = 0;
        let row = |record: csv::StringRecord| {
            // The reader passes over empty lines, which a spreadsheet counts.
            let start = record.position().map_or(0, |position| position.byte() as usize);
            number += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
            Row { number, cells: record.iter().take(MOST_COLUMNS).map(str::to_owned).collect() }
        };
        reader.records().flatten().map(row).filter(|row| row.cells.iter().any(|cell| !cell.trim().is_empty())).collect()
    };
    most_like_table(b",;\t".map(split))
}

/// The reading with the most rows of four cells or more. Of equals, it is the last.
fn most_like_table(readings: impl IntoIterator<Item = Vec<Row>>) -> Vec<Row> {
    readings.into_iter().max_by_key(|rows| rows.iter().filter(|row| row.cells.len() >= 4).count()).unwrap_or_default()
}

fn workbook_rows(bytes: &[u8]) -> Result<Vec<Row>, Phrase> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Phrase::new("desk.no_sheet")))?;
    let (mut sheets, mut room) = (Vec::new(), LARGEST_UNPACKED);
    for name in workbook.sheet_names() {
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut rows = BTreeMap::<usize, Vec<String>>::new();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            let ((row, column), text) = (cell.get_position(), Data::from(cell.get_value().clone()).to_string());
            room = room.checked_sub(text.len()).ok_or_else(too_large)?;
            if !text.is_empty() && (column as usize) < MOST_COLUMNS {
                let cells = rows.entry(row as usize + 1).or_default();
                cells.resize(cells.len().max(column as usize + 1), String::new());
                cells[column as usize] = text;
            }
        }
        if !rows.is_empty() {
            sheets.push(rows.into_iter().map(|(number, cells)| Row { number, cells }).collect());
        }
    }
    // Reversed, so that the first of two equal sheets is chosen.
    Ok(most_like_table(sheets.into_iter().rev()))
}

/// It unpacks every file, since the sizes that a zip states may be untrue.
fn check_size(zip: &mut Zip) -> Result<(), Phrase> {
    let mut room = LARGEST_UNPACKED as u64;
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(damaged)?;
        let size = io::copy(&mut entry.take(room + 1), &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_large)?;
    }
    Ok(())
}

fn workbook_text(bytes: &[u8]) -> Result<String, Phrase> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).or(Err(Phrase::new("desk.no_sheet")))?;
    let mut text = String::new();
    for name in workbook.sheet_names() {
        // A sheet may be only a chart. Cells are read one by one, since a grid up to a far cell would not fit.
        let Ok(mut cells) = workbook.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            text.extend([cell.get_value().get_string().unwrap_or_default(), "\n"]);
            // Many cells can show one stored text.
            if text.len() > LARGEST_UNPACKED {
                return Err(too_large());
            }
        }
    }
    Ok(text)
}

fn csv_text(zip: &mut Zip) -> Result<String, Phrase> {
    let mut texts = Vec::new();
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).map_err(damaged)?;
        if entry.name_raw().to_ascii_lowercase().ends_with(b".csv") {
            let mut bytes = Vec::new();
            entry.read_to_end(&mut bytes).map_err(damaged)?;
            texts.push(file::decode(&bytes));
        }
    }
    if texts.is_empty() { Err(Phrase::new("desk.no_sheet")) } else { Ok(texts.join("\n")) }
}

fn damaged<E>(_: E) -> Phrase {
    Phrase::new("desk.damaged_zip")
}

fn too_large() -> Phrase {
    Phrase::new("desk.large_unpacked").with("size", LARGEST_UNPACKED / MEGABYTE)
}
