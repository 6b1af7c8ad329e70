//! A program that is ready to run, and the part that it plays.

use crate::harness::{Harness, WholeProgram};
use crate::paste::source::Source;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Program {
    pub role: Role,
    pub path: PathBuf,
    /// Such as `--verify`.
    pub option: Option<String>,
    pub harness: &'static dyn Harness,
    /// Empty unless the runner bundled it.
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Paste,
    Checked,
    Local,
    Checker,
    Interactor,
}

impl Role {
    pub fn subject(self) -> &'static str {
        match self {
            Role::Paste => "the paste",
            Role::Checked => "the checked build",
            Role::Local => "the local program",
            Role::Checker => "the checker",
            Role::Interactor => "the interactor",
        }
    }
}

impl Program {
    pub fn new(role: Role, path: PathBuf) -> Program {
        Program { role, path, option: None, harness: &WholeProgram, source: Source::default() }
    }
}
