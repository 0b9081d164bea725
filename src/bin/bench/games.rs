//! Whether care and speed pay in Reef Rescue, whether judgement pays in Clean Coast, and how long the Companion takes
//! to catch up.

use rockpool::games::game::{Game, seconds};
use rockpool::games::hunt::bot::{Bot, Judgement, Style};
use rockpool::games::hunt::{Hunt, Length, Mode, Setup};
use rockpool::games::pet::companion::Companion;
use rockpool::games::time::Time;
use std::hint::black_box;
use std::time::Instant;

const SEEDS: u64 = 200;

pub fn report() {
    println!("\nReef Rescue, 60 s, {SEEDS} seeds each");
    let styles = [
        ("careful, 400 ms", Style::Careful(seconds(0.4))),
        ("careful, 900 ms", Style::Careful(seconds(0.9))),
        ("taps everywhere", Style::Everywhere),
    ];
    let [quick, slow, _] = styles.map(|(name, style)| {
        let rounds: Vec<_> =
            (0..SEEDS).map(|seed| play_hunt(Setup::new(Mode::Rescue, Length::Minute), style, seed)).collect();
        let mean = |of: fn(&Hunt) -> u32| rounds.iter().map(of).sum::<u32>() / SEEDS as u32;
        println!("  {name}: mean score {}, coins {}", mean(|hunt| hunt.tally.score()), mean(Hunt::coins));
        rounds
    });
    let wins = quick.iter().zip(&slow).filter(|(quick, slow)| quick.tally.score() > slow.tally.score()).count();
    println!("  400 ms beats 900 ms on {wins} of {SEEDS} seeds");
    report_coast();

    let (born, repeats) = (Time { utc: 1_800_000_000, offset: 0 }, 10_000);
    let companion = Companion::hatch("Pip".to_owned(), born, 1);
    let started = Instant::now();
    for _ in 0..repeats {
        black_box(companion.clone().visit(black_box(Time { utc: born.utc + 10 * 365 * 86_400, ..born })));
    }
    println!("\nThe Companion catches up on ten years in {:?}", started.elapsed() / repeats);
}

fn report_coast() {
    println!("\nClean Coast, {SEEDS} seeds each");
    for (reaction, knows, fixes_worst) in [(0.4, 100, true), (0.4, 100, false), (2.0, 100, true), (0.4, 33, false)] {
        let play = |seed: u64| {
            let mut bot = Bot::new(Style::Careful(seconds(reaction)), !seed);
            bot.judgement = Judgement { knows, fixes_worst };
            play_out(Hunt::start(Setup::new(Mode::Coast, Length::Minute), seed), bot).tally.score()
        };
        let (mean, fixes) =
            ((0..SEEDS).map(play).sum::<u32>() / SEEDS as u32, if fixes_worst { "the worst" } else { "any" });
        println!("  {reaction} s a piece, knows {knows}%, fixes {fixes} source: mean score {mean}");
    }
}

pub fn play_hunt(setup: Setup, style: Style, seed: u64) -> Hunt {
    play_out(Hunt::start(setup, seed), Bot::new(style, !seed))
}

fn play_out(mut hunt: Hunt, mut bot: Bot) -> Hunt {
    while hunt.outcome().is_none() {
        hunt.tick(bot.act(&hunt));
    }
    hunt
}
