//! Elements. Markup comes from templates; code sets only text and attributes.

use super::{page, words};
use crate::arcade::text::{Argument, Phrase};
use crate::games::choice::Choice;
use glam::Vec2;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

#[derive(Clone, PartialEq)]
pub struct Node(HtmlElement);

impl From<Element> for Node {
    fn from(element: Element) -> Self {
        Self(element.unchecked_into())
    }
}

/// Finding. What the markup must hold is found without an `Option`, since its absence is a bug.
impl Node {
    pub fn root() -> Self {
        page::document().document_element().expect("no root").into()
    }

    pub fn by_id(id: &str) -> Self {
        Self::try_by_id(id).unwrap_or_else(|| panic!("no #{id}"))
    }

    pub fn try_by_id(id: &str) -> Option<Self> {
        page::document().get_element_by_id(id).map(Self::from)
    }

    pub fn find(&self, selector: &str) -> Self {
        self.try_find(selector).unwrap_or_else(|| panic!("no {selector}"))
    }

    pub fn try_find(&self, selector: &str) -> Option<Self> {
        self.0.query_selector(selector).ok().flatten().map(Self::from)
    }

    pub fn find_all(&self, selector: &str) -> Vec<Self> {
        let Ok(list) = self.0.query_selector_all(selector) else { return Vec::new() };
        (0..list.length()).filter_map(|index| list.get(index)).map(|node| Self(node.unchecked_into())).collect()
    }

    /// The first control with this `data-action`.
    pub fn control(&self, action: impl Choice) -> Self {
        self.find(&format!("[data-action={}]", action.name()))
    }

    pub fn closest(&self, selector: &str) -> Option<Self> {
        self.0.closest(selector).ok().flatten().map(Self::from)
    }

    /// The topmost at a point of the window.
    pub fn at(point: Vec2) -> Option<Self> {
        page::document().element_from_point(point.x, point.y).map(Self::from)
    }

    pub fn holds(&self, other: &Self) -> bool {
        self.0.contains(Some(&other.0))
    }

    pub fn element<T: JsCast>(&self) -> &T {
        self.0.unchecked_ref()
    }
}

/// Building.
impl Node {
    /// Adds a copy of the `<template>` with this id.
    pub fn append(&self, template: &str) -> Self {
        let content = Self::by_id(template).element::<HtmlTemplateElement>().content();
        let copy =
            content.first_element_child().and_then(|first| page::document().import_node_with_deep(&first, true).ok());
        let node = Self(copy.expect("empty template").unchecked_into());
        self.0.append_child(&node.0).ok();
        node.translate();
        node
    }

    /// Makes this hold one copy of a template for each item. Copies are reused, so the focus stays.
    pub fn rows<T>(&self, template: &str, items: impl IntoIterator<Item = T>) -> Vec<(Self, T)> {
        let mut old = self.find_all(":scope > *").into_iter();
        let rows = items.into_iter().map(|item| (old.next().unwrap_or_else(|| self.append(template)), item)).collect();
        old.for_each(|row| row.remove());
        rows
    }

    pub fn clear(&self) {
        self.0.set_text_content(None);
    }

    pub fn remove(&self) {
        self.0.remove();
    }
}

/// Text and attributes. Each leaves the page alone if nothing would change.
impl Node {
    pub fn text(&self) -> String {
        self.0.text_content().unwrap_or_default()
    }

    pub fn say(&self, what: impl Into<Argument>) -> &Self {
        self.set_text(&words::fill(&what.into()))
    }

    /// Says it, or nothing.
    pub fn hint(&self, phrase: Option<Phrase>) -> &Self {
        self.set_text(&phrase.as_ref().map(words::say).unwrap_or_default())
    }

    fn set_text(&self, text: &str) -> &Self {
        if self.text() != text {
            self.0.set_text_content(Some(text));
        }
        self
    }

    /// Its accessible name.
    pub fn label(&self, phrase: &Phrase) -> &Self {
        self.set("aria-label", &words::say(phrase))
    }

    /// Fills in everything inside that names a catalog key.
    pub fn translate(&self) {
        words::translate(&self.0);
    }

    pub fn attribute(&self, name: &str) -> String {
        self.0.get_attribute(name).unwrap_or_default()
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.has_attribute(name)
    }

    pub fn set(&self, name: &str, value: &str) -> &Self {
        if self.0.get_attribute(name).as_deref() != Some(value) {
            self.0.set_attribute(name, value).ok();
        }
        self
    }

    pub fn flag(&self, name: &str, on: bool) -> &Self {
        self.0.toggle_attribute_with_force(name, on).ok();
        self
    }

    /// An ARIA state, which is spelt out.
    pub fn state(&self, name: &str, on: bool) -> &Self {
        self.set(name, if on { "true" } else { "false" })
    }

