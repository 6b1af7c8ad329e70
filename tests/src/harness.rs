//! How a site hands a case to a solution.
//!
//! Most sites run the paste as a whole program, and the methods here say what that means. LeetCode
//! overrides them. The rest of the runner knows LeetCode only through this trait.

use crate::base::files::about;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::paste::diagnostic::Diagnostic;
use crate::paste::source::Source;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::fs;
use std::path::{Path, PathBuf};

pub trait Harness: Sync {
    fn starter(&self) -> &'static Starter {
        &PROGRAM_STARTER
    }

    /// The cases that a stored case holds, as programs get them. New files go in `folder`.
    fn unpack(&self, _problem: &Problem, case: Case, _folder: &Scratch) -> Result<Vec<Case>> {
        Ok(vec![case])
    }

    /// What the site compiles for this paste, and any warnings about it.
    fn wrap(&self, _: &Problem, paste: Source, _cases: &[Case]) -> Result<(Source, Vec<String>)> {
        Ok((paste, Vec::new()))
    }

    /// What the user should know about this compile error.
    fn advice(&self, _error: &Diagnostic) -> Option<&'static str> {
        None
    }

    /// Whether the program simply reads stdin and writes stdout.
    fn uses_streams(&self, problem: &Problem) -> bool {
        !problem.has_named_files()
    }

    /// Hands a case to a program that will run in `folder`.
    fn connect(&self, problem: &Problem, case: &Case, folder: &Path) -> Result<Connection> {
        let mut stdin = Some(case.input.clone());
        if let Some(name) = &problem.input {
            fs::copy(&case.input, folder.join(name)).map_err(about(&case.input))?;
            stdin = None;
        }
        let output = problem.output.as_ref().map(|name| folder.join(name));
        Ok(Connection { arguments: Vec::new(), stdin, output })
    }

    /// Fails if this exit code says that the case is at fault, and not the solution.
    fn check_exit(&self, _problem: &Problem, _code: Option<i32>, _stderr: &Path) -> Result<()> {
        Ok(())
    }

    /// Whether one process gets all cases, one after another.
    fn shares_a_process(&self, _problem: &Problem) -> bool {
        false
    }

    /// A source file that rustfmt should check, and that `cargo fmt` misses.
    fn missed_by_cargo_fmt(&self, _problem: &Problem) -> Option<PathBuf> {
        None
    }
}

pub struct WholeProgram;

impl Harness for WholeProgram {}

pub struct Connection {
    pub arguments: Vec<PathBuf>,
    pub stdin: Option<PathBuf>,
    /// Where the program leaves its output. `None` for stdout.
    pub output: Option<PathBuf>,
}

/// What a new problem starts with. It solves A + B.
pub struct Starter {
    pub solution: &'static str,
    pub oracle: &'static str,
    pub sample_input: &'static str,
    pub sample_expected: Option<&'static str>,
    /// What the user should put in the place of that sample.
    pub sample_advice: &'static str,
    /// Whether the user's `template` for other sites suits this one too.
    pub shares_a_template: bool,
    /// The lines of the manifest that lead cargo to the solution. `NAME` is the problem's name.
    pub cargo_target: &'static str,
    /// Settings that such problems often need, as comments.
    pub likely_settings: &'static str,
}

static PROGRAM_STARTER: Starter = Starter {
    solution: include_str!("../template/solution.rs"),
    oracle: include_str!("../template/oracle.rs"),
    sample_input: "1 2\n",
    sample_expected: Some("3\n"),
    sample_advice: "the statement's samples, as sample-1.in, sample-1.out and so on",
    shares_a_template: true,
    cargo_target: "\n[[bin]]\nname = \"NAME\"\npath = \"src/solution.rs\"",
    likely_settings: "# compare = \"tokens\"\n# tolerance = 1e-6\n# checker = \"checker.rs\"\n",
};
