//! What the desk publishes: addresses, links, pages, logos and packages; and what it remembers.

use crate::contests::cup;
use crate::disk::Disk;
use crate::support::*;
use glam::Vec2;
use rockpool::arcade::games::GameId;
use rockpool::arcade::options::Options;
use rockpool::arcade::player::roster;
use rockpool::arcade::school::address::{self, AddressWarning};
use rockpool::arcade::school::desk_store::{ContestRecord, DeskKey, DeskStore, Form, contests, has_unreadable};
use rockpool::arcade::school::edition::{Edition, Saving};
use rockpool::arcade::school::grading::{self, Grading};
use rockpool::arcade::school::logo;
use rockpool::arcade::school::package::Package;
use rockpool::arcade::school::partner_link::PartnerLink;
use rockpool::arcade::school::project::{Credit, Project, Translation, logo_id};
use rockpool::arcade::store::RecordError;
use rockpool::games::rng::Rng;

const HOSTILE: &str = r#""><script>alert(1)</script> & {id}"#;

fn edition(title: &str) -> Edition {
    let options = Options { language: "el".to_owned(), games: vec![GameId::Hunt], ..Options::default() };
    let project = Project { title: title.to_owned(), ..Project::default() };
    Edition {
        options,
        project,
        logos: Vec::new(),
        address: "school.example/sea".to_owned(),
        grading: Grading::default(),
        has_file: false,
        questions: rockpool::arcade::learning::question::to_ask(""),
        wording: Default::default(),
        left_out: Default::default(),
    }
}

/// With texts as long as a grant agreement's.
fn funded() -> Project {
    let [title, number, funding, disclaimer] =
        ["Clean Seas", "2026-1-EL01-KA210-SCH-000123456", "Co-funded by the European Union", &"Our views. ".repeat(33)]
            .map(str::to_owned);
    let greek =
        Translation {
            language: "el".to_owned(), funding: "Χρηματοδότηση".to_owned(), disclaimer: String::new()
        };
    Project { title, number, funding, disclaimer, hidden: false, translations: vec![greek] }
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
        ("https://school.example/rockpool/teacher/#/publish", Some(AddressWarning::Desk)),
        ("https://school.example/Rockpool-Teacher.html", Some(AddressWarning::DeskFile)),
        ("https://school.example/rockpool-teacher (1).html#/publish", Some(AddressWarning::DeskFile)),
        ("https://school.example/?p=12", Some(AddressWarning::Page)),
        ("https://school.example/2026/12/26/our-arcade", Some(AddressWarning::Page)),
        ("https://sites.google.com/view/sea/games", Some(AddressWarning::Page)),
        ("https://moodle.example/mod/scorm/view.php?id=4", Some(AddressWarning::Page)),
        ("https://school-my.sharepoint.com/:u:/g/personal/x", Some(AddressWarning::FileStore)),
        ("https://drive.google.com/file/d/1/view", Some(AddressWarning::FileStore)),
        ("https://school.example/wp-content/uploads/2026/12/rockpool.html", None),
        ("https://notsharepoint.com/", None),
        ("https://school.example/", None),
    ];
    for (typed, warning) in cases {
        assert_eq!(address::warning(typed), warning, "{typed}");
    }
}

#[test]
fn a_link_carries_the_options_and_the_project_and_a_contest_link_leaves_the_language_open() {
    assert_eq!(edition("").link().unwrap(), "https://school.example/sea/?games=hunt&lang=el");
    let edition = edition(HOSTILE);
    assert_eq!(Credit::decode(&edition.link().unwrap()), Some(Credit::whole(&edition.project)));
    let start = format!("https://school.example/sea/?games=hunt#/contest/{}?school=", cup().encode());
    assert!(edition.contest_link(&cup(), None).unwrap().starts_with(&start));
}

#[test]
fn a_link_that_may_lead_to_a_downloaded_file_sets_aside_its_choices_and_names_its_logos() {
    let plain = || Edition { options: Options::default(), ..edition("") };
    let file = || Edition { address: "school.example/sea.html".to_owned(), ..plain() };
    assert_eq!(file().link().unwrap(), "https://school.example/sea.html?reset=1");
    assert_eq!(Edition { has_file: true, ..plain() }.link().unwrap(), "https://school.example/sea/?reset=1");
    let link = Edition { logos: vec!["data:image/png;base64,AA".to_owned()], ..file() }.link().unwrap();
    assert_eq!(Credit::decode(&link).unwrap().logos, [logo_id("data:image/png;base64,AA")]);
}

#[test]
fn a_contest_link_stays_short_whatever_the_disclaimer_and_a_file_fills_in_the_rest() {
    let link = Edition { project: funded(), ..edition("") }.contest_link(&cup(), None).unwrap();
    assert!(link.len() <= 230, "{} characters", link.len());
    let credit = Credit::decode(&link).unwrap();
    let alone = credit.clone().completed_by(&Project::default());
    assert_eq!((alone.title.as_str(), alone.wording("el")), ("Clean Seas", ["Co-funded by the European Union", ""]));
    assert_eq!(credit.clone().completed_by(&funded()), funded());
    assert_eq!(credit.completed_by(&Project { funding: "Another grant".to_owned(), ..funded() }), alone);
}

