//! Draws what stands round the field: health, coins, time, and a line of advice.

use super::Action;
use super::advice::{self, Adviser};
use crate::arcade::player::Player;
use crate::arcade::text::Phrase;
use crate::games::arena::enemy::Boss;
use crate::games::arena::level::Kind;
use crate::games::arena::{Arena, PickupKind, tuning};
use crate::games::choice::Choice;
use crate::games::game::SECOND;
use crate::web::games::arena::paint::{Art, Painter};
use crate::web::platform::dom::Node;

/// What the HUD shows. It is drawn only when this changes, which is about once a second.
#[derive(PartialEq)]
pub struct Readings {
    level: u8,
    seconds: u32,
    submarines: Vec<(u32, u32, Option<PickupKind>)>,
    boss_wounds: Option<u32>,
    opening: bool,
    advice: Option<advice::Topic>,
    /// The advice moves up, out of the way of a submarine near the bottom of the screen.
    submarine_is_low: bool,
}

impl Readings {
    pub fn of(arena: &Arena, painter: &Painter) -> Self {
        let field = &arena.field;
        let height = painter.vector(tuning::FIELD).abs().y;
        Self {
            level: arena.level,
            seconds: field.time_left.map_or(field.clock / SECOND, |left| left.div_ceil(SECOND)),
            submarines: arena
                .submarines
                .iter()
                .map(|submarine| (submarine.health, submarine.coins, submarine.held))
                .collect(),
            boss_wounds: field.boss().map(|boss| boss.wounds),
            opening: field.clock < 5 * SECOND / 2,
            advice: advice::topic(arena),
            submarine_is_low: painter.point(arena.submarines[0].body.at).y > 0.68 * height,
        }
    }

    pub fn draw(&self, view: &Node, players: &[Player], title: Phrase, adviser: &Adviser) {
        view.find("#level").say(self.level);
        view.find("#time-left").say(self.seconds);
        for (seat, node) in view.find_all(".seat").iter().enumerate() {
            node.show(seat < self.submarines.len());
            let (Some(&(health, coins, held)), Some(player)) = (self.submarines.get(seat), players.get(seat)) else {
                continue;
            };
            let meter = node.find("[role=meter]");
            meter.meter(health, tuning::FULL_HEALTH).flag("data-low", health <= 30);
            meter.find("span").say(health);
            if players.len() > 1 {
                meter.label(&Phrase::new("arena.health_of").with("name", player.shown_name()));
                node.find(".name").say(player.shown_name());
            }
            node.find(".coins").say(coins);
            let button = node.control(Action::Act);
            let power = held.map(|kind| Phrase::new("arena.use").with("power", Phrase::of("thing", kind.name())));
            button.flag("data-held", held.is_some()).label(&power.unwrap_or_else(|| Phrase::new("arena.no_power")));
            let picture = button.find("img");
            picture.show(held.is_some());
            if let Some(kind) = held {
                picture.set("src", &Art::of(Kind::Pickup(kind)).picture());
            }
        }
        let boss = view.find(".boss-bar");
        boss.show(self.boss_wounds.is_some());
        boss.meter(Boss::WOUNDS_TO_BEAT.saturating_sub(self.boss_wounds.unwrap_or(0)), Boss::WOUNDS_TO_BEAT);
        view.find(".banner").flag("data-shown", self.opening).say(title);
        let holders: Vec<_> = (0..self.submarines.len()).filter(|&seat| self.submarines[seat].2.is_some()).collect();
        let advice = self.advice.map(|topic| adviser.on(topic, &holders)).unwrap_or_default();
        view.find(".advice").flag("data-high", self.submarine_is_low).say(advice.as_str());
        view.find(".playfield").label(&adviser.field());
    }
}
