//! Keeps `target/paste/` true. A file directly in it has passed, and no file in it or in its
//! `untested/` differs from the source that was last judged.

use crate::base::files::{about, create_folder, read, remove_file};
use crate::base::workspace::Workspace;
use crate::base::Result;
use std::fs;
use std::path::PathBuf;

#[derive(Clone, Copy)]
pub enum Standing {
    Passed,
    Untested,
}

/// Makes this the problem's only file in the folder, and returns its path.
pub fn write(
    workspace: &Workspace,
    problem: &str,
    standing: Standing,
    text: &str,
) -> Result<PathBuf> {
    withdraw(workspace, problem)?;
    let file = file(workspace, problem, standing);
    create_folder(file.parent().unwrap_or(&file))?;
    // A rename, unlike a write, cannot be seen or left half done.
    let scratch = workspace.scratch("paste")?;
    fs::rename(scratch.write("draft", text)?, &file).map_err(about(&file))?;
    Ok(file)
}

/// Removes the problem's files.
pub fn withdraw(workspace: &Workspace, problem: &str) -> Result<()> {
    remove_file(&file(workspace, problem, Standing::Passed))?;
    remove_file(&file(workspace, problem, Standing::Untested))
}

/// Removes the problem's files unless they hold this text.
pub fn withdraw_older(workspace: &Workspace, problem: &str, text: &str) -> Result<()> {
    for standing in [Standing::Passed, Standing::Untested] {
        let file = file(workspace, problem, standing);
        if read(&file).as_deref() != Ok(text.as_bytes()) {
            remove_file(&file)?;
        }
    }
    Ok(())
}

/// After a failure, only an untested file may stay.
pub fn withdraw_passed(workspace: &Workspace, problem: &str) -> Result<()> {
    remove_file(&file(workspace, problem, Standing::Passed))
}

fn file(workspace: &Workspace, problem: &str, standing: Standing) -> PathBuf {
    let folder = match standing {
        Standing::Passed => "paste",
        Standing::Untested => "paste/untested",
    };
    workspace.target.join(folder).join(format!("{problem}.rs"))
}
