//! `bench` and `lint`, which leave the work to cargo.

use super::arguments::Arguments;
use crate::base::files::{about, read_text};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::build::cargo;
use crate::judging::limits::Limits;
use crate::judging::sandbox::{Sandbox, Streams};
use crate::problem::Problem;
use std::process::Command;

/// Runs each package's `benches/speed.rs`.
pub fn bench(arguments: Arguments) -> Result<bool> {
    // `shared-io` has a benchmark too, though it is no problem.
    let package = arguments.named_problem().unwrap_or(arguments.get("P").map(String::from));
    let scope = package.as_deref().map_or(vec!["--workspace"], |name| vec!["--package", name]);
    let words = [&["bench", "--quiet", "--bench", "speed"], &scope[..]].concat();
    run_cargo(&arguments.workspace, &words)
}

/// Runs rustfmt and clippy.
pub fn lint(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    let mut is_clean = run_cargo(workspace, &["fmt", "--all", "--check"])?;
    for name in arguments.all_problems()? {
        let problem = Problem::open(workspace, &name)?;
        // `cargo fmt` does not follow the `include!` by which cargo sees a LeetCode solution, and
        // rustfmt cannot read one that ends in LeetCode's closing comment.
        if problem.site.has_driver && !read_text(&problem.solution())?.trim_end().ends_with("*/") {
            let mut rustfmt = Command::new("rustfmt");
            rustfmt.args(["--check", "--edition", problem.edition]).arg(problem.solution());
            is_clean &= rustfmt.status().map_err(about("rustfmt".as_ref()))?.success();
        }
    }
    let clippy = ["clippy", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"];
    Ok(run_cargo(workspace, &clippy)? && is_clean)
}

fn run_cargo(workspace: &Workspace, arguments: &[&str]) -> Result<bool> {
    let cargo = cargo::command(workspace)?;
    // In the sandbox, cargo ends when the runner does.
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut job = sandbox.job_in(&workspace.root, cargo.get_program().as_ref(), Limits::NONE)?;
    job.command.args(arguments);
    job.streams = Streams::Shown;
    Ok(job.run()?.succeeded())
}
