//! One function for each `make` target. `Ok(false)` means that it ran and found a fault.

mod check;
mod chores;
mod new;
mod stress;

pub use check::{check, copy, paste};
pub use chores::{bench, lint, run};
pub use new::new;
pub use stress::stress;

use crate::{Result, Workspace};
use std::collections::HashMap;
use std::path::Path;

/// The workspace, and the `NAME=value` words. An empty value counts as none.
pub struct Settings {
    workspace: Workspace,
    values: HashMap<String, String>,
}

impl Settings {
    pub fn parse(words: &[String], known: &[&str]) -> Result<Settings> {
        let mut values = HashMap::new();
        for word in words {
            match word.split_once('=').filter(|(name, _)| known.contains(name)) {
                Some((_, "")) => {}
                Some((name, value)) => drop(values.insert(name.into(), value.into())),
                None => return Err(format!("unexpected {word:?}; try `cargo judge help`")),
            }
        }
        Ok(Settings { workspace: Workspace::around(Path::new("."))?, values })
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    fn number(&self, name: &str) -> Result<Option<u64>> {
        let parse = |value: &str| {
            value.parse().map_err(|_| format!("{name}={value:?} is not a whole number"))
        };
        self.get(name).map(parse).transpose()
    }

    /// The problem that `P` names, or else all of them.
    fn problems(&self) -> Result<Vec<String>> {
        self.workspace.problems(self.get("P"))
    }

    fn one_problem(&self) -> Result<String> {
        let mut names = self.problems()?;
        match self.get("P") {
            Some(_) => Ok(names.remove(0)),
            None => Err(format!("say which problem: P={}", names.join(", P="))),
        }
    }
}
