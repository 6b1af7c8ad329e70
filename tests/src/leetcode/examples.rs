//! Cuts the arguments and the expected outputs out of examples, as they are copied from LeetCode.

use crate::base::files::read_text;
use crate::base::literal::{Cursor, QUOTES};
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;
use std::path::Path;

/// How the lines start that may follow an example's arguments.
const REMARKS: [&str; 7] = ["Expla", "Example", "Constraints", "Note", "解释", "示例", "提示"];

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
}

const LABELS: [(&str, Label); 4] = [
    ("input", Label::Input),
    ("输入", Label::Input),
    ("output", Label::Output),
    ("输出", Label::Output),
];

#[derive(PartialEq, Debug)]
struct Example<'a> {
    arguments: &'a str,
    output: Option<&'a str>,
}

/// One case for each example. If a file holds several, they are `NAME/1`, `NAME/2` and so on.
pub fn unpack(case: Case, has_own_driver: bool, folder: &Scratch) -> Result<Vec<Case>> {
    let write = |name: String, text: &str| folder.write(&name, format!("{}\n", text.trim()));
    let stored = case.expected.as_deref().map(read).transpose()?;
    if let Some(stored) = stored.as_ref().filter(|_| has_own_driver) {
        // That driver may read any format, so its input stays as it is.
        let expected = match labelled_outputs(stored)[..] {
            [] => before_remarks(stored),
            [only] => only,
            _ => return Err("the expected output has more than one `Output`".into()),
        };
        return Ok(vec![Case { expected: Some(write("literal".into(), expected)?), ..case }]);
    }
    let text = read(&case.input)?;
    let mut examples = split(&text)?;
    if let Some(stored) = &stored {
        add_outputs(&mut examples, stored)?;
    }
    let mut cases = Vec::new();
    for (number, Example { arguments, output }) in (1..).zip(&examples) {
        let name =
            if examples.len() == 1 { case.name.clone() } else { format!("{}/{number}", case.name) };
        let expected = output.map(|output| {
            let shortened = length_and_prefix(output).filter(|_| !has_own_driver);
            write(format!("{number}.out"), shortened.as_deref().unwrap_or(output))
        });
        let input = write(format!("{number}.in"), arguments)?;
        cases.push(Case { name, input, expected: expected.transpose()? });
    }
    Ok(cases)
}

/// LeetCode's pages hold zero-width spaces, which come along when an example is copied.
fn read(file: &Path) -> Result<String> {
    Ok(read_text(file)?.replace('\u{200b}', ""))
}

fn split(text: &str) -> Result<Vec<Example<'_>>> {
    let (start, sections) = sections(text);
    let example = |arguments| Example { arguments: before_remarks(arguments).trim(), output: None };
    let mut examples = Vec::new();
    if sections.first().map(|&(label, _)| label) != Some(Label::Input) {
        examples.push(example(start));
    }
    for (label, section) in sections {
        match (label, examples.last_mut()) {
            (Label::Input, _) => examples.push(example(section)),
            (Label::Output, Some(Example { output: output @ None, .. })) => {
                *output = Some(literal(section))
            }
            (Label::Output, _) => {
                return Err("an `Output` has no `Input` of its own above it".into())
            }
        }
    }
    let kept = |it: &Example| output_labels(it.arguments) + it.output.map_or(0, output_labels);
    let with_output = examples.iter().filter(|it| it.output.is_some()).count();
    if output_labels(text) > with_output + examples.iter().map(kept).sum::<usize>() {
        return Err("each `Input:` and each `Output:` must be at the start of a line".into());
    }
    Ok(examples)
}

/// How often an output's label stands in a text, at the start of a line or not.
fn output_labels(text: &str) -> usize {
    text.matches("Output:").count() + text.matches("输出：").count()
}

/// Gives the examples the outputs of a `.out` file. Those that they have already must agree.
fn add_outputs<'a>(examples: &mut [Example<'a>], stored: &'a str) -> Result<()> {
    let mut outputs = labelled_outputs(stored);
    if outputs.is_empty() {
        outputs.push(literal(stored));
    }
    if outputs.len() != examples.len() {
        let (inputs, outputs) = (examples.len(), outputs.len());
        return Err(format!(
            "the numbers of inputs and expected outputs differ: {inputs} and {outputs}"
        ));
    }
    let gist = |output: &str| output.replace(char::is_whitespace, "");
    for (example, stored) in examples.iter_mut().zip(outputs) {
        if example.output.replace(stored).is_some_and(|own| gist(own) != gist(stored)) {
            return Err("its `Output:` and its expected output differ".into());
        }
    }
    Ok(())
}

fn labelled_outputs(text: &str) -> Vec<&str> {
    let outputs = sections(text).1.into_iter().filter(|&(label, _)| label == Label::Output);
    outputs.map(|(_, section)| literal(section)).collect()
}

