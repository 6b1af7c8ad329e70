//! Asks clippy which of a paste's std calls are newer than the site's compiler.

use super::compiler::{alone, Build, Compiler};
use super::source::{Source, FILE_NAME};
use crate::base::files::about;
use crate::base::json;
use crate::base::value::Value;
use crate::base::Result;
use crate::problem::sites::{Rustc, Site, OLDEST_RUSTC};
use crate::Workspace;
use std::path::Path;

const LINT: &str = "clippy::incompatible_msrv";

/// Warnings of what `compiler` accepts and the site's may not.
pub fn warnings(
    workspace: &Workspace,
    compiler: &Compiler,
    site: &Site,
    source: &Source,
) -> Vec<String> {
    let (minor, site_has) = match site.rustc {
        Rustc::Minor(minor) => (minor, format!("{} has 1.{minor}", site.name)),
        Rustc::Unknown => (OLDEST_RUSTC, format!("the judge's may be as old as 1.{OLDEST_RUSTC}")),
        Rustc::Recent => return Vec::new(),
    };
    if compiler.minor() <= minor {
        return Vec::new();
    }
    match newer_calls(workspace, &compiler.flags(site, Build::Judged), source, minor) {
        Ok(calls) => calls.iter().map(|call| format!("{call}, and {site_has}")).collect(),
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
    let text = source.text();
    let folder = workspace.scratch("clippy")?;
    folder.write(FILE_NAME, &text)?;
    folder.write("clippy.toml", format!("msrv = \"1.{minor}\"\n"))?;
    let program = Path::new("clippy-driver");
    let mut clippy = alone(program, folder.folder());
    clippy.env("CLIPPY_CONF_DIR", ".").arg(FILE_NAME).args(flags);
    clippy.args(["--emit=metadata", "--error-format=json", "--cap-lints=allow"]);
    clippy.args(["--force-warn", LINT, "--force-warn", "unknown_lints"]);
    let output = clippy.output().map_err(about(program))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || messages.contains(&format!("unknown lint: `{LINT}`")) {
        return Err("it takes clippy 1.78 or later".into());
    }
    let messages = messages.lines().filter_map(|line| json::parse(line).ok());
    let mut calls: Vec<_> = messages.filter_map(|it| describe(&it, source, &text)).collect();
    calls.dedup();
    Ok(calls)
}

/// Such as ``sum/src/solution.rs:3: `isqrt` needs Rust 1.84.0``.
fn describe(message: &Value, source: &Source, text: &str) -> Option<String> {
    if message.get("code").get("code").text() != Some(LINT) {
        return None;
    }
    let since = message.get("message").text()?.rsplit('`').nth(1)?;
    let span = message.get("spans").list()?.first()?;
    let number = |key| span.get(key).number().map(|number| number as usize);
    let place = source.origin(number("line_start")?)?;
    let call = text.get(number("byte_start")?..number("byte_end")?)?;
    let name = call.split(['(', '\n']).next()?;
    Some(format!("{place}: `{name}` needs Rust {since}"))
}
