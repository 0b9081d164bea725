//! The rock pool: buying, arranging, who moves in, what the games give it, and its link.

use crate::fixtures::{CURRENT, RELEASE_1, path, stored, text};
use crate::samples::{import, mutated};
use crate::support::*;
use rockpool::arcade::backup::{Decision, export};
use rockpool::arcade::check::report;
use rockpool::arcade::games::hunt::HuntProgress;
use rockpool::arcade::games::pet::PetProgress;
use rockpool::arcade::games::{self, arena::ArenaProgress};
use rockpool::arcade::player::{Player, PoolRecord, Roster, roster};
use rockpool::arcade::pool::{self, Edit, MOST_PIECES, Pool, Species, Spot, Thing, bot, code};
use rockpool::arcade::rewards;
use rockpool::games::arena::bot::{Style, trial::Trial};
use rockpool::games::arena::{Difficulty, EnemyKind, Mode, RunConfig, Setup};
use rockpool::games::choice::Choice;
use rockpool::games::pet::{Find, Form};
use rockpool::games::rng::Rng;

fn with_coins(coins: u32) -> Player {
    Player { name: "Zoë".to_owned(), coins, ..Player::default() }
}

fn add(player: &mut Player, things: &[Thing]) {
    things.iter().for_each(|&thing| Pool::edit(player, Edit::Add(thing)).unwrap());
}

fn refusal(player: &mut Player, thing: Thing) -> String {
    let before = player.clone();
    let why = Pool::edit(player, Edit::Add(thing)).unwrap_err();
    assert_eq!(*player, before);
    say(&why)
}

fn residents(player: &Player) -> Vec<Species> {
    Pool::of(player).scene.residents().map(|(species, _)| species).collect()
}

/// Gives them all that can be bought, a full pool, and a full book.
pub fn fill(player: &mut Player) {
    let pool = (0..MOST_PIECES as u32).map(|index| 3_395_991 - 100_000 * (index % 20)).collect();
    let species = Species::ALL.iter().map(|species| species.bit()).sum();
    player.sections.set(&PoolRecord { things: "5".repeat(Thing::ALL.len()), pool, species });
}

#[test]
fn there_are_thirty_things_from_40_to_600_coins_and_twenty_species() {
    let prices: Vec<_> = Thing::ALL.iter().filter_map(|thing| thing.price()).collect();
    assert_eq!((prices.iter().min(), prices.iter().max()), (Some(&40), Some(&600)));
    assert!(prices.len() >= 30 && Species::ALL.len() >= 20);
}

#[test]
fn every_species_has_a_scientific_name_and_a_source_on_its_own_line() {
    let table = text("assets", "species.tsv");
    let rows: Vec<Vec<_>> = table.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    for (species, row) in Species::ALL.iter().zip(&rows) {
        assert_eq!((row[0], row[1].split(' ').count(), row.len()), (species.name(), 2, 4));
        assert!(row[3].starts_with("http") && !row[2].is_empty());
    }
    assert!(rows.len() >= Species::ALL.len());
}

#[test]
fn everything_that_can_be_in_a_pool_has_a_picture() {
    let things = Thing::ALL.iter().map(|thing| (if thing.price().is_some() { "thing" } else { "find" }, thing.name()));
    let species = Species::NAMES.iter().map(|&name| ("species", name));
    for (kind, name) in things.chain(species).chain(Form::NAMES.iter().map(|&name| ("pet", name))) {
        assert!(text("assets/art/pool", &format!("{kind}-{name}.svg")).starts_with("<svg"));
    }
}

#[test]
fn a_thing_is_paid_for_once_however_often_it_is_put_away() {
    let mut zoe = with_coins(100);
    for _ in 0..3 {
        add(&mut zoe, &[Thing::Boulder]);
        Pool::edit(&mut zoe, Edit::PutAway(0)).unwrap();
    }
    assert_eq!((zoe.coins, Pool::of(&zoe).spare(Thing::Boulder)), (40, 1));
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    assert!(refusal(&mut with_coins(35), Thing::Pebbles).contains("5 more coins"));
    let mut zoe = with_coins(100_000);
    add(&mut zoe, &[Thing::Sand; 5]);
    assert_eq!(refusal(&mut zoe, Thing::Sand), "Sand: you have already placed all of these.");
    assert_eq!(refusal(&mut zoe, Thing::Pearl), "Pearl: you have already placed all of these.");
    fill(&mut zoe);
    assert_eq!(refusal(&mut zoe, Thing::Pebbles), "A pool has room for 60 things. Put one away first.");
}

