//! Levels as files and links: exact both ways, tolerant of their journey, and clear about what is wrong.

use crate::fixtures::{RELEASE_1, text};
use crate::samples::*;
use crate::support::*;
use glam::vec2;
use rockpool::arcade::backup::export;
use rockpool::arcade::formats::code;
use rockpool::arcade::formats::file::decode;
use rockpool::arcade::games::arena::level_code;
use rockpool::arcade::games::arena::level_file::read;
use rockpool::games::arena::level::{Kind, Level, Point, Thing};
use rockpool::games::arena::{Arena, Difficulty, EnemyKind, Setup, ShotKind};
use rockpool::games::game::Game;
use rockpool::games::rng::Rng;

const ADDRESS: &str = "https://www.example.org/year-7/rockpool/#/level/";

const SMALL: &str = r#"{
  "format": "rockpool-level",
  "version": 1,
  "name": "Zoë's 珊瑚 🐙",
  "seconds": 20,
  "things": [
    { "kind": "start", "x": 100, "y": 360 },
    { "kind": "patroller", "x": 640, "y": 80, "second": 3, "path": [[640, 600]] }
  ]
}
"#;

fn link(level: &Level) -> String {
    ADDRESS.to_owned() + &level_code::encode(level).unwrap()
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    say(&read(&decode(bytes.as_ref())).unwrap_err())
}

#[track_caller]
fn refusal_with(old: &str, new: &str) -> String {
    refusal(SMALL.replacen(old, new, 1))
}

/// Two players who cannot sink, so that every tick is played.
fn play(level: Level, ticks: u32, mut check: impl FnMut(&Arena)) {
    let mut setup = Setup::custom(level, Difficulty::Hard, 2);
    setup.config.cheat = true;
    let (mut arena, mut masher) = (Arena::start(setup, 1), Masher::new(1));
    for _ in 0..ticks {
        arena.tick(masher.press());
        let submarines = arena.submarines.iter().map(|submarine| submarine.body.at);
        assert!(submarines.chain(arena.field.enemies.iter().map(|enemy| enemy.at())).all(|at| at.is_finite()));
        check(&arena);
    }
}

#[test]
fn a_level_comes_back_exactly_from_its_file_and_from_its_link() {
    let random = cases(200, 5000).map(|seed| any_level(&mut Rng::new(seed), seed as usize % 60));
    let largest = Level { name: "👨‍👩‍👧‍👦".repeat(40), ..any_level(&mut Rng::new(1), 2000) };
    for level in random.chain((1..=10).map(Level::built_in)).chain([largest]) {
        assert_eq!(read(&level.to_json()).as_ref(), Ok(&level));
        assert_eq!(read(&link(&level)), Ok(level));
    }
}

#[test]
fn fifty_things_with_straight_paths_make_a_link_under_800_characters() {
    for seed in cases(50, 1000) {
        let (maker, message) = Default::default();
        let mut level = Level { name: "x".repeat(40), maker, message, ..any_level(&mut Rng::new(seed), 50) };
        level.things.iter_mut().for_each(|thing| thing.path.truncate(1));
        assert!(link(&level).len() < 800, "seed {seed}");
    }
    // No kind takes more room than an obstacle that stretches.
    let mover = Thing { path: vec![Point { x: 1280, y: 720 }], ..block(START, 1280, 720) };
    assert!(link(&Level { name: "x".repeat(40), things: vec![mover; 50], ..Level::blank() }).len() < 800);
}

#[test]
fn the_example_in_the_docs_is_a_level_without_problems() {
    let page = include_str!("../../docs/levels.md");
    let level = read(page.split("```json").nth(1).unwrap().split("```").next().unwrap()).unwrap();
    assert_eq!((level.name.as_str(), level.things.len(), level.problems()), ("Crab Alley", 8, vec![]));
}

