//! `paste` and `copy`: hand over the file that has passed.

mod clipboard;

use super::arguments::Arguments;
use crate::base::failure::Failure;
use crate::base::terminal::{paint, say, Colour};
use crate::base::workspace::Workspace;
use crate::base::{counted, Result};
use crate::build::compiler::Profile;
use crate::build::objections::{self, Objections};
use crate::build::Builder;
use crate::judging::paste_folder::{self, Standing};
use crate::judging::program::Role;
use crate::judging::report;
use crate::judging::solution::bundle_of;
use crate::judging::test_set::{Selection, TestSet};
use crate::judging::whole_problem::{judge_problem, Judged};
use crate::paste::bundle::Bundle;
use crate::problem::{targets, Problem};
use clipboard::Copied;
use std::path::PathBuf;

pub fn paste(arguments: Arguments) -> Result<bool> {
    arguments.with_problems(|names| {
        let mut passed = true;
        for name in names {
            passed &= write_paste(&arguments, &name)?.is_some();
        }
        Ok(passed)
    })?
}

pub fn copy(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    arguments
        .with_one_problem(|name| put_on_clipboard(workspace, write_paste(&arguments, name)?))?
}

fn put_on_clipboard(workspace: &Workspace, written: Written) -> Result<bool> {
    let Some((file, text)) = written else {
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

/// A file in `target/paste/`, with its text, since the file may by now be another run's.
type Written = Option<(PathBuf, String)>;

/// Writes the paste if it passes the problem's own cases and any in `CASES`, or if it is forced.
fn write_paste(arguments: &Arguments, name: &str) -> Result<Written> {
    let workspace = &arguments.workspace;
    // It is read first, so that an edit during the run is noticed.
    let forced = arguments.flag("FORCE")?.then(|| load_to_build(workspace, name));
    let selection = Selection { outside: arguments.get("CASES"), keeps_own: true, chosen: None };
    match (judge_problem(workspace, name, selection), forced) {
        (Ok(Judged { solution, paste, is_accepted: true, .. }), _) => {
            let compiler = &solution.builder.compiler;
            let remark =
                format!("tested with {}, edition {}", compiler.version(), compiler.edition);
            hand_over(&solution.problem, &solution.bundle, Standing::Passed, paste, &remark)
        }
        (Ok(Judged { may_be_right: true, .. }), None) => {
            say("  If this output is right too, the problem needs a checker, or you can add FORCE=1.");
            Ok(None)
        }
        (_, None) => Ok(None),
        (Ok(Judged { solution, paste, .. }), Some(_)) => {
            hand_over_untested(&solution.problem, &solution.bundle, paste)
        }
        (Err(reported), Some(forced)) => {
            forced.and_then(|(problem, bundle)| force(&problem, &bundle)).or_else(|failure| {
                if failure.reason != reported.reason {
                    report::failure(name, &failure);
                }
                say("  Even FORCE=1 needs a paste that compiles.");
                Ok(None)
            })
        }
    }
}

/// This works whatever is wrong with the cases and the limits.
fn load_to_build(workspace: &Workspace, name: &str) -> Result<(Problem, Bundle), Failure> {
    let mut problem = Problem::open(workspace, name)?;
    // Judging would make this change, and it would then look like an edit during the run.
    targets::keep_own_entry_out_of_tests(&mut problem)?;
    let tests = TestSet::stored(&problem).unwrap_or_default();
    let bundle = bundle_of(&problem, &problem.solution(), &tests.cases)?;
    Ok((problem, bundle))
}

/// Judging has stopped before the first case, so this says what is known against the paste.
fn force(problem: &Problem, bundle: &Bundle) -> Result<Written, Failure> {
    let builder = Builder::new(&problem.workspace, problem.site, problem.edition)?;
    let built = builder.build(bundle, Profile::Judged, &problem.workspace.scratch("forced")?);
    let (paste, _) = built.map_err(|failure| failure.of(Role::Paste.subject()))?;
    let Objections { refusal, warnings } = objections::check(&builder, &paste)?;
    if let Some(refusal) = refusal {
        report::failure(&problem.name, &refusal);
    }
    report::warn(warnings);
    Ok(hand_over_untested(problem, bundle, paste.own.text())?)
}

fn hand_over_untested(problem: &Problem, bundle: &Bundle, text: String) -> Result<Written> {
    let remark = paint(Colour::Red, "untested: it compiles, but it has not passed");
    hand_over(problem, bundle, Standing::Untested, text, &remark)
}

fn hand_over(
    problem: &Problem,
    bundle: &Bundle,
    standing: Standing,
    text: String,
    remark: &str,
) -> Result<Written> {
    let Some(file) = paste_folder::hand_over(problem, &bundle.snapshot, standing, &text)? else {
        return Ok(None);
    };
    let lines = counted(text.lines().count(), "line");
    say(format!("     {}: {lines}, {remark}", problem.workspace.show(&file)));
    Ok(Some((file, text)))
}