#[test]
fn undoing_any_edits_gives_back_the_pool_and_the_coins() {
    for seed in cases(20, 500) {
        let (mut rng, mut zoe, mut history) = (Rng::new(seed), with_coins(3000), Vec::new());
        for _ in 0..30 {
            history.push((Pool::of(&zoe), zoe.coins));
            let (index, thing) = (rng.below(6) as usize, rng.pick(Thing::ALL));
            let spot = Spot::near(rng.point(-FIELD, FIELD) / 5.0);
            let edit = rng.pick(&[Edit::Add(thing), Edit::Move(index, spot), Edit::Flip(index), Edit::PutAway(index)]);
            Pool::edit(&mut zoe, edit).ok();
        }
        while let Some((earlier, coins)) = history.pop() {
            earlier.restore(&mut zoe);
            assert_eq!((Pool::of(&zoe), zoe.coins), (earlier, coins), "seed {seed}");
        }
    }
}

#[test]
fn eelgrass_and_clean_water_bring_a_seahorse_which_stays_in_the_book() {
    let mut zoe = with_coins(120_000);
    add(&mut zoe, &[Thing::Eelgrass; 3]);
    assert!(!Pool::welcome(&mut zoe).species.contains(&Species::Seahorse));
    zoe.sections.set(&HuntProgress { litter: 800, ..HuntProgress::default() });
    assert!(Pool::welcome(&mut zoe).species.contains(&Species::Seahorse));
    Pool::edit(&mut zoe, Edit::PutAway(0)).unwrap();
    assert!(Pool::of(&zoe).scene.has_met(Species::Seahorse) && !residents(&zoe).contains(&Species::Seahorse));
    add(&mut zoe, &[Thing::Eelgrass]);
    assert!(residents(&zoe).contains(&Species::Seahorse));
}

#[test]
fn any_first_thing_brings_a_first_creature() {
    for (&thing, price) in Thing::ALL.iter().filter_map(|thing| Some((thing, thing.price()?))) {
        let mut zoe = with_coins(price);
        add(&mut zoe, &[thing]);
        assert!(Pool::welcome(&mut zoe).species.contains(&Species::Prawn), "{thing:?}");
    }
}

#[test]
fn coins_count_whether_they_were_kept_or_spent() {
    let mut zoe = with_coins(1000);
    let wait = Pool::of(&zoe).wait_for(Species::Starfish);
    rewards::buy(&mut zoe, ware_with_id("ocean-sunset")).unwrap();
    add(&mut zoe, &[Thing::Mussels]);
    assert_eq!((zoe.coins, wait, Pool::of(&zoe).wait_for(Species::Starfish)), (660, 200, 200));
}

#[test]
fn a_player_of_the_first_release_begins_with_what_they_have_done() {
    let mut zoe: Player = stored(RELEASE_1, "player.json");
    bot::furnish(&mut zoe);
    assert!(residents(&zoe).len() >= 4);
    assert_eq!(Pool::of(&zoe).companion_name(), Some("Pop"));
}

#[test]
fn coins_alone_fill_the_book_so_no_game_is_needed() {
    let mut zoe = with_coins(110_000);
    bot::furnish(&mut zoe);
    assert_eq!(residents(&zoe), Species::ALL);
    assert_eq!(bot::minutes_to_fill_book(1100), Some(100));
}

#[test]
fn the_best_paid_bot_needs_eight_hours_to_fill_the_book() {
    let setup = Setup::new(RunConfig::new(Mode::Endless, Difficulty::Easy));
    let coins_a_minute = Trial::run(&setup, Style::Daring, 40).a_minute(|run| run.coins).ceil() as u32;
    assert!(bot::minutes_to_fill_book(coins_a_minute) >= Some(8 * 60), "{coins_a_minute} coins a minute");
}

#[test]
fn a_large_thing_arrives_clear_of_the_edges() {
    let mut zoe = with_coins(5000);
    add(&mut zoe, &[Thing::Boulder, Thing::Pebbles, Thing::BladderWrack, Thing::WhelkShell, Thing::Wreck]);
    assert!((26..=74).contains(&Pool::of(&zoe).scene.pieces[4].spot.x));
}

#[test]
fn a_freed_animal_visits_unless_the_run_counts_for_nothing() {
    let scenes =
        [(Scene::new(), vec!["seal"]), (Scene::new().cheat(), vec![]), (Scene::new().mode(Mode::Custom), vec![])];
    for (scene, visitors) in scenes {
        let (mut store, arena) = (empty_store(), scene.start());
        let run = run_by(&mut store, &["Ada"]);
        (0..2).for_each(|_| run.note_rescue(&mut store, &arena, EnemyKind::Seal));
        let ada = store.player(&run.info.players[0]).unwrap();
        assert_eq!(Pool::of(&ada).with_visitors(0).scene.visitors, visitors);
    }
}

