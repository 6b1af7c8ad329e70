//! Lays out inputs and outputs for a failure's report.

use super::compare::Difference;
use crate::base::counted;
use crate::base::files::trim_end;

pub const SCREEN_WIDTH: usize = 96;
pub const MOST_LINES: usize = 11;
const PANE_WIDTH: usize = 36;
const SAMPLE_LINES: usize = 120;
const SAMPLE_BYTES: usize = 4096;

/// Counted from 0; the column is in characters.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub fn of(text: &[u8], offset: usize) -> Place {
        let (line, start) = count_line_ends(&text[..offset]);
        // The offset may lie inside a character.
        let starts_a_char = |at: &usize| text.get(*at).map_or(true, |byte| byte & 0xc0 != 0x80);
        let end = (start..=offset).rev().find(starts_a_char).unwrap_or(start);
        Place { line, column: String::from_utf8_lossy(&text[start..end]).chars().count() }
    }
}

/// How many line ends a text has, and where its last line starts. The runner is built without
/// optimisation, where this loop is many times faster than an iterator.
fn count_line_ends(text: &[u8]) -> (usize, usize) {
    let (mut count, mut start, mut position) = (0, 0, 0);
    let end = text.len();
    while position < end {
        position += 1;
        if text[position - 1] == b'\n' {
            count += 1;
            start = position;
        }
    }
    (count, start)
}

/// How many lines [`lines`] gives.
fn count_lines(text: &[u8]) -> usize {
    match trim_end(text) {
        [] => 0,
        text => 1 + count_line_ends(text).0,
    }
}

/// The start of a text under a heading.
pub fn section(heading: &str, text: &[u8]) -> String {
    format!("  {heading}:\n{}", excerpt(text, MOST_LINES, SCREEN_WIDTH))
}

/// An input of a sample's size is shown whole, since it often holds many tests.
pub fn input(text: &[u8]) -> String {
    match text.len() <= SAMPLE_BYTES && count_lines(text) <= SAMPLE_LINES {
        true => format!("  input:\n{}", excerpt(text, SAMPLE_LINES, SAMPLE_BYTES)),
        false => section("input", text),
    }
}

/// Names a character near the start of a text that came along from a web page, and cannot be seen.
pub fn invisible_character(whose: &str, text: &[u8]) -> Option<String> {
    let start = String::from_utf8_lossy(&text[..text.len().min(SAMPLE_BYTES)]);
    start.chars().find_map(|c| {
        let name = match c {
            '\u{a0}' | '\u{202f}' => "a no-break space",
            '\u{200b}' | '\u{2060}' | '\u{feff}' => "a zero-width space",
            '\u{3000}' => "a full-width space",
            '\u{ad}' | '\u{2000}'..='\u{200f}' | '\u{2028}'..='\u{202e}' => {
                "an invisible character"
            }
            _ => return None,
        };
        Some(format!("  There is {name} (U+{:04X}) in {whose}. Type that part again.\n", c as u32))
    })
}

pub fn excerpt(text: &[u8], most_lines: usize, width: usize) -> String {
    let mut shown = String::new();
    for line in lines(text).take(most_lines) {
        shown += &format!("    {}\n", window(line, 0, width));
    }
    match count_lines(text).saturating_sub(most_lines) {
        0 => shown,
        more => format!("{shown}    … {}\n", counted(more, "more line")),
    }
}

/// The expected and the real output, around their first difference.
pub fn side_by_side(expected: &[u8], output: &[u8], difference: Option<Difference>) -> String {
    let offsets = difference.unwrap_or(Difference { expected: 0, output: 0 });
    let mut left = Pane::new(expected, offsets.expected);
    let mut right = Pane::new(output, offsets.output);
    let above = left.place.line.min(right.place.line).min(MOST_LINES / 2);
    let rows = left.scroll(above).max(right.scroll(above));

    // Where line breaks are ignored, each pane needs its own line numbers.
    let are_apart = left.place.line != right.place.line;
    let columns = |numbers: [&str; 2], texts: [&str; 2]| {
        let second = if are_apart { format!("{:8}", numbers[1]) } else { String::new() };
        let line = format!("  {:8}{:PANE_WIDTH$} | {second}{}", numbers[0], texts[0], texts[1]);
        format!("{}\n", line.trim_end())
    };
    let mut table = columns(["line"; 2], ["expected", "output"]);
    for row in 0..rows.min(MOST_LINES) {
        let number = |pane: &Pane| (pane.place.line - above + row + 1).to_string();
        table += &columns([&number(&left), &number(&right)], [&left.row(row), &right.row(row)]);
        if difference.is_some() && row == above {
            table += &columns([""; 2], [&left.mark(), &right.mark()]);
        }
    }
    if rows > MOST_LINES {
        table += &format!("  … {}\n", counted(rows - MOST_LINES, "more line"));
    }
    table
}

