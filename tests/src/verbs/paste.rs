//! `paste`: hands over a file. What lies directly in `target/paste/` has passed.

use super::check::{cases_in, judge};
use super::Settings;
use crate::base::failure::Failure;
use crate::base::files::{about, create_folder, remove_file};
use crate::judging::report::{self, Colour};
use crate::judging::submission::Builder;
use crate::paste::compiler::Build;
use crate::problem::cases::{self, Case};
use crate::problem::Problem;
use crate::{Result, Workspace};
use std::fs;
use std::path::{Path, PathBuf};

pub struct Handed {
    pub file: PathBuf,
    /// The file may by now be another run's.
    pub text: String,
}

pub fn paste(settings: Settings) -> Result<bool> {
    let mut passed = true;
    for name in settings.problems()? {
        passed &= hand_over(&settings, &name)?.is_some();
    }
    Ok(passed)
}

/// Writes the paste if it passes, or if it is forced and compiles.
pub fn hand_over(settings: &Settings, name: &str) -> Result<Option<Handed>> {
    let workspace = &settings.workspace;
    let is_forced = settings.is_forced()?;
    let untested = workspace.target.join(format!("paste/untested/{name}.rs"));
    // Removed first, so that no older file outlives a failure or an interruption.
    withdraw(workspace, name)?;
    remove_file(&untested)?;

    let rerun = |case: Option<&str>| {
        let folder = settings.get("CASES");
        let outside = case.and_then(|case| case.strip_prefix(&outside_prefix(folder?)));
        let folder = folder.filter(|_| outside.is_some() || case.is_none());
        report::rerun("check", &[("P", Some(name)), ("CASES", folder), ("CASE", outside.or(case))]);
    };
    let (file, text, standing) = match judge(workspace, name, all_cases(settings, name), rerun) {
        Some(submission) => {
            let standing = format!("tested with {}", submission.built_with);
            (tested_file(workspace, name), submission.paste.text, standing)
        }
        None if is_forced => match compiling_paste(workspace, name) {
            Ok(text) => (untested, text, report::paint(Colour::Red, "untested: it only compiles")),
            Err(_) => {
                report::say("  even FORCE=1 needs a paste that compiles");
                return Ok(None);
            }
        },
        None => return Ok(None),
    };
    write_whole(workspace, &file, &text)?;
    let lines = text.lines().count();
    report::say(format!("     {}: {lines} lines, {standing}", workspace.show(&file)));
    Ok(Some(Handed { file, text }))
}

pub fn withdraw(workspace: &Workspace, name: &str) -> Result<()> {
    remove_file(&tested_file(workspace, name))
}

fn tested_file(workspace: &Workspace, name: &str) -> PathBuf {
    workspace.target.join(format!("paste/{name}.rs"))
}

/// The problem's own cases, and then those of `CASES`, named with their folder.
fn all_cases(settings: &Settings, name: &str) -> Result<Vec<Case>> {
    let own = settings.workspace.root.join(name).join("cases");
    let Some((folder, typed)) = settings.outside_cases().zip(settings.get("CASES")) else {
        return cases_in(&own, None);
    };
    let mut cases = if own.exists() { cases::find(&own, None)? } else { Vec::new() };
    for case in cases_in(&folder, None)? {
        cases.push(Case { name: outside_prefix(typed) + &case.name, ..case });
    }
    Ok(cases)
}

fn outside_prefix(folder: &str) -> String {
    format!("{}/", folder.trim_end_matches('/'))
}

fn compiling_paste(workspace: &Workspace, name: &str) -> Result<String, Failure> {
    let problem = Problem::with_site_alone(workspace, name)?;
    let (paste, _) = Builder::new(workspace, &problem)?.only(Build::Judged)?;
    Ok(paste.text)
}

/// A rename, unlike a write, cannot be seen or left half done.
fn write_whole(workspace: &Workspace, file: &Path, text: &str) -> Result<()> {
    let scratch = workspace.scratch("paste")?;
    create_folder(file.parent().unwrap_or(file))?;
    fs::rename(scratch.write("draft", text)?, file).map_err(about(file))
}
