//! `check`: judges the cases, and with no problem named, has cargo run the Rust tests too.

mod features;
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
    let mut unsolved = Vec::new();
    for name in arguments.problems()? {
        if judge_problem(&arguments.workspace, &name, selection).is_none() {
            unsolved.push(name.clone());
        }
        entries::add_missing(&arguments.workspace, &name);
    }
    if arguments.get("P").is_some() {
        return Ok(unsolved.is_empty());
    }
    for template in arguments.workspace.problems()?.iter().filter(|name| is_template(name)) {
        entries::add_missing(&arguments.workspace, template);
    }
    Ok(rust_tests::run(&arguments.workspace, &unsolved)? && unsolved.is_empty())
}
