//! Which rustc builds a paste, and with which flags. It runs with almost no environment.

use crate::base::files::{create_folder, output_of};
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::problem::sites::{Site, Version, OLDEST_RUSTC};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// What rustup and the linker need. A paste that reads one of them is refused.
const KEPT_VARIABLES: &str = "PATH HOME CARGO_HOME RUSTUP_HOME RUSTUP_TOOLCHAIN LD_LIBRARY_PATH \
    TMPDIR DEVELOPER_DIR SDKROOT LIB ProgramData SystemRoot TMP USERPROFILE";

/// What rustc calls the object file of `Main.rs`.
pub const OBJECT_FILE: &str = "Main.o";

const FIRST_WITH_2024: u32 = 85;

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Profile {
    /// As the site builds it.
    Judged,
    /// The same with overflow checks, debug assertions, and lines for a backtrace.
    Checked,
    /// The judged build, with its object file. That is there even if the program cannot be linked.
    Unlinked,
}

#[derive(Clone)]
pub struct Compiler {
    pub program: PathBuf,
    /// What `rustc -vV` prints.
    pub banner: String,
    /// The one that was asked for, or 2021 if that one is too new.
    pub edition: &'static str,
    pub warning: Option<String>,
    pub opt_level: u8,
    pub cfg: Option<&'static str>,
}

impl Compiler {
    /// `JUDGE_RUSTC`, or the site's own if rustup has it, or else the usual one.
    pub fn find(workspace: &Workspace, site: &Site, edition: &'static str) -> Result<Compiler> {
        let chosen = env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty()).map(PathBuf::from);
        let mut program = chosen.or_else(|| from_rustup(site, edition)).unwrap_or("rustc".into());
        // Builds run in another folder.
        if program.components().count() > 1 {
            program = env::current_dir().unwrap_or_default().join(program);
        }
        create_folder(&workspace.target)?;
        let banner =
            output_of(alone(&program, &workspace.target).args(["--version", "--verbose"]))?;
        let Site { opt_level, cfg, .. } = *site;
        let mut compiler = Compiler { program, banner, edition, warning: None, opt_level, cfg };
        if edition == "2024" && minor_of(&compiler.banner) < FIRST_WITH_2024 {
            let version = compiler.version();
            compiler.warning =
                Some(format!("{version} is too old for edition 2024, so 2021 was used"));
            compiler.edition = "2021";
        }
        Ok(compiler)
    }

    /// Such as `rustc 1.73.0`.
    pub fn version(&self) -> &str {
        self.banner.split(" (").next().unwrap_or(&self.banner)
    }

    /// Such as `x86_64-unknown-linux-gnu`.
    pub fn host(&self) -> &str {
        self.banner.lines().find_map(|line| line.strip_prefix("host: ")).unwrap_or_default()
    }

    pub fn flags(&self, profile: Profile) -> Vec<String> {
        let mut flags = vec![format!("--edition={}", self.edition)];
        flags.push(format!("-Copt-level={}", self.opt_level));
        flags.extend(self.cfg.map(|cfg| format!("--cfg={cfg}")));
        let own_flags = match profile {
            // This changes no code, and makes the program a tenth of the size.
            Profile::Judged => "-Cstrip=debuginfo",
            Profile::Checked => "-Coverflow-checks -Cdebug-assertions -Cdebuginfo=line-tables-only",
            Profile::Unlinked => "--emit=obj",
        };
        flags.extend(own_flags.split(' ').map(String::from));
        flags
    }
}

/// The 73 of `rustc 1.73.0`.
pub fn minor_of(version: &str) -> u32 {
    version.split('.').nth(1).and_then(|minor| minor.parse().ok()).unwrap_or(u32::MAX)
}

/// The oldest compiler that a site may have for this edition. `None` if it keeps up to date.
pub fn oldest_on(site: &Site, edition: &str) -> Option<u32> {
    let minor = match site.rustc {
        Version::Known(minor) | Version::AtLeast(minor) => minor,
        Version::Unknown => OLDEST_RUSTC,
        Version::Recent => return None,
    };
    Some(if edition == "2024" { minor.max(FIRST_WITH_2024) } else { minor })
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
fn from_rustup(site: &Site, edition: &str) -> Option<PathBuf> {
    let (Version::Known(minor) | Version::AtLeast(minor)) = site.rustc else { return None };
    if oldest_on(site, edition) != Some(minor) {
        return None;
    }
    let toolchains = output_of(Command::new("rustup").args(["toolchain", "list"])).ok()?;
    let wanted = ["1", &minor.to_string()];
    let mut names = toolchains.lines().filter_map(|line| line.split(' ').next());
    let name = names.rfind(|name| name.split(['.', '-']).take(2).eq(wanted))?;
    let rustc = output_of(Command::new("rustup").args(["which", "--toolchain", name, "rustc"]));
    rustc.ok().map(PathBuf::from)
}
