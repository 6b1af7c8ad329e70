//! Looks for the one clue, or the two neighbours, that leave a puzzle without a completion.

use crate::path::{exit, loose_end, Cell, Side};
use crate::solution::{complete, Unsolved, BUDGET};
use crate::{Board, Tile};

/// With no loose end or dead blank, a clue or a pair can only fail this near a corner, where
/// the border forces a small loop. A test tries them all on boards of five sizes.
const NEAR: usize = 3;

/// The message for an unsolved puzzle, naming the culprits if they are that few.
pub fn explain(puzzle: &Board, why: Unsolved) -> String {
    let cause = match why {
        Unsolved::GaveUp => None,
        _ => loose_end(puzzle).or_else(|| dead_blank(puzzle)).or_else(|| cornered_clues(puzzle)),
    };
    cause.map_or_else(|| why.to_string(), |cause| format!("no completion: {cause}"))
}

/// A blank between clues, or clues and the border, that no tile fits.
fn dead_blank(puzzle: &Board) -> Option<String> {
    Cell::all(puzzle).filter(|cell| cell.tile(puzzle) == Tile::BLANK).find_map(|blank| {
        let beside = |side| blank.neighbour(side, puzzle);
        let fits = |tile, side: Side| match beside(side).map(|next| next.tile(puzzle)) {
            None => exit(tile, side).is_none(),
            Some(Tile::BLANK) => true,
            Some(clue) => exit(tile, side).is_some() == exit(clue, side.opposite()).is_some(),
        };
        if (1..=8).any(|tile| Side::ALL.iter().all(|&side| fits(Tile(tile), side))) {
            return None;
        }
        let neighbours = Side::ALL.into_iter().filter_map(beside);
        let clues = neighbours.filter(|cell| cell.tile(puzzle) != Tile::BLANK);
        let names: Vec<String> = clues.map(|clue| name(puzzle, clue)).collect();
        (!names.is_empty()).then(|| format!("no tile fits {blank}, beside {}", names.join(" and ")))
    })
}

fn name(puzzle: &Board, clue: Cell) -> String {
    format!("tile {} at {clue}", clue.tile(puzzle).0)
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
    if let Some(&clue) = clues.iter().find(|&&clue| fail_alone(puzzle, &[clue])) {
        return Some(format!("no meander has {}", name(puzzle, clue)));
    }
    let mut pairs = (0..clues.len()).flat_map(|i| (i + 1..clues.len()).map(move |j| (i, j)));
    pairs.find_map(|(i, j)| {
        let (a, b) = (clues[i], clues[j]);
        let touch = a.row.abs_diff(b.row).max(a.column.abs_diff(b.column)) == 1;
        (touch && fail_alone(puzzle, &[a, b]))
            .then(|| format!("no meander has both {} and {}", name(puzzle, a), name(puzzle, b)))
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
