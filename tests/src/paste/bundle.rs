//! Makes one file of a solution and the library crates that it uses. Each library becomes a module
//! after the solution.

use super::conditions::{conditions_on, settle_features};
use super::modules::{fill_module, inline};
use super::paths::{self, macro_definitions, name_in_root, Library};
use super::scanner::{scan, starts_with};
use super::source::{Edit, Source};
use super::trim::trim;
use crate::base::files::about;
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{numbered, toml, Result};
use crate::problem::dependencies::{listed_in, Dependency};
use crate::problem::sites::Site;
use crate::problem::supplied;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

pub struct Bundle {
    solution: Source,
    /// Whole, as modules.
    libraries: Source,
    /// The published crates that the solution and its libraries list.
    pub published: Vec<Dependency>,
    /// The names of those that the site does not supply.
    absent: Vec<String>,
}

impl Bundle {
    pub fn new(
        workspace: &Workspace,
        root: &Path,
        dependencies: &[Dependency],
        site: &Site,
    ) -> Result<Bundle> {
        let solution = Crate::new(inline(workspace, root)?);
        let mut graph = Graph { workspace, crates: vec![solution], published: Vec::new() };
        graph.add_libraries_of(SOLUTION, dependencies)?;
        graph.name_modules();
        let mut libraries = Source::default();
        for (index, library) in graph.crates.iter().enumerate().skip(1) {
            let module = &library.module;
            libraries.push(
                &format!("#[allow(dead_code, unused_imports)]\nmod {module}"),
                module,
                1,
            );
            fill_module(&mut libraries, module, graph.as_pasted(index));
            libraries.push("\n", module, 1);
        }
        let is_absent = |it: &&Dependency| {
            supplied::parse(site.crates).all(|other| other.package != it.package_name())
        };
        let absent =
            graph.published.iter().filter(is_absent).map(|it| it.key.replace('-', "_")).collect();
        Ok(Bundle {
            absent,
            solution: graph.as_pasted(SOLUTION),
            libraries,
            published: graph.published,
        })
    }

    /// The solution, and what it can reach of its libraries. `wanted` holds the names that rustc
    /// has missed in an earlier try.
    pub fn trimmed(&self, wanted: &BTreeSet<String>) -> Source {
        let mut source = self.solution.clone();
        source.push("\n", "", 1);
        if !self.libraries.lines.is_empty() {
            source.append(trim(&self.libraries, &self.solution, wanted, &self.absent));
        }
        // Only an `extern crate` in the root lets every module name that crate.
        let declares_alloc = |source: &Source| source.text().contains(ALLOC);
        if declares_alloc(&source) && !declares_alloc(&self.solution) {
            source.push(ALLOC, "", 1);
        }
        source.trim_end();
        source
    }
}

const SOLUTION: usize = 0;
const ALLOC: &str = "extern crate alloc;";

/// The solution or a library.
struct Crate {
    source: Source,
    words: HashSet<String>,
    exported_macros: Vec<String>,
    uses: Vec<Use>,
    folder: PathBuf,
    /// Its name in the paste.
    module: String,
    /// The manifest's `[features]`, and those of them that are on.
    features: Value,
    enabled: HashSet<String>,
}

/// A library that a crate uses.
struct Use {
    key: String,
    /// What the crate's code calls it.
    name: String,
    library: usize,
}

impl Crate {
    fn new(source: Source) -> Crate {
        let text = source.text();
        let tokens = scan(&text);
        let words: HashSet<&str> = tokens.iter().map(|token| token.text).collect();
        let exported = macro_definitions(&tokens, true);
        let exported: BTreeSet<&str> = exported.iter().map(|name| name.text).collect();
        Crate {
            source,
            words: words.into_iter().map(String::from).collect(),
            exported_macros: exported.into_iter().map(String::from).collect(),
            uses: Vec::new(),
            folder: PathBuf::new(),
            module: String::new(),
            features: Value::Null,
            enabled: HashSet::new(),
        }
    }

    fn seen_as<'a>(&'a self, name: &'a str) -> Library<'a> {
        Library { name, module: &self.module, exported_macros: &self.exported_macros }
    }
}

struct Graph<'a> {
    workspace: &'a Workspace,
    crates: Vec<Crate>,
    published: Vec<Dependency>,
}

