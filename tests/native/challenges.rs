//! Challenges in both games: the same round for the friend, the ghost, and the codes.

use crate::fixtures::{CURRENT, path, text};
use crate::samples::{add_player, id, mutated};
use crate::support::*;
use glam::{Vec2, vec2};
use rockpool::arcade::check::report;
use rockpool::arcade::games::arena::challenge::{Challenge, Ghost, Recorder, code};
use rockpool::arcade::games::arena::designer::{Edit, OpenLevel};
use rockpool::arcade::games::arena::level_file;
use rockpool::arcade::games::hunt::challenge::Challenge as HuntChallenge;
use rockpool::arcade::session::Challenger;
use rockpool::games::arena::bot::{Bot, Style};
use rockpool::games::arena::level::{Kind, Level};
use rockpool::games::arena::submarine::Input;
use rockpool::games::arena::{Arena, Difficulty, Mode, Phase, PickupKind, RunConfig, Upgrade, Upgrades, tuning};
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND};
use rockpool::games::hunt::{self, Hunt, Length};
use rockpool::games::rng::Rng;

/// Plays until this level has ended, and gives its challenge and the inputs that played it.
fn record(mut arena: Arena, level: u8, mut steer: impl FnMut(&Arena) -> [Input; 2]) -> (Challenge, Vec<[Input; 2]>) {
    let (mut recorder, mut inputs) = (Recorder::default(), Vec::new());
    loop {
        recorder.follow(&arena);
        if let Some(challenge) = recorder.challenge().filter(|challenge| challenge.level == level) {
            return (challenge.clone(), inputs);
        }
        assert!(arena.outcome().is_none(), "the run ended in level {}", arena.level);
        let input = steer(&arena);
        inputs.extend((arena.level == level && arena.phase == Phase::Playing).then_some(input));
        arena.tick(input);
    }
}

fn by_bot(arena: Arena, level: u8, seed: u64) -> (Challenge, Vec<[Input; 2]>) {
    let mut bot = Bot::new(Style::Daring, seed);
    record(arena, level, |arena| bot.steer(arena))
}

fn easy() -> RunConfig {
    RunConfig::new(Mode::Solo, Difficulty::Easy)
}

fn sent(challenge: &Challenge) -> Challenge {
    code::decode(&code::encode(challenge).unwrap()).unwrap().unwrap()
}

fn ana() -> Challenger {
    Challenger {
        nickname: "<b>Ána</b> 🐙".to_owned(),
        seed: u64::MAX - 5,
        score: 85,
        assisted: true,
        answers: Some(70),
    }
}

#[test]
fn the_senders_own_inputs_score_the_same_in_the_friends_level() {
    for seed in cases(3, 40) {
        let (challenge, mut inputs) = by_bot(built_in(easy(), 1, seed), 3, seed);
        assert_eq!(challenge.upgrades.0.len(), 2);
        let (received, mut inputs) = (sent(&challenge), inputs.drain(..));
        let friend = received.start();
        assert!(!friend.config.earns_coins() && !friend.config.earns_stars());
        let (answer, _) = record(friend, 3, |_| inputs.next().unwrap());
        assert_eq!(answer, challenge, "seed {seed}");
    }
}

#[test]
fn a_power_that_was_carried_into_the_level_is_the_friends_too() {
    let mut arena = built_in(easy(), 2, 1);
    arena.submarines[0].held = Some(PickupKind::Freeze);
    let received = sent(&by_bot(arena, 2, 1).0);
    assert_eq!(received.start().submarines[0].held, Some(PickupKind::Freeze));
}

#[test]
fn a_ghost_keeps_close_to_the_true_path_and_a_minute_of_it_can_be_scanned() {
    for seed in cases(4, 60) {
        let (challenge, _) = by_bot(built_in(easy(), 9, seed), 9, seed);
        let (text, ghost) = (code::encode(&challenge).unwrap(), sent(&challenge).ghost);
        assert!(challenge.ghost.points.len() >= 56 * 6 && text.len() <= 700, "{} characters", text.len());
        assert_eq!(ghost.every, SECOND / 6);
        let errors: Vec<_> = ghost.points.iter().zip(&challenge.ghost.points).map(|(a, b)| a.distance(*b)).collect();
        let mean = errors.iter().sum::<f32>() / errors.len() as f32;
        assert!(mean < 8.0 && errors.iter().all(|&error| error < 60.0), "seed {seed}: {mean} on average");
    }
}

