//! Clean Coast: what pays, what a round scores, and that contests and challenges replay it.

use crate::support::cases;
use rockpool::arcade::contest::Contest;
use rockpool::arcade::contest::entry::Entry;
use rockpool::arcade::games::hunt::grade;
use rockpool::arcade::learning::question::{self, Question};
use rockpool::arcade::learning::question_sheet;
use rockpool::arcade::session::Runner;
use rockpool::games::beach::{BeachItem, EUROPE};
use rockpool::games::choice::Choice;
use rockpool::games::game::{Game, SECOND, Ticks, seconds};
use rockpool::games::hunt::bot::{Bot, Judgement, Style};
use rockpool::games::hunt::coast::{Break, Source};
use rockpool::games::hunt::{Event, Hunt, Input, Kind, Length, Mode, Setup};
use rockpool::games::rng::Rng;
use std::collections::BTreeSet;

const FAST: Ticks = seconds(0.4);
const SLOW: Ticks = seconds(2.0);

fn start(seed: u64) -> Hunt {
    Hunt::start(Setup::new(Mode::Coast, Length::Minute), seed)
}

fn play(seed: u64, reaction: Ticks, judgement: Judgement) -> Hunt {
    let (mut hunt, mut bot) = (start(seed), Bot::new(Style::Careful(reaction), !seed));
    bot.judgement = judgement;
    while hunt.outcome().is_none() {
        hunt.tick(bot.act(&hunt));
    }
    hunt
}

fn idle_until_break(hunt: &mut Hunt) -> Vec<BeachItem> {
    let mut poured = Vec::new();
    while !hunt.is_waiting() {
        for event in hunt.tick(Input::Wait) {
            if let Event::Appeared(item) = event
                && let Kind::Beach(kind) = item.kind
            {
                poured.push(kind);
            }
        }
    }
    poured
}

#[test]
fn fixing_the_worst_sources_ends_30_percent_cleaner_than_fixing_any() {
    for knows in [0, 50, 100] {
        let total = |fixes_worst| -> u32 {
            (0..100).map(|seed| play(seed, FAST, Judgement { knows, fixes_worst }).tally.score()).sum()
        };
        let (worst, any) = (total(true), total(false));
        assert!(worst * 100 >= any * 130, "knowing {knows}%: {worst} against {any}");
    }
}

#[test]
fn a_slow_tapper_who_judges_well_beats_a_fast_one_who_guesses() {
    for seed in cases(40, 1000) {
        let guesser = play(seed, FAST, Judgement { knows: 33, fixes_worst: false });
        assert!(play(seed, SLOW, Judgement::PERFECT).tally.score() > guesser.tally.score(), "seed {seed}");
    }
}

#[test]
fn any_source_can_be_the_worst_and_it_sends_the_most() {
    let mut seen = BTreeSet::new();
    for seed in 0..40 {
        let mut hunt = start(seed);
        let (poured, worst) = (idle_until_break(&mut hunt), hunt.coast.unwrap().worst());
        let from = |source: Source| poured.iter().filter(|&&item| Source::of(item) == source).count();
        assert!(Source::ALL.iter().all(|&other| other == worst || from(other) + 5 < from(worst)), "seed {seed}");
        seen.insert(worst);
    }
    assert_eq!(seen.len(), Source::ALL.len());
}

#[test]
fn over_many_rounds_the_litter_is_europes() {
    let poured: Vec<_> = (0..600).flat_map(|seed| idle_until_break(&mut start(seed))).collect();
    let all: f64 = EUROPE.iter().map(|&share| f64::from(share)).sum();
    for (item, share) in BeachItem::ALL.iter().zip(EUROPE) {
        let found = poured.iter().filter(|&other| other == item).count() as f64 / poured.len() as f64;
        assert!((found - f64::from(share) / all).abs() < 0.035, "{item:?} is {found}");
    }
}

#[test]
fn a_beachs_own_finds_are_all_that_comes() {
    let mut mix = [0; 16];
    (mix[BeachItem::Can as usize], mix[BeachItem::Net as usize]) = (3, 1);
    let mut hunt = Hunt::start(Setup { beach: Some(mix), ..Setup::new(Mode::Coast, Length::Long) }, 1);
    let poured = idle_until_break(&mut hunt);
    let count = |item| poured.iter().filter(|&&other| other == item).count();
    assert_eq!((count(BeachItem::Can), count(BeachItem::Net), poured.len()), (21, 7, 28));
}

