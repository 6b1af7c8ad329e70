//! Characters as their reader sees them.

use std::str;

/// Stands for bytes that are not UTF-8.
pub const UNDECODABLE: char = char::REPLACEMENT_CHARACTER;

/// The first character and its length in bytes. `None` if it has not wholly arrived.
pub fn decode(bytes: &[u8]) -> Option<(char, usize)> {
    let first = *bytes.first()?;
    if first.is_ascii() {
        return Some((char::from(first), 1));
    }
    let announced = first.leading_ones() as usize;
    match str::from_utf8(&bytes[..announced.min(bytes.len())]) {
        Ok(text) => text.chars().next().map(|c| (c, text.len())),
        Err(fault) => fault.error_len().map(|length| (UNDECODABLE, length)),
    }
}

/// `'\n'` for any line end, `' '` for any blank, `'"'` for any quote, `None` if it has no width.
pub fn tidy(c: char) -> Option<char> {
    match c {
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\'' | '‘' | '’' | '“' | '”' => Some('"'),
        // The soft hyphen, zero-width spaces and joiners, and direction, style and byte-order marks.
        '\u{ad}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' => None,
        '\u{202a}'..='\u{202c}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => None,
        // The braille blank and Hangul fillers, with which chats keep their indentation.
        '\u{2800}' | '\u{115f}' | '\u{1160}' | '\u{3164}' | '\u{ffa0}' => Some(' '),
        _ if c.is_whitespace() => Some(' '),
        _ => Some(c),
    }
}

/// Names a character in a message.
pub fn describe(c: char) -> String {
    match (c, tidy(c)) {
        (_, Some('\n')) => "the end of the line".into(),
        (UNDECODABLE, _) => "bytes that are not text (U+FFFD)".into(),
        _ if is_visible(c) => format!("'{c}'"),
        _ => code_point(c),
    }
}

/// The text with code points in place of whatever a terminal would hide or obey.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_visible(c) || is_combining_mark(c) {
            shown.push(c);
        } else {
            shown += &code_point(c);
        }
    }
    shown
}

fn is_combining_mark(c: char) -> bool {
    // Behind a letter, `escape_debug` also leaves alone the marks that combine with it.
    !c.is_ascii() && tidy(c) == Some(c) && format!("a{c}").escape_debug().count() == 2
}

fn is_visible(c: char) -> bool {
    // `escape_debug` leaves exactly the printable characters alone, bar quotes and backslashes.
    c == ' ' || c.is_ascii_graphic() || (c.escape_debug().len() == 1 && tidy(c) != Some(' '))
}

fn code_point(c: char) -> String {
    format!("U+{:04X}", u32::from(c))
}
