//! Saying phrases: placeholders and plurals.

use crate::support::*;
use rockpool::arcade::text::{Catalog, Phrase};

fn points(count: u32) -> Phrase {
    Phrase::new("hunt.points").with("count", count)
}

#[test]
fn the_count_chooses_the_plural_form() {
    assert_eq!([0, 1, 2].map(|count| say(&points(count))), ["0 points", "1 point", "2 points"]);
}

#[test]
fn the_catalog_writes_the_numbers() {
    struct Foreign;
    impl Catalog for Foreign {
        fn pattern(&self, _: &str, count: Option<f64>) -> Option<String> {
            count.map(|_| "{count} نقاط".to_owned())
        }

        fn number(&self, _: f64) -> String {
            "٣".to_owned()
        }
    }
    assert_eq!(Foreign.say(&points(3)), "٣ نقاط");
}

#[test]
fn a_phrase_can_fill_another() {
    assert_eq!(say(&Phrase::new("page.title").with("screen", Phrase::of("game", "hunt"))), "Plastic Hunt · Rockpool");
}

#[test]
fn braces_and_keys_in_a_name_stay_text() {
    for name in ["{count}", "{ware}", "}{", "{", "game.hunt", "<b>"] {
        let phrase = Phrase::new("shop.short").with("ware", name).with("count", 2u32);
        assert_eq!(say(&phrase), format!("You need 2 more coins for {name}."));
    }
}

#[test]
fn an_unknown_key_shows_itself() {
    assert_eq!(say(&Phrase::new("no.such.key")), "no.such.key");
}
