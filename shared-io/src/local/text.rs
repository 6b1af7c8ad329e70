//! A stream of tidy characters that knows its place in the user's own file.

use super::buffer::Buffer;
use super::unicode::{decode, describe, tidy, UNDECODABLE};
use super::utf16::{self, Utf16};
use crate::Error;
use std::fs::File;
use std::io::{self, Read};
use std::ops::RangeInclusive;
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
    pub(super) typed: bool,
    /// Left by the frame for the grid, which learns the width.
    pub(super) doubts: Vec<Doubt>,
}

/// A title that would be the first row of a grid with one of these widths.
pub struct Doubt {
    pub place: Place,
    pub widths: RangeInclusive<usize>,
}

#[derive(Clone, Copy)]
pub struct Place {
    pub line: u64,
    pub column: u64,
    /// The tabs to its left, less those that [`Text::scan_bytes`] passed.
    pub tabs: usize,
}

impl Place {
    fn start_of(line: u64) -> Place {
        Place { line, column: 1, tabs: 0 }
    }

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
        Ok(Text {
            buffer,
            place: Place::start_of(1),
            peeked: None,
            after_carriage_return: false,
            blanks_in_a_row: 0,
            typed: false,
            doubts: Vec::new(),
        })
    }

    /// Opens a file, or standard input for `-`.
    pub fn open(file: &Path) -> Result<Self, Error> {
        if file == Path::new("-") {
            return Text::new(io::stdin().lock());
        }
        Text::new(File::open(file)?)
    }

    /// Whether someone is typing it, so that looking past the data would keep them waiting.
    pub fn is_typed(&self) -> bool {
        self.typed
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
                return Err(self.error(format!(
                    "past the limit of {MOST_BLANKS} spaces and line ends in a row"
                )));
            }
            self.peeked = self.char_at(0)?;
            let Some((c, _)) = self.peeked else { return Ok(None) };
            // CRLF is one line end, and editors count no column for a byte-order mark.
            if c == '\u{feff}' || (c == '\n' && self.after_carriage_return) {
                self.skip_peeked();
            } else if let Some(tidied) = tidy(c) {
                return Ok(Some(tidied));
            } else {
                self.advance();
            }
        }
    }

    /// The character this many bytes ahead, as written, and its length. It waits for it to arrive.
    fn char_at(&mut self, offset: usize) -> io::Result<Option<(char, usize)>> {
        loop {
            if let Some(decoded) = decode(&self.buffer.unread()[offset..]) {
                return Ok(Some(decoded));
            }
            if !self.buffer.refill()? {
                let cut_short = self.buffer.unread().len() - offset;
                return Ok((cut_short > 0).then_some((UNDECODABLE, cut_short)));
            }
        }
    }

    /// Moves past the character that `peek` returned.
    #[inline]
    pub fn advance(&mut self) {
        self.place.column += 1;
        match self.peeked {
            Some(('\t', _)) => self.place.tabs += 1,
            Some((c, _)) if tidy(c) == Some('\n') => {
                self.place = Place::start_of(self.place.line + 1)
            }
            _ => {}
        }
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
        while let Some(c) = self.peek()?.filter(|&c| kind(c)) {
            self.advance();
            if c == ' ' {
                self.skip_spaces();
            }
            any = true;
        }
        Ok(any)
    }

    /// Takes a run of plain spaces in one step.
    fn skip_spaces(&mut self) {
        let spaces = self.buffer.unread().iter().take_while(|&&byte| byte == b' ').count();
        self.scan_bytes(|_| spaces);
        self.blanks_in_a_row += spaces;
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
        Ok(self.preview_with_tabs(lines)?.replace('\t', " "))
    }

    /// Like [`Text::preview`], but a tab after a line's first character stays a tab.
    pub fn preview_with_tabs(&mut self, lines: usize) -> Result<String, Error> {
        let mut seen = String::new();
        let mut lines_seen = 0;
        let mut offset = 0;
        while lines_seen < lines && offset < PREVIEW_BYTES {
            let Some((c, length)) = self.char_at(offset)? else {
                seen.push('\n');
                break;
            };
            offset += length;
            let at_start_of_line = seen.is_empty() || seen.ends_with('\n');
            match tidy(c) {
                Some(' ' | '\n') if at_start_of_line => {}
                Some('\n') => {
                    seen.push('\n');
                    lines_seen += 1;
                }
                _ if c == '\t' => seen.push(c),
                tidied => seen.extend(tidied),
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
        let found = match self.peeked {
            Some((c, _)) => describe(c),
            None => "the end of the input".into(),
        };
        self.error(format!("found {found}, expected {expected}"))
    }
}
