//! The targets in a problem's manifest, which the runner changes for cargo's sake.

use super::{Problem, ORACLE};
use crate::base::files::read_text;
use crate::base::Result;

/// Cargo would run the `main` of a `#![no_main]` solution in the place of its tests.
pub fn keep_own_entry_out_of_tests(problem: &mut Problem) -> Result<()> {
    const TARGET: &str = "path = \"src/solution.rs\"\n";
    let solution = read_text(&problem.solution()).unwrap_or_default();
    if !solution.lines().any(|line| line.trim().starts_with("#![no_main]")) {
        return Ok(());
    }
    let text = &problem.manifest.text;
    let has_setting = text.lines().any(|line| line.replace(' ', "").starts_with("test="));
    let old = if has_setting { format!("{TARGET}test = true\n") } else { TARGET.into() };
    if text.contains(&old) {
        problem.manifest.replace(&old, &format!("{TARGET}test = false\n"))?;
        eprintln!("added `test = false` to {}/Cargo.toml, for its `#![no_main]`", problem.name);
    }
    Ok(())
}

/// Cargo wants each example in a workspace to have a name of its own.
pub fn list_oracle(problem: &Problem) -> Result<()> {
    const SETTINGS: &str = "\n[package.metadata.judge]";
    if problem.manifest.text.contains(ORACLE) {
        return Ok(());
    }
    let entry = format!("\n[[example]]\nname = \"{}-oracle\"\npath = {ORACLE:?}\n", problem.name);
    problem.manifest.clone().replace(SETTINGS, &(entry + SETTINGS))
}

/// What cargo calls the oracle.
pub fn oracle_name(problem: &Problem) -> String {
    let examples = problem.manifest.table.get("example").fields();
    let listed = examples.iter().find(|(_, it)| it.get("path").text() == Some(ORACLE));
    listed.and_then(|(_, it)| it.get("name").text()).unwrap_or("oracle").into()
}
