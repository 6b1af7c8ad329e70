//! A solution and the library crates that it names, each made ready to stand in one file.

use super::attributes::without_tools;
use super::conditions;
use super::imports::imports_at;
use super::macros;
use super::modules::inline;
use super::packages::Package;
use super::paths::{self, Library};
use super::scanner::{scan, starts_with, text_at, text_before, top_level};
use super::snapshot::Snapshot;
use super::source::Source;
use crate::base::workspace::Workspace;
use crate::base::{numbered, Result};
use std::collections::HashSet;
use std::path::Path;

const SOLUTION: usize = 0;

/// The solution or a library.
pub struct Crate<'a> {
    pub package: &'a Package,
    /// Its name in the paste.
    pub module: String,
    pub source: Source,
    pub words: HashSet<String>,
    exported_macros: Vec<String>,
    public_modules: Vec<String>,
    /// What its code calls each library that it uses, and that library's position.
    uses: Vec<(String, usize)>,
}

pub struct Crates<'a> {
    workspace: &'a Workspace,
    packages: &'a [Package],
    pub snapshot: Snapshot,
    /// The solution comes first.
    pub all: Vec<Crate<'a>>,
}

impl<'a> Crates<'a> {
    pub fn load(workspace: &'a Workspace, packages: &'a [Package], root: &Path) -> Result<Self> {
        let mut crates =
            Crates { workspace, packages, snapshot: Snapshot::default(), all: Vec::new() };
        crates.add(&packages[0], root)?;
        crates.name_modules();
        Ok(crates)
    }

    /// Loads a crate, the libraries that its code names, and theirs in turn.
    fn add(&mut self, package: &'a Package, root: &Path) -> Result<usize> {
        let user = self.all.len();
        let source = inline(self.workspace, root, &mut self.snapshot)?;
        self.all.push(Crate::new(package, without_tools(source, user != SOLUTION)));
        for (name, library) in self.libraries_of(package, user == SOLUTION) {
            if self.all[user].words.contains(&name) {
                let library = library?;
                let is_it = |&known: &usize| std::ptr::eq(self.all[known].package, library);
                let position = match (1..self.all.len()).find(is_it) {
                    Some(known) => known,
                    None => self.add(library, &library.manifest.library_root())?,
                };
                self.all[user].uses.push((name, position));
            }
        }
        self.add_passed_on_macros(user);
        Ok(user)
    }

    /// A `pub use` in a library's root also exports another library's macros.
    fn add_passed_on_macros(&mut self, user: usize) {
        let text = self.all[user].source.text();
        let tokens = scan(&text);
        let public = top_level(&tokens, 0).filter(|&at| text_before(&tokens, at, 1) == "pub");
        let mut passed_on = Vec::new();
        for import in public.filter_map(|at| imports_at(&tokens, at)).flat_map(|it| it.0) {
            let [first, last] = import.path[..] else { continue };
            for library in self.seen_by(&self.all[user]).iter().filter(|it| it.name == first.text) {
                let is_imported = |name: &&String| last.text == "*" || *name == import.name();
                passed_on.extend(library.exported_macros.iter().filter(is_imported).cloned());
            }
        }
        self.all[user].exported_macros.extend(passed_on);
    }

    /// The libraries that a crate of this package may use, by the names that its code gives them.
    fn libraries_of(
        &self,
        package: &'a Package,
        is_solution: bool,
    ) -> Vec<(String, Result<&'a Package>)> {
        let name_of = |library: &Package, key: &str| {
            library.manifest.table.get("lib").get("name").text().unwrap_or(key).replace('-', "_")
        };
        let mut libraries = Vec::new();
        for dependency in package.dependencies().iter().filter(|it| it.folder.is_some()) {
            let library = package.links[&dependency.key].clone().map(|it| &self.packages[it]);
            let name = match &library {
                Ok(library) if dependency.package.is_none() => name_of(library, &dependency.key),
                _ => dependency.name(),
            };
            libraries.push((name, library));
        }
        // A LeetCode problem's `[lib]` lies elsewhere, and only shows the solution to the editor.
        let (own, folder) = (package.manifest.library_root(), &package.manifest.folder);
        if is_solution && own.is_file() && own.starts_with(folder.join("src")) {
            libraries.push((name_of(package, package.manifest.name()), Ok(package)));
        }
        libraries
    }

    /// A library gets the solution's name for it, or else one that clashes with nothing.
    fn name_modules(&mut self) {
        let solution = &self.all[SOLUTION];
        let hidden = paths::hidden_names(&scan(&solution.source.text()), &self.seen_by(solution));
        let mut names = vec![String::new(); self.all.len()];
        for (user, Crate { uses, .. }) in self.all.iter().enumerate() {
            for (called, library) in uses {
                let is_free = |name: &String| {
                    let is_own_name = user == SOLUTION && name == called && !hidden.contains(name);
                    !names.contains(name) && (is_own_name || !solution.words.contains(name))
                };
                if names[*library].is_empty() {
                    let free = numbered(called).map(|name| name.replace('-', "_")).find(is_free);
                    names[*library] = free.expect("the numbers do not run out");
                }
            }
        }
        for (library, name) in self.all.iter_mut().zip(names) {
            library.module = name;
        }
    }

    pub fn seen_by<'b>(&'b self, user: &'b Crate) -> Vec<Library<'b>> {
        user.uses.iter().map(|(name, library)| self.all[*library].seen_as(name)).collect()
    }

    /// A crate's source, as it has to stand in the paste.
    pub fn as_pasted(&self, this: &Crate) -> Source {
        let text = this.source.text();
        let tokens = scan(&text);
        let mut libraries = self.seen_by(this);
        if this.module.is_empty() {
            return this.source.edited(paths::edits(&tokens, &libraries));
        }
        libraries.push(this.seen_as("crate"));
        let mut edits = paths::edits(&tokens, &libraries);
        // A paste has no features, so each test of one becomes true or false.
        let is_on =
            |key: &str, name: &str| (key == "feature").then(|| this.package.enabled.contains(name));
        edits.extend(conditions::settle(&tokens, is_on));
        macros::export_from_module(this.source.edited(edits), &this.module)
    }
}

impl<'a> Crate<'a> {
    fn new(package: &'a Package, source: Source) -> Self {
        let text = source.text();
        let tokens = scan(&text);
        let words: HashSet<&str> = tokens.iter().map(|token| token.text).collect();
        let exported = macros::definitions(&tokens, true);
        let is_public_module = |&at: &usize| starts_with(&tokens[at..], &["pub", "mod"]);
        let modules = top_level(&tokens, 0).filter(is_public_module);
        Crate {
            package,
            module: String::new(),
            words: words.into_iter().map(String::from).collect(),
            exported_macros: exported.iter().map(|name| name.text.into()).collect(),
            public_modules: modules.map(|at| text_at(&tokens, at + 2).into()).collect(),
            uses: Vec::new(),
            source,
        }
    }

    fn seen_as<'b>(&'b self, name: &'b str) -> Library<'b> {
        let Crate { module, exported_macros, public_modules, .. } = self;
        Library { name, module, exported_macros, public_modules }
    }
}
