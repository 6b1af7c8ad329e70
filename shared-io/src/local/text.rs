//! A stream of tidy characters that knows its place in the user's own file.

use super::buffer::Buffer;
use super::unicode::{decode, describe, tidy, UNDECODABLE};
use super::utf16::{self, Utf16};
use crate::Error;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// How many bytes [`Text::preview`] looks ahead.
const PREVIEW_BYTES: usize = 1024;
/// A longer run of blanks and separators is refused, so that an endless one cannot hang a program.
const MOST_BLANKS: usize = 100_000_000;

/// Input in UTF-8 or marked UTF-16. Every line end reads as `'\n'`, every blank as `' '` and
/// every quote as `'"'`; characters without width are passed over.
pub struct Text {
    buffer: Buffer,
    place: Place,
    /// The character that `peek` last returned, as written, and its length in bytes.
    peeked: Option<(char, usize)>,
    after_carriage_return: bool,
    blanks_in_a_row: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    pub line: u64,
    pub column: u64,
}

impl Place {
    pub fn error(self, why: impl Into<String>) -> Error {
        Error::Input { line: self.line, column: self.column, why: why.into() }
    }
}

impl Text {
    pub fn new(source: impl Read + 'static) -> Result<Self, Error> {
        let mut buffer = Buffer::new(source);
        if let Some(order) = utf16::byte_order(&mut buffer)? {
            buffer = Buffer::new(Utf16::new(buffer, order));
        }
        let place = Place { line: 1, column: 1 };
        Ok(Text { buffer, place, peeked: None, after_carriage_return: false, blanks_in_a_row: 0 })
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(file: &Path) -> Result<Self, Error> {
        if file == Path::new("-") {
            return Text::new(io::stdin().lock());
        }
        Text::new(File::open(file)?)
    }

    /// The next character, which stays unread.
    #[inline]
    pub fn peek(&mut self) -> Result<Option<char>, Error> {
        match self.buffer.unread().first() {
            // Most characters need neither decoding nor tidying.
            Some(&byte @ b'('..=b'~') => {
                self.peeked = Some((char::from(byte), 1));
                if byte != b',' && byte != b';' {
                    self.blanks_in_a_row = 0;
                }
                Ok(Some(char::from(byte)))
            }
            _ => self.decode_next(),
        }
    }

    fn decode_next(&mut self) -> Result<Option<char>, Error> {
        loop {
            if self.blanks_in_a_row > MOST_BLANKS {
                return Err(self.error(format!("past the limit of {MOST_BLANKS} blanks in a row")));
            }
            self.peeked = decode(self.buffer.unread());
            let Some((c, _)) = self.peeked else {
                if self.buffer.refill()? {
                    continue;
                }
                let cut_short = self.buffer.unread().len();
                self.peeked = (cut_short > 0).then_some((UNDECODABLE, cut_short));
                return Ok(self.peeked.map(|(c, _)| c));
            };
            match tidy(c) {
                Some(tidied) if !(c == '\n' && self.after_carriage_return) => {
                    return Ok(Some(tidied))
                }
                // CRLF is one line end, and editors count no column for a byte-order mark.
                _ if c == '\n' || c == '\u{feff}' => self.skip_peeked(),
                _ => self.advance(),
            }
        }
    }

    /// Moves past the character that `peek` returned.
    #[inline]
    pub fn advance(&mut self) {
        self.place = match self.peeked.and_then(|(c, _)| tidy(c)) {
            Some('\n') => Place { line: self.place.line + 1, column: 1 },
            _ => Place { column: self.place.column + 1, ..self.place },
        };
        self.skip_peeked();
    }

    fn skip_peeked(&mut self) {
        if let Some((c, length)) = self.peeked.take() {
            self.buffer.consume(length);
            self.after_carriage_return = c == '\r';
            self.blanks_in_a_row += 1;
        }
    }

    /// Moves past the next character if it is `wanted`.
    #[inline]
    pub(super) fn eat(&mut self, wanted: char) -> Result<bool, Error> {
        let found = self.peek()? == Some(wanted);
        if found {
            self.advance();
        }
        Ok(found)
    }

    /// Moves past all characters of a kind, and tells whether there were any.
    #[inline]
    pub(super) fn skip(&mut self, kind: impl Fn(char) -> bool) -> Result<bool, Error> {
        let mut any = false;
        while self.peek()?.is_some_and(&kind) {
            self.advance();
            any = true;
        }
        Ok(any)
    }

    pub fn skip_blanks(&mut self) -> Result<bool, Error> {
        self.skip(|c| c == ' ')
    }

    pub fn skip_blank_lines(&mut self) -> Result<bool, Error> {
        self.skip(|c| c == ' ' || c == '\n')
    }

    /// Lets `scan` read the bytes that have arrived. It returns how many it used, which must
    /// be ASCII within one line.
    pub(super) fn scan_bytes(&mut self, scan: impl FnOnce(&[u8]) -> usize) {
        let used = scan(self.buffer.unread());
        self.buffer.consume(used);
        self.place.column += used as u64;
    }

    /// The next `lines` lines that are not blank, tidied and left unread. Each ends in `'\n'`
    /// unless it reaches too far ahead to be seen whole.
    pub fn preview(&mut self, lines: usize) -> Result<String, Error> {
        let (mut seen, mut offset, mut lines_seen) = (String::new(), 0, 0);
        while lines_seen < lines && offset < PREVIEW_BYTES {
            let Some((c, length)) = decode(&self.buffer.unread()[offset..]) else {
                if self.buffer.refill()? {
                    continue;
                }
                seen.push('\n');
                break;
            };
            offset += length;
            match tidy(c) {
                Some(' ' | '\n') if seen.is_empty() || seen.ends_with('\n') => {}
                tidied => {
                    seen.extend(tidied);
                    lines_seen += usize::from(tidied == Some('\n'));
                }
            }
        }
        Ok(seen)
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// An error that points at the next character.
    pub fn error(&self, why: impl Into<String>) -> Error {
        self.place.error(why)
    }

    /// An error that names the next character and what should have stood there.
    pub fn unexpected(&mut self, expected: &str) -> Error {
        if let Err(error) = self.peek() {
            return error;
        }
        let found = self.peeked.map_or("the end of the input".into(), |(c, _)| describe(c));
        self.error(format!("found {found}, expected {expected}"))
    }
}
