//! What a site chooses in the arcade's address, before the `#`. Anything unknown or bad is ignored.

use super::games::{self, GameId, GameOption};
use crate::games::choice::Choice;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    /// Empty leaves it to the player.
    pub language: String,
    /// Every game starts from this seed, instead of a random one.
    pub seed: Option<u64>,
    pub sound: bool,
    /// The games on offer. An address can never make this empty.
    pub games: Vec<GameId>,
    pub embed: bool,
    pub shared: bool,
    /// The games' own options that differ from their defaults, by name.
    pub game_options: BTreeMap<String, String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            language: String::new(),
            seed: None,
            sound: true,
            games: GameId::ALL.to_vec(),
            embed: false,
            shared: false,
            game_options: BTreeMap::new(),
        }
    }
}

impl Options {
    /// Where an option is given twice, the later one wins.
    pub fn parse(query: &str) -> Self {
        let mut options = Self::default();
        // Page editors turn `&` into `&amp;`.
        let query = query.trim_start_matches('?').to_ascii_lowercase().replace("&amp;", "&");
        for (name, value) in form_urlencoded::parse(query.as_bytes()) {
            let value = value.replace(' ', "");
            let switch = match value.as_str() {
                "1" | "on" | "true" | "yes" => Some(true),
                "0" | "off" | "false" | "no" => Some(false),
                _ => None,
            };
            match name.trim() {
                "lang" => options.language = value,
                "seed" => options.seed = value.parse().ok().or(options.seed),
                "sound" => options.sound = switch.unwrap_or(options.sound),
                "embed" => options.embed = switch.unwrap_or(options.embed),
                "shared" => options.shared = switch.unwrap_or(options.shared),
                "games" if value.split(',').any(|name| GameId::named(name).is_some()) => {
                    let is_listed = |game: &GameId| value.split(',').any(|name| name == game.name());
                    options.games = GameId::ALL.iter().copied().filter(is_listed).collect();
                }
                name => {
                    if let Some(option) = games::options().find(|option| option.name == name) {
                        options.choose(option, &value);
                    }
                }
            }
        }
        options
    }

    /// The value of a game's option. `C` is the enum that its values name.
    pub fn chosen<C: Choice>(&self, option: &GameOption) -> C {
        C::named(self.value_of(option)).expect("the option's values are not those of this enum")
    }

    pub fn value_of(&self, option: &GameOption) -> &str {
        self.game_options.get(option.name).map_or(option.default, String::as_str)
    }

    /// Does nothing if the option has no such value.
    pub fn choose(&mut self, option: &GameOption, value: &str) {
        if value == option.default {
            self.game_options.remove(option.name);
        } else if let Some(value) = option.values.iter().find(|known| **known == value) {
            self.game_options.insert(option.name.to_owned(), value.to_string());
        }
    }

    /// Those that differ from the defaults, without a `?`.
    pub fn query(&self) -> String {
        let games: Vec<_> = self.games.iter().map(|game| game.name()).collect();
        let language: String = form_urlencoded::byte_serialize(self.language.as_bytes()).collect();
        let mut pairs = vec![
            ("embed", self.embed.then(|| "1".to_owned())),
            ("games", (self.games != GameId::ALL).then(|| games.join(","))),
            ("lang", (!language.is_empty()).then_some(language)),
            ("sound", (!self.sound).then(|| "off".to_owned())),
        ];
        let value_of = |option: &GameOption| self.game_options.get(option.name).cloned();
        pairs.extend(games::options().map(|option| (option.name, value_of(option))));
        pairs.push(("shared", self.shared.then(|| "1".to_owned())));
        pairs.push(("seed", self.seed.map(|seed| seed.to_string())));
        let pairs: Vec<_> = pairs.into_iter().filter_map(|(name, value)| Some(format!("{name}={}", value?))).collect();
        pairs.join("&")
    }
}
