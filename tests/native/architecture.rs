//! Invariants of the source that the compiler does not hold.

use crate::support::*;
use std::fs;
use std::path::{Path, PathBuf};

/// The files with this extension at or under a path of the project, with their text.
fn sources(path: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let (mut found, mut unread) = (Vec::new(), vec![Path::new(env!("CARGO_MANIFEST_DIR")).join(path)]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            found.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    assert!(!found.is_empty(), "{path} has no .{extension} files");
    found
}

/// Whether the code names a module in a path or in a `use`.
fn imports(code: &str, module: &str) -> bool {
    let code: Vec<_> = code.lines().filter_map(|line| line.split("//").next()).collect();
    code.join(" ").split(';').any(|statement| {
        let words: Vec<_> = statement.split(|c: char| !(c.is_alphanumeric() || "_:".contains(c))).collect();
        let mut paths = words.iter().filter(|word| word.contains("::") || words.contains(&"use"));
        paths.any(|path| path.split("::").any(|part| part == module))
    })
}

#[track_caller]
fn assert_never_imports(path: &str, modules: &[&str]) {
    for (file, code) in sources(path, "rs") {
        for module in modules {
            assert!(!imports(&code, module), "{} imports {module}", file.display());
        }
    }
}

/// The quoted values that follow `opening`.
fn quoted_after<'a>(text: &'a str, opening: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(opening).skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

#[track_caller]
fn assert_keys_exist(files: Vec<(PathBuf, String)>, openings: &[&str]) {
    let mut used = Vec::new();
    for (file, text) in &files {
        used.extend(openings.iter().flat_map(|opening| quoted_after(text, opening)).map(|key| (file, key)));
    }
    assert!(used.len() > 30, "only {} keys were found", used.len());
    used.retain(|(_, key)| !is_in_catalog(key));
    assert!(used.is_empty(), "not in en.json: {used:#?}");
}

#[test]
fn an_import_is_noticed_however_it_is_written() {
    for code in ["use crate::web::dom;", "use crate::{\n games,\n web,\n};", "let x = super::super::web::f();"] {
        assert!(imports(code, "web"), "{code}");
    }
    assert!(!imports("// use crate::web;\nlet web = cobweb::new();", "web"));
}

#[test]
fn games_import_neither_the_arcade_nor_the_browser_floor() {
    assert_never_imports("src/games", &["arcade", "web"]);
}

#[test]
fn no_game_imports_another() {
    assert_never_imports("src/games/hunt", &["arena", "pet"]);
    assert_never_imports("src/games/arena", &["hunt", "pet"]);
    assert_never_imports("src/games/pet", &["arena", "hunt"]);
}

#[test]
fn the_arcade_does_not_import_the_browser_floor() {
    assert_never_imports("src/arcade", &["web"]);
}

#[test]
fn rust_never_writes_markup() {
    for (file, code) in sources("src", "rs") {
        for method in ["inner_html", "outer_html", "insert_adjacent_html"] {
            assert!(!code.contains(method), "{} uses {method}", file.display());
        }
    }
}

#[test]
fn every_key_in_the_code_is_in_the_catalog() {
    assert_keys_exist(sources("src", "rs"), &["Phrase::new("]);
}

#[test]
fn every_key_in_the_markup_is_in_the_catalog() {
    let files = [sources("www", "html"), sources("index.html", "html")].concat();
    assert_keys_exist(files, &["data-t=", "data-label=", "data-tip=", "data-alt=", "data-title="]);
}
