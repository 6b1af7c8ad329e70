//! Runs a sample again, since the site's run may differ from ours: its hash tables have other
//! seeds, and its lines may end in CRLF.

use super::checker::Ruling;
use super::execute::{execute_paste, Execution};
use super::limits::Ending;
use super::submission::Submission;
use crate::base::files::read;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;
use std::time::{Duration, Instant};

const MORE_RUNS: usize = 12;
/// These two keep the wait for a verdict short.
const SLOWEST_SAMPLE: Duration = Duration::from_millis(200);
const MOST_TIME: Duration = Duration::from_millis(600);
/// How many cases stand in for the samples if none has that name.
const FIRST_FEW: usize = 3;

pub const UNSTEADY: &str = "The output changes from run to run. The usual cause is the order of a \
    hash table,\n  such as `HashMap` or `HashSet`. If the order matters, sort the items.";
pub const CRLF: &str = "It passes as it is stored, but this site ends every line of an input with \
    CRLF (`\\r\\n`).\n  Use `trim_end()` or `lines()`, and not `pop()` or `split('\\n')`.";

/// Whether this stored case runs again. One that `make stress` has saved may have failed by chance.
pub fn applies(cases: &[Case], index: usize) -> bool {
    let stands_in = index < FIRST_FEW && !cases[0].is_sample();
    cases[index].is_sample() || stands_in || cases[index].name.starts_with("hack-")
}

/// More runs of a quick sample. Those that repeat the first would only repeat its verdict.
pub fn differing_runs<'a>(
    submission: &'a Submission,
    case: &'a Case,
    first: &'a Execution,
) -> impl Iterator<Item = Result<Execution>> + 'a {
    let has_ended = matches!(first.run.ending, Ending::Exit(_) | Ending::Signal(_));
    let is_quick = has_ended && first.run.usage.wall_time <= SLOWEST_SAMPLE;
    let start = Instant::now();
    (0..MORE_RUNS)
        .take_while(move |_| is_quick && start.elapsed() < MOST_TIME)
        .map(|_| execute_paste(submission, case))
        .filter(|other| !other.as_ref().is_ok_and(|other| is_same(first, other)))
}

fn is_same(first: &Execution, other: &Execution) -> bool {
    let rulings = [first, other].map(|it| it.interaction.as_ref().map(|it| &it.ruling));
    // After a rejection, the way in which the solution ends is a matter of chance.
    let is_rejected = matches!(rulings[0], Some(Ok(Ruling::Rejected(_)) | Err(_)));
    let outcome = |Execution { run, .. }: &Execution| (run.ending, read(&run.output).ok());
    rulings[0] == rulings[1] && (is_rejected || outcome(first) == outcome(other))
}

/// The case as a site on Windows has it. Its input is written into `folder`.
pub fn with_crlf(case: &Case, folder: &Scratch) -> Result<Case> {
    let mut input = Vec::new();
    for line in read(&case.input)?.split_inclusive(|&byte| byte == b'\n') {
        let ([text @ .., b'\r', b'\n'] | [text @ .., b'\n'] | text) = line;
        input.extend_from_slice(text);
        input.extend_from_slice(b"\r\n");
    }
    Ok(Case { input: folder.write("input", input)?, ..case.clone() })
}
