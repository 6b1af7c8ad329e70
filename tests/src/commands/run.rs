//! `run` and `time`: one program on the user's own input, with nothing to compare it with.

use super::arguments::Arguments;
use crate::base::failure::Failure;
use crate::base::files::{about, read};
use crate::base::terminal::{progress, say};
use crate::base::Result;
use crate::build::compiler::Profile;
use crate::judging::execute::{execute_paste, give_case};
use crate::judging::limits::Limits;
use crate::judging::program::{Program, Role};
use crate::judging::sandbox::{Sandbox, Streams};
use crate::judging::solution::Solution;
use crate::judging::submission::Submission;
use crate::judging::test_set::Inputs;
use crate::judging::verdict::judge_ending;
use crate::judging::{hints, report};
use crate::problem::cases::Case;
use std::io::{self, BufRead, BufReader, Write};
use std::process::ExitCode;

/// Runs the checked build, or with `RELEASE=1` the judged one, and shows its output.
pub fn run(arguments: Arguments) -> Result<ExitCode> {
    arguments.with_one_problem(|name| run_each_input(&arguments, name))?
}

fn run_each_input(arguments: &Arguments, name: &str) -> Result<ExitCode> {
    let (profile, role) = match arguments.flag("RELEASE")? {
        true => (Profile::Judged, Role::Paste),
        false => (Profile::Checked, Role::Checked),
    };
    let inputs = arguments.get("CASE").map_or(Inputs::Terminal, Inputs::Named);
    let solution = Solution::load(&arguments.workspace, name, inputs).map_err(|it| it.reason)?;
    let built = solution.builder.build(&solution.bundle, profile, &solution.home);
    progress("");
    let (paste, path) = built.map_err(|failure| failure.of(Role::Paste.subject()).reason)?;
    let program = Program::of(&paste, role, path);
    let sandbox = Sandbox::new(&solution.builder)?;
    let show = |case| show_output(&sandbox, &solution, &program, case);
    let mut exit_code = if solution.tests.cases.is_empty() { show(None)? } else { 0 };
    for case in &solution.tests.cases {
        exit_code = exit_code.max(show(Some(case))?);
    }
    Ok(ExitCode::from(exit_code))
}

/// Runs the judged build under the problem's limits, and shows its time and memory.
pub fn time(arguments: Arguments) -> Result<bool> {
    arguments.with_one_problem(|name| {
        time_each_input(&arguments, name).map_err(|failure| report::failure(name, &failure)).is_ok()
    })
}

fn time_each_input(arguments: &Arguments, name: &str) -> Result<(), Failure> {
    let inputs = arguments.get("CASE").map_or(Inputs::Stdin, Inputs::Named);
    let mut solution = Solution::load(&arguments.workspace, name, inputs)?;
    solution.settings.checker = None;
    let submission = Submission::build(&solution)?;
    for case in &solution.tests.cases {
        let execution = execute_paste(&submission, case)?;
        judge_ending(&submission, case, &execution)?;
        let usage = report::time_and_memory(execution.run.usage);
        say(format!("{name} {}: {usage} (the output was not checked)", case.name));
        let warnings = hints::warnings(&submission, case, &execution)?;
        report::warn(warnings.iter().map(|warning| warning.on(&case.name)));
    }
    Ok(())
}

/// Runs a program on a case, or else on stdin, and returns its exit code.
fn show_output(
    sandbox: &Sandbox,
    solution: &Solution,
    program: &Program,
    case: Option<&Case>,
) -> Result<u8> {
    let limits = Limits { stack: solution.stack_size(), ..Limits::NONE };
    let mut job = sandbox.job_in(".".as_ref(), &program.path, limits)?;
    job.streams = Streams::Terminal;
    if let Some(case) = case {
        give_case(&mut job, solution, case)?;
    }
    if solution.settings.has_named_files() {
        job.command.current_dir(&job.work);
    }
    let mut process = job.start()?;

    // Line by line, so that a panic names the user's own file.
    let mut stderr = BufReader::new(process.child.stderr.take().expect("it is piped"));
    let mut overflow = String::new();
    let mut line = Vec::new();
    while stderr.read_until(b'\n', &mut line).map_err(about("stderr".as_ref()))? > 0 {
        let relocated = program.source.relocate(&String::from_utf8_lossy(&line));
        let _ = io::stderr().write_all(relocated.as_bytes());
        if relocated.contains("overflowed") || relocated.starts_with("attempt to ") {
            overflow = relocated;
        }
        line.clear();
    }
    let run = process.finish()?;
    let _ = io::stdout().write_all(&read(&run.output).unwrap_or_default());
    if let Some(hint) = hints::stack_hint(solution, &run, &overflow) {
        eprintln!("{hint}");
    }
    // A division that overflows panics in every build.
    let is_a_division = overflow.contains("divide") || overflow.contains("remainder");
    let wraps = overflow.contains("with overflow") && !is_a_division;
    if wraps && program.role == Role::Checked && solution.problem.site.opt_level > 0 {
        eprintln!("On the site, this overflow would wrap. To run that build, add RELEASE=1.");
    }
    let exit_code = run.exit_code().ok_or(format!("the program {}", run.how_it_ended()))?;
    Ok(exit_code as u8)
}
