use judge::bench::{ratio, Target, Track};
use judge::Random;
use meander::input::read_puzzle;
use meander::{verify::verify, Board};
use shared_io::local::Text;
use std::fs;
use std::io::Cursor;
use std::path::Path;
use std::process::Command;

#[allow(dead_code)]
#[path = "../examples/oracle.rs"]
mod oracle;

fn main() {
    let track = Track::open();
    let mut random = Random::new(189_164);
    let [seven, hundred, thousand] = [7, 100, 1000].map(|side| {
        let meander = oracle::random_meander(&mut random, side);
        let puzzle = oracle::keep_clues(&mut random, &meander, 25);
        track.input(&side.to_string(), oracle::to_text(&puzzle))
    });
    let repeating = track.input("repeating", oracle::to_text(&lattice_of_fives(1000)));
    let ours = || Command::new(env!("CARGO_BIN_EXE_meander"));

    let [time, least] = track.race(1001, [(&mut ours(), &seven), (&mut track.floor(), &seven)]);
    check_answers(&track, &[&seven]);
    ratio("meander, 7 x 7: ours / floor", time, least, Target::AtMost(1.25));

    let [small, large, patterned] = track
        .race(11, [(&mut ours(), &hundred), (&mut ours(), &thousand), (&mut ours(), &repeating)]);
    check_answers(&track, &[&hundred, &thousand, &repeating]);
    let growth = "meander, 10,000 cells: of 1000 x 1000 / of 100 x 100";
    ratio(growth, large / 100, small, Target::AtMost(2.0));
    ratio("meander, 1000 x 1000: repeating / random clues", patterned, large, Target::AtMost(3.0));
    track.memory("meander, 1000 x 1000: memory", &ours(), &thousand, 128.0);
}

/// A 5 in every other cell of every other row, inside a blank margin.
fn lattice_of_fives(side: usize) -> oracle::Tiles {
    let mut tiles = vec![vec![0; side]; side];
    for row in (1..side - 1).step_by(2) {
        for column in (1..side - 1).step_by(2) {
            tiles[row][column] = 5;
        }
    }
    tiles
}

/// The puzzles are those of the latest race, in its order.
fn check_answers(track: &Track, puzzles: &[&Path]) {
    for (runner, puzzle) in puzzles.iter().enumerate() {
        let puzzle = read_board(fs::read(puzzle).unwrap());
        let answer = read_board(track.output(runner));
        verify(&puzzle, &answer).unwrap();
    }
}

fn read_board(bytes: Vec<u8>) -> Board {
    read_puzzle(&mut Text::new(Cursor::new(bytes)).unwrap()).unwrap()
}
