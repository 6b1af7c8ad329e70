//! Finds what is newer in a paste than the site's compiler, which is the paste's minimum supported
//! Rust version (MSRV). Clippy knows which std calls are.

use super::compiler::{alone, minor_of, oldest_on, Profile};
use super::diagnostic::Diagnostic;
use super::new_syntax::newer_forms;
use super::{Builder, Paste};
use crate::base::failure::Failure;
use crate::base::files::about;
use crate::base::{json, Result};
use crate::paste::source::FILE_NAME;
use crate::problem::sites::Version;
use std::path::Path;

const LINT: &str = "clippy::incompatible_msrv";

pub fn check(builder: &Builder, paste: &Paste) -> Result<Vec<String>, Failure> {
    let Builder { site, compiler, .. } = builder;
    let oldest = oldest_on(site, compiler.edition);
    let Some(minor) = oldest.filter(|&minor| minor < minor_of(&compiler.banner)) else {
        return Ok(Vec::new());
    };
    let name = site.name;
    let mut too_new = newer_forms(&paste.own, minor);
    let mut warnings = Vec::new();
    match newer_calls(builder, paste, minor) {
        Ok(calls) => too_new.extend(calls),
        Err(why) => warnings
            .push(format!("std calls newer than Rust 1.{minor} could not be checked: {why}")),
    }
    if matches!(site.rustc, Version::Known(_)) && !too_new.is_empty() {
        let reason = format!("the paste does not compile with Rust 1.{minor}, which {name} has");
        return Err(Failure::compile_error(format!("{reason}\n{}", too_new.join("\n"))));
    }
    warnings.extend(too_new.iter().map(|it| format!("{it}, and {name} may have only 1.{minor}")));
    Ok(warnings)
}

fn newer_calls(builder: &Builder, paste: &Paste, minor: u32) -> Result<Vec<String>> {
    let folder = builder.workspace.scratch("clippy")?;
    folder.write(FILE_NAME, paste.whole.text())?;
    folder.write("clippy.toml", format!("msrv = \"1.{minor}\"\n"))?;
    let program = Path::new("clippy-driver");
    let mut clippy = alone(program, folder.folder());
    clippy.env("CLIPPY_CONF_DIR", ".").arg(FILE_NAME);
    clippy.args(builder.compiler.flags(Profile::Judged)).args(&paste.crate_flags);
    clippy.args(["--emit=metadata", "--error-format=json", "--cap-lints=allow"]);
    clippy.args(["--force-warn", LINT, "--force-warn", "unknown_lints"]);
    let output = clippy.output().map_err(about(program))?;
    let messages = String::from_utf8_lossy(&output.stderr);
    if !output.status.success() || messages.contains(&format!("unknown lint: `{LINT}`")) {
        return Err("that needs clippy 1.78 or later".into());
    }
    let diagnostic = |line| Some(Diagnostic::new(&json::parse(line).ok()?, line, &paste.whole));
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
