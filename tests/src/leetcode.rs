//! LeetCode does not run a paste as a program. Its hidden *driver* reads the arguments, calls the
//! solution, and compares what that returns. The runner writes such a driver from the parts in
//! `tests/leetcode/`, unless the problem has its own.

mod driver;
mod examples;
mod method;

use crate::base::files::{read_text, tail};
use crate::base::literal::BAD_CASE_EXIT_CODE;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::harness::{Connection, Harness, Starter, WholeProgram};
use crate::paste::diagnostic::Diagnostic;
use crate::paste::source::Source;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::path::{Path, PathBuf};

static STARTER: Starter = Starter {
    solution: include_str!("../template/leetcode_solution.rs"),
    oracle: include_str!("../template/leetcode_oracle.rs"),
    sample_input: "Input: a = 1, b = 2\nOutput: 3\n",
    sample_expected: None,
    sample_advice: "the statement's examples, copied whole into sample-1.in",
    shares_a_template: false,
    cargo_target: "build = \"../tests/leetcode/build.rs\"\n\n[lib]\npath = \"../tests/leetcode/editor.rs\"\ndoctest = false",
    likely_settings: "# compare = \"any-order\"\n# checker = \"checker.rs\"\n",
};

pub struct LeetCode;

/// A problem's own driver is a whole program, which reads one case and prints the output.
fn own_driver(problem: &Problem) -> Option<PathBuf> {
    Some(problem.folder.join("examples/driver.rs")).filter(|file| file.exists())
}

impl Harness for LeetCode {
    fn starter(&self) -> &'static Starter {
        &STARTER
    }

    fn unpack(&self, problem: &Problem, case: Case, folder: &Scratch) -> Result<Vec<Case>> {
        examples::unpack(case, own_driver(problem).is_some(), folder)
    }

    fn wrap(
        &self,
        problem: &Problem,
        paste: Source,
        cases: &[Case],
    ) -> Result<(Source, Vec<String>)> {
        if problem.interactor.is_some() || problem.has_named_files() {
            return Err("a LeetCode problem cannot have `interactor`, `input` or `output`".into());
        }
        let Some(file) = own_driver(problem) else { return driver::generate(paste, cases) };
        let name = format!("{}/examples/driver.rs", problem.name);
        Ok((driver::put_paste_in(&read_text(&file)?, &name, paste)?, Vec::new()))
    }

    fn advice(&self, error: &Diagnostic) -> Option<&'static str> {
        driver::advice(error)
    }

    fn uses_streams(&self, problem: &Problem) -> bool {
        own_driver(problem).is_some()
    }

    fn connect(&self, problem: &Problem, case: &Case, folder: &Path) -> Result<Connection> {
        if own_driver(problem).is_some() {
            return WholeProgram.connect(problem, case, folder);
        }
        let output = folder.join("output");
        let expected = case.expected.clone().unwrap_or(folder.join("no expected output"));
        let arguments = vec![case.input.clone(), expected, output.clone()];
        Ok(Connection { arguments, stdin: None, output: Some(output) })
    }

    fn check_exit(&self, problem: &Problem, code: Option<i32>, stderr: &Path) -> Result<()> {
        if code != Some(BAD_CASE_EXIT_CODE) || own_driver(problem).is_some() {
            return Ok(());
        }
        let stderr = tail(stderr);
        let why = stderr.lines().last().unwrap_or_default();
        Err(format!("the case does not fit the solution's signature\n{why}\n{}", driver::NEEDS_OWN))
    }

    fn shares_a_process(&self, problem: &Problem) -> bool {
        own_driver(problem).is_none()
    }

    /// The solution is reached through `include!`. Rustfmt cannot read one that ends in LeetCode's
    /// closing comment.
    fn missed_by_cargo_fmt(&self, problem: &Problem) -> Option<PathBuf> {
        let is_readable =
            |file: &PathBuf| read_text(file).is_ok_and(|it| !it.trim_end().ends_with("*/"));
        Some(problem.solution()).filter(is_readable)
    }
}
