//! What a pet is seen doing: wandering, blinking, sulking, eating, playing and sleeping.

use super::lcd::Lcd;
use crate::games::choice::Choice;
use crate::games::pet::minigame::{Board, Bubbles, Minigame, Pearls, Step};
use crate::games::pet::{Form, Need, tuning};
use crate::web::platform::dom::Node;

/// Where a body stands in the middle of the pool.
const HOME: (i32, i32) = (16, 6);
/// The middle of the column above each round button.
const LANES: [i32; 3] = [12, 32, 52];
/// An LCD moves in steps, of this many milliseconds.
const STEP: f64 = 125.0;

pub struct Scene {
    lcd: Lcd,
    elapsed: f64,
    /// With the step at which it ends.
    reaction: Option<(Reaction, u32)>,
}

#[derive(Clone, Copy)]
pub enum Reaction {
    Tapped,
    Refuse,
}

impl Scene {
    pub fn new() -> Self {
        Self { lcd: Lcd::new(), elapsed: 0.0, reaction: None }
    }

    pub fn advance(&mut self, ms: f64) {
        self.elapsed += ms;
    }

    pub fn react(&mut self, reaction: Reaction) {
        self.reaction = Some((reaction, self.step() + 7));
    }

    pub fn clear(&mut self) {
        self.lcd.clear();
        self.lcd.stamp("pool", 0, 0);
    }

    pub fn show_on(&self, canvas: &Node) {
        self.lcd.show_on(canvas);
    }

    /// `levels` is in the order of [`Need::ALL`].
    pub fn idle(&mut self, form: Form, levels: [u8; 3]) {
        let step = self.step();
        // There and back, with a rest at each end.
        let lap = (step / 2 % 56) as i32;
        let (dx, mirrored) = (((lap - 28).abs() - 14).clamp(-9, 9), lap >= 28);
        let showing = Need::showing(|need| levels[need as usize]).map(|need| need as usize);
        let is_calling = showing.is_some_and(|need| levels[need] >= tuning::CALLS_AT);
        let reaction =
            self.reaction.filter(|&(_, until)| step < until).map(|(reaction, until)| (reaction, until - step));
        let (face, offset) = match reaction {
            Some((Reaction::Refuse, _)) => ("refusing", (dx + step as i32 % 2 * 2 - 1, 0)),
            Some((Reaction::Tapped, 5..)) => ("surprised", (dx, -3)),
            Some((Reaction::Tapped, _)) => ("happy", (dx, 0)),
            None if is_calling => (if step % 8 < 4 { "calling" } else { "sad" }, (dx, 0)),
            None if let Some(need) = showing => (["hungry", "sleepy", "bored"][need], (dx, 0)),
            None => (if step % 27 == 26 { "blink" } else { "content" }, (dx, 0)),
        };
        self.creature(form, face, offset, mirrored);
        let aside = if dx > 0 { 5 } else { 50 };
        if matches!(reaction, Some((Reaction::Tapped, ..5))) {
            self.lcd.stamp("heart", aside, 6);
        } else if is_calling && step % 8 < 4 {
            self.lcd.stamp("call", aside, 3);
        } else if let Some(need) = showing {
            self.lcd.stamp(["food-0", "moon", "ball-0"][need], aside, 3);
        }
    }

    /// `done` runs from 0 to 1. A Companion's meal names its food, and whether that is the favourite.
    pub fn tend(&mut self, form: Form, need: Need, done: f32, meal: Option<(&str, bool)>) {
        let done = ((done * 6.0) as usize).min(5);
        match need {
            Need::Hunger => {
                self.creature(form, ["eating-0", "eating-1"][done % 2], (-4, 0), true);
                match meal {
                    None => self.lcd.stamp_frame("food", done as u32 / 2, 43, 25),
                    Some((food, _)) if done < 4 => self.lcd.stamp(food, 48 - 2 * done as i32, 24),
                    Some(_) => {}
                }
                if matches!(meal, Some((_, true))) {
                    self.lcd.stamp("heart", 48, 12 - done as i32);
                }
            }
            Need::Boredom => {
                self.creature(form, "happy", (-5, [0, -3, -5, -3, 0, -2][done]), true);
                self.lcd.stamp_frame("ball", done as u32 % 2, 46, [26, 14, 6, 3, 10, 22][done]);
            }
            Need::Sleepiness => self.sleep(form),
        }
    }

    pub fn sleep(&mut self, form: Form) {
        self.creature(form, "asleep", (0, 1), false);
        self.lcd.stamp("moon", 5, 3);
        self.lcd.stamp_frame("zzz", self.step() / 3 % 2, 48, 4);
    }

