//! Transcodes UTF-16, which PowerShell's `>` writes, to UTF-8.

use super::buffer::Buffer;
use std::collections::VecDeque;
use std::io::{self, Read};

/// Turns two bytes into a code unit, in the order that the byte-order mark gave.
type ByteOrder = fn([u8; 2]) -> u16;

pub struct Utf16 {
    source: Buffer,
    order: ByteOrder,
    decoded: VecDeque<u8>,
}

/// The byte order, if the stream opens with a UTF-16 mark.
pub fn byte_order(source: &mut Buffer) -> io::Result<Option<ByteOrder>> {
    while matches!(source.unread(), [] | [0xfe | 0xff]) {
        if !source.refill()? {
            break;
        }
    }
    Ok(match source.unread() {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    })
}

impl Utf16 {
    pub fn new(source: Buffer, order: ByteOrder) -> Self {
        Utf16 { source, order, decoded: VecDeque::new() }
    }

    /// The first character that has wholly arrived, and its length in bytes.
    fn first_char(&self) -> Option<(char, usize)> {
        let pairs = self.source.unread().chunks_exact(2);
        let units = pairs.map(|pair| (self.order)([pair[0], pair[1]]));
        match char::decode_utf16(units).next()? {
            Ok(c) => Some((c, 2 * c.len_utf16())),
            Err(_) if self.source.unread().len() < 4 => None,
            Err(_) => Some((char::REPLACEMENT_CHARACTER, 2)),
        }
    }

    fn push(&mut self, c: char, length: usize) {
        self.decoded.extend(c.encode_utf8(&mut [0; 4]).bytes());
        self.source.consume(length);
    }
}

impl Read for Utf16 {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            while let Some((c, length)) = self.first_char() {
                self.push(c, length);
            }
            if self.decoded.is_empty() && !self.source.refill()? {
                match self.source.unread().len() {
                    0 => break,
                    cut_short => self.push(char::REPLACEMENT_CHARACTER, cut_short),
                }
            }
        }
        self.decoded.read(out)
    }
}
