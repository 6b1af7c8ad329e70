//! Looks for the one clue, or the two neighbours, that leave a puzzle without a completion.

use crate::path::{loose_end, Cell};
use crate::solution::{complete, Unsolved, BUDGET};
use crate::{Board, Tile};

/// Clues that fit each other can only fail by themselves near a corner, where the border forces
/// a small loop. A test tries every clue and pair to show that this is near enough.
const NEAR: usize = 3;

/// The message for an unsolved puzzle, naming the culprits if they are that few.
pub fn explain(puzzle: &Board, why: Unsolved) -> String {
    let cause = match why {
        Unsolved::GaveUp => None,
        _ => loose_end(puzzle).or_else(|| cornered_clues(puzzle)),
    };
    cause.map_or_else(|| why.to_string(), |cause| format!("no completion: {cause}"))
}

fn cornered_clues(puzzle: &Board) -> Option<String> {
    let near_an_end = |position: usize| position.min(puzzle.size - 1 - position) < NEAR;
    let clues: Vec<Cell> = Cell::all(puzzle)
        .filter(|cell| near_an_end(cell.row) && near_an_end(cell.column))
        .filter(|cell| cell.tile(puzzle) != Tile::BLANK)
        .collect();
    if fail_alone(puzzle, &[]) {
        return Some(format!("no meander fills a {0} x {0} board", puzzle.size));
    }
    if !fail_alone(puzzle, &clues) {
        return None;
    }
    let name = |cell: Cell| format!("tile {} at {cell}", cell.tile(puzzle).0);
    if let Some(&clue) = clues.iter().find(|&&clue| fail_alone(puzzle, &[clue])) {
        return Some(format!("no meander has {}", name(clue)));
    }
    let mut pairs = (0..clues.len()).flat_map(|i| (i + 1..clues.len()).map(move |j| (i, j)));
    pairs.find_map(|(i, j)| {
        let (a, b) = (clues[i], clues[j]);
        let touch = a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
        (touch && fail_alone(puzzle, &[a, b]))
            .then(|| format!("no meander has both {} and {}", name(a), name(b)))
    })
}

/// Whether these clues are impossible even without the puzzle's others.
fn fail_alone(puzzle: &Board, clues: &[Cell]) -> bool {
    let mut board = Board { size: puzzle.size, tiles: vec![Tile::BLANK; puzzle.tiles.len()] };
    for clue in clues {
        board.tiles[clue.index(puzzle)] = clue.tile(puzzle);
    }
    complete(&board, BUDGET).is_err_and(|why| why != Unsolved::GaveUp)
}
