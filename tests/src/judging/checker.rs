//! Runs a checker as testlib does: `checker INPUT OUTPUT EXPECTED`. An interactor is started, and
//! gives its verdict, in the same way.

use super::compare::is_blank;
use super::program::Program;
use super::sandbox::{Job, Limits, Run};
use super::submission::Submission;
use crate::base::files::{read, tail};
use crate::base::Result;
use crate::problem::cases::Case;
use std::env;
use std::path::Path;

/// Wrong, badly formed, junk at the end, and an early end.
const REJECTING_CODES: [i32; 4] = [1, 2, 4, 8];
/// How testlib starts the message of a partial score. Its exit code is the score, which may be 0.
const PARTIAL_SCORE: &str = "partially correct";
pub const JUNK: &str = "?junk that answers nothing!\n";

/// The checker's message if it rejects the output. An error is its own fault, or the case's.
pub type Rejection = Result<Option<String>>;

/// Makes sure that the checker can tell right from wrong on this case.
pub fn test_checker(submission: &Submission, checker: &Program, case: &Case) -> Result<()> {
    if let Some(expected) = known_expected(case)? {
        if let Some(message) = run(submission, checker, case, expected)? {
            return Err(format!("the checker rejects the expected output\n{message}"));
        }
    }
    let folder = submission.home.child("junk")?;
    if run(submission, checker, case, &folder.write("junk", JUNK)?) == Ok(None) {
        return Err("the checker accepts junk, so it cannot tell right from wrong".into());
    }
    Ok(())
}

pub fn check(submission: &Submission, checker: &Program, case: &Case, output: &Path) -> Rejection {
    let rejection = run(submission, checker, case, output)?;
    // A checker that reads both files in step passes an output that ends at once.
    let is_direct = submission.interactor.is_none();
    if rejection.is_none() && is_direct && is_empty(output)? && known_expected(case)?.is_some() {
        return Err("the checker accepts an empty output".into());
    }
    Ok(rejection)
}

/// An empty file means that no right output is known, as for a case that `make stress` found.
fn known_expected(case: &Case) -> Result<Option<&Path>> {
    match &case.expected {
        Some(file) if !is_empty(file)? => Ok(Some(file)),
        _ => Ok(None),
    }
}

pub fn is_empty(file: &Path) -> Result<bool> {
    Ok(read(file)?.into_iter().all(is_blank))
}

fn run(submission: &Submission, checker: &Program, case: &Case, output: &Path) -> Rejection {
    let mut job = job(submission, checker, Limits::GENEROUS)?;
    // Its stdout is empty when it starts, so that can stand for a missing file.
    let expected = case.expected.clone().unwrap_or(job.output.clone());
    job.command.args([&case.input, output, &expected]);
    rejection(checker, &job.run()?)
}

/// A checker or an interactor runs in the problem's folder, with the user's environment.
pub fn job(submission: &Submission, program: &Program, limits: Limits) -> Result<Job> {
    let mut job = submission.sandbox.job(&program.path, limits)?;
    job.command.current_dir(&submission.problem.folder).envs(env::vars_os()).args(&program.option);
    Ok(job)
}

/// What a checker or an interactor said by its exit code.
pub fn rejection(program: &Program, run: &Run) -> Rejection {
    let message = format!("{}\n{}", tail(&run.stdout()).trim_end(), tail(&run.stderr()));
    let is_partial = message.lines().any(|line| line.to_lowercase().starts_with(PARTIAL_SCORE));
    match run.exit_code() {
        Some(code) if is_partial || REJECTING_CODES.contains(&code) => {
            Ok(Some(message.trim().into()))
        }
        Some(0) => Ok(None),
        _ => {
            let complaint = program.source.relocate(&run.complaint());
            Err(format!("{} failed: it {complaint}", program.role.subject()))
        }
    }
}
