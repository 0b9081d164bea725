//! The arcade's addresses, after the `#`.

use super::options::Title;
use crate::games::choice::{Choice, choices};

choices! {
    pub enum Route {
        Lobby = "",
        Hunt = "hunt",
        Logbook = "hunt/logbook",
        Pet = "pet",
        Album = "pet/album",
        Arena = "arena",
        NewGame = "arena/new",
        LoadGame = "arena/load",
        Endless = "arena/endless",
        TwoPlayers = "arena/two",
        ArenaOptions = "arena/options",
        ArenaInfo = "arena/info",
        /// A run in progress.
        ArenaPlay = "arena/play",
        Designer = "designer",
        /// The designer's draft being played.
        DesignerTest = "designer/test",
        /// A shared level, whose code follows after a slash.
        Level = "level",
        /// A shared level being played, with its code likewise.
        LevelPlay = "level-play",
        /// A contest, whose code follows after a slash.
        Contest = "contest",
        About = "about",
        Accessibility = "accessibility",
        Badges = "badges",
        Shop = "shop",
        Players = "players",
        /// The Players screen, offering the backup whose code follows after a slash.
        Carry = "carry",
        Settings = "settings",
    }
}

impl Route {
    /// `None` for an address that the arcade does not have.
    pub fn parse(hash: &str) -> Option<Self> {
        let path = hash.split('?').next().unwrap_or_default().trim_matches(['#', '/', ' ']).to_ascii_lowercase();
        let with_code = || Self::named(path.split('/').next()?).filter(|route| route.has_code());
        Self::named(&path).or_else(with_code)
    }

    pub fn has_code(self) -> bool {
        matches!(self, Self::Level | Self::LevelPlay | Self::Carry | Self::Contest)
    }

    /// What follows the route's name in `hash`.
    pub fn code_in(hash: &str) -> &str {
        let path = hash.split_once('?').map_or(hash, |(path, _)| path);
        path.trim_start_matches(['#', '/']).split_once('/').map_or("", |(_, code)| code)
    }

    pub fn hash(self) -> String {
        ["#/", self.name()].concat()
    }

    /// An address cannot bring a dive back, so opened afresh it leads to where the dive began.
    pub fn afresh(self) -> Self {
        match self {
            Self::ArenaPlay => Self::Arena,
            Self::DesignerTest => Self::Designer,
            Self::LevelPlay => Self::Level,
            _ => self,
        }
    }

    /// Whether it only asks what a run should be.
    pub fn is_form(self) -> bool {
        matches!(self, Self::NewGame | Self::LoadGame | Self::Endless | Self::TwoPlayers)
    }

    /// The game that it belongs to, which a site may have left out.
    pub fn title(self) -> Option<Title> {
        match self.afresh() {
            Self::Designer | Self::Level => Some(Title::Arena),
            _ => Title::named(self.name().split('/').next()?),
        }
    }
}
