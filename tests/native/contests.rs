//! Contests: their links, their result codes, and the ranking that the desk makes of them.

use crate::samples::mutated;
use crate::support::*;
use rockpool::arcade::contest::entry::{CODE, Entry};
use rockpool::arcade::contest::refusal::Why;
use rockpool::arcade::contest::scoring::{Batch, MOST_CODES, Mark, Scoring};
use rockpool::arcade::contest::standings::Standings;
use rockpool::arcade::contest::{Contest, sheet};
use rockpool::arcade::session::Runner;
use rockpool::games::game::Ticks;
use rockpool::games::hunt::bot::{Bot, Style};
use rockpool::games::hunt::{Hunt, Input, Tally};
use rockpool::games::rng::Rng;

pub fn cup() -> Contest {
    Contest::new("Sea Cup", "Porto\nΒόλος\nİzmir", 7).unwrap()
}

fn play(contest: &Contest, mut entry: Entry, mut act: impl FnMut(&Hunt) -> Input) -> (String, Tally) {
    let mut runner = Runner::new(contest.round(entry.large_items));
    while runner.is_running() {
        let input = act(runner.game());
        runner.step(input);
    }
    entry.record(contest, runner.recording());
    (entry.encode().unwrap(), runner.game().tally)
}

/// Of a pupil who takes `reaction` over each piece.
pub fn code(contest: &Contest, nickname: &str, team: u16, reaction: Ticks) -> String {
    let mut bot = Bot::new(Style::Careful(reaction), 1);
    play(contest, Entry { nickname: nickname.to_owned(), team, ..Entry::default() }, |hunt| bot.act(hunt)).0
}

pub fn marked(contest: &Contest, file: impl AsRef<[u8]>) -> Scoring {
    let mut scoring = Scoring::new(contest.clone());
    scoring.take_file(file.as_ref()).unwrap();
    scoring.work(usize::MAX);
    scoring
}

pub fn nicknames(scoring: &Scoring) -> Vec<&str> {
    scoring.marks.iter().map(|mark| mark.nickname.as_str()).collect()
}

/// A mark whose score and reaction time are those of a bot, under another name.
fn mark(nickname: &str, team: usize, reaction: Ticks) -> Mark {
    Mark { nickname: nickname.to_owned(), team, ..marked(&cup(), code(&cup(), "Bot", 0, reaction)).marks.remove(0) }
}

#[test]
fn a_contest_comes_back_whole_from_a_link() {
    let link = format!("Play here: https://school.example/#/contest/{}?school=x, and have fun", cup().encode());
    assert_eq!(Contest::decode(&link), Some(Ok(cup())));
}

#[test]
fn a_list_of_teams_reads_alike_however_it_is_spaced() {
    assert_eq!(Contest::new(" Sea  Cup ", "\u{feff}Porto \r\n\r\n\tΒόλος\rİzmir\n", 7), Ok(cup()));
}

#[test]
fn a_contest_that_cannot_be_held_is_refused_with_its_reason() {
    let many: String = (0..41).map(|number| format!("{number}\n")).collect();
    let cases = [
        (" ", "A", "Give the contest a name."),
        ("Cup", "\n \n", "Enter at least one team."),
        ("Cup", "6A\n6b\n6a", "The team “6A” is there twice."),
        ("Cup", &many, "A contest can have 40 teams at most."),
        (&"x".repeat(81), "A", "Contest name: this can have 80 characters at most. Shorten it to go on."),
    ];
    for (name, teams, why) in cases {
        assert_eq!(say(&Contest::new(name, teams, 1).unwrap_err()), why);
    }
}

