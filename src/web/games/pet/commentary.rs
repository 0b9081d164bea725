//! The Companion's two games in words, for playing them by ear.

use crate::arcade::text::Phrase;
use crate::games::pet::minigame::{Board, Minigame, Step};
use crate::web::platform::words;

/// What there is to say about the game as it stands. Clams and lanes go by the numbers of their keys.
pub fn on(game: &Minigame) -> Option<Phrase> {
    match &game.board {
        Board::Bubbles(bubbles) => {
            let &(lane, _) = bubbles.falling.first()?;
            Some(Phrase::new("number").with("count", lane + 1))
        }
        // Swaps are quicker than speech, so they are told together, when there is time to think.
        Board::Pearls(pearls) => match pearls.step {
            Step::Showing | Step::Swapping { .. } => None,
            Step::Asking => {
                let (shown_in, rested) = (pearls.shown_at, &pearls.swaps);
                let swaps: Vec<_> = rested.iter().map(|&resting| words::say(&swap(resting))).collect();
                Some(Phrase::new("pastime.ask").with("clam", shown_in + 1).with("swaps", swaps.join("; ").as_str()))
            }
            Step::Revealing(chosen) if chosen == pearls.pearl => {
                Some(Phrase::new("pastime.right").with("count", game.points))
            }
            Step::Revealing(_) => Some(Phrase::new("pastime.wrong").with("clam", pearls.pearl + 1)),
        },
    }
}

fn swap(resting: u8) -> Phrase {
    let (first, second) = [(2_u8, 3_u8), (1, 3), (1, 2)][usize::from(resting)];
    Phrase::new("pastime.swap").with("first", first).with("second", second)
}
