//! Runs a problem's programs on its cases, and says how they did.
//!
//! `whole_problem` is the way in. `solution` loads the problem, `submission` builds its programs,
//! and `batch` then calls `judge` for each case.

pub mod batch;
mod checker;
mod compare;
pub mod diff;
pub mod execute;
pub mod hints;
mod interaction;
mod judge;
pub mod limits;
mod one_process;
mod padding;
pub mod paste_folder;
pub mod program;
mod repeats;
pub mod report;
pub mod run;
pub mod sandbox;
pub mod solution;
pub mod submission;
pub mod test_set;
pub mod tools;
pub mod verdict;
pub mod whole_problem;
