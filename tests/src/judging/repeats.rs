//! Runs a case again, since the site's run may differ from ours: its hash tables have other seeds,
//! and its lines may end in CRLF.

use super::checker::Ruling;
use super::execute::{execute_paste, Execution};
use super::limits::Ending;
use super::submission::Submission;
use super::verdict::judge_run;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::read;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::{Case, Kind};
use std::time::{Duration, Instant};

const MORE_RUNS: usize = 12;
/// This is CPU time, since a system may make a new program wait before its first start.
const SLOWEST_RUN: Duration = Duration::from_millis(200);
/// Keeps the wait for a verdict short.
const MOST_WAIT: Duration = Duration::from_millis(600);

const UNSTEADY: &str = "The output changes from run to run. The usual cause is the order of a \
    hash table,\n  such as `HashMap` or `HashSet`.";
const NEEDS_A_CHECKER: &str = "If several outputs are right, the problem needs a checker.";
const FAILS_WITH_CRLF: &str = "It passes as it is stored, but this site ends every line of an \
    input with CRLF (`\\r\\n`).\n  Use `trim_end()` or `lines()`, and not `pop()` or `split('\\n')`.";
const NEEDS_CRLF: &str =
    "It passes only if every line of the input ends with CRLF (`\\r\\n`), and \
    it must pass with LF too.\n  Use `line.trim_end()` or `lines()`, which work with both.";
const LACKS_A_LINE_END: &str = "It passes with the line ends that the site has. The stored input \
    has none after its last line,\n  so add one there.";

/// The first run of a case, with which the later ones are compared.
pub struct FirstRun {
    pub execution: Execution,
    pub verdict: Result<(), Failure>,
}

/// Every run of a quick sample must pass. A saved hack is repeated too, since it may have failed
/// only by chance.
pub fn run_unchanged(
    submission: &Submission,
    case: &Case,
    first: &FirstRun,
) -> Result<(), Failure> {
    if !matches!(case.kind, Kind::Sample | Kind::StandIn | Kind::Hack) || !is_quick(first) {
        return Ok(());
    }
    let start = Instant::now();
    for _ in (0..MORE_RUNS).take_while(|_| start.elapsed() < MOST_WAIT) {
        let other = execute_paste(submission, case)?;
        if !is_same(&first.execution, &other) {
            // The runs differ, so that is worth saying whichever of the two has failed.
            let both = first.verdict.clone().and_then(|()| judge_run(submission, case, &other));
            both.map_err(|failure| as_unsteady(submission, failure))?;
        }
    }
    Ok(())
}

/// On a site that judges on Windows, a case must pass with both kinds of line end.
pub fn run_with_crlf(
    submission: &Submission,
    case: &Case,
    first: &FirstRun,
) -> Result<(), Failure> {
    let is_left_out = matches!(case.kind, Kind::Large | Kind::Unstored);
    let has_failed_slowly = first.verdict.is_err() && !is_quick(first);
    if !needs_crlf(submission) || is_left_out || has_failed_slowly {
        return Ok(());
    }
    let verdict_on = |case| {
        let other = execute_paste(submission, case)?;
        match is_same(&first.execution, &other) {
            true => first.verdict.clone(),
            false => judge_run(submission, case, &other),
        }
    };
    let folder = submission.solution.home.child("crlf")?;
    let changed = with_crlf(case, &folder)?;
    let (failure, cause) = match (first.verdict.clone(), verdict_on(&changed)) {
        (Ok(()), Err(failure)) => (failure, FAILS_WITH_CRLF),
        (Err(failure), Ok(())) if read(&case.input)?.ends_with(b"\n") => (failure, NEEDS_CRLF),
        (Err(failure), Ok(())) => (failure, LACKS_A_LINE_END),
        _ => return Ok(()),
    };
    // If the case has run only once as it is stored, that verdict may have been chance.
    match verdict_on(case).is_ok() == first.verdict.is_ok() {
        true => Err(failure.with_hint(cause)),
        false => Err(as_unsteady(submission, failure)),
    }
}

/// A warning if all these cases were too large for the run with CRLF.
pub fn crlf_is_untried(submission: &Submission, cases: &[Case]) -> Option<&'static str> {
    (needs_crlf(submission) && cases.iter().all(|case| case.kind == Kind::Large)).then_some(
        "no case was run with CRLF, which the site's inputs have\n\
        These cases are too large for that. Add a sample, or another small case.",
    )
}

fn needs_crlf(submission: &Submission) -> bool {
    submission.problem.site.runs_on_windows && submission.interactor.is_none()
}

/// Says that other runs of the same case have ended in another way.
pub fn as_unsteady(submission: &Submission, failure: Failure) -> Failure {
    let is_compared = submission.checker.is_none() && submission.interactor.is_none();
    match is_compared && failure.verdict == Verdict::WrongAnswer {
        true => failure.with_hint(&format!("{UNSTEADY} {NEEDS_A_CHECKER}")),
        false => failure.with_hint(UNSTEADY),
    }
}

fn is_quick(first: &FirstRun) -> bool {
    let run = &first.execution.run;
    matches!(run.ending, Ending::Exit(_) | Ending::Signal(_)) && run.usage.time <= SLOWEST_RUN
}

fn is_same(first: &Execution, other: &Execution) -> bool {
    let rulings = [first, other].map(|it| it.interaction.as_ref().map(|it| &it.ruling));
    // After a rejection, the way in which the solution ends is a matter of chance.
    let is_rejected = matches!(rulings[0], Some(Ok(Ruling::Rejected(_)) | Err(_)));
    let outcome = |Execution { run, .. }: &Execution| (run.ending, read(&run.output).ok());
    rulings[0] == rulings[1] && (is_rejected || outcome(first) == outcome(other))
}

/// The case as a site on Windows has it. Its input is written into `folder`.
fn with_crlf(case: &Case, folder: &Scratch) -> Result<Case> {
    let mut input = Vec::new();
    for line in read(&case.input)?.split_inclusive(|&byte| byte == b'\n') {
        let ([text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text) = line;
        input.extend_from_slice(text);
        input.extend_from_slice(b"\r\n");
    }
    Ok(Case { crlf_input: Some(folder.write("input", input)?), ..case.clone() })
}
