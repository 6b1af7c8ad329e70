//! Where things are, and fresh builds from cargo.

use crate::{about, Result};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::{env, fs};

pub struct Workspace {
    pub root: PathBuf,
    /// Cargo's target directory.
    pub target: PathBuf,
}

impl Workspace {
    /// The workspace that holds `folder`.
    pub fn around(folder: &Path) -> Result<Workspace> {
        let metadata =
            output_of(cargo(folder).args(["metadata", "--no-deps", "--format-version=1"]))?;
        let path = |key| json_path(&metadata, key).ok_or(format!("cargo metadata has no {key}"));
        Ok(Workspace { root: path("workspace_root")?, target: path("target_directory")? })
    }

    /// The workspace that this code is built in, for tests and benchmarks.
    pub fn own() -> Workspace {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
        Workspace::around(&root).expect("cargo finds the workspace")
    }

    /// The folders that have a `src/solution.rs`: all of them, or the `chosen` one.
    pub fn problems(&self, chosen: Option<&str>) -> Result<Vec<String>> {
        let mut names: Vec<String> = fs::read_dir(&self.root)
            .map_err(about(&self.root))?
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .filter(|name| self.root.join(name).join("src/solution.rs").is_file())
            .collect();
        names.sort();
        match chosen.map(|name| name.trim_end_matches('/')) {
            None if names.is_empty() => Err("no folder has a src/solution.rs".into()),
            None => Ok(names),
            Some(name) if names.iter().any(|known| known == name) => Ok(vec![name.into()]),
            Some(name) => Err(format!("no problem named {name:?}; there are {}", names.join(", "))),
        }
    }

    pub fn cargo(&self) -> Command {
        cargo(&self.root)
    }

    /// A problem's program. Cargo says where it put it: a guessed path could be a stale build.
    pub fn build_binary(&self, name: &str) -> Result<PathBuf> {
        self.build(&["--release", "--package", name, "--bin", name])
    }

    /// A problem's generator and brute force, with overflow checks on.
    pub(crate) fn build_oracle(&self, name: &str) -> Result<PathBuf> {
        self.build(&["--package", name, "--example", &format!("{name}-oracle")])
    }

    fn build(&self, what: &[&str]) -> Result<PathBuf> {
        let build = ["build", "--quiet", "--message-format=json-render-diagnostics"];
        let messages = output_of(self.cargo().args(build).args(what))?;
        json_path(&messages, "executable").ok_or_else(|| "cargo built no program".into())
    }

    /// A folder for this process alone, under the target directory.
    pub fn scratch(&self, purpose: &str) -> Result<Scratch> {
        let folder = self.target.join(format!("judge/{purpose}-{}", process::id()));
        fs::create_dir_all(&folder).map_err(about(&folder))?;
        Ok(Scratch(folder))
    }

    /// A path as the user would type it.
    pub(crate) fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }
}

/// A folder that is removed when dropped.
pub struct Scratch(PathBuf);

impl Scratch {
    pub fn file(&self, name: &str) -> PathBuf {
        self.0.join(name)
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder).stdin(Stdio::null());
    command
}

/// A tool's stdout if it succeeds, or else its stderr.
pub fn output_of(command: &mut Command) -> Result<String> {
    let output = command.output().map_err(about(command.get_program().as_ref()))?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim_end().to_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(&output.stderr))
    }
}

/// The last path that cargo's JSON gives for a key.
fn json_path(json: &str, key: &str) -> Option<PathBuf> {
    let mut rest = json.rsplit_once(&format!("\"{key}\":\""))?.1.chars();
    let mut path = String::new();
    loop {
        path.push(match rest.next()? {
            '"' => return Some(path.into()),
            '\\' => rest.next()?,
            c => c,
        });
    }
}
