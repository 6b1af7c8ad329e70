//! Buffered input and output over any `Read` and `Write`.

pub use self::{reader::Reader, writer::Writer};
use std::{error, fmt, io};

/// A failed read or write, or bad input at a place counted from line 1, column 1.
#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Input { line: u64, column: u64, why: String },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::Io(cause) => write!(f, "{cause}"),
            Error::Input { line, column, why } => write!(f, "line {line}, column {column}: {why}"),
        }
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Error::Io(cause)
    }
}

impl error::Error for Error {}

mod reader;
mod writer;
