//! Draws the end of a run: what ended it, and what it earned.

use crate::arcade::profile::{Board, Player};
use crate::arcade::run::Run;
use crate::arcade::text::Phrase;
use crate::games::arena::{Arena, Ending, Mode};
use crate::games::game::SECOND;
use crate::web::arena::help;
use crate::web::arena::paint::Art;
use crate::web::parts::draw_verdict;
use crate::web::platform::dom::Node;

/// `crew` is as it was when the run began, before its coins could count as anyone's best.
pub fn draw(panel: &Node, arena: &Arena, ending: Ending, run: &Run, crew: &[Player], skin: Art) {
    let (terms, custom) = (arena.terms, arena.terms.mode == Mode::Custom);
    let (heading, art, cause, tip) = match ending {
        Ending::Won if custom => ("result.cleared", skin, None, None),
        Ending::Won => ("result.won", skin, Some(Phrase::new("result.ending")), None),
        Ending::Lost(danger) => {
            let (art, key) = help::identify(danger);
            let cause = Phrase::new("result.cause").with("thing", Phrase::of("thing", &key));
            ("result.lost", art, Some(cause), Some(Phrase::of("help", &key)))
        }
    };
    panel.flag("data-won", ending == Ending::Won);
    panel.find("h2").say(Phrase::new(heading));
    panel.find(".cause img").set("src", &art.picture());
    panel.find(".cause b").hint(cause);
    panel.find(".cause small").hint(tip);
    panel.find(".level").show(matches!(terms.mode, Mode::Solo | Mode::Duo)).find("dd").say(arena.level);
    panel.find(".time").say(Phrase::new("seconds").with("count", arena.clock / SECOND));

    let board = Board::Arena(terms.mode, terms.difficulty);
    let earners = crew.iter().zip(&arena.divers).filter(|_| terms.earns_coins());
    for (row, (player, diver)) in panel.find(".earnings").rows("earning", earners) {
        row.find(".name").say(player.shown_name());
        // A loaded run has paid some or all of its coins before.
        let pattern = if player.paid.contains_key(run.id.as_str()) { "number" } else { "plus" };
        row.find(".coins").say(Phrase::new(pattern).with("count", diver.coins));
        draw_verdict(
            row.find(".verdict").show(terms.earns_high_score()),
            player.best(board),
            diver.coins,
            run.assisted,
        );
    }
    let note = match () {
        () if terms.cheat => Some("result.cheat"),
        () if custom => Some("result.custom"),
        () if !terms.earns_high_score() => Some("result.late_start"),
        () => run.assisted.then_some("assisted"),
    };
    panel.find(".note").hint(note.map(Phrase::new));
    panel.find("[data-action=retry]").say(Phrase::new(if ending == Ending::Won { "again" } else { "retry" }));
}
