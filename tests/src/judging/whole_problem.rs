//! Judges a whole problem, and reports on it.

use super::batch::{judge_all, Results};
use super::report;
use super::solution::Solution;
use super::submission::Submission;
use super::test_set::{Inputs, Selection};
use crate::base::failure::Failure;
use crate::base::workspace::Workspace;
use std::time::Duration;

/// A solution that has been built and run on its cases.
pub struct Judged {
    pub solution: Solution,
    pub paste: String,
    pub is_accepted: bool,
    /// Whether nothing speaks against it but outputs that may be right too.
    pub may_be_right: bool,
}

/// An error is what has stopped it before the first case. That has been reported too.
pub fn judge_problem(
    workspace: &Workspace,
    name: &str,
    selection: Selection,
) -> Result<Judged, Failure> {
    let loaded = Solution::load(workspace, name, Inputs::Cases(selection));
    let judged = loaded.and_then(|solution| judge_cases(solution, selection));
    if let Err(failure) = &judged {
        report::failure(name, failure);
        rerun(name, selection);
    }
    judged
}

fn judge_cases(solution: Solution, selection: Selection) -> Result<Judged, Failure> {
    let name = &solution.problem.name;
    // The user may hand it over by force, and should then know whether it is wrong too.
    let submission = Submission::build_even_if_refused(&solution)?;
    let mut results = Results::default();
    judge_all(&submission, &solution.tests.cases, &mut results);
    if let Some(refusal) = &submission.refusal {
        report::failure(name, refusal);
    }
    let is_accepted = submission.refusal.is_none() && results.failures.is_empty();
    let only_differs = results.failures.iter().all(|(_, failure)| failure.may_be_right);
    let may_be_right = submission.refusal.is_none() && only_differs;
    if let [(first, _), others @ ..] = &results.failures[..] {
        solution.withdraw_paste()?;
        results.report(name);
        rerun(name, if results.fails_alone { selection.only(first) } else { selection });
        report::other_failures(others);
    } else if is_accepted {
        results.report(name);
        report::warn(too_slow_together(&solution, results.total_time));
    }
    report::warn(solution.tests.warnings.iter().chain(&submission.warnings));
    let paste = submission.paste;
    Ok(Judged { solution, paste, is_accepted, may_be_right })
}

/// LeetCode limits the time of all its cases together. Nobody knows that limit, or those cases.
fn too_slow_together(solution: &Solution, total: Duration) -> Option<String> {
    let (site, limit) = (solution.problem.site, solution.settings.time);
    (site.has_driver && total > limit).then(|| {
        format!(
            "the cases take {} ms together, which is more than the limit of {limit:?}\n\
            LeetCode limits the total time of its cases, so it may give TLE.",
            total.as_millis()
        )
    })
}

fn rerun(name: &str, Selection { outside, chosen, .. }: Selection) {
    report::rerun("check", &[("P", Some(name)), ("CASES", outside), ("CASE", chosen)]);
}
