//! A pet's four life stages and three needs.

use crate::games::choice::choices;

choices! {
    pub enum Stage {
        Baby = "baby",
        Child = "child",
        Teen = "teen",
        Adult = "adult",
    }
}

choices! {
    pub enum Need {
        Hunger = "hunger",
        Sleepiness = "sleepiness",
        Boredom = "boredom",
    }
}
