//! Runs one of a submission's programs on one case.

use super::interaction::{interact, interact_directly, Interaction};
use super::program::{Program, Role};
use super::sandbox::{Limits, Run};
use super::submission::Submission;
use crate::base::files::size;
use crate::base::{Result, MIB};
use crate::problem::cases::Case;

/// How much a program may print beyond twice what is expected of it.
const SPARE_OUTPUT: u64 = 16 * MIB;

pub struct Execution<'a> {
    pub program: &'a Program,
    pub run: Run,
    pub interaction: Option<Interaction>,
}

pub fn limits(submission: &Submission, case: &Case) -> Limits {
    let output = match case.expected.as_deref().map_or(0, size) {
        0 if submission.checker.is_some() || case.expected.is_none() => Limits::GENEROUS.output,
        expected => 2 * expected + SPARE_OUTPUT,
    };
    let problem = &submission.problem;
    Limits { time: problem.time, memory: problem.memory, stack: problem.stack_size(), output }
}

pub fn execute<'a>(
    submission: &Submission,
    program: &'a Program,
    case: &Case,
    limits: Limits,
) -> Result<Execution<'a>> {
    let mut job = submission.sandbox.job(&program.path, limits)?;
    if program.role == Role::Checked {
        job.command.env("RUST_BACKTRACE", "1");
    }
    if let Some(interactor) = &submission.interactor {
        if program.role == Role::Checked {
            let run = interact_directly(submission, interactor, job, case)?;
            return Ok(Execution { program, run, interaction: None });
        }
        let (run, interaction) = interact(submission, interactor, job, case)?;
        return Ok(Execution { program, run, interaction: Some(interaction) });
    }
    job.connect(program.harness.connect(&submission.problem, case, &job.work)?);
    Ok(Execution { program, run: job.run()?, interaction: None })
}
