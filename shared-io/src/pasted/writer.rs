use std::io::{self, Write};
use std::{convert::TryInto, fmt, mem, thread};

/// Writes integers and bytes. End with `flush`: a drop flushes too, but panics if that fails.
pub struct Writer<W: Write> {
    sink: W,
    bytes: Vec<u8>,
    end: usize,
}

impl<W: Write> Writer<W> {
    pub fn new(sink: W) -> Self {
        Writer { sink, bytes: vec![0; 1 << 18], end: 0 }
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.room(bytes.len())?.copy_from_slice(bytes);
        self.end += bytes.len();
        Ok(())
    }

    #[inline]
    pub fn int<T: TryInto<i64> + fmt::Display + Copy>(&mut self, value: T) -> io::Result<()> {
        let Ok(value) = value.try_into() else { return write!(self, "{value}") };
        let (room, magnitude) = (self.room(24)?, value.unsigned_abs());
        // Writing the sign first and keeping it or not spares a branch.
        room[0] = b'-';
        let mut end = (value < 0) as usize;
        for unit in [10u64.pow(16), 10u64.pow(12), 10u64.pow(8), 10u64.pow(4), 1] {
            if magnitude >= unit || unit == 1 {
                let digits = FOUR_DIGITS[(magnitude / unit % 10_000) as usize];
                let is_first = magnitude / unit < 10_000;
                let zeros = if is_first { (digits | 1 << 24).trailing_zeros() / 8 } else { 0 };
                let text = (digits | 0x3030_3030) >> (8 * zeros);
                room[end..end + 4].copy_from_slice(&text.to_le_bytes());
                end += 4 - zeros as usize;
            }
        }
        self.end += end;
        Ok(())
    }

    /// Makes `write!` and `writeln!` work, for what need not be fast.
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        self.bytes(text.to_string().as_bytes())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.sink.write_all(&self.bytes[..mem::take(&mut self.end)])?;
        self.sink.flush()
    }

    #[inline]
    fn room(&mut self, count: usize) -> io::Result<&mut [u8]> {
        if self.end + count > self.bytes.len() {
            self.flush()?;
            self.bytes.resize(self.bytes.len().max(count), 0);
        }
        Ok(&mut self.bytes[self.end..self.end + count])
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        if self.end > 0 && !thread::panicking() {
            self.flush().expect("output was lost");
        }
    }
}

/// The digits of each number below 10,000, one a byte, in writing order.
static FOUR_DIGITS: [u32; 10_000] = {
    let (mut table, mut n) = ([0; 10_000], 1);
    while n < 10_000 {
        table[n] = (table[n / 10] >> 8) | ((n as u32 % 10) << 24);
        n += 1;
    }
    table
};
