//! Compares an output with the expected one.

use crate::base::files::is_white_space;
use crate::base::reals::are_near;
use crate::leetcode::values;
use crate::problem::sites::Comparison;
use std::str;

/// The tolerances that statements ask for, tightest first.
const USUAL_TOLERANCES: [f64; 5] = [1e-9, 1e-6, 1e-4, 1e-3, 1e-2];

#[derive(Clone, Copy)]
pub struct Rules {
    pub comparison: Comparison,
    /// Absolute or relative.
    pub tolerance: Option<f64>,
}

/// Byte offsets in the two texts.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Difference {
    pub expected: usize,
    pub output: usize,
}

impl Rules {
    pub const EXACT: Rules = Rules { comparison: Comparison::Lines, tolerance: None };

    pub fn first_difference(self, expected: &[u8], output: &[u8]) -> Option<Difference> {
        let Comparison::Literals(order) = self.comparison else {
            return self.difference_in_words(expected, output);
        };
        // This is quick, and it is all that can be said of a text that is no literal.
        let in_text = Rules::EXACT.difference_in_words(expected, output)?;
        let texts = str::from_utf8(expected).ok().zip(str::from_utf8(output).ok());
        match texts.map(|(expected, output)| {
            values::first_difference(expected, output, order, self.tolerance)
        }) {
            Some(Ok(offsets)) => offsets.map(|(expected, output)| Difference { expected, output }),
            _ => Some(in_text),
        }
    }

    fn difference_in_words(self, expected: &[u8], output: &[u8]) -> Option<Difference> {
        let start = skip_same_lines(expected, output);
        let mut left = Words { text: expected, position: start.expected };
        let mut right = Words { text: output, position: start.output };
        loop {
            let (wanted, found) = (left.next(), right.next());
            if wanted.word.is_empty() && found.word.is_empty() {
                return None;
            }
            if !self.gaps_match(&wanted, &found) || !self.words_match(wanted.word, found.word) {
                return Some(self.locate(&wanted, &found));
            }
        }
    }

    /// Whether the texts would match but for `-0` in the place of `0`, or the reverse. It reads
    /// them only from their `first` difference on.
    pub fn differ_only_in_minus_zeros(
        self,
        mut expected: &[u8],
        mut output: &[u8],
        first: Difference,
    ) -> bool {
        let mut next = Some(first);
        while let Some(at) = next {
            let in_expected = has_minus_zero(expected, at.expected);
            let in_output = has_minus_zero(output, at.output);
            if in_expected == in_output {
                return false;
            }
            expected = &expected[at.expected + usize::from(in_expected)..];
            output = &output[at.output + usize::from(in_output)..];
            next = self.first_difference(expected, output);
        }
        true
    }

    /// The strictest rules under which these outputs would match.
    pub fn looser_that_pass(self, expected: &[u8], output: &[u8]) -> Option<Rules> {
        let is_of_literals = self.comparison.is_of_literals();
        let start = match is_of_literals {
            true => Difference { expected: 0, output: 0 },
            false => skip_same_lines(expected, output),
        };
        let (expected, output) = (&expected[start.expected..], &output[start.output..]);
        let mut comparisons = vec![self.comparison];
        comparisons.extend(Comparison::NAMED.map(|(_, comparison)| comparison));
        comparisons.retain(|it| it.is_of_literals() == is_of_literals);
        let looser = USUAL_TOLERANCES.map(Some).into_iter();
        let looser = looser.filter(|&it| it > self.tolerance && !is_of_literals);
        let with =
            |tolerance| comparisons.iter().map(move |&comparison| Rules { comparison, tolerance });
        let mut all = [self.tolerance].into_iter().chain(looser).flat_map(with);
        all.find(|rules| rules.first_difference(expected, output).is_none())
    }

    /// The settings that would turn `current` into these rules.
    pub fn as_settings(self, current: Rules) -> String {
        let is_new = |it: &(_, Comparison)| it.1 == self.comparison && it.1 != current.comparison;
        let compare = Comparison::NAMED.into_iter().find(is_new);
        let tolerance = self.tolerance.filter(|_| self.tolerance != current.tolerance);
        let mut settings = Vec::from_iter(compare.map(|(name, _)| format!("`compare = {name:?}`")));
        settings.extend(tolerance.map(|tolerance| format!("`tolerance = {tolerance:e}`")));
        settings.join(" and ")
    }