#[test]
fn any_round_replays_from_its_code_to_the_same_tally_and_its_code_is_under_2000_characters() {
    for seed in cases(150, 5000) {
        let (contest, mut rng) = (Contest::new("Cup", "A\nB", seed as u32).unwrap(), Rng::new(seed));
        let (haste, aim, stop) = (rng.pick(&[1, 3, 20, 100]), rng.below(101), rng.below(12_000));
        let entry = Entry { nickname: "𝕎".repeat(20), team: 1, large_items: rng.percent(50), ..Entry::default() };
        let (code, tally) = play(&contest, entry, |hunt| match () {
            () if hunt.clock == stop => Input::Stop,
            () if !rng.percent(haste) => Input::Wait,
            () if rng.percent(aim) && !hunt.items.is_empty() => Input::Collect(rng.pick(&hunt.items).id),
            () => rng.pick(&[Input::Miss, Input::Collect(9999)]),
        });
        let replayed = marked(&contest, &code).marks.remove(0).tally;
        let outcome = |tally: Tally| (tally.score(), tally.reaction_ms(), tally.collected());
        assert_eq!(outcome(replayed), outcome(tally), "seed {seed}");
        assert!(code.len() < 2000, "seed {seed}: {} characters", code.len());
    }
}

#[test]
fn an_ordinary_round_has_a_code_under_400_characters() {
    for seed in cases(40, 1000) {
        let contest = Contest::new("Cup", "A", seed as u32).unwrap();
        for reaction in [12, 24, 54] {
            let length = code(&contest, "Speedy Walrus 42", 0, reaction).len();
            assert!(length < 400, "seed {seed}, reaction {reaction}: {length} characters");
        }
    }
}

#[test]
fn a_mutated_code_never_panics_and_never_counts_as_another_round() {
    let (contest, good) = (cup(), code(&cup(), "Ada", 0, 24));
    let payload = CODE.find(&good).unwrap().unwrap();
    for seed in cases(1500, 100_000) {
        let rng = &mut Rng::new(seed);
        let mut scoring = Scoring::new(contest.clone());
        scoring.take_file(&mutated(good.as_bytes(), rng)).ok();
        scoring.work(usize::MAX);
        assert!(scoring.marks.iter().all(|mark| mark.code == good), "seed {seed}");
        // With a fitting checksum, the damage reaches the replay.
        let forged = marked(&contest, CODE.wrap(&mutated(&payload.bytes, rng)));
        assert_eq!(forged.marks.len() + forged.refusals.len(), 1, "seed {seed}");
        Contest::decode(&String::from_utf8_lossy(&mutated(contest.encode().as_bytes(), rng)));
    }
}

#[test]
fn a_code_that_is_wrapped_quoted_or_pasted_twice_counts_once() {
    let [ada, ben] = [("Ada", 24), ("Ben", 40)].map(|(name, reaction)| code(&cup(), name, 0, reaction));
    let wrapped: Vec<_> =
        ada.as_bytes().chunks(60).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap())).collect();
    let scoring = marked(
        &cup(),
        format!("[9:01] Ada: here's mine!!{ada}thanks\nOn Monday Ada wrote:\n{}\n“{ben}”{ben}", wrapped.concat()),
    );
    assert_eq!(nicknames(&scoring), ["Ada", "Ben"]);
    assert_eq!(scoring.batch, Batch { size: 4, counted: 2, repeats: 2, refused: 0 });
}

#[test]
fn a_bad_code_is_listed_with_its_reason_and_the_rest_still_count() {
    let [cut, mut altered, good, newer] = ["Cut", "Alt", "Good", "New"].map(|name| code(&cup(), name, 0, 24));
    altered.replace_range(60..61, if &altered[60..61] == "A" { "B" } else { "A" });
    let other = code(&Contest::new("Sea Cup", "Porto", 8).unwrap(), "Other", 0, 24);
    let forged =
        Entry { moves: vec![(0, 3); 50], ..Entry::decode(&code(&cup(), "Forger", 0, 24)).unwrap() }.encode().unwrap();
    let scoring =
        marked(&cup(), [&cut[..100], &altered, &other, &good, &forged, &newer.replace("RPR2", "RPR3")].join("\n"));
    let refusals: Vec<_> =
        scoring.refusals.iter().map(|refusal| (refusal.nickname.as_deref().unwrap(), refusal.why)).collect();
    let reasons = [Why::CutShort, Why::Altered, Why::OtherContest, Why::Impossible, Why::Newer];
    assert_eq!(refusals, ["Cut", "Alt", "Other", "Forger", "New"].into_iter().zip(reasons).collect::<Vec<_>>());
    assert_eq!(nicknames(&scoring), ["Good"]);
}

