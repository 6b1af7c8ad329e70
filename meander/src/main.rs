use meander::input::{read_answer, read_puzzle, TileNumber};
use meander::solver::{complete, BUDGET};
use meander::{blame, count, draw::draw, svg::svg, verify::verify, Board};
use shared_io::local::{Arguments, Failure, Output, Program, Text};
use shared_io::Error;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

const PROGRAM: Program = Program {
    name: "meander",
    version: env!("CARGO_PKG_VERSION"),
    help: include_str!("help.txt"),
    modes: &["--count", "--draw", "--svg", "--verify"],
};

fn main() -> ExitCode {
    PROGRAM.run(answer)
}

fn answer(arguments: Arguments, output: &mut Output) -> Result<(), Failure> {
    if arguments.mode == Some("--verify") {
        return judge(&arguments.files);
    }
    let puzzle = PROGRAM.read::<TileNumber, _>(arguments.only_file()?, read_puzzle)?;
    let text = match arguments.mode {
        Some("--count") => format!("{}\n", count_with_progress(&puzzle)?).into_bytes(),
        Some("--draw") => draw(&solve(&puzzle)?.tiles, puzzle.size).into_bytes(),
        Some("--svg") => svg(&puzzle, &solve(&puzzle)?).into_bytes(),
        _ => solve(&puzzle)?.to_text(),
    };
    Ok(output.bytes(&text)?)
}

fn solve(puzzle: &Board) -> Result<Board, Failure> {
    complete(puzzle, BUDGET)
        .map_err(|why| Failure::Exit(why.exit_code(), blame::explain(puzzle, why)))
}

fn count_with_progress(puzzle: &Board) -> Result<count::Total, Failure> {
    const QUIET_AT_FIRST: Duration = Duration::from_millis(300);
    let start = Instant::now();
    let total = count::count(puzzle, |done| {
        if start.elapsed() > QUIET_AT_FIRST && io::stderr().is_terminal() {
            show_progress(done, puzzle.tiles.len());
        }
    });
    total.ok_or_else(|| {
        let size = puzzle.size;
        let limit = count::LARGEST_SIZE;
        Failure::refusal(format!("{size} x {size} is past the limit of {limit} a side for --count"))
    })
}

/// Each call overwrites the line before, and the last one wipes it.
fn show_progress(done: usize, cells: usize) {
    let line =
        if done < cells { format!("counting: cell {done} of {cells}") } else { String::new() };
    let _ = write!(io::stderr(), "\r{line:30}\r");
}

/// A wrong ANSWER is exit 1. A wrong PUZZLE or EXPECTED is no fault of the answer's, so exit 2.
fn judge(files: &[PathBuf]) -> Result<(), Failure> {
    let ([puzzle, answer] | [puzzle, answer, _]) = files else {
        return Err(Failure::refusal("--verify takes PUZZLE ANSWER [EXPECTED]; see --help"));
    };
    let puzzle = match PROGRAM.read::<TileNumber, _>(puzzle, read_puzzle) {
        Err(Failure::Exit(code, fault)) => {
            return Err(Failure::Exit(code, format!("in the puzzle: {fault}")));
        }
        read => read?,
    };
    if let Some(expected) = files.get(2) {
        if let Some(fault) = fault_in(expected, &puzzle)? {
            return Err(Failure::refusal(format!("the expected answer is wrong: {fault}")));
        }
    }
    match fault_in(answer, &puzzle)? {
        Some(fault) => Err(Failure::Exit(1, fault)),
        None => Ok(()),
    }
}

fn fault_in(answer: &Path, puzzle: &Board) -> Result<Option<String>, Failure> {
    let size = puzzle.size;
    match Text::open(answer).and_then(|mut text| read_answer(&mut text, size)) {
        Ok(board) => Ok(verify(puzzle, &board).err()),
        Err(Error::Io(cause)) => Err(Failure::unreadable(answer, cause)),
        Err(fault) => Ok(Some(format!("wrong size or form for a {size} x {size} board: {fault}"))),
    }
}
