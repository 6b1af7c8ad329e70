//! `run` and `time`: one program on the user's own input, with nothing to compare it with.

use super::arguments::Arguments;
use crate::base::failure::Failure;
use crate::base::files::{about, read};
use crate::base::Result;
use crate::judging::builder::Builder;
use crate::judging::judge::run_to_the_end;
use crate::judging::program::Program;
use crate::judging::sandbox::{Limits, Sandbox, Streams};
use crate::judging::submission::Submission;
use crate::judging::test_set::{Selection, TestSet};
use crate::judging::{harness_of, hints, paste_folder, report};
use crate::paste::compiler::Profile;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;

/// Runs the local program, or else the checked build, and shows its output.
pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let workspace = &arguments.workspace;
    let problem = Problem::load(workspace, &arguments.problem_or_last_edited()?)?;
    let builder = Builder::new(workspace, &problem)?;
    let reads_stdin = match problem.has_local_program {
        true => !problem.has_named_files(),
        false => harness_of(problem.site).uses_streams(&problem),
    };
    let tests = match arguments.get("CASE") {
        None if reads_stdin => TestSet::default(),
        _ => inputs(&arguments, &problem)?,
    };
    let cases = &tests.cases;
    let program = build(&builder, &problem, cases).map_err(|failure| failure.reason)?;
    let sandbox = Sandbox::new(workspace, &builder.compiler)?;
    if cases.is_empty() {
        return show_output(&sandbox, &problem, &program, None).map(ExitCode::from);
    }
    let mut exit_code = 0;
    for case in cases {
        exit_code = exit_code.max(show_output(&sandbox, &problem, &program, Some(case))?);
    }
    Ok(ExitCode::from(exit_code))
}

/// Runs the judged build under the problem's limits, and shows its time and memory.
pub fn time(arguments: Arguments) -> Result<bool> {
    let name = arguments.problem_or_last_edited()?;
    let timed = time_each_input(&arguments, &name);
    Ok(timed.map_err(|failure| report::failure(&name, &failure)).is_ok())
}

fn time_each_input(arguments: &Arguments, name: &str) -> Result<(), Failure> {
    let workspace = &arguments.workspace;
    let problem =
        Problem { checker: None, has_local_program: false, ..Problem::load(workspace, name)? };
    let tests = inputs(arguments, &problem)?;
    let submission = Submission::build(workspace, &problem, &tests.cases)?;
    paste_folder::withdraw_older(workspace, name, &submission.paste)?;
    for case in &tests.cases {
        let execution = run_to_the_end(&submission, &submission.judged, case)?;
        let usage = report::time_and_memory(execution.run.usage);
        report::say(format!("{name} {}: {usage} (the output was not checked)", case.name));
        report::warn(
            hints::warnings(&submission, case, &execution)?.iter().map(|it| it.on(&case.name)),
        );
    }
    Ok(())
}

/// The case that `CASE` names, or else what stdin holds.
fn inputs(arguments: &Arguments, problem: &Problem) -> Result<TestSet> {
    match arguments.get("CASE") {
        None => TestSet::of_stdin(&arguments.workspace, problem),
        chosen => TestSet::load_inputs(
            &arguments.workspace,
            problem,
            Selection { chosen, ..Selection::default() },
        ),
    }
}

fn build(builder: &Builder, problem: &Problem, cases: &[Case]) -> Result<Program, Failure> {
    if problem.has_local_program {
        return builder.local();
    }
    Ok(builder.paste_alone(cases, Profile::Checked)?.1)
}

/// Runs a program on a case, or else on stdin, and returns its exit code.
fn show_output(
    sandbox: &Sandbox,
    problem: &Problem,
    program: &Program,
    case: Option<&Case>,
) -> Result<u8> {
    let mut job =
        sandbox.job(&program.path, Limits { stack: problem.stack_size(), ..Limits::NONE })?;
    job.streams = Streams::Terminal;
    job.command.envs(std::env::vars_os());
    if let Some(case) = case {
        job.connect(program.harness.connect(problem, case, &job.work)?);
    }
    if !problem.has_named_files() {
        job.command.current_dir(".");
    }
    let mut process = job.start()?;

    // Line by line, so that a panic names the user's own file.
    let mut stderr = BufReader::new(process.child.stderr.take().expect("it is piped"));
    let mut overflow = String::new();
    let mut line = Vec::new();
    while stderr.read_until(b'\n', &mut line).map_err(about("stderr".as_ref()))? > 0 {
        let relocated = program.source.relocate(&String::from_utf8_lossy(&line));
        let _ = io::stderr().write_all(relocated.as_bytes());
        if relocated.contains("overflowed") {
            overflow = relocated;
        }
        line.clear();
    }
    let run = process.finish()?;
    let _ = io::stdout().write_all(&read(&run.output).unwrap_or_default());
    if let Some(hint) = hints::stack_hint(problem, &run, &overflow) {
        eprintln!("{hint}");
    }
    let exit_code = run.exit_code().ok_or(format!("the program {}", run.how_it_ended()))?;
    Ok(exit_code as u8)
}
