//! Judges many cases.

use super::judge::{judge, Pass};
use super::limits::Usage;
use super::submission::Submission;
use super::{one_process, report};
use crate::base::failure::Failure;
use crate::leetcode;
use crate::problem::cases::Case;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// More would slow each other, and so distort the times.
const MOST_WORKERS: usize = 4;

/// What has become of the cases so far.
#[derive(Default)]
pub struct Results {
    passes: usize,
    peak: Usage,
    /// The CPU time of the cases that have passed.
    pub total_time: Duration,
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
        self.total_time += pass.usage.time;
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
        results.failures.extend(one_process::first_failure(submission, cases, results.peak.time));
    }
}
