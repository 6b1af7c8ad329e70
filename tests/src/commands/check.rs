//! `check`: judges the cases, and with no problem named, has cargo run the Rust tests too.

mod features;
mod rust_tests;
mod test_targets;

use super::arguments::Arguments;
use crate::base::Result;
use crate::judging::test_set::Selection;
use crate::judging::whole_problem::judge_problem;

pub fn check(arguments: Arguments) -> Result<bool> {
    let outside = arguments.get("CASES");
    let selection = Selection { outside, keeps_own: false, chosen: arguments.get("CASE") };
    let fails = |name: &String| {
        !judge_problem(&arguments.workspace, name, selection).is_ok_and(|it| it.is_accepted)
    };
    let unsolved: Vec<String> =
        arguments.with_problems(|names| names.into_iter().filter(fails).collect())?;
    if arguments.get("P").is_some() {
        return Ok(unsolved.is_empty());
    }
    Ok(rust_tests::run(&arguments.workspace, &unsolved)? && unsolved.is_empty())
}
