//! What the user reads: a line for a pass, and the cause of a failure.

use super::diff::{excerpt, MOST_LINES, SCREEN_WIDTH};
use super::limits::Usage;
use crate::base::failure::{Failure, Verdict};
use crate::base::terminal::{paint, say, Colour};
use crate::base::{name_some, MIB};
use std::collections::BTreeMap;

const MOST_COMPILER_LINES: usize = 40;

pub fn warn(warnings: impl IntoIterator<Item = impl AsRef<str>>) {
    let label = paint(Colour::Yellow, "warning:");
    for warning in warnings {
        say(format!("  {label} {}", with_details(warning.as_ref(), MOST_LINES)));
    }
}

pub fn pass(problem: &str, cases: usize, peak: Usage) {
    let label = paint(Colour::Green, "AC  ");
    let noun = if cases == 1 { "case, " } else { "cases," };
    say(format!("{label} {problem:14} {cases:4} {noun} slowest {}", time_and_memory(peak)));
    if peak.memory.is_none() {
        warn(["on this system, time is by the wall clock, and memory and stack have no limit"]);
    }
}

pub fn time_and_memory(usage: Usage) -> String {
    let milliseconds = usage.time.as_secs_f64() * 1000.0;
    let memory = usage.memory.map(|bytes| format!(", {} MiB", bytes.div_ceil(MIB)));
    format!("{milliseconds:.0} ms{}", memory.unwrap_or_default())
}

/// `subject` is a problem, or a problem and its case.
pub fn failure(subject: &str, failure: &Failure) {
    let most_details = match failure.verdict {
        Verdict::CompileError | Verdict::Fail => MOST_COMPILER_LINES,
        _ => MOST_LINES,
    };
    let label = paint(Colour::Red, &format!("{:4}", failure.verdict.label()));
    let reason = with_details(&failure.reason, most_details);
    say(format!("{label} {subject}: {reason}{}", failure.hints));
}

/// Names these cases. Each verdict has a line of its own, so that many of one hide no other.
pub fn other_failures(failures: &[(String, Failure)]) {
    let mut by_verdict: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (case, failure) in failures {
        let label = failure.verdict.label();
        by_verdict.entry(label).or_default().push(format!("{case} ({label})"));
    }
    for cases in by_verdict.values() {
        say(format!("  also failed: {}", name_some(cases)));
    }
}

/// Prints the `make` command with these arguments, quoted for a shell.
pub fn rerun(target: &str, arguments: &[(&str, Option<&str>)]) {
    let mut command = format!("make {target}");
    for (name, value) in arguments {
        let Some(value) = value else { continue };
        let plain = value.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        let quote = if plain { "" } else { "'" };
        command += &format!(" {name}={quote}{}{quote}", value.replace('\'', r"'\''"));
    }
    say(format!("  rerun: {command}"));
}

/// A text's first line, and then the rest, indented. A long one loses its middle, since its last
/// lines often give the reason.
fn with_details(text: &str, most_lines: usize) -> String {
    const LAST_LINES: usize = 3;
    const WIDTH: usize = 4 * SCREEN_WIDTH;
    let (headline, details) = text.split_once('\n').unwrap_or((text, ""));
    let mut lines: Vec<&str> = details.trim_end().lines().collect();
    if let Some(last) = lines.last().filter(|last| last.chars().count() > WIDTH) {
        let (end, _) = last.char_indices().nth_back(SCREEN_WIDTH).unwrap_or_default();
        lines.push(&last[end..]);
    }
    let kept = if lines.len() > most_lines { LAST_LINES } else { 0 };
    let (first, last) = lines.split_at(lines.len() - kept);
    let show = |lines: &[&str]| excerpt(lines.join("\n").as_bytes(), most_lines - kept, WIDTH);
    format!("{headline}\n{}{}", show(first), show(last))
}
