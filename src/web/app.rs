//! The owner of all state. It opens screens, passes messages to them, and asks for frames.

use super::context::Context;
use super::course::Course;
use super::inbox::Message;
use super::loading::{Loading, Part, Resume, part};
use super::platform::embed::{self, Command};
use super::platform::frame::Frames;
use super::platform::{canvas, dom::Node, files, fullscreen, input, keyboard, page, parts, slider, words};
use super::screen::{Next, Opener, Screen};
use super::{arena, badges, designer, hunt, lobby, menu, pet, players, reading, settings, shell, shop};
use crate::arcade::files::LARGEST;
use crate::arcade::route::Route;
use crate::arcade::sound::Sound;
use crate::arcade::text::Phrase;
use crate::games::arena::Mode;
use gloo_events::EventListener;

pub struct App {
    cx: Context,
    route: Route,
    /// Empty only until the first screen opens, and while one screen replaces another.
    screen: Option<Box<dyn Screen>>,
    loading: Loading,
    frames: Frames,
    /// The store's revision when the page was last drawn.
    revision: u32,
    /// Waits for a picked file to be read.
    reading: Option<EventListener>,
    /// The language that is loading was picked by hand.
    picked_language: bool,
    _listeners: Vec<EventListener>,
}

impl App {
    pub fn new() -> Self {
        let mut app = Self {
            cx: Context::new(),
            route: Route::Lobby,
            screen: None,
            loading: Loading::new(),
            frames: Frames::new(),
            revision: 0,
            reading: None,
            picked_language: false,
            _listeners: input::listen().into_iter().chain(canvas::listen()).chain(slider::listen()).collect(),
        };
        keyboard::ask_layout();
        Node::root().flag("data-embed", app.cx.options.embed);
        app.follow_address();
        app
    }

    pub fn handle(&mut self, message: Message) {
        match self.loading.handle(&message) {
            Some(Resume::FollowAddress) => self.follow_address(),
            // The player has begun a round while waiting.
            Some(Resume::Go(_)) if self.screen.as_ref().is_some_and(|screen| screen.has_round_at_stake()) => {}
            Some(Resume::Go(route)) => self.go(route, None),
            Some(Resume::Stay) if self.screen.is_none() => self.go(Route::Lobby, None),
            Some(Resume::Stay) => page::replace_hash(&self.hash_of(self.route)),
            None => {}
        }
        match &message {
            Message::Frame(now) => {
                let elapsed = self.frames.arrived(*now);
                for button in self.cx.gamepads.poll() {
                    input::note_device("gamepad");
                    if !self.pass(&Message::Button(button)) {
                        menu::navigate(button);
                    }
                }
                self.pass(&Message::Elapsed(elapsed));
            }
            // The links lie beside the field, so a near miss only pauses.
            Message::Follow(_) if self.screen.as_ref().is_some_and(|screen| screen.has_round_at_stake()) => {
                self.pass(&Message::Host(Command::Pause(true)));
            }
            Message::Follow(hash) => {
                self.cx.audio.wake();
                self.cx.play(Sound::Click);
                self.go(Route::parse(hash).unwrap_or(Route::Lobby), None);
            }
            Message::Address if self.screen.is_some() && page::hash() == self.hash_of(self.route) => {
                self.loading.stop()
            }
            Message::Address => self.follow_address(),
            Message::Part(_) => {}
            Message::Action(name, _) if name.ends_with("-loading") => {}
            Message::Action(name, _) if name == "mute" => {
                shell::toggle_sound(&mut self.cx);
                self.draw_all();
            }
            Message::Action(name, _) if name == "fullscreen" => fullscreen::toggle(),
            Message::Changed(name, code) if name == "language" => {
                self.picked_language = true;
                words::prefer(code, "");
            }
            Message::Language { loaded } => {
                let before = words::language();
                words::reload();
                if std::mem::take(&mut self.picked_language) && *loaded {
                    self.cx.keep_language();
                }
                if before != words::language() {
                    ["toast", "announcer"].into_iter().for_each(|id| Node::by_id(id).clear());
                }
                if !loaded {
                    self.cx.toast(Phrase::new("language.failed"));
                }
                self.pass(&message);
                self.draw_all();
            }
            Message::Closing => {
                self.pass(&message);
                self.cx.course.iter_mut().for_each(Course::finish);
            }
            Message::Stored | Message::Redraw => {
                self.cx.store.retry();
                if matches!(message, Message::Stored) {
                    self.cx.store.drop_spare_guest(&self.cx.player);
                }
                self.cx.refresh();
                self.pass(&message);
                self.draw_all();
            }
            Message::Repaint => {
                self.pass(&message);
                if let Some(screen) = &mut self.screen {
                    screen.draw(&self.cx);
                }
            }
            Message::Host(Command::Open(route)) => self.go(*route, None),
            Message::Host(Command::Mute(muted)) => {
                self.cx.audio.set_muted(*muted);
                self.draw_all();
            }
            Message::FilePicked => self.reading = files::read_picked(LARGEST),
            Message::Due("toast") => Node::by_id("toast").clear(),
            Message::Hidden => {
                self.pass(&message);
                self.cx.store.retry();
                self.cx.refresh();
            }
            _ => {
                if input::is_gesture(&message) {
                    self.cx.audio.wake();
                }
                let had_focus = matches!(message, Message::Action(..)) && has_focus();
                self.pass(&message);
                // A button such as Delete or Undo goes away as it acts.
                if had_focus && !has_focus() {
                    self.screen.iter().for_each(|screen| screen.view().rest_focus());
                }
            }
        }
        let moving = self.screen.as_ref().is_some_and(|screen| screen.is_moving());
        Node::root().flag("data-mid-round", self.screen.as_ref().is_some_and(|screen| screen.is_mid_round()));
        self.frames.want(self.cx.gamepads.are_connected(&message) || moving);
    }

