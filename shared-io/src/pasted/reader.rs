use super::Error;
use std::convert::{TryFrom, TryInto};
use std::{any, io, str};

/// Reads integers, words and lines, skipping the blanks and line ends before each.
pub struct Reader<R> {
    /// `None` once it has ended: a terminal would wait for more.
    source: Option<R>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    line: u64,
    column: u64,
    item_column: u64,
}

impl<R: io::Read> Reader<R> {
    pub fn new(source: R) -> Self {
        let (source, bytes) = (Some(source), vec![0; 1 << 16]);
        Reader { source, bytes, start: 0, end: 0, line: 1, column: 1, item_column: 1 }
    }

    /// The next integer. One that does not fit `T` is an error.
    #[inline]
    pub fn int<T: TryFrom<i128> + str::FromStr>(&mut self) -> Result<T, Error> {
        self.at_end()?;
        if let Some((value, length)) = quick_int(self.unread()) {
            self.take(length);
            return Ok(value);
        }
        self.parse_word("an integer")
    }

    /// The next `count` integers.
    pub fn ints<T: TryFrom<i128> + str::FromStr>(&mut self, count: usize) -> Result<Vec<T>, Error> {
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.int()?);
        }
        Ok(values)
    }

    /// The next word as any `FromStr`: a real, a `String`, a `char`.
    pub fn parse<T: str::FromStr>(&mut self) -> Result<T, Error> {
        self.parse_word("a value")
    }

    /// The bytes up to the next blank.
    pub fn word(&mut self) -> Result<&[u8], Error> {
        self.length_until(is_blank).map(move |length| self.take(length))
    }

    /// The rest of the line, or else the next line that is not blank. Both ends are trimmed.
    pub fn line(&mut self) -> Result<&[u8], Error> {
        let length = self.length_until(|byte| byte == b'\n')?;
        let blanks = self.unread()[..length].iter().rev().take_while(|&&it| is_blank(it)).count();
        Ok(self.take(length - blanks))
    }

    /// The next line as it stands, less its line end, or `None` at the end of the input.
    /// What is left of a line already begun counts only if it is not blank.
    pub fn raw_line(&mut self) -> Result<Option<&[u8]>, Error> {
        let mut length = self.distance_to(|byte| byte == b'\n')?;
        if self.column > 1 && self.unread()[..length].iter().all(|&byte| is_blank(byte)) {
            self.start = self.end.min(self.start + length + 1);
            self.line += 1;
            self.column = 1;
            length = self.distance_to(|byte| byte == b'\n')?;
        }
        self.item_column = self.column;
        if matches!(self.unread(), [] | [0x1a]) {
            return Ok(None);
        }
        // Counting the line end marks even an empty line as begun.
        self.column += u64::from(length < self.unread().len());
        let text = self.take(length);
        let text = text.strip_suffix(b"\x1a").unwrap_or(text);
        Ok(Some(text.strip_suffix(b"\r").unwrap_or(text)))
    }

    /// Skips blanks, and tells whether nothing else is left.
    #[inline]
    pub fn at_end(&mut self) -> Result<bool, Error> {
        while self.start < self.end || self.refill()? {
            match self.bytes[self.start] {
                b'\n' => (self.line, self.column) = (self.line + 1, 1),
                byte if is_blank(byte) => self.column += 1,
                _ => break,
            }
            self.start += 1;
        }
        self.item_column = self.column;
        Ok(self.start == self.end)
    }

    /// An error that points at the latest item.
    pub fn error(&self, why: impl Into<String>) -> Error {
        Error::Input { line: self.line, column: self.item_column, why: why.into() }
    }

    fn parse_word<T: str::FromStr>(&mut self, kind: &str) -> Result<T, Error> {
        let value = str::from_utf8(self.word()?).ok().and_then(|word| word.parse().ok());
        value.ok_or_else(|| self.error(format!("expected {kind} ({})", any::type_name::<T>())))
    }

    fn length_until(&mut self, ends: impl Fn(u8) -> bool) -> Result<usize, Error> {
        if self.at_end()? {
            return Err(self.error("unexpected end of input"));
        }
        self.distance_to(ends)
    }

    fn distance_to(&mut self, ends: impl Fn(u8) -> bool) -> Result<usize, Error> {
        let mut length = 0;
        // With no early exit inside a chunk, its test is a few vector instructions.
        let clear = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & !ends(byte));
        loop {
            length += 32 * self.unread()[length..].chunks_exact(32).take_while(clear).count();
            length += self.unread()[length..].iter().take_while(|&&byte| !ends(byte)).count();
            if length < self.unread().len() || !self.refill()? {
                return Ok(length);
            }
        }
    }

    fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    fn take(&mut self, count: usize) -> &[u8] {
        (self.start, self.column) = (self.start + count, self.column + count as u64);
        &self.bytes[self.start - count..self.start]
    }

    /// Adds what one read brings, so it never waits for more than was sent. False at the end.
    fn refill(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        self.bytes.resize(self.bytes.len().max(2 * self.end), 0);
        let Some(source) = &mut self.source else { return Ok(false) };
        match source.read(&mut self.bytes[self.end..]) {
            Ok(0) => self.source = None,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => return self.refill(),
            count => self.end += count?,
        }
        Ok(self.source.is_some())
    }
}

/// White space, and the Ctrl-Z that closes old DOS files.
#[inline]
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// The value and length of a leading integer, eight digits at a time. `None` if in any doubt.
#[inline]
fn quick_int<T: TryFrom<i128>>(text: &[u8]) -> Option<(T, usize)> {
    const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
    const EACH: u64 = 0x0101_0101_0101_0101;
    let negative = *text.first()? == b'-';
    let (mut magnitude, mut end) = (0u64, negative as usize);
    while end == negative as usize || !is_blank(*text.get(end)?) {
        let digits = u64::from_le_bytes(text.get(end..end + 8)?.try_into().ok()?) ^ (0x30 * EACH);
        // Adding 0x76 sets the top bit of a byte above 9.
        let others = (digits | digits.wrapping_add(0x76 * EACH)) & (0x80 * EACH);
        let count = others.trailing_zeros() as usize / 8;
        // Each multiplication merges neighbours: digits into pairs, into fours, into all eight.
        let digits = digits.checked_shl(64 - 8 * count as u32)?;
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        let eight = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
        (magnitude, end) = (magnitude.checked_mul(TENS[count])?.checked_add(eight)?, end + count);
    }
    let value = T::try_from(magnitude as i128 * if negative { -1 } else { 1 }).ok()?;
    // Whether `-0` is a `T` is for `parse` to say.
    ((magnitude > 0) | !negative).then_some((value, end))
}
