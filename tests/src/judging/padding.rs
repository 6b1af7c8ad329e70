//! BOJ's rule for the spaces at the end of a line: they may differ from the expected ones by one.

use super::compare::{line_end, skip_line_ends, Difference};
use super::diff::{side_by_side, Place};
use crate::base::counted;
use crate::base::files::trim_end;

const FORGIVEN_SPACES: usize = 1;
const SHOWN_SPACE: &str = "·";

const TOO_MANY: &str = "If the statement's sample has these spaces, copy it by hand, since \
    Competitive Companion removes them.\nIf the sample does not have them, remove them, for example with `trim_end()`.";
const TOO_FEW: &str = "If the statement's sample has these spaces, print them too.\n\
    If the sample does not have them, remove them from the expected output.";

/// The first line that breaks the rule.
pub struct WrongPadding<'a> {
    expected: Padding<'a>,
    output: Padding<'a>,
}

/// The spaces at the end of one line of a text.
struct Padding<'a> {
    text: &'a [u8],
    start: usize,
    spaces: usize,
}

/// The texts must already match by `Lines`, so that they differ only at the ends of their lines.
pub fn find_wrong<'a>(expected: &'a [u8], output: &'a [u8]) -> Option<WrongPadding<'a>> {
    // White space at the end of the whole output never counts.
    let (expected, output) = (trim_end(expected), trim_end(output));
    let end = skip_line_ends(expected, output, FORGIVEN_SPACES);
    let expected = Padding::around(expected, end.expected)?;
    let output = Padding::around(output, end.output)?;
    Some(WrongPadding { expected, output })
}

impl WrongPadding<'_> {
    /// Completes the sentence "the paste ...".
    pub fn reason(&self) -> String {
        let WrongPadding { expected, output } = self;
        let line = Place::of(output.text, output.start).line + 1;
        let (amount, advice) =
            if output.spaces > expected.spaces { ("many", TOO_MANY) } else { ("few", TOO_FEW) };
        format!(
            "prints too {amount} spaces at the end of line {line}\n\
            That line has {} at its end, and the expected one has {}. They may differ only by one.\n\
            {advice}",
            counted(output.spaces, "space"),
            expected.spaces
        )
    }

    pub fn diff(&self) -> String {
        let WrongPadding { expected, output } = self;
        let shared = SHOWN_SPACE.len() * expected.spaces.min(output.spaces);
        let mark = Difference { expected: expected.start + shared, output: output.start + shared };
        let table = side_by_side(&expected.made_visible(), &output.made_visible(), Some(mark));
        format!("{table}  In the marked line, each {SHOWN_SPACE} stands for a space.\n")
    }
}

impl<'a> Padding<'a> {
    /// `None` if this offset is not at the end of a line, as at the end of the text.
    fn around(text: &'a [u8], offset: usize) -> Option<Self> {
        let last = text[..offset].iter().rposition(|byte| !b" \t\r".contains(byte));
        let start = last.map_or(0, |last| last + 1);
        Some(Padding { text, start, spaces: line_end(text, start)?.spaces })
    }

    /// The whole text. The spaces themselves stay, since a diff does not show them.
    fn made_visible(&self) -> Vec<u8> {
        let (before, after) = self.text.split_at(self.start);
        [before, SHOWN_SPACE.repeat(self.spaces).as_bytes(), after].concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_agrees_with_counting_the_spaces_in_each_line() {
        let mut random = Random::new(1);
        let spaces = |text: &str| -> Vec<usize> {
            text.trim_end().lines().map(|line| line.len() - line.trim_end().len()).collect()
        };
        let mut refused = 0;
        for round in 0..3000 {
            let lines: Vec<&str> =
                (0..1 + round % 5).map(|_| random.pick(&["", "a", " a  b"])).collect();
            let mut text = || {
                let ends = ["", "", " ", "  ", " \t", "   ", "\r", " \r", "  \r"];
                let more = vec![""; random.below(3)];
                let padded = lines.iter().chain(&more).map(|&it| [it, random.pick(&ends)].concat());
                padded.collect::<Vec<_>>().join("\n")
            };
            let (expected, output) = (text(), text());
            let mut pairs = spaces(&expected).into_iter().zip(spaces(&output)).enumerate();
            let plain = pairs.find(|(_, (wanted, found))| wanted.abs_diff(*found) > 1);
            let fast = find_wrong(expected.as_bytes(), output.as_bytes()).map(|wrong| {
                let line = Place::of(wrong.output.text, wrong.output.start).line;
                (line, (wrong.expected.spaces, wrong.output.spaces))
            });
            assert_eq!(fast, plain, "{expected:?} and {output:?}");
            refused += usize::from(plain.is_some());
        }
        assert!((500..2500).contains(&refused));
    }
}
