//! What a site chooses in the arcade's address, before the `#`. Anything unknown or bad is ignored.

use crate::games::choice::{Choice, choices};
use crate::games::hunt::{Length, Mode};

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Empty leaves it to the player.
    pub language: String,
    /// Every game starts from this seed, instead of a random one.
    pub seed: Option<u64>,
    pub sound: bool,
    /// Never empty.
    pub games: Vec<Title>,
    pub embed: bool,
    pub shared: bool,
    /// What Plastic Hunt offers first.
    pub mode: Mode,
    pub length: Length,
}

choices! {
    /// One of the three games.
    pub enum Title {
        Hunt = "hunt",
        Arena = "arena",
        Pet = "pet",
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: String::new(),
            seed: None,
            sound: true,
            games: Title::ALL.to_vec(),
            embed: false,
            shared: false,
            mode: Mode::Classic,
            length: Length::Minute,
        }
    }
}

impl Options {
    /// Where an option is given twice, the later one wins.
    pub fn parse(query: &str) -> Self {
        let mut options = Self::default();
        // Editors turn `&` into `&amp;`, and encode commas and spaces.
        let query =
            query.to_ascii_lowercase().replace("&amp;", "&").replace("%2c", ",").replace("%20", "").replace('+', "");
        for (name, value) in query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('=')) {
            let switch = match value {
                "1" | "on" | "true" | "yes" => Some(true),
                "0" | "off" | "false" | "no" => Some(false),
                _ => None,
            };
            match name {
                "lang" => value.clone_into(&mut options.language),
                "mode" => options.mode = Mode::named(value).unwrap_or(options.mode),
                "length" => options.length = Length::named(value).unwrap_or(options.length),
                "seed" => options.seed = value.parse().ok().or(options.seed),
                "sound" => options.sound = switch.unwrap_or(options.sound),
                "embed" => options.embed = switch.unwrap_or(options.embed),
                "shared" => options.shared = switch.unwrap_or(options.shared),
                "games" if value.split(',').any(|name| Title::named(name).is_some()) => {
                    let is_listed = |title: &Title| value.split(',').any(|name| name == title.name());
                    options.games = Title::ALL.iter().copied().filter(is_listed).collect();
                }
                _ => {}
            }
        }
        options
    }

    /// Those that differ from the defaults, without a `?`.
    pub fn query(&self) -> String {
        let usual = Self::default();
        let games: Vec<_> = self.games.iter().map(|title| title.name()).collect();
        let all = [
            (self.embed, "embed=1".to_owned()),
            (self.games != usual.games, format!("games={}", games.join(","))),
            (self.language != usual.language, format!("lang={}", self.language)),
            (!self.sound, "sound=off".to_owned()),
            (self.mode != usual.mode, format!("mode={}", self.mode.name())),
            (self.length != usual.length, format!("length={}", self.length.name())),
            (self.shared, "shared=1".to_owned()),
            (self.seed.is_some(), format!("seed={}", self.seed.unwrap_or(0))),
        ];
        all.into_iter().filter_map(|(differs, pair)| differs.then_some(pair)).collect::<Vec<_>>().join("&")
    }
}
