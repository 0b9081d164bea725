//! Best scores and facts are for what really happened.

use crate::support::*;
use rockpool::arcade::games::hunt::{HuntBoard, HuntPayout};
use rockpool::arcade::player::{Best, Board, Player, Roster, roster};
use rockpool::games::game::Game;
use rockpool::games::hunt::{Hunt, Input, Item, Length, Mode, Setup};

/// Taps this many of the items that `is_wanted` picks.
fn tap(hunt: &mut Hunt, count: usize, is_wanted: impl Fn(&Item) -> bool) {
    for _ in 0..count {
        wait_until(hunt, |hunt| hunt.items.iter().any(&is_wanted));
        hunt.tick(Input::Collect(hunt.items.iter().find(|item| is_wanted(item)).unwrap().id));
    }
}

#[test]
fn a_score_that_can_still_fall_is_no_best_until_the_round_ends_or_is_left() {
    let (mut store, board) = (empty_store(), HuntBoard(Mode::Rescue, Length::UntilStopped));
    let (id, mut hunt) = (roster::guest(&mut store), Hunt::start(Setup::new(Mode::Rescue, Length::UntilStopped), 1));
    let mut payout = HuntPayout::new(id.clone());
    tap(&mut hunt, 6, |item| !item.kind.is_animal());
    let at_pause = hunt.tally.score();
    payout.pay(&mut store, &hunt, false);
    assert_eq!(store.player(&id).unwrap().best(board), Best::default());
    tap(&mut hunt, 1, |item| item.kind.is_animal());
    payout.abandon(&mut store, &hunt, false);
    assert_eq!(store.player(&id).unwrap().best(board).plain, Some(at_pause - 25));
}

#[test]
fn a_round_finds_a_fact_with_five_pieces_or_by_running_its_time() {
    for (pieces, ending, facts) in [(0, Input::Stop, 0), (4, Input::Stop, 0), (5, Input::Stop, 1), (0, Input::Wait, 1)]
    {
        let (mut store, mut hunt) = (empty_store(), Hunt::start(classic(Length::Short), 1));
        tap(&mut hunt, pieces, |_| true);
        hold(&mut hunt, ending, 1800);
        let id = roster::guest(&mut store);
        HuntPayout::new(id.clone()).pay(&mut store, &hunt, false);
        assert_eq!(hunt_progress(&store.player(&id).unwrap()).rounds, facts, "{pieces} pieces, then {ending:?}");
    }
}

#[test]
fn an_assisted_best_is_marked_and_never_hides_the_plain_one() {
    let said = |plain, assisted| Best { plain, assisted }.describe().map(|phrase| say(&phrase));
    assert_eq!(said(None, None), None);
    assert_eq!(said(Some(90), Some(90)).unwrap(), "Your best: 90");
    assert_eq!(said(None, Some(300)).unwrap(), "Your best with assists: 300");
    assert_eq!(said(Some(90), Some(300)).unwrap(), "Your best: 90 · with assists: 300");
    let best = Best { plain: Some(90), assisted: Some(300) };
    assert_eq!([false, true].map(|assisted| best.is_beaten_by(100, assisted)), [true, false]);
}

#[test]
fn the_table_to_show_first_is_the_one_last_played_for() {
    let (mut player, all) = (Player::default(), HuntBoard::all());
    assert_eq!(player.last_board::<HuntBoard>(), None);
    for (board, score) in [(all[5], 50), (all[1], 50), (all[5], 10)] {
        player.submit(board, score, false);
        assert_eq!(player.last_board(), Some(board));
    }
}
