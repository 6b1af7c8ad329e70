// Tested against std's formatting, at every length of number and across the buffer's end.

use std::convert::TryInto;
use std::fmt;
use std::io;
use std::mem;
use std::thread;

/// Writes integers and bytes. End with `flush`: a drop flushes too, but panics if that fails.
pub struct Writer<W: io::Write> {
    sink: W,
    buffer: Vec<u8>,
    filled: usize,
}

impl<W: io::Write> Writer<W> {
    pub fn new(sink: W) -> Self {
        Writer { sink, buffer: vec![0; 1 << 18], filled: 0 }
    }

    #[inline]
    pub fn bytes(&mut self, text: &[u8]) -> io::Result<()> {
        self.room_for(text.len())?.copy_from_slice(text);
        self.filled += text.len();
        Ok(())
    }

    /// Writes any integer, four digits at a time if it fits an `i64`.
    #[inline]
    pub fn int<T: TryInto<i64> + fmt::Display + Copy>(&mut self, value: T) -> io::Result<()> {
        let Ok(value) = value.try_into() else {
            return self.bytes(value.to_string().as_bytes());
        };
        let magnitude = value.unsigned_abs();
        let room = self.room_for("-9223372036854775808".len())?;
        // Writing the sign first and keeping it or not spares a branch.
        room[0] = b'-';
        let mut length = usize::from(value < 0);
        // Not a loop: unless it were unrolled, each group would cost a real division.
        length += put_group(&mut room[length..], magnitude, 10_000_000_000_000_000);
        length += put_group(&mut room[length..], magnitude, 1_000_000_000_000);
        length += put_group(&mut room[length..], magnitude, 100_000_000);
        length += put_group(&mut room[length..], magnitude, 10_000);
        length += put_group(&mut room[length..], magnitude, 1);
        self.filled += length;
        Ok(())
    }

    /// Makes `write!` and `writeln!` work with no import, for what need not be fast.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.bytes(text.to_string().as_bytes())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        // Emptied first, so that the drop does not repeat a failed write.
        let length = mem::take(&mut self.filled);
        self.sink.write_all(&self.buffer[..length])?;
        self.sink.flush()
    }

    #[inline]
    fn room_for(&mut self, length: usize) -> io::Result<&mut [u8]> {
        if self.filled + length > self.buffer.len() {
            self.flush()?;
            self.buffer.resize(self.buffer.len().max(length), 0);
        }
        Ok(&mut self.buffer[self.filled..self.filled + length])
    }
}

impl<W: io::Write> io::Write for Writer<W> {
    #[inline]
    fn write(&mut self, text: &[u8]) -> io::Result<usize> {
        self.bytes(text).map(|()| text.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Writer::flush(self)
    }
}

impl<W: io::Write> Drop for Writer<W> {
    fn drop(&mut self) {
        if self.filled > 0 && !thread::panicking() {
            self.flush().expect("output was lost");
        }
    }
}

// Puts down the four digits that count `unit`s, less leading zeros, and tells how many are left.
#[inline(always)]
fn put_group(room: &mut [u8], magnitude: u64, unit: u64) -> usize {
    if magnitude < unit && unit > 1 {
        return 0;
    }
    let digits = FOUR_DIGITS[(magnitude / unit % 10_000) as usize];
    let is_first = magnitude / unit < 10_000;
    // The last digit stays, even if it is a zero.
    let zeros = if is_first { (digits | 1 << 24).trailing_zeros() / 8 } else { 0 };
    let text = (digits | 0x3030_3030) >> (8 * zeros);
    room[..4].copy_from_slice(&text.to_le_bytes());
    4 - zeros as usize
}

// The digits of each number below 10,000, one a byte, the first one lowest.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 1;
    while number < 10_000 {
        let last_digit = number as u32 % 10;
        table[number] = (table[number / 10] >> 8) | (last_digit << 24);
        number += 1;
    }
    table
};