    /// Below the words of a notice. At a birth, `cracked` tells how far the egg has got.
    pub fn celebrate(&mut self, cracked: Option<bool>) {
        let frame = self.step() / 3 % 2;
        self.lcd.stamp_frame("sparkle", frame, 8, 26);
        self.lcd.stamp_frame("sparkle", 1 - frame, 49, 26);
        if let Some(cracked) = cracked {
            self.lcd.stamp_frame("egg", cracked.into(), 23 + frame as i32, 17);
        }
    }

    pub fn remember(&mut self, form: Form, peaceful: bool) {
        let body = [form.name(), "-0"].concat();
        if peaceful {
            self.lcd.stamp_creature(&body, "peaceful", HOME.0, HOME.1 + 1, false);
            [("halo", 25, 2), ("flower", 6, 28), ("flower", 52, 28)]
                .into_iter()
                .for_each(|(prop, x, y)| self.lcd.stamp(prop, x, y));
        } else {
            self.lcd.stamp_creature(&body, "dead", HOME.0 - 6, HOME.1 + 1, false);
            self.lcd.stamp("grave", 44, 22);
            self.lcd.stamp("cloud", 43, 3);
        }
    }

    pub fn swim_off(&mut self, form: Form) {
        self.creature(form, "happy", (22, 6), true);
        self.lcd.stamp_frame("wave", self.step() / 3 % 2, 0, 32);
    }

    pub fn egg(&mut self) {
        self.lcd.stamp("egg-0", 1, 17);
    }

    pub fn litter(&mut self, pieces: u32) {
        for (index, (x, y)) in [(52, 31), (2, 32), (55, 18), (1, 19)].into_iter().enumerate().take(pieces as usize) {
            self.lcd.stamp_frame("litter", index as u32 % 2, x, y);
        }
    }

    /// A choice above each button, with the pet peeping up at them.
    pub fn offer<'a>(&mut self, form: Form, choices: impl Iterator<Item = &'a str>) {
        self.creature(form, "surprised", (0, [2, 2, 11, 11][form.stage() as usize]), false);
        choices.zip(LANES).for_each(|(choice, lane)| self.lcd.stamp(choice, lane - 6, 3));
    }

    pub fn play(&mut self, form: Form, game: &Minigame) {
        match &game.board {
            Board::Pearls(pearls) => self.pearls(pearls),
            Board::Bubbles(bubbles) => self.bubbles(form, bubbles),
        }
    }

    fn pearls(&mut self, pearls: &Pearls) {
        for place in 0..3_u8 {
            let (mut x, mut y) = (LANES[usize::from(place)] - 7, 19);
            if let Step::Swapping { resting, .. } = pearls.step
                && place != resting
            {
                let (done, to) = ((pearls.clock * 100 / pearls.swap_takes()) as i32, 3 - resting - place);
                x += (LANES[usize::from(to)] - LANES[usize::from(place)]) * done / 100;
                // One goes over and the other under.
                y += done * (100 - done) / 250 * if to > place { -1 } else { 1 };
            }
            let open = pearls.step == Step::Showing || pearls.step == Step::Revealing(place);
            let shows_pearl = place == pearls.pearl && matches!(pearls.step, Step::Showing | Step::Revealing(_));
            self.lcd.stamp(if open || shows_pearl { "shell-open" } else { "shell-shut" }, x, y);
            if shows_pearl {
                self.lcd.stamp("pearl", x + 5, y + 3);
                self.lcd.stamp_frame("sparkle", self.step() / 2 % 2, x + 4, y - 10);
            } else if pearls.step == Step::Asking {
                self.lcd.stamp("star", x + 5, y - 9);
            }
        }
    }

    fn bubbles(&mut self, form: Form, bubbles: &Bubbles) {
        let lane_x = |lane: u8| LANES[usize::from(lane)];
        self.creature(form, "happy", (lane_x(bubbles.lane) - 32, [2, 3, 13, 13][form.stage() as usize]), false);
        for &(lane, lands) in &bubbles.falling {
            let left = lands - bubbles.clock;
            let y = 19 - (left * 26 / tuning::BUBBLE_FALLS) as i32;
            self.lcd.stamp(if left < 6 { "bubble-pop" } else { "bubble" }, lane_x(lane) - 3, y);
        }
    }

    fn step(&self) -> u32 {
        (self.elapsed / STEP) as u32
    }

    fn creature(&mut self, form: Form, face: &str, (dx, dy): (i32, i32), mirrored: bool) {
        let body = format!("{}-{}", form.name(), self.step() / 4 % 2);
        self.lcd.stamp_creature(&body, face, HOME.0 + dx, HOME.1 + dy, mirrored);
    }
}
