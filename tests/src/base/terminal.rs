//! Lines, progress and colour on the user's screen.

use std::env;
use std::io::{self, IsTerminal, Write};

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
}

/// Prints lines in place of any progress.
pub fn say(lines: impl AsRef<str>) {
    progress("");
    // A closed pipe must not change the verdict.
    let _ = writeln!(io::stdout(), "{}", lines.as_ref().trim_end());
}

/// Shows a passing remark, on a terminal only.
pub fn progress(remark: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{remark:79.79}\r");
    }
}

pub fn paint(colour: Colour, text: &str) -> String {
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if unwanted || !io::stdout().is_terminal() {
        return text.into();
    }
    format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
}
