//! Says more than the verdict does: what a failure looked like, what may have caused it, and
//! what is doubtful about a pass. Nothing here turns a failure into a pass, or the reverse.

use super::compare::{swaps_spaces_and_line_breaks, Rules};
use super::diff::{self, excerpt, section, side_by_side, MOST_LINES, SCREEN_WIDTH};
use super::execute::{execute, Execution};
use super::limits::Ending;
use super::padding;
use super::run::Run;
use super::solution::Solution;
use super::submission::Submission;
use crate::base::failure::Failure;
use crate::base::files::{read, read_text, size, tail};
use crate::base::{Result, MIB};
use crate::leetcode::{calls, order};
use crate::paste::scanner::{scan, starts_with, text_before};
use crate::paste::source::{Source, FILE_NAME};
use crate::problem::cases::{Case, Kind};
use crate::problem::sites::{AddressSpace, Comparison, Site, Stack};
use std::path::Path;

const PANIC: &str = "panicked at ";
/// How many times the paste's time and stack the checked build gets.
const CHECKED_SLACK: u32 = 2;
const ROOM_FOR_A_BACKTRACE: u64 = 128 * MIB;
pub const BUSY_MACHINE: &str = "If this machine is busy, judge it again when it is quiet.";
const MINUS_ZERO: &str = "  The only difference is the minus sign of a zero. \
    Rust prints that sign for `-0.0`, and for a\n  negative number that rounds to zero.\n";

pub struct Warning {
    /// The same for every case that has this trouble.
    pub headline: &'static str,
    details: String,
}

impl Warning {
    pub fn on(&self, case: &str) -> String {
        format!("{} on {case}\n{}", self.headline, self.details)
    }
}

/// Completes a failure with its subject, the input, the diff, and all that may explain it.
/// It is an error if a full disk may be the cause.
pub fn explain(
    submission: &Submission,
    case: &Case,
    execution: &Execution,
    mut failure: Failure,
) -> Result<Failure> {
    let (Execution { run, interaction }, program) = (execution, &submission.judged);
    run.folder.check_room(MIB)?;
    let input = read(&case.input)?;
    let mut hints = diff::input(&input);
    // LeetCode's driver takes them for spaces.
    if !submission.problem.site.has_driver {
        hints.extend(diff::invisible_character("the input", &input));
    }
    hints += &match interaction.as_ref().map(|interaction| interaction.transcript.as_str()) {
        Some("") => "  Neither side said anything.\n".into(),
        Some(transcript) => section("the end of the transcript", transcript.as_bytes()),
        None => diff(submission, case, &run.output, run.succeeded())?,
    };
    if run.stdout() != run.output && size(&run.stdout()) > 0 {
        hints += &section("stdout", &read(&run.stdout())?);
    }
    let stderr = program.source.relocate(&tail(&run.stderr()));
    hints += &last_lines("stderr", &stderr);
    if let Some(hint) = stderr.lines().find_map(|line| stack_hint(submission.solution, run, line)) {
        hints += &format!("  {hint}\n");
    }
    hints.extend(address_space_hint(submission.problem.site, run));
    if interaction.is_some() && run.ending == Ending::WallTimeLimit {
        hints += "  Each side may be waiting for the other. Call `flush` after every line.\n";
    }
    if run.succeeded() && size(&run.output) == 0 && may_exit_unflushed(submission) {
        hints += "  `process::exit` does not flush a buffered writer. Call `flush` before it.\n";
    }
    // A program that only waits would keep the user waiting again.
    if run.ending != Ending::WallTimeLimit {
        if let Some(checked) = run_checked(submission, case, run)? {
            // Prints under `cfg!(debug_assertions)` help here, and cost nothing on the judge.
            if before_panic(&stderr).is_empty() {
                let printed = program.source.relocate(before_panic(&tail(&checked.stderr())));
                hints += &last_lines("stderr of the checked build", &printed);
            }
            if let Some(panic) = new_panic(&checked, run, &program.source) {
                hints += &section("likely cause, from the checked build", panic.as_bytes());
                failure.may_be_right = false;
            }
        }
    }
    Ok(Failure { hints, ..failure.of(program.role.subject()) })
}

fn may_exit_unflushed(submission: &Submission) -> bool {
    let tokens = scan(&submission.paste);
    let has_a_buffer =
        tokens.iter().any(|it| matches!(it.text, "BufWriter" | "Writer" | "fastout"));
    // About as many tokens as `.flush().unwrap(); std::process::` has.
    let follows_a_flush = |at| (1..16).any(|back| text_before(&tokens, at, back) == "flush");
    let mut exits = (0..tokens.len()).filter(|&at| starts_with(&tokens[at..], &["exit", "("]));
    has_a_buffer && !exits.all(follows_a_flush)
}

