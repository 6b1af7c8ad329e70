//! Runs a checker as testlib does: `checker INPUT OUTPUT EXPECTED`. An interactor is started, and
//! gives its verdict, in the same way.

use super::limits::Limits;
use super::program::Program;
use super::run::Run;
use super::sandbox::Job;
use super::submission::Submission;
use crate::base::files::{holds_only_white_space, tail};
use crate::base::Result;
use crate::problem::cases::Case;
use std::path::Path;

/// Wrong, badly formed, junk at the end, and an early end.
const REJECTING_CODES: [i32; 4] = [1, 2, 4, 8];
const POINTS_CODE: i32 = 7;
/// What testlib says of a partial score. Its exit code is the score, which may be 0.
const PARTIAL_SCORE: &str = "partially correct";
pub const JUNK: &str = "?junk that answers nothing!\n";

/// What a checker or an interactor said, with its message.
#[derive(Clone, PartialEq)]
pub enum Ruling {
    Accepted,
    Rejected(String),
    Scored(String),
}

impl Ruling {
    /// The message of a rejection. A score is an error, since nobody knows what the full one is.
    pub fn rejection(self) -> Result<Option<String>> {
        match self {
            Ruling::Accepted => Ok(None),
            Ruling::Rejected(message) => Ok(Some(message)),
            Ruling::Scored(message) => Err(format!(
                "the output got a score, and the runner does not judge scores\n{message}"
            )),
        }
    }
}

/// Makes sure that the checker can tell right from wrong on this case.
pub fn test_checker(submission: &Submission, checker: &Program, case: &Case) -> Result<()> {
    if let Some(expected) = known_expected(case)? {
        if let Ruling::Rejected(message) = run(submission, checker, case, expected)? {
            return Err(format!("the checker rejects the expected output\n{message}"));
        }
    }
    let folder = submission.solution.home.child("junk")?;
    if run(submission, checker, case, &folder.write("junk", JUNK)?) == Ok(Ruling::Accepted) {
        return Err("the checker accepts junk, so it cannot tell right from wrong".into());
    }
    Ok(())
}

/// The checker's message if it rejects the output. An error is its own fault, or the case's.
pub fn check(
    submission: &Submission,
    checker: &Program,
    case: &Case,
    output: &Path,
) -> Result<Option<String>> {
    let rejection = run(submission, checker, case, output)?.rejection()?;
    // A checker that reads both files in step passes an output that ends at once.
    let is_direct = submission.interactor.is_none();
    if rejection.is_none()
        && is_direct
        && holds_only_white_space(output)?
        && known_expected(case)?.is_some()
    {
        return Err("the checker accepts an empty output".into());
    }
    Ok(rejection)
}

/// An empty file means that no right output is known, as for a case that `make stress` found.
fn known_expected(case: &Case) -> Result<Option<&Path>> {
    match &case.expected {
        Some(file) if !holds_only_white_space(file)? => Ok(Some(file)),
        _ => Ok(None),
    }
}

fn run(submission: &Submission, checker: &Program, case: &Case, output: &Path) -> Result<Ruling> {
    let mut job = job(submission, checker, Limits::GENEROUS)?;
    // Its stdout is empty when it starts, so that can stand for a missing file.
    let expected = case.expected.clone().unwrap_or(job.output.clone());
    job.command.args([&case.input, output, &expected]);
    ruling(checker, &job.run()?)
}

/// A checker or an interactor runs in the problem's folder, with the user's environment.
pub fn job(submission: &Submission, program: &Program, limits: Limits) -> Result<Job> {
    let mut job = submission.sandbox.job_in(&submission.problem.folder, &program.path, limits)?;
    job.command.args(&program.option);
    Ok(job)
}

pub fn ruling(program: &Program, run: &Run) -> Result<Ruling> {
    let message = format!("{}\n{}", tail(&run.stdout()).trim_end(), tail(&run.stderr()));
    let (lower, message) = (message.to_lowercase(), message.trim().to_owned());
    let is_partial = lower.contains(PARTIAL_SCORE);
    let rejects = run.exit_code().is_some_and(|code| REJECTING_CODES.contains(&code));
    let tells_points = |line: &str| {
        let rest = line.trim().trim_start_matches("ok ").strip_prefix("points").unwrap_or_default();
        let score = rest.trim_start_matches([' ', '\t', ':', '=', '-', '.']);
        // `points 1 and 2 are the same` is a rejection.
        score.starts_with(|c: char| c.is_ascii_digit()) && !(rejects && score.contains(' '))
    };
    match run.exit_code() {
        Some(_) if is_partial => Ok(Ruling::Rejected(message)),
        Some(code) if code == POINTS_CODE || lower.lines().any(tells_points) => {
            Ok(Ruling::Scored(message))
        }
        Some(_) if rejects => Ok(Ruling::Rejected(message)),
        Some(0) => Ok(Ruling::Accepted),
        _ => Err(format!("{} failed: it {}", program.role.subject(), program.complaint(run))),
    }
}