    fn gaps_match(self, wanted: &Piece, found: &Piece) -> bool {
        match self.comparison {
            _ if wanted.gap == found.gap => true,
            Comparison::Lines | Comparison::Literals(_) => {
                wanted.line_ends() == found.line_ends() && wanted.indent() == found.indent()
            }
            Comparison::TokensByLine => {
                wanted.start == 0 || (wanted.line_ends() > 0) == (found.line_ends() > 0)
            }
            Comparison::Tokens | Comparison::AnyCase => true,
        }
    }

    fn words_match(self, wanted: &[u8], found: &[u8]) -> bool {
        wanted == found
            || (self.comparison == Comparison::AnyCase && wanted.eq_ignore_ascii_case(found))
            || self.tolerance.is_some_and(|error| are_near(wanted, found, error, error))
    }

    /// The first characters that differ, past the white space that does not count.
    fn locate(self, wanted: &Piece, found: &Piece) -> Difference {
        let shared_lines = wanted.line_ends().min(found.line_ends());
        let start = |piece: &Piece| match self.gaps_match(wanted, found) {
            true => piece.gap.len(),
            false => piece.after_line_ends(shared_lines),
        };
        let (in_wanted, in_found) = (start(wanted), start(found));
        let same = common_prefix(&wanted.both[in_wanted..], &found.both[in_found..]);
        Difference {
            expected: wanted.start + in_wanted + same,
            output: found.start + in_found + same,
        }
    }
}

/// Whether a number like `-0` or `-0.00` starts at this offset.
fn has_minus_zero(text: &[u8], position: usize) -> bool {
    let (before, after) = text.split_at(position);
    let Some(rest) = after.strip_prefix(b"-0") else { return false };
    let ends_there = match rest {
        [] => true,
        [b'.', decimals @ ..] => {
            !decimals.iter().find(|&&byte| byte != b'0').is_some_and(u8::is_ascii_digit)
        }
        // `-0:30` and `-0,5` are not zero.
        [next, ..] => is_white_space(*next),
    };
    ends_there && !before.last().is_some_and(u8::is_ascii_alphanumeric)
}

/// Whether the gaps between the words differ only in a line break for a space, or the reverse.
pub fn swaps_spaces_and_line_breaks(expected: &[u8], output: &[u8]) -> bool {
    let start = skip_same_lines(expected, output);
    let mut left = Words { text: expected, position: start.expected };
    let mut right = Words { text: output, position: start.output };
    let is_single =
        |piece: &Piece| piece.gap == b" " || (piece.line_ends() == 1 && piece.indent().is_empty());
    loop {
        let (wanted, found) = (left.next(), right.next());
        if wanted.word.is_empty() {
            return true;
        }
        let is_swapped = wanted.start > 0 && is_single(&wanted) && is_single(&found);
        if !is_swapped && !Rules::EXACT.gaps_match(&wanted, &found) {
            return false;
        }
    }
}

/// The start of the last word up to which the texts differ only in spaces at the ends of lines.
/// No comparison minds those, and skipping them spares most of the work.
fn skip_same_lines(expected: &[u8], output: &[u8]) -> Difference {
    let end = skip_line_ends(expected, output, usize::MAX);
    Difference {
        expected: start_of_last_word(&expected[..end.expected]),
        output: start_of_last_word(&output[..end.output]),
    }
}

/// How far the texts are the same, apart from up to `most_spaces` at the end of each line. The
/// runner is built without optimisation, so this loop makes as few calls as it can.
pub fn skip_line_ends(expected: &[u8], output: &[u8], most_spaces: usize) -> Difference {
    let same = common_prefix(expected, output);
    let (mut left, mut right) = (same, same);
    let (left_end, right_end) = (expected.len(), output.len());
    loop {
        while left < left_end && right < right_end && expected[left] == output[right] {
            left += 1;
            right += 1;
        }
        match (line_end(expected, left), line_end(output, right)) {
            (Some(wanted), Some(found)) if wanted.spaces.abs_diff(found.spaces) <= most_spaces => {
                (left, right) = (wanted.next_line, found.next_line);
            }
            _ => return Difference { expected: left, output: right },
        }
    }
}

pub struct LineEnd {
    /// A tab counts as one.
    pub spaces: usize,
    next_line: usize,
}

/// The rest of a line, if it holds only white space.
pub fn line_end(text: &[u8], mut position: usize) -> Option<LineEnd> {
    let mut spaces = 0;
    while position < text.len() {
        match text[position] {
            b'\n' => return Some(LineEnd { spaces, next_line: position + 1 }),
            b' ' | b'\t' => spaces += 1,
            b'\r' => {}
            _ => break,
        }
        position += 1;
    }
    None
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    const BLOCK: usize = 4096;
    let blocks = a.chunks_exact(BLOCK).zip(b.chunks_exact(BLOCK));
    let start = BLOCK * blocks.take_while(|(a, b)| a == b).count();
    start + a[start..].iter().zip(&b[start..]).take_while(|(a, b)| a == b).count()
}

