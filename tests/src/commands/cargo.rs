//! `bench` and `lint`, which leave the work to cargo.

use super::arguments::Arguments;
use crate::base::files::about;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::harness_of;
use crate::judging::sandbox::{Sandbox, Streams};
use crate::problem::Problem;
use std::process::Command;

/// Runs each package's `benches/speed.rs`.
pub fn bench(arguments: Arguments) -> Result<bool> {
    // `shared-io` has a benchmark too, though it is no problem.
    let package = arguments.named_problem().unwrap_or(arguments.get("P").map(String::from));
    let scope = package.as_deref().map_or(vec!["--workspace"], |name| vec!["--package", name]);
    cargo(&arguments.workspace, &[&["bench", "--quiet", "--bench", "speed"], &scope[..]].concat())
}

/// Runs rustfmt and clippy.
pub fn lint(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    let mut is_clean = cargo(workspace, &["fmt", "--all", "--check"])?;
    for name in arguments.problems()? {
        let problem = Problem::with_site_alone(workspace, &name)?;
        if let Some(file) = harness_of(problem.site).missed_by_cargo_fmt(&problem) {
            let mut rustfmt = Command::new("rustfmt");
            rustfmt.args(["--check", "--edition", problem.site.edition]).arg(file);
            is_clean &= rustfmt.status().map_err(about("rustfmt".as_ref()))?.success();
        }
    }
    let clippy = ["clippy", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"];
    Ok(cargo(workspace, &clippy)? && is_clean)
}

fn cargo(workspace: &Workspace, arguments: &[&str]) -> Result<bool> {
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut job = sandbox.cargo(workspace)?;
    job.command.args(arguments);
    job.streams = Streams::Shown;
    Ok(job.run()?.succeeded())
}
