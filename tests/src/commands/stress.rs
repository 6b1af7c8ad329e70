//! `stress`: random inputs, smallest first, against the brute force.

mod oracle;

use super::arguments::Arguments;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{read, write_file};
use crate::base::workspace::Workspace;
use crate::base::{name_some, numbered, Result};
use crate::judging::batch::{judge_all, Results};
use crate::judging::submission::Submission;
use crate::judging::test_set::TestSet;
use crate::judging::{paste_folder, report};
use crate::kit::random::Random;
use crate::problem::cases::Case;
use crate::problem::Problem;
use oracle::Oracle;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const USUAL_CASES: u64 = 500;
/// The size grows with a case's number alone, so a seed gives the same inputs whatever `N` is.
const CASES_PER_SIZE: u64 = 5;
const LARGEST_SIZE: u64 = 100;

pub fn stress(arguments: Arguments) -> Result<bool> {
    let workspace = &arguments.workspace;
    let count = arguments.number("N")?.unwrap_or(USUAL_CASES);
    if count == 0 {
        return Err("N must be at least 1".into());
    }
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = arguments.number("SEED")?.unwrap_or(clock.subsec_micros().into());
    let is_wanted =
        |name: &String| arguments.get("P").is_some() || oracle::file(workspace, name).exists();
    let (names, skipped): (Vec<_>, Vec<_>) = arguments.problems()?.into_iter().partition(is_wanted);
    report::say(format!("SEED={seed}"));
    let mut passed = true;
    for name in names {
        let verdict = stress_one(workspace, &name, count, seed).unwrap_or_else(|failure| {
            report::failure(&name, &failure);
            Some(failure.verdict)
        });
        let Some(verdict) = verdict else { continue };
        passed = false;
        match verdict {
            Verdict::Fail => {}
            Verdict::CompileError => paste_folder::withdraw(workspace, &name)?,
            _ => paste_folder::withdraw_passed(workspace, &name)?,
        }
        if oracle::is_the_starter(workspace, &name) {
            report::warn([format!(
                "{name}/examples/oracle.rs is still the one for A + B\n\
                If your problem is another, edit that file, and delete any case that it has saved."
            )]);
        }
        let [count, seed] = [count, seed].map(|number| number.to_string());
        report::rerun("stress", &[("P", Some(&name)), ("N", Some(&count)), ("SEED", Some(&seed))]);
    }
    if let Some(first) = skipped.first() {
        let skipped = name_some(&skipped);
        report::say(format!(
            "     There is no oracle in {skipped}. `make stress P={first}` writes one."
        ));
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
    let problem = Problem::load(workspace, name)?;
    let stored = TestSet::stored(workspace, &problem)?;
    let submission = Submission::build(workspace, &problem, &stored.cases)?;
    paste_folder::withdraw_older(workspace, name, &submission.paste)?;
    let oracle = Oracle::build(workspace, &submission)?;
    let crash = oracle.try_on(&stored.cases)?;

    let mut random = Random::new(seed);
    let mut results = Results::default();
    for number in 0..count {
        let title = format!("case {} of {count}", number + 1);
        report::progress(&format!("{name}: {title}"));
        let size = (1 + number / CASES_PER_SIZE).min(LARGEST_SIZE);
        let case = oracle.make_case(title, random.bits(), size)?;
        judge_all(
            &submission,
            &TestSet::of(workspace, &problem, case.clone())?.cases,
            &mut results,
        )?;
        let Some((_, failure)) = results.failures.first() else { continue };
        results.report(name);
        if let Some(crash) = crash {
            return Err(format!("that case is not saved, since {crash}").into());
        }
        // FAIL is the oracle's fault, or the checker's.
        if failure.verdict != Verdict::Fail {
            let saved = save(&case, &problem.folder.join("cases"), seed)?;
            let expected = if case.expected.is_some() { " and .out" } else { "" };
            report::say(format!("  saved: {}{expected}", workspace.show(&saved)));
        }
        return Ok(Some(failure.verdict));
    }
    results.report(name);
    report::warn(crash.iter().chain(&submission.warnings));
    Ok(None)
}

/// Keeps the case under the first `hack-<seed>` name that is free, or that holds it already.
fn save(case: &Case, folder: &Path, seed: u64) -> Result<PathBuf> {
    let input = read(&case.input)?;
    let expected = case.expected.as_deref().map(read).transpose()?;
    let files_of =
        |name: String| ["in", "out", "ans"].map(|end| folder.join(format!("{name}.{end}")));
    let will_do = |files: &[PathBuf; 3]| {
        let is_free = files.iter().all(|file| file.symlink_metadata().is_err());
        is_free || (read(&files[0]).as_ref() == Ok(&input) && read(&files[1]).ok() == expected)
    };
    let chosen = numbered(&format!("hack-{seed}")).map(files_of).find(will_do);
    let [in_file, out_file, _] = chosen.expect("the numbers do not run out");
    write_file(&in_file, input)?;
    if let Some(expected) = expected {
        write_file(&out_file, expected)?;
    }
    Ok(in_file)
}
