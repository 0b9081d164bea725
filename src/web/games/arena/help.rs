//! A picture and a line for everything that can be met in the arena.

use super::paint::Art;
use crate::arcade::text::Phrase;
use crate::games::arena::level::Kind;
use crate::games::arena::{BehaviourKind, EnemyKind, Hazard, PadKind, PickupKind, ShotKind};
use crate::games::choice::Choice;
use crate::web::platform::dom::Node;

pub fn draw(help: &Node) {
    let thing = |kind: Kind, danger| (Art::of(kind), kind.name().to_owned(), danger);
    let enemies = EnemyKind::ALL.iter().map(|&kind| {
        thing(
            Kind::Enemy(kind),
            Some(if kind.behaviour() == BehaviourKind::Laser { Hazard::Beam } else { Hazard::Enemy(kind) }),
        )
    });
    let shots = ShotKind::ALL.iter().map(|&shot| (Art::shot(shot), shot_key(shot), Some(Hazard::Shot(shot))));
    let pickup_kinds = |good| {
        let pickup_kinds = PickupKind::ALL.iter().filter(move |pickup_kind| pickup_kind.is_good() == good);
        pickup_kinds.map(move |&pickup_kind| {
            thing(Kind::Pickup(pickup_kind), (pickup_kind == PickupKind::Harm).then_some(Hazard::BadPickup))
        })
    };
    let places = PadKind::ALL.iter().map(|&pad| Kind::Pad(pad)).chain([Kind::Exit]).map(|kind| thing(kind, None));
    let groups: [(&str, Vec<_>); 5] = [
        ("enemies", enemies.collect()),
        ("shots", shots.collect()),
        ("good", pickup_kinds(true).collect()),
        ("bad", pickup_kinds(false).collect()),
        ("places", places.collect()),
    ];
    for (section, (group, entries)) in help.rows("help-group", groups) {
        section.find("h3").say(Phrase::of("group", group));
        for (row, (art, key, danger)) in section.find("ul").rows("help-entry", entries) {
            row.find("img").set("src", &art.picture());
            row.find("b").say(Phrase::of("thing", &key));
            row.find("small").say(Phrase::of("help", &key));
            row.find("i").hint(danger.map(|danger| Phrase::new("help.damage").with("count", danger.damage())));
        }
    }
}

/// A danger's picture, and the last part of its catalog keys.
pub fn identify(danger: Hazard) -> (Art, String) {
    let kind = match danger {
        Hazard::Shot(shot) => return (Art::shot(shot), shot_key(shot)),
        Hazard::Enemy(kind) => Kind::Enemy(kind),
        Hazard::Beam => Kind::Enemy(EnemyKind::Laser),
        Hazard::BadPickup => Kind::Pickup(PickupKind::Harm),
    };
    (Art::of(kind), kind.name().to_owned())
}

pub fn shot_key(shot: ShotKind) -> String {
    [shot.name(), "_shot"].concat()
}
