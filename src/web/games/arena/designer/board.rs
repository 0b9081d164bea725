//! The canvas on which things are placed and dragged, by pointer or by keys.

use super::picture;
use super::tool::Tool;
use crate::arcade::games::arena::designer::{Draft, Edit, GRID, Handle, Setting, snapped, thing_at};
use crate::arcade::text::Phrase;
use crate::games::arena::level::{Look, Point, Problem, Thing};
use crate::games::arena::tuning::FIELD;
use crate::web::games::arena::paint::Painter;
use crate::web::platform::dom::Node;
use crate::web::platform::events::{KeyEvent, Phase, Pointer};
use glam::Vec2;

/// In CSS pixels: how near a press must be to a handle, and how far it must move to be a drag.
const TOUCH_REACH: f32 = 22.0;
const MOUSE_REACH: f32 = 12.0;
const TOUCH_SLOP: f32 = 8.0;
const MOUSE_SLOP: f32 = 4.0;
/// How far an arrow key moves a thing with the grid off.
const FINE_STEP: f32 = 2.0;

pub struct Board {
    pub tool: Tool,
    pub snaps: bool,
    view: Node,
    canvas: Node,
    painter: Painter,
    /// Where the tool would place its thing.
    cursor: Option<Vec2>,
    /// What the arrow keys move.
    handle: Handle,
    drag: Option<Drag>,
    /// A tool that the mouse is carrying over from the palette.
    carried: Option<Tool>,
    painted: Option<Painted>,
}

/// All that the picture depends on. Large obstacles are slow to paint, so the same picture is not painted twice.
#[derive(PartialEq)]
struct Painted {
    things: Vec<Thing>,
    look: Look,
    selected: Option<usize>,
    handle: Handle,
    snaps: bool,
    ghost: Option<(Tool, Vec2)>,
    pixels: Vec2,
}

struct Drag {
    pointer: i32,
    /// In the window, until the pointer has moved far enough.
    pressed_at: Option<Vec2>,
    /// From the pointer to the handle, in the field.
    offset: Vec2,
    /// Where it began, if that was only near a handle. Lifted without a drag, it is then a tap on that place.
    beside_handle: Option<Vec2>,
}

impl Board {
    pub fn new(view: &Node) -> Self {
        Tool::fill_palette(&view.find(".palette"));
        let canvas = view.find(".board canvas");
        let (view, painter) = (view.clone(), Painter::new(&canvas));
        Self {
            tool: Tool::Select,
            snaps: true,
            view,
            canvas,
            painter,
            cursor: None,
            handle: Handle::Body,
            drag: None,
            carried: None,
            painted: None,
        }
    }

    /// The edits that the pointer asks for, or `None` if it has nothing to do with the board.
    pub fn pointer(&mut self, pointer: &Pointer, draft: &mut Draft) -> Option<Vec<Edit>> {
        let (at, over) = (self.painter.field_point(pointer.at), pointer.target == self.canvas);
        match (pointer.phase, self.drag.as_mut().filter(|drag| drag.pointer == pointer.id)) {
            (Phase::Down, _) if over => Some(self.press(pointer, at, draft)),
            (Phase::Down, _) => {
                let tile = pointer.target.closest(".palette label").filter(|_| !pointer.touch);
                self.carried = tile.map(|tile| Tool::named(&tile.find("input").attribute("value")));
                None
            }
            (Phase::Move, Some(drag)) => {
                let slop = if pointer.touch { TOUCH_SLOP } else { MOUSE_SLOP };
                drag.pressed_at.take_if(|start| start.distance(pointer.at) > slop);
                let to = drag.pressed_at.is_none().then_some(at + drag.offset);
                Some(to.map(|to| Edit::Drag(self.handle, self.on_grid(to))).into_iter().collect())
            }
            (Phase::Move, None) => {
                let is_free = over && !pointer.touch && thing_at(draft.level(), at, 0.0).is_none();
                let cursor = (is_free && self.carried.unwrap_or(self.tool) != Tool::Select).then(|| self.on_grid(at));
                (std::mem::replace(&mut self.cursor, cursor) != cursor).then(Vec::new)
            }
            (Phase::Up, Some(drag)) => {
                let tapped = drag.pressed_at.and(drag.beside_handle);
                self.drag = None;
                Some(tapped.map(|at| self.tap(at, self.reach(pointer), draft)).unwrap_or_default())
            }
            (Phase::Up, None) => self.carried.take().filter(|_| over).map(|tool| tool.edits(self.on_grid(at))),
        }
    }

