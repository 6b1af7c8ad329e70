//! Lists in the manifests the site's crates that a problem uses. The runner needs no such entry,
//! but cargo and the editor do. A command does this after its own work, so that it cannot change a
//! verdict or hold up an output.

mod backup;
mod cargo_add;

use crate::base::terminal::progress;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::paste::unlisted::{self, Unlisted};
use crate::problem::{Problem, ORACLE, SOLUTION};
use cargo_add::{Network, Refusal};
use std::collections::BTreeSet;

pub fn add_missing(workspace: &Workspace, problems: &[String]) {
    let mut failed = BTreeSet::new();
    // A network that does not answer must not make the user wait for each crate.
    let mut may_go_online = true;
    for entry in problems.iter().flat_map(|name| unlisted_in(workspace, name)) {
        let package = entry.supplied.package;
        if failed.contains(package) || add(workspace, &entry, Network::Offline).is_ok() {
            continue;
        }
        let fact = format!("Cargo and your editor do not know {package} yet");
        if may_go_online {
            let Err(refusal) = add(workspace, &entry, Network::Online) else { continue };
            may_go_online = refusal.has_found_the_crate;
            eprintln!("{fact}, because {}", refusal.reason);
        } else {
            eprintln!("{fact}.");
        }
        failed.insert(package);
    }
}

/// Adds only what needs no network, so it keeps nobody waiting. It leaves the rest to
/// [`add_missing`].
pub fn add_downloaded(workspace: &Workspace, problem: &str) {
    for entry in unlisted_in(workspace, problem) {
        let _ = add(workspace, &entry, Network::Offline);
    }
}

/// It looks at the oracle only when it gets there, and so sees the entries added for the solution.
fn unlisted_in<'a>(workspace: &'a Workspace, name: &'a str) -> impl Iterator<Item = Unlisted> + 'a {
    let in_program = move |file| {
        let problem =
            Problem::open(workspace, name).ok().filter(|it| !it.site.crates.is_empty())?;
        // Whatever stops this has been reported with the verdict.
        unlisted::find(&problem, &problem.folder.join(file)).ok()
    };
    [SOLUTION, ORACLE].into_iter().filter_map(in_program).flatten()
}

fn add(workspace: &Workspace, entry: &Unlisted, network: Network) -> Result<(), Refusal> {
    cargo_add::add(workspace, entry, network)?;
    let Unlisted { user, supplied, .. } = entry;
    progress("");
    eprintln!(
        "added {} {} to the Cargo.toml of {}",
        supplied.package,
        supplied.version,
        user.name()
    );
    Ok(())
}