impl Graph<'_> {
    /// Loads the libraries that a crate names in its code, and theirs in turn.
    fn add_libraries_of(&mut self, user: usize, dependencies: &[Dependency]) -> Result<()> {
        for dependency in dependencies {
            let Some(folder) = &dependency.folder else {
                self.published.push(dependency.clone());
                continue;
            };
            let manifest = toml::read(&folder.join("Cargo.toml"));
            let target = manifest.as_ref().map_or(&Value::Null, |manifest| manifest.get("lib"));
            let own_name = target.get("name").text().filter(|_| dependency.package.is_none());
            let name = own_name.unwrap_or(&dependency.key).replace('-', "_");
            // A procedural macro runs inside the compiler, so it cannot be a module.
            let is_proc_macro = *target.get("proc-macro") == Value::Bool(true);
            if is_proc_macro || !self.crates[user].words.contains(&name) {
                continue;
            }
            let library = self.load(folder, &manifest?)?;
            self.crates[user].uses.push(Use { key: dependency.key.clone(), name, library });
            for feature in &dependency.features {
                self.enable(library, feature);
            }
        }
        Ok(())
    }

    fn load(&mut self, folder: &Path, manifest: &Value) -> Result<usize> {
        let folder = folder.canonicalize().map_err(about(folder))?;
        if let Some(known) = self.crates.iter().position(|known| known.folder == folder) {
            return Ok(known);
        }
        let root = folder.join(manifest.get("lib").get("path").text().unwrap_or("src/lib.rs"));
        let dependencies = listed_in(manifest, &folder);
        let features = manifest.get("features").clone();
        let index = self.crates.len();
        self.crates.push(Crate { folder, features, ..Crate::new(inline(self.workspace, &root)?) });
        self.add_libraries_of(index, &dependencies)?;
        Ok(index)
    }

    fn enable(&mut self, library: usize, feature: &str) {
        let Crate { uses, features, enabled, .. } = &mut self.crates[library];
        if let Some((key, feature)) = feature.split_once('/') {
            if let Some(used) = uses.iter().find(|used| used.key == key.trim_end_matches('?')) {
                let used = used.library;
                self.enable(used, feature);
            }
        } else if enabled.insert(feature.into()) {
            for implied in features.get(feature).clone().texts() {
                self.enable(library, implied);
            }
        }
    }

    /// A library gets the name that the solution calls it by, or else one that clashes with nothing.
    fn name_modules(&mut self) {
        let text = self.crates[SOLUTION].source.text();
        let tokens = scan(&text);
        let is_a_module = |name: &str| tokens.windows(2).any(|it| starts_with(it, &["mod", name]));
        let mut names = vec![String::new(); self.crates.len()];
        for (user, Crate { uses, .. }) in self.crates.iter().enumerate() {
            for used in uses {
                let is_free = |name: &String| {
                    let is_own_name = user == SOLUTION && *name == used.name && !is_a_module(name);
                    !names.contains(name)
                        && (is_own_name || !self.crates[SOLUTION].words.contains(name))
                };
                if names[used.library].is_empty() {
                    let free =
                        numbered(&used.name).map(|name| name.replace('-', "_")).find(is_free);
                    names[used.library] = free.expect("the numbers do not run out");
                }
            }
        }
        for (library, name) in self.crates.iter_mut().zip(names) {
            library.module = name;
        }
    }

    /// A crate's source, as it has to stand in the paste.
    fn as_pasted(&self, index: usize) -> Source {
        let this = &self.crates[index];
        let text = this.source.text();
        let tokens = scan(&text);
        let mut libraries: Vec<Library> =
            this.uses.iter().map(|used| self.crates[used.library].seen_as(&used.name)).collect();
        if index == SOLUTION {
            return this.source.edited(paths::edits(&tokens, &libraries, true));
        }
        libraries.push(this.seen_as("crate"));
        let mut edits = paths::edits(&tokens, &libraries, false);
        edits.extend(settle_features(&tokens, &this.enabled));
        let mut source = this.source.edited(edits);
        if !this.exported_macros.is_empty() {
            source = with_macros_in_root(&source, &this.module);
        }
        source
    }
}

/// Renames each exported macro, and gives the library's own root the macro under its old name.
fn with_macros_in_root(library: &Source, module: &str) -> Source {
    let text = library.text();
    let tokens = scan(&text);
    let mut renamings = Vec::new();
    let mut exports = BTreeSet::new();
    for name in macro_definitions(&tokens, true) {
        let in_root = name_in_root(name.name(), module);
        let conditions: String = conditions_on(&tokens, &name).map(|it| &text[it]).collect();
        exports.insert(format!("{conditions}pub use crate::{in_root} as {};", name.text));
        renamings.push(Edit::new(name.start..name.end(), in_root));
    }
    let mut source = library.edited(renamings);
    exports.iter().for_each(|export| source.push(export, module, 1));
    source
}
