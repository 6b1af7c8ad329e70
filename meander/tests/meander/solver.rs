//! The solver on small and on random boards.

use crate::boards::{board, doubtful_puzzle, from_fn, sample, shown, with_clues};
use crate::boards::{is_completed, is_completed_with};
use crate::{oracle, text_of, SAMPLES};
use judge::Random;
use meander::count::{count, Total};
use meander::solver::{complete, Patience, Unsolved, BUDGET};
use meander::Board;

/// Small boards need neither detours nor restarts, unless they are forced to.
const PATIENCES: [Patience; 3] = [
    Patience::USUAL,
    Patience { cycles: 0, steps_per_cell: 25 },
    Patience { cycles: 0, steps_per_cell: 10 },
];

/// Returns whether there is a completion.
fn assert_agrees_with_count(puzzle: &Board) -> bool {
    let solvable = count(puzzle, |_| {}) != Some(Total::ZERO);
    for patience in PATIENCES {
        let completed = is_completed_with(puzzle, BUDGET / 100, patience);
        assert_eq!(completed, solvable, "{patience:?} {}", shown(puzzle));
    }
    solvable
}

#[test]
fn the_samples_come_out_byte_for_byte() {
    for number in 1..=3 {
        let expected = text_of(&format!("{SAMPLES}/sample-{number}.out"));
        assert_eq!(complete(&sample(number), BUDGET).unwrap().to_text(), expected.as_bytes());
    }
}

#[test]
fn every_two_by_two_board_matches_the_brute_force() {
    for code in 0..9u32.pow(4) {
        let tile = |cell| (code / 9u32.pow(cell) % 9) as u8;
        let tiles = vec![vec![tile(0), tile(1)], vec![tile(2), tile(3)]];
        let answer = complete(&board(&tiles), BUDGET).map(|answer| answer.to_text());
        let expected = oracle::brute_force(&oracle::to_text(&tiles));
        assert_eq!(answer.unwrap_or_default(), expected.as_bytes());
    }
}

#[test]
fn a_clash_names_the_later_clue() {
    let puzzle = with_clues(6, &[(2, 3, 1), (2, 4, 2)]);
    assert_eq!(complete(&puzzle, BUDGET), Err(Unsolved::Clash { row: 3, column: 5 }));
}

#[test]
fn search_and_count_agree_on_every_single_clue_board() {
    for size in 1..=6 {
        for cell in 0..size * size {
            for tile in 0..=8 {
                assert_agrees_with_count(&with_clues(size, &[(cell / size, cell % size, tile)]));
            }
        }
    }
}

#[test]
fn search_and_count_agree_on_thousands_of_random_boards() {
    let mut random = Random::new(1);
    let mut solvable = 0;
    for round in 0..200 {
        let meander = oracle::random_meander(&mut random, 4 + round % 6);
        for _ in 0..10 {
            let puzzle = board(&doubtful_puzzle(&mut random, &meander));
            solvable += usize::from(assert_agrees_with_count(&puzzle));
        }
    }
    assert!((500..1500).contains(&solvable), "{solvable} of 2000 is too one-sided");
}

#[test]
fn cuts_of_large_meanders_are_completed_in_linear_work() {
    let mut random = Random::new(2);
    for size in [30, 91] {
        let meander = oracle::random_meander(&mut random, size);
        let mut puzzles = Vec::new();
        for percent in (0..=100).step_by(5) {
            puzzles.push(board(&oracle::keep_clues(&mut random, &meander, percent)));
        }
        let cuts: [&dyn Fn(usize, usize) -> bool; 4] = [
            &|row, column| row % 4 == 0 || column % 4 == 0,
            &|row, column| (row + column) % 4 == 0,
            &|row, column| row % 2 == 0 && column % 2 == 0,
            &|row, column| meander[row][column] <= 2,
        ];
        for keeps in cuts {
            let clue = |row, column| if keeps(row, column) { meander[row][column] } else { 0 };
            puzzles.push(from_fn(size, &clue));
        }
        for puzzle in &puzzles {
            assert!(is_completed_with(puzzle, 200 * size * size, Patience::USUAL));
        }
    }
}

#[test]
fn the_largest_board_is_completed() {
    assert!(is_completed(&with_clues(1000, &[(500, 500, 1)])));
}
