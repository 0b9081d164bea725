//! A run in progress: it plays, pauses, saves and ends.

mod advice;
mod dive;
mod hud;
mod narrator;
mod results;
mod soundtrack;
mod stage;
mod steering;

pub use dive::Dive;

use super::level_title;
use crate::arcade::badges::Badge;
use crate::arcade::checksum;
use crate::arcade::comfort::Switch;
use crate::arcade::options::Title;
use crate::arcade::profile::Player;
use crate::arcade::route::Route;
use crate::arcade::run::{Run, SavedRun, Slot};
use crate::arcade::runner::Runner;
use crate::arcade::save::Fault;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::arena::level::Level;
use crate::games::arena::{Arena, Ending, Event, Mode, Phase, Terms};
use crate::games::choice::Choice;
use crate::games::game::{Game, Ticks, seconds};
use crate::web::context::Context;
use crate::web::inbox::Message;
use crate::web::platform::embed::Command;
use crate::web::platform::gamepad::Button;
use crate::web::platform::input::Key;
use crate::web::platform::page;
use crate::web::screen::{Next, Screen, View};
use advice::{Adviser, Devices};
use hud::Readings;
use narrator::Narrator;
use stage::Stage;
use steering::Steering;

/// The picture stands still this long on a hit.
const IMPACT: Ticks = seconds(0.05);

struct Play {
    view: View,
    runner: Runner<Arena>,
    run: Run,
    /// As they were when the screen opened.
    crew: Vec<Player>,
    custom: Option<(Level, Route)>,
    steering: Steering,
    devices: Devices,
    stage: Stage,
    narrator: Narrator,
    /// For the pause panel.
    note: Option<Phrase>,
    shown: Option<Readings>,
    /// The run's clock when it was last loaded or saved.
    saved_at: Ticks,
}

impl Play {
    fn new(cx: &mut Context, Dive { arena, run, note, custom }: Dive) -> Self {
        let view = View::mount("play");
        view.set("data-mode", arena.terms.mode.name()).flag("data-duo", arena.divers.len() == 2);
        view.find(".cheat-mark").show(arena.terms.cheat);
        if let Some((_, from)) = custom {
            view.set("data-back", &from.hash());
            let label = if from == Route::Designer { "designer.return" } else { "back" };
            for way_out in view.find_all("[data-go]") {
                way_out.set("data-go", &from.hash()).set("data-t", label).say(Phrase::new(label));
            }
        }
        let crew: Vec<_> = run.crew.iter().map(|id| cx.store.player(id).unwrap_or_default()).collect();
        let (mut stage, steering, saved_at) = (Stage::new(&view, &crew), Steering::new(crew.len()), arena.clock);
        stage.fit();
        cx.started(Title::Arena);
        let mut runner = Runner::new(arena);
        runner.set_paused(note.is_some());
        Self {
            view,
            runner,
            run,
            crew,
            custom,
            steering,
            devices: Devices::new(),
            stage,
            narrator: Narrator::default(),
            note,
            shown: None,
            saved_at,
        }
    }

    fn advance(&mut self, cx: &mut Context, elapsed_ms: f64) {
        let pace = cx.comfort().pace();
        self.run.assisted |= pace < 1.0;
        let helms = |arena: &Arena| self.steering.helms(arena, &self.stage.painter, &cx.gamepads);
        let events = self.runner.advance(elapsed_ms * pace, helms);
        self.stage.follow(cx, self.runner.game(), &events, elapsed_ms);
        for event in events {
            match event {
                Event::Hit { .. } if cx.is_on(Switch::Freeze) => self.runner.hold(IMPACT),
                Event::LevelBegan => self.autosave(cx),
                _ => {}
            }
        }
        let title = self.title();
        self.narrator.follow(cx, self.runner.game(), title);
        if self.runner.game().outcome().is_some() {
            self.run.finish(&mut cx.store, self.runner.game());
            let cleared_own = self.custom.as_ref().is_some_and(|(_, from)| *from == Route::Designer);
            if cleared_own && !self.runner.game().terms.cheat && self.runner.game().outcome() == Some(Ending::Won) {
                cx.change_me(|me| me.award(Badge::Designer, true));
            }
            cx.finished(Title::Arena, self.runner.game().divers.iter().map(|diver| diver.coins).sum());
        }
    }

    fn set_paused(&mut self, cx: &mut Context, paused: bool) {
        if self.runner.game().outcome().is_some() || paused == self.runner.is_paused() {
            return;
        }
        if !paused && self.stage.painter.pen.is_lost() {
            return;
        }
        self.runner.set_paused(paused);
        self.steering.release();
        self.stage.rest();
        self.note = None;
        if paused { self.autosave(cx) } else { self.stage.room.focus() }
    }

