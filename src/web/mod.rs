//! The only code that knows a browser. Each folder imports only those listed after it:
//! `app` and `desk`, `screens`, `games`, `widgets`, `shell`, `platform`.

mod app;
mod desk;
mod games;
mod platform;
mod screens;
mod shell;
mod widgets;

use platform::{crash, inbox};

pub fn start() {
    crash::report_panics();
    let mut app = app::App::new();
    inbox::hand_over(Box::new(move |message| app.handle(message)));
}

pub fn start_desk() {
    crash::report_panics();
    let mut desk = desk::Desk::new();
    inbox::hand_over(Box::new(move |message| desk.handle(message)));
}
