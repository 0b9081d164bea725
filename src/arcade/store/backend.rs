//! Somewhere to keep text by key.

pub trait Backend {
    fn get(&self, key: &str) -> Option<String>;
    /// Writes the whole text or nothing; `None` removes the key.
    fn set(&mut self, key: &str, text: Option<&str>) -> Result<(), Refused>;
    /// Other applications' keys may be among them.
    fn keys(&self) -> Vec<String>;
    /// Whether what it holds outlives the visit.
    fn lasts(&self) -> bool;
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
