//! Lists in the manifests the site's crates that a problem uses. The runner needs no such entry,
//! but cargo and the editor do. A command does this after its build, so that it cannot change a
//! verdict.

use crate::base::terminal::progress;
use crate::base::workspace::Workspace;
use crate::build::cargo;
use crate::paste::unlisted::{self, Unlisted};
use crate::problem::supplied::Supplied;
use crate::problem::Problem;

pub fn add_missing(workspace: &Workspace, name: &str) {
    let problem = Problem::open(workspace, name).ok().filter(|it| !it.site.crates.is_empty());
    let Some(problem) = problem else { return };
    for root in [problem.solution(), problem.oracle()] {
        // Whatever stops this has been reported with the verdict.
        for unlisted in unlisted::find(&problem, &root).unwrap_or_default() {
            add(workspace, &unlisted);
        }
    }
}

fn add(workspace: &Workspace, Unlisted { user, supplied, is_for_development }: &Unlisted) {
    let Supplied { package, version, features } = supplied;
    // With no `=`, since another site may need another version in the same workspace.
    let mut words = format!("add -p {user} {package}@{version}");
    if !features.is_empty() {
        words += &format!(" -F {}", features.join(","));
    }
    if *is_for_development {
        words += " --dev";
    }
    let added = cargo::offline_first(|| {
        let mut cargo = cargo::command(workspace)?;
        cargo.args(words.split(' ')).env("CARGO_NET_RETRY", "0");
        Ok(cargo)
    });
    progress("");
    match added {
        Ok(_) => eprintln!("added {package} {version} to the Cargo.toml of {user}"),
        Err(_) => eprintln!("Cargo and your editor do not know {package} yet. Run: cargo {words}"),
    }
}
