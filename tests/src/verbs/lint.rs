//! `lint`: rustfmt and clippy.

use super::Settings;
use crate::base::files::succeeds;
use crate::problem::Problem;
use crate::Result;
use std::process::Command;

pub fn lint(settings: Settings) -> Result<bool> {
    let workspace = &settings.workspace;
    let mut is_clean = succeeds(workspace.cargo().args(["fmt", "--all", "--check"]))?;
    for name in settings.problems()? {
        let problem = Problem::with_site_alone(workspace, &name)?;
        // `cargo fmt` misses a solution that is reached through `include!`.
        if problem.site.hides_main {
            let mut format = Command::new("rustfmt");
            format.args(["--check", "--edition", problem.site.edition]);
            is_clean &= succeeds(format.arg(problem.folder.join("src/solution.rs")))?;
        }
    }
    let mut clippy = workspace.cargo();
    clippy.args(["clippy", "--quiet", "--workspace", "--all-targets", "--", "--deny", "warnings"]);
    Ok(succeeds(&mut clippy)? && is_clean)
}
