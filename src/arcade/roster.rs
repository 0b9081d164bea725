//! The players on this device: finding, creating and renaming them.

use super::name;
use super::profile::{Board, Device, Player, Settings};
use super::save::{Id, Key, Store};
use super::text::Phrase;

pub const MOST_PLAYERS: usize = 100;
/// How many pictures a player can choose from.
pub const PICTURES: u8 = 12;

impl Store {
    /// A player who is there, readable and not deleted.
    pub fn player(&self, id: &Id) -> Option<Player> {
        self.read::<Player>(&Key::Player(id.clone())).ok()
    }

    /// In no particular order.
    pub fn players(&self) -> Vec<(Id, Player)> {
        let ids = self.keys().into_iter().filter_map(|key| if let Key::Player(id) = key { Some(id) } else { None });
        ids.filter_map(|id| self.player(&id).map(|player| (id, player))).collect()
    }

    /// Guest first.
    pub fn players_by_name(&self) -> Vec<(Id, Player)> {
        let mut players = self.players();
        players.sort_by_cached_key(|(_, player)| name::folded(&player.name).collect::<String>());
        players
    }

    /// `None` if the player is gone or cannot be read.
    pub fn change_player<T: 'static>(&mut self, id: &Id, change: impl Fn(&mut Player) -> T + 'static) -> Option<T> {
        let reviewed = move |player: &mut Player| {
            let answer = change(player);
            player.review_badges();
            answer
        };
        self.update(&Key::Player(id.clone()), reviewed).ok()
    }

    pub fn device(&self) -> Device {
        self.read(&Key::Device).unwrap_or_default()
    }

    pub fn change_device(&mut self, change: impl Fn(&mut Device) + 'static) {
        if self.text(&Key::Device).is_none() {
            self.put(&Key::Device, &Device::default()).ok();
        }
        // An unreadable record stays as it is. It holds nothing that a player earned.
        self.update(&Key::Device, change).ok();
    }

    /// Whoever played last, or else Guest.
    pub fn first_player(&mut self) -> Id {
        Id::parse(&self.device().last_player).filter(|id| self.player(id).is_some()).unwrap_or_else(|| self.guest())
    }

    /// The player without a name, who is created when there is none.
    pub fn guest(&mut self) -> Id {
        self.find_player("").unwrap_or_else(|| self.add_player(&Player::default()))
    }

    /// Erases everything. The next Guest is written first, or each open tab would create one of its own.
    pub fn start_afresh(&mut self) {
        let guest = Key::Player(self.add_player(&Player::default()));
        self.erase_except(&guest);
    }

    /// Two tabs that open at the same instant each make a Guest. The one that has not been used gives way.
    pub fn drop_spare_guest(&mut self, id: &Id) {
        let is_unused = self.player(id).is_some_and(|player| player.is_guest() && !self.has_progress(id, &player));
        if is_unused && self.find_player("").is_some_and(|first| first != *id) {
            self.remove(&Key::Player(id.clone()));
        }
    }

    pub fn find_player(&self, name: &str) -> Option<Id> {
        name::closest(name, self.players().into_iter(), |(_, player)| &player.name).map(|(id, _)| id)
    }

    /// Whether they have earned or made anything.
    pub fn has_progress(&self, id: &Id, player: &Player) -> bool {
        player.has_progress() || self.keys().iter().any(|key| self.owner_of(key).as_ref() == Some(id))
    }

    /// Someone new starts with what Guest has set. After that, only they change their settings.
    pub fn newcomer_settings(&self) -> Settings {
        let guest = self.players().into_iter().find(|(_, player)| player.is_guest());
        guest.map(|(_, guest)| guest.settings).unwrap_or_default()
    }

    /// The player with this name, who is created when there is none.
    pub fn log_in(&mut self, typed: &str) -> Result<Id, Phrase> {
        let name = name::clean(typed)?;
        let picture = 1 + self.players().len() as u8 % (PICTURES - 1);
        self.find_player(&name).map_or_else(|| self.name_player(None, &name, picture), Ok)
    }

    /// Creates a player, or renames one. Naming Guest keeps their progress, and the next Guest starts afresh.
    pub fn name_player(&mut self, id: Option<&Id>, name: &str, picture: u8) -> Result<Id, Phrase> {
        let others: Vec<_> = self.players().into_iter().filter(|(other, _)| Some(other) != id).collect();
        // Two players whose names count as the same may be stored already, and each may keep their spelling.
        let is_own = id.and_then(|id| self.player(id)).is_some_and(|old| name::same_spelling(&old.name, name));
        if name.is_empty() || !is_own && others.iter().any(|(_, other)| name::same(&other.name, name)) {
            return Err(Phrase::new("players.taken"));
        }
        if others.iter().filter(|(_, other)| !other.is_guest()).count() >= MOST_PLAYERS {
            return Err(Phrase::new("players.full").with("count", MOST_PLAYERS));
        }
        let name = name.to_owned();
        let Some(id) = id else {
            let settings = self.newcomer_settings();
            return Ok(self.add_player(&Player { name, picture, settings, ..Player::default() }));
        };
        let renamed = self.change_player(id, move |player| (player.name, player.picture) = (name.clone(), picture));
        renamed.map(|()| id.clone()).ok_or_else(|| Phrase::new("players.gone"))
    }

    /// Each player's best on a board, highest first, with whether it was assisted.
    /// A player whose assisted best is the higher has a row for each.
    pub fn high_scores(&self, board: Board) -> Vec<(Player, u32, bool)> {
        let mut rows = Vec::new();
        for (_, player) in self.players() {
            rows.extend(player.best(board).shown().map(|(score, assisted)| (player.clone(), score, assisted)));
        }
        rows.sort_by_key(|&(_, score, assisted)| (std::cmp::Reverse(score), assisted));
        rows
    }

    pub fn add_player(&mut self, player: &Player) -> Id {
        let id = self.new_id();
        // The key is new, so there is no unreadable record for this to refuse.
        self.put(&Key::Player(id.clone()), player).ok();
        id
    }
}
