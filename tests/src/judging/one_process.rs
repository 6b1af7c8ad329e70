//! LeetCode runs all cases in one process, where a case may spoil the next.

use super::judge::judge;
use super::limits::Limits;
use super::submission::Submission;
use super::verdict::{failure_in_output, failure_in_run};
use super::{diff, execute, hints, repeats};
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{create_folder, read};
use crate::base::Result;
use crate::leetcode;
use crate::paste::scanner::scan;
use crate::problem::cases::{Case, Kind};
use std::time::Duration;

/// Their paths have to fit one command line.
const MOST_CASES: usize = 200;

/// With its case's name. Each of these cases has passed alone, within `slowest`.
pub fn first_failure(
    submission: &Submission,
    cases: &[Case],
    slowest: Duration,
) -> Option<(String, Failure)> {
    cases.chunks(MOST_CASES).find_map(|group| {
        // A single case runs twice, to catch state that is left over from its first run.
        let group: Vec<&Case> = group.iter().cycle().take(group.len().max(2)).collect();
        let found = judge_group(submission, &group, slowest);
        found.unwrap_or_else(|why| Some((group[0].name.clone(), why.into())))
    })
}

fn judge_group(
    submission: &Submission,
    cases: &[&Case],
    slowest: Duration,
) -> Result<Option<(String, Failure)>> {
    let time = submission.solution.settings.time + 2 * slowest * cases.len() as u32;
    let output = cases.iter().map(|case| execute::limits(submission, case).output).sum();
    let limits = Limits { time, output, ..execute::limits(submission, cases[0]) };
    let mut job = submission.sandbox.job(&submission.judged.path, limits)?;
    let mut outputs = Vec::new();
    for (number, case) in cases.iter().enumerate() {
        let folder = job.work.join(number.to_string());
        create_folder(&folder)?;
        outputs.push(leetcode::add_case(&mut job.command, case, &folder));
    }
    let run = job.run()?;

    let crash = failure_in_run(submission, &run)?;
    for (case, output) in cases.iter().zip(&outputs) {
        let failure = match &crash {
            _ if output.exists() => failure_in_output(submission, case, output)?,
            Some(crash) => Some(crash.clone()),
            None => Some(Failure::new(Verdict::RuntimeError, run.how_it_ended())),
        };
        let Some(failure) = failure else { continue };
        let mut hints =
            diff::input(&read(&case.input)?) + &hints::diff(submission, case, output, false)?;
        if !output.exists() {
            hints.extend(hints::address_space_hint(submission.problem.site, &run));
        }
        let failure = Failure { hints, ..failure.of("the paste") };
        return Ok(Some((case.name.clone(), with_cause(submission, case, failure))));
    }
    let last = cases[cases.len() - 1].name.clone();
    Ok(crash.map(|crash| (last, crash.of("with all cases in one process, the paste"))))
}

fn with_cause(submission: &Submission, case: &Case, failure: Failure) -> Failure {
    const SHARED: &str = "It passes alone, but the judge runs all cases in one process.";
    // Its one pass may have been luck, so it gets as many runs as a sample does.
    if let Err(alone) = judge(submission, &Case { kind: Kind::Sample, ..case.clone() }) {
        return alone;
    }
    let has_a_static = scan(&submission.paste).iter().any(|token| token.text == "static");
    match failure.verdict {
        _ if has_a_static => failure.caused_by(&format!("{SHARED} Does a `static` keep state?")),
        Verdict::WrongAnswer => repeats::as_unsteady(submission, failure),
        _ => failure.with_hint(SHARED),
    }
}