    pub fn end_drag(&mut self) {
        self.drag = None;
    }

    /// A press takes hold of the nearest handle in reach, or else of what it taps.
    fn press(&mut self, pointer: &Pointer, at: Vec2, draft: &mut Draft) -> Vec<Edit> {
        let reach = self.reach(pointer);
        let nearest = draft.selected_thing().and_then(|thing| {
            let handles = Handle::all_of(thing).into_iter().map(|handle| (handle, handle.place(thing).distance(at)));
            handles.filter(|&(_, distance)| distance < reach).min_by(|a, b| a.1.total_cmp(&b.1))
        });
        let mut edits = Vec::new();
        let mut beside_handle = None;
        if let Some((handle, distance)) = nearest {
            let is_on_dot = handle != Handle::Body && distance <= picture::DOT_RADIUS * self.units_per_pixel();
            (self.handle, beside_handle) = (handle, (!is_on_dot).then_some(at));
        } else {
            edits = self.tap(at, reach, draft);
        }
        let offset = draft.selected_thing().map_or(Vec2::ZERO, |thing| self.handle.place(thing) - at);
        self.drag = Some(Drag { pointer: pointer.id, pressed_at: Some(pointer.at), offset, beside_handle });
        self.cursor = None;
        edits
    }

    /// Selects what is there. Only on open water does the tool place anything.
    fn tap(&mut self, at: Vec2, reach: f32, draft: &mut Draft) -> Vec<Edit> {
        self.handle = Handle::Body;
        draft.selected = thing_at(draft.level(), at, if self.tool == Tool::Select { reach } else { 0.0 });
        if draft.selected.is_some() { Vec::new() } else { self.tool.edits(self.on_grid(at)) }
    }

    /// The edits that the key asks for, or `None` if it is not one of the board's.
    pub fn key(&mut self, key: &KeyEvent, draft: &mut Draft) -> Option<Vec<Edit>> {
        if !self.canvas.is_focused() {
            return None;
        }
        let arrows = [("ArrowRight", Vec2::X), ("ArrowLeft", -Vec2::X), ("ArrowDown", Vec2::Y), ("ArrowUp", -Vec2::Y)];
        if let Some((_, arrow)) = arrows.into_iter().find(|(code, _)| *code == key.code) {
            let step = if self.snaps { GRID } else { FINE_STEP } * if key.shift { 5.0 } else { 1.0 };
            return Some(self.nudge(self.painter.field_vector(arrow) * step, draft).into_iter().collect());
        }
        let count = draft.level().things.len();
        match key.code.as_str() {
            "Enter" | "Space" if self.tool != Tool::Select => {
                return Some(self.tool.edits(*self.cursor.get_or_insert(FIELD / 2.0)));
            }
            "Enter" | "Space" => {
                let handles = draft.selected_thing().map(Handle::all_of).unwrap_or_default();
                self.handle =
                    handles.into_iter().skip_while(|&handle| handle != self.handle).nth(1).unwrap_or(Handle::Body);
            }
            _ if key.shortcut() == Some('n') && count > 0 => {
                let step = if key.shift { count - 1 } else { 1 };
                draft.selected = Some(draft.selected.map_or(0, |index| (index + step) % count));
                (self.tool, self.handle) = (Tool::Select, Handle::Body);
            }
            "Escape" => (self.tool, self.handle) = (Tool::Select, Handle::Body),
            _ => return None,
        }
        Some(Vec::new())
    }

