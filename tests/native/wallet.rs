//! Totals, wallets and high scores: everything earned is paid exactly once.

use crate::support::*;
use rockpool::arcade::games::arena::{ArenaBoard, ArenaProgress, Run, SavedRun, Slot};
use rockpool::arcade::games::hunt::HuntBoard;
use rockpool::arcade::games::pet::classic;
use rockpool::arcade::player::{Player, Roster, roster};
use rockpool::arcade::store::Store;
use rockpool::games::arena::{Arena, Difficulty, Mode, RunConfig};
use rockpool::games::game::Game;
use rockpool::games::hunt::{self, Length};
use rockpool::games::pet::{Pet, Stage};

const SOLO: ArenaBoard = ArenaBoard(Mode::Solo, Difficulty::Normal);

fn earning(config: RunConfig, coins: u32) -> Arena {
    let mut arena = built_in(config, config.first_level, 1);
    arena.submarines[0].coins = coins;
    arena
}

fn play(store: &mut Store, name: &str, config: RunConfig, coins: u32) {
    run_by(store, &[name]).finish(store, &earning(config, coins));
}

fn player(store: &Store, name: &str) -> Player {
    store.player(&roster::find(store, name).unwrap()).unwrap()
}

fn wallet_and_total(store: &Store, name: &str) -> (u32, u32) {
    (player(store, name).coins, arena_progress(&player(store, name)).total)
}

fn table(store: &Store, board: ArenaBoard) -> Vec<String> {
    roster::high_scores(store, board).iter().map(|(player, score, _)| format!("{} {score}", player.name)).collect()
}

#[test]
fn each_run_adds_to_its_own_players_wallet_and_total() {
    let mut store = empty_store();
    for (name, coins) in [("Ada", 40), ("Ben", 7), ("Ada", 25)] {
        play(&mut store, name, solo(), coins);
    }
    assert_eq!([wallet_and_total(&store, "Ada"), wallet_and_total(&store, "Ben")], [(65, 65), (7, 7)]);
}

#[test]
fn a_run_pays_once_however_often_it_is_saved_and_finished() {
    let mut store = empty_store();
    let mut run = run_by(&mut store, &["Ada"]);
    for (coins, slot) in [(10, Slot::Auto), (10, Slot::Saved), (30, Slot::Saved), (35, Slot::Auto)] {
        run.save(&mut store, &earning(solo(), coins), slot, 0).unwrap();
        assert_eq!(wallet_and_total(&store, "Ada"), (coins, coins));
    }
    run.finish(&mut store, &earning(solo(), 50));
    run.finish(&mut store, &earning(solo(), 50));
    assert_eq!(wallet_and_total(&store, "Ada"), (50, 50));
}

#[test]
fn playing_an_old_save_again_pays_only_for_getting_further() {
    let mut store = empty_store();
    let mut run = run_by(&mut store, &["Ada"]);
    run.save(&mut store, &earning(solo(), 30), Slot::Saved, 0).unwrap();
    for (more, paid) in [(20, 50), (5, 50), (20, 50), (32, 62)] {
        let saved: SavedRun = store.read(&run.info.key(Slot::Saved, solo())).unwrap();
        let mut arena = saved.resume(1).arena;
        arena.submarines[0].coins += more;
        Run::resume(&saved).finish(&mut store, &arena);
        assert_eq!(wallet_and_total(&store, "Ada"), (paid, paid));
    }
}

#[test]
fn spent_coins_and_a_reset_total_do_not_come_back_with_an_old_save() {
    let mut store = empty_store();
    let mut run = run_by(&mut store, &["Ada"]);
    run.save(&mut store, &earning(solo(), 30), Slot::Saved, 0).unwrap();
    store.change_player(&run.info.players[0], |player| {
        player.coins = 4;
        player.sections.change(|progress: &mut ArenaProgress| progress.total = 0);
    });
    run.finish(&mut store, &earning(solo(), 31));
    assert_eq!(wallet_and_total(&store, "Ada"), (5, 1));
}

#[test]
fn two_players_are_each_paid_their_own_coins() {
    let mut store = empty_store();
    let mut arena = earning(RunConfig { mode: Mode::Duo, ..solo() }, 12);
    arena.submarines[1].coins = 34;
    run_by(&mut store, &["Ada", "Ben"]).finish(&mut store, &arena);
    assert_eq!([wallet_and_total(&store, "Ada"), wallet_and_total(&store, "Ben")], [(12, 12), (34, 34)]);
    assert_eq!(table(&store, ArenaBoard(Mode::Duo, Difficulty::Normal)), ["Ben 34", "Ada 12"]);
}

