//! The solution as a black box, since its owner may rewrite it.

use crate::boards::{board, doubtful_puzzle, is_completed, parse, shown, with_clues};
use crate::oracle;
use crate::programs::run_unless_endless;
use judge::programs::{compile, paste, Folder};
use judge::Random;
use meander::count::{count, Total};
use meander::{verify::verify, Board, Tile};

/// The solution must agree with the large solver and the counter on each board that it `gets`.
/// Returns how many those are.
fn compare_on(gets: fn(&Board, bool) -> bool) -> usize {
    let folder = Folder::new();
    let (paste, edition) = paste("meander", &folder);
    let solution = compile(&paste, &["-O", "--edition", &edition], &folder);
    let mut random = Random::new(3);
    let mut puzzles: Vec<Board> = (1..=10).map(|size| with_clues(size, &[])).collect();
    // Only the last cell refutes it, so a search that forgets its failures tries every meander.
    puzzles.push(with_clues(7, &[(6, 6, 1)]));
    for round in 0..500 {
        let meander = oracle::random_meander(&mut random, [2, 4, 5, 6, 7, 8][round % 6]);
        puzzles.push(board(&doubtful_puzzle(&mut random, &meander)));
    }
    let mut compared = 0;
    for puzzle in &puzzles {
        let has_completion = count(puzzle, |_| {}) != Some(Total::ZERO);
        assert_eq!(is_completed(puzzle), has_completion, "{}", shown(puzzle));
        if !gets(puzzle, has_completion) {
            continue;
        }
        let ending = run_unless_endless(&solution, shown(puzzle).trim_start());
        if has_completion {
            assert_eq!(verify(puzzle, &parse(&ending.stdout)), Ok(()), "{}", shown(puzzle));
        } else {
            ending.assert_fails(1, "no completion");
        }
        compared += 1;
    }
    compared
}

fn is_in_the_statement(puzzle: &Board, has_completion: bool) -> bool {
    has_completion && puzzle.size <= 7 && puzzle.tiles.iter().any(|&tile| tile != Tile::BLANK)
}

#[test]
fn it_completes_the_boards_that_the_statement_allows() {
    assert!(compare_on(is_in_the_statement) > 125);
}

#[test]
#[ignore = "another right solution need not do this"]
fn the_shipped_solution_decides_the_other_boards_too() {
    assert!(
        compare_on(|puzzle, solvable| puzzle.size > 1 && !is_in_the_statement(puzzle, solvable))
            > 125
    );
}