/// Explains why an interactor has failed, if the case is like those that `make receive` writes.
pub fn on_interactor(case: &Case, why: String) -> Failure {
    match case.kind == Kind::Sample && case.expected.is_some() {
        true => Failure::from(why).with_hint(
            "If this sample is the statement's dialogue, replace it with the interactor's input.",
        ),
        false => why.into(),
    }
}

/// What is doubtful about a case that the paste passed.
pub fn warnings(submission: &Submission, case: &Case, paste: &Execution) -> Result<Vec<Warning>> {
    let (Execution { run, interaction }, program) = (paste, &submission.judged);
    let mut warnings = Vec::new();
    let mut warn = |headline, details| warnings.push(Warning { headline, details });
    if size(&run.stderr()) > 0 {
        let stderr = program.source.relocate(&tail(&run.stderr()));
        warn("the paste writes to stderr", stderr.trim().lines().take(1).collect());
    }
    if run.usage.wall_time > run.limits.time {
        let [wall, cpu] = [run.usage.wall_time, run.usage.time].map(|time| time.as_millis());
        let details = format!(
            "It ran for {wall} ms, of which {cpu} ms were CPU time. The judge may give TLE.\n\
            {BUSY_MACHINE}"
        );
        warn("the paste takes longer than the limit by the wall clock", details);
    }
    if interaction.is_some() && submission.checker.is_none() && size(&run.output) > 0 {
        let details = "If the verdict depends on that file, set a `checker` to read it.";
        warn("the interactor writes an OUTPUT that nothing checks", details.into());
    }
    if let Some(checked) = run_checked(submission, case, run)? {
        if let Some(panic) = new_panic(&checked, run, &program.source) {
            warn("the checked build panics", panic);
        } else if !checked.succeeded() {
            warn("the checked build did not finish", format!("It {}.", checked.how_it_ended()));
        }
    }
    Ok(warnings)
}

/// The expected output beside the real one. If that is complete, a setting may make it pass.
pub fn diff(
    submission: &Submission,
    case: &Case,
    output: &Path,
    is_complete: bool,
) -> Result<String> {
    let output = read(output).unwrap_or_default();
    let expected = case.expected.as_deref().map(read).transpose()?.unwrap_or_default();
    let is_compared = submission.checker.is_none();
    if expected.is_empty() && (!is_compared || case.expected.is_none()) {
        return Ok(section("output", &output));
    }
    let rules = if is_compared { submission.rules() } else { Rules::EXACT };
    let difference = rules.first_difference(&expected, &output);
    if difference.is_none() && submission.solution.settings.counts_spaces {
        if let Some(wrong) = padding::find_wrong(&expected, &output) {
            return Ok(wrong.diff());
        }
    }
    let mut diff = side_by_side(&expected, &output, difference);
    let Some(difference) = difference.filter(|_| is_compared) else { return Ok(diff) };
    diff.extend(diff::invisible_character("the expected output", &expected[difference.expected..]));
    if is_complete && rules.differ_only_in_minus_zeros(&expected, &output, difference) {
        return Ok(diff + MINUS_ZERO);
    }
    let looser = is_complete.then(|| rules.looser_that_pass(&expected, &output)).flatten();
    if submission.problem.site.has_driver {
        let (input, expected) = (read_text(&case.input)?, String::from_utf8_lossy(&expected));
        let call =
            calls::at_result(&input, &expected, difference.expected).filter(|_| !output.is_empty());
        diff.extend(call.map(|call| format!("  The first wrong result is that of {call:.200}.\n")));
        let solution = submission.solution.bundle.solution.text();
        if looser.is_some() && order::is_the_task(&solution, &input, &expected) {
            let advice = "If several answers are right, the problem needs a checker.";
            return Ok(format!("{diff}  Only the order of the items differs. {advice}\n"));
        }
    }
    // Where spaces count, a drawing that stands in the wrong place would pass only here.
    let hides_the_layout = |looser: &Rules| {
        submission.problem.site.counts_spaces
            && rules.comparison == Comparison::Lines
            && looser.comparison != Comparison::Lines
            && !swaps_spaces_and_line_breaks(&expected, &output)
    };
    if let Some(looser) = looser.filter(|looser| !hides_the_layout(looser)) {
        let settings = looser.as_settings(rules);
        diff += &format!("  It passes with {settings}, if the statement allows that.\n");
        if looser.comparison.is_of_literals() {
            diff += "  That accepts every order. If only some orders are right, or if the answer \
                may differ in\n  another way, the problem needs a checker.\n";
        }
    }
    Ok(diff)
}

