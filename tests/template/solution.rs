use shared_io::Reader;
use std::io::{self, BufWriter, Write};

fn main() {
    let mut input = Reader::new(io::stdin());
    // In an interactive problem, call `output.flush()` after every question.
    let mut output = BufWriter::new(io::stdout().lock());

    let a: i64 = input.int().unwrap();
    let b: i64 = input.int().unwrap();
    writeln!(output, "{}", a + b).unwrap();
}
