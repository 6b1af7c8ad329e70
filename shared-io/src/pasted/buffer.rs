use std::io::{self, Read};

/// A window on a stream. Unlike `BufReader`, it keeps unread bytes across a refill.
pub struct Buffer<R> {
    source: Option<R>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
}

impl<R: Read> Buffer<R> {
    pub fn new(source: R) -> Self {
        Buffer { source: Some(source), bytes: vec![0; super::BLOCK], start: 0, end: 0 }
    }

    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    pub fn take(&mut self, count: usize) -> &[u8] {
        self.start += count;
        &self.bytes[self.start - count..self.start]
    }

    /// Reads once, so it never waits for more than has been sent. False at the end of input.
    pub fn refill(&mut self) -> io::Result<bool> {
        if self.start > 0 {
            self.bytes.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        } else if self.end == self.bytes.len() {
            self.bytes.resize(2 * self.end, 0);
        }
        while let Some(source) = &mut self.source {
            match source.read(&mut self.bytes[self.end..]) {
                Ok(0) => self.source = None,
                Ok(count) => {
                    self.end += count;
                    break;
                }
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                Err(cause) => return Err(cause),
            }
        }
        Ok(self.source.is_some())
    }
}