#[test]
fn a_level_from_before_makers_and_messages_has_neither() {
    let old = read(&text(RELEASE_1, "level.json")).unwrap();
    assert_eq!((old.maker.as_str(), old.message.as_str()), ("", ""));
    // Codes of versions 1 and 2 differ only in their letters.
    let second = code::Format { marker: "RPL", version: 2, longest: 1 << 20 };
    let payload = second.find(&text(RELEASE_1, "level-code.txt")).unwrap().unwrap();
    assert_eq!(read(&second.wrap(&payload.bytes)), Ok(old));
}

#[test]
fn a_maker_has_up_to_24_characters_and_a_message_up_to_100_in_a_file_and_in_a_link() {
    let signed =
        |maker, message| Level {
            maker: "👩🏽‍🔬".repeat(maker), message: "é".repeat(message), ..read(SMALL).unwrap()
        };
    for write in [Level::to_json, link] {
        assert_eq!(read(&write(&signed(24, 100))), Ok(signed(24, 100)));
        assert_eq!(refusal(write(&signed(25, 100))), "“maker” must be text of at most 24 characters.");
        assert_eq!(refusal(write(&signed(24, 101))), "“message” must be text of at most 100 characters.");
    }
    assert_eq!(refusal_with("20,", "20, \"maker\": 7,"), "“maker” must be text of at most 24 characters.");
}

#[test]
fn a_file_cannot_place_what_only_play_brings() {
    for kind in ["cutter", "bottle_half", "bottle_piece"] {
        assert!(refusal_with("start", kind).starts_with("“things[0].kind” must be one of:"), "{kind}");
    }
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let clean = read(SMALL).unwrap();
    assert_eq!(clean.name, "Zoë's 珊瑚 🐙");
    let retyped = [("\"kind\"", "\"Kind\""), ("\"start\"", "\" Start\""), ("640", "640.0"), ("20,", "2e1,")];
    let retyped = retyped.map(|(old, new)| SMALL.replace(old, new).into_bytes());
    for (index, bytes) in resaved(SMALL).into_iter().chain(retyped).enumerate() {
        assert_eq!(read(&decode(&bytes)).as_ref(), Ok(&clean), "variant {index}");
    }
}

#[test]
fn a_link_reads_alike_however_it_was_wrapped_or_quoted() {
    let level = Level::built_in(6);
    let link = link(&level);
    let lines: Vec<_> = link.as_bytes().chunks(50).map(|line| str::from_utf8(line).unwrap()).collect();
    let wrapped = ["\n", "\r\n> ", "=\r\n", " ", "%20", "%0D%0A", "<br>&gt; ", "\u{200b}"].map(|gap| lines.join(gap));
    let quoted = [
        format!("\"{link}\""),
        format!("Try <{link}>. It is 100% PURPLE!"),
        format!("{}… I mean {link}", &link[..90]),
        level_code::encode(&level).unwrap(),
    ];
    for text in wrapped.into_iter().chain(quoted) {
        assert_eq!(read(&text).as_ref(), Ok(&level), "{text}");
    }
    assert_eq!(read(&decode(&utf16(&format!("\u{feff}{link}"), u16::to_le_bytes))), Ok(level));
}

