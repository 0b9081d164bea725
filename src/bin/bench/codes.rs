//! Result codes for tests/bench/contest.js to hand in at the teacher's desk.

use rockpool::arcade::contest::Contest;
use rockpool::arcade::contest::entry::Entry;
use rockpool::arcade::session::Runner;
use rockpool::games::game::{Ticks, seconds};
use rockpool::games::hunt::bot::{Bot, Style};

/// As JSON: a contest's code, and a code and a score for each of `count` pupils.
pub fn print(count: u16) {
    let contest = Contest::new("Sea Cup", "Porto\nΒόλος\nİzmir\nGdańsk", 1).expect("the contest was refused");
    let pupils: Vec<_> = (0..count).map(|pupil| play(&contest, pupil)).collect();
    println!("{}", serde_json::json!({ "contest": contest.encode(), "pupils": pupils }));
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
