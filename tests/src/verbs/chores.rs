//! The targets that only line up other commands.

use super::Settings;
use crate::{about, report, Result, Workspace};
use std::process::{Command, ExitCode, ExitStatus, Stdio};

pub fn run(settings: Settings) -> Result<ExitCode> {
    let binary = settings.workspace.build_binary(&settings.one_problem()?)?;
    let status = status_of(&mut Command::new(binary))?;
    let code = status.code().ok_or(format!("the program ended with {status}"))?;
    Ok(ExitCode::from(code as u8))
}

pub fn lint(settings: Settings) -> Result<bool> {
    let workspace = &settings.workspace;
    // `cargo fmt` misses a solution that is reached through `include!`.
    let solutions = settings.problems()?.into_iter().map(|name| format!("{name}/src/solution.rs"));
    let mut format = workspace.cargo();
    format.args(["fmt", "--all", "--check", "--"]).args(solutions);
    let mut clippy = workspace.cargo();
    clippy.args(["clippy", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
    Ok(status_of(&mut format)?.success() & status_of(&mut clippy)?.success())
}

pub fn bench(settings: Settings) -> Result<bool> {
    let scope = settings.get("P").map_or(vec!["--workspace"], |name| vec!["--package", name]);
    let mut bench = settings.workspace.cargo();
    Ok(status_of(bench.args(["bench", "--quiet", "--bench", "speed"]).args(scope))?.success())
}

/// Runs `cargo test`, whose output is shown only if it fails.
pub fn other_tests(workspace: &Workspace) -> Result<bool> {
    report::progress("building and running the other tests");
    let mut test = workspace.cargo();
    test.args(["test", "--quiet", "--workspace", "--no-fail-fast"]).stderr(Stdio::inherit());
    let output = test.output().map_err(about("cargo".as_ref()))?;
    let log = String::from_utf8_lossy(&output.stdout);
    let total = |outcome: &str| -> usize {
        let results = log.lines().filter(|line| line.starts_with("test result:"));
        results
            .filter_map(|line| {
                line.split_once(outcome)?.0.rsplit(' ').next()?.parse::<usize>().ok()
            })
            .sum()
    };
    let (passed, failed) = (total(" passed"), total(" failed"));
    if !output.status.success() {
        report::say(&log);
    }
    if passed + failed > 0 {
        report::say(format!("tests: {passed} passed, {failed} failed"));
    }
    Ok(output.status.success())
}

fn status_of(command: &mut Command) -> Result<ExitStatus> {
    command.status().map_err(about(command.get_program().as_ref()))
}
