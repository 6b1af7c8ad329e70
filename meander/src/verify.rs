//! The checker. It walks the path, and so shares no logic with the solver.

use crate::path::{arcs, loose_end, walk, Cell};
use crate::{Board, Tile};

/// Says what is wrong and where, unless `answer` is a completion of `puzzle`.
pub fn verify(puzzle: &Board, answer: &Board) -> Result<(), String> {
    if answer.size != puzzle.size {
        return Err(format!("wrong size: {} a side, expected {}", answer.size, puzzle.size));
    }
    for cell in Cell::all(puzzle) {
        let clue = cell.tile(puzzle);
        let tile = cell.tile(answer);
        if tile == Tile::BLANK {
            return Err(format!("a blank at {cell}"));
        }
        if clue != Tile::BLANK && clue != tile {
            return Err(format!("a changed clue: {cell} was {}, and is {}", clue.0, tile.0));
        }
    }
    if let Some(fault) = loose_end(answer) {
        return Err(format!("a loose end: {fault}"));
    }
    let mut visits = vec![0; answer.tiles.len()];
    for step in walk(answer) {
        visits[step.cell.index(answer)] += 1;
    }
    let missed = |cell: &Cell| visits[cell.index(answer)] < arcs(cell.tile(answer)).len();
    match Cell::all(answer).find(missed) {
        Some(cell) => Err(format!("a second loop passes through {cell}")),
        None => Ok(()),
    }
}