    pub fn show(&self, shown: bool) -> &Self {
        self.flag("hidden", !shown)
    }

    pub fn style(&self, property: &str, value: &str) -> &Self {
        self.0.style().set_property(property, value).ok();
        self
    }

    /// A custom property for the style sheet to calculate with.
    pub fn number(&self, property: &str, value: f32) -> &Self {
        self.style(property, &decimal((f64::from(value) * 1000.0).round() / 1000.0))
    }

    /// For a `<progress>`, from 0 to 1.
    pub fn progress(&self, share: f32) -> &Self {
        self.set("value", &decimal(share.into()))
    }

    /// For `role="meter"`, which shows its share through `--share`.
    pub fn meter(&self, value: u32, most: u32) -> &Self {
        self.set("aria-valuenow", &value.to_string()).set("aria-valuemax", &most.to_string());
        self.number("--share", value as f32 / most as f32)
    }
}

/// Form controls, focus and geometry.
impl Node {
    /// With accents composed, so that the same name is the same text however it was typed.
    pub fn value(&self) -> String {
        js_sys::JsString::from(self.element::<HtmlInputElement>().value()).normalize("NFC").into()
    }

    pub fn set_value(&self, value: &str) -> &Self {
        if self.value() != value {
            self.element::<HtmlInputElement>().set_value(value);
        }
        self
    }

    pub fn is_checked(&self) -> bool {
        self.element::<HtmlInputElement>().checked()
    }

    pub fn check(&self, checked: bool) -> &Self {
        self.element::<HtmlInputElement>().set_checked(checked);
        self
    }

    /// Checks the radio button of this group that has this value.
    pub fn choose(&self, group: &str, value: &str) {
        for radio in self.find_all(&format!("[name={group}]")) {
            radio.check(radio.attribute("value") == value);
        }
    }

    pub fn chosen<C: Choice>(&self, group: &str) -> Option<C> {
        C::named(&self.try_find(&format!("[name={group}]:checked"))?.value())
    }

    /// Moves a slider or a drop-down list by a step, and tells whether it is one.
    pub fn nudge(&self, steps: i32) -> bool {
        if let Some(list) = self.0.dyn_ref::<web_sys::HtmlSelectElement>() {
            list.set_selected_index((list.selected_index() + steps).clamp(0, (list.length() as i32 - 1).max(0)));
        } else if self.attribute("type") == "range" {
            let step = self.attribute("step").parse().unwrap_or(1);
            self.set_value(&(self.value().parse().unwrap_or(0) + steps * step).to_string());
        } else {
            return false;
        }
        page::send(&self.0, "input", "");
        true
    }

    pub fn select_all(&self) {
        self.element::<HtmlInputElement>().select();
    }

    pub fn open_dialog(&self) {
        self.element::<HtmlDialogElement>().show_modal().ok();
        // It remembers how far it was scrolled, though the focus starts again at its top.
        self.find(".sheet").0.set_scroll_top(0);
    }

    pub fn close_dialogs(&self) {
        self.find_all("dialog").iter().for_each(Self::close_dialog);
    }

    pub fn close_dialog(&self) {
        self.element::<HtmlDialogElement>().close();
    }

    pub fn click(&self) {
        self.0.click();
    }

    /// Never scrolls, since the page that would scroll may be a host's.
    pub fn focus(&self) {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        // A frame that is still loading must not take the focus from the page round it.
        if !page::is_framed() || Self::root().has("data-ready") {
            self.0.focus_with_options(&options).ok();
        }
    }

    pub fn focus_in_view(&self) {
        self.0.focus().ok();
    }

    pub fn is_focused(&self) -> bool {
        page::document().active_element().is_some_and(|active| Self::from(active) == *self)
    }

    pub fn is_visible(&self) -> bool {
        self.bounds().1 != Vec2::ZERO
    }

    /// Tells whether it moved.
    pub fn scroll_by(&self, pixels: i32) -> bool {
        let before = self.0.scroll_top();
        self.0.set_scroll_top(before + pixels);
        self.0.scroll_top() != before
    }

    pub fn overflows(&self) -> bool {
        self.0.scroll_height() > self.0.client_height()
    }

    /// The top left corner in the window, and the size.
    pub fn bounds(&self) -> (Vec2, Vec2) {
        let rect = self.0.get_bounding_client_rect();
        (Vec2::new(rect.x() as f32, rect.y() as f32), Vec2::new(rect.width() as f32, rect.height() as f32))
    }
}

/// As CSS and attributes take it, whatever the language.
fn decimal(number: f64) -> String {
    js_sys::Number::from(number).to_string_with_radix(10).map(String::from).unwrap_or_default()
}
