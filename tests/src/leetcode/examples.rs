//! Reads the arguments and the expected outputs from what was copied from LeetCode: a statement's
//! examples, the test-case box, or the panel of a failed submission.

use super::labels::{
    hides_an_output, is_data, length_of_value, may_be_an_answer, sections, Label, Section,
};
use super::{own_driver, test_case_box, values};
use crate::base::cursor::Cursor;
use crate::base::files::read_text;
use crate::base::scratch::Scratch;
use crate::base::Result;
use crate::problem::cases::Case;
use crate::problem::Problem;
use std::path::Path;

struct Example {
    line: usize,
    arguments: Option<String>,
    answer: Option<String>,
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
    let input = read(&case.input)?;
    let mut examples = split(&input)?;
    if !has_own_driver {
        let answers = stored.as_ref().map(Vec::len);
        if let Some(cases) = test_case_box::split(problem, &input, answers)? {
            let example = |arguments| Example { line: 1, arguments: Some(arguments), answer: None };
            examples = cases.into_iter().map(example).collect();
        }
    }
    if let Some(stored) = stored {
        add_answers(&mut examples, stored)?;
    }
    let mut cases = Vec::new();
    for (number, example) in (1..).zip(&examples) {
        let Some(arguments) = &example.arguments else {
            return Err(format!(
                "line {} is part of an example that has no `Input:`",
                example.line
            ));
        };
        let suffix = if examples.len() == 1 { String::new() } else { format!("/{number}") };
        let name = format!("{}{suffix}", case.name);
        let expected = example.answer.as_deref().map(|answer| {
            let shortened = length_and_prefix(answer).filter(|_| !has_own_driver);
            write(format!("{number}.out"), shortened.as_deref().unwrap_or(answer))
        });
        let input = write(format!("{number}.in"), arguments)?;
        cases.push(Case { name, input, expected: expected.transpose()?, ..case.clone() });
    }
    Ok(cases)
}

/// LeetCode's pages hold zero-width spaces, which come along when an example is copied.
fn read(file: &Path) -> Result<String> {
    Ok(read_text(file)?.replace('\u{200b}', ""))
}

fn split(text: &str) -> Result<Vec<Example>> {
    let mut groups: Vec<Vec<Section>> = Vec::new();
    for section in sections(text) {
        match groups.last_mut() {
            Some(group) if belongs_to(group, section.label) => group.push(section),
            _ => groups.push(vec![section]),
        }
    }
    groups.iter().map(|group| example_of(group)).collect()
}

/// Whether a section with this label is part of the same example as the sections before it.
fn belongs_to(earlier: &[Section], label: Label) -> bool {
    let has = |label| earlier.iter().any(|section| section.label == label);
    let has_an_answer = has(Label::Output) || has(Label::Expected);
    match label {
        Label::Heading => !has(Label::Heading) && !has(Label::Input) && !has_an_answer,
        Label::Input => !has(Label::Input) && !has_an_answer,
        Label::Panel => !has_an_answer,
        // The user's code may have printed another.
        Label::Output => !has_an_answer || (has(Label::Stdout) && !has(Label::Expected)),
        Label::Expected => {
            !has(Label::Expected) && earlier[earlier.len() - 1].label != Label::Remark
        }
        Label::Start | Label::Stdout | Label::Remark => true,
    }
}

fn example_of(sections: &[Section]) -> Result<Example> {
    let find = |label| sections.iter().find(|section| section.label == label);
    let input = find(Label::Input).or(find(Label::Start));
    for section in sections.iter().filter(|it| Some(it.label) != input.map(|input| input.label)) {
        if !matches!(section.label, Label::Output | Label::Expected | Label::Stdout) {
            skip(section, 0, hides_an_output)?;
        }
    }
    // In the panel of a submission, `Output` is the user's own wrong answer.
    let is_a_panel =
        [Label::Panel, Label::Stdout, Label::Expected].into_iter().any(|it| find(it).is_some());
    let answer = find(if is_a_panel { Label::Expected } else { Label::Output });
    // `Use Testcase` may stand above the arguments.
    let text_of = |section: &Section| section.lines.join("\n").trim().to_owned();
    let below_button = sections.iter().rfind(|it| it.label == Label::Panel).map(text_of);
    let arguments =
        input.map(text_of).map(|it| if it.is_empty() { below_button.unwrap_or(it) } else { it });
    Ok(Example { line: sections[0].number, arguments, answer: answer.map(value_of).transpose()? })
}

