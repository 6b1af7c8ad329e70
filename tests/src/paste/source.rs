//! A text put together from several files, which remembers where each line came from.

use std::ops::Range;

/// What the compiler is told that the file is called.
pub const FILE_NAME: &str = "Main.rs";

/// The file of the lines that the user cannot see, and whose numbers would only mislead.
pub const HIDDEN: &str = "(hidden driver)";

#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub file: String,
    number: usize,
}

#[derive(Clone, Default)]
pub struct Source {
    pub lines: Vec<Line>,
}

/// Replaces some bytes of a text with a text that has no line end.
pub struct Edit {
    pub range: Range<usize>,
    pub replacement: String,
}

impl Edit {
    pub fn new(range: Range<usize>, replacement: impl Into<String>) -> Edit {
        Edit { range, replacement: replacement.into() }
    }
}

impl Source {
    /// Adds lines that stand in `file` from line `first` on.
    pub fn push(&mut self, text: &str, file: &str, first: usize) {
        for (number, text) in (first..).zip(text.split_terminator('\n')) {
            self.lines.push(Line { text: text.into(), file: file.into(), number });
        }
    }

    pub fn append(&mut self, other: Source) {
        self.lines.extend(other.lines);
    }

    /// Puts other lines at this offset of the text. The line there is split in two.
    pub fn insert(&mut self, offset: usize, other: Source) {
        let text = self.text();
        let line = text[..offset].matches('\n').count();
        let column = offset - text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let rest =
            Line { text: self.lines[line].text.split_off(column), ..self.lines[line].clone() };
        let start = line + usize::from(column > 0);
        self.lines.splice(start..line + 1, other.lines.into_iter().chain([rest]));
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for line in &self.lines {
            text += &line.text;
            text.push('\n');
        }
        text
    }

    /// Applies edits to the text. One that starts inside another is left out, and a line that they
    /// leave empty is removed. Every line still knows where it came from.
    pub fn edited(&self, mut edits: Vec<Edit>) -> Source {
        let text = self.text();
        let mut edited = String::new();
        let mut is_touched = vec![false; self.lines.len() + 1];
        let (mut done, mut line) = (0, 0);
        edits.sort_by_key(|edit| (edit.range.start, usize::MAX - edit.range.end));
        for Edit { range, replacement } in edits {
            if range.start < done {
                continue;
            }
            line += text[done..range.start].matches('\n').count();
            let line_ends = text[range.clone()].matches('\n').count();
            is_touched[line..=line + line_ends].fill(true);
            edited.extend([&text[done..range.start], &replacement, &"\n".repeat(line_ends)]);
            line += line_ends;
            done = range.end;
        }
        edited += &text[done..];

        let mut source = Source::default();
        let mut follows_a_cut = false;
        for ((old, text), is_touched) in self.lines.iter().zip(edited.split('\n')).zip(is_touched) {
            if is_touched && text.trim().is_empty() {
                follows_a_cut = true;
            } else if !follows_a_cut || source.close_gap_before(text) {
                source.lines.push(Line { text: text.into(), ..old.clone() });
                follows_a_cut = false;
            }
        }
        source
    }

    /// After a cut, an empty line may no longer part two things. Tells whether `next` should stay.
    fn close_gap_before(&mut self, next: &str) -> bool {
        let previous = self.lines.last().map_or("", |line| &line.text);
        let opens_a_block = previous.ends_with('{') || previous.contains("{ // begin ");
        if next.is_empty() {
            return !previous.is_empty() && !opens_a_block;
        }
        if previous.is_empty() && next.trim_start().starts_with('}') {
            self.lines.pop();
        }
        true
    }

    pub fn trim_end(&mut self) {
        while self.lines.last().is_some_and(|line| line.text.is_empty()) {
            self.lines.pop();
        }
    }

    /// Such as `sum/src/solution.rs:4`, for a line counted from 1.
    pub fn origin(&self, number: usize) -> Option<String> {
        let Line { file, number, .. } = self.line(number)?;
        Some(if file == HIDDEN { file.clone() } else { format!("{file}:{number}") })
    }

    /// A program's messages, with each `Main.rs:12` turned into the user's own file and line.
    pub fn relocate(&self, messages: &str) -> String {
        let marker = format!("{FILE_NAME}:");
        let mut pieces = messages.split(&marker);
        let mut relocated = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (digits, mut rest) = split_digits(piece);
            let origin = digits.parse().ok().and_then(|number| self.origin(number));
            if origin.as_deref() == Some(HIDDEN) {
                rest = split_digits(rest.trim_start_matches(':')).1;
            }
            relocated += &origin.unwrap_or_else(|| format!("{marker}{digits}"));
            relocated += rest;
        }
        relocated
    }

    /// The same for the compiler's messages, which also number the lines that they quote. To rustc
    /// those are all in one file, so this names each file that a message moves on to.
    pub fn relocate_errors(&self, errors: &str) -> String {
        let line_at = |text| self.line(split_digits(text).0.parse().ok()?);
        let mut named_file = "";
        // A message may also quote a file of std, or of a site's crate.
        let mut quotes_the_paste = true;
        let mut lines = Vec::new();
        for text in errors.lines() {
            if let Some(("-->" | ":::", place)) = text.trim_start().split_once(' ') {
                let line = place.strip_prefix(&format!("{FILE_NAME}:")).and_then(line_at);
                quotes_the_paste = line.is_some();
                named_file = line.map_or(named_file, |line| &line.file);
            }
            quotes_the_paste |= text.starts_with("help");
            let line = line_at(text.trim_start()).filter(|_| quotes_the_paste);
            let Some(Line { file, number, .. }) = line else {
                lines.push(text.to_owned());
                continue;
            };
            let rest = split_digits(text.trim_start()).1;
            let width = text.len() - rest.len();
            // A `+` starts a line that rustc suggests, and that may as well stand in the user's file.
            if file != named_file && !rest.starts_with(" +") {
                lines.push(format!("{:width$}::: {file}", ""));
                named_file = file;
            }
            let number = if file == HIDDEN { String::new() } else { number.to_string() };
            lines.push(format!("{number:>width$}{rest}"));
        }
        self.relocate(&lines.join("\n"))
    }

    pub fn line(&self, number: usize) -> Option<&Line> {
        self.lines.get(number.checked_sub(1)?)
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_get_the_users_own_files_and_lines() {
        let mut source = Source::default();
        source.push("a\n", "first.rs", 1);
        source.push("b\nc\n", "second.rs", 7);
        let errors = " --> Main.rs:3:5\n 3 | c\nMain.rs:1, Main.rs:4, Main.rs:";
        let relocated = " --> second.rs:8:5\n 8 | c\nfirst.rs:1, Main.rs:4, Main.rs:";
        assert_eq!(source.relocate_errors(errors), relocated);
    }

    #[test]
    fn the_lines_of_another_crate_stay_as_they_are() {
        let mut source = Source::default();
        source.push("a\n", HIDDEN, 1);
        source.push("b\n", "own.rs", 7);
        let note = "note: it is here\n --> rand/lib.rs:1:1\n 1 | x\n ::: rand/rng.rs:2:1\n 2 | y";
        let errors = format!(" --> Main.rs:2:1\n 2 | b\n{note}\nhelp: try\n 2 | c");
        let relocated = format!(" --> own.rs:7:1\n 7 | b\n{note}\nhelp: try\n 7 | c");
        assert_eq!(source.relocate_errors(&errors), relocated);
    }
}
