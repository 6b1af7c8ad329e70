//! Cargo, for what rustc alone cannot do. No verdict on an ordinary solution waits for it.

use crate::base::files::output_of;
use crate::base::value::Value;
use crate::base::workspace::Workspace;
use crate::base::{json, Result};
use crate::problem::manifest::Manifest;
use crate::problem::{package_name, Problem};
use std::env;
use std::path::PathBuf;
use std::process::Command;

pub const BUILD: [&str; 3] = ["build", "--quiet", "--message-format=json-render-diagnostics"];

pub fn program() -> PathBuf {
    env::var_os("CARGO").unwrap_or("cargo".into()).into()
}

/// Fails if cargo cannot work in the workspace at all, since its own message would not say why.
pub fn command(workspace: &Workspace) -> Result<Command> {
    if workspace.root.to_string_lossy().contains('[') {
        let root = workspace.root.display();
        return Err(format!(
            "cargo cannot find the problems, because the path {root} has a `[` in it. \
            Move the workspace, or rename that folder."
        ));
    }
    let clash = |name: &String| {
        package_name::clash(workspace, &Manifest::read(&workspace.root.join(name)).ok()?)
    };
    if let Some(advice) = workspace.problems()?.iter().find_map(clash) {
        return Err(advice);
    }
    let mut command = Command::new(program());
    command.current_dir(&workspace.root);
    Ok(command)
}

/// Builds one program of a problem. Cargo says where it is, since a guess could be a stale build.
pub fn build(problem: &Problem, what: &[&str]) -> Result<PathBuf> {
    let mut cargo = command(&problem.workspace)?;
    let messages =
        output_of(cargo.args(BUILD).args(["--package", problem.manifest.name()]).args(what))?;
    let artifacts = artifacts(&messages);
    let program = artifacts.iter().rev().find_map(|it| it.get("executable").text());
    program.map(PathBuf::from).ok_or_else(|| "cargo built no program".into())
}

/// What a build says about each thing that it has made.
pub fn artifacts(messages: &str) -> Vec<Value> {
    let messages = messages.lines().filter_map(|line| json::parse(line).ok());
    messages.filter(|it| it.get("reason").text() == Some("compiler-artifact")).collect()
}
