//! Compares outputs. It ignores CRLF, blanks at line ends and blank lines at the end; no more.

/// Counted from 0; the column is in characters.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Difference {
    pub line: usize,
    pub column: usize,
}

/// The lines that count.
pub fn lines(output: &[u8]) -> Vec<&[u8]> {
    let kept = |line: &[u8]| {
        line.iter().rposition(|byte| !b" \t\r".contains(byte)).map_or(0, |last| last + 1)
    };
    let mut lines: Vec<_> =
        output.split(|&byte| byte == b'\n').map(|line| &line[..kept(line)]).collect();
    while lines.last().is_some_and(|line| line.is_empty()) {
        lines.pop();
    }
    lines
}

pub fn first_difference(expected: &[u8], actual: &[u8]) -> Option<Difference> {
    let (expected, actual) = (lines(expected), lines(actual));
    let line = (0..expected.len().max(actual.len())).find(|&i| expected.get(i) != actual.get(i))?;
    let [expected, actual] = [&expected, &actual]
        .map(|lines| String::from_utf8_lossy(lines.get(line).copied().unwrap_or_default()));
    let column = expected.chars().zip(actual.chars()).take_while(|(a, b)| a == b).count();
    Some(Difference { line, column })
}

#[test]
fn only_line_ends_and_trailing_blanks_are_ignored() {
    let differs = |actual: &str| {
        first_difference(b"a b\n\nc\n", actual.as_bytes()).map(|at| (at.line, at.column))
    };
    for same in ["a b\n\nc", "a b \t\r\n\r\nc\r\n", "a b\n \nc\n\n \n"] {
        assert_eq!(differs(same), None, "{same:?}");
    }
    assert_eq!(differs(" a b\n\nc\n"), Some((0, 0)));
    assert_eq!(differs("a  b\n\nc\n"), Some((0, 2)));
    assert_eq!(differs("a b\nc\n"), Some((1, 0)));
    assert_eq!(differs("a b\n\nC\n"), Some((2, 0)));
    assert_eq!(differs("a b\n\nc\nd\n"), Some((3, 0)));
    assert_eq!(differs("\na b\n\nc\n"), Some((0, 0)));
    assert_eq!(differs(""), Some((0, 0)));
}
