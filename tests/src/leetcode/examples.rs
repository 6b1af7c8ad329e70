//! The parts of an example as LeetCode's statements show it.

use crate::base::files::read_text;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;

const INPUT: &[&str] = &["Input", "输入"];
const OUTPUT: &[&str] = &["Output", "输出"];
/// How the lines start that follow an example.
const REMARKS: [&str; 7] =
    ["Explanation", "Example", "Constraints", "Note", "解释", "示例", "提示"];

/// Cuts the arguments and the expected output out of an example.
pub fn unpack(mut case: Case, has_own_driver: bool, folder: &Scratch) -> Result<Vec<Case>> {
    // LeetCode's pages hold zero-width spaces, which come along when an example is copied.
    let read = |file: &_| read_text(file).map(|text| text.replace('\u{200b}', ""));
    let write = |name, part: &str| folder.write(name, format!("{}\n", part.trim()));
    let mut expected = case.expected.as_deref().map(read).transpose()?;
    if !has_own_driver {
        let whole = read(&case.input)?;
        if has_several(&whole) || expected.as_deref().is_some_and(has_several) {
            return Err("it holds several examples: give each a file of its own".into());
        }
        if has_output(&whole) {
            let gist = |text: &str| output(text).replace(char::is_whitespace, "");
            if gist(expected.get_or_insert(whole.clone())) != gist(&whole) {
                return Err("its `Output:` and its expected output differ".into());
            }
        }
        case.input = write("arguments", input(&whole))?;
    }
    case.expected = expected.map(|text| write("literal", output(&text))).transpose()?;
    Ok(vec![case])
}

/// The arguments: what follows `Input:`, or else what stands first.
fn input(example: &str) -> &str {
    before_labels(after_label(example, INPUT).unwrap_or(example))
}

/// The answer: what follows `Output:`, or else what stands first.
fn output(example: &str) -> &str {
    before_labels(after_label(example, OUTPUT).unwrap_or(example))
}

fn has_output(example: &str) -> bool {
    after_label(example, OUTPUT).is_some()
}

fn has_several(text: &str) -> bool {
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
