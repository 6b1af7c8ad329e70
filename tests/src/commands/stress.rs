//! `stress`: random inputs, smallest first, against the brute force.

mod oracle;

use super::arguments::Arguments;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::{read, write_file};
use crate::base::terminal::{progress, say};
use crate::base::{name_some, numbered, Result};
use crate::judging::batch::{judge_all, Results};
use crate::judging::solution::Solution;
use crate::judging::submission::Submission;
use crate::judging::test_set::{Inputs, TestSet};
use crate::judging::{diff, report};
use crate::problem::cases::Case;
use crate::problem::{Problem, ORACLE};
use crate::random::Random;
use oracle::{Oracle, Unedited};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

const USUAL_CASES: u64 = 500;
/// The size grows with a case's number alone, so a seed gives the same inputs whatever `N` is.
const CASES_PER_SIZE: u64 = 5;
const LARGEST_SIZE: u64 = 100;

pub fn stress(arguments: Arguments) -> Result<bool> {
    let count = arguments.number("N")?.unwrap_or(USUAL_CASES);
    if count == 0 {
        return Err("N must be at least 1".into());
    }
    let clock = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let seed = arguments.number("SEED")?.unwrap_or(clock.subsec_micros().into());
    arguments.with_problems(|names| stress_each(&arguments, names, count, seed))
}

fn stress_each(arguments: &Arguments, names: Vec<String>, count: u64, seed: u64) -> bool {
    let workspace = &arguments.workspace;
    let oracle_of = |name: &str| workspace.root.join(name).join(ORACLE);
    let is_wanted = |name: &String| arguments.get("P").is_some() || oracle_of(name).exists();
    let (names, skipped): (Vec<_>, Vec<_>) = names.into_iter().partition(is_wanted);
    say(format!("SEED={seed}"));
    let mut passed = true;
    for name in names {
        let outcome = Solution::load(workspace, &name, Inputs::AnyStored)
            .and_then(|solution| stress_one(&solution, count, seed));
        let outcome = outcome.map_err(|failure| report::failure(&name, &failure));
        let unedited = Problem::open(workspace, &name).map(|problem| oracle::unedited(&problem));
        if let Ok(Unedited::All | Unedited::Generator) = unedited {
            report::warn([format!("the generator in {name}/{ORACLE} is still the one for A + B")]);
        }
        if outcome == Ok(true) {
            continue;
        }
        passed = false;
        let [count, seed] = [count, seed].map(|number| number.to_string());
        report::rerun("stress", &[("P", Some(&name)), ("N", Some(&count)), ("SEED", Some(&seed))]);
    }
    if let Some(first) = skipped.first() {
        let skipped = name_some(&skipped);
        say(format!("     There is no oracle in {skipped}. `make stress P={first}` writes one."));
    }
    passed
}

/// Reports on the random cases, and tells whether all passed.
fn stress_one(solution: &Solution, count: u64, seed: u64) -> Result<bool, Failure> {
    let (problem, name) = (&solution.problem, &solution.problem.name);
    let submission = Submission::build(solution)?;
    let oracle = Oracle::build(&submission)?;
    let crash = oracle.try_on(&solution.tests.cases)?;
    let unedited = oracle::unedited(problem);

    let mut random = Random::new(seed);
    let mut results = Results::default();
    for number in 0..count {
        let title = format!("case {} of {count}", number + 1);
        progress(&format!("{name}: {title}"));
        let size = (1 + number / CASES_PER_SIZE).min(LARGEST_SIZE);
        let input = oracle.generate(random.bits(), size)?;
        let unsolved = Case::unstored(title, input.clone());
        let shown_input = || diff::input(&read(&input).unwrap_or_default());
        let with_input = |why: String| {
            let failure = Failure { hints: shown_input(), ..why.into() };
            blame_generator(failure, unedited, &submission)
        };
        let case = oracle.solve(unsolved).map_err(with_input)?;
        let tests =
            TestSet::of(problem, case.clone()).and_then(|it| it.whole(problem, &solution.settings));
        judge_all(&submission, &tests.map_err(with_input)?.cases, &mut results);
        let Some((_, failure)) = results.failures.first_mut() else { continue };
        *failure = blame_generator(failure.clone(), unedited, &submission);
        // FAIL is the oracle's fault, or the checker's.
        let is_a_hack = failure.verdict != Verdict::Fail;
        if failure.hints.is_empty() {
            failure.hints = shown_input();
        }
        results.report(name);
        if let Some(crash) = crash {
            return Err(format!("that case is not saved, since {crash}").into());
        }
        if is_a_hack {
            solution.withdraw_paste()?;
            let saved = save(&case, &problem.folder.join("cases"), seed)?;
            let expected = if case.expected.is_some() { " and .out" } else { "" };
            say(format!("  saved: {}{expected}", problem.workspace.show(&saved)));
        }
        return Ok(false);
    }
    results.report(name);
    report::warn(crash.iter().chain(&submission.warnings));
    Ok(true)
}

/// Right programs fail on the inputs of another problem. Only a brute force of the user's own that
/// has taken such an input shows that it may fit.
fn blame_generator(failure: Failure, unedited: Unedited, submission: &Submission) -> Failure {
    let was_taken = failure.verdict != Verdict::Fail && submission.interactor.is_none();
    if unedited == Unedited::Nothing || (unedited == Unedited::Generator && was_taken) {
        return failure;
    }
    let details = failure.reason.split_once('\n').unwrap_or_default().1;
    let reason =
        format!("the generator's input does not seem to fit, so it is not saved\n{details}");
    Failure { verdict: Verdict::Fail, reason, ..failure }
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