#[test]
fn grown_pets_and_freed_animals_take_turns_to_visit() {
    let mut zoe = with_coins(0);
    let freed = ["turtle", "seal", "dolphin"].map(str::to_owned).to_vec();
    zoe.sections.set(&ArenaProgress { freed, ..ArenaProgress::default() });
    zoe.sections.set(&PetProgress { forms: vec![Form::Blip, Form::Hermit, Form::Ray], ..PetProgress::default() });
    let visitors = |turn| Pool::of(&zoe).with_visitors(turn).scene.visitors.join(" ");
    assert_eq!([visitors(0), visitors(3)], ["turtle seal dolphin hermit", "hermit ray turtle seal"]);
}

#[test]
fn each_find_lands_in_the_pool_once() {
    let mut zoe = with_coins(0);
    zoe.sections.change(|pets: &mut PetProgress| Find::ALL.iter().for_each(|&find| pets.finds.insert(find)));
    assert_eq!(Pool::welcome(&mut zoe).finds.len(), Find::ALL.len());
    Pool::edit(&mut zoe, Edit::PutAway(0)).unwrap();
    assert_eq!((Pool::welcome(&mut zoe).finds, Pool::of(&zoe).scene.pieces.len()), (vec![], Find::ALL.len() - 1));
}

#[test]
fn a_backup_carries_the_pool() {
    let (mut home, mut school) = (empty_store(), empty_store());
    let id = roster::log_in(&mut home, "Ada").unwrap();
    home.change_player(&id, fill);
    import(&mut school, &export(&home, None), Decision::KeepMine).unwrap();
    let [here, there] = [&home, &school].map(|store| Pool::of(&store.player(&id).unwrap()));
    assert_eq!((there.scene.pieces.len(), there), (MOST_PIECES, here));
}

#[test]
fn a_damaged_list_of_things_leaves_what_is_placed() {
    let mut zoe = with_coins(100);
    add(&mut zoe, &[Thing::Boulder]);
    zoe.sections.0.insert("things".to_owned(), "lots".into());
    assert_eq!((games::damaged_fields(&zoe).len(), Pool::of(&zoe).owned(Thing::Boulder)), (1, 1));
}

fn zoes_scene() -> pool::Scene {
    let mut zoe = with_coins(2000);
    add(&mut zoe, &[Thing::Wreck, Thing::Pebbles, Thing::Mussels]);
    Pool::edit(&mut zoe, Edit::Flip(0)).unwrap();
    Pool::edit(&mut zoe, Edit::Move(1, Spot { x: 5, y: 99 })).unwrap();
    Pool::welcome(&mut zoe);
    pool::Scene { visitors: vec!["blobfish", "seal"], ..Pool::of(&zoe).scene }
}

#[test]
fn the_fixture_of_a_link_reads() {
    let link = text(CURRENT, "pool-code.txt");
    assert_eq!(code::decode(&link), Some(Ok(zoes_scene())));
    assert_eq!(report(link.as_bytes()).unwrap(), ["A rock pool. Things: 3. Species at home: 3. Visitors: 2."]);
}

#[test]
#[ignore = "rewrites a fixture"]
fn rewrite_pool() {
    std::fs::write(path("pool-code.txt"), code::encode(&zoes_scene()).unwrap() + "\n").unwrap();
}

#[test]
fn the_fullest_pool_has_a_short_code_for_any_visitor() {
    let mut zoe = with_coins(0);
    fill(&mut zoe);
    for &name in Form::NAMES {
        let scene = pool::Scene { visitors: vec![name, "turtle", "seal", "dolphin"], ..Pool::of(&zoe).scene };
        let text = code::encode(&scene).unwrap();
        assert!(text.len() < 300, "{} characters", text.len());
        assert_eq!(code::decode(&text), Some(Ok(scene)));
    }
}

#[test]
fn a_damaged_code_is_refused_with_its_cause_and_never_read_as_another_pool() {
    let (scene, mut rng) = (zoes_scene(), Rng::new(1));
    let text = code::encode(&scene).unwrap();
    assert!(say(&code::decode(&text[..text.len() - 6]).unwrap().unwrap_err()).contains("cut short"));
    assert!(say(&code::decode(&text.replacen('2', "3", 1)).unwrap().unwrap_err()).contains("newer"));
    for _ in cases(500, 20_000) {
        let damaged = String::from_utf8_lossy(&mutated(text.as_bytes(), &mut rng)).into_owned();
        assert!(code::decode(&damaged).and_then(Result::ok).is_none_or(|read| read == scene), "{damaged}");
    }
}
