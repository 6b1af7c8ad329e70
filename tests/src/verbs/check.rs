//! `check`, and the two that hand over what it passed: `paste` and `copy`.

use super::{chores, Settings};
use crate::clipboard::{self, Copied};
use crate::submission::{Failure, Submission};
use crate::{cases, remove_file, report, write_file, Result};
use std::env;
use std::path::PathBuf;
use std::time::Duration;

pub fn check(settings: Settings) -> Result<bool> {
    if settings.get("CASE").or(settings.get("CASES")).is_some() {
        settings.one_problem()?;
    }
    let mut passed = true;
    for name in settings.problems()? {
        passed &= judge_cases(&settings, &name).is_some();
    }
    Ok(passed && (settings.get("P").is_some() || chores::other_tests(&settings.workspace)?))
}

pub fn paste(settings: Settings) -> Result<bool> {
    let mut passed = true;
    for name in settings.problems()? {
        passed &= write_paste(&settings, &name)?.is_some();
    }
    Ok(passed)
}

pub fn copy(settings: Settings) -> Result<bool> {
    let Some(file) = write_paste(&settings, &settings.one_problem()?)? else {
        report::say("nothing was copied");
        return Ok(false);
    };
    let (copied, path) = (clipboard::copy(&file), settings.workspace.show(&file));
    report::say(match &copied {
        Ok(Copied::By(program)) => format!("copied {path} with {program}"),
        Ok(Copied::Unconfirmed(program)) => {
            format!("{program} read {path} and is still running, so check what you paste")
        }
        Err(reason) => format!("nothing was copied ({reason}); the file is {}", file.display()),
    });
    Ok(copied.is_ok())
}

/// The paste's path, if it passed. An older paste is removed first, so none outlives a failure.
fn write_paste(settings: &Settings, name: &str) -> Result<Option<PathBuf>> {
    let file = settings.workspace.target.join(format!("paste/{name}.rs"));
    remove_file(&file)?;
    let Some(submission) = judge_cases(settings, name) else { return Ok(None) };
    write_file(&file, &submission.paste)?;
    let (path, lines) = (settings.workspace.show(&file), submission.paste.lines().count());
    report::say(format!("     {path}: {lines} lines, tested with {}", submission.built_with));
    Ok(Some(file))
}

/// Judges and reports on a problem, and returns it if every case passed.
fn judge_cases(settings: &Settings, name: &str) -> Option<Submission> {
    let rerun = |case| {
        report::rerun(
            "check",
            &[("P", Some(name)), ("CASES", settings.get("CASES")), ("CASE", case)],
        );
    };
    report::progress(&format!("building {name}"));
    let ready = cases::find(&case_folder(settings, name), settings.get("CASE"))
        .map_err(Failure::from)
        .and_then(|cases| Ok((cases, Submission::build(&settings.workspace, name)?)));
    let (cases, submission) = match ready {
        Ok(ready) => ready,
        Err(failure) => {
            report::failure(name, None, &failure);
            rerun(settings.get("CASE"));
            return None;
        }
    };
    let (mut slowest, mut failed) = (Duration::ZERO, Vec::new());
    for (case, outcome) in cases.iter().zip(submission.judge_all(&cases)) {
        match outcome {
            Ok(time) => slowest = slowest.max(time),
            Err(failure) => {
                if failed.is_empty() {
                    report::failure(name, Some(case), &failure);
                    rerun(Some(&case.name));
                }
                failed.push(case.name.as_str());
            }
        }
    }
    match failed.len() {
        0 => report::pass(name, cases.len(), slowest),
        1 => {}
        2..=6 => report::say(format!("  also failed: {}", failed[1..].join(", "))),
        count => report::say(format!(
            "  also failed: {} and {} more",
            failed[1..5].join(", "),
            count - 5
        )),
    }
    failed.is_empty().then_some(submission)
}

fn case_folder(settings: &Settings, name: &str) -> PathBuf {
    let Some(folder) = settings.get("CASES") else {
        return settings.workspace.root.join(name).join("cases");
    };
    // Not every shell expands the `~` of `CASES=~/tests`.
    match (folder.strip_prefix("~/"), env::var_os("HOME")) {
        (Some(rest), Some(home)) => PathBuf::from(home).join(rest),
        _ => folder.into(),
    }
}
