//! LeetCode does not run a paste as a program. Its hidden *driver* reads the arguments, calls the
//! solution, and compares what that returns. The runner writes such a driver from the parts in
//! `tests/leetcode/`, unless the problem has its own. `literal.rs` is one of those parts too.

pub mod calls;
pub mod driver;
mod examples;
mod labels;
mod method;
pub mod order;
mod test_case_box;
pub mod values;

use crate::base::files::tail;
use crate::base::Result;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::path::{Path, PathBuf};
use std::process::Command;

pub use examples::unpack;

/// How the driver tells the runner that a case does not fit the signature.
const BAD_CASE_EXIT_CODE: i32 = 113;

const NEEDS_OWN_DRIVER: &str =
    "If LeetCode supplies a type or a function for this problem, or its \
    examples have a special form, it needs an examples/driver.rs. See tests/docs/leetcode.md.";

/// A problem's own driver is a whole program, which reads one case and prints the output.
fn own_driver(problem: &Problem) -> Option<PathBuf> {
    Some(problem.folder.join("examples/driver.rs")).filter(|file| file.exists())
}

/// Whether the runner writes this problem's driver. Such a driver takes any number of cases, as
/// files, and runs them in one process.
pub fn has_our_driver(problem: &Problem) -> bool {
    problem.site.has_driver && own_driver(problem).is_none()
}

/// Gives our driver one more case, and returns the file in `folder` that gets the output.
pub fn add_case(driver: &mut Command, case: &Case, folder: &Path) -> PathBuf {
    let output = folder.join("output");
    let expected = case.expected.clone().unwrap_or(folder.join("no expected output"));
    driver.args([&case.input, &expected, &output]);
    output
}

/// Fails if this exit code of our driver says that the case is at fault, and not the solution.
pub fn check_exit(code: Option<i32>, stderr: &Path) -> Result<()> {
    if code != Some(BAD_CASE_EXIT_CODE) {
        return Ok(());
    }
    let stderr = tail(stderr);
    let why = stderr.rsplit("\n\n").next().unwrap_or_default();
    Err(format!("the case does not fit the solution's signature\n{why}"))
}
