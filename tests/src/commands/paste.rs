//! `paste` and `copy`: hand over the file that has passed.

mod clipboard;

use super::arguments::Arguments;
use crate::base::terminal::say;
use crate::base::Result;
use crate::build::compiler::Profile;
use crate::judging::paste_folder::{self, Standing};
use crate::judging::solution::Solution;
use crate::judging::test_set::Selection;
use crate::judging::whole_problem::judge_problem;
use clipboard::Copied;
use std::path::PathBuf;

pub fn paste(arguments: Arguments) -> Result<bool> {
    let mut passed = true;
    for name in arguments.problems()? {
        passed &= write_paste(&arguments, &name)?.is_some();
    }
    Ok(passed)
}

pub fn copy(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    let Some((file, text)) = write_paste(&arguments, &arguments.one_problem()?)? else {
        say("nothing was copied");
        return Ok(false);
    };
    let path = workspace.show(&file);
    let copied = clipboard::copy(&text, &workspace.scratch("copy")?);
    say(match &copied {
        Ok(Copied::With(program)) => format!("copied {path} with {program}"),
        Ok(Copied::Unconfirmed(program)) => {
            format!("{program} read {path} and is still running, so check what you paste")
        }
        Err(why) => format!("nothing was copied ({why}); the file is {}", file.display()),
    });
    Ok(copied.is_ok())
}

/// Writes the paste if it passes the problem's own cases and any in `CASES`, or if it is forced and
/// compiles. Returns its text too, since the file may by now be another run's.
fn write_paste(arguments: &Arguments, name: &str) -> Result<Option<(PathBuf, String)>> {
    let workspace = &arguments.workspace;
    // It is read first, so that an edit during the run is noticed.
    let forced = arguments.is_forced()?.then(|| Solution::load_to_build(workspace, name));
    let selection = Selection { outside: arguments.get("CASES"), keeps_own: true, chosen: None };
    let (standing, (solution, text)) = match (judge_problem(workspace, name, selection), forced) {
        (Some(passed), _) => (Standing::Passed, passed),
        (None, None) => return Ok(None),
        (None, Some(forced)) => {
            let built = forced.and_then(|it| Ok((it.build(Profile::Judged)?.0.own.text(), it)));
            let Ok((text, solution)) = built else {
                say("  Even FORCE=1 needs a paste that compiles.");
                return Ok(None);
            };
            (Standing::Untested, (solution, text))
        }
    };
    Ok(paste_folder::hand_over(&solution, standing, &text)?.map(|file| (file, text)))
}
