//! Reads the arguments and the expected outputs from what was copied from LeetCode: a statement's
//! examples, or the panel of a failed submission.

use super::labels::{hides_an_output, is_data, sections, Label, Section};
use super::{own_driver, values};
use crate::base::cursor::{Cursor, QUOTES};
use crate::base::files::read_text;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::path::Path;

#[derive(Default)]
struct Example {
    arguments: String,
    /// In a panel, this is the user's own wrong answer.
    output: Option<String>,
    expected: Option<String>,
    is_a_panel: bool,
}

impl Example {
    fn answer(&self) -> Option<&str> {
        self.expected.as_deref().or(self.output.as_deref().filter(|_| !self.is_a_panel))
    }
}

/// One case for each example. If a file holds several, they are `NAME/1`, `NAME/2` and so on.
pub fn unpack(problem: &Problem, case: Case, folder: &Scratch) -> Result<Vec<Case>> {
    let has_own_driver = own_driver(problem).is_some();
    let write = |name: String, text: &str| folder.write(&name, format!("{}\n", text.trim()));
    let stored = case.expected.as_deref().map(|file| stored_answers(&read(file)?, has_own_driver));
    let stored = stored.transpose().map_err(|why| format!("in the expected output, {why}"))?;
    if let Some([only]) = stored.as_deref().filter(|_| has_own_driver) {
        // That driver may read any format, so its input stays as it is.
        return Ok(vec![Case { expected: Some(write("literal".into(), only)?), ..case }]);
    }
    let mut examples = split(&sections(&read(&case.input)?), true)?;
    if let Some(stored) = stored {
        add_answers(&mut examples, stored)?;
    }
    let mut cases = Vec::new();
    for (number, example) in (1..).zip(&examples) {
        let name =
            if examples.len() == 1 { case.name.clone() } else { format!("{}/{number}", case.name) };
        let expected = example.answer().map(|answer| {
            let shortened = length_and_prefix(answer).filter(|_| !has_own_driver);
            write(format!("{number}.out"), shortened.as_deref().unwrap_or(answer))
        });
        let input = write(format!("{number}.in"), &example.arguments)?;
        cases.push(Case { name, input, expected: expected.transpose()? });
    }
    Ok(cases)
}

/// LeetCode's pages hold zero-width spaces, which come along when an example is copied.
fn read(file: &Path) -> Result<String> {
    Ok(read_text(file)?.replace('\u{200b}', ""))
}

/// A `.out` file holds answers alone, so only a `.in` file `needs_inputs`.
fn split(sections: &[Section], needs_inputs: bool) -> Result<Vec<Example>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut is_a_panel = false;
    for (at, section) in sections.iter().enumerate() {
        let later = sections[at + 1..].iter().map(|it| it.label);
        let is_a_value =
            |label: &Label| matches!(label, Label::Input | Label::Output | Label::Expected);
        let unread = |why: &str| Err(format!("line {} {why}", section.number));
        let starts_with_arguments =
            || needs_inputs && later.clone().find(is_a_value) != Some(Label::Input);
        match (section.label, examples.last_mut()) {
            (Label::Start | Label::Input, _) if at > 0 || starts_with_arguments() => {
                let arguments = section.lines.join("\n").trim().into();
                examples.push(Example { arguments, is_a_panel, ..Example::default() });
                is_a_panel = false;
            }
            (Label::Output, Some(last))
                if last.output.is_none() || last.is_a_panel && last.expected.is_none() =>
            {
                // A panel's is not used, and may be cut short or have prints after it.
                let is_used =
                    !last.is_a_panel && later.clone().find(is_a_value) != Some(Label::Expected);
                last.output = Some(if is_used { value_of(section)? } else { String::new() });
            }
            (Label::Expected, Some(last))
                if last.expected.is_none() && sections[at - 1].label != Label::Remark =>
            {
                last.expected = Some(value_of(section)?);
            }
            (Label::Output | Label::Expected, _) if needs_inputs => {
                return unread("has an answer with no `Input` of its own above it");
            }
            (Label::Output, _) => examples.push(Example {
                output: Some(value_of(section)?),
                is_a_panel,
                ..Example::default()
            }),
            (Label::Expected, _) => {
                examples.push(Example { expected: Some(value_of(section)?), ..Example::default() })
            }
            (Label::Stdout | Label::Panel, Some(last))
                if last.output.is_none() && last.expected.is_none() =>
            {
                last.is_a_panel = true
            }
            (Label::Stdout, _) => {}
            (Label::Heading, _)
                if !later
                    .clone()
                    .take_while(|it| *it != Label::Heading)
                    .any(|it| is_a_value(&it)) =>
            {
                return unread("starts an example, but no `Input:` follows it");
            }
            (label, _) => {
                is_a_panel |= label == Label::Panel;
                skip(section, 0, hides_an_output)?;
            }
        }
    }
    Ok(examples)
}

/// The lines up to the one on which the first value ends. Only words may follow it.
fn value_of(section: &Section) -> Result<String> {
    let mut depth = 0;
    let is_last = |line: &&str| {
        // A value may be long, and most stand on one line.
        depth += if section.lines.len() > 1 { open_brackets(line) } else { 0 };
        depth <= 0 && !line.trim().is_empty() && !line.trim_end().ends_with([',', '，', '='])
    };
    let length =
        section.lines.iter().position(is_last).map_or(section.lines.len(), |last| last + 1);
    skip(section, length, |line| hides_an_output(line) || is_data(line))?;
    Ok(section.lines[..length].join("\n").trim().into())
}

