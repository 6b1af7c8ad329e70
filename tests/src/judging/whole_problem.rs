//! Judges a whole problem, and reports on it.

use super::batch::{judge_all, Results};
use super::solution::Solution;
use super::submission::Submission;
use super::test_set::{Inputs, Selection};
use super::{paste_folder, report};
use crate::base::failure::Failure;
use crate::base::name_some;
use crate::base::terminal::say;
use crate::base::workspace::Workspace;

/// Returns the solution and its paste if every case passed.
pub fn judge_problem(
    workspace: &Workspace,
    name: &str,
    selection: Selection,
) -> Option<(Solution, String)> {
    let judged = Solution::load(workspace, name, Inputs::Cases(selection))
        .and_then(|solution| Ok(judge_cases(&solution, selection)?.map(|paste| (solution, paste))));
    judged.unwrap_or_else(|failure| {
        report::failure(name, &failure);
        rerun(name, selection);
        None
    })
}

fn judge_cases(solution: &Solution, selection: Selection) -> Result<Option<String>, Failure> {
    let name = &solution.problem.name;
    let submission = Submission::build(solution)?;
    let mut results = Results::default();
    judge_all(&submission, &solution.tests.cases, &mut results);
    results.report(name);
    let failed: Vec<&str> = results.failures.iter().map(|(case, _)| case.as_str()).collect();
    if let [first, others @ ..] = &failed[..] {
        paste_folder::withdraw(solution)?;
        rerun(name, if results.fails_alone { selection.only(first) } else { selection });
        if !others.is_empty() {
            say(format!("  also failed: {}", name_some(others)));
        }
    }
    report::warn(solution.tests.warnings.iter().chain(&submission.warnings));
    Ok(failed.is_empty().then_some(submission.paste))
}

fn rerun(name: &str, Selection { outside, chosen, .. }: Selection) {
    report::rerun("check", &[("P", Some(name)), ("CASES", outside), ("CASE", chosen)]);
}
