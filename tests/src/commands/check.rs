//! `check`: judges the cases, and with no problem named, runs every other test too.

use super::arguments::Arguments;
use crate::base::files::read;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::sandbox::Sandbox;
use crate::judging::test_set::Selection;
use crate::judging::whole_problem::judge_problem;
use crate::judging::{paste_folder, report};
use crate::problem::is_template;
use std::thread;

/// The test that would judge every problem a second time.
const JUDGING_TEST: &str = "every_problem_passes_its_cases";

pub fn check(arguments: Arguments) -> Result<bool> {
    let outside = arguments.get("CASES");
    let selection = Selection { outside, keeps_own: false, chosen: arguments.get("CASE") };
    let mut passed = true;
    for name in arguments.problems()? {
        passed &= judge_problem(&arguments.workspace, &name, selection)?.is_some();
    }
    Ok(passed && (arguments.get("P").is_some() || other_tests(&arguments.workspace)?))
}

/// Runs `cargo test`, whose output is shown only if it fails.
fn other_tests(workspace: &Workspace) -> Result<bool> {
    report::progress("building and running the other tests");
    let sandbox = Sandbox::with_usual_compiler(workspace)?;
    let mut cargo = sandbox.cargo(workspace)?;
    cargo.command.args(["test", "--quiet", "--workspace", "--no-fail-fast"]);
    let problems = workspace.problems(None)?;
    for template in problems.iter().filter(|name| is_template(name)) {
        cargo.command.args(["--exclude", template]);
    }
    // The runner's tests spend half their time waiting for other programs.
    let threads = 2 * thread::available_parallelism().map_or(1, usize::from);
    cargo.command.args(["--", "--skip", JUDGING_TEST, &format!("--test-threads={threads}")]);
    let run = cargo.run()?;

    let complaints = String::from_utf8_lossy(&read(&run.stderr())?).into_owned();
    report::progress("");
    eprint!("{complaints}");
    for name in problems {
        // Cargo says how to rerun each test that failed.
        if complaints.contains(&format!("`-p {name} ")) {
            paste_folder::withdraw_passed(workspace, &name)?;
        }
    }
    let log = String::from_utf8_lossy(&read(&run.stdout())?).into_owned();
    if !run.succeeded() {
        report::say(&log);
    }
    let [passed, failed] = [" passed", " failed"].map(|outcome| total(&log, outcome));
    if passed + failed > 0 {
        report::say(format!("tests: {passed} passed, {failed} failed"));
    }
    Ok(run.succeeded())
}

/// Sums a figure over lines like `test result: ok. 3 passed; 0 failed; ...`.
fn total(log: &str, outcome: &str) -> usize {
    let figure = |line: &str| {
        let (before, _) = line.strip_prefix("test result:")?.split_once(outcome)?;
        before.rsplit(' ').next()?.parse::<usize>().ok()
    };
    log.lines().filter_map(figure).sum()
}
