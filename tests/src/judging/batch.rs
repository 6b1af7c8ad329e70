//! Judges many cases.

use super::diff::section;
use super::judge::{failure_in_output, failure_in_run, judge, Pass};
use super::limits::{Limits, Usage};
use super::submission::Submission;
use super::{execute, hints, report};
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{create_folder, read};
use crate::base::Result;
use crate::leetcode;
use crate::problem::cases::Case;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// More would slow each other, and so distort the times.
const MOST_WORKERS: usize = 4;
/// Their paths have to fit one command line.
const MOST_CASES_IN_A_PROCESS: usize = 200;

/// What has become of the cases so far.
#[derive(Default)]
pub struct Results {
    passes: usize,
    peak: Usage,
    /// Each with its case's name, in the cases' order.
    pub failures: Vec<(String, Failure)>,
    /// Whether the first failure shows when its case is the only one.
    pub fails_alone: bool,
    /// For each kind of warning, the first.
    warnings: BTreeMap<&'static str, String>,
}

impl Results {
    fn add(&mut self, case: &str, outcome: Result<Pass, Failure>) {
        let pass = match outcome {
            Ok(pass) => pass,
            Err(failure) => return self.failures.push((case.into(), failure)),
        };
        self.passes += 1;
        self.peak.time = self.peak.time.max(pass.usage.time);
        self.peak.memory = self.peak.memory.max(pass.usage.memory);
        for warning in pass.warnings {
            self.warnings.entry(warning.headline).or_insert(warning.on(case));
        }
    }

    /// Prints the verdict.
    pub fn report(&self, problem: &str) {
        match self.failures.first() {
            Some((case, failure)) => report::failure(&format!("{problem} {case}"), failure),
            None => {
                report::pass(problem, self.passes, self.peak);
                report::warn(self.warnings.values());
            }
        }
    }
}

/// Judges the cases side by side. It starts no more after a slow failure, which would make the
/// user wait again and again.
pub fn judge_all(submission: &Submission, cases: &[Case], results: &mut Results) {
    let next = AtomicUsize::new(0);
    let outcomes = Mutex::new(BTreeMap::new());
    let work = || loop {
        let index = next.fetch_add(1, Ordering::Relaxed);
        let Some(case) = cases.get(index) else { break };
        let start = Instant::now();
        let outcome = judge(submission, case);
        if outcome.is_err() && start.elapsed() > submission.solution.settings.time {
            next.store(cases.len(), Ordering::Relaxed);
        }
        outcomes.lock().expect("no worker panics").insert(index, outcome);
    };
    let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
    thread::scope(|scope| {
        for _ in 0..workers.min(cases.len()) {
            scope.spawn(work);
        }
    });

    for (index, outcome) in outcomes.into_inner().expect("no worker panics") {
        results.add(&cases[index].name, outcome);
    }
    results.fails_alone = !results.failures.is_empty();
    if leetcode::has_our_driver(submission.problem) && !results.fails_alone {
        for group in cases.chunks(MOST_CASES_IN_A_PROCESS) {
            // A single case runs twice, to catch state that is left over from its first run.
            let group: Vec<&Case> = group.iter().cycle().take(group.len().max(2)).collect();
            let failure = judge_in_one_process(submission, &group, results.peak.time);
            results
                .failures
                .extend(failure.unwrap_or_else(|why| Some((group[0].name.clone(), why.into()))));
        }
    }
}

/// In one process, a case may spoil the next. Each of these has passed alone, within `slowest`.
fn judge_in_one_process(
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
        let mut hints = section("input", &read(&case.input)?);
        hints += &hints::diff(submission, case, output, false)?;
        hints += "  It passes alone, but the judge runs all cases in one process. \
            Does a `static` keep state?\n";
        return Ok(Some((case.name.clone(), Failure { hints, ..failure.of("the paste") })));
    }
    let last = cases[cases.len() - 1].name.clone();
    Ok(crash.map(|crash| (last, crash.of("with all cases in one process, the paste"))))
}
