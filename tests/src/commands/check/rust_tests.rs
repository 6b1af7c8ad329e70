//! Has cargo run the workspace's tests, one package at a time.

use super::test_targets;
use crate::base::failure::Failure;
use crate::base::files::{output_of, read};
use crate::base::terminal::{progress, say};
use crate::base::workspace::Workspace;
use crate::base::{json, name_some, Result};
use crate::build::cargo;
use crate::judging::limits::Limits;
use crate::judging::sandbox::Sandbox;
use crate::judging::{paste_folder, report};
use crate::paste::snapshot::Snapshot;
use crate::problem::Problem;
use std::path::Path;

/// Output is shown only for a package that fails.
pub fn run(workspace: &Workspace) -> Result<bool> {
    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let metadata = json::parse(&output_of(cargo::command(workspace)?.args(metadata))?)?;
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut log = String::new();
    let mut failing = Vec::new();
    for package in metadata.get("packages").list().unwrap_or_default() {
        let name = package.get("name").text().unwrap_or_default();
        let manifest = Path::new(package.get("manifest_path").text().unwrap_or_default());
        let folder = workspace.show(manifest.parent().unwrap_or(manifest));
        let problem = Problem::open(workspace, &folder).ok();
        let Some(targets) = test_targets::choose(package, problem.as_ref()) else { continue };

        progress(&format!("building and running the tests of {name}"));
        let mut job = sandbox.job_in(&workspace.root, &cargo::program(), Limits::NONE)?;
        job.command.args(["test", "--quiet", "--no-fail-fast", "--package", name]).args(targets);
        let run = job.run()?;
        let stdout = String::from_utf8_lossy(&read(&run.stdout())?).into_owned();
        log += &stdout;
        if !run.succeeded() {
            let hints = stdout + &String::from_utf8_lossy(&read(&run.stderr())?);
            let reason = String::from("its Rust tests do not pass");
            report::failure(name, &Failure { hints, ..reason.into() });
            if let Some(problem) = &problem {
                paste_folder::withdraw(problem, &Snapshot::default())?;
            }
            failing.push(name);
        }
    }
    let totals = ["passed", "failed", "ignored"].map(|it| format!("{} {it}", total(&log, it)));
    // Tests that do not compile are in none of the totals.
    let culprits = if failing.is_empty() { "" } else { "; FAIL in " };
    say(format!("tests: {}{culprits}{}", totals.join(", "), name_some(&failing)));
    Ok(failing.is_empty())
}

/// Sums a figure over lines like `test result: ok. 3 passed; 0 failed; ...`.
fn total(log: &str, outcome: &str) -> usize {
    let figure = |line: &str| {
        let (before, _) = line.strip_prefix("test result:")?.split_once(outcome)?;
        before.split_whitespace().last()?.parse::<usize>().ok()
    };
    log.lines().filter_map(figure).sum()
}
