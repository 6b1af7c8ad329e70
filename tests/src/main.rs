//! The runner behind every `make` target. It links no problem: it reads their files and starts
//! their programs. The Makefile builds it with rustc alone.
//!
//! To see how a case gets its verdict, read `judging/judge.rs`. To add a site, add it to `SITES` in
//! `problem/sites.rs`. Each part uses only those above it:
//!
//! | Part | Job |
//! |---|---|
//! | `base` | Files, errors, the terminal, and the formats that we read |
//! | `problem` | A problem's manifest, site and cases |
//! | `paste` | From a solution and its libraries to one text |
//! | `build` | From a text to a program |
//! | `leetcode` | What only LeetCode needs: its examples, its driver and its values |
//! | `judging` | From a program and a case to a verdict |
//! | `scaffold` | The files that a new problem starts with |
//! | `commands` | One function for each `make` target |
//!
//! `kit` belongs to the library in `lib.rs`. The runner only borrows its random numbers.

mod base;
mod build;
mod commands;
mod judging;
mod leetcode;
mod paste;
mod problem;
#[allow(dead_code)]
#[path = "kit/random.rs"]
mod random;
mod scaffold;

fn main() -> std::process::ExitCode {
    commands::dispatch()
}