#[test]
fn a_message_that_starts_with_a_square_bracket_is_not_taken_for_json() {
    let level = Level::built_in(1);
    for text in [format!("[10:32] Ada: {}", link(&level)), format!("[My level]({})", link(&level))] {
        assert_eq!(read(&text).as_ref(), Ok(&level), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let link = link(&Level::built_in(2));
    // The last letter only guards the one before it.
    for end in ADDRESS.len() + 3..link.len() - 1 {
        assert_eq!(refusal(&link[..end]), "This link is cut short. Ask for the whole link or code again.", "{end}");
    }
}

#[test]
fn a_link_that_was_changed_or_is_newer_says_so() {
    let code = level_code::encode(&Level::built_in(2)).unwrap();
    let changed = [&code[..30], if &code[30..31] == "A" { "B" } else { "A" }, &code[31..]].concat();
    assert_eq!(refusal(changed), "This link has been changed, so it cannot be read. Ask for the link or code again.");
    assert!(refusal(code.replacen("RPL3", "RPL4", 1)).starts_with("This was made by a newer Rockpool."));
}

#[test]
fn a_mistake_is_named_by_line_and_column() {
    assert_eq!(refusal_with("20,", "20"), "This file has a mistake at line 6, column 3.");
    assert_eq!(refusal(&SMALL[..20]), "This file is cut short: it stops at line 2, column 18.");
    let latin1: Vec<u8> = SMALL.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect();
    assert!(refusal(latin1).starts_with("This is not a text file in UTF-8 or UTF-16 (see line 4)."));
}

#[test]
fn a_number_that_is_not_finite_is_refused_by_field() {
    for number in ["NaN", "nan", "Infinity", "-Infinity", "1e999", "-1e999"] {
        for (old, field, line) in [("20", "seconds", 5), ("360", "things[0].y", 7), ("600", "things[1].path[0][1]", 8)]
        {
            let said = refusal_with(old, number);
            let expected = format!("“{field}” has a value that cannot be read, at line {line},");
            assert!(said.starts_with(&expected), "{number}: {said}");
        }
    }
}

#[test]
fn a_bad_field_is_named_with_what_it_should_be() {
    let long_name = format!("\"{}\"", "é".repeat(41));
    let long_path = ["[1, 1]"; 9].join(",");
    let cases = [
        ("\"seconds\": 20,", "", "The field “seconds” is missing."),
        (", \"y\": 360", "", "The field “things[0].y” is missing."),
        ("\"second\"", "\"secnod\"", "The field “things[1].secnod” does not belong there. Check its spelling."),
        ("360", "360, \"angle\": 0", "The field “things[0].angle” does not belong there. Check its spelling."),
        ("20", "4", "“seconds” must be a whole number from 5 to 300."),
        ("100", "1281", "“things[0].x” must be a whole number from 0 to 1280."),
        ("100", "-1", "“things[0].x” must be a whole number from 0 to 1280."),
        ("100", "1.5", "“things[0].x” must be a whole number from 0 to 1280."),
        ("100", "65636", "“things[0].x” must be a whole number from 0 to 1280."),
        (": 3,", ": 21,", "“things[1].second” must be a whole number from 0 to 20."),
        ("600", "721", "“things[1].path[0][1]” must be a whole number from 0 to 720."),
        ("[640, 600]", "[640]", "“things[1].path[0]” must be a pair of numbers, such as [200, 120]."),
        ("[640, 600]", &long_path, "“things[1].path” must be a list of at most 8 entries."),
        ("\"Zoë's 珊瑚 🐙\"", &long_name, "“name” must be text of at most 40 characters."),
        (
            "20,",
            "20, \"music\": \"jazz\",",
            "“music” must be one of: calm, sway, bouncy, shanty, mystery, march, chase, rumble, midnight, showdown.",
        ),
        ("20,", "20, \"random\": 3,", "“random” must be a group of fields in curly brackets."),
        ("20,", "20, \"random\": { \"pickups\": 1 },", "“random.pickups” must be true or false."),
        ("\"version\": 1,", "", "The field “version” is missing, or is not a whole number from 1."),
    ];
    for (old, new, message) in cases {
        assert_eq!(refusal_with(old, new), message);
    }
    assert!(refusal_with("patroller", "shark").starts_with("“things[1].kind” must be one of: start, second_start,"));
}

#[test]
fn another_kind_of_file_is_named_for_what_it_is() {
    assert_eq!(refusal(" \n"), "There is nothing in it to read.");
    assert!(refusal(export(&classroom().tab(), None)).starts_with("This is a backup, not a level."));
    assert!(refusal_with(": 1,", ": 3, \"tides\": 3,").starts_with("This was made by a newer Rockpool."));
    for text in ["{}", "[1]", "Dear Ada", "<html></html>"] {
        assert!(refusal(text).starts_with("This is not a Rockpool level."), "{text}");
    }
    assert!(refusal("{\"a\":".repeat(100_000)).starts_with("This file has a mistake at line 1"));
}

#[test]
fn the_limits_are_one_megabyte_and_2000_things() {
    let padded = SMALL.to_owned() + &" ".repeat(1_048_576 - SMALL.len());
    assert!(read(&padded).is_ok());
    assert_eq!(refusal(padded + " "), "This file is larger than the limit of 1 MB.");
    let crowded = any_level(&mut Rng::new(1), 2001);
    for text in [crowded.to_json(), link(&crowded)] {
        assert_eq!(refusal(text), "“things” must be a list of at most 2000 entries.");
    }
}

/// Whatever is accepted can be checked, shared again and played. Counts those that differ from their original.
fn read_mutants(mutate: impl Fn(&Level, &mut Rng) -> Vec<u8>) -> usize {
    let mut changed = 0;
    for seed in cases(300, 10_000) {
        let rng = &mut Rng::new(seed);
        let original = if seed % 2 == 0 { any_level(rng, 12) } else { Level::built_in(1 + rng.below(10) as u8) };
        match read(&decode(&mutate(&original, rng))) {
            Ok(level) => {
                changed += usize::from(level != original);
                assert!(level.problems().len() <= level.things.len() + 2);
                assert_eq!(read(&link(&level)).as_ref(), Ok(&level), "seed {seed}");
                play(level, 600, |_| {});
            }
            Err(why) => assert!(is_in_catalog(&why.key), "seed {seed}: {why:?}"),
        }
    }
    changed
}

#[test]
fn a_mutated_file_is_refused_or_plays() {
    assert!(read_mutants(|level, rng| mutated(level.to_json().as_bytes(), rng)) > 20);
}

#[test]
fn a_mutated_link_never_opens_as_another_level() {
    assert_eq!(read_mutants(|level, rng| mutated(link(level).as_bytes(), rng)), 0);
}

#[test]
fn a_mutated_code_with_a_good_checksum_is_refused_or_plays() {
    let changed = read_mutants(|level, rng| {
        let format = code::Format { marker: "RPL", version: 3, longest: 1 << 20 };
        let payload = format.find(&level_code::encode(level).unwrap()).unwrap().unwrap();
        format.wrap(&mutated(&payload.bytes, rng)).into_bytes()
    });
    assert!(changed > 20);
}

/// As the reader gives it: a start, and 1,999 things in rows.
fn crowd(thing: impl Fn(u16) -> Thing) -> Level {
    let placed = |n| Thing { place: Point { x: 400 + n % 50 * 16, y: 40 + n / 50 * 16 }, ..thing(n) };
    let things = [Thing::new(Kind::Start, vec2(60.0, 360.0).into())].into_iter().chain((0..1999).map(placed));
    read(&Level { speed: 200, things: things.collect(), ..Level::blank() }.to_json()).unwrap()
}

#[test]
fn two_thousand_shooters_or_bosses_put_only_so_much_on_the_field() {
    for kind in [EnemyKind::Shooter, EnemyKind::Boss] {
        let (mut shots, mut enemies) = (0, 0);
        play(crowd(|_| Thing { shot: ShotKind::Spiral, ..enemy(kind, START) }), 600, |arena| {
            shots = shots.max(arena.field.shots.len() + arena.field.strikes.len());
            enemies = enemies.max(arena.field.enemies.len() + arena.field.spawns.len());
        });
        assert!((3..=120).contains(&shots), "{kind:?}: {shots} shots and strikes");
        assert!((1999..=1999 + 7).contains(&enemies), "{kind:?}: {enemies} enemies");
    }
}

#[test]
fn obstacles_that_fill_the_field_push_nobody_out_of_it() {
    let wall = Thing { path: vec![Point { x: 0, y: 0 }], ..block(START, 1280, 720) };
    let mut level = crowd(|n| if n == 0 { enemy(EnemyKind::Boss, START) } else { wall.clone() });
    (level.random.obstacles, level.random.pads, level.random.pickups) = (12, 12, true);
    play(level, 600, |arena| assert_eq!(place(arena), place(arena).clamp(vec2(0.0, 0.0), FIELD)));
}
