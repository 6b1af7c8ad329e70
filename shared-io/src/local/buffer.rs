//! The bytes of a source that have arrived and are not yet used.

use std::io::{self, ErrorKind, Read};

/// Far more than anyone leaves unread before a refill, so there is always room for one.
const CAPACITY: usize = 1 << 16;

/// Unlike a `BufReader`, it can read on while it still holds bytes, which looking ahead needs.
pub struct Buffer {
    /// `None` once it has ended: a terminal would wait for more.
    source: Option<Box<dyn Read>>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl Buffer {
    pub fn new(source: impl Read + 'static) -> Self {
        Buffer { source: Some(Box::new(source)), bytes: vec![0; CAPACITY], start: 0, end: 0 }
    }

    #[inline]
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    #[inline]
    pub fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// Adds what one read brings, so it never waits for more than was sent. False at the end.
    pub fn refill(&mut self) -> io::Result<bool> {
        self.bytes.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        while let Some(source) = &mut self.source {
            match source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.source = None,
                Ok(count) => {
                    self.end += count;
                    return Ok(true);
                }
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(false)
    }
}
