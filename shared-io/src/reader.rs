// Tested against a plain reader, places included, on random text in reads of many sizes.

use super::swar::leading_int;
use super::swar::run_above;
use super::swar::INT_WINDOW;
use super::Error;
use std::any;
use std::convert::TryFrom;
use std::io;
use std::str;
use std::str::FromStr;

/// Reads one item at a time, and never waits for input past the item's end.
pub struct Reader<R> {
    // `None` once it has ended: a terminal would wait for more.
    source: Option<R>,
    // `start..end` is unread. A zero follows, which stops every scan, and then padding.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    item_start: usize,
    // The place of `buffer[0]`. Lines are counted only at a refill or an error.
    origin: TextPlace,
}

impl<R: io::Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader {
            source: Some(source),
            buffer: vec![0; (1 << 16) + INT_WINDOW],
            start: 0,
            end: 0,
            item_start: 0,
            origin: TextPlace { row: 1, column: 1 },
        }
    }

    /// The next integer. One that does not fit `T` is an error.
    #[inline(always)]
    pub fn int<T: TryFrom<i128> + FromStr>(&mut self) -> Result<T, Error> {
        self.skip_buffered_blanks();
        let window = &self.buffer[self.start..][..INT_WINDOW];
        match leading_int(window) {
            Some((value, length)) if is_blank(window[length]) => {
                self.item_start = self.start;
                self.start += length + 1;
                Ok(value)
            }
            _ => self.parse_word("an integer"),
        }
    }

    /// The next `count` integers.
    pub fn ints<T: TryFrom<i128> + FromStr>(&mut self, count: usize) -> Result<Vec<T>, Error> {
        // A wild count should end in an error, not in a failed allocation.
        let mut values = Vec::with_capacity(count.min(1 << 24));
        for _ in 0..count {
            values.push(self.int()?);
        }
        Ok(values)
    }

    /// The next word as any `FromStr`: a real, a `String`, a `char`.
    pub fn parse<T: FromStr>(&mut self) -> Result<T, Error> {
        self.parse_word("a value")
    }

    /// The next bytes that are not blank.
    #[inline]
    pub fn word(&mut self) -> Result<&[u8], Error> {
        self.next_item(BLANKS)
    }

    /// The rest of the line, or else the next line that is not blank. Both ends are trimmed.
    pub fn line(&mut self) -> Result<&[u8], Error> {
        let text = self.next_item(LINE_FEED)?;
        let blanks = text.iter().rev().take_while(|&&byte| is_blank(byte)).count();
        Ok(&text[..text.len() - blanks])
    }

    /// The next line as it stands, less its line end, or `None` at the end of the input.
    /// The rest of a line already begun counts only if it is not blank.
    pub fn raw_line(&mut self) -> Result<Option<&[u8]>, Error> {
        let is_begun = match self.buffer[..self.start].last() {
            Some(&byte) => byte != b'\n',
            None => self.origin.column > 1,
        };
        let mut length = self.length_before(LINE_FEED)?;
        if is_begun && self.unread()[..length].iter().all(|&byte| is_blank(byte)) {
            self.take_item(length);
            length = self.length_before(LINE_FEED)?;
        }
        if matches!(self.unread(), [] | [CTRL_Z]) {
            self.item_start = self.start;
            return Ok(None);
        }
        match self.take_item(length) {
            [text @ .., b'\r' | CTRL_Z] | text => Ok(Some(text)),
        }
    }

    /// Skips blanks, and tells whether nothing else is left.
    #[inline]
    pub fn at_end(&mut self) -> Result<bool, Error> {
        self.skip_buffered_blanks();
        while self.start == self.end && self.refill()? {
            self.skip_buffered_blanks();
        }
        self.item_start = self.start;
        Ok(self.start == self.end)
    }

    /// An error that points at the latest item.
    pub fn error(&self, why: impl Into<String>) -> Error {
        let place = self.origin.moved_past(&self.buffer[..self.item_start]);
        Error::Input { line: place.row, column: place.column, why: why.into() }
    }

    #[inline(always)]
    fn skip_buffered_blanks(&mut self) {
        while is_blank(self.buffer[self.start]) {
            self.start += 1;
        }
    }

    #[inline(never)]
    fn parse_word<T: FromStr>(&mut self, kind: &str) -> Result<T, Error> {
        match self.utf8_word()?.map(T::from_str) {
            Some(Ok(value)) => Ok(value),
            _ => Err(self.error(format!("expected {kind} ({})", any::type_name::<T>()))),
        }
    }

    // Not inlined, so that it is compiled once and not for each type.
    #[inline(never)]
    fn utf8_word(&mut self) -> Result<Option<&str>, Error> {
        Ok(str::from_utf8(self.word()?).ok())
    }

    #[inline]
    fn next_item(&mut self, ends: u64) -> Result<&[u8], Error> {
        if self.at_end()? {
            return Err(self.error("unexpected end of input"));
        }
        let length = self.length_before(ends)?;
        Ok(self.take_item(length))
    }

    // Reads on until a byte is among `ends` or the input is over.
    #[inline]
    fn length_before(&mut self, ends: u64) -> io::Result<usize> {
        let highest_end = ends.ilog2() as u8;
        let mut length = 0;
        loop {
            length += run_above(highest_end, &self.buffer[self.start + length..]);
            if is_among(ends, self.buffer[self.start + length]) {
                return Ok(length);
            } else if self.start + length < self.end {
                length += 1;
            } else if !self.refill()? {
                return Ok(length);
            }
        }
    }

    // Also passes the byte that ended the item.
    #[inline]
    fn take_item(&mut self, length: usize) -> &[u8] {
        self.item_start = self.start;
        self.start = self.end.min(self.start + length + 1);
        &self.buffer[self.item_start..][..length]
    }

    fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    // Drops what has been read and adds what one read brings. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> io::Result<bool> {
        let Some(source) = &mut self.source else { return Ok(false) };
        if self.start > 0 {
            self.origin = self.origin.moved_past(&self.buffer[..self.start]);
            self.buffer.copy_within(self.start..self.end, 0);
            self.end -= self.start;
            self.start = 0;
            self.item_start = 0;
        }
        // An item may outgrow the buffer.
        let room = (self.buffer.len() - INT_WINDOW).max(2 * self.end);
        self.buffer.resize(room + INT_WINDOW, 0);
        let outcome = source.read(&mut self.buffer[self.end..room]);
        if let Ok(count) = outcome {
            self.end += count;
        }
        self.buffer[self.end] = 0;
        match outcome {
            Ok(0) => self.source = None,
            Err(cause) if cause.kind() != io::ErrorKind::Interrupted => return Err(cause),
            _ => {}
        }
        Ok(self.source.is_some())
    }
}