/// 0 if there is none.
fn start_of_last_word(text: &[u8]) -> usize {
    let last = text.iter().rposition(|&byte| !is_white_space(byte)).unwrap_or(0);
    text[..last].iter().rposition(|&byte| is_white_space(byte)).map_or(0, |gap| gap + 1)
}

/// A word with the white space before it. At the end of the text, the word is empty.
struct Piece<'a> {
    start: usize,
    gap: &'a [u8],
    word: &'a [u8],
    both: &'a [u8],
}

impl Piece<'_> {
    fn line_ends(&self) -> usize {
        self.gap.iter().filter(|&&byte| byte == b'\n').count()
    }

    /// The spaces on the word's own line.
    fn indent(&self) -> &[u8] {
        &self.gap[self.after_line_ends(usize::MAX)..]
    }

    fn after_line_ends(&self, count: usize) -> usize {
        let lines = self.gap.split_inclusive(|&byte| byte == b'\n');
        lines.take(count).filter(|line| line.ends_with(b"\n")).map(<[u8]>::len).sum()
    }
}

struct Words<'a> {
    text: &'a [u8],
    position: usize,
}

impl<'a> Words<'a> {
    fn next(&mut self) -> Piece<'a> {
        let start = self.position;
        let gap = self.take_run(true);
        let word = self.take_run(false);
        Piece { start, gap, word, both: &self.text[start..self.position] }
    }

    fn take_run(&mut self, is_a_gap: bool) -> &'a [u8] {
        let start = self.position;
        while self.position < self.text.len()
            && is_white_space(self.text[self.position]) == is_a_gap
        {
            self.position += 1;
        }
        &self.text[start..self.position]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::sites::Order;
    use crate::random::Random;
    use Comparison::{AnyCase, Lines, Literals, Tokens, TokensByLine};

    fn matches(
        comparison: Comparison,
        tolerance: Option<f64>,
        expected: &str,
        output: &str,
    ) -> bool {
        let rules = Rules { comparison, tolerance };
        rules.first_difference(expected.as_bytes(), output.as_bytes()).is_none()
    }

    /// What counts of a text, worked out the plain way.
    fn essence(comparison: Comparison, text: &str) -> Vec<String> {
        let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
        match comparison {
            Lines => text.trim_end().split('\n').map(|line| line.trim_end().into()).collect(),
            TokensByLine => text.split('\n').map(words).filter(|line| !line.is_empty()).collect(),
            Tokens => vec![words(text)],
            _ => vec![words(text).to_lowercase()],
        }
    }

    #[test]
    fn each_comparison_agrees_with_the_plain_way() {
        let mut random = Random::new(1);
        let pieces = ["a", "A", "b", " ", " ", "\t", "\n", "\n", "\r\n", ""];
        for round in 0..3000 {
            let start =
                if round % 100 == 0 { "ab \n".repeat(1020 + round / 100) } else { String::new() };
            let mut text: Vec<&str> = (0..1 + round % 8).map(|_| random.pick(&pieces)).collect();
            let expected = start.clone() + &text.concat();
            let changed = random.below(text.len());
            text[changed] = random.pick(&pieces);
            let output = start + &text.concat();
            for comparison in [Lines, TokensByLine, Tokens, AnyCase] {
                let same = essence(comparison, &expected) == essence(comparison, &output);
                let verdict = matches(comparison, None, &expected, &output);
                assert_eq!(verdict, same, "{comparison:?}: {expected:?} and {output:?}");
            }
        }
    }

    #[test]
    fn a_tolerance_is_absolute_or_relative_and_only_for_reals() {
        let is_near = |(expected, output)| matches(Lines, Some(0.25), expected, output);
        for pair in
            [("0.5", "0.75"), ("-8.0", "-10"), ("8", "6.0"), ("a 1e0", "a 1.1"), ("0", "-0")]
        {
            assert!(is_near(pair), "{pair:?}");
        }
        for pair in [
            ("0.5", "0.76"),
            ("0.5", "0.2"),
            ("-8.0", "-10.1"),
            ("100", "101"),
            ("0", "1"),
            ("1", "0"),
        ] {
            assert!(!is_near(pair), "{pair:?}");
        }
        for pair in [
            ("0.5", "NaN"),
            ("inf", "1.0"),
            ("1.0", "inf"),
            ("a", "A"),
            ("1.0", "1.0 1"),
            ("1.0", ""),
        ] {
            assert!(!is_near(pair), "{pair:?}");
        }
        assert!(!matches(Tokens, None, "1.0", "1.00"));
        assert!(!matches(Tokens, None, "0", "-0"));
    }

    #[test]
    fn one_unit_in_the_last_decimal_is_within_the_tolerance() {
        let decimal = |units: u32| format!("{}.{:06}", units / 1_000_000, units % 1_000_000);
        for units in (0..1_000_000).step_by(601).chain([7812]) {
            let is_near = |a, b| matches(Lines, Some(1e-6), &decimal(a), &decimal(b));
            assert!(is_near(units, units + 1) && is_near(units + 1, units), "{units}");
            assert!(!is_near(units, units + 2), "{units}");
        }
        assert!(matches(Lines, Some(1e-6), "1000.0", "1000.0009"));
        assert!(matches(Literals(Order::Same), None, "0.00782", "0.00781"));
    }

    #[test]
    fn a_minus_zero_is_told_from_every_other_difference() {
        for (expected, output, is_the_only_one) in [
            ("0", "-0\n", true),
            ("1 0.00 \r\n0.00\r\n-0.00", "1 -0.00\n-0.00\n0.00\n", true),
            ("(0.00, 1) x=0.0%", "(-0.00, 1) x=-0.0%", true),
            ("0:30", "-0:30", false),
            ("0 1", "-0 2", false),
            ("1 0", "2 -0", false),
            ("0", "-0.0", false),
            ("0.01", "-0.01", false),
            ("1-0", "10", false),
            ("0", "-0 -0", false),
            ("0 0", "-0\n-0", false),
        ] {
            let [expected, output] = [expected, output].map(str::as_bytes);
            let first = Rules::EXACT.first_difference(expected, output).unwrap();
            let found = Rules::EXACT.differ_only_in_minus_zeros(expected, output, first);
            assert_eq!(found, is_the_only_one, "{expected:?} and {output:?}");
        }
    }

    #[test]
    fn literals_compare_by_value() {
        let same = |(expected, output)| matches(Literals(Order::Same), None, expected, output);
        for pair in
            [("[1, 2]", "[1,2]"), ("\"\\u0061\"", "\"a\""), ("[0.33333,2]", "[0.333339,2.0]")]
        {
            assert!(same(pair), "{pair:?}");
        }
        for pair in [
            ("\"a b\"", "\"a  b\""),
            ("\"a 1.0 b\"", "\"a 1.00 b\""),
            ("[1]", "[1,2]"),
            ("[1]", "[[1]]"),
        ] {
            assert!(!same(pair), "{pair:?}");
        }
        for pair in [
            ("1", "1 1"),
            ("1.00000", "1.00002"),
            ("100.5", "100.5001"),
            ("1.0", "NaN"),
            ("[]", "{}"),
        ] {
            assert!(!same(pair), "{pair:?}");
        }
    }

    #[test]
    fn the_difference_is_at_the_first_character_that_counts() {
        for (comparison, expected, output, offsets) in [
            (Lines, "a \nbc", "a\nbd", (4, 3)),
            (Lines, "a \n b", "a\n  b", (4, 3)),
            (Lines, "a\nb", "a \n\nb", (2, 3)),
            (Literals(Order::Same), "[1.00000, 2]", "[1.0,3]", (10, 5)),
            (Tokens, "a bc", "a\n\n bd", (3, 5)),
        ] {
            let rules = Rules { comparison, tolerance: None };
            let at = rules.first_difference(expected.as_bytes(), output.as_bytes()).unwrap();
            assert_eq!((at.expected, at.output), offsets, "{expected:?} and {output:?}");
        }
    }

    #[test]
    fn a_near_miss_names_the_strictest_settings_that_pass() {
        let hint = |tolerance, output: &str| {
            let rules = Rules { comparison: Lines, tolerance };
            rules.looser_that_pass(b"a 0.5", output.as_bytes()).map(|it| it.as_settings(rules))
        };
        assert_eq!(hint(None, "a\n0.5").unwrap(), "`compare = \"tokens\"`");
        assert_eq!(hint(None, "a 0.5000001").unwrap(), "`tolerance = 1e-6`");
        assert_eq!(
            hint(None, "A 0.50").unwrap(),
            "`compare = \"any-case\"` and `tolerance = 1e-9`"
        );
        assert_eq!(hint(Some(1e-6), "A 0.50").unwrap(), "`compare = \"any-case\"`");
        assert_eq!(hint(None, "a 0.6"), None);
    }
}
