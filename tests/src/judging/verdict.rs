//! The verdict on one run.
//!
//! The reason of a failure completes the sentence "the paste ...". An error that is only text
//! becomes FAIL.

use super::diff::Place;
use super::execute::Execution;
use super::limits::Ending;
use super::run::Run;
use super::submission::Submission;
use super::{checker, hints, padding};
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{read, size, trim_end};
use crate::base::Result;
use crate::leetcode;
use crate::problem::cases::Case;
use std::path::Path;

/// The paste must end well, and its output must be right.
pub fn judge_run(
    submission: &Submission,
    case: &Case,
    execution: &Execution,
) -> Result<(), Failure> {
    judge_ending(submission, case, execution)?;
    match failure_in_output(submission, case, &execution.run.output)? {
        Some(failure) => Err(hints::explain(submission, case, execution, failure)?),
        None => Ok(()),
    }
}

/// The paste must end well. Its output is not looked at yet.
pub fn judge_ending(
    submission: &Submission,
    case: &Case,
    execution: &Execution,
) -> Result<(), Failure> {
    let mut failure = failure_in_run(submission, &execution.run)?;
    if let Some(interaction) = &execution.interaction {
        // Whichever of the two fails first takes the other with it.
        if failure.is_none() || interaction.interactor_ended_first {
            let ruling = interaction.ruling.clone().map_err(|why| hints::on_interactor(case, why));
            if let Some(message) = ruling?.rejection()? {
                failure = wrong_answer(format!("is rejected by the interactor\n{message}"));
            }
        }
    }
    match failure {
        Some(failure) => Err(hints::explain(submission, case, execution, failure)?),
        None => Ok(()),
    }
}

/// Decides TLE, MLE and RE from the way in which a run ended.
pub fn failure_in_run(submission: &Submission, run: &Run) -> Result<Option<Failure>> {
    let site = submission.problem.site;
    if leetcode::has_our_driver(submission.problem) {
        leetcode::check_exit(run.exit_code(), &run.stderr())?;
    }
    let verdict = match run.ending {
        Ending::TimeLimit => Verdict::TimeLimitExceeded,
        Ending::WallTimeLimit => {
            let reason = format!("{}\n{}", run.how_it_ended(), hints::BUSY_MACHINE);
            return Ok(Some(Failure::new(Verdict::TimeLimitExceeded, reason)));
        }
        Ending::MemoryLimit | Ending::AddressSpaceLimit => Verdict::MemoryLimitExceeded,
        Ending::OutputLimit => Verdict::WrongAnswer,
        Ending::Exit(0) => {
            let passed_limit = site.most_stderr.filter(|&most| size(&run.stderr()) > most);
            return Ok(passed_limit.map(|most| {
                let reason = format!("wrote more to stderr than {}'s {most} bytes", site.name);
                Failure::new(Verdict::RuntimeError, reason)
            }));
        }
        Ending::Exit(_) | Ending::Signal(_) => Verdict::RuntimeError,
    };
    Ok(Some(Failure::new(verdict, run.how_it_ended())))
}

/// Decides WA, by the checker if there is one, and otherwise by comparing.
pub fn failure_in_output(
    submission: &Submission,
    case: &Case,
    output: &Path,
) -> Result<Option<Failure>> {
    if !output.is_file() {
        let file = output.file_name().unwrap_or_default().to_string_lossy();
        return Ok(wrong_answer(format!("ended without writing its output file, `{file}`")));
    }
    if let Some(checker) = &submission.checker {
        let Some(message) = checker::check(submission, checker, case, output)? else {
            return Ok(None);
        };
        return Ok(wrong_answer(format!("is rejected by the checker\n{message}")));
    }
    if submission.interactor.is_some() {
        return Ok(None);
    }
    let expected = read(case.expected.as_ref().ok_or("the case has no expected output")?)?;
    Ok(failure_in_text(submission, &expected, &read(output)?))
}

fn failure_in_text(submission: &Submission, expected: &[u8], output: &[u8]) -> Option<Failure> {
    if let Some(difference) = submission.rules().first_difference(expected, output) {
        let Place { line, column } = Place::of(output, difference.output);
        let place = format!("line {}, column {}", line + 1, column + 1);
        let failure = wrong_answer(format!("gives a different output at {place}"))?;
        return Some(Failure { may_be_right: !trim_end(output).is_empty(), ..failure });
    }
    if !submission.solution.settings.counts_spaces {
        return None;
    }
    wrong_answer(padding::find_wrong(expected, output)?.reason())
}

fn wrong_answer(reason: String) -> Option<Failure> {
    Some(Failure::new(Verdict::WrongAnswer, reason))
}
