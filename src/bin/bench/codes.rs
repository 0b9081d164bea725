//! Result codes and answer codes for tests/bench/contest.js to hand in at the teacher's desk.

use rockpool::arcade::contest::Contest;
use rockpool::arcade::contest::entry::Entry;
use rockpool::arcade::learning::question;
use rockpool::arcade::learning::quiz::{Answers, Quiz};
use rockpool::arcade::session::Runner;
use rockpool::games::game::{Ticks, seconds};
use rockpool::games::hunt::bot::{Bot, Style};

/// As JSON: a contest's code, and a code and a score for each of `count` pupils. Also a quiz, and as many answers.
pub fn print(count: u16) {
    let contest = Contest::new("Sea Cup", "Porto\nΒόλος\nİzmir\nGdańsk", 1).expect("the contest was refused");
    let pupils: Vec<_> = (0..count).map(|pupil| play(&contest, pupil)).collect();
    let quiz = Quiz::new("Sea quiz", "Porto\nOulu", &question::to_ask("")).expect("the quiz was refused");
    let answers: Vec<_> = (0..count).map(|number| answer(&quiz, number)).collect();
    let (contest, quiz) = (contest.encode(), quiz.encode());
    println!("{}", serde_json::json!({ "contest": contest, "pupils": pupils, "quiz": quiz, "answers": answers }));
}

/// Each pupil answers before and after.
fn answer(quiz: &Quiz, number: u16) -> String {
    let (pupil, picks) = (number / 2, vec![(number % 3) as u8; quiz.questions.len()]);
    let (nickname, school) = (format!("Pupil {pupil}"), (pupil % 2) as u8);
    Answers { nickname, school, quiz: quiz.id(), is_after: number % 2 == 1, picks }.encode()
}

/// Pupils take from 0.3 to 1.3 s over each piece.
fn play(contest: &Contest, pupil: u16) -> (String, u32) {
    let mut bot = Bot::new(Style::Careful(seconds(0.3) + Ticks::from(pupil % 61)), 1);
    let mut runner = Runner::new(contest.round(false));
    while runner.is_running() {
        runner.step(bot.act(runner.game()));
    }
    let team = pupil % contest.teams.len() as u16;
    let mut entry = Entry { nickname: format!("Pupil {pupil}"), team, ..Entry::default() };
    entry.record(contest, runner.recording());
    (entry.encode().expect("the round is too long for a code"), runner.game().tally.score())
}
