//! `check`: judges the cases, and with no problem named, runs every other test too.

mod rust_tests;

use super::arguments::Arguments;
use crate::base::Result;
use crate::judging::test_set::Selection;
use crate::judging::whole_problem::judge_problem;

pub fn check(arguments: Arguments) -> Result<bool> {
    let outside = arguments.get("CASES");
    let selection = Selection { outside, keeps_own: false, chosen: arguments.get("CASE") };
    let mut passed = true;
    let mut with_tests = Vec::new();
    for name in arguments.problems()? {
        match judge_problem(&arguments.workspace, &name, selection) {
            Some((solution, _)) => {
                with_tests.extend(rust_tests::are_in(&solution).then_some(solution))
            }
            None => passed = false,
        }
    }
    Ok(passed
        && (arguments.get("P").is_some() || rust_tests::run(&arguments.workspace, &with_tests)?))
}
