//! The words after a command.

use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::problem::is_template;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs};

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
                return Err(format!(
                    "this command does not take {word:?}. Run `make help` to see what it takes."
                ));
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
            Some(other) => Err(format!("FORCE must be 0 or 1, but it is {other:?}")),
        }
    }

    /// The problem that `P` names, or else all of them but the templates.
    pub(super) fn problems(&self) -> Result<Vec<String>> {
        if let Some(name) = self.named_problem()? {
            return Ok(vec![name]);
        }
        if self.get("CASE").or(self.get("CASES")).is_some() {
            return Err("cases belong to one problem, so say which with P=name".into());
        }
        self.all_problems()
    }

    pub(super) fn problem_or_last_edited(&self) -> Result<String> {
        if let Some(name) = self.named_problem()? {
            return Ok(name);
        }
        let edited = |name: &String| last_change(&self.workspace.root.join(name).join("src"));
        let name = self.all_problems()?.into_iter().max_by_key(edited);
        let name = name.ok_or("say which problem with P=name")?;
        eprintln!("P={name}, the problem that you edited last");
        Ok(name)
    }

    /// `P` is a problem's name, or any path inside its folder.
    pub(super) fn named_problem(&self) -> Result<Option<String>> {
        let Some(typed) = self.get("P") else { return Ok(None) };
        // With `make -C ..`, the user stands in another folder than the runner does.
        let user_folder = env::var_os("JUDGE_USER_FOLDER").map(PathBuf::from);
        let mut paths =
            [PathBuf::new()].into_iter().chain(user_folder).map(|start| start.join(typed));
        let by_path = paths.find_map(|path| self.problem_around(&path));
        let first_part =
            typed.split('/').next().filter(|it| !it.is_empty() && !typed.contains(".."));
        let name = by_path.as_deref().or(first_part).unwrap_or(typed);
        Ok(self.workspace.problems(Some(name))?.pop())
    }

    fn problem_around(&self, path: &Path) -> Option<String> {
        let real = path.canonicalize().ok()?;
        let folder = real.ancestors().find(|it| it.parent() == Some(&self.workspace.root))?;
        let name = folder.file_name()?.to_str()?;
        folder.join("src/solution.rs").is_file().then(|| name.into())
    }

    fn all_problems(&self) -> Result<Vec<String>> {
        let mut names = self.workspace.problems(None)?;
        names.retain(|name| !is_template(name));
        Ok(names)
    }
}

/// When a `.rs` file here was last saved.
fn last_change(path: &Path) -> Option<SystemTime> {
    if path.extension().is_some_and(|extension| extension == "rs") {
        return path.metadata().ok()?.modified().ok();
    }
    fs::read_dir(path).ok()?.flatten().filter_map(|entry| last_change(&entry.path())).max()
}
