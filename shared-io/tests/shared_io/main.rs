//! One test program links faster than several.

mod integers;
mod local;
mod plain_reader;
mod reader;
mod writer;
