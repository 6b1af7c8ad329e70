//! The site's crates that some code uses, though its manifest does not list them.

use super::crates::Crates;
use super::scanner::scan;
use super::trim::items::{self, Item, Kind};
use super::{packages, paths};
use crate::base::Result;
use crate::problem::manifest::Manifest;
use crate::problem::supplied::{self, Supplied};
use crate::problem::Problem;
use std::path::Path;

pub struct Unlisted {
    /// The manifest that lacks it.
    pub user: Manifest,
    pub supplied: Supplied,
    pub is_for_development: bool,
}

/// Looks at one program of a problem, and at its libraries inside the workspace.
pub fn find(problem: &Problem, root: &Path) -> Result<Vec<Unlisted>> {
    let packages = packages::resolve(&problem.manifest, Vec::new());
    let crates = Crates::load(&problem.workspace, &packages, root)?;
    let mut unlisted = Vec::new();
    for this in &crates.all {
        let manifest = &this.package.manifest;
        if !manifest.folder.starts_with(&problem.workspace.root) {
            continue;
        }
        let text = this.source.text();
        let tokens = scan(&text);
        let libraries = crates.seen_by(this);
        for supplied in supplied::parse(problem.site.crates) {
            let name = supplied.name();
            let is_in = |table| {
                let mut listed = manifest.dependencies(table).into_iter();
                listed.any(|it| it.name() == name || it.package_name() == supplied.package)
            };
            let is_a_library = libraries.iter().any(|library| library.name == name);
            if !this.words.contains(&name) || is_a_library || is_in("dependencies") {
                continue;
            }
            let uses = paths::uses_of(&name, &tokens, &libraries);
            if uses.is_empty() {
                continue;
            }
            let items = items::list(&tokens, &[]);
            let is_in_a_test =
                |at| items.iter().any(|it: &Item| it.kind == Kind::Test && it.bytes().contains(at));
            let is_the_oracle = this.module.is_empty() && root == problem.oracle();
            let is_for_development = is_the_oracle || uses.iter().all(is_in_a_test);
            let is_listed = is_for_development && is_in("dev-dependencies");
            if !is_listed {
                unlisted.push(Unlisted { user: manifest.clone(), supplied, is_for_development });
            }
        }
    }
    Ok(unlisted)
}
