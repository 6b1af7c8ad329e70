//! Builds a source with rustc alone, in an empty folder and all but an empty environment.

use super::source::{Source, FILE_NAME};
use crate::base::files::{create_folder, output_of, read_text, Scratch};
use crate::base::Result;
use crate::problem::sites::{Rustc, Site};
use crate::Workspace;
use std::collections::hash_map::DefaultHasher;
use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What rustup and the linker need. A paste that reads one of them is refused.
const KEPT_VARIABLES: [&str; 14] = [
    "PATH",
    "HOME",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "LD_LIBRARY_PATH",
    "TMPDIR",
    "DEVELOPER_DIR",
    "SDKROOT",
    "LIB",
    "ProgramData",
    "SystemRoot",
    "TMP",
    "USERPROFILE",
];

/// How rustc, old and new, says that a crate is missing.
const MISSING_CRATE: [&str; 6] = [
    "rustc_private",
    "unlinked crate",
    "undeclared crate",
    "missing crate",
    "missing a crate",
    "find crate",
];

const FIRST_WITH_2024: u32 = 85;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Build {
    /// As the site builds it.
    Judged,
    /// The same with overflow checks, debug assertions, and lines for a backtrace.
    Checked,
}

pub struct Compiler {
    program: PathBuf,
    /// Such as `rustc 1.73.0 (cc66ad468 2023-10-03)`.
    banner: String,
}

impl Compiler {
    /// `JUDGE_RUSTC`, or the site's own if rustup has it, or else the usual one.
    pub fn find(workspace: &Workspace, site: &Site) -> Result<Compiler> {
        let chosen = env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty()).map(PathBuf::from);
        let mut program = chosen.or_else(|| from_rustup(site)).unwrap_or("rustc".into());
        // Builds run in another folder.
        if program.components().count() > 1 {
            program = env::current_dir().unwrap_or_default().join(program);
        }
        create_folder(&workspace.target)?;
        let banner = output_of(alone(&program, &workspace.target).arg("--version"))?;
        Ok(Compiler { program, banner })
    }

    /// Such as `rustc 1.73.0`.
    pub fn version(&self) -> &str {
        self.banner.split(" (").next().unwrap_or(&self.banner)
    }

    pub fn minor(&self) -> u32 {
        self.banner.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(u32::MAX)
    }

    /// The edition, or 2021 if that one is too new.
    pub fn nearest_edition(&self, edition: &'static str) -> &'static str {
        match edition {
            "2024" if self.minor() < FIRST_WITH_2024 => "2021",
            _ => edition,
        }
    }

    pub fn flags(&self, site: &Site, build: Build) -> Vec<String> {
        let mut flags = vec![
            format!("--edition={}", self.nearest_edition(site.edition)),
            format!("-Copt-level={}", site.opt_level),
        ];
        flags.extend(site.cfg.map(|cfg| format!("--cfg={cfg}")));
        if build == Build::Checked {
            let checks =
                ["-Coverflow-checks", "-Cdebug-assertions", "-Cdebuginfo=line-tables-only"];
            flags.extend(checks.map(String::from));
        }
        flags
    }

    /// Runs in `folder`, on its `Main.rs`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = alone(&self.program, folder);
        command.arg(FILE_NAME);
        command
    }

    /// Puts the program in `home`. The latest build of each `slot` is kept, and used again for the
    /// same source. An error completes the sentence "the paste ...".
    pub fn build(
        &self,
        workspace: &Workspace,
        source: &Source,
        flags: &[String],
        slot: &str,
        home: &Scratch,
    ) -> Result<PathBuf> {
        let text = source.text();
        let mut hasher = DefaultHasher::new();
        (&self.program, &self.banner, flags, &text).hash(&mut hasher);
        let name = format!("{:016x}{EXE_SUFFIX}", hasher.finish());
        let cache = workspace.target.join("judge/builds").join(slot);
        if let Ok(program) = home.keep(&cache.join(&name)) {
            return Ok(program);
        }

        let folder = workspace.scratch("build")?;
        folder.write(FILE_NAME, text)?;
        let mut command = self.command(folder.folder());
        command.args(flags).arg("--allow=warnings");
        // Or a backtrace would put this folder before the user's file.
        command.arg(format!("--remap-path-prefix={}=", folder.folder().display()));
        command.arg(format!("--emit=link={name},dep-info=Main.d"));
        output_of(&mut command).map_err(|errors| self.explain(&source.relocate_errors(&errors)))?;
        if let Some(outside) = outside_dependency(&read_text(&folder.file("Main.d"))?) {
            return Err(format!("reads {outside} as it compiles, which the judge would lack"));
        }
        let program = home.keep(&folder.file(&name))?;
        // The cache only saves time, so it may fail, as when two runs meet in it.
        let _ = fs::remove_dir_all(&cache);
        let _ = create_folder(&cache);
        let _ = fs::rename(folder.file(&name), cache.join(&name));
        Ok(program)
    }

    fn explain(&self, errors: &str) -> String {
        let mut reason = format!("does not compile with {}\n", self.version());
        if MISSING_CRATE.iter().any(|words| errors.contains(words)) {
            reason += "A paste can use no crate but std and shared-io.\n";
        }
        reason + errors
    }
}

/// A compiler's command, with none of the user's environment that it can do without.
pub fn alone(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).stdin(Stdio::null()).env_clear();
    // This makes a nightly compiler refuse `#![feature]`, as a judge's stable one does.
    command.env("RUSTC_BOOTSTRAP", "-1");
    for name in KEPT_VARIABLES {
        command.envs(env::var_os(name).map(|value| (name, value)));
    }
    command
}

/// The site's compiler, if it is installed. This never downloads one.
fn from_rustup(site: &Site) -> Option<PathBuf> {
    let Rustc::Minor(minor) = site.rustc else { return None };
    let toolchains = output_of(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let wanted = ["1", &minor.to_string()];
    let mut names = toolchains.lines().filter_map(|line| line.split(' ').next());
    let name = names.rfind(|name| name.split(['.', '-']).take(2).eq(wanted))?;
    let rustc = output_of(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]));
    rustc.ok().map(PathBuf::from)
}

/// The first other file, or variable with a value, in rustc's list of what a build read.
fn outside_dependency(dep_info: &str) -> Option<String> {
    dep_info.lines().find_map(|line| match line.strip_prefix("# env-dep:") {
        Some(variable) => variable.split_once('=').map(|(name, _)| format!("the variable {name}")),
        None => {
            let file = line.strip_suffix(':').filter(|&file| file != FILE_NAME)?;
            Some(format!("the file {}", file.replace("\\ ", " ")))
        }
    })
}
