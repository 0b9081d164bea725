//! The only code that knows a browser.

mod app;
mod arena;
mod badges;
mod context;
mod course;
mod designer;
mod desk;
mod footer;
mod hunt;
mod inbox;
mod loading;
mod lobby;
mod menu;
mod parts;
mod pet;
mod platform;
mod players;
mod qr;
mod reading;
mod recently_deleted;
mod school;
mod screen;
mod settings;
mod shell;
mod shop;

pub fn start() {
    platform::crash::report_panics();
    let mut app = app::App::new();
    inbox::hand_over(Box::new(move |message| app.handle(message)));
}

pub fn start_desk() {
    platform::crash::report_panics();
    let mut desk = desk::Desk::new();
    inbox::hand_over(Box::new(move |message| desk.handle(message)));
}