#[test]
fn cheating_and_self_made_levels_earn_nothing() {
    for config in [RunConfig { cheat: true, ..solo() }, RunConfig { mode: Mode::Custom, ..solo() }] {
        let mut store = empty_store();
        let mut run = run_by(&mut store, &["Ada"]);
        let before = player(&store, "Ada");
        run.finish(&mut store, &earning(config, 99));
        assert_eq!(player(&store, "Ada"), before);
    }
}

#[test]
fn a_run_from_a_later_level_pays_but_sets_no_high_score() {
    let mut store = empty_store();
    play(&mut store, "Ada", RunConfig { first_level: 3, ..solo() }, 99);
    assert_eq!((wallet_and_total(&store, "Ada"), player(&store, "Ada").best(SOLO).highest()), ((99, 99), None));
}

#[test]
fn the_deepest_level_reached_is_kept() {
    let mut store = empty_store();
    play(&mut store, "Ada", RunConfig { first_level: 5, ..solo() }, 1);
    play(&mut store, "Ada", solo(), 1);
    assert_eq!(arena_progress(&player(&store, "Ada")).reached, 5);
}

#[test]
fn high_scores_list_each_players_best_single_run_highest_first() {
    let mut store = empty_store();
    for (name, coins) in [("Ada", 40), ("Ben", 70), ("Ada", 60), ("Cem", 65), ("Ada", 50)] {
        play(&mut store, name, solo(), coins);
    }
    assert_eq!(table(&store, SOLO), ["Ben 70", "Cem 65", "Ada 60"]);
}

#[test]
fn each_mode_and_difficulty_has_its_own_high_scores() {
    let mut store = empty_store();
    let runs =
        [(Mode::Solo, Difficulty::Easy, 3), (Mode::Solo, Difficulty::Hard, 2), (Mode::Endless, Difficulty::Hard, 1)];
    for (mode, difficulty, coins) in runs {
        play(&mut store, "Ada", RunConfig::new(mode, difficulty), coins);
    }
    for (mode, difficulty, coins) in runs {
        assert_eq!(table(&store, ArenaBoard(mode, difficulty)), [format!("Ada {coins}")]);
    }
    assert!(table(&store, SOLO).is_empty());
}

#[test]
fn only_a_higher_score_is_a_new_best_for_that_length_of_hunt() {
    let mut player = Player::default();
    let were_bests =
        [0, 300, 300, 200, 305].map(|score| player.submit(HuntBoard(hunt::Mode::Classic, Length::Short), score, false));
    assert_eq!(were_bests, [false, true, false, false, true]);
    assert_eq!(
        [Length::Short, Length::Minute].map(|length| player.best(HuntBoard(hunt::Mode::Classic, length)).plain),
        [Some(305), None]
    );
}

#[test]
fn a_pet_pays_once_for_each_stage_it_has_lived_through() {
    let (mut player, tab) = (Player::default(), empty_store().new_id());
    let baby = Pet::start("Pip".to_owned(), 0);
    assert!(classic::adopt(&mut player, &baby, &tab));
    let wallets = [Stage::Baby, Stage::Child, Stage::Child, Stage::Teen].map(|stage| {
        classic::save(&mut player, &Pet { form: form_of(stage), ..baby.clone() }, &tab);
        player.coins
    });
    let wage = wallets[1];
    assert!(wage > 0);
    assert_eq!(wallets, [0, wage, wage, 2 * wage]);
}

#[test]
fn a_pet_makes_way_for_another_only_once_it_has_died() {
    let (mut player, tab) = (Player::default(), empty_store().new_id());
    let [mut first, second] = ["Pip", "Pop"].map(|name| Pet::start(name.to_owned(), 0));
    classic::adopt(&mut player, &first, &tab);
    classic::bury(&mut player);
    assert!(!classic::adopt(&mut player, &second, &tab));
    wait_until(&mut first, |pet| pet.outcome().is_some());
    classic::save(&mut player, &first, &tab);
    classic::bury(&mut player);
    assert!(classic::adopt(&mut player, &second, &tab));
}
