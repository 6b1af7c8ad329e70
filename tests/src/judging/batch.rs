//! Judges many cases.

use super::case_files::CaseFiles;
use super::contents::look_at;
use super::evidence::{section, side_by_side};
use super::process::{Limits, Process, Streams, Usage};
use super::report;
use super::submission::Submission;
use super::trial::{isolated, Pass};
use crate::base::failure::{Failure, Verdict};
use crate::base::files::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

/// More would slow each other, and so distort the times.
const MOST_WORKERS: usize = 4;
/// Their paths have to fit one command line.
const MOST_CASES_TOGETHER: usize = 200;

/// What has become of the cases so far.
#[derive(Default)]
pub struct Tally {
    passes: usize,
    peak: Usage,
    /// Each with its case's name, in the cases' order.
    pub failures: Vec<(String, Failure)>,
    /// Whether the first failure shows when its case is the only one.
    pub fails_alone: bool,
    /// For each kind of warning, the first.
    warnings: BTreeMap<&'static str, String>,
}

impl Tally {
    fn add(&mut self, case: &str, outcome: Result<Pass, Failure>) {
        let pass = match outcome {
            Ok(pass) => pass,
            Err(failure) => return self.failures.push((case.into(), failure)),
        };
        self.passes += 1;
        self.peak.time = self.peak.time.max(pass.usage.time);
        self.peak.memory = self.peak.memory.max(pass.usage.memory);
        for warning in pass.warnings {
            let text = format!("{} on {case}\n{}", warning.headline, warning.details);
            self.warnings.entry(warning.headline).or_insert(text);
        }
    }

    /// Prints the verdict, and tells whether it is AC.
    pub fn report(&self, problem: &str) -> bool {
        match self.failures.first() {
            Some((case, failure)) => report::failure(&format!("{problem} {case}"), failure),
            None => {
                report::pass(problem, self.passes, self.peak);
                self.warnings.values().for_each(|warning| report::warn(warning));
            }
        }
        self.failures.is_empty()
    }
}

impl Submission {
    /// Judges the cases side by side. It starts no more after a slow failure, which would make
    /// the user wait again and again.
    pub fn judge_all(&self, cases: &[Case], tally: &mut Tally) -> Result<()> {
        let next = AtomicUsize::new(0);
        let outcomes = Mutex::new(BTreeMap::new());
        let work = || loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(case) = cases.get(index) else { break };
            let start = Instant::now();
            let outcome = self.judge(case);
            if outcome.is_err() && start.elapsed() > self.problem.time {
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
            tally.add(&cases[index].name, outcome);
        }
        tally.fails_alone = !tally.failures.is_empty();
        if self.problem.uses_stand_in() && !tally.fails_alone {
            for group in cases.chunks(MOST_CASES_TOGETHER) {
                // A lone case follows itself.
                let group: Vec<&Case> = group.iter().cycle().take(group.len().max(2)).collect();
                tally.failures.extend(self.judge_together(&group, tally.peak.time)?);
            }
        }
        Ok(())
    }

    /// LeetCode runs all cases in one process, where one may spoil the next. Each of these has
    /// passed alone, within `slowest`.
    fn judge_together(
        &self,
        cases: &[&Case],
        slowest: Duration,
    ) -> Result<Option<(String, Failure)>> {
        let prepare = |case: &&Case| self.prepare(case);
        let prepared = cases.iter().map(prepare).collect::<Result<Vec<CaseFiles>>>()?;
        let folder = Scratch::new(self.scratch.folder(), "together")?;
        let mut command = isolated(&self.judged, &folder)?;
        for case in &prepared {
            command.args([&case.input, &case.expected, &case.folder.file("answer")]);
        }
        let each = self.limits(&prepared[0]);
        let count = cases.len() as u32;
        let time = each.time + 2 * slowest * count;
        let limits = Limits { time, output: each.output * u64::from(count), ..each };
        let run = Process::start(command, Streams::Files(None), limits, folder)?.finish()?;

        for (case, files) in cases.iter().zip(&prepared) {
            let answer = files.folder.file("answer");
            let mut outputs = String::new();
            let (verdict, fault) = if answer.exists() {
                let Some(fault) = self.fault_in_answer(&answer, files)? else { continue };
                let table = |[expected, actual]: [&[u8]; 2]| side_by_side(expected, actual, None);
                outputs = look_at([&files.expected, &answer], table)?;
                (Verdict::WrongAnswer, fault)
            } else {
                self.fault_in_run(&run)?.unwrap_or((Verdict::RuntimeError, run.how_it_ended()))
            };
            let mut evidence = look_at([&files.input], |[input]| section("input", input))?;
            evidence += &outputs;
            evidence += "  it passes alone, but LeetCode runs all cases in one process: \
                does a `static` keep state?\n";
            let failure = Failure::new(verdict, format!("the paste {fault}"));
            return Ok(Some((case.name.clone(), Failure { evidence, ..failure })));
        }
        let last = &cases[cases.len() - 1].name;
        Ok(self.fault_in_run(&run)?.map(|(verdict, fault)| {
            (last.clone(), Failure::new(verdict, format!("the paste {fault} over all the cases")))
        }))
    }
}
