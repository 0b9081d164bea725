//! The catalog in use, with plurals, numbers and dates from `Intl`. `www/language.js` chooses and loads it,
//! since the failure page needs it without any wasm.

use super::page::{self, property};
use crate::arcade::text::{Argument, Catalog, Phrase};
use js_sys::{Array, Date, Function, Intl, Object};
use serde::Serialize;
use std::cell::RefCell;
use wasm_bindgen::prelude::{JsCast, JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// Loads the first of these two that the site has, or else the browser's. `Message::Language` follows.
    #[wasm_bindgen(js_namespace = rockpoolLanguage)]
    pub fn prefer(first: &str, second: &str);
    #[wasm_bindgen(js_namespace = rockpoolLanguage)]
    pub fn translate(element: &JsValue);
    /// Loads a language for [`in_language`]. A `rockpool-words` event follows on the window.
    #[wasm_bindgen(js_namespace = rockpoolLanguage)]
    pub fn preload(code: &str);
    /// With a teacher's corrections. An empty code means the current language.
    #[wasm_bindgen(js_namespace = rockpoolLanguage)]
    fn corrected(code: &str) -> JsValue;
    #[wasm_bindgen(js_namespace = rockpoolLanguage, js_name = correct)]
    fn set_corrections(json: &str);
}

/// Writes numbers and dates for a language that the browser does not know: with a decimal point, and the day first.
const FALLBACK: &str = "en-IE";

thread_local! {
    static CATALOG: RefCell<Loaded> = RefCell::new(Loaded::new(corrected("")));
}

struct Loaded {
    words: JsValue,
    locales: Array,
    plurals: Intl::PluralRules,
    numbers: Function,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NumberStyle {
    use_grouping: bool,
    maximum_fraction_digits: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DateStyle {
    date_style: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    time_style: Option<&'static str>,
}

/// Takes up the language that has just been loaded.
pub fn reload() {
    CATALOG.set(Loaded::new(corrected("")));
}

/// Shows a teacher's corrections from now on.
pub fn correct(json: &str) {
    set_corrections(json);
    reload();
}

/// A language without its corrections. It is empty if the language has not been loaded.
pub fn original_json(code: &str) -> String {
    js_sys::JSON::stringify(&original_words(code)).ok().and_then(|json| json.as_string()).unwrap_or_default()
}

/// The first few counts that take this plural form.
pub fn counts_in_form(code: &str, form: &str) -> Vec<u32> {
    let rules = Intl::PluralRules::new(&Array::of1(&code.into()), &Object::new());
    (1..=30).filter(|&count| rules.select(count.into()) == form).take(3).collect()
}

pub fn is_loaded(code: &str) -> bool {
    original_words(code).is_object()
}

/// Says whatever `draw` says in another language, if that has been loaded.
pub fn in_language(code: &str, draw: impl FnOnce()) {
    let shown = is_loaded(code).then(|| CATALOG.replace(Loaded::new(corrected(code))));
    draw();
    if let Some(shown) = shown {
        CATALOG.set(shown);
    }
}

fn original_words(code: &str) -> JsValue {
    property(&property(&page::window(), "rockpoolWords"), code)
}

/// Its code.
pub fn language() -> String {
    say(&Phrase::new("language.code"))
}

pub fn say(phrase: &Phrase) -> String {
    CATALOG.with_borrow(|catalog| catalog.say(phrase))
}

pub fn fill(argument: &Argument) -> String {
    CATALOG.with_borrow(|catalog| catalog.fill(argument))
}

/// A moment given in seconds since 1970.
pub fn date_and_time(seconds: u32) -> String {
    dated(&moment(seconds), "medium", Some("short"))
}

pub fn date(seconds: u32) -> String {
    dated(&moment(seconds), "long", None)
}

/// Of a day written as 2027-01-31.
pub fn day(day: &str) -> String {
    let noon = Date::new(&[day, "T12:00"].concat().into());
    if noon.get_time().is_nan() { day.to_owned() } else { dated(&noon, "medium", None) }
}

fn moment(seconds: u32) -> Date {
    Date::new(&(f64::from(seconds) * 1000.0).into())
}

fn dated(date: &Date, date_style: &'static str, time_style: Option<&'static str>) -> String {
    let locales = CATALOG.with_borrow(|catalog| catalog.locales.clone());
    // Chrome has no names of months in Irish or Maltese, and digits are better there than English.
    let is_known = Intl::DateTimeFormat::supported_locales_of(&locales, &Object::new()).length() > 1;
    let style = DateStyle { date_style: if is_known { date_style } else { "short" }, time_style };
    call(&Intl::DateTimeFormat::new(&locales, &intl_options(&style)).format(), date)
}

impl Loaded {
    fn new(words: JsValue) -> Self {
        let locales = Array::of2(&property(&words, "language.code"), &FALLBACK.into());
        let style = intl_options(&NumberStyle { use_grouping: false, maximum_fraction_digits: 2 });
        let (plurals, numbers) =
            (Intl::PluralRules::new(&locales, &Object::new()), Intl::NumberFormat::new(&locales, &style).format());
        Self { words, locales, plurals, numbers }
    }
}

impl Catalog for Loaded {
    fn pattern(&self, key: &str, count: Option<f64>) -> Option<String> {
        let entry = property(&self.words, key);
        if entry.is_undefined() {
            // The key itself is shown instead. Logging it makes the tests fail.
            page::log_error(&format!("Raw catalog key: {key}"));
        }
        let form = |name: &str| property(&entry, name).as_string();
        entry.as_string().or_else(|| form(&String::from(self.plurals.select(count?)))).or_else(|| form("other"))
    }

    fn number(&self, number: f64) -> String {
        call(&self.numbers, &number.into())
    }
}

fn intl_options(options: &impl Serialize) -> Object {
    page::to_js(options).unchecked_into()
}

fn call(format: &Function, value: &JsValue) -> String {
    format.call1(&JsValue::NULL, value).ok().and_then(|text| text.as_string()).unwrap_or_default()
}
