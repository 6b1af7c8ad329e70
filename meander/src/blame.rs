//! Looks for the one clue, or the two neighbours, that leave a puzzle without a completion.

use crate::path::{crosses, loose_end, Cell, Side};
use crate::solver::{complete, Unsolved, BUDGET};
use crate::{Board, Tile};

/// With no loose end or dead blank, a clue or a pair can only fail this near a corner, where
/// the border forces a small loop. A test tries them all on boards of five sizes.
const NEAR: usize = 3;

/// The message for an unsolved puzzle, naming the culprits if they are that few.
pub fn explain(puzzle: &Board, why: Unsolved) -> String {
    if why == Unsolved::GaveUp {
        return why.to_string();
    }
    let causes = [loose_end, dead_blank, cornered_clues];
    match causes.iter().find_map(|find| find(puzzle)) {
        Some(cause) => format!("no completion: {cause}"),
        None => why.to_string(),
    }
}

/// A blank between clues, or clues and the border, that no tile fits.
fn dead_blank(puzzle: &Board) -> Option<String> {
    for blank in Cell::all(puzzle).filter(|cell| !cell.has_tile(puzzle)) {
        if (1..=8).any(|tile| fits(Tile(tile), blank, puzzle)) {
            continue;
        }
        let names: Vec<String> = Side::ALL
            .into_iter()
            .filter_map(|side| blank.neighbour(side, puzzle))
            .filter(|cell| cell.has_tile(puzzle))
            .map(|clue| name(puzzle, clue))
            .collect();
        if !names.is_empty() {
            return Some(format!("no tile fits {blank}, beside {}", names.join(" and ")));
        }
    }
    None
}

fn fits(tile: Tile, blank: Cell, puzzle: &Board) -> bool {
    Side::ALL.into_iter().all(|side| match blank.neighbour(side, puzzle) {
        None => !crosses(tile, side),
        Some(next) if !next.has_tile(puzzle) => true,
        Some(clue) => crosses(tile, side) == crosses(clue.tile(puzzle), side.opposite()),
    })
}

fn name(puzzle: &Board, clue: Cell) -> String {
    format!("tile {} at {clue}", clue.tile(puzzle).0)
}

fn cornered_clues(puzzle: &Board) -> Option<String> {
    if fail_alone(puzzle, &[]) {
        return Some(format!("no meander fills a {0} x {0} board", puzzle.size));
    }
    let near_an_end = |position: usize| position.min(puzzle.size - 1 - position) < NEAR;
    let clues: Vec<Cell> = Cell::all(puzzle)
        .filter(|cell| near_an_end(cell.row) && near_an_end(cell.column))
        .filter(|cell| cell.has_tile(puzzle))
        .collect();
    if !fail_alone(puzzle, &clues) {
        return None;
    }
    for &clue in &clues {
        if fail_alone(puzzle, &[clue]) {
            return Some(format!("no meander has {}", name(puzzle, clue)));
        }
    }
    for (place, &a) in clues.iter().enumerate() {
        for &b in &clues[place + 1..] {
            if a.touches(b) && fail_alone(puzzle, &[a, b]) {
                let [a, b] = [a, b].map(|clue| name(puzzle, clue));
                return Some(format!("no meander has both {a} and {b}"));
            }
        }
    }
    None
}

/// Whether these clues are impossible even without the puzzle's others.
fn fail_alone(puzzle: &Board, clues: &[Cell]) -> bool {
    let mut board = Board { size: puzzle.size, tiles: vec![Tile::BLANK; puzzle.tiles.len()] };
    for clue in clues {
        board.tiles[clue.index(puzzle)] = clue.tile(puzzle);
    }
    complete(&board, BUDGET).is_err_and(|why| why != Unsolved::GaveUp)
}
