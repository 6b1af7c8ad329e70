use boj5212::input::{read_map, LandOrSea};
use boj5212::map::ALL_SUNK;
use shared_io::local::{Arguments, Failure, Output, Program};
use std::process::ExitCode;

const PROGRAM: Program = Program {
    name: "boj5212",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
    modes: &[],
};

fn main() -> ExitCode {
    PROGRAM.run(answer)
}

fn answer(arguments: Arguments, output: &mut Output) -> Result<(), Failure> {
    let mut map = PROGRAM.read::<LandOrSea, _>(arguments.only_file()?, read_map)?;
    map.sink();
    if !map.print(output)? {
        PROGRAM.say(ALL_SUNK);
    }
    Ok(())
}
