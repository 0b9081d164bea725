//! Which module of the library imports which. Tests of the architecture build on it.

use crate::sources::{Source, sources};
use std::collections::{BTreeMap, BTreeSet};
use syn::UseTree;
use syn::visit::{self, Visit};

/// The names that lead from the crate's root to a module or an item.
pub type Path = Vec<String>;

/// For each module, the modules that define what it uses.
pub type Imports = BTreeMap<Path, BTreeSet<Path>>;

/// What each name in a `use` stands for, as written.
type Aliases = BTreeMap<String, Path>;

#[derive(Default)]
struct Module {
    aliases: Aliases,
    /// Every path in the file, as written.
    paths: Vec<Path>,
}

/// Whether something that a module re-exports counts as that module's own.
#[derive(Clone, Copy, PartialEq)]
pub enum ReExports {
    Follow,
    StopAt,
}

pub fn of_the_library(re_exports: ReExports) -> Imports {
    let mut files = sources("src", "rs");
    files.retain(|file| !file.path.starts_with("src/bin/"));
    of(&files, re_exports)
}

pub fn of(files: &[Source], re_exports: ReExports) -> Imports {
    let modules: BTreeMap<_, _> = files.iter().map(|file| (module_path(&file.path), Module::read(file))).collect();
    let imports_of = |(path, module): (&Path, &Module)| {
        let visible_aliases = |(other, module): (&Path, &Module)| {
            let is_followed = re_exports == ReExports::Follow || other == path;
            (other.clone(), if is_followed { module.aliases.clone() } else { Aliases::new() })
        };
        let modules = modules.iter().map(visible_aliases).collect();
        let used = module.paths.iter().filter_map(|written| defining_module(&modules, path, written));
        (path.clone(), used.filter(|used| used != path).collect())
    };
    modules.iter().map(imports_of).collect()
}

fn module_path(file: &str) -> Path {
    let names = file.trim_end_matches(".rs").split('/').skip(1);
    names.filter(|name| !["mod", "lib"].contains(name)).map(str::to_owned).collect()
}

/// Follows a path through modules and re-exports. `None` if it leads out of the crate.
fn defining_module(modules: &BTreeMap<Path, Aliases>, from: &Path, written: &[String]) -> Option<Path> {
    let Some((name, rest)) = written.split_first() else { return Some(from.clone()) };
    let next = match name.as_str() {
        "crate" => Vec::new(),
        "self" => from.clone(),
        "super" => from[..from.len() - 1].to_vec(),
        _ => [from.clone(), vec![name.clone()]].concat(),
    };
    if next.is_empty() || modules.contains_key(&next) {
        return defining_module(modules, &next, rest);
    }
    match modules.get(from)?.get(name).filter(|alias| alias[0] != *name) {
        Some(alias) => defining_module(modules, from, &[alias, rest].concat()),
        None => Some(from.clone()),
    }
}

impl Module {
    fn read(file: &Source) -> Self {
        let mut module = Self::default();
        module.visit_file(&syn::parse_file(&file.text).unwrap());
        module
    }

    fn add_use(&mut self, prefix: &[String], tree: &UseTree) {
        let extended = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (alias, path) = match tree {
            UseTree::Path(inner) => return self.add_use(&extended(&inner.ident), &inner.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(prefix, tree)),
            UseTree::Glob(_) => return self.paths.push(prefix.to_vec()),
            UseTree::Name(name) if name.ident == "self" => (prefix[prefix.len() - 1].clone(), prefix.to_vec()),
            UseTree::Name(name) => (name.ident.to_string(), extended(&name.ident)),
            UseTree::Rename(renamed) => (renamed.rename.to_string(), extended(&renamed.ident)),
        };
        self.paths.push(path.clone());
        self.aliases.insert(alias, path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}
