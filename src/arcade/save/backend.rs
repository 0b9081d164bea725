//! Somewhere to keep text by key.

pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Writes the whole text or nothing; `None` removes the key.
    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused>;
    /// Other applications' keys may be among them.
    fn keys(&self) -> Vec<String>;
    /// Whether what it holds outlives the visit.
    fn lasts(&self) -> bool;

    /// localStorage will not say how much room is left, so this tries it with a scratch key.
    fn has_room_for(&mut self, characters: usize) -> bool {
        let scratch = [super::PREFIX, "room"].concat();
        // A browser may store plain Latin text in half the space, which real records cannot count on.
        let filler = "\u{2003}".to_owned() + &" ".repeat(characters.saturating_sub(scratch.len() + 1));
        let fits = self.set(&scratch, Some(&filler)).is_ok();
        self.set(&scratch, None).ok();
        fits
    }
}

/// The storage is full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Refused;

/// For when the browser blocks storage.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct InMemory(Vec<(String, String)>);

impl Backend for InMemory {
    fn get(&self, key: &str) -> Option<String> {
        self.0.iter().find(|(name, _)| name == key).map(|(_, text)| text.clone())
    }

    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        self.0.retain(|(name, _)| name != key);
        self.0.extend(text.map(|text| (key.to_owned(), text.to_owned())));
        Ok(())
    }

    fn keys(&self) -> Vec<String> {
        self.0.iter().map(|(name, _)| name.clone()).collect()
    }

    fn lasts(&self) -> bool {
        false
    }
}
