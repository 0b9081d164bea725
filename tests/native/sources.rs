//! Reads the project's own files, for the tests that hold its source to a rule.

use regex::Regex;
use std::fs;
use std::path::Path;

pub struct Source {
    /// From the project's root, with forward slashes.
    pub path: String,
    pub text: String,
}

/// The files with this extension at or under a path of the project.
pub fn sources(path: &str, extension: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut found, mut unread) = (Vec::new(), vec![root.join(path)]);
    while let Some(path) = unread.pop() {
        if path.is_dir() {
            unread.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|own| own == extension) {
            let text = fs::read_to_string(&path).unwrap();
            found.push(Source { path: path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/"), text });
        }
    }
    assert!(!found.is_empty(), "{path} has no .{extension} files");
    found
}

/// Every page and template.
pub fn markup() -> Vec<Source> {
    sources("www", "html").into_iter().chain(sources("index.html", "html")).collect()
}

/// The pattern's first group, wherever it matches.
pub fn matches(pattern: &str, text: &str) -> Vec<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

/// The same over many files, each match with its file's path.
pub fn matches_in(pattern: &str, files: &[Source]) -> Vec<(String, String)> {
    let regex = Regex::new(pattern).unwrap();
    let in_file = |file: &Source| -> Vec<_> {
        regex.captures_iter(&file.text).map(|found| (file.path.clone(), found[1].to_owned())).collect()
    };
    files.iter().flat_map(in_file).collect()
}

/// The names in every `choices!` enum with this name. It reads the source, since `src/web` has no native build.
pub fn names_in_enum(name: &str, files: &[Source]) -> Vec<(String, String)> {
    let bodies = matches_in(&format!(r"enum {name} \{{([^}}]*)\}}"), files);
    let names = |(path, body): (String, String)| {
        matches(r#"= "([^"]+)""#, &body).into_iter().map(move |name| (path.clone(), name))
    };
    bodies.into_iter().flat_map(names).collect()
}
