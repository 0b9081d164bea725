//! How the time to read and check a level grows with its size.

use glam::Vec2;
use rockpool::arcade::games::arena::{level_code, level_file};
use rockpool::games::arena::level::{Kind, Level, Thing};
use rockpool::games::arena::tuning::FIELD;
use rockpool::games::rng::Rng;
use std::hint::black_box;
use std::time::Instant;

const RUNS: usize = 21;
const SIZES: [usize; 2] = [200, 2000];

pub fn report() {
    println!("\nLevels of {} and {} things, median of {RUNS}", SIZES[0], SIZES[1]);
    let levels = SIZES.map(level_of);
    let read = |text: &String| level_file::read(text).expect("the level was refused");
    row("read a file", levels.each_ref().map(Level::to_json), read);
    row(
        "read a code",
        levels.each_ref().map(|level| level_code::encode(level).expect("the level is too large for a code")),
        read,
    );
    row("check", levels, Level::problems);
}

/// A start, an exit, and every other kind by turns.
fn level_of(size: usize) -> Level {
    let mut rng = Rng::new(1);
    let others: Vec<_> = Kind::all().filter(|kind| !kind.is_unique()).collect();
    let kinds = [Kind::Start, Kind::Exit].into_iter().chain(others.into_iter().cycle()).take(size);
    let things = kinds.map(|kind| Thing::new(kind, rng.point(Vec2::ZERO, FIELD).into())).collect();
    Level { things, ..Level::blank() }
}

fn row<I, O>(task: &str, inputs: [I; 2], work: impl Fn(&I) -> O) {
    let [small, large] = inputs.map(|input| {
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            black_box(work(black_box(&input)));
            start.elapsed()
        });
        times.sort();
        times[RUNS / 2].as_secs_f64() * 1000.0
    });
    println!("  {task:<11}  {small:>6.2} ms  {large:>6.2} ms  {:>4.1} times as long", large / small);
}
