//! All that can be seen of a pool, which is also all that a link carries.

use super::species::{Need, Species};
use super::things::Thing;
use crate::games::choice::Choice;
use glam::Vec2;

pub const MOST_PIECES: usize = 60;
pub const MOST_VISITORS: usize = 4;
/// The water's best grade. Its worst is 0.
pub const CLEANEST: u8 = 3;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// Guest's is empty.
    pub keeper: String,
    pub pieces: Vec<Piece>,
    pub water: u8,
    /// The bits of the species in the keeper's book. Only those that the pool still suits are at home.
    pub book: u32,
    /// The names of creatures from the games.
    pub visitors: Vec<&'static str>,
}

/// A thing that has been placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub thing: Thing,
    pub spot: Spot,
    pub is_flipped: bool,
}

/// Where a piece's base is on the bed, in hundredths of the pool's width and height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub x: u8,
    pub y: u8,
}

impl Scene {
    pub fn has_met(&self, species: Species) -> bool {
        self.book & species.bit() != 0
    }

    pub fn meets(&self, need: Need) -> bool {
        let count = self.pieces.iter().filter(|piece| need.takes(piece.thing)).count();
        match need {
            Need::Any => count > 0,
            Need::Count(least, _) | Need::Of(least, _) => count >= least.into(),
            Need::Water(grade) => self.water >= grade,
        }
    }

    pub fn suits(&self, species: Species) -> bool {
        species.stats().needs.iter().all(|&need| self.meets(need))
    }

    /// Each species that is at home, with the piece that it lives by. Species take turns among those that would do.
    pub fn residents(&self) -> impl Iterator<Item = (Species, Piece)> {
        Species::ALL.iter().filter(|&&species| self.has_met(species) && self.suits(species)).map(|&species| {
            let homes: Vec<_> =
                self.pieces.iter().filter(|piece| species.stats().needs[0].takes(piece.thing)).collect();
            (species, *homes[species as usize % homes.len()])
        })
    }

    /// The place on the bed that is furthest from every piece. Large things go to the back, where they hide nothing.
    pub fn free_spot(&self, thing: Thing) -> Spot {
        // A large thing goes at the back, and clear of the sides.
        let (rows, column_count) = if thing.size() > 18.0 { ([62, 69, 76], 7) } else { ([78, 86, 94], 11) };
        let columns = [50, 34, 66, 42, 58, 26, 74, 18, 82, 11, 89];
        let spots = rows.into_iter().flat_map(|y| columns.into_iter().take(column_count).map(move |x| Spot { x, y }));
        let room = |spot: &Spot| self.pieces.iter().map(|piece| piece.spot.at().distance(spot.at()) as u32).min();
        // Of equals, this keeps the first, which is nearest to the middle.
        spots.min_by_key(|spot| u32::MAX - room(spot).unwrap_or(0).min(20)).unwrap_or(Spot { x: 50, y: 80 })
    }
}

impl Spot {
    /// The nearest one that is on the bed.
    pub fn near(at: Vec2) -> Self {
        let at = at.round().clamp(Vec2::new(5.0, 56.0), Vec2::new(95.0, 99.0));
        Self { x: at.x as u8, y: at.y as u8 }
    }

    pub fn at(self) -> Vec2 {
        Vec2::new(self.x.into(), self.y.into())
    }
}
