//! The only code that touches `target/paste/`. A file directly in it has passed, and no file in it
//! or in its `untested/` differs from the source that was last judged.

use crate::base::files::{about, create_folder, read, remove_file};
use crate::base::terminal::say;
use crate::base::workspace::Workspace;
use crate::base::Result;
use crate::paste::snapshot::Snapshot;
use crate::problem::Problem;
use std::fs;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Standing {
    Passed,
    Untested,
}

/// Makes this text the problem's only file in the folder, unless a source has changed meanwhile.
pub fn hand_over(
    Problem { workspace, name, .. }: &Problem,
    sources: &Snapshot,
    standing: Standing,
    text: &str,
) -> Result<Option<PathBuf>> {
    if let Some(changed) = sources.changed_file() {
        let changed = workspace.show(changed);
        say(format!("     {changed} has changed since this run began, so no paste was written."));
        return Ok(None);
    }
    keep_only(workspace, name, None)?;
    let file = file(workspace, name, standing);
    create_folder(file.parent().unwrap_or(&file))?;
    // A rename, unlike a write, cannot be seen or left half done.
    let folder = workspace.scratch("paste")?;
    fs::rename(folder.write("draft", text)?, &file).map_err(about(&file))?;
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
pub fn withdraw(problem: &Problem, sources: &Snapshot) -> Result<()> {
    match sources.changed_file() {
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
