//! How the arena treats a bot.

use rockpool::arcade::session::Runner;
use rockpool::games::arena::bot::{Bot, Style};
use rockpool::games::arena::{Arena, Difficulty, Ending, Event, Mode, RunConfig, Setup};
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND};

const SEEDS: u64 = 100;

struct Played {
    won: bool,
    level: u8,
    coins: u32,
    seconds: u32,
    /// For each level begun.
    damage: Vec<u32>,
}

pub fn report() {
    println!("\nArena balance, {SEEDS} seeds each");
    for &difficulty in Difficulty::ALL {
        let runs = play_all(Mode::Solo, difficulty, Style::Dodge);
        let damage = (0..10).map(|level| mean(runs.iter().filter_map(|run| run.damage.get(level).copied())));
        println!(
            "  {:<6}  finished {:>3}%  coins a minute {:.0}  mean damage by level {}",
            difficulty.name(),
            runs.iter().filter(|run| run.won).count(),
            60.0 * mean(runs.iter().map(|run| run.coins)) / mean(runs.iter().map(|run| run.seconds)),
            damage.map(|damage| format!("{damage:>3.0}")).collect::<Vec<_>>().join(" "),
        );
    }
    for style in [Style::StandStill, Style::HideInCorner, Style::CircleTheWall] {
        let levels: Vec<_> = play_all(Mode::Solo, Difficulty::Normal, style).iter().map(|run| run.level).collect();
        let deepest = levels.iter().max().unwrap_or(&0);
        println!(
            "  {style:?} on Normal loses on level {:.1} on average, {deepest} at the latest",
            mean(levels.iter().map(|&level| level.into()))
        );
    }
    let endless = play_all(Mode::Endless, Difficulty::Normal, Style::Dodge);
    println!("  Endless on Normal lasts {:.0} s on average", mean(endless.iter().map(|run| run.seconds)));
}

fn play_all(mode: Mode, difficulty: Difficulty, style: Style) -> Vec<Played> {
    let half = |first| {
        (first..SEEDS).step_by(2).map(|seed| play(RunConfig::new(mode, difficulty), style, seed)).collect::<Vec<_>>()
    };
    std::thread::scope(|scope| {
        let odd = scope.spawn(|| half(1));
        half(0).into_iter().chain(odd.join().expect("the bot panicked")).collect()
    })
}

fn play(config: RunConfig, style: Style, seed: u64) -> Played {
    let mut runner = Runner::new(Arena::start(Setup::new(config), seed));
    let mut bot = Bot::new(style, seed);
    let mut damage = vec![0];
    while runner.is_running() && runner.game().clock < 3600 * SECOND {
        for event in runner.advance(1000.0 / 60.0, |arena| bot.steer(arena)) {
            match (event, damage.last_mut()) {
                (Event::Hit { by, .. }, Some(sum)) => *sum += by.damage(),
                (Event::LevelBegan, _) => damage.push(0),
                _ => {}
            }
        }
    }
    let arena = runner.game();
    let won = arena.outcome() == Some(Ending::Won);
    Played { won, level: arena.level, coins: arena.submarines[0].coins, seconds: arena.clock / SECOND, damage }
}

fn mean(values: impl Iterator<Item = u32>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + f64::from(value), count + 1.0));
    sum / count
}
