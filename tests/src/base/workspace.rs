//! Where things are, and fresh builds from cargo.

use super::files::{about, output_of, read_text};
use super::json;
use super::literal::Cursor;
use super::scratch::{clear_abandoned, Scratch};
use super::{name_some, Result};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Once;
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's target directory.
    pub target: PathBuf,
}

impl Workspace {
    /// The workspace that holds `folder`.
    pub fn around(folder: &Path) -> Result<Workspace> {
        let folder = folder.canonicalize().map_err(about(folder))?;
        let is_root = |folder: &&Path| {
            let manifest = read_text(&folder.join("Cargo.toml")).unwrap_or_default();
            manifest.lines().any(|line| line.starts_with("[workspace]"))
        };
        let root =
            folder.ancestors().find(is_root).ok_or("this folder is not inside a workspace")?;
        let target = match env::var_os("CARGO_TARGET_DIR") {
            Some(target) => folder.join(target),
            // One problem's broken manifest stops cargo, but must not stop the other problems.
            None => configured_target(root).unwrap_or_else(|| root.join("target")),
        };
        Ok(Workspace { root: root.into(), target })
    }

    /// The workspace that this code is built in, for tests and benchmarks.
    pub fn own() -> Workspace {
        let package = Path::new(option_env!("CARGO_MANIFEST_DIR").unwrap_or("."));
        Workspace::around(&package.join("..")).expect("the runner lies in a workspace")
    }

    /// The folders that have a `src/solution.rs`: all of them, or the `chosen` one.
    pub fn problems(&self, chosen: Option<&str>) -> Result<Vec<String>> {
        let mut names: Vec<String> = fs::read_dir(&self.root)
            .map_err(about(&self.root))?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| self.root.join(name).join("src/solution.rs").is_file())
            .collect();
        if let Some(typed) = chosen.map(|name| name.trim_end_matches('/')) {
            let similar = names.iter().filter(|name| name.eq_ignore_ascii_case(typed));
            if let Some(name) = similar.max_by_key(|&name| name == typed) {
                return Ok(vec![name.clone()]);
            }
        }
        // A stray folder has no manifest, and is judged only by name.
        names.retain(|name| self.root.join(name).join("Cargo.toml").exists());
        names.sort();
        match chosen {
            Some(name) => {
                Err(format!("no problem is named {name:?}; there are {}", name_some(&names)))
            }
            None if names.is_empty() => Err("no folder has a src/solution.rs".into()),
            None => Ok(names),
        }
    }

    pub fn cargo(&self) -> Command {
        cargo(&self.root)
    }

    /// Fails if cargo cannot work here at all, since its own message would not say why.
    pub(crate) fn check_path_for_cargo(&self) -> Result<()> {
        if self.root.to_string_lossy().contains('[') {
            let root = self.root.display();
            return Err(format!(
                "cargo cannot find the problems, because the path {root} has a `[` in it. \
                Move the workspace, or rename that folder."
            ));
        }
        Ok(())
    }

    /// A problem's local program, as it is installed.
    pub fn build_binary(&self, name: &str) -> Result<PathBuf> {
        self.build(&["--release", "--package", name, "--bin", name])
    }

    /// A problem's local program, as it is judged: optimised, but quicker to build.
    pub fn build_local(&self, name: &str) -> Result<PathBuf> {
        self.build(&["--profile=local", "--package", name, "--bin", name])
    }

    /// Cargo says where it put the program: a guessed path could be a stale build.
    pub(crate) fn build(&self, what: &[&str]) -> Result<PathBuf> {
        self.check_path_for_cargo()?;
        let build = ["build", "--quiet", "--message-format=json-render-diagnostics"];
        let messages = output_of(self.cargo().args(build).args(what))?;
        let executable = |line| json::parse(line).ok()?.get("executable").text().map(PathBuf::from);
        messages.lines().rev().find_map(executable).ok_or_else(|| "cargo built no program".into())
    }

    /// A folder for the caller alone, under the target directory.
    pub fn scratch(&self, purpose: &str) -> Result<Scratch> {
        static CLEARING: Once = Once::new();
        let parent = self.target.join("judge");
        CLEARING.call_once(|| clear_abandoned(&parent));
        Scratch::new(&parent, purpose)
    }

    /// A path as the user would type it.
    pub(crate) fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).stdin(Stdio::null());
    command
}

fn configured_target(root: &Path) -> Option<PathBuf> {
    let metadata = output_of(cargo(root).args(["metadata", "--no-deps", "--format-version=1"]));
    // With hundreds of problems, it would take long to parse all of it.
    let path = Cursor::new(metadata.ok()?.rsplit_once("\"target_directory\":")?.1).string();
    path.ok().map(PathBuf::from)
}
