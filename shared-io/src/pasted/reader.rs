use super::{buffer::Buffer, Error, EACH_BYTE};
use std::{any, convert::TryFrom, convert::TryInto, io::Read, str};

/// Reads integers, words and lines, skipping the blanks and line ends before each.
pub struct Reader<R> {
    buffer: Buffer<R>,
    line: u64,
    column: u64,
    /// Where the latest item began on this line.
    item_column: u64,
}

impl<R: Read> Reader<R> {
    pub fn new(source: R) -> Self {
        Reader { buffer: Buffer::new(source), line: 1, column: 1, item_column: 1 }
    }

    /// The next integer. One that does not fit `T` is an error.
    #[inline]
    pub fn int<T: TryFrom<i128> + str::FromStr>(&mut self) -> Result<T, Error> {
        self.at_end()?;
        if let Some((value, length)) = quick_int(self.buffer.unread()) {
            if let Ok(value) = T::try_from(value) {
                self.take(length);
                return Ok(value);
            }
        }
        let word = self.word()?;
        let value = str::from_utf8(word).ok().and_then(|word| word.parse().ok());
        value.ok_or_else(|| self.error(format!("expected an integer ({})", any::type_name::<T>())))
    }

    /// The bytes up to the next blank.
    pub fn word(&mut self) -> Result<&[u8], Error> {
        let length = self.length_until(is_blank)?;
        Ok(self.take(length))
    }

    /// The rest of the line, or else the next line that is not blank. Both ends are trimmed.
    pub fn line(&mut self) -> Result<&[u8], Error> {
        let mut length = self.length_until(|byte| byte == b'\n')?;
        while is_blank(self.buffer.unread()[length - 1]) {
            length -= 1;
        }
        Ok(self.take(length))
    }

    /// Skips blanks, and tells whether nothing else is left.
    #[inline]
    pub fn at_end(&mut self) -> Result<bool, Error> {
        loop {
            self.item_column = self.column;
            match self.buffer.unread().first().copied() {
                Some(b'\n') => (self.line, self.column) = (self.line + 1, 0),
                Some(byte) if is_blank(byte) => {}
                Some(_) => return Ok(false),
                None if self.buffer.refill()? => continue,
                None => return Ok(true),
            }
            self.take(1);
        }
    }

    /// An error that points at the latest item.
    pub fn error(&self, message: impl Into<String>) -> Error {
        Error::Input { line: self.line, column: self.item_column, message: message.into() }
    }

    fn take(&mut self, count: usize) -> &[u8] {
        self.column += count as u64;
        self.buffer.take(count)
    }

    fn length_until(&mut self, ends: impl Fn(u8) -> bool) -> Result<usize, Error> {
        if self.at_end()? {
            return Err(self.error("unexpected end of input"));
        }
        let mut length = 0;
        loop {
            let unread = self.buffer.unread();
            // With no early exit inside a chunk, its test is a few vector instructions.
            let clear = |chunk: &&[u8]| chunk.iter().fold(true, |all, &byte| all & !ends(byte));
            length += 32 * unread[length..].chunks_exact(32).take_while(clear).count();
            length += unread[length..].iter().take_while(|&&byte| !ends(byte)).count();
            if length < unread.len() || !self.buffer.refill()? {
                return Ok(length);
            }
        }
    }
}

/// White space, and the Ctrl-Z that closes old DOS files.
#[inline]
fn is_blank(byte: u8) -> bool {
    byte == b' ' || (b'\t'..=b'\r').contains(&byte) || byte == 0x1a
}

/// The value and length of a leading integer, eight digits at a time. `None` if in any doubt.
#[inline]
fn quick_int(text: &[u8]) -> Option<(i128, usize)> {
    const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];
    let negative = *text.first()? == b'-';
    let (mut magnitude, mut length) = (0u64, negative as usize);
    loop {
        let word = u64::from_le_bytes(text.get(length..length + 8)?.try_into().ok()?);
        let digits = word ^ (0x30 * EACH_BYTE);
        // Adding 0x76 sets the top bit of every byte above 9.
        let others = (digits | digits.wrapping_add(0x76 * EACH_BYTE)) & (0x80 * EACH_BYTE);
        let count = others.trailing_zeros() as usize / 8;
        // Each multiplication merges neighbours: digits into pairs, into fours, into all eight.
        let digits = digits.checked_shl(64 - 8 * count as u32)?;
        let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
        let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
        let eight = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
        magnitude = magnitude.checked_mul(TENS[count])?.checked_add(eight)?;
        length += count;
        if is_blank(*text.get(length)?) {
            return Some((magnitude as i128 * if negative { -1 } else { 1 }, length));
        }
    }
}
