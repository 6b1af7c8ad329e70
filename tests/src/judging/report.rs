//! What the user reads: a line for a pass, a screen at most for a failure.

use super::diff::{excerpt, MOST_LINES, SCREEN_WIDTH};
use super::limits::Usage;
use crate::base::failure::{Failure, Verdict};
use crate::base::terminal::{paint, say, Colour};
use crate::base::MIB;
use std::sync::{Mutex, PoisonError};

const MOST_COMPILER_LINES: usize = 40;

/// Prints each warning, unless this run has already printed the same.
pub fn warn(warnings: impl IntoIterator<Item = impl AsRef<str>>) {
    static SAID: Mutex<Vec<String>> = Mutex::new(Vec::new());
    let mut said = SAID.lock().unwrap_or_else(PoisonError::into_inner);
    for warning in warnings {
        let warning = warning.as_ref();
        if said.iter().all(|earlier| earlier != warning) {
            said.push(warning.into());
            let label = paint(Colour::Yellow, "warning:");
            say(format!("  {label} {}", with_details(warning, MOST_LINES)));
        }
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
    let (label, most_details) = match failure.verdict {
        Verdict::WrongAnswer => ("WA  ", MOST_LINES),
        Verdict::RuntimeError => ("RE  ", MOST_LINES),
        Verdict::TimeLimitExceeded => ("TLE ", MOST_LINES),
        Verdict::MemoryLimitExceeded => ("MLE ", MOST_LINES),
        Verdict::CompileError => ("CE  ", MOST_COMPILER_LINES),
        Verdict::Fail => ("FAIL", MOST_COMPILER_LINES),
    };
    let reason = with_details(&failure.reason, most_details);
    say(format!("{} {subject}: {reason}{}", paint(Colour::Red, label), failure.hints));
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

/// A text's first line, and then the start of the rest, indented.
fn with_details(text: &str, most_lines: usize) -> String {
    let (headline, details) = text.split_once('\n').unwrap_or((text, ""));
    format!("{headline}\n{}", excerpt(details.as_bytes(), most_lines, 4 * SCREEN_WIDTH))
}
