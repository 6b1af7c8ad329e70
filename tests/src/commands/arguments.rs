//! The words after a command.

use super::entries;
use crate::base::files::rust_files;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::problem::{is_template, Problem};
use crate::scaffold::template::is_as_created;
use std::collections::HashMap;
use std::env;
use std::path::{Path, PathBuf};

/// The workspace, and the `NAME=value` words. An empty value counts as none.
pub struct Arguments {
    pub workspace: Workspace,
    values: HashMap<String, String>,
}

impl Arguments {
    pub fn parse(words: &[String], known: &[&str]) -> Result<Arguments> {
        let mut values = HashMap::new();
        for word in words {
            let argument = word.split_once('=').filter(|(name, _)| known.contains(name));
            let Some((name, value)) = argument else {
                return Err(format!(
                    "this command does not take {word:?}. Run `make help` to see what it takes."
                ));
            };
            if !value.is_empty() {
                values.insert(name.into(), value.into());
            }
        }
        Ok(Arguments { workspace: Workspace::find()?, values })
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.values.get(name).map(String::as_str)
    }

    pub fn number(&self, name: &str) -> Result<Option<u64>> {
        let parse = |value: &str| {
            value.parse().map_err(|_| format!("{name}={value:?} is not a whole number"))
        };
        self.get(name).map(parse).transpose()
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        match self.get(name) {
            None | Some("0") => Ok(false),
            Some("1") => Ok(true),
            Some(other) => Err(format!("{name} must be 0 or 1, but it is {other:?}")),
        }
    }

    /// Does a command's work on the problem that `P` names, or else on all but the templates.
    /// Afterwards it lists their crates, and with no `P` also those of the templates.
    pub fn with_problems<T>(&self, work: impl FnOnce(Vec<String>) -> T) -> Result<T> {
        if self.get("P").is_some() {
            return self.with_one_problem(|name| work(vec![name.into()]));
        }
        if self.get("CASE").or(self.get("CASES")).is_some() {
            return Err("cases belong to one problem, so say which with P=name".into());
        }
        let outcome = work(self.all_problems()?);
        entries::add_missing(&self.workspace, &self.workspace.problems()?);
        Ok(outcome)
    }

    /// Does a command's work on one problem, and then lists its crates.
    pub fn with_one_problem<T>(&self, work: impl FnOnce(&str) -> T) -> Result<T> {
        let name = self.one_problem()?;
        let outcome = work(&name);
        entries::add_missing(&self.workspace, &[name]);
        Ok(outcome)
    }

    /// The problem that `P` names, or else the one in whose folder the user stands, or else the
    /// one that was edited last.
    fn one_problem(&self) -> Result<String> {
        if let Some(name) = self.named_problem()? {
            return Ok(name);
        }
        if let Some(name) = self.problem_at(".") {
            eprintln!("P={name}, the problem whose folder you are in");
            return Ok(name);
        }
        let edited = |name: &String| {
            let files = rust_files(&self.workspace.root.join(name).join("src"));
            files.iter().filter_map(|file| file.metadata().ok()?.modified().ok()).max()
        };
        let name = self.all_problems()?.into_iter().max_by_key(edited);
        let name = name.ok_or("say which problem with P=name")?;
        let problem = Problem::open(&self.workspace, &name);
        if problem.is_ok_and(|problem| is_as_created(&problem)) {
            let newest = format!("{name} is the newest problem, but you have not edited it");
            return Err(newest + ". Say which problem with P=name.");
        }
        eprintln!("P={name}, the problem that you edited last");
        Ok(name)
    }

    /// `P` is a problem's name, or any path inside its folder.
    pub fn named_problem(&self) -> Result<Option<String>> {
        let Some(typed) = self.get("P") else { return Ok(None) };
        let first_part =
            typed.split('/').next().filter(|it| !it.is_empty() && !typed.contains(".."));
        let by_name = || self.workspace.problem_named(first_part.unwrap_or(typed));
        self.problem_at(typed).map_or_else(by_name, Ok).map(Some)
    }

    fn problem_at(&self, path: &str) -> Option<String> {
        // With `make -C ..`, the user stands in another folder than the runner does.
        let user_folder = env::var_os("JUDGE_USER_FOLDER").map(PathBuf::from);
        let by_user = || self.workspace.problem_around(&user_folder?.join(path));
        self.workspace.problem_around(Path::new(path)).or_else(by_user)
    }

    /// Without the templates.
    pub fn all_problems(&self) -> Result<Vec<String>> {
        let mut names = self.workspace.problems()?;
        names.retain(|name| !is_template(name));
        Ok(names)
    }
}
