//! Where things are.

use super::files::{about, read_text};
use super::scratch::{clear_abandoned, Scratch};
use super::value::Value;
use super::{name_some, toml, Result};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

#[derive(Clone)]
pub struct Workspace {
    pub root: PathBuf,
    /// Holds the pastes and the runner's own files.
    pub target: PathBuf,
}

impl Workspace {
    /// The workspace that holds the current folder.
    pub fn find() -> Result<Workspace> {
        let folder = Path::new(".").canonicalize().map_err(about(".".as_ref()))?;
        let is_root = |folder: &&Path| {
            let manifest = read_text(&folder.join("Cargo.toml")).unwrap_or_default();
            manifest.lines().any(|line| line.starts_with("[workspace]"))
        };
        let root =
            folder.ancestors().find(is_root).ok_or("this folder is not inside a workspace")?;
        let target = env::var_os("CARGO_TARGET_DIR").map(|target| folder.join(target));
        Ok(Workspace { root: root.into(), target: target.unwrap_or(root.join("target")) })
    }

    pub fn problems(&self) -> Result<Vec<String>> {
        let mut names: Vec<String> = fs::read_dir(&self.root)
            .map_err(about(&self.root))?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| self.is_a_problem(name))
            .collect();
        names.sort();
        Ok(names)
    }

    /// The problem with this name, in upper or lower case.
    pub fn problem_named(&self, typed: &str) -> Result<String> {
        let names = self.problems()?;
        let similar = names.iter().filter(|name| name.eq_ignore_ascii_case(typed));
        let name = similar.max_by_key(|&name| name == typed).cloned();
        name.ok_or_else(|| {
            format!("no problem is named {typed:?}; there are {}", name_some(&names))
        })
    }

    /// The problem whose folder holds this path.
    pub fn problem_around(&self, path: &Path) -> Option<String> {
        let real = path.canonicalize().ok()?;
        let name = real.strip_prefix(&self.root).ok()?.iter().next()?.to_str()?;
        self.is_a_problem(name).then(|| name.into())
    }

    /// A solution or the settings are enough, so that a folder that lacks one is not passed over.
    pub fn is_a_problem(&self, name: &str) -> bool {
        let folder = self.root.join(name);
        let manifest = folder.join("Cargo.toml");
        let has_settings =
            |it: Value| *it.get("package").get("metadata").get("judge") != Value::Null;
        (manifest.exists() && folder.join("src/solution.rs").is_file())
            || read_text(&manifest).and_then(|text| toml::parse(&text)).is_ok_and(has_settings)
    }

    /// A folder for the caller alone, under the target directory.
    pub fn scratch(&self, purpose: &str) -> Result<Scratch> {
        static CLEARING: Once = Once::new();
        let parent = self.target.join("judge");
        CLEARING.call_once(|| clear_abandoned(&parent));
        Scratch::new(&parent, purpose)
    }

    /// A path as the user would type it.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}
