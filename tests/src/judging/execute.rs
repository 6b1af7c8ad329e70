//! Runs one of a submission's programs on one case.

use super::interaction::{interact, interact_directly, Interaction};
use super::limits::{Ending, Limits};
use super::program::{Program, Role};
use super::run::Run;
use super::sandbox::Job;
use super::solution::Solution;
use super::submission::Submission;
use crate::base::files::{about, size};
use crate::base::{Result, MIB};
use crate::leetcode;
use crate::problem::cases::Case;
use crate::problem::settings::Settings;
use crate::problem::sites::AddressSpace;
use std::fs;

/// How much a program may print beyond twice what is expected of it.
const SPARE_OUTPUT: u64 = 16 * MIB;

pub struct Execution {
    pub run: Run,
    pub interaction: Option<Interaction>,
}

pub fn limits(submission: &Submission, case: &Case) -> Limits {
    let output = match case.expected.as_deref().map_or(0, size) {
        0 if submission.checker.is_some() || case.expected.is_none() => Limits::GENEROUS.output,
        expected => 2 * expected + SPARE_OUTPUT,
    };
    let Settings { time, memory, .. } = submission.solution.settings;
    let address_space = submission.problem.site.address_space.bytes(memory);
    Limits { time, memory, address_space, stack: submission.solution.stack_size(), output }
}

pub fn execute_paste(submission: &Submission, case: &Case) -> Result<Execution> {
    execute(submission, &submission.judged, case, limits(submission, case))
}

pub fn execute(
    submission: &Submission,
    program: &Program,
    case: &Case,
    limits: Limits,
) -> Result<Execution> {
    let mut execution = execute_once(submission, program, case, limits)?;
    let ending = execution.run.ending;
    let has_crashed = matches!(ending, Ending::Exit(1..) | Ending::Signal(_));
    let may_be_mle = submission.problem.site.address_space == AddressSpace::AsMemory;
    // A program that is refused more address space just crashes. A run with no limit tells why.
    if has_crashed && may_be_mle && limits.address_space < u64::MAX {
        let unlimited = Limits { address_space: u64::MAX, ..limits };
        if execute_once(submission, program, case, unlimited)?.run.ending != ending {
            execution.run.ending = Ending::AddressSpaceLimit;
        }
    }
    Ok(execution)
}

fn execute_once(
    submission: &Submission,
    program: &Program,
    case: &Case,
    limits: Limits,
) -> Result<Execution> {
    let mut job = submission.sandbox.job(&program.path, limits)?;
    if program.role == Role::Checked {
        job.command.env("RUST_BACKTRACE", "1");
    }
    if let Some(interactor) = &submission.interactor {
        if program.role == Role::Checked {
            let run = interact_directly(submission, interactor, job, case)?;
            return Ok(Execution { run, interaction: None });
        }
        let (run, interaction) = interact(submission, interactor, job, case)?;
        return Ok(Execution { run, interaction: Some(interaction) });
    }
    give_case(&mut job, submission.solution, case)?;
    Ok(Execution { run: job.run()?, interaction: None })
}

/// Hands a case to a solution, as the site does.
pub fn give_case(job: &mut Job, solution: &Solution, case: &Case) -> Result<()> {
    let Solution { problem, settings, .. } = solution;
    if leetcode::has_our_driver(problem) {
        job.output = leetcode::add_case(&mut job.command, case, &job.work);
        return Ok(());
    }
    let input = case.crlf_input.as_ref().unwrap_or(&case.input);
    match &settings.input {
        Some(name) => drop(fs::copy(input, job.work.join(name)).map_err(about(input))?),
        None => job.stdin = Some(input.clone()),
    }
    if let Some(name) = &settings.output {
        job.output = job.work.join(name);
    }
    Ok(())
}