#[test]
fn a_break_has_an_empty_sea_no_clock_and_a_question_before_its_fix() {
    let mut hunt = start(3);
    idle_until_break(&mut hunt);
    assert!(hunt.items.is_empty());
    for input in [Input::Wait, Input::Miss, Input::Fix(Source::Boat)] {
        assert_eq!(hunt.tick(input), []);
    }
    assert_eq!((hunt.clock, hunt.coast.as_ref().unwrap().waits_for), (24 * SECOND, Some(Break::Question)));
    let gain = |is_right| {
        let mut hunt = hunt.clone();
        hunt.tick(Input::Answer(is_right));
        hunt.tick(Input::Answer(true));
        hunt.tick(Input::Fix(hunt.coast.as_ref().unwrap().worst()));
        hunt.tally.score()
    };
    // Half of the litter, for 1,320 of the 1,420 hundredths of a wave that there are, cut by a half or four fifths.
    assert_eq!([gain(false), gain(true)], [2323, 3718]);
}

#[test]
fn a_perfect_round_has_five_questions_and_full_marks() {
    let hunt = play(5, 0, Judgement::PERFECT);
    assert_eq!((hunt.coast.as_ref().unwrap().right_answers, hunt.tally.lost), (5, 0));
    assert_eq!((grade::percent(&hunt, 5), grade::is_whole(&hunt)), (100, true));
}

#[test]
fn the_desk_replays_a_contests_round_whatever_was_tapped() {
    for seed in cases(20, 500) {
        let contest = Contest::in_clean_coast("Coast Cup", "A\nB", seed as u32).unwrap();
        assert_eq!(Contest::decode(&contest.encode()), Some(Ok(contest.clone())));
        let (mut runner, mut rng) = (Runner::new(contest.round(false)), Rng::new(seed));
        while runner.is_running() {
            let hunt = runner.game();
            let newest = hunt.items.last().map_or(Input::Miss, |item| Input::Collect(item.id));
            let decisions = [Input::Answer(rng.percent(50)), Input::Fix(rng.pick(Source::ALL))];
            let input = match (hunt.is_waiting(), rng.percent(3)) {
                (true, _) => rng.pick(&decisions),
                (false, true) => newest,
                (false, false) => Input::Wait,
            };
            runner.step(input);
        }
        let mut entry = Entry { nickname: "Ada".into(), ..Entry::default() };
        entry.record(&contest, runner.recording());
        let replayed = Entry::decode(&entry.encode().unwrap()).unwrap().replay(&contest).unwrap();
        let played = runner.game().tally;
        assert_eq!((replayed.score(), replayed.collected()), (played.score(), played.collected()), "seed {seed}");
        entry.moves.pop();
        assert_eq!(entry.replay(&contest), None, "a round that lacks its last fix");
    }
}

const CONTEST_FIXTURE: &str = "tests/fixtures/coast-contest.txt";

/// Its lines are a contest, a pupil's result and its score, and a teacher's questions as a link carries them.
#[test]
fn the_contest_fixture_keeps_its_score_and_its_questions() {
    let text = std::fs::read_to_string(CONTEST_FIXTURE).unwrap();
    let [contest, result, score, questions] = text.lines().collect::<Vec<_>>()[..] else { panic!("not four lines") };
    let tally = Entry::decode(result).unwrap().replay(&Contest::decode(contest).unwrap().unwrap()).unwrap();
    assert_eq!(tally.score().to_string(), score);
    assert_eq!(question::decode(questions), Some(Ok(fixture_questions())));
}

fn fixture_questions() -> Vec<Question> {
    let own = question_sheet::question("Πού;", &["Θάλασσα", "Στεριά"], "B", "Γιατί").unwrap();
    vec![Question::Own(own), Question::Ours(0), Question::Ours(47)]
}

#[test]
#[ignore = "it writes the fixture"]
fn write_the_contest_fixture() {
    let contest = Contest::in_clean_coast("Coast Cup", "Split\nOulu", 7).unwrap();
    let (mut runner, mut bot) = (Runner::new(contest.round(false)), Bot::new(Style::Careful(SLOW), 1));
    while runner.is_running() {
        runner.step(bot.act(runner.game()));
    }
    let mut entry = Entry { nickname: "Aino".into(), team: 1, ..Entry::default() };
    entry.record(&contest, runner.recording());
    let (score, questions) = (runner.game().tally.score().to_string(), question::encode(&fixture_questions()));
    let lines = [contest.encode(), entry.encode().unwrap(), score, questions];
    std::fs::write(CONTEST_FIXTURE, lines.join("\n") + "\n").unwrap();
}