/// The first value of a section. Only words may follow it.
fn value_of(section: &Section) -> Result<String> {
    let length = length_of_value(&section.lines);
    skip(section, length, may_be_an_answer)?;
    Ok(section.lines[..length].join("\n").trim().into())
}

/// The values that start a section, each on a line of its own. Only words may follow them.
fn values_of(section: &Section) -> Result<Vec<String>> {
    let mut values = Vec::new();
    let mut rest = &section.lines[..];
    loop {
        let (value, after) = rest.split_at(length_of_value(rest));
        values.push(value.join("\n").trim().into());
        rest = after;
        if !rest.iter().find(|line| !line.trim().is_empty()).is_some_and(|line| is_data(line)) {
            skip(section, section.lines.len() - rest.len(), may_be_an_answer)?;
            return Ok(values);
        }
    }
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
    if sections.iter().any(|it| matches!(it.label, Label::Output | Label::Expected)) {
        let answers: Option<_> = split(text)?.into_iter().map(|example| example.answer).collect();
        return answers.ok_or_else(|| "an example has no answer, or a panel no `Expected`".into());
    }
    if has_own_driver {
        return Ok(vec![sections[0].lines.join("\n")]);
    }
    values_of(&sections[0])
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
        if example.answer.replace(stored.clone()).is_some_and(|own| gist(&own) != gist(&stored)) {
            return Err("its `Output:` and its expected output differ".into());
        }
    }
    Ok(())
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
        let mut examples = Vec::new();
        for Example { line, arguments, answer } in split(text)? {
            let arguments = arguments.ok_or(format!("line {line} has no input"))?;
            examples.push(format!("{arguments} -> {}", answer.as_deref().unwrap_or("?")));
        }
        Ok(examples.join(" | "))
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
            ("Input: 1\nOutput: 1\nExplanation: It has this output: 1\nexpected: [1]", "1 -> 1"),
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
            ("Input\n1\nStdout\ninput\noutput: 4\nexpected: 5\nOutput\n2\nExpected\n3", "1 -> 3"),
            ("Input: 1\nOutput: 2\nStdout: x\nExpected: 3\nInput: 4\nExpected: 5", "1 -> 3 | 4 -> 5"),
            ("Input: 1\nExpected: 3\nStdout: x\nInput: 4\nExpected: 5", "1 -> 3 | 4 -> 5"),
            ("Last Executed Input\nUse Testcase\n1", "1 -> ?"),
            ("Wrong Answer\nInput\n1\nOutput\n2", "1 -> ?"),
            ("Input\n1\nUse Testcase\nOutput\n2", "1 -> ?"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(examples));
        }
    }

    #[test]
    fn no_example_is_passed_over() {
        for (rest, line) in [
            ("Imput: 2\nOutput: 2", 3),
            ("Example 2: Input: 2 Output: 2", 3),
            ("Example 2:\nIn: 2\nOut: 2", 3),
            ("Explanation: 1\n<b>Input:</b> 2\n<b>Output:</b> 2", 5),
            ("Note\nSample Input\n2\nSample Output\n2", 6),
            ("Explanation: 1\nExpected: 2", 4),
            ("\na = 2\n2", 4),
            ("a = 2 -> 2", 3),
            ("Expeced: 2", 3),
            ("Right answer: 2", 3),
            ("预期输出 2", 3),
            ("Explanation: 1\ninput = 2\noutput = 2", 5),
        ] {
            let error = read(&format!("Input: 1\nOutput: 1\n{rest}")).unwrap_err();
            assert!(error.starts_with(&format!("line {line} ")), "{rest}: {error}");
        }
        assert!(stored_answers("1\n2\nAnswer: 3", false).is_err());
        assert_eq!(stored_answers("1\n\n[2,\n3]\nSee above", false).unwrap(), ["1", "[2,\n3]"]);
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
