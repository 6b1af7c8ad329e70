//! Makes one text of a solution and its libraries. Each library becomes a module.

use super::crates::Crates;
use super::modules::fill_module;
use super::scanner::{
    comments_at, is_doc_comment, scan, skip_tree, starts_with, text_at, top_level,
};
use super::snapshot::Snapshot;
use super::source::{Edit, Source};
use super::trim::trim;
use super::{macros, packages};
use crate::base::Result;
use crate::problem::manifest::Dependency;
use crate::problem::sites::Site;
use crate::problem::Problem;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const ALLOC: &str = "extern crate alloc;";

/// The hidden lines that a site puts around a paste. Most sites have none.
#[derive(Default)]
pub struct Driver {
    pub above: Source,
    pub below: Source,
    /// What the user should know about a compile error, given its full text.
    pub advice: Option<fn(&str) -> Option<&'static str>>,
    pub warnings: Vec<String>,
}

pub struct Bundle {
    pub driver: Driver,
    pub solution: Source,
    /// Whole, as modules.
    libraries: Source,
    /// The published crates that the manifests list.
    pub published: Vec<Dependency>,
    /// Each library's folder, as messages show it, and the edition that it is written for.
    pub editions: Vec<(String, &'static str)>,
    pub snapshot: Snapshot,
    pub problem: String,
    pub root: PathBuf,
    site: &'static Site,
}

impl Bundle {
    /// `root` is the solution, or another program of the problem. It may use `shared-io` and the
    /// `extra` crates, even if the manifest does not list them.
    pub fn new(problem: &Problem, root: &Path, mut extra: Vec<Dependency>) -> Result<Bundle> {
        let workspace = &problem.workspace;
        extra.push(Dependency::on_folder("shared-io", workspace.root.join("shared-io")));
        let packages = packages::resolve(&problem.manifest, extra);
        let crates = Crates::load(workspace, &packages, root)?;
        let mut libraries = Source::default();
        let mut editions = Vec::new();
        for library in &crates.all[1..] {
            let (module, manifest) = (&library.module, &library.package.manifest);
            // It is public so that another library can export it.
            let declaration = format!("#[allow(dead_code, unused_imports)]\npub mod {module}");
            libraries.push(&declaration, module, 1);
            fill_module(&mut libraries, module, crates.as_pasted(library));
            libraries.push("\n", module, 1);
            editions.push((workspace.show(&manifest.folder), manifest.edition().unwrap_or("2015")));
        }
        let solution = crates.as_pasted(&crates.all[0]);
        let mut snapshot = crates.snapshot;
        let mut published = Vec::new();
        for package in &packages {
            snapshot.add(&package.manifest.file(), &package.manifest.text);
            published.extend(package.dependencies().into_iter().filter(|it| it.folder.is_none()));
        }
        Ok(Bundle {
            driver: Driver::default(),
            solution,
            libraries,
            published,
            editions,
            snapshot,
            problem: problem.name.clone(),
            root: root.strip_prefix(&workspace.root).unwrap_or(root).into(),
            site: problem.site,
        })
    }

    /// The solution, and what it can reach of its libraries. `wanted` holds the names that rustc
    /// has missed in an earlier try.
    pub fn paste(&self, wanted: &BTreeSet<String>) -> Source {
        if self.libraries.lines.is_empty() {
            return self.solution.clone();
        }
        let absent = self.published.iter().filter(|it| it.on_site(self.site).is_none());
        let absent: Vec<String> = absent.map(Dependency::name).collect();
        let libraries = trim(&self.libraries, &self.solution, wanted, &absent);
        let paste = self.joined_with(libraries.clone());
        match self.site.source_limit.excess(&paste.text()) {
            Some(_) => self.joined_with(squeezed(&libraries)),
            None => paste,
        }
    }

    fn joined_with(&self, mut libraries: Source) -> Source {
        let mut paste = self.solution.clone();
        let text = paste.text();
        // Only an `extern crate` in the root lets every module name that crate.
        if libraries.text().contains(ALLOC) && !text.contains(ALLOC) {
            libraries.push(ALLOC, "", 1);
        }
        match may_reach_into(&text, &libraries.text()).then(|| first_item(&text)).flatten() {
            Some(offset) => paste.insert(offset, libraries),
            None => {
                paste.push("\n", "", 1);
                paste.append(libraries);
            }
        }
        paste.trim_end();
        paste
    }
}

/// All the text after a macro sees it. So the libraries must go first if the solution has a macro
/// whose name they call, or a macro call that might define one.
fn may_reach_into(solution: &str, libraries: &str) -> bool {
    let tokens = scan(solution);
    let is_a_call = |at: usize| {
        tokens[at].is_word() && text_at(&tokens, at + 1) == "!" && tokens[at].text != "macro_rules"
    };
    let mut own_macros = [true, false].into_iter().flat_map(|it| macros::definitions(&tokens, it));
    top_level(&tokens, 0).any(is_a_call)
        || own_macros.any(|it| libraries.contains(&format!("{}!", it.text)))
}

/// The offset of the first item, with its doc comment. A crate's own attributes stand before it.
fn first_item(solution: &str) -> Option<usize> {
    let tokens = scan(solution);
    let mut first = 0;
    while starts_with(&tokens[first..], &["#", "!", "["]) {
        first = skip_tree(&tokens, first + 2);
    }
    let mut comments = comments_at(solution, tokens[..first].last().map_or(0, |it| it.end()));
    comments.retain(|it| {
        is_doc_comment(&solution[it.clone()]) && &solution[it.start + 2..][..1] != "!"
    });
    comments.first().map(|of_the_item| of_the_item.start).or(Some(tokens.get(first)?.start))
}

/// Without indentation, empty lines and comments. A doc comment stays, since a macro may read it.
fn squeezed(libraries: &Source) -> Source {
    let text = libraries.text();
    let mut edits = Vec::new();
    let mut done = 0;
    for (start, end) in scan(&text).iter().map(|it| (it.start, it.end())).chain([(text.len(), 0)]) {
        let has_docs = comments_at(&text, done).into_iter().any(|it| is_doc_comment(&text[it]));
        if start > done && !has_docs {
            let blank = if text[done..start].contains('\n') { "" } else { " " };
            edits.push(Edit::new(done..start, blank));
        }
        done = end;
    }
    libraries.edited(edits)
}
