//! PROBLEM: A + B. Put the problem's link, the idea and the complexity here.

use shared_io::{Error, Reader, Writer};
use std::io::{self, Read, Write};
use std::process;

fn solve(input: &mut Reader<impl Read>, output: &mut Writer<impl Write>) -> Result<(), Error> {
    let (a, b): (i64, i64) = (input.int()?, input.int()?);
    output.int(i128::from(a) + i128::from(b))?;
    output.bytes(b"\n")?;
    Ok(())
}

pub fn main() {
    let (mut input, mut output) =
        (Reader::new(io::stdin().lock()), Writer::new(io::stdout().lock()));
    if let Err(error) = solve(&mut input, &mut output).and_then(|()| Ok(output.flush()?)) {
        eprintln!("{error}");
        process::exit(2);
    }
}
