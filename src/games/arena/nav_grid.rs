//! A coarse grid of the open water: what can be reached, and which way to swim.

use super::obstacle::Obstacle;
use super::tuning::{FIELD, SUBMARINE_HULL};
use glam::Vec2;
use std::collections::VecDeque;

const CELL: f32 = 20.0;
const COLUMNS: i32 = (FIELD.x / CELL) as i32;
const ROWS: i32 = (FIELD.y / CELL) as i32;
const CELLS: usize = (COLUMNS * ROWS) as usize;
/// With this much room at two neighbouring cells, a submarine also fits between them.
const PASSABLE: f32 = SUBMARINE_HULL + 3.0;
/// Nothing needs more room than this, so it is not measured.
const FAR: f32 = 90.0;

/// For each cell, the distance from its centre to the nearest obstacle.
#[derive(Clone, Debug)]
pub struct NavGrid(Vec<f32>);

/// For each cell, the steps to the nearest of some goals.
#[derive(Clone, Debug)]
pub struct FlowField(Vec<u16>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell(i32, i32);

impl NavGrid {
    pub fn of(obstacles: &[Obstacle]) -> Self {
        let mut room = vec![FAR; CELLS];
        for obstacle in obstacles {
            let Some(&first) = obstacle.route.stops.first() else { continue };
            let (low, high) = (Cell::at(first - obstacle.half - FAR), Cell::at(first + obstacle.half + FAR));
            for cell in (low.1..=high.1).flat_map(|y| (low.0..=high.0).map(move |x| Cell(x, y))) {
                // A moving obstacle blocks only what it never uncovers.
                let gaps = obstacle.route.stops.iter().map(|&stop| obstacle.gap(cell.centre() - stop).distance);
                room[cell.index()] = room[cell.index()].min(gaps.fold(f32::MIN, f32::max));
            }
        }
        Self(room)
    }

    /// The distance from `point` to the nearest obstacle, to within a few units.
    pub fn clearance(&self, point: Vec2) -> f32 {
        let corner = Cell::at(point - CELL / 2.0);
        let share = ((point - corner.centre()) / CELL).clamp(Vec2::ZERO, Vec2::ONE);
        let at = |x, y| self.0[Cell::at(corner.centre() + Vec2::new(x, y) * CELL).index()];
        let row = |y| at(0.0, y) * (1.0 - share.x) + at(1.0, y) * share.x;
        row(0.0) * (1.0 - share.y) + row(1.0) * share.y
    }

    pub fn is_clear_between(&self, from: Vec2, to: Vec2) -> bool {
        let steps = (from.distance(to) / CELL) as u32;
        (1..steps)
            .all(|step| self.0[Cell::at(from.lerp(to, step as f32 / steps as f32)).index()] > SUBMARINE_HULL / 2.0)
    }

    pub fn flow_to(&self, goals: &[Cell]) -> FlowField {
        let mut steps = vec![u16::MAX; CELLS];
        let mut queue = VecDeque::new();
        let mut visit = |cell: Cell, count: u16, queue: &mut VecDeque<_>| {
            if cell.is_inside() && self.0[cell.index()] >= PASSABLE && steps[cell.index()] == u16::MAX {
                steps[cell.index()] = count;
                queue.push_back((cell, count));
            }
        };
        // Start from each goal's neighbours too, since a goal next to a wall may be in a blocked cell.
        for cell in goals.iter().flat_map(|goal| goal.neighbourhood()) {
            visit(cell, 0, &mut queue);
        }
        while let Some((Cell(x, y), count)) = queue.pop_front() {
            for next in [Cell(x + 1, y), Cell(x - 1, y), Cell(x, y + 1), Cell(x, y - 1)] {
                visit(next, count + 1, &mut queue);
            }
        }
        FlowField(steps)
    }
}

impl FlowField {
    pub fn reaches(&self, point: Vec2) -> bool {
        self.best_near(point).is_some()
    }

    /// How far it is to swim from `point` to a goal.
    pub fn distance(&self, point: Vec2) -> Option<f32> {
        self.best_near(point).map(|cell| f32::from(self.0[cell.index()]) * CELL + cell.centre().distance(point))
    }

    pub fn direction(&self, point: Vec2) -> Option<Vec2> {
        (self.best_near(point)?.centre() - point).try_normalize()
    }

    fn best_near(&self, point: Vec2) -> Option<Cell> {
        let steps = |cell: &Cell| self.0[cell.index()];
        Cell::at(point).neighbourhood().min_by_key(steps).filter(|cell| steps(cell) < u16::MAX)
    }
}

impl Cell {
    pub fn at(point: Vec2) -> Self {
        Self(((point.x / CELL) as i32).clamp(0, COLUMNS - 1), ((point.y / CELL) as i32).clamp(0, ROWS - 1))
    }

    fn centre(self) -> Vec2 {
        Vec2::new(self.0 as f32 + 0.5, self.1 as f32 + 0.5) * CELL
    }

    fn index(self) -> usize {
        (self.1 * COLUMNS + self.0) as usize
    }

    /// The outermost ring is too close to the field's edge for a submarine.
    fn is_inside(self) -> bool {
        (1..COLUMNS - 1).contains(&self.0) && (1..ROWS - 1).contains(&self.1)
    }

    /// The cell and its eight neighbours.
    fn neighbourhood(self) -> impl Iterator<Item = Self> {
        (0..9).map(move |n| Self(self.0 + n % 3 - 1, self.1 + n / 3 - 1)).filter(|cell| cell.is_inside())
    }
}