struct Pane<'a> {
    text: &'a [u8],
    offset: usize,
    place: Place,
    shown: Vec<&'a [u8]>,
}

impl<'a> Pane<'a> {
    fn new(text: &'a [u8], offset: usize) -> Self {
        Pane { text, offset, place: Place::of(text, offset), shown: Vec::new() }
    }

    /// Starts this many lines above the difference, and tells how many lines there are from there.
    fn scroll(&mut self, above: usize) -> usize {
        let mut line_ends = (0..self.offset).rev().filter(|&at| self.text[at] == b'\n');
        let rest = &self.text[line_ends.nth(above).map_or(0, |end| end + 1)..];
        self.shown = lines(rest).take(MOST_LINES).collect();
        count_lines(rest).max(above)
    }

    fn first_column(&self) -> usize {
        match self.place.column {
            column if column < PANE_WIDTH - 2 => 0,
            column => column - PANE_WIDTH / 2,
        }
    }

    fn row(&self, row: usize) -> String {
        match self.shown.get(row) {
            Some(line) => window(line, self.first_column(), PANE_WIDTH),
            None if row == self.shown.len() => "(end of output)".into(),
            None => String::new(),
        }
    }

    fn mark(&self) -> String {
        " ".repeat(self.place.column - self.first_column()) + "^"
    }
}

/// The lines, less the spaces at their ends and the empty lines at the end.
fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    trim_end(text).split_inclusive(|&byte| byte == b'\n').map(trim_end)
}

/// At most `width` characters from `left` on, with `…` where cut and `�` for control characters.
fn window(line: &[u8], left: usize, width: usize) -> String {
    const MOST_BYTES_PER_CHAR: usize = 4;
    let reach = line.len().min(MOST_BYTES_PER_CHAR * (left + width + 1));
    let text = String::from_utf8_lossy(&line[..reach]);
    let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
    let mut shown: Vec<char> = text.chars().skip(left).take(width + 1).map(visible).collect();
    if shown.len() > width {
        shown.splice(width - 1.., ['…']);
    }
    if left > 0 && !shown.is_empty() {
        shown[0] = '…';
    }
    shown.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::compare::Rules;

    /// The table's rows, with each run of spaces as one.
    fn table(expected: &str, output: &str) -> Vec<String> {
        let [expected, output] = [expected, output].map(str::as_bytes);
        let table = side_by_side(expected, output, Rules::EXACT.first_difference(expected, output));
        let squeeze = |row: &str| row.split_whitespace().collect::<Vec<_>>().join(" ");
        table.lines().skip(1).map(squeeze).collect()
    }

    #[test]
    fn a_late_difference_is_shown_with_the_lines_around_it() {
        let expected: String = (1..=30).map(|number| format!("n{number}\n")).collect();
        let rows = table(&expected, &expected.replace("n20", "x"));
        assert_eq!(rows[0], "15 n15 | n15");
        assert_eq!(rows[5..7], ["20 n20 | x", "^ | ^"]);
        assert_eq!(rows[11..], ["25 n25 | n25", "… 5 more lines"]);
        assert_eq!(table("a\nb\n", ""), ["1 a | (end of output)", "^ | ^", "2 b |"]);
    }

    #[test]
    fn a_long_line_is_cut_around_its_difference() {
        let line = |middle| format!("{}{middle}{}", "é".repeat(100), "z".repeat(100));
        let pane = |middle| format!("…{}{middle}{}…", "é".repeat(17), "z".repeat(16));
        assert_eq!(table(&line('à'), &line('á'))[0], format!("1 {} | {}", pane('à'), pane('á')));
        for column in 30..40 {
            let text = "a".repeat(column) + &"b".repeat(9);
            let pane = Pane::new(text.as_bytes(), column);
            let shown = window(text.as_bytes(), pane.first_column(), PANE_WIDTH);
            assert_eq!(shown.chars().position(|c| c == 'b'), Some(pane.mark().len() - 1));
        }
        assert_eq!(Place::of("é\néà".as_bytes(), 6).column, 1);
    }

    #[test]
    fn an_excerpt_counts_what_it_leaves_out() {
        assert_eq!(
            excerpt(b"a\x1bc \r\nabcd\nc\nd\n\n", 2, 3),
            "    a\u{fffd}c\n    ab…\n    … 2 more lines\n"
        );
    }
}
