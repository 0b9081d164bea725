//! The palette: what a press on open water does.

use crate::arcade::games::arena::designer::Edit;
use crate::arcade::text::Phrase;
use crate::games::arena::Shape;
use crate::games::arena::level::Kind;
use crate::web::games::arena::paint::Art;
use crate::web::platform::dom::Node;
use glam::Vec2;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Select,
    Place(Kind),
    /// An obstacle that comes with a path.
    Mover,
}

impl Tool {
    fn all() -> impl Iterator<Item = Self> {
        let after = |kind| (kind == Kind::Obstacle(Shape::Cross)).then_some(Self::Mover);
        let kinds = Kind::all().flat_map(move |kind| std::iter::once(Self::Place(kind)).chain(after(kind)));
        std::iter::once(Self::Select).chain(kinds)
    }

    pub fn named(name: &str) -> Self {
        Self::all().find(|tool| tool.name() == name).unwrap_or(Self::Select)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Select => "select",
            Self::Place(kind) => kind.name(),
            Self::Mover => "mover",
        }
    }

    pub fn art(self) -> Art {
        if let Self::Place(kind) = self { Art::of(kind) } else { Art("", self.name()) }
    }

    pub fn edits(self, at: Vec2) -> Vec<Edit> {
        match self {
            Self::Select => Vec::new(),
            Self::Place(kind) => vec![Edit::Place(kind, at)],
            Self::Mover => vec![Edit::Place(Kind::Obstacle(Shape::Block), at), Edit::AddStop],
        }
    }

    pub fn fill_palette(palette: &Node) {
        for (tile, tool) in palette.rows("tool", Self::all()) {
            tile.find("input").set("value", tool.name());
            tile.find("img").set("src", &tool.art().picture());
            tile.find("small").set("data-t", &Phrase::of("thing", tool.name()).key);
        }
        palette.translate();
    }
}
