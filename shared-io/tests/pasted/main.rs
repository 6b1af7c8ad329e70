//! The part of the crate that is pasted into solutions. One test program links faster than three.

mod integers;
mod plain_reader;
mod reader;
mod writer;