#[test]
fn the_wildest_path_is_thinned_until_it_can_be_scanned() {
    let mut rng = Rng::new(1);
    let points = (0..100 * 6).map(|_| rng.point(Vec2::ZERO, FIELD)).collect();
    let challenge = Challenge { ghost: Ghost { every: Ghost::FINEST, points }, ..arena_sample() };
    assert!(code::encode(&challenge).unwrap().len() <= 700);
    let ghost = sent(&challenge).ghost;
    assert_eq!((ghost.every, ghost.at(99.0 * 60.0).is_some(), ghost.at(100.0 * 60.0)), (20, true, None));
}

#[test]
fn a_lost_level_is_a_challenge_too_but_no_cheat_endless_run_or_half_level_is() {
    let hard = RunConfig::new(Mode::Solo, Difficulty::Hard);
    let (lost, _) = record(built_in(hard, 9, 1), 9, |_| [STILL; 2]);
    assert!(!lost.is_cleared && lost.from.score > 0);

    let mut resumed = Scene::new().seconds(5).start();
    wait(&mut resumed, 60);
    let endless = built_in(RunConfig { mode: Mode::Endless, ..hard }, 1, 1);
    for mut arena in [resumed, Scene::new().seconds(5).cheat().start(), endless] {
        let mut recorder = Recorder::default();
        while arena.phase == Phase::Playing {
            recorder.follow(&arena);
            arena.field.open_exit().inspect(|&exit| move_to(&mut arena, exit));
            wait(&mut arena, 1);
        }
        recorder.follow(&arena);
        assert_eq!(recorder.challenge(), None);
    }
}

fn arena_sample() -> Challenge {
    Challenge {
        from: ana(),
        rules: 2,
        level: 4,
        self_made: None,
        difficulty: Difficulty::Hard,
        health: 64,
        upgrades: Upgrades(Upgrade::ALL[..16].to_vec()),
        held: Some(PickupKind::Shield),
        is_cleared: true,
        is_makers: false,
        ghost: Ghost { every: 10, points: (0..12).map(|step| vec2(100.0 + 45.0 * step as f32, 300.0)).collect() },
    }
}

fn reef() -> Level {
    OpenLevel::starter("Reef".to_owned())
}

fn self_made_sample() -> Challenge {
    Challenge { level: 1, self_made: Some(reef()), is_makers: true, ..arena_sample() }
}

fn hunt_sample() -> HuntChallenge {
    let setup = hunt::Setup { version: 1, ..hunt::Setup::new(hunt::Mode::Rescue, Length::Short) };
    HuntChallenge { from: ana(), setup, scores: vec![0, 10, 110, 85] }
}

fn sample_codes() -> [String; 3] {
    [code::encode(&arena_sample()), code::encode(&self_made_sample()), hunt_sample().encode()].map(Result::unwrap)
}

#[test]
fn the_fixtures_read() {
    let file = text(CURRENT, "challenge-codes.txt");
    let [arena, self_made, hunt, older] = file.lines().collect::<Vec<_>>()[..] else { panic!("four codes") };
    assert_eq!(code::decode(arena), Some(Ok(arena_sample())));
    assert_eq!(code::decode(self_made), Some(Ok(self_made_sample())));
    assert_eq!(level_file::read(self_made), Ok(reef()));
    assert_eq!(HuntChallenge::decode(hunt), Some(Ok(hunt_sample())));
    assert!(code::decode(older).unwrap().unwrap().has_older_rules());
    for code in [arena, hunt] {
        assert_eq!(report(code.as_bytes()).unwrap(), ["A challenge from <b>Ána</b> 🐙, with a score of 85."]);
    }
}

#[test]
#[ignore = "rewrites a fixture"]
fn rewrite_challenges() {
    let older = code::encode(&Challenge { rules: 1, ..arena_sample() }).unwrap();
    std::fs::write(path("challenge-codes.txt"), format!("{}\n{older}\n", sample_codes().join("\n"))).unwrap();
}

#[test]
fn newer_rules_and_impossible_setups_are_refused() {
    let why = |challenge: Challenge| say(&code::decode(&code::encode(&challenge).unwrap()).unwrap().unwrap_err());
    assert!(!sent(&Challenge { rules: tuning::RULES, ..arena_sample() }).has_older_rules());
    assert!(why(Challenge { rules: tuning::RULES + 1, ..arena_sample() }).contains("newer Rockpool"));
    for (level, health) in [(0, 64), (11, 64), (4, 0), (4, 101)] {
        assert!(why(Challenge { level, health, ..arena_sample() }).contains("has been changed"));
    }
    let mut newer = hunt_sample();
    newer.setup.version = 200;
    assert!(say(&HuntChallenge::decode(&newer.encode().unwrap()).unwrap().unwrap_err()).contains("newer Rockpool"));
}

