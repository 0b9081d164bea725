//! The pictures in `assets/art/arena`, and their sprites with the glow baked in.

use super::{DANGER, FOAM, KELP, Pose};
use crate::games::arena::level::Kind;
use crate::games::arena::tuning::BOSS_PHASES;
use crate::games::arena::{EnemyKind, PadKind, ShotKind};
use crate::games::choice::Choice;
use crate::web::platform::canvas::Canvas;
use crate::web::platform::events::Message;
use crate::web::platform::{assets, input};
use glam::Vec2;
use gloo_events::EventListener;
use std::cell::RefCell;
use web_sys::HtmlImageElement;

/// A sprite is this much wider than its picture, to hold the glow. What lies beyond is too faint to see.
const GLOW_ROOM: f32 = 1.45;

/// A picture's file name, in two parts so that naming one allocates nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Art(pub &'static str, pub &'static str);

pub(super) struct Sprite {
    pub canvas: Canvas,
    /// Half the canvas's width, in whole pixels.
    pub half: f32,
}

thread_local! {
    /// Decoded once for the whole visit.
    static IMAGES: RefCell<Vec<(Art, HtmlImageElement, EventListener)>> = const { RefCell::new(Vec::new()) };
}

impl Art {
    pub fn of(kind: Kind) -> Self {
        match kind {
            Kind::Exit => Self("exit-", "open"),
            Kind::Pad(PadKind::Fast) => Self("pad-", "fast"),
            Kind::Pad(PadKind::Slow) => Self("pad-", "slow"),
            Kind::Enemy(EnemyKind::Boss) => Self::boss(0),
            _ => Self("", kind.name()),
        }
    }

    pub fn shot(shot: ShotKind) -> Self {
        Self("shot-", shot.name())
    }

    pub fn boss(phase: usize) -> Self {
        Self("boss-", ["1", "2", "3"][phase])
    }

    /// An address for an `<img>`.
    pub fn picture(self) -> String {
        assets::picture("arena", &[self.0, self.1].concat())
    }

    /// Starts decoding every hazard, so that none is ever invisible for a frame.
    pub fn prepare_hazards() {
        for &kind in EnemyKind::ALL {
            Self::of(Kind::Enemy(kind)).image();
        }
        for &shot in ShotKind::ALL {
            Self::shot(shot).image();
        }
        for phase in 0..BOSS_PHASES as usize {
            Self::boss(phase).image();
        }
    }

    /// `None` until the picture has loaded, which triggers a redraw. `width` is in pixels.
    pub(super) fn bake(self, width: f32, pose: Pose) -> Option<Sprite> {
        let image = self.image()?;
        let size = Vec2::new(width, width * image.natural_height() as f32 / image.natural_width() as f32);
        let glow = self.glow();
        // Transparent pixels cost time too, so keep the sprite small. Only glowing sprites are baked rotated.
        let half = (width * if glow.is_some() { GLOW_ROOM } else { 1.05 } / 2.0).round();
        let sprite = Canvas::spare(Vec2::splat(2.0 * half));
        if let Some(glow) = glow {
            sprite.set_shadow_color(glow);
            sprite.set_shadow_blur(f64::from(width) * 0.22);
        }
        pose.apply(&sprite, Vec2::splat(half));
        let [x, y, width, height] = [-size.x / 2.0, -size.y / 2.0, size.x, size.y].map(f64::from);
        sprite.draw_image_with_html_image_element_and_dw_and_dh(&image, x, y, width, height).ok()?;
        Some(Sprite { canvas: sprite, half })
    }

    fn glow(self) -> Option<&'static str> {
        match (self.0, Kind::named(self.1)) {
            ("shot-" | "boss-", _) | ("", Some(Kind::Enemy(_))) => Some(DANGER),
            ("", Some(Kind::Pickup(kind))) if kind.is_good() => Some(KELP),
            ("sub-", _) => Some(FOAM),
            _ => None,
        }
    }

    fn image(self) -> Option<HtmlImageElement> {
        IMAGES.with_borrow_mut(|images| {
            if let Some((_, image, _)) = images.iter().find(|(art, ..)| *art == self) {
                return (image.complete() && image.natural_width() > 0).then(|| image.clone());
            }
            let image = HtmlImageElement::new().ok()?;
            let loaded = input::on(&image, "load", |_| Some(Message::Repaint));
            image.set_src(&self.picture());
            images.push((self, image, loaded));
            None
        })
    }
}
