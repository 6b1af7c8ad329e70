//! `paste` and `copy`: hand over the file that has passed.

mod clipboard;

use super::arguments::Arguments;
use crate::base::Result;
use crate::judging::report;
use crate::judging::whole_problem::hand_over;
use clipboard::Copied;

pub fn paste(arguments: Arguments) -> Result<bool> {
    let is_forced = arguments.is_forced()?;
    let mut passed = true;
    for name in arguments.problems()? {
        let paste = hand_over(&arguments.workspace, &name, arguments.get("CASES"), is_forced)?;
        passed &= paste.is_some();
    }
    Ok(passed)
}

pub fn copy(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    let name = arguments.problem_or_last_edited()?;
    let paste = hand_over(workspace, &name, arguments.get("CASES"), arguments.is_forced()?)?;
    let Some(paste) = paste else {
        report::say("nothing was copied");
        return Ok(false);
    };
    let path = workspace.show(&paste.file);
    let copied = clipboard::copy(&paste.text, &workspace.scratch("copy")?);
    report::say(match &copied {
        Ok(Copied::With(program)) => format!("copied {path} with {program}"),
        Ok(Copied::Unconfirmed(program)) => {
            format!("{program} read {path} and is still running, so check what you paste")
        }
        Err(why) => format!("nothing was copied ({why}); the file is {}", paste.file.display()),
    });
    Ok(copied.is_ok())
}
