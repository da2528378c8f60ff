//! No two modules of a crate import each other, directly or by way of others.
//!
//! Modules are compared with their siblings, at every depth, each with all that is inside it.
//! Re-exports are followed to where a name is defined. Test modules are left out.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree};

/// A module's path from the crate's root, or a path as it is written.
type Segments = Vec<String>;

#[derive(Default)]
struct Module {
    /// Every path that it writes, in a `use` or elsewhere.
    paths: Vec<Segments>,
    /// What each imported name stands for.
    imports: BTreeMap<String, Segments>,
    globs: Vec<Segments>,
    /// Every identifier in it, which is enough to tell which of several globs brings a name.
    identifiers: BTreeSet<String>,
}

impl Module {
    fn add_use(&mut self, mut path: Segments, tree: &UseTree) {
        let (ident, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            UseTree::Glob(_) => {
                self.paths.push(path.clone());
                return self.globs.push(path);
            }
            UseTree::Name(it) => (&it.ident, &it.ident),
            UseTree::Rename(it) => (&it.ident, &it.rename),
        };
        path.push(ident.to_string());
        self.paths.push(path.clone());
        self.imports.insert(name.to_string(), path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_item_mod(&mut self, _: &ItemMod) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        path.segments.iter().for_each(|it| visit::visit_path_arguments(self, &it.arguments));
    }

    fn visit_ident(&mut self, ident: &syn::Ident) {
        self.identifiers.insert(ident.to_string());
    }
}

#[derive(Default)]
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn add(&mut self, path: Segments, source: &str) {
        self.0.entry(path).or_default().visit_file(&syn::parse_file(source).unwrap());
    }

    fn add_folder(&mut self, folder: &Path, parent: &[String]) {
        for entry in fs::read_dir(folder).unwrap() {
            let file = entry.unwrap().path();
            let name = file.file_stem().unwrap().to_str().unwrap();
            let path = match name {
                "tests" | "main" => continue,
                "lib" | "mod" => parent.to_vec(),
                _ => [parent, &[name.to_owned()]].concat(),
            };
            if file.is_dir() {
                self.add_folder(&file, &path);
            } else if file.extension().is_some_and(|extension| extension == "rs") {
                self.add(path, &fs::read_to_string(&file).unwrap());
            }
        }
    }

    /// The module that defines what `path` names in `from`. Anything foreign gives `from` itself.
    fn resolve(&self, from: &[String], path: &[String], depth: usize) -> Segments {
        let mut at = from.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(name)].concat();
            match name.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ if depth == 8 => break,
                _ => {
                    let Some(module) = self.0.get(&at) else { break };
                    if let Some(import) = module.imports.get(name) {
                        return self.resolve(
                            &at,
                            &[import, &path[index + 1..]].concat(),
                            depth + 1,
                        );
                    }
                    let mut globbed =
                        module.globs.iter().map(|it| self.resolve(&at, it, depth + 1));
                    let defines = |it: &Segments| {
                        self.0.get(it).is_some_and(|module| module.identifiers.contains(name))
                    };
                    return globbed.find(defines).filter(|_| index > 0).unwrap_or(at.clone());
                }
            }
        }
        at
    }

    /// Each import between siblings that is part of a circle.
    fn circular_imports(&self) -> Vec<String> {
        let mut edges = BTreeSet::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path, 0)) {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    edges.insert((from[..=fork].join("::"), to[..=fork].join("::")));
                }
            }
        }
        let reaches = |start: &String, goal: &String| {
            let (mut seen, mut open) = (BTreeSet::from([start]), vec![start]);
            while let Some(at) = open.pop() {
                let next = edges.iter().filter(|(from, _)| from == at).map(|(_, to)| to);
                open.extend(next.filter(|to| seen.insert(to)));
            }
            seen.contains(goal)
        };
        let circular = edges.iter().filter(|(from, to)| reaches(to, from));
        circular.map(|(from, to)| format!("{from} -> {to}")).collect()
    }
}

fn assert_no_circles(folder: &str) {
    let mut found = Crate::default();
    found.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(folder), &[]);
    assert!(found.0.len() > 10, "{folder} was not read");
    let circular = found.circular_imports();
    assert!(circular.is_empty(), "circles in {folder}:\n{}", circular.join("\n"));
}

#[test]
fn the_server_has_no_circles() {
    assert_no_circles("server/src");
}

#[test]
fn the_simulation_has_no_circles() {
    assert_no_circles("shared-sim/src");
}

#[test]
fn the_client_has_no_circles() {
    assert_no_circles("client/src");
}

#[test]
fn a_planted_circle_is_found_through_re_exports_and_at_any_depth() {
    let mut planted = Crate::default();
    for (path, source) in [
        ("", "pub use a::*; pub use b::B as Renamed;"),
        ("a", "pub struct A(crate::Renamed);"),
        ("b", "pub struct B;"),
        ("b/x", "use super::{y::Y, B};"),
        ("b/y", "pub struct Y; fn f() { super::x::g(crate::A) }"),
        ("c", "use crate::{A, b};"),
    ] {
        planted.add(path.split_terminator('/').map(str::to_owned).collect(), source);
    }
    assert_eq!(planted.circular_imports(), ["a -> b", "b -> a", "b::x -> b::y", "b::y -> b::x"]);
}
