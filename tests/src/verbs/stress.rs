//! `stress`: random inputs, smallest first, against the brute force.

mod oracle;

use super::new::names;
use super::paste::withdraw;
use super::Settings;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{about, write_file};
use crate::judging::batch::Tally;
use crate::judging::report;
use crate::judging::submission::Submission;
use crate::problem::cases::Case;
use crate::problem::Problem;
use crate::{Random, Result, Workspace};
use oracle::Oracle;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, slice};

const USUAL_CASES: u64 = 500;
/// The size grows with a case's number alone, so a seed gives the same inputs whatever `N` is.
const CASES_PER_SIZE: u64 = 5;
const LARGEST_SIZE: u64 = 100;

pub fn stress(settings: Settings) -> Result<bool> {
    let workspace = &settings.workspace;
    let count = settings.number("N")?.unwrap_or(USUAL_CASES);
    if count == 0 {
        return Err("N must be at least 1".into());
    }
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = settings.number("SEED")?.unwrap_or(clock.subsec_micros().into());
    let names = settings.problems()?;
    report::say(format!("SEED={seed}"));
    let mut passed = true;
    for name in names {
        if settings.get("P").is_none() && !oracle::file(workspace, &name).exists() {
            report::say(format!("     {name} has no oracle; `make stress P={name}` writes one"));
            continue;
        }
        let verdict = stress_one(workspace, &name, count, seed).unwrap_or_else(|failure| {
            report::failure(&name, &failure);
            Some(failure.verdict)
        });
        if verdict.is_some_and(|verdict| verdict != Verdict::Broken) {
            withdraw(workspace, &name)?;
        }
        if verdict.is_some() {
            passed = false;
            let [count, seed] = [count, seed].map(|number| number.to_string());
            report::rerun(
                "stress",
                &[("P", Some(&name)), ("N", Some(&count)), ("SEED", Some(&seed))],
            );
        }
    }
    Ok(passed)
}

/// Reports on the random cases, and returns the verdict of the one that failed, if any.
fn stress_one(
    workspace: &Workspace,
    name: &str,
    count: u64,
    seed: u64,
) -> Result<Option<Verdict>, Failure> {
    report::progress(&format!("building {name}"));
    let submission = Submission::build(workspace, Problem::load(workspace, name)?)?;
    let oracle = Oracle::build(workspace, &submission)?;
    let crash = oracle.try_on_stored_cases()?;

    let mut random = Random::new(seed);
    let mut tally = Tally::default();
    for number in 0..count {
        let title = format!("case {} of {count}", number + 1);
        report::progress(&format!("{name}: {title}"));
        let size = (1 + number / CASES_PER_SIZE).min(LARGEST_SIZE);
        let case = oracle.make_case(title, random.bits(), size)?;
        submission.judge_all(slice::from_ref(&case), &mut tally)?;
        let Some((_, failure)) = tally.failures.first() else { continue };
        tally.report(name);
        if let Some(crash) = crash {
            return Err(format!("that case is not saved, since {crash}").into());
        }
        // A broken case is the oracle's fault, or the checker's.
        if failure.verdict != Verdict::Broken {
            let saved = save(&case, &submission.problem.folder.join("cases"), seed)?;
            let answer = if case.expected.is_some() { " and .out" } else { "" };
            report::say(format!("  saved: {}{answer}", workspace.show(&saved)));
        }
        return Ok(Some(failure.verdict));
    }
    tally.report(name);
    crash.iter().chain(&submission.warnings).for_each(|warning| report::warn(warning));
    Ok(None)
}

/// Keeps the case under the first `hack-<seed>` name that is free, or that holds it already.
fn save(case: &Case, folder: &Path, seed: u64) -> Result<PathBuf> {
    let read = |path: &PathBuf| fs::read(path).map_err(about(path));
    let input = read(&case.input)?;
    let expected = case.expected.as_ref().map(read).transpose()?;
    let files_of =
        |name: String| ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
    let will_do = |files: &[PathBuf; 3]| {
        let is_free = files.iter().all(|file| file.symlink_metadata().is_err());
        is_free || (read(&files[0]).as_ref() == Ok(&input) && read(&files[1]).ok() == expected)
    };
    let chosen = names::variants(&format!("hack-{seed}")).map(files_of).find(will_do);
    let [in_file, out_file, _] = chosen.expect("the numbers do not run out");
    write_file(&in_file, input)?;
    if let Some(expected) = expected {
        write_file(&out_file, expected)?;
    }
    Ok(in_file)
}
