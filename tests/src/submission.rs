//! Builds a problem's binary and paste, and judges both on a case.

use crate::cases::Case;
use crate::compare::first_difference;
use crate::compiler::Compiler;
use crate::problem::Problem;
use crate::process::{self, Ending, Run, SPARE_OUTPUT};
use crate::workspace::Scratch;
use crate::{about, bundle, write_file, Workspace};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// For checkers, generators and brute forces.
pub const TOOL_TIME_LIMIT: Duration = Duration::from_secs(10);
/// More would slow each other, and so distort the times.
const MOST_WORKERS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    CompileError,
    /// The case, the checker or the set-up is at fault, not the solution.
    Broken,
}

pub struct Failure {
    pub verdict: Verdict,
    /// One line, and then any details.
    pub reason: String,
    /// What the failing program did, if it got to run.
    pub run: Option<Run>,
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Failure { verdict: Verdict::Broken, reason, run: None }
    }
}

pub struct Submission {
    pub problem: Problem,
    /// The very text that was compiled.
    pub paste: String,
    /// Such as `rustc 1.73.0, edition 2021`.
    pub built_with: String,
    binary: PathBuf,
    compiled_paste: PathBuf,
    pub scratch: Scratch,
}

impl Submission {
    pub fn build(workspace: &Workspace, name: &str) -> Result<Submission, Failure> {
        let (problem, compiler) = (Problem::load(workspace, name)?, Compiler::find()?);
        let uncompilable = |which: &'static str| {
            move |errors| Failure {
                verdict: Verdict::CompileError,
                reason: format!("the {which} does not compile\n{errors}"),
                run: None,
            }
        };
        let paste = bundle::paste(workspace, &problem).map_err(uncompilable("paste"))?;
        let source = bundle::as_compiled(&problem, &paste)?;
        let folder = workspace.target.join("judge/pastes").join(name);
        let (binary, compiled_paste) = thread::scope(|scope| {
            let binary = scope.spawn(|| workspace.build_binary(name));
            let compiled_paste = compiler.build(&source, problem.site, &folder);
            (binary.join().expect("building does not panic"), compiled_paste)
        });
        Ok(Submission {
            binary: binary.map_err(uncompilable("binary"))?,
            compiled_paste: compiled_paste.map_err(uncompilable("paste"))?,
            built_with: format!(
                "{}, edition {}",
                compiler.version,
                compiler.edition_for(problem.site)
            ),
            scratch: workspace.scratch(name)?,
            problem,
            paste,
        })
    }

    /// Judges the cases side by side, and returns their outcomes in order. It starts no more
    /// once a program has had to be stopped, which would make the user wait again and again.
    pub fn judge_all(&self, cases: &[Case]) -> Vec<Result<Duration, Failure>> {
        let (next, outcomes) = (AtomicUsize::new(0), Mutex::new(BTreeMap::new()));
        let work = || loop {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(outcome) = cases.get(index).map(|case| self.judge(case)) else { break };
            let run = outcome.as_ref().err().and_then(|failure| failure.run.as_ref());
            if run.is_some_and(|run| !matches!(run.ending, Ending::Exited(_))) {
                next.store(cases.len(), Ordering::Relaxed);
            }
            outcomes.lock().expect("no worker panics").insert(index, outcome);
        };
        let workers = thread::available_parallelism().map_or(1, usize::from).min(MOST_WORKERS);
        thread::scope(|scope| (0..workers).for_each(|_| drop(scope.spawn(work))));
        outcomes.into_inner().expect("no worker panics").into_values().collect()
    }

    /// The slower program's time, if both pass.
    pub fn judge(&self, case: &Case) -> Result<Duration, Failure> {
        let expected = fs::read(&case.expected).map_err(|cause| {
            format!("its answer file cannot be read\n{}", about(&case.expected)(cause))
        })?;
        if let Some(objection) = self.ask_checker(&[&case.input, &case.expected])? {
            return Err(format!("the checker rejects the expected answer\n{objection}").into());
        }
        let binary = self.judge_one("binary", &self.binary, case, &expected)?;
        Ok(binary.max(self.judge_one("paste", &self.compiled_paste, case, &expected)?))
    }

    fn judge_one(
        &self,
        which: &str,
        program: &Path,
        case: &Case,
        expected: &[u8],
    ) -> Result<Duration, Failure> {
        let input = File::open(&case.input).map_err(about(&case.input))?;
        let (time_limit, most_bytes) = (self.problem.time_limit, 2 * expected.len() + SPARE_OUTPUT);
        let run = process::run(Command::new(program).stdin(input), time_limit, most_bytes)?;
        let (verdict, fault) = match run.ending {
            Ending::TimedOut => {
                (Verdict::TimeLimitExceeded, format!("was stopped after {time_limit:?}"))
            }
            Ending::Flooded => {
                (Verdict::WrongAnswer, "printed far too much and was stopped".into())
            }
            Ending::Exited(status) if !status.success() => {
                (Verdict::RuntimeError, format!("ended with {status}"))
            }
            Ending::Exited(_) => match self.fault_in(&run.stdout, case, expected)? {
                Some(fault) => (Verdict::WrongAnswer, fault),
                None => return Ok(run.time),
            },
        };
        Err(Failure { verdict, reason: format!("the {which} {fault}"), run: Some(run) })
    }

    fn fault_in(
        &self,
        actual: &[u8],
        case: &Case,
        expected: &[u8],
    ) -> Result<Option<String>, String> {
        let Some(at) = first_difference(expected, actual) else { return Ok(None) };
        if self.problem.checker.is_none() {
            return Ok(Some(format!("differs at line {}, column {}", at.line + 1, at.column + 1)));
        }
        let answer = self.scratch.file(&format!("{}.answer", case.name));
        write_file(&answer, actual)?;
        let objection = self.ask_checker(&[&case.input, &answer, &case.expected])?;
        Ok(objection.map(|objection| format!("is rejected by the checker\n{objection}")))
    }

    /// The checker's objection, if there is a checker and it has one.
    fn ask_checker(&self, files: &[&Path]) -> Result<Option<String>, String> {
        let Some(option) = &self.problem.checker else { return Ok(None) };
        let mut command = Command::new(&self.binary);
        command.arg(option).args(files).stdin(Stdio::null());
        let run = process::run(&mut command, TOOL_TIME_LIMIT, SPARE_OUTPUT)?;
        match run.exit_code() {
            Some(0) => Ok(None),
            Some(1) => Ok(Some(String::from_utf8_lossy(&[run.stdout, run.stderr].concat()).into())),
            _ => Err(format!("the checker failed: {}", run.complaint())),
        }
    }
}
