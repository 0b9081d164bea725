//! Which letter is printed on each key. The browser tells where it can, and otherwise the keys do as they are pressed.

use super::page::{self, property};
use crate::web::inbox::{Message, post};
use js_sys::{Function, JsString, Map, Promise};
use std::cell::RefCell;
use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::KeyboardEvent;

/// Where AZERTY swaps letters. One of them gives the others away.
const AZERTY: [(&str, &str); 4] = [("KeyQ", "A"), ("KeyW", "Z"), ("KeyA", "Q"), ("KeyZ", "W")];
const AZERTY_LANGUAGES: [&str; 4] = ["fr", "fr-FR", "fr-BE", "nl-BE"];
/// Keyboards for the scripts from here on also bear Latin letters, which tell keys apart better: Greek has two sigmas.
const AFTER_LATIN: char = '\u{370}';

thread_local! {
    /// Each key's code and letter, latest last.
    static LETTERS: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
}

/// Only Chromium answers, and not on plain http or in another site's frame.
pub fn ask_layout() {
    let keyboard = property(&page::window().navigator(), "keyboard");
    let Ok(ask) = property(&keyboard, "getLayoutMap").dyn_into::<Function>() else { return };
    let Ok(answer) = ask.call0(&keyboard) else { return };
    let told = Closure::<dyn FnMut(JsValue)>::new(|layout: JsValue| {
        layout.unchecked_into::<Map>().for_each(&mut |letter, code| {
            note(&code.as_string().unwrap_or_default(), &letter.as_string().unwrap_or_default());
        });
        post(Message::Repaint);
    });
    let refused = Closure::<dyn FnMut(JsValue)>::new(drop);
    let _ = answer.unchecked_into::<Promise>().then2(&told, &refused);
    told.forget();
    refused.forget();
}

pub fn learn(event: &KeyboardEvent) {
    let typed = event.key();
    let is_other_sign = event.shift_key() && !typed.bytes().all(|byte| byte.is_ascii_alphabetic());
    if !is_other_sign && !event.ctrl_key() && !event.alt_key() && !event.meta_key() {
        note(&event.code(), &typed);
    }
}

/// Of the key with this code, if it is known or can be guessed.
pub fn letter(code: &str) -> Option<String> {
    LETTERS.with_borrow(|letters| {
        if let Some((_, letter)) = letters.iter().find(|(known, _)| known == code) {
            return Some(letter.clone());
        }
        let (_, guess) = AZERTY.iter().find(|(swapped, _)| *swapped == code)?;
        seems_azerty(letters).then(|| (*guess).to_owned())
    })
}

/// As keys show it. One such as ß, whose capital is two letters, stays as it is.
pub fn capital(letter: &str) -> String {
    let capital = String::from(JsString::from(letter).to_upper_case());
    if capital.chars().count() == 1 { capital } else { letter.to_owned() }
}

fn seems_azerty(letters: &[(String, String)]) -> bool {
    match letters.iter().rfind(|(code, _)| AZERTY.iter().any(|(swapped, _)| swapped == code)) {
        Some((code, letter)) => AZERTY.contains(&(code, letter)),
        None => page::window().navigator().language().is_some_and(|language| AZERTY_LANGUAGES.contains(&&*language)),
    }
}

fn note(code: &str, typed: &str) {
    if typed.chars().count() != 1 || typed.chars().any(|letter| letter >= AFTER_LATIN) {
        return;
    }
    // A Turkish keyboard has its dotted i here, and a dotless one where others have I.
    let letter = if (code, typed) == ("Quote", "i") { "İ".to_owned() } else { capital(typed) };
    LETTERS.with_borrow_mut(|letters| {
        letters.retain(|(known, _)| known != code);
        letters.push((code.to_owned(), letter));
    });
}