#[test]
fn a_code_that_is_cut_anywhere_says_so() {
    let [arena, self_made, hunt] = sample_codes();
    for text in [arena, self_made] {
        for end in 3..text.len() - 1 {
            assert!(say(&code::decode(&text[..end]).unwrap().unwrap_err()).contains("cut short"), "{end}");
        }
    }
    for end in 3..hunt.len() - 1 {
        assert!(say(&HuntChallenge::decode(&hunt[..end]).unwrap().unwrap_err()).contains("cut short"), "{end}");
    }
}

#[test]
fn an_altered_code_is_never_read_as_another_challenge() {
    let ([_, self_made, hunt], mut rng) = (sample_codes(), Rng::new(1));
    let mut damage = |text: &str| String::from_utf8_lossy(&mutated(text.as_bytes(), &mut rng)).into_owned();
    for _ in cases(500, 20_000) {
        assert!(code::decode(&damage(&self_made)).and_then(Result::ok).is_none_or(|read| read == self_made_sample()));
        assert!(HuntChallenge::decode(&damage(&hunt)).and_then(Result::ok).is_none_or(|read| read == hunt_sample()));
    }
}

#[test]
fn a_hunts_running_score_survives_its_code() {
    for (seed, &mode) in cases(6, 200).zip(hunt::Mode::ALL.iter().cycle()) {
        let setup = hunt::Setup::new(mode, Length::Long);
        let style = if seed % 3 == 0 { hunt::bot::Style::Everywhere } else { hunt::bot::Style::Careful(15) };
        let (mut round, mut bot, mut scores) = (Hunt::start(setup, seed), hunt::bot::Bot::new(style, seed), Vec::new());
        while round.outcome().is_none() {
            round.tick(bot.act(&round));
            scores.resize((round.clock / SECOND) as usize, round.tally.score());
        }
        let challenge = HuntChallenge { from: Challenger { seed, score: round.tally.score(), ..ana() }, setup, scores };
        let text = challenge.encode().unwrap();
        assert!(text.len() < if mode == hunt::Mode::Coast { 360 } else { 300 }, "{} characters", text.len());
        assert_eq!(HuntChallenge::decode(&text), Some(Ok(challenge)));
    }
}

#[test]
fn the_running_score_is_that_of_the_last_whole_second_and_ends_at_the_final_score() {
    let scores = [0, 119, 120, 180, 240, 1800].map(|clock| hunt_sample().score_at(clock));
    assert_eq!(scores, [0, 0, 10, 110, 85, 85]);
}

#[test]
fn the_higher_score_wins() {
    let verdicts = [84, 85, 86].map(|score| say(&Challenger { nickname: String::new(), ..ana() }.verdict(score)));
    assert_eq!(verdicts, ["A friend wins!", "It's a draw!", "You win!"]);
}

#[test]
fn a_level_keeps_its_makers_best_test_until_it_plays_differently() {
    let mut store = empty_store();
    add_player(&mut store, "Ada", 0);
    let mut level = OpenLevel::begin(&mut store, id("ada"), reef());
    level.save(&mut store, 1);
    let mut best_after = |is_cleared, score, tested: Level| {
        let from = Challenger { score, ..ana() };
        let test = Challenge { from, is_cleared, rules: tuning::RULES, self_made: Some(tested), ..self_made_sample() };
        level.note_test(&mut store, &test);
        level.makers_ghost(&store).map(|ghost| ghost.merit())
    };
    assert_eq!(best_after(true, 99, Level { seconds: 9, ..reef() }), None);
    assert_eq!(best_after(false, 50, reef()), Some((false, 50)));
    assert_eq!(best_after(true, 40, reef()), Some((true, 40)));
    assert_eq!(best_after(false, 60, reef()), Some((true, 40)));

    level.draft.apply(Edit::Maker("Zoë".to_owned()));
    level.save(&mut store, 2);
    assert_eq!(level.makers_ghost(&store).unwrap().from.nickname, "Zoë");
    level.draft.apply(Edit::Place(Kind::Pickup(PickupKind::Coin), vec2(600.0, 100.0)));
    level.save(&mut store, 3);
    assert_eq!(level.makers_ghost(&store), None);
}
