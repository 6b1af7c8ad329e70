//! The runner behind every `make` target, and what the problems' own tests and benchmarks share.
//! It links no problem: it reads their files and starts their programs.
//!
//! To see how a case gets its verdict, read `judging/judge.rs`. To add a site, add it to `SITES` in
//! `problem/sites.rs`. Each part uses only those above it:
//!
//! | Part | Job |
//! |---|---|
//! | `base` | Files, errors, and the formats that we read |
//! | `problem` | A problem's settings, site, dependencies and cases |
//! | `paste` | From a solution to one file, and from that file to a program |
//! | `harness` | How a site hands a case to a solution |
//! | `leetcode` | The harness of LeetCode: its examples and its driver |
//! | `judging` | From a program and a case to a verdict |
//! | `scaffold` | The folder of a new problem |
//! | `kit` | Helpers for the problems' own tests, oracles and benchmarks |
//! | `commands` | One function for each `make` target |
//!
//! The Makefile builds this file as a program, with rustc alone.

mod base;
pub mod commands;
mod harness;
mod judging;
mod kit;
mod leetcode;
mod paste;
mod problem;
mod scaffold;

pub use base::workspace::Workspace;
pub use base::{literal, Result};
pub use kit::oracle::{generator, oracle};
pub use kit::random::Random;
pub use kit::{bench, testing};
pub use problem::is_template;

/// Other names for [`commands`] and its arguments, which users' programs rely on.
pub mod verbs {
    pub use crate::commands::{Arguments as Settings, *};
}

/// The runner's command line.
pub fn main() -> std::process::ExitCode {
    commands::dispatch()
}
