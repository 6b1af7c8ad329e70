//! Asks clippy which of a paste's std calls are newer than the site's compiler, which is the
//! paste's minimum supported Rust version (MSRV).

use super::compiler::{alone, Compiler};
use super::diagnostic::Diagnostic;
use super::source::{Source, FILE_NAME};
use crate::base::files::about;
use crate::base::workspace::Workspace;
use crate::base::{json, Result};
use crate::problem::sites::{Rustc, Site, OLDEST_RUSTC};
use std::path::Path;

const LINT: &str = "clippy::incompatible_msrv";

/// Warnings of what `compiler` accepts with these flags, and the site's compiler may not.
pub fn warnings(
    workspace: &Workspace,
    compiler: &Compiler,
    site: &Site,
    source: &Source,
    flags: &[String],
) -> Vec<String> {
    let minor = match site.rustc {
        Rustc::Minor(minor) => minor,
        Rustc::Unknown => OLDEST_RUSTC,
        Rustc::Recent => return Vec::new(),
    };
    if compiler.minor() <= minor {
        return Vec::new();
    }
    match newer_calls(workspace, flags, source, minor) {
        Ok(calls) => calls
            .iter()
            .map(|call| format!("{call}, and {} may have only 1.{minor}", site.name))
            .collect(),
        Err(why) => {
            vec![format!("std calls newer than Rust 1.{minor} could not be checked: {why}")]
        }
    }
}

fn newer_calls(
    workspace: &Workspace,
    flags: &[String],
    source: &Source,
    minor: u32,
) -> Result<Vec<String>> {
    let folder = workspace.scratch("clippy")?;
    folder.write(FILE_NAME, source.text())?;
    folder.write("clippy.toml", format!("msrv = \"1.{minor}\"\n"))?;
    let program = Path::new("clippy-driver");
    let mut clippy = alone(program, folder.folder());
    clippy.env("CLIPPY_CONF_DIR", ".").arg(FILE_NAME).args(flags);
    clippy.args(["--emit=metadata", "--error-format=json", "--cap-lints=allow"]);
    clippy.args(["--force-warn", LINT, "--force-warn", "unknown_lints"]);
    let output = clippy.output().map_err(about(program))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || messages.contains(&format!("unknown lint: `{LINT}`")) {
        return Err("that needs clippy 1.78 or later".into());
    }
    let diagnostic = |line| Some(Diagnostic::new(&json::parse(line).ok()?, line, source));
    let mut calls: Vec<_> = messages.lines().filter_map(diagnostic).filter_map(describe).collect();
    calls.dedup();
    Ok(calls)
}

/// Such as ``sum/src/solution.rs:3: `isqrt` needs Rust 1.84.0``.
fn describe(lint: Diagnostic) -> Option<String> {
    let since = lint.message.rsplit('`').nth(1).filter(|_| lint.code == LINT)?;
    let name = lint.snippet.split('(').next()?;
    Some(format!("{}: `{name}` needs Rust {since}", lint.place?))
}
