//! Has cargo run the workspace's tests, one package at a time.

use super::features::Tree;
use super::test_targets::{self, Flags};
use crate::base::failure::Failure;
use crate::base::files::{output_of, read};
use crate::base::terminal::{progress, say};
use crate::base::workspace::Workspace;
use crate::base::{json, Result};
use crate::build::cargo;
use crate::judging::limits::Limits;
use crate::judging::sandbox::Sandbox;
use crate::judging::{paste_folder, report};
use crate::paste::snapshot::Snapshot;
use crate::problem::Problem;
use std::path::Path;

/// What cargo has printed for a package.
#[derive(Default)]
struct Log {
    stdout: String,
    /// All that its failing runs have printed.
    failures: Option<String>,
}

/// It leaves out the `unsolved` problems, which have failed their cases. Output is shown only for a
/// package that fails.
pub fn run(workspace: &Workspace, unsolved: &[String]) -> Result<bool> {
    let metadata = ["metadata", "--no-deps", "--format-version=1"];
    let metadata = json::parse(&output_of(cargo::command(workspace)?.args(metadata))?)?;
    let tree = Tree::read(workspace, &["--workspace"]);
    // With no network, one problem's crate may be missing. The packages that have their crates
    // are still tested, and cargo must not wait for the network again for each of them.
    if let Err(why) = &tree {
        report::warn([format!(
            "each package is tested offline, with only its own features\n{why}"
        )]);
    }
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut stdout = String::new();
    let mut failing = Vec::new();
    for package in metadata.get("packages").list().unwrap_or_default() {
        let name = package.get("name").text().unwrap_or_default();
        let manifest = Path::new(package.get("manifest_path").text().unwrap_or_default());
        let folder = workspace.show(manifest.parent().unwrap_or(manifest));
        if unsolved.contains(&folder) {
            continue;
        }
        let problem = Problem::open(workspace, &folder).ok();
        let features = match &tree {
            Ok(tree) => tree.features_of(package),
            Err(_) => {
                let own = Tree::read(workspace, &["--offline", "--package", name]);
                own.unwrap_or_default().features_of(package)
            }
        };
        let mut runs = test_targets::choose(package, problem.as_ref(), &features);
        if tree.is_err() {
            runs.iter_mut().for_each(|flags| flags.push("--offline".into()));
        }
        let log = test_package(&sandbox, workspace, name, &features, runs)?;
        stdout += &log.stdout;
        if let Some(hints) = log.failures {
            let reason = String::from("its Rust tests do not pass");
            report::failure(name, &Failure { hints, ..reason.into() });
            if let Some(problem) = &problem {
                paste_folder::withdraw(problem, &Snapshot::default())?;
            }
            failing.push(name);
        }
    }
    say(last_line(&stdout, &failing, unsolved));
    Ok(failing.is_empty())
}

fn test_package(
    sandbox: &Sandbox,
    workspace: &Workspace,
    name: &str,
    features: &[String],
    runs: Vec<Flags>,
) -> Result<Log> {
    let mut log = Log::default();
    for flags in runs {
        progress(&format!("building and running the tests of {name}"));
        let mut job = sandbox.job_in(&workspace.root, &cargo::program(), Limits::NONE)?;
        job.command.args(["test", "--quiet", "--no-fail-fast", "--package", name]).args(flags);
        job.command.arg(format!("--features={}", features.join(",")));
        let run = job.run()?;
        let stdout = String::from_utf8_lossy(&read(&run.stdout())?).into_owned();
        log.stdout += &stdout;
        if !run.succeeded() {
            let stderr = String::from_utf8_lossy(&read(&run.stderr())?).into_owned();
            log.failures.get_or_insert_with(String::new).extend([stdout, stderr]);
        }
    }
    Ok(log)
}

/// It names all that went wrong, since tests that were not built are in none of the totals.
fn last_line(stdout: &str, failing: &[&str], unsolved: &[String]) -> String {
    let totals = ["passed", "failed", "ignored"].map(|it| format!("{} {it}", total(stdout, it)));
    let mut line = format!("tests: {}", totals.join(", "));
    if !failing.is_empty() {
        line += &format!("; FAIL in {}", failing.join(", "));
    }
    if !unsolved.is_empty() {
        line += &format!("; cases failed in {}", unsolved.join(", "));
    }
    line
}

/// Sums a figure over lines like `test result: ok. 3 passed; 0 failed; ...`.
fn total(log: &str, outcome: &str) -> usize {
    let figure = |line: &str| {
        let (before, _) = line.strip_prefix("test result:")?.split_once(outcome)?;
        before.split_whitespace().last()?.parse::<usize>().ok()
    };
    log.lines().filter_map(figure).sum()
}
