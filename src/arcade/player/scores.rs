//! A player's best scores.

use super::Player;
use crate::arcade::text::Phrase;

/// One of a game's tables of high scores.
pub trait Board: Copy {
    const GAME: &'static str;

    fn all() -> Vec<Self>;

    /// What tells it from the game's other boards, such as `solo/hard`.
    fn name(self) -> String;
}

/// A player's best scores on a board. An assisted score never replaces or hides one without assists.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Best {
    pub plain: Option<u32>,
    pub assisted: Option<u32>,
}

impl Player {
    pub fn best(&self, board: impl Board) -> Best {
        let [plain, assisted] = [false, true].map(|assisted| self.bests.get(&key(board, assisted)).copied());
        Best { plain, assisted }
    }

    /// Keeps the score if it is a new best, and returns whether it was.
    pub fn submit<B: Board>(&mut self, board: B, score: u32, assisted: bool) -> bool {
        self.last_boards.insert(B::GAME.to_owned(), board.name());
        let key = key(board, assisted);
        let is_better = score > self.bests.get(&key).copied().unwrap_or(0);
        if is_better {
            self.bests.insert(key, score);
        }
        is_better
    }

    /// The board that they last played for, or else the first on which they have a score.
    pub fn last_board<B: Board>(&self) -> Option<B> {
        let with_scores = B::all().into_iter().filter(|&board| self.best(board).highest().is_some());
        with_scores.min_by_key(|board| self.last_boards.get(B::GAME) != Some(&board.name()))
    }
}

impl Best {
    pub fn highest(self) -> Option<u32> {
        self.plain.max(self.assisted)
    }

    /// The higher of each kind.
    pub fn max(self, other: Self) -> Self {
        Self { plain: self.plain.max(other.plain), assisted: self.assisted.max(other.assisted) }
    }

    /// Whether this score is a new best. One without assists has only the others without assists to beat.
    pub fn is_beaten_by(self, score: u32, assisted: bool) -> bool {
        score > if assisted { self.highest() } else { self.plain }.unwrap_or(0)
    }

    /// The scores worth showing, each with whether it was assisted.
    pub fn shown(self) -> impl Iterator<Item = (u32, bool)> {
        let assisted = self.assisted.filter(|_| self.assisted > self.plain);
        [(self.plain, false), (assisted, true)].into_iter().filter_map(|(score, assisted)| Some((score?, assisted)))
    }

    /// "Your best: 120", with an assisted score marked as such.
    pub fn describe(self) -> Option<Phrase> {
        Some(match self.shown().collect::<Vec<_>>()[..] {
            [(score, false)] => Phrase::new("lobby.best").with("score", score),
            [(score, true)] => Phrase::new("lobby.best_assisted").with("score", score),
            [(plain, _), (assisted, _)] => {
                Phrase::new("lobby.best_both").with("score", plain).with("assisted", assisted)
            }
            _ => return None,
        })
    }
}

fn key<B: Board>(board: B, assisted: bool) -> String {
    format!("{}/{}{}", B::GAME, board.name(), if assisted { "/assisted" } else { "" })
}
