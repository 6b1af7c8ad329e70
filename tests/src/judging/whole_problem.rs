//! Judges a whole problem, and reports on it.

use super::batch::{judge_all, Results};
use super::report;
use super::solution::Solution;
use super::submission::Submission;
use super::test_set::{Inputs, Selection};
use crate::base::failure::Failure;
use crate::base::workspace::Workspace;

/// A solution that has passed every case.
pub struct Accepted {
    pub solution: Solution,
    pub paste: String,
}

pub fn judge_problem(workspace: &Workspace, name: &str, selection: Selection) -> Option<Accepted> {
    let loaded = Solution::load(workspace, name, Inputs::Cases(selection));
    loaded.and_then(|solution| judge_cases(solution, selection)).unwrap_or_else(|failure| {
        report::failure(name, &failure);
        rerun(name, selection);
        None
    })
}

fn judge_cases(solution: Solution, selection: Selection) -> Result<Option<Accepted>, Failure> {
    let name = &solution.problem.name;
    // The user may hand it over by force, and should then know whether it is wrong too.
    let submission = Submission::build_even_if_refused(&solution)?;
    let mut results = Results::default();
    judge_all(&submission, &solution.tests.cases, &mut results);
    if let Some(refusal) = &submission.refusal {
        report::failure(name, refusal);
    }
    let is_accepted = submission.refusal.is_none() && results.failures.is_empty();
    if let [(first, _), others @ ..] = &results.failures[..] {
        solution.withdraw_paste()?;
        results.report(name);
        rerun(name, if results.fails_alone { selection.only(first) } else { selection });
        report::other_failures(others);
    } else if is_accepted {
        results.report(name);
    }
    report::warn(solution.tests.warnings.iter().chain(&submission.warnings));
    let paste = submission.paste;
    Ok(is_accepted.then_some(Accepted { solution, paste }))
}

fn rerun(name: &str, Selection { outside, chosen, .. }: Selection) {
    report::rerun("check", &[("P", Some(name)), ("CASES", outside), ("CASE", chosen)]);
}
