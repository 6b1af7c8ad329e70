//! `check`: judges the cases, and with no problem named, has cargo run the Rust tests too.

mod rust_tests;
mod test_targets;

use super::arguments::Arguments;
use super::entries;
use crate::base::Result;
use crate::judging::test_set::Selection;
use crate::judging::whole_problem::judge_problem;
use crate::problem::is_template;

pub fn check(arguments: Arguments) -> Result<bool> {
    let outside = arguments.get("CASES");
    let selection = Selection { outside, keeps_own: false, chosen: arguments.get("CASE") };
    let mut passed = true;
    for name in arguments.problems()? {
        passed &= judge_problem(&arguments.workspace, &name, selection).is_some();
        entries::add_missing(&arguments.workspace, &name);
    }
    if !passed || arguments.get("P").is_some() {
        return Ok(passed);
    }
    for template in arguments.workspace.problems()?.iter().filter(|name| is_template(name)) {
        entries::add_missing(&arguments.workspace, template);
    }
    rust_tests::run(&arguments.workspace)
}
