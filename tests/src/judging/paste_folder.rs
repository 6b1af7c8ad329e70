//! The only code that touches `target/paste/`. A file directly in it has passed, and no file in it
//! or in its `untested/` differs from the source that was last judged.

use super::solution::Solution;
use crate::base::files::{about, create_folder, read, remove_file};
use crate::base::terminal::{paint, say, Colour};
use crate::base::workspace::Workspace;
use crate::base::Result;
use std::fs;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Standing {
    Passed,
    Untested,
}

/// Makes this text the problem's only file in the folder, unless a source has changed meanwhile.
pub fn hand_over(solution: &Solution, standing: Standing, text: &str) -> Result<Option<PathBuf>> {
    let (workspace, compiler) = (&solution.problem.workspace, &solution.builder.compiler);
    if let Some(changed) = solution.bundle.snapshot.changed_file() {
        let changed = workspace.show(changed);
        say(format!("     {changed} has changed since this run began, so no paste was written."));
        return Ok(None);
    }
    keep_only(workspace, &solution.problem.name, None)?;
    let file = file(workspace, &solution.problem.name, standing);
    create_folder(file.parent().unwrap_or(&file))?;
    // A rename, unlike a write, cannot be seen or left half done.
    fs::rename(solution.home.write("draft", text)?, &file).map_err(about(&file))?;
    let remark = match standing {
        Standing::Passed => {
            format!("tested with {}, edition {}", compiler.version(), compiler.edition)
        }
        Standing::Untested => paint(Colour::Red, "untested: it compiles, but it has not passed"),
    };
    say(format!("     {}: {} lines, {remark}", workspace.show(&file), text.lines().count()));
    Ok(Some(file))
}

/// Removes the problem's files, except one that holds this text.
pub fn keep_only(workspace: &Workspace, problem: &str, text: Option<&str>) -> Result<()> {
    for standing in [Standing::Passed, Standing::Untested] {
        let file = file(workspace, problem, standing);
        if read(&file).ok().as_deref() != text.map(str::as_bytes) {
            remove_file(&file)?;
        }
    }
    Ok(())
}

/// After a failure, only an untested file may stay. A paste of a later source is left alone.
pub fn withdraw(solution: &Solution) -> Result<()> {
    let Solution { problem, bundle, .. } = solution;
    match bundle.snapshot.changed_file() {
        None => remove_file(&file(&problem.workspace, &problem.name, Standing::Passed)),
        Some(_) => Ok(()),
    }
}

fn file(workspace: &Workspace, problem: &str, standing: Standing) -> PathBuf {
    let folder = match standing {
        Standing::Passed => "paste",
        Standing::Untested => "paste/untested",
    };
    workspace.target.join(folder).join(format!("{problem}.rs"))
}