#[test]
fn csv_reads_alike_whatever_its_delimiter_encoding_and_title() {
    let [ada, zoe] = [("Ada", 24), ("Zoë", 40)].map(|(name, reaction)| code(&cup(), name, 1, reaction));
    for delimiter in [",", ";", "\t"] {
        let text =
            format!("Answers\r\n\r\nTime|Code|Café\r\n9:01|{ada}|5\r\n9:02|\"{zoe}\"|\r\n").replace('|', delimiter);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect();
        let latin1 = text.chars().map(|c| c as u8).collect();
        for file in [format!("\u{feff}{text}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), latin1] {
            let scoring = marked(&cup(), file);
            assert_eq!((nicknames(&scoring), scoring.refusals.len()), (vec!["Ada", "Zoë"], 0));
        }
    }
}

#[test]
fn a_file_without_codes_or_with_too_many_is_refused_and_nothing_is_lost() {
    let mut scoring = marked(&cup(), code(&cup(), "Ada", 0, 24));
    let idle = |number| {
        Entry { nickname: format!("P{number}"), contest: cup().id, ..Entry::default() }.encode().unwrap() + "\n"
    };
    let crowd: Vec<_> = (0..MOST_CODES).map(idle).collect();
    let cases = [
        ("Hello".to_owned(), "No result code was found. A result code starts with RPR."),
        ("PK\x03\x04".to_owned(), "This file is damaged, cut short or locked with a password. Download it again."),
        (crowd.concat(), "A contest can have 10000 codes at most, and this would make 10001. None of these was added."),
    ];
    for (file, why) in cases {
        assert_eq!(say(&scoring.take_file(file.as_bytes()).unwrap_err()), why);
        assert_eq!((nicknames(&scoring), scoring.is_busy()), (vec!["Ada"], false));
    }
    assert_eq!(scoring.take(&crowd[1..].concat()), Ok(()));
}

#[test]
fn a_player_keeps_the_best_code_of_each_nickname_in_each_contest() {
    let autumn = Contest::new("Autumn", "Porto", 8).unwrap();
    let rounds = [(cup(), "Ana", 54), (cup(), "Ana", 2), (cup(), "Ben", 54), (autumn, "Ana", 54), (cup(), "ANA", 3)];
    let (codes, mut kept) =
        (rounds.each_ref().map(|(contest, name, reaction)| code(contest, name, 0, *reaction)), Vec::new());
    for ((contest, ..), code) in rounds.iter().zip(&codes) {
        Entry::decode(code).unwrap().keep_best(contest, &mut kept);
    }
    assert_eq!(kept, [2, 3, 1].map(|index| codes[index].clone()));
}

#[test]
fn pupils_rank_by_their_best_code_and_teams_by_their_mean() {
    let marks = [mark("Ada", 0, 54), mark("ADA", 0, 24), mark("Ben", 0, 70), mark("Ada", 1, 36), mark("Cem", 1, 36)];
    let score = |index: usize| f64::from(marks[index].tally.score());
    let standings = Standings::of(&cup(), &marks);
    let pupils: Vec<_> = standings.pupils.iter().map(|pupil| (pupil.rank, pupil.best.nickname.as_str())).collect();
    assert_eq!(pupils, [(1, "ADA"), (2, "Ada"), (2, "Cem"), (4, "Ben")]);
    let teams: Vec<_> = standings.teams.iter().map(|team| (team.rank, team.index, team.size, team.mean)).collect();
    assert_eq!(teams, [(1, 1, 2, score(3)), (2, 0, 2, (score(1) + score(2)) / 2.0), (3, 2, 0, 0.0)]);
    assert_eq!(standings.litter, marks[1..].iter().map(|mark| mark.tally.collected()).sum::<u32>());
}

#[test]
fn a_tie_goes_to_the_quicker_reaction() {
    let marks = [mark("Ada", 0, 3), mark("Ben", 0, 2)];
    assert_eq!(marks[0].tally.score(), marks[1].tally.score());
    let ranks: Vec<_> =
        Standings::of(&cup(), &marks).pupils.into_iter().map(|pupil| (pupil.rank, pupil.best.nickname)).collect();
    assert_eq!(ranks, [(1, "Ben".to_owned()), (2, "Ada".to_owned())]);
}

#[test]
fn an_assisted_round_counts_and_is_marked() {
    let entry = Entry::decode(&code(&cup(), "Ada", 0, 24)).unwrap();
    let slowed = Entry { nickname: "Ben".to_owned(), assisted: true, ..entry.clone() };
    let marks = marked(&cup(), entry.encode().unwrap() + &slowed.encode().unwrap()).marks;
    assert_eq!([marks[0].assisted, marks[1].assisted, marks[0].tally == marks[1].tally], [false, true, true]);
}

#[test]
fn no_cell_of_the_csv_starts_a_formula_whichever_delimiter_reads_it() {
    let contest = Contest::new("Cup", "=1+1\n@x;-2", 7).unwrap();
    let marks = ["+SUM(A1)", "a\",=1", "x; =cmd", "＝1", "Zoë"].map(|name| mark(name, name.len() % 2, 24));
    let csv = String::from_utf8(sheet::csv(&contest, &Standings::of(&contest, &marks), say)).unwrap();
    assert!(csv.starts_with("\u{feff}\"Rank\",\"Nickname\"") && csv.contains("\"Zoë\"") && csv.contains("'+SUM(A1)"));
    for delimiter in [b',', b';'] {
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(csv.as_bytes());
        let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
        assert_eq!(rows.len(), marks.len());
        for cell in rows.iter().flatten() {
            assert!(!cell.trim_start().starts_with(['=', '+', '-', '@', '＝']), "{cell}");
        }
    }
}

#[test]
fn where_decimals_have_a_comma_the_csv_has_semicolons() {
    let marks = [mark("Ada,=1", 0, 24), mark("Ben", 0, 24), mark("Cem", 0, 24), mark("Dan", 0, 54), mark("Eva", 0, 70)];
    let standings = Standings::of(&cup(), &marks);
    let csv = String::from_utf8(sheet::csv(&cup(), &standings, |phrase| say(phrase).replace('.', ","))).unwrap();
    let mean = format!("{:.1}", standings.teams[0].mean).replace('.', ",");
    assert!(csv.contains("\n1;\"Ada,'=1\";\"Porto\";") && csv.ends_with(&format!(";1;\"{mean}\"\r\n")), "{csv}");
}

#[test]
fn names_that_a_spreadsheet_would_convert_stay_text_in_the_csv() {
    let cell = |name: &str| {
        let csv = sheet::csv(&cup(), &Standings::of(&cup(), &[mark(name, 0, 24)]), say);
        csv::Reader::from_reader(csv.as_slice()).records().next().unwrap().unwrap()[1].to_owned()
    };
    for name in ["007", "1e5", "1-2", "3/4", "12:30", "5pm", "May 4", "1 mai", "(5)", "50%", "€5", ".5", "TRUE"] {
        assert_eq!(cell(name), format!("'{name}"));
    }
    for name in ["Ada", "6A", "6E", "Speedy Walrus 42", "R2D2", "May"] {
        assert_eq!(cell(name), name);
    }
}

#[test]
fn a_marker_that_is_only_talked_about_is_no_refused_code() {
    let good = code(&cup(), "Ada", 0, 24);
    let dates =
        ["12/03/2026, 09:15 - Ben: ok", "[26.12.2026 10:00] Ms Pappas", "2026-12-26T10:00:00Z", "20:00", "1 May", ""];
    for date in dates {
        for gap in ["", " ", "\n", ".\r\n", ","] {
            let scoring = marked(&cup(), format!("{good} It starts with RPR{gap}{date}"));
            assert_eq!((scoring.batch.size, scoring.refusals), (1, vec![]), "{gap}{date}");
        }
    }
    for broken in [good[..30].to_owned(), good.to_lowercase(), good.replace("RPR2000", "RPR2x00")] {
        assert_eq!(marked(&cup(), &broken).refusals.len(), 1, "{broken}");
    }
}

#[test]
fn a_refused_code_is_listed_until_its_pupil_counts() {
    let [ada, other_ada, ben] = [("Ada", 0), ("Ada", 1), ("Ben", 0)].map(|(name, team)| code(&cup(), name, team, 24));
    let mut scoring = marked(&cup(), [&ada[..60], &other_ada[..60], &ben[..16]].join("\n"));
    let mut listed_after = |text: &str| {
        scoring.take(text).unwrap();
        scoring.work(usize::MAX);
        scoring.open_refusals().iter().map(|refusal| (refusal.nickname.clone(), refusal.team)).collect::<Vec<_>>()
    };
    let named = |team| (Some("Ada".to_owned()), Some(team));
    assert_eq!(listed_after(&code(&cup(), "ADA", 0, 54)), [(None, None), named(1)]);
    assert_eq!(listed_after(&ben), [named(1)]);
}

#[test]
fn a_pupils_best_code_is_found_by_team_and_nickname() {
    let rounds = [("Ana", 0, 2), ("Ana", 0, 70), ("Ana", 1, 54)]
        .map(|(name, team, reaction)| code(&cup(), name, team, reaction));
    let mut kept = Vec::new();
    for code in &rounds {
        Entry::decode(code).unwrap().keep_best(&cup(), &mut kept);
    }
    let best = |team| {
        let asker = Entry { nickname: "ANA".to_owned(), team, contest: cup().id, ..Entry::default() };
        asker.best_in(&kept).map(|entry| entry.encode().unwrap())
    };
    assert_eq!([0, 1, 2].map(best), [Some(rounds[0].clone()), Some(rounds[2].clone()), None]);
}

#[test]
fn a_second_child_with_one_nickname_gets_a_free_one_for_the_same_round() {
    let mut kept = vec![code(&cup(), "Ana", 0, 24), code(&cup(), "ANA 2", 0, 24), code(&cup(), "Ana 3", 1, 24)];
    let played = Entry::decode(&code(&cup(), "Ana", 0, 70)).unwrap();
    let namesake = played.for_namesake(&kept);
    assert_eq!((namesake.nickname.as_str(), namesake.replay(&cup())), ("Ana 3", played.replay(&cup())));
    namesake.keep_best(&cup(), &mut kept);
    assert_eq!(nicknames(&marked(&cup(), kept.concat())), ["Ana", "ANA 2", "Ana 3", "Ana 3"]);

    let long = code(&cup(), &"W".repeat(24), 0, 24);
    let namesake = Entry::decode(&long).unwrap().for_namesake(&[long]);
    assert_eq!(Entry::decode(&namesake.encode().unwrap()).unwrap().nickname, "W".repeat(20) + " 2");
}

#[test]
fn a_code_whose_capitals_were_changed_is_listed_as_altered_until_it_comes_again() {
    for reaction in 20..40 {
        let good = code(&cup(), "Ada", 0, reaction);
        for changed in [good.to_uppercase(), good.to_lowercase()] {
            let mut scoring = marked(&cup(), &changed);
            let listed: Vec<_> = scoring.open_refusals().iter().map(|refusal| say(&refusal.explain())).collect();
            assert_eq!(listed, ["This code has been changed. Ask for it again."], "{changed}");
            scoring.take(&good).unwrap();
            scoring.work(usize::MAX);
            assert_eq!((scoring.marks.len(), scoring.open_refusals().len()), (1, 0), "{changed}");
        }
    }
}

#[test]
fn a_pdf_or_a_picture_is_refused_as_what_it_is() {
    let files: [(&[u8], &str); 4] = [
        (b"%PDF-1.7 RPR2000abcdefghijklmnopq", "This is a PDF file"),
        (include_bytes!("../../assets/icons/icon-192.png"), "This is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF", "This is a picture"),
        (b"\0\0\0\x18ftypheic", "This is a picture"),
    ];
    for (file, why) in files {
        let said = say(&Scoring::new(cup()).take_file(file).unwrap_err());
        assert!(said.starts_with(why), "{said}");
    }
}
