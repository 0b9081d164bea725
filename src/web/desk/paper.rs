//! What the desk prints: a poster with a QR code, certificates, and the lesson plan.

use crate::arcade::contest::Contest;
use crate::arcade::contest::standings::Standings;
use crate::arcade::school::edition::Edition;
use crate::arcade::text::Phrase;
use crate::web::platform::dom::Node;
use crate::web::platform::{page, words};
use crate::web::widgets::qr;

/// With nothing on the paper, the open tab is what prints.
pub fn print_lesson() {
    print(|_| {});
}

pub fn print_poster(title: &str, link: &str) {
    print(|paper| {
        let poster = paper.append("poster");
        poster.find("h2").say(title);
        poster.find("code").say(link);
        qr::draw(&poster.find(".qr"), link, qr::LONGEST_IN_PRINT);
    });
}

pub fn print_certificates(edition: &Edition, contest: &Contest, standings: &Standings) {
    let credit = [edition.project.title.as_str(), &edition.project.number, &edition.project.funding];
    let credit = credit.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ");
    print(|paper| {
        for (sheet, (rank, mark)) in paper.rows("certificate", &standings.pupils) {
            let deed = Phrase::new("desk.certificate_deed").with("count", mark.tally.collected());
            let place = Phrase::new("desk.certificate_rank").with("score", mark.tally.score()).with("rank", *rank);
            sheet.find("bdi").say(mark.nickname.as_str());
            sheet
                .find(".deed")
                .say(deed.with("team", contest.teams[mark.team].as_str()).with("contest", contest.name.as_str()));
            sheet.find(".place").say(place.with("all", standings.pupils.len()));
            sheet.find(".credit").say(credit.as_str());
            sheet.find("time").say(words::date(page::now()).as_str());
        }
    });
}

/// The paper shows only in print.
fn print(write: impl FnOnce(&Node)) {
    let paper = Node::by_id("paper");
    paper.clear();
    write(&paper);
    page::window().print().ok();
}
