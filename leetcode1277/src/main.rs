use leetcode1277::input::{count_squares, Bit};
use shared_io::local::{Arguments, Failure, Output, Program};
use std::process::ExitCode;

const PROGRAM: Program = Program {
    name: "leetcode1277",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
    modes: &[],
};

fn main() -> ExitCode {
    PROGRAM.run(answer)
}

fn answer(arguments: Arguments, output: &mut Output) -> Result<(), Failure> {
    let squares = PROGRAM.read::<Bit, _>(arguments.only_file()?, count_squares)?;
    Ok(writeln!(output, "{squares}")?)
}