    /// Tells whether the screen had a use for the message.
    fn pass(&mut self, message: &Message) -> bool {
        let Some(screen) = &mut self.screen else { return false };
        let next = screen.handle(&mut self.cx, message);
        let used = !matches!(next, Next::Ignore);
        match next {
            Next::Go(route) => self.go(route, None),
            Next::Open(route, opener) => self.go(route, Some(opener)),
            _ if self.revision != self.cx.store.revision() => self.draw_all(),
            Next::Draw => screen.draw(&self.cx),
            Next::Ignore => {}
        }
        used
    }

    fn follow_address(&mut self) {
        // A page such as `designer/` names the route that it opens with.
        let hash =
            Some(page::hash()).filter(|hash| !hash.is_empty()).unwrap_or_else(|| Node::root().attribute("data-home"));
        self.cx.school.follow(&hash);
        let route = self.openable(Route::parse(&hash).unwrap_or(Route::Lobby));
        let first = self.screen.is_none();
        let is_shared = self.cx.options.shared && !self.cx.has_fixed_player();
        let asks_who = first && is_shared && !matches!(route, Route::Players | Route::Carry);
        if self.loading.must_wait(part_of(route), Resume::FollowAddress)
            || asks_who && self.loading.must_wait(part_of(Route::Players), Resume::FollowAddress)
        {
            return;
        }
        // An address that was typed has no way back but the lobby.
        if !self.cx.trail.contains(&route) {
            (self.route, self.cx.trail) = (route, Vec::new());
        }
        if route.has_code() {
            Route::code_in(&hash).clone_into(&mut self.cx.link_code);
        }
        if !page::hash().is_empty() {
            page::replace_hash(&self.hash_of(route));
        }
        self.open(route, None);
        if asks_who {
            self.open(Route::Players, None);
        }
        if first {
            Node::root().flag("data-ready", true);
            embed::ready();
            parts::prefetch_all();
        }
    }

    fn go(&mut self, route: Route, opener: Option<Opener>) {
        let route = if opener.is_some() { route } else { self.openable(route) };
        // The first screen always opens from the address.
        if self.screen.is_none() {
            page::replace_hash(&self.hash_of(route));
            return self.follow_address();
        }
        if opener.is_none() && self.loading.must_wait(part_of(route), Resume::Go(route)) {
            return;
        }
        // Back from a run leads to the menu, not to the form that started it. In an embed, Back is the host's.
        if opener.is_some() && self.route.is_form() || route == self.route || self.cx.options.embed {
            page::replace_hash(&self.hash_of(route));
        } else {
            page::push_hash(&self.hash_of(route));
        }
        self.open(route, opener);
    }

    fn hash_of(&self, route: Route) -> String {
        self.cx.school.hash(route, &self.cx.link_code)
    }

