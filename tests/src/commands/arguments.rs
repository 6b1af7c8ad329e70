//! The words after a command.

use crate::base::workspace::Workspace;
use crate::base::{name_some, Result};
use crate::problem::is_template;
use std::collections::HashMap;
use std::path::Path;

/// The workspace, and the `NAME=value` words. An empty value counts as none.
pub struct Arguments {
    pub(super) workspace: Workspace,
    values: HashMap<String, String>,
}

impl Arguments {
    pub fn parse(words: &[String], known: &[&str]) -> Result<Arguments> {
        let mut values = HashMap::new();
        for word in words {
            let argument = word.split_once('=').filter(|(name, _)| known.contains(name));
            let Some((name, value)) = argument else {
                return Err(format!("unexpected {word:?}; try `cargo judge help`"));
            };
            if !value.is_empty() {
                values.insert(name.into(), value.into());
            }
        }
        Ok(Arguments { workspace: Workspace::around(Path::new("."))?, values })
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub(super) fn number(&self, name: &str) -> Result<Option<u64>> {
        let parse = |value: &str| {
            value.parse().map_err(|_| format!("{name}={value:?} is not a whole number"))
        };
        self.get(name).map(parse).transpose()
    }

    pub(super) fn is_forced(&self) -> Result<bool> {
        match self.get("FORCE") {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(other) => Err(format!("FORCE={other:?} is neither 0 nor 1")),
        }
    }

    /// The problem that `P` names, or else all of them. Cases belong to one.
    pub(super) fn problems(&self) -> Result<Vec<String>> {
        if self.get("CASE").or(self.get("CASES")).is_some() {
            return Ok(vec![self.one_problem()?]);
        }
        let mut names = self.workspace.problems(self.get("P"))?;
        names.retain(|name| self.get("P").is_some() || !is_template(name));
        Ok(names)
    }

    pub(super) fn one_problem(&self) -> Result<String> {
        let mut names = self.workspace.problems(self.get("P"))?;
        match self.get("P") {
            Some(_) => Ok(names.remove(0)),
            None => Err(format!("say which problem with P=name; there are {}", name_some(&names))),
        }
    }
}
