//! Seeded luck, pinned: an upgrade of `rand` that changed it would break every replay.

use rockpool::games::rng::Rng;

#[test]
fn a_seed_gives_a_known_sequence() {
    let mut rng = Rng::new(2024);
    let whole = [1000; 6].map(|limit| rng.below(limit));
    let fraction = rng.between(0.0, 1.0).to_bits();
    let direction = rng.direction().to_array().map(f32::to_bits);
    assert_eq!((whole, fraction, direction), ([365, 45, 789, 285, 479, 879], 0x3f68c379, [0x3f72d581, 0xbea21501]));
}

#[test]
fn a_draw_takes_every_value_below_its_limit_and_no_other() {
    let mut rng = Rng::new(1);
    let mut drawn: Vec<_> = (0..200).map(|_| rng.below(4)).collect();
    drawn.sort_unstable();
    drawn.dedup();
    assert_eq!(drawn, [0, 1, 2, 3]);
}

#[test]
fn no_percent_is_never_and_a_hundred_is_always() {
    let mut rng = Rng::new(1);
    assert!((0..1000).all(|_| !rng.percent(0) && rng.percent(100)));
}
