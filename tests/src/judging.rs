//! Runs a problem's programs on its cases, and says how they did.
//!
//! `whole_problem` is the way in. It gets the cases from `test_set` and the programs from
//! `submission`, and `batch` then calls `judge` for each case.

pub mod batch;
pub mod builder;
mod checker;
mod compare;
mod diff;
pub mod execute;
pub mod hints;
mod interaction;
pub mod judge;
mod literals;
pub mod paste_folder;
pub mod program;
pub mod report;
pub mod sandbox;
pub mod submission;
pub mod test_set;
pub mod whole_problem;

use crate::harness::{Harness, WholeProgram};
use crate::leetcode::LeetCode;
use crate::problem::sites::Site;

/// The one place where the runner meets LeetCode.
pub fn harness_of(site: &Site) -> &'static dyn Harness {
    match site.name {
        "leetcode" => &LeetCode,
        _ => &WholeProgram,
    }
}
