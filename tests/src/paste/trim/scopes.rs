//! Which items a path may mean in a module. It knows modules, imports and globs, but no types.

use super::items::{Item, Kind, ROOT};
use super::mentions::{defined_names, Mentions};
use crate::paste::macros::name_in_root;
use crate::paste::scanner::Token;
use std::collections::HashMap;

pub struct Scopes<'a> {
    items: &'a [Item<'a>],
    /// By module and name. The name of a glob is `*`.
    names: HashMap<(usize, &'a str), Vec<usize>>,
    macros: HashMap<&'a str, Vec<usize>>,
    /// For each import, what its path leads to.
    targets: Vec<Vec<usize>>,
}

#[derive(Default)]
pub struct Route {
    /// The modules and imports that the path goes through.
    pub way: Vec<usize>,
    /// The items at which it ends. The rest of the path names their members.
    pub targets: Vec<usize>,
}

impl<'a> Scopes<'a> {
    pub fn new(items: &'a [Item<'a>]) -> Self {
        let targets = vec![Vec::new(); items.len()];
        let mut scopes = Scopes { items, names: HashMap::new(), macros: HashMap::new(), targets };
        let of_kind = |kind| (1..items.len()).filter(move |&index| items[index].kind == kind);
        for index in of_kind(Kind::Macro) {
            scopes.macros.entry(items[index].name).or_default().push(index);
        }
        for index in 1..items.len() {
            for place in scopes.places_of(index) {
                scopes.names.entry(place).or_default().push(index);
            }
        }
        // One import may lead through another, so go around until none finds more.
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for import in of_kind(Kind::Import) {
                for target in scopes.route_of(import).targets {
                    if !scopes.targets[import].contains(&target) {
                        scopes.targets[import].push(target);
                        has_grown = true;
                    }
                }
            }
        }
        scopes
    }

    /// The modules and names under which an item can be found.
    pub fn places_of(&self, index: usize) -> Vec<(usize, &'a str)> {
        let item = &self.items[index];
        let is_exported = || item.tokens[..item.keyword].iter().any(|it| it.text == "macro_export");
        let names = match (item.kind, &item.import) {
            (Kind::Macro, _) if is_exported() => return vec![(ROOT, item.name)],
            (Kind::Member | Kind::Test | Kind::Use | Kind::Impl | Kind::TraitImpl, _) => Vec::new(),
            // A renamed trait is looked up by its own name when one of its methods is called.
            (_, Some(import)) if import.alias.is_some() => {
                vec![item.name, import.path[import.path.len() - 1].name()]
            }
            (Kind::MacroCall | Kind::Other, _) => {
                let mut names: Vec<_> =
                    self.with_macros(index).into_iter().flat_map(defined_names).collect();
                if names.contains(&"$") {
                    names.extend(item.tokens.iter().filter(|it| it.is_word()).map(Token::name));
                }
                names
            }
            _ => vec![item.name],
        };
        names.into_iter().map(|name| (item.module, name)).collect()
    }

    /// An item's tokens, and those of the macros that it calls, directly or not.
    pub fn with_macros(&self, index: usize) -> Vec<&'a [Token<'a>]> {
        let mut found = vec![index];
        let mut next = 0;
        while let Some(&caller) = found.get(next) {
            let Mentions { macros, paths, .. } = Mentions::of(self.items[caller].tokens);
            // The path of an exported macro is `crate::cplib::name`.
            let exported = paths.iter().filter_map(|path| match path[..] {
                ["crate", library, name] => Some(name_in_root(name, library)),
                _ => None,
            });
            for name in macros.into_iter().map(String::from).chain(exported) {
                let mut called = self.macros_named(&name, self.items[index].module);
                called.retain(|it| !found.contains(it));
                found.extend(called);
            }
            next += 1;
        }
        found.into_iter().map(|index| self.items[index].tokens).collect()
    }

    /// Whether this word stands in an item, or in a macro that it calls.
    pub fn expansion_has(&self, index: usize, word: &str) -> bool {
        self.with_macros(index).into_iter().flatten().any(|token| token.text == word)
    }

    /// All the text after a macro sees it. One in a module around the caller hides the others.
    pub fn macros_named(&self, name: &str, module: usize) -> Vec<usize> {
        let mut all = self.macros.get(name).cloned().unwrap_or_default();
        all.retain(|&it| self.items[it].is_in_library == self.items[module].is_in_library);
        let is_near = |&it: &usize| self.is_within(module, self.items[it].module);
        if all.iter().any(is_near) {
            all.retain(is_near);
        }
        all
    }

    pub fn route_of(&self, import: usize) -> Route {
        let Item { import: Some(written), module, .. } = &self.items[import] else {
            return Route::default();
        };
        let path: Vec<&str> =
            written.path.iter().map(Token::name).filter(|&it| it != "*").collect();
        let mut route = self.follow(*module, &path);
        route.way.retain(|&step| step != import);
        if let [name] = path[..] {
            route.targets.extend(self.macros_named(name, *module));
        }
        route
    }

    pub fn follow(&self, start: usize, path: &[&'a str]) -> Route {
        let mut route = Route::default();
        let mut modules = vec![start];
        for &segment in path {
            let mut hits = Vec::new();
            for &module in &modules {
                match segment {
                    "crate" => hits.push(ROOT),
                    "self" => hits.push(module),
                    "super" => hits.push(self.items[module].module),
                    name => drop(self.look_up(module, name, module, &mut Vec::new(), &mut hits)),
                }
            }
            route.way.append(&mut modules);
            for hit in hits {
                let is_import = self.items[hit].kind == Kind::Import;
                route.way.extend(is_import.then_some(hit));
                let targets = match is_import {
                    true if self.items[hit].is_glob() => &[],
                    true => &self.targets[hit][..],
                    false => std::slice::from_ref(&hit),
                };
                for &target in targets {
                    let is_module = self.items[target].kind == Kind::Module;
                    if is_module { &mut modules } else { &mut route.targets }.push(target);
                }
            }
        }
        route.targets.append(&mut modules);
        route
    }

    /// Adds what `name` means in a module, with the globs that lead there, and tells whether there
    /// is any. `seer` is the module that asks.
    fn look_up(
        &self,
        module: usize,
        name: &'a str,
        seer: usize,
        visited: &mut Vec<usize>,
        hits: &mut Vec<usize>,
    ) -> bool {
        if visited.contains(&module) {
            return false;
        }
        visited.push(module);
        let is_visible = |index: &&usize| {
            let item = &self.items[**index];
            item.is_public || item.kind == Kind::MacroCall || self.is_within(seer, module)
        };
        let named = |name| self.names.get(&(module, name)).into_iter().flatten().filter(is_visible);
        let before = hits.len();
        hits.extend(named(name));
        let hides_globs = |&hit: &usize| matches!(self.items[hit].kind, Kind::Type | Kind::Trait);
        if !hits[before..].iter().any(hides_globs) {
            for &glob in named("*") {
                for &target in &self.targets[glob] {
                    if self.look_up(target, name, module, visited, hits) {
                        hits.push(glob);
                    }
                }
            }
        }
        hits.len() > before
    }

    pub fn is_within(&self, mut module: usize, ancestor: usize) -> bool {
        while module > ancestor {
            module = self.items[module].module;
        }
        module == ancestor
    }
}
