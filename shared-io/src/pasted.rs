//! Buffered input and output over any `Read` and `Write`.

pub use self::{error::Error, reader::Reader, writer::Writer};

pub mod buffer;
mod error;
mod reader;
mod writer;

const BLOCK: usize = 1 << 16;
/// Multiplying by this repeats a byte in all eight places of a word.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
