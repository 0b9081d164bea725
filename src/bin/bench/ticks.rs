//! How the cost of an arena tick grows with the number of hazards.

use glam::Vec2;
use rockpool::games::arena::level::{Kind, Level, Thing};
use rockpool::games::arena::tuning::{FIELD, SPAWN_CLEARANCE, SPAWN_WARNING};
use rockpool::games::arena::{Arena, Difficulty, EnemyKind, Phase, Setup, Shape};
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND};
use rockpool::games::rng::Rng;
use std::hint::black_box;
use std::time::Instant;

const RUNS: usize = 21;
const SIZES: [usize; 4] = [200, 500, 1000, 2000];

pub fn report() {
    println!("\nA tick of the arena among six obstacles, in µs: median (quartiles) of {RUNS} seconds of play");
    println!("  {:<12}{}", "hazards", SIZES.map(|size| format!("{size:>20}")).concat());
    let all: Vec<_> = EnemyKind::ALL.iter().copied().filter(|&kind| kind != EnemyKind::Boss).collect();
    row("bouncers", &[EnemyKind::FastBouncer]);
    row("trackers", &[EnemyKind::Tracker]);
    row("every kind", &all);
}

fn row(name: &str, kind: &[EnemyKind]) {
    let times = SIZES.map(|size| time(arena_of(size, kind)));
    let cells = times.map(|[low, median, high]| format!("{:>20}", format!("{median:.1} ({low:.1}–{high:.1})")));
    let (more, longer) = (SIZES[3] / SIZES[0], times[3][1] / times[0][1]);
    println!("  {name:<12}{}  {longer:.1} times as long for {more} times as many", cells.concat());
}

/// With every hazard hatched. Cheat mode keeps the submarine afloat.
fn arena_of(size: usize, kind: &[EnemyKind]) -> Arena {
    let (mut rng, start) = (Rng::new(1), FIELD / 2.0);
    let places = std::iter::repeat_with(|| rng.point(Vec2::splat(40.0), FIELD - 40.0));
    let hazards = places.filter(|at| at.distance(start) > 1.1 * SPAWN_CLEARANCE).zip(kind.iter().cycle());
    let mut level = Level { seconds: 300, things: vec![Thing::new(Kind::Start, start.into())], ..Level::blank() };
    level.things.extend(hazards.take(size).map(|(at, &kind)| Thing::new(Kind::Enemy(kind), at.into())));
    let rocks = [160.0, 640.0, 1120.0].into_iter().flat_map(|x| [Vec2::new(x, 140.0), Vec2::new(x, 580.0)]);
    level.things.extend(rocks.map(|at| Thing::new(Kind::Obstacle(Shape::Rock), at.into())));
    let mut setup = Setup::custom(level, Difficulty::Normal, 1);
    setup.config.cheat = true;
    let mut arena = Arena::start(setup, 1);
    (0..=SPAWN_WARNING).for_each(|_| drop(arena.tick(Default::default())));
    // Some bottles have already split in two, so the count alone could hide a hazard that still waits.
    assert!(arena.field.spawns.is_empty() && arena.field.enemies.len() >= size, "not every hazard hatched");
    arena
}

/// The quartiles, in microseconds.
fn time(mut arena: Arena) -> [f64; 3] {
    let mut times = [(); RUNS].map(|()| {
        let start = Instant::now();
        (0..SECOND).for_each(|_| drop(black_box(arena.tick(Default::default()))));
        start.elapsed()
    });
    assert_eq!(arena.phase, Phase::Playing, "the run ended early");
    times.sort();
    [1, 2, 3].map(|quarter| times[RUNS * quarter / 4].as_secs_f64() * 1e6 / f64::from(SECOND))
}