/// The last lines are the ones that tell of a crash.
fn last_lines(heading: &str, stderr: &str) -> String {
    let is_noise = |line: &&str| line.is_empty() || line.contains("RUST_BACKTRACE=1");
    let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(MOST_LINES));
    if last.is_empty() {
        return String::new();
    }
    let part = if earlier.is_empty() { "" } else { "the end of " };
    let shown = excerpt(last.join("\n").as_bytes(), MOST_LINES, 2 * SCREEN_WIDTH);
    format!("  {part}{heading}:\n{shown}")
}

/// What a program printed on stderr by itself, before Rust reported a panic or a stack overflow.
fn before_panic(stderr: &str) -> &str {
    stderr.split("thread '").next().unwrap_or(stderr).trim()
}

fn run_checked(submission: &Submission, case: &Case, paste: &Run) -> Result<Option<Run>> {
    let Some(checked) = &submission.checked else { return Ok(None) };
    let mut limits = paste.limits;
    limits.stack *= u64::from(CHECKED_SLACK);
    limits.memory += ROOM_FOR_A_BACKTRACE;
    limits.address_space = u64::MAX;
    if paste.ending != Ending::TimeLimit {
        limits.time *= CHECKED_SLACK;
    }
    let run = execute(submission, checked, case, limits)?.run;
    // An interactor that has heard enough may close its pipe, and that is no bug.
    Ok(Some(run).filter(|run| !tail(&run.stderr()).contains("Broken pipe")))
}

/// The checked build's panic, unless the paste has the same.
fn new_panic(checked: &Run, paste: &Run, source: &Source) -> Option<String> {
    let panic = first_panic(checked).filter(|panic| Some(panic) != first_panic(paste).as_ref())?;
    Some(source.relocate(&panic))
}

/// The place and the message of a run's first panic.
fn first_panic(run: &Run) -> Option<String> {
    let stderr = tail(&run.stderr());
    let (_, panic) = stderr.split_once(PANIC)?;
    let message = panic.lines().nth(1)?;
    // An overflow in `sum` or `pow` happens inside std; the backtrace has the user's line.
    let start = panic.find(&format!("{FILE_NAME}:")).unwrap_or(0);
    let place = panic[start..].lines().next()?.trim_end_matches(':');
    Some(format!("{place}: {message}"))
}

/// Says which stack it was, if this line of stderr tells of an overflow.
pub fn stack_hint(solution: &Solution, run: &Run, line: &str) -> Option<String> {
    let thread = line.trim_end().strip_suffix("has overflowed its stack")?;
    if !thread.starts_with("thread 'main'") {
        return Some("That is a spawned thread's stack, which its `stack_size` sets.".into());
    }
    let Site { name: site, stack, .. } = solution.problem.site;
    let size = solution.stack_size().min(run.limits.stack);
    let whose = match (solution.settings.stack, stack) {
        _ if size < solution.stack_size() => {
            "the most that this system allows. The judge may allow more".into()
        }
        (Some(_), _) => "as the `stack` setting says".into(),
        (None, Stack::Mebibytes(_)) => format!("as on {site}"),
        (None, Stack::Unlimited) => format!("the runner's own limit, since {site} has none"),
        (None, Stack::Unknown) => format!("a guess for {site}. To change it, set `stack = 256`"),
    };
    Some(format!("The stack is {} MiB, {whose}.", size as f64 / MIB as f64))
}

/// Says that the limit is a guess, if stderr tells of memory or of a thread that was refused.
pub fn address_space_hint(site: &Site, run: &Run) -> Option<String> {
    const REFUSALS: [&str; 2] = ["memory allocation of", "Resource temporarily unavailable"];
    let AddressSpace::Guess(_) = site.address_space else { return None };
    let stderr = tail(&run.stderr());
    let was_refused = REFUSALS.iter().any(|words| stderr.contains(words));
    was_refused.then(|| {
        format!(
            "  A program may reserve only {} MiB, and memory that it never touches counts too.\n  \
            That limit is a guess for {}.\n",
            run.limits.address_space / MIB,
            site.name
        )
    })
}
