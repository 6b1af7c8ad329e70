//! `check`: judges the cases, and with no problem named, runs every other test too.

use super::paste::withdraw;
use super::Settings;
use crate::base::failure::Failure;
use crate::base::files::about;
use crate::judging::batch::Tally;
use crate::judging::report;
use crate::judging::submission::Submission;
use crate::problem::cases::{self, Case};
use crate::problem::Problem;
use crate::{Result, Workspace};
use std::path::Path;
use std::thread;

/// The test that would judge every problem a second time.
const JUDGING_TEST: &str = "every_problem_passes_its_cases";
const MOST_NAMED_FAILURES: usize = 5;

pub fn check(settings: Settings) -> Result<bool> {
    let mut passed = true;
    for name in settings.problems()? {
        let own_cases = settings.workspace.root.join(&name).join("cases");
        let cases = cases_in(&settings.outside_cases().unwrap_or(own_cases), settings.get("CASE"));
        let rerun = |case: Option<&str>| {
            let case = ("CASE", case.or(settings.get("CASE")));
            report::rerun("check", &[("P", Some(&name)), ("CASES", settings.get("CASES")), case]);
        };
        if judge(&settings.workspace, &name, cases, rerun).is_none() {
            withdraw(&settings.workspace, &name)?;
            passed = false;
        }
    }
    Ok(passed && (settings.get("P").is_some() || other_tests(&settings.workspace)?))
}

/// A folder's cases, of which there must be some.
pub fn cases_in(folder: &Path, chosen: Option<&str>) -> Result<Vec<Case>> {
    let cases = cases::find(folder, chosen)?;
    match chosen {
        _ if !cases.is_empty() => Ok(cases),
        Some(name) => Err(format!("no case named {name:?} in {}", folder.display())),
        None => Err(format!("no cases in {}", folder.display())),
    }
}

/// Judges and reports on a problem, and returns it if every case passed. `rerun` prints the
/// command that repeats a failure.
pub fn judge(
    workspace: &Workspace,
    name: &str,
    cases: Result<Vec<Case>>,
    rerun: impl Fn(Option<&str>),
) -> Option<Submission> {
    report::progress(&format!("building {name}"));
    let mut tally = Tally::default();
    let build_and_judge = || -> Result<_, Failure> {
        let problem = Problem::load(workspace, name)?;
        let cases = cases?;
        let submission = Submission::build(workspace, problem)?;
        submission.judge_all(&cases, &mut tally)?;
        Ok(submission)
    };
    let submission = match build_and_judge() {
        Ok(submission) => submission,
        Err(failure) => {
            report::failure(name, &failure);
            rerun(None);
            return None;
        }
    };
    let passed = tally.report(name);
    let failed: Vec<&str> = tally.failures.iter().map(|(case, _)| case.as_str()).collect();
    if let [first, others @ ..] = &failed[..] {
        rerun(tally.fails_alone.then_some(first));
        name_other_failures(others);
    }
    submission.warnings.iter().for_each(|warning| report::warn(warning));
    passed.then_some(submission)
}

fn name_other_failures(cases: &[&str]) {
    if cases.len() > MOST_NAMED_FAILURES {
        let (named, rest) = cases.split_at(MOST_NAMED_FAILURES - 1);
        report::say(format!("  also failed: {} and {} more", named.join(", "), rest.len()));
    } else if !cases.is_empty() {
        report::say(format!("  also failed: {}", cases.join(", ")));
    }
}

/// Runs `cargo test`, whose output is shown only if it fails.
fn other_tests(workspace: &Workspace) -> Result<bool> {
    report::progress("building and running the other tests");
    let mut test = workspace.cargo();
    test.args(["test", "--quiet", "--workspace", "--no-fail-fast", "--", "--skip", JUDGING_TEST]);
    // The runner's tests spend half their time waiting for a limit to pass.
    let threads = 2 * thread::available_parallelism().map_or(1, usize::from);
    test.arg(format!("--test-threads={threads}"));
    let output = test.output().map_err(about("cargo".as_ref()))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    report::progress("");
    eprint!("{complaints}");
    for name in workspace.problems(None)? {
        // Cargo says how to rerun each test that failed.
        if complaints.contains(&format!("`-p {name} ")) {
            withdraw(workspace, &name)?;
        }
    }
    let log = String::from_utf8_lossy(&output.stdout);
    if !output.status.success() {
        report::say(&log);
    }
    let [passed, failed] = [" passed", " failed"].map(|outcome| total(&log, outcome));
    if passed + failed > 0 {
        report::say(format!("tests: {passed} passed, {failed} failed"));
    }
    Ok(output.status.success())
}

/// Sums a figure over lines like `test result: ok. 3 passed; 0 failed; ...`.
fn total(log: &str, outcome: &str) -> usize {
    let figure = |line: &str| {
        let (before, _) = line.strip_prefix("test result:")?.split_once(outcome)?;
        before.rsplit(' ').next()?.parse::<usize>().ok()
    };
    log.lines().filter_map(figure).sum()
}