    fn nudge(&mut self, step: Vec2, draft: &Draft) -> Option<Edit> {
        if self.tool != Tool::Select {
            self.cursor = Some((self.cursor.unwrap_or(FIELD / 2.0) + step).clamp(Vec2::ZERO, FIELD));
            return None;
        }
        let thing = draft.selected_thing()?;
        if !Handle::all_of(thing).contains(&self.handle) {
            self.handle = Handle::Body;
        }
        let turn = if step.element_sum() > 0.0 {
            Handle::angle_step(thing.kind)
        } else {
            360 - Handle::angle_step(thing.kind)
        };
        Some(match self.handle {
            Handle::Direction => Edit::Set(Setting::Angle, (thing.angle + turn) % 360),
            handle => Edit::Drag(handle, handle.place(thing) + step),
        })
    }

    /// Where the keys have got to, for a screen reader.
    pub fn status(&self, draft: &Draft) -> Phrase {
        let (name, at) = match draft.selected_thing().filter(|_| self.tool == Tool::Select) {
            Some(thing) => (thing.kind.name(), self.handle.place(thing)),
            None => (self.tool.name(), self.cursor.unwrap_or(FIELD / 2.0)),
        };
        describe(name, at.into())
    }

    pub fn draw(&mut self, draft: &Draft, problems: &[Problem]) {
        self.view.choose("tool", self.tool.name());
        let uses_keys = self.canvas.is_focused() && Node::root().attribute("data-input") == "keys";
        self.view.find(".tip").say(Phrase::new(match (self.tool, uses_keys) {
            (Tool::Select, false) => "designer.tip.select",
            (Tool::Select, true) => "designer.tip.select_keys",
            (_, false) => "designer.tip.place",
            (_, true) => "designer.tip.place_keys",
        }));
        let frame = self.view.find(".board .field");
        self.painter.fit(&frame, &self.view.find(".board"));
        let tool = self.carried.unwrap_or(self.tool);
        let ghost = self.cursor.filter(|_| tool != Tool::Select).map(|cursor| (tool, cursor));
        let wanted = Some(Painted {
            things: draft.level().things.clone(),
            look: draft.level().look,
            selected: draft.selected,
            handle: self.handle,
            snaps: self.snaps,
            ghost,
            pixels: self.painter.pen.size(),
        });
        if self.painted == wanted {
            return;
        }
        self.painted = wanted;
        picture::draw_level(&mut self.painter, &frame, draft.level(), self.snaps);
        picture::mark_problems(&self.painter, draft.level(), problems);
        if let Some(thing) = draft.selected_thing() {
            picture::draw_handles(&self.painter, thing, self.handle, self.units_per_pixel());
        }
        if let Some((tool, cursor)) = ghost {
            picture::draw_ghost(&self.painter, tool.art(), cursor);
        }
    }

    /// For when the same picture would come out differently, as with new sprites or words.
    pub fn forget_picture(&mut self) {
        self.painted = None;
    }

    /// In field units.
    fn reach(&self, pointer: &Pointer) -> f32 {
        self.units_per_pixel() * if pointer.touch { TOUCH_REACH } else { MOUSE_REACH }
    }

    fn on_grid(&self, point: Vec2) -> Vec2 {
        let is_turning = self.drag.is_some() && self.handle == Handle::Direction;
        if self.snaps && !is_turning { snapped(point) } else { point }
    }

    fn units_per_pixel(&self) -> f32 {
        FIELD.x / self.canvas.bounds().1.max_element().max(1.0)
    }
}

/// A thing's name and place.
pub fn describe(name: &str, at: Point) -> Phrase {
    Phrase::new("designer.thing_at").with("thing", Phrase::of("thing", name)).with("x", at.x).with("y", at.y)
}