    fn autosave(&mut self, cx: &mut Context) {
        let arena = self.runner.game();
        if matches!(arena.phase, Phase::Sinking(..)) {
            self.run.finish(&mut cx.store, arena);
        } else if std::mem::replace(&mut self.saved_at, arena.clock) != arena.clock && arena.terms.mode != Mode::Custom
        {
            // An autosave that cannot be read is kept, and the Load screen says so.
            self.run.save(&mut cx.store, arena, Slot::Auto, page::now()).ok();
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let note = match self.run.save(&mut cx.store, self.runner.game(), Slot::Saved, page::now()) {
            Ok(()) if cx.store.is_written(&self.run.key(Slot::Saved, self.runner.game().terms)) => "save.done",
            Ok(()) => "save.unwritten",
            Err(Fault::Missing | Fault::Deleted) => "save.no_player",
            Err(Fault::Damaged | Fault::Newer) => "save.kept_unreadable",
        };
        cx.play(if note == "save.done" { Sound::GoodPickup } else { Sound::Refuse });
        self.note = Some(Phrase::new(note));
    }

    /// A new run, at the level that was lost.
    fn retry(&self, cx: &mut Context) -> Next {
        if let Some((level, from)) = &self.custom {
            return Dive::custom(cx, level.clone(), self.crew.len() == 2, *from).begin();
        }
        let arena = self.runner.game();
        let first_level = if arena.outcome() == Some(Ending::Won) { 1 } else { arena.level };
        Dive::fresh(cx, Terms { first_level, ..arena.terms }, self.run.crew.clone()).begin()
    }

    fn key(&mut self, cx: &mut Context, key: &Key) -> Next {
        if self.is_moving() && self.steering.key(key, &cx.me.settings.keys) {
            key.consume();
            // The next frame draws it.
            return Next::Ignore;
        }
        match key.pressed() {
            Some(code) if code == "Escape" || key.shortcut() == Some('p') => self.set_paused(cx, self.is_moving()),
            // A key that was steering a moment ago must not scroll a host's page.
            _ if key.code.starts_with("Arrow") && !key.command && !key.typing => key.consume(),
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn title(&self) -> Phrase {
        let arena = self.runner.game();
        match (&self.custom, arena.terms.mode) {
            (Some((level, _)), _) => Phrase::new("arena.custom_title").with("name", level.name.as_str()),
            (None, Mode::Endless) => Phrase::new("arena.new.endless"),
            (None, _) => level_title(arena.level),
        }
    }

    fn draw_panels(&self, cx: &Context) {
        let arena = self.runner.game();
        if !self.is_moving() {
            self.view.set("data-checksum", &checksum::of_state(arena).to_string());
            self.view.set("data-tick", &self.runner.recording().length.to_string());
        }
        if let Some(ending) = arena.outcome() {
            results::draw(
                &self.view.find("[data-panel=results]"),
                arena,
                ending,
                &self.run,
                &self.crew,
                self.stage.skins[0],
            );
        } else if self.runner.is_paused() {
            let other = cx
                .store
                .read::<SavedRun>(&self.run.key(Slot::Saved, arena.terms))
                .ok()
                .filter(|saved| saved.run.id != self.run.id);
            // A run that is already lost must not replace a good save.
            self.view.find("[data-action=save]").show(!matches!(arena.phase, Phase::Sinking(..)));
            let warning = other.map(|saved| Phrase::new("save.replaces").with("level", saved.level));
            self.view.find("[data-panel=paused] .note").hint(self.note.clone().or(warning));
        }
        let panel = if self.runner.is_paused() { "paused" } else { arena.outcome().map_or("", |_| "results") };
        self.view.show_panel(panel);
    }
}

impl Screen for Play {
    fn view(&self) -> &View {
        &self.view
    }

    fn handle(&mut self, cx: &mut Context, message: &Message) -> Next {
        self.devices.follow(cx, message);
        match message {
            Message::Elapsed(ms) if self.is_moving() => self.advance(cx, *ms),
            Message::Key(key) => return self.key(cx, key),
            Message::Pointer(pointer) if self.is_moving() => {
                self.steering.pointer(pointer, &self.stage.painter, &self.stage.room);
                self.steering.draw_sticks(&self.view);
                return Next::Ignore;
            }
            Message::Action(action, seat) => match action.as_str() {
                "pause" => self.set_paused(cx, self.is_moving()),
                "act" => self.steering.act(seat.parse().unwrap_or(0)),
                "save" => self.save(cx),
                "retry" => return self.retry(cx),
                _ => {}
            },
            Message::Button(Button::Start) if self.is_moving() => self.set_paused(cx, true),
            Message::Button(_) if self.is_moving() => {}
            Message::Host(Command::Pause(paused)) => self.set_paused(cx, *paused),
            Message::Hidden | Message::Blurred | Message::Leaving => self.set_paused(cx, true),
            Message::Redraw => {
                let was_turned = self.stage.painter.is_turned();
                self.stage.fit();
                if self.stage.painter.is_turned() != was_turned {
                    self.set_paused(cx, true);
                }
            }
            Message::Language { .. } => self.shown = None,
            _ => return Next::Ignore,
        }
        Next::Draw
    }

    fn draw(&mut self, cx: &Context) {
        let arena = self.runner.game();
        let readings = Readings::of(arena, &self.stage.painter);
        let moving = self.is_moving();
        if self.shown.as_ref() != Some(&readings) || !moving || self.view.has("data-stopped") {
            let adviser = Adviser::new(&self.crew, &self.devices, &cx.me.settings.keys);
            readings.draw(&self.view, &self.crew, self.title(), &adviser);
            self.shown = Some(readings);
            self.view.flag("data-stopped", !moving);
            self.steering.draw_sticks(&self.view);
            self.draw_panels(cx);
        }
        self.stage.draw(cx, arena, if moving { self.runner.fraction() } else { 1.0 });
    }

    fn is_mid_round(&self) -> bool {
        self.runner.game().outcome().is_none()
    }

    fn is_moving(&self) -> bool {
        self.runner.is_running()
    }
}
