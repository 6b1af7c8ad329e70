//! `stress`: random inputs, smallest first, against the brute force.

use super::Settings;
use crate::cases::Case;
use crate::process::{self, SPARE_OUTPUT};
use crate::submission::{Failure, Submission, TOOL_TIME_LIMIT};
use crate::{about, report, write_file, Random, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};

const USUAL_CASES: u64 = 500;
/// The size grows with a case's number alone, so a seed gives the same inputs whatever `N` is.
const CASES_PER_SIZE: u64 = 5;
const LARGEST_SIZE: u64 = 100;

pub fn stress(settings: Settings) -> Result<bool> {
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
        let survived = stress_one(&settings, &name, count, seed).unwrap_or_else(|failure| {
            report::failure(&name, None, &failure);
            false
        });
        if !survived {
            let (count, seed) = (count.to_string(), seed.to_string());
            report::rerun(
                "stress",
                &[("P", Some(&name)), ("N", Some(&count)), ("SEED", Some(&seed))],
            );
        }
        passed &= survived;
    }
    Ok(passed)
}

fn stress_one(settings: &Settings, name: &str, count: u64, seed: u64) -> Result<bool, Failure> {
    report::progress(&format!("building {name}"));
    let submission = Submission::build(&settings.workspace, name)?;
    let oracle = settings.workspace.build_oracle(name);
    let oracle = oracle.map_err(|errors| format!("the oracle does not compile\n{errors}"))?;
    let [input, expected] = ["case.in", "case.out"].map(|file| submission.scratch.file(file));
    let mut case = Case { name: String::new(), input, expected };
    let (mut random, mut slowest) = (Random::new(seed), Duration::ZERO);
    for number in 0..count {
        case.name = format!("case {} of {count}", number + 1);
        report::progress(&format!("{name}: {}", case.name));
        let size = (1 + number / CASES_PER_SIZE).min(LARGEST_SIZE);
        let arguments = [random.bits(), size].map(|number| number.to_string());
        ask("generator", Command::new(&oracle).args(arguments).stdin(Stdio::null()), &case.input)?;
        let input = File::open(&case.input).map_err(about(&case.input))?;
        ask("brute force", Command::new(&oracle).stdin(input), &case.expected)?;
        match submission.judge(&case) {
            Ok(time) => slowest = slowest.max(time),
            Err(failure) => {
                report::failure(name, Some(&case), &failure);
                // With no run, the fault is the oracle's or the checker's.
                if failure.run.is_some() {
                    let saved = save(&case, &submission.problem.folder.join("cases"), seed)?;
                    report::say(format!("  saved: {} and .out", settings.workspace.show(&saved)));
                }
                return Ok(false);
            }
        }
    }
    report::pass(name, count as usize, slowest);
    Ok(true)
}

/// Writes what one side of the oracle prints.
fn ask(role: &str, command: &mut Command, file: &Path) -> Result<()> {
    let run = process::run(command, TOOL_TIME_LIMIT, SPARE_OUTPUT)?;
    if run.exit_code() != Some(0) {
        return Err(format!("the {role} failed: {}", run.complaint()));
    }
    write_file(file, run.stdout)
}

/// Keeps the case under the first `hack-<seed>` name that is free, or that holds it already.
fn save(case: &Case, folder: &Path, seed: u64) -> Result<PathBuf> {
    let read = |path: &Path| fs::read(path).map_err(about(path));
    let (input, expected) = (read(&case.input)?, read(&case.expected)?);
    let mut stem = folder.join(format!("hack-{seed}"));
    for attempt in 2.. {
        let [in_file, out_file, ans_file] =
            ["in", "out", "ans"].map(|end| stem.with_extension(end));
        if [&in_file, &out_file, &ans_file].iter().all(|file| file.symlink_metadata().is_err()) {
            write_file(&in_file, &input)?;
            write_file(&out_file, &expected)?;
        }
        if read(&in_file).as_ref() == Ok(&input) && read(&out_file).as_ref() == Ok(&expected) {
            break;
        }
        stem = folder.join(format!("hack-{seed}-{attempt}"));
    }
    Ok(stem.with_extension("in"))
}
