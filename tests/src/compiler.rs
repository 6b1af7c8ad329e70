//! The `rustc` that builds pastes: `JUDGE_RUSTC`, or else the usual one.

use crate::problem::Site;
use crate::workspace::output_of;
use crate::{remove_file, write_file, Result};
use std::env::{self, consts::EXE_EXTENSION};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Compiler {
    program: OsString,
    /// Such as `rustc 1.73.0`.
    pub version: String,
}

impl Compiler {
    pub fn find() -> Result<Compiler> {
        let program = env::var_os("JUDGE_RUSTC").filter(|name| !name.is_empty());
        let program = program.unwrap_or("rustc".into());
        let banner = output_of(Command::new(&program).arg("--version"))?;
        let version = banner.split(" (").next().unwrap_or(&banner).to_owned();
        Ok(Compiler { program, version })
    }

    /// The editions that it knows, oldest first.
    pub fn editions(&self) -> &'static [&'static str] {
        let minor = self.version.split('.').nth(1).and_then(|minor| minor.parse().ok());
        let all = &["2015", "2018", "2021", "2024"];
        if minor.is_some_and(|minor: u32| minor < 85) {
            &all[..3]
        } else {
            all
        }
    }

    /// The site's edition, or 2021 if that one is too new.
    pub fn edition_for(&self, site: Site) -> &'static str {
        if self.editions().contains(&site.edition) {
            site.edition
        } else {
            "2021"
        }
    }

    pub fn command(&self, edition: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(["--edition", edition]);
        command
    }

    /// Builds the source alone in `folder`, unless this very build is already there.
    pub fn build(&self, source: &str, site: Site, folder: &Path) -> Result<PathBuf> {
        let (file, stamp) = (folder.join("Main.rs"), folder.join("built-from"));
        let program = folder.join("Main").with_extension(EXE_EXTENSION);
        let mut command = self.command(self.edition_for(site));
        command.arg(format!("-Copt-level={}", site.opt_level)).arg(&file).arg("-o").arg(&program);
        let recipe = format!("{}\n{command:?}\n{source}", self.version);
        if !(program.exists() && fs::read_to_string(&stamp).is_ok_and(|built| built == recipe)) {
            remove_file(&stamp)?;
            write_file(&file, source)?;
            output_of(&mut command)?;
            write_file(&stamp, recipe)?;
        }
        Ok(program)
    }
}
