//! `run`: the local program, or else the checked build, on the user's own input.

use super::Settings;
use crate::base::failure::Failure;
use crate::base::files::about;
use crate::judging::diagnosis::stack_hint;
use crate::judging::submission::Builder;
use crate::judging::system;
use crate::paste::compiler::Build;
use crate::paste::source::Source;
use crate::problem::{example, Problem};
use crate::Result;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

pub fn run(settings: Settings) -> Result<ExitCode> {
    let workspace = &settings.workspace;
    let problem = Problem::load(workspace, &settings.one_problem()?)?;
    let builder = Builder::new(workspace, &problem)?;
    let home = &builder.home;
    let (program, source) = build(&builder, &problem).map_err(|failure| failure.reason)?;

    let mut command = Command::new(&program);
    system::limit(&mut command, problem.stack_size(), None);
    if source.is_some() {
        command.stderr(Stdio::piped());
    }
    let answer = home.file("answer");
    if problem.uses_stand_in() && source.is_some() {
        let typed = io::read_to_string(io::stdin()).map_err(about("stdin".as_ref()))?;
        let input = home.write("input", example::input(&typed))?;
        command.args([&input, &home.file("no expected answer"), &answer]);
    }
    let mut child = command.spawn().map_err(about(&program))?;
    if let Some((stderr, source)) = child.stderr.take().zip(source) {
        pass_on(stderr, &source, &problem);
    }
    let status = child.wait().map_err(about(&program))?;
    // Only the stand-in writes this file.
    let _ = io::stdout().write_all(&fs::read(answer).unwrap_or_default());
    let code = status.code().ok_or(format!("the program ended with {status}"))?;
    Ok(ExitCode::from(code as u8))
}

/// The program, and its source if that is a paste.
fn build(builder: &Builder, problem: &Problem) -> Result<(PathBuf, Option<Source>), Failure> {
    if problem.has_local_program() {
        return Ok((builder.local()?, None));
    }
    let (paste, program) = builder.only(Build::Checked)?;
    Ok((program, Some(paste.source)))
}

/// Copies stderr line by line, so that a panic names the user's own file.
fn pass_on(stderr: impl Read, source: &Source, problem: &Problem) {
    let mut stderr = BufReader::new(stderr);
    let mut line = Vec::new();
    while stderr.read_until(b'\n', &mut line).is_ok_and(|count| count > 0) {
        let relocated = source.relocate(&String::from_utf8_lossy(&line));
        let _ = io::stderr().write_all(relocated.as_bytes());
        if let Some(hint) = stack_hint(problem, &relocated) {
            let _ = writeln!(io::stderr(), "{hint}");
        }
        line.clear();
    }
}
