//! A problem's generator and brute force: one program, which cargo builds with overflow checks.

use crate::base::files::{about, read_text, size, write_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::judging::judge::failure_in_output;
use crate::judging::sandbox::{Ending, Limits, Run};
use crate::judging::submission::Submission;
use crate::judging::test_set::TestSet;
use crate::judging::{harness_of, hints, report};
use crate::problem::cases::Case;
use crate::problem::sites::Site;
use crate::problem::Problem;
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

/// Whether the problem's oracle is the one for A + B that the runner writes.
pub fn is_the_starter(workspace: &Workspace, name: &str) -> bool {
    let starter = Problem::with_site_alone(workspace, name).map(|problem| starter(problem.site));
    starter.is_ok() && read_text(&file(workspace, name)) == starter
}

fn starter(site: &Site) -> String {
    for_edition(harness_of(site).starter().oracle, site, "judge")
}

pub struct Oracle<'a> {
    program: PathBuf,
    workspace: &'a Workspace,
    submission: &'a Submission,
}

impl<'a> Oracle<'a> {
    /// Writes one to start from, if the problem has no oracle yet.
    pub fn build(workspace: &'a Workspace, submission: &'a Submission) -> Result<Self> {
        let problem = &submission.problem;
        let source = file(workspace, &problem.name);
        let manifest_file = problem.folder.join("Cargo.toml");
        let mut manifest = read_text(&manifest_file)?;
        // Cargo wants each example in a workspace to have a name of its own.
        let own_name = format!("{}-oracle", problem.name);
        if !source.exists() {
            write_file(&source, starter(problem.site))?;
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
        Ok(Oracle { program: submission.home.keep(&built)?, workspace, submission })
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
                Ending::Exit(0) if size(&run.output) == 0 && self.submission.checker.is_some() => {
                    self.try_checker_alone(case, &run.output)?;
                }
                Ending::Exit(0) => self.compare(case, &run.output).map_err(blame)?,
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

    /// An error completes the sentence "the brute force ...".
    fn compare(&self, case: &Case, printed: &Path) -> Result<()> {
        // It may write its output in any way that a stored case may.
        let as_a_case = Case { expected: Some(printed.into()), ..case.clone() };
        let unpacked = TestSet::of(self.workspace, &self.submission.problem, as_a_case)?;
        let output = unpacked.cases[0].expected.as_deref().unwrap_or(printed);
        match failure_in_output(self.submission, case, output)? {
            None => Ok(()),
            Some(_) if size(printed) == 0 => {
                Err("prints nothing. Only a problem with a `checker` can do without one.".into())
            }
            Some(failure) => Err(format!(
                "{}\n{}",
                failure.reason,
                hints::diff(self.submission, case, output, false)?
            )),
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
