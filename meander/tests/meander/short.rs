//! `short.rs`, built on its own, against the solver and the counter.

use crate::boards::{board, doubtful_puzzle, is_completed, shown, with_clues};
use crate::programs::build;
use crate::{oracle, text_of};
use judge::Random;
use meander::count::{count, Total};
use meander::{verify::verify, Board};

#[test]
fn it_prints_the_samples_and_refuses_bad_input() {
    let short = build(&text_of("short.rs"));
    for number in 1..=3 {
        let [input, output] = ["in", "out"].map(|end| format!("cases/sample-{number}.{end}"));
        assert_eq!(short(&text_of(&input)).answer(), text_of(&output));
    }
    assert_eq!(short("\r\n0\t6 \r\n 0 0\r\n\r\n").answer(), "5 6\n4 3\n");

    short("").assert_fails(2, "expected from 1 to 10 rows, but found 0");
    short(&shown(&with_clues(11, &[]))).assert_fails(2, "from 1 to 10 rows, but found 11");
    short("0 0\n0 0\n0 0\n").assert_fails(2, "row 1: expected 3 tiles");
    for bad_row in ["0", "0 0 0", "0 9", "0 -1", "0 +1", "0 x", "00 0"] {
        short(&format!("0 0\n{bad_row}\n")).assert_fails(2, "row 2: expected 2 tiles");
    }
}

#[test]
fn it_completes_the_same_boards_as_the_solver_and_the_counter() {
    let short = build(&text_of("short.rs"));
    let mut random = Random::new(3);
    let mut puzzles: Vec<Board> = (1..=10).map(|size| with_clues(size, &[])).collect();
    for round in 0..500 {
        let meander = oracle::random_meander(&mut random, [2, 4, 5, 6, 7, 8][round % 6]);
        puzzles.push(board(&doubtful_puzzle(&mut random, &meander)));
    }
    let mut solvable = 0;
    for puzzle in &puzzles {
        let ending = short(&shown(puzzle));
        let has_completion = count(puzzle, |_| {}) != Some(Total::ZERO);
        assert_eq!(is_completed(puzzle), has_completion, "{}", shown(puzzle));
        if has_completion {
            let answer = Board::read(ending.answer().as_bytes()).unwrap();
            assert_eq!(verify(puzzle, &answer), Ok(()), "{}", shown(puzzle));
            solvable += 1;
        } else {
            ending.assert_fails(1, "no completion");
        }
    }
    assert!((125..375).contains(&solvable), "{solvable} of 510 is too one-sided");
}