#[test]
fn a_reader_gets_the_wording_in_their_language_or_else_the_main_one() {
    let project = Credit::decode(&Credit::whole(&funded()).encode()).unwrap().project;
    assert_eq!(project.wording("el"), ["Χρηματοδότηση", &funded().disclaimer]);
    assert_eq!(project.wording("de"), [&funded().funding, &funded().disclaimer]);
    assert_eq!(Project { funding: String::new(), ..project }.wording("de")[0], "Χρηματοδότηση");
}

#[test]
fn a_pass_mark_reads_however_it_was_typed_or_says_what_it_must_be() {
    for (typed, mark) in [("", None), (" ", None), ("60", Some(60)), (" 60 % ", Some(60)), ("%100", Some(100))] {
        assert_eq!(grading::parse_pass_mark(typed), Ok(mark));
    }
    for typed in ["0", "101", "-5", "6.5", "half"] {
        assert!(say(&grading::parse_pass_mark(typed).unwrap_err()).contains("from 1 to 100"), "{typed}");
    }
}

#[test]
fn a_project_stays_text_in_the_iframe_line_and_in_the_page() {
    let iframe = edition(HOSTILE).iframe().unwrap();
    assert!(iframe.contains("?embed=1&") && iframe.contains("title=\"&quot;&gt;&lt;script&gt;"), "{iframe}");
    let page = edition(HOSTILE).fill(r#"<head><meta id="edition"></head>"#, Saving::Browser).unwrap();
    assert_eq!((page.matches('<').count(), Credit::decode(&page).unwrap().project.title.as_str()), (3, HOSTILE));
    assert_eq!(edition("").fill("<h1>Not found</h1>", Saving::Browser), None);
}

#[test]
fn a_logo_is_known_by_its_content_and_shrinks_in_proportion() {
    assert!(logo::read(b"\xff\xd8\xff").unwrap().starts_with("data:image/png;base64,"));
    assert!(logo::read(b"\xef\xbb\xbf<?xml?>\r\n<svg/>").unwrap().starts_with("data:image/svg+xml;base64,"));
    assert!(say(&logo::read(&vec![0; logo::LARGEST_FILE + 1]).unwrap_err()).contains("limit of 30 MB"));
    let largest = |width, height| logo::sizes(Vec2::new(width, height))[0].to_array();
    assert_eq!(
        [largest(4000.0, 3000.0), largest(3000.0, 300.0), largest(1.0, 9000.0)],
        [[240.0, 180.0], [720.0, 72.0], [1.0, 180.0]]
    );
}

#[test]
fn a_download_over_2_mb_is_refused() {
    let mut rng = Rng::new(1);
    let noise = (0..2_600_000).map(|_| char::from(33 + rng.below(90) as u8));
    let page: String = r#"<meta id="edition">"#.chars().chain(noise).collect();
    for package in [Package::Html, Package::Scorm, Package::WordPress] {
        assert!(say(&package.build(&edition("Sea"), &page).unwrap_err()).contains("over 2 MB"));
        assert!(package.build(&edition("Sea"), &page[..1000]).is_ok());
    }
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

#[test]
fn a_partners_contest_link_fills_in_only_an_untouched_form() {
    const OFFERED: &str = "https://own.example/";
    let mut theirs = edition("Clean Seas");
    theirs.project.funding = "Co-funded".to_owned();
    let link = theirs.contest_link(&cup(), None).unwrap();
    for text in [link.clone(), link.replace('#', "%23"), format!("See https://chat.example/#a and play:<{link}>")] {
        let mut form = Form { address: OFFERED.to_owned(), ..Form::default() };
        assert!(PartnerLink::read(&text).unwrap().fill(&mut form, OFFERED));
        assert_eq!((form.address.as_str(), &form.project), ("https://school.example/sea/", &theirs.project), "{text}");
    }
    let touched = [
        Form { address: "other.example".to_owned(), ..Form::default() },
        Form { project: edition("Ours").project, ..Form::default() },
        Form { has_file: true, ..Form::default() },
    ];
    for before in touched {
        let mut form = before.clone();
        assert!(!PartnerLink::read(&link).unwrap().fill(&mut form, OFFERED));
        assert_eq!(form, before);
    }
    assert_eq!(PartnerLink::read(&cup().encode()), None);
}

#[test]
fn only_a_logo_that_would_vanish_on_white_gets_a_dark_ground() {
    // Each is one row: white, black, a colour, or clear.
    let cases = [
        (" ww ww ", true),
        (" cccc w w w ", true),
        (" bb bb ", false),
        (" ccwwwwcc ", false),
        (" wbbbbw ", false),
        ("wwwbwww", false),
        ("    ", false),
    ];
    for (row, is_needed) in cases {
        let pixel = |letter| match letter {
            'w' => [255; 4],
            'b' => [0, 0, 0, 255],
            'c' => [0, 160, 220, 255],
            _ => [0; 4],
        };
        let pixels: Vec<u8> = row.chars().flat_map(pixel).collect();
        assert_eq!(logo::needs_dark_ground(&pixels, row.len()), is_needed, "{row}");
    }
}
