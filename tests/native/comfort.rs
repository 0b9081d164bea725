//! The comfort panel's switches and dials.

use crate::support::*;
use rockpool::arcade::games::arena::ArenaBoard;
use rockpool::arcade::player::comfort::{Comfort, Dial, Preferences, Switch};
use rockpool::arcade::player::{Player, Roster};
use rockpool::arcade::store::record;
use rockpool::games::arena::Mode;
use rockpool::games::choice::Choice;

const SENSITIVE: Preferences = Preferences { less_motion: true, more_contrast: true };

fn switched_on(comfort: &Comfort, device: Preferences) -> Vec<&'static str> {
    Switch::ALL.iter().filter(|&&switch| comfort.is_on(switch, device)).map(|switch| switch.name()).collect()
}

#[test]
fn a_switch_follows_the_device_until_it_is_set() {
    let mut comfort = Comfort::default();
    assert_eq!(switched_on(&comfort, Preferences::default()), ["motion", "shake", "freeze", "particles", "pulse"]);
    assert_eq!(switched_on(&comfort, SENSITIVE), ["contrast"]);
    for (switch, on) in [(Switch::Shake, false), (Switch::Shake, true), (Switch::Contrast, false)] {
        comfort.switch(switch, on);
    }
    assert_eq!(switched_on(&comfort, SENSITIVE), ["shake"]);
    assert_eq!(comfort.switches.len(), 2);
}

#[test]
fn each_dial_turns_alone_and_stops_at_its_ends() {
    for (&dial, ends) in Dial::ALL.iter().zip([[50, 100], [1, 10], [0, 100], [0, 100]]) {
        let mut comfort = Comfort::default();
        let readings = [u8::MIN, u8::MAX].map(|to| {
            comfort.turn(dial, to);
            comfort.reading(dial)
        });
        assert_eq!(readings, ends);
        comfort.turn(dial, Comfort::default().reading(dial));
        assert_eq!(comfort, Comfort::default());
    }
}

#[test]
fn slowing_hunt_adds_to_the_speed_of_every_game() {
    let comfort = Comfort { speed: 50, slowness: 4, ..Comfort::default() };
    assert_eq!((comfort.pace(), comfort.hunt_pace()), (0.5, 0.125));
}

#[test]
fn a_stored_dial_out_of_its_range_is_damage() {
    let mut player = Player::default();
    let read_back = |player: &Player| record::decode::<Player>(Some(&record::encode(player))).unwrap().settings;
    assert_eq!(read_back(&player).sections.damaged(), []);
    for comfort in [Comfort { slowness: 0, ..Comfort::default() }, Comfort { speed: 200, ..Comfort::default() }] {
        player.settings.comfort = comfort;
        let settings = read_back(&player);
        assert_eq!((settings.comfort, settings.sections.damaged()[0].field.as_str()), (Comfort::default(), "comfort"));
    }
}

#[test]
fn a_slowed_dive_pays_the_same_and_is_marked() {
    let mut arena = built_in(solo(), 1, 1);
    arena.submarines[0].coins = 40;
    let board = ArenaBoard(Mode::Solo, arena.config.difficulty);
    for assisted in [false, true] {
        let mut store = empty_store();
        let mut run = run_by(&mut store, &["Ada"]);
        run.info.assisted = assisted;
        run.finish(&mut store, &arena);
        let ada = store.player(&run.info.players[0]).unwrap();
        assert_eq!((ada.coins, ada.best(board).shown().collect()), (40, vec![(40, assisted)]));
    }
}
