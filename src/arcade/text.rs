//! Words. Code names a phrase, and a catalog from `assets/locales` says it.

/// A catalog key, with the values of its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: String,
    pub arguments: Vec<(String, Argument)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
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
        let count = if let Some(&Argument::Number(count)) = phrase.argument("count") { Some(count) } else { None };
        let pattern = self.pattern(&phrase.key, count);
        let (mut rest, mut said) = (pattern.as_deref().unwrap_or(&phrase.key), String::new());
        // One pass, so that braces in a player's name are never taken for a placeholder.
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            said += before;
            said += &phrase.argument(placeholder).map(|argument| self.fill(argument)).unwrap_or_default();
            rest = after;
        }
        said + rest
    }

    fn fill(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => self.number(*number),
            Argument::Phrase(phrase) => self.say(phrase),
        }
    }
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self::from_markup(key)
    }

    /// For a key that an attribute names. The tests check those where the markup has them.
    pub fn from_markup(key: &str) -> Self {
        Self { key: key.to_owned(), arguments: Vec::new() }
    }

    /// The key `group.name`. The tests list the names that each group needs.
    pub fn of(group: &str, name: &str) -> Self {
        Self::from_markup(&[group, name].join("."))
    }

    pub fn with(mut self, placeholder: &str, argument: impl Into<Argument>) -> Self {
        self.arguments.push((placeholder.to_owned(), argument.into()));
        self
    }

    fn argument(&self, placeholder: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(name, _)| name == placeholder).map(|(_, argument)| argument)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Phrase> for Argument {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

macro_rules! numbers_fill {
    ($($type:ty),+) => {$(
        impl From<$type> for Argument {
            fn from(number: $type) -> Self {
                Self::Number(number as f64)
            }
        }
    )+};
}
numbers_fill!(u8, u16, u32, usize, f64);