/// What stands before the first label, and what follows each. No literal starts a line with a
/// label, since a string cannot span lines.
fn sections(text: &str) -> (&str, Vec<(Label, &str)>) {
    let mut sections = Vec::new();
    let mut end = text.len();
    for start in line_starts(text).rev() {
        if let Some(section) = strip_label(&text[start..end]) {
            sections.insert(0, section);
            end = start;
        }
    }
    (&text[..end], sections)
}

/// Knows `Input:`, `**Input:**`, and `Input` alone on its line.
fn strip_label(text: &str) -> Option<(Label, &str)> {
    const PADDING: [char; 5] = [' ', '\t', '\u{a0}', '\u{3000}', '*'];
    let text = text.trim_start_matches(PADDING);
    let starts_it =
        |word: &str| text.get(..word.len()).is_some_and(|it| it.eq_ignore_ascii_case(word));
    let (word, label) = LABELS.into_iter().find(|(word, _)| starts_it(word))?;
    let rest = text[word.len()..].trim_start_matches(PADDING).strip_prefix([':', '：', '\n'])?;
    Some((label, rest.trim_start_matches(PADDING)))
}

fn before_remarks(text: &str) -> &str {
    let is_remark = |&start: &usize| REMARKS.iter().any(|remark| text[start..].starts_with(remark));
    &text[..line_starts(text).find(is_remark).unwrap_or(text.len())]
}

fn line_starts(text: &str) -> impl DoubleEndedIterator<Item = usize> + '_ {
    let later = text.match_indices('\n').map(|(end, _)| end + 1);
    std::iter::once(0).chain(later)
}

/// The text up to the end of the line on which its first literal ends.
fn literal(text: &str) -> &str {
    let text = text.trim();
    let mut depth = 0;
    let mut end = 0;
    for line in text.split_inclusive('\n') {
        end += line.len();
        if end == text.len() {
            break;
        }
        depth += open_brackets(line);
        if depth <= 0 && !line.trim_end().ends_with([',', '，', '=']) {
            break;
        }
    }
    text[..end].trim_end()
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

/// Turns `2, nums = [1,2,_]` into `2, [1,2]`, as the driver writes it.
fn length_and_prefix(output: &str) -> Option<String> {
    let mut cursor = Cursor::new(output);
    let length: usize = cursor.argument().ok()?;
    cursor.skip_name();
    let mut items = Vec::new();
    let list = cursor.items(['[', ']'], &mut |cursor| {
        let start = cursor.rest();
        if cursor.word().is_empty() {
            cursor.string()?;
        }
        items.push(start[..start.len() - cursor.rest().len()].trim_end());
        Ok(())
    });
    list.and(cursor.end()).ok()?;
    Some(format!("{length}, [{}]", items.get(..length)?.join(",")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn examples_are_cut_out_of_what_surrounds_them() {
        let text = "Example 1:\nInput: input = 1\nOutput: [\"]\",\n\"\\\"[\"]\nExplaination: [\n\
            **Input:** 2\n\nOUTPUT :\n\n3,\nnums = [1]\nsee above\n输入：4\n解释：5\n  Input \n[6]\n[7]";
        let expected = [
            ("input = 1", Some("[\"]\",\n\"\\\"[\"]")),
            ("2", Some("3,\nnums = [1]")),
            ("4", None),
            ("[6]\n[7]", None),
        ];
        assert_eq!(
            split(text).unwrap(),
            expected.map(|(arguments, output)| Example { arguments, output })
        );
    }

    #[test]
    fn no_example_is_passed_over() {
        assert!(split("Input: 1\nOutput: 1\nImput: 2\nOutput: 2").is_err());
        assert!(split("Input: 1\nOutput: 1\nExample 2: Input: 2 Output: 2").is_err());
        assert!(split("- Input: 1\n- Output: 1\nInput: 2\nOutput: 2").is_err());
        assert!(split("Input: \"Output:\"\nOutput: \"Output:\"").is_ok());
        assert_eq!(split("1\nOutput: 1\nInput: 2\nOutput: 2").unwrap().len(), 2);
        let mut examples = split("Input: 1\nInput: 2").unwrap();
        assert!(add_outputs(&mut examples, "1\n2").is_err());
        add_outputs(&mut examples, "Output: 3\nOutput: 4").unwrap();
        assert_eq!(examples[1].output, Some("4"));
    }

    #[test]
    fn only_the_prefix_of_a_list_is_expected() {
        assert_eq!(length_and_prefix("2, nums = [1, 2, _, 7]").unwrap(), "2, [1,2]");
        assert_eq!(length_and_prefix("1，chars = [\",\",_]").unwrap(), "1, [\",\"]");
        assert_eq!(length_and_prefix("0, nums = []").unwrap(), "0, []");
        for other in ["2", "[1,2]", "2, nums = [1]", "1, nums = [1] or so"] {
            assert_eq!(length_and_prefix(other), None, "{other}");
        }
    }
}
