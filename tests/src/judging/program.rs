//! A program that is ready to run, and the part that it plays.

use super::run::Run;
use crate::base::files::tail;
use crate::build::Paste;
use crate::paste::source::Source;
use std::path::PathBuf;

pub struct Program {
    pub role: Role,
    pub path: PathBuf,
    /// Such as `--verify`.
    pub option: Option<String>,
    /// Empty unless the runner bundled it.
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Paste,
    Checked,
    Checker,
    Interactor,
    Oracle,
    BruteForce,
}

impl Role {
    pub fn subject(self) -> &'static str {
        match self {
            Role::Paste => "the paste",
            Role::Checked => "the checked build",
            Role::Checker => "the checker",
            Role::Interactor => "the interactor",
            Role::Oracle => "the oracle",
            Role::BruteForce => "the brute force",
        }
    }
}

impl Program {
    pub fn new(role: Role, path: PathBuf) -> Program {
        Program { role, path, option: None, source: Source::default() }
    }

    pub fn of(paste: &Paste, role: Role, path: PathBuf) -> Program {
        Program { source: paste.whole.clone(), ..Program::new(role, path) }
    }

    /// How a run ended and what it wrote to stderr, for one that should have succeeded.
    pub fn complaint(&self, run: &Run) -> String {
        format!("{}\n{}", run.how_it_ended(), self.source.relocate(&tail(&run.stderr())))
    }
}
