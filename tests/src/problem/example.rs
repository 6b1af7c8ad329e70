//! The parts of an example as LeetCode's statements show it.

const INPUT: &[&str] = &["Input", "输入"];
const OUTPUT: &[&str] = &["Output", "输出"];
/// How the lines start that follow an example.
const REMARKS: [&str; 7] =
    ["Explanation", "Example", "Constraints", "Note", "解释", "示例", "提示"];

/// The arguments: what follows `Input:`, or else what stands first.
pub fn input(example: &str) -> &str {
    before_labels(after_label(example, INPUT).unwrap_or(example))
}

/// The answer: what follows `Output:`, or else what stands first.
pub fn output(example: &str) -> &str {
    before_labels(after_label(example, OUTPUT).unwrap_or(example))
}

pub fn has_output(example: &str) -> bool {
    after_label(example, OUTPUT).is_some()
}

pub fn has_several(text: &str) -> bool {
    let repeats = |labels| after_label(text, labels).and_then(|rest| after_label(rest, labels));
    repeats(INPUT).or(repeats(OUTPUT)).is_some()
}

fn after_label<'a>(text: &'a str, labels: &[&str]) -> Option<&'a str> {
    line_starts(text).find_map(|start| strip_label(&text[start..], labels))
}

fn before_labels(text: &str) -> &str {
    let starts_a_part = |line: &str| {
        let is_remark = REMARKS.iter().any(|remark| line.starts_with(remark));
        is_remark || strip_label(line, INPUT).or(strip_label(line, OUTPUT)).is_some()
    };
    let end = line_starts(text).find(|&start| starts_a_part(&text[start..]));
    &text[..end.unwrap_or(text.len())]
}

/// No literal starts a line with a label, since a string cannot span lines.
fn strip_label<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let line = line.trim_start_matches([' ', '\t', '\u{a0}']);
    let rest = labels.iter().find_map(|label| line.strip_prefix(label))?;
    rest.strip_prefix([':', '：', '\r', '\n'])
}

fn line_starts(text: &str) -> impl Iterator<Item = usize> + '_ {
    let later = text.match_indices('\n').map(|(end, _)| end + 1);
    std::iter::once(0).chain(later)
}
