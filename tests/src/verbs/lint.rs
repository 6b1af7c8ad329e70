//! `lint`: rustfmt and clippy.

use super::Settings;
use crate::base::files::succeeds;
use crate::Result;

pub fn lint(settings: Settings) -> Result<bool> {
    let workspace = &settings.workspace;
    // `cargo fmt` misses a solution that is reached through `include!`.
    let solutions = settings.problems()?.into_iter().map(|name| format!("{name}/src/solution.rs"));
    let mut format = workspace.cargo();
    format.args(["fmt", "--all", "--check", "--"]).args(solutions);
    let mut clippy = workspace.cargo();
    clippy.args(["clippy", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
    let is_formatted = succeeds(&mut format)?;
    Ok(succeeds(&mut clippy)? && is_formatted)
}