    /// Where an address alone leads.
    fn openable(&self, route: Route) -> Route {
        let games = &self.cx.options.games;
        match route {
            _ if route.title().is_some_and(|title| !games.contains(&title)) => Route::Lobby,
            Route::Players | Route::Carry if self.cx.has_fixed_player() => Route::Lobby,
            _ => route.afresh(),
        }
    }

    fn open(&mut self, route: Route, opener: Option<Opener>) {
        self.loading.stop();
        let first = self.screen.is_none();
        if let Some(mut old) = self.screen.take() {
            old.handle(&mut self.cx, &Message::Leaving);
        }
        if first || route == Route::Lobby {
            self.cx.has_lobby = !self.cx.options.embed || route == Route::Lobby;
        }
        let left = std::mem::replace(&mut self.route, route);
        let left = self.openable(left);
        let trail = &mut self.cx.trail;
        trail.extend((left != Route::Carry).then_some(left));
        trail.truncate(trail.iter().position(|&earlier| earlier == route).unwrap_or(trail.len()));
        self.cx.refresh();
        let screen = match (opener, part_of(route)) {
            (Some(opener), _) => opener(&mut self.cx),
            (None, Some(part)) => (part.open)(route, &mut self.cx),
            (None, None) => Box::new(lobby::Lobby::new()),
        };
        self.screen = Some(screen);
        self.draw_all();
        self.screen.iter().for_each(|screen| screen.view().focus_within(screen.view()));
    }

    fn draw_all(&mut self) {
        if self.cx.is_stale() {
            self.cx.refresh();
        }
        self.revision = self.cx.store.revision();
        if let Some(screen) = &mut self.screen {
            shell::draw(&self.cx, screen.view(), screen.is_mid_round());
            screen.draw(&self.cx);
        }
    }
}

fn has_focus() -> bool {
    Node::root().try_find("body :focus").is_some_and(|focused| focused.is_visible())
}

/// `None` for the lobby, which is in the core.
fn part_of(route: Route) -> Option<Part> {
    Some(match route {
        Route::Lobby => return None,
        Route::Hunt | Route::Contest | Route::Logbook => part!(hunt, open_hunt),
        Route::Pet | Route::Album => part!(pet, open_pet),
        Route::Arena
        | Route::ArenaPlay
        | Route::NewGame
        | Route::Endless
        | Route::TwoPlayers
        | Route::LoadGame
        | Route::ArenaOptions
        | Route::ArenaInfo => part!(arena, open_arena),
        Route::Designer | Route::DesignerTest | Route::Level | Route::LevelPlay => part!(designer, open_designer),
        Route::Players | Route::Carry => part!(players, open_players),
        Route::Shop | Route::Badges | Route::Settings | Route::About | Route::Accessibility => part!(menus, open_menus),
    })
}

fn open_hunt(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Contest => Box::new(hunt::HuntScreen::contest(cx)),
        Route::Logbook => Box::new(hunt::Logbook::new(cx)),
        _ => Box::new(hunt::HuntScreen::new(cx)),
    }
}

fn open_pet(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Album => Box::new(pet::Album::new()),
        _ => Box::new(pet::PetScreen::new(cx)),
    }
}

fn open_arena(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::NewGame => Box::new(arena::NewGame::new(cx, Mode::Solo)),
        Route::Endless => Box::new(arena::NewGame::new(cx, Mode::Endless)),
        Route::TwoPlayers => Box::new(arena::NewGame::new(cx, Mode::Duo)),
        Route::LoadGame => Box::new(arena::LoadGame::new(cx)),
        Route::ArenaOptions => Box::new(arena::OptionsScreen::new()),
        Route::ArenaInfo => Box::new(arena::Info::new(cx)),
        _ => Box::new(arena::Title::new()),
    }
}

fn open_designer(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Level | Route::LevelPlay => Box::new(designer::SharedLevel::new(cx)),
        _ => Box::new(designer::Designer::new(cx)),
    }
}

fn open_players(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Carry => Box::new(players::Players::carrying(cx)),
        _ => Box::new(players::Players::new(cx)),
    }
}

fn open_menus(route: Route, cx: &mut Context) -> Box<dyn Screen> {
    match route {
        Route::Shop => Box::new(shop::Shop::new(cx)),
        Route::Badges => Box::new(badges::Badges::new()),
        Route::Settings => Box::new(settings::SettingsScreen::new()),
        Route::Accessibility => Box::new(reading::Reading::new("accessibility")),
        _ => Box::new(reading::Reading::new("about")),
    }
}
