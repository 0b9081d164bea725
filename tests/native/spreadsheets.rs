//! A form's answers as an Excel workbook, or as a zip that holds a CSV file.

use crate::contests::{code, cup, marked, nicknames};
use crate::samples::{mutated, utf16};
use crate::support::*;
use rockpool::arcade::check::report;
use rockpool::arcade::formats::spreadsheet::{LARGEST_UNPACKED, rows_of, text_of};
use rockpool::games::rng::Rng;
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// The first sheet has `shared` as Excel stores text. The second has `inline` in the last cell that a sheet can have.
fn workbook(shared: &str, inline: &str) -> Vec<u8> {
    let sheet = |cells: &str| format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    let relation =
        |id, kind, target| format!(r#"<Relationship Id="{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#);
    let sheets = r#"<sheets><sheet name="A" sheetId="1" r:id="a"/><sheet name="B" sheetId="2" r:id="b"/></sheets>"#;
    let to_sheets = relation("a", "worksheet", "worksheets/a.xml") + &relation("b", "worksheet", "worksheets/b.xml");
    let (start, end) = shared.split_at(shared.len() / 2);
    let files = [
        ("[Content_Types].xml", "<Types/>".to_owned()),
        (
            "_rels/.rels",
            format!("<Relationships>{}</Relationships>", relation("w", "officeDocument", "xl/workbook.xml")),
        ),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{RELATIONS}">{sheets}</workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{to_sheets}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst><si><r><t>{start}</t></r><r><t>{end}</t></r></si></sst>")),
        ("xl/worksheets/a.xml", sheet(r#"<c r="A1"><v>46000.5</v></c><c r="B1" t="s"><v>0</v></c>"#)),
        (
            "xl/worksheets/b.xml",
            sheet(&format!(r#"<c r="A1"><v>1</v></c><c r="XFD1048576" t="inlineStr"><is><t>{inline}</t></is></c>"#)),
        ),
    ];
    zipped(&files.each_ref().map(|(name, text)| (*name, text.as_bytes())))
}

#[test]
fn a_workbook_and_a_zipped_csv_file_read_like_a_plain_one() {
    let [ada, zoe] = [("Ada", 24), ("Zoë", 40)].map(|(name, reaction)| code(&cup(), name, 1, reaction));
    let csv = format!("\u{feff}Time,Code\r\n9:01,{ada}\r\n9:02,\"{zoe}\"");
    let files = [
        workbook(&ada, &zoe),
        zipped(&[("Sea Cup.csv", csv.as_bytes())]),
        zipped(&[("readme.txt", b"RPR2000abcdefghijklmnop"), ("answers/A.CSV", &utf16(&csv, u16::to_le_bytes))]),
    ];
    for file in files {
        let scoring = marked(&cup(), &file);
        assert_eq!((nicknames(&scoring), scoring.refusals.len()), (vec!["Ada", "Zoë"], 0));
        assert_eq!(report(&file).unwrap(), ["Result code of Ada, in team 2", "Result code of Zoë, in team 2"]);
    }
}

#[test]
fn a_file_that_is_no_sheet_says_what_to_do() {
    let cases = [
        (zipped(&[("photo.jpg", b"x")]), "holds no Excel sheet and no CSV file"),
        (zipped(&[("[Content_Types].xml", b"<Types/>"), ("word/document.xml", b"<w/>")]), "holds no Excel sheet"),
        (workbook("a", "b")[..300].to_vec(), "damaged, cut short"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "old format, or has a password"),
        (zipped(&[("a.csv", &vec![b' '; LARGEST_UNPACKED + 1])]), "larger than the limit of 100 MB"),
    ];
    for (file, why) in cases {
        let said = say(&text_of(&file).unwrap_err());
        assert!(said.contains(why), "{said}");
    }
}

#[test]
fn a_damaged_workbook_is_refused_or_gives_no_other_text() {
    let file = workbook("first", "second");
    for seed in cases(500, 30_000) {
        let damaged = mutated(&file, &mut Rng::new(seed));
        if let Some(text) = text_of(&damaged).ok().filter(|_| damaged.starts_with(b"PK\x03\x04")) {
            assert!(text.split_whitespace().all(|word| ["first", "second"].contains(&word)), "seed {seed}: {text}");
        }
    }
}

#[test]
fn a_sheet_of_notes_before_the_table_is_passed_over() {
    let cells = ["Wet?", "Yes", "No", "A"];
    let cell = |(column, text)| format!(r#"</t></is></c><c r="{column}2" t="inlineStr"><is><t>{text}"#);
    let inline: String = ('A'..).zip(cells).map(cell).collect();
    assert_eq!(rows_of(&workbook("Notes", &inline)).unwrap()[1].cells, cells);
}
