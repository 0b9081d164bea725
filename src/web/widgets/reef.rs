//! The reef behind the litter, which recovers as the litter goes.

use crate::web::platform::assets;
use crate::web::platform::dom::Node;

/// Where each clump of life grows along the sea bed, in the order in which they come back.
const CLUMPS: [f32; 12] = [0.5, 0.28, 0.7, 0.4, 0.9, 0.1, 0.6, 0.8, 0.2, 0.98, 0.02, 0.34];

pub struct Reef {
    scenery: Node,
    /// The clumps that are showing.
    recovered: Option<usize>,
}

impl Reef {
    pub fn new(water: &Node) -> Self {
        let scenery = water.append("scenery");
        for (clump, (index, at)) in scenery.find(".life").rows("picture", CLUMPS.into_iter().enumerate()) {
            clump.set("src", &assets::picture("hunt", &format!("life-{}", index % 5 + 1))).number("--at", at);
        }
        scenery.find(".shoal").set("src", &assets::picture("hunt", "shoal"));
        Self { scenery, recovered: None }
    }

    /// `health` runs from 0 to 1.
    pub fn draw(&mut self, health: f32) {
        let recovered = (health.min(1.0) * CLUMPS.len() as f32).ceil() as usize;
        if self.recovered.replace(recovered) != self.recovered {
            self.scenery.number("--health", recovered as f32 / CLUMPS.len() as f32);
            for (index, clump) in self.scenery.find_all(".life img").iter().enumerate() {
                clump.flag("data-grown", index < recovered);
            }
        }
    }
}
