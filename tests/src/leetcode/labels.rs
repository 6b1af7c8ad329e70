//! Cuts a text that was copied from LeetCode at its labels, such as `Input:` and `Expected`.

use crate::base::cursor::{Cursor, QUOTES};

#[derive(Clone, Copy, PartialEq)]
pub enum Label {
    /// What stands before the first label.
    Start,
    Input,
    Output,
    Expected,
    /// What the user's code printed.
    Stdout,
    /// A line that only the panel of a submission has.
    Panel,
    /// Such as `Example 2:`.
    Heading,
    Remark,
}

/// Each is followed by a colon, a value or nothing. A longer one stands before its own start.
const LABELS: [(Label, &str); 6] = [
    (Label::Input, "input,last executed input,your input,输入,輸入,最后执行的输入"),
    (Label::Output, "output,输出,輸出"),
    (Label::Expected, "expected output,expected answer,expected result,expected,预期结果"),
    (Label::Stdout, "stdout,标准输出"),
    (Label::Panel, "use testcase,wrong answer,添加到测试用例,解答错误"),
    (Label::Heading, "example,示例"),
];
/// Each may be followed by anything. Statements misspell the first.
const REMARKS: [&str; 7] = ["Expl", "Constraints", "Note", "Follow", "解释", "提示", "说明"];

pub struct Section<'a> {
    pub label: Label,
    /// The number of the label's line, counted from 1.
    pub number: usize,
    /// The rest of that line, and the lines up to the next label.
    pub lines: Vec<&'a str>,
}

/// No value starts a line with a label, since a string cannot span lines.
pub fn sections(text: &str) -> Vec<Section<'_>> {
    let mut sections = vec![Section { label: Label::Start, number: 1, lines: Vec::new() }];
    let mut has_an_answer = false;
    for (number, line) in (1..).zip(text.lines()) {
        let current = sections.last_mut().expect("there is a start");
        let is_small = line.trim_start().starts_with(char::is_lowercase);
        let is_a_label = |&(label, rest): &(Label, &str)| match current.label {
            // The user's code may print `input: 3`, and an explanation may say `expected: [1]`.
            Label::Stdout => {
                !is_small && (has_an_answer || label == Label::Output || rest.is_empty())
            }
            Label::Remark => !is_small || label != Label::Expected,
            _ => true,
        };
        let found = strip_label(line).filter(is_a_label);
        if let Some((label @ (Label::Input | Label::Output | Label::Expected), _)) = found {
            has_an_answer = label != Label::Input;
        }
        match found {
            Some((label, rest)) => sections.push(Section { label, number, lines: vec![rest] }),
            None if line.trim_start().starts_with("```") => current.lines.push(""),
            None => current.lines.push(line),
        }
    }
    sections
}

/// White space, and the marks of Markdown.
fn is_padding(c: char) -> bool {
    c.is_whitespace() || "*`".contains(c)
}

/// Knows `Input: 1`, `- **Input 2**: 1`, `Input 1`, and `Input` alone on its line.
fn strip_label(line: &str) -> Option<(Label, &str)> {
    let line = line.trim_start_matches(|c: char| is_padding(c) || "-#>•".contains(c));
    if REMARKS.iter().any(|remark| line.starts_with(remark)) {
        return Some((Label::Remark, line));
    }
    let mut words =
        LABELS.iter().flat_map(|&(label, words)| words.split(',').map(move |it| (label, it)));
    let (label, word) = words
        .find(|it| line.get(..it.1.len()).is_some_and(|start| start.eq_ignore_ascii_case(it.1)))?;
    let after = &line[word.len()..];
    let rest = after.trim_matches(is_padding);
    // `input1 = 2` and `input = 2` are arguments.
    let is_apart = after.starts_with(char::is_whitespace) || !word.is_ascii();
    let is_a_value = is_apart && is_data(rest);
    let value = after_colon(rest).or((rest.is_empty() || is_a_value).then_some(rest))?;
    Some((label, value.trim_matches(is_padding)))
}

/// What follows a label's colon, which may stand behind a number.
fn after_colon(rest: &str) -> Option<&str> {
    rest.trim_start_matches(|c: char| is_padding(c) || c.is_ascii_digit()).strip_prefix([':', '：'])
}

/// How many lines there are up to the one on which the first value ends.
pub fn length_of_value(lines: &[&str]) -> usize {
    let mut depth = 0;
    let is_last = |line: &&str| {
        // A value may be long, and most stand on one line.
        depth += if lines.len() > 1 { open_brackets(line) } else { 0 };
        depth <= 0 && !line.trim().is_empty() && !line.trim_end().ends_with([',', '，', '='])
    };
    lines.iter().position(is_last).map_or(lines.len(), |last| last + 1)
}

/// How many more brackets a line opens than it closes, outside its strings.
fn open_brackets(line: &str) -> isize {
    let mut cursor = Cursor::new(line);
    let mut depth = 0;
    while let Some(next) = cursor.rest().chars().next() {
        if !QUOTES.contains(&next) {
            cursor.eat(next);
            depth += isize::from(next == '[') - isize::from(next == ']');
        } else if cursor.string().is_err() {
            break;
        }
    }
    depth
}

/// Whether a line holds values, such as `nums = [1,2], k = 3`, and no other words.
pub fn is_data(line: &str) -> bool {
    let mut cursor = Cursor::new(line);
    while let Some(next) = cursor.rest().chars().next() {
        let is_a_piece = match next {
            _ if QUOTES.contains(&next) => cursor.string().is_ok(),
            '[' | ']' | ',' | '，' => cursor.eat(next),
            _ => {
                let word = cursor.word();
                let is_a_value =
                    matches!(word, "true" | "false" | "null" | "_") || word.parse::<f64>().is_ok();
                is_a_value || (!word.is_empty() && cursor.eat('='))
            }
        };
        if !is_a_piece {
            return false;
        }
    }
    line.contains(|c: char| c.is_alphanumeric() || "[\"'".contains(c))
}

/// Whether a line holds the output of an example, in some layout that is not known here.
pub fn hides_an_output(line: &str) -> bool {
    let has_label = |word| line.split(word).skip(1).any(|rest| after_colon(rest).is_some());
    let has_both = |input, output| has_label(input) && has_label(output);
    // A sentence may end in `this output: 1`.
    let mut rests = line.split("Output").skip(1).chain(line.trim().strip_prefix("output"));
    rests.any(|rest| after_colon(rest).is_some() || is_value_or_blank(rest))
        || has_both("input", "output")
        || has_both("输入", "输出")
}

/// Whether a line that comes straight after an answer may be another, like `Answer: 3`.
pub fn may_be_an_answer(line: &str) -> bool {
    let start = line.trim_start().to_lowercase();
    let labelled = line.split_once([':', '：']).filter(|(label, _)| label.split(' ').count() <= 3);
    ["expe", "预期", "期望", "預期"].iter().any(|word| start.starts_with(word))
        || is_data(&labelled.map_or(line, |(_, value)| value).replace("->", ","))
        || hides_an_output(line)
}

fn is_value_or_blank(text: &str) -> bool {
    let text = text.trim_matches(|c: char| is_padding(c) || "=->|.".contains(c));
    text.is_empty() || is_data(text)
}
