//! Reads a file with the arcade's own reader, and prints what it holds or why it is refused.

use rockpool::arcade::check;
use rockpool::arcade::formats::file::LARGEST;
use std::fs::File;
use std::io::Read;
use std::process::ExitCode;

fn main() -> ExitCode {
    let [_, path] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        eprintln!("Usage: ./arcade check FILE");
        return ExitCode::from(2);
    };
    let mut bytes = Vec::new();
    if let Err(error) = File::open(path).and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes)) {
        eprintln!("Cannot open {}: {error}", path.display());
        return ExitCode::FAILURE;
    }
    let report = check::report(&bytes);
    match &report {
        Ok(lines) => lines.iter().for_each(|line| println!("{}", printable(line))),
        Err(lines) => lines.iter().for_each(|line| eprintln!("{}", printable(line))),
    }
    if report.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// A name in a file must not be able to steer the terminal.
fn printable(line: &str) -> String {
    line.replace(char::is_control, "\u{fffd}")
}
