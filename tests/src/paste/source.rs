//! A text put together from several files, which remembers where each line came from.

/// What the compiler is told that the file is called.
pub const FILE_NAME: &str = "Main.rs";

#[derive(Clone)]
pub struct Line {
    pub text: String,
    file: String,
    number: usize,
}

#[derive(Clone, Default)]
pub struct Source {
    pub lines: Vec<Line>,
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

    pub fn text(&self) -> String {
        self.lines.iter().flat_map(|line| [&line.text, "\n"]).collect()
    }

    /// Such as `sum/src/solution.rs:4`, for a line counted from 1.
    pub fn origin(&self, number: usize) -> Option<String> {
        self.line(number).map(|line| format!("{}:{}", line.file, line.number))
    }

    /// A program's messages, with each `Main.rs:12` turned into the user's own file and line.
    pub fn relocate(&self, messages: &str) -> String {
        let marker = format!("{FILE_NAME}:");
        let mut pieces = messages.split(&marker);
        let mut relocated = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (digits, rest) = split_digits(piece);
            let origin = digits.parse().ok().and_then(|number| self.origin(number));
            relocated += &origin.unwrap_or_else(|| format!("{marker}{digits}"));
            relocated += rest;
        }
        relocated
    }

    /// The same for the compiler's messages, which also number the lines that they quote.
    pub fn relocate_errors(&self, errors: &str) -> String {
        let renumber = |quoted: &str| {
            let (digits, rest) = split_digits(quoted.trim_start());
            let line = self.line(digits.parse().ok()?)?;
            let width = quoted.len() - rest.len();
            Some(format!("{:width$}{rest}", line.number))
        };
        let lines = errors.lines().map(|line| renumber(line).unwrap_or_else(|| line.into()));
        self.relocate(&lines.collect::<Vec<_>>().join("\n"))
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
}