/// Passes over a section from its line `first` on, unless that would lose an example.
fn skip(section: &Section, first: usize, is_of_an_example: fn(&str) -> bool) -> Result<()> {
    let mut lines = (section.number..).zip(&section.lines).skip(first);
    let Some((number, line)) = lines.find(|it| is_of_an_example(it.1)) else { return Ok(()) };
    Err(format!(
        "line {number} looks like a part of an example, but the runner cannot read it\n{line:.80}\n\
        Start a line with `Input:` for the arguments, and another with `Output:` for the answer."
    ))
}

/// The answers in a `.out` file. One with no label may have any format if the driver is its own.
fn stored_answers(text: &str, has_own_driver: bool) -> Result<Vec<String>> {
    let sections = sections(text);
    if sections.iter().all(|it| !matches!(it.label, Label::Output | Label::Expected)) {
        return Ok(vec![if has_own_driver {
            sections[0].lines.join("\n")
        } else {
            value_of(&sections[0])?
        }]);
    }
    let examples = split(&sections, false)?;
    let answers: Option<_> = examples.iter().map(|it| it.answer().map(String::from)).collect();
    answers.ok_or_else(|| "the panel has no `Expected`".into())
}

/// Gives the examples the answers of a `.out` file. Those that they have already must agree.
fn add_answers(examples: &mut [Example], stored: Vec<String>) -> Result<()> {
    if stored.len() != examples.len() {
        let (inputs, outputs) = (examples.len(), stored.len());
        return Err(format!(
            "the numbers of inputs and expected outputs differ: {inputs} and {outputs}"
        ));
    }
    let gist = |answer: &str| answer.replace(char::is_whitespace, "");
    for (example, stored) in examples.iter_mut().zip(stored) {
        if example.answer().is_some_and(|own| gist(own) != gist(&stored)) {
            return Err("its `Output:` and its expected output differ".into());
        }
        example.expected = Some(stored);
    }
    Ok(())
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
    let length: usize = cursor.word().parse().ok()?;
    cursor.eat_comma();
    cursor.skip_name();
    let items = values::items(&mut cursor)?;
    cursor.end().ok()?;
    Some(format!("{length}, [{}]", items.get(..length)?.join(",")))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each example as `arguments -> answer`, with `|` between them.
    fn read(text: &str) -> Result<String> {
        let describe = |it: &Example| format!("{} -> {}", it.arguments, it.answer().unwrap_or("?"));
        Ok(Vec::from_iter(split(&sections(text), true)?.iter().map(describe)).join(" | "))
    }

    #[test]
    fn examples_are_cut_out_of_what_surrounds_them() {
        for (text, examples) in [
            (
                "Example 1:\nInput: input = 1\nOutput: [\"]\",\n\"\\\"[\"]\nExplaination: [",
                "input = 1 -> [\"]\",\n\"\\\"[\"]",
            ),
            ("**Input:** 2\n\nOUTPUT :\n\n3,\nnums = [1]\nsee above", "2 -> 3,\nnums = [1]"),
            ("输入：4\n解释：5\n  Input \n[6]\n[7]", "4 -> ? | [6]\n[7] -> ?"),
            ("Input: \"Output:\"\nOutput: \"Output:\"", "\"Output:\" -> \"Output:\""),
            ("1\nOutput: 1\n```\n- **Input 2**: `a = 2`\n> Output 3", "1 -> 1 | a = 2 -> 3"),
            ("Input: 1\nOutput: 1\nExplanation:\nnums = [1]\nOutput [1] is right too.", "1 -> 1"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(examples));
        }
    }

    #[test]
    fn a_panel_gives_its_expected_value_and_never_its_output() {
        for (text, examples) in [
            ("Wrong Answer\n1 / 4 testcases passed\nInput\ninput =\n1\nUse Testcase\nOutput\n2\nExpected\n3", "input =\n1 -> 3"),
            ("输入\n1\n添加到测试用例\n标准输出\ninput: 5\nOutput: 6\n输出\n2\n预期结果\n3", "1 -> 3"),
            ("a = 1\nOutput: [2,...\nView all\nExpected 3\nInput: 4\nOutput: 5", "a = 1 -> 3 | 4 -> 5"),
            ("Wrong Answer\nInput\n1\nOutput\n2", "1 -> ?"),
            ("Input\n1\nUse Testcase\nOutput\n2", "1 -> ?"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(examples));
        }
    }

    #[test]
    fn no_example_is_passed_over() {
        for (rest, line) in [
            ("Imput: 2\nOutput: 2", 4),
            ("Example 2: Input: 2 Output: 2", 3),
            ("Example 2:\nIn: 2\nOut: 2", 3),
            ("Explanation: 1\n<b>Input:</b> 2\n<b>Output:</b> 2", 5),
            ("Note\nSample Input\n2\nSample Output\n2", 6),
            ("Explanation: 1\nExpected: 2", 4),
            ("\na = 2\n2", 4),
        ] {
            let error = read(&format!("Input: 1\nOutput: 1\n{rest}")).unwrap_err();
            assert!(error.starts_with(&format!("line {line} ")), "{rest}: {error}");
        }
        assert!(stored_answers("1\n2", false).is_err());
        assert_eq!(stored_answers("Output: 3\nOutput\n4\nExpected\n5", false).unwrap(), ["3", "5"]);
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
