//! LeetCode's test-case box holds one argument on each line, and nothing sets one case apart from
//! the next. So the solution's signature has to tell where a case ends.

use super::calls;
use super::labels::{length_of_value, sections};
use super::method::judged_method;
use crate::base::cursor::Cursor;
use crate::base::files::read_text;
use crate::base::{counted, Result};
use crate::paste::scanner::scan;
use crate::problem::Problem;

/// The names of the calls, and then their arguments.
const LINES_FOR_A_CLASS: usize = 2;

/// The arguments of each case. `None` if the input is no such box, or holds only one case.
/// `answers` is the number of expected outputs, if there are any.
pub fn split(
    problem: &Problem,
    input: &str,
    answers: Option<usize>,
) -> Result<Option<Vec<String>>> {
    let [section] = &sections(input)[..] else { return Ok(None) };
    let lines: Vec<&str> =
        section.lines.iter().copied().filter(|it| !it.trim().is_empty()).collect();
    let Some(per_case) = lines_per_case(problem, input, lines.len(), answers) else {
        return Ok(None);
    };
    // Any other input is one case, and the driver says what it finds after the last argument.
    let has_whole_cases = lines.len() > per_case && lines.len() % per_case == 0;
    let has_several_cases = answers > Some(1) || (has_whole_cases && !starts_with_a_name(input));
    if !has_several_cases {
        return Ok(None);
    }
    let has_a_longer_value = lines.windows(2).any(|pair| length_of_value(pair) > 1);
    if has_a_longer_value {
        return Ok(None);
    }
    if let Some(answers) = answers.filter(|answers| answers * per_case != lines.len()) {
        return Err(format!(
            "the numbers of inputs and expected outputs differ\n\
            The expected output has {}, and each case needs {}, one for each argument.\n\
            So the input should have {}, but it has {}.",
            counted(answers, "answer"),
            counted(per_case, "line"),
            counted(answers * per_case, "line"),
            lines.len(),
        ));
    }
    Ok(Some(lines.chunks(per_case).map(|case| case.join("\n")).collect()))
}

fn lines_per_case(
    problem: &Problem,
    input: &str,
    lines: usize,
    answers: Option<usize>,
) -> Option<usize> {
    let solution = read_text(&problem.solution()).unwrap_or_default();
    let count = match judged_method(&scan(&solution)) {
        Ok(Some((method, _))) => method.argument_count(),
        _ if calls::split(input).is_some() => LINES_FOR_A_CLASS,
        // The solution is at fault, and the build will say how.
        _ => lines / answers?,
    };
    Some(count).filter(|&count| count > 0)
}

/// As in `head = [1,2]`. A statement also names arguments that the function does not get.
fn starts_with_a_name(input: &str) -> bool {
    let mut cursor = Cursor::new(input);
    cursor.word();
    cursor.eat('=')
}
