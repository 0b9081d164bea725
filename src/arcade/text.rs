//! Words. Code names a phrase, and a catalog from `assets/locales` says it.

/// A catalog key, with the values of its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: String,
    pub fillers: Vec<(String, Filler)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Filler {
    /// Shown exactly as it is, whatever it contains.
    Text(String),
    /// The one named `count` also chooses the plural form.
    Number(f64),
    Phrase(Phrase),
}

/// One language's words, and how it counts.
pub trait Catalog {
    /// In the plural form that suits `count`.
    fn pattern(&self, key: &str, count: Option<f64>) -> Option<String>;

    fn number(&self, number: f64) -> String;

    fn say(&self, phrase: &Phrase) -> String {
        let count = if let Some(&Filler::Number(count)) = phrase.filler("count") { Some(count) } else { None };
        let pattern = self.pattern(&phrase.key, count);
        let (mut rest, mut said) = (pattern.as_deref().unwrap_or(&phrase.key), String::new());
        // One pass, so that braces in a player's name are never taken for a placeholder.
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            said += before;
            said += &phrase.filler(placeholder).map(|filler| self.fill(filler)).unwrap_or_default();
            rest = after;
        }
        said + rest
    }

    fn fill(&self, filler: &Filler) -> String {
        match filler {
            Filler::Text(text) => text.clone(),
            Filler::Number(number) => self.number(*number),
            Filler::Phrase(phrase) => self.say(phrase),
        }
    }
}

impl Phrase {
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), fillers: Vec::new() }
    }

    /// The key `group.name`.
    pub fn of(group: &str, name: &str) -> Self {
        Self::new(&[group, name].join("."))
    }

    pub fn with(mut self, placeholder: &str, filler: impl Into<Filler>) -> Self {
        self.fillers.push((placeholder.to_owned(), filler.into()));
        self
    }

    fn filler(&self, placeholder: &str) -> Option<&Filler> {
        self.fillers.iter().find(|(name, _)| name == placeholder).map(|(_, filler)| filler)
    }
}

impl From<&str> for Filler {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Filler {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! numbers_fill {
    ($($type:ty),+) => {$(
        impl From<$type> for Filler {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
numbers_fill!(u8, u16, u32, usize, f64);
