//! Which rustc builds a paste, and with which flags. It runs with almost no environment.

use super::source::FILE_NAME;
use crate::base::files::{create_folder, output_of};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::problem::sites::{Rustc, Site};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What rustup and the linker need. A paste that reads one of them is refused.
const KEPT_VARIABLES: &str = "PATH HOME CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN LD_LIBRARY_PATH \
    TMPDIR DEVELOPER_DIR SDKROOT LIB ProgramData SystemRoot TMP USERPROFILE";

const FIRST_WITH_2024: u32 = 85;

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// As the site builds it.
    Judged,
    /// The same with overflow checks, debug assertions, and lines for a backtrace.
    Checked,
}

pub struct Compiler {
    pub program: PathBuf,
    /// Such as `rustc 1.73.0 (cc66ad468 2023-10-03)`.
    pub banner: String,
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

    pub fn flags(&self, site: &Site, profile: Profile) -> Vec<String> {
        let mut flags = vec![
            format!("--edition={}", self.nearest_edition(site.edition)),
            format!("-Copt-level={}", site.opt_level),
        ];
        flags.extend(site.cfg.map(|cfg| format!("--cfg={cfg}")));
        let own_flags = match profile {
            // This changes no code, and makes the program a tenth of the size.
            Profile::Judged => "-Cstrip=debuginfo",
            Profile::Checked => "-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only",
        };
        flags.extend(own_flags.split(' ').map(String::from));
        flags
    }

    /// Runs in `folder`, on its `Main.rs`.
    pub fn command(&self, folder: &Path) -> Command {
        let mut command = alone(&self.program, folder);
        command.arg(FILE_NAME);
        command
    }
}

/// A compiler's command, with none of the user's environment that it can do without.
pub fn alone(program: &Path, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).stdin(Stdio::null()).env_clear();
    // This makes a nightly compiler refuse `#![feature]`, as a judge's stable one does.
    command.env("RUSTC_BOOTSTRAP", "-1");
    for name in KEPT_VARIABLES.split(' ') {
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
