//! One wallet: whatever is played, bought, saved and reloaded, coins are those earned less those spent.

use crate::disk::Disk;
use crate::support::*;
use rockpool::arcade::games::arena::{Run, SavedRun, Slot};
use rockpool::arcade::games::hunt::HuntPayout;
use rockpool::arcade::games::pet::{classic, companion};
use rockpool::arcade::player::{Player, Roster, roster};
use rockpool::arcade::rewards::{self, Price};
use rockpool::arcade::store::{Id, Key, Store};
use rockpool::games::arena::{Arena, Difficulty, Mode, RunConfig, Setup};
use rockpool::games::game::Game;
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Hunt, Length};
use rockpool::games::pet::companion::{CareAction, Companion};
use rockpool::games::pet::{MinigameKind, Need, Pet};
use rockpool::games::rng::Rng;
use rockpool::games::time::Time;

/// What the wallet should hold, worked out from the games alone.
#[derive(Default)]
struct Ledger {
    hunt: u32,
    pets: u32,
    /// The most that each run has ever had when it was saved.
    runs: Vec<(Id, u32)>,
    spent: u32,
}

fn play_hunt(store: &mut Store, me: &Id, rng: &mut Rng) -> u32 {
    let (mut hunt, mut bot) =
        (Hunt::start(classic(Length::Short), rng.below(99).into()), Bot::new(Style::Careful(20), 0));
    let mut payout = HuntPayout::new(me.clone());
    for _ in 0..3 {
        (0..rng.below(900)).for_each(|_| _ = hunt.tick(bot.act(&hunt)));
        payout.pay(store, &hunt, false);
    }
    hunt.tally.score() / 10
}

/// Returns what the stages that it lived through meanwhile are worth.
fn play_pet(store: &mut Store, me: &Id) -> u32 {
    let (tab, newborn) = (store.new_id(), Pet::start("Pip".to_owned(), 0));
    let stamp = tab.clone();
    let open = move |player: &mut Player| {
        classic::bury(player);
        classic::adopt(player, &newborn, &stamp);
        classic::open(player, &stamp)
    };
    let mut pet = store.change_player(me, open).flatten().unwrap();
    let before = pet.coins();
    (0..2500).for_each(|_| _ = pet.tick(Some(Need::most_pressing(|need| pet.needs.level(need)))));
    let earned = pet.coins() - before;
    store.change_player(me, move |player| [0; 2].map(|_| classic::save(player, &pet, &tab)));
    earned
}

fn play_arena(store: &mut Store, me: &Id, rng: &mut Rng) -> (Id, u32) {
    let loaded = store.read::<SavedRun>(&Key::Run(me.clone(), Id::parse(rng.pick(&["saved", "auto"])).unwrap())).ok();
    let (mut run, mut arena) = match loaded.filter(|_| rng.percent(70)) {
        Some(saved) => (Run::resume(&saved), saved.resume(0).arena),
        None => (
            Run::new(store.new_id(), vec![me.clone()]),
            Arena::start(Setup::new(RunConfig::new(Mode::Solo, Difficulty::Easy)), 1),
        ),
    };
    wait(&mut arena, rng.below(400));
    match rng.below(3) {
        0 => run.finish(store, &arena),
        slot => run.save(store, &arena, if slot == 1 { Slot::Saved } else { Slot::Auto }, 0).unwrap(),
    }
    (run.info.id, arena.submarines[0].coins)
}

#[test]
fn coins_are_earned_less_spent_in_any_order() {
    let mut purchases = 0;
    for seed in cases(8, 200) {
        let (disk, mut rng, mut ledger) = (Disk::default(), Rng::new(seed), Ledger::default());
        let mut store = disk.tab();
        let me = roster::guest(&mut store);
        for step in 0..60 {
            match rng.below(6) {
                0 => ledger.hunt += play_hunt(&mut store, &me, &mut rng),
                1 => ledger.pets += play_pet(&mut store, &me),
                2 => {
                    let now = Time { utc: 1_800_000_000, offset: 0 };
                    let reply = store.change_player(&me, move |player| {
                        companion::adopt(player, &Companion::hatch("Pop".to_owned(), now, seed));
                        companion::care_for(player, CareAction::Play(MinigameKind::Pearls, 12), now)
                    });
                    ledger.pets += reply.flatten().unwrap().coins;
                }
                3 => {
                    let (id, coins) = play_arena(&mut store, &me, &mut rng);
                    let before = ledger.runs.extract_if(.., |(run, _)| *run == id).next().map_or(0, |(_, most)| most);
                    ledger.runs.push((id, coins.max(before)));
                }
                4 => {
                    let ware = rng.pick(&all_wares());
                    let owned = rewards::owns(&store.player(&me).unwrap(), ware);
                    // A double tap.
                    let bought = [0; 2]
                        .map(|_| store.change_player(&me, move |player| rewards::buy(player, ware).is_ok()).unwrap());
                    if let (Price::Coins(price), [true, true], false) = (ware.price, bought, owned) {
                        ledger.spent += price;
                        purchases += 1;
                    }
                }
                _ => store = disk.tab(),
            }
            let earned = ledger.hunt + ledger.pets + ledger.runs.iter().map(|(_, coins)| coins).sum::<u32>();
            assert_eq!(
                Some(store.player(&me).unwrap().coins),
                earned.checked_sub(ledger.spent),
                "seed {seed}, step {step}"
            );
        }
    }
    assert!(purchases > 5);
}
