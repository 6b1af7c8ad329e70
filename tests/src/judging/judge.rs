//! How one case gets its verdict, from top to bottom.

use super::execute::execute_paste;
use super::hints::{self, Warning};
use super::limits::Usage;
use super::repeats::{self, FirstRun};
use super::submission::Submission;
use super::verdict::judge_run;
use super::{checker, interaction};
use crate::base::failure::{Failure, Verdict};
use crate::problem::cases::Case;

pub struct Pass {
    pub usage: Usage,
    pub warnings: Vec<Warning>,
}

pub fn judge(submission: &Submission, case: &Case) -> Result<Pass, Failure> {
    test_checker_or_interactor(submission, case)?;
    let first = run_first(submission, case)?;
    repeats::run_unchanged(submission, case, &first)?;
    repeats::run_with_crlf(submission, case, &first)?;
    first.verdict?;
    let warnings = hints::warnings(submission, case, &first.execution)?;
    Ok(Pass { usage: first.execution.run.usage, warnings })
}

fn test_checker_or_interactor(submission: &Submission, case: &Case) -> Result<(), Failure> {
    match (&submission.interactor, &submission.checker) {
        (Some(interactor), _) => interaction::test_interactor(submission, interactor, case)?,
        (None, Some(checker)) => checker::test_checker(submission, checker, case)?,
        (None, None) => {}
    }
    Ok(())
}

/// FAIL is an error here, since more runs would not explain it.
fn run_first(submission: &Submission, case: &Case) -> Result<FirstRun, Failure> {
    let execution = execute_paste(submission, case)?;
    match judge_run(submission, case, &execution) {
        Err(failure) if failure.verdict == Verdict::Fail => Err(failure),
        verdict => Ok(FirstRun { execution, verdict }),
    }
}
