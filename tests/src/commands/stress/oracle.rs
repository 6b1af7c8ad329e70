//! A problem's generator and brute force. The brute force is `brute.rs`, or else the second half of
//! the oracle.

use crate::base::files::{about, read_text, size, write_file};
use crate::base::terminal::say;
use crate::base::Result;
use crate::judging::execute::give_case;
use crate::judging::limits::{Ending, Limits};
use crate::judging::program::Program;
use crate::judging::run::Run;
use crate::judging::sandbox::Job;
use crate::judging::submission::Submission;
use crate::judging::test_set::TestSet;
use crate::judging::verdict::failure_in_output;
use crate::judging::{hints, tools};
use crate::problem::cases::{Case, Kind};
use crate::problem::{starters, targets, Problem, ORACLE};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// A stored case may be far too large for a brute force, which is no fault of either.
const STORED_CASE_LIMITS: Limits = Limits { time: Duration::from_secs(1), ..Limits::GENEROUS };

/// How much of the oracle is still the one for A + B, which knows nothing of the problem.
#[derive(Clone, Copy, PartialEq)]
pub enum Unedited {
    All,
    Generator,
    Nothing,
}

pub fn unedited(problem: &Problem) -> Unedited {
    let starter = starters::oracle(problem.site);
    let text = read_text(&problem.oracle()).unwrap_or_default();
    let generator =
        |text: &str| Some(text.split_once("fn generate")?.1.split_once("\n}")?.0.to_owned());
    match generator(&text) == generator(&starter) {
        true if text == starter => Unedited::All,
        true => Unedited::Generator,
        false => Unedited::Nothing,
    }
}

pub struct Oracle<'a> {
    program: Program,
    second_solution: Option<Program>,
    submission: &'a Submission<'a>,
}

impl<'a> Oracle<'a> {
    /// Writes one to start from, if the problem has no oracle yet.
    pub fn build(submission: &'a Submission) -> Result<Self> {
        let Submission { solution, problem, .. } = submission;
        if !problem.oracle().exists() {
            write_file(&problem.oracle(), starters::oracle(problem.site))?;
            targets::list_oracle(problem)?;
            let file = format!("{}/{ORACLE}", problem.name);
            say(format!("created {file}. It is for A + B, so put in your own generator."));
        }
        let file = problem.folder.join("brute.rs");
        let second_solution =
            file.exists().then(|| tools::brute_force(solution, &file)).transpose()?;
        Ok(Oracle { program: tools::oracle(solution)?, second_solution, submission })
    }

    /// A brute force that gets a stored case wrong would only save wrong hacks. One that panics
    /// on a case other than a sample may just be refusing its size: that is returned as a warning.
    pub fn try_on(&self, stored: &[Case]) -> Result<Option<String>> {
        if self.is_interactive() {
            return Ok(None);
        }
        let mut warning = None;
        for case in stored {
            let run = self.run_brute_force(case, STORED_CASE_LIMITS)?;
            let blame = |fault: String| format!("on {}, the brute force {fault}", case.name);
            let crash = || blame(self.brute_force().complaint(&run));
            match run.ending {
                Ending::Exit(0) if size(&run.output) == 0 && self.submission.checker.is_some() => {
                    self.try_checker_alone(case, &run.output)?;
                }
                Ending::Exit(0) => self.compare(case, &run.output).map_err(blame)?,
                Ending::Exit(_) | Ending::Signal(_) if case.kind == Kind::Sample => {
                    return Err(crash())
                }
                Ending::Exit(_) => warning = warning.or(Some(crash())),
                // It ran out of time, memory or stack.
                _ => {}
            }
        }
        Ok(warning)
    }

    /// An error completes the sentence "the brute force ...".
    fn compare(&self, case: &Case, printed: &Path) -> Result<()> {
        // It may write its output in any way that a stored case may.
        let as_a_case = Case { expected: Some(printed.into()), ..case.clone() };
        let unpacked = TestSet::of(self.submission.problem, as_a_case)?;
        let output = unpacked.cases[0].expected.as_deref().unwrap_or(printed);
        match failure_in_output(self.submission, case, output)? {
            None => Ok(()),
            Some(_) if size(printed) == 0 => {
                Err("prints nothing. Write a brute.rs, or use a `checker`.".into())
            }
            Some(failure) => {
                let diff = hints::diff(self.submission, case, output, false)?;
                Err(format!("{}\n{diff}", failure.reason))
            }
        }
    }

    /// With no brute force, the checker must accept a right output beside an `empty` expected one.
    fn try_checker_alone(&self, case: &Case, empty: &Path) -> Result<()> {
        let Some(right) = &case.expected else { return Ok(()) };
        let without_expected = Case { expected: Some(empty.into()), ..case.clone() };
        match failure_in_output(self.submission, &without_expected, right) {
            Ok(Some(_)) | Err(_) if size(right) > 0 => Err(format!(
                "on {}, the checker needs the expected output, so the oracle needs a brute force",
                case.name
            )),
            _ => Ok(()),
        }
    }

    /// A file with a random input. It stays valid until the next is made.
    pub fn generate(&self, seed: u64, size: u64) -> Result<PathBuf> {
        let mut job = self.job(Limits::GENEROUS)?;
        job.command.args([seed, size].map(|number| number.to_string()));
        self.keep_output("generator", &self.program, job.run()?)
    }

    /// Gives a case its expected output.
    pub fn solve(&self, case: Case) -> Result<Case> {
        if self.is_interactive() {
            return Ok(case);
        }
        let run = match self.second_solution {
            Some(_) => {
                let unpacked = TestSet::of(self.submission.problem, case.clone())?;
                self.run_brute_force(&unpacked.cases[0], Limits::GENEROUS)?
            }
            None => self.run_brute_force(&case, Limits::GENEROUS)?,
        };
        let expected = self.keep_output("brute force", self.brute_force(), run)?;
        Ok(Case { expected: Some(expected), ..case })
    }

    /// An interactor knows what is right by itself.
    fn is_interactive(&self) -> bool {
        self.submission.interactor.is_some()
    }

    fn brute_force(&self) -> &Program {
        self.second_solution.as_ref().unwrap_or(&self.program)
    }

    fn run_brute_force(&self, case: &Case, limits: Limits) -> Result<Run> {
        let Some(solution) = &self.second_solution else {
            let mut job = self.job(limits)?;
            job.stdin = Some(case.input.clone());
            return job.run();
        };
        let stack = limits.stack.max(self.submission.solution.stack_size());
        let mut job = self.submission.sandbox.job(&solution.path, Limits { stack, ..limits })?;
        give_case(&mut job, self.submission.solution, case)?;
        job.run()
    }

    fn job(&self, limits: Limits) -> Result<Job> {
        self.submission.sandbox.job_in(".".as_ref(), &self.program.path, limits)
    }

    fn keep_output(&self, role: &str, program: &Program, run: Run) -> Result<PathBuf> {
        if !run.succeeded() {
            return Err(format!("the {role} failed: it {}", program.complaint(&run)));
        }
        let file = self.submission.solution.home.file(role);
        fs::rename(&run.output, &file).map_err(about(&run.output))?;
        Ok(file)
    }
}
