//! What the user reads: a line for a pass, a screen at most for a failure.

use crate::cases::Case;
use crate::compare::{first_difference, lines, Difference};
use crate::submission::{Failure, Verdict};
use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, fs};

const SCREEN_WIDTH: usize = 96;
const PANE_WIDTH: usize = 36;
const MOST_LINES: usize = 11;
const MOST_COMPILER_LINES: usize = 40;
const GREEN: u8 = 32;
const RED: u8 = 31;

/// Prints a line in place of any progress.
pub fn say(line: impl AsRef<str>) {
    progress("");
    // A closed pipe must not change the verdict.
    let _ = writeln!(io::stdout(), "{}", line.as_ref());
}

/// Shows a passing remark, on a terminal only.
pub fn progress(remark: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{remark:60}\r");
    }
}

pub fn pass(problem: &str, cases: usize, slowest: Duration) {
    let noun = if cases == 1 { "case, " } else { "cases," };
    let (label, ms) = (paint(GREEN, "AC  "), slowest.as_secs_f64() * 1000.0);
    say(format!("{label} {problem:14} {cases:4} {noun} slowest {ms:.0} ms"));
}

pub fn failure(problem: &str, case: Option<&Case>, failure: &Failure) {
    let (label, most_details) = match failure.verdict {
        Verdict::WrongAnswer => ("WA  ", MOST_LINES),
        Verdict::RuntimeError => ("RE  ", MOST_LINES),
        Verdict::TimeLimitExceeded => ("TLE ", MOST_LINES),
        Verdict::CompileError => ("CE  ", MOST_COMPILER_LINES),
        Verdict::Broken => ("FAIL", MOST_COMPILER_LINES),
    };
    let (headline, details) = failure.reason.split_once('\n').unwrap_or((&failure.reason, ""));
    let subject = case.map_or(problem.into(), |case| format!("{problem} {}", case.name));
    say(format!("{} {subject}: {headline}", paint(RED, label)));
    excerpt(details.as_bytes(), most_details, 4 * SCREEN_WIDTH);
    let (Some(case), Some(run)) = (case, &failure.run) else { return };
    say("  input:");
    excerpt(&fs::read(&case.input).unwrap_or_default(), MOST_LINES, SCREEN_WIDTH);
    side_by_side(&fs::read(&case.expected).unwrap_or_default(), &run.stdout);
    if !run.stderr.is_empty() {
        say("  stderr:");
        excerpt(&run.stderr, MOST_LINES, SCREEN_WIDTH);
    }
}

/// Prints the `make` command with these settings, quoted for a shell.
pub fn rerun(target: &str, settings: &[(&str, Option<&str>)]) {
    let mut command = format!("make {target}");
    for (name, value) in settings {
        let Some(value) = value else { continue };
        let plain = value.chars().all(|c| c.is_alphanumeric() || "-_./".contains(c));
        let quote = if plain { "" } else { "'" };
        command += &format!(" {name}={quote}{}{quote}", value.replace('\'', r"'\''"));
    }
    say(format!("  rerun: {command}"));
}

fn excerpt(text: &[u8], most_lines: usize, width: usize) {
    let lines = lines(text);
    for line in lines.iter().take(most_lines) {
        say(format!("    {}", window(line, 0, width)));
    }
    if lines.len() > most_lines {
        say(format!("    … {} more lines", lines.len() - most_lines));
    }
}

/// Both outputs round their first difference.
fn side_by_side(expected: &[u8], actual: &[u8]) {
    let difference = first_difference(expected, actual);
    let Difference { line, column } = difference.unwrap_or(Difference { line: 0, column: 0 });
    let (expected, actual) = (lines(expected), lines(actual));
    let length = expected.len().max(actual.len());
    let top = line.saturating_sub(MOST_LINES / 2).min(length.saturating_sub(MOST_LINES));
    let left = if column < PANE_WIDTH - 2 { 0 } else { column - PANE_WIDTH / 2 };
    say(format!("  {:8}{:PANE_WIDTH$} | actual", "line", "expected"));
    for row in top..length.min(top + MOST_LINES) {
        let pane = |lines: &[&[u8]]| match lines.get(row) {
            Some(line) => window(line, left, PANE_WIDTH),
            None if row == lines.len() => "(end of output)".into(),
            None => String::new(),
        };
        say(format!("  {:<8}{:PANE_WIDTH$} | {}", row + 1, pane(&expected), pane(&actual))
            .trim_end());
        if difference.is_some() && row == line {
            let mark = format!("{}^", " ".repeat(column - left));
            say(paint(RED, &format!("  {:8}{mark:PANE_WIDTH$} | {mark}", "")));
        }
    }
    if length > top + MOST_LINES {
        say(format!("  … {} more lines", length - top - MOST_LINES));
    }
}

/// At most `width` characters from `left` on, with `…` where cut and `�` for control characters.
fn window(line: &[u8], left: usize, width: usize) -> String {
    let text = String::from_utf8_lossy(line);
    let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut shown: Vec<char> = text.chars().skip(left).take(width + 1).map(visible).collect();
    if shown.len() > width {
        shown.splice(width - 1.., ['…']);
    }
    if left > 0 && !shown.is_empty() {
        shown[0] = '…';
    }
    shown.into_iter().collect()
}

fn paint(colour: u8, text: &str) -> String {
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if unwanted || !io::stdout().is_terminal() {
        return text.into();
    }
    format!("\x1b[1;{colour}m{text}\x1b[0m")
}
