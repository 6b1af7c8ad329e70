//! The runner behind every `make` target, and what the problems' own tests and benchmarks share.
//! It links no problem: it reads their files and starts their programs.
//!
//! Each stage uses only those before it: `base`, `problem`, `paste`, `judging`, `kit`, `verbs`.
//! The Makefile builds this file as a program, with rustc alone.

mod base;
mod judging;
mod kit;
mod paste;
mod problem;
pub mod verbs;

pub use base::workspace::Workspace;
pub use base::{literal, Result};
pub use kit::oracle::oracle;
pub use kit::random::Random;
pub use kit::{bench, testing};

/// The runner's command line.
pub fn main() -> std::process::ExitCode {
    verbs::dispatch()
}
