//! What the desk publishes: addresses, links, pages, logos and packages; and what it remembers.

use crate::contests::cup;
use crate::disk::Disk;
use crate::support::*;
use rockpool::arcade::games::GameId;
use rockpool::arcade::options::Options;
use rockpool::arcade::player::roster;
use rockpool::arcade::school::address::{self, AddressWarning};
use rockpool::arcade::school::desk_store::{ContestRecord, DeskKey, DeskStore, Form, contests, has_unreadable};
use rockpool::arcade::school::edition::{Edition, Saving};
use rockpool::arcade::school::project::Project;
use rockpool::arcade::school::{logo, scorm};
use rockpool::arcade::store::RecordError;
use rockpool::games::rng::Rng;

const HOSTILE: &str = r#""><script>alert(1)</script> & {id}"#;

fn edition(title: &str) -> Edition {
    let options = Options { language: "el".to_owned(), games: vec![GameId::Hunt], ..Options::default() };
    let project = Project { title: title.to_owned(), ..Project::default() };
    Edition { options, project, logos: Vec::new(), address: "school.example/sea".to_owned() }
}

#[test]
fn an_address_is_tidied_however_it_was_typed() {
    let cases = [
        (" School.example/Sea ", "https://school.example/Sea/"),
        ("HTTPS://school.example", "https://school.example/"),
        ("<https://school.example/a b/rockpool.html?lang=de#/hunt>", "https://school.example/a%20b/rockpool.html"),
        ("http://school.example:8080/x/", "http://school.example:8080/x/"),
    ];
    for (typed, tidy) in cases {
        assert_eq!(address::parse(typed).unwrap().as_str(), tidy);
    }
}

#[test]
fn an_address_that_pupils_cannot_reach_gets_a_warning_with_its_reason() {
    let cases = [
        ("", Some(AddressWarning::Missing)),
        ("my school", Some(AddressWarning::Bad)),
        ("javascript:alert(1)", Some(AddressWarning::Bad)),
        ("file:///sea/rockpool.html", Some(AddressWarning::Device)),
        ("C:\\sea\\rockpool.html", Some(AddressWarning::Device)),
        ("http://localhost:8080/", Some(AddressWarning::Device)),
        ("http://127.0.0.1/", Some(AddressWarning::Device)),
        ("https://192.168.1.4/", Some(AddressWarning::Network)),
        ("https://staffroom/", Some(AddressWarning::Network)),
        ("http://school.example/", Some(AddressWarning::Insecure)),
        ("https://school.example/", None),
    ];
    for (typed, warning) in cases {
        assert_eq!(address::parse(typed).map_or_else(Some, |url| address::warning(&url)), warning, "{typed}");
    }
}

#[test]
fn a_link_carries_the_options_and_the_project_and_a_contest_link_leaves_the_language_open() {
    assert_eq!(edition("").link().unwrap(), "https://school.example/sea/?games=hunt&lang=el");
    let edition = edition(HOSTILE);
    assert_eq!(Project::decode(&edition.link().unwrap()), edition.project);
    assert!(
        edition
            .contest_link("CODE")
            .unwrap()
            .starts_with("https://school.example/sea/?games=hunt#/contest/CODE?school=")
    );
}

#[test]
fn a_contest_link_sets_aside_the_language_inside_a_downloaded_file() {
    let link = Edition { address: "school.example/sea.html".to_owned(), ..edition("") }.contest_link("CODE").unwrap();
    assert_eq!(link, "https://school.example/sea.html?games=hunt&lang=#/contest/CODE");
    assert_eq!(Options::parse("lang=el&games=hunt&lang=").language, "");
}

#[test]
fn a_project_stays_text_in_the_iframe_line_and_in_the_page() {
    let iframe = edition(HOSTILE).iframe().unwrap();
    assert!(iframe.contains("?embed=1&") && iframe.contains("title=\"&quot;&gt;&lt;script&gt;"), "{iframe}");
    let page = edition(HOSTILE).fill(r#"<head><meta id="edition"></head>"#, Saving::Browser).unwrap();
    assert_eq!((page.matches('<').count(), Project::decode(&page).title.as_str()), (3, HOSTILE));
    assert_eq!(edition("").fill("<h1>Not found</h1>", Saving::Browser), None);
}

#[test]
fn a_logo_is_known_by_its_content_and_refused_if_it_is_no_picture_or_too_large() {
    let png = |size: usize| [b"\x89PNG".to_vec(), vec![0; size - 4]].concat();
    assert!(logo::read(&png(200 * 1024)).unwrap().starts_with("data:image/png;base64,"));
    assert!(logo::read(b"\xef\xbb\xbf<?xml?>\r\n<svg/>").unwrap().starts_with("data:image/svg+xml;base64,"));
    assert!(say(&logo::read(&png(200 * 1024 + 1)).unwrap_err()).contains("limit of 200 kB"));
    for file in [&b""[..], b"%PDF-1.7", b"<html><svg/></html>"] {
        assert!(say(&logo::read(file).unwrap_err()).starts_with("This file is not a picture"));
    }
}

#[test]
fn a_package_over_2_mb_is_refused() {
    let mut rng = Rng::new(1);
    let noise: String = (0..2_600_000).map(|_| char::from(33 + rng.below(90) as u8)).collect();
    assert!(say(&scorm::package("Sea", &noise).unwrap_err()).contains("over 2 MB"));
    assert!(scorm::package("Sea", &noise[..1000]).is_ok());
}

#[test]
fn the_store_leaves_an_unreadable_record_as_it_is_and_says_so() {
    let disk = Disk::default();
    disk.plant("rockpool-desk:form", r#"{"version":99}"#);
    let (before, mut store) = (disk.contents(), DeskStore::new(Box::new(disk.clone()), 1));
    let updated = store.update_or_create(&DeskKey::Form, |form: &mut Form| form.address = "school.example".to_owned());
    assert_eq!(updated, Err(RecordError::Newer));
    assert_eq!((disk.contents(), has_unreadable(&store)), (before, true));
}

#[test]
fn the_store_tells_of_a_refused_write_until_one_succeeds() {
    let disk = Disk::default();
    let mut store = DeskStore::new(Box::new(disk.clone()), 1);
    disk.fail(0..1);
    for is_behind in [true, false] {
        store.update_or_create(&DeskKey::Form, |_: &mut Form| {}).unwrap();
        assert_eq!(store.is_behind(), is_behind);
    }
}

#[test]
fn erasing_the_store_leaves_the_players() {
    let disk = Disk::default();
    roster::log_in(&mut disk.tab(), "Ada").unwrap();
    let (players, mut store) = (disk.contents(), DeskStore::new(Box::new(disk.clone()), 1));
    store
        .update_or_create(&DeskKey::Contest(cup().id), |record: &mut ContestRecord| record.contest = cup().encode())
        .unwrap();
    assert_eq!(contests(&store).into_iter().map(|(contest, _)| contest).collect::<Vec<_>>(), [cup()]);
    store.erase_except(None);
    assert_eq!(disk.contents(), players);
}
