//! Has cargo write one entry, and undoes that if it would leave cargo unable to work.

use super::backup::{Backup, LOCK};
use crate::base::files::{about, output_of, read};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::build::cargo;
use crate::build::compiler::minor_of;
use crate::paste::unlisted::Unlisted;
use crate::problem::supplied::Supplied;

/// Cargo's own 30 seconds are too long for something that the next command tries again.
const MOST_SILENT_SECONDS: &str = "3";

#[derive(Clone, Copy, PartialEq)]
pub enum Network {
    Offline,
    Online,
}

pub struct Refusal {
    pub reason: String,
    /// If so, the fault lies with this crate, and others may still be added.
    pub has_found_the_crate: bool,
}

/// Cargo writes the manifest before it knows whether the entry fits the workspace.
pub fn add(workspace: &Workspace, entry: &Unlisted, network: Network) -> Result<(), Refusal> {
    let backup = Backup::before(workspace, entry);
    let mut log = String::new();
    let Err(mut reason) = add_and_lock(workspace, entry, network, &mut log) else { return Ok(()) };
    let has_found_the_crate = has_written(entry, &log);
    if has_found_the_crate {
        if let Err(why) = backup.restore() {
            reason += &format!("\nThe entry could not be taken out of {why}");
        }
    }
    Err(Refusal { reason, has_found_the_crate })
}

/// Until cargo has said this, any change in the manifest is the user's.
fn has_written(entry: &Unlisted, log: &str) -> bool {
    log.contains(&format!("Adding {} v", entry.supplied.package))
}

fn add_and_lock(
    workspace: &Workspace,
    entry: &Unlisted,
    network: Network,
    log: &mut String,
) -> Result<()> {
    let Supplied { package, version, .. } = &entry.supplied;
    let mut require = |requirement: &str| add_once(workspace, entry, requirement, network, log);
    // With no `=`, since another site may need another version in the same workspace.
    if !has_locked_too_new(workspace, package, &require(version)?) {
        return Ok(());
    }
    // If no version suits the workspace's `rust-version`, cargo takes the newest. An `=`
    // locks the site's own instead, and that stays locked when the `=` is gone.
    let lock = || read(&workspace.root.join(LOCK));
    let newest = lock()?;
    let report = require(&format!("={version}"))?;
    if lock()? == newest || has_locked_too_new(workspace, package, &report) {
        return Err(format!("{package} {version} needs a newer Rust than yours."));
    }
    require(version).map(drop)
}

/// `cargo add` writes the manifest as it was before it waited for the network, and would so erase
/// an edit. So the network is left to two commands that do not write the manifest.
fn add_once(
    workspace: &Workspace,
    entry: &Unlisted,
    requirement: &str,
    network: Network,
    log: &mut String,
) -> Result<String> {
    let Supplied { package, features, .. } = &entry.supplied;
    let mut words = format!("add -p {} {package}@{requirement}", entry.user.name());
    if !features.is_empty() {
        words += &format!(" -F {}", features.join(","));
    }
    if entry.is_for_development {
        words += " --dev";
    }
    if network == Network::Online {
        run(workspace, &words, Some("--dry-run"), &mut String::new())?;
    }
    let added = run(workspace, &words, Some("--offline"), log);
    if added.is_err() && network == Network::Online && has_written(entry, log) {
        return run(workspace, "update --workspace", None, log);
    }
    added
}

/// Returns what cargo has said, and adds that to the log even if it fails.
fn run(workspace: &Workspace, words: &str, flag: Option<&str>, log: &mut String) -> Result<String> {
    let mut cargo = cargo::command(workspace)?;
    cargo.args(words.split(' ')).args(flag).arg("--color=never");
    cargo.env("CARGO_NET_RETRY", "0").env("CARGO_HTTP_TIMEOUT", MOST_SILENT_SECONDS);
    cargo.env("CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS", "fallback");
    // We read what it says, so the user's `term.quiet` must not hide that.
    cargo.env("CARGO_TERM_QUIET", "false");
    let output = cargo.output().map_err(about(&cargo::program()))?;
    let report = String::from_utf8_lossy(&output.stderr).trim_end().to_owned();
    *log += &report;
    if output.status.success() {
        return Ok(report);
    }
    let error = report.find("error: ").map_or(&*report, |start| &report[start..]);
    Err(format!("`cargo {words}` failed.\n{error}"))
}

/// Looks for a line like `Adding az v1.3.0 (requires Rust 1.90)`, where the user's Rust is older.
fn has_locked_too_new(workspace: &Workspace, package: &str, report: &str) -> bool {
    let mut lines = report.lines().filter(|line| line.contains(&format!(" {package} v")));
    let Some((_, needed)) = lines.find_map(|line| line.split_once(" (requires Rust ")) else {
        return false;
    };
    let own = cargo::command(workspace).and_then(|mut cargo| output_of(cargo.arg("--version")));
    own.is_ok_and(|own| minor_of(&own) < minor_of(needed.trim_end_matches(')')))
}