#[derive(Clone, Copy)]
struct TextPlace {
    row: u64,
    column: u64,
}

impl TextPlace {
    fn moved_past(self, text: &[u8]) -> TextPlace {
        let mut row = self.row;
        for chunk in text.chunks(224) {
            // A count that fits a byte vectorises well.
            let line_feeds: u8 = chunk.iter().map(|&byte| u8::from(byte == b'\n')).sum();
            row += u64::from(line_feeds);
        }
        if row == self.row {
            return TextPlace { row, column: self.column + text.len() as u64 };
        }
        let last_row = text.iter().rev().take_while(|&&byte| byte != b'\n');
        TextPlace { row, column: 1 + last_row.count() as u64 }
    }
}

// Closes old DOS files.
const CTRL_Z: u8 = 0x1a;

// A set of bytes, one bit each: the space, the five from tab to CR, and Ctrl-Z.
const BLANKS: u64 = (1 << b' ') | (0b11111 << b'\t') | (1 << CTRL_Z);

const LINE_FEED: u64 = 1 << b'\n';

#[inline]
const fn is_among(set: u64, byte: u8) -> bool {
    byte <= b' ' && (set >> byte) & 1 == 1
}

// `BLANKS` as a table, which spares a branch after every integer.
static BLANK_TABLE: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] = is_among(BLANKS, byte as u8);
        byte += 1;
    }
    table
};

#[inline]
fn is_blank(byte: u8) -> bool {
    BLANK_TABLE[usize::from(byte)]
}
