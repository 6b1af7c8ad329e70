//! Runs a case again, since the site's run may differ from ours: its hash tables have other seeds,
//! and its lines may end in CRLF.

use super::checker::Ruling;
use super::execute::{execute_paste, Execution};
use super::limits::Ending;
use super::run::Run;
use super::submission::Submission;
use super::verdict::judge_run;
use crate::base::failure::{Failure, Verdict};
use crate::base::files::read;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::{Case, Kind};
use std::time::{Duration, Instant};

const MORE_RUNS: usize = 12;
/// These are made however long they take, as on a busy machine.
const SURE_RUNS: usize = 2;
/// This is CPU time, since a system may make a new program wait before its first start.
const SLOWEST_RUN: Duration = Duration::from_millis(200);
/// Keeps the wait for a verdict short.
const MOST_WAIT: Duration = Duration::from_millis(600);

const UNSTEADY: &str = "The output changes from run to run. The usual cause is the order of a \
    hash table,\n  such as `HashMap` or `HashSet`.";
const NEEDS_A_CHECKER: &str = "If several outputs are right, the problem needs a checker.";
const FAILS_WITH_CRLF: &str = "It passes as it is stored, but this site ends every line of an \
    input with CRLF (`\\r\\n`),\n  which is longer than LF. Use `trim_end()` or `lines()`, and not `pop()` or `split('\\n')`.";
const NEEDS_CRLF: &str =
    "It passes only if every line of the input ends with CRLF (`\\r\\n`), and \
    it must pass with LF too.\n  Use `line.trim_end()` or `lines()`, which work with both.";
const LACKS_A_LINE_END: &str = "It passes with the line ends that the site has. The stored input \
    has none after its last line,\n  so add one there.";
const NEAR_THE_LIMIT: &str = "This was its second run, in which every line of the input ends with \
    CRLF, as on this site.\n  The first run passed, but it was near the limit too.";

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
    for _ in (0..MORE_RUNS).take_while(|&run| run < SURE_RUNS || start.elapsed() < MOST_WAIT) {
        let other = execute_paste(submission, case)?;
        if !is_same(&first.execution, &other) {
            // The runs differ, so that is worth saying whichever of the two has failed.
            let both = first.verdict.clone().and_then(|()| judge_run(submission, case, &other));
            both.map_err(|failure| as_unsteady(submission, failure))?;
        }
    }
    Ok(())
}

/// On a site that judges on Windows, a stored case must pass with both kinds of line end.
pub fn run_with_crlf(
    submission: &Submission,
    case: &Case,
    first: &FirstRun,
) -> Result<(), Failure> {
    let needs_crlf = submission.problem.site.runs_on_windows && submission.interactor.is_none();
    let has_failed_slowly = first.verdict.is_err() && !is_quick(first);
    if !needs_crlf || case.kind == Kind::Unstored || has_failed_slowly {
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
    let Run { limits, usage, .. } = first.execution.run;
    let (failure, cause) = match (first.verdict.clone(), verdict_on(&changed)) {
        // Chance, or the longer input, is enough to explain this.
        (Ok(()), Err(failure)) if limits.is_nearly_reached(failure.verdict, usage) => {
            return Err(failure.with_hint(NEAR_THE_LIMIT));
        }
        (Ok(()), Err(failure)) => (failure, FAILS_WITH_CRLF),
        (Err(failure), Ok(())) if read(&case.input)?.ends_with(b"\n") => (failure, NEEDS_CRLF),
        (Err(failure), Ok(())) => (failure, LACKS_A_LINE_END),
        _ => return Ok(()),
    };
    // If the case has run only once as it is stored, that verdict may have been chance.
    match verdict_on(case).is_ok() == first.verdict.is_ok() {
        true => Err(failure.caused_by(cause)),
        false => Err(as_unsteady(submission, failure)),
    }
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
    let input = with_crlf_line_ends(read(&case.input)?);
    Ok(Case { crlf_input: Some(folder.write("input", input)?), ..case.clone() })
}

/// The last line gets one too. The runner is built without optimisation, and an input may be
/// large, so this loop makes no calls.
fn with_crlf_line_ends(mut text: Vec<u8>) -> Vec<u8> {
    if text.last().is_some_and(|&last| last != b'\n') {
        text.push(b'\n');
    }
    let mut changed = vec![0; 2 * text.len()];
    let (mut rest, room) = (&text[..], &mut changed[..]);
    let mut length = 0;
    while let [byte, after @ ..] = rest {
        if *byte == b'\n' && (length == 0 || room[length - 1] != b'\r') {
            room[length] = b'\r';
            length += 1;
        }
        room[length] = *byte;
        length += 1;
        rest = after;
    }
    changed.truncate(length);
    changed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn every_line_gets_one_crlf() {
        let mut random = Random::new(1);
        for round in 0..1000 {
            let pieces = (0..round % 7).map(|_| random.pick(&["a", " ", "\n", "\r\n"]));
            let text: String = pieces.collect();
            let plain: String = text.lines().flat_map(|line| [line, "\r\n"]).collect();
            assert_eq!(with_crlf_line_ends(text.into()), plain.as_bytes());
        }
    }
}
