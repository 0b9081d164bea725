//! When each enemy and pickup joins, as pictures on a track that can be dragged along it.

use crate::arcade::games::arena::designer::{Draft, Edit, Setting};
use crate::web::games::arena::paint::Art;
use crate::web::platform::dom::Node;
use crate::web::platform::events::{Phase, Pointer};

/// More would only hide each other. The selected thing always has its marker.
const MOST_MARKERS: usize = 80;
const LANES: usize = 2;

pub struct Timeline {
    track: Node,
    drag: Option<Drag>,
}

/// A marker that shares its second is drawn beside its place, so a drag counts from where it began.
#[derive(Clone, Copy)]
struct Drag {
    pointer: i32,
    /// In the window.
    from: f32,
    second: u16,
}

impl Timeline {
    pub fn new(view: &Node) -> Self {
        Self { track: view.find(".track"), drag: None }
    }

    /// The edits that the pointer asks for, or `None` if it has nothing to do with the timeline.
    pub fn pointer(&mut self, pointer: &Pointer, draft: &mut Draft) -> Option<Vec<Edit>> {
        match (pointer.phase, self.drag.filter(|drag| drag.pointer == pointer.id)) {
            (Phase::Down, _) => {
                draft.selected = pointer.target.closest("[data-thing]")?.attribute("data-thing").parse().ok();
                self.drag =
                    Some(Drag { pointer: pointer.id, from: pointer.at.x, second: draft.selected_thing()?.second });
                Some(Vec::new())
            }
            (Phase::Move, Some(drag)) => {
                let later = (pointer.at.x - drag.from) / self.track.bounds().1.x * f32::from(draft.level().seconds);
                Some(vec![Edit::Set(Setting::Second, (f32::from(drag.second) + later).round() as u16)])
            }
            (Phase::Up, Some(_)) => self.drag.take().map(|_| Vec::new()),
            (_, None) => None,
        }
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    pub fn draw(&self, draft: &Draft) {
        let level = draft.level();
        let joining = level.things.iter().enumerate().filter(|(_, thing)| thing.kind.joins()).enumerate();
        let shown = joining.filter(|&(order, (index, _))| order < MOST_MARKERS || draft.selected == Some(index));
        let mut seconds = Vec::new();
        for (marker, (_, (index, thing))) in self.track.rows("picture", shown) {
            // Those that join together are fanned out.
            let rank = seconds.iter().filter(|&&second| second == thing.second).count();
            seconds.push(thing.second);
            if marker.attribute("data-kind") != thing.kind.name() {
                marker.set("data-kind", thing.kind.name()).set("src", &Art::of(thing.kind).picture());
            }
            marker
                .set("data-thing", &index.to_string())
                .set("draggable", "false")
                .flag("data-selected", draft.selected == Some(index));
            marker.number("--at", f32::from(thing.second) / f32::from(level.seconds));
            marker.number("--lane", (rank % LANES) as f32).number("--fan", (rank / LANES).min(6) as f32);
        }
    }
}
