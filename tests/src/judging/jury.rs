//! Checkers and interactors, by testlib's arguments and exit codes.

use super::case_files::CaseFiles;
use super::contents::tail;
use super::conversation::{self, Conversation};
use super::process::{self, Limits, Process, Run, Streams};
use crate::base::files::Scratch;
use crate::base::Result;
use crate::paste::source::Source;
use crate::problem::Problem;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// Wrong, badly formed, junk at the end, and an early end.
const REJECTIONS: [i32; 4] = [1, 2, 4, 8];
const JUNK: &str = "?junk that answers nothing!\n";
/// An interactor may well spin on junk, which is no acceptance.
const JUNK_LIMITS: Limits = Limits { time: Duration::from_secs(1), ..Limits::TOOL };

/// Why an answer is wrong, or `None` if it is right.
pub type Objection = Option<String>;

pub struct Tool {
    pub program: PathBuf,
    /// Such as `--verify`.
    pub option: Option<String>,
    /// Where it runs.
    pub folder: PathBuf,
    /// Empty unless the runner built it.
    pub source: Source,
}

impl Tool {
    pub fn new(program: PathBuf, problem: &Problem) -> Tool {
        Tool { program, option: None, folder: problem.folder.clone(), source: Source::default() }
    }

    fn command<'a>(&self, files: impl IntoIterator<Item = &'a Path>) -> Command {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.folder).args(&self.option).args(files);
        command
    }

    /// What its exit code says. An error is its own fault, or the case's.
    pub fn ruling(&self, role: &str, run: &Run) -> Result<Objection> {
        match run.exit_code() {
            Some(0) => Ok(None),
            Some(code) if REJECTIONS.contains(&code) => {
                Ok(Some(tail(&run.stdout()) + &tail(&run.stderr())))
            }
            _ => Err(format!("the {role} failed: it {}", self.source.relocate(&run.complaint()))),
        }
    }

    /// As a checker.
    pub fn check(&self, case: &CaseFiles, answer: &Path) -> Result<Objection> {
        let command = self.command([&case.input, answer, &case.expected]);
        self.ruling("checker", &process::run(command, None, Limits::TOOL, &case.folder)?)
    }

    /// As an interactor, which may write to `output`.
    fn interact(&self, case: &CaseFiles, output: &Path) -> Command {
        let expected = case.has_expected.then_some(case.expected.as_path());
        self.command([&case.input, output].into_iter().chain(expected))
    }

    /// Runs it as an interactor beside a solution that was started on pipes.
    pub fn converse(
        &self,
        solution: Process,
        case: &CaseFiles,
        output: &Path,
    ) -> Result<(Run, Conversation)> {
        // It has to outlast the solution, for which it waits.
        let limits = Limits { time: solution.limits.time + Limits::TOOL.time, ..Limits::TOOL };
        let folder = Scratch::new(case.folder.folder(), "interactor")?;
        let interactor =
            Process::start(self.interact(case, output), Streams::Pipes, limits, folder)?;
        conversation::hold(solution, interactor)
    }
}

pub struct Jury {
    pub checker: Option<Tool>,
    pub interactor: Option<Tool>,
}

impl Jury {
    /// Makes sure that it can tell right from wrong on this case.
    pub fn examine(&self, case: &CaseFiles) -> Result<()> {
        let junk = || case.folder.write("junk", JUNK);
        let accepts = |checker: &Tool, answer: &Path| checker.check(case, answer) == Ok(None);
        if let Some(interactor) = &self.interactor {
            let output = case.folder.write("output of junk", "")?;
            let command = interactor.interact(case, &output);
            let run = process::run(command, Some(&junk()?), JUNK_LIMITS, &case.folder)?;
            if run.succeeded() && self.checker.iter().all(|checker| accepts(checker, &output)) {
                return Err("the interactor accepts junk".into());
            }
        } else if let Some(checker) = &self.checker {
            if let Some(objection) = checker.check(case, &case.expected)? {
                return Err(format!("the checker rejects the expected answer\n{objection}"));
            }
            if accepts(checker, &junk()?) {
                return Err("the checker accepts junk".into());
            }
        }
        Ok(())
    }
}
