//! A problem's generator and brute force: one program, which cargo builds with overflow checks.

use crate::base::files::{about, read_text, size, write_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::judge::failure_in_output;
use crate::judging::report;
use crate::judging::sandbox::{Ending, Limits, Run};
use crate::judging::submission::Submission;
use crate::problem::cases::Case;
use crate::scaffold::draft::for_edition;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

const JUDGE_TABLE: &str = "\n[package.metadata.judge]";

/// A stored case may be far too large for a brute force, which is no fault of either.
const STORED_CASE_LIMITS: Limits = Limits { time: Duration::from_secs(1), ..Limits::GENEROUS };

pub fn file(workspace: &Workspace, problem: &str) -> PathBuf {
    workspace.root.join(problem).join("examples/oracle.rs")
}

pub struct Oracle<'a> {
    program: PathBuf,
    submission: &'a Submission,
}

impl<'a> Oracle<'a> {
    /// Writes one to start from, if the problem has no oracle yet.
    pub fn build(workspace: &Workspace, submission: &'a Submission) -> Result<Self> {
        let problem = &submission.problem;
        let source = file(workspace, &problem.name);
        let manifest_file = problem.folder.join("Cargo.toml");
        let mut manifest = read_text(&manifest_file)?;
        // Cargo wants each example in a workspace to have a name of its own.
        let own_name = format!("{}-oracle", problem.name);
        if !source.exists() {
            let starter = submission.harness.starter().oracle;
            write_file(&source, for_edition(starter, problem.site, "judge"))?;
            if !manifest.contains(&own_name) {
                let entry =
                    format!("[[example]]\nname = {own_name:?}\npath = \"examples/oracle.rs\"");
                manifest = manifest.replacen(JUDGE_TABLE, &format!("\n{entry}\n{JUDGE_TABLE}"), 1);
                write_file(&manifest_file, &manifest)?;
            }
            let shown = workspace.show(&source);
            report::say(format!(
                "created {shown}. It is for A + B, so put in your own generator and brute force."
            ));
        }
        let example = if manifest.contains(&own_name) { &own_name } else { "oracle" };
        let built = workspace.build(&["--package", &problem.name, "--example", example]);
        let built = built.map_err(|errors| format!("the oracle does not compile\n{errors}"))?;
        Ok(Oracle { program: submission.home.keep(&built)?, submission })
    }

    /// A brute force that gets a stored case wrong would only save wrong hacks. One that panics
    /// on a case other than a sample may just be refusing its size: that is returned as a warning.
    pub fn try_on(&self, stored: &[Case]) -> Result<Option<String>> {
        if self.is_interactive() {
            return Ok(None);
        }
        let mut warning = None;
        for case in stored {
            let run = self.run(&[], Some(&case.input), STORED_CASE_LIMITS)?;
            let blame = |fault: String| format!("on {}, the brute force {fault}", case.name);
            match run.ending {
                // The oracle has no brute force, and the checker needs none.
                Ending::Exit(0) if self.submission.checker.is_some() && size(&run.output) == 0 => {}
                Ending::Exit(0) => {
                    if let Some(failure) = failure_in_output(self.submission, case, &run.output)? {
                        let is_missing = size(&run.output) == 0;
                        let advice =
                            "prints nothing. Only a problem with a `checker` can do without one.";
                        return Err(blame(if is_missing { advice.into() } else { failure.reason }));
                    }
                }
                Ending::Exit(_) | Ending::Signal(_) if case.is_sample() => {
                    return Err(blame(run.complaint()));
                }
                Ending::Exit(_) => warning = warning.or(Some(blame(run.complaint()))),
                // It ran out of time, memory or stack.
                _ => {}
            }
        }
        Ok(warning)
    }

    /// The case stays valid until the next is made.
    pub fn make_case(&self, name: String, seed: u64, size: u64) -> Result<Case> {
        let input = self.ask("generator", &[seed, size], None)?;
        let brute_force = || self.ask("brute force", &[], Some(&input));
        let expected = if self.is_interactive() { None } else { Some(brute_force()?) };
        Ok(Case { name, input, expected })
    }

    /// An interactor knows what is right by itself.
    fn is_interactive(&self) -> bool {
        self.submission.problem.interactor.is_some()
    }

    /// A file with what one side of the oracle prints.
    fn ask(&self, role: &str, arguments: &[u64], input: Option<&Path>) -> Result<PathBuf> {
        let run = self.run(arguments, input, Limits::GENEROUS)?;
        if !run.succeeded() {
            return Err(format!("the {role} failed: it {}", run.complaint()));
        }
        let file = self.submission.home.file(role);
        fs::rename(run.stdout(), &file).map_err(about(&file))?;
        Ok(file)
    }

    fn run(&self, arguments: &[u64], input: Option<&Path>, limits: Limits) -> Result<Run> {
        let mut job = self.submission.sandbox.job(&self.program, limits)?;
        job.command.current_dir(".").envs(std::env::vars_os());
        job.command.args(arguments.iter().map(u64::to_string));
        job.stdin = input.map(PathBuf::from);
        job.run()
    }
}
