use super::{BLOCK, EACH_BYTE};
use std::io::{self, Write};
use std::{convert::TryInto, fmt::Display, thread};

/// Writes integers and bytes. End with `flush`: a drop flushes too, but panics if that fails.
pub struct Writer<W: Write> {
    sink: W,
    bytes: Vec<u8>,
}

impl<W: Write> Writer<W> {
    pub fn new(sink: W) -> Self {
        Writer { sink, bytes: Vec::with_capacity(8 * BLOCK) }
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.extend_from_slice(bytes);
        if self.bytes.len() < 4 * BLOCK {
            return Ok(());
        }
        self.flush()
    }

    #[inline]
    pub fn int<T: TryInto<i64> + Display + Copy>(&mut self, value: T) -> io::Result<()> {
        const GROUP: u64 = 100_000_000;
        let Ok(value) = value.try_into() else { return self.bytes(value.to_string().as_bytes()) };
        // Writing the sign and taking it back avoids a branch that mixed signs would mispredict.
        self.bytes.push(b'-');
        self.bytes.truncate(self.bytes.len() - (value >= 0) as usize);
        let magnitude = value.unsigned_abs();
        if magnitude >= GROUP * GROUP {
            self.group(magnitude / GROUP / GROUP, true);
        }
        if magnitude >= GROUP {
            self.group(magnitude / GROUP % GROUP, magnitude < GROUP * GROUP);
        }
        self.group(magnitude % GROUP, magnitude < GROUP);
        self.bytes(b"")
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let written = self.sink.write_all(&self.bytes);
        self.bytes.clear();
        written.and_then(|()| self.sink.flush())
    }

    #[inline]
    fn group(&mut self, value: u64, leading: bool) {
        let fours = (value / 10_000) | (value % 10_000) << 32;
        let high = ((fours * 10_486) >> 20) & 0x0000_007f_0000_007f;
        let pairs = high | (fours - high * 100) << 16;
        let tens = ((pairs * 103) >> 10) & 0x000f_000f_000f_000f;
        let digits = tens | (pairs - tens * 10) << 8;
        let zeros = if leading { (digits | 1 << 56).trailing_zeros() / 8 } else { 0 };
        self.bytes.extend_from_slice(&((digits >> (8 * zeros)) | (0x30 * EACH_BYTE)).to_le_bytes());
        self.bytes.truncate(self.bytes.len() - zeros as usize);
    }
}

impl<W: Write> Drop for Writer<W> {
    fn drop(&mut self) {
        if !self.bytes.is_empty() && !thread::panicking() {
            self.flush().expect("output was lost");
        }
    }
}
