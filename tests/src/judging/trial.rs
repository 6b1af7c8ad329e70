//! Judges one case: on the paste, on its checked build, and on any local program.

use super::case_files::CaseFiles;
use super::compare::{is_blank, Rules};
use super::contents::{look_at, size, tail};
use super::conversation::Conversation;
use super::evidence::Place;
use super::process::{Ending, Limits, Process, Run, Streams, Usage, SPARE_OUTPUT};
use super::submission::Submission;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{create_folder, Scratch};
use crate::base::literal::MISFIT_EXIT_CODE;
use crate::base::Result;
use crate::problem::cases::Case;
use std::path::{Path, PathBuf};
use std::process::Command;

#[derive(Clone, Copy, PartialEq)]
pub enum Program {
    Paste,
    Checked,
    Local,
}

/// One run of one program on one case.
pub struct Attempt {
    pub program: Program,
    pub run: Run,
    pub answer: PathBuf,
    pub conversation: Option<Conversation>,
}

pub struct Pass {
    /// The paste's.
    pub usage: Usage,
    pub warnings: Vec<Warning>,
}

pub struct Warning {
    /// The same for every case that has this trouble.
    pub headline: &'static str,
    pub details: String,
}

impl Submission {
    pub fn judge(&self, case: &Case) -> Result<Pass, Failure> {
        let case = self.prepare(case)?;
        self.jury.examine(&case)?;
        let limits = self.limits(&case);
        let paste = self.attempt(Program::Paste, &self.judged, &case, limits)?;
        self.assess(&paste, &case)?;
        if let Some(local) = &self.local {
            self.assess(&self.attempt(Program::Local, local, &case, limits)?, &case)?;
        }
        Ok(Pass { usage: paste.run.usage, warnings: self.warnings_about(&paste, &case)? })
    }

    pub fn prepare(&self, case: &Case) -> Result<CaseFiles> {
        CaseFiles::new(case, &self.problem, &self.scratch)
    }

    pub fn limits(&self, case: &CaseFiles) -> Limits {
        Limits {
            time: self.problem.time,
            memory: self.problem.memory,
            stack: self.problem.stack_size(),
            output: 2 * size(&case.expected) + SPARE_OUTPUT,
        }
    }

    pub fn attempt(
        &self,
        program: Program,
        path: &Path,
        case: &CaseFiles,
        limits: Limits,
    ) -> Result<Attempt> {
        let folder = Scratch::new(case.folder.folder(), "run")?;
        let mut command = isolated(path, &folder)?;
        if program == Program::Checked {
            command.env("RUST_BACKTRACE", "1");
        }
        if let Some(interactor) = &self.jury.interactor {
            let answer = folder.write("answer", "")?;
            let solution = Process::start(command, Streams::Pipes, limits, folder)?;
            let (run, conversation) = interactor.converse(solution, case, &answer)?;
            return Ok(Attempt { program, run, answer, conversation: Some(conversation) });
        }
        let mut answer = folder.file("stdout");
        if self.problem.uses_stand_in() && program != Program::Local {
            answer = folder.write("answer", "")?;
            command.args([&case.input, &case.expected, &answer]);
        }
        let process = Process::start(command, Streams::Files(Some(&case.input)), limits, folder)?;
        Ok(Attempt { program, run: process.finish()?, answer, conversation: None })
    }

    fn assess(&self, attempt: &Attempt, case: &CaseFiles) -> Result<(), Failure> {
        let Some((verdict, fault)) = self.fault_in(attempt, case)? else { return Ok(()) };
        let subject = if attempt.program == Program::Local { "binary" } else { "paste" };
        Err(Failure {
            verdict,
            reason: format!("the {subject} {fault}"),
            evidence: self.evidence(attempt, case, verdict)?,
        })
    }

    fn fault_in(&self, attempt: &Attempt, case: &CaseFiles) -> Result<Option<(Verdict, String)>> {
        let own_fault = self.fault_in_run(&attempt.run)?;
        if let (Some(interactor), Some(conversation)) =
            (&self.jury.interactor, &attempt.conversation)
        {
            // Whichever of the two fails first takes the other with it.
            if own_fault.is_none() || conversation.interactor_left_first {
                if let Some(objection) =
                    interactor.ruling("interactor", &conversation.interactor)?
                {
                    let fault = format!("is rejected by the interactor\n{objection}");
                    return Ok(Some((Verdict::WrongAnswer, fault)));
                }
            }
        }
        if own_fault.is_some() {
            return Ok(own_fault);
        }
        Ok(self.fault_in_answer(&attempt.answer, case)?.map(|fault| (Verdict::WrongAnswer, fault)))
    }

    pub fn fault_in_run(&self, run: &Run) -> Result<Option<(Verdict, String)>> {
        let site = self.problem.site;
        if self.problem.uses_stand_in() && run.exit_code() == Some(MISFIT_EXIT_CODE) {
            let stderr = tail(&run.stderr());
            let misfit = stderr.lines().last().unwrap_or_default();
            let advice =
                "A problem that LeetCode calls in its own way needs an examples/driver.rs.";
            return Err(format!(
                "the case does not fit the method's signature\n{misfit}\n{advice}"
            ));
        }
        let verdict = match run.ending {
            Ending::OutOfTime | Ending::OutOfPatience => Verdict::TimeLimitExceeded,
            Ending::OutOfMemory => Verdict::MemoryLimitExceeded,
            Ending::Flooded => Verdict::WrongAnswer,
            Ending::Exited(status) if !status.success() => Verdict::RuntimeError,
            Ending::Exited(_) => {
                let broken_limit = site.most_stderr.filter(|&most| size(&run.stderr()) > most);
                return Ok(broken_limit.map(|most| {
                    let fault = format!("wrote more to stderr than {}'s {most} bytes", site.name);
                    (Verdict::RuntimeError, fault)
                }));
            }
        };
        Ok(Some((verdict, run.how_it_ended())))
    }

    pub fn fault_in_answer(&self, answer: &Path, case: &CaseFiles) -> Result<Option<String>> {
        let Some(checker) = &self.jury.checker else {
            if self.jury.interactor.is_some() {
                return Ok(None);
            }
            return look_at([&case.expected, answer], |[expected, actual]| {
                let difference = self.rules().first_difference(expected, actual)?;
                let Place { line, column } = Place::of(actual, difference.actual);
                Some(format!("differs at line {}, column {}", line + 1, column + 1))
            });
        };
        if let Some(objection) = checker.check(case, answer)? {
            return Ok(Some(format!("is rejected by the checker\n{objection}")));
        }
        // A checker that walks both answers in step passes one that ends at once.
        let is_empty = |file| look_at([file], |[bytes]| bytes.iter().copied().all(is_blank));
        if self.jury.interactor.is_none() && is_empty(answer)? && !is_empty(&case.expected)? {
            return Err("the checker accepts an empty answer".into());
        }
        Ok(None)
    }

    pub fn rules(&self) -> Rules {
        Rules { comparison: self.problem.comparison, tolerance: self.problem.tolerance }
    }
}

/// A command with no environment, in an empty folder under `place`.
pub fn isolated(program: &Path, place: &Scratch) -> Result<Command> {
    let empty = place.file("empty");
    create_folder(&empty)?;
    let mut command = Command::new(program);
    command.env_clear().current_dir(empty);
    Ok(command)
}
