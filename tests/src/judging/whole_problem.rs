//! Judges a whole problem, reports on it, and hands over its paste.

use super::batch::{judge_all, Results};
use super::builder::Builder;
use super::paste_folder::{self, Standing};
use super::report::{self, Colour};
use super::submission::Submission;
use super::test_set::{Selection, TestSet};
use crate::base::failure::Failure;
use crate::base::workspace::Workspace;
use crate::base::{name_some, Result};
use crate::paste::compiler::Profile;
use crate::problem::Problem;
use std::path::PathBuf;

/// Returns the submission if every case passed.
pub fn judge_problem(
    workspace: &Workspace,
    name: &str,
    selection: Selection,
) -> Result<Option<Submission>> {
    let fail = |failure: Failure| {
        report::failure(name, &failure);
        rerun(name, selection);
        Ok(None)
    };
    let fail_and_withdraw = |failure| paste_folder::withdraw(workspace, name).and(fail(failure));
    let problem = match Problem::load(workspace, name) {
        Ok(problem) => problem,
        Err(why) => return fail_and_withdraw(why.into()),
    };
    let tests = match TestSet::load(workspace, &problem, selection) {
        Ok(tests) => tests,
        // A mistyped `CASE` or `CASES` says nothing against the paste.
        Err(why) if selection.chosen.or(selection.outside).is_some() => return fail(why.into()),
        Err(why) => return fail_and_withdraw(why.into()),
    };
    let submission = match Submission::build(workspace, &problem, &tests.cases) {
        Ok(submission) => submission,
        Err(failure) => return fail_and_withdraw(failure),
    };
    paste_folder::withdraw_older(workspace, name, &submission.paste)?;
    let mut results = Results::default();
    if let Err(why) = judge_all(&submission, &tests.cases, &mut results) {
        return fail_and_withdraw(why.into());
    }

    results.report(name);
    let failed: Vec<&str> = results.failures.iter().map(|(case, _)| case.as_str()).collect();
    if let [first, others @ ..] = &failed[..] {
        paste_folder::withdraw_passed(workspace, name)?;
        rerun(name, if results.fails_alone { selection.only(first) } else { selection });
        if !others.is_empty() {
            report::say(format!("  also failed: {}", name_some(others)));
        }
    }
    report::warn(tests.warnings.iter().chain(&submission.warnings));
    // Cargo would run such a solution's own `main` in the place of its tests.
    let has_own_entry = submission.paste.lines().any(|line| line.trim().starts_with("#![no_main]"));
    if has_own_entry && problem.keep_out_of_cargo_test()? {
        report::say(format!("  added `test = false` to {name}/Cargo.toml, for its `#![no_main]`"));
    }
    Ok(failed.is_empty().then_some(submission))
}

fn rerun(name: &str, Selection { outside, chosen, .. }: Selection) {
    report::rerun("check", &[("P", Some(name)), ("CASES", outside), ("CASE", chosen)]);
}

pub struct Handed {
    pub file: PathBuf,
    /// The file may by now be another run's.
    pub text: String,
}

/// Writes the paste if it passes the problem's own cases and any `outside` ones, or if it is
/// forced and compiles.
pub fn hand_over(
    workspace: &Workspace,
    name: &str,
    outside: Option<&str>,
    is_forced: bool,
) -> Result<Option<Handed>> {
    let selection = Selection { outside, keeps_own: true, chosen: None };
    let (standing, text, remark) = match judge_problem(workspace, name, selection)? {
        Some(passed) => {
            (Standing::Passed, passed.paste, format!("tested with {}", passed.built_with))
        }
        None if is_forced => {
            let Ok(text) = compiling_paste(workspace, name) else {
                report::say("  Even FORCE=1 needs a paste that compiles.");
                return Ok(None);
            };
            (
                Standing::Untested,
                text,
                report::paint(Colour::Red, "untested: it compiles, but it has not passed"),
            )
        }
        None => return Ok(None),
    };
    let file = paste_folder::write(workspace, name, standing, &text)?;
    let lines = text.lines().count();
    report::say(format!("     {}: {lines} lines, {remark}", workspace.show(&file)));
    Ok(Some(Handed { file, text }))
}

fn compiling_paste(workspace: &Workspace, name: &str) -> Result<String, Failure> {
    let problem = Problem::with_site_alone(workspace, name)?;
    let tests = TestSet::stored(workspace, &problem).unwrap_or_default();
    let (paste, _) =
        Builder::new(workspace, &problem)?.paste_alone(&tests.cases, Profile::Judged)?;
    Ok(paste.text)
}
