#![doc = include_str!("../README.md")]

// Buffered input and output over any `Read` and `Write`, in safe Rust.
// Tested against std's parsing, splitting and formatting, on edge cases and random text.

pub use self::reader::Reader;
pub use self::writer::Writer;
use std::error;
use std::fmt;
use std::io;

/// A failed read or write, or bad input at a place counted from line 1, column 1.
#[derive(Debug)]
pub enum Error {
    Io(io::Error),
    Input { line: u64, column: u64, why: String },
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Error::Io(cause) => cause.to_string(),
            Error::Input { line, column, why } => format!("line {line}, column {column}: {why}"),
        })
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Error::Io(cause)
    }
}

impl error::Error for Error {}

pub mod local;
mod reader;
mod swar;
mod writer;
