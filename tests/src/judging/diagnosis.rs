//! Says more than the verdict does: what a failure looked like, what may have caused it, and
//! what is amiss with a pass. Nothing here changes a verdict.

use super::case_files::CaseFiles;
use super::compare::Rules;
use super::contents::{look_at, size, tail};
use super::evidence::{excerpt, section, side_by_side, MOST_LINES, SCREEN_WIDTH};
use super::process::{Ending, Run};
use super::submission::Submission;
use super::system;
use super::trial::{Attempt, Program, Warning};
use crate::base::failure::Verdict;
use crate::base::{Result, MIB};
use crate::paste::source::FILE_NAME;
use crate::problem::sites::Stack;
use crate::problem::Problem;

const PANIC: &str = "panicked at ";
/// How many times the paste's time and stack the checked build gets.
const CHECKED_SLACK: u32 = 2;
const ROOM_FOR_A_BACKTRACE: u64 = 128 * MIB;

impl Submission {
    pub fn evidence(
        &self,
        attempt: &Attempt,
        case: &CaseFiles,
        verdict: Verdict,
    ) -> Result<String> {
        let mut evidence = look_at([&case.input], |[input]| section("input", input))?;
        evidence += &self.outputs(attempt, case, verdict)?;
        evidence += &self.printed(attempt)?;
        if let Some(hint) = self.hint(attempt) {
            evidence += &format!("  {hint}\n");
        }
        // A program that only waits would keep the user waiting again.
        if attempt.program == Program::Paste && attempt.run.ending != Ending::OutOfPatience {
            let checked = self.run_checked(&attempt.run, case)?;
            if let Some(panic) = checked.and_then(|checked| self.new_panic(&checked, &attempt.run))
            {
                evidence += &section("likely cause, from the checked build", panic.as_bytes());
            }
        }
        Ok(evidence)
    }

    pub fn warnings_about(&self, paste: &Attempt, case: &CaseFiles) -> Result<Vec<Warning>> {
        let mut warnings = Vec::new();
        let mut warn = |headline, details| warnings.push(Warning { headline, details });
        if size(&paste.run.stderr()) > 0 {
            let stderr = self.paste.source.relocate(&tail(&paste.run.stderr()));
            warn("the paste writes to stderr", stderr.trim().lines().take(1).collect());
        }
        if let Some(checked) = self.run_checked(&paste.run, case)? {
            if let Some(panic) = self.new_panic(&checked, &paste.run) {
                warn("the checked build panics", panic);
            } else if !checked.succeeded() {
                warn("the checked build did not finish", format!("it {}", checked.how_it_ended()));
            }
        }
        Ok(warnings)
    }

    fn run_checked(&self, paste: &Run, case: &CaseFiles) -> Result<Option<Run>> {
        let Some(checked) = &self.checked else { return Ok(None) };
        let mut limits = paste.limits;
        limits.stack *= u64::from(CHECKED_SLACK);
        limits.memory += ROOM_FOR_A_BACKTRACE;
        if paste.ending != Ending::OutOfTime {
            limits.time *= CHECKED_SLACK;
        }
        Ok(Some(self.attempt(Program::Checked, checked, case, limits)?.run))
    }

    /// The checked build's panic, unless the paste has the same.
    fn new_panic(&self, checked: &Run, paste: &Run) -> Option<String> {
        self.panic_in(checked).filter(|panic| Some(panic) != self.panic_in(paste).as_ref())
    }

    /// The place and the message of a run's first panic.
    fn panic_in(&self, run: &Run) -> Option<String> {
        let stderr = tail(&run.stderr());
        let (_, panic) = stderr.split_once(PANIC)?;
        let message = panic.lines().nth(1)?;
        // An overflow in `sum` or `pow` happens inside std; the backtrace has the user's line.
        let start = panic.find(&format!("{FILE_NAME}:")).unwrap_or(0);
        let place = panic[start..].lines().next()?.trim_end_matches(':');
        Some(self.paste.source.relocate(&format!("{place}: {message}")))
    }

    fn outputs(&self, attempt: &Attempt, case: &CaseFiles, verdict: Verdict) -> Result<String> {
        if let Some(conversation) = &attempt.conversation {
            return Ok(match conversation.last_lines.as_str() {
                "" => "  neither side said anything\n".into(),
                lines => section("the end of the conversation", lines.as_bytes()),
            });
        }
        let is_compared = self.jury.checker.is_none();
        let rules = if is_compared { self.rules() } else { Rules::EXACT };
        look_at([&case.expected, &attempt.answer], |[expected, actual]| {
            let table = side_by_side(expected, actual, rules.first_difference(expected, actual));
            let differs = verdict == Verdict::WrongAnswer && attempt.run.succeeded();
            match (is_compared && differs).then(|| rules.settings_that_pass(expected, actual)) {
                Some(Some(settings)) => {
                    format!("{table}  it passes with {settings}, if the statement allows that\n")
                }
                _ => table,
            }
        })
    }

    /// What the program printed besides its answer.
    fn printed(&self, attempt: &Attempt) -> Result<String> {
        let mut printed = String::new();
        let stdout = attempt.run.stdout();
        if stdout != attempt.answer && size(&stdout) > 0 {
            printed += &look_at([&stdout], |[stdout]| section("stdout", stdout))?;
        }
        let mut stderr = tail(&attempt.run.stderr());
        if attempt.program == Program::Paste {
            stderr = self.paste.source.relocate(&stderr);
        }
        // The last lines are the ones that tell of a crash.
        let is_noise = |line: &&str| line.is_empty() || line.contains("RUST_BACKTRACE=1");
        let lines: Vec<&str> = stderr.lines().filter(|line| !is_noise(line)).collect();
        let (earlier, last) = lines.split_at(lines.len().saturating_sub(MOST_LINES));
        if !last.is_empty() {
            printed += if earlier.is_empty() { "  stderr:\n" } else { "  the end of stderr:\n" };
            printed += &excerpt(last.join("\n").as_bytes(), MOST_LINES, 2 * SCREEN_WIDTH);
        }
        Ok(printed)
    }

    fn hint(&self, attempt: &Attempt) -> Option<String> {
        if attempt.conversation.is_some() && attempt.run.ending == Ending::OutOfPatience {
            return Some("each side may be waiting for the other: flush after every line".into());
        }
        tail(&attempt.run.stderr()).lines().find_map(|line| stack_hint(&self.problem, line))
    }
}

/// Says which stack it was, if this line of stderr tells of an overflow.
pub fn stack_hint(problem: &Problem, line: &str) -> Option<String> {
    let thread = line.trim_end().strip_suffix("has overflowed its stack")?;
    if !thread.starts_with("thread 'main'") {
        return Some("that is a spawned thread's stack, which its `stack_size` sets".into());
    }
    let site = problem.site.name;
    let size = problem.stack_size().min(system::largest_stack());
    let whose = match (problem.stack, problem.site.stack) {
        _ if size < problem.stack_size() => "the most that this system allows".into(),
        (Some(_), _) => "as the `stack` setting says".into(),
        (None, Stack::Mebibytes(_)) => format!("as on {site}"),
        (None, Stack::Unlimited) => format!("the runner's cap, since {site} has none"),
        (None, Stack::Unknown) => format!("a guess for {site}; `stack = 256` sets another"),
    };
    Some(format!("the stack is {} MiB, {whose}", size as f64 / MIB as f64))
}
